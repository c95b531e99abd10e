import { explain } from '../../core/problem.ts';
import { code } from '../../core/quote.ts';
import { STATUS_PREFIX } from '../../format/marker.ts';
import type { EndReport } from '../../report/end-notice.ts';
import type { Deletions } from '../../rules/deletion.ts';
import type { FinishPlan } from '../../rules/finish-plan.ts';
import { needsHumanLabel } from '../../rules/verdict.ts';
import type { Uses } from '../context.ts';

/** How the plan's actions went. */
export type Applied = Pick<EndReport, 'notDeleted' | 'threads' | 'chain'>;

/** Keeps half-pushed work from looking mergeable. */
async function setStatuses(
  { pass, forge, log }: Uses<'forge' | 'log' | 'pass'>,
  { statuses, ending }: FinishPlan,
): Promise<void> {
  const failure = ending === 'unfinished' ? 'Pushed by a pass that did not finish' : "Lacks part of the pass's work";
  for (const { commit, state } of statuses) {
    const description = state === 'success' ? 'The pass completed, and all of its work is here' : failure;
    const status = { state, description, context: STATUS_PREFIX + pass.settings.name, target_url: pass.host.runUrl };
    await log.attempt('set a commit status', () => forge?.setStatus(commit, status));
  }
}

async function deleteCheckpoints(
  { pass, storage, log }: Uses<'log' | 'pass' | 'storage'>,
  { remove, keep }: Deletions,
): Promise<Applied['notDeleted']> {
  const targetTip = new Map(pass.start.heads).get(pass.target) ?? pass.start.base;
  const notDeleted: Applied['notDeleted'] = [];
  for (const checkpoint of remove) {
    const why = await storage.delete(checkpoint, { targetTip, ownSnapshot: checkpoint.own }).catch((error: unknown) => {
      log.warn(`Could not delete a checkpoint: ${explain(error)}.`);
      return 'it could not be deleted';
    });
    if (why) notDeleted.push({ branch: checkpoint.branch, why });
  }
  return [...notDeleted, ...keep];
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
      why = `the next pass could not be dispatched: ${explain(error)}; ${needs}`;
    }
  }
  await log.attempt('add the label', () => forge?.issue(pass.subject).addLabel(needsHumanLabel(pass.settings.name)));
  return { dispatched: false, why };
}

/** Carries the plan out. The next pass is dispatched last, so that it finds things as this one left them. */
export async function applyPlan(
  context: Uses<'forge' | 'log' | 'pass' | 'storage'>,
  plan: FinishPlan,
): Promise<Applied> {
  const { pass, forge, log } = context;
  const label = plan.removeLabel;
  const [notDeleted, threads] = await Promise.all([
    deleteCheckpoints(context, plan.deletions),
    settleThreads(context, plan),
    setStatuses(context, plan),
    label && log.attempt(`remove the label ${code(label)}`, () => forge?.issue(pass.subject).removeLabel(label)),
  ]);
  return { notDeleted, threads, chain: plan.next && (await continueChain(context, plan.next)) };
}
