import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { begin } from './passes.js';
import { inTurn, most, ratio } from './report.js';
import { pluck } from './steps.js';
import { Watchdog } from './watchdog.js';

/** The saver reads a file again for as long as it is this fresh, which it seldom is at a real interval. */
const FRESH_FOR = 2100;

async function watchedPass(site) {
  const { job } = await begin(site, { inputs: { interval: '1s' } });
  const watchdog = await new Watchdog(job).suspend();
  const saveEdits = async (save = () => watchdog.tick()) => {
    const edits = site.edit(job);
    const { ms } = await save();
    site.assertHolds(site.branchOf(job), edits);
    return ms;
  };
  return { job, watchdog, saveEdits };
}

export async function snapshot(site, { rounds }) {
  const { job, watchdog, saveEdits } = await watchedPass(site);
  const baseline = () => site.baseline();
  const first = await saveEdits();
  const [ours, theirs] = await inTurn(rounds, saveEdits, baseline);
  const staging = () => {
    job.git('add', '--all');
    return watchdog.tick();
  };
  const [staged, later] = await inTurn(rounds, () => saveEdits(staging), baseline);
  return [
    ratio(`periodic snapshot, ${site.size}`, ours, ['baseline', theirs], { 100_000: 0.68 }[site.files]),
    ratio(`a pass's first snapshot (one sample), ${site.size}`, [first], ['baseline', theirs]),
    ratio(`periodic snapshot after the agent's \`git add\`, ${site.size}`, staged, ['baseline', later]),
  ];
}

/** The baseline is the same as elsewhere: it has its 20 changed files to push. */
export async function idle(site, { rounds }) {
  const { job, watchdog, saveEdits } = await watchedPass(site);
  await saveEdits();
  const tip = site.repository.tip(site.branchOf(job));
  await sleep(FRESH_FOR);
  const [ours, theirs] = await inTurn(
    rounds,
    () => watchdog.tick(),
    () => site.baseline(),
  );
  assert.equal(site.repository.tip(site.branchOf(job)), tip);
  // A watchdog that had stopped looking would be quick too.
  await saveEdits();
  const what = `interval with no change, ${site.size}`;
  return [
    ratio(what, pluck(ours, 'ms'), ['baseline', theirs], 0.4),
    most(`${what}: requests`, pluck(ours, 'requests'), 0),
  ];
}
