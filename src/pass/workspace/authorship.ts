import { byPath, type Change, pathsOf } from '../../core/changes.ts';
import { missingWork, type Omission } from '../../core/omissions.ts';
import { Problem } from '../../core/problem.ts';
import type { Work } from '../../rules/work.ts';
import type { Uses } from '../context.ts';
import { newestShared } from './base.ts';

/** What a pass did, apart from what it pulled in. */
export interface Authorship {
  /** From the tree at the end of the start. */
  newWork: Change[];
  /** Work that is meant to be published and could not be read into the tree, such as LFS files. */
  unread: Omission[];
  /** Paths that other people's commits changed. */
  pulled: Set<string>;
  /** Some of the pass's own commits are in the base. */
  pushedToTarget: boolean;
  /** Those that HEAD gained in this pass. At the gate, also those that were made here and then amended or reset. */
  commits: string[];
  isOwn: (change: Change) => boolean;
}

export async function authorship(
  { pass, checkout, store }: Uses<'checkout' | 'pass' | 'store'>,
  work: Work,
  gating = false,
): Promise<Authorship> {
  const moved = work.head !== undefined && work.head !== pass.start.head;
  const commits = moved ? await checkout.commits([work.head ?? ''], [pass.start.head]) : [];
  const madeHere = moved || gating ? await checkout.madeHere() : new Set<string>();
  const [own, pulled, inBase, sinceStart] = await Promise.all([
    store.pathsChangedBy(commits.filter(({ id }) => madeHere.has(id))),
    store.pathsChangedBy(commits.filter(({ id }) => !madeHere.has(id))),
    work.base === pass.start.base ? [] : checkout.commits([work.base], [pass.start.base]),
    store.diff(pass.start.tree, work.tree),
  ]);
  // Uncommitted changes are the pass's own too. So is undoing what was restored.
  const uncommitted = moved ? await store.diff(work.head ?? '', work.tree) : [];
  for (const path of pathsOf([...uncommitted, ...pass.carried.restored])) own.add(path);
  const isOwn = ({ path }: Change): boolean => !moved || own.has(path);
  return {
    newWork: sinceStart.filter(isOwn),
    unread: missingWork(work.omissions).filter(({ reason }) => reason !== 'set-aside' && reason !== 'secret-name'),
    pulled,
    pushedToTarget: inBase.some(({ id }) => madeHere.has(id)),
    commits: [...commits.map(({ id }) => id), ...(gating ? madeHere : [])],
    isOwn,
  };
}

/** From the target as it was at the start or, for a pull request, from the merge base with its base branch. */
export async function netChange(
  context: Uses<'checkout' | 'history' | 'pass' | 'remote' | 'store'>,
  work: Work,
  { isOwn }: Authorship,
): Promise<{ from: string; changes: Change[] }> {
  const { pass, store, remote } = context;
  if (!pass.pull || pass.pull.fork) {
    // What came from the target is not the work. What came from any other branch is.
    const inWork = byPath(work.changes);
    const changes = await store.diff(pass.start.base, work.tree);
    return { from: pass.start.base, changes: changes.filter((change) => isOwn(change) || inWork.has(change.path)) };
  }
  let from = pass.pull.mergeBase;
  if (!from || work.head !== pass.start.head) {
    // The agent may have merged the base branch, or rebased on it.
    const tip = (await remote.heads()).get(pass.pull.baseBranch);
    from = (tip && (await newestShared(context, tip, work.head ?? pass.start.head))) ?? from;
  }
  if (!from) throw new Problem("the pull request's merge base is unknown");
  return { from, changes: await store.diff(from, work.tree) };
}
