import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Makes the folder that keeps compiled code and prepared worlds, for one run of jest. */
export default function setUpCache() {
  const folder = mkdtempSync(join(tmpdir(), 'checkpoint-cache-'));
  process.env.RIG_CACHE = folder;
  process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
}
