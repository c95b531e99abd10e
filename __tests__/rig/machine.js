import { spawnSync } from 'node:child_process';
import { renameSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { until } from './processes.js';

/** Puts the wall clock of the job's Node processes `offset` milliseconds ahead. Gives a function that moves it again. */
export function shiftClock(job, offset = 0) {
  const file = join(job.folder, 'clock');
  const set = (value) => {
    writeFileSync(`${file}.next`, String(value));
    renameSync(`${file}.next`, file);
  };
  set(offset);
  job.preload(`
    const { readFileSync } = require('node:fs');
    const real = Date.now;
    Date.now = () => real() + Number(readFileSync(${JSON.stringify(file)}, 'utf8'));
    Object.defineProperty(performance, 'timeOrigin', { value: performance.timeOrigin + Date.now() - real() });
    globalThis.Date = new Proxy(Date, {
      construct: (target, args, kind) => Reflect.construct(target, args.length > 0 ? args : [Date.now()], kind),
    });`);
  return set;
}

/** `test`, where `possible`. Otherwise the test is skipped, and the reason is printed. */
export function testWhere(possible, lack) {
  if (possible) return test;
  process.stderr.write(`Skipping a test: ${lack}.\n`);
  return test.skip;
}

const OWN_MOUNTS = ['--map-root-user', '--mount'];
export const canMount = () =>
  spawnSync('unshare', [...OWN_MOUNTS, 'mount', '-t', 'tmpfs', 'disk', tmpdir()]).status === 0;

/** Puts the job's RUNNER_TEMP on a file system of 2 MB, which only the job's processes see. */
export async function useSmallDisk(job) {
  const script = 'mount -t tmpfs -o size=2m disk "$RUNNER_TEMP"; echo yes > ../mounted; exec sleep 600';
  const { child } = job.exec(['unshare', ...OWN_MOUNTS, 'sh', '-ec', script]);
  await until(() => job.read('../mounted'));
  job.wrapper = [
    'nsenter',
    `--target=${child.pid}`,
    '--user',
    '--preserve-credentials',
    '--mount',
    `--wdns=${job.workspace}`,
  ];
  return {
    fill: () => job.sh('cat /dev/zero > "$RUNNER_TEMP/ballast"'),
    free: () => job.sh('rm "$RUNNER_TEMP/ballast"'),
  };
}
