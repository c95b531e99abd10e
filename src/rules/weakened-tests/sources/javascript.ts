import { ALWAYS, type Block, type Outline } from './outline.ts';
import {
  DOUBLE_QUOTED,
  lexicon,
  past,
  phrase,
  REGEX_LITERAL,
  SINGLE_QUOTED,
  SLASH_COMMENTS,
  textAt,
  tokenize,
  type Token,
} from './tokens.ts';

const TEMPLATE = /`[^`\\]*(?:\\[^][^`\\]*)*`?/;
// An apostrophe in JSX text opens no string.
const NOT_APOSTROPHE = new RegExp(`(?<!\\w)${SINGLE_QUOTED.source}`);
const WORDS = lexicon(SLASH_COMMENTS, [DOUBLE_QUOTED, NOT_APOSTROPHE, TEMPLATE, REGEX_LITERAL]);

const DECLARES = /^([xf]?)(?:(describe|context|suite)|it|test|specify)$/;
const SKIPS = /^(?:skip|todo|fixme|fail|fails|failing|ignore)$/;
const CONDITIONS = /^(?:skipIf|runIf|todoIf|if)$/;
const TABLES = /^(?:each|for|prop)$/;
const NEUTRAL = /^(?:only|describe|concurrent|sequential|serial|parallel|shuffle)$/;
const SKIP_CALL = /^(?:(?:this|t|ctx|context|testInfo) \. (?:skip|todo|fixme) \(|(?:skip|pending) \( [")])/;

/** Reads `.skip.each(table)` and the like, up to the bracket of the call that they modify. */
function modifiersFrom(tokens: readonly Token[], start: number): { names: string[]; call: number } | undefined {
  const names: string[] = [];
  let index = start;
  while (textAt(tokens, index) === '.' && names.length < 8) {
    const name = textAt(tokens, index + 1);
    names.push(name);
    index += 2;
    if (TABLES.test(name) || CONDITIONS.test(name)) {
      const typeArguments = tokens.slice(index, textAt(tokens, index) === '<' ? index + 60 : index);
      index = past(
        tokens,
        index +
          Math.max(
            0,
            typeArguments.findIndex(({ text }, at) => text === '(' && typeArguments[at - 1]?.text === '>'),
          ),
      );
    } else if (!SKIPS.test(name) && !NEUTRAL.test(name)) return undefined;
  }
  return textAt(tokens, index) === '(' ? { names, call: index } : undefined;
}

/** Where each item between a pair of brackets starts. */
function itemsOf(tokens: readonly Token[], opener: number): number[] {
  const starts: number[] = [];
  for (let index = opener + 1; index < past(tokens, opener) - 1; index = past(tokens, index)) {
    if (index === opener + 1 || textAt(tokens, index - 1) === ',') starts.push(index);
  }
  return starts;
}

function optionSkips(option: string): number {
  if (!/^(?:skip|todo|fails)\b(?! : (?:false|undefined)\b)/.test(option)) return 0;
  return /^\w+ : (?:true|") [,}]/.test(option) ? ALWAYS : 1;
}

/** Leaves out the callback's parameters, which unrelated tests have in common. */
function bodyStart(tokens: readonly Token[], callback: number): number {
  let index = callback;
  while (/^(?:async|function)$/.test(textAt(tokens, index))) index++;
  index = past(tokens, index);
  return phrase(tokens, index, index + 2) === '= >' ? index + 2 : callback;
}

function declaration(tokens: readonly Token[], index: number): Block | { skips: number } | undefined {
  const [word, prefix, suite] = DECLARES.exec(textAt(tokens, index)) ?? [];
  if (!word) return undefined;
  const isMethod = textAt(tokens, index - 1) === '.' && !/^(?:t|Deno|QUnit)$/.test(textAt(tokens, index - 2));
  const modifiers = isMethod || textAt(tokens, index - 1) === 'function' ? undefined : modifiersFrom(tokens, index + 1);
  if (!modifiers) return undefined;

  const { names, call } = modifiers;
  const end = past(tokens, call) - 1;
  const [title = end, ...rest] = itemsOf(tokens, call);
  const isTitled = tokens[title]?.kind === 'string';
  const isSkipped = prefix === 'x' || names.some((name) => SKIPS.test(name));
  // Playwright's test.skip(condition, reason) declares nothing, and skips what is around it.
  if (!isTitled && rest.every((at) => tokens[at]?.kind === 'string')) {
    return isSkipped ? { skips: title === end || textAt(tokens, title) === 'true' ? ALWAYS : 1 } : undefined;
  }

  const callback = rest.find((at) => textAt(tokens, at) !== '{');
  const options = rest
    .filter((at) => textAt(tokens, at) === '{')
    .flatMap((at) => itemsOf(tokens, at))
    .map((at) => phrase(tokens, at, at + 4));
  const conditions = names.filter((name) => CONDITIONS.test(name)).length;
  const nameTokens = tokens.slice(title, Math.min((rest[0] ?? end + 1) - 1, title + 20));
  return {
    kind: suite || names.includes('describe') ? 'suite' : 'test',
    name: nameTokens.map(({ text }) => text.slice(0, 300).replace(/^"|^[+,]$/, '')).join(''),
    start: callback === undefined ? end : bodyStart(tokens, callback),
    end,
    skips:
      isSkipped || callback === undefined
        ? ALWAYS
        : options.reduce((sum, option) => sum + optionSkips(option), conditions),
    focused: prefix === 'f' || names.includes('only') || options.some((option) => option.startsWith('only : true')),
  };
}

export function outlineJavaScript(source: string): Outline {
  const tokens = tokenize(source, WORDS);
  const blocks: Block[] = [];
  const skipsAt = new Map<number, number>();
  for (const [index, { kind }] of tokens.entries()) {
    if (kind !== 'word') continue;
    const found = declaration(tokens, index);
    // context.skip('reason') is Vitest's skip call, not a Mocha suite without a body.
    if (found && 'kind' in found && (found.kind === 'test' || found.start < found.end)) blocks.push(found);
    else if (textAt(tokens, index - 1) !== '.' && SKIP_CALL.test(phrase(tokens, index, index + 4)))
      skipsAt.set(index, ALWAYS);
    else if (found && !('kind' in found)) skipsAt.set(index, found.skips);
  }
  return { tokens, blocks, skipsAt };
}
