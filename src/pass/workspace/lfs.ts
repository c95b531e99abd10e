import { type Change, type Entry, isRegularFile } from '../../core/changes.ts';
import { sha256 } from '../../core/digest.ts';
import type { ObjectStore } from '../../git/objects.ts';

/** The format allows no longer pointer. */
const LONGEST_POINTER = 1024;

/** Which of these files are LFS pointers, by id, each with the SHA-256 of the content that it stands for. */
export async function lfsPointers(
  store: ObjectStore,
  entries: readonly (Entry | undefined)[],
): Promise<Map<string, string>> {
  const infos = await store.info(entries.filter(isRegularFile).map(({ id }) => id));
  const small = await store.blobs(infos.flatMap((info) => (info && info.bytes <= LONGEST_POINTER ? info.id : [])));
  return new Map(
    [...small].flatMap(([id, content]): [string, string][] => {
      const digest = /^version https:\S+\n[^]*?oid sha256:([0-9a-f]{64})\n/.exec(content.toString('latin1'))?.[1];
      return digest ? [[id, digest]] : [];
    }),
  );
}

/** The paths at which `before` is an LFS pointer to just what `after` holds. We run no filter, so git cannot tell. */
export async function sameThroughLfs(store: ObjectStore, changes: readonly Change[]): Promise<Set<string>> {
  const pointers = await lfsPointers(
    store,
    changes.map(({ before }) => before),
  );
  const same = new Set<string>();
  for await (const { change, after } of store.contents(
    changes.filter(({ before }) => pointers.has(before?.id ?? '')),
  )) {
    if (after && sha256(after) === pointers.get(change.before?.id ?? '')) same.add(change.path);
  }
  return same;
}
