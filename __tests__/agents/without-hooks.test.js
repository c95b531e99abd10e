import { lastNotice, savedText, succeeded } from '../rig/scenario.js';
import { say } from './rig/model.js';
import { AGENTS, Pipeline } from './rig/pipeline.js';

const TURNED_OFF = {
  'claude-code': ['--bare', (line) => line.replace('--print', '--print --bare')],
  codex: ['--dangerously-bypass-hook-trust', (line) => line.replace('--dangerously-bypass-hook-trust', '')],
  gemini: ['--extensions', (line) => line.replace('--skip-trust', '--extensions none --skip-trust')],
  opencode: ['--pure', (line) => line.replace('--auto', '--auto --pure')],
};

test.each(AGENTS)('%s still works with its hooks turned off, and the notice names the flag', async (agent) => {
  const [flag, rewrite] = TURNED_OFF[agent];
  const pipeline = await Pipeline.create(agent);
  const job = await pipeline.start();
  const steps = [pipeline.script('write', 'greeting.txt', 'hallo'), say('Done.')];
  const { code, requests } = await pipeline.work(job, steps, rewrite);
  succeeded(await job.post('failure'));
  expect([code, requests.length, savedText(pipeline.world, 'greeting.txt')]).toEqual([0, 2, 'hallo\n']);
  expect(lastNotice(pipeline.world)).toMatch(new RegExp(`never called its hooks: .*${flag}`));
});
