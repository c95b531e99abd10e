import type { Manifest } from '../format/manifest.ts';
import { type BranchName, markerName, parseBranch } from '../format/marker.ts';
import type { ObjectStore } from '../git/objects.ts';
import type { Commit } from '../git/parse.ts';
import type { Heads } from '../git/remote.ts';
import { newestFirst } from '../rules/start/lineage.ts';
import { type ManifestFile, NO_MANIFEST, readManifests } from './manifests.ts';

export interface Checkpoint extends BranchName {
  branch: string;
  tip: Commit;
  /** Someone committed on top of one of our snapshots. */
  editedByHand: boolean;
  /** Absent for a dev-lead checkpoint. */
  file?: ManifestFile;
  manifest?: Manifest;
  startedAt: number;
  savedAt: number;
}

/** The checkpoints among the branches that `wanted` picks, newest first. */
export async function findCheckpoints(
  store: ObjectStore,
  heads: Heads,
  wanted: (parsed: BranchName, branch: string) => boolean,
): Promise<Checkpoint[]> {
  const named = [...heads].flatMap(([branch, id]) => {
    const parsed = parseBranch(branch);
    return parsed && wanted(parsed, branch) ? { ...parsed, branch, id } : [];
  });
  if (named.length === 0) return [];
  const ids = named.map(({ id }) => id);
  await store.fetch(ids);
  const [tips, files] = await Promise.all([store.commits(ids), readManifests(store, ids)]);
  const found = named.flatMap(({ id, ...parsed }, index): Checkpoint[] => {
    const tip = tips.get(id);
    const marked = markerName(tip?.subject ?? '');
    if (!tip || (!marked && parsed.form.is !== 'ours')) return [];
    const file = files[index] ?? (parsed.form.is === 'ours' ? NO_MANIFEST : undefined);
    const manifest = file && 'manifest' in file ? file.manifest : undefined;
    const startedAt = parsed.form.is === 'dated' ? parsed.form.startedAt : tip.committedAt;
    return [
      {
        ...parsed,
        name: marked ?? parsed.name,
        tip,
        editedByHand: !marked,
        file,
        manifest,
        startedAt: manifest ? Date.parse(manifest.pass.startedAt) : startedAt,
        savedAt: manifest ? Date.parse(manifest.savedAt) : tip.committedAt,
      },
    ];
  });
  return newestFirst(found);
}
