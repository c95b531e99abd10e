import { join } from 'node:path';
import { parseEnv } from 'node:util';
import type { ObjectStore } from '../git/objects.ts';
import { entriesOf } from '../git/pipes.ts';
import type { Worktree } from '../git/worktree.ts';
import { readIfPresent } from '../system/files.ts';
import { hasSecretName } from './names.ts';
import { passwordIn, secretsInEnvironment } from './values.ts';

/** Stricter than for the environment, as these files are full of settings such as `TOKEN_HEADER`. */
const HOLDS_SECRET = /(TOKEN|SECRET|PASSWORD|PASS|PWD|(API|ACCESS|SECRET|PRIVATE)_?KEY)$/i;

/**
 * The secrets that earlier steps wrote to the checkout's `.env` files, which an agent may copy to a name that is allowed.
 * What a template or a tracked file holds too is a placeholder.
 */
export async function secretsInDotenv(worktree: Worktree, store: ObjectStore, base: string): Promise<string[]> {
  const { root } = worktree.layout;
  const names = entriesOf(root).flatMap((entry) => (entry.isFile() && /^\.env\b/.test(entry.name) ? entry.name : []));
  const tracked = await store.entries(base, names.filter(hasSecretName));
  const secret = names.filter((name) => hasSecretName(name) && !tracked.has(name));
  const read = (name: string): string => readIfPresent(join(root, name)) ?? '';
  const harmless = secret[0] ? names.filter((name) => !secret.includes(name)).map(read) : [];
  const variables = secret.flatMap((name) => Object.entries(parseEnv(read(name))));
  return variables
    .flatMap(([name, value = '']) =>
      HOLDS_SECRET.test(name) ? secretsInEnvironment({ [name]: value }) : passwordIn(value),
    )
    .filter((value) => !harmless.some((text) => text.includes(value)));
}
