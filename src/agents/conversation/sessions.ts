import { readFileSync } from 'node:fs';
import { ifPresent, statIfPresent } from '../../system/files.ts';
import type { Agent, Place, Session, Usage } from '../agent.ts';
import { recordsIn } from './records.ts';

/** An id becomes a file's name and an argument. */
export const SESSION_ID = /^\w[\w-]{7,79}$/;
const OPENING_RECORDS = 50;
/** A file's time comes from a coarser clock than ours. */
const CLOCK_TICK = 50;

export interface FoundSession extends Session {
  content: Buffer;
}

function beginningOf(agent: Agent, place: Place, content: Buffer): ReturnType<Agent['beginning']> {
  let read = 0;
  for (const record of recordsIn(content)) {
    const beginning = agent.beginning(record, place);
    if (beginning || ++read === OPENING_RECORDS) return beginning;
  }
  return undefined;
}

/**
 * The sessions that began in the workspace after `since`, and the one that was `carried` there, with the latest written
 * last. Nothing else in the agent's folder is ever read for a snapshot: some of it holds keys in clear.
 */
export function findSessions(agent: Agent, place: Place, since: number, carried?: string): FoundSession[] {
  return agent
    .sessionFiles(place)
    .map((path) => ({ path, written: statIfPresent(path)?.mtimeMs ?? 0 }))
    .filter(({ written }) => written >= since - CLOCK_TICK)
    .sort((a, b) => a.written - b.written)
    .flatMap(({ path }) => {
      const content = ifPresent(() => readFileSync(path));
      if (!content) return [];
      if (carried && path.endsWith(`${carried}.jsonl`)) return { id: carried, path, content };
      const beginning = beginningOf(agent, place, content);
      return beginning && beginning.at >= since && SESSION_ID.test(beginning.id)
        ? { id: beginning.id, path, content }
        : [];
    });
}

function sum(usages: Usage[]): Usage {
  const add = (key: keyof Usage): number => usages.reduce((total, usage) => total + (usage[key] ?? 0), 0);
  const priced = usages.some(({ cost }) => cost !== undefined);
  return { input: add('input'), output: add('output'), ...(priced && { cost: Math.round(add('cost') * 1e6) / 1e6 }) };
}

/** What a session holds when it is carried in, so that the pass is not charged for it again. */
export interface Spent {
  id: string;
  replies: string[];
  total?: Usage;
}

export function spentIn(agent: Agent, id: string, content: Buffer): Spent {
  const records = [...recordsIn(content)];
  return { id, replies: [...agent.replies(records).keys()], total: agent.total?.(records) };
}

/** Undefined if the model gave no reply since `earlier`. */
export function usageSince(agent: Agent, sessions: FoundSession[], earlier?: Spent): Usage | undefined {
  // An agent may copy replies into a new session.
  const counted = new Set(earlier?.replies);
  const usages = sessions.flatMap(({ id, content }) => {
    const records = [...recordsIn(content)];
    const replies = [...agent.replies(records)].filter(([reply]) => !counted.has(reply));
    for (const [reply] of replies) counted.add(reply);
    if (replies.length === 0) return [];
    const seen = sum(replies.map(([, usage]) => usage));
    const [total, before] = [agent.total?.(records), id === earlier?.id ? earlier.total : undefined];
    const since = (key: keyof Usage): number => (total?.[key] ?? 0) - (before?.[key] ?? 0);
    // An agent that was killed has not brought its total up to date.
    const current = total && since('output') >= seen.output;
    return current ? { input: since('input'), output: since('output'), cost: since('cost') } : seen;
  });
  return usages.length > 0 ? sum(usages) : undefined;
}

/** An agent may go on in a copy of a session, which has another id and the same replies. */
export function goesOnFrom(agent: Agent, { id, content }: FoundSession, earlier: Spent): boolean {
  if (id === earlier.id) return true;
  const replies = agent.replies([...recordsIn(content)]);
  return earlier.replies.some((reply) => replies.has(reply));
}
