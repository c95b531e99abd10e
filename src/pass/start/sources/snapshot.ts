import { rewindTasks } from '../../../format/journal.ts';
import { digestOfWork } from '../../../format/layout.ts';
import type { Manifest } from '../../../format/manifest.ts';
import { markerName } from '../../../format/marker.ts';
import type { Checkpoint } from '../../../storage/find.ts';
import type { Uses } from '../../context.ts';
import { unpackDevLead } from './dev-lead.ts';
import { readReference, readSavedSeries, withDecrypted } from './own-files.ts';
import { flawed, type Read, readWork, type SavedWork, type Unpacked, withoutForeignContent } from './verify-tree.ts';

const LINE_REMEMBERED = 20;

async function snapshotAt(
  { storage }: Uses<'storage'>,
  commit: string,
): Promise<{ commit: string; manifest: Manifest } | { flaw: string }> {
  const file = await storage.read(commit);
  return 'flaw' in file ? file : { commit, ...file };
}

/** A person's commits, and whatever of the target they merged, on top of a snapshot that has been verified. */
async function withHandEdits(
  repo: Uses<'history' | 'store' | 'worktree'>,
  { tip }: Checkpoint,
  manifest: Manifest,
  verified: SavedWork,
  targetTip: string,
): Promise<Read> {
  const { history, store } = repo;
  const merged = await history.mergeBase(targetTip, tip.id);
  const base = merged && (await history.contains(merged, manifest.base)) ? merged : manifest.base;
  await store.fetch([base]);
  const read = await readWork(repo, base, tip.id, manifest);
  return read.is === 'sound'
    ? { is: 'sound', saved: await withoutForeignContent(repo, read.saved, verified.changes) }
    : read;
}

export interface Expectation {
  targetTip: string;
  /** Says what is wrong with a manifest that is meant for somewhere else. */
  whyForeign: (manifest: Manifest) => string | undefined;
  /** Goes on even if the base has left the target's history, as long as the remote still has it. */
  anyBase?: true;
}

/** Finds a checkpoint's newest settled snapshot, and checks that it is whole and what it says it is. */
export async function unpack(
  repo: Uses<'history' | 'key' | 'storage' | 'store' | 'worktree'>,
  checkpoint: Checkpoint,
  expected: Expectation,
): Promise<Unpacked> {
  const { history, store } = repo;
  const { tip, editedByHand } = checkpoint;
  const { targetTip } = expected;
  if (!checkpoint.file) return unpackDevLead(repo, checkpoint, targetTip);

  const marked = editedByHand ? (await history.line(tip.id)).find(({ subject }) => markerName(subject))?.id : tip.id;
  if (!marked) return flawed('it holds no snapshot');
  const last = marked === tip.id ? { commit: marked, ...checkpoint.file } : await snapshotAt(repo, marked);
  if ('flaw' in last) return flawed(last.flaw);
  const foreign = expected.whyForeign(last.manifest);
  if (foreign) return flawed(foreign);

  const { settled, lastSettled } = last.manifest;
  const chosen = settled ? last : lastSettled && (await snapshotAt(repo, lastSettled));
  if (!chosen) return { is: 'unsettled' };
  if ('flaw' in chosen) return flawed(chosen.flaw);
  const { manifest, commit } = chosen;
  if (!manifest.settled || manifest.pass.id !== last.manifest.pass.id)
    return flawed('it names a snapshot of another pass');

  if (!expected.anyBase && !(await history.contains(targetTip, manifest.base))) return { is: 'diverged' };
  await store.fetch([manifest.base]);
  const verified = await readWork(repo, manifest.base, commit, manifest);
  if (verified.is !== 'sound') return verified;
  if (digestOfWork(manifest.base, verified.saved.tree) !== manifest.digest)
    return flawed('its files do not match its digest');

  const read =
    editedByHand && settled ? await withHandEdits(repo, checkpoint, manifest, verified.saved, targetTip) : verified;
  if (read.is !== 'sound') return read;
  const more =
    manifest.moreOmissions > 0 ? [{ path: `${manifest.moreOmissions} more paths`, reason: 'bulk' as const }] : [];
  return withDecrypted(repo, commit, manifest, {
    ...read.saved,
    journal: rewindTasks(last.manifest.journal, manifest.journal),
    omissions: [...manifest.omissions, ...more, ...read.saved.omissions],
    subjects: manifest.subjects,
    conflicts: manifest.conflicts,
    passedOver: settled ? undefined : last.manifest.unsettled,
    from: {
      commit,
      base: manifest.base,
      mayBeParent: true,
      line: [...(manifest.line ?? []), tip.id].slice(-LINE_REMEMBERED),
    },
    reference: await readReference(store, last.commit, last.manifest),
    series: await readSavedSeries(store, commit, manifest),
  });
}
