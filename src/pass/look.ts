import { join } from 'node:path';
import { entriesOf } from '../git/pipes.ts';
import { beyond, byPath, type Change, pathsOf, sameEntry } from '../rules/changes.ts';
import type { Omission } from '../rules/omissions.ts';
import { foldersOf } from '../rules/paths.ts';
import { currentBase } from './base.ts';
import type { Session } from './bench.ts';
import { capture } from './capture.ts';
import { type Capture, readSaver } from './record.ts';
import { type Hashes, isReadable } from './vet.ts';

/** The workspace at one moment. */
export interface Look extends Capture {
  refs: Record<string, string>;
  /** Operations and holds that were under way. */
  busy: string[];
}

/** On a pull request, claude-code-action replaces these with the base branch's, and keeps the originals beside them. */
const SWAPPED = /^(\.claude|\.mcp\.json|\.claude\.json|\.gitmodules|\.ripgreprc|CLAUDE(\.local)?\.md|\.husky)(\/|$)/;
const SWAPPED_ORIGINALS = '.claude-pr/';

async function withoutSwapped({ pass, store }: Session, changes: Change[], refs: Look['refs']): Promise<Change[]> {
  if (!pass.pull) return changes;
  const suspects = beyond(changes, pass.carried.restored).filter(({ path }) => SWAPPED.test(path));
  const swapped = new Set<string>();
  for (const tip of suspects[0] ? [pass.pull.baseTip, refs[`refs/remotes/origin/${pass.pull.baseBranch}`]] : []) {
    const theirs = tip && (await store.entries(tip, pathsOf(suspects)));
    for (const { path, after } of suspects) if (theirs && sameEntry(theirs.get(path), after)) swapped.add(path);
  }
  // A swap also overwrites what a resume restored there, which is still the work.
  const restored = pass.carried.restored.filter(({ path }) => swapped.has(path));
  return [...changes.filter(({ path }) => !swapped.has(path) && !path.startsWith(SWAPPED_ORIGINALS)), ...restored];
}

/** Removes what earlier steps and other actions did. */
export async function agentsOwn(session: Session, all: Capture, refs: Look['refs']): Promise<Capture> {
  const { dirt } = session.pass.start;
  const earlier = byPath(dirt.omissions);
  return {
    base: all.base,
    changes: await withoutSwapped(session, beyond(all.changes, dirt.changes), refs),
    omissions: all.omissions.filter(({ path, stamp }) => !earlier.has(path) || earlier.get(path)?.stamp !== stamp),
  };
}

/** What git is silent about: pipes beside the work, and folders that its cache no longer tries to open. */
async function unlisted({ pass, files, worktree }: Session, seen: Capture): Promise<Omission[]> {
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

function underWay({ checkout, files }: Session): string[] {
  const operation = checkout.operationInProgress();
  const hold =
    'a `checkpoint hold` has not ended by itself (once the files are right, run `checkpoint hold --release`)';
  return [...(operation ? [`${operation} is in progress`] : []), ...(files.holds.ids()[0] ? [hold] : [])];
}

/** `fresh` asks the remote for the base even if nothing here suggests that it moved. */
export async function look(session: Session, fresh: boolean): Promise<Look> {
  const { checkout, files, pass } = session;
  const hashes: Hashes = new Map(files.hashes.read());
  const remembered = JSON.stringify([...hashes]);
  for (let attempt = 1; ; attempt++) {
    const busy = underWay(session);
    const refs = await checkout.refs();
    const all = await capture(session, await currentBase(session, refs, fresh), pass.carried.pinned, hashes);
    // A commit, pull or stash during the scan would pair these files with the wrong base.
    const later = await checkout.refs();
    const moved = later.HEAD !== refs.HEAD || later['refs/stash'] !== refs['refs/stash'];
    if (moved && attempt < 3) continue;
    if (JSON.stringify([...hashes]) !== remembered) files.hashes.write([...hashes]);
    const own = await agentsOwn(session, all, refs);
    return {
      ...own,
      omissions: [...own.omissions, ...(await unlisted(session, all))],
      refs,
      busy: [...new Set([...busy, ...underWay(session), ...(moved ? ['HEAD kept moving'] : [])])],
    };
  }
}
