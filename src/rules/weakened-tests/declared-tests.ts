import { ALWAYS, type Scope } from './outline.ts';
import { type Assertion, isWord, type Terms, termsOf } from './terms.ts';

export interface DeclaredTest {
  path: string;
  suite: string;
  name: string;
  /** Its own words, literals and operators, without those of tests nested in it. */
  body: string[];
  skips: number;
  /** Whether the parser stumbled inside it, so that the rest of this may be incomplete. */
  hasError: boolean;
  scope: Scope;
  nested: DeclaredTest[];
  /** The helpers that it uses, directly or through others. */
  helpers: Scope[];
}

export interface Outlined {
  path: string;
  scopes: readonly Scope[];
}

const PUNCTUATION = /^(?:[()[\]{},;.:]|=>|do|end|function|async)$/;
const LONGEST_TITLE = 300;
const MOST_HELPERS = 40;

export const titleOf = (suite: string, name: string) => (suite === '' ? name : `${suite} > ${name}`);

export function lineOf(scope: Scope | undefined): Scope[] {
  const line: Scope[] = [];
  for (let next = scope; next; next = next.outer) line.push(next);
  return line;
}

const folderOf = ({ path }: Outlined): string => path.slice(0, path.lastIndexOf('/') + 1);

function helpersByName(files: readonly Outlined[]): Map<string, Scope[]> {
  const helpers = new Map<string, Scope[]>();
  for (const scope of files.flatMap(({ scopes }) => scopes).filter(({ kind }) => kind === 'helper')) {
    const namesakes = helpers.get(scope.name);
    if (namesakes) namesakes.push(scope);
    else helpers.set(scope.name, [scope]);
  }
  return helpers;
}

function helpersOf(test: Scope, find: (name: string) => Scope[]): Scope[] {
  const reached = new Set([test]);
  for (const { tokens } of reached) {
    // Strings count too, as JUnit names the source of a test's cases in one.
    for (const { text } of tokens)
      for (const helper of find(text)) if (reached.size < MOST_HELPERS) reached.add(helper);
  }
  return [...reached].slice(1);
}

function bodyOf({ tokens, body, nameSpan }: Scope): string[] {
  const from = body?.start ?? nameSpan?.end ?? 0;
  return tokens
    .filter(({ kind, text, start }) => start >= from && (kind !== 'other' || !PUNCTUATION.test(text)))
    .map(({ text }) => text);
}

/** The tests in some files, with the skips that they inherit from suites and suffer from a focus elsewhere. */
export function testsIn(files: readonly Outlined[]): DeclaredTest[] {
  const everywhere = helpersByName(files);
  const folders = new Map(files.flatMap((file) => file.scopes.map((scope) => [scope, folderOf(file)] as const)));
  return files.flatMap((file) => {
    const here = helpersByName([file]);
    const hasFocus = file.scopes.some(({ focused }) => focused);
    const tests = new Map<Scope | undefined, DeclaredTest>();
    for (const scope of file.scopes.filter(({ kind }) => kind === 'test')) {
      const line = lineOf(scope);
      const helpers = helpersOf(scope, (name) => here.get(name) ?? everywhere.get(name) ?? []);
      // A namesake in another folder is likely to be another function.
      const hasSkippingHelper = helpers.some((helper) => helper.skips > 0 && folders.get(helper) === folderOf(file));
      const skips = line.reduce((sum, { skips }) => sum + skips, hasSkippingHelper ? 1 : 0);
      const suites = line.slice(1, -1).filter(({ kind }) => kind !== 'helper');
      const test: DeclaredTest = {
        path: file.path,
        suite: suites.reduceRight((title, { name }) => titleOf(title, name), '').slice(-LONGEST_TITLE),
        name: scope.name,
        body: bodyOf(scope),
        skips: hasFocus && !line.some(({ focused }) => focused) ? ALWAYS : skips,
        hasError: scope.hasError,
        scope,
        nested: [],
        helpers,
      };
      for (const outer of line) tests.get(outer)?.nested.push(test);
      tests.set(scope, test);
    }
    return [...tests.values()];
  });
}

/** What a test checks itself, in its subtests and through its helpers. */
export const allAssertions = (test: DeclaredTest): Assertion[] =>
  [test, ...test.nested].flatMap(({ scope, helpers }) => [scope, ...helpers].flatMap(({ assertions }) => assertions));

const known = new WeakMap<Scope, Terms>();

export function termsIn(scope: Scope): Terms {
  const terms = known.get(scope) ?? termsOf(scope.tokens);
  known.set(scope, terms);
  return terms;
}

/** The words in a test's body. */
export function wordsIn({ tokens, body, nameSpan }: Scope): Set<string> {
  const from = body?.start ?? nameSpan?.end ?? 0;
  return new Set(tokens.filter((token) => token.start >= from && isWord(token)).map(({ text }) => text));
}
