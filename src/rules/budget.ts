import { MINUTE } from '../core/duration.ts';

/** The longest that a job on a GitHub-hosted runner can last. */
const MINUTES_WITHOUT_BUDGET = 360;

export function deadlineOf(startedAt: number, budget: number | undefined, reserve: number): number | undefined {
  return budget === undefined ? undefined : startedAt + budget - Math.min(reserve, budget / 2);
}

export function minutesLeft(deadline: number | undefined, now: number): number {
  return deadline === undefined ? MINUTES_WITHOUT_BUDGET : Math.max(1, Math.floor((deadline - now) / MINUTE));
}

/** How long the start waits out a fault that may pass. */
export const patienceOf = (budget = Infinity): number => Math.min(2 * MINUTE, budget / 10);

/** The percentage of the budget used, if that is over 80. */
export function nearMiss(used: number, budget: number | undefined): number | undefined {
  return budget !== undefined && used > 0.8 * budget ? Math.ceil((100 * used) / budget) : undefined;
}
