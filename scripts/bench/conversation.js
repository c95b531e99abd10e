// A Claude Code session that grows between snapshots. Its messages are this project's source files, so that it
// compresses as an agent's reading does.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { appendFileSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { generateX25519Identity } from 'age-encryption';
import { sessionFile } from '../../__tests__/rig/fixture.js';
import { PROJECT } from '../../__tests__/rig/job.js';
import { begin, end } from './passes.js';
import { ratio } from './report.js';
import { Site } from './site.js';

const SNAPSHOTS = 25;
const BYTES = 10_000_000;
const MOST_OVERHEAD = 1.5;

function* messages(sessionId, cwd) {
  const paths = readdirSync(join(PROJECT, 'src'), { recursive: true }).filter((path) => path.endsWith('.ts'));
  for (let index = 0; ; index++) {
    const message = { role: 'user', content: readFileSync(join(PROJECT, 'src', paths[index % paths.length]), 'utf8') };
    const record = { type: 'user', uuid: randomUUID(), sessionId, cwd, timestamp: new Date().toISOString(), message };
    yield `${JSON.stringify(record)}\n`;
  }
}

export function conversation({ tracer }) {
  return Site.using({ files: 1000, changed: 1, tracer }, async (site) => {
    const inputs = { interval: 'off', agent: 'claude-code', 'encryption-key': await generateX25519Identity() };
    const { job } = await begin(site, { inputs });
    const id = randomUUID();
    const [file, source] = [sessionFile(job, id), messages(id, job.workspace)];
    mkdirSync(dirname(file), { recursive: true });

    let [written, uploaded] = [0, 0];
    for (let snapshot = 1; snapshot <= SNAPSHOTS; snapshot++) {
      while (written < (BYTES * snapshot) / SNAPSHOTS) {
        const line = source.next().value;
        appendFileSync(file, line);
        written += Buffer.byteLength(line);
      }
      site.edit(job);
      const step = await job.checkpoint('save');
      assert.equal(step.code, 0, step.log);
      site.trace('`checkpoint save` with a conversation', job, step);
      uploaded += step.requests.reduce((sum, { body }) => sum + body.length, 0);
    }
    const content = readFileSync(file);
    // Snapshots that left it all to the post step would look small.
    assert.ok(uploaded > gzipSync(content).length / 2, 'The snapshots did not carry the conversation.');
    const { edits } = await end(site, job);
    const next = await begin(site, { inputs, expected: edits });
    assert.ok(readFileSync(sessionFile(next.job, id)).equals(content), 'The conversation did not come back whole.');

    const what = `uploads of ${SNAPSHOTS} snapshots of a conversation that grows to ${BYTES / 1e6} MB`;
    return [ratio(what, [uploaded / 1000], ['gzip of it', [gzipSync(content).length / 1000]], MOST_OVERHEAD, 'kB')];
  });
}
