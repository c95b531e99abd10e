import { isCheckpointBranch, markerName, SAVER } from '../format/marker.ts';
import { whyNotDeletable } from '../rules/deletion.ts';
import type { RemoteRepo } from '../pass/context.ts';
import type { Branch } from '../pass/state/record.ts';

/**
 * Our snapshots never build on anyone's commit, so for them the tip tells. A dev-lead branch also holds
 * its agent's commits, which count as the pipeline's if they have the marker's author or a bot's.
 */
async function holdsOnlyOurCommits(
  { history, store }: RemoteRepo,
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

/** Deletes a checkpoint if it is still at the inspected commit and nothing forbids it. Otherwise gives the reason. */
export async function deleteCheckpoint(
  repo: RemoteRepo,
  checkpoint: Branch,
  options: { targetTip: string; dryRun?: boolean; ownSnapshot?: boolean },
): Promise<string | undefined> {
  const [onlyOurCommits, pullRequest] = await Promise.all([
    options.ownSnapshot === true || holdsOnlyOurCommits(repo, checkpoint, options.targetTip),
    repo.forge?.openPullRequestFrom(checkpoint.branch),
  ]);
  const forbidden = whyNotDeletable({ onlyOurCommits, headsOpenPullRequest: pullRequest !== undefined });
  if (forbidden ?? options.dryRun) return forbidden;
  return (await repo.remote.delete(checkpoint.branch, checkpoint.commit)) === 'moved'
    ? 'it has moved since'
    : undefined;
}
