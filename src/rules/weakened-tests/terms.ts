import type { Token } from './syntax.ts';

/** What a stretch of code is about, whatever its layout and the names of its variables. */
export interface Terms {
  /** Literals and named constants. */
  values: string[];
  /** What is called or looked up, and operators that compare or compute. */
  names: Set<string>;
  variables: Set<string>;
}

/** One check that a test makes. */
export interface Assertion extends Terms {
  negated: boolean;
}

const WORD = /^[\p{L}_$@][\p{L}\d_$]*[?!]?$/u;
const OPERATOR = /^(?:[-+*/%<>]|[<>]=|in)$/;
const NOTHING = /^(?:null|nil|none|undefined)$/i;
const BOOLEAN = /^(?:true|false)$/i;
const CONSTANT = /^[A-Z][A-Z\d_]+$|(?:Error|Exception|Warning)$|^Err[A-Z]/;
const NEGATION = /^(?:not|no|ne|false|falsy|falsey|refute|wont|never)$/;
// The words with which assertion libraries say "is" and "equals".
const FILLER =
  /^(?:assert|asserts|assertions?|expect|expected|require|should|must|to|be|is|that|equals?|eql?|strict|deep|same|true|truthy|ok|has|have|been|t|self|this|await|async|return|pytest|assume)$/;

export const isWord = ({ kind, text }: Token): boolean => kind === 'other' && WORD.test(text);

/** The words in a name or a title. */
export const partsOf = (name: string): string[] =>
  name
    .split(/[^\p{L}\d]|(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/u)
    .filter((part) => part !== '')
    .map((part) => part.toLowerCase());

/** `assertNotNull` and `toBeNull` both come to `null`, and `toEqual` to nothing. */
function meaningOf(word: string): string {
  const parts = partsOf(word);
  const [first = ''] = parts;
  if (!FILLER.test(first) && !NEGATION.test(first)) return word;
  return parts.filter((part) => !FILLER.test(part) && !NEGATION.test(part)).join('_');
}

export function termsOf(tokens: readonly Token[]): Terms {
  const terms: Terms = { values: [], names: new Set(), variables: new Set() };
  for (const [index, token] of tokens.entries()) {
    const { kind, text } = token;
    if (kind !== 'other') terms.values.push(text);
    else if (OPERATOR.test(text)) terms.names.add(text);
    else if (BOOLEAN.test(text)) terms.values.push(text.toLowerCase());
    else if (isWord(token)) {
      const [previous = '', next = ''] = [tokens[index - 1]?.text, tokens[index + 1]?.text];
      const [isMember, isCalled] = [/^(?:[?&]?\.|::)$/.test(previous), /^[(!]$/.test(next)];
      const isQualifier = /^(?:\.|::)$/.test(next);
      const meaning = meaningOf(text);
      if (NOTHING.test(meaning)) terms.values.push(meaning.toLowerCase());
      else if (!isCalled && (CONSTANT.test(text) || (isMember && !isQualifier && /^[A-Z]/.test(text))))
        terms.values.push(text);
      else if (isMember || isCalled || /^[A-Z]|^(?:be|have|raise|assert|refute)_/.test(text) || /^[:=]$/.test(next)) {
        if (meaning !== '' && (next !== '=' || isMember || /^[(,]$/.test(previous))) terms.names.add(meaning);
      } else if (meaning !== '' || text === 'expected') terms.variables.add(text);
    }
  }
  return terms;
}

export function assertionOf(tokens: readonly Token[], inverted: boolean): Assertion {
  const negations = tokens.flatMap((token, index) => {
    if (isWord(token)) return partsOf(token.text).filter((part) => NEGATION.test(part));
    // In Rust the same sign ends a macro's name.
    const isMacro =
      token.text === '!' && /^(?:\w*assert\w*|vec|matches|format|json)$/.test(tokens[index - 1]?.text ?? '');
    return token.kind === 'other' && /^!=*$/.test(token.text) && !isMacro ? [token.text] : [];
  });
  const terms = termsOf(tokens);
  // A truth value counts towards the sense, so that assertFalse(a) is expect(a).toBe(false).
  const values = terms.values.filter((value) => !BOOLEAN.test(value));
  return { ...terms, values, negated: (negations.length % 2 === 1) !== inverted };
}

/** Whether a check holds whatever the code does, as `assert True` and `expect(1).toBe(1)` do. */
export function isVacuous(tokens: readonly Token[]): boolean {
  const { names, variables, values } = termsOf(tokens);
  if (names.size > 0) return false;
  const mentions = tokens.filter(({ kind, text }) => kind === 'other' && variables.has(text));
  if (variables.size > 0) return variables.size === 1 && values.length === 0 && mentions.length === 2;
  const literals = tokens.filter(({ kind, text }) => kind !== 'other' || BOOLEAN.test(text));
  const words = tokens.filter((token) => isWord(token) && values.includes(token.text) && !BOOLEAN.test(token.text));
  const isPlain = !tokens.some(({ kind, text }) => kind === 'string' && /[$#]?\{/.test(text));
  const falses = tokens.filter(({ text }) => /^false$/i.test(text));
  // A lone `assert False` marks a place that must not be reached.
  return (
    literals.length > 0 && words.length === 0 && isPlain && !(falses.length === 1 && assertionOf(tokens, false).negated)
  );
}
