import { changesNotIn, pathsOf, sameEntry } from '../../core/changes.ts';
import type { PassContext } from '../context.ts';
import type { Difference } from '../state/record.ts';

/** On a pull request, claude-code-action replaces these with the base branch's, and keeps the originals beside them. */
const SWAPPED = /^(\.claude|\.mcp\.json|\.claude\.json|\.gitmodules|\.ripgreprc|CLAUDE(\.local)?\.md|\.husky)(\/|$)/;
const ORIGINALS = '.claude-pr/';

export const mayBeSwapped = (path: string): boolean => SWAPPED.test(path) || path.startsWith(ORIGINALS);

/** An agent that puts such a file back on purpose looks the same, so what is taken out is named. */
export async function withoutSwapped(
  { pass, store }: PassContext,
  { base, changes, omissions }: Difference,
  refs: Record<string, string>,
): Promise<Difference> {
  if (!pass.pull) return { base, changes, omissions };
  const suspects = changesNotIn(changes, pass.carried.restored).filter(({ path }) => SWAPPED.test(path));
  const swapped = new Set<string>();
  for (const tip of suspects[0] ? [pass.pull.baseTip, refs[`refs/remotes/origin/${pass.pull.baseBranch}`]] : []) {
    const theirs = tip && (await store.entries(tip, pathsOf(suspects)));
    for (const { path, after } of suspects) if (theirs && sameEntry(theirs.get(path), after)) swapped.add(path);
  }
  // A swap also overwrites what a resume restored there, which is still the work.
  const restored = pass.carried.restored.filter(({ path }) => swapped.has(path));
  const left = [...swapped].filter((path) => !pathsOf(restored).includes(path));
  return {
    base,
    changes: [...changes.filter(({ path }) => !swapped.has(path) && !path.startsWith(ORIGINALS)), ...restored],
    omissions: [...omissions, ...left.map((path) => ({ path, reason: 'swapped' as const }))],
  };
}
