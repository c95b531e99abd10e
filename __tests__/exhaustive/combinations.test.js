import { fixLines, PULL, pushToHead, startedOnPull, threadAt, withPullRequest } from '../rig/pull-request.js';
import { succeeded } from '../rig/scenario.js';

// The unit tests try every combination on the rules. Here, each condition of completion is taken away on its own.
const EARNED = { ending: 'success', claimed: true, newWork: true, published: true };
const SHORTFALLS = [
  ...['failure', 'deadline', 'cancel', 'kill'].map((ending) => ({ ending })),
  ...['claimed', 'newWork', 'published'].map((condition) => ({ [condition]: false })),
];
const STATUS = { success: 'success', failure: 'failure', deadline: 'success', cancel: 'cancelled' };

/** Plays one pass. Its gate runs and its script publishes whatever happened before, as under `if: always()`. */
async function play(world, thread, { ending, claimed, newWork, published }) {
  const job = await startedOnPull(world, { 'resolve-threads': true, budget: ending === 'deadline' ? '1s' : '' });
  if (newWork) fixLines(job, 5);
  if (ending === 'deadline') expect((await job.checkpoint('run', '--', 'sleep', '600')).code).toBe(124);
  if (claimed) succeeded(await job.checkpoint('done', '--thread', thread.id));
  await job.gate({ outcome: STATUS[ending] ?? 'success' });
  if (published) await pushToHead(job);
  await (ending === 'kill' ? job.kill() : job.post(STATUS[ending]));
  return job;
}

test('a resumed pass is said to be complete, and resolves its thread, only when every condition holds', async () => {
  const world = await withPullRequest();
  const { hub, repository } = world;
  const thread = threadAt(world, 5);
  const earlier = await startedOnPull(world);
  fixLines(earlier, 6);
  succeeded(await earlier.checkpoint('done', '--thread', thread.id));
  succeeded(await earlier.post('failure'));
  const heads = Object.entries(repository.heads());

  for (const shortfall of [...SHORTFALLS, undefined]) {
    const job = await play(world, thread, { ...EARNED, ...shortfall });
    expect({
      shortfall,
      verdict: job.outputs.verdict,
      stated: /\*\*Complete|"ending":"complete"/.test(world.notices(PULL).join() + job.transcript),
      vouched: JSON.stringify(hub.statuses).includes('success'),
      resolved: thread.resolvedBy !== undefined,
    }).toEqual({ shortfall, verdict: 'resume', stated: !shortfall, vouched: !shortfall, resolved: !shortfall });

    for (const branch of world.checkpoints()) repository.remove(branch);
    for (const [branch, tip] of heads) repository.git('update-ref', `refs/heads/${branch}`, tip);
  }
}, 300_000);
