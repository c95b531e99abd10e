import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { begin } from './passes.js';
import { amount, number } from './report.js';
import { Site } from './site.js';

const CHANGED = 15_000;
const MOST_ROUNDS = 3;
const MOST_MILLISECONDS = 7000;

/** User and system time of a command and of all that it starts. The server's is not in it. */
async function processorTime(job, run) {
  const file = join(job.folder, 'times');
  job.wrapper = ['bash', '-c', '"$@" && times >"$0"', file];
  const step = await run();
  job.wrapper = [];
  assert.equal(step.code, 0, step.log);
  const times = [...readFileSync(file, 'utf8').matchAll(/(\d+)m([\d.]+)s/g)];
  return { step, ms: times.reduce((sum, [, minutes, seconds]) => sum + (minutes * 60 + Number(seconds)) * 1000, 0) };
}

export function bulk({ rounds, tracer }) {
  return Site.using({ files: 20_000, changed: CHANGED, tracer }, async (site) => {
    const what = `\`checkpoint save\` of ${number(CHANGED)} changed files`;
    const { job } = await begin(site, { inputs: { interval: 'off' } });
    const samples = [];
    while (samples.length < Math.min(rounds, MOST_ROUNDS)) {
      const edits = site.edit(job);
      const { step, ms } = await processorTime(job, () => job.checkpoint('save'));
      site.assertHolds(site.branchOf(job), edits);
      site.trace(what, job, step);
      samples.push(ms);
    }
    return [amount(`${what}: processor time`, samples, MOST_MILLISECONDS)];
  });
}
