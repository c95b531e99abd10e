import { derive, type Fact, known, learn, MOOT, valueOf } from '../rules/fact.ts';
import type { Subject } from '../rules/issue-reference.ts';
import { code } from '../rules/quote.ts';
import type { Facts } from '../rules/verdict.ts';
import type { Bench } from './bench.ts';
import { type Conversation, readConversation } from './conversation.ts';
import type { Checkpoint } from './discover.ts';
import { assessLanding, type Landing } from './landing.ts';
import type { Capture } from './record.ts';
import type { Saved } from './saved-work.ts';
import { unpack, type Unpacked } from './unpack.ts';

/** What saved work is held against. */
export interface Setting {
  subject: Subject;
  target: string;
  targetTip: string;
  dirt: Capture;
  fingerprint?: string;
  approved: string[];
}

export interface Examination {
  facts: Omit<Facts, 'revert' | 'surroundings' | 'found'>;
  saved?: Saved;
  landing?: Landing;
  conversation?: Conversation;
  /** The file that the work came from, and when that was written. */
  imported?: { file: string; savedAt?: number };
}

export const NOTHING_TO_EXAMINE: Examination = {
  facts: {
    running: MOOT,
    editedByHand: MOOT,
    flaw: MOOT,
    blockers: MOOT,
    unfinishedPasses: MOOT,
    age: MOOT,
    issue: MOOT,
    settled: MOOT,
    baseInTarget: MOOT,
    landed: MOOT,
    movements: MOOT,
    baseInCheckout: MOOT,
    overwrites: MOOT,
  },
};

/** The facts that follow from the files alone, wherever they came from. */
export async function examineWork(bench: Bench, unpacked: Fact<Unpacked>, { targetTip, dirt }: Setting) {
  const content = valueOf(unpacked);
  const saved = content?.is === 'sound' ? content.saved : undefined;
  const landing: Fact<Landing> = saved
    ? await learn('compare the saved work with the target', () => assessLanding(bench, saved, targetTip, dirt))
    : MOOT;
  const facts = {
    flaw: derive(unpacked, (value) => known(value.is === 'flawed' ? value.flaw : undefined)),
    settled: derive(unpacked, ({ is }) => (is === 'flawed' ? MOOT : known(is !== 'unsettled'))),
    baseInTarget: derive(unpacked, ({ is }) => (is === 'flawed' || is === 'unsettled' ? MOOT : known(is === 'sound'))),
    landed: derive(landing, ({ landed }) => known(landed)),
    movements: derive(landing, ({ movements }) => known(movements)),
    baseInCheckout: derive(landing, ({ plan }) => known(plan !== undefined)),
    overwrites: derive(landing, ({ plan }) => (plan ? known(plan.overwrites) : MOOT)),
  };
  return { facts, saved, landing: valueOf(landing) };
}

/** The one question that may go unanswered: a run that cannot be asked about counts as interrupted. */
async function isRunning({ forge, host, log }: Bench, { manifest }: Checkpoint): Promise<boolean> {
  const run = manifest?.pass.ending ? undefined : manifest?.pass.run;
  if (!run || !forge?.hasGraphql || (run.id === host.run.id && run.attempt < host.run.attempt)) return false;
  return (
    (await log.attempt('ask whether the last pass is still running, so it counts as interrupted', () =>
      forge.isRunning(run),
    )) ?? false
  );
}

/** A dev-lead checkpoint has no fingerprint, so only the forge's record of edits can vouch for the issue. */
async function issueState({ forge }: Bench, checkpoint: Checkpoint, setting: Setting): Promise<Facts['issue']> {
  const { manifest, file, form } = checkpoint;
  if (manifest) {
    return known(
      manifest.fingerprint ? (manifest.fingerprint === setting.fingerprint ? 'same' : 'changed') : 'unrecorded',
    );
  }
  if (file || form.is !== 'dated' || !forge?.hasGraphql || setting.subject.kind === 'pr') return known('unrecorded');
  return learn("read the issue's edits", async () =>
    (await forge.issue(setting.subject).lastEdited()) < form.startedAt ? 'same' : 'changed',
  );
}

export async function examineCheckpoint(bench: Bench, checkpoint: Checkpoint, setting: Setting): Promise<Examination> {
  const { subject, target, targetTip } = setting;
  const { unfinishedPasses, whyForeign } = await import('../checkpoint/manifest.ts');
  const identity = { repository: bench.host.repository, subject, target };
  const unpacking = learn('read the saved work', () =>
    unpack(bench, checkpoint, { targetTip, whyForeign: (manifest) => whyForeign(manifest, identity) }),
  );
  const [work, running, issue, conversation] = await Promise.all([
    unpacking.then((unpacked) => examineWork(bench, unpacked, setting)),
    isRunning(bench, checkpoint),
    issueState(bench, checkpoint, setting),
    learn("read the issue's comments", () => readConversation(bench, subject, checkpoint, setting.approved)),
  ]);
  const { manifest } = checkpoint;
  return {
    ...work,
    conversation: valueOf(conversation),
    facts: {
      ...work.facts,
      running: known(running),
      editedByHand: known(checkpoint.editedByHand),
      blockers: derive(conversation, ({ awaiting }) =>
        known(awaiting.map((path) => `${code(path)} awaits a maintainer's approval`)),
      ),
      unfinishedPasses: known(manifest ? unfinishedPasses(manifest, setting.fingerprint) : 1),
      age: known(Date.now() - checkpoint.savedAt),
      issue,
    },
  };
}
