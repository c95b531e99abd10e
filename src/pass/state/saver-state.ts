import { join } from 'node:path';
import type { Change, Entry } from '../../core/changes.ts';
import type { Series } from '../../format/series.ts';
import type { Branch, Reference, Snapshot, Work } from '../../rules/work.ts';
import { StateFile } from '../../system/files.ts';
import type { Pass } from './pass.ts';

/** What the saver remembers from one save to the next. Only it writes this. */
export interface SaverState {
  /** How often the branch had to be left to someone else. */
  branchSuffix: number;
  /** Why the pass moved from a branch to a hidden ref. */
  movedToRefs?: string;
  confirmed?: Snapshot;
  /** The tick at which the remote last had it. */
  seenAt?: number;
  /** Our own checkpoints under names that the pass has moved away from. */
  abandoned: Branch[];
  lastSettled?: Pick<Snapshot, 'commit' | 'base'> & { changes: Change[]; heads: string[] };
  /** The bases that the confirmed snapshot can reach. */
  bases: string[];
  /** What was restored is in a snapshot of this pass. */
  restoredSaved?: true;
  /** What earlier snapshots held and the work has lost, and the one that holds most of it. */
  vanished?: { changes: Change[]; snapshot: string; size: number };
  series?: Series | 'lost';
  /** Pushed with no answer seen. Any of them may be the remote's tip. */
  attempted: Snapshot[];
  /** Set once workflow files were refused: the target's own folder, which snapshots then carry. */
  workflows?: { folder?: Entry };
  /** The content that the remote refused, by path. It is empty for a deletion. */
  refused: Record<string, string>;
  /** Folders of our own data that the remote refused. */
  withheld: string[];
  withholdText?: true;
  /** The remote has lost the earlier snapshots, or the base too, so the next snapshot does without them. */
  orphaned?: { of: 'line' | 'base'; after?: string };
  barred?: { why: string; until: number };
  /** What the workspace looked like at the last save that ended well. */
  lastSeen?: string;
  /** The latest work that was not empty. */
  lastWork?: Work;
  goodCommitSaved?: string;
}

export const saverFile = (folder: string): StateFile<SaverState> => new StateFile(join(folder, 'saver'));

export function readSaverState({ folder }: { folder: string }): Readonly<SaverState> {
  return (
    saverFile(folder).read() ?? { branchSuffix: 0, abandoned: [], bases: [], attempted: [], refused: {}, withheld: [] }
  );
}

/** All the work that the agent may read and does not have: other checkpoints, and what was set aside or has vanished. */
export function referenceOf({ pass, files }: { pass: Pass; files: { folder: string } }): Reference[] {
  return [...pass.unusedWork, ...(readSaverState(files).confirmed?.reference ?? pass.carried.reference)];
}
