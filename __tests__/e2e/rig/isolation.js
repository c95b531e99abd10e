import { readFileSync } from 'node:fs';

/** act opens a socket to a public address at every start, and no flag stops it. */
export function requireOnlyLoopback() {
  // Unlike os.networkInterfaces(), this also lists those that are down or have no address yet.
  const table = readFileSync('/proc/self/net/dev', 'utf8');
  const names = [...table.matchAll(/^\s*([^\s:]+):/gm)].map(([, name]) => name).join(', ');
  if (names !== 'lo') {
    throw new Error(`act runs only where loopback is the only interface; found ${names}. Use \`npm run test:e2e\`.`);
  }
}
