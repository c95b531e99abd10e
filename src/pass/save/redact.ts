import { stripVTControlCharacters } from 'node:util';
import { byPath, type Change, isNonEmpty } from '../../core/changes.ts';
import { LIMITS } from '../../core/limits.ts';
import { covers, type Omission } from '../../core/omissions.ts';
import { foldersOf } from '../../core/paths.ts';
import { isStranded } from '../../rules/account.ts';
import type { Account, LeftOut, Work } from '../../rules/work.ts';
import { filesWithSecrets } from '../../secrets/files.ts';
import { findSecrets, looksSecret } from '../../secrets/scan.ts';
import type { Uses } from '../context.ts';
import type { Pass } from '../state/pass.ts';
import type { SaverState } from '../state/saver-state.ts';

/** A file that came encrypted is never pushed in the clear, whatever has become of the attribute that marked it. */
export const wasDecrypted = ({ carried }: Pass, { after }: Change): Omission | undefined =>
  carried.decrypted.find(({ id }) => id === after?.id && isNonEmpty(after));

/** The changes that may not be pushed as they are. One that is only suspected keeps its `change`. */
export async function secretChanges(
  { store, secrets, pass }: Uses<'pass' | 'secrets' | 'store'>,
  work: Work,
  { confirmed }: Readonly<SaverState>,
  merged: readonly string[],
): Promise<LeftOut[]> {
  const scanned = confirmed?.scannedFor === secrets.values.forms.length ? confirmed.changes : [];
  // What came with a merge is on the remote already.
  const cleared = [...(await Promise.all(merged.map((commit) => store.diff(work.base, commit)))).flat(), ...scanned];
  const found = await filesWithSecrets(store, { ...work, cleared }, secrets.values);
  return work.changes.flatMap((change): LeftOut | [] => {
    const { path } = change;
    const { reason, optional } = wasDecrypted(pass, change) ?? {};
    if (!reason && !found.has(path)) return [];
    return { path, reason: reason ?? 'secret', optional, ...(found.get(path) !== 'known' && { change }) };
  });
}

/** The last saved version of what is left out now, unless the base or the work has since made it wrong. */
export async function lastSavedVersions(
  context: Uses<'store'>,
  work: Work,
  now: Pick<Account, 'changes' | 'omissions'>,
  { confirmed }: SaverState,
): Promise<Change[]> {
  const current = byPath(now.changes);
  const kept = (confirmed?.changes ?? []).filter(
    ({ path }) =>
      !current.has(path) && now.omissions.some((omission) => !isStranded(omission) && covers(omission, path)),
  );
  if (!confirmed || kept.length === 0) return [];
  const overtaken = byPath(await context.store.diff(confirmed.base, work.base));
  const folders = new Set(now.changes.flatMap(({ path, after }) => (after ? foldersOf(path) : [])));
  const clashes = (path: string): boolean => folders.has(path) || foldersOf(path).some((at) => current.get(at)?.after);
  return kept.filter(({ path }) => !overtaken.has(path) && !clashes(path));
}

export async function withoutSecretSubjects(
  { secrets }: Uses<'secrets'>,
  subjects: readonly string[],
): Promise<string[]> {
  if (subjects.length === 0 || !(await looksSecret(subjects.join('\n'), secrets.values))) return [...subjects];
  const pushable = subjects.map(async (text) => ((await looksSecret(text, secrets.values)) ? '(withheld)' : text));
  return Promise.all(pushable);
}

/** A program's output, fit to be pushed and posted: its end, with no colours and nothing that looks like a secret. */
export async function pushableOutput({ secrets }: Uses<'secrets'>, output: string): Promise<string> {
  let text = secrets.redact(stripVTControlCharacters(output).replaceAll('\0', ''));
  for (const secret of await findSecrets('output', '', text, secrets.values)) text = text.replaceAll(secret, '***');
  const tail = Buffer.from(text.trimEnd()).subarray(-LIMITS.verifyOutputBytes).toString();
  return tail.replace(/^\ufffd+/, '');
}
