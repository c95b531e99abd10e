import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE } from '../rules/duration.ts';
import { Problem } from '../rules/problem.ts';
import { createFile, listFolder, readIfPresent, remove, replaceFile } from './files.ts';
import { identify, liveness, type ProcessId } from './processes.ts';

/** How long a holder in another sandbox, whose death we could not see, is believed. */
const UNSEEN_HOLDER = 2 * MINUTE;

const newest = (folder: string): number => Math.max(0, ...listFolder(folder).map(Number));

function isHeld(path: string): boolean {
  const content = readIfPresent(path);
  if (!content) return false;
  const holder = JSON.parse(content) as ProcessId & { since: number };
  const state = liveness(holder);
  return state === 'alive' || (state === 'out-of-sight' && Date.now() - holder.since < UNSEEN_HOLDER);
}

/**
 * Runs `work` while no other process does. Turns are numbered files: taking over from a dead holder is creating the
 * next number, which only one contender can do, so nobody ever has to delete a lock that may be live.
 */
export async function withLock<T>(folder: string, wait: number, work: () => Promise<T>): Promise<T> {
  const began = Date.now();
  const file = (turn: number): string => join(folder, String(turn));
  for (;;) {
    const turn = newest(folder) + 1;
    const holder = JSON.stringify({ ...identify(process.pid), since: Date.now() });
    if (!isHeld(file(turn - 1)) && createFile(file(turn), holder) && newest(folder) === turn) {
      remove(file(turn - 2));
      try {
        return await work();
      } finally {
        replaceFile(file(turn), '');
      }
    }
    if (Date.now() - began > wait) throw new Problem('another save is still running; try again in a moment');
    await sleep(20);
  }
}
