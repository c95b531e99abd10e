import { isCheckpointBranch } from '../../format/marker.ts';
import type { Heads } from '../../git/remote.ts';
import type { Head, Publication, Pushed } from '../../rules/finish/finish-plan.ts';
import type { Work } from '../../rules/work.ts';
import type { PassContext, Uses } from '../context.ts';
import { readSaverState } from '../state/saver-state.ts';
import { authorship } from '../workspace/authorship.ts';
import { surveyHeads } from './heads.ts';

/** Where all of the work is: on the target, or on an open pull request. With no forge, any branch serves. */
async function findPublication(
  { pass, forge }: Uses<'forge' | 'pass'>,
  heads: readonly Head[],
): Promise<Publication | undefined> {
  const whole = heads.filter(({ missing }) => missing.length === 0);
  const target = whole.find(({ branch }) => branch === pass.target);
  if (target) return { ...target, pullRequest: pass.pull && pass.subject.number };
  for (const head of whole) {
    const pullRequest = await forge?.openPullRequestFrom(head.branch);
    if (!forge || pullRequest !== undefined) return { ...head, pullRequest };
  }
  return undefined;
}

/** What the pass did with its work, and where on the remote that is. Undefined is unknown, and so not published. */
export function findPublished(
  context: PassContext,
  work: Work,
  remoteHeads: Heads,
  lookForPublication: boolean,
): Promise<Pushed | undefined> {
  const { pass, log } = context;
  return log.attempt('see what this pass pushed', async () => {
    const own = await authorship(context, work);

    const hasWork = work.changes.length + own.unread.length > 0 || own.pushedToTarget;
    // Where nothing has moved, an unfinished pass has pushed nothing.
    const before = new Map(pass.start.heads);
    const anyMoved = [...remoteHeads].some(
      ([branch, tip]) =>
        before.get(branch) !== tip && !isCheckpointBranch(branch) && (tip !== work.base || own.pushedToTarget),
    );
    const heads =
      !pass.pull?.fork && (anyMoved || lookForPublication) ? await surveyHeads(context, work, own, remoteHeads) : [];
    const publication =
      lookForPublication && hasWork
        ? await log.attempt('look for a pull request', () => findPublication(context, heads))
        : undefined;
    return { changed: own.changed, heads, publication };
  });
}

/** A publishing step may have put the workspace back and kept no branch. Then the last work seen is what it published. */
export async function findPublishedAfterSuccess(
  context: PassContext,
  work: Work,
  remoteHeads: Heads,
  sealed: boolean,
): Promise<Pushed | undefined> {
  const pushed = await findPublished(context, work, remoteHeads, true);
  const { lastWork } = readSaverState(context.files);
  if (sealed || pushed?.publication || work.changes.length > 0 || !lastWork) return pushed;
  const earlier = await findPublished(context, lastWork, remoteHeads, true);
  return earlier?.publication ? earlier : pushed;
}
