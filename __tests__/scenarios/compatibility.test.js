import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT } from '../rig/job.js';
import {
  claimAndGate,
  endingOf,
  headline,
  manifestOf,
  publish,
  setUp,
  started,
  stateOf,
  succeeded,
  verdictOf,
} from '../rig/scenario.js';

const FIXTURES = join(PROJECT, '__tests__/fixtures');

test.each(readdirSync(FIXTURES))(
  'the checkpoint in %s resumes whole, and can be continued and completed',
  async (name) => {
    const world = await setUp();
    world.repository.git('fetch', join(FIXTURES, name), '+refs/heads/*:refs/heads/*');
    const recorded = world.repository.tip(world.checkpoints()[0]);
    world.hub.comment(7, 'maintainer', '/checkpoint approve plan.md');
    // A fixture only gets older, so its age alone is overridden.
    const job = await started(world, { resume: 'force' }, { runId: 900 });
    expect(headline(world)).toMatch(
      /^\*\*Resumed part of the saved work\*\* \(7 files\)(\. |, as requested, although the saved work is [^;]*$)/,
    );

    expect(stateOf(job.workspace)).toMatchObject({
      link: 'link to src/lib.txt',
      'tool.sh': expect.stringMatching(/^exec/),
    });
    expect(['src/lib.txt', 'gone.txt', 'plan.md', '.github/workflows/ci.yml'].map((path) => job.read(path))).toEqual([
      'fixed\n',
      undefined,
      'The plan\n',
      'on: pull_request\n',
    ]);
    expect(readFileSync(join(job.workspace, 'data.bin'))).toEqual(Buffer.of(0, 255));
    for (const words of [
      'Use a map (Because: It is ordered)',
      'Retracted because: It is fresh',
      'lex [done',
      'parse [interrupted',
      'release [uncertain',
      'plan.md: approved',
      '.env: named like',
      'Fix the library',
      'a bisect is in progress',
    ]) {
      expect(job.outputs.briefing).toContain(words);
    }

    job.write({ 'more.txt': 'more\n' });
    succeeded(await job.post('failure'));
    expect([world.checkpoints(), manifestOf(world).format]).toEqual([['agent/issue-7-checkpoint-900-1'], 2]);
    expect(world.repository.git('rev-list', '--all')).toContain(recorded);

    const last = await started(world, {}, { runId: 901 });
    expect([verdictOf(last), last.outputs.pass]).toEqual(['resume safe', String(Number(job.outputs.pass) + 1)]);
    expect(stateOf(last.workspace)).toEqual(stateOf(job.workspace));
    succeeded(
      await last.sh('checkpoint task drop parse Needless; checkpoint effect done release; echo rest > rest.txt'),
    );
    succeeded(await claimAndGate(last));
    await publish(last);
    succeeded(await last.post());
    expect([endingOf(world), world.checkpoints()]).toEqual(['complete', []]);
  },
);
