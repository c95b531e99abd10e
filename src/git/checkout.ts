import { dirname, join, resolve } from 'node:path';
import { Problem } from '../core/problem.ts';
import { code } from '../core/quote.ts';
import { listFolder, readIfPresent, statIfPresent } from '../system/files.ts';
import { type GitProgram, isolated, runGit } from './command.ts';
import type { CheckoutLayout } from './find-checkout.ts';
import { type Commit, COMMIT_FORMAT, parseCommits, parseObjectInfo, parseRefs } from './parse.ts';

const OPERATIONS = {
  'rebase-merge': 'a rebase',
  'rebase-apply': 'a rebase',
  MERGE_HEAD: 'a merge',
  CHERRY_PICK_HEAD: 'a cherry-pick',
  REVERT_HEAD: 'a revert',
  sequencer: 'a cherry-pick or revert',
  BISECT_LOG: 'a bisect',
};
const MADE_HERE =
  /^(commit|cherry-pick|revert|am|update by push)\b|^(rebase|pull)[^:]*\((pick|squash|fixup|reword|edit|continue|merge)\)|^(merge|pull)[^:]*: Merge made/;

/** Reads the user's refs and history. It runs nothing that writes there, or that would start a hook or a filter. */
export class Checkout {
  constructor(
    private readonly git: GitProgram,
    readonly layout: CheckoutLayout,
  ) {}

  private async read(args: string[], input?: string, accept?: number[]): Promise<Buffer> {
    const { root, gitDir } = this.layout;
    if (!statIfPresent(join(gitDir, 'HEAD'))) throw new Problem(`the checkout's ${code('.git')} is gone`);
    const env = { ...isolated(gitDir), GIT_OPTIONAL_LOCKS: '0', GIT_NO_LAZY_FETCH: '1' };
    return (await runGit(this.git, args, { cwd: root, env, input, accept })).stdout;
  }

  /** By name, `HEAD` included unless it is on a branch with no commit yet. */
  async refs(): Promise<Record<string, string>> {
    return parseRefs(await this.read(['show-ref', '--head'], undefined, [1]));
  }

  /** Newest first. */
  async commits(tips: readonly string[], notIn: readonly string[] = [], most = 5000): Promise<Commit[]> {
    const input = [...tips, ...notIn.map((id) => `^${id}`), ''].join('\n');
    const options = ['--topo-order', `--max-count=${most}`, '--ignore-missing', '--stdin'];
    return parseCommits(await this.read(['rev-list', ...COMMIT_FORMAT, ...options], input));
  }

  /** Newest first. */
  async stashes(): Promise<Commit[]> {
    return parseCommits(await this.read(['rev-list', ...COMMIT_FORMAT, '--walk-reflogs', 'refs/stash', '--']));
  }

  /** The commits that were made or pushed from this checkout, as opposed to fetched. `left` are the detached ones
   * that it has left, and `resolved` the merges that someone finished by hand. */
  async reflog(): Promise<{ madeHere: Set<string>; left: string[]; resolved: string[] }> {
    const log = await this.read(['log', '--walk-reflogs', '--all', '--no-show-signature', '--format=%H %gs']);
    const entries = [...log.toString().matchAll(/^(\w+) (.*)$/gm)];
    const madeHere = new Set(entries.flatMap(([, id = '', what = '']) => (MADE_HERE.test(what) ? id : [])));
    const left = entries.flatMap(
      ([, , what = '']) => /^checkout: moving from ([0-9a-f]{40,64}) to /.exec(what)?.[1] ?? [],
    );
    const resolved = entries.flatMap(([, id = '', what = '']) => (what.startsWith('commit (merge)') ? id : []));
    return { madeHere, resolved, left: [...new Set(left)].filter((id) => madeHere.has(id)) };
  }

  async madeHere(): Promise<Set<string>> {
    return (await this.reflog()).madeHere;
  }

  /** Changes whenever HEAD moves. Undefined where that cannot be told without asking git. */
  reflogStamp(): string | undefined {
    const stat = statIfPresent(join(this.layout.gitDir, 'logs', 'HEAD'));
    return stat && `${stat.size},${stat.mtimeMs}`;
  }

  async mergeBase(one: string, other: string): Promise<string | undefined> {
    // 128 is a commit that the checkout no longer has.
    return (await this.read(['merge-base', one, other], undefined, [1, 128])).toString().trim() || undefined;
  }

  /** Who made each commit, as git writes them, and its whole message. */
  async describe(ids: readonly string[]): Promise<Map<string, { author: string; committer: string; message: string }>> {
    const format = '--format=%H%x00%an <%ae> %ad%x00%cn <%ce> %cd%x00%B%x00';
    const args = ['rev-list', '--no-commit-header', '--encoding=UTF-8', '--date=raw', format, '--no-walk', '--stdin'];
    const records = (await this.read(args, `${ids.join('\n')}\n`))
      .toString()
      .matchAll(/(\w+)\0(.*)\0(.*)\0([^\0]*)\0\n/g);
    return new Map(
      [...records].map(([, id = '', author = '', committer = '', message = '']) => [
        id,
        { author, committer, message },
      ]),
    );
  }

  /** What the last fetch or pull brought, which may be on no ref. */
  lastFetched(): string[] {
    return readIfPresent(join(this.layout.gitDir, 'FETCH_HEAD'))?.match(/^[0-9a-f]{40,64}/gm) ?? [];
  }

  async originUrl(): Promise<string | undefined> {
    return (await this.read(['config', '--get', 'remote.origin.url'], undefined, [1])).toString().trim() || undefined;
  }

  /** A leftover REBASE_HEAD is not among these: git leaves one behind after a finished rebase. */
  async operationInProgress(): Promise<string | undefined> {
    const { gitDir, commonDir } = this.layout;
    const operations = Object.entries(OPERATIONS);
    const onDisk = operations.find(([name]) => statIfPresent(join(gitDir, name)));
    if (onDisk ?? !statIfPresent(join(commonDir, 'reftable'))) return onDisk?.[1];
    // With reftable, the names that end in HEAD may be refs and not files.
    const asRefs = operations.filter(([name]) => name.endsWith('_HEAD'));
    const found = parseObjectInfo(
      await this.read(['cat-file', '--batch-check'], asRefs.map(([name]) => `${name}\n`).join('')),
    );
    return asRefs.find((_, index) => found[index])?.[1];
  }

  /** The layout of a submodule, a nested repository or a linked worktree. Undefined if the folder is none of these. */
  layoutAt(folder: string): CheckoutLayout | undefined {
    const link = join(folder, '.git');
    const stat = statIfPresent(link);
    const gitDir = stat?.isFile() ? resolve(folder, readIfPresent(link)?.replace('gitdir:', '').trim() ?? '') : link;
    if (!statIfPresent(join(gitDir, 'HEAD'))) return undefined;
    const commonDir = resolve(gitDir, readIfPresent(join(gitDir, 'commondir'))?.trim() ?? '.');
    return { ...this.layout, root: folder, gitDir, commonDir };
  }

  /** The folders of the repository's linked worktrees. */
  worktrees(): string[] {
    const all = join(this.layout.commonDir, 'worktrees');
    return listFolder(all).flatMap((name) => {
      const link = readIfPresent(join(all, name, 'gitdir'))?.trim();
      return link ? dirname(resolve(all, name, link)) : [];
    });
  }
}
