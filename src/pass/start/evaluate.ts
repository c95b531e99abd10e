import { derive, known, NOT_APPLICABLE, tryFact, valueOf } from '../../core/fact.ts';
import { fingerprint, type TaskText } from '../../core/fingerprint.ts';
import type { Inputs } from '../../core/inputs.ts';
import { type Manifest, unfinishedPasses, whyForeign } from '../../format/manifest.ts';
import type { Heads } from '../../git/remote.ts';
import { patienceOf } from '../../rules/budget.ts';
import { holdsWork } from '../../rules/start/lineage.ts';
import { decide, type Facts, type Verdict } from '../../rules/start/verdict.ts';
import type { Checkpoint } from '../../storage/find.ts';
import { tick } from '../../system/clock.ts';
import type { OpenedRepo } from '../context.ts';
import type { Host } from '../state/host.ts';
import {
  type Examination,
  examineCheckpoint,
  examineImport,
  isRunning,
  NOTHING_TO_EXAMINE,
} from './checkpoint-facts.ts';
import { choose, type Chosen } from './choice.ts';
import { type Discussion, mayOrder, NO_DISCUSSION, readDiscussion } from './comments.ts';
import { type PullHistory, readPullHistory } from './pull-request.ts';
import { readSurroundings, type Surroundings } from './surroundings.ts';
import { requestedSubject } from './task.ts';

export interface EvaluateOptions {
  inputs: Inputs;
  /** Stands for the text. */
  task?: TaskText;
  /** Files that the user approves in person. */
  approved?: string[];
  /** An order that the user gives in person. */
  order?: string;
}

export interface Evaluation extends Omit<Examination, 'facts'>, Omit<Surroundings, 'heads' | 'read'>, Chosen {
  verdict: Verdict;
  heads: Heads;
  discussion: Discussion;
  pullHistory?: PullHistory;
  /** Under any name, newest first. */
  checkpoints: Checkpoint[];
}

/** The manifest of the pass before this one, unless it was made for somewhere else. */
export function latestManifest(
  { repository }: Host,
  { latest, task, target }: Pick<Evaluation, 'latest' | 'target' | 'task'>,
): Manifest | undefined {
  const manifest = latest?.manifest;
  return manifest && !whyForeign(manifest, { repository, subject: task.subject, target }) ? manifest : undefined;
}

/** Everything that can be asked at once is. All is settled together, so that a bad input leaves no git running. */
async function ask(opened: OpenedRepo, { inputs, task }: EvaluateOptions) {
  const { repo, place, found } = opened;
  const { forge } = repo;
  const { number, kind = 'issue' } = requestedSubject(inputs, repo.host, place.event);
  const heads = tryFact('list the branches of the remote', () => repo.remote.heads());
  const reading = readSurroundings(opened, inputs, heads, task);
  const list = async (all: Heads): Promise<Checkpoint[]> => {
    // A fetch sends every file again unless it knows a commit that the remote has too.
    if ([...all.values()].includes(found.head)) repo.store.adopt(found.head);
    else await Promise.allSettled([reading]);
    return repo.storage.list(all, ({ subject }) => subject.number === number);
  };
  const others = Promise.all([
    tryFact("read the issue's comments", async () =>
      forge ? readDiscussion(forge, { kind, number }, inputs.name) : NO_DISCUSSION,
    ),
    tryFact('ask whether the author of the comment may write', () => mayOrder(repo, place.event)),
    heads.then((fact) => (fact.is === 'known' ? tryFact('fetch the checkpoints', () => list(fact.value)) : fact)),
  ]);
  const surroundings = await reading.finally(() => others);
  const [discussion, allowed, numbered] = await others;
  const isOfTask = ({ subject }: Checkpoint): boolean => subject.kind === surroundings.task.subject.kind;
  const listed = derive(surroundings.heads, () => derive(numbered, (all) => known(all.filter(isOfTask))));
  return { surroundings, discussion, allowed, listed };
}

/** Gathers the facts and has them judged. It changes nothing, here or on the remote. */
export async function evaluate(opened: OpenedRepo, options: EvaluateOptions): Promise<Evaluation> {
  const { repo, found, place } = opened;
  const { inputs, order, approved = [] } = options;
  const { surroundings, discussion, allowed, listed } = await ask(opened, options);
  const { read, task, target, preexisting, heads: live } = surroundings;
  const { subject, pull, labels } = task;
  const heads = valueOf(live) ?? new Map<string, string>();

  const pullHistory =
    pull &&
    (live.is === 'known'
      ? await tryFact("read the pull request's commits", () => readPullHistory(repo, pull, heads, preexisting.base))
      : live);
  const checkpoints = valueOf(listed) ?? [];
  const said = valueOf(discussion) ?? NO_DISCUSSION;
  const chosen = choose(checkpoints, { inputs, labels, discussion: said, trigger: place.event.comment?.id, order });
  const { judged, latest } = chosen;
  if (!judged && discussion.is === 'unknown' && read.is === 'known')
    repo.log.warn(`The agent is shown no comments: ${discussion.why}.`);

  const targetTip = read.is === 'known' ? heads.get(target) : undefined;
  const text = task.text && fingerprint(task.text);
  const otherNames = [...new Set(checkpoints.filter(holdsWork).map(({ name }) => name))].filter(
    (name) => name !== inputs.name,
  );
  const examine = async (): Promise<Examination> => {
    if (!targetTip) return NOTHING_TO_EXAMINE;
    const baseline = {
      subject,
      target,
      targetTip,
      preexisting,
      fingerprint: text,
      head: found.head,
      keepCommits: inputs['keep-commits'],
    };
    if (judged) repo.log.progress('Checking the saved work…');
    if (judged) return examineCheckpoint(repo, judged, baseline, discussion, approved);
    const mayImport = listed.is === 'known' && !checkpoints.some(holdsWork);
    return inputs.import && mayImport ? examineImport(repo, inputs.import, baseline, heads) : NOTHING_TO_EXAMINE;
  };
  const [examination, running] = await Promise.all([examine(), latest !== undefined && isRunning(repo, latest)]);

  const manifest = latestManifest(repo.host, { latest, task, target });
  const facts: Facts = {
    ...examination.facts,
    allowed,
    badOrder: listed.is === 'known' ? chosen.orders.wrong : undefined,
    closed: task.closed,
    revert: derive(pullHistory ?? known(undefined), (history) => known(history?.standing)),
    surroundings: read,
    found: derive(read.is === 'known' ? listed : NOT_APPLICABLE, () =>
      known({ ours: examination !== NOTHING_TO_EXAMINE, otherNames }),
    ),
    running: known(running),
    unfinishedPasses: known(manifest ? unfinishedPasses(manifest, text) : Number(latest !== undefined)),
  };
  // A fork has no saved work that a maintainer could choose.
  const policy = {
    ...inputs,
    resume: chosen.resume,
    automatic: repo.host.automatic,
    ...(pull?.fork && { 'on-refusal': 'clean' as const }),
  };
  return {
    ...examination,
    ...surroundings,
    ...chosen,
    verdict: decide(facts, policy),
    heads,
    discussion: said,
    pullHistory: pullHistory && valueOf(pullHistory),
    checkpoints,
  };
}

/** The same for a start, which waits out a fault that may pass, so that it does not cost a resume. */
export function evaluatePatiently(opened: OpenedRepo, options: EvaluateOptions): Promise<Evaluation> {
  const { store, forge } = opened.repo;
  const until = tick() + patienceOf(options.inputs.budget);
  const withGit = (): Promise<Evaluation> =>
    store.privateRepo.connection.reads.patiently(until, () => evaluate(opened, options));
  return forge ? forge.api.retries.patiently(until, withGit) : withGit();
}
