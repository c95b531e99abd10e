import type { Change } from '../../core/changes.ts';
import type { ObjectStore } from '../../git/objects.ts';
import { mayHoldTests, weakenedTests, type Weakening } from '../../rules/weakened-tests/weakened-tests.ts';

export interface TestReview {
  weakened: Weakening[];
  /** Test files that did not parse, so that nothing is known of their tests. */
  unchecked: string[];
  /** Test runners' configuration that was changed in a way that may leave tests out. */
  runnerConfig: string[];
}

/** What a change did to the project's tests. */
export async function reviewTests(store: ObjectStore, changes: readonly Change[]): Promise<TestReview> {
  const files = [];
  for await (const { change, before, after } of store.contents(changes.filter(({ path }) => mayHoldTests(path)))) {
    files.push({ path: change.path, before: before?.toString(), after: after?.toString() });
  }
  return { weakened: weakenedTests(files), unchecked: [], runnerConfig: [] };
}
