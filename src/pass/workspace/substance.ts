import { type Change, isRegularFile } from '../../core/changes.ts';
import type { ObjectStore } from '../../git/objects.ts';
import { differsInSubstance } from '../../rules/empty-diff.ts';

const NOTHING = Buffer.alloc(0);

/** Whether the changes are more than line ends, trailing spaces and blank lines. */
export async function isSubstantial(store: ObjectStore, changes: readonly Change[]): Promise<boolean> {
  const changesKind = ({ before, after }: Change): boolean =>
    [before, after].some((entry) => entry && !isRegularFile(entry)) ||
    (!!before && !!after && before.mode !== after.mode);
  if (changes.some(changesKind)) return true;
  for await (const { before = NOTHING, after = NOTHING } of store.contents(changes)) {
    if (differsInSubstance(before, after)) return true;
  }
  return false;
}
