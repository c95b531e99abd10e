import { randomUUID } from 'node:crypto';
import { constants } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { EXIT_CODES } from '../core/problem.ts';
import type { AgentRun } from '../rules/gate.ts';
import { tick } from '../system/clock.ts';
import type { Log } from '../system/log.ts';
import { keepOnPath } from '../system/login-shell.ts';
import { endGroup, type ProcessId } from '../system/processes.ts';
import { Relay } from '../system/relay.ts';
import { markVariables, withMarkLimit } from '../system/run-mark.ts';
import { optionally } from './optional.ts';
import { startsOf } from './starts.ts';

const LONGEST_TIMER = 2 ** 31 - 1;

export interface Supervision {
  passFolder: string;
  briefingFile: string;
  /** On the clock of `tick`. */
  deadline?: number;
  /** Between TERM and KILL. */
  grace: number;
  signalled: Promise<NodeJS.Signals>;
  log: Log;
  /** Called at each start, with what `endGroup` needs in order to end it from another process. */
  onStart: (agent: ProcessId, mark: string) => void;
  /** Called before a usage limit is waited out. It must not throw. */
  beforeWait: () => Promise<unknown>;
}

export interface RunResult {
  result: AgentRun;
  exitCode: number;
}

const AT_DEADLINE: RunResult = { result: { state: 'deadline' }, exitCode: EXIT_CODES.deadline.code };

/** Never settles if `time` is out of a timer's reach, or once `signal` is given. */
const reaching = (time: number, signal: AbortSignal): Promise<void> =>
  new Promise((resolve) => {
    if (time - tick() < LONGEST_TIMER) sleep(time - tick(), undefined, { signal }).then(resolve, () => undefined);
  });

/** What lets the agent's commands find `checkpoint`, and us find them, through a login shell or a filter. */
function environment({ passFolder, briefingFile }: Supervision, mark: string): Record<string, string> {
  const bin = join(passFolder, 'bin');
  return {
    CHECKPOINT_PASS: passFolder,
    CHECKPOINT_BRIEFING: briefingFile,
    ...keepOnPath(bin, process.env.BASH_ENV),
    ...markVariables(mark, [bin, process.env.PATH].join(delimiter), passFolder),
  };
}

/** Runs any agent until it ends, the deadline comes or we are signalled, and ends all that it started. */
export async function superviseAgent(command: string[], supervision: Supervision): Promise<RunResult> {
  const { passFolder, deadline = Infinity, grace, signalled, log } = supervision;
  if (tick() >= deadline) return AT_DEADLINE;
  const [relay, timers] = [new Relay(), new AbortController()];
  const stopped = Promise.race<RunResult>([
    reaching(deadline, timers.signal).then(() => AT_DEADLINE),
    signalled.then((signal) => ({ result: { state: 'interrupted' }, exitCode: 128 + constants.signals[signal] })),
  ]);
  const starts = startsOf(passFolder, command, log);
  let outcome = AT_DEADLINE;
  try {
    for (let next = await starts.next(); !next.done;) {
      const { args, env, notBefore, ...streams } = next.value;
      const waited =
        notBefore === undefined ? undefined : supervision.beforeWait().then(() => reaching(notBefore, timers.signal));
      const early = await Promise.race([stopped, waited ?? sleep(0, undefined)]);
      if (early) return early;

      const mark = randomUUID();
      const options = { ...streams, env: { ...environment(supervision, mark), ...env } };
      const agent = await withMarkLimit(mark, () => relay.start([command[0] ?? '', ...args], options));
      supervision.onStart(agent.id, mark);
      const ended = agent.ended.then(({ code }): RunResult => ({ result: { state: 'exited', code }, exitCode: code }));
      outcome = await Promise.race([ended, stopped]);
      await endGroup(agent.id, grace, mark);
      if (outcome.result.state !== 'exited') break;
      const exit = { code: outcome.exitCode, stderr: await agent.stderr() };
      const decided = await Promise.race([
        optionally(log, "read the agent's session", () => starts.next(exit)),
        stopped,
      ]);
      if (!decided || 'result' in decided) return decided ?? outcome;
      next = decided;
    }
    return outcome;
  } finally {
    timers.abort();
    relay.close();
  }
}
