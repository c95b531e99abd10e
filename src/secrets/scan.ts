import { worthLinting } from './secretlint-hints.ts';
import { findShapes } from './shapes.ts';
import type { SecretValues } from './values.ts';

function addedLines(before: string, after: string): string {
  if (before === '') return after;
  const old = new Set(before.split('\n'));
  return after
    .split('\n')
    .filter((line) => !old.has(line))
    .join('\n');
}

/** What looks like a secret in `after` and was not in `before`. */
export async function findSecrets(
  path: string,
  before: string,
  after: string,
  values: SecretValues,
): Promise<string[]> {
  const binary = after.includes('\0');
  // Without its zero bytes, UTF-16 reads as ordinary text.
  const [old, text] = binary ? [before.replaceAll('\0', ''), after.replaceAll('\0', '')] : [before, after];
  const found = [...values.foundIn(text), ...findShapes(text)];
  const isText = !binary || after.startsWith('\ufffd\ufffd');
  const added = isText && worthLinting(text) ? addedLines(old, text) : '';
  if (worthLinting(added)) {
    const { lint } = await import('./secretlint.ts');
    found.push(...(await lint(path, added)));
  }
  return [...new Set(found)].filter((secret) => !old.includes(secret));
}

export async function looksSecret(text: string, values: SecretValues): Promise<boolean> {
  return (await findSecrets('text', '', text, values)).length > 0;
}
