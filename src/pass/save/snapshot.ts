import { type Change, changesNotIn, pathsOf } from '../../core/changes.ts';
import { LIMITS } from '../../core/limits.ts';
import { foldersOf } from '../../core/paths.ts';
import { writeManifest } from '../../format/document.ts';
import {
  encryptedPath,
  MANIFEST_PATH,
  parkWorkflows,
  referencePath,
  reservedPaths,
  SERIES_PATH,
  WORKFLOWS,
} from '../../format/layout.ts';
import { branchName, markerMessage, withoutStorage } from '../../format/marker.ts';
import { seriesFiles } from '../../format/series.ts';
import type { Snapshot } from '../../rules/work.ts';
import type { Uses } from '../context.ts';
import type { Pass } from '../state/pass.ts';
import type { SaverState } from '../state/saver-state.ts';
import { ancestryOf, contentsOf, signatureOf, type SnapshotContents } from './contents.ts';
import { describeSnapshot, withoutText } from './describe.ts';
import type { Draft } from './drafts.ts';

/** The name that a pass saves under. It avoids one that an earlier job of the same run has taken. */
export function checkpointName(
  { settings, subject, host, start }: Pass,
  { branchSuffix, movedToRefs }: Pick<SaverState, 'branchSuffix' | 'movedToRefs'>,
): string {
  const taken = new Set(start.heads.map(([branch]) => withoutStorage(branch)));
  let first = 0;
  while (taken.has(branchName(settings.name, subject, host.run, first))) first++;
  return branchName(
    settings.name,
    subject,
    host.run,
    first + branchSuffix,
    settings.storage === 'refs' || movedToRefs !== undefined,
  );
}

/**
 * The first is the previous snapshot, which for a resumed pass is the one that it resumed, so that deleting that
 * checkpoint loses nothing. The base is among them if they do not reach it, so that the forge can show the work.
 */
function parentsOf({ carried }: Pass, base: string, { confirmed, orphaned, bases }: Readonly<SaverState>): string[] {
  if (orphaned && orphaned.after === confirmed?.commit) return orphaned.of === 'base' ? [] : [base];
  const previous = confirmed?.commit ?? (carried.from?.mayBeParent ? carried.from.commit : undefined);
  if (!previous) return [base];
  const reached = confirmed ? bases : [carried.from?.base];
  return reached.includes(base) || orphaned?.of === 'base' ? [previous] : [previous, base];
}

/** The files of our own, besides the manifest. */
function ownFiles(
  { changes, encrypted, reference, series, session }: SnapshotContents,
  { workflows }: Readonly<SaverState>,
): Change[] {
  const file = (path: string, id: string): Change => ({ path, after: { mode: '100644', id } });
  return [
    ...reservedPaths().map((path) => ({ path })),
    ...(workflows ? [{ path: WORKFLOWS, after: workflows.folder }, ...parkWorkflows(changes).parked] : []),
    ...reference.flatMap(({ name, blob }) => (blob ? file(referencePath(name), blob) : [])),
    ...encrypted.map(({ path, blob }) => file(encryptedPath(path), blob)),
    ...(typeof series === 'object' ? seriesFiles(series) : []),
    ...session,
  ];
}

/** Writes the commit. The same draft on the same parent gives the same commit, so a push can be repeated. */
export async function buildSnapshot(
  context: Uses<'checkout' | 'log' | 'pass' | 'secrets' | 'store'>,
  draft: Draft,
  saver: Readonly<SaverState>,
): Promise<{ snapshot: Snapshot; objects: number }> {
  const { pass, store, log, secrets } = context;
  const { work, at } = draft;
  const contents = await contentsOf(context, draft, saver);
  const { changes, encrypted, reference, omissions, series, empty } = contents;
  const whole = changes.length === work.changes.length && changesNotIn(changes, work.changes).length === 0;
  const tree = whole ? work.tree : await store.overlay(work.base, changes);

  const manifest = describeSnapshot(context, draft, contents, tree, saver);
  let text = writeManifest(manifest);
  if (saver.withholdText ?? Buffer.byteLength(text) > LIMITS.manifestBytes) {
    log.warn("The agent's notes and commit subjects were left out of the snapshot: they were refused or too large.");
    text = writeManifest(withoutText(manifest));
  }
  const [parent, ...merges] = parentsOf(pass, work.base, saver);
  const own = ownFiles(contents, saver);
  const files = { [MANIFEST_PATH]: text, ...(typeof series === 'object' && { [SERIES_PATH]: JSON.stringify(series) }) };
  const message = markerMessage(pass.settings.name, pass.subject);
  const { commit } = await store.commit({ parent, merges, tree, changes: own, files, message, at });
  const snapshot = {
    branch: checkpointName(pass, saver),
    commit,
    at,
    base: work.base,
    tree,
    changes,
    encrypted,
    reference,
    omissions,
    settled: manifest.settled,
    empty,
    ancestry: ancestryOf(series),
    signature: signatureOf(draft, contents),
    scannedFor: secrets.values.forms.length,
  };
  return {
    snapshot,
    objects: new Set(pathsOf([...changes, ...own]).flatMap((path) => [path, ...foldersOf(path)])).size,
  };
}
