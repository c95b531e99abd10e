import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  documentOf,
  headline,
  manifestOf,
  newestCheckpoint,
  numberedLines,
  setUp,
  succeeded,
  unfinishedPass,
  verdictOf,
  MANIFEST,
  started,
} from '../rig/scenario.js';
import { describeWithSharedData, officialSchemaErrors, sharedData } from '../rig/shared-data.js';

const readShared = (name) => readFileSync(join(sharedData, name), 'utf8');
const EXPORT = 'services/export/job.py';
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

async function validate(job, ...args) {
  const { code, stdout } = await job.checkpoint('validate', '--json', ...args);
  return { code, ...JSON.parse(stdout) };
}

/** The other tool's machine is gone. Its document and its patch arrive, and main has moved three commits on. */
async function handOver(change = () => undefined) {
  const world = await setUp({ files: { [EXPORT]: numberedLines(20) } });
  const source = world.dispatch();
  const base = source.git('rev-parse', '--short', 'HEAD');
  source.write({ [EXPORT]: numberedLines(20).replace('line 5', 'read from the replica'), 'retry.py': 'retry\n' });
  succeeded(await source.sh('git add -A && git commit -m Fix'));
  const patch = `${source.git('diff', 'HEAD^')}\n`;
  const document = JSON.parse(readShared('software-development.json'));
  const resource = (id) => document.resources.find((it) => it.id === id);
  resource('r-main').revision = base;
  resource('r-branch').revision = source.git('rev-parse', '--short', 'HEAD');
  resource('r-diff').digest.value = createHash('sha256').update(patch).digest('hex');
  change(document);

  world.repository.commit('main', { 'one.txt': '1\n' });
  world.repository.commit('main', { [EXPORT]: numberedLines(20).replace('line 5', 'log the duration') });
  world.repository.commit('main', { 'three.txt': '3\n' });
  const start = async (inputs, files) => {
    const job = world.dispatch();
    job.write({ '../in/task.json': JSON.stringify(document), '../in/fix-export-timeout.patch': patch, ...files });
    await job.start({ interval: 'off', import: '../in/task.json', ...inputs });
    return job;
  };
  return { world, start, patch };
}

describeWithSharedData('`checkpoint validate`', () => {
  test('gives an official fixture of each kind its expected result and exit code', async () => {
    const job = (await setUp()).dispatch({ ref: null });
    // The unit tests judge them all.
    const kindOf = ({ parent, expect: expected }) => `${expected.result} ${parent !== undefined}`;
    const samples = new Map(JSON.parse(readShared('expected.json')).map((fixture) => [kindOf(fixture), fixture]));
    for (const { file, parent, expect: expected } of samples.values()) {
      const found = await validate(
        job,
        join(sharedData, file),
        ...(parent ? ['--parent', join(sharedData, parent)] : []),
      );
      expect([file, found.result, found.code]).toEqual([file, expected.result, expected.result === 'valid' ? 0 : 1]);
      for (const entry of [...found.errors, ...found.warnings])
        expect(Object.keys(entry).sort()).toEqual(['code', 'message', 'path']);
    }
  });

  test('reads a file as editors save it, or says why not', async () => {
    const job = (await setUp()).dispatch({ ref: null });
    const text = readShared('software-development.json');
    job.write({
      bom: `\ufeff${text.replaceAll('\n', '\r\n')}`,
      little: utf16(text),
      big: utf16(text).swap16(),
      unmarked: utf16(text).subarray(2),
      legacy: Buffer.from(text.replace('Fix', 'Fïx'), 'latin1'),
    });
    for (const name of ['bom', 'little', 'big']) expect(await validate(job, name)).toMatchObject({ result: 'valid' });
    for (const name of ['unmarked', 'legacy']) {
      expect(await validate(job, name)).toMatchObject({
        code: 1,
        errors: [{ message: expect.stringContaining('Save it as UTF-8') }],
      });
    }
  });

  test('accepts the manifest that a pass writes, as the official schema does', async () => {
    const world = await setUp();
    const job = await unfinishedPass(
      world,
      `echo x | tee work.txt .env; checkpoint note --kind decision "Use a map"; checkpoint task start one
      checkpoint effect begin mail; checkpoint approval request work.txt`,
    );
    expect(officialSchemaErrors(documentOf(world))).toEqual([]);
    delete job.env.CHECKPOINT_PASS;
    job.write({ '../manifest.json': world.repository.read(newestCheckpoint(world), MANIFEST) });
    expect(await validate(job, '../manifest.json')).toMatchObject({ code: 0, result: 'valid', errors: [] });
  });
});

describeWithSharedData('`import`', () => {
  test('by default starts clean on the conflict, and under `resolve` hands it to the agent with all that was known', async () => {
    const { world, start } = await handOver();
    const refused = await start();
    expect([verdictOf(refused), refused.git('status', '--porcelain')]).toEqual(['clean conflict', '']);
    expect(headline(world)).toContain(EXPORT);

    const job = await start({ 'base-policy': 'resolve' });
    expect([verdictOf(job), job.read('retry.py')]).toEqual(['resume safe', 'retry\n']);
    expect(job.read(EXPORT)).toMatch(/<{7} target\nlog the duration\n={7}\nread from the replica\n>{7}/);
    expect(headline(world)).toContain('moved by 3 commits');
    const section = (heading) => job.outputs.briefing.split('### ').find((part) => part.startsWith(heading));
    expect(section('Conflicts')).toContain(EXPORT);
    expect(section('What the user said')).toMatch(
      /```quote\n- \[instruction; the user.*\n- \[constraint; the user.*\n- \[decision; the user.*\n```/,
    );
    expect(section("Other people's")).toMatch(/```data\n- \[external; an outsider.*bump the timeout/);
    expect(section('Retracted')).toContain('pool size');
    expect(section('Finished tasks')).toMatch(/c-fix[^]*c-trace[^]*c-repro/);
    for (const words of [
      /fix\/export-timeout is not there/,
      /Verified by its digest and applied/,
      /Unavailable here: file:\/\/\/workspace\S+test_lock_contention\.py/,
      /Without a local PostgreSQL.*mocked lock/,
      /Without code host pull request creation.*to paste/,
    ]) {
      expect(section('About the imported work')).toMatch(words);
    }

    // From here on it is a checkpoint of ours.
    succeeded(await job.post('failure'));
    expect([officialSchemaErrors(documentOf(world)), manifestOf(world).conflicts]).toEqual([[], [EXPORT]]);
    expect((await started(world)).outputs.briefing).toContain("Don't change the database schema");
  });

  test('starts clean if the patch is altered or missing, or the file is no document', async () => {
    const { world, start, patch } = await handOver();
    for (const [files, words] of [
      [{ '../in/fix-export-timeout.patch': patch.replace('retry', 'other') }, 'does not match its digest'],
      [{ '../in/fix-export-timeout.patch': null }, 'did not arrive'],
      [{ '../in/task.json': '{}' }, 'no valid OpenCheckpoint document'],
    ]) {
      const job = await start({ 'base-policy': 'resolve' }, files);
      expect([verdictOf(job), job.git('status', '--porcelain')]).toEqual(['clean malformed', '']);
      expect(headline(world)).toContain(words);
    }
  });

  test('stops at a stop condition that bars an open operation', async () => {
    const { start } = await handOver(({ continuation }) => (continuation.stop_conditions[0].applies_to = ['op-push']));
    expect(verdictOf(await start({ 'base-policy': 'resolve' }))).toBe('stop blocked');
  });
});
