import { byPath, type Change, pathsOf, sameEntry } from '../../core/changes.ts';
import type { Commit } from '../../git/parse.ts';
import type { SetAside } from '../../rules/work-selection.ts';
import type { Difference } from '../../rules/work.ts';
import type { PassContext, Uses } from '../context.ts';
import { baseOf } from './base.ts';
import { filterChanges } from './filter.ts';
import { agentsOwn } from './foreign-changes.ts';
import type { Workspace } from './read.ts';

interface Place {
  label: string;
  commit: Commit;
  /** The commit that the agent had checked out there. */
  head: string;
}

/** Stashes and local branches that this pass made and that HEAD does not include, newest first. */
async function findPlaces({ checkout, pass }: Uses<'checkout' | 'pass'>, refs: Workspace['refs']): Promise<Place[]> {
  const atStart = new Set(Object.values(pass.start.refs));
  const isNew = (id: string | undefined): boolean => id !== undefined && id !== refs.HEAD && !atStart.has(id);
  const stashes = isNew(refs['refs/stash']) ? await checkout.stashes() : [];
  const older = stashes.findIndex(({ id }) => atStart.has(id));
  const found = stashes
    .slice(0, older < 0 ? undefined : older)
    .map((commit, index) => ({ label: `stash@{${index}}`, commit, head: commit.parents[0] ?? commit.id }));

  const branches = Object.entries(refs).filter(([name, id]) => name.startsWith('refs/heads/') && isNew(id));
  const madeHere = branches.length > 0 ? await checkout.madeHere() : new Set<string>();
  for (const [label, id] of branches.filter(([, tip]) => madeHere.has(tip))) {
    const [commit] = await checkout.commits([id], refs.HEAD ? [refs.HEAD] : [], 1);
    if (commit) found.push({ label, commit, head: id });
  }
  return found.sort((a, b) => b.commit.committedAt - a.commit.committedAt).slice(0, 10);
}

/** What a commit holds, under the same limits as files on disk. `extra` is added to it. */
export async function diffCommit(
  context: PassContext,
  { commit, head }: { commit: string; head: string },
  refs: Workspace['refs'],
  extra: Change[] = [],
): Promise<Difference> {
  const base = await baseOf(context, head, refs);
  const changes = [...byPath([...extra, ...(await context.store.diff(base, commit))]).values()];
  const candidates = changes.map(({ path, before, after }) => ({
    path,
    before,
    staged: after,
    disk: 'staged' as const,
  }));
  return agentsOwn(context, await filterChanges(context, base, candidates), refs);
}

async function diffPlace(context: PassContext, { commit, head }: Place, refs: Workspace['refs']): Promise<Difference> {
  const { store } = context;
  // A stash keeps its untracked files in a third parent.
  const untracked = commit.id === head ? undefined : commit.parents[2];
  const extra = untracked ? await store.diff((await store.commit({})).tree, untracked) : [];
  return diffCommit(context, { commit: commit.id, head }, refs, extra);
}

/** The agent left this place to commit something else. */
async function isOvertaken(
  { checkout, pass }: Uses<'checkout' | 'pass'>,
  place: Place,
  head?: string,
): Promise<boolean> {
  if (!head || head === pass.start.head || !(await checkout.madeHere()).has(head)) return false;
  return (await checkout.commits([head], [place.head], 1)).length > 0;
}

/** The work in stashes and on other local branches, newest first. */
export async function readSetAside(context: PassContext, { refs, base }: Workspace): Promise<SetAside[]> {
  const wasRestored = byPath(context.pass.carried.restored);
  const found: SetAside[] = [];
  for (const place of await findPlaces(context, refs)) {
    const held = await diffPlace(context, place, refs);
    const ofRestored = held.changes.filter(({ path }) => wasRestored.has(path));
    const inBase = await context.store.entries(base, pathsOf(ofRestored));
    found.push({
      ...held,
      label: place.label,
      head: place.head,
      overtaken: await isOvertaken(context, place, refs.HEAD),
      restored: ofRestored.filter(({ path, before }) => sameEntry(inBase.get(path), before)),
    });
  }
  return found;
}
