/** Words as one line for a POSIX shell, quoted only where they have to be. */
export const shellWords = (words: readonly string[]): string =>
  words.map((word) => (/^[\w@%+:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`)).join(' ');
