import { type Change, pathsOf } from '../../core/changes.ts';
import { missingWork, type Omission } from '../../core/omissions.ts';
import { codeList } from '../../core/quote.ts';
import type { ObjectStore } from '../../git/objects.ts';
import { stillMissing } from '../../rules/account.ts';
import { addsConflictMarkers } from '../../rules/gate.ts';
import { describeStandingRevert } from '../../rules/temp-commit.ts';
import type { Difference, Elsewhere, Work } from '../../rules/work.ts';
import type { Uses } from '../context.ts';
import { standing, tempCommits } from './temp-commits.ts';

/** The files of `base` to which `tree` adds conflict markers. */
export async function markedFiles(store: ObjectStore, base: string, tree: string): Promise<string[]> {
  return gainingMarkers(store, await store.diffWithMarkers(base, tree));
}

/** A new file may be a fixture, so its markers count only if git saw it conflict. */
async function markedNewFiles(
  { store, worktree }: Uses<'store' | 'worktree'>,
  changes: readonly Change[],
): Promise<string[]> {
  const added = changes.filter(({ before, staged }) => !before && staged);
  const conflicted = new Set(added.length > 0 ? await worktree.onceConflicted() : []);
  return gainingMarkers(
    store,
    added.filter(({ path }) => conflicted.has(path)),
  );
}

async function gainingMarkers(store: ObjectStore, changes: readonly Change[]): Promise<string[]> {
  const marked: string[] = [];
  for await (const { change, before = '', after = '' } of store.contents(changes)) {
    if (addsConflictMarkers(before.toString(), after.toString())) marked.push(change.path);
  }
  return marked;
}

async function inheritedOmissions(
  { pass, store }: Uses<'pass' | 'store'>,
  { omissions }: Difference,
  tree: string,
): Promise<Omission[]> {
  if (missingWork(pass.carried.omissions).length === 0) return [];
  const written = await store.diff(pass.start.tree, tree);
  return stillMissing(pass.carried.omissions, pathsOf([...written, ...missingWork(omissions)]));
}

/** Builds the tree for files as they are at the local commit `head`, and judges whether they are settled. */
export async function buildWork(
  context: Uses<'checkout' | 'pass' | 'store' | 'worktree'>,
  files: Difference & { elsewhere?: Elsewhere[] },
  head: string | undefined,
  busy: string[],
): Promise<Work> {
  const { store, checkout, pass } = context;
  const { base, changes, omissions, elsewhere = [] } = files;
  const moved = head !== undefined && head !== pass.start.head;
  const [tree, commits, unpushed] = await Promise.all([
    store.overlay(base, changes),
    moved ? checkout.commits([head], [pass.start.head]) : [],
    moved ? checkout.commits([head], [pass.start.head, base]) : [],
  ]);
  const local = await tempCommits(commits, async (parent, prefix) =>
    (await checkout.commits([parent])).map(({ id }) => id).find((id) => id.startsWith(prefix)),
  );
  const reverts = await standing(store, [...local, ...(pass.pull?.reverts ?? [])], tree);
  // Markers that the agent has already pushed are in the base, so look from where the pass began too.
  const from = changes.length > 0 || base !== pass.start.base ? [...new Set([base, pass.start.base])] : [];
  const [inWork = [], sinceStart = []] = await Promise.all(from.map((commit) => markedFiles(store, commit, tree)));
  const pushedHere = sinceStart.length > 0 ? await context.checkout.madeHere() : new Set<string>();
  const ownPaths = await store.pathsChangedBy(commits.filter(({ id }) => pushedHere.has(id)));
  const marked = [
    ...new Set([
      ...inWork,
      ...(await markedNewFiles(context, changes)),
      ...sinceStart.filter((path) => ownPaths.has(path)),
    ]),
  ];
  const stray = marked.filter((path) => !pass.carried.conflicts.includes(path));
  return {
    base,
    changes,
    omissions,
    tree,
    head,
    unsettled: [
      ...busy,
      ...(stray.length > 0 ? [`conflict markers were added to ${codeList(stray)}`] : []),
      ...reverts.map(describeStandingRevert),
    ],
    conflicts: marked.filter((path) => pass.carried.conflicts.includes(path)),
    commits: unpushed.map(({ id, subject }) => ({ id, subject })).reverse(),
    elsewhere,
    inherited: await inheritedOmissions(context, files, tree),
    revert: reverts.findLast(({ id }) => unpushed.some((commit) => commit.id === id)),
  };
}
