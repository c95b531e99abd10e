import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { DAY, setUp, started, succeeded } from '../rig/scenario.js';

const KEEP = { 'keep-dependencies': 'node_modules', interval: 'off' };
const INSTALLED = 'node_modules/left/index.js';
const storeOf = (world) => join(world.folder, 'tool-cache/checkpoint-resume');
const project = () => setUp({ files: { '.gitignore': 'node_modules\n', 'api/go.sum': '1\n', 'src/a.js': '' } });

async function install(world, files = { [INSTALLED]: 'installed' }, dispatch) {
  const job = await started(world, KEEP, dispatch);
  job.write(files);
  const inode = statSync(join(job.workspace, 'node_modules')).ino;
  return { job, inode, post: succeeded(await job.post('cancelled')) };
}

test('the folders are moved out after a pass and back at the next start, for the same issue only', async () => {
  const world = await project();
  const { job, inode } = await install(world);
  expect(job.read(INSTALLED)).toBeUndefined();
  world.hub.addIssue(8, {});
  expect((await started(world, KEEP, { issue: 8 })).outputs['dependencies-restored']).toBe('false');

  // Of two jobs at once, exactly one gets them.
  const jobs = await Promise.all([started(world, KEEP), started(world, KEEP)]);
  const [winner, ...others] = jobs.filter(({ outputs }) => outputs['dependencies-restored'] === 'true');
  expect([winner.read(INSTALLED), statSync(join(winner.workspace, 'node_modules')).ino, others]).toEqual([
    'installed',
    inode,
    [],
  ]);
});

test.each([
  [
    'a lock file changed',
    (world) => world.repository.commit('main', { 'api/go.sum': '2\n' }) && {},
    '`api/go.sum` changed',
  ],
  ['Node changed', () => ({ '../bin/node': { executable: '#!/bin/sh\necho v99.0.0\n' } }), 'the Node version'],
  [
    'the store is damaged',
    (world) => rmSync(join(storeOf(world), readdirSync(storeOf(world))[0], '0/left'), { recursive: true }) ?? {},
    'damaged',
  ],
])('they are dropped, with the reason in the summary, if %s', async (_, change, words) => {
  const world = await project();
  await install(world);
  const files = change(world);
  const job = world.dispatch();
  job.write(files);
  job.env.PATH = `${job.folder}/bin:${job.env.PATH}`;
  const start = succeeded(await job.start(KEEP));
  expect([start.outputs['dependencies-restored'], job.read(INSTALLED)]).toEqual(['false', undefined]);
  expect(start.summary).toContain(words);
});

test('tracked folders, anything of .git, and another file system are declined without failing', async () => {
  const world = await project();
  expect((await install(world, { 'node_modules/left/.git/config': '' })).post.summary).toContain('holds a `.git`');
  const tracked = await started(world, { 'keep-dependencies': 'src' });
  expect([(await tracked.post()).summary, tracked.read('src/a.js')]).toEqual([expect.stringContaining('Not kept'), '']);

  const elsewhere = mkdtempSync('/dev/shm/checkpoint-');
  try {
    const { job, post } = await install(world, undefined, { env: { CHECKPOINT_CACHE: elsewhere } });
    expect([post.summary, job.read(INSTALLED)]).toEqual([expect.stringContaining('another file system'), 'installed']);
  } finally {
    rmSync(elsewhere, { recursive: true });
  }
});

test.each([
  ['count', 12, 1, 10],
  ['age', 3, 8, 1],
])('the store is bounded in %s', async (_, sets, days, left) => {
  const world = await project();
  const then = new Date(Date.now() - days * DAY);
  for (let index = 0; index < sets; index++) {
    mkdirSync(join(storeOf(world), `set-${index}`), { recursive: true });
    utimesSync(join(storeOf(world), `set-${index}`), then, then);
  }
  await install(world);
  expect(readdirSync(storeOf(world))).toHaveLength(left);
});
