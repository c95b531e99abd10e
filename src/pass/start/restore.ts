import { join } from 'node:path';
import { type Change, changesNotIn, pathsOf, touchesSubmodule } from '../../core/changes.ts';
import type { Inputs } from '../../core/inputs.ts';
import { explain } from '../../core/problem.ts';
import { applyChanges, TornRestore } from '../../git/apply-changes.ts';
import { CheckoutWriter } from '../../git/update-checkout.ts';
import { underRefusalPolicy, type Verdict } from '../../rules/start/verdict.ts';
import type { Difference } from '../../rules/work.ts';
import type { OpenedRepo, Uses } from '../context.ts';
import type { Evaluation } from './evaluate.ts';
import { planRestore } from './merge-plan.ts';
import type { Replay } from './replay.ts';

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

/** Puts changes into the workspace and commits under them, all or nothing. `folder` takes the backups. */
export async function restoreChanges(
  { worktree }: Uses<'worktree'>,
  { changes, replay, head }: { changes: readonly Change[]; replay?: Replay; head: string },
  preexisting: Difference,
  folder: string,
): Promise<void> {
  const needed = changesNotIn(changes, preexisting.changes);
  const pointers = needed.filter(touchesSubmodule);
  const { commits = [], known = [] } = replay ?? {};
  if (needed.length + commits.length === 0) return;
  const writer = new CheckoutWriter(worktree.privateRepo, worktree.layout);
  await writer.fetch(known);
  await writer.fetchSubmodules(pointers);
  await applyChanges(
    worktree,
    needed.filter((change) => !touchesSubmodule(change)),
    join(folder, 'backups'),
    async () => {
      if (commits.length > 0) await writer.advance(head, commits, known);
      await writer.moveSubmodules(pointers).catch((error: unknown) => {
        throw new TornRestore(
          `A submodule could not be moved (${explain(error)}). The checkpoint is intact. Dispatch again on a fresh checkout.`,
        );
      });
    },
  );
}

export const replayOf = ({ verdict, replay }: Evaluation): Replay | undefined =>
  verdict.verdict === 'resume' ? replay : undefined;

/** Restores the work or the reverted fix. If that fails, the workspace is as it was and the work is refused. */
export async function restore(
  { repo, found }: OpenedRepo,
  inputs: Inputs,
  evaluation: Evaluation,
  folder: string,
): Promise<Evaluation> {
  try {
    await restoreChanges(
      repo,
      { changes: planOf(repo, evaluation), replay: replayOf(evaluation), head: found.head },
      evaluation.preexisting,
      folder,
    );
    return evaluation;
  } catch (error) {
    if (error instanceof TornRestore) throw error;
    const detail = `could not restore the work: ${explain(error)}`;
    const refused: Verdict = { ...evaluation.verdict, verdict: 'clean', reason: 'evaluation-failed', detail };
    return { ...evaluation, verdict: underRefusalPolicy(refused, { ...inputs, resume: evaluation.resume }) };
  }
}
