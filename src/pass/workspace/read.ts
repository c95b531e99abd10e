import { join, relative, sep } from 'node:path';
import { onDisk } from '../../git/file-names.ts';
import { dirtyWorktrees } from '../../git/other-checkouts.ts';
import { entriesOf } from '../../git/pipes.ts';
import { changesNotIn, byPath, type Change, pathsOf } from '../../core/changes.ts';
import type { Omission } from '../../core/omissions.ts';
import { fileName, foldersOf } from '../../core/paths.ts';
import { statIfPresent } from '../../system/files.ts';
import { currentBase } from './base.ts';
import type { PassContext } from '../context.ts';
import { diffWorkspace } from './status.ts';
import { type Difference, readSaver } from '../state/record.ts';
import { withoutSwapped } from './foreign-changes.ts';
import { type Hashes, isReadable } from './filter.ts';

/** The workspace at one moment. */
export interface Workspace extends Difference {
  refs: Record<string, string>;
  /** Operations and holds that were under way. */
  busy: string[];
}

/** New only to git: they were on disk before the pass, under an ignore rule that the agent has since changed. */
function uncovered({ pass }: PassContext, changes: readonly Change[]): Set<string> {
  if (!changes.some(({ path }) => fileName(path) === '.gitignore')) return new Set();
  const moved = new Set(changes.map(({ before }) => before?.id));
  const restored = byPath(pass.carried.restored);
  const added = changes.filter(({ path, before, after }) => !before && !moved.has(after?.id) && !restored.has(path));
  const isOld = (path: string): boolean =>
    (statIfPresent(onDisk(pass.layout.root, path))?.ctimeMs ?? Infinity) < pass.startedAt;
  return new Set(pathsOf(added).filter(isOld));
}

/** Removes what earlier steps and other actions did. */
export function agentsOwn(context: PassContext, all: Difference, refs: Workspace['refs']): Promise<Difference> {
  const { preexisting } = context.pass.start;
  const earlier = byPath(preexisting.omissions);
  const changes = changesNotIn(all.changes, preexisting.changes);
  const old = uncovered(context, changes);
  const omissions = [
    ...all.omissions.filter(({ path, stamp }) => !earlier.has(path) || earlier.get(path)?.stamp !== stamp),
    ...[...old].map((path) => ({ path, reason: 'once-ignored' as const })),
  ];
  return withoutSwapped(context, { ...all, changes: changes.filter(({ path }) => !old.has(path)), omissions }, refs);
}

/** What git is silent about: pipes beside the work, and folders that its cache no longer tries to open. */
async function unlisted({ pass, files, worktree }: PassContext, seen: Difference): Promise<Omission[]> {
  const { root } = pass.layout;
  const folders = new Set(['', ...seen.changes.flatMap(({ path }) => foldersOf(path).map((folder) => `${folder}/`))]);
  const special = [...folders].flatMap((folder) =>
    entriesOf(join(root, folder)).flatMap((entry) => (entry.isFIFO() || entry.isSocket() ? folder + entry.name : [])),
  );
  const ignored = await worktree.ignored(special);
  const named = byPath(seen.omissions);
  return [
    ...special.filter((path) => !ignored.includes(path)).map((path) => ({ path, reason: 'special-file' as const })),
    ...(readSaver(files).confirmed?.omissions ?? []).filter(
      ({ path, reason }) => reason === 'unreadable' && !isReadable(root, path),
    ),
  ].filter(({ path }) => !named.has(path));
}

async function otherWorktrees({ pass, worktree }: PassContext, refs: Workspace['refs']): Promise<Omission[]> {
  const folders = await dirtyWorktrees(worktree, pass.startedAt, refs);
  return folders.map((folder) => ({
    path: relative(pass.layout.root, folder).replaceAll(sep, '/'),
    reason: 'set-aside',
  }));
}

function underWay({ checkout, files }: PassContext): string[] {
  const operation = checkout.operationInProgress();
  const hold =
    'a `checkpoint hold` has not ended by itself (once the files are right, run `checkpoint hold --release`)';
  return [...(operation ? [`${operation} is in progress`] : []), ...(files.holds.ids()[0] ? [hold] : [])];
}

/** `fresh` asks the remote for the base even if nothing here suggests that it moved. */
export async function readWorkspace(context: PassContext, fresh: boolean): Promise<Workspace> {
  const { checkout, files, pass } = context;
  const hashes: Hashes = new Map(files.hashes.read());
  const remembered = JSON.stringify([...hashes]);
  for (let attempt = 1; ; attempt++) {
    const busy = underWay(context);
    const refs = await checkout.refs();
    const all = await diffWorkspace(context, await currentBase(context, refs, fresh), pass.carried.pinned, hashes);
    // A commit, pull or stash during the scan would pair these files with the wrong base.
    const later = await checkout.refs();
    const moved = later.HEAD !== refs.HEAD || later['refs/stash'] !== refs['refs/stash'];
    if (moved && attempt < 3) continue;
    if (JSON.stringify([...hashes]) !== remembered) files.hashes.write([...hashes]);
    const own = await agentsOwn(context, all, refs);
    const omissions = [...own.omissions, ...(await unlisted(context, all)), ...(await otherWorktrees(context, refs))];
    return {
      ...own,
      omissions: [...byPath(omissions).values()],
      refs,
      busy: [...new Set([...busy, ...underWay(context), ...(moved ? ['HEAD kept moving'] : [])])],
    };
  }
}
