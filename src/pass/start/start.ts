import { join } from 'node:path';
import { foldJournal } from '../../format/journal.ts';
import { applyChanges, TornRestore } from '../../git/apply-changes.ts';
import { renderBriefing } from '../../report/briefing.ts';
import { renderNotice } from '../../report/notice.ts';
import { changesNotIn, byPath, pathsOf } from '../../core/changes.ts';
import { explain, Problem } from '../../core/problem.ts';
import { code, codeList } from '../../core/quote.ts';
import { needsHumanLabel, overrideLabels } from '../../rules/verdict.ts';
import { SHORTEST_SECRET } from '../../secrets/values.ts';
import { remove, replaceFile } from '../../system/files.ts';
import { createStateFolder, passOfCheckout, pointTo, writeShims } from '../../system/state-folder.ts';
import { liveness } from '../../system/processes.ts';
import { approvalsNow } from '../agent/approvals.ts';
import { type RepoRequest, openRepo, type Repo, type PassContext } from '../context.ts';
import { restoreDependencies } from '../../dependencies/keep.ts';
import { secretsInDotenv } from '../../secrets/dotenv.ts';
import { evaluate, type Evaluation, type EvaluateOptions } from './evaluate.ts';
import type { Services } from '../state/host.ts';
import { type Beginning, carriedJournal, newPass, planOf } from './new-pass.ts';
import { readWorkspace } from '../workspace/read.ts';
import { notify } from '../save/notify.ts';
import { buildWork } from '../workspace/unsettled.ts';
import { type Pass, passFiles } from '../state/record.ts';
import { checkThatSavingWorks } from './preflight.ts';
import { withSaveLock, notSaved, saveWork } from '../save/save.ts';
import { isWatched, startWatchdog, stopWatchdog } from '../save/watchdog.ts';

export interface StartRequest extends RepoRequest, EvaluateOptions, Beginning {
  cliScript: string;
}

export interface Started {
  pass: Pass;
  notice: string;
  /** For the summary only. */
  remark?: string;
  /** Absent if the verdict is `stop`. */
  running?: {
    folder: string;
    briefing: string;
    briefingFile: string;
    binFolder: string;
    dependenciesRestored: boolean;
  };
}

/** Two passes in one checkout would save each other's work. One that died leaves only its folder. */
async function clearEarlierPass(root: string): Promise<void> {
  const folder = passOfCheckout(root);
  const files = passFiles(folder ?? '');
  const pass = folder ? files.pass.read() : undefined;
  if (!pass) return;
  if (pass.owner ? liveness(pass.owner) !== 'gone' : isWatched({ pass, files })) {
    throw new Problem('A pass is already under way in this checkout. End it with `checkpoint finish` first.', 'usage');
  }
  await stopWatchdog({ pass, files });
  remove(files.folder);
}

/** Puts the work or the reverted fix into the workspace. If that fails, the workspace is as it was and the start is clean. */
async function restore(repo: Repo, evaluation: Evaluation, folder: string): Promise<Evaluation> {
  const changes = changesNotIn(planOf(repo, evaluation), evaluation.preexisting.changes);
  if (!changes[0]) return evaluation;
  try {
    await applyChanges(repo.worktree, changes, join(folder, 'backups'));
    return evaluation;
  } catch (error) {
    if (error instanceof TornRestore) throw error;
    const detail = `could not restore the work: ${explain(error)}`;
    return { ...evaluation, verdict: { ...evaluation.verdict, verdict: 'clean', reason: 'evaluation-failed', detail } };
  }
}

/** Measures the restored tree, from which new work counts, and pushes it as this pass's first snapshot. */
async function saveRestored(context: PassContext): Promise<void> {
  const { pass, files, log } = context;
  await withSaveLock(context, async () => {
    const seen = await readWorkspace(context, true);
    const work = await buildWork(context, seen, seen.refs.HEAD, seen.busy);
    pass.start.tree = work.tree;
    files.pass.write(pass);
    await saveWork(context, work, 'resume');
  }).catch((error: unknown) => {
    log.warn(notSaved(context, error).message);
  });
}

/** In a checkout that is used again, refused work may still be on disk, where it counts as an earlier step's. */
function warnOfLeftovers({ pass, log }: PassContext, { verdict, saved }: Evaluation): void {
  const refused = byPath(verdict.verdict === 'clean' ? (saved?.changes ?? []) : []);
  const leftovers = pathsOf(pass.start.preexisting.changes).filter((path) => refused.has(path));
  if (!leftovers[0]) return;
  log.warn(`This pass saves ${codeList(leftovers)} only if it edits them: they were changed before it began.`);
}

async function removeSpentLabels({ pass, forge, log }: PassContext, labels: readonly string[]): Promise<void> {
  const { name } = pass.settings;
  const spent = [...Object.values(overrideLabels(name)), ...(pass.host.automatic ? [] : [needsHumanLabel(name)])];
  for (const label of labels.filter((candidate) => spent.includes(candidate.toLowerCase()))) {
    await log.attempt(`remove the label ${code(label)}`, () => forge?.issue(pass.subject).removeLabel(label));
  }
}

async function stop(context: PassContext): Promise<Started> {
  const { pass, forge, log } = context;
  if (pass.opening.verdict.reason === 'pass-limit') {
    await log.attempt('add the label', () => forge?.issue(pass.subject).addLabel(needsHumanLabel(pass.settings.name)));
  }
  const notice = renderNotice(pass.opening, [...log.warnings]);
  await notify(context, notice, true);
  return { pass, notice };
}

async function begin(request: StartRequest, folder: string, services: Services): Promise<Started> {
  const { log } = services;
  const opened = await openRepo(request, folder, services);
  const { repo, found } = opened;
  await clearEarlierPass(found.layout.root);
  if (request.inputs.secrets?.some((line) => line.length < SHORTEST_SECRET)) {
    log.progress(
      `Lines of \`secrets\` under ${SHORTEST_SECRET} characters are not looked for: they would match anywhere.`,
    );
  }
  const evaluation = await restore(repo, await evaluate(opened, request), folder);
  const pass = await newPass(opened, request, evaluation);
  const files = passFiles(folder);
  const context: PassContext = { ...repo, pass, files };
  const { verdict, reason } = evaluation.verdict;
  if (verdict === 'stop') return stop(context);

  const journal = carriedJournal(evaluation);
  for (const record of journal.records) files.journal.add(record);
  files.access.write(opened.access);
  const inDotenv = await log.attempt('read the `.env` files', () =>
    secretsInDotenv(repo.worktree, repo.store, pass.start.base),
  );
  files.secrets.slot('start').write({ values: [...opened.secrets, ...(inDotenv ?? [])] });
  warnOfLeftovers(context, evaluation);
  const threads = pass.pull && repo.forge?.hasGraphql ? repo.forge.threads(pass.subject) : undefined;
  [pass.threads] = await Promise.all([
    log.attempt('read the review threads, so none can be resolved', async () => (await threads?.list())?.threads),
    verdict === 'resume' ? saveRestored(context) : !pass.pull?.fork && checkThatSavingWorks(context),
    removeSpentLabels(context, evaluation.task.labels),
  ]);
  files.pass.write(pass);
  pointTo(found.layout.root, files.folder);
  const dependencies = await restoreDependencies(context);

  const folded = foldJournal(journal.records, pass.number);
  const briefing = log.secrets.redact(
    renderBriefing({
      opening: pass.opening,
      task: evaluation.task.text,
      journal: folded,
      forgottenNotes: journal.forgotten,
      approvals: approvalsNow(pass, folded),
      subjects: pass.carried.subjects,
      pinned: pass.carried.pinned,
      targetPaths: evaluation.mergePlan?.targetPaths ?? [],
      comments: evaluation.conversation?.comments ?? [],
      threads: pass.threads?.filter(({ resolved }) => !resolved) ?? [],
      timeLeft: pass.deadline && pass.deadline - Date.now(),
    }),
  );
  replaceFile(files.briefing, briefing);
  const binFolder = writeShims(files.folder, request.cliScript);

  await log.attempt('start the background saver', () => startWatchdog(context));
  const notice = renderNotice(pass.opening, [...log.warnings]);
  await notify(context, notice, reason !== 'no-checkpoint' || log.warnings.size > 0);
  const running = {
    folder,
    briefing,
    briefingFile: files.briefing,
    binFolder,
    dependenciesRestored: dependencies.restored,
  };
  return { pass, notice, remark: dependencies.remark, running };
}

/** Judges the checkpoint, restores it or not, tells the issue and the agent, and starts saving. */
export async function start(request: StartRequest, services: Services): Promise<Started> {
  const folder = createStateFolder();
  let started: Started | undefined;
  try {
    return (started = await begin(request, folder, services));
  } finally {
    if (!started?.running) remove(folder);
  }
}
