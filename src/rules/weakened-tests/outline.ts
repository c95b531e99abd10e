import { type Declaration, declarationsIn } from './declarations.ts';
import type { Language } from './languages/language.ts';
import { captured, contains, firstFrom, innermostOf, type Span, type Syntax, type Token } from './syntax.ts';
import { type Assertion, assertionOf, isVacuous } from './terms.ts';

/** Skips are counted, so that one more condition shows. This is the count of a test that never runs. */
export const ALWAYS = Infinity;

/** A declaration with what stands in it, and not in a declaration nested in it. */
export interface Scope extends Omit<Declaration, 'outer'> {
  outer?: Scope;
  /** Without its name, and without code that cannot run. */
  tokens: Token[];
  assertions: Assertion[];
  /** Calls and statements that may check something out of our sight. */
  delegates: string[];
  skips: number;
  focused: boolean;
  hasError: boolean;
}

const at = ({ start }: Token): Span => ({ start, end: start + 1 });
const distinct = (spans: Span[]): Span[] => [...new Map(spans.map((it) => [`${it.start} ${it.end}`, it])).values()];

function unreachable(syntax: Syntax): Span[] {
  const afterExits = syntax.matches.flatMap(({ exit, block }) =>
    exit && block && exit.end < block.end ? { start: exit.end, end: block.end } : [],
  );
  return [...afterExits, ...captured(syntax, 'dead')];
}

/** Each check's span, and whether it states the condition for failing. */
function checksIn(syntax: Syntax): [span: Span, inverted: boolean][] {
  const statementAround = innermostOf(captured(syntax, 'statement'));
  const statements = captured(syntax, 'asserter').map((name) => statementAround(name) ?? name);
  return [
    ...distinct([...captured(syntax, 'assertion'), ...statements]).map((span): [Span, boolean] => [span, false]),
    ...distinct(captured(syntax, 'failsIf')).map((span): [Span, boolean] => [span, true]),
  ];
}

function countSkips(
  syntax: Syntax,
  scopeOf: (span: Span) => Scope,
  isLive: (span: Span) => boolean,
  checks: readonly Span[],
): void {
  const branchAround = innermostOf(captured(syntax, 'branch'));
  const prefixAround = innermostOf(captured(syntax, 'prefix'));
  // An attribute on an import or a helper, such as Rust's `cfg`, switches no test off.
  const applies = (span: Span): boolean => {
    const { kind, nameSpan } = scopeOf(span);
    if (!isLive(span)) return false;
    return !prefixAround(span) || (kind !== 'helper' && span.start < (nameSpan?.start ?? 0));
  };
  const sure = distinct(captured(syntax, 'skip')).filter(applies);
  const sureAround = innermostOf(sure);
  for (const span of sure) {
    const [scope, branch] = [scopeOf(span), branchAround(span)];
    scope.skips += branch && contains(scope, branch) ? 1 : ALWAYS;
  }
  for (const span of distinct(captured(syntax, 'skip.maybe')).filter(applies)) {
    if (sureAround(span)?.start !== span.start) scopeOf(span).skips++;
  }
  // `if (onCi) return` before a test's first check is a skip that no runner reports.
  for (const { guard, block, exit } of syntax.matches) {
    if (!guard || !block || exit) continue;
    const scope = scopeOf(guard);
    const [first, firstOfBody] = [block, scope.body ?? scope].map(({ start }) => firstFrom(syntax.tokens, start));
    const isOutermost = (first ?? 0) - (firstOfBody ?? 0) <= (scope.body ? 1 : 2);
    const nextCheck = checks[firstFrom(checks, scope.start)];
    if (scope.kind === 'test' && isOutermost && (!nextCheck || nextCheck.start > guard.end)) scope.skips++;
  }
}

/** Deals a file's tokens, checks and skips out to its declarations. */
export function outlineOf(syntax: Syntax, language: Language): Scope[] {
  const scopes = new Map<Declaration | undefined, Scope>();
  const open = (declaration: Declaration): Scope => {
    const empty = { tokens: [], assertions: [], delegates: [], skips: 0, focused: false, hasError: false };
    const scope = { ...declaration, ...empty, outer: scopes.get(declaration.outer) };
    scopes.set(declaration, scope);
    return scope;
  };
  const [root, ...declarations] = declarationsIn(syntax, language);
  const file = open(root);
  const around = innermostOf(declarations.map(open));
  const scopeOf = (span: Span): Scope => around(span) ?? file;
  const tokensIn = ({ start, end }: Span) =>
    syntax.tokens.slice(firstFrom(syntax.tokens, start), firstFrom(syntax.tokens, end));

  const deadAround = innermostOf(unreachable(syntax));
  const isLive = (span: Span): boolean => {
    const dead = deadAround(span);
    // A function is still declared after a return, and a test is not.
    return !dead || (scopeOf(span).kind === 'helper' && !contains(scopeOf(span), dead));
  };
  const failures = captured(syntax, 'failure').filter(isLive);
  const failureAround = innermostOf(failures);
  for (const token of syntax.tokens) {
    const [span, scope] = [at(token), scopeOf(at(token))];
    const isName = scope.nameSpan && contains(scope.nameSpan, span);
    const isMessage = token.kind === 'string' && failureAround(span);
    if (!isName && !isMessage && isLive(span)) scope.tokens.push(token);
  }
  const checks = checksIn(syntax).filter(([span]) => isLive(span));
  for (const [span, inverted] of checks) {
    const tokens = tokensIn(span);
    if (!isVacuous(tokens)) scopeOf(span).assertions.push(assertionOf(tokens, inverted));
  }
  for (const span of failures) scopeOf(span).assertions.push(assertionOf([], false));
  for (const span of captured(syntax, 'delegate').filter(isLive)) {
    scopeOf(span).delegates.push(tokensIn(span).at(-1)?.text ?? '');
  }
  countSkips(
    syntax,
    scopeOf,
    isLive,
    [...checks.map(([span]) => span), ...failures].sort((a, b) => a.start - b.start),
  );
  for (const span of captured(syntax, 'focus')) scopeOf(span).focused = true;
  for (const span of syntax.errors) scopeOf(span).hasError = true;
  for (const scope of scopes.values()) if (scope.kind === 'test' && !isLive(scope)) scope.skips = ALWAYS;
  return [...scopes.values()];
}
