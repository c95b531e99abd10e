const SPACES = new Set([' ', '\t', '\f', '\v']);

/** `trimEnd` would also take byte 0xA0, which ends many a UTF-8 letter. */
function withoutTrailingSpaces(line: string): string {
  let end = line.length;
  while (SPACES.has(line.charAt(end - 1))) end--;
  return line.slice(0, end);
}

function substanceOf(bytes: Buffer): string {
  const lines = bytes.toString('latin1').split(/[\r\n]/);
  return lines
    .map(withoutTrailingSpaces)
    .filter((line) => line !== '')
    .join('\n');
}

/**
 * Whether two contents differ in more than line ends, trailing spaces and blank lines. Any other space can carry
 * meaning, as indentation does in Python, YAML and Markdown. In binary content every byte does.
 */
export function differsInSubstance(before: Buffer, after: Buffer): boolean {
  if (before.equals(after)) return false;
  return before.includes(0) || after.includes(0) || substanceOf(before) !== substanceOf(after);
}
