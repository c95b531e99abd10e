import { explain, Problem } from '../core/problem.ts';
import { HIDDEN_REFS, isHidden, parseBranch, refOf } from '../format/marker.ts';
import { adviceFor, classifyRefusal } from '../rules/save/push-refusal.ts';
import { type Config, type GitCall, GitError } from './command.ts';
import { parseRefs } from './parse.ts';
import type { PrivateRepo } from './private-repo.ts';

const HEADS = 'refs/heads/';

/** Tips by branch name, and those of hidden checkpoints by their whole name. */
export type Heads = Map<string, string>;

/** The first protocol lists every ref in one request, where the second takes two. */
const IN_ONE_REQUEST = { config: [['protocol.version', '0']] satisfies Config };

/** A change whose answer was lost, and that could not be looked for. */
export class Unconfirmed extends Problem {}

/** The remote's refs. Nothing here forces: a push fast-forwards, and a deletion holds a lease. */
export class Remote {
  constructor(private readonly privateRepo: PrivateRepo) {}

  async heads(): Promise<Heads> {
    const { stdout } = await this.privateRepo.ask(
      ['ls-remote', 'origin', `${HEADS}*`, `${HIDDEN_REFS}*`],
      IN_ONE_REQUEST,
    );
    return new Map(
      Object.entries(parseRefs(stdout)).flatMap(([ref, id]): [string, string][] => {
        if (ref.startsWith(HEADS)) return isHidden(ref.slice(HEADS.length)) ? [] : [[ref.slice(HEADS.length), id]];
        return isHidden(ref) ? [[ref, id]] : [];
      }),
    );
  }

  async defaultBranch(): Promise<string | undefined> {
    const { stdout } = await this.privateRepo.ask(['ls-remote', '--symref', 'origin', 'HEAD']);
    return /^ref: refs\/heads\/(\S+)\tHEAD$/m.exec(stdout.toString())?.[1];
  }

  /** Whether a ref of another repository is at this commit. One that will not tell us counts as no. */
  async isTipAt(url: string, commit: string): Promise<boolean> {
    const { stdout } = await this.privateRepo.ask(['ls-remote', '--', url], { accept: [128], ...IN_ONE_REQUEST });
    return Object.values(parseRefs(stdout)).includes(commit);
  }

  private async send(options: string[], refspec: string, call?: Partial<GitCall>): Promise<void> {
    await this.privateRepo.send(
      ['push', '--porcelain', '--progress', '--no-verify', ...options, 'origin', refspec],
      call,
    );
  }

  /** One attempt. It ends as `too-much`, with nothing sent, if git is about to send more than `mostObjects`. */
  push(commit: string, branch: string, mostObjects = Infinity): Promise<void> {
    const overdoing = (progress: string): boolean =>
      Number(/Enumerating objects: (\d+), done/.exec(progress)?.[1]) > mostObjects;
    // The nearest candidate for a delta is the file's own earlier version, and trying ten costs a large save seconds.
    return this.send([], `${commit}:${refOf(branch)}`, {
      overdoing,
      config: mostObjects > 2000 ? [['pack.window', '2']] : [],
    });
  }

  /** Fails if the remote would not let us push at all. It sends nothing, so rules about content do not show. */
  rehearsePush(commit: string, branch: string): Promise<void> {
    return this.send(['--dry-run'], `${commit}:${refOf(branch)}`);
  }

  async delete(branch: string, expectedTip: string): Promise<'deleted' | 'moved'> {
    for (let attempt = 1; ; attempt++) {
      try {
        await this.send([`--force-with-lease=${refOf(branch)}:${expectedTip}`], `:${refOf(branch)}`);
        return 'deleted';
      } catch (error) {
        if (!(error instanceof GitError)) throw error;
        const heads = await this.heads().catch((second: unknown) => {
          throw new Unconfirmed(explain(second));
        });
        const tip = heads.get(branch);
        if (tip !== expectedTip) return tip ? 'moved' : 'deleted';
        const refusal = classifyRefusal(error.output);
        if (refusal.kind === 'branch' || refusal.kind === 'barred') {
          throw new Problem(adviceFor(refusal, parseBranch(branch)?.name ?? '*', isHidden(branch)));
        }
        if (!(await this.privateRepo.connection.writes.pause(attempt))) throw error;
      }
    }
  }
}
