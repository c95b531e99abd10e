import type { Change } from '../core/changes.ts';
import type { Omission } from '../core/omissions.ts';
import type { EncryptedFile, Piece } from '../format/manifest.ts';
import type { TempCommit } from './temp-commit.ts';

export interface LeftOut extends Omission {
  /** Tells whether a file that was not read has changed. */
  stamp?: string;
  /** Set for a file that is only suspected. Its content is stored here, and may travel encrypted. */
  change?: Change;
}

/** How the working state differs from a commit, and what had to be left out of that. */
export interface Difference {
  base: string;
  changes: Change[];
  omissions: LeftOut[];
}

/** Work that lies somewhere other than the workspace. */
export interface Elsewhere extends Difference {
  kind: Piece['kind'];
  origin: string;
  /** The submodule or worktree that holds its objects, if the checkout does not. */
  checkout?: string;
}

export interface Work extends Difference {
  /** The base with the changes made. */
  tree: string;
  unsettled: string[];
  /** Files that still hold markers which a resume left. */
  conflicts: string[];
  /** The commits that HEAD has gained beyond the base, oldest first. */
  commits: { id: string; subject: string }[];
  head?: string;
  revert?: TempCommit;
  /** The stash, branch or detached commit that stands in for the workspace. */
  takenFrom?: string;
  elsewhere: Elsewhere[];
  /** What an earlier pass could not save, and nobody has written since. */
  inherited: Omission[];
}

export interface Branch {
  branch: string;
  commit: string;
}

/** `blob` holds its patch, unless that is too large. `held` is what a piece of this pass changes. */
export type Reference = Piece & { blob?: string; digest?: string; held?: Change[] };

/** `blob` holds the ciphertext. `change` is absent if the key does not open it. */
export type Encrypted = EncryptedFile & { blob: string; change?: Change };

/** The account of a pass's work: what is carried, what is set aside, and what is missing. */
export interface Account {
  changes: Change[];
  encrypted: Encrypted[];
  reference: Reference[];
  omissions: Omission[];
}

export interface Snapshot extends Branch, Account {
  at: number;
  base: string;
  tree: string;
  settled: boolean;
  /** It holds no work, and is there so that its pass counts. */
  empty: boolean;
  /** Set if the work merged or was rebased onto another branch. A resume refuses it if that is `lost`. */
  ancestry?: 'kept' | 'lost';
  /** Equal for two saves that would store the same. */
  signature: string;
  /** How many secret values its files were checked against. */
  scannedFor: number;
}
