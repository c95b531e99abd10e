import fc from 'fast-check';
import { describeDuration, parseDuration } from '../../src/core/duration.ts';
import { Problem } from '../../src/core/problem.ts';
import { resultOrProblem, textOf } from './fuzzing.js';

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];

describe('a duration', () => {
  it.each([
    ...['45m', '45 min', ' 45  MINUTES ', '45 mins.', '2700s', 'PT45M', '.75h'].map((text) => [text, 45]),
    ...['1h30m', '1h 30m', '1.5h', '1 hour and 30 minutes', '1 hr, 30 min', 'pt1h30m'].map((text) => [text, 90]),
    ...['3 days', '3d', 'P3D', 'P2DT24H'].map((text) => [text, 3 * 24 * 60]),
    ['1w', 7 * 24 * 60],
    ['3650d', 3650 * 24 * 60],
    ['0', 0],
  ])('%j is %d minutes', (text, minutes) => {
    expect(parseDuration(text)).toBe(minutes * MINUTE);
  });

  it('with no unit is refused with each likely reading', () => {
    expect(() => parseDuration('45')).toThrow(/45 days, 45 minutes or 45 seconds.*45d, 45m or 45s/);
  });

  it.each(['', 'soon', '-5m', '1h30', '30m1h', '5m5m', '1,5h', '1e3s', '5ms', '2 months', 'P1M', 'P', 'PT', '5m!'])(
    '%j is refused with examples',
    (text) => expect(() => parseDuration(text)).toThrow('such as 45m'),
  );

  it('is refused beyond ten years, or when its text is huge', () => {
    expect(() => parseDuration('3651d')).toThrow('3650 days');
    expect(() => parseDuration(`${'0'.repeat(1_000_000)}1s`)).toThrow('such as 45m');
  });

  it('is whole milliseconds or a refusal, for any text', () => {
    const pieces = ['0', '1', '45', '9999999999', '.', ',', '-', ' ', ' and ', 'P', 'T', 'w', 'd', 'h', 'm', 's', 'e'];
    const property = fc.property(fc.oneof(textOf(pieces, 6), fc.string({ unit: 'binary' })), (text) => {
      const result = resultOrProblem(() => parseDuration(text));
      expect(result instanceof Problem || (Number.isSafeInteger(result) && result >= 0)).toBe(true);
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });

  it('is the sum of its parts, in plain and ISO form', () => {
    const property = fc.property(fc.nat(999), fc.nat(99), fc.nat(99), fc.nat(99), (d, h, m, s) => {
      const sum = d * DAY + h * HOUR + m * MINUTE + s * 1000;
      expect([`${d}d ${h}h${m}m ${s} sec`, `P${d}DT${h}H${m}M${s}S`].map(parseDuration)).toEqual([sum, sum]);
    });
    fc.assert(property, { seed: 2 });
  });

  it.each([
    [9 * DAY + 3 * HOUR + 5 * MINUTE, '9 days 3 hours'],
    [DAY + MINUTE, '1 day'],
    [61_000, '1 minute 1 second'],
    [999, '0 seconds'],
    [-HOUR, '0 seconds'],
  ])('of %d ms is described as %s', (milliseconds, words) => {
    expect(describeDuration(milliseconds)).toBe(words);
  });
});
