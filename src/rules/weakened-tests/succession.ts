import { allAssertions, type DeclaredTest, lineOf, termsIn } from './declared-tests.ts';
import type { Assertion, Terms } from './terms.ts';

/** Names and values that the change replaced in tests that kept their names, as a rename of a function does. */
export type Retired = ReadonlySet<string>;

const lacking = (wanted: Iterable<string>, has: (term: string) => boolean): string[] =>
  [...wanted].filter((term) => !has(term));
const holds = ({ values, names, variables }: Terms, term: string): boolean =>
  values.has(term) || names.has(term) || variables.has(term);

const cellsOf = (text: string): string[] =>
  text.split(/[,|\n]|\$\{|\}/).map((cell) => cell.trim().replace(/^(['"])(.*)\1$/, '$2'));

const reaches = new WeakMap<DeclaredTest, (term: string) => boolean>();

/** Whether a term is in a test, its helpers, or the set-up and the tables around it. */
function reachOf(test: DeclaredTest): (term: string) => boolean {
  const known = reaches.get(test);
  if (known) return known;
  const near = [...lineOf(test.scope), ...test.helpers, ...test.nested.map(({ scope }) => scope)].map(termsIn);
  // JUnit and Jest take tables that are written as strings.
  const header = test.scope.tokens.filter(({ start }) => start < (test.scope.body?.start ?? 0));
  const cells = new Set(header.flatMap(({ kind, text }) => (kind === 'string' ? cellsOf(text) : [])));
  const reach = (term: string) => cells.has(term) || near.some((terms) => holds(terms, term));
  reaches.set(test, reach);
  return reach;
}

/** Whether `now`, in `heir`, checks what `old` did, perhaps with a variable where that had a value. */
function restates(old: Assertion, now: Assertion, heir: DeclaredTest, retired: Retired): boolean {
  const lostValues = lacking(old.values, (value) => now.values.has(value));
  const lostNames = lacking(old.names, (name) => holds(now, name) || retired.has(name));
  if (lostValues.length + lostNames.length === 0 && old.negated === now.negated) return true;
  const hasParameter = lacking([...now.variables, ...now.names, ...now.values], (term) => holds(old, term)).some(
    (term) => now.variables.has(term) || /^[A-Z_]{2,}$/.test(term),
  );
  const newValues = lacking(now.values, (value) => old.values.has(value) || /^[A-Z_]{2,}$|[{%]/.test(value));
  if (!hasParameter || (lostValues.length > 0 && newValues.length > 0)) return false;
  const reach = reachOf(heir);
  return [...lostValues, ...lostNames].every(reach) && (old.negated === now.negated || reach('false'));
}

export interface Heir {
  test: DeclaredTest;
  /** Those of its assertions that can stand for another test's. */
  assertions: readonly Assertion[];
}

export const asHeir = (test: DeclaredTest): Heir => ({ test, assertions: allAssertions(test) });

/** The heirs that together assert everything that a test did, or undefined if something is no longer asserted. */
export function asserting(test: DeclaredTest, heirs: readonly Heir[], retired: Retired): Heir[] | undefined {
  const needed = new Set<Heir>();
  for (const old of test.scope.assertions) {
    // A bare failure says nothing that the condition around it does not.
    if (old.values.size + old.names.size + old.variables.size === 0) continue;
    const heir = heirs.find((it) => it.assertions.some((now) => restates(old, now, it.test, retired)));
    if (!heir) return undefined;
    needed.add(heir);
  }
  return [...needed];
}

/** The values and names that a test used and that none of its heirs does. */
export function lostInputs(test: DeclaredTest, heirs: readonly DeclaredTest[], retired: Retired) {
  const { values, names } = termsIn(test.scope);
  const isKept = (term: string) => retired.has(term) || heirs.some((heir) => reachOf(heir)(term));
  return { values: lacking(values, isKept), names: lacking(names, isKept), of: values.size + names.size };
}

/** Whether a test under another name is the same test: it asserts the same things of the same values. */
export function succeeds(test: DeclaredTest, heir: DeclaredTest, retired: Retired): boolean {
  if (!asserting(test, [asHeir(heir)], retired)) return false;
  const lost = lostInputs(test, [heir], retired);
  const gained = lostInputs(heir, [test], new Set());
  const swapsValue = lost.values.length > 0 && gained.values.length > 0;
  return !swapsValue && (test.scope.assertions.length > 0 || lost.values.length + lost.names.length === 0);
}

/** Whether a test was folded into another, or split among several. */
export function isAbsorbed(test: DeclaredTest, heirs: readonly Heir[], retired: Retired): boolean {
  const needed = asserting(test, heirs, retired);
  if (!needed) return false;
  const groups = needed.length > 0 ? [needed] : heirs.map((heir) => [heir]);
  return groups.some((group) => {
    const lost = lostInputs(
      test,
      group.map((heir) => heir.test),
      retired,
    );
    return lost.of > 0 && lost.values.length === 0 && lost.names.length <= (needed.length > 0 ? lost.of / 5 : 0);
  });
}

export function retiredIn(pairs: Iterable<[DeclaredTest, DeclaredTest]>): Retired {
  const retired = new Set<string>();
  for (const [before, after] of pairs) {
    if (before.body.join('\n') === after.body.join('\n')) continue;
    const [was, is] = [termsIn(before.scope), termsIn(after.scope)];
    for (const term of lacking([...was.names, ...was.values], (it) => holds(is, it))) retired.add(term);
  }
  return retired;
}
