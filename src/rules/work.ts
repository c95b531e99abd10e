import type { Change } from '../core/changes.ts';
import type { Omission } from '../core/omissions.ts';
import type { TempCommit } from './temp-commit.ts';

/** How the working state differs from a commit, and what had to be left out of that. */
export interface Difference {
  base: string;
  changes: Change[];
  /** `stamp` tells whether a file that was not read has changed. */
  omissions: (Omission & { stamp?: string })[];
}

export interface Work extends Difference {
  /** The base with the changes made. */
  tree: string;
  unsettled: string[];
  /** Files that still hold markers which a resume left. */
  conflicts: string[];
  /** Of the agent's own commits, oldest first. */
  subjects: string[];
  head?: string;
  revert?: TempCommit;
  /** The stash or local branch that stands in for the workspace. */
  takenFrom?: string;
}

export interface Branch {
  branch: string;
  commit: string;
}

export interface Snapshot extends Branch {
  at: number;
  base: string;
  tree: string;
  changes: Change[];
  omissions: Omission[];
  settled: boolean;
  /** Equal for two saves that would store the same. */
  signature: string;
  /** How many secret values its files were checked against. */
  scannedFor: number;
}
