import { whyStalled } from '../../src/rules/maintain/stalled.ts';

const NOW = Date.parse('2030-05-01T12:00:00Z');
const run = { id: '1', attempt: 1 };
const DIED = { continues: { maxPasses: 3 }, fingerprint: 'f', unfinishedBefore: 0, pass: { run } };
const ended = (cause, resetsAt) => ({
  pass: { run, ending: 'unfinished', cause },
  stopped: { resetsAt: resetsAt && new Date(resetsAt).toISOString() },
});

it.each([
  ['died', 'never ended', {}],
  ['died', 'never ended, one short of `max-passes`', { unfinishedBefore: 1 }],
  ['limit-reset', 'met a limit that has reset', ended('usage-limit', NOW)],
  [
    'limit-reset',
    'met such a limit as the last of `max-passes`, as it does not count',
    { ...ended('usage-limit', NOW), unfinishedBefore: 2 },
  ],
])('a sweep takes over (%s) from a pass that %s', (why, _, manifest) => {
  expect(whyStalled({ ...DIED, ...manifest }, NOW)).toBe(why);
});

it.each([
  ['did not have `continue`', { continues: undefined }],
  ['it has taken over from before', { dispatched: true }],
  ['died as the last of `max-passes`', { unfinishedBefore: 2 }],
  ['ran outside a workflow', { pass: {} }],
  ['ran out of time, and could dispatch for itself', ended('deadline')],
  ['had its key refused', ended('auth-failed', NOW)],
  ['met a limit that has not reset', ended('usage-limit', NOW + 1)],
  ['met a limit with no known end', ended('usage-limit')],
])('a sweep leaves alone a pass that %s', (_, manifest) => {
  expect(whyStalled({ ...DIED, ...manifest }, NOW)).toBeUndefined();
});
