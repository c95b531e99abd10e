// Runs the built action against a scratch repository and a loopback stand-in for GitHub, and prints each notice.
import assert from 'node:assert/strict';
import { World } from '../__tests__/rig/world.js';

const INPUTS = { budget: '10m', 'trigger-label': 'agent', verify: 'grep -q Bonjour greeting.txt' };
const FILES = {
  'README.md': '# Widgets\n',
  // A notice advises a comment alone only if the workflow starts on comments.
  '.github/workflows/agent.yml': 'on:\n  issues: { types: [labeled] }\n  issue_comment: { types: [created] }\n',
};

function showNotice(world, issue) {
  const notice = world.notices(issue).at(-1);
  const visible = notice
    .slice(0, notice.search(/^<(details|sub)>/m))
    .replace(/ \[See the changes\]\(\S+\)\./g, '')
    .replace(/\[(`\w+`)\]\(\S+\)/g, '$1');
  console.log(`\n  The comment on issue ${issue}:\n${visible.trim().replace(/^/gm, '  │ ')}\n`);
}

async function timeOut(world, issue) {
  const job = world.dispatch({ issue });
  await job.start({ ...INPUTS, budget: '4s', reserve: '1s' });
  job.write({ 'greeting.txt': 'Bonjour\n' });
  const agent = await job.step('checkpoint run -- sleep 600');
  assert.equal(agent.code, 124, agent.log);
  await job.post();
}

async function resumeAndFinish(world) {
  console.log('1. An agent does half of the work, and runs out of its 4 seconds.');
  await timeOut(world, 7);
  showNotice(world, 7);

  console.log('2. The label is applied again. The next agent gets the work back.');
  const job = world.dispatch({ issue: 7 });
  await job.start(INPUTS);
  assert.equal(job.read('greeting.txt'), 'Bonjour\n', job.transcript);
  showNotice(world, 7);

  console.log('3. It finishes, the gate finds the work complete, and the workflow opens a pull request.');
  await job.step(`checkpoint run -- sh -c 'echo "Au revoir" > farewell.txt && checkpoint done'`);
  await job.gate();
  await job.step('git switch -c fix/7 && git add -A && git commit -m "Greet in French" && git push origin fix/7');
  world.hub.addPull(8, { head: 'fix/7' });
  await job.post();
  assert.deepEqual(world.checkpoints(), [], job.transcript);
  showNotice(world, 7);
}

async function refuseAndOverrule(world) {
  console.log('4. Time runs out on another issue. Someone edits that issue, so the next run starts fresh.');
  const issue = world.hub.addIssue(9, { body: 'Add a French greeting to the home page.' });
  await timeOut(world, 9);
  issue.body += ' Keep it short.';
  const refused = world.dispatch({ issue: 9 });
  await refused.start(INPUTS);
  assert.equal(refused.outputs.reason, 'issue-changed');
  assert.equal(refused.read('greeting.txt'), undefined);
  showNotice(world, 9);

  console.log('5. The edit was harmless. A maintainer cancels that run, and comments `/checkpoint resume`.');
  await refused.post('cancelled');
  const overruled = world.dispatch({ issue: 9, comment: '/checkpoint resume' });
  await overruled.start(INPUTS);
  assert.equal(overruled.read('greeting.txt'), 'Bonjour\n', overruled.transcript);
  showNotice(world, 9);
}

const world = await World.create({ files: FILES });
try {
  await resumeAndFinish(world);
  await refuseAndOverrule(world);
} finally {
  await world.close();
}
