import { realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The other entry points lie beside the one that is running, which npm may have linked to from elsewhere. */
export function entryScripts(): { cliScript: string; watchdogScript: string } {
  const folder = dirname(realpathSync(process.argv[1] ?? '.'));
  return { cliScript: join(folder, 'cli.js'), watchdogScript: join(folder, 'watchdog.js') };
}

/** A budget counts from when this process began, not from when it had loaded. */
export const processStart = (): number => Math.round(performance.timeOrigin);
