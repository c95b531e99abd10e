import { readNoticeMarker, writeNoticeMarker } from '../../src/format/notice-marker.ts';

const FIRST_FIELDS = { verdict: 'resume', reason: 'safe', run: '101', attempt: 1, pass: 'a1b2' };
const line = (fields) => `<!-- checkpoint-resume ${JSON.stringify({ ...FIRST_FIELDS, ...fields })} -->`;

test('a marker is read back whole from the end of a notice', () => {
  const marker = {
    ...FIRST_FIELDS,
    ending: 'unfinished',
    name: 'agent',
    number: 2,
    branch: 'refs/checkpoints/agent/issue-7-checkpoint-102-1',
    resumed: 'agent/issue-7-checkpoint-101-1',
    refused: 'agent/issue-7-checkpoint-100-1',
    budget: 3000,
    used: 2880,
    cause: 'usage-limit',
    tokens: { input: 1200, output: 30 },
    cost: 0.42,
    resetsAt: '2026-03-01T10:00:00.000Z',
  };
  expect(readNoticeMarker(`**Saved.**\n\n${writeNoticeMarker(marker)}`)).toEqual(marker);
});

test('no value can close the HTML comment or leave its line', () => {
  const marker = { ...FIRST_FIELDS, refused: 'a --> <b>\nc' };
  expect(writeNoticeMarker(marker)).toMatch(/^<[^<>\n]+>$/);
  expect(readNoticeMarker(writeNoticeMarker(marker))).toEqual(marker);
});

test.each([
  ['with only the first release’s fields', line()],
  ['after an edit in the browser', `Saved.\r\n\r\n${line()}\r\n`],
  ['with a field from a later release', line({ weather: 'fine' })],
  ['with fields that make no sense', line({ used: -1, tokens: 'many', cause: '@everyone', resetsAt: 'soon' })],
  ['below another one', `${line({ pass: 'other' })}\n${line()}`],
])('a marker %s counts for what it holds', (_, comment) => {
  expect(readNoticeMarker(comment)).toEqual(FIRST_FIELDS);
});

test.each([
  ['has none', 'Thanks!'],
  ['quotes one', `> ${line()}`],
  ['is cut short', line().slice(0, -10)],
  ['holds no JSON', '<!-- checkpoint-resume hello -->'],
  ['names no pass', line({ pass: undefined })],
  ['has markup for a reason', line({ reason: '[x](y)' })],
])('a comment that %s gives no marker', (_, comment) => {
  expect(readNoticeMarker(comment)).toBeUndefined();
});
