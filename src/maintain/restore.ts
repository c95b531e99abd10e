import { pathsOf } from '../core/changes.ts';
import type { Omission } from '../core/omissions.ts';
import { Problem } from '../core/problem.ts';
import { code, codeList } from '../core/quote.ts';
import { foldJournal, IMPORTED, type Journal } from '../format/journal.ts';
import { type RepoRequest, withRepo } from '../pass/context.ts';
import { planRestore } from '../pass/start/merge-plan.ts';
import { planReplay } from '../pass/start/replay.ts';
import { restoreChanges } from '../pass/start/restore.ts';
import { whyUnusable } from '../pass/start/sources/verify-tree.ts';
import type { Services } from '../pass/state/host.ts';
import { diffWorkspace } from '../pass/workspace/status.ts';
import { findCheckpoint, type Which } from './find.ts';

export interface Restored {
  branch: string;
  commit: string;
  files: string[];
  conflicts: string[];
  omissions: Omission[];
  passedOver: boolean;
  /** How many commits were made on the checked-out branch. */
  commits: number;
  journal: Journal;
}

/** Puts a checkpoint's work into the checkout for a person to go on with, if it is whole and overwrites nothing. */
export function restoreByHand(request: RepoRequest, which: Which, services: Services): Promise<Restored> {
  return withRepo(request, services, async (opened, folder) => {
    const { repo, found } = opened;
    const { store } = repo;
    const { checkpoint, unpacked } = await findCheckpoint(opened, request.inputs, which);
    const { branch, tip } = checkpoint;
    const refuse = (why: string): Problem =>
      new Problem(`${code(branch)} was not restored, and nothing was changed: ${why}.`);
    if (unpacked.is !== 'sound')
      throw refuse(`${whyUnusable(unpacked)}. To look at it, run ${code(`git fetch origin ${branch}`)}`);

    const { saved } = unpacked;
    const [merge, preexisting] = await Promise.all([
      store.merge(saved.base, found.head, saved.tree),
      diffWorkspace(repo, found.head),
    ]);
    const unmarkable = pathsOf(merge.conflicts.filter(({ text }) => !text));
    if (unmarkable.length > 0)
      throw refuse(
        `it conflicts with this checkout in ${codeList(unmarkable)}. Check out its base, ${code(saved.base)}`,
      );
    const plan = planRestore(repo, await store.diff(found.head, merge.tree), merge.conflicts, preexisting);
    if (plan.overwrites.length > 0)
      throw refuse(`it would overwrite your changes to ${codeList(plan.overwrites)}. Commit or stash them`);
    const replay = await planReplay(store, saved, found.head, request.inputs['keep-commits']);
    if (replay === 'lost')
      throw refuse(
        `it merged or was rebased onto another branch, and that history cannot be put back here. To see its files, run ${code(`checkpoint diff ${branch}`)}`,
      );
    await restoreChanges(repo, { changes: plan.changes, replay, head: found.head }, preexisting, folder);
    return {
      branch,
      commit: tip.id,
      files: pathsOf(plan.changes),
      conflicts: [...new Set([...saved.conflicts, ...pathsOf(merge.conflicts)])],
      omissions: saved.omissions,
      passedOver: saved.passedOver !== undefined,
      commits: replay?.commits.length ?? 0,
      journal: foldJournal(saved.journal, IMPORTED),
    };
  });
}
