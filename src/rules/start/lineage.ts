import type { Manifest, PastPass, Unused } from '../../format/manifest.ts';
import { withoutStorage } from '../../format/marker.ts';
import type { Verdict } from './verdict.ts';

// Which of an issue's checkpoints is judged, and what becomes of the others.

export interface Stored {
  branch: string;
  tip: { id: string };
  startedAt: number;
  savedAt: number;
  manifest?: Pick<Manifest, 'pass' | 'empty' | 'line' | 'refused' | 'format' | 'lastOrder'>;
}

/** Pass numbers decide, and clocks break ties. One that has no number keeps the place that its time gives it. */
export function newestFirst<T extends Stored>(checkpoints: readonly T[]): T[] {
  const byTime = checkpoints.toSorted((a, b) => b.startedAt - a.startedAt || b.savedAt - a.savedAt);
  const numberOf = ({ manifest }: T): number => manifest?.pass.number ?? 0;
  const numbered = byTime.filter(({ manifest }) => manifest).sort((a, b) => numberOf(b) - numberOf(a));
  return byTime.map((checkpoint) => (checkpoint.manifest && numbered.shift()) ?? checkpoint);
}

/** After these, a checkpoint is not shown to later passes. */
const DISMISSED = ['requested', 'malformed', 'already-landed'];

export const isReference = ({ reason }: Unused): boolean => !DISMISSED.includes(reason);

export const holdsWork = ({ manifest }: Stored): boolean => !manifest?.empty;

export const isCalled = ({ branch }: Stored, name?: string): boolean =>
  branch === name || withoutStorage(branch) === name;

export interface Choice {
  ordered: boolean;
  named?: string;
  /** What a notice says was refused by a pass that saved nothing. */
  lastRefused?: string;
}

/** The checkpoint to judge, out of this pipeline's, newest first. */
export function chooseCheckpoint<T extends Stored>(
  all: readonly T[],
  { ordered, named, lastRefused }: Choice,
): T | undefined {
  const candidates = all.filter(holdsWork);
  const called = (name?: string): T | undefined =>
    candidates.find(({ branch }) => branch === name) ?? candidates.find((candidate) => isCalled(candidate, name));
  if (named) return called(named);
  if (!ordered) return candidates[0];
  const recorded = all[0]?.manifest?.refused ?? [];
  const refused = recorded.filter((entry) => isReference(entry) && entry.reason !== 'passed-over').reverse();
  // A pass that could not list the checkpoints has passed over the one before it, and could not record that.
  const blind = candidates[0]?.manifest?.pass.start === 'evaluation-failed' && recorded.length === 0;
  const names = [lastRefused, ...refused.map(({ branch }) => branch), blind ? candidates[1]?.branch : undefined];
  return names.map(called).find(Boolean) ?? candidates[0];
}

/** A restart is not undone by a pass that then ended with nothing saved. */
export function restartStands(latest: Stored | undefined, judged: Stored | undefined): boolean {
  const { pass, refused = [] } = latest?.manifest ?? {};
  return (
    pass?.ending !== undefined &&
    refused.some(({ branch, reason }) => branch === judged?.branch && reason === 'requested')
  );
}

/** The checkpoints that this pass does not go on from, each with the reason. The latest refusal comes last. */
export function unusedCheckpoints(
  all: readonly Stored[],
  judged: Stored | undefined,
  { verdict, reason, final }: Pick<Verdict, 'verdict' | 'reason' | 'final'>,
): Unused[] {
  const latest = all[0]?.manifest;
  const recorded = latest?.refused ?? [];
  const goneOnFrom = new Set(all.flatMap(({ manifest }) => manifest?.line ?? []));
  // Format 1 kept no list, but its reason for starting clean was about the checkpoints before it.
  const unlisted = latest?.format === 1 && DISMISSED.includes(latest.pass.start) ? latest.pass.start : 'passed-over';
  const others = all
    .filter((other) => other !== judged && holdsWork(other) && !goneOnFrom.has(other.tip.id))
    .filter(({ manifest }) => !manifest || manifest.pass.id !== judged?.manifest?.pass.id)
    .map(
      ({ branch }) =>
        recorded.find((entry) => entry.branch === branch) ?? {
          branch,
          reason: branch === all[0]?.branch ? 'passed-over' : unlisted,
        },
    )
    .sort((a, b) => recorded.indexOf(a) - recorded.indexOf(b));
  const unused = [...others, ...(judged && verdict !== 'resume' ? [{ branch: judged.branch, reason, final }] : [])];
  return reason === 'requested' ? unused.map(({ branch }) => ({ branch, reason })) : unused;
}

/** Whether an earlier gate opened on the work as it stands: no pass since has added to it. */
export function passedEarlierGate(history: readonly PastPass[]): boolean {
  const cause = history.findLast((pass) => pass.cause !== 'no-new-work' && pass.cause !== 'never-ran')?.cause;
  return cause === 'publish-failed' || cause === 'not-published';
}
