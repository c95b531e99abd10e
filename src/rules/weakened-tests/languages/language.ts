export type Grammar = 'javascript' | 'typescript' | 'tsx' | 'python' | 'go' | 'rust' | 'java' | 'ruby';

/**
 * A language is a tree-sitter query. Every query speaks through the same captures:
 *
 * - `@test`, `@suite`, `@helper`, `@setup`: a declaration, with its `@name` and `@body`. One that is also
 *   `@uncollected` is a helper, and a helper whose name is `@inherited` is a suite.
 * - `@prefix`: an attribute that belongs to the declaration after it. `@declares`: one that makes it a test.
 * - `@skip`, `@skip.maybe`, `@focus`: these apply to the declaration around them. A skip in a `@branch` is a maybe.
 * - `@assertion`: a check. `@asserter`: a name that makes a check of the `@statement` around it.
 *   `@failsIf`: a condition under which the test fails. `@failure`: a call that fails it, with a message.
 * - `@delegate`: something that may check, out of our sight.
 * - `@dead`: code that cannot fail a test. `@exit`: a statement that ends its `@block`. `@guard`: one that may.
 */
export interface Language {
  query: string;
  /** Whether tests are declared by calls, which count wherever they stand, and not by their place in a file. */
  nestsTests: boolean;
  /** Respells valid code that the grammar or the query would misread. */
  respell?: (source: string) => string;
}

/** Writes a query, with regular expressions as the strings that `#match?` takes. */
export function query(text: TemplateStringsArray, ...parts: (RegExp | string)[]): string {
  return String.raw(text, ...parts.map((part) => (part instanceof RegExp ? JSON.stringify(part.source) : part)));
}
