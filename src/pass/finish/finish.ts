import { SECOND } from '../../core/duration.ts';
import type { Outcome } from '../../core/inputs.ts';
import { Problem } from '../../core/problem.ts';
import { code } from '../../core/quote.ts';
import { keepDependencies } from '../../dependencies/keep.ts';
import type { Ending } from '../../format/manifest.ts';
import type { EndReport } from '../../report/end-notice.ts';
import { renderNotice } from '../../report/notice.ts';
import { nearMiss } from '../../rules/budget.ts';
import { planFinish } from '../../rules/finish-plan.ts';
import { remove } from '../../system/files.ts';
import { endGroup, kill } from '../../system/processes.ts';
import type { PassContext, Uses } from '../context.ts';
import { notify } from '../save/notify.ts';
import { Saver } from '../save/saver.ts';
import { reportWatchdog, stopWatchdog } from '../save/watchdog.ts';
import { readStartReport } from '../state/files.ts';
import { applyPlan } from './apply.ts';
import { endReportOf, warnOfDropped } from './end-report.ts';
import { afterLastSave, type EndFacts, localFacts, withRemoteFacts } from './facts.ts';

export interface Finished {
  ending: Ending;
  notice: string;
  /** For the summary only. */
  remark?: string;
  /** Set if the job must fail. */
  failure?: Problem;
}

/** A stopped step leaves its agent running, and that may still be writing. */
async function quiesce(context: Uses<'files' | 'log' | 'pass'>): Promise<void> {
  const run = context.files.run.read();
  reportWatchdog(context, context.log);
  const outside = run && run.runner.pid !== process.pid && run.mark !== process.env.CHECKPOINT_RUN ? run : undefined;
  if (outside?.agent) kill(outside.runner);
  await Promise.all([stopWatchdog(context), outside?.agent && endGroup(outside.agent, SECOND, outside.mark)]);
}

const ADDED_NOTHING =
  'Restored work was published by a pass that added nothing and ran no gate, so no pass has finished it. ' +
  'Put the gate before the step that publishes.';

/** Gathers, decides and applies. A pass that is unfinished whatever the remote says saves before it asks. */
async function conclude(
  context: PassContext,
  saver: Saver,
  outcome: Outcome,
): Promise<{ closing: EndReport; failure?: Problem }> {
  const saveAsPlanned = async (facts: EndFacts): Promise<EndFacts> => {
    const { save, ending } = planFinish(facts);
    return save && facts.work ? afterLastSave(context, saver, facts, facts.work, ending) : facts;
  };
  const local = await localFacts(context, outcome);
  const first = planFinish(local).ending === 'unfinished' ? await saveAsPlanned(local) : local;
  const facts = await saveAsPlanned(await withRemoteFacts(context, first));
  const plan = planFinish(facts);
  const { work } = facts;
  if (work && plan.publication)
    await context.log.attempt('compare the work with what was restored', () => warnOfDropped(context, work));
  const closing = endReportOf(context, facts, plan, await applyPlan(context, plan));
  return { closing, failure: facts.failure ?? (plan.failsJob ? new Problem(ADDED_NOTHING) : undefined) };
}

/** Ends a pass: saves or confirms its work, says what happened, and leaves nothing of itself on the machine. */
export async function finish(context: PassContext, outcome: Outcome): Promise<Finished> {
  const { pass, files, log } = context;
  const endedAt = Date.now();
  try {
    for (const warning of files.notice.read()?.warnings ?? []) log.warnings.add(warning);
    await quiesce(context);
    // A save that the agent left running holds nothing that the last one will not.
    const waiting = { most: 2 * SECOND, then: 'evict' } as const;
    const { closing, failure } = await Saver.withLock(context, (saver) => conclude(context, saver, outcome), waiting);
    const { ending } = closing;
    const used = ending === 'unfinished' ? undefined : nearMiss(endedAt - pass.startedAt, pass.settings.budget);
    if (used) log.warn(`Near miss: this pass used ${used}% of its time. Consider a larger ${code('budget')}.`);

    const notice = renderNotice(readStartReport(files), [...log.warnings], closing);
    const quiet = (ending === 'published' || ending === 'nothing-to-do') && closing.notDeleted.length === 0;
    const reopened = closing.threads.some((thread) => thread.reopened);
    await notify(context, notice, !quiet || reopened || failure !== undefined || log.warnings.size > 0);
    return { ending, notice, failure, remark: await keepDependencies(context.worktree, pass.keeping) };
  } finally {
    remove(files.folder);
  }
}
