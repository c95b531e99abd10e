import { QUICK_START } from './job.js';
import { BARE_ENVIRONMENT } from './local-git.js';

export const TASK = '# Greet in French\n\nDis « bonjour ».\n';
export const TASK_FLAGS = ['--issue', '7', '--task', '../task.md', '--interval', 'off'];

/** A clone on someone's machine: no runner's variables, no token, and a task file beside it. */
export function shell(world, { origin = world.repository.dir, task = TASK, env } = {}) {
  const job = world.dispatch();
  const { HOME, RUNNER_TEMP, RUNNER_TRACKING_ID } = job.env;
  job.env = { ...BARE_ENVIRONMENT, ...QUICK_START, HOME, TMPDIR: RUNNER_TEMP, RUNNER_TRACKING_ID, ...env };
  job.git('remote', 'set-url', 'origin', origin);
  job.write({ '../task.md': task });
  return job;
}

export const wholePass = (job, script, ...flags) =>
  job.checkpoint('run', ...TASK_FLAGS, ...flags, '--', 'sh', '-ec', script);

export const json = async (job, ...args) => JSON.parse((await job.checkpoint(...args, '--json')).stdout);
