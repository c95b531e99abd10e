import { MINUTE } from '../../core/duration.ts';

/** When the agent is told to wrap up: a tenth of the budget before its deadline, but three minutes to half its time. */
export function wrapUpTime(startedAt: number, deadline: number, budget: number): number {
  return deadline - Math.min(Math.max(budget / 10, 3 * MINUTE), (deadline - startedAt) / 2);
}
