import { join, relative, sep } from 'node:path';
import { byPath } from '../../core/changes.ts';
import type { Omission } from '../../core/omissions.ts';
import { foldersOf, isSafePath, isWithin } from '../../core/paths.ts';
import { explain } from '../../core/problem.ts';
import { code, codeList } from '../../core/quote.ts';
import { entriesOf } from '../../git/pipes.ts';
import { holdsMoreThan } from '../../rules/save/work-selection.ts';
import type { Difference, Elsewhere } from '../../rules/work.ts';
import type { LocalRepo, PassContext, Uses } from '../context.ts';
import { readSaverState } from '../state/saver-state.ts';
import { type Asking, baseOf, currentBase, LONGEST_ASKING } from './base.ts';
import type { Hashes } from './filter.ts';
import { agentsOwn } from './foreign-changes.ts';
import { isReadable } from './measure.ts';
import { diffWorkspace, type ReadOptions } from './status.ts';
import { withoutVerify } from './verify-changes.ts';

/** The workspace at one moment. */
export interface Workspace extends Difference {
  refs: Record<string, string>;
  /** Operations and holds that were under way. */
  busy: string[];
  /** Work in submodules and linked worktrees. */
  elsewhere: Elsewhere[];
  /** Changes whenever HEAD moves. */
  reflogStamp?: string;
  /** Why the checkout's history cannot be read, if it cannot. Its files are saved all the same. */
  broken?: string;
}

export interface HowToRead {
  asking: Asking;
  /** The changes that `verify` made are left out unless this is set. */
  withVerify?: true;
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

async function readWorktree(
  context: PassContext,
  other: LocalRepo,
  refs: Workspace['refs'],
  asking: Asking,
): Promise<Difference | undefined> {
  const head = (await other.checkout.refs()).HEAD;
  if (!head) return undefined;
  // One that only shows somebody else's commit, as a baseline does, holds no more work than its edits.
  const isOwn = (await context.checkout.madeHere()).has(head) || (await other.checkout.madeHere()).has(head);
  const from = isOwn ? (await baseOf(context, head, refs, asking)).base : head;
  const { base, changes, omissions } = await diffWorkspace(other, from, { madeEarlier: () => undefined });
  return { base, changes, omissions };
}

/** The work in the linked worktrees that were added in this pass. */
async function readWorktrees(context: PassContext, refs: Workspace['refs'], asking: Asking): Promise<Elsewhere[]> {
  const { pass, checkout, checkoutAt, log } = context;
  const found: Elsewhere[] = [];
  for (const folder of checkout.worktrees().filter((path) => !pass.start.worktrees.includes(path))) {
    const [other, origin] = [checkoutAt(folder), relative(pass.layout.root, folder).replaceAll(sep, '/')];
    const read =
      other &&
      (await log.attempt(`read the worktree ${code(origin)}`, async () => ({
        work: await readWorktree(context, other, refs, asking),
      })));
    const unreadable: Difference = {
      base: pass.start.base,
      changes: [],
      omissions: [{ path: origin, reason: 'unreadable' }],
    };
    const work = other && (read ? read.work : unreadable);
    if (work) found.push({ ...work, kind: 'worktree', origin, checkout: folder });
  }
  return found;
}

async function underWay({ checkout, files }: Uses<'checkout' | 'files'>): Promise<string[]> {
  const operation = await checkout.operationInProgress();
  const hold =
    'a `checkpoint hold` has not ended by itself (once the files are right, run `checkpoint hold --release`)';
  return [...(operation ? [`${operation} is in progress`] : []), ...(files.holds.ids().length > 0 ? [hold] : [])];
}

async function readRefs(context: PassContext, asking: Asking): Promise<Pick<Workspace, 'base' | 'broken' | 'refs'>> {
  try {
    const refs = await context.checkout.refs();
    return { refs, base: await currentBase(context, refs, asking) };
  } catch (error) {
    return { refs: {}, base: await currentBase(context, {}, asking), broken: explain(error) };
  }
}

function readOptions({ pass, remote, store, log }: PassContext, hashes: Hashes, asking: Asking): ReadOptions {
  const ask = (url: string, commit: string): Promise<boolean> =>
    store.privateRepo.connection.reads.within(LONGEST_ASKING, () => remote.isTipAt(url, commit));
  return {
    pinned: pass.carried.pinned,
    hashes,
    madeEarlier: (folder) => {
      const earlier = pass.start.preexisting.omissions.find(({ path }) => path === folder);
      return earlier && { head: /^\w+(?= )/.exec(earlier.stamp ?? '')?.[0] };
    },
    isTipAt: async (url, commit) =>
      asking !== 'never' && ((await log.attempt("ask a submodule's remote", () => ask(url, commit))) ?? false),
  };
}

/** The agent's work as it stands, without what earlier steps, other actions and `verify` did. */
export async function readWorkspace(context: PassContext, { asking, withVerify }: HowToRead): Promise<Workspace> {
  const { checkout, files, store } = context;
  const hashes: Hashes = new Map(files.hashes.read());
  const remembered = JSON.stringify([...hashes]);
  for (let attempt = 1; ; attempt++) {
    const [busy, reflogStamp] = [await underWay(context), checkout.reflogStamp()];
    const { refs, base, broken } = await readRefs(context, asking);
    const all = await diffWorkspace(context, base, readOptions(context, hashes, asking));
    store.privateRepo.keepBorrowed();
    // A commit, pull or stash during the scan would pair these files with the wrong base.
    const later = broken ? refs : await checkout.refs();
    const moved = later.HEAD !== refs.HEAD || later['refs/stash'] !== refs['refs/stash'];
    if (moved && attempt < 3) continue;
    if (JSON.stringify([...hashes]) !== remembered) files.hashes.write([...hashes]);

    const own = await agentsOwn(context, all, refs);
    const worktrees = (broken ? [] : await readWorktrees(context, refs, asking)).filter((other) =>
      holdsMoreThan(other, all),
    );
    const inside = worktrees.flatMap(({ origin: path }) =>
      isSafePath(path) ? { path, reason: 'worktree' as const } : [],
    );
    const workspace: Workspace = {
      ...own,
      omissions: [...byPath([...inside, ...own.omissions, ...(await unlisted(context, all))]).values()],
      elsewhere: [
        ...all.elsewhere.filter(({ origin }) => own.omissions.some(({ path }) => isWithin(origin, path))),
        ...worktrees,
      ],
      refs,
      reflogStamp,
      broken,
      busy: [
        ...new Set([...busy, ...(await underWay(context))]),
        ...(moved ? ['HEAD kept moving'] : []),
        ...(all.unmerged.length > 0 ? [`conflicts in ${codeList(all.unmerged)} are not resolved and staged`] : []),
      ],
    };
    return withVerify ? workspace : withoutVerify(context, workspace);
  }
}
