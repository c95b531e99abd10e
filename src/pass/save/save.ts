import type { Cause } from '../../format/manifest.ts';
import { changesNotIn, byPath } from '../../core/changes.ts';
import { MINUTE } from '../../core/duration.ts';
import type { Ending } from '../../rules/ending.ts';
import { sha256 } from '../../core/digest.ts';
import { missingWork } from '../../core/omissions.ts';
import { explain, Problem } from '../../core/problem.ts';
import { code, codeList, shortId } from '../../core/quote.ts';
import { type Waiting, withLock } from '../../system/lock.ts';
import type { PassContext } from '../context.ts';
import { pushSnapshot } from './push.ts';
import { readWorkspace } from '../workspace/read.ts';
import { buildWork } from '../workspace/unsettled.ts';
import { knownSecrets, readSaver, type SaverState, type Snapshot, type Work } from '../state/record.ts';
import { pathsWithSecrets, withoutUnpushable, screenSubjects } from './redact.ts';
import { sealedAndLater } from '../workspace/sealed.ts';
import { diffCommit, workToSave } from '../workspace/stashes.ts';
import { type Draft, signatureOf } from './snapshot.ts';

const MOST_SUBJECTS = 50;
const PATIENTLY: Waiting = { most: 3 * MINUTE, then: 'fail' };

/** One saver at a time. */
export function withSaveLock<T>(context: PassContext, work: () => Promise<T>, waiting = PATIENTLY): Promise<T> {
  return withLock(context.files.lock, waiting, () => {
    context.store.privateRepo.clearLocks();
    context.log.secrets = knownSecrets(context.files);
    return work();
  });
}

async function draftOf(context: PassContext, work: Work, cause: Cause, saver: SaverState): Promise<Draft> {
  const { files, pass, log } = context;
  const { records, malformed } = await files.journal.read();
  if (malformed[0]) log.warn(`Malformed journal records were not saved: ${codeList(malformed)}.`);
  return {
    work,
    cause,
    secrets: await pathsWithSecrets(context, work, saver),
    subjects: await screenSubjects(context, [...pass.carried.subjects, ...work.subjects].slice(-MOST_SUBJECTS)),
    journal: records,
    at: Date.now(),
  };
}

/** The tree from before a local `TEMP:` commit, with the uncommitted work that was already there when last settled. */
async function beforeRevert(context: PassContext, work: Work, good: string, saver: SaverState): Promise<Work> {
  const files = await diffCommit(context, { commit: good, head: good }, {});
  const since = byPath(changesNotIn(work.changes, saver.lastSettled?.changes ?? []));
  const committed = byPath([...files.changes, ...(await context.store.diff(good, work.head ?? good))]);
  const uncommitted = work.changes.filter(({ path }) => !since.has(path) && !committed.has(path));
  return buildWork(context, { ...files, changes: [...files.changes, ...uncommitted] }, good, []);
}

/** What the start restored, for when its own push failed and all that follows is unsettled. */
async function restoredDraft(context: PassContext, saver: SaverState): Promise<Draft> {
  const { start, carried, number } = context.pass;
  const work = await buildWork(context, { base: start.base, changes: carried.restored, omissions: [] }, start.head, []);
  const draft = await draftOf(context, work, 'resume', saver);
  return { ...draft, journal: draft.journal.filter(({ pass }) => pass < number) };
}

/** A pass that pushed all that it did leaves no work, but must still be counted and judged. */
async function pushedAll({ pass, checkout }: PassContext, work: Work): Promise<boolean> {
  return work.base !== pass.start.base && (await checkout.madeHere()).has(work.base);
}

/**
 * Saves `work`, for a caller that is the saver. It gives the snapshot that holds it, or undefined if there is nothing
 * to hold. With an `ending`, the snapshot is marked as the pass's last.
 */
export async function saveWork(
  context: PassContext,
  work: Work,
  cause: Cause,
  ending?: Ending,
): Promise<Snapshot | undefined> {
  const { files, pass, log } = context;
  if (pass.pull?.fork) return undefined;
  const saver = readSaver(files);
  if (work.changes[0]) saver.lastWork = work;

  if (work.unsettled[0] && !saver.lastSettled && pass.opening.verdict.verdict === 'resume') {
    await pushSnapshot(context, await restoredDraft(context, saver), saver);
  }
  const good = work.revert?.good;
  if (good && saver.goodCommitSaved !== work.revert?.id) {
    await pushSnapshot(
      context,
      await draftOf(context, await beforeRevert(context, work, good, saver), 'good-commit', saver),
      saver,
    );
    saver.goodCommitSaved = work.revert?.id;
  }

  const draft = { ...(await draftOf(context, work, cause, saver)), ending };
  const screened = await withoutUnpushable(context, work, draft.secrets, saver);
  const certain = saver.attempted.length === 0;
  const held = certain && saver.confirmed?.signature === signatureOf(draft, screened) ? saver.confirmed : undefined;
  if (held && !ending) return held;
  // Steps that log in leave such files in passes that do nothing else.
  const lacking = missingWork(screened.omissions).filter(({ reason }) => reason !== 'secret-name');
  const empty = !screened.changes[0] && !lacking[0] && !draft.journal[0];
  const needless = empty && certain && !saver.confirmed && cause !== 'resume';
  if (needless && !(ending === 'unfinished' && (await pushedAll(context, work)))) return undefined;
  if (!held) return pushSnapshot(context, draft, saver);
  return (await log.attempt('mark the snapshot as the last', () => pushSnapshot(context, draft, saver))) ?? held;
}

/** Saves the work as it stands, for a caller that is the saver. */
export async function saveCurrent(context: PassContext, cause: Cause): Promise<Snapshot | undefined> {
  const { files } = context;
  const gate = files.gate.read();
  if (gate?.open) return saveWork(context, await sealedAndLater(context, gate.seal), cause);

  const seen = await readWorkspace(context, cause !== 'interval');
  const lastLook = sha256(JSON.stringify([seen, files.journal.names()]));
  const before = readSaver(files);
  if (before.lastLook === lastLook && !before.attempted[0]) return before.confirmed;
  const snapshot = await saveWork(context, await workToSave(context, seen), cause);
  files.saver.write({ ...readSaver(files), lastLook });
  return snapshot;
}

/** An error for work that could not be saved. It says what is still safe. */
export function notSaved({ files }: PassContext, error: unknown): Problem {
  const last = readSaver(files).confirmed;
  const safe = last
    ? `The last good snapshot is ${code(shortId(last.commit))} on ${code(last.branch)}.`
    : 'This pass has no earlier snapshot.';
  return new Problem(`The work could not be saved: ${explain(error).replace(/\.$/, '')}. ${safe}`, 'unsaved');
}

export async function save(context: PassContext, cause: Cause): Promise<Snapshot | undefined> {
  try {
    return await withSaveLock(context, () => saveCurrent(context, cause));
  } catch (error) {
    throw notSaved(context, error);
  }
}
