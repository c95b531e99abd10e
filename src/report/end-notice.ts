import { missingWork, type Omission } from '../core/omissions.ts';
import { code, codeList, count } from '../core/quote.ts';
import type { Ending } from '../format/manifest.ts';
import type { Closed } from '../rules/gate.ts';
import { THREAD_RESULTS, type ThreadResult } from '../rules/threads.ts';
import { needsHumanLabel } from '../rules/verdict.ts';
import { bullets, capitalised, type Part, sentences } from './markdown.ts';
import { locate, type Located, nextStepsOf, type StartReport } from './start-notice.ts';

/** How a pass ended. */
export interface EndReport {
  ending: Ending;
  /** What stopped the agent, if anything did. */
  why?: string;
  gate?: Closed;
  /** Why the last save failed. */
  unsaved?: string;
  snapshot?: Located & { files: string[] };
  unsettled: string[];
  hasSettledSnapshot: boolean;
  /** The stash or local branch that was saved in place of the workspace. */
  takenFrom?: string;
  omissions: Omission[];
  publication?: { branch: string; commit: string; pullRequest?: number };
  size?: { files: number; added: number; removed: number };
  testsChanged?: string;
  partialHeads: { branch: string; commit: string; missing: string[] }[];
  threads: { id: string; path: string; result: ThreadResult; reopened: boolean }[];
  awaiting: string[];
  notDeleted: { branch: string; why: string }[];
  chain?: { dispatched: true } | { dispatched: false; why: string };
}

function savedState(
  { fork }: StartReport,
  { unsaved, snapshot, omissions, unsettled, hasSettledSnapshot }: EndReport,
): string {
  if (unsaved ?? fork) return 'the latest work is NOT saved';
  if (!snapshot) return 'there was nothing to save';
  if (unsettled.length > 0 && !hasSettledSnapshot) return 'the work is saved but cannot be resumed';
  return missingWork(omissions).length > 0 ? 'only part of the work is saved' : 'the work is saved';
}

export function resultLine(opening: StartReport, closing: EndReport): string {
  const { ending, publication, size, gate } = closing;
  const place = publication?.pullRequest ? `pull request #${publication.pullRequest}` : code(publication?.branch ?? '');
  switch (ending) {
    case 'complete':
      return `**Complete:** the gate opened, and all of the work is on ${place}.`;
    case 'published':
      return `**The work is on ${place}.** No gate ran, so nothing says that it is complete.`;
    case 'kept':
      return `**The pass ended, and ${savedState(opening, closing)}:** ${size ? 'the gate opened, but the work' : 'it'} was not seen on ${code(opening.target)} or ${opening.where.webUrl ? 'an open pull request' : 'any other branch'}.`;
    case 'nothing-to-do':
      return '**The pass ended with no change.**';
    case 'unfinished': {
      // A closed gate fails its step, so its own reason says more than the job's failure does.
      const why =
        gate && gate.reason !== 'agent-failed'
          ? `the gate stayed closed (${code(gate.reason)}): ${gate.detail}`
          : undefined;
      return `**Not finished, and ${savedState(opening, closing)}:** ${why ?? closing.why ?? gate?.detail ?? ''}.`;
    }
  }
}

export function resultPlace(opening: StartReport, { publication, size, snapshot, unsaved }: EndReport): Part {
  if (unsaved) return unsaved;
  const lines = size && `${count(size.files, 'file')}, +${size.added} −${size.removed} lines`;
  if (publication) return `Published: ${locate(opening, publication)}${lines ? ` (${lines})` : ''}.`;
  return snapshot && `Saved: ${locate(opening, snapshot)} (${count(snapshot.files.length, 'file')}).`;
}

export function closingAdvice(opening: StartReport, closing: EndReport): Part {
  const { ending, chain, awaiting, snapshot, unsaved } = closing;
  const { again, approve } = nextStepsOf(opening, awaiting);
  if (ending === 'complete' || ending === 'published') return '**Next:** Review it.';
  if (ending === 'nothing-to-do') return undefined;
  if (chain?.dispatched) return '**Next:** Nothing. The next pass has been dispatched.';
  const stopped = chain && `Automatic continuation stopped (${code(needsHumanLabel(opening.name))}): ${chain.why}.`;
  const resumable = snapshot && closing.hasSettledSnapshot;
  const goOn = `${again}${resumable ? ' to resume' : ''}.`;
  let step = capitalised(goOn);
  if (unsaved) step = `Mend that cause, then ${again}.`;
  else if (awaiting.length > 0) step = `Read ${codeList(awaiting)} in the saved work, ${approve}, then ${again}.`;
  else if (ending === 'kept')
    step =
      opening.where.kind === 'shell'
        ? `Push it to a branch, or ${goOn}`
        : `Nothing, if a later job publishes it. Otherwise ${goOn}`;
  return `**Next:** ${sentences(stopped, step)}`;
}

/** What a reviewer must not miss. */
export function closingCaveats(opening: StartReport, closing: EndReport): string[] {
  const { unsettled, hasSettledSnapshot, partialHeads, testsChanged, notDeleted, snapshot, takenFrom } = closing;
  const fallback = hasSettledSnapshot ? ' A resume takes the last settled one.' : '';
  return [
    ...(unsettled.length > 0 && snapshot
      ? [`The last snapshot is unsettled: ${unsettled.join('; ')}.${fallback}`]
      : []),
    ...(takenFrom && snapshot ? [`The saved work is from ${code(takenFrom)}, where the agent had put it aside.`] : []),
    ...partialHeads.map(({ missing, ...head }) =>
      sentences(
        `Do not merge ${locate(opening, head)}:`,
        missing.length > 0 ? `it lacks ${codeList(missing)}.` : 'this pass did not finish it.',
      ),
    ),
    ...(testsChanged ? [`The agent's reason for changing tests: ${code(testsChanged, 300)}`] : []),
    ...notDeleted.map(({ branch, why }) => `${code(branch)} was not deleted: ${why}.`),
  ];
}

export function threadSummary({ threads }: EndReport): string {
  const resolved = threads.filter(({ result }) => result === 'resolved' || result === 'by-person').length;
  return `Review threads: ${resolved} resolved, ${threads.length - resolved} for a reviewer`;
}

/** Those that need a reviewer's eye come first. */
export function threadList({ threads }: EndReport): string {
  const isRoutine = ({ result, reopened }: EndReport['threads'][number]): number =>
    Number(!reopened && ['resolved', 'by-person', 'unclaimed', 'incomplete'].includes(result));
  const lines = threads
    .toSorted((a, b) => isRoutine(a) - isRoutine(b))
    .map(({ id, path, result, reopened }) =>
      sentences(
        `${code(path, 80)} ${code(id)}: ${THREAD_RESULTS[result]}.`,
        reopened && 'The agent had resolved it; reopened.',
      ),
    );
  return bullets(lines, 20_000);
}
