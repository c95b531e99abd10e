import { sameEntry } from '../../core/changes.ts';
import { MINUTE } from '../../core/duration.ts';
import { isWithin } from '../../core/paths.ts';
import { Problem } from '../../core/problem.ts';
import { codeList } from '../../core/quote.ts';
import {
  COMMITS,
  ENCRYPTED,
  MANIFEST_PATH,
  PARKED_WORKFLOWS,
  REFERENCE,
  SESSION,
  WORKFLOWS,
} from '../../format/layout.ts';
import { isHidden } from '../../format/marker.ts';
import { adviceFor, type PushRefusal } from '../../rules/save/push-refusal.ts';
import type { Snapshot } from '../../rules/work.ts';
import { tick } from '../../system/clock.ts';
import type { Uses } from '../context.ts';
import type { Pass } from '../state/pass.ts';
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
    paths.includes(path) && state.refused[path] !== (after?.id ?? '') ? [[path, after?.id ?? ''] as const] : [],
  );
  const withheld = [REFERENCE, ENCRYPTED, COMMITS, SESSION].filter(
    (folder) => !state.withheld.includes(folder) && paths.some((path) => isWithin(path, folder)),
  );
  const inManifest = paths.includes(MANIFEST_PATH) && !state.withholdText;
  if (refused.length + withheld.length === 0 && !inManifest) {
    const remedy = paths.includes(MANIFEST_PATH)
      ? 'Every checkpoint has that file, so allow it in the push ruleset'
      : 'Allow that in the push ruleset, or add it to `exclude`';
    throw new Problem(`the remote refuses ${codeList(named)}. ${remedy}`);
  }
  return {
    refused: { ...state.refused, ...Object.fromEntries(refused) },
    withheld: [...state.withheld, ...withheld],
    ...(inManifest && { withholdText: true }),
  };
}

function withoutLostHistory({ carried }: Pass, { orphaned, confirmed }: Readonly<SaverState>): Partial<SaverState> {
  const after = confirmed?.commit;
  const tried = orphaned && orphaned.after === after ? orphaned.of : undefined;
  if (tried === 'base') throw new Problem('the remote no longer has the commits that the work is built on');
  const hasLine = after !== undefined || carried.from?.mayBeParent === true;
  return { orphaned: { of: hasLine && !tried ? 'line' : 'base', after } };
}

/** What to do differently after a refusal. `landed` is an earlier push of ours that turns out to have arrived. */
export async function wayAround(
  context: Uses<'pass' | 'remote' | 'storage' | 'store'>,
  refusal: Exclude<PushRefusal, { kind: 'transient' }>,
  snapshot: Snapshot,
  state: Readonly<SaverState>,
): Promise<Partial<SaverState> | { landed: Snapshot }> {
  const { pass, storage } = context;
  switch (refusal.kind) {
    case 'moved': {
      const tip = await storage.tipOf(snapshot.branch);
      const landed = state.attempted.find(({ commit }) => commit === tip);
      return landed ? { landed } : { branchSuffix: state.branchSuffix + 1 };
    }
    case 'workflow':
      return adoptTargetsWorkflows(context, state);
    case 'files':
      return leaveOut(state, snapshot, refusal.paths);
    case 'orphaned-base':
      return withoutLostHistory(pass, state);
    case 'branch':
    case 'barred': {
      const hidden = isHidden(snapshot.branch);
      if (refusal.kind === 'branch' && pass.settings.storage === 'auto' && !hidden) {
        const left = state.confirmed ? [{ branch: state.confirmed.branch, commit: state.confirmed.commit }] : [];
        return { movedToRefs: refusal.why, abandoned: [...state.abandoned, ...left] };
      }
      // A server in trouble can refuse a good token once.
      return {
        barred: {
          why: adviceFor(refusal, pass.settings.name, hidden),
          until: tick() + (state.barred ? BARRED_FOR : 0),
        },
      };
    }
  }
}
