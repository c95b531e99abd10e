import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { chownSync, copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launch, until } from '../../rig/processes.js';
import { PATH, TOOLS } from './tools.js';

// The namespace is this run's own, so the port is free.
const PORT = 3000;
export const SERVER = `http://127.0.0.1:${PORT}`;
const NOBODY = 65534;
const SCOPES = 'write:repository,write:issue,write:user';

const settings = (home) => `
RUN_MODE = prod
WORK_PATH = ${home}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${PORT}
ROOT_URL = ${SERVER}/
OFFLINE_MODE = true
DISABLE_SSH = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
SQLITE_TIMEOUT = 30000
[security]
INSTALL_LOCK = true
[cron]
ENABLED = false
[cron.update_checker]
ENABLED = false
[actions]
ENABLED = false
[log]
LEVEL = Warn
`;

/** Starts an empty Gitea in the new folder `home`, and gives a token for each login. */
export async function startGitea(home, logins) {
  // Gitea refuses to run as root.
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  const [program, config] = [join(home, 'gitea'), join(home, 'app.ini')];
  mkdirSync(home);
  // A copy, as that user may not be allowed into the checkout.
  copyFileSync(join(TOOLS, 'gitea'), program);
  writeFileSync(config, settings(home));
  if (user) for (const path of [home, config]) chownSync(path, user.uid, user.gid);

  const options = { cwd: home, env: { PATH, HOME: home, USER: 'gitea' }, ...user };
  const gitea = (...args) => execFileSync(program, ['--config', config, ...args], { ...options, encoding: 'utf8' });
  gitea('migrate');
  const tokens = {};
  for (const login of logins) {
    const account = ['--email', `${login}@example.invalid`, '--password', randomBytes(16).toString('hex')];
    const access = ['--must-change-password=false', '--access-token', '--access-token-scopes', SCOPES];
    const said = gitea('admin', 'user', 'create', '--username', login, ...account, ...access);
    [tokens[login]] = /\b[0-9a-f]{40}\b/.exec(said);
  }

  const server = launch([program, '--config', config, 'web'], options);
  const stop = () => {
    server.child.kill('SIGKILL');
    return server;
  };
  const isUp = async () => {
    if (server.child.exitCode !== null) throw new Error('Gitea ended');
    return (await fetch(`${SERVER}/api/healthz`).catch(() => undefined))?.ok;
  };
  await until(isUp, 'Gitea to answer').catch(async (error) => {
    throw new Error(`${error.message}:\n${(await stop()).log}`);
  });
  return { tokens, stop };
}
