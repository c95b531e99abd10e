import type { Cause } from '../checkpoint/manifest.ts';
import { beyond, byPath } from '../rules/changes.ts';
import { MINUTE } from '../rules/duration.ts';
import type { Ending } from '../rules/ending.ts';
import { sha256 } from '../rules/fingerprint.ts';
import { missingWork } from '../rules/omissions.ts';
import { explain, Problem } from '../rules/problem.ts';
import { code, codeList, shortId } from '../rules/quote.ts';
import { type Waiting, withLock } from '../state/lock.ts';
import type { Session } from './bench.ts';
import { deliver } from './deliver.ts';
import { look } from './look.ts';
import { assess } from './observe.ts';
import { knownSecrets, readSaver, type SaverState, type Snapshot, type Work } from './record.ts';
import { pathsWithSecrets, screen, screenSubjects } from './screen.ts';
import { sealedAndLater } from './seal.ts';
import { captureCommit, workToSave } from './set-aside.ts';
import { type Draft, signatureOf } from './snapshot.ts';

const MOST_SUBJECTS = 50;
const PATIENTLY: Waiting = { most: 3 * MINUTE, then: 'fail' };

/** One saver at a time. */
export function asSaver<T>(session: Session, work: () => Promise<T>, waiting = PATIENTLY): Promise<T> {
  return withLock(session.files.lock, waiting, () => {
    session.store.scratch.clearLocks();
    session.log.secrets = knownSecrets(session.files);
    return work();
  });
}

async function draftOf(session: Session, work: Work, cause: Cause, saver: SaverState): Promise<Draft> {
  const { files, pass, log } = session;
  const { records, malformed } = await files.journal.read();
  if (malformed[0]) log.warn(`Malformed journal records were not saved: ${codeList(malformed)}.`);
  return {
    work,
    cause,
    secrets: await pathsWithSecrets(session, work, saver),
    subjects: await screenSubjects(session, [...pass.carried.subjects, ...work.subjects].slice(-MOST_SUBJECTS)),
    journal: records,
    at: Date.now(),
  };
}

/** The tree from before a local `TEMP:` commit, with the uncommitted work that was already there when last settled. */
async function beforeRevert(session: Session, work: Work, good: string, saver: SaverState): Promise<Work> {
  const files = await captureCommit(session, { commit: good, head: good }, {});
  const since = byPath(beyond(work.changes, saver.lastSettled?.changes ?? []));
  const committed = byPath([...files.changes, ...(await session.store.diff(good, work.head ?? good))]);
  const uncommitted = work.changes.filter(({ path }) => !since.has(path) && !committed.has(path));
  return assess(session, { ...files, changes: [...files.changes, ...uncommitted] }, good, []);
}

/** What the start restored, for when its own push failed and all that follows is unsettled. */
async function restoredDraft(session: Session, saver: SaverState): Promise<Draft> {
  const { start, carried, number } = session.pass;
  const work = await assess(session, { base: start.base, changes: carried.restored, omissions: [] }, start.head, []);
  const draft = await draftOf(session, work, 'resume', saver);
  return { ...draft, journal: draft.journal.filter(({ pass }) => pass < number) };
}

/** A pass that pushed all that it did leaves no work, but must still be counted and judged. */
async function pushedAll({ pass, checkout }: Session, work: Work): Promise<boolean> {
  return work.base !== pass.start.base && (await checkout.madeHere()).has(work.base);
}

/**
 * Saves `work`, for a caller that is the saver. It gives the snapshot that holds it, or undefined if there is nothing
 * to hold. With an `ending`, the snapshot is marked as the pass's last.
 */
export async function saveWork(
  session: Session,
  work: Work,
  cause: Cause,
  ending?: Ending,
): Promise<Snapshot | undefined> {
  const { files, pass, log } = session;
  if (pass.pull?.fork) return undefined;
  const saver = readSaver(files);
  if (work.changes[0]) saver.lastWork = work;

  if (work.unsettled[0] && !saver.lastSettled && pass.opening.verdict.verdict === 'resume') {
    await deliver(session, await restoredDraft(session, saver), saver);
  }
  const good = work.revert?.good;
  if (good && saver.goodCommitSaved !== work.revert?.id) {
    await deliver(
      session,
      await draftOf(session, await beforeRevert(session, work, good, saver), 'good-commit', saver),
      saver,
    );
    saver.goodCommitSaved = work.revert?.id;
  }

  const draft = { ...(await draftOf(session, work, cause, saver)), ending };
  const screened = await screen(session, work, draft.secrets, saver);
  const certain = saver.attempted.length === 0;
  const held = certain && saver.confirmed?.signature === signatureOf(draft, screened) ? saver.confirmed : undefined;
  if (held && !ending) return held;
  // Steps that log in leave such files in passes that do nothing else.
  const lacking = missingWork(screened.omissions).filter(({ reason }) => reason !== 'secret-name');
  const empty = !screened.changes[0] && !lacking[0] && !draft.journal[0];
  const needless = empty && certain && !saver.confirmed && cause !== 'resume';
  if (needless && !(ending === 'unfinished' && (await pushedAll(session, work)))) return undefined;
  if (!held) return deliver(session, draft, saver);
  return (await log.attempt('mark the snapshot as the last', () => deliver(session, draft, saver))) ?? held;
}

/** Saves the work as it stands, for a caller that is the saver. */
export async function saveCurrent(session: Session, cause: Cause): Promise<Snapshot | undefined> {
  const { files } = session;
  const gate = files.gate.read();
  if (gate?.open) return saveWork(session, await sealedAndLater(session, gate.seal), cause);

  const seen = await look(session, cause !== 'interval');
  const lastLook = sha256(JSON.stringify([seen, files.journal.names()]));
  const before = readSaver(files);
  if (before.lastLook === lastLook && !before.attempted[0]) return before.confirmed;
  const snapshot = await saveWork(session, await workToSave(session, seen), cause);
  files.saver.write({ ...readSaver(files), lastLook });
  return snapshot;
}

/** An error for work that could not be saved. It says what is still safe. */
export function notSaved({ files }: Session, error: unknown): Problem {
  const last = readSaver(files).confirmed;
  const safe = last
    ? `The last good snapshot is ${code(shortId(last.commit))} on ${code(last.branch)}.`
    : 'This pass has no earlier snapshot.';
  return new Problem(`The work could not be saved: ${explain(error).replace(/\.$/, '')}. ${safe}`, 'unsaved');
}

export async function save(session: Session, cause: Cause): Promise<Snapshot | undefined> {
  try {
    return await asSaver(session, () => saveCurrent(session, cause));
  } catch (error) {
    throw notSaved(session, error);
  }
}
