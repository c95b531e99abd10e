import type { DeclaredTest } from './declared-tests.ts';

export interface Resemblance {
  test: DeclaredTest;
  other: DeclaredTest;
  /** From 0 to 1: the share of words, and of pairs of words, that the two bodies have in common. */
  likeness: number;
}

// Comparing every pair would be quadratic, so a test meets only those that share its rarest features.
const CANDIDATES = 24;

export function grouped(tests: readonly DeclaredTest[], keysOf: (test: DeclaredTest) => Iterable<string>) {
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

function featuresOf({ body }: DeclaredTest): Set<string> {
  return new Set(body.flatMap((word, index) => [word, `${body[index - 1] ?? ''}\n${word}`]));
}

/** Makes a look-up of the tests among `others` that resemble a given one, the likest first. */
export function resemblancesAmong(others: readonly DeclaredTest[]): (test: DeclaredTest) => Resemblance[] {
  const features = new Map(others.map((test) => [test, featuresOf(test)]));
  const holders = grouped(others, (test) => features.get(test) ?? []);
  return (test) => {
    const own = [...featuresOf(test)];
    const rarestFirst = own.map((feature) => holders.get(feature) ?? []).sort((a, b) => a.length - b.length);
    const candidates = new Set<DeclaredTest>(others.length <= CANDIDATES ? others : []);
    for (const group of rarestFirst) {
      if (candidates.size >= CANDIDATES) break;
      for (const other of group.slice(0, CANDIDATES)) candidates.add(other);
    }
    const scored = [...candidates].map((other) => {
      const theirs = features.get(other) ?? new Set();
      const shared = own.filter((feature) => theirs.has(feature)).length;
      return { test, other, likeness: (2 * shared) / (own.length + theirs.size || 1) };
    });
    return scored.sort((a, b) => b.likeness - a.likeness);
  };
}
