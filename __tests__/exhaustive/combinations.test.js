import { fixLines, PULL, pushToHead, startedOnPull, threadAt, withPullRequest } from '../rig/pull-request.js';
import { succeeded } from '../rig/scenario.js';

const either = [false, true];
const combinations = either.flatMap((claimed) =>
  either.flatMap((newWork) => either.map((published) => ({ claimed, newWork, published }))),
);
const STATUS = { success: 'success', failure: 'failure', deadline: 'success', cancel: 'cancelled' };

/** Plays one pass. Its gate runs and its script publishes whatever happened before, as under `if: always()`. */
async function play(world, thread, ending, { claimed, newWork, published }) {
  const job = await startedOnPull(world, { 'resolve-threads': true, budget: ending === 'deadline' ? '1s' : '' });
  if (newWork) fixLines(job, 5);
  if (ending === 'deadline') expect((await job.checkpoint('run', '--', 'sleep', '600')).code).toBe(124);
  if (claimed) succeeded(await job.checkpoint('done', '--thread', thread.id));
  await job.gate({ outcome: STATUS[ending] ?? 'success' });
  if (published) await pushToHead(job);
  await (ending === 'kill' ? job.kill() : job.post(STATUS[ending]));
  return job;
}

describe.each(either)('resumed: %s', (resumed) => {
  test.each(['success', 'failure', 'deadline', 'cancel', 'kill'])(
    'after %s, completion is stated and the thread resolved only where the design allows',
    async (ending) => {
      const world = await withPullRequest();
      const { hub, repository } = world;
      const thread = threadAt(world, 5);
      if (resumed) {
        const earlier = await startedOnPull(world);
        fixLines(earlier, 6);
        succeeded(await earlier.checkpoint('done', '--thread', thread.id));
        succeeded(await earlier.post('failure'));
      }
      const heads = Object.entries(repository.heads());

      for (const combination of combinations) {
        const job = await play(world, thread, ending, combination);
        const allowed = ending === 'success' && Object.values(combination).every(Boolean);
        expect({
          ...combination,
          verdict: job.outputs.verdict,
          stated: /\*\*Complete|"ending":"complete"/.test(world.notices(PULL).join() + job.transcript),
          vouched: JSON.stringify(hub.statuses).includes('success'),
          resolved: thread.resolvedBy !== undefined,
        }).toEqual({
          ...combination,
          verdict: resumed ? 'resume' : 'clean',
          stated: allowed,
          vouched: allowed,
          resolved: allowed,
        });

        for (const branch of world.checkpoints()) repository.git('branch', '-D', branch);
        for (const [branch, tip] of heads) repository.git('update-ref', `refs/heads/${branch}`, tip);
      }
    },
    300_000,
  );
});
