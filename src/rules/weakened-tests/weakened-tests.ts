import { layoutOf } from './layouts.ts';
import { pairTests } from './pairing.ts';
import { testsIn, titleOf, type DeclaredTest } from './sources/outline.ts';

export interface Weakening {
  path: string;
  test: string;
  how: 'deleted' | 'skipped';
}

/** A side is undefined where the file is absent. */
export interface ChangedFile {
  path: string;
  before: string | undefined;
  after: string | undefined;
}

export function mayHoldTests(path: string): boolean {
  return layoutOf(path) !== undefined;
}

function testsOn(side: 'before' | 'after', files: readonly ChangedFile[]): DeclaredTest[] {
  return files.flatMap(({ path, [side]: source }) => {
    const layout = layoutOf(path);
    return layout && source !== undefined ? testsIn(path, layout.outline(source.replaceAll('\r\n', '\n'))) : [];
  });
}

/** The tests from before a change that it deleted or newly skipped, under their old paths and names. */
export function weakenedTests(files: readonly ChangedFile[]): Weakening[] {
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

  return before.flatMap((test): Weakening[] => {
    const now = sure.get(test) ?? others.get(test);
    if (now && now.skips <= test.skips) return [];
    return [{ path: test.path, test: titleOf(test.suite, test.name), how: now ? 'skipped' : 'deleted' }];
  });
}
