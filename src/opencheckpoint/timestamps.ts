// Date.parse would give up on a leap second, and drop digits beyond the millisecond.
function instant(timestamp: string): { whole: number; fraction: string } {
  const field = (start: number, end?: number) => Number(timestamp.slice(start, end));
  const inUtc = timestamp.endsWith('Z');
  const offset = inUtc ? 0 : (timestamp.at(-6) === '-' ? -1 : 1) * (field(-5, -3) * 60 + field(-2));
  const date = new Date(0);
  date.setUTCFullYear(field(0, 4), field(5, 7) - 1, field(8, 10));
  const whole = date.setUTCHours(field(11, 13), field(14, 16) - offset, field(17, 19));
  // Nanoseconds are the finest that clocks report.
  return {
    whole,
    fraction: timestamp
      .slice(20, inUtc ? -1 : -6)
      .slice(0, 9)
      .padEnd(9, '0'),
  };
}

/** Compares two timestamps that passed the schema. */
export function isAfter(timestamp: string, other: string): boolean {
  const [a, b] = [instant(timestamp), instant(other)];
  return a.whole === b.whole ? a.fraction > b.fraction : a.whole > b.whole;
}
