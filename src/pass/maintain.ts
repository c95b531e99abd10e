import { join } from 'node:path';
import { whyForeign } from '../checkpoint/manifest.ts';
import { applyChanges } from '../git/restore.ts';
import type { Opening } from '../report/opening.ts';
import type { Listed } from '../report/summaries.ts';
import { beyond, pathsOf } from '../rules/changes.ts';
import type { Omission } from '../rules/omissions.ts';
import { Problem } from '../rules/problem.ts';
import { code, codeList } from '../rules/quote.ts';
import { withStateFolder } from '../state/home.ts';
import { type Arrival, arrive } from './bench.ts';
import { capture } from './capture.ts';
import { discover } from './discover.ts';
import { evaluate, type Question } from './evaluate.ts';
import type { Services } from './host.ts';
import { openingOf, planOf } from './inherit.ts';
import { planFor } from './landing.ts';
import { unpack } from './unpack.ts';

/** Every checkpoint on the remote, under any name. */
export function list(arrival: Arrival, services: Services): Promise<Listed[]> {
  return withStateFolder(async (folder) => {
    const { bench, found } = await arrive(arrival, folder, services);
    bench.store.adopt(found.head);
    const checkpoints = await discover(bench.store, await bench.remote.heads(), () => true);
    return checkpoints.map(({ branch, tip, name, subject, savedAt, manifest, file, editedByHand }) => {
      const ended = manifest ? (manifest.pass.ending ?? 'running-or-killed') : 'dev-lead';
      const state = editedByHand ? 'edited-by-hand' : file && !manifest ? 'malformed' : ended;
      const pass = manifest?.pass.number ?? null;
      return { ...subject, name, branch, commit: tip.id, savedAt: new Date(savedAt).toISOString(), pass, state };
    });
  });
}

/** What a dispatch would decide now. */
export function inspect(request: Arrival & Question, services: Services): Promise<Opening> {
  return withStateFolder(async (folder) => {
    const arrived = await arrive(request, folder, services);
    const evaluation = await evaluate(arrived, request);
    return openingOf(arrived.bench, request.inputs, evaluation, planOf(arrived.bench, evaluation));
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
export function restoreByHand(arrival: Arrival, which: number | string, services: Services): Promise<Restored> {
  return withStateFolder(async (folder) => {
    const { bench, found } = await arrive(arrival, folder, services);
    const { store, remote, worktree } = bench;
    const { name, target } = arrival.inputs;
    store.adopt(found.head);
    const heads = await remote.heads();
    const all = await discover(store, heads, ({ subject }, branch) => branch === which || subject.number === which);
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
    const identity = { repository: bench.host.repository, subject };
    const unpacked = await unpack(bench, checkpoint, {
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
    const [merge, dirt] = await Promise.all([
      store.merge(saved.base, found.head, saved.tree),
      capture(bench, found.head),
    ]);
    const unmarkable = pathsOf(merge.conflicts.filter(({ text }) => !text));
    if (unmarkable[0])
      throw refuse(
        `it conflicts with this checkout in ${codeList(unmarkable)}. Check out its base, ${code(saved.base)}`,
      );
    const plan = planFor(bench, await store.diff(found.head, merge.tree), merge.conflicts, dirt);
    if (plan.overwrites[0])
      throw refuse(`it would overwrite your changes to ${codeList(plan.overwrites)}. Commit or stash them`);
    await applyChanges(worktree, beyond(plan.changes, dirt.changes), join(folder, 'backups'));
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
