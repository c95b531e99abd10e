import { randomUUID } from 'node:crypto';
import { linkSync, lstatSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import type { PathLike, Stats } from 'node:fs';
import { dirname, join } from 'node:path';
import { sha256 } from '../core/digest.ts';
import { hasCode, Problem } from '../core/problem.ts';
import { code } from '../core/quote.ts';

/** Undefined if the path is not there. Any other error is thrown. */
export function ifPresent<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (hasCode(error, 'ENOENT', 'ENOTDIR')) return undefined;
    throw error;
  }
}

export const statIfPresent = (path: PathLike): Stats | undefined => ifPresent(() => lstatSync(path));
export const readIfPresent = (path: string): string | undefined => ifPresent(() => readFileSync(path, 'utf8'));
export const remove = (path: PathLike): void => {
  rmSync(path, { recursive: true, force: true });
};

/** Drafts start with a dot, so that a write that was killed is never listed. */
export const listFolder = (folder: string): string[] =>
  (ifPresent(() => readdirSync(folder)) ?? []).filter((name) => !name.startsWith('.'));

function draft(path: string, content: string): string {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const temporary = join(dirname(path), `.${randomUUID()}`);
  writeFileSync(temporary, content, { mode: 0o600 });
  return temporary;
}

/** A reader sees the old content or the new, never a part. */
export function replaceFile(path: string, content: string): void {
  renameSync(draft(path, content), path);
}

/** Creates the file whole, or gives false if someone else got there first. */
export function createFile(path: string, content: string): boolean {
  const temporary = draft(path, content);
  try {
    linkSync(temporary, path);
    return true;
  } catch (error) {
    if (hasCode(error, 'EEXIST')) return false;
    throw error;
  } finally {
    remove(temporary);
  }
}

/** One value that the processes of a pass share. The checksum shows that it is what this release wrote. */
export class StateFile<T> {
  constructor(private readonly path: string) {}

  read(): T | undefined {
    const content = readIfPresent(this.path);
    if (content === undefined) return undefined;
    const json = content.slice(65);
    if (sha256(json) === content.slice(0, 64)) return JSON.parse(json) as T;
    throw new Problem(
      `The pass's state file ${code(this.path)} is damaged. Leave that folder alone, and dispatch again.`,
    );
  }

  write(value: T): void {
    const json = JSON.stringify(value);
    replaceFile(this.path, `${sha256(json)}\n${json}`);
  }

  clear(): void {
    remove(this.path);
  }
}
