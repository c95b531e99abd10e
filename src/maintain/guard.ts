import { explain, Problem } from '../core/problem.ts';
import { code } from '../core/quote.ts';
import { MANIFEST_PATH } from '../format/layout.ts';
import { markerName, STATUS_PREFIX } from '../format/marker.ts';
import type { Forge } from '../github/forge.ts';
import { type RemoteRepo, withRemote } from '../pass/context.ts';
import type { Invocation, Services } from '../pass/state/host.ts';
import { isSubstantial } from '../pass/workspace/substance.ts';
import { remoteTempCommits, standing } from '../pass/workspace/temp-commits.ts';
import { type GuardFinding, guardFindings } from '../rules/guard.ts';

export interface Guarded {
  pullRequest?: number;
  /** The commit that this check will be shown on. Otherwise the pull request's live head. */
  head?: string;
  /** A merge queue's own commits, which may be squashed and so are checked besides the pull request's. */
  group?: { base: string; head: string };
}

async function inspect(repo: RemoteRepo, forge: Forge, base: string, head: string): Promise<GuardFinding[]> {
  const { history, store } = repo;
  const [commits, mergeBase, statuses] = await Promise.all([
    history.range(base, head),
    history.mergeBase(base, head),
    forge.statuses(head),
  ]);
  if (!mergeBase) throw new Problem('the head shares no history with the base');
  await store.fetch([base, head, mergeBase]);
  const merged = await store.merge(mergeBase, base, head);
  const net = merged.conflicts.length > 0 ? await store.diff(mergeBase, head) : await store.diff(base, merged.tree);
  return guardFindings({
    markerCommits: commits.flatMap(({ id, subject }) => (markerName(subject) ? id : [])),
    hasManifest: (await store.entries(head, [MANIFEST_PATH])).has(MANIFEST_PATH),
    reverts: await standing(store, await remoteTempCommits(repo, commits), head),
    failingStatuses: statuses.flatMap(({ context, passing }) =>
      !passing && context.startsWith(STATUS_PREFIX) ? context : [],
    ),
    substantial: await isSubstantial(store, net),
  });
}

/** Everything that says a pull request is partial. What cannot be checked is a finding too. */
export function guard(
  place: Invocation,
  { pullRequest, head, group }: Guarded,
  services: Services,
): Promise<GuardFinding[]> {
  return withRemote(place, services, async (repo, heads) => {
    const { forge } = repo;
    if (!forge || pullRequest === undefined) {
      throw new Problem('this event names no pull request; run the guard on `pull_request` and `merge_group`');
    }
    const { pull } = await forge.pullRequest(pullRequest);
    const base = heads.get(pull.baseBranch);
    if (!base) throw new Problem(`the remote has no branch ${code(pull.baseBranch)}`);
    const findings = await inspect(repo, forge, base, head ?? pull.headCommit);
    const inGroup = group ? await inspect(repo, forge, group.base, group.head) : [];
    return [...findings, ...inGroup.filter(({ reason }) => !findings.some((finding) => finding.reason === reason))];
  }).catch((error: unknown) => [{ reason: 'evaluation-failed', detail: explain(error) }]);
}
