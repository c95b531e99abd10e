import { parseInput } from '../../../core/inputs.ts';
import { describeOmission } from '../../../core/omissions.ts';
import { code, count, shortId } from '../../../core/quote.ts';
import { inspectCheckpoint } from '../../../maintain/inspect.ts';
import { listCheckpoints } from '../../../maintain/list.ts';
import { restoreByHand } from '../../../maintain/restore.ts';
import { bullets, paragraphs, pathBullets, titled } from '../../../report/markdown.ts';
import { plainNotice } from '../../../report/notice.ts';
import { renderInspection, renderList } from '../../../report/summaries.ts';
import type { Flags } from '../flags.ts';
import { shellRequest } from '../locate.ts';
import { print, services } from '../terminal.ts';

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

export async function restore(typed: string, flags: Flags): Promise<void> {
  const isBranch = /\/(issue|pr)-\d+-/.test(typed);
  const which = isBranch ? typed.replace(/^(refs\/heads|origin)\//, '') : (parseInput('issue', typed)?.number ?? typed);
  const restored = await restoreByHand(request(flags), which, services);
  const { branch, commit, files, conflicts, omissions, passedOver } = restored;
  const text = paragraphs(
    `Restored ${count(files.length, 'file')} from ${code(branch)} at ${code(shortId(commit))} as uncommitted changes. The work is partial and unreviewed.`,
    passedOver && 'Later snapshots were unsettled, and were passed over.',
    pathBullets(files),
    titled('Conflicts are marked in', pathBullets(conflicts)),
    titled('Left out of the checkpoint', bullets(omissions.map(describeOmission))),
  );
  print(flags.json, restored, text);
}
