import { pathsOf } from '../core/changes.ts';
import type { Omission } from '../core/omissions.ts';
import { Problem } from '../core/problem.ts';
import { code, codeList } from '../core/quote.ts';
import { whyForeign } from '../format/manifest.ts';
import { openRepo, type RepoRequest } from '../pass/context.ts';
import { planRestore } from '../pass/start/merge-plan.ts';
import { restoreChanges } from '../pass/start/restore.ts';
import { unpack } from '../pass/start/sources/snapshot.ts';
import type { Services } from '../pass/state/host.ts';
import { diffWorkspace } from '../pass/workspace/status.ts';
import { withStateFolder } from '../system/state-folder.ts';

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
    const { store, remote } = repo;
    const { name, target } = arrival.inputs;
    store.adopt(found.head);
    const heads = await remote.heads();
    const all = await repo.storage.list(heads, ({ subject }, branch) => branch === which || subject.number === which);
    const checkpoint = all.find((candidate) => candidate.branch === which || candidate.name === name);
    if (!checkpoint) {
      const [other] = all;
      const others = other
        ? `There is one under ${code(`--name ${other.name}`)}.`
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
    if (unmarkable.length > 0)
      throw refuse(
        `it conflicts with this checkout in ${codeList(unmarkable)}. Check out its base, ${code(saved.base)}`,
      );
    const plan = planRestore(repo, await store.diff(found.head, merge.tree), merge.conflicts, preexisting);
    if (plan.overwrites.length > 0)
      throw refuse(`it would overwrite your changes to ${codeList(plan.overwrites)}. Commit or stash them`);
    await restoreChanges(repo, plan.changes, preexisting, folder);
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
