import { dirname, join, resolve } from 'node:path';
import { listFolder, readIfPresent, statIfPresent } from '../system/files.ts';
import { parseConfig } from './parse.ts';
import type { Worktree } from './worktree.ts';

/** Asked from our own git directory, as git's own check would run the other checkout's configuration. */
async function isDirty(worktree: Worktree, folder: string, gitDir: string, commit: string): Promise<boolean> {
  const env = {
    GIT_WORK_TREE: folder,
    GIT_INDEX_FILE: join(gitDir, 'index'),
    GIT_NO_LAZY_FETCH: '1',
    ...(statIfPresent(join(gitDir, 'objects')) && { GIT_ALTERNATE_OBJECT_DIRECTORIES: join(gitDir, 'objects') }),
  };
  const onDisk = ['ls-files', '--modified', '--others', '--exclude-standard', '--directory', '--no-empty-directory'];
  const staged = ['diff-index', '--cached', '--name-only', commit, '--'];
  const results = await Promise.all(
    [onDisk, staged].map((ask) => worktree.run(ask, { cwd: folder, env, accept: [128] })),
  );
  return results.some(({ stdout }) => stdout.length > 0) || results[0]?.code !== 0;
}

export async function dirtySubmodules(worktree: Worktree): Promise<string[]> {
  const { root } = worktree.layout;
  if (!statIfPresent(join(root, '.gitmodules'))?.isFile()) return [];
  const args = ['config', '--file', '.gitmodules', '--list', '--show-scope', '-z'];
  const declared = parseConfig((await worktree.run(args, { accept: [128] })).stdout);
  const dirty: string[] = [];
  for (const { value: path } of declared.filter(({ key }) => /^submodule\..*\.path$/.test(key))) {
    const [folder, link] = [join(root, path), join(root, path, '.git')];
    const stat = statIfPresent(link);
    if (!stat) continue;
    const gitDir = stat.isFile() ? resolve(folder, readIfPresent(link)?.replace('gitdir:', '').trim() ?? '') : link;
    if (await isDirty(worktree, folder, gitDir, `HEAD:${path}`)) dirty.push(path);
  }
  return dirty;
}

/** The folders of linked worktrees that were added after `since` and hold work that is on no branch. */
export async function dirtyWorktrees(
  worktree: Worktree,
  since: number,
  refs: Record<string, string>,
): Promise<string[]> {
  const all = join(worktree.layout.commonDir, 'worktrees');
  const dirty: string[] = [];
  for (const gitDir of listFolder(all).map((name) => join(all, name))) {
    const link = join(gitDir, 'gitdir');
    if ((statIfPresent(link)?.mtimeMs ?? 0) < since) continue;
    const folder = dirname(resolve(gitDir, readIfPresent(link)?.trim() ?? ''));
    if (!statIfPresent(folder)) continue;
    const head = readIfPresent(join(gitDir, 'HEAD'))?.replace('ref:', '').trim() ?? '';
    const commit = refs[head] ?? head;
    if (!Object.values(refs).includes(commit) || (await isDirty(worktree, folder, gitDir, commit))) dirty.push(folder);
  }
  return dirty;
}
