import type { EndReport } from '../../report/end-notice.ts';
import { byPath, type Change, pathsOf } from '../../core/changes.ts';
import type { Ending } from '../../rules/ending.ts';
import { covers } from '../../core/omissions.ts';
import { explain } from '../../core/problem.ts';
import { codeList } from '../../core/quote.ts';
import type { PassContext } from '../context.ts';
import type { Publication } from './find-published.ts';
import { type Branch, readSaver, type Seal, type Snapshot, type Work } from '../state/record.ts';
import { deleteCheckpoint } from '../../storage/delete.ts';
import { laterAndUnpublished } from '../workspace/sealed.ts';

type Stayed = EndReport['notDeleted'];

/** This pass's own branch, at the commit where the remote has it now, if that commit is ours. */
async function ownCheckpoint({ files, remote }: PassContext): Promise<Branch[]> {
  const { confirmed, attempted } = readSaver(files);
  if (!attempted[0]) return confirmed ? [confirmed] : [];
  const heads = await remote.heads();
  return [...attempted, ...(confirmed ? [confirmed] : [])].filter(({ branch, commit }) => heads.get(branch) === commit);
}

async function retireAll(
  context: PassContext,
  earlier: readonly Branch[],
  own: readonly Branch[] = [],
): Promise<Stayed> {
  const targetTip = new Map(context.pass.start.heads).get(context.pass.target) ?? context.pass.start.base;
  const notDeleted: Stayed = [];
  // Ours goes last: if this is cut short, the newest checkpoint is still the one with all of the work.
  for (const checkpoint of [...earlier, ...own]) {
    const why = await deleteCheckpoint(context, checkpoint, { targetTip, ownSnapshot: own.includes(checkpoint) }).catch(
      (error: unknown) => {
        context.log.warn(`Could not delete a checkpoint: ${explain(error)}.`);
        return 'it could not be deleted';
      },
    );
    if (why) notDeleted.push({ branch: checkpoint.branch, why });
  }
  return notDeleted;
}

/** Deletes the checkpoint that was resumed, if this pass's own can stand in for it. */
export function retireResumed(context: PassContext, snapshot?: Snapshot): Promise<Stayed> {
  const { omissions, restored, superseded } = context.pass.carried;
  const fresh = snapshot?.omissions.filter((omission) => !omissions.some(({ path }) => path === omission.path));
  const lacksSome = fresh?.some((omission) => restored.some(({ path }) => covers(omission, path))) ?? true;
  return retireAll(context, superseded && !lacksSome && readSaver(context.files).lastSettled ? [superseded] : []);
}

/** The agent may drop work, but the checkpoints that hold it are about to go, so a reviewer should know. */
async function warnOfDropped({ pass, store, log }: PassContext, work: Work): Promise<void> {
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
  context: PassContext,
  { ending, work, seal, publication }: { ending: Ending; work: Work; seal?: Seal; publication: Publication },
): Promise<Stayed> {
  const { pass, log } = context;
  const { superseded } = pass.carried;
  const earlier = ending === 'complete' ? pass.checkpoints : [superseded ?? []].flat();
  await log.attempt('compare the work with what was restored', () => warnOfDropped(context, work));
  const found = await log.attempt("find this pass's checkpoint", async () => ({
    own: await ownCheckpoint(context),
    later: seal ? pathsOf(await laterAndUnpublished(context, seal, publication.commit)) : [],
  }));
  if (!found?.later[0]) return retireAll(context, earlier, found?.own);
  const why = `it holds unpublished edits from after the gate, to ${codeList(found.later)}`;
  return [...(await retireAll(context, earlier)), ...found.own.map(({ branch }) => ({ branch, why }))];
}
