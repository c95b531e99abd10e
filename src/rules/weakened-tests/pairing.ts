import { UNNAMED } from './declarations.ts';
import type { DeclaredTest } from './declared-tests.ts';
import { grouped, type Resemblance, resemblancesAmong } from './likeness.ts';
import type { IsRetired } from './retired.ts';
import { coverOf, livesOnIn } from './succession.ts';
import { partsOf } from './terms.ts';

/** Each test from before with what became of it. No test from after stands for two. */
export type Pairs = Map<DeclaredTest, DeclaredTest>;

type Pairing = (before: readonly DeclaredTest[], after: readonly DeclaredTest[]) => Pairs;

const LIKENESS = { renamed: 0.4, sameName: 0.6, distinctiveName: 0.2 };
const DISTINCTIVE_WORDS = 4;

function bySame(fieldsOf: (test: DeclaredTest) => unknown[]): Pairing {
  const keyOf = (test: DeclaredTest) => JSON.stringify(fieldsOf(test));
  return (before, after) => {
    const waiting = grouped(after.toReversed(), (test) => [keyOf(test)]);
    const pairs: Pairs = new Map();
    for (const test of before) {
      const twin = waiting.get(keyOf(test))?.pop();
      if (twin) pairs.set(test, twin);
    }
    return pairs;
  };
}

function byLikeness(accepts: (resemblance: Resemblance) => boolean): Pairing {
  return (before, after) => {
    const pairs: Pairs = new Map();
    const free = new Set(after);
    for (const resemblance of before.flatMap(resemblancesAmong(after)).sort((a, b) => b.likeness - a.likeness)) {
      const { test, other } = resemblance;
      if (pairs.has(test) || !free.has(other) || !accepts(resemblance)) continue;
      pairs.set(test, other);
      free.delete(other);
    }
    return pairs;
  };
}

/** From the surest evidence to the weakest, so that a namesake or a lookalike never takes a twin's place. */
const TWINS: readonly Pairing[] = [
  bySame(({ path, suite, name, body, skips }) => [path, suite, name, body, skips]),
  bySame(({ path, suite, name, body }) => [path, suite, name, body]),
  bySame(({ path, suite, name, body }) => [path, suite, name, name === UNNAMED ? body : '']),
  bySame(({ path, name, body }) => [path, name, body]),
  bySame(({ suite, name, body }) => [suite, name, body]),
  bySame(({ path, suite, name }) => [path, suite, name]),
  bySame(({ name, body }) => [name, body]),
  bySame(({ scope }) => scope.tokens.map(({ text }) => text)),
];

/** Whether two titles differ only in their style, or by a letter that one of them lacks inside a word. */
function isRespelt(...titles: [string, string]): boolean {
  const [short = '', long = ''] = titles
    .map((title) => title.replace(/^test_?|^should |(?<=^[a-z]+)s(?= )/i, ''))
    .map((title) => title.replace(/\s+/g, ' '))
    .map((title) => (/^[\w ]+$/.test(title) ? partsOf(title).join(' ') : title))
    .sort((a, b) => a.length - b.length);
  if (short === long) return true;
  return [...long.matchAll(/(?<=[a-z])(?!s\b)[a-z](?=.)/g)].some(
    ({ index }) => long.slice(0, index) + long.slice(index + 1) === short,
  );
}

const homeOf = ({ path, suite }: DeclaredTest) => `${path}\n${suite}`;

/** Copies of a test in several groups of a file differ by their groups' set-up, so none can move to another. */
export function boundToHome(before: readonly DeclaredTest[], after: readonly DeclaredTest[]) {
  const homes = new Set(after.map(homeOf));
  const copies = [...grouped(before, ({ path, name, body }) => [JSON.stringify([path, name, body])]).values()];
  const bound = new Set(copies.filter((group) => new Set(group.map(homeOf)).size > 1).flat());
  return (test: DeclaredTest, other: DeclaredTest): boolean =>
    bound.has(test) && homes.has(homeOf(test)) && test.path === other.path && test.suite !== other.suite;
}

/** A long title that one test had and one test has is the same test, wherever it went. */
function isDistinctive(name: string, ...sides: (readonly DeclaredTest[])[]): boolean {
  return (
    partsOf(name).length >= DISTINCTIVE_WORDS &&
    sides.every((tests) => tests.filter((it) => it.name === name).length === 1)
  );
}

export function pairTests(
  before: readonly DeclaredTest[],
  after: readonly DeclaredTest[],
  retiredBy: (pairs: Pairs) => IsRetired,
): Pairs {
  const pairs: Pairs = new Map();
  const free = new Set(after);
  const isBound = boundToHome(before, after);
  const apply = (pairing: Pairing) => {
    const unpaired = before.filter((test) => !pairs.has(test));
    if (unpaired.length === 0) return;
    for (const [test, other] of pairing(unpaired, [...free])) {
      if (isBound(test, other)) continue;
      pairs.set(test, other);
      free.delete(other);
    }
  };
  for (const pairing of TWINS) apply(pairing);
  if (pairs.size === before.length) return pairs;

  const isRetired = retiredBy(pairs);
  const homes = new Set(after.map(homeOf));
  apply(
    byLikeness(({ test, other, likeness }) => {
      if (test.name === UNNAMED || !isRespelt(test.name, other.name)) return false;
      if (homeOf(test) === homeOf(other)) return likeness >= LIKENESS.renamed;
      if (test.name === other.name && likeness >= LIKENESS.distinctiveName && isDistinctive(test.name, before, after))
        return true;
      // Two suites of one file often use the same titles for different cases.
      if (homes.has(homeOf(test)) && test.path === other.path) return false;
      const needed = coverOf(test, [other], isRetired)?.heirs;
      if (needed?.length) return true;
      return likeness >= LIKENESS.sameName && (needed !== undefined || test.path !== other.path);
    }),
  );
  apply(byLikeness(({ test, other, likeness }) => likeness >= LIKENESS.renamed && !!livesOnIn(test, other, isRetired)));

  // Tests that went elsewhere together show a renamed file or suite, where a name is enough to follow the rest.
  const moves = new Map([...pairs].map(([test, other]) => [homeOf(test), homeOf(other)]));
  apply(bySame((test) => [free.has(test) ? homeOf(test) : moves.get(homeOf(test)), test.name]));
  return pairs;
}
