import { randomBytes } from 'node:crypto';
import { listen } from './server.js';

const newToken = () => randomBytes(20).toString('hex');

/** A loopback stand-in for GitHub: one repository over git's HTTP protocol, and the part of the API that we call. */
export class Hub {
  name = 'octo/widgets';
  login = 'github-actions[bot]';
  /** The job's own token. */
  token = newToken();
  otherTokens = [];
  /** Milliseconds that each request waits for its answer, or a function of the request that gives them. */
  latency = 0;
  permissions = { contents: 'write', issues: 'write', 'pull-requests': 'write', statuses: 'write', actions: 'write' };
  /** People's permission on the repository. */
  roles = { maintainer: 'admin', triager: 'read' };
  issues = new Map();
  /** States by commit, then by context. */
  statuses = {};
  /** Run attempts in progress, as `id-attempt`. */
  running = new Set();
  branchRules = [];
  /** Further routes, in the form that rest.js gives its own. */
  routes = [];
  dispatches = [];
  requests = [];
  errors = [];
  /** Requests that are being answered. */
  pending = new Set();
  #faults = [];
  #comments = 0;
  #server;

  constructor(repository) {
    this.repository = repository;
  }

  async open() {
    this.#server = await listen(this);
    this.url = `http://127.0.0.1:${this.#server.address().port}`;
    this.gitUrl = `${this.url}/${this.name}`;
  }

  close() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  /** A push goes on after its client has died. */
  async idle() {
    await Promise.all(this.pending);
  }

  /** A token apart from the job's, as an App's is. Give its `value` as an input, and set `expired` to end it. */
  addToken(login = this.login) {
    const token = { value: newToken(), login, expired: false };
    this.otherTokens.push(token);
    return token;
  }

  /** Whose token this is, if it is valid. */
  loginOf(token) {
    if (token === this.token) return this.login;
    return this.otherTokens.find(({ value, expired }) => value === token && !expired)?.login;
  }

  allows(scope, level) {
    return scope === 'metadata' || [level, 'write'].includes(this.permissions[scope]);
  }

  addIssue(number, fields) {
    const issue = { number, title: 'Greet in French', body: '', state: 'open', labels: [], comments: [], ...fields };
    this.issues.set(number, issue);
    return issue;
  }

  addPull(number, { head, base = 'main', fork, ...fields }) {
    return this.addIssue(number, { ...fields, pull: { head, base, fork, threads: [] } });
  }

  /** With no `line`, the thread is on the whole file. */
  addThread(number, { author = 'maintainer', body = 'Please fix this.', ...fields }) {
    const { threads, head } = this.issues.get(number).pull;
    const commit = fields.commit ?? this.repository.tip(head);
    const thread = { id: `PRRT_${number}_${threads.length + 1}`, comments: [{ author, body }], ...fields, commit };
    threads.push(thread);
    return thread;
  }

  comment(number, author, body, createdAt = Date.now()) {
    const comment = { id: ++this.#comments, issue: number, author, body, createdAt };
    this.issues.get(number).comments.push(comment);
    return comment;
  }

  /**
   * Makes requests whose name matches fail, `times` times: with a `status`, a `reset` or a `hang`. With `after`, the
   * request takes effect first. `fault` may be a function of the request that gives one, or nothing.
   */
  fail(pattern, fault = { status: 500 }, times = Infinity) {
    this.#faults.push({ pattern, fault, times });
  }

  recover() {
    this.#faults = [];
  }

  faultFor(request) {
    const found = this.#faults.find(({ pattern, times }) => times > 0 && pattern.test(request.name));
    if (!found) return undefined;
    found.times--;
    return typeof found.fault === 'function' ? found.fault(request) : found.fault;
  }
}
