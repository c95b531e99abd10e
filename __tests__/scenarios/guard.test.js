import { FEATURE, PULL, tempSubject, withPullRequest } from '../rig/pull-request.js';
import { MANIFEST, withCheckpoint } from '../rig/scenario.js';

async function guard(world, dispatch) {
  const result = await world
    .dispatch({ issue: PULL, event: 'pull_request', ref: null, ...dispatch })
    .use({ mode: 'guard' });
  expect(result.code).toBe(result.outputs.reason === 'passed' ? 0 : 1);
  return result;
}

function revertTemporarily({ repository }) {
  const fix = repository.commit('feature', { 'feature.txt': `${FEATURE}fix\n` });
  repository.commit('feature', { 'feature.txt': FEATURE }, { message: tempSubject(fix) });
}

const mark = (context, state) => (world) =>
  (world.hub.statuses[world.repository.tip('feature')] = { [context]: state });

test.each([
  ['passed', "someone else's failing status", mark('lint', 'failure')],
  ['failing-status', 'our failing status', mark('checkpoint/agent', 'failure')],
  ['manifest', 'a manifest', ({ repository }) => repository.commit('feature', { [MANIFEST]: '{}' })],
  ['mid-revert', 'a standing TEMP commit', revertTemporarily],
  [
    'passed',
    'a TEMP commit that was undone',
    (world) => {
      revertTemporarily(world);
      world.repository.commit('feature', { 'feature.txt': `${FEATURE}fix\n` });
    },
  ],
  ['empty-diff', 'commits that cancel out', ({ repository }) => repository.commit('feature', { 'feature.txt': null })],
  [
    'empty-diff',
    'work that the base already has',
    ({ repository }) => repository.commit('main', { 'feature.txt': FEATURE }),
  ],
  ['evaluation-failed', 'statuses that cannot be read', ({ hub }) => delete hub.permissions.statuses],
  ['evaluation-failed', 'a remote that fails', ({ hub }) => hub.fail(/git fetch/)],
])('the guard gives `%s` for %s', async (reason, _, arrange) => {
  const world = await withPullRequest();
  arrange(world);
  expect((await guard(world)).outputs.reason).toBe(reason);
});

test('it fails a pull request from a checkpoint branch, also with the manifest removed and in a merge queue', async () => {
  const { world, branch } = await withCheckpoint();
  world.hub.addPull(PULL, { head: branch });
  world.repository.commit(branch, { [MANIFEST]: null });
  const result = await guard(world);
  expect([result.outputs.reason, result.summary]).toEqual(['marker-commit', expect.stringContaining('Do not merge')]);

  const base = world.repository.tip('main');
  const queue = `gh-readonly-queue/main/pr-${PULL}-${base}`;
  const squashed = world.repository.commit(queue, { 'work.txt': 'half\n' });
  const payload = { merge_group: { head_ref: `refs/heads/${queue}`, head_sha: squashed, base_sha: base } };
  expect((await guard(world, { event: 'merge_group', payload })).outputs.reason).toBe('marker-commit');
  world.repository.commit('sound', { 'work.txt': 'half\n' });
  world.hub.addPull(PULL, { head: 'sound' });
  expect((await guard(world, { event: 'merge_group', payload })).outputs.reason).toBe('passed');
});
