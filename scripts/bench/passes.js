// The steps of a pass. Each checks that it did its job, as a step that failed early would look fast.
import assert from 'node:assert/strict';

/** With `expected`, the edits that it must restore. */
export async function begin(site, { expected, inputs } = {}) {
  const job = await site.job();
  const step = await job.start(inputs);
  assert.equal(step.code, 0, step.log);
  assert.equal(step.outputs.reason, expected ? 'safe' : 'no-checkpoint', step.log);
  assert.doesNotMatch(step.log, /^::warning/m);
  for (const [path, content] of expected ?? []) assert.equal(job.read(path), content);
  if (expected) site.assertHolds(site.branchOf(job), expected);
  site.trace(`start with ${expected ? 'a resume' : 'no checkpoint'}`, job, step);
  const { ms, requests } = step;
  return { job, ms, requests: requests.length, apiRequests: requests.filter(({ kind }) => kind === 'api').length };
}

/** The agent edits and does not finish, and the post step saves. */
export async function end(site, job, { outcome = 'failure', title = 'post step' } = {}) {
  const edits = site.edit(job);
  const step = await job.post(outcome);
  assert.equal(step.code, 0, step.log);
  assert.doesNotMatch(step.log, /^::warning/m);
  assert.deepEqual(site.world.checkpoints(), [site.branchOf(job)]);
  site.assertHolds(site.branchOf(job), edits);
  site.trace(title, job, step);
  return { edits, ms: step.ms, requests: step.requests };
}

/** Runs unfinished passes, each resuming the one before, and gives the last one's edits. */
export async function leaveCheckpoint(site, passes = 1) {
  let expected;
  for (let pass = 0; pass < passes; pass++) {
    expected = (await end(site, (await begin(site, { expected })).job)).edits;
  }
  return expected;
}

/** Gives a function that resumes the checkpoint that there is now, however often it is called. */
export function resumer(site, expected) {
  const mark = site.mark();
  return async () => {
    await site.rewind(mark);
    return begin(site, { expected });
  };
}
