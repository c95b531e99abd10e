import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { remove } from '../system/files.ts';
import type { GitCall } from './command.ts';
import type { PrivateRepo } from './private-repo.ts';

interface Sides {
  base: string;
  onto: string;
  work: string;
}

/** What `check-attr` says, as an attribute. A driver of the repository's own is not among them, and merges as text. */
const BUILT_IN = new Map([
  ['unset', '-merge'],
  ['binary', 'merge=binary'],
  ['union', 'merge=union'],
]);

const NO_OTHER_ATTRIBUTES = { GIT_ATTR_NOSYSTEM: '1' };

/** A pattern for one path alone, whose bytes are given as Latin-1. */
function patternFor(path: string): string {
  const octal = (byte: string): string => `\\${byte.charCodeAt(0).toString(8).padStart(3, '0')}`;
  return `"/${path.replace(/[*?[\\]/g, '\\$&').replace(/[^\w./-]/g, octal)}"`;
}

/** Both sides' paths, since a file that one side edited may have been renamed by the other. */
async function changedPaths(repo: PrivateRepo, { base, onto, work }: Sides): Promise<Buffer> {
  const diffs = [onto, work].map((side) =>
    repo.run(['diff-tree', '-r', '-z', '--no-renames', '--name-only', base, side]),
  );
  return Buffer.concat((await Promise.all(diffs)).map(({ stdout }) => stdout));
}

/**
 * Runs a merge under the `merge` attributes of the side that is merged into, as `git merge` would. git 2.39 reads
 * attributes only from files or an index, so they are resolved first. That also keeps out every other attribute, such
 * as a `conflict-marker-size` that would hide a conflict from the gate.
 */
export async function withMergeAttributes<T>(
  repo: PrivateRepo,
  sides: Sides,
  merge: (call: Partial<GitCall>) => Promise<T>,
): Promise<T> {
  const index = join(repo.dir, `merge-index-${process.pid}`);
  const file = join(repo.dir, `merge-attributes-${process.pid}`);
  const call: Partial<GitCall> = { config: [['core.attributesFile', file]], env: NO_OTHER_ATTRIBUTES };
  const indexed = { ...call, env: { ...NO_OTHER_ATTRIBUTES, GIT_INDEX_FILE: index } };
  try {
    writeFileSync(file, '');
    const [input] = await Promise.all([changedPaths(repo, sides), repo.run(['read-tree', sides.onto], indexed)]);
    const { stdout } = await repo.run(['check-attr', '--cached', '-z', '--stdin', 'merge'], { ...indexed, input });
    const lines = [...stdout.toString('latin1').matchAll(/([^\0]*)\0merge\0([^\0]*)\0/g)].flatMap(
      ([, path = '', value = '']) => (BUILT_IN.has(value) ? `${patternFor(path)} ${BUILT_IN.get(value) ?? ''}\n` : []),
    );
    writeFileSync(file, lines.join(''));
    return await merge(call);
  } finally {
    for (const path of [index, file]) remove(path);
  }
}
