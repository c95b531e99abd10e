import { byPath, firstUnsafePath, isRegularFile, pathsOf } from '../../../core/changes.ts';
import { tryFact } from '../../../core/fact.ts';
import type { Omission } from '../../../core/omissions.ts';
import { isSafePath } from '../../../core/paths.ts';
import { code } from '../../../core/quote.ts';
import { COMMITS, encryptedPath, referencePath, SERIES_PATH } from '../../../format/layout.ts';
import type { Manifest } from '../../../format/manifest.ts';
import { parseSeries, type SavedCommit, seriesFiles } from '../../../format/series.ts';
import type { ObjectStore } from '../../../git/objects.ts';
import type { Reference } from '../../../rules/work.ts';
import { decrypt } from '../../../system/encryption.ts';
import type { Uses } from '../../context.ts';
import { flawed, type Read, readWork, type SavedWork } from './verify-tree.ts';

// What a snapshot keeps under `.checkpoint/`, read back.

async function blobsAt(store: ObjectStore, commit: string, paths: readonly string[]): Promise<Map<string, string>> {
  const entries = [...(await store.entries(commit, paths))];
  return new Map(
    entries.flatMap(([path, entry]): [string, string][] => (isRegularFile(entry) ? [[path, entry.id]] : [])),
  );
}

export async function readReference(store: ObjectStore, commit: string, { reference }: Manifest): Promise<Reference[]> {
  const blobs = await blobsAt(
    store,
    commit,
    reference.map(({ name }) => referencePath(name)),
  );
  return reference.map((piece) => ({ ...piece, blob: blobs.get(referencePath(piece.name)) }));
}

/** Commits that cannot be read may have held another branch's history, so they count as lost. */
export async function readSavedSeries(
  store: ObjectStore,
  commit: string,
  { commits }: Manifest,
): Promise<SavedWork['series']> {
  if (commits !== 'series') return commits;
  const blobs = await blobsAt(store, commit, [`${COMMITS}/`]);
  const listing = blobs.get(SERIES_PATH);
  const series = listing === undefined ? undefined : parseSeries((await store.read(listing)).toString());
  const isSound = ({ changes }: SavedCommit): boolean => firstUnsafePath(changes) === undefined;
  const whole =
    series?.commits.every(isSound) && seriesFiles(series).every(({ path, after }) => blobs.get(path) === after?.id);
  return whole ? series : 'lost';
}

/** The work with its encrypted files, as far as the key opens them. The rest are missing, and stay as they are. */
export async function withDecrypted(
  { store, key }: Uses<'key' | 'store'>,
  commit: string,
  { encrypted, format }: Manifest,
  saved: SavedWork,
): Promise<Read> {
  if (encrypted.length === 0) return { is: 'sound', saved };
  const unsafe = encrypted.find(({ path }) => !isSafePath(path));
  if (unsafe) return flawed(`it holds the unsafe path ${code(unsafe.path)}`);
  const blobs = await blobsAt(
    store,
    commit,
    encrypted.map(({ path }) => encryptedPath(path)),
  );
  const inBase = await store.entries(saved.base, pathsOf(encrypted));
  const opened: Pick<SavedWork, 'changes' | 'decrypted' | 'locked'> = { changes: [], decrypted: [], locked: [] };
  for (const file of encrypted) {
    const { path, reason, optional, mode, before } = file;
    const blob = blobs.get(encryptedPath(path));
    if (!blob) return flawed(`it lacks the encrypted file ${code(path)}`);
    // One that was passed on unopened may be older than the base's version.
    const content =
      key && inBase.get(path)?.id === before
        ? await tryFact('decrypt', async () => decrypt(key, await store.read(blob)))
        : undefined;
    if (content?.is === 'known') {
      const id = await store.write(content.value);
      opened.changes.push({ path, after: { mode, id } });
      opened.decrypted.push({ path, reason, optional, id });
    } else {
      opened.locked.push({ ...file, blob });
    }
  }
  const { tree } = await store.commit({ tree: saved.tree, changes: opened.changes });
  const read = await readWork({ store }, saved.base, tree, { format });
  if (read.is !== 'sound') return read;
  const named = byPath(encrypted);
  const omissions = [
    ...saved.omissions.filter(({ path }) => !named.has(path)),
    ...opened.locked.map(({ path, optional }): Omission => ({ path, reason: 'encrypted', optional })),
  ];
  return { is: 'sound', saved: { ...saved, ...opened, changes: read.saved.changes, tree: read.saved.tree, omissions } };
}
