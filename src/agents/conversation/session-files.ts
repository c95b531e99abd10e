import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { ifPresent } from '../../system/files.ts';

/** The paths under `folder` whose names match `patterns`, one for each level. */
export function filesMatching(folder: string, [pattern, ...deeper]: RegExp[]): string[] {
  if (!pattern) return [folder];
  const names = (ifPresent(() => readdirSync(folder)) ?? []).filter((name) => pattern.test(name));
  return names.flatMap((name) => filesMatching(join(folder, name), deeper));
}

export function isInside(path: string, folder: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

export function writeSession(path: string, content: Buffer | string): string {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  writeFileSync(path, content, { mode: 0o600 });
  return path;
}
