import type { Change } from '../../core/changes.ts';
import type { ObjectStore } from '../../git/objects.ts';
import { featuresIn, isCargoManifest, withoutConditionsOn } from '../../rules/weakened-tests/cargo-features.ts';
import { isCode, layoutOf } from '../../rules/weakened-tests/layouts.ts';
import { wordsDropped } from '../../rules/weakened-tests/retired.ts';
import { changesTestSelection, mayConfigureRunner } from '../../rules/weakened-tests/runner-config.ts';
import { type ChangedTestFile, weakenedTests, type Weakening } from '../../rules/weakened-tests/weakened-tests.ts';
import { readTestSource } from '../../syntax/test-source.ts';

export interface TestReview {
  weakened: Weakening[];
  /** Test files that did not parse, so that a weakening in them may have been missed. */
  unchecked: string[];
  /** Test runners' configuration that was changed in a way that may leave tests out. */
  runnerConfig: string[];
}

const SYMLINK_MODE = '120000';

const LARGEST_SOURCE = 1_000_000;

/** The words that a change took out of the code under test, which tell a renamed function from another one. */
export async function droppedFromCode(
  store: Pick<ObjectStore, 'contents'>,
  changes: readonly Change[],
): Promise<Set<string>> {
  const dropped = new Set<string>();
  const code = changes.filter(({ path, before }) => before && isCode(path));
  for await (const { before = '', after = '' } of store.contents(code)) {
    if (before.length + after.length > LARGEST_SOURCE) continue;
    for (const word of wordsDropped(before.toString(), after.toString())) dropped.add(word);
  }
  return dropped;
}

async function cargoFeatures(store: Pick<ObjectStore, 'contents'>, changes: readonly Change[]): Promise<Set<string>> {
  const features = new Set<string>();
  for await (const { after = '' } of store.contents(changes.filter(({ path }) => isCargoManifest(path)))) {
    for (const feature of featuresIn(after.toString())) features.add(feature);
  }
  return features;
}

/** What a change did to the project's tests. */
export async function reviewTests(
  store: Pick<ObjectStore, 'contents'>,
  changes: readonly Change[],
): Promise<TestReview> {
  const relevant = changes.filter(({ path }) => layoutOf(path) !== undefined || mayConfigureRunner(path));
  const features = await cargoFeatures(store, changes);
  const files: ChangedTestFile[] = [];
  const runnerConfig: string[] = [];
  for await (const { change, ...bytes } of store.contents(relevant)) {
    const { path } = change;
    const [before, after] = (['before', 'after'] as const).map((side) =>
      change[side]?.mode === SYMLINK_MODE ? undefined : bytes[side]?.toString(),
    );
    if (before === after) continue;
    if (changesTestSelection(path, before ?? '', after ?? '')) runnerConfig.push(path);
    const read = async (text?: string) =>
      text === undefined
        ? undefined
        : readTestSource(path, path.endsWith('.rs') ? withoutConditionsOn(features, text) : text);
    files.push({ path, before: await read(before), after: await read(after) });
  }
  const unparsed = files.filter(({ before, after }) => (before?.unparsed ?? after?.unparsed) !== undefined);
  // Few changes lose a test, so the rest of the change is read only for those.
  const weakened = weakenedTests(files).length > 0 ? weakenedTests(files, await droppedFromCode(store, changes)) : [];
  return { weakened, unchecked: unparsed.map(({ path }) => path), runnerConfig };
}
