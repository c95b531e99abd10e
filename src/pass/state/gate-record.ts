import type { Closed } from '../../rules/gate.ts';
import type { ThreadResult } from '../../rules/threads.ts';
import type { Difference, Work } from '../../rules/work.ts';

export interface Seal {
  work: Work;
  size: { files: number; added: number; removed: number };
  /** The commits that the checkout had by then, as opposed to those of a publishing step. */
  commits: string[];
  byVerify: Omit<Difference, 'base'>;
  threads: Record<string, ThreadResult>;
}

export type GateRecord = { open: true; seal: Seal } | ({ open: false } & Closed);
