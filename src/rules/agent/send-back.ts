import type { GateReason } from '../gate.ts';

export const MOST_SEND_BACKS = 3;

/** `no-new-work` is not here: once the agent has called restored work finished, only a maintainer can accept it. */
const MENDABLE: string[] = [
  'unsettled',
  'empty-diff',
  'open-work',
  'tests-weakened',
  'missing-work',
  'verify-failed',
] satisfies GateReason[];

export interface Objection {
  reason: string;
  detail: string;
  /** The end of what `verify` printed. */
  output?: string;
}

export interface StopFacts {
  /** How often it was sent back in this pass. */
  sentBack: number;
  pastWrapUp: boolean;
  /** It asked a question in this pass, or an approval is awaited. */
  waitsForPerson: boolean;
}

/** Whether it is worth trying the gate, which may take as long as `verify`. */
export const maySendBack = ({ sentBack, pastWrapUp, waitsForPerson }: StopFacts): boolean =>
  sentBack < MOST_SEND_BACKS && !pastWrapUp && !waitsForPerson;

/** What to send the agent back with, given why `checkpoint check` failed, if it did. */
export function objectionTo(closed: Objection | undefined, lacksClaim: boolean): Objection | undefined {
  if (!closed) return lacksClaim ? { reason: 'no-claim', detail: 'you have not run `checkpoint done`' } : undefined;
  return MENDABLE.includes(closed.reason) || (closed.reason === 'no-new-work' && lacksClaim) ? closed : undefined;
}
