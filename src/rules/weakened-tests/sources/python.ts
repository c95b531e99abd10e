import { ALWAYS, type Block, type Outline } from './outline.ts';
import {
  DOUBLE_QUOTED,
  HASH_COMMENT,
  indentedEnds,
  lexicon,
  past,
  phrase,
  SINGLE_QUOTED,
  textAt,
  tokenize,
  TRIPLE_QUOTED,
  type Token,
} from './tokens.ts';

const WORDS = lexicon([HASH_COMMENT], [TRIPLE_QUOTED, /'''[^]*?(?:(?<!\\)'''|$)/, DOUBLE_QUOTED, SINGLE_QUOTED]);

const SKIP_STATEMENT =
  /^(?:pytest \. (?:skip|xfail) \(|\w+ \. skipTest \(|raise (?:\w+ \. )?SkipTest|__test__ = False)/;
const SET_UP = /^(?:setUp|asyncSetUp|setUpClass|setUpModule|setup|setup_(?:method|class|function|module))$/;

/** Counts the skips in a decorator or a list of marks. Those deeper in brackets cover only some cases. */
function markSkips(line: readonly Token[], aliases: ReadonlyMap<string, number>): number {
  let skips = 0;
  let inArguments = false;
  for (const [index, { text }] of line.entries()) {
    const isMark = !inArguments || phrase(line, index - 2, index) === 'mark .';
    if (isMark && /^(?:skip|expectedFailure)$/.test(text)) skips += inArguments ? 1 : ALWAYS;
    else if (isMark && /^(?:skip|xfail)/i.test(text)) skips += 1;
    else if (!inArguments) skips += aliases.get(text) ?? 0;
    inArguments ||= text === '(';
  }
  return skips;
}

/** The index at which the next logical line starts. */
function lineEnd(tokens: readonly Token[], start: number): number {
  let index = past(tokens, start);
  while (index < tokens.length && tokens[index]?.indent === undefined) index = past(tokens, index);
  return index;
}

function basesOf(tokens: readonly Token[], name: number): string[] {
  const words = phrase(tokens, name + 1, past(tokens, name + 1)).match(/\w+/g) ?? [];
  return words.filter((word) => word !== 'object');
}

export function outlinePython(source: string): Outline {
  const tokens = tokenize(source, WORDS);
  const ends = indentedEnds(tokens);
  const inherited = new Set(tokens.flatMap(({ text }, index) => (text === 'class' ? basesOf(tokens, index + 1) : [])));
  const blocks: Block[] = [];
  const skipsAt = new Map<number, number>();
  const aliases = new Map<string, number>();
  let decorators: Token[][] = [];
  let functionEnd = 0;

  for (let index = 0; index < tokens.length; index = lineEnd(tokens, index)) {
    const line = tokens.slice(index, lineEnd(tokens, index));
    const first = textAt(tokens, index);
    if (first === '@') {
      decorators.push(line);
      continue;
    }
    const at = index + (first === 'async' ? 2 : 1);
    const [keyword, name] = [textAt(tokens, at - 1), textAt(tokens, at)];
    if (first === 'pytestmark') skipsAt.set(index, markSkips(line, aliases));
    else if (/^\w+ = pytest \. mark/.test(phrase(line, 0, 5))) aliases.set(first, markSkips(line.slice(2), aliases));
    else if ((keyword === 'def' || keyword === 'class') && index >= functionEnd) {
      const end = ends.get(index) ?? tokens.length;
      const heads = decorators.map((decorator) => phrase(decorator, 0, 12)).join('\n');
      const isCollected =
        keyword === 'def'
          ? name.startsWith('test') && !/\bfixture\b/.test(heads)
          : /^Test|Mixin$/.test(name) || inherited.has(name) || basesOf(tokens, at).length > 0;
      const skips = decorators.reduce((sum, decorator) => sum + markSkips(decorator, aliases), 0);
      const kind = !isCollected ? 'helper' : keyword === 'def' ? 'test' : 'suite';
      // Set-up code is left as part of its suite, which a skip in it covers.
      if (!SET_UP.test(name) && !heads.includes('autouse = True'))
        blocks.push({ kind, name, start: past(tokens, at + 1), end, skips });
      if (keyword === 'def') functionEnd = end;
    }
    decorators = [];
  }

  for (const [index, { kind, text }] of tokens.entries()) {
    if (text === 'importorskip' && textAt(tokens, index + 1) === '(') skipsAt.set(index, 1);
    else if (kind === 'word' && SKIP_STATEMENT.test(phrase(tokens, index, index + 4))) skipsAt.set(index, ALWAYS);
  }
  return { tokens, blocks, skipsAt };
}
