import { accessSync, type BigIntStats, constants, lstatSync, readFileSync } from 'node:fs';
import ignore from 'ignore';
import { type Change, type Entry, isRegularFile, pathsOf, sameEntry, SUBMODULE_MODE } from '../../core/changes.ts';
import { sha256 } from '../../core/digest.ts';
import { LIMITS } from '../../core/limits.ts';
import type { OmissionReason } from '../../core/omissions.ts';
import { fileName, foldersOf, isSafePath } from '../../core/paths.ts';
import { hasCode } from '../../core/problem.ts';
import { isReserved } from '../../format/layout.ts';
import { onDisk } from '../../git/file-names.ts';
import type { StatusEntry } from '../../git/parse.ts';
import { dependencyFolder, type Sized, trimBulk } from '../../rules/bulk.ts';
import type { Difference } from '../../rules/work.ts';
import { hasSecretName } from '../../secrets/names.ts';
import { ifPresent } from '../../system/files.ts';
import type { Uses } from '../context.ts';

/** What a file hashed to while it had this stamp. */
export type Hashes = Map<string, { stamp: string; entry: Entry }>;

type Candidate = Omit<StatusEntry, 'before'> & { before?: Entry };
type Measured = Candidate & Sized & { stat?: BigIntStats };
type Omissions = Difference['omissions'];

/** A file this fresh could change again within the clock's resolution and keep its stamp. */
const STAMP_TRUSTED_AFTER = 2000;
const stampOf = (stat?: BigIntStats): string =>
  stat ? [stat.ino, stat.mode, stat.size, stat.mtimeNs, stat.ctimeNs].join() : '';

export function isReadable(root: string, path: string): boolean {
  try {
    ifPresent(() => {
      accessSync(onDisk(root, path), constants.R_OK);
    });
    return true;
  } catch (error) {
    if (hasCode(error, 'EACCES', 'EPERM')) return false;
    throw error;
  }
}

function statOf(root: string, path: string): BigIntStats | undefined | 'closed' {
  try {
    return ifPresent(() => lstatSync(onDisk(root, path), { bigint: true }));
  } catch (error) {
    if (hasCode(error, 'EACCES', 'EPERM')) return 'closed';
    throw error;
  }
}

/** Leaves out installed packages by the folder, before any of their files costs a look. */
async function withoutDependencies(
  { store }: Uses<'store'>,
  base: string,
  candidates: Candidate[],
  omissions: Omissions,
): Promise<Candidate[]> {
  const added = pathsOf(candidates.filter(({ before }) => !before));
  const environments = new Set(
    added.flatMap((path) => (fileName(path) === 'pyvenv.cfg' ? foldersOf(path).slice(-1) : [])),
  );
  const folderOf = new Map(added.map((path) => [path, dependencyFolder(path, environments)]));
  const folders = [...new Set(folderOf.values())].filter((folder) => folder !== undefined);
  const vendored = await store.entries(base, folders);
  const installed = new Set(folders.filter((folder) => !vendored.has(folder)));
  for (const path of installed) omissions.push({ path, reason: 'dependencies' });
  return candidates.filter(({ path }) => !installed.has(folderOf.get(path) ?? ''));
}

function omissionReason(file: Measured, root: string, excluded: (path: string) => boolean): OmissionReason | undefined {
  const { path, before, staged, stat } = file;
  if (before?.mode === SUBMODULE_MODE) return 'submodule';
  if (path.endsWith('/') || staged?.mode === SUBMODULE_MODE) return 'nested-repository';
  if (isReserved(path) || !isSafePath(path)) return 'reserved';
  if (excluded(path)) return 'excluded';
  if (!before && hasSecretName(path)) return 'secret-name';
  if (stat?.isDirectory()) return 'nested-repository';
  if (stat && !stat.isFile() && !stat.isSymbolicLink()) return 'special-file';
  if (stat?.isFile() && !isReadable(root, path)) return 'unreadable';
  return undefined;
}

async function measure(
  repo: Uses<'exclude' | 'store' | 'worktree'>,
  candidates: Candidate[],
  omissions: Omissions,
): Promise<Measured[]> {
  const { root } = repo.worktree.layout;
  const rules = repo.exclude.length > 0 ? ignore({ ignorecase: false }).add(repo.exclude) : undefined;
  const stored = candidates.flatMap(({ disk, staged }) =>
    disk === 'staged' && isRegularFile(staged) ? staged.id : [],
  );
  const sizes = new Map((await repo.store.info(stored)).map((info) => [info?.id, info?.bytes]));
  return candidates.flatMap((candidate) => {
    const { path, before, staged } = candidate;
    const seen = candidate.disk === 'differs' ? statOf(root, path) : undefined;
    const stat = seen === 'closed' ? undefined : seen;
    const disk = candidate.disk === 'differs' && !seen ? 'gone' : candidate.disk;
    if (!before && (disk === 'gone' || (disk === 'staged' && !staged))) return [];
    const bytes = disk === 'staged' ? (sizes.get(staged?.id) ?? 0) : Number(stat?.size ?? 0);
    const file = { ...candidate, disk, stat, bytes, isNew: !before };
    const reason =
      seen === 'closed' ? 'unreadable' : omissionReason(file, root, (name) => rules?.ignores(name) ?? false);
    if (!reason) return file;
    omissions.push({ path: path.replace(/\/$/, ''), reason, stamp: stat?.isFile() ? stampOf(stat) : staged?.id });
    return [];
  });
}

/** With filters off, git takes an LFS file that was merely touched for one that was edited. */
async function matchesPointer(
  { store, worktree }: Uses<'store' | 'worktree'>,
  { path, before, stat }: Measured,
): Promise<boolean> {
  if (!before || !stat?.isFile() || stat.size > LIMITS.fileBytes) return false;
  const pointer = (await store.blobs([before.id])).get(before.id)?.toString('latin1', 0, 300) ?? '';
  if (!pointer.includes(`\nsize ${stat.size}\n`)) return false;
  return pointer.includes(`oid sha256:${sha256(readFileSync(onDisk(worktree.layout.root, path)))}`);
}

async function withinLimits(
  repo: Uses<'store' | 'worktree'>,
  files: Measured[],
  omissions: Omissions,
): Promise<Measured[]> {
  const omit = ({ path, stat, staged }: Measured, reason: OmissionReason): void => {
    omissions.push({ path, reason, stamp: stat ? stampOf(stat) : staged?.id });
  };
  for (const file of files) if (file.bytes > LIMITS.fileBytes) omit(file, 'too-large');
  const { kept, omissions: bulk } = trimBulk(files.filter(({ bytes }) => bytes <= LIMITS.fileBytes));
  omissions.push(...bulk);
  const present = kept.filter(({ disk, staged, stat }) => (disk === 'staged' ? isRegularFile(staged) : stat?.isFile()));
  const filters = await repo.worktree.filters(pathsOf(present), kept);
  for (const file of present) {
    if (filters.has(file.path) && !(await matchesPointer(repo, file))) omit(file, 'filtered');
  }
  return kept.filter(({ path }) => !filters.has(path));
}

/** Sorts differing paths into changes, with their content stored, and omissions. */
export async function filterChanges(
  repo: Uses<'exclude' | 'store' | 'worktree'>,
  base: string,
  candidates: Candidate[],
  hashes: Hashes = new Map(),
): Promise<Difference> {
  const began = Date.now();
  const omissions: Omissions = [];
  const measured = await measure(repo, await withoutDependencies(repo, base, candidates, omissions), omissions);
  const files = await withinLimits(repo, measured, omissions);

  const remembered = new Map(hashes);
  const recall = ({ path, stat }: Measured): Entry | undefined =>
    remembered.get(path)?.stamp === stampOf(stat) ? remembered.get(path)?.entry : undefined;
  const unread = files.filter((file) => file.disk === 'differs' && !recall(file));
  const seeds = unread.flatMap(({ path, staged, before }): [string, Entry][] => {
    const entry = staged ?? before;
    return entry ? [[path, entry]] : [];
  });
  const hashed = await repo.worktree.hash(pathsOf(unread), new Map(seeds));

  hashes.clear();
  const changes = files.flatMap((file): Change[] => {
    const { path, before, stat } = file;
    const after = { staged: file.staged, gone: undefined, differs: recall(file) ?? hashed.get(path) }[file.disk];
    if (after && stat && began - Number(stat.ctimeMs) > STAMP_TRUSTED_AFTER) {
      hashes.set(path, { stamp: stampOf(stat), entry: after });
    }
    return sameEntry(before, after) ? [] : [{ path, before, after }];
  });
  return { base, changes: changes.sort((a, b) => (a.path < b.path ? -1 : 1)), omissions };
}
