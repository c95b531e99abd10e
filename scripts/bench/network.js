// The steps that someone waits for, when every request is slow.
import assert from 'node:assert/strict';
import { begin, end, leaveCheckpoint, resumer } from './passes.js';
import { inTurn, most, ratio } from './report.js';
import { Site } from './site.js';
import { pluck } from './steps.js';

/** The targets are for this many milliseconds a request. */
export const USUAL_LATENCY = 200;

/** Every request counts, up to the first push whose snapshot holds the edits. */
function requestsUntilSaved(site, { requests, edits }) {
  const saving = requests.findIndex(({ name, body }) => {
    const commit = name === 'git push' && /[0-9a-f]{40} ([0-9a-f]{40}) refs\//.exec(body.toString('latin1'))?.[1];
    return commit && site.holds(commit, edits);
  });
  assert.ok(saving >= 0, 'No push held the edits.');
  return saving + 1;
}

async function cancel(site, job, title) {
  const step = await end(site, job, { outcome: 'cancelled', title });
  return { ...step, untilSaved: requestsUntilSaved(site, step), requests: step.requests.length };
}

async function pull(site, job) {
  site.repository.commit('main', { 'NEWS.md': `Moved on in run ${job.run}.\n` });
  const { code, log } = await job.sh('git pull --quiet --ff-only');
  assert.equal(code, 0, log);
}

export function cancelled({ rounds, latency, tracer }) {
  return Site.using({ files: 1000, latency, tracer }, async (site) => {
    let expected;
    const first = async () => {
      await site.rewind();
      const step = await cancel(site, (await begin(site)).job, 'post step of a cancelled first pass');
      expected = step.edits;
      return step;
    };
    const resumed = async () =>
      cancel(site, (await begin(site, { expected })).job, 'post step of a cancelled resumed pass');
    const [firsts, seconds, theirs] = await inTurn(rounds, first, resumed, () => site.baseline());

    // These move the target, so they come last.
    const [pulls] = await inTurn(rounds, async () => {
      await site.rewind();
      const { job } = await begin(site);
      await pull(site, job);
      return cancel(site, job, 'post step of a cancelled pass whose agent pulled');
    });

    const rows = (pass, steps, mostRequests, limit) => [
      most(`cancelled ${pass}: requests until the work is on the remote`, pluck(steps, 'untilSaved'), mostRequests),
      most(`cancelled ${pass}: requests of the whole post step`, pluck(steps, 'requests')),
      ratio(`cancelled ${pass}: post step, ${site.size}`, pluck(steps, 'ms'), ['baseline', theirs], limit),
    ];
    const limit = latency === USUAL_LATENCY ? 3 : undefined;
    return [
      ...rows('first pass', firsts, 2, limit),
      ...rows('resumed pass', seconds, 2, limit),
      ...rows('pass whose agent pulled', pulls, 4),
    ];
  });
}

export function slowResume({ rounds, latency, tracer }) {
  return Site.using({ files: 1000, latency, tracer }, async (site) => {
    const [ours, theirs] = await inTurn(rounds, resumer(site, await leaveCheckpoint(site)), () => site.baseline());
    const what = `start with a resume, ${site.size}`;
    return [
      ratio(what, pluck(ours, 'ms'), ['baseline', theirs], latency === USUAL_LATENCY ? 3.5 : undefined),
      most(`${what}: requests`, pluck(ours, 'requests')),
    ];
  });
}
