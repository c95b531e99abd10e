import type { Commit } from '../../git/parse.ts';
import { changesNotIn, byPath, type Change, pathsOf, sameEntry } from '../../core/changes.ts';
import { code, codeList } from '../../core/quote.ts';
import { baseOf } from './base.ts';
import type { PassContext } from '../context.ts';
import { agentsOwn, type Workspace } from './read.ts';
import { buildWork } from './unsettled.ts';
import type { Difference, Work } from '../state/record.ts';
import { filterChanges } from './filter.ts';

interface SetAside {
  label: string;
  commit: Commit;
  /** The commit that the agent had checked out there. */
  head: string;
}

/** Stashes and local branches that this pass made and that HEAD does not include, newest first. */
async function findSetAside({ checkout, pass }: PassContext, refs: Workspace['refs']): Promise<SetAside[]> {
  const atStart = new Set(Object.values(pass.start.refs));
  const isNew = (id: string | undefined): boolean => id !== undefined && id !== refs.HEAD && !atStart.has(id);
  const stashes = isNew(refs['refs/stash']) ? await checkout.stashes() : [];
  const older = stashes.findIndex(({ id }) => atStart.has(id));
  const found = stashes
    .slice(0, older < 0 ? undefined : older)
    .map((commit, index) => ({ label: `stash@{${index}}`, commit, head: commit.parents[0] ?? commit.id }));

  const branches = Object.entries(refs).filter(([name, id]) => name.startsWith('refs/heads/') && isNew(id));
  const madeHere = branches[0] ? await checkout.madeHere() : new Set<string>();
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

async function captureSetAside(
  context: PassContext,
  { commit, head }: SetAside,
  refs: Workspace['refs'],
): Promise<Difference> {
  const { store } = context;
  // A stash keeps its untracked files in a third parent.
  const untracked = commit.id === head ? undefined : commit.parents[2];
  const extra = untracked ? await store.diff((await store.commit({})).tree, untracked) : [];
  return diffCommit(context, { commit: commit.id, head }, refs, extra);
}

/** The agent left this place to commit something else. */
async function isOvertaken({ checkout, pass }: PassContext, place: SetAside, head?: string): Promise<boolean> {
  if (!head || head === pass.start.head || !(await checkout.madeHere()).has(head)) return false;
  return (await checkout.commits([head], [place.head], 1)).length > 0;
}

/** Restored work that `place` holds and `kept` lacks. An agent may stash changes that it does not know, and forget them. */
async function restoredOnlyIn({ pass, store }: PassContext, place: Difference, kept: Difference): Promise<Change[]> {
  const [restored, changed] = [byPath(pass.carried.restored), byPath(kept.changes)];
  const held = place.changes.filter(({ path }) => restored.has(path));
  // If some of it is here unchanged, it was brought back, and the rest was dropped on purpose.
  if (changesNotIn(held, kept.changes).length < held.length) return [];
  const absent = held.filter(({ path }) => !changed.has(path));
  const inBase = await store.entries(kept.base, pathsOf(absent));
  return absent.filter(({ path, before }) => sameEntry(inBase.get(path), before));
}

/** Why the workspace is not the whole work, if restored work lies elsewhere. */
export async function restoredSetAside(context: PassContext, seen: Workspace): Promise<string[]> {
  const reasons: string[] = [];
  for (const place of context.pass.carried.restored[0] ? await findSetAside(context, seen.refs) : []) {
    const absent = pathsOf(await restoredOnlyIn(context, await captureSetAside(context, place, seen.refs), seen));
    if (absent[0]) {
      const where = `${code(place.label)} holds restored work that the workspace lacks (${codeList(absent)})`;
      reasons.push(`${where}; bring it back, or delete that stash or branch`);
    }
  }
  return reasons;
}

/**
 * What a save stores. That is the workspace, unless the work has been put aside: then it is the newest stash or local
 * branch, with any new files that were left behind. Other work that was put aside is named. An agent that `endedWell`
 * is not coming back for what it has overtaken, though the workspace is clean once the newer work is pushed.
 */
export async function workToSave(context: PassContext, seen: Workspace, endedWell = false): Promise<Work> {
  const { refs, busy } = seen;
  const places = await findSetAside(context, refs);
  const committed = places[0] && refs.HEAD ? await context.store.diff(seen.base, refs.HEAD) : [];
  const leftOnDisk = changesNotIn(seen.changes, committed);
  const onlyNewFiles = leftOnDisk.every(({ before }) => !before);
  const atBase = seen.changes.length === 0 || (onlyNewFiles && committed.length === 0);

  let files: Difference = seen;
  let chosen: SetAside | undefined;
  for (const place of places) {
    const held = await captureSetAside(context, place, refs);
    const stashedFromHere = place.head === refs.HEAD && onlyNewFiles;
    if (!changesNotIn(held.changes, files.changes)[0]) continue;
    if (!chosen && (stashedFromHere || (atBase && !(endedWell && (await isOvertaken(context, place, refs.HEAD)))))) {
      const changes = [...byPath([...held.changes, ...leftOnDisk]).values()];
      files = { ...held, changes, omissions: [...files.omissions, ...held.omissions] };
      chosen = place;
      continue;
    }
    const changes = [...files.changes, ...(await restoredOnlyIn(context, held, files))];
    const named = changesNotIn(held.changes, changes)[0] ? [{ path: place.label, reason: 'set-aside' as const }] : [];
    files = { ...files, changes, omissions: [...files.omissions, ...named] };
  }
  return { ...(await buildWork(context, files, chosen?.head ?? refs.HEAD, busy)), takenFrom: chosen?.label };
}
