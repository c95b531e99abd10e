import { byPath, type Change, pathsOf } from '../../core/changes.ts';
import { covers, missingWork } from '../../core/omissions.ts';
import { codeList } from '../../core/quote.ts';
import type { EndReport } from '../../report/end-notice.ts';
import type { FinishPlan } from '../../rules/finish-plan.ts';
import type { Work } from '../../rules/work.ts';
import { currentClaim } from '../agent/claim.ts';
import type { Uses } from '../context.ts';
import { stillMissing } from '../save/redact.ts';
import { readSaverState } from '../state/saver-state.ts';
import type { Applied } from './apply.ts';
import type { EndFacts } from './facts.ts';

/** The agent may drop work, but the checkpoints that hold it are about to go, so a reviewer should know. */
export async function warnOfDropped({ pass, store, log }: Uses<'log' | 'pass' | 'store'>, work: Work): Promise<void> {
  const aside = pathsOf(work.omissions.filter(({ reason }) => reason === 'set-aside'));
  if (aside.length > 0) log.warn(`The agent left work on ${codeList(aside)}, which is neither published nor kept.`);

  const { restored } = pass.carried;
  const net = restored.length > 0 ? await store.diff(pass.start.base, work.tree) : [];
  const [changed, contents] = [byPath(net), new Set(net.flatMap(({ after }) => after?.id ?? []))];
  const survives = ({ path, after }: Change): boolean =>
    changed.has(path) || contents.has(after?.id ?? '') || work.omissions.some((omission) => covers(omission, path));
  const discarded = pathsOf(restored.filter((change) => !survives(change)));
  if (discarded.length > 0) log.warn(`This pass discarded the restored changes to ${codeList(discarded)}.`);
}

/** What the notice says of the end. */
export function endReportOf(
  context: Uses<'files' | 'pass'>,
  facts: EndFacts,
  plan: FinishPlan,
  applied: Applied,
): EndReport {
  const { work, seal } = facts;
  const { ending, publication } = plan;
  const snapshot = facts.lastSave?.snapshot;
  const { workflows, lastSettled } = readSaverState(context.files);
  return {
    ...applied,
    ending,
    why: plan.failsJob ? 'it published restored work, added nothing and ran no gate' : facts.stopped,
    gate: facts.closed,
    unsaved: facts.failure?.message,
    snapshot: snapshot && { ...snapshot, files: pathsOf(snapshot.changes), parkedWorkflows: workflows !== undefined },
    unsettled: work?.unsettled ?? [],
    takenFrom: work?.takenFrom,
    hasSettledSnapshot: lastSettled !== undefined,
    omissions:
      snapshot?.omissions ?? (work && publication ? missingWork(stillMissing(context, work)) : (work?.omissions ?? [])),
    publication,
    size: seal?.size,
    testsChanged: seal && currentClaim(context)?.testsChanged,
    partialHeads: (facts.pushed?.heads ?? []).filter(
      ({ pushedByPass, missing }) => pushedByPass && (ending === 'unfinished' || missing.length > 0),
    ),
    awaiting: facts.awaiting,
  };
}
