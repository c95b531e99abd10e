import { allAssertions, type DeclaredTest, termsIn } from './declared-tests.ts';
import type { IsRetired } from './retired.ts';
import { HOLE, supplies } from './supplies.ts';
import { type Assertion, partsOf, type Terms } from './terms.ts';

/** The share of its names and values that a test may lose under a new title. */
const MOST_LOST = 0.25;

const NEVER: IsRetired = () => false;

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

/** How some heirs assert all that a test did. */
interface Cover {
  heirs: DeclaredTest[];
  /** Whether a value gave way to a parameter. */
  isGeneral: boolean;
}

// A bare failure says nothing that the condition around it does not.
const statedIn = ({ scope }: DeclaredTest): Assertion[] =>
  scope.assertions.filter(({ values, names, variables }) => values.length + names.size + variables.size > 0);

/** Undefined if something is no longer asserted. */
export function coverOf(test: DeclaredTest, heirs: readonly DeclaredTest[], isRetired: IsRetired): Cover | undefined {
  const offers = heirs.flatMap((heir) => allAssertions(heir).map((now) => ({ heir, now })));
  const needed = new Set<DeclaredTest>();
  const open = statedIn(test).filter((old) => {
    const same = offers.find(({ now }) => isSame(old, now, isRetired));
    // A check that was made twice must still be, unless a helper makes it.
    if (same?.heir.scope.assertions.includes(same.now)) offers.splice(offers.indexOf(same), 1);
    if (same) needed.add(same.heir);
    return !same;
  });
  if (open.length === 0) return { heirs: [...needed], isGeneral: false };
  const { values } = termsIn(test.scope);
  const isOld = (now: Assertion) => statedIn(test).some((old) => isSame(old, now, NEVER) && isSame(now, old, NEVER));
  const fresh = offers.filter(({ now }) => !isOld(now));
  const isGeneralised = (old: Assertion) => fresh.some(({ now, heir }) => generalises(old, now, values, heir));
  return heirs.length === 1 && open.every(isGeneralised) ? { heirs: [...heirs], isGeneral: true } : undefined;
}

/** Whether a word that only one side's title has names one of these terms. */
function isNamedOnlyBy(title: string, others: string, terms: readonly string[]): boolean {
  const [own, theirs] = [partsOf(title), partsOf(others)];
  return terms.flatMap(partsOf).some((word) => own.includes(word) && !theirs.includes(word));
}

/** Whether the second title has most of the words of the first. */
export function echoes({ name }: DeclaredTest, other: DeclaredTest): boolean {
  const [words, theirs] = [partsOf(name).filter((word) => !/^(?:test|should)$/.test(word)), partsOf(other.name)];
  return words.filter((word) => theirs.includes(word)).length > words.length / 2;
}

/** Whether the heirs still give the code what the test gave it, but for a little set-up. */
function keepInputs(test: DeclaredTest, { heirs, isGeneral }: Cover, isRetired: IsRetired): boolean {
  const old = termsIn(test.scope);
  const keeps = (heir: DeclaredTest, term: string): boolean => {
    const now = termsIn(heir.scope);
    // Without a new word in it, a test takes nothing new from around it.
    const hasNewWord = [...now.names, ...now.variables].some((word) => !holds(old, word));
    const hasHole = now.values.some((value) => HOLE.test(value));
    return hasNewWord || hasHole || heir.suite !== test.suite ? supplies(heir, term) : holds(now, term);
  };
  const terms = new Set([...old.names, ...old.values]);
  const isLost = (term: string) => !isRetired(term) && !heirs.some((heir) => keeps(heir, term));
  const lost = [...terms].filter(isLost);
  const own = heirs.map(({ scope }) => termsIn(scope));
  const gainsValue = own.some(({ values }) => values.some((value) => !old.values.includes(value)));
  if (gainsValue && lost.some((term) => old.values.includes(term))) return false;

  // What a title names is what its test is about: `test_post` does not live on as a `test_put`.
  const titles = heirs.map(({ name }) => name).join(' ');
  const gone = [...terms, ...old.variables].filter((term) => !isRetired(term) && !own.some((now) => holds(now, term)));
  const gained = own.flatMap(({ names, variables }) => [...names, ...variables]).filter((term) => !holds(old, term));
  if (isNamedOnlyBy(test.name, titles, lost)) return false;
  if (!isGeneral && heirs.every(({ name, scope }) => !HOLE.test(name) && scope.assertions.length > 0)) {
    const namesGain = isNamedOnlyBy(titles, test.name, gained);
    if (namesGain && (gone.some((term) => old.names.has(term)) || isNamedOnlyBy(test.name, titles, gone))) return false;
  }
  // Nor does a plain test live on as one about an option that it did not set.
  const isSetUp = (term: string) => !heirs.some((heir) => statedIn(heir).some(({ names }) => names.has(term)));
  const options = gained.filter((term) => own.some(({ names }) => names.has(term)) && isSetUp(term));
  const isRetitled =
    !isGeneral && !heirs.some((heir) => HOLE.test(heir.name) || echoes(test, heir) || statedIn(heir).length === 0);
  if (isRetitled && ![...terms].some(isRetired) && isNamedOnlyBy(titles, test.name, options)) return false;
  if (test.scope.assertions.length === 0) return lost.length === 0 && terms.size + old.variables.size > 0;
  return lost.length <= terms.size * MOST_LOST;
}

/** How a test lives on in this one, if it does: under another name, or folded into it. */
export function livesOnIn(test: DeclaredTest, heir: DeclaredTest, isRetired: IsRetired): Cover | undefined {
  const cover = coverOf(test, [heir], isRetired);
  return cover && keepInputs(test, { ...cover, heirs: [heir] }, isRetired) ? cover : undefined;
}

/** Whether this test makes more than half of the other's checks. */
export function makesMostChecksOf(test: DeclaredTest, heir: DeclaredTest, isRetired: IsRetired): boolean {
  const kept = statedIn(test).filter((old) => allAssertions(heir).some((now) => isSame(old, now, isRetired)));
  return kept.length > statedIn(test).length / 2;
}

/** Whether a test was cut into some of these. A part takes over checks, and turns none of them into another. */
export function isSplitAmong(test: DeclaredTest, heirs: readonly DeclaredTest[], isRetired: IsRetired): boolean {
  const parts = heirs.filter((heir) => {
    const added = statedIn(heir).filter((now) => !statedIn(test).some((old) => isSame(old, now, isRetired)));
    const isCopy = statedIn(heir).length === statedIn(test).length && added.length > 0;
    return !isCopy && added.length <= statedIn(heir).length / 2;
  });
  const cover = coverOf(test, parts, isRetired);
  return cover !== undefined && cover.heirs.length > 1 && keepInputs(test, cover, isRetired);
}
