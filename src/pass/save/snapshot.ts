import { type Change, changesNotIn } from '../../core/changes.ts';
import { sha256 } from '../../core/digest.ts';
import { LIMITS } from '../../core/limits.ts';
import { missingWork } from '../../core/omissions.ts';
import { shorten } from '../../core/quote.ts';
import { writeManifest } from '../../format/document.ts';
import type { JournalRecord } from '../../format/journal-record.ts';
import { digestOfWork, MANIFEST_PATH, PARKED_WORKFLOWS, parkWorkflows, WORKFLOWS } from '../../format/layout.ts';
import { type Cause, type Ending, FORMAT, type Manifest } from '../../format/manifest.ts';
import { branchName, markerMessage } from '../../format/marker.ts';
import type { Snapshot, Work } from '../../rules/work.ts';
import type { Uses } from '../context.ts';
import type { SaverState } from '../state/saver-state.ts';
import { type Pushable, withoutUnpushable } from './redact.ts';

/** All that goes into one snapshot. */
export interface Draft {
  work: Work;
  /** Paths to leave out for the secrets in them. */
  secrets: Set<string>;
  subjects: string[];
  journal: JournalRecord[];
  cause: Cause;
  ending?: Ending;
  at: number;
}

export function signatureOf({ work, subjects, journal }: Draft, { changes, omissions }: Pushable): string {
  const files = changes.map(({ path, after }) => `${path}\0${after?.mode ?? ''}${after?.id ?? ''}`).sort();
  return sha256(JSON.stringify([work.base, files, omissions, work.unsettled, subjects, journal]));
}

/** Texts are checked when they are written, but a secret can become known later. */
function redacted({ secrets }: Uses<'secrets'>, journal: JournalRecord[]): JournalRecord[] {
  const hide = (key: string, value: unknown): unknown =>
    typeof value === 'string' && ['text', 'evidence', 'rationale'].includes(key) ? secrets.redact(value) : value;
  const records = journal.filter(({ id }) => secrets.redact(id) === id);
  return JSON.parse(JSON.stringify(records, hide)) as JournalRecord[];
}

/** Keeps the states of tasks, effects and approvals, and drops all that the agent worded. */
function withoutText(manifest: Manifest): Manifest {
  const journal = manifest.journal.flatMap((record) =>
    'seq' in record ? { ...record, text: undefined, evidence: undefined } : [],
  );
  return { ...manifest, subjects: [], journal };
}

function describe(
  context: Uses<'pass' | 'secrets'>,
  draft: Draft,
  pushable: Pushable,
  tree: string,
  saver: SaverState,
): Manifest {
  const { pass, secrets } = context;
  const { work } = draft;
  const omissions = [...new Set([...missingWork(pushable.omissions), ...pushable.omissions])];
  return {
    format: FORMAT,
    repository: pass.host.repository,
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
      run: pass.host.kind === 'workflow' ? pass.host.run : undefined,
      ending: draft.ending,
    },
    history: pass.history,
    unfinishedBefore: pass.unfinishedBefore,
    savedAt: new Date(draft.at).toISOString(),
    cause: draft.cause,
    settled: work.unsettled.length === 0,
    unsettled: work.unsettled.map((why) => secrets.redact(why)),
    lastSettled: work.unsettled.length > 0 ? saver.lastSettled?.commit : undefined,
    omissions: omissions
      .slice(0, LIMITS.namedOmissions)
      .map(({ path, reason }) => ({ path: shorten(path, 300), reason })),
    moreOmissions: Math.max(0, omissions.length - LIMITS.namedOmissions),
    parkedWorkflows: saver.workflows && { deleted: parkWorkflows(pushable.changes).deleted },
    conflicts: work.conflicts,
    subjects: draft.subjects.map((subject) => shorten(subject, 200)),
    journal: redacted(context, draft.journal),
  };
}

/** Writes the commit. The same draft on the same parent gives the same commit, so a push can be repeated. */
export async function buildSnapshot(
  context: Uses<'log' | 'pass' | 'secrets' | 'store'>,
  draft: Draft,
  saver: Readonly<SaverState>,
): Promise<Snapshot> {
  const { pass, store, log, secrets } = context;
  const { work, at } = draft;
  const pushable = await withoutUnpushable(context, work, draft.secrets, saver);
  const parent = saver.confirmed?.commit ?? (saver.orphaned ? undefined : work.base);
  const whole =
    pushable.changes.length === work.changes.length && changesNotIn(pushable.changes, work.changes).length === 0;
  const tree = whole ? work.tree : await store.overlay(work.base, pushable.changes);

  const manifest = describe(context, draft, pushable, tree, saver);
  let text = writeManifest(manifest);
  if (saver.withholdText ?? Buffer.byteLength(text) > LIMITS.manifestBytes) {
    log.warn("The agent's notes and commit subjects were left out of the snapshot: they were refused or too large.");
    text = writeManifest(withoutText(manifest));
  }
  const parked: Change[] = saver.workflows
    ? [
        { path: PARKED_WORKFLOWS },
        { path: WORKFLOWS, after: saver.workflows.folder },
        ...parkWorkflows(pushable.changes).parked,
      ]
    : [];
  const message = markerMessage(pass.settings.name, pass.subject);
  const { commit } = await store.commit({
    parent,
    tree,
    changes: parked,
    files: { [MANIFEST_PATH]: text },
    message,
    at,
  });
  return {
    branch: branchName(pass.settings.name, pass.subject, pass.host.run, saver.branchSuffix),
    commit,
    at,
    base: work.base,
    tree,
    ...pushable,
    settled: manifest.settled,
    signature: signatureOf(draft, pushable),
    scannedFor: secrets.values.forms.length,
  };
}
