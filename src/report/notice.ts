import { NOTICE_MARKER } from '../format/marker.ts';
import { describeOmission, missingWork, type Omission } from '../core/omissions.ts';
import { code } from '../core/quote.ts';
import {
  type EndReport,
  closingAdvice,
  closingCaveats,
  resultLine,
  resultPlace,
  threadList,
  threadSummary,
} from './end-notice.ts';
import { bullets, folded, paragraphs, type Part, pathBullets, sentences, titled } from './markdown.ts';
import {
  checkSummary,
  checkpointLine,
  type StartReport,
  openingAdvice,
  recovery,
  resumeCaveats,
  verdictLine,
  wayBack,
} from './start-notice.ts';

const omissionBullets = (omissions: readonly Omission[]): string => bullets(omissions.map(describeOmission), 3000);

/** For scripts. It holds only our own vocabulary and numbers. */
function marker({ id, verdict, where }: StartReport, closing?: EndReport): string {
  const { id: run, attempt } = where.run;
  const fields = { verdict: verdict.verdict, reason: verdict.reason, run, attempt, ending: closing?.ending, pass: id };
  return `${NOTICE_MARKER}${JSON.stringify(fields)} -->`;
}

function details(opening: StartReport, closing: EndReport | undefined, lesser: Omission[]): Part {
  const { checkpoint, others, history, verdict } = opening;
  const recoverable = closing?.snapshot ?? (verdict.verdict !== 'resume' || !closing ? checkpoint : undefined);
  const judged = checkpoint !== undefined || opening.imported !== undefined;
  const earlier = history.map(
    ({ number, startedAt, start, ending }) =>
      `Pass ${number}, ${startedAt.slice(0, 16).replace('T', ' ')} UTC: started ${code(start, 30)}, ${ending ? `ended ${code(ending)}` : 'recorded no ending'}`,
  );
  return paragraphs(
    closing?.snapshot
      ? titled('Saved files', pathBullets(closing.snapshot.files))
      : titled('Restored files', pathBullets(opening.restored)),
    titled('Also left out', omissionBullets(lesser)),
    titled('To recover it with git', recoverable && recovery(recoverable)),
    titled('Checks', judged && checkSummary(verdict.checks)),
    titled(
      'Other checkpoints',
      pathBullets(
        others.map(({ branch }) => branch),
        1500,
      ),
    ),
    titled('Earlier passes', bullets(earlier.reverse(), 2000)),
  );
}

function howItBegan(opening: StartReport, { ending, snapshot }: EndReport): string {
  if (opening.verdict.verdict === 'resume') return sentences(verdictLine(opening), resumeCaveats(opening));
  const back = ending === 'unfinished' && wayBack(opening, snapshot?.branch);
  return sentences(verdictLine(opening), checkpointLine(opening), back);
}

/** The pass's one comment. Each part has a size of its own, and together they stay within a comment's limit. */
export function renderNotice(opening: StartReport, warnings: readonly string[], closing?: EndReport): string {
  const omissions = closing?.omissions ?? opening.omissions;
  const lacking = missingWork(omissions);
  const { runUrl } = opening.where;
  const lead = closing
    ? [
        resultLine(opening, closing),
        resultPlace(opening, closing),
        bullets(closingCaveats(opening, closing), 5000),
        closingAdvice(opening, closing),
      ]
    : [verdictLine(opening), checkpointLine(opening), resumeCaveats(opening), openingAdvice(opening)];
  const began = closing && opening.verdict.reason !== 'no-checkpoint';
  return paragraphs(
    ...lead,
    titled(
      closing?.publication ? 'Left out by an earlier pass, and not written again' : 'Left out',
      omissionBullets(lacking),
    ),
    bullets(warnings.map((warning) => `⚠️ ${warning}`)),
    began && `> ${howItBegan(opening, closing)}`,
    closing && folded(threadSummary(closing), threadList(closing)),
    folded(
      'Details',
      details(
        opening,
        closing,
        omissions.filter((omission) => !lacking.includes(omission)),
      ),
    ),
    `<sub>Pass ${opening.number}${runUrl ? ` · [run](${runUrl})` : ''} · ${code(closing?.ending ?? opening.verdict.reason)}</sub>`,
    marker(opening, closing),
  );
}

/** The same for a terminal, without what only a web page uses. */
export function plainNotice(notice: string): string {
  return notice
    .replace(/^<details><summary>(.*)<\/summary>$/gm, '$1:')
    .replace(/^<sub>(.*)<\/sub>$/gm, '$1')
    .replace(/^(<\/details>|<!-- checkpoint-resume .*)$/gm, '')
    .replace(/\[(`\w+`)\]\(\S+\)/g, '$1')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}
