import * as z from 'zod';
import type { RunId } from '../format/marker.ts';
import { type Client, hasStatus } from './client.ts';
import { type Issue, issueFields, issueOf } from './issues.ts';

const side = z.object({ ref: z.string(), sha: z.string(), repo: z.object({ full_name: z.string() }).nullish() });
const sides = z.object({ number: z.number(), head: side, base: side });
const pullRequest = z.object({ ...issueFields.shape, ...sides.shape });
const statuses = z
  .object({
    statuses: z
      .array(z.object({ context: z.string(), state: z.string().optional(), status: z.string().optional() }))
      .nullish(),
  })
  .transform((reply) => reply.statuses ?? []);

export interface PullFacts {
  headBranch: string;
  headCommit: string;
  baseBranch: string;
  fork: boolean;
}

export type PullRequest = Issue & { pull: PullFacts };

/** A head whose repository was deleted has none, and was a fork's too. */
const isFromFork = ({ head, base }: z.infer<typeof sides>): boolean =>
  head.repo?.full_name.toLowerCase() !== base.repo?.full_name.toLowerCase();

export const pullFactsOf = (reply: z.infer<typeof sides>): PullFacts => ({
  headBranch: reply.head.ref,
  headCommit: reply.head.sha,
  baseBranch: reply.base.ref,
  fork: isFromFork(reply),
});

/** Ruleset rules that a snapshot cannot satisfy, or may not. */
const BARRING_RULES = [
  'creation',
  'update',
  'pull_request',
  'required_signatures',
  'required_deployments',
  'required_status_checks',
  'merge_queue',
  'committer_email_pattern',
  'commit_author_email_pattern',
  'commit_message_pattern',
  'branch_name_pattern',
  'workflows',
  'code_scanning',
  'required_linear_history',
];

export class Repository {
  constructor(private readonly client: Client) {}

  async pullRequest(number: number): Promise<PullRequest> {
    const reply = await this.client.call({ needs: 'pull-requests: read', reply: pullRequest }, (api, common) =>
      api.rest.pulls.get({ ...common, pull_number: number }),
    );
    return { ...issueOf(reply, true), pull: pullFactsOf(reply) };
  }

  /** The number of an open pull request whose head is this branch of this repository. */
  async openPullRequestFrom(branch: string): Promise<number | undefined> {
    const pulls = await this.client.pages({ needs: 'pull-requests: read', reply: z.array(sides) }, (api, common) =>
      api.rest.pulls.list({ ...common, state: 'open', head: `${common.owner}:${branch}` }),
    );
    // Gitea ignores the filter.
    return pulls.find((pull) => pull.head.ref === branch && !isFromFork(pull))?.number;
  }

  /** False also when the forge will not say, as Gitea does to a token that is not an administrator's. */
  async mayWrite(username: string): Promise<boolean> {
    try {
      const request = { needs: 'metadata: read', reply: z.object({ permission: z.string() }) };
      const { permission } = await this.client.call(request, (api, common) =>
        api.rest.repos.getCollaboratorPermissionLevel({ ...common, username }),
      );
      return ['admin', 'write', 'owner'].includes(permission);
    } catch (error) {
      if (hasStatus(error, 403, 404)) return false;
      throw error;
    }
  }

  async isRunning({ id, attempt }: RunId): Promise<boolean> {
    const request = { needs: 'actions: read', reply: z.object({ status: z.string().nullable() }) };
    const { status } = await this.client.call(request, (api, common) =>
      api.rest.actions.getWorkflowRunAttempt({ ...common, run_id: Number(id), attempt_number: attempt }),
    );
    return status !== null && status !== 'completed';
  }

  async dispatch(workflow: { file: string; ref: string }, issue: number): Promise<void> {
    const { file, ref } = workflow;
    await this.client.call({ needs: 'actions: write', reply: z.unknown(), once: true }, (api, common) =>
      api.rest.actions.createWorkflowDispatch({ ...common, workflow_id: file, ref, inputs: { issue: String(issue) } }),
    );
  }

  /** The rules that would refuse a snapshot on `branch`, unless the token may bypass them. */
  async barringRules(branch: string): Promise<string[]> {
    if (!this.client.address.graphqlUrl) return [];
    try {
      const request = { needs: 'metadata: read', reply: z.array(z.object({ type: z.string() })) };
      const rules = await this.client.pages(request, (api, common) =>
        api.rest.repos.getBranchRules({ ...common, branch }),
      );
      return [...new Set(rules.map(({ type }) => type))].filter((type) => BARRING_RULES.includes(type));
    } catch (error) {
      // The plan or the server has no rulesets.
      if (hasStatus(error, 403, 404)) return [];
      throw error;
    }
  }

  async setStatus(
    sha: string,
    status: { context: string; state: 'pending' | 'success' | 'failure'; description: string; target_url?: string },
  ): Promise<void> {
    await this.client.call({ needs: 'statuses: write', reply: z.unknown() }, (api, common) =>
      api.rest.repos.createCommitStatus({ ...common, sha, ...status }),
    );
  }

  /** The latest status of each context on a commit. Gitea calls the field `status`. */
  async statuses(ref: string): Promise<{ context: string; passing: boolean }[]> {
    const all = await this.client.pages({ needs: 'statuses: read', reply: statuses }, (api, common) =>
      api.rest.repos.getCombinedStatusForRef({ ...common, ref }),
    );
    return all.map(({ context, state, status }) => ({ context, passing: (state ?? status) === 'success' }));
  }
}
