import { byPath, type Change } from '../../core/changes.ts';
import { sha256 } from '../../core/digest.ts';
import { missingWork, type Omission } from '../../core/omissions.ts';
import { COMMITS, ENCRYPTED, REFERENCE, SESSION } from '../../format/layout.ts';
import type { SavedCommit, Series } from '../../format/series.ts';
import type { Account, Snapshot } from '../../rules/work.ts';
import type { Uses } from '../context.ts';
import type { SaverState } from '../state/saver-state.ts';
import { type Draft, pushedAll } from './drafts.ts';
import { lastSavedVersions } from './redact.ts';

/** What one snapshot holds. */
export interface SnapshotContents extends Account {
  series?: Series | 'lost';
  session: Change[];
  /** It holds no work, nor anything else that a resume would want. */
  empty: boolean;
}

export function ancestryOf(series: Draft['series']): Snapshot['ancestry'] {
  return typeof series === 'object' ? (series.foreign.length > 0 ? 'kept' : undefined) : series;
}

function allowedSeries({ series }: Draft, { withheld, refused }: Readonly<SaverState>): Draft['series'] {
  if (typeof series !== 'object') return series;
  if (withheld.includes(COMMITS)) return series.foreign.length > 0 ? 'lost' : undefined;
  const commits = series.commits.map((commit): SavedCommit => {
    const changes = commit.changes.filter(({ path }) => !Object.hasOwn(refused, path));
    return changes.length === commit.changes.length ? commit : { ...commit, changes, partial: true };
  });
  return { ...series, commits };
}

/** A draft without what must not be pushed, or what the remote has refused. */
export async function contentsOf(
  context: Uses<'checkout' | 'pass' | 'secrets' | 'store'>,
  draft: Draft,
  saver: Readonly<SaverState>,
): Promise<SnapshotContents> {
  const { work } = draft;
  const allowed = (folder: string): boolean => !saver.withheld.includes(folder);
  const isRefused = ({ path, after }: Change): boolean => saver.refused[path] === (after?.id ?? '');
  const encrypted = allowed(ENCRYPTED) ? draft.encrypted : [];
  const [secret, carried] = [byPath(draft.secret), byPath(encrypted.filter(({ change }) => change))];
  const unkept = allowed(REFERENCE)
    ? []
    : work.elsewhere.map(({ origin }): Omission => ({ path: origin, reason: 'set-aside' }));
  const now = {
    changes: work.changes.filter((change) => !secret.has(change.path) && !isRefused(change)),
    omissions: [
      ...[...work.omissions, ...draft.secret].filter(({ path }) => !carried.has(path)),
      ...work.changes.filter(isRefused).map(({ path }): Omission => ({ path, reason: 'refused' })),
    ],
  };
  const contents = {
    changes: [...now.changes, ...(await lastSavedVersions(context, work, now, saver))],
    omissions: [...now.omissions, ...draft.omissions, ...unkept, ...work.inherited].map(
      ({ path, reason, optional }) => ({
        path: context.secrets.redact(path),
        reason,
        ...(optional && { optional }),
      }),
    ),
    encrypted,
    reference: draft.reference.map((piece) => (allowed(REFERENCE) ? piece : { ...piece, blob: undefined })),
    series: allowedSeries(draft, saver),
    session: allowed(SESSION) ? draft.session : [],
  };
  // Steps that log in leave credentials files in passes that do nothing else.
  const wanted = [...missingWork(contents.omissions), ...encrypted].filter(({ optional }) => !optional);
  const parts = [contents.changes, wanted, contents.reference, draft.journal, contents.session];
  // An empty checkpoint is deleted lightly, so one whose earlier snapshots hold work is never called that.
  const heldWork = context.pass.began.verdict === 'resume' || saver.confirmed?.empty === false;
  const bare = parts.every((part) => part.length === 0) && !heldWork && !ancestryOf(contents.series);
  return { ...contents, empty: bare && !(draft.end?.ending === 'unfinished' && (await pushedAll(context, work))) };
}

export function signatureOf({ work, subjects, journal }: Draft, { changes, ...rest }: SnapshotContents): string {
  const files = changes.map(({ path, after }) => `${path}\0${after?.mode ?? ''}${after?.id ?? ''}`).sort();
  const encrypted = rest.encrypted.map(({ path, blob, optional }) => [path, blob, optional]);
  return sha256(JSON.stringify([work.base, files, { ...rest, encrypted }, work.unsettled, subjects, journal]));
}
