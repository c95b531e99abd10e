import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const identity = (name) => ({
  GIT_AUTHOR_NAME: name,
  GIT_AUTHOR_EMAIL: `${name}@example.invalid`,
  GIT_COMMITTER_NAME: name,
  GIT_COMMITTER_EMAIL: `${name}@example.invalid`,
});

/** Nothing of the machine's own git settings, proxies or runner variables gets in. */
export const BARE_ENVIRONMENT = {
  PATH: process.env.PATH,
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_TERMINAL_PROMPT: '0',
  LC_ALL: 'C',
};

/** For git calls that stay on disk. It blocks, so it must not talk to the stand-in, which runs in this process. */
export function git(cwd, args, { env, input, encoding = 'utf8' } = {}) {
  const output = execFileSync('git', ['-c', 'safe.directory=*', '-c', 'gc.auto=0', ...args], {
    cwd,
    input,
    encoding,
    env: { ...BARE_ENVIRONMENT, ...identity('maintainer'), ...env },
    maxBuffer: 1e9,
    stdio: 'pipe',
  });
  return typeof output === 'string' ? output.trimEnd() : output;
}

/** A file is its content, `{ link }`, `{ executable }`, or null to delete it. */
export function writeFiles(root, files) {
  for (const [path, file] of Object.entries(files)) {
    const target = join(root, path);
    rmSync(target, { recursive: true, force: true });
    if (file === null) continue;
    mkdirSync(dirname(target), { recursive: true });
    if (typeof file.link === 'string') symlinkSync(file.link, target);
    else writeFileSync(target, file.executable ?? file);
    if (file.executable !== undefined) chmodSync(target, 0o755);
  }
}
