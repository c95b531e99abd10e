import { claimAndGate, lastNotice, setUp, started, succeeded, unfinishedPass, verdictOf } from '../rig/scenario.js';
import { CLI } from '../rig/job.js';
import { shell, TASK_FLAGS, wholePass } from '../rig/shell.js';

const REQUEST =
  'mkdir -p docs; echo "The plan" > "docs/the plan.md"; cd docs; checkpoint approval request "the plan.md"';
const APPROVE = '/checkpoint approve docs/the plan.md';

async function verdictNow(world) {
  const job = world.dispatch();
  await job.start({ interval: 'off' });
  return verdictOf(job);
}

async function awaitingApproval() {
  const world = await setUp();
  world.hub.comment(7, 'maintainer', APPROVE, Date.now() - 5000);
  await unfinishedPass(world, REQUEST);
  return world;
}

test('only a later comment by someone with write access approves, and only that content', async () => {
  const world = await awaitingApproval();
  expect(lastNotice(world)).toContain(`\`${APPROVE}\``);
  for (const author of ['outsider', 'triager', 'agent[bot]']) world.hub.comment(7, author, APPROVE);
  world.hub.roles['agent[bot]'] = 'write';
  world.hub.comment(7, 'maintainer', `> ${APPROVE}\n\nNot yet.`);
  expect(await verdictNow(world)).toBe('stop blocked');

  world.hub.comment(7, 'maintainer', `Looks right.\r\n${APPROVE}`);
  await unfinishedPass(world, { 'work.txt': 'half\n' });
  const job = await started(world);
  expect(job.outputs.briefing).toContain('docs/the plan.md: approved');
  for (const content of ['Another plan\n', null]) {
    job.write({ 'docs/the plan.md': content });
    expect((await claimAndGate(job, { outcome: 'success' })).log).toMatch(/open-work.*changed after its approval/);
  }
  job.write({ 'docs/the plan.md': 'The plan\n', 'work.txt': 'all\n' });
  succeeded(await job.gate({ outcome: 'success' }));
  await job.kill();

  // The permission is checked at every start.
  world.hub.roles.maintainer = 'read';
  expect(await verdictNow(world)).toBe('stop blocked');
});

test('a rejected file lets the next pass run, and a revision needs a new answer', async () => {
  const world = await awaitingApproval();
  world.hub.comment(7, 'maintainer', '/checkpoint reject `docs/the plan.md`');
  const job = await started(world);
  expect(job.outputs.briefing).toContain('docs/the plan.md: rejected');
  succeeded(await job.sh(`sleep 1; ${REQUEST.replace('The plan', 'A better plan')}`));
  expect((await claimAndGate(job)).outputs.reason).toBe('open-work');
  await job.post();
  expect(await verdictNow(world)).toBe('stop blocked');
});

test('an answer counts below a quoted notice, and from a maintainer whose membership is hidden', async () => {
  const world = await awaitingApproval();
  const body = `${lastNotice(world).replace(/^/gm, '> ')}\n\n${APPROVE}`;
  world.hub.comment(7, 'maintainer', body).association = 'NONE';
  expect(await verdictNow(world)).toBe('resume safe');
});

test('in a shell, the flag that "Next" gives works as it is pasted', async () => {
  const world = await setUp();
  const { stderr } = await wholePass(shell(world), `${REQUEST}; exit 1`);
  const [, flag] = /run the command again with `(.+?)`/.exec(stderr);
  const again = `node "$CLI" run ${TASK_FLAGS.join(' ')} ${flag} -- cat "docs/the plan.md"`;
  expect((await shell(world).sh(again, { CLI })).stdout).toBe('The plan\n');
});
