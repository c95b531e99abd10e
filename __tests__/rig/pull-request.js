import { numberedLines, setUp, started, succeeded } from './scenario.js';

export const PULL = 20;
export const FEATURE = numberedLines(60);

/** A world with an open pull request from the branch `feature`, which adds `feature.txt`. */
export async function withPullRequest(options) {
  const world = await setUp(options);
  world.repository.commit('feature', { 'feature.txt': FEATURE });
  world.pull = world.hub.addPull(PULL, { head: 'feature', title: 'Add the feature' });
  return world;
}

export const startedOnPull = (world, inputs, dispatch) => started(world, inputs, { issue: PULL, ...dispatch });
export const threadAt = (world, line, fields) => world.hub.addThread(PULL, { path: 'feature.txt', line, ...fields });

export function fixLines(job, ...lines) {
  const fixed = lines.reduce(
    (text, line) => text.replace(`line ${line}\n`, `fixed ${line}\n`),
    job.read('feature.txt'),
  );
  job.write({ 'feature.txt': fixed });
}

export async function pushToHead(job) {
  succeeded(
    await job.sh('git add -A && git commit --allow-empty -m "Address the review" && git push origin HEAD:feature'),
  );
  return job.git('rev-parse', 'HEAD');
}

export const tempSubject = (fix, good = fix) =>
  `TEMP: revert ${fix.slice(0, 7)} to prove regression tests fail — MUST be reverted before merge, see ${good.slice(0, 7)}`;
