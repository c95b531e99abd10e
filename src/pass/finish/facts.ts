import { pathsOf } from '../../core/changes.ts';
import { SECOND } from '../../core/duration.ts';
import type { Fact } from '../../core/fact.ts';
import type { Outcome } from '../../core/inputs.ts';
import { Problem } from '../../core/problem.ts';
import { savedState } from '../../rules/account.ts';
import { openWork } from '../../rules/agent/journal-moves.ts';
import type { AgentLimit } from '../../rules/finish/causes.ts';
import type { FinishFacts, FinishPlan } from '../../rules/finish/finish-plan.ts';
import { agentFailure } from '../../rules/gate.ts';
import type { Work } from '../../rules/work.ts';
import { approvalsNow } from '../agent/approvals.ts';
import { agentFacts } from '../agent/claim.ts';
import { readJournal } from '../agent/journal.ts';
import type { PassContext, Uses } from '../context.ts';
import { notSaved, type Saver } from '../save/saver.ts';
import { workToSave } from '../save/select-work.ts';
import type { OpenPass } from '../state/files.ts';
import type { Seal } from '../state/gate-record.ts';
import { readSaverState } from '../state/saver-state.ts';
import type { Asking } from '../workspace/base.ts';
import { readWorkspace } from '../workspace/read.ts';
import { sealedAndLater } from '../workspace/sealed.ts';

/** The plan's facts, with what only the notice and the saver need. */
export interface EndFacts extends FinishFacts {
  seal?: Seal;
  failure?: Problem;
  used: number;
  issueEdited: boolean;
  /** Absent if the issue could not be read. */
  labels?: string[];
  /** Checkpoints of passes that ran beside this one. */
  raced: string[];
  /** Whether the resumed checkpoint heads a pull request. It is asked with the rest, to spare its deletion a wait. */
  proposed?: Fact<boolean>;
}

/** What the pass's own files say. */
export function localFacts(open: OpenPass, outcome: Outcome, limit: AgentLimit | undefined, used: number): EndFacts {
  const { pass, files } = open;
  const gate = files.gate.read();
  const journal = readJournal(open);
  const approvals = approvalsNow(pass, journal);
  const { confirmed } = readSaverState(files);
  const { restored, superseded, omissions: inherited, previousTree } = pass.carried;
  return {
    outcome,
    used,
    limit,
    settings: pass.settings,
    target: pass.target,
    stopped: agentFailure(agentFacts(open, outcome)),
    gate: gate ? (gate.open ? 'open' : gate) : 'none',
    seal: gate?.open ? gate.seal : undefined,
    issueClosed: pass.startedClosed,
    issueEdited: false,
    raced: [],
    openWork:
      openWork(journal, approvals).length > 0 ||
      (confirmed !== undefined && savedState(confirmed, pass.number) !== 'nothing'),
    awaiting: pathsOf(approvals.filter(({ state }) => state === 'awaiting')),
    unfinishedBefore: pass.unfinishedBefore,
    oldTrees: [pass.start.tree, previousTree],
    checkpoints: {
      earlier: pass.checkpoints,
      superseded,
      restored,
      inherited,
      reachesResumed: false,
      own: [],
      abandoned: [],
      unpublished: [],
    },
  };
}

export function withoutWork(context: Uses<'files'>, facts: EndFacts, error: unknown): EndFacts {
  return {
    ...facts,
    failure: notSaved(context, error),
    stopped: facts.stopped ?? { cause: 'failed', why: 'the workspace could not be read' },
  };
}

/** Adds the work. It asks the remote nothing that the last save can do without, unless told to. */
export async function withWork(context: PassContext, facts: EndFacts, asking: Asking): Promise<EndFacts> {
  if (facts.seal) return { ...facts, work: facts.seal.work };
  try {
    const endedWell = facts.gate === 'none' && !facts.stopped;
    return { ...facts, work: await workToSave(context, await readWorkspace(context, { asking }), endedWell) };
  } catch (error) {
    return withoutWork(context, facts, error);
  }
}

/** Saves the pass's last snapshot, and gives the facts as they are then. */
export async function afterLastSave(
  context: PassContext,
  saver: Saver,
  facts: EndFacts,
  work: Work,
  { ending, stopped }: FinishPlan,
): Promise<EndFacts> {
  const end = { ending, stopped, used: Math.round(facts.used / SECOND) };
  const saved = await saver
    .save(facts.seal ? await sealedAndLater(context, facts.seal) : work, 'last', end)
    .catch((error: unknown) => notSaved(context, error));
  const [snapshot, failure] = saved instanceof Problem ? [undefined, saved] : [saved];
  const { attempted, barred, lastSettled, restoredSaved, orphaned, abandoned } = readSaverState(context.files);
  const reachesResumed = (context.pass.carried.from?.mayBeParent === true && !orphaned) || restoredSaved === true;
  return {
    ...facts,
    failure,
    lastSave: { ending, snapshot, certain: !failure && attempted.length === 0 && !barred },
    checkpoints: {
      ...facts.checkpoints,
      successor: (lastSettled ?? snapshot?.empty) ? snapshot : undefined,
      reachesResumed,
      abandoned,
    },
  };
}
