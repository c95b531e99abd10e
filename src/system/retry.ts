import { setTimeout as sleep } from 'node:timers/promises';
import { Problem } from '../core/problem.ts';

const ATTEMPTS = 3;
const FIRST_PAUSE = 250;

/**
 * Bounds the time that a failing service can cost. Calls that succeed are free. Failed ones, and the pauses
 * after them, draw on one allowance, and once that is spent further calls fail at once.
 */
export class RetryBudget {
  constructor(
    private readonly service: string,
    private readonly perCall: number,
    private allowance: number,
  ) {}

  async once<T>(call: (timeout: number) => Promise<T>): Promise<T> {
    if (this.allowance <= 0) throw new Problem(`${this.service} kept failing, so it was not asked again`);
    const began = Date.now();
    try {
      return await call(Math.max(1000, Math.min(this.perCall, this.allowance)));
    } catch (error) {
      this.allowance -= Math.min(this.perCall, Date.now() - began);
      throw error;
    }
  }

  /** Pauses before another attempt, or gives false if there is to be none. */
  async pause(attempt: number, atLeast = 0): Promise<boolean> {
    const pause = Math.max(atLeast, FIRST_PAUSE * attempt);
    if (attempt >= ATTEMPTS || pause >= this.allowance) return false;
    this.allowance -= pause;
    await sleep(pause);
    return true;
  }

  /** `retryAfter` gives the least pause for an error that is worth another attempt, and otherwise undefined. */
  async retrying<T>(
    call: (timeout: number) => Promise<T>,
    retryAfter: (error: unknown) => number | undefined,
  ): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.once(call);
      } catch (error) {
        const pause = retryAfter(error);
        if (pause === undefined || !(await this.pause(attempt, pause))) throw error;
      }
    }
  }
}
