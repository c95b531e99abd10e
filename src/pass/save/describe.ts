import { LIMITS } from '../../core/limits.ts';
import { missingWork } from '../../core/omissions.ts';
import { shorten } from '../../core/quote.ts';
import type { JournalRecord } from '../../format/journal-record.ts';
import { digestOfWork, parkWorkflows } from '../../format/layout.ts';
import { FORMAT, type Manifest } from '../../format/manifest.ts';
import type { Uses } from '../context.ts';
import type { SaverState } from '../state/saver-state.ts';
import type { SnapshotContents } from './contents.ts';
import type { Draft } from './drafts.ts';

/** Texts are checked when they are written, but a secret can become known later. */
function redacted({ secrets }: Uses<'secrets'>, journal: JournalRecord[]): JournalRecord[] {
  const hide = (key: string, value: unknown): unknown =>
    typeof value === 'string' && ['text', 'evidence', 'rationale'].includes(key) ? secrets.redact(value) : value;
  const records = journal.filter(({ id }) => secrets.redact(id) === id);
  return JSON.parse(JSON.stringify(records, hide)) as JournalRecord[];
}

/** Keeps the states of tasks, effects and approvals, and drops all that the agent worded. */
export function withoutText(manifest: Manifest): Manifest {
  const journal = manifest.journal.flatMap((record) =>
    'seq' in record ? { ...record, text: undefined, evidence: undefined } : [],
  );
  return {
    ...manifest,
    subjects: [],
    journal,
    stopped: manifest.stopped && { why: 'see its notice', resetsAt: manifest.stopped.resetsAt },
  };
}

/** A snapshot's manifest. `tree` is the base with only the work applied. */
export function describeSnapshot(
  context: Uses<'pass' | 'secrets'>,
  draft: Draft,
  contents: SnapshotContents,
  tree: string,
  saver: Readonly<SaverState>,
): Manifest {
  const { pass, secrets } = context;
  const { work, end } = draft;
  const { settings, host } = pass;
  const omissions = [...new Set([...missingWork(contents.omissions), ...contents.omissions])];
  const stillTrue =
    work.tree === pass.start.tree && end?.stopped?.cause !== 'publish-failed' ? pass.carried.verifyOutput : undefined;
  const { cause, why = '', verifyOutput = stillTrue, resetsAt } = end?.stopped ?? {};
  return {
    format: FORMAT,
    repository: host.repository,
    subject: pass.subject,
    target: pass.target,
    base: work.base,
    digest: digestOfWork(work.base, tree),
    fingerprint: pass.fingerprint,
    pass: {
      id: pass.id,
      number: pass.number,
      startedAt: new Date(pass.startedAt).toISOString(),
      start: pass.began.reason,
      run: host.kind === 'workflow' ? host.run : undefined,
      ending: end?.ending,
      cause,
      used: end?.used,
    },
    history: pass.history,
    unfinishedBefore: pass.unfinishedBefore,
    savedAt: new Date(draft.at).toISOString(),
    cause: draft.cause,
    settled: work.unsettled.length === 0,
    unsettled: work.unsettled.map(secrets.redact),
    lastSettled: work.unsettled.length > 0 ? saver.lastSettled?.commit : undefined,
    omissions: omissions
      .slice(0, LIMITS.namedOmissions)
      .map((omission) => ({ ...omission, path: shorten(omission.path, 300) })),
    moreOmissions: Math.max(0, missingWork(omissions).length - LIMITS.namedOmissions),
    parkedWorkflows: saver.workflows && { deleted: parkWorkflows(contents.changes).deleted },
    conflicts: work.conflicts,
    subjects: draft.subjects.map((subject) => shorten(subject, 200)),
    journal: redacted(context, draft.journal),
    empty: contents.empty || undefined,
    line: pass.carried.from?.line,
    refused: pass.unused,
    lastOrder: pass.lastOrder,
    stopped: cause && { why: shorten(secrets.redact(why), 3000), verifyOutput, resetsAt },
    continues: settings.continue && host.workflow ? { ...host.workflow, maxPasses: settings['max-passes'] } : undefined,
    reference: contents.reference.map((piece) => ({ ...piece, blob: undefined, digest: undefined, held: undefined })),
    encrypted: contents.encrypted.map((file) => ({ ...file, blob: undefined, change: undefined })),
    commits: typeof contents.series === 'object' ? 'series' : contents.series,
  };
}
