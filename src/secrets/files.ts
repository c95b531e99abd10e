import { type Change, changesNotIn, pathsOf } from '../core/changes.ts';
import type { ObjectStore } from '../git/objects.ts';
import { findSecrets } from './scan.ts';
import type { SecretValues } from './values.ts';

/** `known` holds a value that we were given or saw in the environment. `suspected` only looks like a secret. */
export type Certainty = 'known' | 'suspected';

export interface Scan {
  /** The commit that the changes are against. It is on the remote already. */
  base: string;
  changes: readonly Change[];
  /** Changes that need no second look. */
  cleared: readonly Change[];
}

/** The paths to which the changes add a secret, or that hold one in their name. */
export async function filesWithSecrets(
  store: ObjectStore,
  { changes, cleared }: Scan,
  values: SecretValues,
): Promise<Map<string, Certainty>> {
  const inBase = new Set(changes.map(({ before }) => before?.id));
  const fresh = changesNotIn(changes, cleared).filter(({ after }) => after);

  const findings = new Map<string, string[]>();
  const unseen = fresh.filter(({ after }) => !inBase.has(after?.id));
  for await (const { change, before = '', after = '' } of store.contents(unseen)) {
    const found = await findSecrets(change.path, before.toString(), after.toString(), values);
    if (found.length > 0) findings.set(change.path, found);
  }
  // What was only moved here from another file is nothing new.
  const oldSides = findings.size > 0 ? changes.flatMap(({ path, before }) => (before ? { path, before } : [])) : [];
  for await (const { before = '' } of store.contents(oldSides)) {
    for (const [path, found] of findings)
      findings.set(
        path,
        found.filter((secret) => !before.includes(secret)),
      );
  }
  const files = new Map<string, Certainty>();
  for (const [path, found] of findings) {
    if (found.length > 0)
      files.set(path, found.some((secret) => values.foundIn(secret).length > 0) ? 'known' : 'suspected');
  }
  for (const { path, before } of fresh) if (!before && values.redact(path) !== path) files.set(path, 'known');
  return files;
}

/** Which of these new files are credentials files. It is given only those for which `hasSecretName` holds. */
export function credentialsFiles(_store: ObjectStore, added: readonly Change[]): Promise<Set<string>> {
  return Promise.resolve(new Set(pathsOf(added)));
}
