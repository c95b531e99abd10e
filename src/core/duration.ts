import { badInput } from './problem.ts';
import { count } from './quote.ts';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const UNITS: [RegExp, number][] = [
  [/^(s|secs?|seconds?)$/, SECOND],
  [/^(m|mins?|minutes?)$/, MINUTE],
  [/^(h|hrs?|hours?)$/, HOUR],
  [/^(d|days?)$/, DAY],
  [/^(w|wks?|weeks?)$/, 7 * DAY],
];
const NUMBER = String.raw`(?:\d+(?:\.\d+)?|\.\d+)`;
const ISO = new RegExp(`^p((?:${NUMBER}[wd])*)(?:t((?:${NUMBER}[hms])+))?$`);
const PART = new RegExp(`(${NUMBER}) ?([a-z]+)\\.?(?:,? (?:and )?)?`, 'gy');
const ACCEPTED = 'Write a duration such as 45m, 1h30m, 1.5h, 2700s, 3 days or PT45M.';

/** Milliseconds, from a duration as people type it. */
export function parseDuration(typed: string): number {
  const text = typed.trim().toLowerCase().replace(/\s+/g, ' ');
  if (text === '0') return 0;
  if (text.length > 60) throw badInput(ACCEPTED);
  if (new RegExp(`^${NUMBER}$`).test(text)) {
    const readings = `${text} days, ${text} minutes or ${text} seconds`;
    throw badInput(`It has no unit, so it could mean ${readings}. Write ${text}d, ${text}m or ${text}s.`);
  }
  const iso = ISO.exec(text);
  const plain = iso ? `${iso[1] ?? ''}${iso[2] ?? ''}` : text;
  const parts = [...plain.matchAll(PART)];
  if (parts.length === 0 || parts.map(([whole]) => whole).join('') !== plain) throw badInput(ACCEPTED);

  let total = 0;
  let previous = Infinity;
  for (const [, amount, name = ''] of parts) {
    const unit = UNITS.find(([pattern]) => pattern.test(name))?.[1];
    if (unit === undefined || unit >= previous) throw badInput(ACCEPTED);
    total += Number(amount) * unit;
    previous = unit;
  }
  if (total > 3650 * DAY) throw badInput('The longest duration is 3650 days.');
  return Math.round(total);
}

/** The two largest units, as in "9 days 3 hours". */
export function describeDuration(milliseconds: number): string {
  let rest = Math.max(0, milliseconds);
  const amounts = Object.entries({ day: DAY, hour: HOUR, minute: MINUTE, second: SECOND }).map(([name, unit]) => {
    const amount = Math.floor(rest / unit);
    rest -= amount * unit;
    return amount > 0 ? count(amount, name) : '';
  });
  const first = amounts.findIndex(Boolean);
  return first < 0
    ? '0 seconds'
    : amounts
        .slice(first, first + 2)
        .join(' ')
        .trim();
}
