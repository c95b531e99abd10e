import { allAssertions, type DeclaredTest, termsIn } from './declared-tests.ts';
import { HOLE, supplies } from './supplies.ts';
import { type Assertion, partsOf, type Terms } from './terms.ts';

/** Whether the change as a whole did away with a name or a value, as the renaming of a function does. */
export type IsRetired = (term: string) => boolean;

/** The share of its names and values that a test may lose under a new title. */
const MOST_LOST = 0.25;

const holds = ({ values, names, variables }: Terms, term: string): boolean =>
  values.includes(term) || names.has(term) || variables.has(term);

function isSame(old: Assertion, now: Assertion, isRetired: IsRetired): boolean {
  const lost = [...old.names].filter((name) => !holds(now, name));
  const isRenamed = lost.every(isRetired) && now.names.size >= old.names.size;
  if (old.negated !== now.negated || (lost.length > 0 && !isRenamed)) return false;
  // A value may be added only with a name, as an option is. Otherwise `[1]` could become `[1, 2]`.
  const values = now.names.size > old.names.size ? now.values.filter((it) => old.values.includes(it)) : now.values;
  return old.values.toSorted().join() === values.toSorted().join();
}

/** Whether `now` has a variable or a constant where `old` had a value, and its test supplies that value. */
function generalises(old: Assertion, now: Assertion, inputs: readonly string[], heir: DeclaredTest): boolean {
  const added = now.values.filter((value) => !old.values.includes(value));
  const isParameter = (value: string) => /^[A-Z_]{2,}$/.test(value) || HOLE.test(value);
  const isPiece = (value: string) => /\D/.test(value) && inputs.some((whole) => whole.includes(value));
  if (!added.every((value) => isParameter(value) || isPiece(value))) return false;
  if (!added.some(isParameter) && [...now.variables].every((variable) => old.variables.has(variable))) return false;
  const lost = [...old.values, ...old.names].filter((term) => !holds(now, term));
  if (old.negated !== now.negated) lost.push('false');
  return lost.length > 0 && lost.every((term) => supplies(heir, term));
}

/** Those of the heirs that together assert all that a test did, or undefined if something is no longer asserted. */
export function asserting(test: DeclaredTest, heirs: readonly DeclaredTest[], isRetired: IsRetired) {
  const offers = heirs.flatMap((heir) => allAssertions(heir).map((now) => ({ heir, now })));
  const { values } = termsIn(test.scope);
  const needed = new Set<DeclaredTest>();
  for (const old of test.scope.assertions) {
    // A bare failure says nothing that the condition around it does not.
    if (old.values.length + old.names.size + old.variables.size === 0) continue;
    const same = offers.find(({ now }) => isSame(old, now, isRetired));
    // A check that was made twice must still be, unless a helper makes it.
    if (same?.heir.scope.assertions.includes(same.now)) offers.splice(offers.indexOf(same), 1);
    const offer = same ?? offers.find(({ now, heir }) => heirs.length === 1 && generalises(old, now, values, heir));
    if (!offer) return undefined;
    needed.add(offer.heir);
  }
  return [...needed];
}

/** Whether the heirs still give the code what the test gave it, but for a little set-up. */
function keepInputs(test: DeclaredTest, heirs: readonly DeclaredTest[], isRetired: IsRetired): boolean {
  const old = termsIn(test.scope);
  const keeps = (heir: DeclaredTest, term: string): boolean => {
    const now = termsIn(heir.scope);
    // Without a new word in it, a test takes nothing new from around it.
    const hasNewWord = [...now.names, ...now.variables].some((word) => !holds(old, word));
    return hasNewWord || heir.suite !== test.suite ? supplies(heir, term) : holds(now, term);
  };
  const terms = new Set([...old.names, ...old.values]);
  const lost = [...terms].filter((term) => !isRetired(term) && !heirs.some((heir) => keeps(heir, term)));
  if (test.scope.assertions.length === 0) return lost.length === 0 && terms.size + old.variables.size > 0;
  const gainsValue = heirs.some(({ scope }) => termsIn(scope).values.some((value) => !old.values.includes(value)));
  if (gainsValue && lost.some((term) => old.values.includes(term))) return false;
  // What a title names is what its test is about: `test_post` does not live on as a `test_put`.
  const titles = heirs.flatMap(({ name }) => partsOf(name));
  const dropped = partsOf(test.name).filter((word) => !titles.includes(word));
  return lost.length <= terms.size * MOST_LOST && !lost.flatMap(partsOf).some((word) => dropped.includes(word));
}

/** Whether a test lives on in some of these: under another name, folded into one, or split among several. */
export function livesOn(test: DeclaredTest, heirs: readonly DeclaredTest[], isRetired: IsRetired): boolean {
  const groups = [...heirs.map((heir) => [heir]), ...(heirs.length > 1 ? [heirs] : [])];
  return groups.some((group) => {
    const needed = asserting(test, group, isRetired);
    return needed && keepInputs(test, needed.length > 0 ? needed : group.slice(0, 1), isRetired);
  });
}

/** A term is retired if a test that kept its title dropped it, or if it is a name that gave way to a new one in all. */
export function retiredBy(
  pairs: Iterable<[DeclaredTest, DeclaredTest]>,
  before: readonly DeclaredTest[],
  after: readonly DeclaredTest[],
): IsRetired {
  const retired = new Set<string>();
  for (const [old, now] of pairs) {
    const [was, is] = [termsIn(old.scope), termsIn(now.scope)];
    for (const term of [...was.names, ...was.values]) if (!holds(is, term)) retired.add(term);
  }
  const namesIn = (tests: readonly DeclaredTest[]) => new Set(tests.flatMap(({ scope }) => [...termsIn(scope).names]));
  const [was, is] = [namesIn(before), namesIn(after)];
  const hasNewName = [...is].some((name) => !was.has(name));
  return (term) => retired.has(term) || (hasNewName && was.has(term) && !is.has(term));
}
