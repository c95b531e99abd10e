// What a running pass shows in its folder. The formats are those of src/state/files.ts and src/state/lock.ts.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const pathIn = (job, name) => join(job.env.CHECKPOINT_PASS, name);
export const lockFolder = (job) => pathIn(job, 'lock');

export function readSlot(job, name) {
  const path = pathIn(job, name);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8').replace(/^\w+\n/, '')) : undefined;
}

export function writeSlot(job, name, value) {
  const json = JSON.stringify(value);
  writeFileSync(pathIn(job, name), `${createHash('sha256').update(json).digest('hex')}\n${json}`);
}

/** The number of the latest save, and whether it is still running. */
export function lastSave(job) {
  const folder = lockFolder(job);
  const turn = Math.max(0, ...(existsSync(folder) ? readdirSync(folder) : []).map(Number).filter(Boolean));
  return { turn, running: statSync(join(folder, String(turn)), { throwIfNoEntry: false })?.size > 0 };
}
