import { MANIFEST_PATH } from '../format/layout.ts';
import type { Manifest } from '../format/manifest.ts';
import { type BranchName, markerName, parseBranch } from '../format/marker.ts';
import type { Commit } from '../git/parse.ts';
import type { Heads } from '../git/remote.ts';
import type { ObjectStore } from '../git/objects.ts';
import { LIMITS } from '../core/limits.ts';

export type ManifestFile = { manifest: Manifest } | { flaw: string };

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

export const NO_MANIFEST = { flaw: 'it has no manifest' };

export async function readManifests(
  store: ObjectStore,
  commits: readonly string[],
): Promise<(ManifestFile | undefined)[]> {
  const infos = await store.info(commits.map((commit) => `${commit}:${MANIFEST_PATH}`));
  if (!infos.some(Boolean)) return infos.map(() => undefined);
  const readable = infos.flatMap((info) =>
    info?.type === 'blob' && info.bytes <= LIMITS.manifestBytes ? info.id : [],
  );
  const [blobs, { parseManifest }] = await Promise.all([store.blobs(readable), import('../format/manifest.ts')]);
  return infos.map((info) => {
    if (!info) return undefined;
    const text = blobs.get(info.id)?.toString();
    if (text !== undefined) return parseManifest(text);
    return {
      flaw: info.type === 'blob' ? `its manifest is over ${LIMITS.manifestBytes / 1e6} MB` : 'its manifest is no file',
    };
  });
}

/** The checkpoints among the branches that `wanted` picks, the one whose pass started last first. */
export async function findCheckpoints(
  store: ObjectStore,
  heads: Heads,
  wanted: (parsed: BranchName, branch: string) => boolean,
): Promise<Checkpoint[]> {
  const named = [...heads].flatMap(([branch, id]) => {
    const parsed = parseBranch(branch);
    return parsed && wanted(parsed, branch) ? { ...parsed, branch, id } : [];
  });
  if (!named[0]) return [];
  const ids = named.map(({ id }) => id);
  await store.fetch(ids);
  const [tips, files] = await Promise.all([store.commits(ids), readManifests(store, ids)]);
  return named
    .flatMap(({ id, ...parsed }, index): Checkpoint[] => {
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
    })
    .sort((a, b) => b.startedAt - a.startedAt || b.savedAt - a.savedAt);
}
