import { beyond, pathsOf } from '../rules/changes.ts';
import { missingWork } from '../rules/omissions.ts';
import { codeList } from '../rules/quote.ts';
import type { Session } from './bench.ts';
import { look } from './look.ts';
import { assess } from './observe.ts';
import type { Work } from './record.ts';

/**
 * What a save stores once the gate is open: the sealed work, whatever a publishing step has done to the workspace,
 * and any edits since, as an agent may have run the gate itself and gone on.
 */
export async function sealedAndLater(session: Session, sealed: Work): Promise<Work> {
  const { store, log } = session;
  const extended = await log.attempt('look for edits made after the gate', async () => {
    const seen = await look(session, true);
    const later = beyond(seen.changes, sealed.changes);
    const named = new Set(pathsOf(sealed.omissions));
    const omitted = missingWork(seen.omissions).filter(({ path }) => !named.has(path));
    if (!later[0] && !omitted[0]) return sealed;
    const { tree } = await store.commit({ tree: sealed.tree, changes: later });
    const changes = await store.diff(sealed.base, tree);
    const files = { base: sealed.base, changes, omissions: [...sealed.omissions, ...omitted] };
    return assess(session, files, seen.refs.HEAD, seen.busy);
  });
  return extended ?? sealed;
}

/** A formatter in `verify` leaves files that differ from the sealed ones, and those are what gets published. */
export async function warnOfRewrites(session: Session, sealed: Work): Promise<void> {
  const seen = await session.log.attempt('see whether `verify` changed the work', () => look(session, false));
  const rewritten = seen?.base === sealed.base ? pathsOf(beyond(sealed.changes, seen.changes)) : [];
  if (!rewritten[0]) return;
  session.log.warn(
    `\`verify\` changed ${codeList(rewritten)} after the gate had measured the work, so publishing that version may not ` +
      'count as complete. Run whatever rewrites files in a step before the gate.',
  );
}
