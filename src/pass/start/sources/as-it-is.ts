import type { Change } from '../../../core/changes.ts';
import { Problem } from '../../../core/problem.ts';
import type { Checkpoint } from '../../../storage/find.ts';
import type { Uses } from '../../context.ts';
import { readWork } from './verify-tree.ts';

/** What a checkpoint's tip changes, to be read and never restored, so none of the checks for a resume are made. */
export async function changesAtTip(
  { history, store }: Uses<'history' | 'store'>,
  { manifest, tip }: Checkpoint,
  targetTip: string,
): Promise<Change[]> {
  const base = manifest?.base ?? (await history.mergeBase(targetTip, tip.id));
  if (!base) throw new Problem('it shares no history with the target');
  await store.fetch([base]);
  const read = await readWork({ store }, base, tip.id, manifest);
  if (read.is === 'flawed') throw new Problem(read.flaw);
  return read.saved.changes;
}
