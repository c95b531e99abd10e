import { isCheckpointBranch, isHidden, markerName, SAVER } from '../format/marker.ts';
import type { History } from '../git/history.ts';
import type { ObjectStore } from '../git/objects.ts';
import type { Remote } from '../git/remote.ts';
import type { Forge } from '../github/forge.ts';
import { whyNotDeletable } from '../rules/finish/deletion.ts';
import type { Branch } from '../rules/work.ts';

export interface Backing {
  store: ObjectStore;
  history: History;
  remote: Remote;
  forge?: Forge;
}

export interface DeleteOptions {
  targetTip: string;
  dryRun?: boolean;
  /** This pass made the commit, so nobody need ask whose it is. */
  ownSnapshot?: boolean;
  /** If that has just been asked. */
  headsPullRequest?: boolean;
}

/**
 * Our snapshots never build on anyone's commit, so for them the tip tells. A dev-lead branch also holds
 * its agent's commits, which count as the pipeline's if they have the marker's author or a bot's.
 */
async function holdsOnlyOurCommits(
  { history, store }: Backing,
  { branch, commit }: Branch,
  targetTip: string,
): Promise<boolean> {
  const tip = (await (store.privateRepo.has(commit) ? store.commits([commit]) : history.describe([commit]))).get(
    commit,
  );
  if (!tip || !markerName(tip.subject)) return false;
  if (isCheckpointBranch(branch)) return tip.committer === SAVER.email;
  return (await history.range(targetTip, commit)).every(
    ({ author }) => author === tip.author || author.includes('[bot]'),
  );
}

export async function headsPullRequest({ forge }: Pick<Backing, 'forge'>, { branch }: Branch): Promise<boolean> {
  return !isHidden(branch) && (await forge?.openPullRequestFrom(branch)) !== undefined;
}

export async function deleteCheckpoint(
  repo: Backing,
  checkpoint: Branch,
  options: DeleteOptions,
): Promise<string | undefined> {
  const [onlyOurCommits, headsOpenPullRequest] = await Promise.all([
    options.ownSnapshot === true || holdsOnlyOurCommits(repo, checkpoint, options.targetTip),
    options.headsPullRequest ?? headsPullRequest(repo, checkpoint),
  ]);
  const forbidden = whyNotDeletable({ onlyOurCommits, headsOpenPullRequest });
  if (forbidden ?? options.dryRun) return forbidden;
  return (await repo.remote.delete(checkpoint.branch, checkpoint.commit)) === 'moved'
    ? 'it has moved since'
    : undefined;
}
