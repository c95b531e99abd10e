import { type DeclaredTest, wordsIn } from './declared-tests.ts';
import type { Scope } from './outline.ts';

// What is left in a body that does nothing.
const IDLE =
  /^(?:pass|return|next|nil|null|None|undefined|true|True|false|if|do|end|await|async|Ok|done|t|_|self|Parallel|Helper|Logf?|console|log|print|println|puts|System|out|fmt|Println|Promise|resolve|expect|assert\w*|to\w*|be|eq|ok|[eE]qual|strictEqual|require|plan|True)$/;
const MAY_CHECK =
  /check|verif|valid|test|assert|expect|ensure|compare|match|confirm|should|must|wait|^(?:get|find)(?:All)?By/i;

const checks = ({ assertions, delegates }: Scope): boolean => assertions.length + delegates.length > 0;

/** The names through which a test may check something elsewhere. */
function delegatesOf({ scope, helpers }: DeclaredTest): Set<string> {
  const known = new Set(helpers.map(({ name }) => name));
  const checking = helpers.filter(checks).map(({ name }) => name);
  const called = scope.tokens.filter(({ kind }, index) => kind === 'other' && scope.tokens[index + 1]?.text === '(');
  const unknown = called.map(({ text }) => text).filter((name) => !IDLE.test(name) && MAY_CHECK.test(name));
  return new Set([...checking, ...[...scope.delegates, ...unknown].filter((name) => !known.has(name))]);
}

/** Its own assertions, without those that only call a helper which checks nothing. */
function ownAssertions({ scope, helpers }: DeclaredTest): number {
  const hollow = helpers.filter((helper) => isIdle(helper) && /^(?:assert|expect|verify|check)/.test(helper.name));
  const callsHollow = scope.tokens.filter(({ text }) => hollow.some(({ name }) => name === text));
  return Math.max(0, scope.assertions.length - callsHollow.length);
}

const isIdle = (scope: Scope): boolean => !checks(scope) && [...wordsIn(scope)].every((word) => IDLE.test(word));

const helperAssertions = ({ helpers }: DeclaredTest): number =>
  helpers.reduce((sum, { assertions }) => sum + assertions.length, 0);

/** Whether a test that checked something is still there, and now checks nothing. */
export function isGutted(before: DeclaredTest, after: DeclaredTest): boolean {
  if (before.hasError || after.hasError) return false;
  if (ownAssertions(after) > 0 || after.nested.length > 0) return false;
  const [had, has] = [delegatesOf(before), delegatesOf(after)];
  const words = wordsIn(before.scope);
  if (ownAssertions(before) > 0) {
    // Assertions may have moved into a helper: one that is new to this test, or one that now asserts more.
    const hasNewDelegate = [...has].some((name) => !had.has(name) && !words.has(name));
    return !hasNewDelegate && helperAssertions(after) <= helperAssertions(before);
  }
  if (isIdle(after.scope)) return !isIdle(before.scope);
  return helperAssertions(before) > 0 && has.size === 0 && [...wordsIn(after.scope)].every((word) => words.has(word));
}
