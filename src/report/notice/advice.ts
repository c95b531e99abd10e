import { code, codeList } from '../../core/quote.ts';
import { carriedChanges } from '../../rules/account.ts';
import { inUtc } from '../../rules/finish/causes.ts';
import { needsHumanLabel } from '../../rules/start/orders.ts';
import { STOPS } from '../../rules/start/verdict.ts';
import type { EndReport } from './end-notice.ts';
import { capitalised, type Part, sentences } from '../markdown.ts';
import type { NextSteps } from './next-steps.ts';
import { REASONS } from './reasons.ts';
import { nextStepsOf, type StartReport } from './start-notice.ts';

// Which step a notice names as "Next".

function afterRefusal(opening: StartReport): string {
  const { verdict, reason, final } = opening.verdict;
  const stopped = verdict === 'stop';
  // The label stays on for as long as the pass runs, and its post step removes it.
  const { again, resume, restart } = nextStepsOf(opening);
  // A fresh pass soon has work of its own, and only an order gets past that.
  const back = stopped && reason === 'evaluation-failed' ? again : resume();
  const first = REASONS[reason].first;
  const wayBack = !opening.imported && (first ? `${first}, then ${back}` : !final && back);
  if (stopped)
    return wayBack
      ? `to go on from the saved work, ${wayBack}. To start fresh, ${restart}.`
      : `to start fresh, ${restart}.`;
  return wayBack
    ? `let this pass run. Or, to go on from the saved work, cancel it and ${wayBack}.`
    : 'let this pass run.';
}

/** The advice while a pass runs, or after it was stopped at its start. */
export function openingAdvice(opening: StartReport): Part {
  const { verdict, reason } = opening.verdict;
  const ways = nextStepsOf(opening);
  if (verdict === 'resume') {
    // A runner that dies leaves this notice, and the label, as they are.
    const ifDead = `If the run is over and this still stands, ${nextStepsOf(opening, true).again}.`;
    return sentences('nothing. This pass reports here when it ends.', opening.where.kind === 'workflow' && ifDead);
  }
  if (opening.fork || reason === 'no-checkpoint' || reason === 'requested') return undefined;
  if (reason === 'blocked' && opening.imported)
    return `settle that and update the file, then ${ways.again}. To start fresh, ${ways.restart}.`;
  const own = verdict === 'stop' && !STOPS.includes(reason) ? undefined : REASONS[reason].next;
  return own?.(ways, opening.awaiting[0] ?? 'FILE') ?? afterRefusal(opening);
}

function afterLimit({ stopped, chain }: EndReport, again: string): Part {
  const after = stopped?.resetsAt ? `after ${inUtc(stopped.resetsAt)}` : 'once the limit has reset';
  switch (stopped?.cause) {
    case 'usage-limit':
      return `${after}, ${again}.${chain && stopped.resetsAt ? ' A sweep with `continue: true` does that for you.' : ''}`;
    case 'auth-failed':
      return `replace the agent's key with one that works, then ${again}.`;
    case 'turn-limit':
      return `${again}. To let one pass go further, raise the agent's limit on turns.`;
    case 'never-ran':
      return `raise \`budget\`, or move the slow steps before the start step. Then ${again}.`;
    default:
      return undefined;
  }
}

/** For work that may be finished, and that a plain resume would only close the gate on. */
function afterFinishedWork(opening: StartReport, closing: EndReport, ways: NextSteps): Part {
  const { ending, stopped, mayAccept, snapshot } = closing;
  const accept = mayAccept ? ways.accept : `set \`verify\` to a command that checks it, then ${ways.accept}`;
  if (!snapshot) return undefined;
  switch (stopped?.cause) {
    case 'publish-failed':
      return `fix the step that failed, then ${accept}.`;
    case 'not-published':
      return opening.where.kind === 'shell'
        ? `push it to a branch, or ${accept}.`
        : `nothing, if a later job publishes it. Otherwise fix the step that publishes, then ${accept}.`;
    case 'no-gate':
      return (
        ending === 'unfinished' &&
        (opening.where.kind === 'shell'
          ? `run \`checkpoint gate\` before publishing, and ${accept}.`
          : `put a step with \`mode: gate\` before the one that publishes, then ${accept}.`)
      );
    case 'no-new-work':
      // It was accepted and could have passed, so only the claim was lacking.
      if (opening.orders.accept && mayAccept && opening.verdict.verdict === 'resume')
        return `let the agent run \`checkpoint done\`, as accepted work needs its claim. Then ${accept}.`;
      return (
        opening.verdict.verdict === 'resume' &&
        `if the saved work is finished, ${accept}. If not, say in a comment what is missing, and ${ways.again}.`
      );
    default:
      return undefined;
  }
}

/** Whether a fresh pass was cut off with nothing saved, so that the refused work is still all there is. */
export function leadsBackToRefused({ refused, verdict }: StartReport, closing: EndReport): boolean {
  const { stopped, snapshot, unsaved, issue } = closing;
  const cutOff = ['cancelled', 'failed', 'deadline'].includes(stopped?.cause ?? '');
  return refused !== undefined && !verdict.final && cutOff && !snapshot && !unsaved && !issue.closed;
}

/** Another pass, and what it will get of this one's work. */
function tryAgain({ number }: StartReport, { snapshot, hasSettledSnapshot }: EndReport, again: string): string {
  if (!snapshot) return `${again}.`;
  if (hasSettledSnapshot && (carriedChanges(snapshot).length > 0 || snapshot.ancestry)) return `${again} to resume.`;
  const readable = snapshot.reference.some(({ pass }) => pass === number);
  return sentences(`${again}.`, readable && 'The next agent can read that work.');
}

function nextAfterEnd(opening: StartReport, closing: EndReport, asks: boolean): string {
  const { awaiting, snapshot, unsaved, unproposed, issue } = closing;
  const ways = nextStepsOf(opening, closing.labelStays);
  const resumable = snapshot && closing.hasSettledSnapshot;
  // An edited issue makes the next start refuse this pass's work, unless it is told otherwise.
  const toOrder = resumable && issue.edited ? snapshot.branch : undefined;
  const again = toOrder ? ways.resume(toOrder) : ways.again;
  if (leadsBackToRefused(opening, closing))
    return `to go on from the saved work, ${ways.resume()}. To start fresh, ${again}.`;
  if (unsaved)
    return opening.where.kind === 'shell' ? 'fix that, then run `checkpoint finish`.' : `fix that, then ${again}.`;
  if (unproposed) return `open a pull request from ${code(unproposed.branch)}.`;
  if (issue.closed && !opening.closed)
    return `nothing, unless the work is still wanted. Then reopen the issue, and ${again}.`;
  if (awaiting.length > 0)
    return `read ${codeList(awaiting)} in the saved work, then ${ways.approve(awaiting[0] ?? '', toOrder)}.`;
  const special = afterLimit(closing, again) ?? (!issue.edited && afterFinishedWork(opening, closing, ways));
  if (special) return special;
  if (!asks) return tryAgain(opening, closing, again);
  // A shell's answer is an edit of the task, which the next start would refuse.
  return opening.where.kind === 'shell'
    ? `answer the agent's question in the task, then ${resumable ? ways.resume(snapshot.branch) : again}.`
    : `answer the agent's question in a comment, then ${again}.`;
}

/** `asks` is whether the agent has left a question. */
export function closingAdvice(opening: StartReport, closing: EndReport, asks: boolean): Part {
  const { ending, chain } = closing;
  if (ending === 'complete' || ending === 'published') return 'review it.';
  if (ending === 'nothing-to-do' && !asks) return undefined;
  if (chain?.dispatched) return 'nothing. The next pass has been dispatched.';
  const label = chain?.needsHuman ? ` (${code(needsHumanLabel(opening.name))})` : '';
  return sentences(
    chain && `Automatic continuation stopped${label}: ${chain.why}.`,
    capitalised(nextAfterEnd(opening, closing, asks)),
  );
}
