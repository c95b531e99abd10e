import { git } from './local-git.js';
import { lastNotice, manifestOf, started, succeeded } from './scenario.js';

/** Whether some ref of the remote still leads to a file with this content. */
export function isReachable({ repository }, content) {
  const blob = git(repository.dir, ['hash-object', '--stdin'], { input: content });
  return repository.git('rev-list', '--objects', '--all').includes(blob);
}

/** The checkpoints and commits that the last notice names, and to which no ref leads. */
export function deadPointers(world) {
  const visible = lastNotice(world).replace(/<!--[^]*?-->/g, '');
  const commits = world.repository.git('rev-list', '--all').split('\n');
  const named = (pattern) => [...visible.matchAll(pattern)].map(([, name]) => name);
  return [
    ...named(/`([\w/-]+-checkpoint-[\d-]+)`/g).filter((name) => !world.repository.tip(name)),
    ...named(/`([0-9a-f]{7,64})`/g).filter((id) => !commits.some((commit) => commit.startsWith(id))),
  ];
}

/**
 * Starts the next pass, and reads each piece of its reference as an agent would: by the name in the briefing, and with
 * no network. Gives the job, and the patches by their kind.
 */
export async function startedWithReference(world, start = started) {
  const { reference = [] } = manifestOf(world);
  const job = await start(world);
  const requests = world.hub.requests.length;
  const patches = {};
  for (const { name, kind } of reference) {
    expect(job.outputs.briefing).toContain(name);
    patches[kind] = (patches[kind] ?? '') + succeeded(await job.checkpoint('diff', name)).stdout;
  }
  expect(world.hub.requests).toHaveLength(requests);
  return { job, patches };
}

/** A gate step after a closed one. */
export const gateAgain = (job, inputs) => job.gate({ outcome: 'success', ...inputs });

export function expectMissingWork(gate, ...paths) {
  expect([gate.code, gate.outputs.reason]).toEqual([1, 'missing-work']);
  for (const path of paths) expect(gate.log).toContain(`\`${path}\``);
}
