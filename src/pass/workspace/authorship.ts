import { byPath, type Change, changesNotIn, pathsOf } from '../../core/changes.ts';
import type { Omission } from '../../core/omissions.ts';
import { Problem } from '../../core/problem.ts';
import { presentButUnread } from '../../rules/account.ts';
import type { LeftOut, Work } from '../../rules/work.ts';
import type { Uses } from '../context.ts';
import { type Asking, newestShared } from './base.ts';

/** What a pass did, apart from what it pulled in. */
export interface Authorship {
  /** From the tree at the end of the start. */
  newWork: Change[];
  /** Work that is meant to be published and is not in the tree, such as a file that is too large. */
  unread: Omission[];
  /** Whether the pass made any change of its own, in the tree or outside it. */
  changed: boolean;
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
  const { madeHere, resolved } =
    moved || gating ? await checkout.reflog() : { madeHere: new Set<string>(), resolved: Array<string>() };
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
  const [newWork, unread] = [sinceStart.filter(isOwn), presentButUnread(work)];
  const isNew = ({ change }: LeftOut): boolean => !change || changesNotIn([change], pass.carried.restored).length > 0;
  return {
    newWork,
    unread,
    // Resolving a pull request's conflicts can be the whole task.
    changed:
      newWork.length > 0 ||
      (pass.pull !== undefined && commits.some(({ id }) => resolved.includes(id))) ||
      unread.some(isNew) ||
      work.omissions.some(({ reason }) => reason === 'submodule-edits'),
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
  { asking, refs }: { asking: Asking; refs: Record<string, string> },
): Promise<{ from: string; changes: Change[] }> {
  const { pass, store, remote, checkout } = context;
  if (!pass.pull || pass.pull.fork) {
    // What came from the target is not the work. What came from any other branch is.
    const inWork = byPath(work.changes);
    const changes = await store.diff(pass.start.base, work.tree);
    return { from: pass.start.base, changes: changes.filter((change) => isOwn(change) || inWork.has(change.path)) };
  }
  let from = pass.pull.mergeBase;
  if (!from || work.head !== pass.start.head) {
    // The agent may have merged the base branch, or rebased on it.
    const [head, { baseBranch }] = [work.head ?? pass.start.head, pass.pull];
    const tip = asking === 'never' ? refs[`refs/remotes/origin/${baseBranch}`] : (await remote.heads()).get(baseBranch);
    from =
      (tip && (await (asking === 'never' ? checkout.mergeBase(tip, head) : newestShared(context, tip, head)))) ?? from;
  }
  if (!from) throw new Problem("the pull request's merge base is unknown");
  return { from, changes: await store.diff(from, work.tree) };
}
