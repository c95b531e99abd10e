import { join, relative, sep } from 'node:path';
import { byPath } from '../../core/changes.ts';
import type { Omission } from '../../core/omissions.ts';
import { foldersOf } from '../../core/paths.ts';
import { dirtyWorktrees } from '../../git/other-checkouts.ts';
import { entriesOf } from '../../git/pipes.ts';
import type { Difference } from '../../rules/work.ts';
import type { PassContext, Uses } from '../context.ts';
import { readSaverState } from '../state/saver-state.ts';
import { currentBase } from './base.ts';
import { type Hashes, isReadable } from './filter.ts';
import { agentsOwn } from './foreign-changes.ts';
import { diffWorkspace } from './status.ts';

/** The workspace at one moment. */
export interface Workspace extends Difference {
  refs: Record<string, string>;
  /** Operations and holds that were under way. */
  busy: string[];
}

/** What git is silent about: pipes beside the work, and folders that its cache no longer tries to open. */
async function unlisted(
  { pass, files, worktree }: Uses<'files' | 'pass' | 'worktree'>,
  seen: Difference,
): Promise<Omission[]> {
  const { root } = pass.layout;
  const folders = new Set(['', ...seen.changes.flatMap(({ path }) => foldersOf(path).map((folder) => `${folder}/`))]);
  const special = [...folders].flatMap((folder) =>
    entriesOf(join(root, folder)).flatMap((entry) => (entry.isFIFO() || entry.isSocket() ? folder + entry.name : [])),
  );
  const ignored = await worktree.ignored(special);
  const named = byPath(seen.omissions);
  return [
    ...special.filter((path) => !ignored.includes(path)).map((path) => ({ path, reason: 'special-file' as const })),
    ...(readSaverState(files).confirmed?.omissions ?? []).filter(
      ({ path, reason }) => reason === 'unreadable' && !isReadable(root, path),
    ),
  ].filter(({ path }) => !named.has(path));
}

async function otherWorktrees(
  { pass, worktree }: Uses<'pass' | 'worktree'>,
  refs: Workspace['refs'],
): Promise<Omission[]> {
  const folders = await dirtyWorktrees(worktree, pass.startedAt, refs);
  return folders.map((folder) => ({
    path: relative(pass.layout.root, folder).replaceAll(sep, '/'),
    reason: 'set-aside',
  }));
}

function underWay({ checkout, files }: Uses<'checkout' | 'files'>): string[] {
  const operation = checkout.operationInProgress();
  const hold =
    'a `checkpoint hold` has not ended by itself (once the files are right, run `checkpoint hold --release`)';
  return [...(operation ? [`${operation} is in progress`] : []), ...(files.holds.ids().length > 0 ? [hold] : [])];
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
