import { join } from 'node:path';
import { foldJournal } from '../checkpoint/journal.ts';
import { applyChanges, TornRestore } from '../git/restore.ts';
import { renderBriefing } from '../report/briefing.ts';
import { renderNotice } from '../report/notice.ts';
import { beyond, byPath, pathsOf } from '../rules/changes.ts';
import { explain, Problem } from '../rules/problem.ts';
import { code, codeList } from '../rules/quote.ts';
import { needsHumanLabel, overrideLabels } from '../rules/verdict.ts';
import { SHORTEST_SECRET } from '../secrets/values.ts';
import { remove, replaceFile } from '../state/files.ts';
import { createStateFolder, passOfCheckout, pointTo, writeShims } from '../state/home.ts';
import { liveness } from '../state/processes.ts';
import { approvalsNow } from './approvals.ts';
import { type Arrival, arrive, type Bench, type Session } from './bench.ts';
import { restoreDependencies } from './dependencies.ts';
import { secretsInDotenv } from './dotenv.ts';
import { evaluate, type Evaluation, type Question } from './evaluate.ts';
import type { Services } from './host.ts';
import { type Beginning, carriedJournal, newPass, planOf } from './inherit.ts';
import { look } from './look.ts';
import { notify } from './notify.ts';
import { assess } from './observe.ts';
import { type Pass, passFiles } from './record.ts';
import { rehearseSaving } from './rehearse.ts';
import { asSaver, notSaved, saveWork } from './save.ts';
import { isWatched, startWatchdog, stopWatchdog } from './watchdog.ts';

export interface StartRequest extends Arrival, Question, Beginning {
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
async function restore(bench: Bench, evaluation: Evaluation, folder: string): Promise<Evaluation> {
  const changes = beyond(planOf(bench, evaluation), evaluation.dirt.changes);
  if (!changes[0]) return evaluation;
  try {
    await applyChanges(bench.worktree, changes, join(folder, 'backups'));
    return evaluation;
  } catch (error) {
    if (error instanceof TornRestore) throw error;
    const detail = `could not restore the work: ${explain(error)}`;
    return { ...evaluation, verdict: { ...evaluation.verdict, verdict: 'clean', reason: 'evaluation-failed', detail } };
  }
}

/** Measures the restored tree, from which new work counts, and pushes it as this pass's first snapshot. */
async function saveRestored(session: Session): Promise<void> {
  const { pass, files, log } = session;
  await asSaver(session, async () => {
    const seen = await look(session, true);
    const work = await assess(session, seen, seen.refs.HEAD, seen.busy);
    pass.start.tree = work.tree;
    files.pass.write(pass);
    await saveWork(session, work, 'resume');
  }).catch((error: unknown) => {
    log.warn(notSaved(session, error).message);
  });
}

/** In a checkout that is used again, refused work may still be on disk, where it counts as an earlier step's. */
function warnOfLeftovers({ pass, log }: Session, { verdict, saved }: Evaluation): void {
  const refused = byPath(verdict.verdict === 'clean' ? (saved?.changes ?? []) : []);
  const leftovers = pathsOf(pass.start.dirt.changes).filter((path) => refused.has(path));
  if (!leftovers[0]) return;
  log.warn(`This pass saves ${codeList(leftovers)} only if it edits them: they were changed before it began.`);
}

async function removeSpentLabels({ pass, forge, log }: Session, labels: readonly string[]): Promise<void> {
  const { name } = pass.settings;
  const spent = [...Object.values(overrideLabels(name)), ...(pass.host.automatic ? [] : [needsHumanLabel(name)])];
  for (const label of labels.filter((candidate) => spent.includes(candidate.toLowerCase()))) {
    await log.attempt(`remove the label ${code(label)}`, () => forge?.issue(pass.subject).removeLabel(label));
  }
}

async function stop(session: Session): Promise<Started> {
  const { pass, forge, log } = session;
  if (pass.opening.verdict.reason === 'pass-limit') {
    await log.attempt('add the label', () => forge?.issue(pass.subject).addLabel(needsHumanLabel(pass.settings.name)));
  }
  const notice = renderNotice(pass.opening, [...log.warnings]);
  await notify(session, notice, true);
  return { pass, notice };
}

async function begin(request: StartRequest, folder: string, services: Services): Promise<Started> {
  const { log } = services;
  const arrived = await arrive(request, folder, services);
  const { bench, found } = arrived;
  await clearEarlierPass(found.layout.root);
  if (request.inputs.secrets?.some((line) => line.length < SHORTEST_SECRET)) {
    log.progress(
      `Lines of \`secrets\` under ${SHORTEST_SECRET} characters are not looked for: they would match anywhere.`,
    );
  }
  const evaluation = await restore(bench, await evaluate(arrived, request), folder);
  const pass = await newPass(arrived, request, evaluation);
  const files = passFiles(folder);
  const session: Session = { ...bench, pass, files };
  const { verdict, reason } = evaluation.verdict;
  if (verdict === 'stop') return stop(session);

  const journal = carriedJournal(evaluation);
  for (const record of journal.records) files.journal.add(record);
  files.access.write(arrived.access);
  const inDotenv = await log.attempt('read the `.env` files', () => secretsInDotenv(session));
  files.secrets.slot('start').write({ values: [...arrived.secrets, ...(inDotenv ?? [])] });
  warnOfLeftovers(session, evaluation);
  const threads = pass.pull && bench.forge?.hasGraphql ? bench.forge.threads(pass.subject) : undefined;
  [pass.threads] = await Promise.all([
    log.attempt('read the review threads, so none can be resolved', async () => (await threads?.list())?.threads),
    verdict === 'resume' ? saveRestored(session) : !pass.pull?.fork && rehearseSaving(session),
    removeSpentLabels(session, evaluation.assignment.labels),
  ]);
  files.pass.write(pass);
  pointTo(found.layout.root, files.folder);
  const dependencies = await restoreDependencies(session);

  const folded = foldJournal(journal.records, pass.number);
  const briefing = log.secrets.redact(
    renderBriefing({
      opening: pass.opening,
      task: evaluation.assignment.text,
      journal: folded,
      forgottenNotes: journal.forgotten,
      approvals: approvalsNow(pass, folded),
      subjects: pass.carried.subjects,
      pinned: pass.carried.pinned,
      targetPaths: evaluation.landing?.targetPaths ?? [],
      comments: evaluation.conversation?.comments ?? [],
      threads: pass.threads?.filter(({ resolved }) => !resolved) ?? [],
      timeLeft: pass.deadline && pass.deadline - Date.now(),
    }),
  );
  replaceFile(files.briefing, briefing);
  const binFolder = writeShims(files.folder, request.cliScript);

  await log.attempt('start the background saver', () => startWatchdog(session));
  const notice = renderNotice(pass.opening, [...log.warnings]);
  await notify(session, notice, reason !== 'no-checkpoint' || log.warnings.size > 0);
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
