import { byPath, pathsOf } from '../../core/changes.ts';
import { GitError } from '../../git/command.ts';
import type { Difference, Elsewhere } from '../../rules/work.ts';
import type { LocalRepo } from '../context.ts';
import { filterChanges, type Hashes } from './filter.ts';
import { type InnerOptions, isRepository, readInnerRepositories } from './inner-repositories.ts';

export interface Reading extends Difference {
  /** Edits and unpushed commits in submodules. */
  elsewhere: Elsewhere[];
  /** Paths whose conflict the index still holds. */
  unmerged: string[];
}

export interface ReadOptions extends Partial<Omit<InnerOptions, 'diff'>> {
  /** Restored files that the ignore rules would hide. */
  pinned?: readonly string[];
  hashes?: Hashes;
}

const ATTEMPTS = 4;

async function diffOnce(repo: LocalRepo, base: string, options: ReadOptions, ownIndex: boolean): Promise<Reading> {
  const { store, worktree } = repo;
  const { pinned = [], hashes, madeEarlier = () => ({}), isTipAt = () => Promise.resolve(false) } = options;
  const { entries, unreadable } = await worktree.status(base, ownIndex);
  const listed = new Set(pathsOf(entries));
  for (const path of pinned) if (!listed.has(path)) entries.push({ path, before: 'unsaid', disk: 'differs' });
  const inBase = await store.entries(base, pathsOf(entries.filter(({ before }) => before === 'unsaid')));
  const candidates = entries.map(({ before, ...rest }) => ({
    ...rest,
    before: before === 'unsaid' ? inBase.get(rest.path) : before,
  }));

  const diff = (other: LocalRepo, from: string): Promise<Reading> =>
    diffWorkspace(other, from, { isTipAt, madeEarlier: () => undefined });
  const inner = await readInnerRepositories(repo, base, candidates.filter(isRepository), {
    madeEarlier,
    isTipAt,
    diff,
  });
  const files = [...byPath([...inner.files, ...candidates.filter((candidate) => !isRepository(candidate))]).values()];
  const { changes, omissions } = await filterChanges(repo, base, files, hashes);
  return {
    base,
    changes: [...inner.changes, ...changes],
    omissions: [
      ...omissions,
      ...inner.omissions,
      ...unreadable.map((path) => ({ path, reason: 'unreadable' as const })),
    ],
    elsewhere: inner.elsewhere,
    unmerged: pathsOf(entries.filter(({ unmerged }) => unmerged)),
  };
}

/** The working state against `base`: commits, staged, unstaged and untracked files alike. It writes nothing there. */
export async function diffWorkspace(repo: LocalRepo, base: string, options: ReadOptions = {}): Promise<Reading> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await diffOnce(repo, base, options, attempt === ATTEMPTS);
    } catch (error) {
      // The agent is writing meanwhile, and git gives up on a file that shrinks under it. Or its index is damaged.
      if (attempt === ATTEMPTS || !(error instanceof GitError) || error.how !== 'exit') throw error;
    }
  }
}
