import { succeeded } from '../rig/scenario.js';
import { TOKENS } from './rig/dialects.js';
import { run, say } from './rig/model.js';
import { AGENTS, Pipeline } from './rig/pipeline.js';

const reminders = ({ text }) => [...new Set(text.match(/(?<=reminder )\d(?= of 3)/g))].join('');

describe.each(AGENTS)('%s', (agent) => {
  test('is sent back with the output of `verify`, then for its claim, and completes in the same pass', async () => {
    const pipeline = await Pipeline.create(agent);
    const job = await pipeline.start();
    const { code, requests } = await pipeline.work(job, [
      pipeline.script('write', 'greeting.txt', 'hallo'),
      say('Done.'),
      pipeline.script('write', 'greeting.txt', 'bonjour'),
      say('Mended.'),
      run('checkpoint done'),
      say('Claimed.'),
    ]);
    expect(requests.map(reminders)).toEqual(['', '', '1', '1', '12', '12']);
    expect(requests[2].text).toMatch(/verify-failed[^]*expected bonjour, found hallo/);
    expect(requests[4].text).toContain('no-claim');
    expect([code, (await job.gate()).outputs.reason]).toEqual([0, 'complete']);
    succeeded(await job.post());
    expect(pipeline.marker().tokens).toEqual({ input: 6 * TOKENS.input, output: 6 * TOKENS.output });
  });

  test('is let go after three tries', async () => {
    const pipeline = await Pipeline.create(agent);
    const job = await pipeline.start();
    const steps = [pipeline.script('write', 'greeting.txt', 'hallo'), run('checkpoint done'), say('It is fine.')];
    const { code, requests } = await pipeline.work(job, steps);
    expect(requests.map(reminders)).toEqual(['', '', '', '1', '12', '123']);
    expect([code, (await job.gate()).outputs.reason]).toEqual([0, 'verify-failed']);
  });
});
