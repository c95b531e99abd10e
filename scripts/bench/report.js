import { arch, availableParallelism, cpus, loadavg, release, totalmem, type } from 'node:os';
import { PROJECT } from '../../__tests__/rig/job.js';
import { git } from '../../__tests__/rig/local-git.js';

export const number = (value) => Math.round(value).toLocaleString('en-US');

function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Runs the measurements in turn, so that a busy moment costs each alike, and gives the samples of each. */
export async function inTurn(rounds, ...measurements) {
  const samples = measurements.map(() => []);
  // Round 0 fills the caches and is not counted.
  for (let round = 0; round <= rounds; round++) {
    for (const [index, measure] of measurements.entries()) {
      const sample = await measure();
      if (round > 0) samples[index].push(sample);
    }
  }
  return samples;
}

function summary(samples, unit) {
  const spread = samples.length > 1 ? ` (${number(Math.min(...samples))}–${number(Math.max(...samples))})` : '';
  return `${number(median(samples))} ${unit}${spread}`;
}

function compared(what, ours, [name, theirs], unit) {
  return { what, ours: summary(ours, unit), against: `${name}: ${number(median(theirs))} ${unit}` };
}

/** Rows of the table. `against` is a name and its samples; a row with no `limit` is for information. */
export function ratio(what, ours, against, limit, unit = 'ms') {
  const value = median(ours) / median(against[1]);
  return { ...compared(what, ours, against, unit), value, limit, show: (figure) => `${figure.toFixed(2)}×` };
}

export function excess(what, ours, against, limit, unit = 'ms') {
  const value = median(ours) - median(against[1]);
  const show = (figure) => `${figure < 0 ? '' : '+'}${number(figure)} ${unit}`;
  return { ...compared(what, ours, against, unit), value, limit, show };
}

export function amount(what, ours, limit, unit = 'ms') {
  const show = (figure) => `${number(figure)} ${unit}`;
  return { what, ours: summary(ours, unit), value: median(ours), limit, show };
}

export const most = (what, counts, limit) => ({ what, value: Math.max(...counts), limit, show: number });

export function tableRow({ what, ours = '', against = '', value, limit, show }) {
  const verdict = limit === undefined ? ['', ''] : [`at most ${show(limit)}`, value <= limit ? 'met' : '**missed**'];
  return `| ${[what, ours, against, show(value), ...verdict].join(' | ')} |`;
}

export function heading({ rounds }) {
  const hardware = `${availableParallelism()} cores of ${cpus()[0].model}, ${number(totalmem() / 2 ** 30)} GB`;
  return [
    `${hardware}, ${type()} ${release()} ${arch()}; load ${loadavg()[0].toFixed(1)} at the start.`,
    `Node ${process.versions.node}, ${git(PROJECT, ['--version'])}. Medians of ${rounds} rounds, and our range.`,
    '',
    '| case | ours | against | result | target | |',
    '|---|---|---|---|---|---|',
  ].join('\n');
}
