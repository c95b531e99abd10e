import { SECOND } from '../../core/duration.ts';
import type { Outcome } from '../../core/inputs.ts';
import type { Problem } from '../../core/problem.ts';
import { code } from '../../core/quote.ts';
import { keepDependencies } from '../../dependencies/keep.ts';
import { renderNotice } from '../../report/notice.ts';
import { nearMiss } from '../../rules/budget.ts';
import type { Ending } from '../../rules/ending.ts';
import { remove } from '../../system/files.ts';
import { endGroup, kill } from '../../system/processes.ts';
import type { PassContext } from '../context.ts';
import { notify } from '../save/notify.ts';
import { withSaveLock } from '../save/save.ts';
import { reportWatchdog, stopWatchdog } from '../save/watchdog.ts';
import { conclude } from './facts.ts';

export interface Finished {
  ending: Ending;
  notice: string;
  /** For the summary only. */
  remark?: string;
  /** Set if the job must fail. */
  failure?: Problem;
}

/** A stopped step leaves its agent running, and that may still be writing. */
async function quiesce(context: PassContext): Promise<void> {
  const run = context.files.run.read();
  reportWatchdog(context, context.log);
  const outside = run && run.runner.pid !== process.pid && run.mark !== process.env.CHECKPOINT_RUN ? run : undefined;
  if (outside?.agent) kill(outside.runner);
  await Promise.all([stopWatchdog(context), outside?.agent && endGroup(outside.agent, SECOND, outside.mark)]);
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
    const { closing, failure } = await withSaveLock(context, () => conclude(context, outcome), waiting);
    const { ending } = closing;
    const used = ending === 'unfinished' ? undefined : nearMiss(endedAt - pass.startedAt, pass.settings.budget);
    if (used) log.warn(`Near miss: this pass used ${used}% of its time. Consider a larger ${code('budget')}.`);

    const notice = renderNotice(pass.opening, [...log.warnings], closing);
    const quiet = (ending === 'published' || ending === 'nothing-to-do') && !closing.notDeleted[0];
    const reopened = closing.threads.some((thread) => thread.reopened);
    await notify(context, notice, !quiet || reopened || failure !== undefined || log.warnings.size > 0);
    return { ending, notice, failure, remark: await keepDependencies(context) };
  } finally {
    remove(files.folder);
  }
}
