// A run's processes are found again by a mark that they inherit. Agents drop one carrier or another, so there are four.
import { spawnSync } from 'node:child_process';
import { delimiter, join } from 'node:path';

/** A login shell resets PATH. Gemini CLI hides every variable but PATH and those with its own prefix. */
export const markVariables = (mark: string, path: string, folder: string): Record<string, string> => ({
  CHECKPOINT_RUN: mark,
  GEMINI_CLI_CHECKPOINT_RUN: mark,
  PATH: [path, join(folder, mark)].join(delimiter),
});

/** Linux has not enforced its limit on file locks since 2.4, yet every child inherits it, even with no environment. */
export const markLimit = (mark: string): string => String(2 ** 48 + parseInt(mark.slice(-12), 16));

/** From the text of /proc/PID/limits. */
export const lockLimitIn = (limits = ''): string | undefined => /^Max file locks +(\w+)/m.exec(limits)?.[1];

/** Gives false where there is no util-linux, which leaves the variables. */
export const setLockLimit = (limit: string): boolean =>
  spawnSync('prlimit', ['--pid', String(process.pid), `--locks=${limit}:`], { stdio: 'ignore' }).status === 0;
