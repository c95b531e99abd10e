import type { EndReport } from '../../report/end-notice.ts';
import { pathsOf } from '../../core/changes.ts';
import { chooseEnding } from '../../rules/ending.ts';
import { agentFailure } from '../../rules/gate.ts';
import type { Outcome } from '../../core/inputs.ts';
import { openWork } from '../../rules/journal-moves.ts';
import { missingWork } from '../../core/omissions.ts';
import { Problem } from '../../core/problem.ts';
import { continueChain, markHeads, removeTriggerLabel } from './apply.ts';
import { agentFacts, currentClaim } from '../agent/claim.ts';
import { approvalsNow } from '../agent/approvals.ts';
import type { PassContext } from '../context.ts';
import { readJournal } from '../agent/journal.ts';
import { readWorkspace } from '../workspace/read.ts';
import { readSaver, type Snapshot } from '../state/record.ts';
import { notSaved, saveWork } from '../save/save.ts';
import { stillMissing } from '../save/redact.ts';
import { sealedAndLater } from '../workspace/sealed.ts';
import { workToSave } from '../workspace/stashes.ts';
import { retirePublished, retireResumed } from './succession.ts';
import { settleThreads } from '../gate/thread-evidence.ts';
import { findPublished, traceSuccess } from './trace.ts';

const ADDED_NOTHING =
  'Restored work was published by a pass that added nothing and ran no gate, so no pass has finished it. ' +
  'Put the gate before the step that publishes.';

export async function conclude(
  context: PassContext,
  outcome: Outcome,
): Promise<{ closing: EndReport; failure?: Problem }> {
  const { pass, files } = context;
  const agent = agentFacts(context, outcome);
  const gate = files.gate.read();
  const seal = gate?.open ? gate.seal : undefined;
  const journal = await readJournal(context);
  const approvals = approvalsNow(pass, journal);

  let failure: Problem | undefined;
  const unsaved = (error: unknown): undefined => void (failure = notSaved(context, error));
  const work =
    seal?.work ??
    (await readWorkspace(context, true)
      .then((seen) => workToSave(context, seen, !gate && !agentFailure(agent)))
      .catch(unsaved));
  const stopped = agentFailure(agent) ?? (work ? undefined : 'the workspace could not be read');
  const endedWell = !stopped && gate?.open !== false;
  let traced = work && endedWell ? await traceSuccess(context, work, seal !== undefined) : undefined;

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
    const toSave = seal ? await sealedAndLater(context, seal) : work;
    snapshot = await saveWork(context, toSave, 'last', ending).catch(unsaved);
  }

  const publication = isOut ? traced?.publication : undefined;
  const liveHead = ending === 'complete' && publication?.branch === pass.target ? publication.commit : undefined;
  const traceAndMark = async (): Promise<void> => {
    if (work && !endedWell) traced = await findPublished(context, work, false);
    await markHeads(context, work?.unsettled[0] ? 'unfinished' : ending, traced?.heads ?? [], publication);
  };
  const [notDeleted, threads] = await Promise.all([
    work && publication
      ? retirePublished(context, { ending, work, seal, publication })
      : retireResumed(context, snapshot),
    settleThreads(context, ending === 'unfinished' ? undefined : seal, liveHead),
    ending === 'unfinished' && removeTriggerLabel(context),
    traceAndMark(),
  ]);

  const awaiting = pathsOf(approvals.filter(({ state }) => state === 'awaiting'));
  const saver = readSaver(files);
  const chain =
    ending === 'unfinished' && pass.settings.continue
      ? await continueChain(context, {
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

  const closing: EndReport = {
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
      snapshot?.omissions ?? (work && isOut ? missingWork(stillMissing(context, work)) : (work?.omissions ?? [])),
    publication,
    size: seal?.size,
    testsChanged: seal && currentClaim(context)?.testsChanged,
    partialHeads: (traced?.heads ?? []).filter(
      ({ pushedByPass, missing }) => pushedByPass && (ending === 'unfinished' || missing[0]),
    ),
    threads,
    awaiting,
    notDeleted,
    chain,
  };
  return { closing, failure: failure ?? (failsJob && new Problem(ADDED_NOTHING)) };
}
