// The action itself needs github.com. This gives the version of the CLI that it installs what it would: the job's
// environment, `claude_args`, and the prompt as a message on standard input.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { succeeded } from '../rig/scenario.js';
import { run, say } from './rig/model.js';
import { AGENTS, Pipeline } from './rig/pipeline.js';
import { ACTION_PIN, ROOT } from './rig/programs.js';

const { steps } = parse(readFileSync(join(ROOT, 'docs/recipes/claude-code-action.yml'), 'utf8')).jobs.agent;
const { claude_args: claudeArgs } = steps.find(({ uses = '' }) => uses.startsWith('anthropics/')).with;

function asTheAction(job) {
  const message = { type: 'user', message: { role: 'user', content: job.outputs.briefing } };
  job.write({ '../message': `${JSON.stringify(message)}\n` });
  const args = claudeArgs
    .replace(/\$\{\{ env\.(\w+) }}/g, (_, name) => job.env[name])
    .replace(/\$\{\{ steps\.start\.outputs\.([\w-]+) }}/g, (_, name) => job.outputs[name]);
  return () => `claude --print --verbose --input-format stream-json --output-format stream-json ${args} < ../message`;
}

const ifChosen = AGENTS.includes('claude-code') ? test : test.skip;

ifChosen("the action's `claude_args` bring the hooks, once, and the conversation", async () => {
  const pipeline = await Pipeline.create('claude-code', ACTION_PIN);
  const first = await pipeline.start();
  const script = [pipeline.script('write', 'greeting.txt', 'hallo'), say('I remember the aubergine.')];
  const { requests } = await pipeline.work(first, script, asTheAction(first));
  expect(
    requests.map(({ text }) =>
      text
        .match(/reminder \d of 3/g)
        ?.at(-1)
        .at(9),
    ),
  ).toEqual([undefined, undefined, '1', '2', '3']);
  succeeded(await first.post('failure'));

  const second = await pipeline.start();
  const mend = [pipeline.script('write', 'greeting.txt', 'bonjour'), run('checkpoint done'), say('Done.')];
  const resumed = await pipeline.work(second, mend, asTheAction(second));
  expect(resumed.requests[0].text).toMatch(/aubergine[^]*Nothing that you claimed/);
  expect([resumed.code, (await second.gate()).outputs.reason]).toEqual([0, 'complete']);
});
