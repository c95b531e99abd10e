import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Change } from '../core/changes.ts';
import { LIMITS } from '../core/limits.ts';
import { SAVER } from '../format/marker.ts';
import { remove } from '../system/files.ts';
import { type Config, type GitCall, type GitResult, runGit } from './command.ts';
import type { CheckoutLayout } from './find-checkout.ts';
import { type PrivateRepo, worthRetrying } from './private-repo.ts';

const NO_HOOKS: Config = [
  ['core.hooksPath', '/dev/null'],
  ['core.fsmonitor', 'false'],
];
const FETCH = [
  'fetch',
  '--progress',
  '--no-tags',
  '--no-write-fetch-head',
  '--no-recurse-submodules',
  '--no-auto-maintenance',
];

/** The few writes to the user's `.git` that a resume needs. They happen at the start, before any agent has run. */
export class CheckoutWriter {
  constructor(
    private readonly ours: PrivateRepo,
    private readonly layout: CheckoutLayout,
  ) {}

  private git(args: string[], call: Partial<GitCall> = {}): Promise<GitResult> {
    const identity = { GIT_COMMITTER_NAME: SAVER.name, GIT_COMMITTER_EMAIL: SAVER.email };
    const config = [...NO_HOOKS, ...(call.config ?? [])];
    return runGit(this.ours.connection.git, args, { cwd: this.layout.root, env: identity, ...call, config });
  }

  private async has(commit: string, cwd = this.layout.root): Promise<boolean> {
    return (await this.git(['cat-file', '-e', `${commit}^{commit}`], { cwd, accept: [1, 128] })).code === 0;
  }

  /** Fetches those of the remote's commits that the checkout lacks. A shallow checkout stays shallow. */
  async fetch(commits: readonly string[]): Promise<void> {
    const wanted: string[] = [];
    for (const commit of commits) if (!(await this.has(commit))) wanted.push(commit);
    if (wanted.length === 0) return;
    const depth = existsSync(join(this.layout.commonDir, 'shallow')) ? ['--depth=1'] : [];
    const { remote, reads } = this.ours.connection;
    const config = [...remote.config, ...this.ours.login()];
    await reads.retrying(
      (limits) => this.git([...FETCH, ...depth, '--', remote.url, ...wanted], { config, ...limits }),
      worthRetrying,
    );
  }

  /** Moves HEAD and the index through `commits`, which we made on top of `known`. The files are left alone. */
  async advance(from: string, commits: readonly string[], known: readonly string[]): Promise<void> {
    const tip = commits.at(-1) ?? from;
    const input = [tip, ...known.map((id) => `^${id}`), ''].join('\n');
    const pack = await this.ours.run(['pack-objects', '--revs', '--stdout', '-q'], {
      input,
      mostBytes: 2 * LIMITS.totalBytes,
    });
    await this.git(['index-pack', '--stdin'], { input: pack.stdout });
    await this.git(['read-tree', '-i', '-m', from, tip]);
    // The reflog is how a pass tells its own commits from those that it pulled.
    const steps = commits
      .filter((id) => id === tip || !known.includes(id))
      .map((id) => `start\nupdate HEAD ${id}\ncommit\n`);
    const message = `${known.includes(tip) ? 'fast-forward' : 'commit'}: restored from a checkpoint`;
    await this.git(['update-ref', '--create-reflog', '-m', message, '--stdin'], { input: steps.join('') }).catch(
      async (error: unknown) => {
        await this.git(['reset', '--quiet', from]);
        throw error;
      },
    );
  }

  private isCheckedOut(path: string): boolean {
    return existsSync(join(this.layout.root, path, '.git'));
  }

  /** Brings each submodule that is checked out the commit that it is to be at. It changes no file. */
  async fetchSubmodules(pointers: readonly Change[]): Promise<void> {
    for (const { path, after } of pointers) {
      const cwd = join(this.layout.root, path);
      if (after && this.isCheckedOut(path) && !(await this.has(after.id, cwd)))
        await this.git([...FETCH, 'origin', after.id], { cwd });
    }
  }

  /** A pointer is no file, so it comes back in the index, and in the submodule's own HEAD if that is checked out. */
  async moveSubmodules(pointers: readonly Change[]): Promise<void> {
    for (const { path, after } of pointers) {
      const cwd = join(this.layout.root, path);
      if (!after) remove(cwd);
      else if (this.isCheckedOut(path)) await this.git(['checkout', '--quiet', '--detach', after.id], { cwd });
      else mkdirSync(cwd, { recursive: true });
      const entry = after ? ['--add', '--replace', '--cacheinfo', after.mode, after.id] : ['--force-remove', '--'];
      await this.git(['update-index', ...entry, path]);
    }
  }
}
