import { MANIFEST_PATH, PARKED_WORKFLOWS, WORKFLOWS } from '../../format/layout.ts';
import { branchPattern } from '../../format/marker.ts';
import { GitError } from '../../git/command.ts';
import { sameEntry } from '../../core/changes.ts';
import { MINUTE } from '../../core/duration.ts';
import { Problem } from '../../core/problem.ts';
import { classifyRefusal } from '../../rules/push-refusal.ts';
import { code, codeList } from '../../core/quote.ts';
import type { PassContext } from '../context.ts';
import type { SaverState, Snapshot } from '../state/record.ts';
import { withoutUnpushable } from './redact.ts';
import { buildSnapshot, type Draft } from './snapshot.ts';

const MOST_ROUNDS = 12;
const BARRED_FOR = 10 * MINUTE;

function confirm({ files }: PassContext, saver: SaverState, snapshot: Snapshot): Snapshot {
  saver.confirmed = snapshot;
  if (snapshot.settled) saver.lastSettled = { commit: snapshot.commit, changes: snapshot.changes };
  saver.attempted = [];
  saver.barred = undefined;
  files.saver.write(saver);
  return snapshot;
}

async function liveTarget({ remote, store, pass }: PassContext): Promise<string | undefined> {
  const tip = (await remote.heads()).get(pass.target);
  if (tip) await store.fetch([tip]);
  return tip;
}

/** The branch is not where we left it: a push of ours landed unseen, or someone else has pushed to it. */
async function followBranch(context: PassContext, saver: SaverState, branch: string): Promise<void> {
  const tip = (await context.remote.heads()).get(branch);
  const ours = saver.attempted.find(({ commit }) => commit === tip);
  if (ours) confirm(context, saver, ours);
  else saver.branchSuffix++;
}

/** A token may push a workflow file only if some branch has the same, so snapshots carry the target's from now on. */
async function adoptTargetsWorkflows(context: PassContext, saver: SaverState): Promise<void> {
  const tip = await liveTarget(context);
  const folder = tip ? (await context.store.entries(tip, [WORKFLOWS])).get(WORKFLOWS) : undefined;
  if (saver.workflows && sameEntry(saver.workflows.folder, folder)) {
    throw new Problem("the remote refuses even the target's own workflow files. Use a token with `workflows: write`");
  }
  saver.workflows = { folder };
}

function leaveOut(saver: SaverState, { changes }: Snapshot, named: string[]): void {
  const paths = named.map((path) => path.replace(PARKED_WORKFLOWS, WORKFLOWS));
  const refused = changes.filter(
    ({ path, after }) => after && paths.includes(path) && saver.refused[path] !== after.id,
  );
  const inManifest = paths.includes(MANIFEST_PATH) && !saver.withholdText;
  if (!refused[0] && !inManifest) {
    throw new Problem(`the remote refuses ${codeList(named)}. Remove what it objects to, or add it to \`exclude\``);
  }
  for (const { path, after } of refused) saver.refused[path] = after?.id ?? '';
  if (inManifest) saver.withholdText = true;
}

/** Pushes a snapshot, working around the refusals for which that is safe. It returns only what the remote confirmed. */
export async function pushSnapshot(context: PassContext, draft: Draft, saver: SaverState): Promise<Snapshot> {
  const { files, remote, store, pass, log } = context;
  if (saver.barred && draft.cause === 'interval' && Date.now() < saver.barred.until)
    throw new Problem(saver.barred.why);
  // Without a commit that the remote is known to have, git would send every file of the base again.
  if (!saver.confirmed && draft.cause !== 'resume') await log.attempt('fetch the target', () => liveTarget(context));

  let firstParent: string | undefined = draft.work.base;
  for (let round = 1, failures = 0; ; round++) {
    const screened = await withoutUnpushable(context, draft.work, draft.secrets, saver);
    const snapshot = await buildSnapshot(context, draft, screened, {
      saver,
      parent: saver.confirmed?.commit ?? firstParent,
    });
    const earlier = saver.attempted.filter(({ commit }) => commit !== snapshot.commit).slice(-4);
    saver.attempted = [...earlier, snapshot];
    files.saver.write(saver);
    try {
      // The last snapshot is followed by the notice, whose client can load while git is busy.
      await Promise.all([remote.push(snapshot.commit, snapshot.branch), draft.ending && context.forge?.api.load()]);
      return confirm(context, saver, snapshot);
    } catch (error) {
      if (!(error instanceof GitError) || round === MOST_ROUNDS) throw error;
      const refusal = classifyRefusal(error.output, branchPattern(pass.settings.name));
      if (refusal.kind !== 'transient' && failures === 0) saver.attempted = earlier;
      switch (refusal.kind) {
        case 'moved':
          await followBranch(context, saver, snapshot.branch);
          break;
        case 'workflow':
          await adoptTargetsWorkflows(context, saver);
          break;
        case 'files':
          leaveOut(saver, snapshot, refusal.paths);
          break;
        case 'orphaned-base':
          if (!firstParent) throw error;
          firstParent = undefined;
          break;
        case 'barred':
          saver.barred = { why: refusal.advice, until: Date.now() + BARRED_FOR };
          files.saver.write(saver);
          throw new Problem(refusal.advice);
        case 'transient': {
          if (await store.privateRepo.connection.retries.pause(++failures)) break;
          const heads = await log.attempt(`ask whether the push to ${code(snapshot.branch)} landed`, () =>
            remote.heads(),
          );
          if (heads?.get(snapshot.branch) !== snapshot.commit) throw error;
          return confirm(context, saver, snapshot);
        }
      }
    }
  }
}
