import { join } from 'node:path';
import { type Change, changesNotIn, pathsOf } from '../../core/changes.ts';
import { explain } from '../../core/problem.ts';
import { applyChanges, TornRestore } from '../../git/apply-changes.ts';
import type { Difference } from '../../rules/work.ts';
import type { Uses } from '../context.ts';
import type { Evaluation } from './evaluate.ts';
import { planRestore } from './merge-plan.ts';

/** What the verdict puts into the workspace. */
export function planOf(repo: Uses<'worktree'>, { verdict, mergePlan, pullHistory, preexisting }: Evaluation): Change[] {
  if (verdict.verdict === 'resume') return mergePlan?.plan?.changes ?? [];
  const repair = verdict.reason === 'mid-revert' ? (pullHistory?.repair ?? []) : [];
  return planRestore(repo, repair, [], preexisting).overwrites.length > 0 ? [] : repair;
}

/** The files that hold conflict markers once the work is restored. */
export function conflictsOf({ verdict, saved, mergePlan }: Evaluation): string[] {
  if (verdict.verdict !== 'resume') return [];
  return [...new Set([...(saved?.conflicts ?? []), ...pathsOf(mergePlan?.plan?.conflicts ?? [])])];
}

/** Puts changes into the workspace, all or nothing. `folder` takes the backups. */
export async function restoreChanges(
  { worktree }: Uses<'worktree'>,
  changes: readonly Change[],
  preexisting: Difference,
  folder: string,
): Promise<void> {
  const needed = changesNotIn(changes, preexisting.changes);
  if (needed.length > 0) await applyChanges(worktree, needed, join(folder, 'backups'));
}

/** Restores the work or the reverted fix. If that fails, the workspace is as it was and the start is clean. */
export async function restore(repo: Uses<'worktree'>, evaluation: Evaluation, folder: string): Promise<Evaluation> {
  try {
    await restoreChanges(repo, planOf(repo, evaluation), evaluation.preexisting, folder);
    return evaluation;
  } catch (error) {
    if (error instanceof TornRestore) throw error;
    const detail = `could not restore the work: ${explain(error)}`;
    return { ...evaluation, verdict: { ...evaluation.verdict, verdict: 'clean', reason: 'evaluation-failed', detail } };
  }
}
