import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { git } from '../rig/local-git.js';
import { newestCheckpoint, savedFiles, setUp, succeeded, unfinishedPass } from '../rig/scenario.js';
import { shell } from '../rig/shell.js';
import { TOOLS } from './rig/tools.js';

const run = (program, args, input) => execFileSync(join(TOOLS, program), args, { input, stdio: 'pipe' }).toString();

test.each([
  ['checkpoint keygen', async (clone) => succeeded(await clone.checkpoint('keygen')).stdout],
  ['age-keygen', () => run('age-keygen', [])],
])('the `age` program opens what was stored, with the key as `%s` printed it', async (_, makeKey) => {
  const world = await setUp();
  const clone = shell(world);
  const key = await makeKey(clone);
  const content = `API_KEY=${randomBytes(16).toString('hex')}\n`;
  await unfinishedPass(world, { '.env': content }, { 'encryption-key': key });

  clone.write({ 'key.txt': key });
  const opened = savedFiles(world)
    .filter((path) => path.startsWith('.checkpoint/encrypted/'))
    .map((path) => git(world.repository.dir, ['show', `${newestCheckpoint(world)}:${path}`], { encoding: 'buffer' }))
    .map((file) => run('age', ['--decrypt', '--identity', join(clone.workspace, 'key.txt')], file));
  expect(opened).toEqual([content]);
});
