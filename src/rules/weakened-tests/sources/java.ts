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
  TRIPLE_QUOTED,
  type Token,
} from './tokens.ts';

const WORDS = lexicon(SLASH_COMMENTS, [TRIPLE_QUOTED, DOUBLE_QUOTED, SINGLE_QUOTED]);

const TEST_ANNOTATION = /^(?:Test|ParameterizedTest|RepeatedTest|TestFactory|TestTemplate|Theory|Property)\b/;
const SKIPS_ALWAYS =
  /^(?:assumeTrue \( false [,)]|assumeFalse \( true [,)]|Assumptions \. abort \(|new (?:Skip|TestAborted|AssumptionViolated)Exception)/;
const SKIPS_SOMETIMES = /^assum(?:e(?:True|False|That|NotNull|NoException)|ingThat) \(/;

/** The annotations, and the remaining words, between the previous member and an opening brace. */
interface Header {
  annotations: string[];
  words: string[];
}

function annotationSkips(annotation: string): number {
  if (/^(?:Ignore|Disabled)\b|^Test .*\benabled = false/.test(annotation)) return ALWAYS;
  return /^(?:Disabled|Enabled)[A-Z]|^Test .*\benabled = (?!true)/.test(annotation) ? 1 : 0;
}

/** Yields each member directly inside a range, with the index of the brace that opens its body. */
function* membersIn(tokens: readonly Token[], start: number, end: number): Generator<[Header, number]> {
  let header: Header = { annotations: [], words: [] };
  for (let index = start; index < end; index = past(tokens, index)) {
    const text = textAt(tokens, index);
    if (text === '@') {
      index++;
      while (textAt(tokens, index + 1) === '.') index += 2;
      const name = index;
      if (textAt(tokens, index + 1) === '(') index++;
      header.annotations.push(phrase(tokens, name, past(tokens, index)));
    } else if (text === '{' || text === ';') {
      if (text === '{') yield [header, index];
      header = { annotations: [], words: [] };
    } else header.words.push(text);
  }
}

function methodKind(
  { annotations, words }: Header,
  name: string,
  implicit: RegExp | undefined,
): Block['kind'] | undefined {
  // Set-up code is left as part of its class, which a skip in it covers.
  if (name === 'setUp' || annotations.some((annotation) => annotation.startsWith('Before'))) return undefined;
  if (words.includes('private') || words.includes('static')) return 'helper';
  if (annotations.some((annotation) => TEST_ANNOTATION.test(annotation))) return 'test';
  const isPlain = !annotations.some((annotation) => /^(?:After|DataProvider|Factory)/.test(annotation));
  return isPlain && words.includes('public') && words.includes('void') && implicit?.test(name) ? 'test' : 'helper';
}

/** TestNG's @Test on a class makes a test of every public method; JUnit 3 goes by name. */
function implicitTests({ annotations, words }: Header): RegExp | undefined {
  if (annotations.some((annotation) => /^Test\b/.test(annotation))) return /^/;
  return words.includes('extends') && words.includes('TestCase') ? /^test/ : undefined;
}

export function outlineJava(source: string): Outline {
  const tokens = tokenize(source, WORDS);
  const blocks: Block[] = [];
  const classes: { start: number; end: number; implicit?: RegExp }[] = [{ start: 0, end: tokens.length }];
  for (const { start, end, implicit } of classes) {
    for (const [header, opener] of membersIn(tokens, start, end)) {
      const { annotations, words } = header;
      const body = {
        start: opener,
        end: past(tokens, opener),
        skips: annotations.reduce((sum, it) => sum + annotationSkips(it), 0),
      };
      const keyword = words.findIndex((word) => word === 'class' || word === 'interface');
      const name = words[keyword >= 0 ? keyword + 1 : words.indexOf('(') - 1] ?? '';
      const kind = keyword >= 0 ? 'suite' : methodKind(header, name, implicit);
      if (kind) blocks.push({ ...body, kind, name });
      if (kind === 'suite') classes.push({ start: opener + 1, end: body.end - 1, implicit: implicitTests(header) });
    }
  }

  const skipsAt = new Map<number, number>();
  for (const [index, { text }] of tokens.entries()) {
    const statement = /^(?:[aA]ssum|new$)/.test(text) ? phrase(tokens, index, index + 4) : '';
    if (SKIPS_ALWAYS.test(statement)) skipsAt.set(index, ALWAYS);
    else if (SKIPS_SOMETIMES.test(statement)) skipsAt.set(index, 1);
  }
  return { tokens, blocks, skipsAt };
}
