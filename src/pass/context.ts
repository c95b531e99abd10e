import { join } from 'node:path';
import { SECOND } from '../core/duration.ts';
import type { Inputs } from '../core/inputs.ts';
import { Problem } from '../core/problem.ts';
import { Checkout, type CheckoutLayout, findCheckout, type FoundCheckout, machineTransport } from '../git/checkout.ts';
import { findGit, type GitProgram, requireVersion } from '../git/command.ts';
import { History } from '../git/history.ts';
import { ObjectStore } from '../git/objects.ts';
import { PrivateRepo, type RemoteAccess } from '../git/private-repo.ts';
import { type Heads, Remote } from '../git/remote.ts';
import { Worktree } from '../git/worktree.ts';
import { Client } from '../github/client.ts';
import { Forge } from '../github/forge.ts';
import type { KnownSecrets } from '../secrets/known.ts';
import { passwordIn } from '../secrets/values.ts';
import { openStorage, type Storage } from '../storage/storage.ts';
import type { Log } from '../system/log.ts';
import { RetryBudget } from '../system/retry.ts';
import { withStateFolder } from '../system/state-folder.ts';
import { NO_PASS, type OpenPass, recordedSecrets } from './state/files.ts';
import type { Host, Invocation, Services } from './state/host.ts';

/** Seconds of silence for one call, and seconds that failures may cost in all. A cancelled job has about 45 left. */
const PACES = {
  steady: { git: [45, 90], api: [10, 25] },
  hurried: { git: [10, 22], api: [4, 9] },
} as const;
export type Timeouts = keyof typeof PACES;

/** The means to work on a remote repository. */
export interface RemoteRepo {
  log: Log;
  secrets: KnownSecrets;
  host: Host;
  store: ObjectStore;
  history: History;
  remote: Remote;
  storage: Storage;
  forge?: Forge;
}

/** The same, with a checkout. */
export interface Repo extends RemoteRepo {
  checkout: Checkout;
  worktree: Worktree;
  exclude: readonly string[];
}

export type PassContext = Repo & OpenPass;

/** The part of the context that a function touches, itself or through what it calls. */
export type Uses<Part extends keyof PassContext> = Pick<PassContext, Part>;

interface Parts {
  folder: string;
  host: Host;
  git: GitProgram;
  access: { remote: RemoteAccess; token?: string };
  pace: Timeouts;
}

function remoteRepo(
  { folder, host, git, access, pace }: Parts,
  { log, secrets, loadFetch }: Services,
  layout: Pick<CheckoutLayout, 'objectFormat' | 'partial'> & { commonDir?: string },
): RemoteRepo {
  const retries = (service: string, [perCall, inAll]: readonly [number, number]): RetryBudget =>
    new RetryBudget(service, perCall * SECOND, inAll * SECOND);
  const connection = { git, remote: access.remote, retries: retries('the remote', PACES[pace].git) };
  const { objectFormat, partial, commonDir } = layout;
  const objects = new PrivateRepo(join(folder, 'objects.git'), connection, {
    objectFormat,
    filter: partial ? 'blob:none' : undefined,
    borrowFrom: commonDir && join(commonDir, 'objects'),
  });
  const commits = new PrivateRepo(join(folder, 'history.git'), connection, { objectFormat, filter: 'tree:0' });
  const { token } = access;
  const client = host.forge && token && new Client(host.forge, token, retries('the API', PACES[pace].api), loadFetch);
  const backing = {
    store: new ObjectStore(objects),
    history: new History(commits),
    remote: new Remote(objects),
    forge: client ? new Forge(client) : undefined,
  };
  return { log, secrets, host, ...backing, storage: openStorage(backing) };
}

function repo(parts: Parts, services: Services, layout: CheckoutLayout, exclude: readonly string[] = []): Repo {
  const remote = remoteRepo(parts, services, layout);
  const worktree = new Worktree(remote.store.privateRepo, layout, exclude);
  return { ...remote, checkout: new Checkout(parts.git, layout), worktree, exclude };
}

export interface RepoRequest {
  inputs: Inputs;
  /** A shell learns where it is from the checkout's `origin`. */
  locate: (checkout: { originUrl?: string; root: string }) => Invocation;
}

export interface OpenedRepo {
  repo: Repo;
  found: FoundCheckout;
  place: Invocation;
  git: GitProgram;
  access: Parts['access'];
  secrets: string[];
}

/** Finds the checkout and the remote, for a use case that has no pass yet. It changes neither. */
export async function openRepo(
  { inputs, locate }: RepoRequest,
  folder: string,
  services: Services,
): Promise<OpenedRepo> {
  const git = findGit();
  const found = await findCheckout(git, inputs.path);
  const place = locate({ originUrl: found.originUrl, root: found.layout.root });
  const { host, remoteUrl: url, token } = place;
  const secrets = [...(token ? [token] : []), ...passwordIn(url), ...(inputs.secrets ?? [])];
  services.secrets.add(secrets);
  const access = { remote: { url, token, config: token ? found.transportConfig : found.loginConfig }, token };
  const parts: Parts = { folder, host, git, access, pace: 'steady' };
  return { repo: repo(parts, services, found.layout, inputs.exclude), found, place, git, access, secrets };
}

/** Joins a pass that is under way. `token` replaces the one from the start, which may have expired. */
export function joinPass(open: OpenPass, services: Services, pace: Timeouts, token?: string): PassContext {
  const { pass, files } = open;
  let access = files.access.read();
  if (!access) throw new Problem(NO_PASS, 'noPass');
  if (token && token !== access.token) {
    access = { remote: { ...access.remote, token }, token };
    files.secrets.slot('later-token').write({ values: [token] });
  }
  services.secrets.add(recordedSecrets(files));
  const parts = { folder: files.folder, host: pass.host, git: pass.git, access, pace };
  return { ...repo(parts, services, pass.layout, pass.settings.exclude), ...open };
}

/** For a use case that needs no checkout. Files stay on the server until they are read. */
export function withRemote<T>(
  place: Invocation,
  services: Services,
  work: (repo: RemoteRepo, heads: Heads) => Promise<T>,
): Promise<T> {
  const { host, remoteUrl: url, token } = place;
  services.secrets.add(token ? [token] : []);
  return withStateFolder(async (folder) => {
    const git = findGit();
    await requireVersion(git, folder);
    const parts = {
      host,
      git,
      access: { remote: { url, token, config: await machineTransport(git, folder) }, token },
      pace: 'steady' as const,
    };
    const open = (objectFormat: string): RemoteRepo =>
      remoteRepo({ ...parts, folder: join(folder, objectFormat) }, services, { objectFormat, partial: true });
    const heads = await open('sha1').remote.heads();
    const [anyTip] = heads.values();
    return work(open(anyTip?.length === 64 ? 'sha256' : 'sha1'), heads);
  });
}
