import { type Fact, known, tryFact, valueOf } from '../../core/fact.ts';
import type { TaskText } from '../../core/fingerprint.ts';
import type { Inputs } from '../../core/inputs.ts';
import { Problem } from '../../core/problem.ts';
import type { Heads } from '../../git/remote.ts';
import type { Difference } from '../../rules/work.ts';
import type { OpenedRepo } from '../context.ts';
import { newestShared } from '../workspace/base.ts';
import { diffWorkspace } from '../workspace/status.ts';
import { chooseTarget, readTask, type Task } from './task.ts';

/** What every pass needs to know, with or without a checkpoint. */
export interface Surroundings {
  /** Unknown if any of the rest is only a stand-in. */
  read: Fact<'read'>;
  task: Task;
  target: string;
  /** Unknown for a fork's pull request too. */
  heads: Fact<Heads>;
  refs: Record<string, string>;
  /** What earlier steps have changed, against the checkout's base. */
  preexisting: Difference;
}

const FORK: Fact<never> = {
  is: 'unknown',
  why: "the pull request comes from a fork, and work on a fork's branch cannot be checkpointed",
};

/** `remoteHeads` is asked for by the caller, which has other uses for it. */
export async function readSurroundings(
  { repo, found, place }: OpenedRepo,
  inputs: Inputs,
  remoteHeads: Promise<Fact<Heads>>,
  text?: TaskText,
): Promise<Surroundings> {
  const { event } = place;
  const local = Promise.all([
    tryFact("read the checkout's refs", () => repo.checkout.refs()),
    tryFact('look at the workspace', () => diffWorkspace(repo, found.head)),
  ]);
  const [task, heads, [refs, changedOnHead]] = await Promise.all([
    readTask(repo, inputs, event, text),
    remoteHeads,
    local,
  ]).finally(() => local);
  const { pull } = task;

  const choice = await tryFact('find the target branch', () =>
    chooseTarget(repo, { inputs, found, event, pull }, valueOf(heads)).catch((error: unknown) => {
      if (error instanceof Problem && error.exit === 'usage') return error;
      throw error;
    }),
  );
  const target = valueOf(choice) ?? found.branch ?? 'HEAD';
  if (target instanceof Problem) throw target;
  const live = pull?.fork ? FORK : heads;
  const targetTip = valueOf(live)?.get(target);

  const changed = await tryFact('find where the checkout stands on the target', async () => {
    const lastSeen = valueOf(refs)?.[`refs/remotes/origin/${target}`];
    const base = (targetTip && (await newestShared(repo, targetTip, found.head, lastSeen))) ?? found.head;
    return base === found.head ? valueOf(changedOnHead) : diffWorkspace(repo, base);
  });
  const { base = found.head, changes = [], omissions = [] } = valueOf(changed) ?? {};
  repo.store.adopt(base);
  const read =
    [live, task.read, choice, refs, changedOnHead, changed].find((fact) => fact.is === 'unknown') ??
    known('read' as const);
  return { read, task, target, heads: live, refs: valueOf(refs) ?? {}, preexisting: { base, changes, omissions } };
}
