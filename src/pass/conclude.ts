import type { Closing } from '../report/closing.ts';
import { pathsOf } from '../rules/changes.ts';
import { chooseEnding } from '../rules/ending.ts';
import { agentFailure } from '../rules/gate.ts';
import type { Outcome } from '../rules/inputs.ts';
import { openWork } from '../rules/journal-moves.ts';
import { missingWork } from '../rules/omissions.ts';
import { Problem } from '../rules/problem.ts';
import { continueChain, markHeads, removeTriggerLabel } from './aftermath.ts';
import { agentFacts, currentClaim } from './agent.ts';
import { approvalsNow } from './approvals.ts';
import type { Session } from './bench.ts';
import { readJournal } from './journal.ts';
import { look } from './look.ts';
import { readSaver, type Snapshot } from './record.ts';
import { notSaved, saveWork } from './save.ts';
import { stillMissing } from './screen.ts';
import { sealedAndLater } from './seal.ts';
import { workToSave } from './set-aside.ts';
import { retirePublished, retireResumed } from './succession.ts';
import { settleThreads } from './threads.ts';
import { trace, traceSuccess } from './trace.ts';

const ADDED_NOTHING =
  'Restored work was published by a pass that added nothing and ran no gate, so no pass has finished it. ' +
  'Put the gate before the step that publishes.';

export async function conclude(session: Session, outcome: Outcome): Promise<{ closing: Closing; failure?: Problem }> {
  const { pass, files } = session;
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
      .then((seen) => workToSave(session, seen, !gate && !agentFailure(agent)))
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
  if (work && !isOut) {
    const toSave = seal ? await sealedAndLater(session, seal) : work;
    snapshot = await saveWork(session, toSave, 'last', ending).catch(unsaved);
  }

  const publication = isOut ? traced?.publication : undefined;
  const liveHead = ending === 'complete' && publication?.branch === pass.target ? publication.commit : undefined;
  const traceAndMark = async (): Promise<void> => {
    if (work && !endedWell) traced = await trace(session, work, false);
    await markHeads(session, work?.unsettled[0] ? 'unfinished' : ending, traced?.heads ?? [], publication);
  };
  const [stayed, threads] = await Promise.all([
    work && publication
      ? retirePublished(session, { ending, work, seal, publication })
      : retireResumed(session, snapshot),
    settleThreads(session, ending === 'unfinished' ? undefined : seal, liveHead),
    ending === 'unfinished' && removeTriggerLabel(session),
    traceAndMark(),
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
    takenFrom: work?.takenFrom,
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
