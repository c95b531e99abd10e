import { type ChildProcess, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { accessSync, closeSync, constants, openSync } from 'node:fs';
import { constants as system } from 'node:os';
import { delimiter, resolve } from 'node:path';
import spawn from 'cross-spawn';
import { explain, hasCode, Problem } from '../core/problem.ts';
import { code } from '../core/quote.ts';
import { identify, type ProcessId } from './processes.ts';

export function findProgram(name: string): string | undefined {
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders
    .map((folder) => resolve(folder, file))
    .find((path) => {
      try {
        accessSync(path, constants.X_OK);
        return true;
      } catch (error) {
        if (hasCode(error, 'ENOENT', 'ENOTDIR', 'EACCES')) return false;
        throw error;
      }
    });
}

export interface Started {
  id: ProcessId;
  kill: (signal: NodeJS.Signals) => void;
  /** As a shell reports it: 128 plus the number of a signal. */
  ended: Promise<{ code: number; signalled: boolean }>;
}

export async function started(child: ChildProcess, program: string): Promise<Started> {
  const id = identify(child.pid ?? 0);
  const ended: Started['ended'] = new Promise((settle) => {
    child.once('exit', (status, signal) => {
      settle({ code: signal ? 128 + system.signals[signal] : (status ?? 1), signalled: signal !== null });
    });
  });
  await once(child, 'spawn').catch((error: unknown) => {
    const remedy = 'Check that it is installed, executable and on PATH, and that its arguments are separate words.';
    throw new Problem(`Could not start ${code(program)} (${explain(error)}). ${remedy}`, 'notFound');
  });
  return { id, ended, kill: (signal) => child.kill(signal) };
}

/** Starts a program with our streams. */
export function startProgram(
  [program = '', ...args]: readonly string[],
  options: { ownGroup: boolean; env?: Record<string, string> },
): Promise<Started> {
  const detached = options.ownGroup && process.platform !== 'win32';
  return started(
    spawn(program, args, { stdio: 'inherit', detached, env: { ...process.env, ...options.env } }),
    program,
  );
}

/** What the runner gives only to actions: their inputs, the token among them, and its own services. */
const FOR_ACTIONS_ONLY = /^(INPUT_|STATE_|ACTIONS_(RUNTIME|RESULTS|CACHE)_)/;

/** The environment that a `run:` step has. */
export const stepEnvironment = (): NodeJS.ProcessEnv =>
  Object.fromEntries(Object.entries(process.env).filter(([name]) => !FOR_ACTIONS_ONLY.test(name)));

/** Starts Node so that it outlives this step. It keeps RUNNER_TRACKING_ID, by which the runner ends it with the job. */
export async function startInBackground(args: string[], cwd: string, logFile: string): Promise<ProcessId> {
  const log = openSync(logFile, 'a');
  const child = spawn(process.execPath, args, {
    cwd,
    env: stepEnvironment(),
    detached: true,
    windowsHide: true,
    stdio: ['ignore', log, log],
  });
  closeSync(log);
  const { id } = await started(child, process.execPath);
  child.unref();
  return id;
}

/** The Node that the project's own commands get, which need not be the one that runs us. */
export function nodeOnPath(): string {
  const node = findProgram('node');
  return node ? spawnSync(node, ['--version'], { encoding: 'utf8', timeout: 10_000 }).stdout.trim() : 'none';
}
