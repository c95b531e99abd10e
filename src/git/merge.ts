import { compose } from './compose.ts';
import { withMergeAttributes } from './merge-attributes.ts';
import { type Merge, parseMerge } from './parse.ts';
import type { PrivateRepo } from './private-repo.ts';

export type MergeResult = Merge & { changesNothing: boolean };

async function treesOf(repo: PrivateRepo, names: readonly string[]): Promise<string[]> {
  const { stdout } = await repo.run(['rev-parse', ...names.map((name) => `${name}^{tree}`)]);
  return stdout.toString().trim().split('\n');
}

/** git 2.39 cannot be told a merge base, so it gets three throw-away commits, named as conflict markers should be. */
export async function mergeTrees(repo: PrivateRepo, base: string, onto: string, work: string): Promise<MergeResult> {
  const [baseTree, ontoTree, workTree] = await treesOf(repo, [base, onto, work]);
  if (ontoTree && (workTree === baseTree || workTree === ontoTree)) {
    return { tree: ontoTree, conflicts: [], changesNothing: true };
  }
  if (workTree && ontoTree === baseTree) return { tree: workTree, conflicts: [], changesNothing: false };
  const [, ours, theirs] = await compose(repo, [
    { tree: baseTree },
    { parent: ':1', tree: ontoTree },
    { parent: ':1', tree: workTree },
  ]);
  repo.setRef('refs/target', ours.commit);
  repo.setRef('refs/checkpoint', theirs.commit);
  const result = await withMergeAttributes(repo, { base, onto, work }, (call) =>
    repo.run(['merge-tree', '--write-tree', '-z', 'target', 'checkpoint'], { ...call, accept: [1] }),
  );
  const merge = parseMerge(result.stdout);
  if (result.code === 1 && merge.conflicts.length === 0) merge.conflicts.push({ path: '.', text: false });
  return { ...merge, changesNothing: result.code === 0 && merge.tree === ontoTree };
}
