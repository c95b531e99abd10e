import { isMissingObject } from '../../git/private-repo.ts';
import type { PassContext, Uses } from '../context.ts';

/**
 * The newest commit of `tip`'s history that is also in the history of the local commit `head`, made ready in the store.
 * `floor` was once on that branch. It stands if the branch has since been rewritten, so that what was
 * removed from the branch is not taken for work.
 */
export async function newestShared(
  repo: Uses<'checkout' | 'history' | 'store'>,
  tip: string,
  head: string,
  floor?: string,
): Promise<string | undefined> {
  const { checkout, history, store } = repo;
  const adopt = (commit: string): string => {
    store.adopt(commit);
    return commit;
  };
  if (head === tip || head === floor) return adopt(head);
  const local = (await checkout.commits([head])).map(({ id }) => id);
  if (local.includes(tip)) return adopt(tip);

  const shared = await history.search(tip, (ids) => {
    const remote = new Set(ids);
    return local.find((id) => remote.has(id));
  });
  const newest = local.find((id) => id === shared || id === floor);
  if (newest) return adopt(newest);

  // The two part below the edge of a shallow checkout.
  try {
    const base = await history.mergeBase(tip, local.at(-1) ?? head);
    if (base) await store.fetch([base]);
    return base;
  } catch (error) {
    if (isMissingObject(error)) return undefined;
    throw error;
  }
}

/** The base for a local commit, by the live target. */
export async function baseOf(context: PassContext, head: string, refs: Record<string, string>): Promise<string> {
  const { pass, files, remote, checkout, store, log } = context;
  const known = files.base.read()?.base ?? pass.start.base;
  if (head === known || pass.pull?.fork) return known;
  const live = await log.attempt('ask the remote where the target stands', async () => {
    const tip = (await remote.heads()).get(pass.target);
    return (tip && (await newestShared(context, tip, head, known))) ?? known;
  });
  if (live) return live;
  // Saving against what the checkout last saw of the target is better than not saving.
  const lastSeen = refs[`refs/remotes/origin/${pass.target}`];
  const base = (await checkout.commits([head], [known])).find(({ id }) => id === lastSeen)?.id ?? known;
  store.adopt(base);
  return base;
}

/** The base for HEAD. The remote is asked only if HEAD or what the checkout knows of the remote has moved, or if `fresh`. */
export async function currentBase(context: PassContext, refs: Record<string, string>, fresh: boolean): Promise<string> {
  const { files, pass } = context;
  const cached = files.base.read();
  const head = refs.HEAD;
  if (!head) return cached?.base ?? pass.start.base;
  const tracking = refs[`refs/remotes/origin/${pass.target}`] ?? '';
  if (cached?.head === head && cached.tracking === tracking && !fresh) return cached.base;
  const base = await baseOf(context, head, refs);
  if (cached?.head !== head || cached.base !== base || cached.tracking !== tracking)
    files.base.write({ head, base, tracking });
  return base;
}
