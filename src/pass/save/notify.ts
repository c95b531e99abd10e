import { isMissing, mayHaveHappened } from '../../github/client.ts';
import type { Issues } from '../../github/issues.ts';
import type { Uses } from '../context.ts';

const CLOCK_SKEW = 5 * 60_000;

/** The pass's id is in the marker and unknown to others until we have posted, so the first comment with it is ours. */
async function findOurs({ pass }: Uses<'pass'>, issue: Issues): Promise<number | undefined> {
  const comments = await issue.commentsSince(pass.startedAt - CLOCK_SKEW);
  return comments.find(({ body }) => body.includes(`"pass":"${pass.id}"`))?.id;
}

async function post(context: Uses<'forge' | 'pass'>, issue: Issues, body: string): Promise<number> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await issue.comment(body);
    } catch (error) {
      if (!mayHaveHappened(error)) throw error;
      // The comment may have been stored all the same.
      const again = await context.forge?.api.retries.pause(attempt);
      const stored = await findOurs(context, issue);
      if (stored !== undefined) return stored;
      if (!again) throw error;
    }
  }
}

async function update(issue: Issues, id: number, body: string): Promise<number | undefined> {
  try {
    await issue.editComment(id, body);
    return id;
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
}

/** Posts the pass's one comment, or updates it. With nothing `newsworthy`, only `notice: always` starts one. */
export async function notify(
  context: Uses<'files' | 'forge' | 'log' | 'pass' | 'secrets'>,
  notice: string,
  newsworthy: boolean,
): Promise<void> {
  const { pass, files, forge, log, secrets } = context;
  const state = files.notice.read() ?? { attempted: false, warnings: [] };
  const mode = pass.settings.notice;
  if (forge && mode !== 'never' && (newsworthy || state.attempted || mode === 'always')) {
    const [issue, body] = [forge.issue(pass.subject), secrets.redact(notice)];
    await log.attempt('post the notice, so it is only in the summary', async () => {
      const existing = state.id ?? (state.attempted ? await findOurs(context, issue) : undefined);
      state.attempted = true;
      files.notice.write(state);
      state.id =
        (existing === undefined ? undefined : await update(issue, existing, body)) ??
        (await post(context, issue, body));
    });
  }
  files.notice.write({ ...state, warnings: [...log.warnings] });
}

/** For a step that posts nothing itself: the pass's last notice repeats its warnings. */
export function keepWarnings({ files, log }: Uses<'files' | 'log'>): void {
  const state = files.notice.read() ?? { attempted: false, warnings: [] };
  files.notice.write({ ...state, warnings: [...state.warnings, ...log.warnings] });
}
