import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
export const TOOLS = join(ROOT, '.rig/tools/bin');
export const PATH = `${TOOLS}:/usr/bin:/bin`;
