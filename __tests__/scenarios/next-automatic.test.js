import { follow } from '../rig/following.js';
import { BOT, restOfPass } from '../rig/passes.js';
import { nextIn } from '../rig/reading.js';
import { lastNotice, save, succeeded, verdictOf } from '../rig/scenario.js';
import { Workflow } from '../rig/workflow.js';

const passOf = (job) => `${job.outputs.pass} ${verdictOf(job)}`;

test("a bot's passes count though they die before any edit, unless the agent never ran, and a person gets past the limit", async () => {
  const workflow = await Workflow.create({ inputs: { 'max-passes': 2, budget: '1s' } });
  await workflow.send(BOT).start();
  expect((await restOfPass(workflow, 'sleep 0.5; checkpoint run -- true')).cause).toBe('never-ran');
  delete workflow.inputs.budget;

  const failed = await workflow.send(BOT).start();
  succeeded(await failed.post('failure'));
  const killed = await workflow.send({ event: 'repository_dispatch' }).start();
  await killed.kill();
  const limited = await workflow.send(BOT).start();
  expect([failed, killed, limited].map(passOf)).toEqual([
    '2 clean no-checkpoint',
    '3 clean no-checkpoint',
    '4 stop pass-limit',
  ]);

  await follow(workflow, nextIn(lastNotice(workflow.world)));
  expect(passOf(await workflow.start())).toBe('4 clean no-checkpoint');
});

test('a sweep goes on from a pass whose runner died: not while it runs, once, and within `max-passes`', async () => {
  const workflow = await Workflow.create({ inputs: { continue: true, 'max-passes': 2 } });
  const { world } = workflow;
  async function dispatchedBySweep(inputs) {
    const job = world.dispatch({ event: 'schedule', ref: null });
    succeeded(await job.use({ mode: 'sweep', continue: true, ...inputs }));
    return world.hub.dispatches.splice(0);
  }

  const first = await workflow.label().start();
  first.write({ 'work.txt': 'half\n' });
  await save(first);
  expect(await dispatchedBySweep()).toEqual([]);
  await first.kill();
  expect(await dispatchedBySweep({ 'dry-run': true })).toEqual([]);
  expect(await dispatchedBySweep()).toEqual([{ file: 'agent.yml', ref: 'main', inputs: { issue: '7' } }]);
  expect(await dispatchedBySweep()).toEqual([]);

  const second = await workflow.send(BOT).start();
  expect([passOf(second), second.read('work.txt')]).toEqual(['2 resume safe', 'half\n']);
  await second.kill();
  expect(await dispatchedBySweep()).toEqual([]);
});

test('a dispatch that the sweep was refused is tried again, and a pass without `continue` gets none', async () => {
  const workflow = await Workflow.create();
  const { world } = workflow;
  const sweep = () => world.dispatch({ event: 'schedule', ref: null }).use({ mode: 'sweep', continue: true });
  world.hub.addIssue(9, {});
  await (await workflow.send({ ...BOT, issue: 9 }).start()).kill();
  workflow.inputs.continue = true;
  await (await workflow.label().start()).kill();

  world.hub.permissions.actions = 'read';
  expect(await sweep()).toMatchObject({ code: 1, summary: expect.stringContaining('`actions: write`') });
  world.hub.permissions.actions = 'write';
  succeeded(await sweep());
  expect(world.hub.dispatches.map(({ inputs }) => inputs)).toEqual([{ issue: '7' }]);
});
