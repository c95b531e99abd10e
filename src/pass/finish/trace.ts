import type { PassContext } from '../context.ts';
import { authorship } from '../workspace/authorship.ts';
import { findPublication, surveyHeads } from './find-published.ts';
import { readSaver, type Work } from '../state/record.ts';

/** What the pass did with its work, and where on the remote that is. Undefined is unknown, and so not published. */
export function findPublished(context: PassContext, work: Work, lookForPublication: boolean) {
  const { pass, log } = context;
  return log.attempt('see what this pass pushed', async () => {
    const own = await authorship(context, work);
    const changed = own.newWork.length + own.unread.length > 0;
    const hasWork = work.changes.length + own.unread.length > 0 || own.pushedToTarget;
    const heads = pass.pull?.fork ? [] : await surveyHeads(context, work, own);
    const publication =
      lookForPublication && hasWork
        ? await log.attempt('look for a pull request', () => findPublication(context, heads))
        : undefined;
    return { changed, heads, publication };
  });
}

/** A publishing step may have put the workspace back and kept no branch. Then the last work seen is what it published. */
export async function traceSuccess(context: PassContext, work: Work, sealed: boolean) {
  const traced = await findPublished(context, work, true);
  const { lastWork } = readSaver(context.files);
  if (sealed || traced?.publication || work.changes[0] || !lastWork) return traced;
  const earlier = await findPublished(context, lastWork, true);
  return earlier?.publication ? earlier : traced;
}
