import type { Token } from './tokens.ts';

/** Skips are counted, so that one more condition shows. This is the count of a test that never runs. */
export const ALWAYS = Infinity;

/** The body of a declaration, as a range of tokens. Nothing inside a helper is collected or skips anything. */
export interface Block {
  kind: 'suite' | 'test' | 'helper';
  name: string;
  start: number;
  end: number;
  skips: number;
  focused?: boolean;
}

/** What a language's reader finds in one file. */
export interface Outline {
  tokens: readonly Token[];
  blocks: readonly Block[];
  /** Statements that skip the block around them, by token index. */
  skipsAt: ReadonlyMap<number, number>;
}

export interface DeclaredTest {
  path: string;
  suite: string;
  name: string;
  /** Its own words, literals and operators, without those of tests nested in it. */
  body: string[];
  skips: number;
}

interface Scope extends Block {
  outer?: Scope;
  title: string;
  body: string[];
  hasBranched: boolean;
}

const BRANCHES = new Set(['if', 'unless', 'case', 'switch', 'catch', 'except', 'rescue']);
const PUNCTUATION = /^[()[\]{},;.:]$/;
const LONGEST_TITLE = 300;

export const titleOf = (suite: string, name: string) => (suite === '' ? name : `${suite} > ${name}`);

function scopesOf({ tokens, blocks, skipsAt }: Outline): Scope[] {
  const starts = new Map(blocks.map((block) => [block.start, block]));
  let scope: Scope = {
    kind: 'suite',
    name: '',
    start: 0,
    end: Infinity,
    skips: 0,
    title: '',
    body: [],
    hasBranched: false,
  };
  const scopes = [scope];
  // One step past the last token, where an empty body may start.
  for (let index = 0; index <= tokens.length; index++) {
    const block = starts.get(index);
    while (scope.outer && scope.end <= index) scope = scope.outer;
    if (block && scope.kind !== 'helper') {
      const title = titleOf(scope.title, block.name).slice(-LONGEST_TITLE);
      const inner = { ...block, outer: scope, title, body: [], hasBranched: false };
      scopes.push(inner);
      if (inner.end > index) scope = inner;
    }
    const text = tokens[index]?.text;
    if (text !== undefined && !PUNCTUATION.test(text)) scope.body.push(text);
    scope.hasBranched ||= BRANCHES.has(text ?? '');
    const skips = skipsAt.get(index) ?? 0;
    scope.skips += scope.hasBranched ? Math.min(skips, 1) : skips;
  }
  return scopes;
}

/** Lists a file's tests, with the skips they inherit from suites and suffer from a focus elsewhere. */
export function testsIn(path: string, outline: Outline): DeclaredTest[] {
  const scopes = scopesOf(outline);
  const hasFocus = scopes.some(({ focused }) => focused);
  for (const scope of scopes) {
    scope.skips += scope.outer?.skips ?? 0;
    scope.focused ||= scope.outer?.focused;
  }
  return scopes
    .filter(({ kind }) => kind === 'test')
    .map(({ outer, name, body, skips, focused }) => ({
      path,
      suite: outer?.title ?? '',
      name: name.slice(0, LONGEST_TITLE),
      body,
      skips: hasFocus && !focused ? ALWAYS : skips,
    }));
}
