import { DAY } from '../../core/duration.ts';
import type { AgentEnding, Usage } from '../agent.ts';
import { AGENTS } from '../agents.ts';
import { recordsIn } from './records.ts';
import { findSessions, type FoundSession, usageSince } from './sessions.ts';
import type { LatestStart, Setup } from '../state.ts';

/** The pass's sessions, with the latest written last. */
export const sessionsOf = ({ name, place, since, carried }: Setup): FoundSession[] =>
  findSessions(AGENTS[name], place, since, carried?.id);

export interface Progress {
  /** The one that was written last. */
  session?: FoundSession;
  ending?: AgentEnding;
  /** Undefined if the model has given no reply in this pass. */
  usage?: Usage;
}

/** A time that is far from now is in some other unit than we think. */
const plausible = (ending?: AgentEnding): AgentEnding | undefined =>
  ending?.cause === 'usage-limit' && Math.abs((ending.resetsAt ?? 0) - Date.now()) > 366 * DAY
    ? { cause: 'usage-limit' }
    : ending;

/** What the agent's own files say of this pass so far. */
export function readProgress(setup: Setup, start: LatestStart | undefined): Progress {
  const agent = AGENTS[setup.name];
  const sessions = sessionsOf(setup);
  const session = sessions.at(-1);
  const latest = session ? [...recordsIn(session.content.subarray(start?.bytesBefore[session.id] ?? 0))] : [];
  return {
    session,
    ending: plausible(agent.ending(latest, start?.exit)),
    usage: usageSince(agent, sessions, setup.carried?.spent),
  };
}
