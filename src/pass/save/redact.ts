import { randomUUID } from 'node:crypto';
import { stripVTControlCharacters } from 'node:util';
import { byPath, type Change, isNonEmpty, pathsOf } from '../../core/changes.ts';
import { LIMITS } from '../../core/limits.ts';
import { covers, type Omission } from '../../core/omissions.ts';
import { foldersOf } from '../../core/paths.ts';
import { isStranded } from '../../rules/account.ts';
import type { Account, LeftOut, Work } from '../../rules/work.ts';
import { secretsInDotenv } from '../../secrets/dotenv.ts';
import { filesWithSecrets } from '../../secrets/files.ts';
import { findSecrets, looksSecret } from '../../secrets/scan.ts';
import { ifRoom } from '../../system/files.ts';
import type { Uses } from '../context.ts';
import { recordedSecrets } from '../state/files.ts';
import type { Pass } from '../state/pass.ts';
import type { SaverState } from '../state/saver-state.ts';

/** A file that came encrypted is never pushed in the clear, whatever has become of the attribute that marked it. */
export const wasDecrypted = ({ carried }: Pass, { after }: Change): Omission | undefined =>
  carried.decrypted.find(({ id }) => id === after?.id && isNonEmpty(after));

/** The changes that may not be pushed as they are. Those that are only suspected may still travel encrypted. */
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
    return { path, reason: reason ?? 'secret', optional, change };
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

/** Learns the values in credentials files that appeared during the pass, in the folders where the work is. */
export async function learnCredentials(
  { files, log, secrets, store, worktree }: Uses<'files' | 'log' | 'secrets' | 'store' | 'worktree'>,
  work: Work,
): Promise<void> {
  const paths = pathsOf([...work.changes, ...work.omissions.filter(({ change }) => change)]);
  const folders = new Set(['', ...paths.flatMap((path) => foldersOf(path).map((folder) => `${folder}/`))]);
  const found = await log.attempt('read the `.env` files', () =>
    secretsInDotenv(worktree, store, work.base, { folders }),
  );
  const recorded = new Set(recordedSecrets(files));
  const values = found?.filter((value) => !recorded.has(value)) ?? [];
  secrets.suspect(values);
  if (values.length > 0)
    ifRoom(() => {
      files.secrets.slot(randomUUID()).write({ values, suspected: true });
    });
}
