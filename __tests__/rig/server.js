import { once } from 'node:events';
import { createServer } from 'node:http';
import { serveGit } from './git-http.js';
import { operationName, serveGraphql } from './graphql.js';
import { serveRest } from './rest.js';

/** `name` is how logs and faults know a request: `GET issues/7`, `graphql Threads`, `git push`, `git fetch`, `git hello`. */
async function read(hub, incoming) {
  const chunks = [];
  for await (const chunk of incoming) chunks.push(chunk);
  const body = Buffer.concat(chunks);
  const url = new URL(incoming.url, hub.url);
  const { method, headers, headersDistinct } = incoming;
  const common = { method, headers, body, url, credentials: headersDistinct.authorization ?? [] };
  if (!url.pathname.startsWith('/api/')) {
    const path = url.pathname.replace(new RegExp(`^/${hub.name}(\\.git)?`), '');
    const writes = url.href.endsWith('git-receive-pack');
    const name = `git ${method === 'GET' ? 'hello' : writes ? 'push' : 'fetch'}`;
    return { ...common, kind: 'git', name, path, search: url.search.slice(1), writes };
  }
  const path = url.pathname.replace(/^\/api(\/v3)?/, '');
  const json = body.length > 0 ? JSON.parse(body) : undefined;
  const name =
    path === '/graphql' ? `graphql ${operationName(json)}` : `${method} ${path.replace(`/repos/${hub.name}/`, '')}`;
  return { ...common, kind: 'api', name, path, json, query: url.searchParams };
}

function answer(hub, request) {
  const [scheme, value = ''] = request.credentials[0]?.split(' ') ?? [];
  const token = /^basic$/i.test(scheme) ? atob(value).split(':')[1] : value;
  if (request.credentials.length > 1) return { status: 400, body: 'Duplicate header: "Authorization"' };
  if (token !== hub.token) {
    return {
      status: 401,
      headers: { 'www-authenticate': 'Basic realm="GitHub"' },
      json: { message: 'Bad credentials' },
    };
  }
  if (request.kind === 'api') return (request.path === '/graphql' ? serveGraphql : serveRest)(hub, request);
  if (request.writes && !hub.allows('contents', 'write')) {
    const body = `Permission to ${hub.name}.git denied to ${hub.login}.`;
    return { status: 403, headers: { 'content-type': 'text/plain' }, body };
  }
  return serveGit(hub.repository, request);
}

async function handle(hub, incoming, outgoing) {
  const request = await read(hub, incoming);
  hub.requests.push(request);
  const fault = await hub.faultFor(request);
  let reply = !fault || fault.after ? await answer(hub, request) : undefined;
  if (fault?.hang) return;
  if (fault?.reset) return void incoming.socket.destroy();
  if (fault)
    reply = { status: fault.status, headers: fault.headers, json: { message: fault.message ?? 'Server Error' } };
  const { status = 200, headers, json, body } = reply;
  outgoing.writeHead(status, { ...(json && { 'content-type': 'application/json' }), ...headers });
  outgoing.end(json ? JSON.stringify(json) : body);
}

export async function listen(hub) {
  const server = createServer((incoming, outgoing) => {
    const handled = handle(hub, incoming, outgoing).catch((error) => {
      // A client that is killed mid-request is part of the game. Anything else is a fault of the stand-in.
      if (error.code !== 'ECONNRESET') hub.errors.push(error);
      incoming.socket.destroy();
    });
    hub.pending.add(handled);
    handled.then(() => hub.pending.delete(handled));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}
