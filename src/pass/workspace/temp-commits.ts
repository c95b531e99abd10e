import type { ObjectStore } from '../../git/objects.ts';
import type { Commit } from '../../git/parse.ts';
import { isTempSubject, namedGoodCommit, type TempCommit } from '../../rules/temp-commit.ts';
import type { Uses } from '../context.ts';

/** `resolve` gives the full id of a commit at or below `parent`. */
export async function tempCommits(
  commits: readonly Commit[],
  resolve: (parent: string, prefix: string) => Promise<string | undefined>,
): Promise<TempCommit[]> {
  const found: TempCommit[] = [];
  for (const { id, parents, subject } of commits) {
    const [parent] = parents;
    if (!parent || !isTempSubject(subject)) continue;
    const named = namedGoodCommit(subject);
    found.push({ id, parent, good: named && (await resolve(parent, named)) });
  }
  return found;
}

/** For commits on the remote, whose trees this also fetches. */
export async function remoteTempCommits(
  { history, store }: Uses<'history' | 'store'>,
  commits: readonly Commit[],
): Promise<TempCommit[]> {
  const found = await tempCommits(commits, (parent, prefix) => history.resolve(parent, prefix));
  await store.fetch(found.flatMap(({ id, parent }) => [id, parent]));
  return found;
}

/** `tree` with the commit undone, if the commit stands there: its reverse applies cleanly and changes something. */
export async function undo(store: ObjectStore, { id, parent }: TempCommit, tree: string): Promise<string | undefined> {
  const merge = await store.merge(id, tree, parent);
  return merge.changesNothing || merge.conflicts.length > 0 ? undefined : merge.tree;
}

export async function standing(
  store: ObjectStore,
  commits: readonly TempCommit[],
  tree: string,
): Promise<TempCommit[]> {
  const found: TempCommit[] = [];
  for (const commit of commits) if (await undo(store, commit, tree)) found.push(commit);
  return found;
}
