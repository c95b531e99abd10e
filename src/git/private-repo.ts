import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { classifyRefusal, rejectsCredentials } from '../rules/save/push-refusal.ts';
import type { Credentials } from '../system/credentials.ts';
import { listFolder, readIfPresent, remove, statIfPresent } from '../system/files.ts';
import type { RetryBudget } from '../system/retry.ts';
import { type Config, type GitCall, GitError, type GitProgram, type GitResult, isolated, runGit } from './command.ts';
import { linkObjects, objectFolders } from './link-objects.ts';

/** How to reach the one remote. It travels in git's environment: never in arguments, never in the workspace. */
export interface RemoteAccess {
  url: string;
  config: Config;
}

export interface Connection {
  git: GitProgram;
  remote: RemoteAccess;
  credentials: Credentials;
  /** Reads have their own budget, so that they cannot spend the time that a push needs. */
  reads: RetryBudget;
  writes: RetryBudget;
}

export interface ScratchOptions {
  objectFormat: string;
  /** Which objects to leave on the server until they are needed. */
  filter?: 'blob:none' | 'tree:0';
  borrowFrom?: string;
}

const CONFIG: Config = [
  ['core.fsmonitor', 'false'],
  ['core.alternateRefsPrefixes', 'refs/none'],
  ['core.logAllRefUpdates', 'false'],
  ['core.fsync', 'none'],
  ['gc.auto', '0'],
  ['maintenance.auto', 'false'],
  ['protocol.version', '2'],
  ['core.quotePath', 'false'],
  // Ends a transport helper that was left waiting when its git was stopped.
  ['http.lowSpeedLimit', '1'],
  ['http.lowSpeedTime', '90'],
];

export const isMissingObject = (error: unknown): boolean =>
  error instanceof GitError && /not our ref|unadvertised object|no such remote ref/i.test(error.output);

export function worthRetrying(error: unknown): 0 | undefined {
  const lasting = !(error instanceof GitError) || classifyRefusal(error.output).kind !== 'transient';
  return lasting || isMissingObject(error) ? undefined : 0;
}

/** A git directory of our own, in which the workspace's config, hooks, locks and `origin` have no say. */
export class PrivateRepo {
  private readonly config: Config;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    readonly dir: string,
    readonly connection: Connection,
    readonly options: ScratchOptions,
  ) {
    const { url, config } = connection.remote;
    this.config = [...config, ...CONFIG, ['remote.origin.url', url]];
    if (!statIfPresent(join(dir, 'HEAD'))) this.create();
  }

  /** By hand, which spares a process and any template. HEAD comes last, as the sign that the rest is there. */
  private create(): void {
    const { objectFormat, filter, borrowFrom } = this.options;
    for (const folder of ['objects/info', 'objects/pack', 'refs/have', 'info']) {
      mkdirSync(join(this.dir, folder), { recursive: true });
    }
    const promisor = filter ? `[remote "origin"]\npromisor = true\npartialclonefilter = ${filter}\n` : '';
    const format = `[core]\nrepositoryformatversion = 1\n[extensions]\nobjectformat = ${objectFormat}\n`;
    writeFileSync(join(this.dir, 'config'), format + promisor);
    if (borrowFrom) writeFileSync(join(this.dir, 'objects/info/alternates'), `${borrowFrom}\n`);
    writeFileSync(join(this.dir, 'HEAD'), 'ref: refs/heads/unborn\n');
  }

  /** The empty header first drops any that a checkout's own configuration has. */
  login(): Config {
    const { credentials, remote } = this.connection;
    if (!credentials.token) return [];
    const basic = Buffer.from(`x-access-token:${credentials.token}`).toString('base64');
    return ['', `AUTHORIZATION: basic ${basic}`].map((header) => [`http.${remote.url}.extraheader`, header]);
  }

  run(args: readonly string[], call: Partial<GitCall> = {}): Promise<GitResult> {
    const env = { ...isolated(this.dir), ...call.env };
    const config = [...this.config, ...this.login(), ...(call.config ?? [])];
    return runGit(this.connection.git, args, { cwd: this.dir, ...call, env, config });
  }

  private overNetwork(args: readonly string[], call: Partial<GitCall>): Promise<GitResult> {
    const wasRejected = (error: unknown): boolean => error instanceof GitError && rejectsCredentials(error.output);
    return this.connection.credentials.use(() => this.run(args, call), wasRejected);
  }

  /** A call that only reads from the remote, and so can be repeated. */
  ask(args: readonly string[], call: Partial<GitCall> = {}): Promise<GitResult> {
    return this.connection.reads.retrying((limits) => this.overNetwork(args, { ...call, ...limits }), worthRetrying);
  }

  /** One attempt at a call that changes the remote. */
  send(args: readonly string[], call: Partial<GitCall> = {}): Promise<GitResult> {
    return this.connection.writes.once((limits) => this.overNetwork(args, { ...call, ...limits }));
  }

  /** Two fetches at once would fight over the `shallow` file. */
  inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.turn.then(work, work);
    this.turn = result;
    return result;
  }

  async fetch(commits: readonly string[], depth: number): Promise<void> {
    const { filter } = this.options;
    const options = [`--depth=${depth}`, ...(filter ? [`--filter=${filter}`] : []), '--progress', '--no-tags'];
    const quiet = ['--no-write-fetch-head', '--no-recurse-submodules', '--no-auto-maintenance'];
    await this.ask(['fetch', ...options, ...quiet, '--stdin', 'origin'], { input: `${commits.join('\n')}\n` });
    for (const commit of commits) this.markPresent(commit);
  }

  /** A ref is the proof that a commit arrived whole, and lets later fetches leave out what it has. */
  markPresent(commit: string): void {
    this.setRef(`refs/have/${commit}`, commit);
  }

  has(commit: string): boolean {
    return readIfPresent(join(this.dir, 'refs/have', commit))?.trim() === commit;
  }

  setRef(name: string, commit: string): void {
    writeFileSync(join(this.dir, name), `${commit}\n`);
  }

  /** The commits whose parents git does not look for. */
  boundary(): Set<string> {
    return new Set(readIfPresent(join(this.dir, 'shallow'))?.split('\n').filter(Boolean));
  }

  cutAt(commit: string): void {
    if (!this.boundary().has(commit)) appendFileSync(join(this.dir, 'shallow'), `${commit}\n`);
  }

  /** Makes the borrowed objects ours too, so that nothing the agent does to its `.git` can take one from under us. */
  keepBorrowed(): void {
    const { borrowFrom } = this.options;
    if (borrowFrom) linkObjects(borrowFrom, join(this.dir, 'objects'));
  }

  /** A write that failed leaves its temporary file, which may be what fills the disk. */
  clearDebris(): void {
    const objects = join(this.dir, 'objects');
    for (const folder of [objects, ...objectFolders(objects).map((name) => join(objects, name))]) {
      for (const name of listFolder(folder)) if (name.startsWith('tmp_')) remove(join(folder, name));
    }
  }

  /** For whoever holds the saver's lock: any lock in here was left by a git that was killed. */
  clearLocks(): void {
    for (const name of listFolder(this.dir)) if (name.endsWith('.lock')) remove(join(this.dir, name));
  }
}
