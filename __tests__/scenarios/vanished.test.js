import { deadPointers, isReachable, startedWithReference } from '../rig/account.js';
import {
  claimAndGate,
  endingOf,
  headline,
  lastNotice,
  publish,
  save,
  setUp,
  started,
  succeeded,
  unfinishedPass,
  until,
  verdictOf,
  withCheckpoint,
} from '../rig/scenario.js';

const WORK = { 'src/lib.txt': 'hours of work\n', 'new.txt': 'more hours\n' };

test('restored work that the agent wiped is said to have vanished, and is kept as reference until a pass completes', async () => {
  const { world } = await withCheckpoint(WORK);
  await unfinishedPass(world, 'git reset --hard; git clean -fd');
  expect(headline(world)).toMatch(/vanished/);
  expect(headline(world)).not.toContain('the work is saved');
  const named = [...lastNotice(world).matchAll(/`([0-9a-f]{7})`/g)].map(([, id]) => id);
  expect(named.some((id) => world.repository.files(id).includes('new.txt'))).toBe(true);
  expect(deadPointers(world)).toEqual([]);

  await unfinishedPass(world, 'true');
  expect(headline(world)).not.toContain('the work is saved');
  expect(Object.values(WORK).map((content) => isReachable(world, content))).toEqual([true, true]);
  expect(deadPointers(world)).toEqual([]);

  const { job, patches } = await startedWithReference(world);
  expect(job.git('status', '--porcelain')).toBe('');
  job.write({ '../vanished.patch': patches.vanished });
  job.git('apply', '../vanished.patch');
  expect(Object.keys(WORK).map((path) => job.read(path))).toEqual(Object.values(WORK));
  succeeded(await claimAndGate(job));
  await publish(job);
  succeeded(await job.post());
  expect([endingOf(world), world.checkpoints()]).toEqual(['complete', []]);
});

test('edits that a commit hook had put aside when the time ran out are named as vanished', async () => {
  const world = await setUp();
  const job = await started(world);
  const hook = '#!/bin/sh\ngit diff > ../aside.patch; git checkout -- .; echo yes > ../in-hook; sleep 600\n';
  job.write({ ...WORK, '.git/hooks/pre-commit': { executable: hook } });
  await save(job);
  const committing = job.sh('git add new.txt; git commit -m Half');
  await until(() => job.read('../in-hook'));
  await job.kill();
  await committing;
  succeeded(await job.post('cancelled'));
  expect(lastNotice(world)).toMatch(/^(?=.*vanished).*`src\/lib\.txt`/im);

  const { job: next, patches } = await startedWithReference(world);
  expect(next.git('status', '--porcelain')).toBe('?? new.txt');
  expect(patches).toEqual({ vanished: expect.stringContaining('+hours of work') });
});

test('deleting a resumed checkpoint leaves its earlier snapshots reachable, also when the target has moved', async () => {
  const world = await setUp();
  const first = await started(world);
  succeeded(await first.sh('echo first draft > work.txt; checkpoint save; echo second draft > work.txt'));
  succeeded(await first.post('failure'));
  world.repository.commit('main', { 'newer.txt': 'newer\n' });
  await unfinishedPass(world, { 'work.txt': 'third draft\n' });

  expect(world.checkpoints()).toEqual(['agent/issue-7-checkpoint-102-1']);
  expect(['first draft\n', 'second draft\n'].map((content) => isReachable(world, content))).toEqual([true, true]);
  expect(lastNotice(world)).not.toMatch(/vanished/i);
  expect(deadPointers(world)).toEqual([]);
});

test('work that an unfinished pass pushed to the target has not vanished', async () => {
  const { world } = await withCheckpoint(WORK);
  const job = await started(world);
  succeeded(await job.sh('git add -A; git commit -m Half; git push; echo rest > rest.txt'));
  succeeded(await job.post('failure'));
  expect([verdictOf(job), headline(world)]).toEqual(['resume safe', expect.stringContaining('the work is saved')]);
  expect(lastNotice(world)).not.toMatch(/vanished/i);
});

test('a refused checkpoint goes when the fresh pass completes, and the notice says so', async () => {
  const { world, branch } = await withCheckpoint(WORK);
  world.issue.body += ' Soon.';
  const job = await started(world);
  job.write({ 'fresh.txt': 'all\n' });
  succeeded(await claimAndGate(job));
  await publish(job);
  succeeded(await job.post());
  expect([verdictOf(job), endingOf(world), world.checkpoints()]).toEqual(['clean issue-changed', 'complete', []]);
  expect(lastNotice(world)).toMatch(new RegExp(`^(?=.*deleted).*${branch}`, 'im'));
  expect(lastNotice(world)).not.toMatch(/still there|To use it|\/checkpoint resume|git fetch/);
});

test("the commands that recover refused work are not taken for those of the fresh pass's vanished work", async () => {
  const { world, branch } = await withCheckpoint(WORK);
  world.issue.body += ' Soon.';
  await unfinishedPass(world, 'echo fresh > fresh.txt; checkpoint save; git clean -fd');
  expect(headline(world)).toMatch(/vanished/);
  expect(lastNotice(world)).toMatch(new RegExp(`recover the earlier work.*\\s+\`+sh\\ngit fetch origin ${branch} `));
});

test('set-aside work that is then removed has vanished too, even in a job that succeeds with no gate', async () => {
  const world = await setUp();
  const job = await started(world);
  succeeded(
    await job.sh(
      'git worktree add --detach ../side; echo hours > ../side/new.txt; checkpoint save; git worktree remove --force ../side',
    ),
  );
  succeeded(await job.post('success'));
  expect([endingOf(world), headline(world)]).toEqual(['kept', expect.stringContaining('vanished')]);
  expect((await startedWithReference(world)).patches).toEqual({ vanished: expect.stringContaining('+hours') });
});
