import type { Heads } from '../git/remote.ts';
import { derive, type Fact, known, learn, MOOT, valueOf } from '../rules/fact.ts';
import { fingerprint, type TaskText } from '../rules/fingerprint.ts';
import type { Inputs } from '../rules/inputs.ts';
import { Problem } from '../rules/problem.ts';
import { decide, type Facts, resumeMode, type Verdict } from '../rules/verdict.ts';
import { type Assignment, chooseTarget, readAssignment, requestedSubject } from './assignment.ts';
import { newestShared } from './base.ts';
import type { Arrived } from './bench.ts';
import { capture } from './capture.ts';
import { type Checkpoint, discover } from './discover.ts';
import { type Examination, examineCheckpoint, NOTHING_TO_EXAMINE, type Setting } from './examine.ts';
import { type PullHistory, readPullHistory } from './pull-request.ts';
import type { Capture } from './record.ts';

export interface Question {
  inputs: Inputs;
  /** Stands for the text. */
  task?: TaskText;
  /** Files that the user approves in person. */
  approved?: string[];
}

export interface Evaluation extends Omit<Examination, 'facts'> {
  verdict: Verdict;
  assignment: Assignment;
  target: string;
  heads: Heads;
  refs: Record<string, string>;
  /** What earlier steps have changed, against the checkout's base. */
  dirt: Capture;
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
export async function evaluate({ bench, found, place }: Arrived, question: Question): Promise<Evaluation> {
  const { inputs } = question;
  const { event } = place;
  const { store, remote, checkout, log } = bench;
  const { number } = requestedSubject(inputs, bench.host, event);

  const askRemote = learn('list the branches of the remote', () => remote.heads());
  const local = Promise.all([
    learn("read the checkout's refs", () => checkout.refs()),
    learn('look at the workspace', () => capture(bench, found.head)),
  ]);
  // Settled together, so that a bad input leaves no git running.
  const [assignment, heads, [refs, dirtOnHead]] = await Promise.all([
    readAssignment(bench, inputs, event, question.task),
    askRemote,
    local,
  ]).finally(() => Promise.all([askRemote, local]));
  const { subject, pull } = assignment;

  const choice = await learn('find the target branch', () =>
    chooseTarget(bench, { inputs, found, event, pull }, valueOf(heads)).catch((error: unknown) => {
      if (error instanceof Problem && error.exit === 'usage') return error;
      throw error;
    }),
  );
  const target = valueOf(choice) ?? found.branch ?? 'HEAD';
  if (target instanceof Problem) throw target;
  const targetTip = pull?.fork ? undefined : valueOf(heads)?.get(target);

  const dirt = await learn('find where the checkout stands on the target', async () => {
    const lastSeen = valueOf(refs)?.[`refs/remotes/origin/${target}`];
    const base = (targetTip && (await newestShared(bench, targetTip, found.head, lastSeen))) ?? found.head;
    return base === found.head ? valueOf(dirtOnHead) : capture(bench, base);
  });
  const start = valueOf(dirt) ?? { base: found.head, changes: [], omissions: [] };
  store.adopt(start.base);

  const live = pull?.fork ? FORK : heads;
  const ask = async <T>(what: string, find: (known: Heads) => Promise<T>): Promise<Fact<T>> =>
    live.is === 'known' ? learn(what, () => find(live.value)) : live;
  const pullHistory =
    pull && (await ask("read the pull request's commits", (all) => readPullHistory(bench, pull, all, start.base)));
  const checkpoints = await ask('fetch the checkpoints', (all) =>
    discover(store, all, (parsed) => parsed.subject.kind === subject.kind && parsed.subject.number === number),
  );
  const all = valueOf(checkpoints) ?? [];
  const judged = all.find(({ name }) => name === inputs.name);
  const surroundings = firstUnknown(live, assignment.read, choice, refs, dirtOnHead, dirt);

  let examination = NOTHING_TO_EXAMINE;
  if (targetTip && surroundings.is === 'known') {
    const text = assignment.text && fingerprint(assignment.text);
    const setting: Setting = {
      subject,
      target,
      targetTip,
      dirt: start,
      fingerprint: text,
      approved: question.approved ?? [],
    };
    if (judged) {
      log.progress('Checking the saved work…');
      examination = await examineCheckpoint(bench, judged, setting);
    } else if (inputs.import && checkpoints.is === 'known' && !all[0]) {
      const { examineImport } = await import('./import.ts');
      examination = await examineImport(bench, inputs.import, setting, valueOf(heads) ?? new Map<string, string>());
    }
  }

  const facts: Facts = {
    ...examination.facts,
    revert: derive(pullHistory ?? known(undefined), (history) => known(history?.standing)),
    surroundings,
    found: derive(surroundings.is === 'known' ? checkpoints : MOOT, () =>
      known({ ours: examination !== NOTHING_TO_EXAMINE, otherNames: [...new Set(all.map(({ name }) => name))] }),
    ),
  };
  const resume = resumeMode(inputs.resume, inputs.name, assignment.labels);
  return {
    ...examination,
    verdict: decide(facts, { ...inputs, resume, automatic: bench.host.automatic }),
    assignment,
    target,
    heads: valueOf(heads) ?? new Map<string, string>(),
    refs: valueOf(refs) ?? {},
    dirt: start,
    pullHistory: pullHistory && valueOf(pullHistory),
    checkpoints: all,
    judged,
  };
}
