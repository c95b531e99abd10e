import { describeFailure } from '../core/problem.ts';
import type { Log } from '../system/log.ts';

/**
 * For a step that the pass can do without. Unlike `log.attempt` it survives a bug too, since agents' files can hold
 * anything, and the save has to follow.
 */
export async function optionally<T>(log: Log, what: string, step: () => Promise<T> | T): Promise<T | undefined> {
  try {
    return await step();
  } catch (error) {
    log.warn(`Could not ${what}: ${describeFailure(error).replace(/\.$/, '')}.`);
    return undefined;
  }
}
