import { byPath, type Change, changesNotIn, pathsOf } from '../../core/changes.ts';
import { covers, type Omission } from '../../core/omissions.ts';
import { foldersOf } from '../../core/paths.ts';
import type { Work } from '../../rules/work.ts';
import { filesWithSecrets } from '../../secrets/files.ts';
import { looksSecret } from '../../secrets/scan.ts';
import type { Uses } from '../context.ts';
import type { SaverState } from '../state/saver-state.ts';

export interface Pushable {
  changes: Change[];
  omissions: Omission[];
}

/** The paths to which the pass added a secret, or that hold one in their name. */
export async function pathsWithSecrets(
  { store, secrets }: Uses<'secrets' | 'store'>,
  work: Work,
  { confirmed }: SaverState,
): Promise<Set<string>> {
  const cleared = confirmed?.scannedFor === secrets.values.forms.length ? confirmed.changes : [];
  return new Set((await filesWithSecrets(store, { ...work, cleared }, secrets.values)).keys());
}

/** The last saved version of what is left out now, unless the base or the work has since made it wrong. */
async function lastSavedVersions(
  context: Uses<'store'>,
  work: Work,
  now: Pushable,
  { confirmed }: SaverState,
): Promise<Change[]> {
  const current = byPath(now.changes);
  const kept = (confirmed?.changes ?? []).filter(
    ({ path }) => !current.has(path) && now.omissions.some((omission) => covers(omission, path)),
  );
  if (!confirmed || kept.length === 0) return [];
  const overtaken = byPath(await context.store.diff(confirmed.base, work.base));
  const folders = new Set(now.changes.flatMap(({ path, after }) => (after ? foldersOf(path) : [])));
  const clashes = (path: string): boolean => folders.has(path) || foldersOf(path).some((at) => current.get(at)?.after);
  return kept.filter(({ path }) => !overtaken.has(path) && !clashes(path));
}

/** What an earlier pass left out stays missing until this one writes it. */
export function stillMissing({ pass }: Uses<'pass'>, work: Work): Omission[] {
  const written = [...pathsOf(changesNotIn(work.changes, pass.carried.restored)), ...pathsOf(work.omissions)];
  return pass.carried.omissions.filter((omission) => !written.some((path) => covers(omission, path)));
}

/** The work without what must not, or cannot, be pushed. */
export async function withoutUnpushable(
  context: Uses<'pass' | 'secrets' | 'store'>,
  work: Work,
  secrets: Set<string>,
  saver: SaverState,
): Promise<Pushable> {
  const now: Pushable = { changes: [], omissions: [...work.omissions] };
  for (const change of work.changes) {
    const { path, after } = change;
    if (secrets.has(path)) now.omissions.push({ path, reason: 'secret' });
    else if (after && saver.refused[path] === after.id) now.omissions.push({ path, reason: 'refused' });
    else now.changes.push(change);
  }
  return {
    changes: [...now.changes, ...(await lastSavedVersions(context, work, now, saver))],
    omissions: [...now.omissions, ...stillMissing(context, work)].map(({ path, reason }) => ({
      path: context.secrets.redact(path),
      reason,
    })),
  };
}

export async function withoutSecretSubjects(
  { secrets }: Uses<'secrets'>,
  subjects: readonly string[],
): Promise<string[]> {
  if (subjects.length === 0 || !(await looksSecret(subjects.join('\n'), secrets.values))) return [...subjects];
  const pushable = subjects.map(async (text) => ((await looksSecret(text, secrets.values)) ? '(withheld)' : text));
  return Promise.all(pushable);
}
