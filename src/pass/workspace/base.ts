import { SECOND } from '../../core/duration.ts';
import { isMissingObject } from '../../git/private-repo.ts';
import type { Uses } from '../context.ts';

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

/** When to ask the remote where the target stands. `if-needed` is when the checkout cannot tell where HEAD's commits came from. */
export type Asking = 'always' | 'if-needed' | 'never';

/** A save must not wait for reads. */
export const LONGEST_ASKING = 4 * SECOND;

type Means = Uses<'checkout' | 'files' | 'history' | 'log' | 'pass' | 'remote' | 'store'>;

/** The base for a local commit. `sure` is unset if the remote had to be asked and was not, or did not answer. */
export async function baseOf(
  context: Means,
  head: string,
  refs: Record<string, string>,
  asking: Asking,
): Promise<{ base: string; sure: boolean }> {
  const { pass, files, remote, checkout, store, log } = context;
  const known = files.base.read()?.base ?? pass.start.base;
  if (head === known || pass.pull?.fork) return { base: known, sure: true };

  const tracking = refs[`refs/remotes/origin/${pass.target}`];
  const [gained, madeHere, lastSeen] = await Promise.all([
    checkout.commits([head], [known]),
    checkout.madeHere(),
    tracking && tracking !== known ? checkout.mergeBase(head, tracking) : undefined,
  ]);
  const guess = gained.find(({ id }) => id === lastSeen)?.id ?? known;
  const beyond = guess === known ? gained : await checkout.commits([head], [guess]);
  const onlyOwn =
    beyond.every(({ id }) => madeHere.has(id)) &&
    (head === guess || beyond.some(({ parents }) => parents.includes(guess)));
  if (asking !== 'always' && onlyOwn) {
    store.adopt(guess);
    return { base: guess, sure: true };
  }

  const ask = async (): Promise<string> => {
    const tip = (await remote.heads()).get(pass.target);
    return (tip && (await newestShared(context, tip, head, known))) ?? known;
  };
  const bounded = (): Promise<string> => store.privateRepo.connection.reads.within(LONGEST_ASKING, ask);
  const live =
    asking === 'never'
      ? undefined
      : await log.attempt('ask the remote where the target stands', asking === 'always' ? ask : bounded);
  if (live) return { base: live, sure: true };
  // Saving against what the checkout last saw of the target is better than not saving.
  store.adopt(guess);
  return { base: guess, sure: false };
}

/** The base for HEAD. It is remembered until HEAD, or what the checkout knows of the remote, moves. */
export async function currentBase(context: Means, refs: Record<string, string>, asking: Asking): Promise<string> {
  const { files, pass } = context;
  const cached = files.base.read();
  const head = refs.HEAD;
  if (!head) return cached?.base ?? pass.start.base;
  const tracking = refs[`refs/remotes/origin/${pass.target}`] ?? '';
  if (cached?.head === head && cached.tracking === tracking && asking !== 'always') return cached.base;
  const { base, sure } = await baseOf(context, head, refs, asking);
  if (sure) files.base.write({ head, base, tracking });
  return base;
}
