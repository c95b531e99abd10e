import { setTimeout as sleep } from 'node:timers/promises';
import spawn from 'cross-spawn';
import { SECOND } from '../core/duration.ts';
import { Problem } from '../core/problem.ts';
import { code } from '../core/quote.ts';
import { endGroup } from './processes.ts';
import { catchingSignals } from './signals.ts';
import { findProgram, started, stepEnvironment } from './spawn.ts';

const KEPT_CHARACTERS = 64_000;

/** The shell that a workflow's `run:` uses, set to stop at the first failure. */
function shellFor(script: string): [program: string, ...args: string[]] {
  if (process.platform === 'win32') {
    const strict = `$ErrorActionPreference = 'stop'\n${script}\nif (Test-Path variable:LASTEXITCODE) { exit $LASTEXITCODE }`;
    return [findProgram('pwsh') ?? 'powershell', '-EncodedCommand', Buffer.from(strict, 'utf16le').toString('base64')];
  }
  const bash = findProgram('bash');
  return bash ? [bash, '-eo', 'pipefail', '-c', script] : ['sh', '-ec', script];
}

/** Runs a script as a `run:` step would. What it prints goes to standard error, and the end of that is given back. */
export async function runScript(script: string, cwd: string): Promise<{ code: number; output: string }> {
  const [program, ...args] = shellFor(script);
  const child = spawn(program, args, {
    cwd,
    env: stepEnvironment(),
    detached: process.platform !== 'win32',
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const streams = [child.stdout, child.stderr].filter((stream) => stream !== null);
  let output = '';
  for (const stream of streams) {
    stream.setEncoding('utf8').on('data', (text: string) => {
      process.stderr.write(text);
      output = (output + text).slice(-KEPT_CHARACTERS);
    });
  }
  const closed = new Promise((settle) => child.once('close', settle));
  const { code: status } = await catchingSignals(async (signalled) => {
    const { id, ended } = await started(child, program);
    const result = await Promise.race([ended, signalled]);
    if (typeof result === 'object') return result;
    await endGroup(id, SECOND);
    throw new Problem(`${code(script)} was stopped by ${result}.`);
  });
  // A server that the script left running holds the streams open.
  await Promise.race([closed, sleep(300, undefined, { ref: false })]);
  for (const stream of streams) stream.destroy();
  return { code: status, output };
}
