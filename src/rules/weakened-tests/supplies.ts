import { type DeclaredTest, lineOf, termsIn } from './declared-tests.ts';

/** Where a template or a format takes a value. */
export const HOLE = /[$#]\{[^{}]*\}|\{[a-z_][\w.!]*\}|%[sdvq]/;
const LONGEST_ASSEMBLED = 300;

/** JUnit and Jest take tables that are written as strings. */
const cellsOf = (text: string): string[] =>
  text.split(/[,|\n]|\$\{|\}/).map((cell) => cell.trim().replace(/^(['"])(.*)\1$/, '$2'));

function stockOf({ scope, helpers, nested }: DeclaredTest) {
  const near = [...lineOf(scope), ...helpers, ...nested.map((inner) => inner.scope)].map(termsIn);
  const tables = scope.tokens.filter(({ kind, start }) => kind === 'string' && start < (scope.body?.start ?? 0));
  const values = [...near.flatMap((terms) => terms.values), ...tables.flatMap(({ text }) => cellsOf(text))];
  return {
    terms: new Set([...values, ...near.flatMap(({ names }) => [...names]), ...termsIn(scope).variables]),
    pieces: [...new Set(values.flatMap((value) => value.split(HOLE)))],
  };
}

const stocks = new WeakMap<DeclaredTest, ReturnType<typeof stockOf>>();

/**
 * Whether a name or a value is in a test, its helpers and subtests, or the set-up and tables around it. A text may be
 * there in pieces, as `/users/7` is in `/users/${id}` with a row for 7.
 */
export function supplies(test: DeclaredTest, term: string): boolean {
  const stock = stocks.get(test) ?? stockOf(test);
  stocks.set(test, stock);
  if (stock.terms.has(term)) return true;
  if (HOLE.test(term)) return term.split(HOLE).every((piece) => supplies(test, piece));
  if (/^[\d.]*$/.test(term) || term.length > LONGEST_ASSEMBLED) return false;
  const ends = new Set([0]);
  for (const end of ends)
    for (const piece of stock.pieces) if (term.startsWith(piece, end)) ends.add(end + piece.length);
  return ends.has(term.length);
}
