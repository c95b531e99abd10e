import { join } from 'node:path';
import { StateFile } from '../system/files.ts';
import type { Exit, Hook, Place, Session } from './agent.ts';
import type { AgentName } from './agents.ts';
import type { Packed } from './conversation/chunks.ts';
import { agentFolder } from './hooks/hook-state.ts';
import type { Spent } from './conversation/sessions.ts';

export interface Setup {
  name: AgentName;
  place: Place;
  hook: Hook;
  cliScript: string;
  /** Sessions that began before this are not the pass's. */
  since: number;
  /** The session of an earlier pass, as it was put in place. */
  carried?: Session & { spent: Spent };
}

/** The agent's latest start. What a session held by then says nothing of how that start ended. */
export interface LatestStart {
  bytesBefore: Record<string, number>;
  exit?: Exit;
}

/** The conversation as the next snapshot will hold it. */
export interface Shelf {
  packed: Packed;
  /** The id of each file in the object store, by name. */
  blobs: Record<string, string>;
}

/** What the processes of a pass share about its agent. There is no `setup` unless the input `agent` is set. */
export function agentState(passFolder: string) {
  const slot = <T>(name: string): StateFile<T> => new StateFile<T>(join(agentFolder(passFolder), name));
  return {
    setup: slot<Setup>('setup'),
    latestStart: slot<LatestStart>('latest-start'),
    shelf: slot<Shelf>('shelf'),
    /** The id of a carried session in which the agent failed before any reply. It travels no further. */
    givenUp: slot<string>('given-up'),
  };
}
