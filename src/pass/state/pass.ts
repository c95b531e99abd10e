import type { Change } from '../../core/changes.ts';
import type { Inputs } from '../../core/inputs.ts';
import type { Subject } from '../../core/issue-reference.ts';
import type { Omission } from '../../core/omissions.ts';
import type { Keeping } from '../../dependencies/keep.ts';
import type { PastPass } from '../../format/manifest.ts';
import type { CheckoutLayout } from '../../git/checkout.ts';
import type { GitProgram } from '../../git/command.ts';
import type { PullFacts } from '../../github/repository.ts';
import type { Decision } from '../../rules/approval.ts';
import type { TempCommit } from '../../rules/temp-commit.ts';
import type { ReviewThread } from '../../rules/threads.ts';
import type { Verdict } from '../../rules/verdict.ts';
import type { Branch, Difference } from '../../rules/work.ts';
import type { ProcessId } from '../../system/processes.ts';
import type { Host } from './host.ts';

/** Everything that the start fixed, written once. Later steps read this and not their inputs, which composite actions get wrong. */
interface PassRecord {
  id: string;
  number: number;
  startedAt: number;
  deadline?: number;
  settings: Inputs & { token: undefined; secrets: undefined };
  host: Host;
  git: GitProgram;
  layout: CheckoutLayout;
  watchdogScript: string;
  /** The `checkpoint run` that is the whole pass, if one is. */
  owner?: ProcessId;
  keeping?: Keeping;
  subject: Subject;
  target: string;
  /** `baseTip` and `mergeBase` are absent if they could not be had. */
  pull?: PullFacts & { baseTip?: string; mergeBase?: string; reverts: TempCommit[] };
  fingerprint?: string;
  history: PastPass[];
  unfinishedBefore: number;
  start: {
    head: string;
    base: string;
    /** The tree from which new work is measured. */
    tree: string;
    refs: Record<string, string>;
    heads: [branch: string, tip: string][];
    /** What earlier steps had changed, which is not the agent's work. */
    preexisting: Difference;
  };
  carried: {
    restored: Change[];
    /** Restored files that the ignore rules would hide. */
    pinned: string[];
    conflicts: string[];
    omissions: Omission[];
    subjects: string[];
    /** The work tree of the checkpoint that was judged, resumed or not. */
    previousTree?: string;
    /** The checkpoint, if all of it was resumed. */
    superseded?: Branch;
  };
  /** The checkpoints under our name, as they stood at the start. */
  checkpoints: Branch[];
  decisions: Decision[];
  /** Absent if they could not be read. */
  threads?: ReviewThread[];
  began: Pick<Verdict, 'verdict' | 'reason'>;
}

export type Pass = Readonly<PassRecord>;
