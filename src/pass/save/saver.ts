import { sha256 } from '../../core/digest.ts';
import { MINUTE } from '../../core/duration.ts';
import { missingWork } from '../../core/omissions.ts';
import { explain, Problem } from '../../core/problem.ts';
import { code, shortId } from '../../core/quote.ts';
import type { Cause, Ending } from '../../format/manifest.ts';
import { branchPattern } from '../../format/marker.ts';
import { GitError } from '../../git/command.ts';
import { classifyRefusal } from '../../rules/push-refusal.ts';
import type { Snapshot, Work } from '../../rules/work.ts';
import { type Waiting, withLock } from '../../system/lock.ts';
import type { PassContext, Uses } from '../context.ts';
import { recordedSecrets } from '../state/files.ts';
import { readSaverState, saverFile, type SaverState } from '../state/saver-state.ts';
import { readWorkspace } from '../workspace/read.ts';
import { sealedAndLater } from '../workspace/sealed.ts';
import { beforeRevert, draftOf, pushedAll, restoredDraft } from './drafts.ts';
import { withoutUnpushable } from './redact.ts';
import { fetchTarget, wayAround } from './refusals.ts';
import { workToSave } from './select-work.ts';
import { buildSnapshot, type Draft, signatureOf } from './snapshot.ts';

const PATIENTLY: Waiting = { most: 3 * MINUTE, then: 'fail' };
const MOST_ROUNDS = 12;

/** Exists only while the lock is held, and is the only thing that changes what the pass remembers of its snapshots. */
export class Saver {
  private state: Readonly<SaverState>;

  /** Reading the workspace needs the lock too, as it goes through our copy of the index. */
  static withLock<T>(context: PassContext, work: (saver: Saver) => Promise<T>, waiting = PATIENTLY): Promise<T> {
    return withLock(context.files.lock, waiting, () => {
      context.store.privateRepo.clearLocks();
      context.secrets.add(recordedSecrets(context.files));
      return work(new Saver(context));
    });
  }

  private constructor(private readonly context: PassContext) {
    this.state = readSaverState(context.files);
  }

  private remember(news: Partial<SaverState>): void {
    this.state = { ...this.state, ...news };
    saverFile(this.context.files.folder).write(this.state);
  }

  /** Saves the work as it stands. It gives the snapshot that holds it, or undefined if there is nothing to hold. */
  async saveCurrent(cause: Cause): Promise<Snapshot | undefined> {
    const { context } = this;
    const gate = context.files.gate.read();
    if (gate?.open) return this.save(await sealedAndLater(context, gate.seal), cause);

    const workspace = await readWorkspace(context, cause !== 'interval');
    const lastSeen = sha256(JSON.stringify([workspace, context.files.journal.names()]));
    if (this.state.lastSeen === lastSeen && this.state.attempted.length === 0) return this.state.confirmed;
    const snapshot = await this.save(await workToSave(context, workspace), cause);
    this.remember({ lastSeen });
    return snapshot;
  }

  /** With an `ending`, the snapshot is marked as the pass's last. */
  async save(work: Work, cause: Cause, ending?: Ending): Promise<Snapshot | undefined> {
    const { context } = this;
    if (context.pass.pull?.fork) return undefined;
    if (work.changes.length > 0) this.state = { ...this.state, lastWork: work };
    await this.saveWhatAResumeFallsBackOn(work);

    const draft = { ...(await draftOf(context, work, cause, this.state)), ending };
    const pushable = await withoutUnpushable(context, work, draft.secrets, this.state);
    const { confirmed, attempted } = this.state;
    const held =
      attempted.length === 0 && confirmed?.signature === signatureOf(draft, pushable) ? confirmed : undefined;
    if (held && !ending) return held;
    // Steps that log in leave such files in passes that do nothing else.
    const lacking = missingWork(pushable.omissions).filter(({ reason }) => reason !== 'secret-name');
    const empty = pushable.changes.length + lacking.length + draft.journal.length === 0;
    const needless = empty && attempted.length === 0 && !confirmed && cause !== 'resume';
    if (needless && !(ending === 'unfinished' && (await pushedAll(context, work)))) return undefined;
    if (!held) return this.push(draft);
    return (await context.log.attempt('mark the snapshot as the last', () => this.push(draft))) ?? held;
  }

  /** An unsettled snapshot is never resumed, so the last good state has to be on the remote before it. */
  private async saveWhatAResumeFallsBackOn(work: Work): Promise<void> {
    const { context } = this;
    if (work.unsettled.length > 0 && !this.state.lastSettled && context.pass.began.verdict === 'resume') {
      await this.push(await restoredDraft(context, this.state));
    }
    if (work.revert?.good && this.state.goodCommitSaved !== work.revert.id) {
      const good = await beforeRevert(context, work, work.revert.good, this.state);
      await this.push(await draftOf(context, good, 'good-commit', this.state));
      this.remember({ goodCommitSaved: work.revert.id });
    }
  }

  private confirm(snapshot: Snapshot): Snapshot {
    const lastSettled = snapshot.settled
      ? { commit: snapshot.commit, changes: snapshot.changes }
      : this.state.lastSettled;
    this.remember({ confirmed: snapshot, lastSettled, attempted: [], barred: undefined });
    return snapshot;
  }

  /** Works around the refusals for which that is safe, and returns only what the remote confirmed. */
  private async push(draft: Draft): Promise<Snapshot> {
    const { context } = this;
    const { storage, store, pass, log } = context;
    const { barred, confirmed } = this.state;
    if (barred && draft.cause === 'interval' && Date.now() < barred.until) throw new Problem(barred.why);
    // Without a commit that the remote is known to have, git would send every file of the base again.
    if (!confirmed && draft.cause !== 'resume') await log.attempt('fetch the target', () => fetchTarget(context));

    for (let round = 1, failures = 0; ; round++) {
      const snapshot = await buildSnapshot(context, draft, this.state);
      const earlier = this.state.attempted.filter(({ commit }) => commit !== snapshot.commit).slice(-4);
      this.remember({ attempted: [...earlier, snapshot] });
      try {
        await storage.write(snapshot);
        return this.confirm(snapshot);
      } catch (error) {
        if (!(error instanceof GitError) || round === MOST_ROUNDS) throw error;
        const refusal = classifyRefusal(error.output, branchPattern(pass.settings.name));
        if (refusal.kind === 'transient') {
          if (await store.privateRepo.connection.retries.pause(++failures)) continue;
          const question = `ask whether the push to ${code(snapshot.branch)} landed`;
          if ((await log.attempt(question, () => storage.tipOf(snapshot.branch))) !== snapshot.commit) throw error;
          return this.confirm(snapshot);
        }
        if (failures === 0) this.remember({ attempted: earlier });
        const way = await wayAround(context, refusal, snapshot, this.state);
        if ('landed' in way) this.confirm(way.landed);
        else this.remember(way);
        if ('barred' in way && way.barred) throw new Problem(way.barred.why);
      }
    }
  }
}

/** An error for work that could not be saved. It says what is still safe. */
export function notSaved({ files }: Uses<'files'>, error: unknown): Problem {
  const last = readSaverState(files).confirmed;
  const safe = last
    ? `The last good snapshot is ${code(shortId(last.commit))} on ${code(last.branch)}.`
    : 'This pass has no earlier snapshot.';
  return new Problem(`The work could not be saved: ${explain(error).replace(/\.$/, '')}. ${safe}`, 'unsaved');
}

export async function save(context: PassContext, cause: Cause): Promise<Snapshot | undefined> {
  try {
    return await Saver.withLock(context, (saver) => saver.saveCurrent(cause));
  } catch (error) {
    throw notSaved(context, error);
  }
}
