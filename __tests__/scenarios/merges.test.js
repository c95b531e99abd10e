import { statusOf } from '../rig/commits.js';
import { PULL, startedOnPull, withPullRequest } from '../rig/pull-request.js';
import { claimAndGate, lastNotice, setUp, started, succeeded, unfinishedPass, verdictOf } from '../rig/scenario.js';

test('a resumed merge has the files of main that a snapshot would leave out', async () => {
  const world = await withPullRequest({ files: { 'CLAUDE.md': 'old\n', 'generated/x.txt': 'old\n' } });
  world.repository.commit('main', { 'CLAUDE.md': 'new\n', 'generated/x.txt': 'new\n' });
  const inputs = { exclude: 'generated/' };
  await unfinishedPass(world, 'git fetch --unshallow origin; git merge --no-edit origin/main', inputs, { issue: PULL });
  const job = await startedOnPull(world, inputs);
  expect([verdictOf(job), statusOf(job), job.read('CLAUDE.md')]).toEqual(['resume safe', '', 'new\n']);
});

test.each([
  ['pushed', 'true', /^\*\*Complete/],
  ['squashed', 'git reset --soft origin/feature; git commit -m Squashed', /^\*\*The pass ended[^]*lacks `the merge of/],
])(
  'resolving the conflicts of a pull request is work, which is complete only with the merge: %s',
  async (_, rewrite, result) => {
    const world = await withPullRequest();
    world.repository.commit('main', { 'feature.txt': 'theirs\n' });
    const job = await startedOnPull(world);
    const merge = 'git merge origin/main || { echo both > feature.txt; git add -A; git commit -m Merge; }';
    succeeded(await job.sh(`git fetch --unshallow origin; ${merge}`));
    succeeded(await claimAndGate(job));
    succeeded(await job.sh(`${rewrite}; git push origin HEAD:feature`));
    succeeded(await job.post());
    expect(lastNotice(world, PULL)).toMatch(result);
  },
);

test('conflict markers in a new file close the gate, even once they are committed', async () => {
  const job = await started(await setUp());
  succeeded(
    await job.sh(`echo a > new.txt; git add -A; git commit -m A; echo b > new.txt; git stash; echo c > new.txt; git commit -am C
      git stash pop || { git add -A; git commit -m D; git stash drop; }`),
  );
  expect((await claimAndGate(job)).log).toMatch(/`unsettled`.*markers.*`new.txt`/);
});
