import { byPath, pathsOf } from '../../core/changes.ts';
import { Problem } from '../../core/problem.ts';
import { code, codeList } from '../../core/quote.ts';
import { restoreDependencies } from '../../dependencies/keep.ts';
import { renderNotice } from '../../report/notice.ts';
import type { StartReport } from '../../report/start-notice.ts';
import { needsHumanLabel, overrideLabels } from '../../rules/verdict.ts';
import { secretsInDotenv } from '../../secrets/dotenv.ts';
import { SHORTEST_SECRET } from '../../secrets/values.ts';
import { remove, replaceFile } from '../../system/files.ts';
import { liveness } from '../../system/processes.ts';
import { createStateFolder, passOfCheckout, pointTo, writeShims } from '../../system/state-folder.ts';
import { openRepo, type PassContext, type RepoRequest, type Uses } from '../context.ts';
import { notify } from '../save/notify.ts';
import { notSaved, Saver } from '../save/saver.ts';
import { isWatched, startWatchdog, stopWatchdog } from '../save/watchdog.ts';
import { passFiles } from '../state/files.ts';
import type { Services } from '../state/host.ts';
import type { Pass } from '../state/pass.ts';
import { readWorkspace } from '../workspace/read.ts';
import { buildWork } from '../workspace/unsettled.ts';
import { evaluate, type EvaluateOptions, type Evaluation } from './evaluate.ts';
import { type Beginning, carriedJournal, newPass } from './new-pass.ts';
import { checkThatSavingWorks } from './preflight.ts';
import { restore } from './restore.ts';
import { briefingOf, startReportOf } from './start-report.ts';

export interface StartRequest extends RepoRequest, EvaluateOptions, Beginning {
  cliScript: string;
}

export interface Started {
  report: StartReport;
  deadline?: number;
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

/** In a checkout that is used again, refused work may still be on disk, where it counts as an earlier step's. */
function warnOfLeftovers({ pass, log }: Uses<'log' | 'pass'>, { verdict, saved }: Evaluation): void {
  const refused = byPath(verdict.verdict === 'clean' ? (saved?.changes ?? []) : []);
  const leftovers = pathsOf(pass.start.preexisting.changes).filter((path) => refused.has(path));
  if (leftovers.length === 0) return;
  log.warn(`This pass saves ${codeList(leftovers)} only if it edits them: they were changed before it began.`);
}

async function removeSpentLabels(
  { pass, forge, log }: Uses<'forge' | 'log' | 'pass'>,
  labels: readonly string[],
): Promise<void> {
  const { name } = pass.settings;
  const spent = [...Object.values(overrideLabels(name)), ...(pass.host.automatic ? [] : [needsHumanLabel(name)])];
  for (const label of labels.filter((candidate) => spent.includes(candidate.toLowerCase()))) {
    await log.attempt(`remove the label ${code(label)}`, () => forge?.issue(pass.subject).removeLabel(label));
  }
}

/** Pushes the restored work as this pass's first snapshot. It gives the tree from which new work counts. */
async function saveRestored(context: PassContext): Promise<string | undefined> {
  let tree: string | undefined;
  await Saver.withLock(context, async (saver) => {
    const workspace = await readWorkspace(context, true);
    const work = await buildWork(context, workspace, workspace.refs.HEAD, workspace.busy);
    tree = work.tree;
    await saver.save(work, 'resume');
  }).catch((error: unknown) => {
    context.log.warn(notSaved(context, error).message);
  });
  return tree;
}

async function stop(
  context: Uses<'files' | 'forge' | 'log' | 'pass' | 'secrets'>,
  report: StartReport,
): Promise<Started> {
  const { pass, forge, log } = context;
  if (pass.began.reason === 'pass-limit') {
    await log.attempt('add the label', () => forge?.issue(pass.subject).addLabel(needsHumanLabel(pass.settings.name)));
  }
  const notice = renderNotice(report, [...log.warnings]);
  await notify(context, notice, true);
  return { report, deadline: pass.deadline, notice };
}

/** Makes the first push, or tries one, and gives the pass's record with what that leaves to learn. */
async function completeRecord(context: PassContext, evaluation: Evaluation): Promise<Pass> {
  const { pass, forge, log } = context;
  const reviewed = pass.pull && forge?.hasGraphql ? forge.threads(pass.subject) : undefined;
  const resumed = pass.began.verdict === 'resume';
  const [threads, tree = pass.start.tree] = await Promise.all([
    log.attempt('read the review threads, so none can be resolved', async () => (await reviewed?.list())?.threads),
    resumed ? saveRestored(context) : undefined,
    !resumed && !pass.pull?.fork && checkThatSavingWorks(context),
    removeSpentLabels(context, evaluation.task.labels),
  ]);
  return { ...pass, threads, start: { ...pass.start, tree } };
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
  const files = passFiles(folder);
  const beginning: PassContext = { ...repo, files, pass: await newPass(opened, request, evaluation) };
  const report = startReportOf(repo, request.inputs, evaluation, beginning.pass.id);
  if (evaluation.verdict.verdict === 'stop') return stop(beginning, report);

  const journal = carriedJournal(evaluation);
  for (const record of journal.records) files.journal.add(record);
  files.access.write(opened.access);
  const inDotenv = await log.attempt('read the `.env` files', () =>
    secretsInDotenv(repo.worktree, repo.store, evaluation.preexisting.base),
  );
  files.secrets.slot('start').write({ values: [...opened.secrets, ...(inDotenv ?? [])] });
  warnOfLeftovers(beginning, evaluation);
  const pass = await completeRecord(beginning, evaluation);
  const context = { ...beginning, pass };
  files.startReport.write(report);
  files.pass.write(pass);
  pointTo(found.layout.root, folder);
  const { restored: dependenciesRestored, remark } = await restoreDependencies(repo.worktree, pass.keeping);

  const briefing = services.secrets.redact(briefingOf(pass, report, evaluation));
  replaceFile(files.briefing, briefing);
  const binFolder = writeShims(folder, request.cliScript);

  await log.attempt('start the background saver', () => startWatchdog(context));
  const notice = renderNotice(report, [...log.warnings]);
  await notify(context, notice, pass.began.reason !== 'no-checkpoint' || log.warnings.size > 0);
  const running = { folder, briefing, briefingFile: files.briefing, binFolder, dependenciesRestored };
  return { report, deadline: pass.deadline, notice, remark, running };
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
