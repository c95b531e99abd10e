import { allAssertions, type DeclaredTest, testsIn, titleOf } from './declared-tests.ts';
import { isGutted } from './gutting.ts';
import { layoutOf } from './layouts.ts';
import { resemblancesAmong } from './likeness.ts';
import type { Scope } from './outline.ts';
import { type Pairs, pairTests } from './pairing.ts';
import { type Heir, isAbsorbed, retiredIn } from './succession.ts';
import type { Assertion } from './terms.ts';

export interface Weakening {
  path: string;
  test: string;
  how: 'deleted' | 'replaced' | 'skipped' | 'gutted';
}

/** One version of a test file. */
export interface TestSource {
  scopes: readonly Scope[];
  /** Its text, if it did not parse. It may then hold tests that are not among the scopes. */
  unparsed?: string;
}

/** A side is undefined where the file is absent. */
export interface ChangedTestFile {
  path: string;
  before: TestSource | undefined;
  after: TestSource | undefined;
}

const LOOKALIKE = 0.5;

const testsOn = (side: 'before' | 'after', files: readonly ChangedTestFile[]): DeclaredTest[] =>
  testsIn(files.map(({ path, [side]: source }) => ({ path, scopes: source?.scopes ?? [] })));

const keyOf = ({ values, names, negated }: Assertion): string => JSON.stringify([[...values], [...names], negated]);

/** A test that is new, or that changed. It can stand for another only with what it did not have before. */
function heirsAmong(after: readonly DeclaredTest[], pairs: Pairs): Map<DeclaredTest, Heir> {
  const origins = new Map([...pairs].map(([old, now]) => [now, old]));
  const heirs = new Map<DeclaredTest, Heir>();
  for (const test of after) {
    const origin = origins.get(test);
    const textOf = ({ scope }: DeclaredTest) => scope.tokens.map(({ text }) => text).join('\n');
    if (origin && textOf(origin) === textOf(test)) continue;
    const hasGrown = !origin || test.scope.tokens.length > origin.scope.tokens.length;
    const had = new Set(hasGrown ? [] : allAssertions(origin).map(keyOf));
    heirs.set(test, { test, assertions: allAssertions(test).filter((assertion) => !had.has(keyOf(assertion))) });
  }
  return heirs;
}

/** The tests from before a change that no longer check what they did, under their old paths and names. */
export function weakenedTests(files: readonly ChangedTestFile[]): Weakening[] {
  const [before, after] = [testsOn('before', files), testsOn('after', files)];
  const collected = new Set(files.map(({ path }) => path).filter((path) => layoutOf(path)?.isCollected));
  const isCollected = ({ path }: DeclaredTest) => collected.has(path);

  // A test that was sure to run must still be: tests/a.test.js does not live on as tests/a.js.
  const sure = pairTests(before.filter(isCollected), after.filter(isCollected));
  const taken = new Set(sure.values());
  const others = pairTests(
    before.filter((test) => !isCollected(test)),
    after.filter((test) => !taken.has(test)),
  );
  const pairs: Pairs = new Map([...sure, ...others]);
  const paired = new Set(pairs.values());
  const heirs = heirsAmong(after, pairs);
  const resembling = resemblancesAmong([...heirs.keys()]);
  const retired = retiredIn(pairs);
  const unparsed = files.flatMap((file) => file.after?.unparsed ?? []);

  function fateOf(test: DeclaredTest): Weakening['how'] | undefined {
    const now = pairs.get(test);
    if (now && isGutted(test, now) && test.skips < Infinity && now.skips < Infinity) return 'gutted';
    if (now) return now.skips > test.skips ? 'skipped' : undefined;
    if (unparsed.some((text) => text.includes(test.name))) return undefined;
    const alike = resembling(test).filter(({ other }) => isCollected(other) || !isCollected(test));
    const running = alike.flatMap(({ other }) => (other.skips <= test.skips ? (heirs.get(other) ?? []) : []));
    if (isAbsorbed(test, running, retired)) return undefined;
    return alike.some(({ other, likeness }) => likeness >= LOOKALIKE && !paired.has(other)) ? 'replaced' : 'deleted';
  }

  return before.flatMap((test): Weakening[] => {
    const how = fateOf(test);
    return how ? [{ path: test.path, test: titleOf(test.suite, test.name), how }] : [];
  });
}
