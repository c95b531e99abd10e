const notFound = { status: 404, json: { message: 'Not Found' } };
const inSeconds = (time) => new Date(time).toISOString().replace(/\.\d+/, '');
const userOf = (login) => ({ login, type: login.endsWith('[bot]') ? 'Bot' : 'User' });

export function paged(items, { query, url }, wrap = (page) => page) {
  const [page, size] = [Number(query.get('page') ?? 1), Math.min(100, Number(query.get('per_page') ?? 30))];
  const next = new URL(url);
  next.searchParams.set('page', page + 1);
  const headers = items.length > page * size ? { link: `<${next}>; rel="next"` } : {};
  return { json: wrap(items.slice((page - 1) * size, page * size)), headers };
}

function issueJson({ number, title, body, state, labels, pull }) {
  const named = labels.map((name, index) => ({ id: index + 1, name }));
  return { number, title, body: body || null, state, labels: named, ...(pull && { pull_request: {} }) };
}

export function pullJson(hub, issue) {
  const { head, base, fork } = issue.pull;
  const heads = hub.repository.heads();
  const side = (ref, name) => ({ ref, sha: heads[ref], repo: { full_name: name } });
  return { ...issueJson(issue), head: side(head, fork ? 'outsider/widgets' : hub.name), base: side(base, hub.name) };
}

export const commentJson = (hub, { id, issue, body, author, createdAt, updatedAt, association }) => ({
  id,
  body,
  user: userOf(author),
  created_at: inSeconds(createdAt),
  updated_at: inSeconds(updatedAt ?? createdAt),
  issue_url: `${hub.url}/api/v3/repos/${hub.name}/issues/${issue}`,
  html_url: `${hub.gitUrl}/issues/${issue}#issuecomment-${id}`,
  author_association: association ?? (author in hub.roles ? 'COLLABORATOR' : 'NONE'),
});

const allComments = (hub) => [...hub.issues.values()].flatMap(({ comments }) => comments).sort((a, b) => a.id - b.id);
const commentById = (hub, id) => allComments(hub).find((comment) => comment.id === Number(id));

function listComments(hub, comments, request) {
  const since = Date.parse(request.query.get('since')) || 0;
  const recent = comments.filter(({ createdAt, updatedAt = createdAt }) => updatedAt >= since);
  return paged(recent, request, (page) => page.map((comment) => commentJson(hub, comment)));
}

function refusedComment(issue, body) {
  if (issue.locked) return { status: 403, json: { message: 'Unable to create comment because issue is locked.' } };
  const tooLong = { status: 422, json: { message: 'Body is too long (maximum is 65536 characters)' } };
  return body.length > 65_536 ? tooLong : undefined;
}

/** Each route: the request, the permission that it takes, and the reply. An `issue` in the path is looked up first. */
const ROUTES = [
  ['GET issues/(?<issue>\\d+)', 'issues', (_, { issue }) => ({ json: issueJson(issue) })],
  [
    'GET issues/(?<issue>\\d+)/comments',
    'issues',
    (hub, { issue }, request) => listComments(hub, issue.comments, request),
  ],
  [
    'GET issues/comments',
    'issues',
    (hub, _, request) => {
      const newestFirst = request.query.has('sort') && request.query.get('direction') === 'desc';
      return listComments(hub, newestFirst ? allComments(hub).reverse() : allComments(hub), request);
    },
  ],
  [
    'GET issues/comments/(?<id>\\d+)',
    'issues',
    (hub, { id }) => (commentById(hub, id) ? { json: commentJson(hub, commentById(hub, id)) } : notFound),
  ],
  [
    'POST issues/(?<issue>\\d+)/comments',
    'issues',
    (hub, { issue }, { json, login }) =>
      refusedComment(issue, json.body) ?? {
        status: 201,
        json: commentJson(hub, hub.comment(issue.number, login, json.body)),
      },
  ],
  [
    'PATCH issues/comments/(?<id>\\d+)',
    'issues',
    (hub, { id }, { json }) => {
      const comment = commentById(hub, id);
      if (!comment) return notFound;
      const edit = { body: json.body, updatedAt: Date.now() };
      return refusedComment({}, json.body) ?? { json: commentJson(hub, Object.assign(comment, edit)) };
    },
  ],
  [
    'POST issues/(?<issue>\\d+)/labels',
    'issues',
    (_, { issue }, { json }) => {
      issue.labels = [...new Set([...issue.labels, ...json.labels])];
      return { json: issueJson(issue).labels };
    },
  ],
  [
    'DELETE issues/(?<issue>\\d+)/labels/(?<label>.+)',
    'issues',
    (_, { issue, label }) => {
      if (!issue.labels.includes(label)) return notFound;
      issue.labels = issue.labels.filter((name) => name !== label);
      return { json: issueJson(issue).labels };
    },
  ],
  [
    'GET pulls/(?<issue>\\d+)',
    'pull-requests',
    (hub, { issue }) => (issue.pull ? { json: pullJson(hub, issue) } : notFound),
  ],
  [
    'GET pulls',
    'pull-requests',
    (hub, _, request) => {
      const head = request.query.get('head')?.split(':')[1];
      const open = [...hub.issues.values()].filter(({ pull, state }) => state === 'open' && pull?.head === head);
      return paged(open, request, (page) => page.map((issue) => pullJson(hub, issue)));
    },
  ],
  [
    'GET collaborators/(?<login>[^/]+)/permission',
    'metadata',
    (hub, { login }) => ({ json: { permission: hub.roles[login] ?? 'none' } }),
  ],
  [
    'GET actions/runs/(?<id>\\d+)/attempts/(?<attempt>\\d+)',
    'actions',
    (hub, { id, attempt }) => ({ json: { status: hub.running.has(`${id}-${attempt}`) ? 'in_progress' : 'completed' } }),
  ],
  [
    'POST actions/workflows/(?<file>[^/]+)/dispatches',
    'actions',
    (hub, { file }, { json }) => {
      hub.dispatches.push({ file, ...json });
      return { status: 204 };
    },
  ],
  ['GET rules/branches/.+', 'metadata', (hub, _, request) => paged(hub.branchRules, request)],
  [
    'POST statuses/(?<sha>\\w+)',
    'statuses',
    (hub, { sha }, { json }) => {
      if (json.description.length > 140) return { status: 422, json: { message: 'description is too long' } };
      hub.statuses[sha] = { ...hub.statuses[sha], [json.context]: json.state };
      return { status: 201, json };
    },
  ],
  [
    'GET commits/(?<sha>\\w+)/status',
    'statuses',
    (hub, { sha }, request) => {
      const statuses = Object.entries(hub.statuses[sha] ?? {}).map(([context, state]) => ({ context, state }));
      return paged(statuses, request, (page) => ({ statuses: page }));
    },
  ],
];

export function serveRest(hub, request) {
  const line = `${request.method} ${request.path.replace(`/repos/${hub.name}/`, '')}`;
  for (const [pattern, scope, reply] of [...hub.routes, ...ROUTES]) {
    const match = new RegExp(`^${pattern}$`).exec(line);
    if (!match) continue;
    const parts = Object.fromEntries(Object.entries(match.groups ?? {}).map(([k, v]) => [k, decodeURIComponent(v)]));
    if (parts.issue && !(parts.issue = hub.issues.get(Number(parts.issue)))) return notFound;
    if (!hub.allows(parts.issue?.pull ? 'pull-requests' : scope, request.method === 'GET' ? 'read' : 'write')) {
      return { status: 403, json: { message: 'Resource not accessible by integration' } };
    }
    return reply(hub, parts, request);
  }
  return notFound;
}
