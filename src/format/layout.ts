import type { Change } from '../core/changes.ts';
import { sha256 } from '../core/digest.ts';
import { isWithin } from '../core/paths.ts';

export const MANIFEST_PATH = '.checkpoint/checkpoint.json';
export const WORKFLOWS = '.github/workflows';
/** Where edits to workflow files go, as inert data, when the token may not push them. */
export const PARKED_WORKFLOWS = '.checkpoint/workflows';

/** Other files under `.checkpoint/` are the repository's own, and are saved like any other. */
export function isReserved(path: string): boolean {
  return path === '.checkpoint' || isWithin(path, MANIFEST_PATH) || isWithin(path, PARKED_WORKFLOWS);
}

export const digestOfWork = (base: string, workTree: string): string => sha256(`${base}\n${workTree}\n`);

/** The snapshot's own copies of the workflow edits, and the deletions, which only the manifest can hold. */
export function parkWorkflows(work: readonly Change[]): { parked: Change[]; deleted: string[] } {
  const edits = work.filter(({ path }) => path.startsWith(`${WORKFLOWS}/`));
  return {
    parked: edits.flatMap(({ path, after }) =>
      after ? { path: PARKED_WORKFLOWS + path.slice(WORKFLOWS.length), after } : [],
    ),
    deleted: edits.flatMap(({ path, after }) => (after ? [] : path)),
  };
}

/** The work, from all that differs between a snapshot and its base. */
export function workOf(difference: readonly Change[], parkedWorkflows?: { deleted: string[] }): Change[] {
  const work = difference.filter(({ path }) => !isReserved(path));
  if (!parkedWorkflows) return work;
  return [
    ...work.filter(({ path }) => !isWithin(path, WORKFLOWS)),
    ...difference.flatMap(({ path, after }) =>
      after && path.startsWith(`${PARKED_WORKFLOWS}/`)
        ? { path: WORKFLOWS + path.slice(PARKED_WORKFLOWS.length), after }
        : [],
    ),
    ...parkedWorkflows.deleted.map((path) => ({ path })),
  ];
}
