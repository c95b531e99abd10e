import { type Change, changesNotIn, pathsOf, sameEntry } from '../../core/changes.ts';
import { missingWork } from '../../core/omissions.ts';
import type { Work } from '../../rules/work.ts';
import type { PassContext, Uses } from '../context.ts';
import type { Seal } from '../state/gate-record.ts';
import { readSaverState } from '../state/saver-state.ts';
import { buildWork } from './build-work.ts';
import { readWorkspace, type Workspace } from './read.ts';

/** Whether the workspace has only gone forward from the seal. A publishing step also visits other people's commits. */
async function followsOn(
  { checkout }: Uses<'checkout'>,
  { head: sealed }: Work,
  { refs, busy }: Workspace,
): Promise<boolean> {
  const head = refs.HEAD;
  if (busy.length > 0 || !head || !sealed) return false;
  if (head === sealed) return true;
  const [gained, lost, madeHere] = await Promise.all([
    checkout.commits([head], [sealed]),
    checkout.commits([sealed], [head], 1),
    checkout.madeHere(),
  ]);
  return lost.length === 0 && gained.every(({ id }) => madeHere.has(id));
}

/**
 * What a save stores once the gate is open: the sealed work, whatever a publishing step has done to the workspace,
 * and any edits since, as an agent may have run the gate itself and gone on.
 */
export async function sealedAndLater(context: PassContext, { work, byVerify }: Seal): Promise<Work> {
  const { store, log } = context;
  const extended = await log.attempt('look for edits made after the gate', async () => {
    const seen = await readWorkspace(context, { asking: 'if-needed' });
    const later = changesNotIn(changesNotIn(seen.changes, work.changes), byVerify.changes);
    const known = new Set(pathsOf([...work.omissions, ...byVerify.omissions]));
    const omitted = missingWork(seen.omissions).filter(({ path }) => !known.has(path));
    if ((later.length === 0 && omitted.length === 0) || !(await followsOn(context, work, seen))) return work;
    const { tree } = await store.commit({ tree: work.tree, changes: later });
    const changes = await store.diff(work.base, tree);
    return buildWork(
      context,
      { base: work.base, changes, omissions: [...work.omissions, ...omitted], elsewhere: work.elsewhere },
      seen.refs.HEAD,
      [],
    );
  });
  return extended ?? work;
}

/** The edits from after the gate that the pass's checkpoint holds and the published commit does not. */
export async function laterAndUnpublished(
  { files, store }: Uses<'files' | 'store'>,
  { work }: Seal,
  commit: string,
): Promise<Change[]> {
  const later = changesNotIn(readSaverState(files).confirmed?.changes ?? [], work.changes);
  const published = await store.entries(commit, pathsOf(later));
  return later.filter(({ path, after }) => !sameEntry(published.get(path), after));
}
