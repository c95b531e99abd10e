import { pathsOf } from '../../core/changes.ts';
import type { Outcome } from '../../core/inputs.ts';
import { Problem } from '../../core/problem.ts';
import type { Ending } from '../../format/manifest.ts';
import type { FinishFacts } from '../../rules/finish-plan.ts';
import { agentFailure, type Closed } from '../../rules/gate.ts';
import { openWork } from '../../rules/journal-moves.ts';
import type { Branch, Work } from '../../rules/work.ts';
import { approvalsNow } from '../agent/approvals.ts';
import { agentFacts } from '../agent/claim.ts';
import { readJournal } from '../agent/journal.ts';
import type { PassContext, Uses } from '../context.ts';
import { notSaved, type Saver } from '../save/saver.ts';
import { workToSave } from '../save/select-work.ts';
import type { Seal } from '../state/gate-record.ts';
import { readSaverState } from '../state/saver-state.ts';
import { readWorkspace } from '../workspace/read.ts';
import { laterAndUnpublished, sealedAndLater } from '../workspace/sealed.ts';
import { findPublished, findPublishedAfterSuccess } from './find-published.ts';

/** The plan's facts, with what only the notice and the saver need. */
export type EndFacts = FinishFacts & { seal?: Seal; closed?: Closed; failure?: Problem };

/** What this machine knows. It asks the remote nothing that the last save can do without. */
export async function localFacts(context: PassContext, outcome: Outcome): Promise<EndFacts> {
  const { pass, files } = context;
  const agentFailed = agentFailure(agentFacts(context, outcome));
  const gate = files.gate.read();
  const seal = gate?.open ? gate.seal : undefined;
  const journal = readJournal(context);
  const approvals = approvalsNow(pass, journal);
  const read = await (
    seal
      ? Promise.resolve(seal.work)
      : readWorkspace(context, true).then((workspace) => workToSave(context, workspace, !gate && !agentFailed))
  ).catch((error: unknown) => notSaved(context, error));
  const { restored, superseded, omissions: inherited, previousTree } = pass.carried;
  return {
    outcome,
    settings: pass.settings,
    target: pass.target,
    ...(read instanceof Problem
      ? { failure: read, stopped: agentFailed ?? 'the workspace could not be read' }
      : { work: read, stopped: agentFailed }),
    gate: gate ? (gate.open ? 'open' : 'closed') : 'none',
    seal,
    closed: gate?.open === false ? gate : undefined,
    openWork: openWork(journal, approvals).length > 0,
    awaiting: pathsOf(approvals.filter(({ state }) => state === 'awaiting')),
    unfinishedBefore: pass.unfinishedBefore,
    oldTrees: [pass.start.tree, previousTree],
    checkpoints: { earlier: pass.checkpoints, superseded, restored, inherited, own: [], unpublished: [] },
  };
}

/** Saves the pass's last snapshot, and gives the facts as they are then. */
export async function afterLastSave(
  context: PassContext,
  saver: Saver,
  facts: EndFacts,
  work: Work,
  ending: Ending,
): Promise<EndFacts> {
  const saved = await saver
    .save(facts.seal ? await sealedAndLater(context, facts.seal) : work, 'last', ending)
    .catch((error: unknown) => notSaved(context, error));
  const [snapshot, failure] = saved instanceof Problem ? [undefined, saved] : [saved];
  const { attempted, barred, lastSettled } = readSaverState(context.files);
  return {
    ...facts,
    failure,
    lastSave: { ending, snapshot, certain: !failure && attempted.length === 0 && !barred },
    checkpoints: { ...facts.checkpoints, successor: lastSettled && snapshot },
  };
}

/** This pass's own branch, at the commit where the remote has it now, if that commit is ours. */
async function ownCheckpoint({ files, remote }: Uses<'files' | 'remote'>): Promise<Branch[]> {
  const { confirmed, attempted } = readSaverState(files);
  const ours = [...attempted, ...(confirmed ? [confirmed] : [])];
  if (attempted.length === 0) return ours;
  const heads = await remote.heads();
  return ours.filter(({ branch, commit }) => heads.get(branch) === commit);
}

/** Adds where the work is on the remote, and how the review threads stand. */
export async function withRemoteFacts(context: PassContext, facts: EndFacts): Promise<EndFacts> {
  const { pass, forge, log } = context;
  const { work, seal } = facts;
  const endedWell = facts.stopped === undefined && facts.gate !== 'closed';
  const [pushed, live] = await Promise.all([
    work &&
      (endedWell ? findPublishedAfterSuccess(context, work, seal !== undefined) : findPublished(context, work, false)),
    pass.threads &&
      log.attempt('read the review threads, so none was resolved or reopened', () =>
        forge?.threads(pass.subject).list(),
      ),
  ]);
  const publication = pushed?.publication;
  const ours =
    publication &&
    (await log.attempt("find this pass's checkpoint", async () => ({
      own: await ownCheckpoint(context),
      unpublished: seal ? pathsOf(await laterAndUnpublished(context, seal, publication.commit)) : [],
    })));
  return {
    ...facts,
    pushed,
    threads: pass.threads && { atStart: pass.threads, live, judged: seal?.threads },
    checkpoints: { ...facts.checkpoints, ...ours },
  };
}
