import { type Change, pathsOf } from '../core/changes.ts';
import { LIMITS } from '../core/limits.ts';
import { Problem } from '../core/problem.ts';
import { foldJournal, IMPORTED } from '../format/journal.ts';
import { type RepoRequest, type Uses, withRepo } from '../pass/context.ts';
import { patchOf } from '../pass/save/reference.ts';
import { asBranch } from '../pass/start/new-pass.ts';
import { changesAtTip } from '../pass/start/sources/as-it-is.ts';
import { readReference } from '../pass/start/sources/own-files.ts';
import { whyUnusable } from '../pass/start/sources/verify-tree.ts';
import type { Services } from '../pass/state/host.ts';
import type { Shown } from '../report/show.ts';
import { holdsWork } from '../rules/start/lineage.ts';
import { findCheckpoint, type Found, type Which } from './find.ts';

/** What a resume would restore or, if it would restore nothing, what the last snapshot holds. */
async function changesOf(
  repo: Uses<'history' | 'log' | 'store'>,
  { checkpoint, unpacked, targetTip }: Found,
): Promise<Change[]> {
  if (unpacked.is === 'sound') return unpacked.saved.changes;
  repo.log.warn(`This is the last snapshot as it stands. It cannot be resumed: ${whyUnusable(unpacked)}.`);
  return changesAtTip(repo, checkpoint, targetTip);
}

export function showCheckpoint(request: RepoRequest, which: Which, services: Services): Promise<Shown> {
  return withRepo(request, services, async (opened) => {
    const found = await findCheckpoint(opened, request.inputs, which);
    const { checkpoint, all, unpacked } = found;
    const { manifest } = checkpoint;
    // A later pass that saved no work is still part of the story.
    const latest = typeof which === 'number' ? all.find(({ name }) => name === checkpoint.name)?.manifest : manifest;
    return {
      ...asBranch(checkpoint),
      savedAt: new Date(checkpoint.savedAt).toISOString(),
      passes: latest ? [...latest.history, latest.pass] : [],
      stopped: latest?.stopped,
      files: pathsOf(await changesOf(opened.repo, found)),
      omissions: unpacked.is === 'sound' ? unpacked.saved.omissions : (manifest?.omissions ?? []),
      reference: manifest?.reference ?? [],
      journal: foldJournal(manifest?.journal ?? [], IMPORTED),
      others: all.filter((other) => other !== checkpoint && holdsWork(other)).map(({ branch }) => branch),
    };
  });
}

/** A checkpoint's work against its base, or one piece of its reference, as a patch. */
export function diffCheckpoint(
  request: RepoRequest,
  which: Which,
  piece: string | undefined,
  services: Services,
): Promise<Buffer> {
  return withRepo(request, services, async (opened) => {
    const { store } = opened.repo;
    const found = await findCheckpoint(opened, request.inputs, which);
    const { manifest, tip } = found.checkpoint;
    if (piece !== undefined) return patchOf(store, manifest ? await readReference(store, tip.id, manifest) : [], piece);
    const patch = await store.patch(await changesOf(opened.repo, found), LIMITS.totalBytes);
    if (!patch) throw new Problem('The patch is too large to print. Use `checkpoint restore`.');
    return patch;
  });
}
