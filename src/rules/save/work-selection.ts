import { byPath, type Change, changesNotIn } from '../../core/changes.ts';
import { missingWork } from '../../core/omissions.ts';
import type { Difference, Elsewhere } from '../work.ts';

/** Work that the agent put somewhere other than the workspace. */
export interface SetAside extends Elsewhere {
  /** The commit that the agent had checked out there. */
  head: string;
  /** The agent left this place to commit something else. */
  overtaken: boolean;
  /** Its changes to restored files, where these would still apply to the workspace's base. */
  restored: Change[];
}

export interface Places {
  workspace: Difference;
  head?: string;
  /** What HEAD holds beyond the base. */
  committed: Change[];
  /** Newest first. */
  setAside: SetAside[];
}

/** Restored work that `place` holds and `kept` lacks. An agent may stash changes that it does not know, and forget them. */
export function restoredOnlyIn({ restored }: SetAside, kept: Difference): Change[] {
  // If some of it is here unchanged, it was brought back, and the rest was dropped on purpose.
  if (changesNotIn(restored, kept.changes).length < restored.length) return [];
  const changed = byPath(kept.changes);
  return restored.filter(({ path }) => !changed.has(path));
}

export const holdsMoreThan = (place: Difference, kept: Difference): boolean =>
  changesNotIn(place.changes, kept.changes).length > 0 ||
  missingWork(place.omissions).some(({ optional }) => !optional);

export interface Selection {
  files: Difference;
  /** The place that stands in for the workspace, if one does. */
  chosen?: SetAside;
  /** Places that hold something which `files` does not. */
  others: SetAside[];
}

/**
 * What a save carries. That is the workspace, unless the work has been put aside: then it is the newest such place,
 * with any new files that were left behind. An agent that `endedWell` is not coming back for what it has overtaken,
 * though the workspace is clean once the newer work is pushed.
 */
export function selectWork({ workspace, head, committed, setAside }: Places, endedWell: boolean): Selection {
  const leftOnDisk = changesNotIn(workspace.changes, committed);
  const onlyNewFiles = leftOnDisk.every(({ before }) => !before);
  const atBase = workspace.changes.length === 0 || (onlyNewFiles && committed.length === 0);
  const adds = (place: SetAside, to: Difference): boolean => changesNotIn(place.changes, to.changes).length > 0;
  const standsIn = (place: SetAside): boolean =>
    (place.head === head && onlyNewFiles) || (atBase && !(endedWell && place.overtaken));

  const chosen = setAside.find((place) => adds(place, workspace) && standsIn(place));
  let files: Difference = chosen
    ? {
        base: chosen.base,
        changes: [...byPath([...chosen.changes, ...leftOnDisk]).values()],
        omissions: [...workspace.omissions, ...chosen.omissions],
      }
    : workspace;
  const rest = setAside.filter((place) => place !== chosen);
  for (const place of rest.filter(({ base }) => files.base === workspace.base || files.base === base)) {
    files = { ...files, changes: [...files.changes, ...restoredOnlyIn(place, files)] };
  }
  // What the chosen place left out is named among the omissions, but a file on disk may have replaced one of its own.
  const isReference = (place: SetAside): boolean => (place === chosen ? adds : holdsMoreThan)(place, files);
  return { files, chosen, others: setAside.filter(isReference) };
}
