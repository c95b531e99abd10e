import { givesUpConversation } from '../rules/agent/conversation.ts';
import type { Log } from '../system/log.ts';
import type { AgentEnding } from './agent.ts';
import { AGENTS } from './agents.ts';
import { hookState } from './hooks/hook-state.ts';
import { optionally } from './optional.ts';
import { type Progress, readProgress } from './conversation/progress.ts';
import { goesOnFrom } from './conversation/sessions.ts';
import { agentState, type Setup } from './state.ts';

export interface AgentEnded {
  /** Why it stopped, if that was no crash. */
  ending?: AgentEnding;
  tokens?: { input: number; output: number };
  /** In US dollars. */
  cost?: number;
}

function warnOfHooks(
  passFolder: string,
  { name }: Setup,
  { session, usage }: Progress,
  endedWell: boolean,
  log: Log,
): void {
  const { title, hooksNeed } = AGENTS[name];
  const hooks = hookState(passFolder);
  const failure = hooks.lastFailure();
  if (failure) log.warn(`A hook failed, and the agent went on without it: ${failure.replace(/\.$/, '')}.`);
  // An agent that fails before any reply never reaches a hook.
  if (!hooks.wasCalled() && (endedWell || usage)) log.warn(`${title} never called its hooks: ${hooksNeed}.`);
  if (hooks.wasCalled() && !(session && usage)) {
    const lost = session ? 'its usage is unknown' : 'its conversation, usage and limits are unknown';
    log.warn(`The session files of ${title} were not found or not understood, so ${lost}. Check its version.`);
  }
}

function settleConversation(passFolder: string, setup: Setup, progress: Progress, failed: boolean, log: Log): void {
  const { carried, name } = setup;
  const { session, usage, ending } = progress;
  const { givenUp } = agentState(passFolder);
  if (!carried) return;
  if (givenUp.read() !== undefined || givesUpConversation({ failed, replied: !!usage, explained: !!ending })) {
    givenUp.write(carried.id);
    log.warn('The agent gave no reply in the restored conversation, so it was given up for a new session.');
  } else if (usage && session && !goesOnFrom(AGENTS[name], session, carried.spent)) {
    log.warn('The agent started a new session. To go on in the restored one, give it the output `agent-args`.');
  }
}

/**
 * Removes the hooks, and reads how the agent ended and what it used. Call it once the agent has stopped and before the
 * last snapshot. `failed` is whether it ended in any way but well. It is safe to repeat.
 */
export async function endAgent(passFolder: string, failed: boolean, log: Log): Promise<AgentEnded> {
  const state = agentState(passFolder);
  const setup = await optionally(log, "read the agent's settings", () => state.setup.read());
  if (!setup) return {};
  const agent = AGENTS[setup.name];
  await optionally(log, `remove the hooks of ${agent.title}`, () => agent.removeHooks?.(setup.place, setup.hook));
  const ended = await optionally(log, `read the session of ${agent.title}`, () => {
    const start = state.latestStart.read();
    const progress = readProgress(setup, start);
    const { ending, usage } = progress;
    // The job also fails when the gate closes on an agent that ended well.
    warnOfHooks(passFolder, setup, progress, !ending && (!failed || start?.exit?.code === 0), log);
    settleConversation(passFolder, setup, progress, failed, log);
    return { ending, tokens: usage && { input: usage.input, output: usage.output }, cost: usage?.cost };
  });
  return ended ?? {};
}
