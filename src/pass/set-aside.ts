import type { Commit } from '../git/output.ts';
import { beyond, byPath, type Change } from '../rules/changes.ts';
import type { Omission } from '../rules/omissions.ts';
import { baseOf } from './base.ts';
import type { Session } from './bench.ts';
import { agentsOwn, type Look } from './look.ts';
import { assess } from './observe.ts';
import type { Capture, Work } from './record.ts';
import { vet } from './vet.ts';

interface SetAside {
  label: string;
  commit: Commit;
  /** The commit that the agent had checked out there. */
  head: string;
}

/** Stashes and local branches that this pass made and that HEAD does not include, newest first. */
async function findSetAside({ checkout, pass }: Session, refs: Look['refs']): Promise<SetAside[]> {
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
export async function captureCommit(
  session: Session,
  { commit, head }: { commit: string; head: string },
  refs: Look['refs'],
  extra: Change[] = [],
): Promise<Capture> {
  const base = await baseOf(session, head, refs);
  const changes = [...byPath([...extra, ...(await session.store.diff(base, commit))]).values()];
  const candidates = changes.map(({ path, before, after }) => ({
    path,
    before,
    staged: after,
    disk: 'staged' as const,
  }));
  return agentsOwn(session, await vet(session, base, candidates), refs);
}

async function captureSetAside(session: Session, { commit, head }: SetAside, refs: Look['refs']): Promise<Capture> {
  const { store } = session;
  // A stash keeps its untracked files in a third parent.
  const untracked = commit.id === head ? undefined : commit.parents[2];
  const extra = untracked ? await store.diff((await store.commit({})).tree, untracked) : [];
  return captureCommit(session, { commit: commit.id, head }, refs, extra);
}

/**
 * What a save stores. That is the workspace, unless the work has been put aside: then it is the newest stash or local
 * branch, with any new files that a plain `git stash` left behind. Other work that was put aside is named.
 */
export async function workToSave(session: Session, seen: Look): Promise<Work> {
  const { refs, busy } = seen;
  const places = await findSetAside(session, refs);
  const committed = places[0] && refs.HEAD ? await session.store.diff(seen.base, refs.HEAD) : [];
  const leftOnDisk = beyond(seen.changes, committed);
  const onlyNewFiles = leftOnDisk.every(({ before }) => !before);

  let chosen: { files: Capture; head?: string } | undefined;
  const named: Omission[] = [];
  for (const place of places) {
    const files = await captureSetAside(session, place, refs);
    if (beyond(files.changes, (chosen?.files ?? seen).changes).length === 0) continue;
    const stashedFromHere = place.head === refs.HEAD && onlyNewFiles;
    if (!chosen && (seen.changes.length === 0 || stashedFromHere)) {
      const changes = [...byPath([...files.changes, ...leftOnDisk]).values()];
      chosen = { files: { ...files, changes, omissions: [...seen.omissions, ...files.omissions] }, head: place.head };
    } else {
      named.push({ path: place.label, reason: 'set-aside' });
    }
  }
  const { files, head } = chosen ?? { files: seen, head: refs.HEAD };
  return assess(session, { ...files, omissions: [...files.omissions, ...named] }, head, busy);
}
