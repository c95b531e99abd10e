import type { DeclaredTest } from './declared-tests.ts';
import { grouped, type Resemblance, resemblancesAmong } from './likeness.ts';
import { asHeir, asserting, retiredIn, succeeds } from './succession.ts';

/** Each test from before with what became of it. No test from after stands for two. */
export type Pairs = Map<DeclaredTest, DeclaredTest>;

type Pairing = (before: readonly DeclaredTest[], after: readonly DeclaredTest[]) => Pairs;

const LIKENESS = { renamed: 0.4, sameName: 0.6 };

function bySame(partsOf: (test: DeclaredTest) => unknown[]): Pairing {
  const keyOf = (test: DeclaredTest) => JSON.stringify(partsOf(test));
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
  bySame(({ path, name, body }) => [path, name, body]),
  bySame(({ suite, name, body }) => [suite, name, body]),
  bySame(({ path, suite, name }) => [path, suite, name]),
  bySame(({ name, body }) => [name, body]),
  bySame(({ body }) => [body]),
];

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

  const retired = retiredIn(pairs);
  const homes = new Set(after.map(homeOf));
  apply(
    byLikeness(({ test, other, likeness }) => {
      if (test.name !== other.name || test.name === '(unnamed)') return false;
      if (homes.has(homeOf(test)) && test.path === other.path) return succeeds(test, other, retired);
      return likeness >= LIKENESS.sameName || (asserting(test, [asHeir(other)], retired)?.length ?? 0) > 0;
    }),
  );
  apply(byLikeness(({ test, other, likeness }) => likeness >= LIKENESS.renamed && succeeds(test, other, retired)));

  // Tests that went elsewhere together show a renamed file or suite, where a name is enough to follow the rest.
  const moves = new Map([...pairs].map(([test, other]) => [homeOf(test), homeOf(other)]));
  apply(bySame((test) => [free.has(test) ? homeOf(test) : moves.get(homeOf(test)), test.name]));
  return pairs;
}
