import type { Octokit } from '@octokit/rest';
import * as z from 'zod';
import { MINUTE, SECOND } from '../core/duration.ts';
import { Problem } from '../core/problem.ts';
import { code } from '../core/quote.ts';
import { tick } from '../system/clock.ts';
import type { Credentials } from '../system/credentials.ts';
import type { CallLimits, RetryBudget } from '../system/retry.ts';

export interface ForgeAddress {
  apiUrl: string;
  /** Absent on Gitea. */
  graphqlUrl?: string;
  owner: string;
  repo: string;
}

export class ApiError extends Problem {
  constructor(
    message: string,
    /** 0 if no answer came. */
    readonly status: number,
    /** Set if the request was turned away for now, and so certainly had no effect. */
    readonly retryAfter?: number,
  ) {
    super(message);
  }

  /** The request may or may not have taken effect. */
  get uncertain(): boolean {
    return this.status === 0 || this.status >= 500;
  }
}

/** There is no such thing, or the token may not see it. */
export const isMissing = (error: unknown): boolean => hasStatus(error, 404);
export const isForbidden = (error: unknown): boolean => hasStatus(error, 403);
export const isDeleted = (error: unknown): boolean => hasStatus(error, 410);
export const mayHaveHappened = (error: unknown): boolean => error instanceof ApiError && error.uncertain;

export const hasStatus = (error: unknown, ...statuses: number[]): boolean =>
  error instanceof ApiError && statuses.includes(error.status);

const failure = z.object({
  message: z.string(),
  status: z.number().optional(),
  response: z.object({ headers: z.record(z.string(), z.unknown()).optional() }).optional(),
  errors: z.array(z.object({ type: z.string().optional() })).optional(),
});

/** How long the server asks us to wait. The reset time is by its clock, so it is measured from its `date`. */
function askedWait(headers: Record<string, unknown>): number | undefined {
  const now = Date.parse(String(headers.date)) || Date.now();
  const after = headers['retry-after'];
  const spent = Number(headers['x-ratelimit-remaining'] ?? 0) === 0;
  const waits = [
    Number(after) * SECOND,
    Date.parse(String(after)) - now,
    spent ? Number(headers['x-ratelimit-reset']) * SECOND - now : NaN,
  ];
  const wait = waits.find(Number.isFinite);
  return wait === undefined ? undefined : Math.max(0, wait);
}

function translate(error: unknown, permission: string): ApiError {
  const { message = String(error), status: given = 0, response, errors } = failure.safeParse(error).data ?? {};
  const type = errors?.[0]?.type ?? '';
  // GraphQL reports its errors in a reply with status 200.
  const graphql = errors && ({ FORBIDDEN: 403, INSUFFICIENT_SCOPES: 403, NOT_FOUND: 404 }[type] ?? 422);
  const status = graphql ?? (response ? given : 0);
  const said = code(message.replace(/ - https?:\S+$/, '').trim(), 160);
  const wait = askedWait(response?.headers ?? {});
  if (
    status === 429 ||
    type === 'RATE_LIMITED' ||
    (status === 403 && (wait !== undefined || /rate limit/i.test(message)))
  ) {
    return new ApiError(`the API's rate limit was reached (${said})`, 429, wait ?? MINUTE);
  }
  if (status === 401) return new ApiError(`the API does not accept the token, which may have expired`, status);
  if (status === 403 && !/locked|archived/i.test(message)) {
    return new ApiError(`the token lacks the permission ${code(permission)} (${said})`, status);
  }
  return new ApiError(
    status ? `the API answered ${status} (${said})` : `the API did not answer (${said})`,
    status,
    status === 503 ? wait : undefined,
  );
}

interface Reply {
  data: unknown;
  headers?: { link?: string };
}
type Common = Pick<ForgeAddress, 'owner' | 'repo'> & { request: { signal: AbortSignal } };
type Send = (octokit: Octokit, common: Common) => Promise<Reply>;

export interface Request<T> {
  /** The permission to name if the token is refused. */
  needs: string;
  reply: z.ZodType<T>;
  /** Repeating it after a lost reply could do it twice. */
  once?: true;
}

const MOST_PAGES = 50;
const silent = (): void => undefined;

export class Client {
  private readonly clients = new Map<string | undefined, Promise<Octokit>>();

  constructor(
    readonly address: ForgeAddress,
    private readonly credentials: Credentials,
    readonly retries: RetryBudget,
    private readonly loadFetch?: () => Promise<typeof fetch>,
  ) {}

  private async connect(token: string | undefined): Promise<Octokit> {
    const [{ Octokit }, fetch] = await Promise.all([import('@octokit/rest'), this.loadFetch?.()]);
    return new Octokit({
      auth: token,
      baseUrl: this.address.apiUrl,
      userAgent: 'checkpoint-resume',
      request: { fetch },
      // Failures are thrown, and reported by whoever knows what they mean.
      log: { debug: silent, info: silent, warn: silent, error: silent },
    });
  }

  private async exchange<T>({ needs, reply, once }: Request<T>, send: Send): Promise<{ value: T; more: boolean }> {
    const { owner, repo } = this.address;
    const attempt = async ({ timeout, until }: CallLimits): Promise<Reply> => {
      const { token } = this.credentials;
      const connecting = this.clients.get(token) ?? this.connect(token);
      this.clients.set(token, connecting);
      const octokit = await connecting;
      const signal = AbortSignal.timeout(Math.max(1, Math.min(timeout, until - tick())));
      return send(octokit, { owner, repo, request: { signal } }).catch((error: unknown) => {
        throw translate(error, needs);
      });
    };
    const { data, headers } = await this.retries.retrying(
      (limits) =>
        this.credentials.use(
          () => attempt(limits),
          (error) => hasStatus(error, 401),
        ),
      (error) =>
        error instanceof ApiError ? (error.retryAfter ?? (error.uncertain && !once ? 0 : undefined)) : undefined,
    );
    const parsed = reply.safeParse(data);
    if (parsed.success) return { value: parsed.data, more: headers?.link?.includes('rel="next"') ?? false };
    throw new ApiError(
      `the API's reply was not as expected at ${code(parsed.error.issues[0]?.path.join('.') ?? '')}`,
      0,
    );
  }

  async call<T>(request: Request<T>, send: Send): Promise<T> {
    return (await this.exchange(request, send)).value;
  }

  async pages<T>(
    request: Request<T[]>,
    send: (octokit: Octokit, common: Common & { page: number; per_page: number }) => Promise<Reply>,
  ): Promise<T[]> {
    const items: T[] = [];
    for (let page = 1; page <= MOST_PAGES; page++) {
      const { value, more } = await this.exchange(request, (api, common) =>
        send(api, { ...common, page, per_page: 100 }),
      );
      items.push(...value);
      if (!more) return items;
    }
    throw new Problem(`the API's list is longer than ${MOST_PAGES} pages`);
  }

  graphql<T>(request: Request<T>, query: string, variables: Record<string, unknown>): Promise<T> {
    const url = this.address.graphqlUrl;
    if (!url) throw new Problem('this forge has no GraphQL API');
    return this.call(request, async (api, { request: options }) => ({
      data: await api.graphql(query, { ...variables, baseUrl: url.replace(/\/graphql\/?$/, ''), request: options }),
    }));
  }
}
