import { markerName } from '../../../format/marker.ts';
import type { Checkpoint } from '../../../storage/find.ts';
import type { Uses } from '../../context.ts';
import { markedFiles } from '../../workspace/build-work.ts';
import { remoteTempCommits, standing } from '../../workspace/temp-commits.ts';
import { readWork, type Unpacked, withoutForeignContent } from './verify-tree.ts';

/** A branch with the marker and no manifest: its work is all that it changed since it left the target. */
export async function unpackDevLead(
  repo: Uses<'history' | 'store' | 'worktree'>,
  { tip }: Checkpoint,
  targetTip: string,
): Promise<Unpacked> {
  const { history, store } = repo;
  const forkPoint = await history.mergeBase(targetTip, tip.id);
  // A branch that was merged as it stood is measured from its parent, so that it shows as landed and not as empty.
  const base = forkPoint === tip.id ? (await history.line(tip.id))[1]?.id : forkPoint;
  if (!base) return { is: 'diverged' };
  await store.fetch([base]);
  const read = await readWork(repo, base, tip.id);
  if (read.is !== 'sound') return read;
  const commits = await history.range(base, tip.id);
  const reverts = await standing(store, await remoteTempCommits(repo, commits), read.saved.tree);
  if (reverts.length > 0 || (await markedFiles(store, base, read.saved.tree)).length > 0) return { is: 'unsettled' };
  const subjects = commits.flatMap(({ subject }) => (markerName(subject) ? [] : subject)).reverse();
  // Its agent's commits must not become reachable from a snapshot of ours.
  const from = { commit: tip.id, base, mayBeParent: false, line: [tip.id] };
  return { is: 'sound', saved: await withoutForeignContent(repo, { ...read.saved, subjects, from }) };
}
