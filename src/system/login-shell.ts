import { join } from 'node:path';
import { shellWords } from '../core/shell-words.ts';
import { replaceFile } from './files.ts';

/**
 * Codex and others run commands with `bash -lc`, and a profile such as Debian's resets PATH. Bash reads the file in
 * BASH_ENV after the profile, so that is where `bin` is put back. The user's own file is still read.
 */
export function keepOnPath(bin: string, theirs: string | undefined): { BASH_ENV: string } {
  const file = join(bin, 'bash-env');
  if (theirs !== file) {
    const folder = shellWords([bin]);
    // Bash expands variables in that name, as it does between double quotes.
    const own = `"${theirs?.replaceAll('"', '\\"') ?? ''}"`;
    replaceFile(
      file,
      `if [ -r ${own} ]; then . ${own}; fi\ncase ":$PATH:" in *:${folder}:*) ;; *) PATH=${folder}:$PATH ;; esac\n`,
    );
  }
  return { BASH_ENV: file };
}
