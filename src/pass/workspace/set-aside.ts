import { byPath, pathsOf, sameEntry } from '../../core/changes.ts';
import { LIMITS } from '../../core/limits.ts';
import { code, shortId } from '../../core/quote.ts';
import type { Commit } from '../../git/parse.ts';
import type { SetAside } from '../../rules/save/work-selection.ts';
import type { Difference, Elsewhere } from '../../rules/work.ts';
import type { PassContext, Uses } from '../context.ts';
import { baseOf } from './base.ts';
import { filterCommitted } from './filter.ts';
import { agentsOwn } from './foreign-changes.ts';
import type { Workspace } from './read.ts';

interface Place extends Pick<Elsewhere, 'kind' | 'origin'> {
  commit: Commit;
  /** The commit that the agent had checked out there. */
  head: string;
}

/** Stashes, local branches and detached commits that this pass made and that HEAD does not include, newest first. */
async function findPlaces(
  { checkout, pass }: Uses<'checkout' | 'pass'>,
  { refs, reflogStamp }: Workspace,
): Promise<Place[]> {
  const atStart = new Set([...Object.values(pass.start.refs), ...pass.start.detached]);
  const isNew = (id: string | undefined): boolean => id !== undefined && id !== refs.HEAD && !atStart.has(id);
  const stashes = isNew(refs['refs/stash']) ? await checkout.stashes() : [];
  const older = stashes.findIndex(({ id }) => atStart.has(id));
  const found = stashes.slice(0, older < 0 ? undefined : older).map((commit, index): Place => ({
    kind: 'stash',
    origin: `stash@{${index}}`,
    commit,
    head: commit.parents[0] ?? commit.id,
  }));

  const local = Object.entries(refs).filter(([name]) => name.startsWith('refs/heads/'));
  const branches = local.filter(([, id]) => isNew(id));
  if (branches.length === 0 && reflogStamp !== undefined && reflogStamp === pass.start.reflogStamp) return found;
  const { madeHere, left } = await checkout.reflog();
  const reached = refs.HEAD ? [refs.HEAD] : [];
  const fetched = Object.entries(refs).flatMap(([name, id]) => (name.startsWith('refs/remotes/') ? id : []));
  for (const [origin, head] of branches) {
    // With no reflog to go by, a commit is the agent's if nothing that was fetched holds it.
    const [commit] = await checkout.commits(
      [head],
      madeHere.has(head) ? reached : [...reached, ...fetched, ...checkout.lastFetched()],
      1,
    );
    if (commit) found.push({ kind: 'branch', origin: origin.slice('refs/heads/'.length), commit, head });
  }
  reached.push(...local.map(([, id]) => id));
  for (const head of left.filter(isNew)) {
    const [commit] = await checkout.commits([head], reached, 1);
    if (commit) found.push({ kind: 'detached', origin: `detached commit ${shortId(head)}`, commit, head });
    reached.push(head);
  }
  return found.sort((a, b) => b.commit.committedAt - a.commit.committedAt);
}

/** What a commit holds, under the same limits as files on disk. */
export async function diffCommit(
  context: PassContext,
  { commit, head }: { commit: string; head: string },
  refs: Workspace['refs'],
): Promise<Difference> {
  const { base } = await baseOf(context, head, refs, 'never');
  const changes = await context.store.diff(base, commit);
  return agentsOwn(context, await filterCommitted(context, base, changes), refs);
}

async function diffPlace(context: PassContext, { commit, head }: Place, refs: Workspace['refs']): Promise<Difference> {
  const { store } = context;
  // A stash keeps its untracked files in a third parent.
  const untracked = commit.id === head ? undefined : commit.parents[2];
  if (!untracked) return diffCommit(context, { commit: commit.id, head }, refs);
  const changes = await store.diff((await store.commit({})).tree, untracked);
  const whole = await store.commit({ parent: commit.id, changes });
  return diffCommit(context, { commit: whole.commit, head }, refs);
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

/** The work in stashes, on other local branches and in detached commits, newest first. */
export async function readSetAside(context: PassContext, workspace: Workspace): Promise<SetAside[]> {
  const { refs, base, broken } = workspace;
  const wasRestored = byPath(context.pass.carried.restored);
  const found: SetAside[] = [];
  for (const place of broken ? [] : await findPlaces(context, workspace)) {
    const { kind, origin, head } = place;
    const read =
      found.length < LIMITS.referencePieces
        ? await context.log.attempt(`read ${code(origin)}`, () => diffPlace(context, place, refs))
        : undefined;
    const held = read ?? { base, changes: [], omissions: [{ path: origin, reason: 'unreadable' }] };
    const ofRestored = held.changes.filter(({ path }) => wasRestored.has(path));
    const inBase = await context.store.entries(base, pathsOf(ofRestored));
    found.push({
      ...held,
      kind,
      origin,
      head,
      overtaken: await isOvertaken(context, place, refs.HEAD),
      restored: ofRestored.filter(({ path, before }) => sameEntry(inBase.get(path), before)),
    });
  }
  return found;
}
