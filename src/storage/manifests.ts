import { LIMITS } from '../core/limits.ts';
import { MANIFEST_PATH } from '../format/layout.ts';
import { type Manifest, parseManifest } from '../format/manifest.ts';
import type { ObjectStore } from '../git/objects.ts';
import { isMissingObject } from '../git/private-repo.ts';

export type ManifestFile = { manifest: Manifest } | { flaw: string };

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
  const blobs = await store.blobs(readable);
  return infos.map((info) => {
    if (!info) return undefined;
    const text = blobs.get(info.id)?.toString();
    if (text !== undefined) return parseManifest(text);
    return {
      flaw: info.type === 'blob' ? `its manifest is over ${LIMITS.manifestBytes / 1e6} MB` : 'its manifest is no file',
    };
  });
}

export async function readSnapshotManifest(store: ObjectStore, commit: string): Promise<ManifestFile> {
  try {
    await store.fetch([commit]);
  } catch (error) {
    if (isMissingObject(error)) return { flaw: 'it names a snapshot that the remote does not have' };
    throw error;
  }
  const [file = NO_MANIFEST] = await readManifests(store, [commit]);
  return file;
}
