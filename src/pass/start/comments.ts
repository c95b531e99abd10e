import type { Subject } from '../../core/issue-reference.ts';
import { type NoticeMarker, readNoticeMarker } from '../../format/notice-marker.ts';
import type { Forge } from '../../github/forge.ts';
import {
  commandsIn,
  type Comment,
  isFromProgram,
  looksLikeOrder,
  type WeighedComment,
} from '../../rules/start/comments.ts';
import type { Uses } from '../context.ts';
import type { EventFacts } from '../state/host.ts';

export type PostedNotice = Comment & { marker: NoticeMarker };

/** The issue's comments, oldest first. */
export interface Discussion {
  comments: WeighedComment[];
  /** This pipeline's. Anyone can copy a marker, so only those of an app or a maintainer are here. */
  notices: PostedNotice[];
}

export const NO_DISCUSSION: Discussion = { comments: [], notices: [] };

/** Each costs a request. Others' comments still reach the agent, as data. */
const MOST_AUTHORS_CHECKED = 30;

/** Those who show a role come first, so that outsiders cannot crowd a maintainer out. Then those who give orders. */
function authorsToCheck(comments: readonly Comment[]): string[] {
  const rank = ({ mayBeMaintainer, body }: Comment): number =>
    2 * Number(mayBeMaintainer) + Number(commandsIn(body).length > 0);
  const people = comments.filter(({ byBot }) => !byBot).reverse();
  return [...new Set(people.sort((a, b) => rank(b) - rank(a)).map(({ author }) => author))].slice(
    0,
    MOST_AUTHORS_CHECKED,
  );
}

/** Who is a maintainer is asked now, as anyone's permission may have changed since they wrote. */
export async function readDiscussion(forge: Forge, subject: Subject, name: string): Promise<Discussion> {
  const all = await forge.issue(subject).comments();
  const authors = authorsToCheck(all);
  const mayWrite = await Promise.all(authors.map((author) => forge.mayWrite(author)));
  const maintainers = new Set(authors.filter((_, index) => mayWrite[index]));
  const discussion: Discussion = { comments: [], notices: [] };
  for (const comment of all) {
    const [marker, trusted] = [readNoticeMarker(comment.body), maintainers.has(comment.author)];
    if (!marker) discussion.comments.push({ ...comment, byMaintainer: trusted && !isFromProgram(comment) });
    else if ((trusted || comment.byBot) && (marker.name ?? name) === name)
      discussion.notices.push({ ...comment, marker });
  }
  return discussion;
}

/** Whether the comment that started the run may give orders. True if no order started it. */
export async function mayOrder({ forge }: Uses<'forge'>, { comment }: EventFacts): Promise<boolean> {
  if (!comment || !looksLikeOrder(comment.body)) return true;
  return !isFromProgram(comment) && ((await forge?.mayWrite(comment.author)) ?? false);
}
