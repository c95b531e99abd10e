import { isRegularFile } from '../../core/changes.ts';
import { sha256 } from '../../core/digest.ts';
import type { JournalRecord, RecordOf } from '../../format/journal-record.ts';
import { foldJournal, IMPORTED } from '../../format/journal.ts';
import type { ObjectStore } from '../../git/objects.ts';
import { approvalCommands, approvalState, type Decision } from '../../rules/agent/approval.ts';
import type { WeighedComment } from '../../rules/start/comments.ts';
import type { Checkpoint } from '../../storage/find.ts';

export interface Answers {
  decisions: Decision[];
  /** Files whose approval is still awaited. */
  awaiting: string[];
}

/** Requests can be answered once their pass has saved for the last time. Until then only the agent knows of them. */
export function stampRequests(journal: readonly JournalRecord[], savedAt: number): JournalRecord[] {
  const askedAt = new Date(savedAt).toISOString();
  return journal.map((record) => (record.type === 'approval' ? { askedAt, ...record } : record));
}

const askedAt = (request: RecordOf<'approval'>): number => Math.floor(Date.parse(request.askedAt ?? '') / 1000) * 1000;

/** The request's digest if the snapshot holds that content, allowing for line ends that git converted. */
async function digestInSnapshot(
  store: ObjectStore,
  commit: string,
  request: RecordOf<'approval'>,
): Promise<string | undefined> {
  const entry = (await store.entries(commit, [request.id])).get(request.id);
  const content = isRegularFile(entry) ? await store.read(entry.id) : undefined;
  const forms = content ? [content, Buffer.from(content.toString('latin1').replace(/\r?\n/g, '\r\n'), 'latin1')] : [];
  return forms.map(sha256).find((digest) => digest === request.sha256);
}

/** How maintainers have answered a checkpoint's requests for approval. The user approves `approved` in person. */
export async function readAnswers(
  store: ObjectStore,
  checkpoint: Checkpoint,
  comments: readonly WeighedComment[],
  approved: readonly string[],
): Promise<Answers> {
  const requests = foldJournal(
    stampRequests(checkpoint.manifest?.journal ?? [], checkpoint.savedAt),
    IMPORTED,
  ).approvals;
  const decisions = [
    ...comments.flatMap(({ author, body, createdAt, byMaintainer }) =>
      (byMaintainer ? approvalCommands(body) : []).flatMap((command): Decision[] => {
        const request = requests.find(({ id }) => id === command.path);
        return request && createdAt >= askedAt(request) ? [{ ...command, sha256: request.sha256, by: author }] : [];
      }),
    ),
    ...requests.flatMap(({ id: path, sha256: digest }): Decision[] =>
      approved.includes(path) ? [{ decision: 'approved', path, sha256: digest, by: 'the user' }] : [],
    ),
  ];
  const awaiting: string[] = [];
  for (const request of requests) {
    const current = await digestInSnapshot(store, checkpoint.tip.id, request);
    if (approvalState({ path: request.id, sha256: request.sha256 }, current, decisions) === 'awaiting')
      awaiting.push(request.id);
  }
  return { decisions, awaiting };
}
