import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { begin, end, leaveCheckpoint, resumer } from './passes.js';
import { excess, inTurn, most, ratio } from './report.js';
import { Site } from './site.js';

export const pluck = (samples, key) => samples.map((sample) => sample[key]);

async function bareNode(site) {
  const job = await site.job();
  const script = join(job.folder, 'empty.cjs');
  writeFileSync(script, '');
  return async () => (await job.exec([process.execPath, script])).ms;
}

export async function start(site, { rounds }) {
  const clean = () => site.rewind().then(() => begin(site));
  const [ours, bare] = await inTurn(rounds, clean, await bareNode(site));
  const what = `start with no checkpoint, ${site.size}`;
  return [
    excess(what, pluck(ours, 'ms'), ['bare node', bare], { 10_000: 400 }[site.files]),
    most(`${what}: API requests`, pluck(ours, 'apiRequests'), 3),
  ];
}

export async function resume(site, { rounds }) {
  const [ours, theirs] = await inTurn(rounds, resumer(site, await leaveCheckpoint(site)), () => site.baseline());
  const what = `start with a resume, ${site.size}`;
  return [
    ratio(what, pluck(ours, 'ms'), ['baseline', theirs], { 100_000: 3 }[site.files]),
    most(`${what}: API requests`, pluck(ours, 'apiRequests'), 6),
  ];
}

export async function post(site, { rounds }) {
  let expected;
  const first = async () => {
    await site.rewind();
    const { edits, ms } = await end(site, (await begin(site)).job);
    expected = edits;
    return ms;
  };
  const resumed = async () => (await end(site, (await begin(site, { expected })).job)).ms;
  const [firsts, seconds, theirs] = await inTurn(rounds, first, resumed, () => site.baseline());
  const limit = { 10_000: 2.5, 100_000: 1.4 }[site.files];
  return [
    ratio(`post step of an unfinished first pass, ${site.size}`, firsts, ['baseline', theirs], limit),
    ratio(`post step of an unfinished resumed pass, ${site.size}`, seconds, ['baseline', theirs], limit),
  ];
}

/** It is short, so it takes more rounds to stand out from the noise. */
export function note({ rounds }) {
  return Site.using({ files: 1000 }, async (site) => {
    const bareRun = await bareNode(site);
    const { job } = await begin(site);
    const notes = [];
    const write = async () => {
      notes.push(`Finished step ${notes.length + 1}.`);
      return (await job.checkpoint('note', notes.at(-1))).ms;
    };
    const [ours, bare] = await inTurn(rounds * 4, write, bareRun);
    await end(site, job);
    const manifest = site.repository.read(site.branchOf(job), '.checkpoint/checkpoint.json');
    for (const text of notes) assert.ok(manifest.includes(text), job.transcript);
    return [excess('`checkpoint note`', ours, ['bare node', bare], 100)];
  });
}
