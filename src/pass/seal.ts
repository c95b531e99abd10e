import { beyond, type Change, pathsOf, sameEntry } from '../rules/changes.ts';
import { missingWork } from '../rules/omissions.ts';
import { codeList } from '../rules/quote.ts';
import type { Session } from './bench.ts';
import { type Look, look } from './look.ts';
import { assess } from './observe.ts';
import { readSaver, type Seal, type Work } from './record.ts';

/** Whether the workspace has only gone forward from the seal. A publishing step also visits other people's commits. */
async function followsOn({ checkout }: Session, { head: sealed }: Work, { refs, busy }: Look): Promise<boolean> {
  const head = refs.HEAD;
  if (busy[0] ?? (!head || !sealed)) return false;
  if (head === sealed) return true;
  const [gained, lost, madeHere] = await Promise.all([
    checkout.commits([head], [sealed]),
    checkout.commits([sealed], [head], 1),
    checkout.madeHere(),
  ]);
  return !lost[0] && gained.every(({ id }) => madeHere.has(id));
}

/**
 * What a save stores once the gate is open: the sealed work, whatever a publishing step has done to the workspace,
 * and any edits since, as an agent may have run the gate itself and gone on.
 */
export async function sealedAndLater(session: Session, { work, byVerify }: Seal): Promise<Work> {
  const { store, log } = session;
  const extended = await log.attempt('look for edits made after the gate', async () => {
    const seen = await look(session, true);
    const later = beyond(beyond(seen.changes, work.changes), byVerify.changes);
    const known = new Set(pathsOf([...work.omissions, ...byVerify.omissions]));
    const omitted = missingWork(seen.omissions).filter(({ path }) => !known.has(path));
    if ((!later[0] && !omitted[0]) || !(await followsOn(session, work, seen))) return work;
    const { tree } = await store.commit({ tree: work.tree, changes: later });
    const changes = await store.diff(work.base, tree);
    return assess(
      session,
      { base: work.base, changes, omissions: [...work.omissions, ...omitted] },
      seen.refs.HEAD,
      [],
    );
  });
  return extended ?? work;
}

/** The edits from after the gate that the pass's checkpoint holds and the published commit does not. */
export async function laterAndUnpublished(
  { files, store }: Session,
  { work }: Seal,
  commit: string,
): Promise<Change[]> {
  const later = beyond(readSaver(files).confirmed?.changes ?? [], work.changes);
  const published = await store.entries(commit, pathsOf(later));
  return later.filter(({ path, after }) => !sameEntry(published.get(path), after));
}

/** What `verify` left in the workspace. If it rewrote sealed files, as a formatter does, those are what gets published. */
export async function leftByVerify(session: Session, work: Work): Promise<Seal['byVerify'] | undefined> {
  const seen = await session.log.attempt('see whether `verify` changed the work', () => look(session, false));
  if (seen?.base !== work.base) return undefined;
  const rewritten = pathsOf(beyond(work.changes, seen.changes));
  if (rewritten[0]) {
    session.log.warn(
      `\`verify\` changed ${codeList(rewritten)} after the gate had measured the work, so publishing that version may ` +
        'not count as complete. Run whatever rewrites files in a step before the gate.',
    );
  }
  return { changes: beyond(seen.changes, work.changes), omissions: seen.omissions };
}
