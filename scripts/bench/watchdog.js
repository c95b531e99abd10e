import assert from 'node:assert/strict';
import { mkdirSync, watch } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { kill } from '../../__tests__/rig/processes.js';
import { lastSave, lockFolder, readSlot } from './pass-folder.js';

const GIVE_UP_AFTER = 120_000;

/** A pass's real watchdog, timed by its lock. It is suspended between saves, so that it runs beside nothing else. */
export class Watchdog {
  constructor(job, pid = readSlot(job, 'watchdog').pid) {
    Object.assign(this, { job, pid });
    mkdirSync(lockFolder(job), { recursive: true });
  }

  async suspend() {
    for (;;) {
      assert.ok(kill(this.pid, 'SIGSTOP'), 'The watchdog has ended.');
      await sleep(5);
      if (!lastSave(this.job).running) return this;
      kill(this.pid, 'SIGCONT');
      await sleep(20);
    }
  }

  /** Lets one interval's save run, and gives how long it held the lock and how many requests it made. */
  async tick() {
    const { job } = this;
    const [turn, before] = [lastSave(job).turn + 1, job.hub.requests.length];
    const watcher = watch(lockFolder(job));
    let began, timer;
    const ms = await new Promise((resolve, reject) => {
      timer = setTimeout(() => reject(new Error('The watchdog did not save.')), GIVE_UP_AFTER);
      watcher.on('change', (_, name) => {
        if (name !== String(turn)) return;
        const now = performance.now();
        const latest = lastSave(job);
        if (began === undefined) began = now;
        else if (latest.turn > turn || !latest.running) resolve(now - began);
      });
      kill(this.pid, 'SIGCONT');
    }).finally(() => {
      clearTimeout(timer);
      watcher.close();
    });
    await this.suspend();
    assert.equal(readSlot(job, 'watchdog-failures')?.last, undefined);
    return { ms, requests: job.hub.requests.length - before };
  }
}
