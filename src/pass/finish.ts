import type { Closing } from '../report/closing.ts';
import { renderNotice } from '../report/notice.ts';
import { nearMiss } from '../rules/budget.ts';
import { pathsOf } from '../rules/changes.ts';
import { SECOND } from '../rules/duration.ts';
import { chooseEnding, type Ending } from '../rules/ending.ts';
import { agentFailure } from '../rules/gate.ts';
import type { Outcome } from '../rules/inputs.ts';
import { openWork } from '../rules/journal-moves.ts';
import { covers, missingWork } from '../rules/omissions.ts';
import { Problem } from '../rules/problem.ts';
import { code } from '../rules/quote.ts';
import { remove } from '../state/files.ts';
import { endGroup, kill } from '../state/processes.ts';
import { continueChain, markHeads, ownCheckpoint, removeTriggerLabel, retireAll } from './aftermath.ts';
import { agentFacts, currentClaim } from './agent.ts';
import type { Session } from './bench.ts';
import { keepDependencies } from './dependencies.ts';
import { approvalsNow, readJournal } from './journal.ts';
import { authorship } from './measure.ts';
import { notify } from './notify.ts';
import { look } from './observe.ts';
import { findPublication, surveyHeads } from './publication.ts';
import { readSaver, type Snapshot, type Work } from './record.ts';
import { asSaver, notSaved, saveWork } from './save.ts';
import { stillMissing } from './screen.ts';
import { workToSave } from './set-aside.ts';
import { settleThreads } from './threads.ts';
import { reportWatchdog, stopWatchdog } from './watchdog.ts';

export interface Finished {
  ending: Ending;
  notice: string;
  /** For the summary only. */
  remark?: string;
  /** Set if the job must fail. */
  failure?: Problem;
}

const ADDED_NOTHING =
  'Restored work was published by a pass that added nothing and ran no gate, so no pass has finished it. ' +
  'Put the gate before the step that publishes.';

/** A stopped step leaves its agent running, and that may still be writing. */
async function quiesce(session: Session): Promise<void> {
  const run = session.files.run.read();
  reportWatchdog(session, session.log);
  const outside = run && run.runner.pid !== process.pid && run.mark !== process.env.CHECKPOINT_RUN ? run : undefined;
  if (outside?.agent) kill(outside.runner);
  await Promise.all([stopWatchdog(session), outside?.agent && endGroup(outside.agent, SECOND, outside.mark)]);
}

/** What the pass did with its work, and where on the remote that is. Undefined is unknown, and so not published. */
function trace(session: Session, work: Work, lookForPublication: boolean) {
  const { pass, log } = session;
  return log.attempt('see what this pass pushed', async () => {
    const own = await authorship(session, work);
    const changed = own.newWork.length + own.unread.length > 0;
    const hasWork = work.changes.length + own.unread.length > 0 || own.pushedToTarget;
    const heads = pass.pull?.fork ? [] : await surveyHeads(session, work, own);
    const publication =
      lookForPublication && hasWork
        ? await log.attempt('look for a pull request', () => findPublication(session, heads))
        : undefined;
    return { changed, heads, publication };
  });
}

/** A publishing step may have put the workspace back and kept no branch. Then the last work seen is what it published. */
async function traceSuccess(session: Session, work: Work, sealed: boolean) {
  const traced = await trace(session, work, true);
  const { lastWork } = readSaver(session.files);
  if (sealed || traced?.publication || work.changes[0] || !lastWork) return traced;
  const earlier = await trace(session, lastWork, true);
  return earlier?.publication ? earlier : traced;
}

async function conclude(session: Session, outcome: Outcome): Promise<{ closing: Closing; failure?: Problem }> {
  const { pass, files, log } = session;
  const agent = agentFacts(session, outcome);
  const gate = files.gate.read();
  const seal = gate?.open ? gate.seal : undefined;
  const journal = await readJournal(session);
  const approvals = approvalsNow(pass, journal);

  let failure: Problem | undefined;
  const unsaved = (error: unknown): undefined => void (failure = notSaved(session, error));
  const work =
    seal?.work ??
    (await look(session, true)
      .then((seen) => workToSave(session, seen))
      .catch(unsaved));
  const stopped = agentFailure(agent) ?? (work ? undefined : 'the workspace could not be read');
  const endedWell = !stopped && gate?.open !== false;
  let traced = work && endedWell ? await traceSuccess(session, work, seal !== undefined) : undefined;

  const { ending, failsJob } = chooseEnding({
    agentFailed: stopped !== undefined,
    gate: gate ? (gate.open ? 'open' : 'closed') : 'none',
    restored: pass.carried.restored.length > 0,
    changed: traced?.changed ?? (work?.changes.length ?? 0) + missingWork(work?.omissions ?? []).length > 0,
    openWork: openWork(journal, approvals).length > 0,
    // Work caught mid-merge or mid-revert is not published, wherever it was pushed.
    published: traced?.publication !== undefined && !work?.unsettled[0],
  });
  const isOut = ending === 'complete' || ending === 'published';
  let snapshot: Snapshot | undefined;
  if (work && !isOut) snapshot = await saveWork(session, work, 'last', ending).catch(unsaved);
  if (work && !endedWell) traced = await trace(session, work, false);

  const { superseded, restored } = pass.carried;
  const holdsRestored = !missingWork(snapshot?.omissions ?? []).some(
    (omission) =>
      !pass.carried.omissions.some(({ path }) => path === omission.path) &&
      restored.some(({ path }) => covers(omission, path)),
  );
  const replaced = superseded && (isOut || (snapshot && holdsRestored)) ? [superseded] : [];
  const own = isOut ? ((await log.attempt("find this pass's checkpoint", () => ownCheckpoint(session))) ?? []) : [];
  const publication = isOut ? traced?.publication : undefined;
  const liveHead = ending === 'complete' && publication?.branch === pass.target ? publication.commit : undefined;
  const [stayed, threads] = await Promise.all([
    retireAll(session, own, ending === 'complete' ? pass.checkpoints : replaced),
    settleThreads(session, ending === 'unfinished' ? undefined : seal, liveHead),
    ending === 'unfinished' && removeTriggerLabel(session),
    markHeads(session, work?.unsettled[0] ? 'unfinished' : ending, traced?.heads ?? [], publication),
  ]);

  const awaiting = pathsOf(approvals.filter(({ state }) => state === 'awaiting'));
  const saver = readSaver(files);
  const chain =
    ending === 'unfinished' && pass.settings.continue
      ? await continueChain(session, {
          outcome,
          saved: !failure && saver.attempted.length === 0 && !saver.barred,
          savedNewWork:
            snapshot !== undefined &&
            (traced?.changed ?? false) &&
            snapshot.tree !== pass.carried.previousTree &&
            snapshot.tree !== pass.start.tree,
          awaitsApproval: awaiting.length > 0,
          unfinishedPasses: pass.unfinishedBefore + 1,
          maxPasses: pass.settings['max-passes'],
        })
      : undefined;

  const closing: Closing = {
    ending,
    why: failsJob ? 'it published restored work, added nothing and ran no gate' : stopped,
    gate: gate?.open === false ? gate : undefined,
    unsaved: failure?.message,
    snapshot: snapshot && {
      ...snapshot,
      files: pathsOf(snapshot.changes),
      parkedWorkflows: saver.workflows !== undefined,
    },
    unsettled: work?.unsettled ?? [],
    hasSettledSnapshot: saver.lastSettled !== undefined,
    omissions:
      snapshot?.omissions ?? (work && isOut ? missingWork(stillMissing(session, work)) : (work?.omissions ?? [])),
    publication,
    size: seal?.size,
    testsChanged: seal && currentClaim(session)?.testsChanged,
    partialHeads: (traced?.heads ?? []).filter(
      ({ pushedByPass, missing }) => pushedByPass && (ending === 'unfinished' || missing[0]),
    ),
    threads,
    awaiting,
    stayed,
    chain,
  };
  return { closing, failure: failure ?? (failsJob && new Problem(ADDED_NOTHING)) };
}

/** Ends a pass: saves or confirms its work, says what happened, and leaves nothing of itself on the machine. */
export async function finish(session: Session, outcome: Outcome): Promise<Finished> {
  const { pass, files, log } = session;
  const endedAt = Date.now();
  try {
    for (const warning of files.notice.read()?.warnings ?? []) log.warnings.add(warning);
    await quiesce(session);
    const { closing, failure } = await asSaver(session, () => conclude(session, outcome), 8 * SECOND);
    const { ending } = closing;
    const used = ending === 'unfinished' ? undefined : nearMiss(endedAt - pass.startedAt, pass.settings.budget);
    if (used) log.warn(`Near miss: this pass used ${used}% of its time. Consider a larger ${code('budget')}.`);

    const notice = renderNotice(pass.opening, [...log.warnings], closing);
    const quiet = (ending === 'published' || ending === 'nothing-to-do') && !closing.stayed[0];
    const reopened = closing.threads.some((thread) => thread.reopened);
    await notify(session, notice, !quiet || reopened || failure !== undefined || log.warnings.size > 0);
    return { ending, notice, failure, remark: await keepDependencies(session) };
  } finally {
    remove(files.folder);
  }
}
