import type { NoticeMarker } from '../../format/notice-marker.ts';

/** A pass, as its notice tells of it. */
export interface NoticedPass extends NoticeMarker {
  issue: number;
}

const isPublished = ({ ending }: NoticedPass): boolean => ending === 'complete' || ending === 'published';

/** Work that passed the gate needs no more of the agent's time. Another job may publish it, out of our sight. */
const isFinished = (pass: NoticedPass): boolean => isPublished(pass) || pass.cause === 'not-published';

/** In seconds. `total` is every pass; `onePass` leaves out those whose work was not resumed. */
export interface IssueTime {
  total: number;
  onePass: number;
}

export interface IssueHistory {
  issue: number;
  finished: boolean;
  /** Absent unless it finished, and every pass on the way is known with its time. */
  time?: IssueTime;
  /** Seconds of work that a later pass did not have to do again. */
  preserved: number;
}

/** One pipeline's passes on one issue, up to the one that published it. Work after that begins another list. */
function passesByIssue(passes: readonly NoticedPass[]): NoticedPass[][] {
  const byNumber = new Map<number, NoticedPass[][]>();
  for (const pass of passes) {
    const lists = byNumber.get(pass.issue) ?? [];
    // An older marker names no pipeline.
    const samePipeline = ({ name }: NoticedPass): boolean => !name || !pass.name || name === pass.name;
    const open = lists.find((list) => !list.some(isPublished) && list.every(samePipeline));
    if (open) open.push(pass);
    else byNumber.set(pass.issue, [...lists, [pass]]);
  }
  return [...byNumber.values()].flat();
}

/** The pass whose work this one resumed, if its notice is among them. */
function resumedPass(pass: NoticedPass, passes: readonly NoticedPass[]): NoticedPass | undefined {
  if (pass.verdict !== 'resume') return undefined;
  const earlier = passes.slice(0, passes.indexOf(pass));
  const named = earlier.findLast(({ branch }) => branch !== undefined && branch === pass.resumed);
  return named ?? earlier.findLast(({ branch }) => branch === undefined || pass.resumed === undefined);
}

/** A pass and those that it went on from, newest first. */
function lineOf(pass: NoticedPass, passes: readonly NoticedPass[]): NoticedPass[] {
  const resumed = resumedPass(pass, passes);
  return resumed ? [pass, ...lineOf(resumed, passes)] : [pass];
}

const timeOf = (passes: Iterable<NoticedPass>): number => [...passes].reduce((sum, { used = 0 }) => sum + used, 0);

function issueTime(last: NoticedPass, passes: readonly NoticedPass[]): IssueTime | undefined {
  const line = lineOf(last, passes);
  const seenFromStart = (passes[0]?.number ?? 1) <= 1 && line.at(-1)?.verdict !== 'resume';
  // A killed pass ran for longer than its notice says.
  const timed = passes.every(({ used, ending }) => used !== undefined && ending !== undefined);
  return seenFromStart && timed ? { total: timeOf(passes), onePass: timeOf(line) } : undefined;
}

/** `passes` are oldest first. An issue on which no agent had anything to do is not among the result. */
export function issueHistories(passes: readonly NoticedPass[]): IssueHistory[] {
  const worked = passes.filter(({ verdict, ending }) => verdict !== 'stop' && ending !== 'nothing-to-do');
  return passesByIssue(worked).flatMap((list) => {
    const last = list.at(-1);
    if (!last) return [];
    const finished = isFinished(last);
    const preserved = timeOf(new Set(list.flatMap((pass) => resumedPass(pass, list) ?? [])));
    return { issue: last.issue, finished, time: finished ? issueTime(last, list) : undefined, preserved };
  });
}
