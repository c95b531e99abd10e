import * as z from 'zod';
import type { Comment } from '../rules/start/comments.ts';
import { type Client, hasStatus } from './client.ts';

const user = z.object({ login: z.string(), type: z.string().optional() }).nullish();
const instant = z
  .string()
  .transform((text) => Date.parse(text))
  .pipe(z.number());
const labels = z.array(z.object({ id: z.number(), name: z.string() })).nullish();
const text = z
  .string()
  .nullish()
  .transform((value) => value ?? '');

export const issueFields = z.object({ title: z.string(), body: text, state: z.string(), labels });
const issue = issueFields.extend({ pull_request: z.object({}).nullish() });
const comment = z.object({
  id: z.number(),
  body: text,
  user,
  created_at: instant,
  author_association: z.string().optional(),
});
const edits = z.object({
  repository: z.object({
    issue: z.object({
      lastEditedAt: instant.nullable(),
      timelineItems: z.object({ nodes: z.array(z.object({ createdAt: instant })) }),
    }),
  }),
});

const EDITS = `query Edits($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) {
    issue(number: $number) {
      lastEditedAt
      timelineItems(last: 1, itemTypes: [RENAMED_TITLE_EVENT]) { nodes { ... on RenamedTitleEvent { createdAt } } }
    }
  }
}`;

export interface Issue {
  title: string;
  body: string;
  closed: boolean;
  labels: string[];
  isPullRequest: boolean;
}

export function issueOf(
  { title, body, state, labels: given }: z.infer<typeof issueFields>,
  isPullRequest: boolean,
): Issue {
  return { title, body, closed: state === 'closed', labels: given?.map(({ name }) => name) ?? [], isPullRequest };
}

/** One issue, or the conversation of one pull request. */
export class Issues {
  private readonly scope: string;

  constructor(
    private readonly client: Client,
    private readonly number: number,
    isPullRequest = false,
  ) {
    this.scope = isPullRequest ? 'pull-requests' : 'issues';
  }

  private get write(): { needs: string; reply: z.ZodUnknown } {
    return { needs: `${this.scope}: write`, reply: z.unknown() };
  }

  private fetch(): Promise<z.infer<typeof issue>> {
    return this.client.call({ needs: `${this.scope}: read`, reply: issue }, (api, common) =>
      api.rest.issues.get({ ...common, issue_number: this.number }),
    );
  }

  async read(): Promise<Issue> {
    const reply = await this.fetch();
    return issueOf(reply, Boolean(reply.pull_request));
  }

  /** When the title or the body was last edited, or 0. `updated_at` is no use, as every comment moves it. */
  async lastEdited(): Promise<number> {
    const { owner, repo } = this.client.address;
    const variables = { owner, repo, number: this.number };
    const reply = await this.client.graphql({ needs: 'issues: read', reply: edits }, EDITS, variables);
    const { lastEditedAt, timelineItems } = reply.repository.issue;
    return Math.max(lastEditedAt ?? 0, ...timelineItems.nodes.map(({ createdAt }) => createdAt));
  }

  /** Oldest first: all of them, or those since a time. The API's times are in whole seconds. */
  async comments(time = 0): Promise<Comment[]> {
    const from = Math.floor(time / 1000) * 1000;
    const since = time > 0 ? new Date(from - 1000).toISOString().replace('.000', '') : undefined;
    const comments = await this.client.pages({ needs: `${this.scope}: read`, reply: z.array(comment) }, (api, common) =>
      api.rest.issues.listComments({ ...common, issue_number: this.number, since }),
    );
    return comments
      .filter(({ created_at }) => created_at >= from)
      .map(({ id, body, user: author, created_at, author_association = '' }) => ({
        id,
        body,
        createdAt: created_at,
        author: author?.login ?? 'ghost',
        byBot: author?.type === 'Bot' || (author?.login.endsWith('[bot]') ?? false),
        mayBeMaintainer: !['NONE', 'FIRST_TIMER', 'FIRST_TIME_CONTRIBUTOR', 'MANNEQUIN'].includes(author_association),
      }));
  }

  async comment(body: string): Promise<{ id: number; author?: string }> {
    const request = { ...this.write, reply: z.object({ id: z.number(), user }), once: true } as const;
    const { id, user: author } = await this.client.call(request, (api, common) =>
      api.rest.issues.createComment({ ...common, issue_number: this.number, body }),
    );
    return { id, author: author?.login };
  }

  async editComment(id: number, body: string): Promise<void> {
    await this.client.call(this.write, (api, common) =>
      api.rest.issues.updateComment({ ...common, comment_id: id, body }),
    );
  }

  async addLabel(name: string): Promise<void> {
    await this.client.call(this.write, (api, common) =>
      api.rest.issues.addLabels({ ...common, issue_number: this.number, labels: [name] }),
    );
  }

  async removeLabel(name: string): Promise<void> {
    const sameName = (label: { name: string }): boolean => label.name.toLowerCase() === name.toLowerCase();
    // Gitea takes only a label's id.
    const key = this.client.address.graphqlUrl ? name : (await this.fetch()).labels?.find(sameName)?.id.toString();
    if (key === undefined) return;
    try {
      await this.client.call(this.write, (api, common) =>
        api.rest.issues.removeLabel({ ...common, issue_number: this.number, name: key }),
      );
    } catch (error) {
      if (!hasStatus(error, 404)) throw error;
    }
  }
}
