import { PULL, startedOnPull, withPullRequest } from '../rig/pull-request.js';
import { claimAndGate, lastNotice, setUp, started, succeeded, unfinishedPass } from '../rig/scenario.js';

test('a pull request given by number is known as one, with no `issues` permission', async () => {
  const world = await withPullRequest();
  delete world.hub.permissions.issues;
  world.hub.fail(/^GET issues\/\d+$/, { status: 403, message: 'Resource not accessible by integration' });
  const job = await startedOnPull(world, { issue: PULL }, { event: 'schedule' });
  job.write({ 'work.txt': 'half\n' });
  succeeded(await job.post('failure'));
  expect(world.checkpoints()).toEqual([`agent/pr-${PULL}-checkpoint-101-1`]);
});

test('`verify` has the shell and the environment of a `run:` step', async () => {
  const job = await started(await setUp());
  job.write({ 'work.txt': 'all\n' });
  const forActions = ['ACTIONS_RUNTIME_TOKEN', 'ACTIONS_RUNTIME_URL', 'ACTIONS_RESULTS_URL', 'ACTIONS_CACHE_URL'];
  for (const name of [...forActions, 'PROJECT_SETTING']) job.env[name] = 'set';
  const gate = await claimAndGate(job, { verify: '[[ -f work.txt ]] && env > ../verify.env\nfalse\ntrue' });
  expect(gate.outputs.reason).toBe('verify-failed');
  expect(job.read('../verify.env').match(/^(ACTIONS|INPUT|STATE|PROJECT)_[^=]*/gm)).toEqual(['PROJECT_SETTING']);
});

test('a dispatch that takes 4.5 seconds is waited for, in a job that was not cancelled', async () => {
  const world = await setUp();
  world.hub.latency = ({ name }) => (name.endsWith('/dispatches') ? 4500 : 0);
  await unfinishedPass(world, undefined, { continue: true });
  expect(world.hub.dispatches).toHaveLength(1);
  expect(lastNotice(world)).toMatch(/next pass has been (dispatched|started)/);
});
