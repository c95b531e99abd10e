import { code, codeList, shortId } from '../core/quote.ts';
import { describeStandingRevert, type TempCommit } from './temp-commit.ts';

/** The commit status that the guard publishes, and that users make required. */
export const GUARD_CONTEXT = 'checkpoint/guard';

export const GUARD_REASONS = {
  passed: 'Nothing partial was found.',
  'marker-commit': 'A checkpoint commit is in the history. Resume the checkpoint instead of merging its branch.',
  manifest: 'The tree holds `.checkpoint/checkpoint.json`. Publish from a finished pass, or delete the file.',
  'mid-revert': 'A `TEMP:` commit still stands. Revert it, or dispatch a pass to put the fix back.',
  'failing-status': 'An unfinished pass pushed this head. Dispatch a pass to finish it, or push the rest yourself.',
  'empty-diff': 'Merging would change nothing, or only whitespace.',
  'evaluation-failed': 'A needed fact could not be had. Mend the named cause and run the check again.',
} as const;

export interface GuardFinding {
  reason: Exclude<keyof typeof GUARD_REASONS, 'passed'>;
  detail: string;
}

export interface HeadFacts {
  markerCommits: string[];
  hasManifest: boolean;
  reverts: TempCommit[];
  failingStatuses: string[];
  substantial: boolean;
}

export function guardFindings(head: HeadFacts): GuardFinding[] {
  const rows: [GuardFinding['reason'], string | false][] = [
    [
      'marker-commit',
      head.markerCommits.length > 0 && `checkpoint commit ${codeList(head.markerCommits.map(shortId))}`,
    ],
    ['manifest', head.hasManifest && `the file ${code('.checkpoint/checkpoint.json')}`],
    ['mid-revert', head.reverts.map(describeStandingRevert).join('; ')],
    ['failing-status', head.failingStatuses.length > 0 && `failing status ${codeList(head.failingStatuses)}`],
    ['empty-diff', !head.substantial && 'no net change'],
  ];
  return rows.flatMap(([reason, detail]) => (detail ? { reason, detail } : []));
}
