import type { Inputs, Outcome } from '../../core/inputs.ts';
import { missingWork, type Omission } from '../../core/omissions.ts';
import type { Ending } from '../../format/manifest.ts';
import { type CauseFacts, type StopCause, type Stopped, whyStopped } from './causes.ts';
import { type CheckpointFacts, type Deletions, planDeletions } from './deletion.ts';
import { chooseEnding, headStatus, whyChainStops } from './ending.ts';
import { planThreads, type ThreadFacts, type ThreadPlan } from '../threads.ts';
import type { Branch, Snapshot, Work } from '../work.ts';

export interface Head extends Branch {
  pushedByPass: boolean;
  /** The work's paths that this head does not have as they are in the work. */
  missing: string[];
  /** What it lacks besides, and may. */
  without: Omission[];
}

export interface Publication extends Head {
  pullRequest?: number;
}

/** What the remote shows of the pass's work. */
export interface Pushed {
  /** The pass changed something itself. */
  changed: boolean;
  heads: Head[];
  publication?: Publication;
}

export interface FinishFacts extends CauseFacts {
  outcome: Outcome;
  settings: Pick<Inputs, 'trigger-label' | 'continue' | 'max-passes' | 'resolve-threads'>;
  target: string;
  issueClosed: boolean;
  /** Absent if the workspace could not be read. */
  work?: Work;
  /** The journal holds something to see to, or an earlier snapshot holds work. */
  openWork: boolean;
  awaiting: string[];
  unfinishedBefore: number;
  /** Trees that would be no progress: the start's, and that of the checkpoint that was judged. */
  oldTrees: (string | undefined)[];
  /** Absent until the last save has been tried. */
  lastSave?: { ending: Ending; snapshot?: Snapshot; certain: boolean };
  /** Absent until the remote has been asked, and if it did not answer. */
  pushed?: Pushed;
  threads?: Pick<ThreadFacts, 'atStart' | 'live' | 'judged'>;
  checkpoints: CheckpointFacts;
}

export interface FinishPlan {
  ending: Ending;
  stopped?: Stopped;
  failsJob: boolean;
  /** A last snapshot with this ending is still to be saved. Plan again once that has been tried. */
  save: boolean;
  publication?: Publication;
  statuses: (Head & { state: 'success' | 'failure' })[];
  threads: ThreadPlan[];
  deletions: Deletions;
  removeLabel?: string;
  /** Set where `continue` applies. */
  next?: { dispatch: true } | { dispatch: false; why: string; needsHuman: boolean };
}

function planStatuses(
  { pushed, work }: FinishFacts,
  ending: Ending,
  publication?: Publication,
): FinishPlan['statuses'] {
  const verdict = work && work.unsettled.length > 0 ? 'unfinished' : ending;
  return (pushed?.heads ?? []).flatMap((head) => {
    const state = headStatus(verdict, head.missing.length === 0);
    const ours = head.pushedByPass || (verdict === 'complete' && head.branch === publication?.branch);
    return ours && state ? { ...head, state } : [];
  });
}

function planNext(
  { outcome, lastSave, pushed, oldTrees, awaiting, unfinishedBefore, settings, issueClosed }: FinishFacts,
  cause?: StopCause,
): FinishPlan['next'] {
  const tree = lastSave?.snapshot?.tree;
  const why = whyChainStops({
    outcome,
    cause,
    issueClosed,
    saved: lastSave?.certain ?? false,
    savedNewWork: tree !== undefined && (pushed?.changed ?? false) && !oldTrees.includes(tree),
    awaitsApproval: awaiting.length > 0,
    unfinishedPasses: unfinishedBefore + 1,
    maxPasses: settings['max-passes'],
  });
  // A sweep takes over from a usage limit, and nobody is waiting on a closed issue.
  return why === undefined
    ? { dispatch: true }
    : { dispatch: false, why, needsHuman: !issueClosed && cause !== 'usage-limit' };
}

/** All that the end of a pass does. */
export function planFinish(facts: FinishFacts): FinishPlan {
  const { work, pushed, settings, threads } = facts;
  const { ending, failsJob = false } = chooseEnding({
    agentFailed: facts.stopped !== undefined || (facts.limit !== undefined && facts.gate !== 'open'),
    gate: typeof facts.gate === 'string' ? facts.gate : 'closed',
    restored: facts.checkpoints.restored.length > 0,
    changed:
      pushed?.changed ??
      (work !== undefined && work.changes.length + missingWork(work.omissions).length + work.elsewhere.length > 0),
    openWork: facts.openWork || (work?.elsewhere.length ?? 0) > 0,
    // Work caught mid-merge or mid-revert is not published, wherever it was pushed.
    published: pushed?.publication !== undefined && work?.unsettled.length === 0,
  });
  const publication = ending === 'complete' || ending === 'published' ? pushed?.publication : undefined;
  const unfinished = ending === 'unfinished';
  const stopped = whyStopped(ending, facts);
  return {
    ending,
    stopped,
    failsJob,
    save: work !== undefined && !publication && facts.lastSave?.ending !== ending,
    publication,
    statuses: planStatuses(facts, ending, publication),
    threads: threads
      ? planThreads({
          ...threads,
          judged: unfinished ? undefined : threads.judged,
          published: ending === 'complete' && publication?.branch === facts.target,
          mayResolve: settings['resolve-threads'],
        })
      : [],
    deletions: planDeletions(ending, facts.checkpoints),
    removeLabel: unfinished ? settings['trigger-label'] : undefined,
    next: unfinished && settings.continue ? planNext(facts, stopped?.cause) : undefined,
  };
}
