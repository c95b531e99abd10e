import type { QueryMatch, Tree } from '@vscode/tree-sitter-wasm';
import type { Grammar } from '../rules/weakened-tests/languages/language.ts';
import type { Match, Span, Syntax, Token } from '../rules/weakened-tests/syntax.ts';
import { loadGrammar } from './grammars.ts';

// The grammars' names for these nodes.
const STRING = /^(?:(?:template_|bare_)?string|\w*string_literal|(?:char|character|rune)_literal|regex|heredoc_body)$/;
const NUMBER = /^(?:number|integer|float|simple_symbol|\w*(?:int|integer|float|floating_point)_literal)$/;
const IGNORED =
  /comment$|^(?:import_(?:from_)?statement|(?:import|use)_declaration|heredoc_beginning|line_continuation|uninterpreted|\n)$/;

const MOST_CHARACTERS = 2_000_000;
const MOST_MILLISECONDS = 20_000;

/** The same text, whichever quotes and layout the source chose. */
function unquoted(literal: string): string {
  const [, , content = literal] = /^[a-zA-Z]{0,2}#*("""|'''|["'`])([^]*)\1#*$/.exec(literal) ?? [];
  return content.replace(/\\(["'`])/g, '$1').replace(/\s*\n\s*/g, '\n');
}

function leavesOf(tree: Tree, source: string): Pick<Syntax, 'tokens' | 'errors'> {
  const tokens: Token[] = [];
  const errors: Span[] = [];
  const { hasError } = tree.rootNode;
  const cursor = tree.walk();
  for (let more = true; more;) {
    const type = cursor.nodeType;
    if (hasError && (type === 'ERROR' || cursor.nodeIsMissing)) {
      errors.push({ start: cursor.startIndex, end: cursor.endIndex });
    }
    const literal = STRING.test(type) ? 'string' : NUMBER.test(type) ? 'number' : undefined;
    const kind = literal && cursor.nodeIsNamed ? literal : 'other';
    if (!IGNORED.test(type)) {
      if (kind === 'other' && cursor.gotoFirstChild()) continue;
      const start = cursor.startIndex;
      const text = source.slice(start, cursor.endIndex);
      if (text.trim() !== '') tokens.push({ kind, text: kind === 'string' ? unquoted(text) : text, start });
    }
    while (more && !cursor.gotoNextSibling()) more = cursor.gotoParent();
  }
  cursor.delete();
  // An error can hide in a literal, or in a node that the cursor does not visit.
  if (hasError && errors.length === 0) errors.push({ start: 0, end: source.length });
  return { tokens, errors };
}

function spansOf({ captures }: QueryMatch): Match {
  const wanted = captures.filter(({ name }) => !name.startsWith('_'));
  return Object.fromEntries(wanted.map(({ name, node }) => [name, { start: node.startIndex, end: node.endIndex }]));
}

/** Parses a source and runs a query on it. Undefined if it is too large, or takes too long. */
export async function parse(source: string, grammar: Grammar, queryText: string): Promise<Syntax | undefined> {
  if (source.length > MOST_CHARACTERS) return undefined;
  const { parser, query } = await loadGrammar(grammar, queryText);
  const deadline = performance.now() + MOST_MILLISECONDS;
  const progressCallback = () => performance.now() > deadline;
  parser.reset();
  const tree = parser.parse(source, null, { progressCallback });
  if (!tree) return undefined;
  try {
    const matches = query.matches(tree.rootNode, { progressCallback }).map(spansOf);
    return progressCallback() ? undefined : { ...leavesOf(tree, source), matches };
  } finally {
    tree.delete();
  }
}
