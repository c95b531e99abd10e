import { MINUTE } from '../../core/duration.ts';
import { foldJournal, openQuestions } from '../../format/journal.ts';
import { readNoticeMarker } from '../../format/notice-marker.ts';
import { isForbidden, isMissing, mayHaveHappened } from '../../github/client.ts';
import type { Forge } from '../../github/forge.ts';
import type { Issues } from '../../github/issues.ts';
import type { Progress } from '../../report/notice/end-notice.ts';
import { renderNotice } from '../../report/notice/notice.ts';
import { tick } from '../../system/clock.ts';
import { ifRoom } from '../../system/files.ts';
import { withLock } from '../../system/lock.ts';
import type { PassContext, Uses } from '../context.ts';
import type { NoticeState, OpenPass } from '../state/files.ts';
import { type Pass, timeUsed } from '../state/pass.ts';
import { readSaverState } from '../state/saver-state.ts';

const CLOCK_SKEW = 5 * MINUTE;
const REFRESHED_AFTER = 10 * MINUTE;
const NO_NOTICE: NoticeState = { attempted: false, warnings: [] };

type Whose = Pick<Pass, 'id' | 'startedAt'>;

/** The pass's id is in the marker and unknown to others until we have posted, so the first comment with it is ours. */
export async function findNotice(issue: Issues, pass: Whose): Promise<number | undefined> {
  const comments = await issue.comments(pass.startedAt - CLOCK_SKEW);
  return comments.find(({ body }) => readNoticeMarker(body)?.pass === pass.id)?.id;
}

async function post(forge: Forge, issue: Issues, pass: Whose, body: string): Promise<number> {
  for (let attempt = 1; ; attempt++) {
    try {
      return (await issue.comment(body)).id;
    } catch (error) {
      if (!mayHaveHappened(error)) throw error;
      // The comment may have been stored all the same.
      const again = await forge.api.retries.pause(attempt);
      const stored = await findNotice(issue, pass);
      if (stored !== undefined) return stored;
      if (!again) throw error;
    }
  }
}

/** Edits the comment, or posts one if there is none that this token may edit. It gives the comment's id. */
export async function putNotice(
  forge: Forge,
  pass: Whose & Pick<Pass, 'subject'>,
  body: string,
  existing?: number,
): Promise<number> {
  const issue = forge.issue(pass.subject);
  try {
    if (existing !== undefined) return await issue.editComment(existing, body).then(() => existing);
  } catch (error) {
    if (!isMissing(error) && !isForbidden(error)) throw error;
  }
  return post(forge, issue, pass, body);
}

/** Posts the pass's one comment, or updates it. With nothing `newsworthy`, only `notice: always` starts one. */
export async function notify(
  { pass, files, forge, log, secrets }: Uses<'files' | 'forge' | 'log' | 'pass' | 'secrets'>,
  notice: string,
  newsworthy: boolean,
  news: Pick<NoticeState, 'questions'> = {},
): Promise<void> {
  const state = files.notice.read() ?? { ...NO_NOTICE };
  const remember = (more: Partial<NoticeState>): boolean =>
    ifRoom(() => {
      files.notice.write(Object.assign(state, more));
    });
  const mode = pass.settings.notice;
  if (forge && mode !== 'never' && (newsworthy || state.attempted || mode === 'always')) {
    await log.attempt('post the notice, so it is only in the summary', async () => {
      const existing = state.id ?? (state.attempted ? await findNotice(forge.issue(pass.subject), pass) : undefined);
      remember({ attempted: true, postedAt: tick() });
      Object.assign(state, news, { id: await putNotice(forge, pass, secrets.redact(notice), existing) });
    });
  }
  remember({ warnings: [...new Set([...state.warnings, ...log.warnings])] });
}

/** For a step that posts nothing itself: the pass's last notice repeats its warnings. */
export function keepWarnings({ files, log }: Uses<'files' | 'log'>): void {
  const state = files.notice.read() ?? NO_NOTICE;
  files.notice.write({ ...state, warnings: [...state.warnings, ...log.warnings] });
}

export function progressOf({ pass, files }: OpenPass): Progress {
  const { confirmed, movedToRefs } = readSaverState(files);
  return {
    used: timeUsed(pass),
    snapshot: confirmed?.empty ? undefined : confirmed,
    movedToRefs,
    journal: foldJournal(files.journal.read().records, pass.number),
  };
}

/** Brings a running pass's notice up to date now and then, and at once for a new question. */
export async function refreshNotice(context: PassContext): Promise<void> {
  const { pass, files, log } = context;
  const [report, state] = [files.startReport.read(), files.notice.read()];
  if (!report || !state || !context.forge) return;
  const progress = progressOf(context);
  const questions = openQuestions(progress.journal).flatMap(({ id, pass: askedIn }) =>
    askedIn === pass.number ? id : [],
  );
  const asked = questions.some((id) => !state.questions?.includes(id));
  if (!asked && tick() - (state.postedAt ?? Infinity) < REFRESHED_AFTER) return;
  const refresh = (): Promise<void> =>
    notify(context, renderNotice(report, state.warnings, { progress }), true, { questions });
  await log.attempt('refresh the notice', () => withLock(files.noticeLock, { most: MINUTE, then: 'fail' }, refresh));
}
