import type { Language } from './languages/language.ts';
import {
  captured,
  contains,
  firstFrom,
  innermostOf,
  outerFirst,
  type Span,
  type Syntax,
  type Token,
} from './syntax.ts';

type Kind = 'test' | 'suite' | 'helper' | 'setup';

/** A test, a suite or a helper, with its decorators. The whole file is the outermost suite. */
export interface Declaration extends Span {
  kind: Kind;
  name: string;
  nameSpan?: Span;
  body?: Span;
  outer?: Declaration;
}

export const UNNAMED = '(unnamed)';
const LONGEST_NAME = 300;
// Of the captures on one node, the last of these decides.
const CAPTURES = ['helper', 'suite', 'test', 'uncollected', 'setup'] as const;

function nameAt({ tokens }: Syntax, span: Span): string {
  const parts = tokens.slice(firstFrom(tokens, span.start), firstFrom(tokens, span.end));
  // A title that is added up reads as the template that it could have been.
  const isSum = parts.some(({ kind, text }) => kind === 'other' && text === '+');
  const spelt = ({ kind, text }: Token): string => (isSum && kind === 'other' ? `\${${text}}` : text);
  const name = parts
    .map(spelt)
    .join('')
    .replace(/\$\{\+\}|\}\$\{(?!\+\})/g, '');
  return name.slice(0, LONGEST_NAME);
}

function capturedDeclarations(syntax: Syntax): Declaration[] {
  const byNode = new Map<string, Declaration>();
  for (const capture of CAPTURES) {
    for (const { [capture]: span, name, body } of syntax.matches) {
      if (!span) continue;
      const key = `${span.start} ${span.end}`;
      const known = byNode.get(key);
      const nameSpan = name ?? known?.nameSpan;
      byNode.set(key, {
        ...span,
        kind: capture === 'uncollected' ? 'helper' : capture,
        name: nameSpan ? nameAt(syntax, nameSpan) : UNNAMED,
        nameSpan,
        body: body ?? known?.body,
      });
    }
  }
  // Set-up code is left as part of its suite, which a skip in it covers.
  return [...byNode.values()].filter(({ kind }) => kind !== 'setup');
}

/** Takes in the attributes before a declaration, and a visibility or `async` between them and it. */
function extendOverPrefixes(syntax: Syntax, declarations: readonly Declaration[]): void {
  const { tokens } = syntax;
  const byNextToken = new Map(captured(syntax, 'prefix').map((span) => [firstFrom(tokens, span.end), span]));
  for (const declaration of declarations) {
    const before = () => byNextToken.get(firstFrom(tokens, declaration.start));
    for (let prefix = before(); prefix; prefix = before()) declaration.start = prefix.start;
  }
}

/** A file's declarations, each after the one around it. */
export function declarationsIn(syntax: Syntax, language: Language): [Declaration, ...Declaration[]] {
  const found = capturedDeclarations(syntax);
  extendOverPrefixes(syntax, found);
  const around = innermostOf(found);
  for (const mark of captured(syntax, 'declares')) {
    const declaration = around(mark);
    if (declaration?.kind === 'helper') declaration.kind = 'test';
  }
  const inherited = new Set(captured(syntax, 'inherited').map((span) => nameAt(syntax, span)));

  const file: Declaration = { kind: 'suite', name: '', start: 0, end: Infinity };
  const kept: [Declaration, ...Declaration[]] = [file];
  let outer = file;
  for (const declaration of found.sort(outerFirst)) {
    while (outer.outer && !contains(outer, declaration)) outer = outer.outer;
    // A function inside a test or a helper is part of it.
    if (outer.kind !== 'suite' && (declaration.kind === 'helper' || !language.nestsTests)) continue;
    if (declaration.kind === 'helper' && inherited.has(declaration.name)) declaration.kind = 'suite';
    declaration.outer = outer;
    kept.push((outer = declaration));
  }
  return kept;
}
