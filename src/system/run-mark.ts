// A run's processes are found again by a mark that they inherit. Agents drop one carrier or another, so there are four.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { hasCode } from '../core/problem.ts';

/** A login shell resets PATH. Gemini CLI hides every variable but PATH and those with its own prefix. */
export const markVariables = (mark: string, path: string, folder: string): Record<string, string> => ({
  CHECKPOINT_RUN: mark,
  GEMINI_CLI_CHECKPOINT_RUN: mark,
  PATH: [path, join(folder, mark)].join(delimiter),
});

/** Linux has not enforced its limit on file locks since 2.4, yet every child inherits it, even with no environment. */
const markLimit = (mark: string): string => String(2 ** 48 + parseInt(mark.slice(-12), 16));

/** Empty where there is no /proc, or the process is gone or another user's. */
function readProc(pid: number, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'latin1');
  } catch (error) {
    if (hasCode(error, 'ENOENT', 'ESRCH', 'EACCES', 'EPERM')) return '';
    throw error;
  }
}

const lockLimitOf = (pid: number): string | undefined => /^Max file locks +(\w+)/m.exec(readProc(pid, 'limits'))?.[1];

const setLockLimit = (limit: string): boolean =>
  spawnSync('prlimit', ['--pid', String(process.pid), `--locks=${limit}:`], { stdio: 'ignore' }).status === 0;

/** What `start` spawns inherits the mark as a limit. Where there is no util-linux, that leaves the variables. */
export async function withMarkLimit<T>(mark: string, start: () => Promise<T>): Promise<T> {
  const before = lockLimitOf(process.pid);
  const marked = before !== undefined && setLockLimit(markLimit(mark));
  try {
    return await start();
  } finally {
    if (marked) setLockLimit(before);
  }
}

export const carriesMark = (pid: number, mark: string): boolean =>
  lockLimitOf(pid) === markLimit(mark) || readProc(pid, 'environ').includes(mark);
