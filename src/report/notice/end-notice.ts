import { subjectNoun } from '../../core/issue-reference.ts';
import { missingWork, type Omission } from '../../core/omissions.ts';
import { code, codeList, count, shorten } from '../../core/quote.ts';
import { type Journal, openQuestions } from '../../format/journal.ts';
import type { Ending, Piece } from '../../format/manifest.ts';
import type { NoticeMarker } from '../../format/notice-marker.ts';
import { carriedChanges, savedState } from '../../rules/account.ts';
import type { Stopped } from '../../rules/finish/causes.ts';
import type { ThreadResult } from '../../rules/threads.ts';
import type { Branch, Snapshot } from '../../rules/work.ts';
import { type Part, sentences } from '../markdown.ts';
import { commitLink, locate, type Located, type StartReport, workLink } from './start-notice.ts';

/** How far a pass has got. */
export interface Progress {
  used: number;
  snapshot?: Snapshot;
  /** Why the pass saves to a hidden ref. */
  movedToRefs?: string;
  journal: Journal;
}

/** How a pass ended. */
export interface EndReport {
  ending: Ending;
  stopped?: Stopped;
  /** Why the last save failed. */
  unsaved?: string;
  snapshot?: Snapshot & Located;
  unsettled: string[];
  hasSettledSnapshot: boolean;
  /** The stash or local branch that was saved in place of the workspace. */
  takenFrom?: string;
  omissions: Omission[];
  publication?: Branch & { pullRequest?: number };
  size?: { files: number; added: number; removed: number };
  testsChanged?: string;
  toReview?: { unchecked: string[]; runnerConfig: string[] };
  partialHeads: (Branch & { missing: string[] })[];
  /** A branch that has all of the work, and no pull request. */
  unproposed?: Branch;
  /** `/checkpoint accept` could open the next gate with no change to the settings. */
  mayAccept: boolean;
  threads: { id: string; path: string; result: ThreadResult; reopened: boolean }[];
  awaiting: string[];
  deleted: string[];
  notDeleted: { branch: string; why: string; unsure?: boolean }[];
  labelStays: boolean;
  issue: { closed: boolean; edited: boolean };
  raced: string[];
  chain?: { dispatched: true } | { dispatched: false; why: string; needsHuman: boolean };
  usage?: Pick<NoticeMarker, 'cost' | 'tokens'>;
}

/** Whether an end is worth a comment under `notice: auto`. */
export function isEndNews(
  { ending, notDeleted, threads, issue, omissions, raced }: EndReport,
  { journal }: Progress,
  pass: number,
): boolean {
  const quiet = ending === 'published' || ending === 'nothing-to-do';
  const asked = openQuestions(journal).some((question) => question.pass === pass);
  const lacks = ending === 'published' && missingWork(omissions).length > 0;
  return (
    !quiet ||
    asked ||
    lacks ||
    issue.edited ||
    notDeleted.length + raced.length > 0 ||
    threads.some(({ reopened }) => reopened)
  );
}

function whatIsSaved(
  { fork, number }: StartReport,
  { unsaved, snapshot, unsettled, hasSettledSnapshot }: EndReport,
): string {
  if (unsaved ?? fork) return 'the latest work is NOT saved';
  const state = snapshot ? savedState(snapshot, number) : 'nothing';
  if (snapshot && (unsettled.length > 0 || snapshot.ancestry === 'lost') && !hasSettledSnapshot)
    return 'the work is saved but cannot be resumed';
  return {
    all: 'the work is saved',
    part: 'only part of the work is saved',
    vanished: 'the work has vanished from the workspace',
    'set-aside': 'only what the agent put aside is saved',
    nothing: 'there was nothing to save',
  }[state];
}

export function resultLine(opening: StartReport, closing: EndReport): string {
  const { ending, publication, omissions, stopped, unproposed, size } = closing;
  const place = publication?.pullRequest ? `pull request #${publication.pullRequest}` : code(publication?.branch ?? '');
  const but = omissions.length > 0 ? `, without ${count(omissions.length, 'path')}` : '';
  const looked = `${code(opening.target)} or ${opening.where.webUrl ? 'an open pull request' : 'any other branch'}`;
  const where = unproposed
    ? `is on ${code(unproposed.branch)}, which has no pull request`
    : `was not seen on ${looked}`;
  const [saved, why] = [whatIsSaved(opening, closing), shorten(stopped?.why ?? '', 4000)];
  switch (ending) {
    case 'complete':
      return `**Complete:** the gate opened, and ${but ? '' : 'all of '}the work is on ${place}${but}.`;
    case 'published':
      return `**The work is on ${place}${but}.** No gate ran, so nothing says that it is complete.`;
    case 'kept':
      return `**The pass ended, and ${saved}:** ${size ? 'the gate opened, but the work' : 'it'} ${where}.`;
    case 'nothing-to-do':
      return '**The pass ended with no change.**';
    case 'unfinished':
      // After bad news, a colon would read as if the ending had caused it.
      return /NOT|vanished/.test(saved)
        ? `**Not finished, and ${saved}.** The pass ended because ${why}.`
        : `**Not finished, and ${saved}:** ${why}.`;
  }
}

export function savedLine(opening: StartReport, snapshot: Snapshot, label = 'Saved'): string {
  const files = carriedChanges(snapshot).length;
  if (files === 0) return `Checkpoint: ${locate(opening, snapshot)}.`;
  return sentences(`${label}: ${locate(opening, snapshot)} (${count(files, 'file')}).`, workLink(opening, snapshot));
}

export function resultPlace(opening: StartReport, { publication, size, snapshot, unsaved }: EndReport): Part {
  if (unsaved) return unsaved;
  const lines = size && `${count(size.files, 'file')}, +${size.added} −${size.removed} lines`;
  if (publication) return `Published: ${locate(opening, publication)}${lines ? ` (${lines})` : ''}.`;
  return snapshot && savedLine(opening, snapshot);
}

export const piecePaths = ({ paths, files }: Piece): string =>
  codeList(paths) + (files > paths.length ? ` and ${count(files - paths.length, 'other')}` : '');

/** What this pass had and the next will not get in its workspace. */
function referenceCaveats(opening: StartReport, { snapshot, takenFrom }: EndReport): string[] {
  const own = snapshot?.reference.filter(({ pass }) => pass === opening.number) ?? [];
  const places = own.filter(({ kind }) => kind !== 'vanished' && kind !== 'verify').map(({ origin }) => origin);
  const aside = places.filter((origin) => origin !== takenFrom);
  return [
    ...own
      .filter(({ kind }) => kind === 'vanished')
      .map(
        (piece) =>
          `Changes to ${piecePaths(piece)} have vanished from the workspace. Snapshot ${commitLink(opening, piece.origin)} has them.`,
      ),
    ...own
      .filter(({ kind }) => kind === 'verify')
      .map(
        (piece) =>
          `${piecePaths(piece)} changed while \`verify\` ran, and may not be the agent's work. The next agent can read that.`,
      ),
    ...places
      .filter((origin) => origin === takenFrom)
      .map(
        (origin) =>
          `The agent wrote anew some files that ${code(origin)} has. The next agent can read the earlier versions.`,
      ),
    ...(aside.length > 0
      ? [
          `The agent also left work on ${codeList(aside, 10)}. The next agent can read it, and does not get it restored.`,
        ]
      : []),
  ];
}

/** What a reviewer must not miss. */
export function closingCaveats(opening: StartReport, closing: EndReport): string[] {
  const { unsettled, hasSettledSnapshot, partialHeads, testsChanged, notDeleted, snapshot, takenFrom, issue, raced } =
    closing;
  const { unchecked = [], runnerConfig = [] } = closing.toReview ?? {};
  const [fallback, noun] = [
    hasSettledSnapshot ? ' A resume takes the last one from before that.' : '',
    subjectNoun(opening.subject),
  ];
  const suspected = [...closing.omissions, ...(snapshot?.encrypted ?? [])].filter(({ reason }) =>
    reason.startsWith('secret'),
  );
  const neverUsed = [...opening.others, opening.verdict.verdict === 'resume' ? undefined : opening.checkpoint?.branch];
  const deleted = closing.deleted.filter((branch) => neverUsed.includes(branch));
  const caveats: Part[] = [
    ...referenceCaveats(opening, closing),
    snapshot && unsettled.length > 0 && `The last snapshot is unsettled: ${unsettled.join('; ')}.${fallback}`,
    snapshot?.ancestry === 'lost' &&
      'The work was rebased, or merged more than can be put back. The next agent can read it, and starts fresh.',
    snapshot && takenFrom && `The saved work is from ${code(takenFrom)}, where the agent had put it aside.`,
    ...partialHeads.map(({ missing, ...head }) =>
      sentences(
        `Do not merge ${locate(opening, head)}:`,
        missing.length > 0 ? `it lacks ${codeList(missing)}.` : 'this pass did not finish it.',
        suspected.some(({ path }) => missing.includes(path)) &&
          'If a file holds a secret, do not publish it: tell the agent to leave it out.',
      ),
    ),
    issue.edited && `The ${noun} was edited while this pass ran, and the agent did not see the edit.`,
    raced.length > 0 &&
      `Another pass ran at the same time, and saved to ${codeList(raced)}. Give the job a \`concurrency\` group.`,
    testsChanged && `The agent's reason for changing tests: ${code(testsChanged, 300)}`,
    runnerConfig.length > 0 && `Check ${codeList(runnerConfig)}: the change may leave tests out.`,
    unchecked.length > 0 && `${codeList(unchecked)} could not be parsed, so the tests there are unchecked.`,
    deleted.length > 0 && `The unused work on ${codeList(deleted)} was deleted.`,
    ...notDeleted.map(({ branch, why, unsure }) =>
      unsure
        ? `Could not tell whether ${code(branch)} was deleted: ${why}.`
        : `${code(branch)} was not deleted: ${why}.`,
    ),
  ];
  return caveats.flatMap((caveat) => caveat || []);
}
