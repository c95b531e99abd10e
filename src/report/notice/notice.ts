import { pathsOf } from '../../core/changes.ts';
import { describeDuration, SECOND } from '../../core/duration.ts';
import { describeOmission, missingWork, type Omission } from '../../core/omissions.ts';
import { code, codeBlock, count, shorten } from '../../core/quote.ts';
import { openQuestions } from '../../format/journal.ts';
import { writeNoticeMarker } from '../../format/notice-marker.ts';
import { carriedChanges } from '../../rules/account.ts';
import { ORDERS_UNDERSTOOD } from '../../rules/start/orders.ts';
import { STOPS } from '../../rules/start/verdict.ts';
import { bullets, folded, paragraphs, type Part, pathBullets, sentences, titled } from '../markdown.ts';
import { closingAdvice, leadsBackToRefused, openingAdvice } from './advice.ts';
import {
  checkSummary,
  describePass,
  progressList,
  questionList,
  recovery,
  threadList,
  threadSummary,
} from './details.ts';
import { closingCaveats, type EndReport, type Progress, resultLine, resultPlace, savedLine } from './end-notice.ts';
import { nextLine } from './next-steps.ts';
import { checkpointLine, isNews, startCaveats, type StartReport, unusedLines, verdictLine } from './start-notice.ts';

const omissionBullets = (omissions: readonly Omission[]): string => bullets(omissions.map(describeOmission), 3000);

/** What has happened since the start. */
export interface Since {
  progress?: Progress;
  closing?: EndReport;
}

const inSeconds = (duration?: number): number | undefined => duration && Math.round(duration / SECOND);

/** For scripts, and for the budget report. It holds only our own vocabulary and numbers. */
function marker(opening: StartReport, { progress, closing }: Since): string {
  const { id, verdict, where, name, number, budget, refused, checkpoint } = opening;
  return writeNoticeMarker({
    verdict: verdict.verdict,
    reason: verdict.reason,
    run: where.run.id,
    attempt: where.run.attempt,
    ending: closing?.ending,
    pass: id,
    name,
    number,
    branch: (closing ?? progress)?.snapshot?.branch,
    resumed: verdict.verdict === 'resume' ? checkpoint?.branch : undefined,
    refused,
    budget: inSeconds(budget),
    used: inSeconds(progress?.used),
    cause: closing?.stopped?.cause,
    resetsAt: closing?.stopped?.resetsAt,
    ...closing?.usage,
  });
}

const goneBy = ({ deleted, notDeleted }: EndReport): string[] => [
  ...deleted,
  ...notDeleted.flatMap(({ branch, unsure }) => (unsure ? branch : [])),
];

function details(opening: StartReport, closing: EndReport | undefined, lesser: Omission[]): Part {
  const { checkpoint, others, history, verdict } = opening;
  const isThere = (branch: string): boolean => !closing || !goneBy(closing).includes(branch);
  const judged =
    checkpoint && isThere(checkpoint.branch) && (verdict.verdict !== 'resume' || !closing) ? checkpoint : undefined;
  const recoverable = closing?.snapshot?.changes.length ? closing.snapshot : judged;
  return paragraphs(
    closing?.snapshot
      ? titled('Saved files', pathBullets(pathsOf(carriedChanges(closing.snapshot))))
      : titled('Restored files', pathBullets(opening.restored)),
    titled('Also left out', omissionBullets(lesser)),
    titled(
      `To recover ${closing && recoverable === judged ? 'the earlier work' : 'it'} with git`,
      recoverable &&
        (closing !== undefined || opening.where.kind === 'workflow' || verdict.verdict !== 'resume') &&
        recovery(recoverable),
    ),
    titled('Checks at the start', (checkpoint ?? opening.imported) && checkSummary(verdict.checks)),
    titled('Other checkpoints', pathBullets(others.filter(isThere), 1500)),
    titled('Earlier passes', bullets(history.map(describePass).reverse(), 2000)),
  );
}

function footer({ number, budget, where, verdict }: StartReport, { progress, closing }: Since): string {
  const { tokens, cost } = closing?.usage ?? {};
  const parts: Part[] = [
    `Pass ${number}`,
    progress && `${describeDuration(progress.used)}${budget ? ` of ${describeDuration(budget)}` : ''}`,
    tokens && count(tokens.input + tokens.output, 'token'),
    cost !== undefined && `$${cost.toFixed(2)}`,
    where.runUrl && `[run](${where.runUrl})`,
    code(closing?.ending ?? verdict.reason),
  ];
  return `<sub>${parts.filter(Boolean).join(' · ')}</sub>`;
}

function whileRunning(opening: StartReport, progress?: Progress): Part[] {
  const { verdict, reason } = opening.verdict;
  const stopped = STOPS.includes(reason);
  const stays = verdict === 'clean' && opening.checkpoint && 'It was not used, and is still there.';
  return [
    verdictLine(opening),
    sentences(checkpointLine(opening), stays),
    startCaveats(opening),
    progress?.snapshot && savedLine(opening, progress.snapshot, 'Saved so far'),
    bullets(stopped ? [] : unusedLines(opening, [opening.refused]), 2000),
    reason === 'unknown-order' &&
      titled('The orders', bullets(ORDERS_UNDERSTOOD.map((order) => code(`/checkpoint ${order}`)))),
  ];
}

function atTheEnd(opening: StartReport, closing: EndReport): Part[] {
  const unlisted = [...closing.deleted, leadsBackToRefused(opening, closing) ? opening.refused : undefined];
  const unused = closing.ending === 'complete' ? [] : unusedLines(opening, unlisted, closing.labelStays);
  return [
    resultLine(opening, closing),
    resultPlace(opening, closing),
    bullets([...closingCaveats(opening, closing), ...unused], 7000),
  ];
}

/** The pass's one comment. Each part has a size of its own, and together they stay within a comment's limit. */
export function renderNotice(opening: StartReport, warnings: readonly string[], since: Since = {}): string {
  const { progress, closing } = since;
  const omissions = closing?.omissions ?? opening.omissions;
  const lacking = closing?.publication ? omissions : missingWork(omissions);
  const asks = progress !== undefined && openQuestions(progress.journal).some(({ pass }) => pass === opening.number);
  const began = closing && isNews(opening) && shorten(sentences(verdictLine(opening), startCaveats(opening)), 4000);
  const output = closing?.stopped?.verifyOutput;
  return paragraphs(
    ...(closing ? atTheEnd(opening, closing) : whileRunning(opening, progress)),
    titled('The agent asks', progress && questionList(progress.journal)),
    nextLine(closing ? closingAdvice(opening, closing, asks) : openingAdvice(opening)),
    titled(closing?.publication ? 'Not published' : 'Left out', omissionBullets(lacking)),
    !closing?.publication &&
      progress?.movedToRefs &&
      `The repository would not take the branch: ${progress.movedToRefs}. The work goes to a hidden ref instead.`,
    bullets(warnings.map((warning) => `⚠️ ${warning}`)),
    began && `> At the start: ${began.replace(/^\*\*(.*?)\*\*/, '$1')}`,
    folded('Why verify failed', output && codeBlock(output)),
    folded('What the agent did and plans', progress && progressList(progress.journal)),
    closing && folded(threadSummary(closing), threadList(closing)),
    folded(
      'Details',
      details(
        opening,
        closing,
        omissions.filter((omission) => !lacking.includes(omission)),
      ),
    ),
    footer(opening, since),
    marker(opening, since),
  );
}

/** The same for a terminal, without what only a web page uses. */
export function plainNotice(notice: string): string {
  return notice
    .replace(/^<details><summary>(.*)<\/summary>$/gm, '$1:')
    .replace(/^<sub>(.*)<\/sub>$/gm, '$1')
    .replace(/^(<\/details>|<!-- checkpoint-resume .*)$/gm, '')
    .replace(/\[(`\w+`)\]\(\S+\)/g, '$1')
    .replace(/\[See the changes\]\((\S+)\)\./g, 'See the changes at $1')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}
