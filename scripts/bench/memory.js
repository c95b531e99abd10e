import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { kill, launch } from '../../__tests__/rig/processes.js';
import { readSlot, writeSlot } from './pass-folder.js';
import { begin } from './passes.js';
import { excess, number, ratio } from './report.js';
import { Site } from './site.js';
import { Watchdog } from './watchdog.js';

const SETTLING = 2000;
const MOST_MEGABYTES = 30;
/** "Flat" allows this much, because the heap swings between collections. */
const MOST_GROWTH = 1.1;

const proc = (pid, name) => readFileSync(`/proc/${pid}/${name}`, 'utf8');
const megabytes = (pid) => Number(/^VmRSS:\s+(\d+)/m.exec(proc(pid, 'status'))[1]) / 1024;

/** No input gives an interval under a second, so the watchdog is started again, as it was, on a shorter stored one. */
function hurry(job, pid) {
  const [command, variables] = ['cmdline', 'environ'].map((name) => proc(pid, name).split('\0').slice(0, -1));
  const env = Object.fromEntries(variables.map((variable) => variable.split(/=(.*)/s, 2)));
  kill(pid);
  const pass = readSlot(job, 'pass');
  writeSlot(job, 'pass', { ...pass, settings: { ...pass.settings, interval: 1 } });
  return launch(command, { cwd: job.folder, env: { ...env, RUNNER_TRACKING_ID: job.env.RUNNER_TRACKING_ID } }).child
    .pid;
}

export function memory({ snapshots }) {
  return Site.using({ files: 1000 }, async (site) => {
    const { job } = await begin(site);
    const { pid } = readSlot(job, 'watchdog');
    const { child } = launch([process.execPath, '-e', 'setInterval(() => {}, 1000)'], { env: job.env });
    await sleep(SETTLING);
    const [fresh, bare] = [[megabytes(pid)], ['idle node', [megabytes(child.pid)]]];

    const watchdog = await new Watchdog(job, hurry(job, pid)).suspend();
    const sizes = [];
    let edits;
    while (sizes.length < snapshots) {
      edits = site.edit(job);
      await watchdog.tick();
      sizes.push(megabytes(watchdog.pid));
    }
    const branch = site.branchOf(job);
    site.assertHolds(branch, edits);
    assert.equal(Number(site.repository.git('rev-list', '--count', `main..${branch}`)), snapshots);

    const tenth = Math.floor(snapshots / 10);
    const [early, late] = [sizes.slice(tenth, 2 * tenth), sizes.slice(-tenth)];
    const last = `the last ${number(tenth)} of ${number(snapshots)} snapshots`;
    return [
      excess('watchdog memory before its first snapshot', fresh, bare, MOST_MEGABYTES, 'MB'),
      excess('watchdog memory after its first snapshot', sizes.slice(0, 1), bare, MOST_MEGABYTES, 'MB'),
      excess(`watchdog memory between ${last}`, late, bare, MOST_MEGABYTES, 'MB'),
      ratio(`watchdog growth by ${last}`, late, [`the second ${number(tenth)}`, early], MOST_GROWTH, 'MB'),
    ];
  });
}
