import fc from 'fast-check';
import { Problem } from '../../src/core/problem.ts';

/** Any other error escapes, and so fails the test. */
export function resultOrProblem(parse) {
  try {
    return parse();
  } catch (error) {
    if (error instanceof Problem) return error;
    throw error;
  }
}

export const textOf = (pieces, maxLength = 12) =>
  fc.array(fc.constantFrom(...pieces), { maxLength }).map((drawn) => drawn.join(''));

/** A sound sample with a few stretches cut or overwritten, which gets further into a parser than noise does. */
export function damaged(sample, pieces) {
  const edit = fc.tuple(fc.nat(sample.length), fc.constantFrom(0, 1, 5, sample.length), textOf(pieces, 3));
  const apply = (text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut);
  return fc.array(edit, { minLength: 1, maxLength: 3 }).map((edits) => edits.reduce(apply, sample));
}

export const HOSTILE = [
  ...['@maintainer', '@', '-->', '<!--', '-', '>', '##[error]', '#', '[', '::error::', 'Closes #1', '<img src=x>'],
  ...['</details>', '[a](https://example.com)', 'www.example.com', '**', '&amp;', '|', '\\', '"', '`', '```', '~~~'],
  ...[' ', '    ', '\t', '\n', '\n\n', '\r', '\0', '\x1b[2J', '\u2028', '\u202e', '\udc80', '\uffff', '語', '😀', 'a'],
];
