import { randomBytes } from 'node:crypto';
import { commitsOf, pushedMessages, statusOf, subjectsOf } from '../rig/commits.js';
import { PULL, pushToHead, startedOnPull, withPullRequest } from '../rig/pull-request.js';
import {
  claimAndGate,
  endingOf,
  lastNotice,
  numberedLines,
  publish,
  setUp,
  started,
  succeeded,
  unfinishedPass,
  verdictOf,
} from '../rig/scenario.js';

const KEEP = { 'keep-commits': true, 'base-policy': 'merge' };

test('five commits with bodies come back as they were, and are the commits of the pull request', async () => {
  const world = await setUp();
  const work = `for n in 1 2 3 4 5; do
      echo $n > part-$n.txt; git add -A
      git commit --author "Author $n <author-$n@example.invalid>" -m "Add part $n" -m "Its reason. Closes #$n"
    done
    echo rest > rest.txt`;
  const first = await unfinishedPass(world, work, KEEP);
  expect(pushedMessages(world)).not.toMatch(/Add part|Closes/);

  const second = await started(world, KEEP);
  expect([commitsOf(second), statusOf(second)]).toEqual([commitsOf(first), '?? rest.txt']);
  expect((await claimAndGate(second)).outputs.reason).toBe('no-new-work');
  second.write({ 'rest.txt': 'all\n' });
  succeeded(await claimAndGate(second, { outcome: 'success' }));
  await publish(second);
  succeeded(await second.post('success'));
  const published = world.repository.git('log', '--reverse', '--format=%s', 'main..fix/7').split('\n');
  expect([endingOf(world), published]).toEqual(['complete', [...subjectsOf(first), 'Fix']]);
});

test('a commit that holds something unpushable is folded into the next, and so is one that no longer applies', async () => {
  const world = await setUp();
  const [inFile, inMessage] = [1, 2].map(() => `${'ghp'}_${randomBytes(18).toString('hex')}`);
  const work = `commit() { git add -A; git commit -m "$@"; }
    echo a > a.txt; commit 'Add a' -m 'Tried with ${inMessage}'
    echo ${inFile} > b.txt; commit 'Add b'
    echo b > b.txt; commit 'Clean b'
    sed -i 's/^line 5$/mine/' src/app.txt; echo c > c.txt; commit 'Try line 5'
    sed -i 's/^mine$/line 5/' src/app.txt; commit 'Leave line 5'`;
  await unfinishedPass(world, work, KEEP);
  const theirs = numberedLines(30).replace('line 5\n', 'theirs\n');
  world.repository.commit('main', { 'src/app.txt': theirs });

  const next = await started(world, KEEP);
  expect(['a.txt', 'b.txt', 'c.txt', 'src/app.txt'].map((path) => next.read(path))).toEqual([
    'a\n',
    'b\n',
    'c\n',
    theirs,
  ]);
  expect(lastNotice(world)).toMatch(/folded/);
  const history = next.git('log', '--patch', 'origin/main..HEAD');
  expect(history).toContain('Clean b');
  const everywhere = [world.repository.everything(), history, ...world.notices(), next.transcript].join('\n');
  expect([inFile, inMessage].filter((secret) => everywhere.includes(secret))).toEqual([]);
});

describe('on a pull request that conflicts with main', () => {
  async function passThat(joinsMain, inputs) {
    const world = await withPullRequest();
    world.repository.commit('feature', { 'src/lib.txt': 'feature\n' });
    world.repository.commit('main', { 'src/lib.txt': 'main\n', 'from-main.txt': 'main\n' });
    const work = `git fetch --unshallow origin; ${joinsMain}; echo half > work.txt`;
    await unfinishedPass(world, work, inputs, { issue: PULL });
    return world;
  }
  const resolve = 'echo both > src/lib.txt; git add -A';

  test.each([false, true])('a merge comes back as a merge, with `keep-commits: %s`', async (keep) => {
    const inputs = { 'keep-commits': keep };
    const world = await passThat(`git merge origin/main || { ${resolve}; git commit -m 'Take in main'; }`, inputs);
    expect(pushedMessages(world)).not.toContain('Take in main');
    const job = await startedOnPull(world, inputs);
    expect([verdictOf(job), job.read('src/lib.txt'), statusOf(job)]).toEqual(['resume safe', 'both\n', '?? work.txt']);

    await pushToHead(job);
    const changed = world.repository.git('diff', '--name-only', 'main...feature');
    expect(world.repository.git('merge-base', 'main', 'feature')).toBe(world.repository.tip('main'));
    expect(changed).toBe('feature.txt\nsrc/lib.txt\nwork.txt');
  });

  test('a rebase is refused as `history-lost`, and never comes back as plain edits', async () => {
    const world = await passThat(`git rebase origin/main || { ${resolve}; GIT_EDITOR=true git rebase --continue; }`);
    const [refused] = world.checkpoints();
    const job = await startedOnPull(world);
    expect([verdictOf(job), statusOf(job)]).toEqual(['clean history-lost', '']);
    expect(world.checkpoints()).toContain(refused);
  });
});
