import { join } from 'node:path';
import { whyForeign } from '../format/manifest.ts';
import { applyChanges } from '../git/apply-changes.ts';
import type { StartReport } from '../report/start-notice.ts';
import type { Listed } from '../report/summaries.ts';
import { changesNotIn, pathsOf } from '../core/changes.ts';
import type { Omission } from '../core/omissions.ts';
import { Problem } from '../core/problem.ts';
import { code, codeList } from '../core/quote.ts';
import { withStateFolder } from '../system/state-folder.ts';
import { type RepoRequest, openRepo } from '../pass/context.ts';
import { diffWorkspace } from '../pass/workspace/status.ts';
import { findCheckpoints } from '../storage/find.ts';
import { evaluate, type EvaluateOptions } from '../pass/start/evaluate.ts';
import type { Services } from '../pass/state/host.ts';
import { openingOf, planOf } from '../pass/start/new-pass.ts';
import { planRestore } from '../pass/start/merge-plan.ts';
import { unpack } from '../pass/start/sources/snapshot.ts';

/** Every checkpoint on the remote, under any name. */
export function list(arrival: RepoRequest, services: Services): Promise<Listed[]> {
  return withStateFolder(async (folder) => {
    const { repo, found } = await openRepo(arrival, folder, services);
    repo.store.adopt(found.head);
    const checkpoints = await findCheckpoints(repo.store, await repo.remote.heads(), () => true);
    return checkpoints.map(({ branch, tip, name, subject, savedAt, manifest, file, editedByHand }) => {
      const ended = manifest ? (manifest.pass.ending ?? 'running-or-killed') : 'dev-lead';
      const state = editedByHand ? 'edited-by-hand' : file && !manifest ? 'malformed' : ended;
      const pass = manifest?.pass.number ?? null;
      return { ...subject, name, branch, commit: tip.id, savedAt: new Date(savedAt).toISOString(), pass, state };
    });
  });
}

/** What a dispatch would decide now. */
export function inspect(request: RepoRequest & EvaluateOptions, services: Services): Promise<StartReport> {
  return withStateFolder(async (folder) => {
    const opened = await openRepo(request, folder, services);
    const evaluation = await evaluate(opened, request);
    return openingOf(opened.repo, request.inputs, evaluation, planOf(opened.repo, evaluation));
  });
}

export interface Restored {
  branch: string;
  commit: string;
  files: string[];
  conflicts: string[];
  omissions: Omission[];
  passedOver: boolean;
}

/**
 * Puts a checkpoint's work into the checkout for a person to go on with. Its age and the issue's text are that
 * person's to judge; what is checked is that it is whole and that nothing of theirs is overwritten.
 */
export function restoreByHand(arrival: RepoRequest, which: number | string, services: Services): Promise<Restored> {
  return withStateFolder(async (folder) => {
    const { repo, found } = await openRepo(arrival, folder, services);
    const { store, remote, worktree } = repo;
    const { name, target } = arrival.inputs;
    store.adopt(found.head);
    const heads = await remote.heads();
    const all = await findCheckpoints(
      store,
      heads,
      ({ subject }, branch) => branch === which || subject.number === which,
    );
    const checkpoint = all.find((candidate) => candidate.branch === which || candidate.name === name);
    if (!checkpoint) {
      const others = all[0]
        ? `There is one under ${code(`--name ${all[0].name}`)}.`
        : '`checkpoint list` shows what there is.';
      throw new Problem(`No checkpoint was found for ${code(String(which))}. ${others}`);
    }

    const { branch, subject, tip } = checkpoint;
    const targetTip =
      heads.get(target ?? checkpoint.manifest?.target ?? (await remote.defaultBranch()) ?? '') ?? found.head;
    const identity = { repository: repo.host.repository, subject };
    const unpacked = await unpack(repo, checkpoint, {
      targetTip,
      anyBase: true,
      whyForeign: (it) => whyForeign(it, identity),
    });
    const refuse = (why: string): Problem =>
      new Problem(`${code(branch)} was not restored, and nothing was changed: ${why}.`);
    if (unpacked.is !== 'sound') {
      const why = { unsettled: 'it has no settled snapshot', diverged: 'it shares no history with the target' };
      throw refuse(
        `${unpacked.is === 'flawed' ? unpacked.flaw : why[unpacked.is]}. To look at it, run ${code(`git fetch origin ${branch}`)}`,
      );
    }

    const { saved } = unpacked;
    const [merge, preexisting] = await Promise.all([
      store.merge(saved.base, found.head, saved.tree),
      diffWorkspace(repo, found.head),
    ]);
    const unmarkable = pathsOf(merge.conflicts.filter(({ text }) => !text));
    if (unmarkable[0])
      throw refuse(
        `it conflicts with this checkout in ${codeList(unmarkable)}. Check out its base, ${code(saved.base)}`,
      );
    const plan = planRestore(repo, await store.diff(found.head, merge.tree), merge.conflicts, preexisting);
    if (plan.overwrites[0])
      throw refuse(`it would overwrite your changes to ${codeList(plan.overwrites)}. Commit or stash them`);
    await applyChanges(worktree, changesNotIn(plan.changes, preexisting.changes), join(folder, 'backups'));
    return {
      branch,
      commit: tip.id,
      files: pathsOf(plan.changes),
      conflicts: [...new Set([...saved.conflicts, ...pathsOf(merge.conflicts)])],
      omissions: saved.omissions,
      passedOver: saved.passedOver !== undefined,
    };
  });
}
