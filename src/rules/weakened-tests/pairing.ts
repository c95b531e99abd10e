import { UNNAMED } from './declarations.ts';
import type { DeclaredTest } from './declared-tests.ts';
import { grouped, type Resemblance, resemblancesAmong } from './likeness.ts';
import { asserting, livesOn, retiredBy } from './succession.ts';
import { partsOf } from './terms.ts';

/** Each test from before with what became of it. No test from after stands for two. */
export type Pairs = Map<DeclaredTest, DeclaredTest>;

type Pairing = (before: readonly DeclaredTest[], after: readonly DeclaredTest[]) => Pairs;

const LIKENESS = { renamed: 0.4, sameName: 0.6 };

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
    .map((title) => (/^[\w ]+$/.test(title) ? partsOf(title).join(' ') : title))
    .sort((a, b) => a.length - b.length);
  if (short === long) return true;
  return [...long.matchAll(/(?<=[a-z])(?!s\b)[a-z](?=.)/g)].some(
    ({ index }) => long.slice(0, index) + long.slice(index + 1) === short,
  );
}

const homeOf = ({ path, suite }: DeclaredTest) => `${path}\n${suite}`;

export function pairTests(before: readonly DeclaredTest[], after: readonly DeclaredTest[]): Pairs {
  const pairs: Pairs = new Map();
  const free = new Set(after);
  const apply = (pairing: Pairing) => {
    const unpaired = before.filter((test) => !pairs.has(test));
    if (unpaired.length === 0) return;
    for (const [test, other] of pairing(unpaired, [...free])) {
      pairs.set(test, other);
      free.delete(other);
    }
  };
  for (const pairing of TWINS) apply(pairing);
  if (pairs.size === before.length) return pairs;

  const isRetired = retiredBy(pairs, before, after);
  const homes = new Set(after.map(homeOf));
  apply(
    byLikeness(({ test, other, likeness }) => {
      if (test.name === UNNAMED || !isRespelt(test.name, other.name)) return false;
      if (homeOf(test) === homeOf(other)) return likeness >= LIKENESS.renamed;
      // Two suites of one file often use the same titles for different cases.
      if (homes.has(homeOf(test)) && test.path === other.path) return false;
      const needed = asserting(test, [other], isRetired);
      if (needed?.length) return true;
      return likeness >= LIKENESS.sameName && (needed !== undefined || test.path !== other.path);
    }),
  );
  apply(byLikeness(({ test, other, likeness }) => likeness >= LIKENESS.renamed && livesOn(test, [other], isRetired)));

  // Tests that went elsewhere together show a renamed file or suite, where a name is enough to follow the rest.
  const moves = new Map([...pairs].map(([test, other]) => [homeOf(test), homeOf(other)]));
  apply(bySame((test) => [free.has(test) ? homeOf(test) : moves.get(homeOf(test)), test.name]));
  return pairs;
}
