import { ALWAYS, type Block, type Outline } from './outline.ts';
import {
  DOUBLE_QUOTED,
  HASH_COMMENT,
  indentedEnds,
  lexicon,
  past,
  phrase,
  REGEX_LITERAL,
  SINGLE_QUOTED,
  textAt,
  tokenize,
  type Token,
} from './tokens.ts';

const COMMENTS = [HASH_COMMENT, /(?<!.)=begin\b[^]*?(?:\n=end\b|$)/, /(?<!.)__END__\b[^]*/];
const HEREDOC = /<<[~-]?["']?(?<tag>[A-Z][A-Z_\d]{1,40})\b[^]*?(?:\n[ \t]*\k<tag>\b|$)/;
const WORDS = lexicon(COMMENTS, [HEREDOC, DOUBLE_QUOTED, SINGLE_QUOTED, REGEX_LITERAL]);

const DECLARES =
  /^([xf]?)(?:(describe|context|feature|shared_examples|shared_examples_for)|it|its|specify|example|scenario|test|should|(skip|pending))$/;
const SKIP_CALL = /^(?:skip|pending|omit|pend)(?:$| ["(}\w;])/;

/** Finds the `do` or `{` that ends a declaration's arguments, or else the end of the statement. */
function headerEnd(tokens: readonly Token[], start: number): number {
  let index = start + 1;
  for (; index < Math.min(tokens.length, start + 60); index = past(tokens, index)) {
    const [previous, text] = [textAt(tokens, index - 1), textAt(tokens, index)];
    const continues = /^(?:[,:>+]|\\\s)$/.test(previous);
    if (text === 'do' || (!continues && (text === '{' || tokens[index]?.indent !== undefined))) break;
  }
  return Math.min(index, tokens.length);
}

function metadataSkips(header: string): number {
  if (/, : (?:skip|pending)\b(?! = >)|\b(?:skip|pending) (?::|= >) (?:true|")/.test(header)) return ALWAYS;
  return /\b(?:skip|pending|if|unless) (?::|= >) (?!false|nil)/.test(header) ? 1 : 0;
}

function declaration(tokens: readonly Token[], index: number, end: number): Block | undefined {
  const [word, prefix, suite, skipped] = DECLARES.exec(textAt(tokens, index)) ?? [];
  if (!word) return undefined;
  const start = headerEnd(tokens, index);
  const hasBody = /^(?:do|\{)$/.test(textAt(tokens, start));
  const header = phrase(tokens, index + 1, start);
  if (hasBody ? /^[.=]/.test(header) : skipped || suite || !/^(?:\( )?"/.test(header)) return undefined;

  const title = tokens.slice(index + 1, Math.min(start, index + 20)).map(({ text }) => text.slice(0, 300));
  const name = title
    .slice(0, title.includes(',') ? title.indexOf(',') : undefined)
    .map((text) => text.replace(/^"|^[()]$/, ''))
    .join('');
  return {
    kind: suite ? 'suite' : 'test',
    name: name || '(unnamed)',
    start: hasBody ? start + 1 : start - 1,
    end: hasBody ? end : start - 1,
    skips: prefix === 'x' || skipped || !hasBody ? ALWAYS : metadataSkips(header),
    focused: prefix === 'f' || /, : focus\b|\bfocus : true/.test(header),
  };
}

function definition(tokens: readonly Token[], index: number, end: number): Block | undefined {
  const [keyword, name] = [textAt(tokens, index), textAt(tokens, index + 1)];
  // Set-up code is left as part of its class, which a skip in it covers.
  if ((keyword !== 'class' && keyword !== 'def') || name === 'setup') return undefined;
  const kind = keyword === 'class' ? 'suite' : name.startsWith('test_') ? 'test' : 'helper';
  return { kind, name, start: index + 2, end, skips: 0 };
}

function statementSkips(tokens: readonly Token[], index: number): number {
  const startsStatement = tokens[index]?.indent !== undefined || /^(?:[{;]|do|then)$/.test(textAt(tokens, index - 1));
  if (!startsStatement) return 0;
  const statement = phrase(tokens, index, headerEnd(tokens, index));
  if (!SKIP_CALL.test(statement)) return 0;
  return /\b(?:if|unless)\b/.test(statement) ? 1 : ALWAYS;
}

export function outlineRuby(source: string): Outline {
  const tokens = tokenize(source, WORDS);
  const ends = indentedEnds(tokens);
  const blocks: Block[] = [];
  const skipsAt = new Map<number, number>();
  for (const [index, { text }] of tokens.entries()) {
    const end = ends.get(index);
    const block =
      end !== undefined &&
      (declaration(tokens, text === 'RSpec' ? index + 2 : index, end) ?? definition(tokens, index, end));
    if (block) blocks.push(block);
    else if (SKIP_CALL.test(text)) skipsAt.set(index, statementSkips(tokens, index));
  }
  return { tokens, blocks, skipsAt };
}
