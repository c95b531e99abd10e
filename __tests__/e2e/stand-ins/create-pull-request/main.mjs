import { execFileSync } from 'node:child_process';

const { INPUT_TOKEN: token, INPUT_BRANCH: head, INPUT_TITLE: title, INPUT_BODY: body } = process.env;
const { 'INPUT_COMMIT-MESSAGE': message, GITHUB_API_URL, GITHUB_REPOSITORY } = process.env;
const authorization = `token ${token}`;

const env = {
  ...process.env,
  GIT_CONFIG_COUNT: '1',
  GIT_CONFIG_KEY_0: 'http.extraheader',
  GIT_CONFIG_VALUE_0: `Authorization: ${authorization}`,
};
const git = (...args) => execFileSync('git', args, { env, encoding: 'utf8' }).trim();

const base = git('branch', '--show-current');
git('switch', '--create', head);
git('add', '--all');
if (git('status', '--porcelain')) git('commit', '--message', message);
git('push', 'origin', head);
// As with the real action, the post step then finds none of the work in the workspace.
git('switch', base);
git('reset', '--hard', `origin/${base}`);

const response = await fetch(`${GITHUB_API_URL}/repos/${GITHUB_REPOSITORY}/pulls`, {
  method: 'POST',
  headers: { authorization, 'content-type': 'application/json' },
  body: JSON.stringify({ head, base, title, body }),
});
if (!response.ok) throw new Error(`Gitea answered ${response.status}: ${await response.text()}`);
