import { byPath, type Change, changesNotIn, pathsOf, touchesSubmodule } from '../../core/changes.ts';
import { covers, missingWork } from '../../core/omissions.ts';
import { obstacles } from '../../git/apply-changes.ts';
import type { Movement } from '../../rules/start/verdict.ts';
import type { Difference } from '../../rules/work.ts';
import type { Uses } from '../context.ts';
import type { SavedWork } from './sources/verify-tree.ts';

/** What resuming would do to this checkout. */
export interface RestorePlan {
  /** From the checkout's base to the restored state. */
  changes: Change[];
  conflicts: Movement['conflicts'];
  overwrites: string[];
}

export interface MergePlan {
  landed: boolean;
  /** The live target's first, then the checkout's if it differs. */
  movements: Movement[];
  /** What the target changed since the base. */
  targetPaths: string[];
  /** Absent if the checkout is older than the base. */
  plan?: RestorePlan;
}

/** `preexisting` is what differs from the checkout's base already. */
export function planRestore(
  repo: Uses<'worktree'>,
  changes: Change[],
  conflicts: RestorePlan['conflicts'],
  preexisting: Difference,
): RestorePlan {
  const needed = changesNotIn(changes, preexisting.changes);
  const dirty = byPath(preexisting.changes);
  const isDirty = (path: string): boolean =>
    dirty.has(path) || preexisting.omissions.some((omission) => covers(omission, path));
  const overwrites = [
    ...pathsOf(needed).filter(isDirty),
    ...obstacles(
      repo.worktree.layout.root,
      needed.filter((change) => !touchesSubmodule(change)),
    ),
  ];
  return { changes, conflicts, overwrites: [...new Set(overwrites)] };
}

async function onto({ store, history }: Uses<'history' | 'store'>, saved: SavedWork, commit: string) {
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
export async function planMerge(
  repo: Uses<'history' | 'store' | 'worktree'>,
  saved: SavedWork,
  targetTip: string,
  preexisting: Difference,
): Promise<MergePlan> {
  const live = await onto(repo, saved, targetTip);
  const mergePlan: MergePlan = {
    // Work that had to leave something out cannot be said to have landed.
    landed:
      live.changesNothing && saved.changes.length > 0 && missingWork(saved.omissions).every(({ optional }) => optional),
    movements: [live.movement],
    targetPaths: live.paths,
  };
  const current = preexisting.base === targetTip;
  if (!current && !(await repo.history.contains(preexisting.base, saved.base))) return mergePlan;
  const local = current ? live : await onto(repo, saved, preexisting.base);
  const changes = preexisting.base === saved.base ? saved.changes : await repo.store.diff(preexisting.base, local.tree);
  return {
    ...mergePlan,
    movements: current ? [live.movement] : [live.movement, local.movement],
    plan: planRestore(repo, changes, local.movement.conflicts, preexisting),
  };
}
