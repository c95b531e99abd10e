/** Whether two contents differ in more than whitespace. Binary content has no whitespace. */
export function differsInSubstance(before: Buffer, after: Buffer): boolean {
  if (before.includes(0) || after.includes(0)) return !before.equals(after);
  const solid = (bytes: Buffer): string => bytes.toString('latin1').replace(/[ \t\r\n\f\v]+/g, '');
  return solid(before) !== solid(after);
}
