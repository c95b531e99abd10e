import { derive, type Fact, known, NOT_APPLICABLE, tryFact, valueOf } from '../../core/fact.ts';
import { fingerprint, type TaskText } from '../../core/fingerprint.ts';
import type { Inputs } from '../../core/inputs.ts';
import { Problem } from '../../core/problem.ts';
import type { Heads } from '../../git/remote.ts';
import { decide, type Facts, resumeMode, type Verdict } from '../../rules/verdict.ts';
import type { Difference } from '../../rules/work.ts';
import type { Checkpoint } from '../../storage/find.ts';
import type { OpenedRepo } from '../context.ts';
import { newestShared } from '../workspace/base.ts';
import { diffWorkspace } from '../workspace/status.ts';
import {
  type Baseline,
  type Examination,
  examineCheckpoint,
  examineImport,
  NOTHING_TO_EXAMINE,
} from './checkpoint-facts.ts';
import { type PullHistory, readPullHistory } from './pull-request.ts';
import { chooseTarget, readTask, requestedSubject, type Task } from './task.ts';

export interface EvaluateOptions {
  inputs: Inputs;
  /** Stands for the text. */
  task?: TaskText;
  /** Files that the user approves in person. */
  approved?: string[];
}

export interface Evaluation extends Omit<Examination, 'facts'> {
  verdict: Verdict;
  task: Task;
  target: string;
  heads: Heads;
  refs: Record<string, string>;
  /** What earlier steps have changed, against the checkout's base. */
  preexisting: Difference;
  pullHistory?: PullHistory;
  /** Under any name, newest first. */
  checkpoints: Checkpoint[];
  judged?: Checkpoint;
}

const FORK: Fact<never> = {
  is: 'unknown',
  why: "the pull request comes from a fork, and work on a fork's branch cannot be checkpointed",
};

const firstUnknown = (...facts: Fact<unknown>[]): Fact<'read'> =>
  facts.find((fact) => fact.is === 'unknown') ?? known('read');

/** Gathers the facts and has them judged. It changes nothing, here or on the remote. */
export async function evaluate({ repo, found, place }: OpenedRepo, question: EvaluateOptions): Promise<Evaluation> {
  const { inputs } = question;
  const { event } = place;
  const { store, remote, checkout, log } = repo;
  const { number } = requestedSubject(inputs, repo.host, event);

  const askRemote = tryFact('list the branches of the remote', () => remote.heads());
  const local = Promise.all([
    tryFact("read the checkout's refs", () => checkout.refs()),
    tryFact('look at the workspace', () => diffWorkspace(repo, found.head)),
  ]);
  // Settled together, so that a bad input leaves no git running.
  const [task, heads, [refs, changedOnHead]] = await Promise.all([
    readTask(repo, inputs, event, question.task),
    askRemote,
    local,
  ]).finally(() => Promise.all([askRemote, local]));
  const { subject, pull } = task;

  const choice = await tryFact('find the target branch', () =>
    chooseTarget(repo, { inputs, found, event, pull }, valueOf(heads)).catch((error: unknown) => {
      if (error instanceof Problem && error.exit === 'usage') return error;
      throw error;
    }),
  );
  const target = valueOf(choice) ?? found.branch ?? 'HEAD';
  if (target instanceof Problem) throw target;
  const targetTip = pull?.fork ? undefined : valueOf(heads)?.get(target);

  const preexisting = await tryFact('find where the checkout stands on the target', async () => {
    const lastSeen = valueOf(refs)?.[`refs/remotes/origin/${target}`];
    const base = (targetTip && (await newestShared(repo, targetTip, found.head, lastSeen))) ?? found.head;
    return base === found.head ? valueOf(changedOnHead) : diffWorkspace(repo, base);
  });
  const start = valueOf(preexisting) ?? { base: found.head, changes: [], omissions: [] };
  store.adopt(start.base);

  const live = pull?.fork ? FORK : heads;
  const ask = async <T>(what: string, find: (known: Heads) => Promise<T>): Promise<Fact<T>> =>
    live.is === 'known' ? tryFact(what, () => find(live.value)) : live;
  const pullHistory =
    pull && (await ask("read the pull request's commits", (all) => readPullHistory(repo, pull, all, start.base)));
  const checkpoints = await ask('fetch the checkpoints', (all) =>
    repo.storage.list(all, (parsed) => parsed.subject.kind === subject.kind && parsed.subject.number === number),
  );
  const all = valueOf(checkpoints) ?? [];
  const judged = all.find(({ name }) => name === inputs.name);
  const surroundings = firstUnknown(live, task.read, choice, refs, changedOnHead, preexisting);

  let examination = NOTHING_TO_EXAMINE;
  if (targetTip && surroundings.is === 'known') {
    const text = task.text && fingerprint(task.text);
    const setting: Baseline = {
      subject,
      target,
      targetTip,
      preexisting: start,
      fingerprint: text,
      approved: question.approved ?? [],
    };
    if (judged) {
      log.progress('Checking the saved work…');
      examination = await examineCheckpoint(repo, judged, setting);
    } else if (inputs.import && checkpoints.is === 'known' && all.length === 0) {
      examination = await examineImport(repo, inputs.import, setting, valueOf(heads) ?? new Map<string, string>());
    }
  }

  const facts: Facts = {
    ...examination.facts,
    revert: derive(pullHistory ?? known(undefined), (history) => known(history?.standing)),
    surroundings,
    found: derive(surroundings.is === 'known' ? checkpoints : NOT_APPLICABLE, () =>
      known({ ours: examination !== NOTHING_TO_EXAMINE, otherNames: [...new Set(all.map(({ name }) => name))] }),
    ),
  };
  const resume = resumeMode(inputs.resume, inputs.name, task.labels);
  return {
    ...examination,
    verdict: decide(facts, { ...inputs, resume, automatic: repo.host.automatic }),
    task,
    target,
    heads: valueOf(heads) ?? new Map<string, string>(),
    refs: valueOf(refs) ?? {},
    preexisting: start,
    pullHistory: pullHistory && valueOf(pullHistory),
    checkpoints: all,
    judged,
  };
}
