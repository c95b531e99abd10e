import { explain, Problem } from '../core/problem.ts';
import { writeManifest } from '../format/document.ts';
import { MANIFEST_PATH } from '../format/layout.ts';
import { type Manifest, whyForeign } from '../format/manifest.ts';
import { markerMessage } from '../format/marker.ts';
import type { Heads } from '../git/remote.ts';
import { mayHaveHappened } from '../github/client.ts';
import type { Forge } from '../github/forge.ts';
import type { RemoteRepo, Uses } from '../pass/context.ts';
import type { SweepRow } from '../report/summaries.ts';
import { newestFirst } from '../rules/start/lineage.ts';
import { whyStalled } from '../rules/maintain/stalled.ts';
import type { Checkpoint } from '../storage/find.ts';

type Result = Pick<SweepRow, 'result' | 'why'>;

const WHY = { 'limit-reset': "the agent's usage limit has reset", died: 'its runner died' };

/** Adds a snapshot that differs only in the manifest. The push is never forced, so of two sweeps only one gets through. */
async function rewrite(
  { store, storage }: Uses<'storage' | 'store'>,
  { branch, name, subject }: Checkpoint,
  parent: string,
  manifest: Manifest,
): Promise<string> {
  const files = { [MANIFEST_PATH]: writeManifest(manifest) };
  const { commit } = await store.commit({ parent, files, message: markerMessage(name, subject), at: Date.now() });
  await storage.write({ branch, commit });
  return commit;
}

async function continueOne(
  repo: RemoteRepo,
  forge: Forge,
  checkpoint: Checkpoint,
  dryRun: boolean,
): Promise<Result | undefined> {
  const { manifest, editedByHand, subject, tip } = checkpoint;
  if (!manifest?.continues || editedByHand || whyForeign(manifest, { repository: repo.host.repository, subject }))
    return undefined;
  const stalled = whyStalled(manifest, Date.now());
  const { run } = manifest.pass;
  if (!stalled || (stalled === 'died' && run && (await forge.isRunning(run)))) return undefined;
  if (dryRun) return { result: 'would dispatch', why: WHY[stalled] };

  const marked = await rewrite(repo, checkpoint, tip.id, { ...manifest, dispatched: true });
  try {
    await forge.dispatch(manifest.continues, subject.number);
  } catch (error) {
    if (!mayHaveHappened(error)) await rewrite(repo, checkpoint, marked, manifest);
    throw error;
  }
  return { result: 'dispatched', why: WHY[stalled] };
}

/** Dispatches the passes that their own job could not, once each. It gives what it did, by checkpoint. */
export async function continueStalled(repo: RemoteRepo, heads: Heads, dryRun: boolean): Promise<Map<string, Result>> {
  const { forge, storage } = repo;
  if (!forge) throw new Problem('`continue` needs a token that may dispatch the workflow. Set GITHUB_TOKEN.');
  const results = new Map<string, Result>();
  const all = await storage.list(heads, () => true);
  for (const number of new Set(all.map(({ subject }) => subject.number))) {
    const [latest] = newestFirst(all.filter(({ subject }) => subject.number === number));
    if (!latest) continue;
    const result = await continueOne(repo, forge, latest, dryRun).catch((error: unknown): Result => ({
      result: 'failed',
      why: explain(error),
    }));
    if (result) results.set(latest.branch, result);
  }
  return results;
}
