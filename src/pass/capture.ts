import { GitError } from '../git/command.ts';
import { dirtySubmodules } from '../git/neighbours.ts';
import { pathsOf } from '../rules/changes.ts';
import type { Bench } from './bench.ts';
import type { Capture } from './record.ts';
import { type Hashes, vet } from './vet.ts';

async function captureOnce(bench: Bench, base: string, pinned: readonly string[], hashes?: Hashes): Promise<Capture> {
  const { store, worktree } = bench;
  const { entries, unreadable } = await worktree.status(base);
  const listed = new Set(pathsOf(entries));
  for (const path of pinned) if (!listed.has(path)) entries.push({ path, before: 'unsaid', disk: 'differs' });
  const inBase = await store.entries(base, pathsOf(entries.filter(({ before }) => before === 'unsaid')));
  const candidates = entries.map(({ before, ...rest }) => ({
    ...rest,
    before: before === 'unsaid' ? inBase.get(rest.path) : before,
  }));
  const [capture, submodules] = await Promise.all([vet(bench, base, candidates, hashes), dirtySubmodules(worktree)]);
  const named = new Set(pathsOf(capture.omissions));
  for (const path of unreadable) capture.omissions.push({ path, reason: 'unreadable' });
  for (const path of submodules) if (!named.has(path)) capture.omissions.push({ path, reason: 'submodule' });
  return capture;
}

/** The working state against `base`: commits, staged, unstaged and untracked files alike. It writes nothing there. */
export async function capture(
  bench: Bench,
  base: string,
  pinned: readonly string[] = [],
  hashes?: Hashes,
): Promise<Capture> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await captureOnce(bench, base, pinned, hashes);
    } catch (error) {
      // The agent is writing meanwhile, and git gives up on a file that shrinks or vanishes under it.
      if (attempt === 4 || !(error instanceof GitError) || error.how !== 'exit') throw error;
    }
  }
}
