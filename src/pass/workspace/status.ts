import { pathsOf } from '../../core/changes.ts';
import { GitError } from '../../git/command.ts';
import { dirtySubmodules } from '../../git/other-checkouts.ts';
import type { Difference } from '../../rules/work.ts';
import type { Uses } from '../context.ts';
import { filterChanges, type Hashes } from './filter.ts';

async function captureOnce(
  repo: Uses<'exclude' | 'store' | 'worktree'>,
  base: string,
  pinned: readonly string[],
  hashes?: Hashes,
): Promise<Difference> {
  const { store, worktree } = repo;
  const { entries, unreadable } = await worktree.status(base);
  const listed = new Set(pathsOf(entries));
  for (const path of pinned) if (!listed.has(path)) entries.push({ path, before: 'unsaid', disk: 'differs' });
  const inBase = await store.entries(base, pathsOf(entries.filter(({ before }) => before === 'unsaid')));
  const candidates = entries.map(({ before, ...rest }) => ({
    ...rest,
    before: before === 'unsaid' ? inBase.get(rest.path) : before,
  }));
  const [capture, submodules] = await Promise.all([
    filterChanges(repo, base, candidates, hashes),
    dirtySubmodules(worktree),
  ]);
  const named = new Set(pathsOf(capture.omissions));
  for (const path of unreadable) capture.omissions.push({ path, reason: 'unreadable' });
  for (const path of submodules) if (!named.has(path)) capture.omissions.push({ path, reason: 'submodule' });
  return capture;
}

/** The working state against `base`: commits, staged, unstaged and untracked files alike. It writes nothing there. */
export async function diffWorkspace(
  repo: Uses<'exclude' | 'store' | 'worktree'>,
  base: string,
  pinned: readonly string[] = [],
  hashes?: Hashes,
): Promise<Difference> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await captureOnce(repo, base, pinned, hashes);
    } catch (error) {
      // The agent is writing meanwhile, and git gives up on a file that shrinks or vanishes under it.
      if (attempt === 4 || !(error instanceof GitError) || error.how !== 'exit') throw error;
    }
  }
}
