import { classifyRefusal } from '../rules/push-refusal.ts';
import { GitError } from './command.ts';
import { parseRefs } from './parse.ts';
import type { PrivateRepo } from './private-repo.ts';

const HEADS = 'refs/heads/';

/** Tips by branch name. */
export type Heads = Map<string, string>;

/** The remote's branches. Nothing here forces: a push fast-forwards, and a deletion holds a lease. */
export class Remote {
  constructor(private readonly privateRepo: PrivateRepo) {}

  async heads(): Promise<Heads> {
    const refs = parseRefs((await this.privateRepo.ask(['ls-remote', '--heads', 'origin'])).stdout);
    return new Map(Object.entries(refs).map(([ref, id]) => [ref.slice(HEADS.length), id]));
  }

  async defaultBranch(): Promise<string | undefined> {
    const { stdout } = await this.privateRepo.ask(['ls-remote', '--symref', 'origin', 'HEAD']);
    return /^ref: refs\/heads\/(\S+)\tHEAD$/m.exec(stdout.toString())?.[1];
  }

  private async send(options: string[], refspec: string): Promise<void> {
    const args = ['push', '--porcelain', '--progress', '--no-verify', ...options, 'origin', refspec];
    await this.privateRepo.connection.retries.once((timeout) => this.privateRepo.run(args, { timeout }));
  }

  /** One attempt: a failed push may have landed, so only the caller can know whether to repeat it. */
  push(commit: string, branch: string): Promise<void> {
    return this.send([], `${commit}:${HEADS}${branch}`);
  }

  /** Fails if the remote would not let us push at all. It sends nothing, so rules about content do not show. */
  rehearsePush(commit: string, branch: string): Promise<void> {
    return this.send(['--dry-run'], `${commit}:${HEADS}${branch}`);
  }

  async delete(branch: string, expectedTip: string): Promise<'deleted' | 'moved'> {
    for (let attempt = 1; ; attempt++) {
      try {
        await this.send([`--force-with-lease=${HEADS}${branch}:${expectedTip}`], `:${HEADS}${branch}`);
        return 'deleted';
      } catch (error) {
        const tip = (await this.heads()).get(branch);
        if (tip !== expectedTip) return tip ? 'moved' : 'deleted';
        const transient = error instanceof GitError && classifyRefusal(error.output, '').kind === 'transient';
        if (!transient || !(await this.privateRepo.connection.retries.pause(attempt))) throw error;
      }
    }
  }
}
