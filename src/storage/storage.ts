import type { BranchName } from '../format/marker.ts';
import type { Heads } from '../git/remote.ts';
import type { Branch } from '../rules/work.ts';
import { type Backing, deleteCheckpoint, type DeleteOptions } from './delete.ts';
import { type Checkpoint, findCheckpoints } from './find.ts';
import { type ManifestFile, readSnapshotManifest } from './manifests.ts';

/** Where checkpoints live. Branches and hidden refs differ only in their names, so one implementation serves both. */
export interface Storage {
  /** The checkpoints that `wanted` picks, newest first. */
  list: (heads: Heads, wanted: (parsed: BranchName, branch: string) => boolean) => Promise<Checkpoint[]>;
  /** The manifest of one snapshot, whose files are then in the object store. */
  read: (commit: string) => Promise<ManifestFile>;
  /** One attempt, and never forced. A failed one may have landed, so only the caller can know whether to repeat it. */
  write: (snapshot: Branch, mostObjects?: number) => Promise<void>;
  /** Where a checkpoint stands now. */
  tipOf: (branch: string) => Promise<string | undefined>;
  /** Deletes a checkpoint if it is still at that commit and nothing forbids it. Otherwise gives the reason. */
  delete: (checkpoint: Branch, options: DeleteOptions) => Promise<string | undefined>;
}

export function openStorage(remoteRepo: Backing): Storage {
  const { store, remote } = remoteRepo;
  return {
    list: (heads, wanted) => findCheckpoints(store, heads, wanted),
    read: (commit) => readSnapshotManifest(store, commit),
    write: ({ commit, branch }, mostObjects) => remote.push(commit, branch, mostObjects),
    tipOf: async (branch) => (await remote.heads()).get(branch),
    delete: (checkpoint, options) => deleteCheckpoint(remoteRepo, checkpoint, options),
  };
}
