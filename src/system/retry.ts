import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../core/duration.ts';
import { Problem } from '../core/problem.ts';
import { tick } from './clock.ts';

const ATTEMPTS = 3;
const FIRST_PAUSE = 250;
const LONGEST_PAUSE = 10 * SECOND;

/** The longest silence that a call may keep, and the tick by which it must be over. */
export interface CallLimits {
  timeout: number;
  until: number;
}

/**
 * Bounds the time that a failing service can cost. Calls that succeed are free. Failed ones, and the pauses
 * after them, draw on one allowance. Once that is spent, or `until` has come, further calls fail at once.
 */
export class RetryBudget {
  private patientUntil?: number;

  constructor(
    private readonly service: string,
    private readonly perCall: number,
    private allowance: number,
    private until = Infinity,
  ) {}

  /** During `work`, a fault that may pass is waited out until the given tick. */
  async patiently<T>(until: number, work: () => Promise<T>): Promise<T> {
    this.patientUntil = until;
    try {
      return await work();
    } finally {
      this.patientUntil = undefined;
    }
  }

  /** Keeps the last of the time, and the whole allowance, from the calls in `work`. */
  leaving<T>(duration: number, work: () => Promise<T>): Promise<T> {
    return this.within(this.until - duration - tick(), work);
  }

  /** Gives the calls in `work` only so long in all. */
  async within<T>(duration: number, work: () => Promise<T>): Promise<T> {
    const { until, allowance } = this;
    this.until = Math.min(until, tick() + duration);
    try {
      return await work();
    } finally {
      Object.assign(this, { until, allowance });
    }
  }

  private spend(duration: number): void {
    if (tick() > (this.patientUntil ?? 0)) this.allowance -= duration;
  }

  async once<T>(call: (limits: CallLimits) => Promise<T>): Promise<T> {
    const began = tick();
    if (this.allowance <= 0) throw new Problem(`${this.service} kept failing, so it was not asked again`);
    if (began >= this.until) throw new Problem(`there was no time left to ask ${this.service}`);
    try {
      return await call({ timeout: Math.max(SECOND, Math.min(this.perCall, this.allowance)), until: this.until });
    } catch (error) {
      this.spend(Math.min(this.perCall, tick() - began));
      throw error;
    }
  }

  private nextPause(attempt: number, atLeast: number): number | undefined {
    const patience = (this.patientUntil ?? 0) - tick();
    const growing = Math.min(LONGEST_PAUSE, FIRST_PAUSE * 2 ** (attempt - 1));
    if (patience > atLeast) return Math.max(atLeast, Math.min(growing, patience));
    const pause = Math.max(atLeast, growing);
    const tooLong = pause >= this.allowance || (this.patientUntil !== undefined && atLeast > 0);
    return attempt >= ATTEMPTS || tooLong ? undefined : pause;
  }

  /** Pauses before another attempt, or gives false if there is to be none. */
  async pause(attempt: number, atLeast = 0): Promise<boolean> {
    const pause = this.nextPause(attempt, atLeast);
    if (pause === undefined || tick() + pause >= this.until) return false;
    this.spend(pause);
    await sleep(pause);
    return true;
  }

  /** `retryAfter` gives the least pause for an error that is worth another attempt, and otherwise undefined. */
  async retrying<T>(
    call: (limits: CallLimits) => Promise<T>,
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
