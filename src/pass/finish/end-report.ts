import { byPath, type Change, pathsOf } from '../../core/changes.ts';
import { covers } from '../../core/omissions.ts';
import { codeList } from '../../core/quote.ts';
import type { EndReport } from '../../report/notice/end-notice.ts';
import type { FinishPlan } from '../../rules/finish/finish-plan.ts';
import { passedEarlierGate } from '../../rules/start/lineage.ts';
import type { Work } from '../../rules/work.ts';
import { currentClaim } from '../agent/claim.ts';
import type { Uses } from '../context.ts';
import { readSaverState } from '../state/saver-state.ts';
import type { Applied, Deleted } from './apply.ts';
import type { EndFacts } from './facts.ts';

/** The agent may drop work, but the checkpoints that hold it are about to go, so a reviewer should know. */
export async function warnOfDropped({ pass, store, log }: Uses<'log' | 'pass' | 'store'>, work: Work): Promise<void> {
  const aside = work.elsewhere.flatMap(({ kind, origin }) => (kind === 'submodule' || kind === 'verify' ? [] : origin));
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
  applied: Applied & Deleted,
): EndReport {
  const { pass, files } = context;
  const { work, seal, pushed } = facts;
  const { ending, publication, stopped } = plan;
  const { workflows, lastSettled } = readSaverState(files);
  const last = facts.lastSave?.snapshot;
  const snapshot =
    last && !last.empty && !publication ? { ...last, parkedWorkflows: workflows !== undefined } : undefined;
  const ours = (pushed?.heads ?? []).filter(({ pushedByPass }) => pushedByPass);
  const label = pass.settings['trigger-label']?.toLowerCase();
  const hasVerify = files.gate.read()?.verify ?? pass.settings.verify !== undefined;
  const passed = facts.gate === 'open' || (pushed?.changed === false && passedEarlierGate(pass.history));
  return {
    ...applied,
    labelStays:
      applied.labelStays && label !== undefined && (facts.labels?.some((name) => name.toLowerCase() === label) ?? true),
    ending,
    stopped,
    unsaved: facts.failure?.message,
    snapshot,
    unsettled: work?.unsettled ?? [],
    takenFrom: work?.takenFrom,
    hasSettledSnapshot: lastSettled !== undefined && last?.ancestry !== 'lost',
    omissions: publication?.without ?? last?.omissions ?? work?.omissions ?? [],
    publication,
    size: seal?.size,
    testsChanged: seal && currentClaim(context)?.testsChanged,
    toReview: seal?.toReview,
    partialHeads: ours.filter(({ missing }) => ending === 'unfinished' || missing.length > 0),
    unproposed:
      ending === 'kept' && work?.unsettled.length === 0 ? ours.find(({ missing }) => missing.length === 0) : undefined,
    mayAccept: hasVerify || passed,
    awaiting: facts.awaiting,
    issue: { closed: facts.issueClosed, edited: facts.issueEdited },
    raced: facts.raced,
  };
}
