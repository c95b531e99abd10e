import { readFileSync } from 'node:fs';
import { CLI } from '../rig/job.js';
import { headline, savedText, setUp, started, stateOf, succeeded, verdictOf, withCheckpoint } from '../rig/scenario.js';
import { json, shell, TASK, TASK_FLAGS, wholePass } from '../rig/shell.js';

const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

test('with only a git remote, one command runs a pass, and the three steps apart resume and publish it', async () => {
  const world = await setUp();
  const first = await wholePass(
    shell(world),
    'echo half | tee work.txt; sleep 600',
    '--budget',
    '6s',
    '--reserve',
    '1s',
  );
  expect(first).toMatchObject({ code: 124, stdout: 'half\n' });
  expect(first.stderr).toMatch(/Not finished, and the work is saved: the time budget ran out[^]*Run the command again/);

  const job = shell(world);
  const start = await json(job, 'start', ...TASK_FLAGS);
  expect(start).toMatchObject({ verdict: 'resume', reason: 'safe', pass: 2, complete: false });
  expect(readFileSync(start['briefing-file'], 'utf8')).toContain('Dis « bonjour ».');
  expect((await job.checkpoint('gate')).code).toBe(1);
  succeeded(await job.checkpoint('run', '--', 'sh', '-c', 'echo rest > rest.txt; checkpoint done'));
  expect(await json(job, 'gate', '--verify', 'cat work.txt')).toMatchObject({ complete: true });
  succeeded(await job.sh('git add -A && git commit -m Fix && git push origin HEAD:refs/heads/fix/7'));
  expect(await json(job, 'finish')).toMatchObject({ ending: 'complete' });
  expect([world.checkpoints(), world.hub.requests, await job.kill()]).toEqual([[], [], false]);
  expect((await job.checkpoint('status')).code).toBe(5);
});

test.each([
  ['a failing verify', 'echo x > work.txt; checkpoint done', ['--verify', 'false'], 1, 'verify-failed'],
  ['a failing agent', 'echo x > work.txt; exit 9', [], 9, 'exited with code 9'],
  ['an open gate', 'echo x > work.txt; checkpoint done', [], 0, 'the gate opened'],
])('a whole pass with %s saves, and exits accordingly', async (_, script, flags, code, words) => {
  const world = await setUp();
  expect(await wholePass(shell(world), script, ...flags)).toMatchObject({
    code,
    stderr: expect.stringContaining(words),
  });
  expect(savedText(world, 'work.txt')).toBe('x\n');
});

test("it reaches a remote over HTTP or SSH with the user's own credentials", async () => {
  const world = await setUp();
  const http = shell(world, { origin: world.hub.gitUrl });
  http.git('config', '--remove-section', `http.${world.hub.url}/`);
  http.write({
    '../home/.gitconfig': `[credential]\nhelper = "!f() { echo username=me; echo password=${world.hub.token}; }; f"\n`,
  });
  await wholePass(http, 'echo http > http.txt');

  const ssh = shell(world, { origin: 'git@forge.invalid:octo/widgets.git' });
  const carrier = `#!/bin/sh\nfor last; do :; done\nexec \${last%% *} '${world.repository.dir}'\n`;
  ssh.write({ '../ssh': { executable: carrier } });
  ssh.git('config', 'core.sshCommand', `${ssh.folder}/ssh`);
  await wholePass(ssh, 'echo ssh > ssh.txt');
  expect([savedText(world, 'http.txt'), savedText(world, 'ssh.txt')]).toEqual(['http\n', 'ssh\n']);
});

test('with a token it reads the issue and posts there, and the action resumes what it saved', async () => {
  const world = await setUp();
  const { url, token, gitUrl } = world.hub;
  const job = shell(world, { origin: `${gitUrl}.git`, env: { GITHUB_SERVER_URL: url, GITHUB_TOKEN: token } });
  await job.checkpoint('run', '--issue', '#7', '--', 'sh', '-c', 'cp "$CHECKPOINT_BRIEFING" work.txt');
  expect([headline(world), job.read('work.txt')]).toEqual([
    expect.stringContaining('Not finished'),
    expect.stringContaining('French'),
  ]);
  expect(verdictOf(await started(world))).toBe('resume safe');
});

test('a task file resumes however it was saved, or is refused with the cause', async () => {
  const world = await setUp();
  await wholePass(shell(world), 'echo half > work.txt');
  const job = shell(world);
  const inspect = (task) => {
    job.write({ '../task.md': task });
    return job.checkpoint('inspect', '7', '--task', '../task.md');
  };
  const crlf = TASK.replaceAll('\n', '\r\n');
  for (const task of [`\ufeff${crlf}`, utf16(TASK).swap16()]) {
    expect((await inspect(task)).stdout).toContain('would resume the saved work (`safe`)');
  }
  expect((await inspect(TASK.replace('bonjour', 'salut'))).stdout).toContain('`issue-changed`');
  for (const [task, cause] of [
    [Buffer.from(TASK, 'latin1'), 'Windows-1252'],
    ['\n', 'is empty'],
    [null, 'does not exist'],
  ]) {
    expect(await inspect(task)).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
  }
});

test('a maintainer lists, inspects and restores a checkpoint, and only the last changes anything', async () => {
  const { world, branch, commit } = await withCheckpoint();
  const { url, token, gitUrl } = world.hub;
  const job = shell(world, { origin: gitUrl, env: { GITHUB_SERVER_URL: url, GH_TOKEN: token } });
  const before = [stateOf(job.workspace, { withGit: true }), world.repository.heads(), world.notices()];

  expect(await json(job, 'list')).toMatchObject([{ kind: 'issue', number: 7, branch, commit, state: 'unfinished' }]);
  expect((await job.checkpoint('list')).stdout).toMatch(new RegExp(`^FOR .*\nissue 7 .*${branch}\n$`));
  const inspection = await json(job, 'inspect', '7');
  expect(inspection).toMatchObject({ verdict: 'resume', branch, files: ['work.txt'] });
  expect(inspection.checks).toContainEqual({ reason: 'too-old', result: 'passed' });
  expect([stateOf(job.workspace, { withGit: true }), world.repository.heads(), world.notices()]).toEqual(before);

  job.write({ 'work.txt': 'mine\n' });
  expect(await job.checkpoint('restore', '7')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('overwrite your changes'),
  });
  job.write({ 'work.txt': null });
  expect(await json(job, 'restore', branch)).toMatchObject({ commit, files: ['work.txt'] });
  expect(job.read('work.txt')).toBe('half\n');
  expect((await job.checkpoint('restore', '8')).stderr).toContain('No checkpoint was found');
});

test('help has examples and exit codes, mistakes exit 2, and colour heeds NO_COLOR', async () => {
  const job = shell(await setUp());
  expect((await job.checkpoint('--help')).stdout).toMatch(/Examples:[^]*Exit codes:[^]*124/);
  expect((await job.checkpoint('--version')).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  expect(await job.checkpoint('lst')).toMatchObject({ code: 2, stderr: expect.stringContaining('list') });
  expect(await wholePass(job, 'true', '--budget', '45')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('45m'),
  });

  const onTerminal = (env) => job.exec(['script', '-qec', `'${process.execPath}' '${CLI}' status`, '/dev/null'], env);
  expect((await onTerminal({ TERM: 'xterm' })).stdout).toContain('\x1b[31m');
  expect((await onTerminal({ TERM: 'xterm', NO_COLOR: '1' })).stdout).toMatch(/^error: No pass/);
});
