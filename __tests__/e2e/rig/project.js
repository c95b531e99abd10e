import { randomUUID } from 'node:crypto';
import { SERVER } from './gitea.js';

const { tokens } = JSON.parse(process.env.E2E_RIG);

const manifest = { name: 'sums', version: '1.0.0' };
const FILES = {
  'package.json': JSON.stringify({ ...manifest, type: 'module', scripts: { test: 'node check.js' } }),
  'package-lock.json': JSON.stringify({ ...manifest, lockfileVersion: 3, packages: { '': manifest } }),
  '.gitignore': 'node_modules/\n',
  'add.js': 'export const add = () => 0;\n',
  'obsolete.js': 'export {};\n',
  // It passes only with every part of the work.
  'check.js': `import { equal } from 'node:assert';
import { add } from './add.js';
import { double } from './double.js';
import { square } from './square.js';
equal(square(double(add(1, 2))), 36);
`,
};
export const ISSUE = { title: 'Finish the sums', body: 'Mend add, write double and square, and delete obsolete.js.' };

async function api(method, path, body, login = 'maintainer') {
  const headers = { authorization: `token ${tokens[login]}`, 'content-type': 'application/json' };
  // A connection kept between passes could be closed by Gitea just as it is used again.
  const request = { method, headers: { ...headers, connection: 'close' }, body: JSON.stringify(body) };
  const response = await fetch(`${SERVER}/api/v1${path}`, request);
  const text = await response.text();
  if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${text}`);
  return text ? JSON.parse(text) : undefined;
}

/** A new private repository with one open issue, as its maintainer sees it on Gitea. */
export async function createProject() {
  const { full_name: name } = await api('POST', '/user/repos', { name: randomUUID(), private: true });
  const call = (method, path, body, login) => api(method, `/repos/${name}${path}`, body, login);
  const get = (path) => call('GET', path);

  const files = Object.entries(FILES).map(([path, text]) => ({ operation: 'create', path, content: btoa(text) }));
  const { commit } = await call('POST', '/contents', { message: 'Start the project', files });
  // Gitea tells only a repository's admins what permission someone else has.
  await call('PUT', '/collaborators/pipeline', { permission: 'admin' });
  await call('PUT', '/collaborators/outsider', { permission: 'read' });
  const trigger = await call('POST', '/labels', { name: 'agent', color: '#00aa00' });
  const other = await call('POST', '/labels', { name: 'bug', color: '#aa0000' });
  const { number } = await call('POST', '/issues', { ...ISSUE, labels: [other.id] });
  const issue = `/issues/${number}`;

  /** Branches by their name, and hidden checkpoints by their whole one. Gitea's own list of branches trails a push. */
  async function branches() {
    const refs = (await get('/git/refs')).filter(({ ref }) => !ref.startsWith('refs/pull/'));
    return Object.fromEntries(refs.map(({ ref, object }) => [ref.replace('refs/heads/', ''), object.sha]));
  }

  async function filesAt(sha) {
    const { tree } = await get(`/git/trees/${sha}?recursive=true`);
    const read = async (entry) => [entry.path, atob((await get(`/git/blobs/${entry.sha}`)).content)];
    return Object.fromEntries(await Promise.all(tree.filter(({ type }) => type === 'blob').map(read)));
  }

  async function event(name, fields) {
    const [repository, live] = await Promise.all([get(''), get(issue)]);
    return { name, payload: { issue: live, repository, sender: repository.owner, ...fields } };
  }

  return {
    name,
    base: commit.sha,
    branches,
    /** What a commit changes of the base: a path's content, or null if it was deleted. */
    async changesAt(sha) {
      const now = await filesAt(sha);
      const changed = Object.keys({ ...FILES, ...now }).filter((path) => now[path] !== FILES[path]);
      return Object.fromEntries(changed.map((path) => [path, now[path] ?? null]));
    },
    subjects: async (sha) => (await get(`/commits?sha=${sha}`)).map(({ commit }) => commit.message.split('\n')[0]),
    commitsOf: async ({ number }) => (await get(`/pulls/${number}/commits`)).map(({ commit }) => commit).reverse(),
    statuses: (sha) => get(`/statuses/${sha}`),
    comments: () => get(`${issue}/comments`),
    labels: async () => (await get(`${issue}/labels`)).map((label) => label.name),
    pullRequests: () => get('/pulls?state=all'),
    editIssue: (fields) => call('PATCH', issue, fields),
    protect: (pattern) => call('POST', '/branch_protections', { rule_name: pattern, enable_push: false }),
    /** Applies the trigger label, and gives the event that this would send. */
    async applyLabel() {
      await call('POST', `${issue}/labels`, { labels: [trigger.id] });
      return event('issues', { action: 'labeled', label: trigger });
    },
    /** Comments, and gives the event that this would send. */
    async comment(login, body) {
      const comment = await call('POST', `${issue}/comments`, { body }, login);
      return event('issue_comment', { action: 'created', comment, sender: comment.user });
    },
  };
}
