import { byPath, type Change, changesNotIn, pathsOf } from '../../core/changes.ts';
import { vanishedWork } from '../../rules/account.ts';
import type { Work } from '../../rules/work.ts';
import type { Uses } from '../context.ts';
import type { SaverState } from '../state/saver-state.ts';

/** Which of the earlier changes are in the target now, or were taken further there by this pass. */
async function publishedSince(
  { checkout, store }: Uses<'checkout' | 'store'>,
  from: string,
  work: Work,
  earlier: readonly Change[],
): Promise<Set<string>> {
  if (from === work.base) return new Set();
  const [gained, commits, madeHere] = await Promise.all([
    store.diff(from, work.base),
    checkout.commits([work.base], [from]),
    checkout.madeHere(),
  ]);
  const absent = byPath(changesNotIn(earlier, gained));
  const own = await store.pathsChangedBy(commits.filter(({ id }) => madeHere.has(id)));
  return new Set(pathsOf(earlier).filter((path) => !absent.has(path) || own.has(path)));
}

/** What has vanished, by now, of all that this pass restored or saved. Files in mid-rebase say nothing of that. */
export async function vanishedBy(
  context: Uses<'checkout' | 'pass' | 'store'>,
  work: Work,
  { lastSettled, vanished }: Readonly<SaverState>,
): Promise<SaverState['vanished']> {
  const { start, carried } = context.pass;
  const last =
    lastSettled ??
    (carried.from && { commit: carried.from.commit, base: start.base, changes: carried.restored, heads: [] });
  if (!last || work.unsettled.length > 0) return vanished;
  const [held, earlier] = [last.changes, vanished?.changes ?? []];
  const published = await publishedSince(context, last.base, work, [...earlier, ...held]);
  const rewound = last.heads.slice(0, -1).some((id) => id === work.head);
  const { fresh, all } = vanishedWork({ held, rewound, published, vanished: earlier }, work);
  if (all.length === 0) return undefined;
  const most =
    vanished && fresh.length < Math.min(vanished.size, all.length - fresh.length)
      ? vanished
      : { snapshot: last.commit, size: fresh.length };
  return { ...most, changes: all };
}
