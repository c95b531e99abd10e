// The agent works in one folder. A state of it gives each file's mode and git id, by name.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const FOLDER = 'work';

export function onDisk(job) {
  const folder = join(job.workspace, FOLDER);
  const entries = readdirSync(folder).map((name) => {
    const content = readFileSync(join(folder, name));
    const id = createHash('sha1').update(`blob ${content.length}\0`).update(content).digest('hex');
    return [name, `${statSync(join(folder, name)).mode & 0o100 ? 100755 : 100644} blob ${id}`];
  });
  return Object.fromEntries(entries);
}

/** Read with plain git, and not through the code under test. */
export function inCommit(repository, commit) {
  const lines = repository.git('ls-tree', `${commit}:${FOLDER}`).split('\n');
  return Object.fromEntries(lines.map((line) => line.split('\t').reverse()));
}

/** By rename, so that the file only ever holds contents that the ledger knows. */
export function put(job, name, content, mode = 0o644) {
  const draft = join(job.folder, 'draft');
  writeFileSync(draft, content, { mode });
  mkdirSync(join(job.workspace, FOLDER), { recursive: true });
  renameSync(draft, join(job.workspace, FOLDER, name));
}
