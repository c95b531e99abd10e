import { join } from 'node:path';
import type { Entry } from '../../core/changes.ts';
import type { Snapshot, Work } from '../../rules/work.ts';
import { StateFile } from '../../system/files.ts';

/** What the saver remembers from one save to the next. Only it writes this. */
export interface SaverState {
  /** How often the branch had to be left to someone else. */
  branchSuffix: number;
  confirmed?: Snapshot;
  lastSettled?: Pick<Snapshot, 'commit' | 'changes'>;
  /** Pushed with no answer seen. Any of them may be the remote's tip. */
  attempted: Snapshot[];
  /** Set once workflow files were refused: the target's own folder, which snapshots then carry. */
  workflows?: { folder?: Entry };
  /** The content that the remote refused, by path. */
  refused: Record<string, string>;
  withholdText?: true;
  /** The remote has lost the base, so the first snapshot has no parent. */
  orphaned?: true;
  barred?: { why: string; until: number };
  /** What the workspace looked like at the last save that ended well. */
  lastSeen?: string;
  /** The latest work that was not empty. */
  lastWork?: Work;
  goodCommitSaved?: string;
}

export const saverFile = (folder: string): StateFile<SaverState> => new StateFile(join(folder, 'saver'));

export function readSaverState({ folder }: { folder: string }): Readonly<SaverState> {
  return saverFile(folder).read() ?? { branchSuffix: 0, attempted: [], refused: {} };
}
