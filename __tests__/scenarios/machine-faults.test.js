import { randomBytes } from 'node:crypto';
import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { canMount, shiftClock, testWhere, useSmallDisk } from '../rig/machine.js';
import {
  headline,
  lastNotice,
  manifestOf,
  newestCheckpoint,
  save,
  savedFiles,
  savedText,
  setUp,
  started,
  succeeded,
  until,
  withCheckpoint,
} from '../rig/scenario.js';
import { shell, TASK_FLAGS } from '../rig/shell.js';

const MINUTE = 60_000;
const untilSaved = (world, path) => until(() => newestCheckpoint(world) && savedFiles(world).includes(path), path);
const newestSnapshot = (world) => world.repository.tip(newestCheckpoint(world)).slice(0, 7);

describe('a full disk', () => {
  const testOnDisk = testWhere(canMount(), 'a small disk needs user and mount namespaces');

  async function startedOnSmallDisk(world, interval) {
    const job = world.dispatch();
    const disk = await useSmallDisk(job);
    succeeded(await job.start({ interval }));
    return { job, disk };
  }

  testOnDisk('does not end the watchdog, which saves once there is room', async () => {
    const world = await setUp();
    const { job, disk } = await startedOnSmallDisk(world, '1s');
    await disk.fill();
    job.write({ 'work.txt': 'half\n' });
    await sleep(3000);
    await disk.free();
    job.write({ 'later.txt': 'later\n' });
    await untilSaved(world, 'later.txt');
  });

  testOnDisk('costs only the file that fills it, and at the post step the last good snapshot is named', async () => {
    const world = await setUp();
    const { job, disk } = await startedOnSmallDisk(world, 'off');
    job.write({ 'video.bin': randomBytes(3e6), 'work.txt': 'half\n' });
    await save(job);
    expect([savedText(world, 'work.txt'), manifestOf(world).omissions]).toMatchObject([
      'half\n',
      [{ path: 'video.bin' }],
    ]);

    const lastGood = newestSnapshot(world);
    job.write({ 'video.bin': null, 'later.bin': randomBytes(1.5e6) });
    await disk.fill();
    await job.post('failure');
    expect(headline(world)).toMatch(/NOT saved|only part/);
    expect(lastNotice(world)).toMatch(new RegExp(`\`(${lastGood}|${newestSnapshot(world)})\``));
    expect(lastNotice(world)).toMatch(/disk|space|could not be read or stored/);
  });
});

describe('the clock', () => {
  test('may be set back without stopping the snapshots', async () => {
    const world = await setUp();
    const job = world.dispatch();
    const setClock = shiftClock(job);
    succeeded(await job.start({ interval: '1s' }));
    job.write({ 'before.txt': 'before\n' });
    await untilSaved(world, 'before.txt');
    setClock(-10 * MINUTE);
    for (const path of ['after.txt', 'later.txt']) {
      job.write({ [path]: 'after\n' });
      await untilSaved(world, path);
    }
    succeeded(await job.post('failure'));
    expect((await started(world)).read('later.txt')).toBe('after\n');
  });

  test("may be ahead of the file system's without a new file being missed", async () => {
    const world = await setUp();
    const job = world.dispatch();
    shiftClock(job, MINUTE);
    succeeded(await job.start({ interval: 'off' }));
    // git tells the times of a folder apart only by the second, so both files are written in one, around the first save's scan.
    for (const round of [1, 2]) {
      await sleep(1020 - (Date.now() % 1000));
      job.write({ [`src/first-${round}.txt`]: 'x' });
      world.hub.fail(/git hello/, () => void job.write({ [`src/second-${round}.txt`]: 'x' }), 1);
      await save(job);
      await save(job);
      expect(savedFiles(world)).toContain(`src/second-${round}.txt`);
    }
  });

  test('of a fast runner does not make its pass the newest', async () => {
    const world = await setUp();
    const fast = world.dispatch();
    shiftClock(fast, 5 * MINUTE);
    succeeded(await fast.start({ interval: 'off' }));
    fast.write({ 'work.txt': 'first\n' });
    succeeded(await fast.post('failure'));

    const killed = await started(world);
    killed.write({ 'work.txt': 'second\n' });
    await save(killed);
    await killed.kill();
    expect((await started(world)).read('work.txt')).toBe('second\n');
  });
});

test('when RUNNER_TEMP is wiped, the issue is told that the latest work is not saved', async () => {
  const world = await setUp();
  const job = await started(world);
  succeeded(await job.sh('echo half > work.txt; checkpoint save; echo more > work.txt'));
  rmSync(job.env.RUNNER_TEMP, { recursive: true });
  expect((await job.post('failure')).code).toBe(1);
  expect(headline(world)).toContain('NOT saved');
  expect(lastNotice(world)).toContain(newestCheckpoint(world));
  expect(lastNotice(world)).toContain('**Next:**');
});

test("when the `token` input expires, the job's own token saves and tells", async () => {
  const { world } = await withCheckpoint();
  const token = world.hub.addToken('helper[bot]');
  const job = await started(world, { token: token.value });
  token.expired = true;
  succeeded(await job.sh('echo more > more.txt; checkpoint save; echo last > last.txt'));
  expect(savedText(world, 'more.txt')).toBe('more\n');
  succeeded(await job.post('failure'));
  expect([savedText(world, 'last.txt'), headline(world)]).toEqual([
    'last\n',
    expect.stringContaining('and the work is saved'),
  ]);
  expect(world.checkpoints()).toHaveLength(1);
});

test('a `checkpoint finish` that could not save can be tried again, and loses no note', async () => {
  const world = await setUp();
  const job = shell(world, { origin: world.hub.gitUrl });
  succeeded(await job.checkpoint('start', ...TASK_FLAGS));
  job.write({ 'work.txt': 'half\n' });
  succeeded(await job.checkpoint('note', 'Mind the accents'));
  world.hub.fail(/git push/);
  expect((await job.checkpoint('finish')).code).not.toBe(0);

  world.hub.recover();
  succeeded(await job.checkpoint('finish'));
  expect([savedText(world, 'work.txt'), manifestOf(world).journal]).toMatchObject([
    'half\n',
    [{ text: 'Mind the accents' }],
  ]);
});
