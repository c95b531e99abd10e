import { type DeclaredTest, type Outlined, termsIn } from './declared-tests.ts';
import type { Scope } from './outline.ts';

/** Whether the change as a whole did away with a name or a value, as the renaming of a function does. */
export type IsRetired = (term: string) => boolean;

const wordsOf = (text: string): Set<string> => new Set(text.match(/[\p{L}_$][\p{L}\d_$]*/gu));

/** The words that an edit took out of a file altogether. */
export function wordsDropped(before: string, after: string): string[] {
  const kept = wordsOf(after);
  return [...wordsOf(before)].filter((word) => !kept.has(word));
}

const scopesOf = (files: readonly Outlined[]): Scope[] => files.flatMap(({ scopes }) => scopes);

function termsAmong(scopes: readonly Scope[]): Set<string> {
  const terms = scopes.flatMap((scope) => {
    const { names, values, variables } = termsIn(scope);
    return [...names, ...values, ...variables, ...(scope.kind === 'helper' ? [scope.name] : [])];
  });
  return new Set(terms);
}

/**
 * Makes the look-up for a set of pairs. A term is retired if a test that is still there dropped it, or if no test has it
 * any more and it also went from a helper, the set-up or the code under test (`dropped`). That only the vanished test
 * had it proves nothing: `test_patch` does not live on as `test_delete`.
 */
export function retirement(before: readonly Outlined[], after: readonly Outlined[], dropped: ReadonlySet<string>) {
  const aroundTests = termsAmong(scopesOf(before).filter(({ kind }) => kind !== 'test'));
  const remaining = termsAmong(scopesOf(after));
  return (pairs: Iterable<[DeclaredTest, DeclaredTest]>): IsRetired => {
    const retired = new Set<string>();
    for (const [old, now] of pairs) {
      const [was, is] = [termsIn(old.scope), termsAmong([now.scope])];
      for (const term of [...was.names, ...was.values]) if (!is.has(term)) retired.add(term);
    }
    const isGone = (term: string) => aroundTests.has(term) || dropped.has(term.replace(/[?!]$/, ''));
    return (term) => retired.has(term) || (!remaining.has(term) && isGone(term));
  };
}
