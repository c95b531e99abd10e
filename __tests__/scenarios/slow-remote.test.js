import { headline, savedText, setUp, started, succeeded, withCheckpoint } from '../rig/scenario.js';

/** Runs the post step with what a cancelled job has left, at worst. Gives its result and its requests. */
async function cancel(job, latency) {
  job.hub.requests.length = 0;
  job.hub.latency = latency;
  job.wrapper = ['timeout', '--signal=KILL', '45'];
  return { post: await job.post('cancelled'), requests: job.hub.requests };
}

test('when reads are slow and pushes are healthy, a cancelled job saves before it reads anything', async () => {
  const world = await setUp();
  const job = await started(world);
  world.repository.commit('main', { 'pulled.txt': 'pulled\n' });
  succeeded(await job.sh('echo half > work.txt; git add -A; git commit -m Half; git pull --no-rebase --no-edit'));
  world.repository.commit('main', { 'newer.txt': 'newer\n' });

  const isRead = ({ kind, method, writes }) => (kind === 'git' ? !writes : method === 'GET');
  const { post, requests } = await cancel(job, (request) => (isRead(request) ? 6000 : 0));
  expect([post.code, savedText(world, 'work.txt')]).toEqual([0, 'half\n']);
  expect(
    requests
      .slice(
        0,
        requests.findIndex(({ name }) => name === 'git push'),
      )
      .filter(isRead)
      .map(({ name }) => name),
  ).toEqual([]);
  expect(headline(world)).toContain('and the work is saved');
});

test('when every request is slow but succeeds, a cancelled job saves, tells the issue and ends in its time', async () => {
  const { world } = await withCheckpoint();
  const job = await started(world, { 'trigger-label': 'agent', continue: true });
  succeeded(await job.sh('git add -A; git commit -m Half; git push origin HEAD:fix/7; echo more > more.txt'));
  world.hub.addPull(8, { head: 'fix/7' });

  const { post } = await cancel(job, 4500);
  expect([post.code, savedText(world, 'more.txt')]).toEqual([0, 'more\n']);
  expect(headline(world)).toContain('and the work is saved');
});
