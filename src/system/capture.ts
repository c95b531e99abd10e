import { once } from 'node:events';
import spawn from 'cross-spawn';

export interface Captured {
  /** Null if a signal ended it, as it does when the time is up. */
  code: number | null;
  stdout: string;
  stderr: string;
}

const KEPT = 1_000_000;

/** Runs a program to its end, with no input, and gives the last megabyte of each of its streams. */
export async function capture(
  [program = '', ...args]: readonly string[],
  options: { cwd: string; env: NodeJS.ProcessEnv; timeout: number },
): Promise<Captured> {
  const timeout = Math.max(1, Math.round(Math.min(options.timeout, 2 ** 31 - 1)));
  const child = spawn(program, args, { ...options, timeout, stdio: ['ignore', 'pipe', 'pipe'] });
  const streams = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name]
      ?.setEncoding('utf8')
      .on('data', (text: string) => (streams[name] = (streams[name] + text).slice(-KEPT)));
  }
  // What it left running may hold the streams open.
  child.once('exit', () => setTimeout(() => [child.stdout?.destroy(), child.stderr?.destroy()], 1000).unref());
  await once(child, 'close');
  return { code: child.exitCode, ...streams };
}
