import { byPath, type Change, isNonEmpty } from '../core/changes.ts';
import { covers, missingWork, type Omission, type OmissionReason, OMISSIONS } from '../core/omissions.ts';
import { isWithin } from '../core/paths.ts';
import type { Account, Difference, LeftOut, Snapshot, Work } from './work.ts';

// What follows from the account of the work. The headline, the gate and the check for publication all ask here.

/** A plain `git add -A` would publish these as a pointer to a commit that exists nowhere, or not at all. */
const STRANDED: readonly OmissionReason[] = ['nested-repository', 'worktree', 'submodule-edits'];

export const isStranded = ({ reason }: Omission): boolean => STRANDED.includes(reason);

/** Missing work that holds a pass up. What was set aside has no path that could be written again. */
const isRequired = ({ reason, optional }: Omission): boolean =>
  OMISSIONS[reason].work && !optional && reason !== 'set-aside';

/** `without` is what the agent gave up with `done --without`. */
export const isGivenUp = (path: string, without: readonly string[]): boolean =>
  without.some((given) => isWithin(path, given));

const standing = <T extends Omission>(omissions: readonly T[], without: readonly string[]): T[] =>
  omissions.filter(({ path }) => !isGivenUp(path, without));

/** What closes the gate with `missing-work`. */
export function unpublishable(
  { omissions, inherited }: Pick<Work, 'omissions' | 'inherited'>,
  without: readonly string[],
): Omission[] {
  return standing([...omissions.filter(isStranded), ...inherited.filter(isRequired)], without);
}

/** Files that are in the workspace and not in the work's tree. A head must have them all the same. */
export const presentButUnread = ({ omissions }: Difference, without: readonly string[] = []): LeftOut[] =>
  standing(omissions.filter(isRequired), without);

/** What a head may lack and still be the work's publication. `onHead` tells whether it has a path anyway. */
export function publishedWithout(
  work: Work,
  without: readonly string[],
  onHead: (omission: Omission) => boolean,
): Omission[] {
  const excused = [...missingWork(work.omissions), ...work.omissions.filter(isStranded)].filter(
    (omission) => isGivenUp(omission.path, without) || (OMISSIONS[omission.reason].work && !isRequired(omission)),
  );
  return [...excused.filter((omission) => !onHead(omission)), ...missingWork(work.inherited)];
}

/** What an earlier pass left out stays missing until its path is written. One file does not make up for thousands. */
export function stillMissing(earlier: readonly Omission[], written: readonly string[]): Omission[] {
  const isWritten = (omission: Omission): boolean =>
    written.some((path) => (omission.reason === 'bulk' ? path === omission.path : covers(omission, path)));
  return missingWork(earlier).filter((omission) => !isWritten(omission));
}

export const carriedChanges = ({ changes, encrypted }: Pick<Account, 'changes' | 'encrypted'>): Change[] => [
  ...changes,
  ...encrypted.flatMap(({ change }): Change | [] => (change ? { ...change, suspected: true } : [])),
];

export type SavedState = 'all' | 'part' | 'vanished' | 'set-aside' | 'nothing';

/** What may be said of a snapshot that pass number `pass` made. */
export function savedState(snapshot: Account & Pick<Snapshot, 'ancestry' | 'empty'>, pass: number): SavedState {
  if (snapshot.empty) return 'nothing';
  if (missingWork(snapshot.omissions).length > 0) return 'part';
  if (carriedChanges(snapshot).length > 0 || snapshot.ancestry) return 'all';
  const own = snapshot.reference.filter((piece) => piece.pass === pass);
  if (own.some(({ kind }) => kind !== 'vanished' && kind !== 'verify')) return 'set-aside';
  if (own.some(({ kind }) => kind === 'vanished')) return 'vanished';
  return own.length > 0 ? 'set-aside' : 'nothing';
}

export interface Earlier {
  /** What the last settled snapshot held, or else the restore. */
  held: readonly Change[];
  /** HEAD has since been moved back along its own commits. */
  rewound: boolean;
  /** Paths of it that have reached the target. */
  published: ReadonlySet<string>;
  /** What had vanished before. */
  vanished: readonly Change[];
}

/** The changes that an earlier snapshot held and the work no longer has anywhere. An edit that goes on from one is no loss. */
export function vanishedWork(
  { held, rewound, published, vanished }: Earlier,
  work: Work,
): { fresh: Change[]; all: Change[] } {
  const now = byPath(work.changes);
  const aside = work.elsewhere.flatMap(({ changes }) => changes);
  const kept = [...work.changes, ...aside, ...work.omissions.flatMap(({ change }) => change ?? [])];
  const identity = ({ path, after }: Change): string =>
    isNonEmpty(after) ? (after?.id ?? '') : `${after ? '+' : '-'}${path}`;
  const [contents, setAside] = [new Set(kept.map(identity)), byPath(aside)];
  const isLost = (change: Change): boolean => !contents.has(identity(change)) && !published.has(change.path);

  const wentBack = ({ path, staged }: Change): boolean => {
    const current = now.get(path);
    if (!current) return !work.omissions.some((omission) => covers(omission, path));
    // A commit hook puts unstaged edits aside like this, and so do `git checkout --` and `git reset --hard`.
    return (
      current.after !== undefined && (current.after.id === staged || (rewound && current.after.id === current.staged))
    );
  };
  const fresh = held.filter((change) => isLost(change) && !setAside.has(change.path) && wentBack(change));
  return { fresh, all: [...byPath([...vanished.filter(isLost), ...fresh]).values()] };
}
