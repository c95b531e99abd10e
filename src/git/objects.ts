import { join } from 'node:path';
import { type Change, type Entry, SUBMODULE_MODE } from '../core/changes.ts';
import { Problem } from '../core/problem.ts';
import { code } from '../core/quote.ts';
import type { Hunk } from '../rules/threads.ts';
import { remove } from '../system/files.ts';
import { GitError } from './command.ts';
import { compose, type Composed, type Composition } from './compose.ts';
import { splitFields } from './file-names.ts';
import { type MergeResult, mergeTrees } from './merge.ts';
import * as output from './parse.ts';
import type { PrivateRepo } from './private-repo.ts';

const BATCH_BYTES = 32e6;
const DIFF = ['diff-tree', '-r', '-z', '--no-renames', '--no-abbrev'];
const asLines = (items: readonly string[]): string => items.map((item) => `${item}\n`).join('');

const hasContent = (entry?: Entry): entry is Entry => entry !== undefined && entry.mode !== SUBMODULE_MODE;

export interface Contents {
  change: Change;
  before?: Buffer;
  after?: Buffer;
}

/** Trees and files: the workspace's, borrowed, and those fetched or made here. It knows no history. */
export class ObjectStore {
  constructor(readonly privateRepo: PrivateRepo) {}

  /** Takes a commit of the workspace as one that the remote has too, so that pushes and fetches stop at it. */
  adopt(commit: string): void {
    this.privateRepo.cutAt(commit);
    this.privateRepo.markPresent(commit);
  }

  fetch(commits: readonly string[]): Promise<void> {
    return this.privateRepo.inTurn(async () => {
      const wanted = [...new Set(commits)].filter((commit) => !this.privateRepo.has(commit));
      if (wanted.length > 0) await this.privateRepo.fetch(wanted, 1);
    });
  }

  async commits(ids: readonly string[]): Promise<Map<string, output.Commit>> {
    const args = ['rev-list', ...output.COMMIT_FORMAT, '--no-walk', '--stdin'];
    const commits = output.parseCommits((await this.privateRepo.run(args, { input: asLines(ids) })).stdout);
    return new Map(commits.map((commit) => [commit.id, commit]));
  }

  async diff(from: string, to: string, mostBytes?: number): Promise<Change[]> {
    if (from === to) return [];
    return output.parseDiff((await this.privateRepo.run([...DIFF, from, to], { mostBytes })).stdout);
  }

  /** The edited files in which the number of lines that look like conflict markers changed. */
  async diffWithMarkers(from: string, to: string): Promise<Change[]> {
    const args = [...DIFF, '--diff-filter=M', '--pickaxe-regex', '-S^(<{7}|>{7})', from, to];
    return output.parseDiff((await this.privateRepo.run(args)).stdout);
  }

  /** The paths that these commits changed, each against its parent. */
  async pathsChangedBy(commits: readonly output.Commit[]): Promise<Set<string>> {
    const pairs = commits.flatMap(({ id, parents }) => (parents.length === 1 ? `${id} ${parents.join()}` : []));
    if (pairs.length === 0) return new Set();
    const args = [...DIFF, '--name-only', '--no-commit-id', '--stdin'];
    return new Set(splitFields((await this.privateRepo.run(args, { input: asLines(pairs) })).stdout));
  }

  /** Lines added and removed, by path. */
  async lineCounts(from: string, to: string): Promise<Map<string, [added: number, removed: number]>> {
    return output.parseLineCounts((await this.privateRepo.run([...DIFF, '--numstat', from, to])).stdout);
  }

  async hunks(before: Entry, after: Entry): Promise<Hunk[]> {
    if (before.id === after.id) return [];
    const args = ['diff', '--unified=0', '--text', '--no-color', '--no-ext-diff', before.id, after.id];
    return output.parseHunks((await this.privateRepo.run(args)).stdout);
  }

  /** Files and folders by exact path. */
  async entries(tree: string, paths: readonly string[]): Promise<Map<string, Entry>> {
    const found = new Map<string, Entry>();
    for (let start = 0; start < paths.length; start += 100) {
      const args = ['ls-tree', '-z', '-t', '--full-tree', tree, '--', ...paths.slice(start, start + 100)];
      const { stdout } = await this.privateRepo.run(args, { env: { GIT_LITERAL_PATHSPECS: '1' } });
      for (const [path, entry] of output.parseEntries(stdout)) found.set(path, entry);
    }
    return found;
  }

  async info(names: readonly string[]): Promise<ReturnType<typeof output.parseObjectInfo>> {
    if (names.length === 0) return [];
    const { stdout } = await this.privateRepo.run(['cat-file', '--batch-check'], { input: asLines(names) });
    return output.parseObjectInfo(stdout);
  }

  async blobs(ids: readonly string[]): Promise<Map<string, Buffer>> {
    if (ids.length === 0) return new Map();
    const input = asLines([...new Set(ids)]);
    return output.parseObjects((await this.privateRepo.run(['cat-file', '--batch', '--buffer'], { input })).stdout);
  }

  /** Both sides of each change, a few at a time. A side that is absent, or a submodule, is undefined. */
  async *contents(changes: readonly Change[]): AsyncGenerator<Contents> {
    const idsOf = ({ before, after }: Change): string[] => [before, after].filter(hasContent).map(({ id }) => id);
    const sizes = new Map((await this.info(changes.flatMap(idsOf))).map((info) => [info?.id, info?.bytes ?? 0]));
    for (let start = 0, end = 0; start < changes.length; start = end) {
      for (let bytes = 0; end < changes.length && bytes < BATCH_BYTES; end++) {
        for (const id of changes.slice(end, end + 1).flatMap(idsOf)) bytes += sizes.get(id) ?? 0;
      }
      const batch = changes.slice(start, end);
      const blobs = await this.blobs(batch.flatMap(idsOf));
      const bytesOf = (entry?: Entry): Buffer | undefined => (hasContent(entry) ? blobs.get(entry.id) : undefined);
      for (const change of batch) yield { change, before: bytesOf(change.before), after: bytesOf(change.after) };
    }
  }

  /** Stores bytes as a file's content, and gives its id. */
  async write(content: Buffer | string): Promise<string> {
    const { stdout } = await this.privateRepo.run(['hash-object', '-w', '--no-filters', '--stdin'], { input: content });
    return stdout.toString().trim();
  }

  async read(id: string): Promise<Buffer> {
    return (await this.privateRepo.run(['cat-file', 'blob', id])).stdout;
  }

  /** The changes as a patch that `git apply` takes, with `folder` before each path. Undefined if it is over `mostBytes`. */
  async patch(changes: readonly Change[], mostBytes: number, folder = ''): Promise<Buffer | undefined> {
    const side = (name: 'before' | 'after'): Composition => ({
      changes: changes.flatMap(({ path, [name]: after }) => (after ? { path: folder + path, after } : [])),
    });
    const [before, after] = await compose(this.privateRepo, [side('before'), side('after')]);
    try {
      return (await this.privateRepo.run(['diff-tree', '-p', '--binary', '-M', before.tree, after.tree], { mostBytes }))
        .stdout;
    } catch (error) {
      if (error instanceof GitError && error.how === 'too-much') return undefined;
      throw error;
    }
  }

  async commit(composition: Composition): Promise<Composed> {
    return (await compose(this.privateRepo, [composition]))[0];
  }

  /** The tree of `commit` with `changes` made to it. */
  async overlay(commit: string, changes: readonly Change[]): Promise<string> {
    return (await this.commit({ parent: commit, changes })).tree;
  }

  /** Brings what `work` changed since `base` onto `onto`. Each is a commit or a tree. */
  merge(base: string, onto: string, work: string): Promise<MergeResult> {
    return this.privateRepo.inTurn(() => mergeTrees(this.privateRepo, base, onto, work));
  }

  /** The tree of `commit` with a patch applied, or git's reason why it does not apply. */
  async applyPatch(commit: string, patch: Buffer): Promise<{ tree: string } | { refused: string }> {
    const env = { GIT_INDEX_FILE: join(this.privateRepo.dir, 'patch-index') };
    remove(env.GIT_INDEX_FILE);
    await this.privateRepo.run(['read-tree', commit], { env });
    const args = ['apply', '--cached', '--whitespace=nowarn'];
    const applied = await this.privateRepo.run(args, { env, input: patch, accept: [1, 128] });
    if (applied.code !== 0) return { refused: code(applied.stderr.trim()) };
    const tree = (await this.privateRepo.run(['write-tree', '--missing-ok'], { env })).stdout.toString().trim();
    if (!tree) throw new Problem('git write-tree printed nothing');
    return { tree };
  }
}
