// Runs the built action against a scratch repository and a loopback stand-in for GitHub, and prints each notice.
import assert from 'node:assert/strict';
import { World } from '../__tests__/rig/world.js';

function show(world, issue, when) {
  const notice = world.notices(issue).at(-1);
  const visible = notice.slice(0, notice.search(/^<(details|sub)>/m)).replace(/\[(`\w+`)\]\(\S+\)/g, '$1');
  console.log(`  The notice on issue ${issue} ${when}:\n${visible.trim().replace(/^/gm, '  │ ')}\n`);
}

async function timeOut(world, issue) {
  const job = world.dispatch({ issue });
  await job.start({ budget: '4s', reserve: '1s', 'trigger-label': 'agent' });
  job.write({ 'greeting.txt': 'Bonjour\n' });
  const agent = await job.step('checkpoint run -- sleep 600');
  assert.equal(agent.code, 124, agent.log);
  await job.post();
}

const world = await World.create();
try {
  console.log('1. An agent writes half of the work, and runs out of its 4 seconds.\n');
  await timeOut(world, 7);
  show(world, 7, 'after the pass');

  console.log('2. The label is applied again. The next agent gets the work back, finishes it and publishes.\n');
  const second = world.dispatch();
  await second.start({ budget: '10m', 'trigger-label': 'agent' });
  assert.equal(second.read('greeting.txt'), 'Bonjour\n');
  show(world, 7, 'at the start');
  await second.step(`checkpoint run -- sh -c 'echo "Au revoir" > farewell.txt && checkpoint done'`);
  await second.gate({ verify: 'grep -q Bonjour greeting.txt' });
  await second.step('git switch -c fix/7 && git add -A && git commit -m "Greet in French" && git push origin fix/7');
  world.hub.addPull(8, { head: 'fix/7' });
  await second.post();
  assert.deepEqual(world.checkpoints(), [], second.transcript);
  show(world, 7, 'after the pass');

  console.log('3. A pass on another issue times out too. That issue is then rewritten, so its work is refused.\n');
  const issue = world.hub.addIssue(9, { body: 'Add a French greeting to the home page.' });
  await timeOut(world, 9);
  issue.body = 'Add a German greeting to the home page.';
  const refused = world.dispatch({ issue: 9 });
  await refused.start({ 'trigger-label': 'agent' });
  assert.equal(refused.outputs.reason, 'issue-changed');
  show(world, 9, 'at the next start');
  await refused.post();
} finally {
  await world.close();
}
