import { lastNotice, succeeded } from './scenario.js';
import { shell } from './shell.js';

/** A clone on a maintainer's machine, with a token. */
export function maintainer(world, env) {
  const { url, token, gitUrl } = world.hub;
  return shell(world, { origin: gitUrl, env: { GITHUB_SERVER_URL: url, GH_TOKEN: token, ...env } });
}

/** A new clone, after the last notice's recovery commands were pasted into it. */
export async function recovered(world, number) {
  const [, commands] = /^```sh\n(git fetch .*?)^```/ms.exec(lastNotice(world, number));
  const clone = maintainer(world);
  succeeded(await clone.sh(commands));
  return clone;
}
