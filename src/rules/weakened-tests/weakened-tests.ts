import { allAssertions, type DeclaredTest, type Outlined, testsIn, titleOf } from './declared-tests.ts';
import { isGutted } from './gutting.ts';
import { layoutOf } from './layouts.ts';
import { resemblancesAmong } from './likeness.ts';
import { ALWAYS, type Scope } from './outline.ts';
import { boundToHome, type Pairs, pairTests } from './pairing.ts';
import { type IsRetired, retirement } from './retired.ts';
import { echoes, isSplitAmong, livesOnIn, makesMostChecksOf } from './succession.ts';
import { HOLE } from './supplies.ts';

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

const outlinesOn = (side: 'before' | 'after', files: readonly ChangedTestFile[]): Outlined[] =>
  files.map(({ path, [side]: source }) => ({ path, scopes: source?.scopes ?? [] }));

/** Whether a test has become several that add to its title. Like a test that keeps its title, they may be edited. */
function hasVariants(test: DeclaredTest, alike: readonly DeclaredTest[], isRetired: IsRetired): boolean {
  const variants = alike.filter(({ name }) => name !== test.name && name.startsWith(test.name));
  const areSeveral = variants.length > 1 || variants.some(({ name }) => HOLE.test(name.slice(test.name.length)));
  return areSeveral && variants.some((variant) => makesMostChecksOf(test, variant, isRetired));
}

/** Whether a test has become two of one name, each for its own condition, as Rust's `cfg` allows. */
function isForked(now: DeclaredTest, added: readonly DeclaredTest[]): boolean {
  const isConditional = ({ skips }: DeclaredTest) => skips > 0 && skips < ALWAYS;
  const isNamesake = ({ path, suite, name }: DeclaredTest) =>
    path === now.path && suite === now.suite && name === now.name;
  return now.path.endsWith('.rs') && isConditional(now) && added.some((it) => isNamesake(it) && isConditional(it));
}

const textOf = ({ scope }: DeclaredTest): string => scope.tokens.map(({ text }) => text).join('\n');

/**
 * The tests from before a change that no longer check what they did, under their old paths and names. `dropped` are
 * the words that the change took out of other files.
 */
export function weakenedTests(
  files: readonly ChangedTestFile[],
  dropped: ReadonlySet<string> = new Set(),
): Weakening[] {
  const [was, is] = [outlinesOn('before', files), outlinesOn('after', files)];
  const [before, after] = [testsIn(was), testsIn(is)];
  const retiredBy = retirement(was, is, dropped);
  const collected = new Set(files.map(({ path }) => path).filter((path) => layoutOf(path)?.isCollected));
  const isCollected = ({ path }: DeclaredTest) => collected.has(path);

  // A test that was sure to run must still be: tests/a.test.js does not live on as tests/a.js.
  const sure = pairTests(before.filter(isCollected), after.filter(isCollected), retiredBy);
  const taken = new Set(sure.values());
  const others = pairTests(
    before.filter((test) => !isCollected(test)),
    after.filter((test) => !taken.has(test)),
    retiredBy,
  );
  const pairs: Pairs = new Map([...sure, ...others]);
  const origins = new Map([...pairs].map(([old, now]) => [now, old]));
  const unchanged = new Set([...pairs].flatMap(([old, now]) => (textOf(old) === textOf(now) ? now : [])));
  const resembling = resemblancesAmong(after.filter((test) => !unchanged.has(test)));
  const isRetired = retiredBy(pairs);
  const added = after.filter((test) => !origins.has(test));
  const isBound = boundToHome(before, after);
  const gone = before.filter((test) => !pairs.has(test));
  const unparsed = files.flatMap((file) => file.after?.unparsed ?? []);

  /** A new test that has little in common with the old one may check the same thing in passing, and be no heir. */
  function takesIn(heir: DeclaredTest, test: DeclaredTest): boolean {
    const cover = livesOnIn(test, heir, isRetired);
    if (!cover) return false;
    const checksThroughHelpers = heir.scope.assertions.length === 0 && allAssertions(heir).length > 0;
    if (cover.isGeneral || origins.has(heir) || checksThroughHelpers || echoes(test, heir)) return true;
    return gone.some((other) => other !== test && livesOnIn(other, heir, isRetired));
  }

  function fateOf(test: DeclaredTest): Weakening['how'] | undefined {
    const now = pairs.get(test);
    if (now && isGutted(test, now) && test.skips < ALWAYS && now.skips < ALWAYS) return 'gutted';
    if (now) return now.skips > test.skips && !isForked(now, added) ? 'skipped' : undefined;
    if (unparsed.some((text) => text.includes(test.name))) return undefined;
    const isGroup = test.nested.length > 0 && test.scope.assertions.length === 0;
    if (isGroup && !test.nested.some(fateOf)) return undefined;
    const alike = resembling(test).filter(
      ({ other }) => (isCollected(other) || !isCollected(test)) && !isBound(test, other),
    );
    const heirs = alike.flatMap(({ other }) => {
      const origin = origins.get(other);
      // A test that already did the same has not taken this one in.
      const didSame = origin && !origin.nested.includes(test) && livesOnIn(test, origin, isRetired);
      return other.skips > test.skips || didSame ? [] : other;
    });
    if (heirs.some((heir) => takesIn(heir, test)) || isSplitAmong(test, heirs, isRetired)) return undefined;
    const variants = alike.filter(
      ({ other, likeness }) => likeness >= LOOKALIKE && heirs.includes(other) && !origins.has(other),
    );
    if (
      hasVariants(
        test,
        variants.map(({ other }) => other),
        isRetired,
      )
    )
      return undefined;
    return alike.some(({ other, likeness }) => likeness >= LOOKALIKE && !origins.has(other)) ? 'replaced' : 'deleted';
  }

  return before.flatMap((test): Weakening[] => {
    const how = fateOf(test);
    return how ? [{ path: test.path, test: titleOf(test.suite, test.name), how }] : [];
  });
}
