import { describeDuration } from '../core/duration.ts';
import { LIMITS } from '../core/limits.ts';
import { describeOmission, type Omission } from '../core/omissions.ts';
import { code, codeBlock, oneLine, shortId } from '../core/quote.ts';
import type { Journal } from '../format/journal.ts';
import type { Manifest, PastPass, Piece } from '../format/manifest.ts';
import type { Branch } from '../rules/work.ts';
import { describePass, progressList, questionList } from './notice/details.ts';
import { piecePaths } from './notice/end-notice.ts';
import { bullets, capitalised, paragraphs, pathBullets, titled } from './markdown.ts';

/** The shape of `checkpoint show --json`. */
export interface Shown extends Branch {
  savedAt: string;
  /** Oldest first. The last is the one that saved it. */
  passes: PastPass[];
  stopped?: Manifest['stopped'];
  files: string[];
  omissions: Omission[];
  reference: Piece[];
  journal: Journal;
  /** The other checkpoints. */
  others: string[];
}

/** What the agents noted, for a person who goes on from their work. */
export function renderNotes(journal: Journal): string {
  const others = journal.notes.filter(({ kind, retracted }) => !retracted && kind !== 'question' && kind !== 'next');
  const uncertain = journal.effects.filter(({ state }) => state === 'uncertain');
  return paragraphs(
    titled('The agent asks', questionList(journal)),
    progressList(journal),
    titled(
      'Notes',
      bullets(
        others.map(({ kind, text }) => `${kind}: ${code(text, LIMITS.noteCharacters)}`),
        Infinity,
      ),
    ),
    titled(
      'Side effects that may or may not have happened',
      pathBullets(uncertain.map(({ id, description }) => description ?? id)),
    ),
  );
}

export function renderShown(
  { branch, commit, savedAt, passes, stopped, files, omissions, reference, journal, others }: Shown,
  now: number,
): string {
  return paragraphs(
    `**${code(branch)}** at ${code(shortId(commit))}, saved ${describeDuration(now - Date.parse(savedAt))} ago. The work is partial and unreviewed.`,
    titled('Passes', bullets(passes.map(describePass))),
    titled('Why the last one ended', stopped && `${capitalised(oneLine(stopped.why))}.`),
    stopped?.verifyOutput && codeBlock(stopped.verifyOutput),
    titled('Files', pathBullets(files, 20_000)),
    titled('Left out', bullets(omissions.map(describeOmission))),
    titled(
      'Put aside or vanished, for `checkpoint diff ISSUE NAME`',
      bullets(reference.map((piece) => `${piece.name}: ${piecePaths(piece)}`)),
    ),
    renderNotes(journal),
    titled('Other checkpoints', pathBullets(others)),
  );
}
