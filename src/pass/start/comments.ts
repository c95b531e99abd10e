import { isRegularFile } from '../../core/changes.ts';
import { sha256 } from '../../core/digest.ts';
import type { Subject } from '../../core/issue-reference.ts';
import type { JournalRecord, RecordOf } from '../../format/journal-record.ts';
import { foldJournal, IMPORTED } from '../../format/journal.ts';
import { NOTICE_MARKER } from '../../format/marker.ts';
import { approvalCommands, approvalState, type Comment, type Decision } from '../../rules/approval.ts';
import type { Checkpoint } from '../../storage/find.ts';
import type { Uses } from '../context.ts';

export interface Discussion {
  comments: (Comment & { byMaintainer: boolean })[];
  decisions: Decision[];
  /** Files whose approval is still awaited. */
  awaiting: string[];
}

/** Each costs a request. Others' comments still reach the agent, as data. */
const MOST_AUTHORS_CHECKED = 10;

/** Requests can be answered once their pass has saved for the last time. Until then only the agent knows of them. */
export function stampRequests(journal: readonly JournalRecord[], savedAt: number): JournalRecord[] {
  const askedAt = new Date(savedAt).toISOString();
  return journal.map((record) => (record.type === 'approval' ? { askedAt, ...record } : record));
}

const askedAt = (request: RecordOf<'approval'>): number => Math.floor(Date.parse(request.askedAt ?? '') / 1000) * 1000;

/** The request's digest if the snapshot holds that content, allowing for line ends that git converted. */
async function digestInSnapshot(
  { store }: Uses<'store'>,
  commit: string,
  request: RecordOf<'approval'>,
): Promise<string | undefined> {
  const entry = (await store.entries(commit, [request.id])).get(request.id);
  const content = isRegularFile(entry) ? (await store.blobs([entry.id])).get(entry.id) : undefined;
  const forms = content ? [content, Buffer.from(content.toString('latin1').replace(/\r?\n/g, '\r\n'), 'latin1')] : [];
  return forms.map(sha256).find((digest) => digest === request.sha256);
}

/** What people have said since the checkpoint's pass began. `approved` are files that the user approves in person. */
export async function readComments(
  repo: Uses<'forge' | 'store'>,
  subject: Subject,
  checkpoint: Checkpoint,
  approved: readonly string[],
): Promise<Discussion> {
  const { forge } = repo;
  const requests = foldJournal(
    stampRequests(checkpoint.manifest?.journal ?? [], checkpoint.savedAt),
    IMPORTED,
  ).approvals;
  const since = Math.min(checkpoint.startedAt, ...requests.map(askedAt));
  const all = (await forge?.issue(subject).commentsSince(since)) ?? [];
  // A reply that quotes a notice holds its marker too, but not at the start of a line.
  const comments = all.filter(({ body }) => !`\n${body}`.includes(`\n${NOTICE_MARKER}`));

  const people = comments.filter(({ byBot }) => !byBot);
  const answers = people.flatMap(({ author, body, createdAt }) =>
    approvalCommands(body).flatMap((command): Decision[] => {
      const request = requests.find(({ id }) => id === command.path);
      return request && createdAt >= askedAt(request) ? [{ ...command, sha256: request.sha256, by: author }] : [];
    }),
  );
  const withRole = people.flatMap(({ author, mayBeMaintainer }) => (mayBeMaintainer ? author : []));
  const latestAuthors = [...new Set(withRole.reverse())].slice(0, MOST_AUTHORS_CHECKED);
  const authors = [...new Set([...answers.map(({ by }) => by), ...latestAuthors])];
  const mayWrite = await Promise.all(authors.map(async (author) => forge?.mayWrite(author)));
  const maintainers = new Set(authors.filter((_, index) => mayWrite[index]));

  const decisions = [
    ...answers.filter(({ by }) => maintainers.has(by)),
    ...requests.flatMap(({ id: path, sha256: digest }): Decision[] =>
      approved.includes(path) ? [{ decision: 'approved', path, sha256: digest, by: 'the user' }] : [],
    ),
  ];
  const awaiting: string[] = [];
  for (const request of requests) {
    const current = await digestInSnapshot(repo, checkpoint.tip.id, request);
    if (approvalState({ path: request.id, sha256: request.sha256 }, current, decisions) === 'awaiting')
      awaiting.push(request.id);
  }
  return {
    comments: comments
      .filter(({ createdAt }) => createdAt >= Math.floor(checkpoint.startedAt / 1000) * 1000)
      .map((comment) => ({ ...comment, byMaintainer: !comment.byBot && maintainers.has(comment.author) })),
    decisions,
    awaiting,
  };
}
