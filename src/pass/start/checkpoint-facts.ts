import { derive, type Fact, known, NOT_APPLICABLE, tryFact, valueOf } from '../../core/fact.ts';
import type { Subject } from '../../core/issue-reference.ts';
import { code } from '../../core/quote.ts';
import { blockersOf } from '../../format/imported.ts';
import { whyForeign } from '../../format/manifest.ts';
import type { Heads } from '../../git/remote.ts';
import type { Facts } from '../../rules/start/verdict.ts';
import type { Difference } from '../../rules/work.ts';
import type { Checkpoint } from '../../storage/find.ts';
import type { Repo, Uses } from '../context.ts';
import { type Answers, readAnswers } from './approvals.ts';
import type { Discussion } from './comments.ts';
import { type MergePlan, planMerge } from './merge-plan.ts';
import { planReplay, type Replay } from './replay.ts';
import { unpackImport } from './sources/import.ts';
import { unpack } from './sources/snapshot.ts';
import type { SavedWork, Unpacked } from './sources/verify-tree.ts';

/** What saved work is held against. */
export interface Baseline {
  subject: Subject;
  target: string;
  targetTip: string;
  preexisting: Difference;
  fingerprint?: string;
  /** The checked-out commit. */
  head: string;
  keepCommits: boolean;
}

export interface Examination {
  facts: Omit<
    Facts,
    'allowed' | 'badOrder' | 'closed' | 'found' | 'revert' | 'running' | 'surroundings' | 'unfinishedPasses'
  >;
  saved?: SavedWork;
  mergePlan?: MergePlan;
  replay?: Replay;
  answers?: Answers;
  /** The file that the work came from, and when that was written. */
  imported?: { file: string; savedAt?: number };
}

export const NOTHING_TO_EXAMINE: Examination = {
  facts: {
    historyLost: NOT_APPLICABLE,
    editedByHand: NOT_APPLICABLE,
    flaw: NOT_APPLICABLE,
    blockers: NOT_APPLICABLE,

    age: NOT_APPLICABLE,
    issue: NOT_APPLICABLE,
    settled: NOT_APPLICABLE,
    baseInTarget: NOT_APPLICABLE,
    landed: NOT_APPLICABLE,
    movements: NOT_APPLICABLE,
    baseInCheckout: NOT_APPLICABLE,
    overwrites: NOT_APPLICABLE,
  },
};

/** The facts that follow from the files alone, wherever they came from. */
async function examineWork(
  repo: Uses<'history' | 'store' | 'worktree'>,
  unpacked: Fact<Unpacked>,
  { targetTip, preexisting, head, keepCommits }: Baseline,
) {
  const content = valueOf(unpacked);
  const saved = content?.is === 'sound' ? content.saved : undefined;
  const mergePlan: Fact<MergePlan> = saved
    ? await tryFact('compare the saved work with the target', () => planMerge(repo, saved, targetTip, preexisting))
    : NOT_APPLICABLE;
  const replay =
    saved && valueOf(mergePlan)?.plan
      ? await tryFact('make the commits again', () => planReplay(repo.store, saved, head, keepCommits))
      : derive(mergePlan, () => known(undefined));
  const facts = {
    historyLost: derive(replay, (planned) => known(planned === 'lost')),
    flaw: derive(unpacked, (value) => known(value.is === 'flawed' ? value.flaw : undefined)),
    settled: derive(unpacked, ({ is }) => (is === 'flawed' ? NOT_APPLICABLE : known(is !== 'unsettled'))),
    baseInTarget: derive(unpacked, ({ is }) =>
      is === 'flawed' || is === 'unsettled' ? NOT_APPLICABLE : known(is === 'sound'),
    ),
    landed: derive(mergePlan, ({ landed }) => known(landed)),
    movements: derive(mergePlan, ({ movements }) => known(movements)),
    baseInCheckout: derive(mergePlan, ({ plan }) => known(plan !== undefined)),
    overwrites: derive(mergePlan, ({ plan }) => (plan ? known(plan.overwrites) : NOT_APPLICABLE)),
  };
  const commits = valueOf(replay);
  return { facts, saved, mergePlan: valueOf(mergePlan), replay: commits === 'lost' ? undefined : commits };
}

/** The one question that may go unanswered: a run that cannot be asked about counts as interrupted. */
export async function isRunning(
  { forge, host, log }: Uses<'forge' | 'host' | 'log'>,
  { manifest }: Checkpoint,
): Promise<boolean> {
  const run = manifest?.pass.ending ? undefined : manifest?.pass.run;
  // An earlier job or attempt of this very run would always seem to be running.
  if (!run || !forge?.hasGraphql || run.id === host.run.id) return false;
  return (
    (await log.attempt('ask whether the last pass is still running, so it counts as interrupted', () =>
      forge.isRunning(run),
    )) ?? false
  );
}

/** A dev-lead checkpoint has no fingerprint, so only the forge's record of edits can vouch for the issue. */
async function issueState(
  { forge }: Uses<'forge'>,
  checkpoint: Checkpoint,
  setting: Baseline,
): Promise<Facts['issue']> {
  const { manifest, file, form } = checkpoint;
  if (manifest) {
    return known(
      manifest.fingerprint ? (manifest.fingerprint === setting.fingerprint ? 'same' : 'changed') : 'unrecorded',
    );
  }
  if (file || form.is !== 'dated' || !forge?.hasGraphql || setting.subject.kind === 'pr') return known('unrecorded');
  return tryFact("read the issue's edits", async () =>
    (await forge.issue(setting.subject).lastEdited()) < form.startedAt ? 'same' : 'changed',
  );
}

export async function examineCheckpoint(
  repo: Repo,
  checkpoint: Checkpoint,
  setting: Baseline,
  discussion: Fact<Discussion>,
  approved: readonly string[],
): Promise<Examination> {
  const { subject, target, targetTip } = setting;
  const identity = { repository: repo.host.repository, subject, target };
  const unpacking = tryFact('read the saved work', () =>
    unpack(repo, checkpoint, { targetTip, whyForeign: (manifest) => whyForeign(manifest, identity) }),
  );
  const [work, issue, answers] = await Promise.all([
    unpacking.then((unpacked) => examineWork(repo, unpacked, setting)),
    issueState(repo, checkpoint, setting),
    discussion.is === 'known'
      ? tryFact('read the requests for approval', () =>
          readAnswers(repo.store, checkpoint, discussion.value.comments, approved),
        )
      : discussion,
  ]);
  return {
    ...work,
    answers: valueOf(answers),
    facts: {
      ...work.facts,
      editedByHand: known(checkpoint.editedByHand),
      blockers: derive(answers, ({ awaiting }) =>
        known(awaiting.map((path) => `${code(path)} awaits a maintainer's approval`)),
      ),
      age: known(Date.now() - checkpoint.savedAt),
      issue,
    },
  };
}

/** A maintainer named the file for this dispatch and it knows nothing of the issue, so neither age nor text count against it. */
export async function examineImport(
  repo: Uses<'history' | 'log' | 'secrets' | 'store' | 'worktree'>,
  file: string,
  setting: Baseline,
  heads: Heads,
): Promise<Examination> {
  const onto = { ...setting, base: setting.preexisting.base, heads };
  const read = await tryFact('read the file to import', () => unpackImport(repo, file, onto));
  const work = await examineWork(
    repo,
    derive(read, ({ unpacked }) => known(unpacked)),
    setting,
  );
  const document = valueOf(read)?.document;
  return {
    ...work,
    imported: { file, savedAt: document && Date.parse(document.created_at) },
    facts: {
      ...work.facts,

      editedByHand: known(false),
      blockers: derive(read, () => (document ? known(blockersOf(document)) : NOT_APPLICABLE)),

      age: known(0),
      issue: known('same'),
    },
  };
}
