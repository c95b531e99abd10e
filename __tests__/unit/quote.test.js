import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { code, codeList, count, oneLine, shorten, shortId, withoutCommands } from '../../src/core/quote.ts';
import { HOSTILE, textOf } from './fuzzing.js';

const markdown = new MarkdownIt({ html: true, linkify: true });
const anyText = fc.oneof(textOf(HOSTILE), textOf(['#', '[', '-', '>', '<', '!', '@', 'a', '`']), fc.string());

describe('quoted text', () => {
  it('renders as one code span, with no mention, comment or workflow command in its raw form', () => {
    const property = fc.property(anyText, fc.constantFrom(undefined, 1, 5, 20), (text, length) => {
      const quoted = code(text, length);
      expect(markdown.render(quoted)).toMatch(/^<p><code>[^<>\n]*<\/code><\/p>\n$/);
      expect(quoted).not.toMatch(/@\w|-->|<!--|##\[|^\s*::|[\r\n]/);
      expect(quoted.isWellFormed()).toBe(true);
    });
    fc.assert(property, { seed: 1, numRuns: 1500 });
  });

  it.each(['src/a.js', '`a``', '<b>@maintainer</b> --> ##[error]', 'a\\'])('still reads as %j', (text) => {
    const [span] = markdown.parseInline(code(text), {})[0].children;
    expect(span.content.replaceAll('\u200b', '')).toBe(text);
  });

  it('is left plain when it can be, and cut when it is long', () => {
    expect(code('a.js')).toBe('`a.js`');
    expect(code('a'.repeat(1_000_000))).toBe(`\`${'a'.repeat(199)}…\``);
  });

  it('shows control and direction characters as escapes', () => {
    expect(oneLine('a\nb\x1b\u202e\udc80 é😀')).toBe('a\\nb\\u001b\\u202e\\udc80 é😀');
  });

  it('is never cut through a character', () => {
    expect(['abcd', 'abcde', 'ab😀e'].map((text) => shorten(text, 4))).toEqual(['abcd', 'abc…', 'ab…']);
  });

  it('in a list counts what is not shown', () => {
    expect(codeList(['a', 'b'], 2)).toBe('`a`, `b`');
    expect(codeList([...'abcdefg'])).toBe('`a`, `b`, `c`, `d`, `e` and 2 others');
  });
});

it('text that keeps its lines holds no workflow command', () => {
  expect(withoutCommands('std::io\n\n  a')).toBe('std::io\n\n  a');
  const property = fc.property(textOf(HOSTILE), (text) => {
    expect(withoutCommands(text)).not.toMatch(/^\s*::|##\[/m);
  });
  fc.assert(property, { seed: 2, numRuns: 500 });
});

it('counts and commit ids are written for people', () => {
  const counts = [count(0, 'file'), count(1, 'file'), count(1_234_567, 'pass', 'passes')];
  expect(counts).toEqual(['0 files', '1 file', '1,234,567 passes']);
  expect(shortId('0123456789')).toBe('0123456');
});
