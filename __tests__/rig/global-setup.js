import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Makes the folder in which quick-start.cjs keeps compiled code, for one run of jest. */
export default function setUpCodeCache() {
  const folder = mkdtempSync(join(tmpdir(), 'checkpoint-code-'));
  process.env.RIG_CODE_CACHE = folder;
  process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
}
