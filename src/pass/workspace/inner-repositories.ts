import { join } from 'node:path';
import ignore from 'ignore';
import { byPath, type Entry, sameEntry, SUBMODULE_MODE } from '../../core/changes.ts';
import { sha256 } from '../../core/digest.ts';
import { LIMITS } from '../../core/limits.ts';
import { missingWork, type OmissionReason } from '../../core/omissions.ts';
import { GitError } from '../../git/command.ts';
import type { Commit } from '../../git/parse.ts';
import { isStranded } from '../../rules/account.ts';
import { dependencyFolder } from '../../rules/save/bulk.ts';
import type { Difference, Elsewhere } from '../../rules/work.ts';
import { statIfPresent } from '../../system/files.ts';
import type { LocalRepo } from '../context.ts';
import type { Candidate } from './measure.ts';

// Repositories inside the checkout: submodules, linked worktrees, and folders with a `.git` of their own.

/** What was found in them. `files` are still to be filtered like any others. */
export interface Inner extends Omit<Difference, 'base'> {
  files: Candidate[];
  elsewhere: Elsewhere[];
}

export interface InnerOptions {
  /** For a nested repository that an earlier step made: the commit that it was at, if known. Undefined if it is the agent's. */
  madeEarlier: (folder: string) => { head?: string } | undefined;
  /** Whether another repository has a ref at this commit. */
  isTipAt: (url: string, commit: string) => Promise<boolean>;
  diff: (repo: LocalRepo, base: string) => Promise<Difference & { elsewhere: Elsewhere[] }>;
}

const isPointer = (entry?: Entry): boolean => entry?.mode === SUBMODULE_MODE;

export const isRepository = ({ path, before, staged }: Candidate): boolean =>
  path.endsWith('/') || isPointer(staged) || (isPointer(before) && !staged);

/** The commits at a submodule's HEAD that its remote is not known to have, newest first. */
async function unpushedIn(
  { checkout }: LocalRepo,
  head: string,
  refs: Record<string, string>,
  { isTipAt }: InnerOptions,
  known?: string,
): Promise<Commit[]> {
  if (head === known) return [];
  const remotes = Object.entries(refs).flatMap(([name, id]) => (name.startsWith('refs/remotes/origin/') ? id : []));
  const [commits, madeHere, url] = await Promise.all([
    checkout.commits([head], [...remotes, ...(known ? [known] : [])], LIMITS.keptCommits),
    checkout.madeHere(),
    checkout.originUrl(),
  ]);
  const fetched = checkout.lastFetched().includes(head) && !madeHere.has(head);
  return commits.length === 0 || fetched || (url !== undefined && (await isTipAt(url, head))) ? [] : commits;
}

async function readSubmodule(
  repo: LocalRepo,
  base: string,
  path: string,
  listed: Candidate | undefined,
  options: InnerOptions,
  found: Inner,
): Promise<void> {
  const inner = repo.checkoutAt(path);
  const refs = (await inner?.checkout.refs()) ?? {};
  const head = refs.HEAD;
  const before = listed ? listed.before : head ? (await repo.store.entries(base, [path])).get(path) : undefined;
  const point = (after?: Entry): void => {
    if (!sameEntry(before, after)) found.changes.push({ path, before, after });
  };
  if (!inner || !head) {
    if (listed) point(listed.disk === 'gone' ? undefined : listed.staged);
    return;
  }
  if (!listed && !isPointer(before)) return;

  const oldest = (await unpushedIn(inner, head, refs, options, before?.id)).at(-1);
  if (!oldest) point({ mode: SUBMODULE_MODE, id: head });
  const pushed = oldest ? (oldest.parents[0] ?? (await inner.store.commit({})).commit) : head;
  const { elsewhere, ...edits } = await options.diff(inner, pushed);
  const lacking = edits.omissions.filter((omission) => isStranded(omission) || missingWork([omission]).length > 0);
  if (!oldest && edits.changes.length + lacking.length === 0) return;
  found.omissions.push({ path, reason: 'submodule-edits', stamp: sha256(JSON.stringify([head, edits])) });
  found.elsewhere.push(
    { ...edits, kind: 'submodule', origin: path, checkout: inner.checkout.layout.root },
    ...elsewhere.map((deeper) => ({ ...deeper, origin: `${path}/${deeper.origin}` })),
  );
}

/** Such as a second checkout. Its stamp changes with its commits and tracked files, and not with what tools leave there. */
async function readEarlier(
  repo: LocalRepo,
  path: string,
  from: string | undefined,
  options: InnerOptions,
  found: Inner,
): Promise<void> {
  const inner = repo.checkoutAt(path);
  const head = from ?? (await inner?.checkout.refs())?.HEAD;
  const { base = '', changes = [], omissions = [] } = inner && head ? await options.diff(inner, head) : {};
  const stamp = `${base} ${sha256(JSON.stringify(changes.flatMap(({ path: file, before, after }) => (before ? [file, after] : []))))}`;
  found.omissions.push({ path, reason: 'nested-repository', stamp });
  if (changes.length > 0)
    found.elsewhere.push({
      base,
      changes,
      omissions,
      kind: 'submodule',
      origin: path,
      checkout: inner?.checkout.layout.root,
    });
}

function whyNotRead({ checkout, exclude }: LocalRepo, folder: string): OmissionReason | undefined {
  const { root, commonDir } = checkout.layout;
  if (dependencyFolder(`${folder}/`, new Set())) return 'dependencies';
  if (ignore({ ignorecase: false }).add(exclude).ignores(`${folder}/`)) return 'excluded';
  // No program can be started in a folder whose name is not UTF-8.
  if (/\p{Cs}/u.test(folder)) return 'unreadable';
  return checkout.layoutAt(join(root, folder))?.gitDir.startsWith(join(commonDir, 'worktrees'))
    ? 'worktree'
    : undefined;
}

async function readNested(repo: LocalRepo, folder: string, options: InnerOptions, found: Inner): Promise<void> {
  const [reason, earlier] = [whyNotRead(repo, folder), options.madeEarlier(folder)];
  if (!reason && earlier) return readEarlier(repo, folder, earlier.head, options, found);
  found.omissions.push({ path: folder, reason: reason ?? 'nested-repository' });
  if (reason ?? !statIfPresent(join(repo.checkout.layout.root, folder))) return;
  for (const path of await repo.worktree.filesInside(folder)) {
    if (path.endsWith('/')) await readNested(repo, path.slice(0, -1), options, found);
    else found.files.push({ path, disk: 'differs' });
  }
}

/** `listed` are those that git's status names. It says nothing of edits inside a submodule, so all of those are read. */
export async function readInnerRepositories(
  repo: LocalRepo,
  base: string,
  listed: Candidate[],
  options: InnerOptions,
): Promise<Inner> {
  const found: Inner = { changes: [], omissions: [], files: [], elsewhere: [] };
  const declared = await repo.worktree.submodules();
  const entries = byPath(listed.filter(({ path }) => !path.endsWith('/')));
  const folders = listed.flatMap(({ path }) => (path.endsWith('/') ? path.slice(0, -1) : []));
  for (const path of new Set([...declared, ...entries.keys(), ...folders])) {
    const entry = entries.get(path);
    try {
      if (!folders.includes(path) && (declared.includes(path) || isPointer(entry?.before))) {
        await readSubmodule(repo, base, path, entry, options, found);
      } else if (entry?.disk !== 'gone') {
        if (isPointer(entry?.before)) found.changes.push({ path, before: entry?.before });
        await readNested(repo, path, options, found);
      }
    } catch (error) {
      if (!(error instanceof GitError)) throw error;
      found.omissions.push({ path, reason: 'unreadable' });
    }
  }
  return found;
}
