import { randomUUID } from 'node:crypto';
import { constants } from 'node:os';
import { delimiter, join } from 'node:path';
import { describeDuration, SECOND } from '../../core/duration.ts';
import { EXIT_CODES, explain } from '../../core/problem.ts';
import type { AgentRun } from '../../rules/gate.ts';
import { secretsInEnvironment } from '../../secrets/values.ts';
import { endGroup, identify } from '../../system/processes.ts';
import { catchingSignals } from '../../system/signals.ts';
import { startProgram } from '../../system/spawn.ts';
import type { PassContext, Uses } from '../context.ts';
import { save } from '../save/saver.ts';
import { startWatchdog } from '../save/watchdog.ts';

/** A runner kills a step 10 s after it first asks it to stop, and the save has to fit in too. */
const LONGEST_GRACE = 5 * SECOND;
const LONGEST_TIMER = 2 ** 31 - 1;

export interface RunResult {
  result: AgentRun;
  exitCode: number;
}

async function supervise(
  context: Uses<'files' | 'pass'>,
  command: string[],
  signalled: Promise<NodeJS.Signals>,
): Promise<RunResult> {
  const { pass, files } = context;
  const stopped: RunResult = { result: { state: 'deadline' }, exitCode: EXIT_CODES.deadline.code };
  const left = (pass.deadline ?? Infinity) - Date.now();
  if (left <= 0) return stopped;

  const mark = randomUUID();
  const env = {
    CHECKPOINT_RUN: mark,
    CHECKPOINT_PASS: files.folder,
    CHECKPOINT_BRIEFING: files.briefing,
    PATH: [join(files.folder, 'bin'), process.env.PATH].join(delimiter),
  };
  const agent = await startProgram(command, { ownGroup: true, env });
  files.run.write({ result: { state: 'running' }, runner: identify(process.pid), agent: agent.id, mark });
  let timer: NodeJS.Timeout | undefined;
  const outcome = await Promise.race<RunResult>([
    agent.ended.then(({ code }) => ({ result: { state: 'exited', code }, exitCode: code })),
    signalled.then((signal) => ({ result: { state: 'interrupted' }, exitCode: 128 + constants.signals[signal] })),
    new Promise((resolve) => {
      if (left < LONGEST_TIMER) timer = setTimeout(resolve, left, stopped);
    }),
  ]);
  clearTimeout(timer);
  const reserve = Math.min(pass.settings.reserve, (pass.settings.budget ?? Infinity) / 2);
  await endGroup(agent.id, Math.min(LONGEST_GRACE, Math.max(SECOND / 2, reserve / 4)), mark);
  return outcome;
}

/** Runs the agent until it ends or the deadline comes, ends all that it started, and saves. */
export function runAgent(context: PassContext, command: string[]): Promise<RunResult> {
  const { pass, files, log } = context;
  const record = (result: AgentRun): void => {
    files.run.write({ result, runner: identify(process.pid), mark: randomUUID() });
    // A claim stands only for a run that ended well.
    if (result.state !== 'exited' || result.code !== 0)
      for (const id of files.claims.ids()) files.claims.slot(id).clear();
  };
  return catchingSignals(async (signalled) => {
    files.secrets.slot(randomUUID()).write({ values: secretsInEnvironment(process.env) });
    // What an agent does after the gate has not been through it.
    if (files.gate.read()?.open) {
      files.gate.write({ open: false, reason: 'unsettled', detail: 'an agent ran after the gate; run the gate again' });
      await startWatchdog(context);
    }
    const outcome = await supervise(context, command, signalled).catch((error: unknown) => {
      record({ state: 'exited', code: EXIT_CODES.notFound.code });
      throw error;
    });
    record(outcome.result);
    const atDeadline = outcome.result.state === 'deadline';
    if (atDeadline)
      log.progress(`The agent was stopped at its deadline, ${describeDuration(Date.now() - pass.startedAt)} in.`);
    await save(context, atDeadline ? 'deadline' : 'command').catch((error: unknown) => {
      log.warn(explain(error));
    });
    return outcome;
  });
}
