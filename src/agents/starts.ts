import { readFileSync } from 'node:fs';
import { describeDuration } from '../core/duration.ts';
import { afterLimitMessage } from '../report/agent-messages.ts';
import { givesUpConversation } from '../rules/agent/conversation.ts';
import { restartTime } from '../rules/agent/usage-limit.ts';
import { tick } from '../system/clock.ts';
import type { Log } from '../system/log.ts';
import type { Call, Exit, Session } from './agent.ts';
import { AGENTS } from './agents.ts';
import { installHooks } from './begin.ts';
import { placeSession } from './conversation/carry.ts';
import { isProgramOf } from './programs/command-line.ts';
import { hookState } from './hooks/hook-state.ts';
import { optionally } from './optional.ts';
import { readProgress, sessionsOf } from './conversation/progress.ts';
import { sendBack } from './hooks/send-back.ts';
import { agentState, type Setup } from './state.ts';

/** One start of the agent's program. */
export interface Start extends Call {
  env: Record<string, string>;
  /** What becomes of our own standard input: handed over, copied after `input`, or kept from the program. */
  stdin: 'inherit' | 'copy' | 'withhold';
  keepStderr?: boolean;
  /** On the clock of `tick`. */
  notBefore?: number;
}

/** The agent's step may name another home than the start step saw. */
async function followHome(passFolder: string, setup: Setup, log: Log): Promise<Setup> {
  const agent = AGENTS[setup.name];
  const home = agent.home(process.env);
  if (home === setup.place.home) return setup;
  const moved = { ...setup, place: { ...setup.place, home } };
  const carried = await optionally(log, `follow ${agent.title} to its home`, async () => {
    agent.removeHooks?.(setup.place, setup.hook);
    const old = setup.carried;
    return old && { ...old, ...(await placeSession(moved, old.id, readFileSync(old.path))) };
  });
  agentState(passFolder).setup.write({ ...moved, carried });
  return { ...moved, carried };
}

/** Each start that a run takes, given how the one before it exited. Most runs take one. */
export async function* startsOf(
  passFolder: string,
  [program = '', ...args]: string[],
  log: Log,
): AsyncGenerator<Start, void, Exit> {
  const state = agentState(passFolder);
  const recorded = state.setup.read();
  const plan = hookState(passFolder).plan.read();
  if (!recorded || !plan) {
    yield { args, env: {}, stdin: 'inherit' };
    return;
  }
  const setup = await followHome(passFolder, recorded, log);
  const agent = AGENTS[setup.name];
  const asGiven: Start = {
    args,
    env: await installHooks(setup, log),
    stdin: 'inherit',
    keepStderr: agent.endsOnStderr,
  };
  // A script is never changed or run twice: it may do more than start the agent.
  const resuming = (session: Session | undefined, stdin: Start['stdin'], input?: string): Start | undefined => {
    const flags = session && isProgramOf(agent, program) && agent.resumeArgs(setup.place, session);
    const call = flags && agent.resume({ args, input }, flags);
    return call ? { ...asGiven, ...call, stdin } : undefined;
  };
  const carried = state.givenUp.read() === undefined ? setup.carried : undefined;
  let inCarried = resuming(carried, process.stdin.isTTY ? 'inherit' : 'copy');

  for (let start: Start | undefined = inCarried ?? asGiven, waits = 0; start; inCarried = undefined) {
    const sessions = (await optionally(log, `read the session of ${agent.title}`, () => sessionsOf(setup))) ?? [];
    const bytesBefore = Object.fromEntries(sessions.map(({ id, content }) => [id, content.length]));
    state.latestStart.write({ bytesBefore });
    const exit: Exit = yield start;
    state.latestStart.write({ bytesBefore, exit });
    const { session, ending, usage } = readProgress(setup, { bytesBefore, exit });

    if (ending?.cause === 'usage-limit') {
      const now = tick();
      const resetsAt = ending.resetsAt && now + ending.resetsAt - Date.now();
      const notBefore = restartTime({ now, resetsAt, waits: waits++, time: plan.time });
      if (notBefore === undefined) return;
      start = resuming(session, 'withhold', afterLimitMessage(plan.time && plan.time.deadline - notBefore));
      start &&= { ...start, notBefore };
      if (start)
        log.progress(`${agent.title} met its usage limit, and goes on in ${describeDuration(notBefore - now)}.`);
    } else if (
      inCarried &&
      carried &&
      givesUpConversation({ failed: exit.code !== 0, replied: !!usage, explained: !!ending })
    ) {
      state.givenUp.write(carried.id);
      log.progress(`${agent.title} gave no reply in the restored conversation, so it starts a new session.`);
      start = { ...asGiven, stdin: inCarried.stdin };
    } else if (!agent.hasStopHook && exit.code === 0 && !ending && resuming(session, 'withhold')) {
      const message = await optionally(log, 'try the gate', () => sendBack(passFolder, plan, setup.cliScript));
      start = message === undefined ? undefined : resuming(session, 'withhold', message);
    } else {
      return;
    }
  }
}
