import type { Closing } from '../report/closing.ts';
import { byPath, type Change, pathsOf } from '../rules/changes.ts';
import type { Ending } from '../rules/ending.ts';
import { covers } from '../rules/omissions.ts';
import { explain } from '../rules/problem.ts';
import { codeList } from '../rules/quote.ts';
import type { Session } from './bench.ts';
import type { Publication } from './publication.ts';
import { type Branch, readSaver, type Seal, type Snapshot, type Work } from './record.ts';
import { retire } from './retire.ts';
import { laterAndUnpublished } from './seal.ts';

type Stayed = Closing['stayed'];

/** This pass's own branch, at the commit where the remote has it now, if that commit is ours. */
async function ownCheckpoint({ files, remote }: Session): Promise<Branch[]> {
  const { confirmed, attempted } = readSaver(files);
  if (!attempted[0]) return confirmed ? [confirmed] : [];
  const heads = await remote.heads();
  return [...attempted, ...(confirmed ? [confirmed] : [])].filter(({ branch, commit }) => heads.get(branch) === commit);
}

async function retireAll(session: Session, earlier: readonly Branch[], own: readonly Branch[] = []): Promise<Stayed> {
  const targetTip = new Map(session.pass.start.heads).get(session.pass.target) ?? session.pass.start.base;
  const stayed: Stayed = [];
  // Ours goes last: if this is cut short, the newest checkpoint is still the one with all of the work.
  for (const checkpoint of [...earlier, ...own]) {
    const why = await retire(session, checkpoint, { targetTip, ownSnapshot: own.includes(checkpoint) }).catch(
      (error: unknown) => {
        session.log.warn(`Could not delete a checkpoint: ${explain(error)}.`);
        return 'it could not be deleted';
      },
    );
    if (why) stayed.push({ branch: checkpoint.branch, why });
  }
  return stayed;
}

/** Deletes the checkpoint that was resumed, if this pass's own can stand in for it. */
export function retireResumed(session: Session, snapshot?: Snapshot): Promise<Stayed> {
  const { omissions, restored, superseded } = session.pass.carried;
  const fresh = snapshot?.omissions.filter((omission) => !omissions.some(({ path }) => path === omission.path));
  const lacksSome = fresh?.some((omission) => restored.some(({ path }) => covers(omission, path))) ?? true;
  return retireAll(session, superseded && !lacksSome && readSaver(session.files).lastSettled ? [superseded] : []);
}

/** The agent may drop work, but the checkpoints that hold it are about to go, so a reviewer should know. */
async function warnOfDropped({ pass, store, log }: Session, work: Work): Promise<void> {
  const aside = pathsOf(work.omissions.filter(({ reason }) => reason === 'set-aside'));
  if (aside[0]) log.warn(`The agent left work on ${codeList(aside)}, which is neither published nor kept.`);

  const { restored } = pass.carried;
  const net = restored[0] ? await store.diff(pass.start.base, work.tree) : [];
  const [changed, contents] = [byPath(net), new Set(net.flatMap(({ after }) => after?.id ?? []))];
  const survives = ({ path, after }: Change): boolean =>
    changed.has(path) || contents.has(after?.id ?? '') || work.omissions.some((omission) => covers(omission, path));
  const discarded = pathsOf(restored.filter((change) => !survives(change)));
  if (discarded[0]) log.warn(`This pass discarded the restored changes to ${codeList(discarded)}.`);
}

/** Deletes the checkpoints of work that is published, and gives those that had to stay. */
export async function retirePublished(
  session: Session,
  { ending, work, seal, publication }: { ending: Ending; work: Work; seal?: Seal; publication: Publication },
): Promise<Stayed> {
  const { pass, log } = session;
  const { superseded } = pass.carried;
  const earlier = ending === 'complete' ? pass.checkpoints : [superseded ?? []].flat();
  await log.attempt('compare the work with what was restored', () => warnOfDropped(session, work));
  const found = await log.attempt("find this pass's checkpoint", async () => ({
    own: await ownCheckpoint(session),
    later: seal ? pathsOf(await laterAndUnpublished(session, seal, publication.commit)) : [],
  }));
  if (!found?.later[0]) return retireAll(session, earlier, found?.own);
  const why = `it holds unpublished edits from after the gate, to ${codeList(found.later)}`;
  return [...(await retireAll(session, earlier)), ...found.own.map(({ branch }) => ({ branch, why }))];
}
