import type { PastPass } from '../format/manifest.ts';
import { branchName, type RunId } from '../format/marker.ts';
import { describeDuration } from '../core/duration.ts';
import type { Subject } from '../core/issue-reference.ts';
import { missingWork, type Omission } from '../core/omissions.ts';
import { code, codeList, count, shortId } from '../core/quote.ts';
import type { Check, Verdict } from '../rules/verdict.ts';
import { bullets, type Part, sentences } from './markdown.ts';
import { REASONS, type NextSteps, nextStepsFor } from './reasons.ts';

export interface Located {
  branch: string;
  commit: string;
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
  triggerLabel?: string;
  where: { kind: 'workflow' | 'shell'; run: RunId; runUrl?: string; webUrl?: string };
  fork: boolean;
  checkpoint?: Located & { savedAt: number };
  imported?: { file: string; savedAt?: number };
  others: { branch: string; name: string }[];
  restored: string[];
  /** Commits on the target since the checkpoint's base. */
  moved: number;
  conflicts: string[];
  omissions: Omission[];
  passedOver?: string[];
  awaiting: string[];
  history: PastPass[];
}

export function nextStepsOf(
  { where, name, subject, triggerLabel, awaiting, others }: StartReport,
  awaited = awaiting,
): NextSteps {
  return nextStepsFor({
    ownBranch: branchName(name, subject, where.run),
    shell: where.kind === 'shell',
    name,
    triggerLabel,
    awaiting: awaited[0],
    otherName: others[0]?.name,
  });
}

export function locate({ where }: StartReport, { branch, commit }: { branch: string; commit: string }): string {
  const short = code(shortId(commit));
  return `${code(branch)} at ${where.webUrl ? `[${short}](${where.webUrl}/commit/${commit})` : short}`;
}

/** The verdict and why, in one line. */
export function verdictLine(opening: StartReport): string {
  const { verdict, reason, detail } = opening.verdict;
  if (opening.fork)
    return '**This pass cannot be checkpointed:** the pull request comes from a fork. The agent runs anyway.';
  if (verdict === 'stop') return `**Not started:** ${detail}.`;
  if (reason === 'mid-revert') {
    const putBack =
      opening.restored.length > 0 ? 'The fix was put back as uncommitted changes.' : 'Nothing was put back.';
    return `**An earlier run was cut off mid-revert:** ${detail}. ${putBack}`;
  }
  if (verdict === 'clean') return `**Started fresh:** ${detail}.`;

  const lacking = missingWork(opening.omissions).length;
  const source = opening.imported ? `the work in ${code(opening.imported.file)}` : 'the saved work';
  return sentences(
    `**Resumed ${lacking > 0 ? 'part of ' : ''}${source}** (${count(opening.restored.length, 'file')})${
      reason === 'forced' ? `, as requested, although ${detail}.` : ': every check passed.'
    }`,
    opening.moved > 0 && `${code(opening.target)} has moved by ${count(opening.moved, 'commit')} since.`,
    lacking > 0 && `${count(lacking, 'path')} had been left out.`,
  );
}

export function checkpointLine(opening: StartReport): Part {
  const { checkpoint, imported, at, verdict } = opening;
  const ago = (time: number): string => `saved ${describeDuration(at - time)} ago`;
  if (imported) return `Import: ${code(imported.file)}${imported.savedAt ? `, ${ago(imported.savedAt)}` : ''}.`;
  if (!checkpoint) return undefined;
  const stays = verdict.verdict === 'clean' && 'It was not used, and is still there.';
  return sentences(`Checkpoint: ${locate(opening, checkpoint)}, ${ago(checkpoint.savedAt)}.`, stays);
}

/** What a maintainer must know of a resume, beyond that it happened. */
export function resumeCaveats({ conflicts, passedOver }: StartReport): Part {
  return sentences(
    conflicts.length > 0 && `Conflicts are marked for the agent in ${codeList(conflicts)}.`,
    passedOver && 'Later snapshots were unsettled (mid-merge, mid-rebase or mid-revert) and were passed over.',
  );
}

export function openingAdvice(opening: StartReport): Part {
  const { verdict, reason } = opening.verdict;
  if (verdict === 'resume')
    return '**Next:** Nothing. This pass must earn completion itself, and reports here when it ends.';
  if (opening.fork || reason === 'no-checkpoint' || reason === 'requested') return undefined;
  const ways = nextStepsOf(opening);
  if (reason === 'blocked' && opening.imported)
    return `**Next:** Settle that and update the file, or ${ways.restart}; then ${ways.again}.`;
  return `**Next:** ${REASONS[reason].wayOut(ways)}`;
}

/** Once the pass has ended unfinished: how to go back to the checkpoint that it refused. */
export function wayBack(opening: StartReport, ownBranch?: string): Part {
  const steps = opening.verdict.verdict === 'clean' && REASONS[opening.verdict.reason].retry?.(nextStepsOf(opening));
  if (!steps || !opening.checkpoint) return undefined;
  return `To use it instead: ${ownBranch ? `delete ${code(ownBranch)}, ${steps}` : steps.replace(/^and /, '')}.`;
}

const MARKS = { passed: '✓', failed: '✗', overridden: '!', unknown: '?', skipped: '–' };

export function checkList(checks: readonly Check[]): string {
  const line = (check: Check): string => {
    const detail = 'detail' in check ? `: ${check.result === 'overridden' ? 'overridden, ' : ''}${check.detail}` : '';
    const unasked = check.result === 'skipped' ? ' (not reached)' : '';
    return `${MARKS[check.result]} ${REASONS[check.reason].check}${unasked}${detail}`;
  };
  return bullets(checks.map(line), 12_000);
}

/** For the notice, where a line for each passed check would bury the one that matters. */
export function checkSummary(checks: readonly Check[]): string {
  const total = (wanted: Check['result']): number => checks.filter(({ result }) => result === wanted).length;
  const objections = checks.flatMap((check) =>
    'detail' in check ? `${code(check.reason)}, ${check.result}: ${check.detail}` : [],
  );
  const unreached = total('skipped') > 0 ? `, ${total('skipped')} not reached` : '';
  return bullets([...objections, `${total('passed')} passed${unreached}`], 12_000);
}

/** Plain git, for any clone. */
export function recovery({ branch, commit, base, parkedWorkflows }: Located): string {
  const skipped = [
    '.checkpoint/checkpoint.json',
    ...(parkedWorkflows ? ['.checkpoint/workflows', '.github/workflows'] : []),
  ];
  const paths = skipped.map((path) => `":(top,exclude)${path}"`).join(' ');
  const commands = base
    ? [`git fetch origin ${branch} ${base}`, `git diff --binary ${base} ${commit} -- ${paths} | git apply --3way`]
    : [`git fetch origin ${branch}`, `git switch --detach ${commit}`];
  const parked = parkedWorkflows ? ['', 'Edits to workflow files are in `.checkpoint/workflows/` of that commit.'] : [];
  return ['```sh', ...commands, '```', ...parked].join('\n');
}
