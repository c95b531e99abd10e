// Runs the recipes' command lines with the real agents, in a network namespace that has only loopback.
//   --agent NAME   only this agent; may be repeated
//   --quick        only the deadline, the resume and sending back, for Claude Code and Codex
// Other arguments go to jest. AGENTS_LOG=1 prints what the steps of every job printed.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ACTION_PIN, pinOf, PROGRAMS, ROOT } from '../__tests__/agents/rig/programs.js';

function fail(message) {
  console.error(message);
  process.exit(1);
}

function run([program, ...args], options) {
  const { error, status } = spawnSync(program, args, { stdio: 'inherit', ...options });
  if (error) console.error(error.code === 'ENOENT' ? `${program} is not on PATH.` : `${program}: ${error.message}`);
  return status ?? 1;
}

/** Nothing of the caller's environment gets in but where to find programs, so no real key can. */
function isolated(command, { cwd, env } = {}) {
  const isRoot = process.getuid() === 0;
  const enter = isRoot ? ['--net'] : ['--net', '--map-current-user', '--keep-caps'];
  const drop = isRoot ? [] : ['setpriv', '--inh-caps=-all', '--ambient-caps=-all'];
  const bare = { PATH: `${dirname(process.execPath)}:/usr/bin:/bin:/usr/sbin:/sbin`, HOME: join(ROOT, '.rig/agents') };
  const loopback = ['sh', '-c', 'ip link set lo up && exec "$@"', 'sh'];
  return run(['unshare', ...enter, ...loopback, ...drop, ...command], { cwd, env: { ...bare, ...env } });
}

function install({ name, version, folder }) {
  const [wanted, stamp] = [`${name}@${version}`, join(folder, 'installed')];
  if (existsSync(stamp)) return;
  console.log(`Installing ${wanted}`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const flags = ['--prefix', folder, '--ignore-scripts', '--no-audit', '--no-fund'];
  if (run(['npm', 'install', ...flags, wanted]) !== 0) fail(`Could not install ${wanted}.`);
  const cwd = join(folder, 'node_modules', name);
  const script = JSON.parse(readFileSync(join(cwd, 'package.json'), 'utf8')).scripts?.postinstall;
  if (script && isolated(['sh', '-c', script], { cwd }) !== 0) fail(`The postinstall script of ${wanted} failed.`);
  writeFileSync(stamp, wanted);
}

const [named, forJest] = [[], []];
let quick = false;
for (const args = process.argv.slice(2); args.length > 0;) {
  const arg = args.shift();
  if (arg === '--quick') quick = true;
  else if (arg === '--agent') named.push(args.shift());
  else forJest.push(arg);
}
const known = Object.keys(PROGRAMS);
if (named.some((agent) => !known.includes(agent))) fail(`--agent takes one of ${known.join(', ')}.`);
const agents = named.length > 0 ? named : quick ? ['claude-code', 'codex'] : known;

process.chdir(ROOT);
if (process.platform !== 'linux') fail('These tests need Linux, for its network namespaces.');
if (isolated(['true']) !== 0) {
  fail(
    'Could not make a network namespace, and the agents are never run outside one. It takes util-linux and iproute2, ' +
      'and either root or unprivileged user namespaces (on Ubuntu, kernel.apparmor_restrict_unprivileged_userns=0).',
  );
}
agents.map(pinOf).forEach(install);
if (!quick && agents.includes('claude-code')) install(ACTION_PIN);

const jest = ['--experimental-vm-modules', '--no-warnings', 'node_modules/jest/bin/jest.js'];
const selection = ['--config', '__tests__/agents/jest.config.js', ...(quick ? ['deadline', 'send-back'] : [])];
// Codex's sandbox may write to all of /tmp, which would hide whether the recipe opens the pass's folder to it.
const env = { AGENTS: agents.join(), AGENTS_LOG: process.env.AGENTS_LOG, TMPDIR: '/var/tmp' };
process.exitCode = isolated([process.execPath, ...jest, ...selection, ...forJest], { env });
