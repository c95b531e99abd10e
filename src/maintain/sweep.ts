import type { Inputs } from '../core/inputs.ts';
import type { Subject } from '../core/issue-reference.ts';
import { explain, Problem } from '../core/problem.ts';
import { markerName, parseBranch } from '../format/marker.ts';
import type { Heads } from '../git/remote.ts';
import { isDeleted, isMissing } from '../github/client.ts';
import { type Uses, withRemote } from '../pass/context.ts';
import type { Invocation, Services } from '../pass/state/host.ts';
import type { SweepRow } from '../report/summaries.ts';
import { whySwept } from '../rules/deletion.ts';

async function isClosed({ forge }: Uses<'forge'>, subject: Subject): Promise<boolean> {
  if (!forge) throw new Problem('there is no token');
  try {
    return (await forge.read(subject)).closed;
  } catch (error) {
    // An issue that is missing may be one that the token cannot see, so then only the age counts.
    if (isMissing(error) || isDeleted(error)) return isDeleted(error);
    throw error;
  }
}

async function sweepHeads(
  repo: Uses<'forge' | 'history' | 'remote' | 'storage'>,
  heads: Heads,
  inputs: Inputs,
): Promise<SweepRow[]> {
  const { remote, history } = repo;
  const named = [...heads].flatMap(([branch, commit]) => {
    const parsed = parseBranch(branch);
    return parsed?.name === inputs.name ? { ...parsed, branch, commit } : [];
  });
  if (named.length === 0) return [];
  const tips = await history.describe(named.map(({ commit }) => commit));
  const targetTip = heads.get(inputs.target ?? (await remote.defaultBranch()) ?? '');
  if (!targetTip) throw new Problem('The remote has no such target branch. Set `target` to one that exists.');

  const states = new Map<number, Promise<boolean>>();
  const rows: SweepRow[] = [];
  for (const { branch, commit, subject, form } of named) {
    const tip = tips.get(commit);
    if (!tip || (form.is !== 'ours' && !markerName(tip.subject))) continue;
    const age = Date.now() - tip.committedAt;
    try {
      const closed = states.get(subject.number) ?? isClosed(repo, subject);
      states.set(subject.number, closed);
      const due = whySwept(await closed, age, inputs.retention);
      const stays = due
        ? await repo.storage.delete({ branch, commit }, { targetTip, dryRun: inputs['dry-run'] })
        : 'it is still wanted';
      const why = stays ?? (due === 'closed' ? 'its issue is closed' : 'it is past `retention`');
      rows.push({ branch, age, why, result: stays ? 'kept' : inputs['dry-run'] ? 'would delete' : 'deleted' });
    } catch (error) {
      rows.push({ branch, age, result: 'failed', why: explain(error) });
    }
  }
  return rows;
}

/** Deletes this pipeline's checkpoints of closed issues, and those past retention. */
export function sweep(place: Invocation, inputs: Inputs, services: Services): Promise<SweepRow[]> {
  return withRemote(place, services, (repo, heads) => sweepHeads(repo, heads, inputs));
}
