import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onDisk } from '../git/file-names.ts';
import { type Installation, isDependencyManifest, whatDiffers } from './manifests.ts';
import { sha256 } from '../core/digest.ts';
import { foldersOf, isWithin } from '../core/paths.ts';
import { explain, Problem } from '../core/problem.ts';
import { codeList } from '../core/quote.ts';
import { DependencyStore, dependencyStoreFolder } from './store.ts';
import { statIfPresent } from '../system/files.ts';
import type { PassContext } from '../pass/context.ts';

function storeFor({ pass }: PassContext): DependencyStore {
  const key = JSON.stringify([pass.host.repository.name, pass.settings.name, pass.subject.kind, pass.subject.number]);
  return new DependencyStore(dependencyStoreFolder(), key);
}

/** The named folders that may be moved, and what an installation here depends on. */
async function survey({ pass, worktree }: PassContext): Promise<{ movable: string[]; installation: Installation }> {
  const { root } = pass.layout;
  const files = await worktree.files();
  const named = pass.settings['keep-dependencies'] ?? [];
  const movable = named.filter(
    (folder, index) =>
      !named.some((other, at) => (other === folder ? at < index : isWithin(folder, other))) &&
      !files.some((path) => isWithin(path, folder)) &&
      [...foldersOf(folder), folder].every((path) => statIfPresent(join(root, path))?.isDirectory() ?? true),
  );
  const manifests = files
    .filter((path) => isDependencyManifest(path) && statIfPresent(onDisk(root, path))?.isFile())
    .map((path) => [path, sha256(readFileSync(onDisk(root, path)))] as const);
  const platform = `${process.platform}-${process.arch}`;
  return { movable, installation: { platform, node: pass.node ?? '', manifests: Object.fromEntries(manifests) } };
}

/** Trouble here costs a fresh install and nothing else, so it is a remark and never a failure. */
export async function restoreDependencies(context: PassContext): Promise<{ restored: boolean; remark?: string }> {
  const { pass } = context;
  if (!pass.settings['keep-dependencies']) return { restored: false };
  try {
    const { movable, installation } = await survey(context);
    const moved = storeFor(context).take(pass.layout.root, (then, stored) => {
      const differences = whatDiffers(then, installation);
      if (differences[0]) throw new Problem(`${codeList(differences)} changed`);
      const free = stored.filter((path) => movable.includes(path) && !statIfPresent(join(pass.layout.root, path)));
      if (!free[0]) throw new Problem(`${codeList(stored)} is already there, or is no longer named`);
      return free;
    });
    return moved ? { restored: true, remark: `Dependencies restored: ${codeList(moved)}.` } : { restored: false };
  } catch (error) {
    return { restored: false, remark: `Kept dependencies were dropped: ${explain(error)}.` };
  }
}

export async function keepDependencies(context: PassContext): Promise<string | undefined> {
  const { root } = context.pass.layout;
  const present = context.pass.settings['keep-dependencies']?.filter((folder) => statIfPresent(join(root, folder)));
  if (!present?.[0]) return undefined;
  try {
    const { movable, installation } = await survey(context);
    const kept = movable.filter((folder) => present.includes(folder));
    const refused = present.filter((folder) => !kept.some((other) => isWithin(folder, other)));
    const store = storeFor(context);
    if (kept[0]) store.put(root, kept, installation);
    store.prune(Date.now());
    return [
      ...(kept[0] ? [`Dependencies kept for the next pass: ${codeList(kept)}.`] : []),
      ...(refused[0] ? [`Not kept, as only real, wholly ignored folders are: ${codeList(refused)}.`] : []),
    ].join(' ');
  } catch (error) {
    return `Dependencies were not kept: ${explain(error)}.`;
  }
}
