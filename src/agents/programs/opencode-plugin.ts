import { tick } from '../../system/clock.ts';
import type { Hook } from '../agent.ts';

/** OpenCode gives its own times by the wall clock. */
const byWallClock = (time?: number): number | undefined => time && Date.now() + time - tick();

/**
 * The source of a plugin, which OpenCode runs in its own process. OpenCode keeps its sessions in a database, so the
 * plugin writes each main session's events to a file in `sessions` that only grows, as the other agents' files do.
 */
export const pluginSource = ({ command, wrapUpAt }: Hook, sessions: string): string => `
import { execFile } from 'node:child_process';
import { appendFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';

const { command: [node, ...args], wrapUpAt = Infinity, sessions } = ${JSON.stringify({ command, wrapUpAt: byWallClock(wrapUpAt), sessions })};
const KEPT = /^(session\\.(created|updated|error)|message\\.(part\\.)?(updated|removed))$/;
const fileOf = (id) => join(sessions, id + '.jsonl');
const running = new Set();

function keep({ type, properties }) {
  const { sessionID, info, part, status } = properties;
  if (!KEPT.test(type) && status?.type !== 'retry') return;
  if (type === 'session.created' ? info.parentID : !existsSync(fileOf(sessionID))) return;
  // A running tool repeats all of its output with every new line.
  if (part?.state?.status === 'running') {
    if (running.has(part.id)) return;
    running.add(part.id);
  }
  appendFileSync(fileOf(sessionID), JSON.stringify({ type, ...properties }) + '\\n', { mode: 0o600 });
}

async function onEvent({ event }, client) {
  keep(event);
  const { sessionID, status } = event.properties;
  // It would otherwise sleep through the rest of the pass.
  if (status?.type === 'retry' && status.next > Math.max(wrapUpAt, Date.now() + 60_000)) {
    // An abort alone ends it with 0, as if it had finished.
    process.exitCode = 1;
    await client.session.abort({ path: { id: sessionID } });
  }
}

async function afterTool({ sessionID }, output) {
  const event = { hook_event_name: 'PostToolUse', agent_id: existsSync(fileOf(sessionID)) ? undefined : sessionID };
  const reply = await new Promise((resolve) => {
    const { stdin } = execFile(node, args, { timeout: 10_000 }, (_, stdout) => resolve(stdout));
    stdin.on('error', () => resolve('')).end(JSON.stringify(event));
  });
  if (reply) output.output += '\\n\\n' + JSON.parse(reply).hookSpecificOutput.additionalContext;
}

// A failure here would be the agent's. If nothing gets written, the end of the pass warns of it.
export const CheckpointResume = async ({ client }) => ({
  event: (input) => onEvent(input, client).catch(() => {}),
  'tool.execute.after': (input, output) => afterTool(input, output).catch(() => {}),
});
`;
