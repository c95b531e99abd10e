import { verdictOf } from '../rig/scenario.js';
import { Workflow } from '../rig/workflow.js';

/** Refuses the requests that match, with `fault(until)`, until a time two seconds after the first. Gives when they came. */
function limit(hub, pattern, fault) {
  const seen = { early: 0 };
  hub.fail(pattern, () => {
    const first = seen.until === undefined;
    seen.until ??= (Math.floor(Date.now() / 1000) + 2) * 1000;
    if (Date.now() >= seen.until) return undefined;
    if (!first) seen.early++;
    return fault(seen.until);
  });
  return seen;
}

test('the start waits as long as it is told to, and outlasts a remote that keeps failing for a while', async () => {
  const workflow = await Workflow.withSavedWork({ inputs: { budget: '50m' } });
  const { hub } = workflow.world;
  const limits = [
    limit(hub, /GET issues\/7$/, () => ({ status: 403, message: 'Slow down', headers: { 'retry-after': '2' } })),
    limit(hub, /GET issues\/7\/comments/, (until) => ({
      status: 403,
      message: 'API rate limit exceeded',
      headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(until / 1000) },
    })),
  ];
  hub.fail(/git hello/, { status: 503 }, 4);
  const job = await workflow.label().start();
  expect([verdictOf(job), job.read('work.txt')]).toEqual(['resume safe', 'half\n']);
  expect(limits).toEqual(limits.map(() => ({ early: 0, until: expect.any(Number) })));
});
