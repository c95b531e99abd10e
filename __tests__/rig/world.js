import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Hub } from './hub.js';
import { Job } from './job.js';
import { Repository } from './repository.js';
import { pullJson } from './rest.js';

export const ISSUE = 7;
export const numberedLines = (count) => Array.from({ length: count }, (_, index) => `line ${index + 1}\n`).join('');
const FILES = { 'README.md': '# Widgets\n', 'src/app.txt': numberedLines(30), 'src/lib.txt': 'lib\n' };

/** A repository with one open issue on a stand-in for GitHub, and the jobs that run against it. */
export class World {
  #jobs = [];

  static async create({ files = FILES, objectFormat } = {}) {
    const world = new World();
    world.folder = realpathSync(mkdtempSync(join(tmpdir(), 'checkpoint-rig-')));
    world.repository = new Repository(join(world.folder, 'remote/widgets.git'), objectFormat);
    world.repository.commit('main', files, { message: 'Begin', at: Date.now() - 30 * 86_400_000 });
    world.hub = new Hub(world.repository);
    world.issue = world.hub.addIssue(ISSUE, { body: 'Add a French greeting.\n\n- [ ] with a test', labels: ['agent'] });
    await world.hub.open();
    return world;
  }

  #payload(number, event, actor) {
    const issue = this.hub.issues.get(number);
    const common = {
      repository: { default_branch: 'main' },
      sender: { type: actor.endsWith('[bot]') ? 'Bot' : 'User' },
    };
    if (event.startsWith('pull_request')) return { ...common, pull_request: pullJson(this.hub, issue) };
    if (event === 'workflow_dispatch') return { ...common, inputs: { issue: String(number) } };
    if (!event.startsWith('issue')) return common;
    return { ...common, issue: { number, title: issue.title, body: issue.body, pull_request: issue.pull && {} } };
  }

  /** A new job. `ref: null` leaves out the checkout, and `clone` replaces its options. */
  dispatch({ issue = ISSUE, actor = 'maintainer', attempt = 1, ...options } = {}) {
    const { hub } = this;
    const pull = hub.issues.get(issue)?.pull;
    const { event = pull ? 'pull_request_review' : 'issues', ref = pull?.head ?? 'main' } = options;
    const folder = join(this.folder, `job-${this.#jobs.length + 1}`);
    const job = new Job(hub, folder, {
      GITHUB_SERVER_URL: hub.url,
      GITHUB_API_URL: `${hub.url}/api/v3`,
      GITHUB_GRAPHQL_URL: `${hub.url}/api/graphql`,
      GITHUB_REPOSITORY: hub.name,
      GITHUB_REPOSITORY_ID: '4242',
      GITHUB_RUN_ID: String(options.runId ?? 101 + this.#jobs.length),
      GITHUB_RUN_ATTEMPT: String(attempt),
      GITHUB_ACTOR: actor,
      GITHUB_TRIGGERING_ACTOR: actor,
      GITHUB_WORKFLOW_REF: `${hub.name}/.github/workflows/agent.yml@refs/heads/main`,
      GITHUB_EVENT_NAME: event,
      GITHUB_EVENT_PATH: join(folder, 'event.json'),
      RUNNER_TOOL_CACHE: join(this.folder, 'tool-cache'),
      ...options.env,
    });
    this.#jobs.push(job);
    const payload = { ...this.#payload(issue, event, actor), ...options.payload };
    writeFileSync(job.env.GITHUB_EVENT_PATH, JSON.stringify(payload));
    if (ref !== null) job.checkout(ref, options.clone);
    return job;
  }

  /** Branches that are named as this action names its checkpoints, in the order of their runs. */
  checkpoints() {
    return Object.keys(this.repository.heads()).filter((branch) => branch.includes('-checkpoint-'));
  }

  /** The bodies of our comments on an issue, oldest first. */
  notices(number = ISSUE) {
    return this.hub.issues.get(number).comments.flatMap(({ author, body }) => (author === this.hub.login ? body : []));
  }

  async close() {
    for (const job of this.#jobs) await job.kill();
    this.hub.close();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
    if (this.hub.errors[0]) throw this.hub.errors[0];
  }
}
