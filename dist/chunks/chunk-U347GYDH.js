'use strict';
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  Client: () => Client,
  Issues: () => Issues,
  Repository: () => Repository,
  hasStatus: () => hasStatus,
  isDeleted: () => isDeleted,
  isForbidden: () => isForbidden,
  isMissing: () => isMissing,
  mayHaveHappened: () => mayHaveHappened,
  pullFactsOf: () => pullFactsOf
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_5PP7YP2D = require("./chunk-5PP7YP2D.js");
var import_chunk_OWYEN6GX = require("./chunk-OWYEN6GX.js");
var import_chunk_RTC4DEY3 = require("./chunk-RTC4DEY3.js");
var ApiError = class extends import_chunk_RTC4DEY3.Problem {
  constructor(message, status, retryAfter) {
    super(message);
    this.status = status;
    this.retryAfter = retryAfter;
  }
  status;
  retryAfter;
  /** The request may or may not have taken effect. */
  get uncertain() {
    return this.status === 0 || this.status >= 500;
  }
};
var isMissing = (error) => hasStatus(error, 404);
var isForbidden = (error) => hasStatus(error, 403);
var isDeleted = (error) => hasStatus(error, 410);
var mayHaveHappened = (error) => error instanceof ApiError && error.uncertain;
var hasStatus = (error, ...statuses2) => error instanceof ApiError && statuses2.includes(error.status);
var failure = (0, import_chunk_5PP7YP2D.object)({
  message: (0, import_chunk_5PP7YP2D.string)(),
  status: (0, import_chunk_5PP7YP2D.number)().optional(),
  response: (0, import_chunk_5PP7YP2D.object)({ headers: (0, import_chunk_5PP7YP2D.record)((0, import_chunk_5PP7YP2D.string)(), (0, import_chunk_5PP7YP2D.unknown)()).optional() }).optional(),
  errors: (0, import_chunk_5PP7YP2D.array)((0, import_chunk_5PP7YP2D.object)({ type: (0, import_chunk_5PP7YP2D.string)().optional() })).optional()
});
function askedWait(headers) {
  const now = Date.parse(String(headers.date)) || Date.now();
  const after = headers["retry-after"];
  const spent = Number(headers["x-ratelimit-remaining"] ?? 0) === 0;
  const waits = [
    Number(after) * import_chunk_RTC4DEY3.SECOND,
    Date.parse(String(after)) - now,
    spent ? Number(headers["x-ratelimit-reset"]) * import_chunk_RTC4DEY3.SECOND - now : NaN
  ];
  const wait = waits.find(Number.isFinite);
  return wait === void 0 ? void 0 : Math.max(0, wait);
}
function translate(error, permission) {
  const { message = String(error), status: given = 0, response, errors } = failure.safeParse(error).data ?? {};
  const type = errors?.[0]?.type ?? "";
  const graphql = errors && ({ FORBIDDEN: 403, INSUFFICIENT_SCOPES: 403, NOT_FOUND: 404 }[type] ?? 422);
  const status = graphql ?? (response ? given : 0);
  const said = (0, import_chunk_RTC4DEY3.code)(message.replace(/ - https?:\S+$/, "").trim(), 160);
  const wait = askedWait(response?.headers ?? {});
  if (status === 429 || type === "RATE_LIMITED" || status === 403 && (wait !== void 0 || /rate limit/i.test(message))) {
    return new ApiError(`the API's rate limit was reached (${said})`, 429, wait ?? import_chunk_RTC4DEY3.MINUTE);
  }
  if (status === 401) return new ApiError(`the API does not accept the token, which may have expired`, status);
  if (status === 403 && !/locked|archived/i.test(message)) {
    return new ApiError(`the token lacks the permission ${(0, import_chunk_RTC4DEY3.code)(permission)} (${said})`, status);
  }
  return new ApiError(
    status ? `the API answered ${status} (${said})` : `the API did not answer (${said})`,
    status,
    status === 503 ? wait : void 0
  );
}
var MOST_PAGES = 50;
var silent = () => void 0;
var Client = class {
  constructor(address, credentials, retries, loadFetch) {
    this.address = address;
    this.credentials = credentials;
    this.retries = retries;
    this.loadFetch = loadFetch;
  }
  address;
  credentials;
  retries;
  loadFetch;
  clients = /* @__PURE__ */ new Map();
  async connect(token) {
    const [{ Octokit }, fetch] = await Promise.all([Promise.resolve().then(() => __toESM(require("./dist-src-DMU5PLTZ.js"))), this.loadFetch?.()]);
    return new Octokit({
      auth: token,
      baseUrl: this.address.apiUrl,
      userAgent: "checkpoint-resume",
      request: { fetch },
      // Failures are thrown, and reported by whoever knows what they mean.
      log: { debug: silent, info: silent, warn: silent, error: silent }
    });
  }
  async exchange({ needs, reply, once }, send) {
    const { owner, repo } = this.address;
    const attempt = async ({ timeout, until }) => {
      const { token } = this.credentials;
      const connecting = this.clients.get(token) ?? this.connect(token);
      this.clients.set(token, connecting);
      const octokit = await connecting;
      const signal = AbortSignal.timeout(Math.max(1, Math.min(timeout, until - (0, import_chunk_OWYEN6GX.tick)())));
      return send(octokit, { owner, repo, request: { signal } }).catch((error) => {
        throw translate(error, needs);
      });
    };
    const { data, headers } = await this.retries.retrying(
      (limits) => this.credentials.use(
        () => attempt(limits),
        (error) => hasStatus(error, 401)
      ),
      (error) => error instanceof ApiError ? error.retryAfter ?? (error.uncertain && !once ? 0 : void 0) : void 0
    );
    const parsed = reply.safeParse(data);
    if (parsed.success) return { value: parsed.data, more: headers?.link?.includes('rel="next"') ?? false };
    throw new ApiError(
      `the API's reply was not as expected at ${(0, import_chunk_RTC4DEY3.code)(parsed.error.issues[0]?.path.join(".") ?? "")}`,
      0
    );
  }
  async call(request, send) {
    return (await this.exchange(request, send)).value;
  }
  async pages(request, send) {
    const items = [];
    for (let page = 1; page <= MOST_PAGES; page++) {
      const { value, more } = await this.exchange(
        request,
        (api, common) => send(api, { ...common, page, per_page: 100 })
      );
      items.push(...value);
      if (!more) return items;
    }
    throw new import_chunk_RTC4DEY3.Problem(`the API's list is longer than ${MOST_PAGES} pages`);
  }
  graphql(request, query, variables) {
    const url = this.address.graphqlUrl;
    if (!url) throw new import_chunk_RTC4DEY3.Problem("this forge has no GraphQL API");
    return this.call(request, async (api, { request: options }) => ({
      data: await api.graphql(query, { ...variables, baseUrl: url.replace(/\/graphql\/?$/, ""), request: options })
    }));
  }
};
var user = (0, import_chunk_5PP7YP2D.object)({ login: (0, import_chunk_5PP7YP2D.string)(), type: (0, import_chunk_5PP7YP2D.string)().optional() }).nullish();
var instant = (0, import_chunk_5PP7YP2D.string)().transform((text2) => Date.parse(text2)).pipe((0, import_chunk_5PP7YP2D.number)());
var labels = (0, import_chunk_5PP7YP2D.array)((0, import_chunk_5PP7YP2D.object)({ id: (0, import_chunk_5PP7YP2D.number)(), name: (0, import_chunk_5PP7YP2D.string)() })).nullish();
var text = (0, import_chunk_5PP7YP2D.string)().nullish().transform((value) => value ?? "");
var issueFields = (0, import_chunk_5PP7YP2D.object)({ title: (0, import_chunk_5PP7YP2D.string)(), body: text, state: (0, import_chunk_5PP7YP2D.string)(), labels });
var issue = issueFields.extend({ pull_request: (0, import_chunk_5PP7YP2D.object)({}).nullish() });
var comment = (0, import_chunk_5PP7YP2D.object)({
  id: (0, import_chunk_5PP7YP2D.number)(),
  body: text,
  user,
  created_at: instant,
  author_association: (0, import_chunk_5PP7YP2D.string)().optional()
});
var edits = (0, import_chunk_5PP7YP2D.object)({
  repository: (0, import_chunk_5PP7YP2D.object)({
    issue: (0, import_chunk_5PP7YP2D.object)({
      lastEditedAt: instant.nullable(),
      timelineItems: (0, import_chunk_5PP7YP2D.object)({ nodes: (0, import_chunk_5PP7YP2D.array)((0, import_chunk_5PP7YP2D.object)({ createdAt: instant })) })
    })
  })
});
var EDITS = `query Edits($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) {
    issue(number: $number) {
      lastEditedAt
      timelineItems(last: 1, itemTypes: [RENAMED_TITLE_EVENT]) { nodes { ... on RenamedTitleEvent { createdAt } } }
    }
  }
}`;
function issueOf({ title, body, state, labels: given }, isPullRequest) {
  return { title, body, closed: state === "closed", labels: given?.map(({ name }) => name) ?? [], isPullRequest };
}
var Issues = class {
  constructor(client, number2, isPullRequest = false) {
    this.client = client;
    this.number = number2;
    this.scope = isPullRequest ? "pull-requests" : "issues";
  }
  client;
  number;
  scope;
  get write() {
    return { needs: `${this.scope}: write`, reply: (0, import_chunk_5PP7YP2D.unknown)() };
  }
  fetch() {
    return this.client.call(
      { needs: `${this.scope}: read`, reply: issue },
      (api, common) => api.rest.issues.get({ ...common, issue_number: this.number })
    );
  }
  async read() {
    const reply = await this.fetch();
    return issueOf(reply, Boolean(reply.pull_request));
  }
  /** When the title or the body was last edited, or 0. `updated_at` is no use, as every comment moves it. */
  async lastEdited() {
    const { owner, repo } = this.client.address;
    const variables = { owner, repo, number: this.number };
    const reply = await this.client.graphql({ needs: "issues: read", reply: edits }, EDITS, variables);
    const { lastEditedAt, timelineItems } = reply.repository.issue;
    return Math.max(lastEditedAt ?? 0, ...timelineItems.nodes.map(({ createdAt }) => createdAt));
  }
  /** Oldest first: all of them, or those since a time. The API's times are in whole seconds. */
  async comments(time = 0) {
    const from = Math.floor(time / 1e3) * 1e3;
    const since = time > 0 ? new Date(from - 1e3).toISOString().replace(".000", "") : void 0;
    const comments = await this.client.pages(
      { needs: `${this.scope}: read`, reply: (0, import_chunk_5PP7YP2D.array)(comment) },
      (api, common) => api.rest.issues.listComments({ ...common, issue_number: this.number, since })
    );
    return comments.filter(({ created_at }) => created_at >= from).map(({ id, body, user: author, created_at, author_association = "" }) => ({
      id,
      body,
      createdAt: created_at,
      author: author?.login ?? "ghost",
      byBot: author?.type === "Bot" || (author?.login.endsWith("[bot]") ?? false),
      mayBeMaintainer: !["NONE", "FIRST_TIMER", "FIRST_TIME_CONTRIBUTOR", "MANNEQUIN"].includes(author_association)
    }));
  }
  async comment(body) {
    const request = { ...this.write, reply: (0, import_chunk_5PP7YP2D.object)({ id: (0, import_chunk_5PP7YP2D.number)(), user }), once: true };
    const { id, user: author } = await this.client.call(
      request,
      (api, common) => api.rest.issues.createComment({ ...common, issue_number: this.number, body })
    );
    return { id, author: author?.login };
  }
  async editComment(id, body) {
    await this.client.call(
      this.write,
      (api, common) => api.rest.issues.updateComment({ ...common, comment_id: id, body })
    );
  }
  async addLabel(name) {
    await this.client.call(
      this.write,
      (api, common) => api.rest.issues.addLabels({ ...common, issue_number: this.number, labels: [name] })
    );
  }
  async removeLabel(name) {
    const sameName = (label) => label.name.toLowerCase() === name.toLowerCase();
    const key = this.client.address.graphqlUrl ? name : (await this.fetch()).labels?.find(sameName)?.id.toString();
    if (key === void 0) return;
    try {
      await this.client.call(
        this.write,
        (api, common) => api.rest.issues.removeLabel({ ...common, issue_number: this.number, name: key })
      );
    } catch (error) {
      if (!hasStatus(error, 404)) throw error;
    }
  }
};
var side = (0, import_chunk_5PP7YP2D.object)({ ref: (0, import_chunk_5PP7YP2D.string)(), sha: (0, import_chunk_5PP7YP2D.string)(), repo: (0, import_chunk_5PP7YP2D.object)({ full_name: (0, import_chunk_5PP7YP2D.string)() }).nullish() });
var sides = (0, import_chunk_5PP7YP2D.object)({ number: (0, import_chunk_5PP7YP2D.number)(), head: side, base: side });
var pullRequest = (0, import_chunk_5PP7YP2D.object)({ ...issueFields.shape, ...sides.shape });
var statuses = (0, import_chunk_5PP7YP2D.object)({
  statuses: (0, import_chunk_5PP7YP2D.array)((0, import_chunk_5PP7YP2D.object)({ context: (0, import_chunk_5PP7YP2D.string)(), state: (0, import_chunk_5PP7YP2D.string)().optional(), status: (0, import_chunk_5PP7YP2D.string)().optional() })).nullish()
}).transform((reply) => reply.statuses ?? []);
var isFromFork = ({ head, base }) => head.repo?.full_name.toLowerCase() !== base.repo?.full_name.toLowerCase();
var pullFactsOf = (reply) => ({
  headBranch: reply.head.ref,
  headCommit: reply.head.sha,
  baseBranch: reply.base.ref,
  fork: isFromFork(reply)
});
var BARRING_RULES = [
  "creation",
  "update",
  "pull_request",
  "required_signatures",
  "required_deployments",
  "required_status_checks",
  "merge_queue",
  "committer_email_pattern",
  "commit_author_email_pattern",
  "commit_message_pattern",
  "branch_name_pattern",
  "workflows",
  "code_scanning",
  "required_linear_history"
];
var Repository = class {
  constructor(client) {
    this.client = client;
  }
  client;
  async pullRequest(number2) {
    const reply = await this.client.call(
      { needs: "pull-requests: read", reply: pullRequest },
      (api, common) => api.rest.pulls.get({ ...common, pull_number: number2 })
    );
    return { ...issueOf(reply, true), pull: pullFactsOf(reply) };
  }
  /** The number of an open pull request whose head is this branch of this repository. */
  async openPullRequestFrom(branch) {
    const pulls = await this.client.pages(
      { needs: "pull-requests: read", reply: (0, import_chunk_5PP7YP2D.array)(sides) },
      (api, common) => api.rest.pulls.list({ ...common, state: "open", head: `${common.owner}:${branch}` })
    );
    return pulls.find((pull) => pull.head.ref === branch && !isFromFork(pull))?.number;
  }
  /** False also when the forge will not say, as Gitea does to a token that is not an administrator's. */
  async mayWrite(username) {
    try {
      const request = { needs: "metadata: read", reply: (0, import_chunk_5PP7YP2D.object)({ permission: (0, import_chunk_5PP7YP2D.string)() }) };
      const { permission } = await this.client.call(
        request,
        (api, common) => api.rest.repos.getCollaboratorPermissionLevel({ ...common, username })
      );
      return ["admin", "write", "owner"].includes(permission);
    } catch (error) {
      if (hasStatus(error, 403, 404)) return false;
      throw error;
    }
  }
  async isRunning({ id, attempt }) {
    const request = { needs: "actions: read", reply: (0, import_chunk_5PP7YP2D.object)({ status: (0, import_chunk_5PP7YP2D.string)().nullable() }) };
    const { status } = await this.client.call(
      request,
      (api, common) => api.rest.actions.getWorkflowRunAttempt({ ...common, run_id: Number(id), attempt_number: attempt })
    );
    return status !== null && status !== "completed";
  }
  async dispatch(workflow, issue2) {
    const { file, ref } = workflow;
    await this.client.call(
      { needs: "actions: write", reply: (0, import_chunk_5PP7YP2D.unknown)(), once: true },
      (api, common) => api.rest.actions.createWorkflowDispatch({ ...common, workflow_id: file, ref, inputs: { issue: String(issue2) } })
    );
  }
  /** The rules that would refuse a snapshot on `branch`, unless the token may bypass them. */
  async barringRules(branch) {
    if (!this.client.address.graphqlUrl) return [];
    try {
      const request = { needs: "metadata: read", reply: (0, import_chunk_5PP7YP2D.array)((0, import_chunk_5PP7YP2D.object)({ type: (0, import_chunk_5PP7YP2D.string)() })) };
      const rules = await this.client.pages(
        request,
        (api, common) => api.rest.repos.getBranchRules({ ...common, branch })
      );
      return [...new Set(rules.map(({ type }) => type))].filter((type) => BARRING_RULES.includes(type));
    } catch (error) {
      if (hasStatus(error, 403, 404)) return [];
      throw error;
    }
  }
  async setStatus(sha, status) {
    await this.client.call(
      { needs: "statuses: write", reply: (0, import_chunk_5PP7YP2D.unknown)() },
      (api, common) => api.rest.repos.createCommitStatus({ ...common, sha, ...status })
    );
  }
  /** The latest status of each context on a commit. Gitea calls the field `status`. */
  async statuses(ref) {
    const all = await this.client.pages(
      { needs: "statuses: read", reply: statuses },
      (api, common) => api.rest.repos.getCombinedStatusForRef({ ...common, ref })
    );
    return all.map(({ context, state, status }) => ({ context, passing: (state ?? status) === "success" }));
  }
};
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  Client,
  Issues,
  Repository,
  hasStatus,
  isDeleted,
  isForbidden,
  isMissing,
  mayHaveHappened,
  pullFactsOf
});
