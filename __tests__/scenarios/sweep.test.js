import { DAY, newestCheckpoint, setUp, succeeded, tamper, unfinishedPass } from '../rig/scenario.js';

const sweep = (world, inputs) => world.dispatch({ event: 'schedule', ref: null }).use({ mode: 'sweep', ...inputs });
const issuesWithBranches = (world) =>
  Object.keys(world.repository.heads()).flatMap((name) => /-(\d+)-/.exec(name)?.[1] ?? []);

test("it deletes checkpoints of closed issues and expired ones, and nobody's work", async () => {
  const world = await setUp();
  const { hub, repository } = world;
  for (const issue of [1, 2, 3, 4]) {
    hub.addIssue(issue, { state: issue === 1 ? 'open' : 'closed' });
    await unfinishedPass(world, undefined, {}, { issue });
  }
  const [, , edited, proposed] = world.checkpoints();
  repository.commit(edited, { 'by-hand.txt': 'mine\n' });
  hub.addPull(30, { head: proposed });
  const old = { at: Date.now() - 31 * DAY };
  hub.addIssue(5, {});
  repository.commit('agent/issue-5-20260101-0000', { a: '' }, { ...old, message: 'checkpoint(agent): INCOMPLETE — x' });
  repository.commit('agent/issue-6-an-idea', { a: '' }, old);

  const dry = succeeded(await sweep(world, { 'dry-run': true }));
  expect(dry.summary).toContain('Dry run: would delete 2 of 5 checkpoints');
  expect(issuesWithBranches(world)).toEqual(['1', '2', '3', '4', '5', '6']);

  const { summary } = succeeded(await sweep(world));
  expect(issuesWithBranches(world)).toEqual(['1', '3', '4', '6']);
  expect(summary).toMatch(
    /issue-2.*deleted.*closed[^]*someone else's commit[^]*open pull request[^]*31 days.*retention/,
  );
});

test('it keeps a checkpoint that moves while it looks, and fails when it cannot tell', async () => {
  const world = await setUp();
  await unfinishedPass(world);
  world.issue.state = 'closed';
  world.hub.fail(/GET pulls/, () => void tamper(world, { 'newer.txt': 'newer\n' }), 1);
  expect(succeeded(await sweep(world)).summary).toContain('it has moved since');

  world.hub.fail(/GET issues/);
  expect(await sweep(world)).toMatchObject({ code: 1, summary: expect.stringContaining('failed') });
  expect(newestCheckpoint(world)).toBeDefined();
});
