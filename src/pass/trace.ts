import type { Session } from './bench.ts';
import { authorship } from './measure.ts';
import { findPublication, surveyHeads } from './publication.ts';
import { readSaver, type Work } from './record.ts';

/** What the pass did with its work, and where on the remote that is. Undefined is unknown, and so not published. */
export function trace(session: Session, work: Work, lookForPublication: boolean) {
  const { pass, log } = session;
  return log.attempt('see what this pass pushed', async () => {
    const own = await authorship(session, work);
    const changed = own.newWork.length + own.unread.length > 0;
    const hasWork = work.changes.length + own.unread.length > 0 || own.pushedToTarget;
    const heads = pass.pull?.fork ? [] : await surveyHeads(session, work, own);
    const publication =
      lookForPublication && hasWork
        ? await log.attempt('look for a pull request', () => findPublication(session, heads))
        : undefined;
    return { changed, heads, publication };
  });
}

/** A publishing step may have put the workspace back and kept no branch. Then the last work seen is what it published. */
export async function traceSuccess(session: Session, work: Work, sealed: boolean) {
  const traced = await trace(session, work, true);
  const { lastWork } = readSaver(session.files);
  if (sealed || traced?.publication || work.changes[0] || !lastWork) return traced;
  const earlier = await trace(session, lastWork, true);
  return earlier?.publication ? earlier : traced;
}
