import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { git } from '../rig/local-git.js';
import { testWhere } from '../rig/machine.js';
import {
  claimAndGate,
  headline,
  lastNotice,
  manifestOf,
  newestCheckpoint,
  numberedLines,
  save,
  savedText,
  setUp,
  started,
  stateOf,
  succeeded,
  unfinishedPass,
  verdictOf,
  withCheckpoint,
} from '../rig/scenario.js';

const COMMIT = 'echo half > work.txt && git add -A && git commit -m "Fixes #7"';
const changedFiles = (world) =>
  world.repository.git('diff', '--name-only', 'main', newestCheckpoint(world), '--', ':!.checkpoint').split('\n');

test.each([
  ['on a branch that the agent has left', `git switch -c other && ${COMMIT} && git switch main`],
  ['in a stash', 'echo half > work.txt && git stash --include-untracked'],
])("work %s is saved, without the agent's commits", async (_, script) => {
  const world = await setUp();
  await unfinishedPass(world, script);
  expect(savedText(world, 'work.txt')).toBe('half\n');
  expect(world.repository.git('log', '--format=%s', `main..${newestCheckpoint(world)}`)).toMatch(
    /^checkpoint\([^\n#]*$/,
  );
});

test('a plain stash is saved with the new files that it left, and one beside other work is named', async () => {
  const world = await setUp();
  const job = await started(world);
  succeeded(await job.sh('echo edited > src/lib.txt && echo new > new.txt && git stash && checkpoint save'));
  expect(changedFiles(world)).toEqual(['new.txt', 'src/lib.txt']);
  job.write({ 'README.md': 'other work\n' });
  await job.post('failure');
  expect(lastNotice(world)).toMatch(/also left work on `stash@\{0\}`/);
});

test('locks, hooks, planted configuration and GIT_* variables neither stop a save nor take effect', async () => {
  const world = await setUp();
  const job = await started(world);
  const trap = join(job.folder, 'trap');
  const hooks = ['pre-commit', 'pre-push', 'post-index-change', 'reference-transaction', 'post-checkout'];
  const script = { executable: `#!/bin/sh\ntouch '${job.folder}/sprung'\nsleep 600\n` };
  job.write({ 'work.txt': 'half\n', '../trap': script, '../bin/git': script });
  job.git('add', 'work.txt');
  job.git('commit', '-m', 'Work');
  job.write({
    'more.txt': 'more\n',
    '.git/index.lock': '',
    ...Object.fromEntries(hooks.map((it) => [`.git/hooks/${it}`, script])),
  });
  const planted = `[core]\nfsmonitor = ${trap}\npager = ${trap}\n[gpg]\nprogram = ${trap}\n[commit]\ngpgsign = true
    [url "http://127.0.0.1:1/"]\ninsteadOf = ${world.hub.url}/\n[diff]\nexternal = ${trap}\n[log]\nshowSignature = true\n`;
  job.write({ '.git/config': job.read('.git/config') + planted, '../home/.gitconfig': planted });
  Object.assign(job.env, {
    GIT_DIR: '/nowhere',
    GIT_INDEX_FILE: '/nowhere',
    GIT_EXEC_PATH: '/nowhere',
    GIT_ASKPASS: trap,
  });
  Object.assign(job.env, {
    GIT_CONFIG_PARAMETERS: `'core.fsmonitor=${trap}'`,
    PATH: `${job.folder}/bin:${job.env.PATH}`,
  });

  const before = stateOf(job.workspace, { withGit: true });
  succeeded(await job.post('failure'));
  expect(changedFiles(world)).toEqual(['more.txt', 'work.txt']);
  expect(stateOf(job.workspace, { withGit: true })).toEqual(before);
  expect(existsSync(join(job.folder, 'sprung'))).toBe(false);
});

test("the agent's git never fails because of saves that run beside it", async () => {
  const world = await setUp();
  const job = await started(world);
  const agent = job.sh(
    `i=0; until [ -e ../stop ]; do i=$((i+1)); echo $i > work.txt; git add -A; git commit -qm $i; sleep 0.1; done`,
  );
  for (let round = 0; round < 3; round++) await save(job);
  job.write({ '../stop': '' });
  expect(await agent).toMatchObject({ code: 0, log: '' });
  succeeded(await job.post('failure'));
  expect([savedText(world, 'work.txt'), manifestOf(world).settled]).toEqual([job.read('work.txt'), true]);
});

const TWO_SIDES = `git switch -c side && echo side > src/lib.txt && git commit -am Side
  git switch main && echo main > src/lib.txt && git commit -am Main && checkpoint save`;

test('a merge, a rebase and conflict markers are saved as unsettled, and the next pass takes the last settled state', async () => {
  const world = await setUp();
  const job = await started(world);
  succeeded(await job.sh(TWO_SIDES));
  for (const [script, why] of [
    ['git merge side || true', /merge/],
    ['git merge --abort; git rebase side || true', /rebase/],
    ['git rebase --abort; git merge side || git commit -am Merge', /marker/],
  ]) {
    succeeded(await job.sh(`${script}; checkpoint save`));
    expect(manifestOf(world)).toMatchObject({
      settled: false,
      unsettled: expect.arrayContaining([expect.stringMatching(why)]),
    });
    expect(savedText(world, 'src/lib.txt')).toContain('<<<<<<<');
  }
  await job.kill();
  const next = await started(world);
  expect([verdictOf(next), next.read('src/lib.txt')]).toEqual(['resume safe', 'main\n']);
  expect(lastNotice(world)).toContain('were passed over');
});

test('a stash that was popped into a conflict in a new file closes the gate', async () => {
  const job = await started(await setUp());
  succeeded(
    await job.sh(`echo one > new.txt; git add -A; git commit -m New; echo two > new.txt; git stash
      echo three > new.txt; git commit -am Change; git stash pop || true`),
  );
  expect(await claimAndGate(job)).toMatchObject({
    outputs: { reason: 'unsettled' },
    log: expect.stringContaining('new.txt'),
  });
});

const [major, minor] = git('.', ['version']).match(/\d+/g).map(Number);
testWhere(major > 2 || minor >= 45, 'reftable needs git 2.45')(
  'in a reftable checkout, a revert that is under way is seen, and the next pass has the fix',
  async () => {
    const world = await setUp();
    const reftable = { clone: ['--depth=1', '--ref-format=reftable'] };
    const script = 'echo fixed > src/lib.txt; git commit -am Fix; checkpoint save; git revert --no-commit HEAD';
    await unfinishedPass(world, script, {}, reftable);
    expect((await started(world, {}, reftable)).read('src/lib.txt')).toBe('fixed\n');
  },
);

test('saving goes on after the agent prunes objects that an earlier snapshot used', async () => {
  const world = await setUp();
  await unfinishedPass(
    world,
    `echo staged > work.txt; git add -A; git reset; sleep 2.1; checkpoint save
    git gc --prune=now; echo more > more.txt; checkpoint save
    git add -A; git commit -m Work; checkpoint save
    git reset HEAD^; git reflog expire --expire=now --all; git gc --prune=now; echo last > last.txt`,
  );
  expect(['work', 'more', 'last'].map((name) => savedText(world, `${name}.txt`))).toEqual([
    'staged\n',
    'more\n',
    'last\n',
  ]);
});

test('a CRLF file that was committed before `eol=lf` was set is resumed', async () => {
  const world = await setUp();
  await unfinishedPass(
    world,
    `printf 'a\\r\\nb\\r\\n' > dos.txt; touch -t 202001010000 dos.txt
    git add -A; git commit -m Dos; echo '*.txt text eol=lf' > .gitattributes`,
  );
  const next = await started(world);
  expect([verdictOf(next), next.read('dos.txt')]).toEqual(['resume safe', expect.stringMatching(/^a\r?\nb\r?\n$/)]);
});

test('of two checkouts in one job, each has its own pass and its own gate', async () => {
  const world = await setUp();
  world.hub.addIssue(8, {});
  const job = await started(world);
  job.git('clone', '--quiet', '.', '../other');
  job.git('-C', '../other', 'remote', 'set-url', 'origin', world.hub.gitUrl);
  succeeded(await job.start({ interval: 'off', path: '../other', issue: 8 }));
  succeeded(await job.sh('cd ../other; echo all > work.txt; checkpoint done'));
  expect((await job.gate()).outputs.reason).toBe('no-claim');
  succeeded(await job.checkpoint('done'));
  expect((await job.gate({ outcome: 'success' })).outputs.reason).toBe('empty-diff');
  expect((await job.gate({ outcome: 'success', path: '../other' })).outputs.reason).toBe('complete');
});

test('with no settled snapshot the start is clean, unless the pass was itself a resume', async () => {
  const fresh = await setUp();
  const bisect = 'git bisect start && echo doubtful > src/lib.txt';
  await unfinishedPass(fresh, bisect);
  expect(headline(fresh)).toContain('cannot be resumed');
  expect(verdictOf(await started(fresh))).toBe('clean unsettled');

  const { world } = await withCheckpoint();
  await unfinishedPass(world, bisect);
  expect((await started(world)).git('status', '--porcelain')).toBe('?? work.txt');
});

test('a leftover REBASE_HEAD, markers that the base had, and a new fixture with markers are healthy', async () => {
  const markers = '<<<<<<< ours\na\n=======\nb\n>>>>>>> theirs\n';
  const job = await started(await setUp({ files: { 'guide.md': markers } }));
  job.write({
    '.git/REBASE_HEAD': job.git('rev-parse', 'HEAD'),
    'guide.md': `${markers}more\n`,
    'fixture.txt': markers,
  });
  expect((await claimAndGate(job)).outputs.reason).toBe('complete');
});

test.each([
  ['deletes .git', 'rm -rf .git'],
  ['corrupts its index and objects', 'echo junk > .git/index; rm -rf .git/objects/pack'],
])('if the agent %s, the gate closes and saving goes on', async (_, damage) => {
  const world = await setUp();
  const job = await started(world);
  succeeded(await job.sh(`echo half > work.txt; checkpoint save; echo more | tee work.txt src/lib.txt; ${damage}`));
  expect((await claimAndGate(job)).outputs).toMatchObject({ complete: 'false', reason: 'unsettled' });
  await job.post();
  expect((await started(world)).git('status', '--porcelain')).toBe(' M src/lib.txt\n?? work.txt');
  expect(savedText(world, 'work.txt')).toBe('more\n');
});

describe.each([
  [
    'a sparse, partial clone',
    {
      clone: ['--depth=1', '--filter=blob:none', '--no-checkout'],
      prepare: 'git sparse-checkout set src && git checkout',
    },
  ],
  ['a sparse index', { prepare: 'git sparse-checkout set --sparse-index src' }],
  [
    'a checkout with autocrlf and a split index, given by a subfolder',
    {
      prepare: 'git config core.autocrlf true && git rm -rq . && git reset --hard && git update-index --split-index',
      eol: '\r\n',
      path: 'src',
    },
  ],
  [
    'a linked worktree of a SHA-256 repository',
    { prepare: 'git worktree add ../linked', root: '../linked', path: '../linked', objectFormat: 'sha256' },
  ],
])('in %s', (_, { clone, prepare = ':', path = '.', root = '.', eol = '\n', objectFormat }) => {
  test('only the real change is saved and restored, also after the target has moved', async () => {
    const files = { 'docs/far.txt': 'far\n', 'src/app.txt': numberedLines(9), 'src/lib.txt': 'lib\n' };
    const world = await setUp({ files, objectFormat });
    const begin = async () => {
      const job = world.dispatch({ clone });
      succeeded(await job.sh(prepare));
      succeeded(await job.start({ interval: 'off', path }));
      return job;
    };
    const [job, content] = [await begin(), numberedLines(10).replaceAll('\n', eol)];
    job.write({ [`${root}/src/app.txt`]: content });
    succeeded(await job.post('failure'));
    expect([changedFiles(world), savedText(world, 'src/app.txt')]).toEqual([['src/app.txt'], numberedLines(10)]);

    world.repository.commit('main', { 'docs/far.txt': 'farther\n' });
    const next = await begin();
    expect([verdictOf(next), next.read(`${root}/src/app.txt`)]).toEqual(['resume safe', content]);
    expect(changedFiles(world)).toEqual(['src/app.txt']);
    expect(job.transcript + next.transcript).not.toContain('::warning');
  });
});

test('a damaged worktree, an empty object, a path too long and a refused deletion cost only themselves', async () => {
  const world = await setUp();
  world.enforce({ paths: '^src/lib' });
  const job = await started(world);
  const script = `echo half > work.txt; git rm src/lib.txt; git worktree add ../side; echo junk > .git/worktrees/side/index
    echo staged > staged.txt; git add staged.txt; object=.git/objects/$(git rev-parse :staged.txt | sed 's,..,&/,'); rm -f $object; : > $object
    for i in $(seq 19); do mkdir $(printf %0200d 0); cd $(printf %0200d 0); done
    mkdir $(printf %0190d 0); echo x > $(printf %0190d/%070d 0 1)`;
  succeeded(await job.exec(['bash', '-ec', script]));
  const post = await job.post('failure');
  await job.sh('rm -rf ./0000*');
  succeeded(post);
  expect([savedText(world, 'work.txt'), headline(world)]).toEqual(['half\n', expect.stringContaining('only part')]);
  for (const path of ['src/lib.txt', 'staged.txt', '../side']) expect(lastNotice(world)).toContain(`- \`${path}\`: `);
});
