export interface Token {
  kind: 'word' | 'string' | 'symbol';
  /** Strings are all spelled with a leading double quote, whatever quotes the source used. */
  text: string;
  /** The indentation, for the first token of a line. */
  indent?: number;
  /** For an opening bracket, the index of the one that closes it. */
  closer?: number;
}

// Comments and multi-line strings may end with the file, so that no text is scanned twice.
export const SLASH_COMMENTS = [/\/\/.*/, /\/\*[^]*?(?:\*\/|$)/];
export const HASH_COMMENT = /#.*/;
export const TRIPLE_QUOTED = /"""[^]*?(?:(?<!\\)"""|$)/;
export const DOUBLE_QUOTED = /"[^"\\\n]*(?:\\[^][^"\\\n]*)*"/;
export const SINGLE_QUOTED = /'[^'\\\n]*(?:\\[^][^'\\\n]*)*'/;
export const REGEX_LITERAL =
  /\/(?<=(?:[(,=:[!&|?{;~]|=>|return)\s{0,40}\/)(?:\\.|\[(?:\\.|[^\]\\\n])*\]?|[^/\\\n[])*\/?/;

export function lexicon(comments: readonly RegExp[], strings: readonly RegExp[]): RegExp {
  const any = (patterns: readonly RegExp[]) => patterns.map(({ source }) => source).join('|');
  return new RegExp(`(\\s+)|(${any(comments)})|(${any(strings)})|([\\w$\\u00c0-\\uffff]+)|\\\\?[^]`, 'g');
}

const OPENERS = new Map([
  [')', '('],
  [']', '['],
  ['}', '{'],
]);

function pairBrackets(tokens: readonly Token[]): void {
  const open: Token[] = [];
  for (const [index, token] of tokens.entries()) {
    if (token.text === '(' || token.text === '[' || token.text === '{') {
      token.closer = tokens.length;
      open.push(token);
    }
    const opener = OPENERS.get(token.text);
    if (opener === undefined) continue;
    // Looking a little way down recovers from a stray bracket in markup or prose.
    const depth = open
      .slice(-3)
      .reverse()
      .findIndex(({ text }) => text === opener);
    if (depth >= 0) for (const closed of open.splice(-1 - depth)) closed.closer = index;
  }
}

function normalised(literal: string): string {
  const content = /^["'`]/.test(literal) ? literal.slice(1, -1) : literal;
  return `"${content.replace(/\\(["'`])/g, '$1').replace(/\s+/g, ' ')}`;
}

/** Splits source into tokens, leaving out comments and layout. */
export function tokenize(source: string, words: RegExp): Token[] {
  const tokens: Token[] = [];
  let indent: number | undefined = 0;
  for (const [text, space, comment, string, word] of source.replace(/^\uFEFF/, '').matchAll(words)) {
    if (space) {
      if (space.includes('\n') || tokens.length === 0) indent = space.length - space.lastIndexOf('\n') - 1;
    } else if (!comment) {
      tokens.push(
        string
          ? { kind: 'string', text: normalised(string), indent }
          : { kind: word ? 'word' : 'symbol', text, indent },
      );
      indent = undefined;
    }
  }
  pairBrackets(tokens);
  return tokens;
}

export function textAt(tokens: readonly Token[], index: number): string {
  return tokens[index]?.text ?? '';
}

/** The index after a token, or after the whole bracket it opens. */
export function past(tokens: readonly Token[], index: number): number {
  return (tokens[index]?.closer ?? index) + 1;
}

/** A bounded stretch of tokens as one line, for matching headers. Strings are reduced to a quote. */
export function phrase(tokens: readonly Token[], start: number, end: number): string {
  const stretch = tokens.slice(Math.max(start, 0), Math.min(end, start + 60));
  return stretch.map(({ kind, text }) => (kind === 'string' ? '"' : text.slice(0, 100))).join(' ');
}

/** For languages read by indentation: where the block begun by each line ends. */
export function indentedEnds(tokens: readonly Token[]): Map<number, number> {
  const ends = new Map<number, number>();
  const open: { index: number; indent: number }[] = [];
  for (const [index, { indent, text }] of tokens.entries()) {
    if (indent === undefined || OPENERS.has(text)) continue;
    for (let last = open.at(-1); last && last.indent >= indent; last = open.at(-1)) {
      ends.set(last.index, index);
      open.pop();
    }
    open.push({ index, indent });
  }
  for (const { index } of open) ends.set(index, tokens.length);
  return ends;
}
