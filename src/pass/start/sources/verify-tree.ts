import { type Change, changesNotIn, firstUnsafePath, pathsOf, touchesSubmodule } from '../../../core/changes.ts';
import { LIMITS } from '../../../core/limits.ts';
import type { Omission } from '../../../core/omissions.ts';
import { code, count } from '../../../core/quote.ts';
import type { JournalRecord } from '../../../format/journal-record.ts';
import { workOf } from '../../../format/layout.ts';
import type { Manifest } from '../../../format/manifest.ts';
import type { Series } from '../../../format/series.ts';
import { GitError } from '../../../git/command.ts';
import type { Encrypted, Reference } from '../../../rules/work.ts';
import type { Uses } from '../../context.ts';
import type { Pass } from '../../state/pass.ts';

/** Work that can be put into a workspace, with what the next pass should know of it. */
export interface SavedWork {
  base: string;
  changes: Change[];
  tree: string;
  journal: JournalRecord[];
  omissions: Omission[];
  subjects: string[];
  conflicts: string[];
  /** Why later snapshots were passed over, if any were. */
  passedOver?: string[];
  /** The snapshot that it was read from. */
  from?: Pass['carried']['from'];
  decrypted: Pass['carried']['decrypted'];
  locked: Encrypted[];
  reference: Reference[];
  /** The agent's commits, on the snapshot's base. */
  series?: Series | 'lost';
}

/** Room for the most files that a snapshot may change, at a generous length each. */
const MOST_DIFF_BYTES = LIMITS.changedFiles * 1000;
export const flawed = (flaw: string): { is: 'flawed'; flaw: string } => ({ is: 'flawed', flaw });
const NOTHING_ELSE = {
  journal: [],
  omissions: [],
  subjects: [],
  conflicts: [],
  decrypted: [],
  locked: [],
  reference: [],
};

export type Read = { is: 'sound'; saved: SavedWork } | ReturnType<typeof flawed>;

/** The work in a tree that anyone with push access could have written. */
export async function readWork(
  { store }: Uses<'store'>,
  base: string,
  tip: string,
  { parkedWorkflows, format }: Partial<Pick<Manifest, 'format' | 'parkedWorkflows'>> = {},
): Promise<Read> {
  const tooMany = flawed(`it changes more than ${count(2 * LIMITS.changedFiles, 'file')}`);
  const difference = await store.diff(base, tip, MOST_DIFF_BYTES).catch((error: unknown) => {
    if (error instanceof GitError && error.how === 'too-much') return undefined;
    throw error;
  });
  if (!difference || difference.length > 2 * LIMITS.changedFiles) return tooMany;
  const listed = workOf(difference, parkedWorkflows, format);
  const unsafe = firstUnsafePath(difference) ?? firstUnsafePath(listed);
  if (unsafe !== undefined) return flawed(`it holds the unsafe path ${code(unsafe)}`);

  // A path that goes through one of the base's links would replace that link in a tree built afresh.
  const tree = await store.overlay(base, listed);
  const changes = await store.diff(base, tree);
  const named = new Set(pathsOf(listed));
  const replaced = changes.find(({ path }) => !named.has(path));
  if (replaced) return flawed(`it holds a path that goes through ${code(replaced.path)}`);
  return { is: 'sound', saved: { ...NOTHING_ELSE, base, changes, tree } };
}

/** For commits that a person or another tool made: a submodule or a filtered file cannot be restored as a plain file. */
export async function withoutForeignContent(
  { store, worktree }: Uses<'store' | 'worktree'>,
  saved: SavedWork,
  ours: readonly Change[] = [],
): Promise<SavedWork> {
  const theirs = changesNotIn(saved.changes, ours);
  const filtered = await worktree.filters(pathsOf(theirs.filter(({ after }) => after)), []);
  const omissions = theirs.flatMap((change): Omission[] => {
    if (touchesSubmodule(change)) return [{ path: change.path, reason: 'submodule' }];
    return filtered.has(change.path) ? [{ path: change.path, reason: 'filtered' }] : [];
  });
  if (omissions.length === 0) return saved;
  const left = new Set(pathsOf(omissions));
  const changes = saved.changes.filter(({ path }) => !left.has(path));
  const tree = await store.overlay(saved.base, changes);
  return { ...saved, changes, tree, omissions: [...saved.omissions, ...omissions] };
}

/** What every source of saved work gives. */
export type Unpacked =
  { is: 'sound'; saved: SavedWork } | { is: 'flawed'; flaw: string } | { is: 'unsettled' | 'diverged' };

export function whyUnusable(unpacked: Exclude<Unpacked, { is: 'sound' }>): string {
  if (unpacked.is === 'flawed') return unpacked.flaw;
  return unpacked.is === 'diverged' ? 'it shares no history with the target' : 'it has no settled snapshot';
}
