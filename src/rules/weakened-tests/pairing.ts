import type { DeclaredTest } from './sources/outline.ts';

/** Each test from before with what became of it. No test from after stands for two. */
export type Pairs = Map<DeclaredTest, DeclaredTest>;

type Pairing = (before: readonly DeclaredTest[], after: readonly DeclaredTest[]) => Pairs;

const LIKENESS = { renamed: 0.8, sameName: 0.6 };
// Comparing every pair would be quadratic, so a test meets only those that share its rarest features.
const CANDIDATES = 24;

function grouped(tests: readonly DeclaredTest[], keysOf: (test: DeclaredTest) => Iterable<string>) {
  const groups = new Map<string, DeclaredTest[]>();
  for (const test of tests) {
    for (const key of keysOf(test)) {
      const group = groups.get(key);
      if (group) group.push(test);
      else groups.set(key, [test]);
    }
  }
  return groups;
}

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

function featuresOf({ body }: DeclaredTest): Set<string> {
  return new Set(body.flatMap((word, index) => [word, `${body[index - 1] ?? ''}\n${word}`]));
}

const byLikeness: Pairing = (before, after) => {
  const features = new Map(after.map((test) => [test, featuresOf(test)]));
  const holders = grouped(after, (test) => features.get(test) ?? []);
  const scored = before.flatMap((test) => {
    const own = [...featuresOf(test)];
    const rarestFirst = own
      .map((feature) => holders.get(feature) ?? [])
      .filter((group) => group.length > 0)
      .sort((a, b) => a.length - b.length);
    const candidates = new Set<DeclaredTest>();
    for (const group of rarestFirst) {
      if (candidates.size >= CANDIDATES) break;
      for (const other of group.slice(0, CANDIDATES)) candidates.add(other);
    }
    return [...candidates].flatMap((other) => {
      const theirs = features.get(other) ?? new Set();
      const likeness = (2 * own.filter((feature) => theirs.has(feature)).length) / (own.length + theirs.size);
      return likeness >= (test.name === other.name ? LIKENESS.sameName : LIKENESS.renamed)
        ? [{ test, other, likeness }]
        : [];
    });
  });
  const pairs: Pairs = new Map();
  const free = new Set(after);
  for (const { test, other } of scored.sort((a, b) => b.likeness - a.likeness)) {
    if (!pairs.has(test) && free.delete(other)) pairs.set(test, other);
  }
  return pairs;
};

/** From the surest evidence to the weakest, so that a namesake or a lookalike never takes a twin's place. */
const PAIRINGS: readonly Pairing[] = [
  bySame(({ path, suite, name, body, skips }) => [path, suite, name, body, skips]),
  bySame(({ path, suite, name, body }) => [path, suite, name, body]),
  bySame(({ path, name, body }) => [path, name, body]),
  bySame(({ suite, name, body }) => [suite, name, body]),
  bySame(({ path, suite, name }) => [path, suite, name]),
  bySame(({ name, body }) => [name, body]),
  bySame(({ body }) => [body]),
  byLikeness,
];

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
  for (const pairing of PAIRINGS) apply(pairing);

  // Tests that went elsewhere together show a renamed file or suite, where a name is enough to follow the rest.
  const homeOf = ({ path, suite }: DeclaredTest) => `${path}\n${suite}`;
  const moves = new Map([...pairs].map(([test, other]) => [homeOf(test), homeOf(other)]));
  apply(bySame((test) => [free.has(test) ? homeOf(test) : moves.get(homeOf(test)), test.name]));
  return pairs;
}
