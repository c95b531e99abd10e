import { obstacles } from '../git/restore.ts';
import { beyond, byPath, type Change, pathsOf } from '../rules/changes.ts';
import { covers, missingWork } from '../rules/omissions.ts';
import type { Movement } from '../rules/verdict.ts';
import type { Bench } from './bench.ts';
import type { Capture } from './record.ts';
import type { Saved } from './saved-work.ts';

/** What resuming would do to this checkout. */
export interface Plan {
  /** From the checkout's base to the restored state. */
  changes: Change[];
  conflicts: Movement['conflicts'];
  overwrites: string[];
}

export interface Landing {
  landed: boolean;
  /** The live target's first, then the checkout's if it differs. */
  movements: Movement[];
  /** What the target changed since the base. */
  targetPaths: string[];
  /** Absent if the checkout is older than the base. */
  plan?: Plan;
}

/** `dirt` is what differs from the checkout's base already. */
export function planFor(bench: Bench, changes: Change[], conflicts: Plan['conflicts'], dirt: Capture): Plan {
  const needed = beyond(changes, dirt.changes);
  const dirty = byPath(dirt.changes);
  const isDirty = (path: string): boolean =>
    dirty.has(path) || dirt.omissions.some((omission) => covers(omission, path));
  const overwrites = [...pathsOf(needed).filter(isDirty), ...obstacles(bench.worktree.layout.root, needed)];
  return { changes, conflicts, overwrites: [...new Set(overwrites)] };
}

async function onto({ store, history }: Bench, saved: Saved, commit: string) {
  if (commit === saved.base) {
    const movement: Movement = { commits: 0, overlap: [], conflicts: [] };
    return { movement, tree: saved.tree, paths: [], changesNothing: saved.changes.length === 0 };
  }
  await store.fetch([commit]);
  const [commits, theirs, merge] = await Promise.all([
    history.range(saved.base, commit),
    store.diff(saved.base, commit),
    store.merge(saved.base, commit, saved.tree),
  ]);
  const ours = byPath(saved.changes);
  const overlap = pathsOf(theirs).filter((path) => ours.has(path));
  const movement: Movement = { commits: commits.length, overlap, conflicts: merge.conflicts };
  return { movement, tree: merge.tree, paths: pathsOf(theirs), changesNothing: merge.changesNothing };
}

/** How saved work meets the live target and the checked-out commit. It changes nothing. */
export async function assessLanding(bench: Bench, saved: Saved, targetTip: string, dirt: Capture): Promise<Landing> {
  const live = await onto(bench, saved, targetTip);
  const landing: Landing = {
    // Work that had to leave something out cannot be said to have landed.
    landed: live.changesNothing && saved.changes.length > 0 && !missingWork(saved.omissions)[0],
    movements: [live.movement],
    targetPaths: live.paths,
  };
  const current = dirt.base === targetTip;
  if (!current && !(await bench.history.contains(dirt.base, saved.base))) return landing;
  const local = current ? live : await onto(bench, saved, dirt.base);
  const changes = dirt.base === saved.base ? saved.changes : await bench.store.diff(dirt.base, local.tree);
  return {
    ...landing,
    movements: current ? [live.movement] : [live.movement, local.movement],
    plan: planFor(bench, changes, local.movement.conflicts, dirt),
  };
}
