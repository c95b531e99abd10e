import { layoutOf } from '../rules/weakened-tests/layouts.ts';
import { outlineOf } from '../rules/weakened-tests/outline.ts';
import type { Syntax } from '../rules/weakened-tests/syntax.ts';
import type { TestSource } from '../rules/weakened-tests/weakened-tests.ts';
import { parse } from './parse.ts';

/** The declarations in one version of a test file. Of a file with errors, those that the parser could make out. */
export async function readTestSource(path: string, text: string): Promise<TestSource> {
  const layout = layoutOf(path);
  if (!layout || layout.mentions?.test(text) === false) return { scopes: [] };
  const source = text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
  let partial: Syntax | undefined;
  for (const grammar of layout.grammars) {
    const syntax = await parse(layout.language.respell?.(source) ?? source, grammar, layout.language.query);
    if (!syntax) break;
    if (syntax.errors.length === 0) return { scopes: outlineOf(syntax, layout.language) };
    partial ??= syntax;
  }
  return { scopes: partial ? outlineOf(partial, layout.language) : [], unparsed: source };
}
