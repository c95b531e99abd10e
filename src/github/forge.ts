import type { Subject } from '../core/issue-reference.ts';
import { type Client, isDeleted } from './client.ts';
import { type Issue, Issues } from './issues.ts';
import { Repository } from './repository.ts';
import { Threads } from './threads.ts';

/** GitHub, or Gitea, for one repository. */
export class Forge extends Repository {
  constructor(readonly api: Client) {
    super(api);
  }

  get hasGraphql(): boolean {
    return this.api.address.graphqlUrl !== undefined;
  }

  issue({ kind, number }: Subject): Issues {
    return new Issues(this.api, number, kind === 'pr');
  }

  read(subject: Subject): Promise<Issue> {
    return subject.kind === 'pr' ? this.pullRequest(subject.number) : this.issue(subject).read();
  }

  /** Undefined if the issue was deleted, which counts as closing it. */
  async readUnlessDeleted(subject: Subject): Promise<Issue | undefined> {
    try {
      return await this.read(subject);
    } catch (error) {
      if (isDeleted(error)) return undefined;
      throw error;
    }
  }

  async isClosed(subject: Subject): Promise<boolean> {
    return (await this.readUnlessDeleted(subject))?.closed ?? true;
  }

  threads({ number }: Subject): Threads {
    return new Threads(this.api, number);
  }
}
