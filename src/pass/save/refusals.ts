import { sameEntry } from '../../core/changes.ts';
import { MINUTE } from '../../core/duration.ts';
import { Problem } from '../../core/problem.ts';
import { codeList } from '../../core/quote.ts';
import { MANIFEST_PATH, PARKED_WORKFLOWS, WORKFLOWS } from '../../format/layout.ts';
import type { PushRefusal } from '../../rules/push-refusal.ts';
import type { Snapshot } from '../../rules/work.ts';
import type { Uses } from '../context.ts';
import type { SaverState } from '../state/saver-state.ts';

const BARRED_FOR = 10 * MINUTE;

export async function fetchTarget({
  remote,
  store,
  pass,
}: Uses<'pass' | 'remote' | 'store'>): Promise<string | undefined> {
  const tip = (await remote.heads()).get(pass.target);
  if (tip) await store.fetch([tip]);
  return tip;
}

/** A token may push a workflow file only if some branch has the same, so snapshots carry the target's from now on. */
async function adoptTargetsWorkflows(
  context: Uses<'pass' | 'remote' | 'store'>,
  { workflows }: Readonly<SaverState>,
): Promise<Partial<SaverState>> {
  const tip = await fetchTarget(context);
  const folder = tip ? (await context.store.entries(tip, [WORKFLOWS])).get(WORKFLOWS) : undefined;
  if (workflows && sameEntry(workflows.folder, folder)) {
    throw new Problem("the remote refuses even the target's own workflow files. Use a token with `workflows: write`");
  }
  return { workflows: { folder } };
}

function leaveOut(state: Readonly<SaverState>, { changes }: Snapshot, named: string[]): Partial<SaverState> {
  const paths = named.map((path) => path.replace(PARKED_WORKFLOWS, WORKFLOWS));
  const refused = changes.flatMap(({ path, after }) =>
    after && paths.includes(path) && state.refused[path] !== after.id ? [[path, after.id] as const] : [],
  );
  const inManifest = paths.includes(MANIFEST_PATH) && !state.withholdText;
  if (refused.length === 0 && !inManifest) {
    throw new Problem(`the remote refuses ${codeList(named)}. Remove what it objects to, or add it to \`exclude\``);
  }
  return { refused: { ...state.refused, ...Object.fromEntries(refused) }, ...(inManifest && { withholdText: true }) };
}

/** What to do differently after a refusal. `landed` is an earlier push of ours that turns out to have arrived. */
export async function wayAround(
  context: Uses<'pass' | 'remote' | 'storage' | 'store'>,
  refusal: Exclude<PushRefusal, { kind: 'transient' }>,
  snapshot: Snapshot,
  state: Readonly<SaverState>,
): Promise<Partial<SaverState> | { landed: Snapshot }> {
  switch (refusal.kind) {
    case 'moved': {
      const tip = await context.storage.tipOf(snapshot.branch);
      const landed = state.attempted.find(({ commit }) => commit === tip);
      return landed ? { landed } : { branchSuffix: state.branchSuffix + 1 };
    }
    case 'workflow':
      return adoptTargetsWorkflows(context, state);
    case 'files':
      return leaveOut(state, snapshot, refusal.paths);
    case 'orphaned-base':
      if (state.orphaned) throw new Problem('the remote no longer has the commits that the work is built on');
      return { orphaned: true };
    case 'barred':
      return { barred: { why: refusal.advice, until: Date.now() + BARRED_FOR } };
  }
}
