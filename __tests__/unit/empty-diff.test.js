import { differsInSubstance } from '../../src/rules/empty-diff.ts';

const differs = (before, after) => differsInSubstance(Buffer.from(before), Buffer.from(after));

describe('a change of content', () => {
  it.each([
    ['line ends', 'a\nb\n', 'a\r\nb\r\n'],
    ['the last line end', 'a', 'a\n'],
    ['trailing spaces', 'a = 1\n', 'a = 1 \t\n'],
    ['blank lines', 'a\nb\n', '\na\n  \n\nb\n\n'],
    ['a file of blank lines', '', ' \n'],
    ['binary content that stays the same', '\0a', '\0a'],
  ])('is nothing when it is only %s', (_, before, after) => {
    expect(differs(before, after)).toBe(false);
  });

  it.each([
    ['a value', 'a = 1', 'a = 2'],
    ['a line indented into the block above', 'if a:\n    b()\nc()\n', 'if a:\n    b()\n    c()\n'],
    ['a list item indented', '- a\n- b\n', '- a\n  - b\n'],
    ['spaces that became a tab', 'all:\n    cc a.c\n', 'all:\n\tcc a.c\n'],
    ['a space inside a line', 'rm -r / tmp\n', 'rm -r /tmp\n'],
    ['two lines joined', 'return\nx\n', 'return x\n'],
    ['a last letter whose last byte is a no-break space in Latin-1', 'voil\u00e0', Buffer.from('voil\xc3', 'latin1')],
    ['a trailing space in binary content', '\0a', '\0a '],
  ])('is work when it is %s', (_, before, after) => {
    expect(differs(before, after)).toBe(true);
  });
});
