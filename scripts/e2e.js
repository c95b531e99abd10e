// Runs __tests__/e2e in a network namespace that has only loopback. Arguments go to jest.
// E2E_LOG=1 prints act's log of every pass.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

function run(program, ...args) {
  // `ip` is in sbin, which an ordinary user's PATH may lack.
  const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin:/sbin` };
  const { error, status } = spawnSync(program, args, { env, stdio: 'inherit' });
  if (error) console.error(error.code === 'ENOENT' ? `${program} is not on PATH.` : `${program}: ${error.message}`);
  return status ?? 1;
}

function isolated(...command) {
  const isRoot = process.getuid() === 0;
  // An ordinary user keeps their own id, as Gitea refuses root, and holds capabilities only until loopback is up.
  const enter = isRoot ? ['--net'] : ['--net', '--map-current-user', '--keep-caps'];
  const drop = isRoot ? [] : ['setpriv', '--inh-caps=-all', '--ambient-caps=-all'];
  return run('unshare', ...enter, 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh', ...drop, ...command);
}

function fail(message) {
  console.error(message);
  process.exit(1);
}

process.chdir(join(import.meta.dirname, '..'));
if (process.platform !== 'linux') fail('The end-to-end tests need Linux, for its network namespaces.');
if (isolated('true') !== 0) {
  fail(
    'Could not make a network namespace, and act is never run outside one. It takes util-linux and iproute2, and ' +
      'either root or unprivileged user namespaces (on Ubuntu, kernel.apparmor_restrict_unprivileged_userns=0).',
  );
}
if (run('bash', 'scripts/install-tools.sh') !== 0) fail('Could not install the tools.');

const jest = ['--experimental-vm-modules', '--no-warnings', 'node_modules/jest/bin/jest.js'];
const config = ['--config', '__tests__/e2e/jest.config.js'];
process.exitCode = isolated(process.execPath, ...jest, ...config, ...process.argv.slice(2));
