import { renderNotice } from '../report/notice.ts';
import { nearMiss } from '../rules/budget.ts';
import { SECOND } from '../rules/duration.ts';
import type { Ending } from '../rules/ending.ts';
import type { Outcome } from '../rules/inputs.ts';
import { Problem } from '../rules/problem.ts';
import { code } from '../rules/quote.ts';
import { remove } from '../state/files.ts';
import { endGroup, kill } from '../state/processes.ts';
import type { Session } from './bench.ts';
import { conclude } from './conclude.ts';
import { keepDependencies } from './dependencies.ts';
import { notify } from './notify.ts';
import { asSaver } from './save.ts';
import { reportWatchdog, stopWatchdog } from './watchdog.ts';

export interface Finished {
  ending: Ending;
  notice: string;
  /** For the summary only. */
  remark?: string;
  /** Set if the job must fail. */
  failure?: Problem;
}

/** A stopped step leaves its agent running, and that may still be writing. */
async function quiesce(session: Session): Promise<void> {
  const run = session.files.run.read();
  reportWatchdog(session, session.log);
  const outside = run && run.runner.pid !== process.pid && run.mark !== process.env.CHECKPOINT_RUN ? run : undefined;
  if (outside?.agent) kill(outside.runner);
  await Promise.all([stopWatchdog(session), outside?.agent && endGroup(outside.agent, SECOND, outside.mark)]);
}

/** Ends a pass: saves or confirms its work, says what happened, and leaves nothing of itself on the machine. */
export async function finish(session: Session, outcome: Outcome): Promise<Finished> {
  const { pass, files, log } = session;
  const endedAt = Date.now();
  try {
    for (const warning of files.notice.read()?.warnings ?? []) log.warnings.add(warning);
    await quiesce(session);
    // A save that the agent left running holds nothing that the last one will not.
    const waiting = { most: 2 * SECOND, then: 'evict' } as const;
    const { closing, failure } = await asSaver(session, () => conclude(session, outcome), waiting);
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
