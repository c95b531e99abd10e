import { type DeclaredTest, testsIn, titleOf } from './declared-tests.ts';
import { isGutted } from './gutting.ts';
import { layoutOf } from './layouts.ts';
import { resemblancesAmong } from './likeness.ts';
import { ALWAYS, type Scope } from './outline.ts';
import { type Pairs, pairTests } from './pairing.ts';
import { livesOn, retiredBy } from './succession.ts';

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

const textOf = ({ scope }: DeclaredTest): string => scope.tokens.map(({ text }) => text).join('\n');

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
  const origins = new Map([...pairs].map(([old, now]) => [now, old]));
  const unchanged = new Set([...pairs].flatMap(([old, now]) => (textOf(old) === textOf(now) ? now : [])));
  const resembling = resemblancesAmong(after.filter((test) => !unchanged.has(test)));
  const isRetired = retiredBy(pairs, before, after);
  const unparsed = files.flatMap((file) => file.after?.unparsed ?? []);

  function fateOf(test: DeclaredTest): Weakening['how'] | undefined {
    const now = pairs.get(test);
    if (now && isGutted(test, now) && test.skips < ALWAYS && now.skips < ALWAYS) return 'gutted';
    if (now) return now.skips > test.skips ? 'skipped' : undefined;
    if (unparsed.some((text) => text.includes(test.name))) return undefined;
    const isGroup = test.nested.length > 0 && test.scope.assertions.length === 0;
    if (isGroup && !test.nested.some(fateOf)) return undefined;
    const alike = resembling(test).filter(({ other }) => isCollected(other) || !isCollected(test));
    const heirs = alike.flatMap(({ other }) => {
      const origin = origins.get(other);
      // A test that already did the same has not taken this one in.
      const didSame = origin && !origin.nested.includes(test) && livesOn(test, [origin], isRetired);
      return other.skips > test.skips || didSame ? [] : other;
    });
    if (livesOn(test, heirs, isRetired)) return undefined;
    return alike.some(({ other, likeness }) => likeness >= LOOKALIKE && !origins.has(other)) ? 'replaced' : 'deleted';
  }

  return before.flatMap((test): Weakening[] => {
    const how = fateOf(test);
    return how ? [{ path: test.path, test: titleOf(test.suite, test.name), how }] : [];
  });
}
