import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { generateX25519Identity } from 'age-encryption';
import { statusOf } from '../rig/commits.js';
import { maintainer } from '../rig/maintainer.js';
import { tracked } from '../rig/processes.js';
import {
  claimAndGate,
  headline,
  lastNotice,
  manifestOf,
  setUp,
  started,
  stateOf,
  succeeded,
  unfinishedPass,
  verdictOf,
} from '../rig/scenario.js';

const random = () => randomBytes(18).toString('hex');
const githubToken = () => `${'ghp'}_${random()}`;

function expectNowhere(world, jobs, secrets) {
  const logs = jobs.map(({ transcript }) => transcript.replace(/^::add-mask::.*$/gm, ''));
  const everywhere = [world.repository.everything(), ...world.notices(), ...logs].join('\n');
  expect(secrets.filter((secret) => everywhere.includes(secret))).toEqual([]);
}

test('with a key from `keygen`, suspected and filtered files travel encrypted, and known secrets do not', async () => {
  const world = await setUp({ files: { '.gitattributes': '*.vault filter=git-crypt\n', 'keys.vault': 'cipher text' } });
  const { stdout: key } = succeeded(await maintainer(world).checkpoint('keygen'));
  const [byName, byShape, filtered, known] = [random(), githubToken(), random(), random()];
  const inputs = { 'encryption-key': key, secrets: known };
  const work = { '.env': `KEY=${byName}\n`, 'deploy.sh': { executable: byShape }, 'keys.vault': filtered };
  const first = await unfinishedPass(world, { ...work, 'known.txt': known, 'work.txt': 'half\n' }, inputs);
  expect(lastNotice(world)).toContain('`known.txt`: holds');
  first.write({ 'known.txt': null });

  const second = await started(world, inputs);
  expect(stateOf(second.workspace)).toEqual(stateOf(first.workspace));
  expectNowhere(world, [first, second], [byName, byShape, filtered, known, /AGE-SECRET-KEY-\w+/.exec(key)[0]]);

  const clone = maintainer(world, { CHECKPOINT_ENCRYPTION_KEY: key });
  succeeded(await clone.checkpoint('restore', '7'));
  expect(stateOf(clone.workspace)).toEqual(stateOf(first.workspace));
});

test('without the key, or with another, they are missing and stay in the older checkpoint', async () => {
  const world = await setUp();
  const [key, other] = [await generateX25519Identity(), await generateX25519Identity()];
  await unfinishedPass(world, { 'deploy.txt': githubToken(), 'work.txt': 'half\n' }, { 'encryption-key': key });
  expect(headline(world)).toContain('and the work is saved');
  const older = world.repository.tip(world.checkpoints()[0]);

  const wrong = await unfinishedPass(world, { 'work.txt': 'more\n' }, { 'encryption-key': other });
  expect([verdictOf(wrong), statusOf(wrong)]).toEqual(['resume safe', '?? work.txt']);
  expect(lastNotice(world)).toMatch(/`deploy.txt`.*`encryption-key`/);
  expect(headline(world)).not.toContain('and the work is saved');

  const without = await started(world);
  without.write({ 'work.txt': 'all\n' });
  expect((await claimAndGate(without)).outputs.reason).toBe('missing-work');
  expect(world.repository.git('for-each-ref', '--contains', older)).not.toBe('');
});

test('the key is masked, and neither the agent, `verify` nor the watchdog has it in its environment', async () => {
  const key = await generateX25519Identity();
  const world = await setUp();
  const job = world.dispatch();
  const start = succeeded(await job.start({ 'encryption-key': key, interval: '10m' }));
  expect(start.stdout).toContain(`::add-mask::${key}\n`);
  const background = tracked(job.env.RUNNER_TRACKING_ID).map((pid) => readFileSync(`/proc/${pid}/environ`, 'utf8'));
  expect(background).toHaveLength(1);

  const agent = `checkpoint run -- sh -c 'env > ../agent.env; echo x > work.txt; checkpoint done'`;
  succeeded(await job.sh(agent, { CHECKPOINT_ENCRYPTION_KEY: key }));
  succeeded(await job.gate({ 'encryption-key': key, verify: 'env > ../verify.env' }));
  for (const environment of [...background, job.read('../agent.env'), job.read('../verify.env')]) {
    expect(environment).toContain('RUNNER_TRACKING_ID=');
    expect(environment).not.toContain(key);
  }
  expect(JSON.stringify([job.env, start.outputs, start.state])).not.toContain(key);
});

test('a key that is cut short or mistyped is refused at the start, and not repeated', async () => {
  const key = await generateX25519Identity();
  const world = await setUp();
  for (const bad of [key.slice(0, -1), key.slice(0, -1) + (key.endsWith('Q') ? 'P' : 'Q')]) {
    const job = world.dispatch();
    expect(await job.start({ 'encryption-key': bad })).toMatchObject({
      code: 1,
      log: expect.stringMatching(/`encryption-key`.*`checkpoint keygen`/),
    });
    expectNowhere(world, [job], [bad]);
  }
});

test('a file that travelled encrypted is neither pushed when it vanishes, nor quoted from `verify`, nor urged on the agent', async () => {
  const world = await setUp({ files: { '.gitattributes': '*.vault filter=git-crypt\n' } });
  const [password, words] = [`pw${random()}`, `plan ${random()}`];
  const inputs = { 'encryption-key': await generateX25519Identity(), verify: 'cat .env; false' };
  const work = `echo DB_PASSWORD=${password} > .env; echo ${words} > a.vault; echo x > work.txt; checkpoint save; rm a.vault`;
  const first = await unfinishedPass(world, work, inputs);
  expect(lastNotice(world)).toMatch(/`a\.vault` have vanished/);

  const second = await started(world, inputs);
  expect(second.outputs.briefing).toMatch(
    /Restored from encryption[^#]*- \.env\n[^]*Restored files\s+```data\n- work.txt\n```/,
  );
  second.write({ 'more.txt': 'more\n' });
  expect((await claimAndGate(second)).outputs.reason).toBe('verify-failed');
  succeeded(await second.post());
  expect(manifestOf(world).encrypted).toMatchObject([{ path: '.env' }]);
  expectNowhere(world, [first], [password, words]);
});
