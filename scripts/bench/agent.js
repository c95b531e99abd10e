import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { generateX25519Identity } from 'age-encryption';
import { writeFiles } from '../../__tests__/rig/local-git.js';
import { begin } from './passes.js';
import { excess, inTurn, ratio } from './report.js';
import { Site } from './site.js';

const SMALL = { files: 1000 };
const line = (record) => `${JSON.stringify(record)}\n`;

/** The hook's own command line, through a shell as an agent runs it, with the 20 kB of a tool's output as its input. */
export function hook({ rounds }) {
  return Site.using(SMALL, async (site) => {
    const { job } = await begin(site, { inputs: { agent: 'claude-code', budget: '50m', interval: 'off' } });
    const { hooks } = JSON.parse(readFileSync(join(job.env.CLAUDE_CODE_PLUGIN_DIRS, 'hooks/hooks.json'), 'utf8'));
    const [event, empty] = [join(job.folder, 'event'), join(job.folder, 'empty.cjs')];
    writeFileSync(event, line({ hook_event_name: 'PostToolUse', tool_response: 'x'.repeat(20_000) }));
    writeFileSync(empty, '');
    const timing = (command) => async () => (await job.sh(`exec < '${event}'; ${command}`)).ms;
    const commands = [hooks.PostToolUse[0].hooks[0].command, `'${process.execPath}' '${empty}'`];
    const [ours, bare] = await inTurn(rounds, ...commands.map(timing));
    assert.doesNotMatch((await job.post()).log, /never called its hooks|hook failed/);
    return [excess('the hook after a tool call', ours, ['bare node', bare], 100)];
  });
}

/** Words that follow no pattern, so that the text compresses about as prose does. */
function* messages() {
  const words = Array.from({ length: 2000 }, (_, nth) => (nth ** 3).toString(36));
  for (let state = 1; ;) {
    const word = () => words[(state = (state * 48_271) % 2_147_483_647) % words.length];
    yield line({ type: 'user', text: Array.from({ length: 200 }, word).join(' ') });
  }
}

/** All the bytes that the remote was sent in pushes, git's own included. */
export function conversation() {
  return Site.using(SMALL, async (site) => {
    const inputs = { agent: 'claude-code', interval: 'off', 'encryption-key': await generateX25519Identity() };
    const { job } = await begin(site, { inputs });
    site.edit(job);
    const sessionId = randomUUID();
    const path = `.claude/projects/any/${sessionId}.jsonl`;
    const file = join(job.env.HOME, path);
    const first = line({ type: 'user', sessionId, cwd: job.workspace, timestamp: new Date().toISOString() });
    writeFiles(job.env.HOME, { [path]: first });

    let [bytes, sent] = [0, 0];
    for (let snapshot = 1, next = messages(); snapshot <= 25; snapshot++) {
      for (let text; bytes < snapshot * 400_000; bytes += text.length) appendFileSync(file, (text = next.next().value));
      const { code, log, requests } = await job.checkpoint('save');
      assert.equal(code, 0, log);
      for (const { name, body } of requests) if (name === 'git push') sent += body.length;
    }
    const saved = site.repository.files(site.branchOf(job)).filter((name) => name.endsWith('.jsonl.gz.age'));
    assert.equal(saved.length, 25);
    const whole = ['gzipped whole', [gzipSync(readFileSync(file)).length / 1000]];
    return [ratio('pushed in 25 snapshots of a conversation that grows to 10 MB', [sent / 1000], whole, 1.5, 'kB')];
  });
}
