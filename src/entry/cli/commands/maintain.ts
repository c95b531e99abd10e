import { parseInput } from '../../../core/inputs.ts';
import { describeOmission } from '../../../core/omissions.ts';
import { code, count, oneLine, shortId } from '../../../core/quote.ts';
import type { Which } from '../../../maintain/find.ts';
import { inspectCheckpoint } from '../../../maintain/inspect.ts';
import { listCheckpoints } from '../../../maintain/list.ts';
import { readReport } from '../../../maintain/report.ts';
import { restoreByHand } from '../../../maintain/restore.ts';
import { diffCheckpoint, showCheckpoint } from '../../../maintain/show.ts';
import { sweep as sweepRemote } from '../../../maintain/sweep.ts';
import { joinPass, withRepo } from '../../../pass/context.ts';
import { patchOf } from '../../../pass/save/reference.ts';
import { referenceOf } from '../../../pass/state/saver-state.ts';
import { renderReportText } from '../../../report/budget-report.ts';
import { bullets, paragraphs, pathBullets, titled } from '../../../report/markdown.ts';
import { plainNotice } from '../../../report/notice/notice.ts';
import { renderNotes, renderShown } from '../../../report/show.ts';
import { renderInspection, renderList, renderSweep, sweepFailure } from '../../../report/summaries.ts';
import { generateKey } from '../../../system/encryption.ts';
import type { Flags } from '../flags.ts';
import { shellRequest } from '../locate.ts';
import { currentPass, print, services } from '../terminal.ts';

function request(flags: Flags): ReturnType<typeof shellRequest> {
  const parsed = shellRequest(flags);
  services.log.progress('Reading the remote…');
  return parsed;
}

export async function list(flags: Flags): Promise<void> {
  const checkpoints = await listCheckpoints(request(flags), services);
  print(flags.json, checkpoints, renderList(checkpoints, Date.now()));
}

export async function inspect(issue: string, flags: Flags): Promise<void> {
  const opening = await inspectCheckpoint(request({ ...flags, issue }), services);
  const { branch = null, commit = null } = opening.checkpoint ?? {};
  print(
    flags.json,
    { ...opening.verdict, branch, commit, files: opening.restored },
    plainNotice(renderInspection(opening)),
  );
}

function whichOf(typed: string): Which {
  const isBranch = /\/(issue|pr)-\d+-/.test(typed);
  return isBranch ? typed.replace(/^(refs\/heads|origin)\//, '') : (parseInput('issue', typed)?.number ?? typed);
}

export async function show(typed: string, flags: Flags): Promise<void> {
  const shown = await showCheckpoint(request(flags), whichOf(typed), services);
  print(flags.json, shown, renderShown(shown, Date.now()));
}

/** A patch is written as it is, for `git apply`. Only a terminal is spared what could control it. */
export async function diff(typed: string, name: string | undefined, flags: Flags): Promise<void> {
  const isPiece = /^[a-z][\w.-]*$/.test(typed) && !/^(issue|pr|gh)-?\d+$/.test(typed);
  const context = isPiece ? joinPass(currentPass(flags.path), services, 'offline') : undefined;
  const patch = await (context
    ? patchOf(context.store, referenceOf(context), typed)
    : diffCheckpoint(request(flags), whichOf(typed), name, services));
  process.stdout.write(process.stdout.isTTY ? patch.toString().replace(/[^\P{Cc}\n\t]/gu, oneLine) : patch);
}

export async function restore(typed: string, flags: Flags): Promise<void> {
  const restored = await restoreByHand(request(flags), whichOf(typed), services);
  const { branch, commit, files, conflicts, omissions, passedOver, commits, journal } = restored;
  const how = commits > 0 ? `, with ${count(commits, 'commit')}` : ' as uncommitted changes';
  const text = paragraphs(
    `Restored ${count(files.length, 'file')} from ${code(branch)} at ${code(shortId(commit))}${how}. The work is partial and unreviewed.`,
    passedOver && 'Later snapshots were unsettled, and were passed over.',
    pathBullets(files),
    titled('Conflicts are marked in', pathBullets(conflicts)),
    titled('Left out of the checkpoint', bullets(omissions.map(describeOmission))),
    renderNotes(journal),
  );
  print(flags.json, restored, text);
}

export async function sweep(flags: Flags): Promise<void> {
  const asked = request(flags);
  const rows = await withRepo(asked, services, async ({ repo }) =>
    sweepRemote(repo, await repo.remote.heads(), asked.inputs),
  );
  print(flags.json, rows, renderSweep(rows, asked.inputs['dry-run']));
  const failure = sweepFailure(rows);
  if (failure) throw failure;
}

export async function report(flags: Flags): Promise<void> {
  const asked = request(flags);
  const found = await withRepo(asked, services, ({ repo }) => readReport(repo.forge, asked.inputs.since));
  print(flags.json, found, renderReportText(found));
}

/** Standard output is the key alone, so that it can be piped into a store for secrets. */
export async function keygen(): Promise<void> {
  const { key, recipient } = await generateKey();
  process.stdout.write(`${key}\n`);
  services.log.progress(
    `Keep this key as a secret, and give it as \`encryption-key\`. Its public half is ${recipient}.`,
  );
}
