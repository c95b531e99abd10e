import { byPath } from '../../core/changes.ts';
import { LIMITS } from '../../core/limits.ts';
import type { EncryptedFile } from '../../format/manifest.ts';
import type { Encrypted, LeftOut, Work } from '../../rules/work.ts';
import { filesWithSecrets } from '../../secrets/files.ts';
import { encrypt } from '../../system/encryption.ts';
import type { Uses } from '../context.ts';
import type { SaverState } from '../state/saver-state.ts';

/** Encrypts the files that are only suspected. One that holds a known secret value never leaves the machine. */
export async function encryptSuspected(
  { key, store, secrets, pass }: Uses<'key' | 'pass' | 'secrets' | 'store'>,
  work: Work,
  suspected: readonly LeftOut[],
  { confirmed }: Readonly<SaverState>,
): Promise<Encrypted[]> {
  const locked = pass.carried.locked.filter(({ path }) => work.inherited.some((omission) => omission.path === path));
  const changes = suspected.flatMap(({ change }) => change ?? []).slice(0, LIMITS.namedOmissions);
  if (!key || changes.length === 0) return locked;

  const found = await filesWithSecrets(store, { base: work.base, changes, cleared: [] }, secrets.certain);
  const [earlier, omissionAt] = [byPath(confirmed?.encrypted ?? []), byPath(suspected)];
  const encrypted: Encrypted[] = [];
  for (const change of changes) {
    const { path, before, after } = change;
    const omission = omissionAt.get(path);
    // The manifest is JSON, which cannot hold a name that is not UTF-8.
    if (!after || !omission || found.get(path) === 'known' || /\p{Cs}/u.test(path)) continue;
    const same = earlier.get(path)?.change?.after?.id === after.id ? earlier.get(path)?.blob : undefined;
    const blob = same ?? (await store.write(await encrypt(key, await store.read(after.id))));
    const { reason, optional } = omission;
    encrypted.push({
      path,
      reason,
      optional,
      mode: after.mode as EncryptedFile['mode'],
      before: before?.id,
      blob,
      change,
    });
  }
  return [...encrypted, ...locked];
}
