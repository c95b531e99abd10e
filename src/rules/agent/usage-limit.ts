import { MINUTE, SECOND } from '../../core/duration.ts';

const MOST_WAITS = 3;
/** With no budget, the job's own time limit is unknown. */
const LONGEST_WITHOUT_BUDGET = 10 * MINUTE;

export interface LimitFacts {
  now: number;
  resetsAt?: number;
  /** How many limits this run has already waited for. */
  waits: number;
  time?: { startedAt: number; wrapUpAt: number; deadline: number };
}

/** When to start the agent again, if its limit resets before the wrap-up and with a quarter of its time left. */
export function restartTime({ now, resetsAt, waits, time }: LimitFacts): number | undefined {
  if (resetsAt === undefined || waits >= MOST_WAITS) return undefined;
  // The vendor's clock may be behind ours, so each further try allows more for that.
  const restart = Math.max(now, resetsAt) + 10 ** waits * SECOND;
  const latest = time
    ? Math.min(time.wrapUpAt, time.deadline - (time.deadline - time.startedAt) / 4)
    : now + LONGEST_WITHOUT_BUDGET;
  return restart <= latest ? restart : undefined;
}
