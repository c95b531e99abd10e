import { join } from 'node:path';
import { Checkout, type CheckoutLayout, findCheckout, type FoundCheckout, machineTransport } from '../git/checkout.ts';
import { findGit, type GitProgram, requireVersion } from '../git/command.ts';
import { History } from '../git/history.ts';
import { type Heads, Remote } from '../git/remote.ts';
import { type RemoteAccess, Scratch } from '../git/scratch.ts';
import { Store } from '../git/store.ts';
import { Worktree } from '../git/worktree.ts';
import { Client } from '../github/client.ts';
import { Forge } from '../github/forge.ts';
import { SECOND } from '../rules/duration.ts';
import type { Inputs } from '../rules/inputs.ts';
import { Problem } from '../rules/problem.ts';
import { passwordIn, SecretValues } from '../secrets/values.ts';
import { withStateFolder } from '../state/home.ts';
import { Patience } from '../state/patience.ts';
import type { Host, Place, Services } from './host.ts';
import type { Log } from './log.ts';
import { knownSecrets, NO_PASS, type OpenPass } from './record.ts';

/** Seconds of silence for one call, and seconds that failures may cost in all. A cancelled job has about 45 left. */
const PACES = {
  steady: { git: [45, 90], api: [10, 25] },
  hurried: { git: [10, 22], api: [4, 9] },
} as const;
export type Pace = keyof typeof PACES;

/** The means to work on a remote repository. */
export interface RemoteBench {
  log: Log;
  host: Host;
  store: Store;
  history: History;
  remote: Remote;
  forge?: Forge;
}

/** The same, with a checkout. */
export interface Bench extends RemoteBench {
  checkout: Checkout;
  worktree: Worktree;
  exclude: readonly string[];
}

export type Session = Bench & OpenPass;

interface Parts {
  folder: string;
  host: Host;
  git: GitProgram;
  access: { remote: RemoteAccess; token?: string };
  pace: Pace;
}

function remoteBench(
  { folder, host, git, access, pace }: Parts,
  { log, loadFetch }: Services,
  layout: Pick<CheckoutLayout, 'objectFormat' | 'partial'> & { commonDir?: string },
): RemoteBench {
  const patience = (service: string, [perCall, inAll]: readonly [number, number]): Patience =>
    new Patience(service, perCall * SECOND, inAll * SECOND);
  const connection = { git, remote: access.remote, patience: patience('the remote', PACES[pace].git) };
  const { objectFormat, partial, commonDir } = layout;
  const objects = new Scratch(join(folder, 'objects.git'), connection, {
    objectFormat,
    filter: partial ? 'blob:none' : undefined,
    borrowFrom: commonDir && join(commonDir, 'objects'),
  });
  const commits = new Scratch(join(folder, 'history.git'), connection, { objectFormat, filter: 'tree:0' });
  const { token } = access;
  const client = host.forge && token && new Client(host.forge, token, patience('the API', PACES[pace].api), loadFetch);
  return {
    log,
    host,
    store: new Store(objects),
    history: new History(commits),
    remote: new Remote(objects),
    forge: client ? new Forge(client) : undefined,
  };
}

function bench(parts: Parts, services: Services, layout: CheckoutLayout, exclude: readonly string[] = []): Bench {
  const remote = remoteBench(parts, services, layout);
  const worktree = new Worktree(remote.store.scratch, layout, exclude);
  return { ...remote, checkout: new Checkout(parts.git, layout), worktree, exclude };
}

export interface Arrival {
  inputs: Inputs;
  /** A shell learns where it is from the checkout's `origin`. */
  locate: (checkout: { originUrl?: string; root: string }) => Place;
}

export interface Arrived {
  bench: Bench;
  found: FoundCheckout;
  place: Place;
  git: GitProgram;
  access: Parts['access'];
  secrets: string[];
}

/** Finds the checkout and the remote, for a use case that has no pass yet. It changes neither. */
export async function arrive({ inputs, locate }: Arrival, folder: string, services: Services): Promise<Arrived> {
  const git = findGit();
  const found = await findCheckout(git, inputs.path);
  const place = locate({ originUrl: found.originUrl, root: found.layout.root });
  const { host, remoteUrl: url, token } = place;
  const secrets = [...(token ? [token] : []), ...passwordIn(url), ...(inputs.secrets ?? [])];
  services.log.secrets = new SecretValues(secrets);
  const access = { remote: { url, token, config: token ? found.transportConfig : found.loginConfig }, token };
  const parts: Parts = { folder, host, git, access, pace: 'steady' };
  return { bench: bench(parts, services, found.layout, inputs.exclude), found, place, git, access, secrets };
}

/** Joins a pass that is under way. `token` replaces the one from the start, which may have expired. */
export function joinPass(open: OpenPass, services: Services, pace: Pace, token?: string): Session {
  const { pass, files } = open;
  let access = files.access.read();
  if (!access) throw new Problem(NO_PASS, 'noPass');
  if (token && token !== access.token) {
    access = { remote: { ...access.remote, token }, token };
    files.secrets.slot('later-token').write({ values: [token] });
  }
  services.log.secrets = knownSecrets(files);
  const parts = { folder: files.folder, host: pass.host, git: pass.git, access, pace };
  return { ...bench(parts, services, pass.layout, pass.settings.exclude), ...open };
}

/** For a use case that needs no checkout. Files stay on the server until they are read. */
export function withRemote<T>(
  place: Place,
  services: Services,
  work: (bench: RemoteBench, heads: Heads) => Promise<T>,
): Promise<T> {
  const { host, remoteUrl: url, token } = place;
  services.log.secrets = new SecretValues(token ? [token] : []);
  return withStateFolder(async (folder) => {
    const git = findGit();
    await requireVersion(git, folder);
    const parts = {
      host,
      git,
      access: { remote: { url, token, config: await machineTransport(git, folder) }, token },
      pace: 'steady' as const,
    };
    const open = (objectFormat: string): RemoteBench =>
      remoteBench({ ...parts, folder: join(folder, objectFormat) }, services, { objectFormat, partial: true });
    const heads = await open('sha1').remote.heads();
    const [anyTip] = heads.values();
    return work(open(anyTip?.length === 64 ? 'sha256' : 'sha1'), heads);
  });
}
