import { setTimeout as sleep } from 'node:timers/promises';
import { lastNotice, savedFiles, savedText, succeeded } from '../rig/scenario.js';
import { run, say } from './rig/model.js';
import { AGENTS, Pipeline } from './rig/pipeline.js';
import { PROGRAMS } from './rig/programs.js';

const WRAP_UP = 'time is nearly up';

test.each(AGENTS)('%s is warned, stopped and saved, and goes on in the same conversation', async (agent) => {
  const pipeline = await Pipeline.create(agent);
  const { world } = pipeline;
  const half = PROGRAMS[agent].startUp + 3;
  const first = await pipeline.start({ budget: `${2 * half + 4}s`, reserve: '4s' });
  const { code, requests } = await pipeline.work(first, [
    pipeline.script('leak', 'remember-the-aubergine'),
    () => sleep(first.began + (half + 1) * 1000 - Date.now(), pipeline.script('write', 'greeting.txt', 'bonjour')),
    run("checkpoint note --kind next 'Add the test'"),
    pipeline.linger(),
  ]);

  expect(requests.slice(0, 4).map(({ text }) => text.includes(WRAP_UP))).toEqual([false, false, true, true]);
  expect(requests[3].turns.filter((turn) => turn.includes(WRAP_UP))).toHaveLength(1);
  expect(requests[1].text).toContain(`my key is ${pipeline.apiKey}`);
  expect([code, pipeline.lingering()]).toEqual([124, []]);
  expect(savedFiles(world).filter((path) => path.startsWith('lingers-'))).toHaveLength(3);
  expect(savedText(world, 'greeting.txt')).toBe('bonjour\n');
  succeeded(await first.post());
  expect((await first.sh('grep -rl hook.js ~/.codex/hooks.json ~/.gemini/extensions')).stdout).toBe('');

  const everything = world.repository.git('cat-file', '--batch-all-objects', '--batch');
  expect(['bonjour', 'aubergine', pipeline.apiKey].filter((text) => everything.includes(text))).toEqual(['bonjour']);

  const second = await pipeline.start();
  expect(lastNotice(world)).toContain('conversation was restored');
  const resumed = await pipeline.work(second, [
    pipeline.script('write', 'more.txt', 'more'),
    run('checkpoint done'),
    say('Done.'),
  ]);
  const [{ text }] = resumed.requests;
  expect(text).toMatch(/aubergine[^]*my key is \*\*\*[^]*Nothing that you claimed/);
  expect(text).toContain(second.outputs.briefing.trim().split('\n').at(-1));
  expect(text).not.toContain(pipeline.apiKey);
  expect([resumed.code, resumed.requests.length, (await second.gate()).outputs.reason]).toEqual([0, 3, 'complete']);
});
