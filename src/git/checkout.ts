import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { badInput, Problem } from '../core/problem.ts';
import { code } from '../core/quote.ts';
import { listFolder, statIfPresent } from '../system/files.ts';
import { type Config, GitError, type GitProgram, isolated, requireVersion, runGit } from './command.ts';
import { type Commit, COMMIT_FORMAT, parseCommits, parseConfig, parseRefs } from './parse.ts';

/** Where the user's repository is, and the few of its settings that say how its files look on disk. */
export interface CheckoutLayout {
  root: string;
  gitDir: string;
  commonDir: string;
  objectFormat: string;
  partial: boolean;
  fileConfig: Config;
}

export interface FoundCheckout {
  layout: CheckoutLayout;
  head: string;
  branch?: string;
  originUrl?: string;
  /** The machine's way to reach a server, such as its proxy and certificates. */
  transportConfig: Config;
  /** The user's own way to log in, used only when we have no token. */
  loginConfig: Config;
}

const FILE_KEYS =
  /^core\.(autocrlf|eol|filemode|symlinks|ignorecase|precomposeunicode|longpaths|excludesfile|attributesfile)$/;
const TRANSPORT_KEYS = /^http\.(.+\.)?(ssl\w+|proxy\w*|schannel\w+|version)$/;
const LOGIN_KEYS = /^(credential\.|http\.|url\.|ssh\.variant$|core\.(sshcommand|askpass)$)/;

export async function findCheckout(git: GitProgram, path: string): Promise<FoundCheckout> {
  const cwd = resolve(path);
  const missing = (cause: string): Problem =>
    badInput(`There is no git checkout at ${code(cwd)} (${cause}). Run actions/checkout first, or set \`path\`.`);
  if (!existsSync(cwd)) throw missing('no such folder');
  const ask = ['--show-toplevel', '--absolute-git-dir', '--git-common-dir', '--show-object-format'];
  const [version, where, settings] = await Promise.allSettled([
    requireVersion(git, cwd),
    runGit(git, ['rev-parse', '--path-format=absolute', ...ask, 'HEAD', '--symbolic-full-name', 'HEAD'], { cwd }),
    readConfig(git, cwd),
  ]);
  if (version.status === 'rejected') throw version.reason;
  if (where.status === 'rejected') {
    if (!(where.reason instanceof GitError)) throw where.reason;
    throw missing(/unknown revision/.test(where.reason.output) ? 'it has no commit' : where.reason.message);
  }
  if (settings.status === 'rejected') throw settings.reason;

  const [root = '', gitDir = '', commonDir = '', objectFormat = '', head = '', ref = ''] = where.value.stdout
    .toString()
    .split('\n');
  const pick = settings.value;
  const partial = listFolder(join(commonDir, 'objects', 'pack')).some((name) => name.endsWith('.promisor'));
  return {
    layout: { root: resolve(root), gitDir, commonDir, objectFormat, partial, fileConfig: pick(FILE_KEYS) },
    head,
    branch: /^refs\/heads\/(.+)/.exec(ref)?.[1],
    originUrl: pick(/^remote\.origin\.url$/)[0]?.[1],
    transportConfig: pick(TRANSPORT_KEYS, false),
    loginConfig: pick(LOGIN_KEYS),
  };
}

/** Reads git's configuration once, and gives a way to pick from it. */
async function readConfig(git: GitProgram, cwd: string): Promise<(keys: RegExp, local?: boolean) => Config> {
  const names = ['GIT_CONFIG_GLOBAL', 'GIT_CONFIG_SYSTEM', 'GIT_CONFIG_NOSYSTEM'];
  const env = Object.fromEntries(names.flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : [])));
  const config = parseConfig((await runGit(git, ['config', '--list', '--show-scope', '-z'], { cwd, env })).stdout);
  return (keys, local = true) =>
    config.flatMap(({ scope, key, value }) => (keys.test(key) && (local || scope !== 'local') ? [[key, value]] : []));
}

export async function machineTransport(git: GitProgram, cwd: string): Promise<Config> {
  return (await readConfig(git, cwd))(TRANSPORT_KEYS, false);
}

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

  private async read(args: string[], input?: string): Promise<Buffer> {
    const { root, gitDir } = this.layout;
    if (!statIfPresent(join(gitDir, 'HEAD'))) throw new Problem(`the checkout's ${code('.git')} is gone`);
    const env = { ...isolated(gitDir), GIT_OPTIONAL_LOCKS: '0', GIT_NO_LAZY_FETCH: '1' };
    return (await runGit(this.git, args, { cwd: root, env, input })).stdout;
  }

  /** By name, `HEAD` included unless it is on a branch with no commit yet. */
  async refs(): Promise<Record<string, string>> {
    return parseRefs(await this.read(['show-ref', '--head']));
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

  /** The commits that were made or pushed from this checkout, as opposed to fetched. */
  async madeHere(): Promise<Set<string>> {
    const log = await this.read(['log', '--walk-reflogs', '--all', '--no-show-signature', '--format=%H %gs']);
    const entries = log.toString().split('\n');
    return new Set(entries.flatMap((line) => (MADE_HERE.test(line.replace(/^\w+ /, '')) ? line.split(' ', 1) : [])));
  }

  /** A leftover REBASE_HEAD is not among these: git leaves one behind after a finished rebase. */
  operationInProgress(): string | undefined {
    return Object.entries(OPERATIONS).find(([name]) => statIfPresent(join(this.layout.gitDir, name)))?.[1];
  }
}
