import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { begin } from './passes.js';
import { excess, inTurn } from './report.js';
import { Site } from './site.js';

/** The hook's own command line, through a shell as an agent runs it, with the 20 kB of a tool's output as its input. */
export function hook({ rounds }) {
  return Site.using({ files: 1000 }, async (site) => {
    const { job } = await begin(site, { inputs: { agent: 'claude-code', budget: '50m', interval: 'off' } });
    const { hooks } = JSON.parse(readFileSync(join(job.env.CLAUDE_CODE_PLUGIN_DIRS, 'hooks/hooks.json'), 'utf8'));
    const [event, empty] = [join(job.folder, 'event'), join(job.folder, 'empty.cjs')];
    writeFileSync(event, JSON.stringify({ hook_event_name: 'PostToolUse', tool_response: 'x'.repeat(20_000) }));
    writeFileSync(empty, '');
    const timing = (command) => async () => (await job.sh(`exec < '${event}'; ${command}`)).ms;
    const commands = [hooks.PostToolUse[0].hooks[0].command, `'${process.execPath}' '${empty}'`];
    const [ours, bare] = await inTurn(rounds * 4, ...commands.map(timing));
    assert.doesNotMatch((await job.post()).log, /never called its hooks|hook failed/);
    return [excess('the hook after a tool call', ours, ['bare node', bare], 100)];
  });
}
