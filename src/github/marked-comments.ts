import * as z from 'zod';
import { Problem } from '../core/problem.ts';
import { count } from '../core/quote.ts';
import { type NoticeMarker, readNoticeMarker } from '../format/notice-marker.ts';
import type { Client } from './client.ts';

/** A tenth of the requests that a job's token has in an hour. Running passes need the rest. */
const MOST_PAGES = 100;
/** The account behind a job's token on Gitea, which reserves the name and does not call it a bot. */
const GITEA_ACTIONS = 'gitea-actions';

const comment = z.object({
  id: z.number(),
  body: z.string().nullish(),
  user: z.object({ login: z.string(), type: z.string().optional() }).nullish(),
  issue_url: z.string(),
  /** Gitea gives this for a pull request, and leaves the other empty. */
  pull_request_url: z.string().optional(),
});

export interface MarkedComment {
  issue: number;
  marker: NoticeMarker;
  /** Absent if the account was deleted. */
  author?: string;
  byBot: boolean;
}

function marked({ body, user, issue_url, pull_request_url = '' }: z.infer<typeof comment>, client: Client) {
  const marker = readNoticeMarker(body ?? '');
  const issue = Number(/\/(\d+)$/.exec(issue_url || pull_request_url)?.[1]);
  const byBot = client.address.graphqlUrl ? user?.type === 'Bot' : user?.login === GITEA_ACTIONS;
  return marker && issue > 0 ? { issue, marker, author: user?.login, byBot } : undefined;
}

/** The repository's comments that hold a notice's marker and were written or edited since `time`, oldest first. */
export async function markedComments(client: Client, time: number): Promise<MarkedComment[]> {
  const since = new Date(time).toISOString().replace(/\.\d+/, '');
  const read = new Map<number, MarkedComment | undefined>();
  for (let page = 1; page <= MOST_PAGES; page++) {
    // Gitea sizes a page by `limit`, may cap it, and need not link to the next. So only a page with nothing new ends the list.
    const comments = await client.call({ needs: 'issues: read', reply: z.array(comment) }, (api, common) =>
      api.rest.issues.listCommentsForRepo({ ...common, since, page, per_page: 100, limit: 100 }),
    );
    if (comments.every(({ id }) => read.has(id))) return [...read.values()].filter((found) => found !== undefined);
    for (const each of comments) read.set(each.id, marked(each, client));
  }
  throw new Problem(
    `The repository has ${count(read.size, 'comment')} or more in that time, which is too many to read. Give a shorter \`since\`.`,
  );
}
