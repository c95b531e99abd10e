import { explain } from '../../core/problem.ts';
import { code } from '../../core/quote.ts';
import { STATUS_PREFIX } from '../../format/marker.ts';
import { Unconfirmed } from '../../git/remote.ts';
import { mayHaveHappened } from '../../github/client.ts';
import type { EndReport } from '../../report/notice/end-notice.ts';
import type { Deletions } from '../../rules/finish/deletion.ts';
import type { FinishPlan } from '../../rules/finish/finish-plan.ts';
import { GUARD_CONTEXT, guardStatus, markFindings } from '../../rules/maintain/guard.ts';
import { needsHumanLabel } from '../../rules/start/orders.ts';
import type { Uses } from '../context.ts';

/** How the plan's actions went. */
export type Applied = Pick<EndReport, 'chain' | 'labelStays' | 'threads'>;
export type Deleted = Pick<EndReport, 'deleted' | 'notDeleted'>;

/** The guard judged the head when it was pushed, and our status starts no new run of it. */
async function updateGuard(
  { pass, forge, log }: Uses<'forge' | 'log' | 'pass'>,
  { commit, state, branch }: FinishPlan['statuses'][number],
): Promise<void> {
  const guard = (await forge?.statuses(commit))?.find(({ context }) => context === GUARD_CONTEXT);
  if (guard && state === 'failure') {
    const status = guardStatus(markFindings([STATUS_PREFIX + pass.settings.name]));
    await forge?.setStatus(commit, { ...status, context: GUARD_CONTEXT, target_url: pass.host.runUrl });
  } else if (guard && !guard.passing) {
    log.progress(
      `If ${code(GUARD_CONTEXT)} fails on ${code(branch)}, run the guard again: this pass has finished that head.`,
    );
  }
}

/** Keeps half-pushed work from looking mergeable. */
async function setStatuses(context: Uses<'forge' | 'log' | 'pass'>, { statuses, ending }: FinishPlan): Promise<void> {
  const { pass, forge, log } = context;
  const failure = ending === 'unfinished' ? 'Pushed by a pass that did not finish' : "Lacks part of the pass's work";
  for (const head of statuses) {
    const { commit, state } = head;
    const description = state === 'success' ? 'The pass completed, and all of its work is here' : failure;
    const status = { state, description, context: STATUS_PREFIX + pass.settings.name, target_url: pass.host.runUrl };
    await log.attempt('set a commit status', async () => {
      await forge?.setStatus(commit, status);
      await updateGuard(context, head);
    });
  }
}

/** `proposed` is whether the resumed checkpoint heads a pull request, if that is known. */
export async function deleteCheckpoints(
  { pass, storage }: Uses<'pass' | 'storage'>,
  { remove, keep }: Deletions,
  proposed?: boolean,
): Promise<Deleted> {
  const targetTip = new Map(pass.start.heads).get(pass.target) ?? pass.start.base;
  const result: Deleted = { deleted: [], notDeleted: [...keep] };
  for (const checkpoint of remove) {
    const headsPullRequest = checkpoint.branch === pass.carried.superseded?.branch ? proposed : undefined;
    const { branch } = checkpoint;
    try {
      const why = await storage.delete(checkpoint, { targetTip, ownSnapshot: checkpoint.own, headsPullRequest });
      if (why) result.notDeleted.push({ branch, why });
      else result.deleted.push(branch);
    } catch (error) {
      result.notDeleted.push({ branch, why: explain(error), unsure: error instanceof Unconfirmed });
    }
  }
  return result;
}

async function settleThreads(
  { pass, forge, log }: Uses<'forge' | 'log' | 'pass'>,
  { threads, publication }: FinishPlan,
): Promise<Applied['threads']> {
  const api = forge?.threads(pass.subject);
  const succeeds = async (what: string, step: () => Promise<void> | undefined): Promise<boolean> =>
    (await log.attempt(what, () => step()?.then(() => true))) ?? false;
  const reports: Applied['threads'] = [];
  for (const { id, path, result, action } of threads) {
    const reopened =
      action === 'reopen' &&
      (await succeeds('reopen a review thread that the agent resolved', () => api?.setResolved(id, false)));
    const resolved =
      (action === 'resolve' || action === 'reply') &&
      (await succeeds('resolve a review thread', async () => {
        await api?.reply(
          id,
          `Addressed as of ${publication?.commit ?? ''}, by a completed pass that changed these lines.`,
        );
        if (action === 'resolve') await api?.setResolved(id, true);
      }));
    const stands = action === 'reopen' && !reopened ? 'wrongly-resolved' : result;
    reports.push({ id, path, reopened, result: resolved ? 'resolved' : stands });
  }
  return reports;
}

/** Dispatches the next pass, or hands the issue to a person. */
async function continueChain(
  { pass, forge, log }: Uses<'forge' | 'log' | 'pass'>,
  next: NonNullable<FinishPlan['next']>,
): Promise<Applied['chain']> {
  const { workflow } = pass.host;
  let why = next.dispatch ? 'there is no workflow to dispatch' : next.why;
  if (next.dispatch && forge && workflow) {
    try {
      await forge.dispatch(workflow, pass.subject.number);
      return { dispatched: true };
    } catch (error) {
      const needs = 'the workflow needs `actions: write` and a `workflow_dispatch` trigger with an `issue` input';
      why = mayHaveHappened(error)
        ? `the next pass may not have been dispatched, as ${explain(error)}`
        : `the next pass could not be dispatched: ${explain(error)}; ${needs}`;
    }
  }
  const needsHuman = next.dispatch || next.needsHuman;
  if (needsHuman)
    await log.attempt('add the label', () => forge?.issue(pass.subject).addLabel(needsHumanLabel(pass.settings.name)));
  return { dispatched: false, why, needsHuman };
}

/** Carries out the rest of the plan. The next pass is dispatched last, so that it finds things as this one left them. */
export async function applyPlan(
  context: Uses<'forge' | 'log' | 'pass'>,
  plan: FinishPlan,
  deleting: Promise<unknown>,
): Promise<Applied> {
  const { pass, forge, log } = context;
  const label = plan.removeLabel;
  const [threads, removed] = await Promise.all([
    settleThreads(context, plan),
    label &&
      log.attempt(`remove the label ${code(label)}`, () =>
        forge
          ?.issue(pass.subject)
          .removeLabel(label)
          .then(() => true),
      ),
    setStatuses(context, plan),
    plan.next?.dispatch && deleting,
  ]);
  return { threads, labelStays: !removed, chain: plan.next && (await continueChain(context, plan.next)) };
}
