import { ALWAYS, type Block, type Outline } from './outline.ts';
import {
  DOUBLE_QUOTED,
  lexicon,
  past,
  phrase,
  SINGLE_QUOTED,
  SLASH_COMMENTS,
  textAt,
  tokenize,
  type Token,
} from './tokens.ts';

const WORDS = lexicon(SLASH_COMMENTS, [DOUBLE_QUOTED, SINGLE_QUOTED, /`[^`]*`?/]);

const COLLECTED = /^(?:Test(?!Main$)|Fuzz|Example)(?![a-z])/;
const SKIP_CALL = /(?:\b(?:t|tt|tb|f|T \( \))) \. Skip(?:f|Now)? \($/;
const SKIP_HELPER = /^(?:[sS]kip[A-Z]\w*|\w+Skip) \( t\b/;

function buildSkips(source: string): number {
  const header = source.slice(0, Math.max(0, source.search(/^package\s/m)));
  const constraint = /^\/\/(?:go:build| ?\+build) (.*)/m.exec(header)?.[1];
  if (constraint === undefined) return 0;
  return /(?<!!)\bignore\b/.test(constraint) ? ALWAYS : 1;
}

function topLevelFunction(tokens: readonly Token[], index: number): Block | undefined {
  const at = textAt(tokens, index + 1) === '(' ? past(tokens, index + 1) : index + 1;
  let opener = at;
  for (let steps = 0; textAt(tokens, opener) !== '{'; steps++) {
    if (steps > 20) return undefined;
    opener = past(tokens, opener);
  }
  const receiver = at > index + 1 ? `${textAt(tokens, at - 2)}.` : '';
  const name = textAt(tokens, at);
  const kind = COLLECTED.test(name) ? 'test' : 'helper';
  return { kind, name: receiver + name, start: opener, end: past(tokens, opener), skips: 0 };
}

/** A subtest named by a variable is one of a table, and counts as part of its parent. */
function subtest(tokens: readonly Token[], index: number): Block | undefined {
  if (phrase(tokens, index - 1, index + 4) !== '. Run ( " ,') return undefined;
  const isLiteral = textAt(tokens, index + 4) === 'func';
  if (!isLiteral && textAt(tokens, index - 2) !== 't') return undefined;
  const start = isLiteral ? past(tokens, index + 5) : index + 4;
  return { kind: 'test', name: textAt(tokens, index + 2).slice(1), start, end: past(tokens, index + 1), skips: 0 };
}

export function outlineGo(source: string): Outline {
  const tokens = tokenize(source, WORDS);
  const blocks: Block[] = [];
  const skipsAt = new Map([[0, buildSkips(source)]]);
  for (let index = 0; index < tokens.length; index = past(tokens, index)) {
    const block = textAt(tokens, index) === 'func' && topLevelFunction(tokens, index);
    if (block) blocks.push(block);
  }
  for (const [index, { text }] of tokens.entries()) {
    if (text === 'Run') {
      const block = subtest(tokens, index);
      if (block) blocks.push(block);
    } else if (/skip/i.test(text)) {
      if (SKIP_CALL.test(phrase(tokens, index - 4, index + 2))) skipsAt.set(index, ALWAYS);
      else if (textAt(tokens, index - 1) !== 'func' && SKIP_HELPER.test(phrase(tokens, index, index + 3)))
        skipsAt.set(index, 1);
    }
  }
  return { tokens, blocks, skipsAt };
}
