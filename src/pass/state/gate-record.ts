import type { Change } from '../../core/changes.ts';
import type { Closed } from '../../rules/gate.ts';
import type { ThreadResult } from '../../rules/threads.ts';
import type { Difference, LeftOut, Work } from '../../rules/work.ts';
import type { ProcessId } from '../../system/processes.ts';

export interface Seal {
  work: Work;
  size: { files: number; added: number; removed: number };
  /** The commits that the checkout had by then, as opposed to those of a publishing step. */
  commits: string[];
  byVerify: Omit<Difference, 'base'>;
  /** Paths that the agent gave up. */
  without: string[];
  /** Test files that did not parse, and changed settings of test runners. */
  toReview: { unchecked: string[]; runnerConfig: string[] };
  threads: Record<string, ThreadResult>;
}

/** `verify` is whether the gate had such a command. */
export type GateRecord = ({ open: true; seal: Seal } | ({ open: false } & Closed)) & { verify: boolean };

/** What `verify` did to the workspace. */
export interface VerifyRecord {
  /** `left` is a path's state after `verify`, and `was` the agent's. An absent one is the base's. */
  changes: { path: string; left?: Change; was?: Change }[];
  omissions: LeftOut[];
  /** Paths that changed while the agent was at work too, so that nobody can tell whose they are. */
  doubtful: string[];
  /** Set until its effects have been read. `alone` is whether the agent had ended. */
  running?: { runner: ProcessId; before: Difference; alone: boolean };
}
