import { describeDuration } from '../../core/duration.ts';
import { type Subject, subjectNoun } from '../../core/issue-reference.ts';
import { missingWork, type Omission } from '../../core/omissions.ts';
import { code, codeList, count, shortId } from '../../core/quote.ts';
import type { PastPass, Unused } from '../../format/manifest.ts';
import type { RunId } from '../../format/marker.ts';
import type { Orders } from '../../rules/start/orders.ts';
import type { Verdict } from '../../rules/start/verdict.ts';
import type { Branch } from '../../rules/work.ts';
import { type Part, sentences } from '../markdown.ts';
import { type NextSteps, nextStepsFor } from './next-steps.ts';

export interface Located extends Branch {
  base?: string;
  parkedWorkflows: boolean;
}

/** How a pass began. */
export interface StartReport {
  id: string;
  number: number;
  at: number;
  verdict: Verdict;
  subject: Subject;
  target: string;
  name: string;
  budget?: number;
  triggerLabel?: string;
  /** An order by comment starts the workflow. */
  onComments: boolean;
  where: { kind: 'workflow' | 'shell'; run: RunId; runUrl?: string; webUrl?: string };
  fork: boolean;
  closed: boolean;
  orders: Orders;
  /** The one that was judged. */
  checkpoint?: Located & { savedAt: number };
  imported?: { file: string; savedAt?: number };
  others: string[];
  /** Checkpoints that the agent may read and does not go on from. `refused` is the one that this start turned down. */
  unused: Unused[];
  refused?: string;
  /** Branches that are named like a checkpoint and are not one. */
  unmarked: string[];
  restored: string[];
  commits?: { kept: number; folded: number; merged: boolean };
  /** Whether the agent goes on in its earlier session, as a sentence. */
  conversation?: string;
  /** Commits on the target since the checkpoint's base. */
  moved: number;
  conflicts: string[];
  omissions: Omission[];
  passedOver?: string[];
  awaiting: string[];
  history: PastPass[];
}

export function nextStepsOf({ where, triggerLabel, onComments }: StartReport, labelStays = false): NextSteps {
  return nextStepsFor({ shell: where.kind === 'shell', triggerLabel, onComments, labelStays });
}

/** Whether a start is worth a comment under `notice: auto`. */
export function isNews({ verdict, closed, unmarked, orders }: StartReport): boolean {
  return (
    verdict.reason !== 'no-checkpoint' || closed || unmarked.length > 0 || (orders.start ?? orders.accept) !== undefined
  );
}

export function commitLink({ where }: StartReport, commit: string): string {
  const short = code(shortId(commit));
  return where.webUrl && /^[0-9a-f]+$/.test(commit) ? `[${short}](${where.webUrl}/commit/${commit})` : short;
}

export const locate = (opening: StartReport, { branch, commit }: Branch): string =>
  `${code(branch)} at ${commitLink(opening, commit)}`;

/** A link to all that a snapshot changes. Its own commit would show only what changed since the snapshot before. */
export function workLink({ where }: StartReport, { base, commit }: { base?: string; commit: string }): Part {
  return where.webUrl && base && `[See the changes](${where.webUrl}/compare/${base}...${commit}).`;
}

/** The verdict and why, in one line. */
export function verdictLine(opening: StartReport): string {
  const { verdict, reason, detail } = opening.verdict;
  if (verdict === 'stop') return `**Not started:** ${detail}.`;
  if (opening.fork)
    return '**This pass cannot be checkpointed:** the pull request comes from a fork. The agent runs anyway.';
  if (reason === 'mid-revert') {
    const putBack =
      opening.restored.length > 0 ? 'The fix was put back as uncommitted changes.' : 'Nothing was put back.';
    return `**An earlier run was cut off mid-revert:** ${detail}. ${putBack}`;
  }
  if (verdict === 'clean') return `**Started fresh:** ${detail}.`;

  const lacking = missingWork(opening.omissions).length;
  const source = opening.imported ? `the work in ${code(opening.imported.file)}` : 'the saved work';
  const although = reason === 'forced' ? `, as requested, although ${detail}` : '';
  return sentences(
    `**Resumed ${lacking > 0 ? 'part of ' : ''}${source}** (${opening.restored.length > 0 ? count(opening.restored.length, 'file') : 'no files to restore'})${although}.`,
    opening.moved > 0 && `${code(opening.target)} has moved by ${count(opening.moved, 'commit')} since.`,
    lacking > 0 && `${count(lacking, 'path')} had been left out.`,
  );
}

export function checkpointLine(opening: StartReport): Part {
  const { checkpoint, imported, at } = opening;
  const ago = (time: number): string => `saved ${describeDuration(at - time)} ago`;
  if (imported) return `Import: ${code(imported.file)}${imported.savedAt ? `, ${ago(imported.savedAt)}` : ''}.`;
  if (!checkpoint) return undefined;
  return sentences(
    `Checkpoint: ${locate(opening, checkpoint)}, ${ago(checkpoint.savedAt)}.`,
    workLink(opening, checkpoint),
  );
}

/** What a maintainer must know of a start, beyond its verdict. */
export function startCaveats({
  conflicts,
  passedOver,
  commits,
  conversation,
  orders,
  closed,
  unmarked,
  verdict,
  subject,
  where,
}: StartReport): Part {
  const acted = verdict.verdict !== 'stop';
  return sentences(
    acted && where.kind === 'workflow' && orders.start && `${code(orders.start.by)} ordered the ${orders.start.verb}.`,
    acted && orders.accept && `${code(orders.accept.by)} allowed this pass to complete with no edit of its own.`,
    acted && closed && `The ${subjectNoun(subject)} is closed. A person started this pass, so it runs.`,
    conflicts.length > 0 && `Conflicts are marked for the agent in ${codeList(conflicts)}.`,
    passedOver && 'Later snapshots were taken mid-merge, mid-rebase or mid-revert, and were passed over.',
    commits &&
      commits.kept > 0 &&
      `${count(commits.kept, 'commit')} came back${commits.merged ? ', with the history of another branch' : ''}.`,
    commits &&
      commits.folded > 0 &&
      `${count(commits.folded, 'commit')} could not come back alone, and ${commits.folded === 1 ? 'is' : 'are'} folded into later work.`,
    conversation,
    unmarked.length > 0 &&
      `${codeList(unmarked)} may hold earlier work. It is not marked as a checkpoint, so it was not resumed.`,
  );
}

/** Checkpoints that stay as reference, each with the way back to it. */
export function unusedLines(
  opening: StartReport,
  except: readonly (string | undefined)[],
  labelStays?: boolean,
): string[] {
  const { resume } = nextStepsOf(opening, labelStays);
  return opening.unused
    .filter(({ branch }) => !except.includes(branch))
    .reverse()
    .map(({ branch, reason, final }) =>
      sentences(
        `Earlier work on ${code(branch)} was not used (${code(reason, 40)}).`,
        !final && `To go on from that instead, ${resume(branch)}.`,
      ),
    );
}
