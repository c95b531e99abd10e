import { type RepoRequest, withRepo } from '../pass/context.ts';
import type { Services } from '../pass/state/host.ts';
import type { Listed } from '../report/summaries.ts';

/** Every checkpoint on the remote, under any name. */
export function listCheckpoints(request: RepoRequest, services: Services): Promise<Listed[]> {
  return withRepo(request, services, async ({ repo, found }) => {
    repo.store.adopt(found.head);
    const checkpoints = await repo.storage.list(await repo.remote.heads(), () => true);
    return checkpoints.map(({ branch, tip, name, subject, savedAt, manifest, file, editedByHand }) => {
      const ended = manifest ? (manifest.empty ? 'empty' : (manifest.pass.ending ?? 'running-or-killed')) : 'dev-lead';
      const state = editedByHand ? 'edited-by-hand' : file && !manifest ? 'malformed' : ended;
      const pass = manifest?.pass.number ?? null;
      return { ...subject, name, branch, commit: tip.id, savedAt: new Date(savedAt).toISOString(), pass, state };
    });
  });
}
