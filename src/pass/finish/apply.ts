import { STATUS_PREFIX } from '../../format/marker.ts';
import type { EndReport } from '../../report/end-notice.ts';
import { type ChainFacts, type Ending, headStatus, whyChainStops } from '../../rules/ending.ts';
import { explain } from '../../core/problem.ts';
import { code } from '../../core/quote.ts';
import { needsHumanLabel } from '../../rules/verdict.ts';
import type { PassContext } from '../context.ts';
import type { Head, Publication } from './find-published.ts';

/** Keeps half-pushed work from looking mergeable. */
export async function markHeads(
  context: PassContext,
  ending: Ending,
  heads: readonly Head[],
  publication?: Publication,
): Promise<void> {
  const { pass, forge, log } = context;
  const marked = heads.filter(
    ({ pushedByPass, branch }) => pushedByPass || (ending === 'complete' && branch === publication?.branch),
  );
  for (const { commit, missing } of marked) {
    const state = headStatus(ending, missing.length === 0);
    if (!state) continue;
    const failure = ending === 'unfinished' ? 'Pushed by a pass that did not finish' : "Lacks part of the pass's work";
    const status = {
      state,
      context: STATUS_PREFIX + pass.settings.name,
      description: state === 'success' ? 'The pass completed, and all of its work is here' : failure,
      target_url: pass.host.runUrl,
    };
    await log.attempt('set a commit status', () => forge?.setStatus(commit, status));
  }
}

export async function removeTriggerLabel({ pass, forge, log }: PassContext): Promise<void> {
  const label = pass.settings['trigger-label'];
  if (label) await log.attempt(`remove the label ${code(label)}`, () => forge?.issue(pass.subject).removeLabel(label));
}

/** Dispatches the next pass, or hands the issue to a person. */
export async function continueChain({ pass, forge, log }: PassContext, facts: ChainFacts): Promise<EndReport['chain']> {
  const { workflow } = pass.host;
  let stopped = whyChainStops(facts);
  if (!stopped && forge && workflow) {
    try {
      await forge.dispatch(workflow, pass.subject.number);
      return { dispatched: true };
    } catch (error) {
      const needs = 'the workflow needs `actions: write` and a `workflow_dispatch` trigger with an `issue` input';
      stopped = `the next pass could not be dispatched: ${explain(error)}; ${needs}`;
    }
  }
  await log.attempt('add the label', () => forge?.issue(pass.subject).addLabel(needsHumanLabel(pass.settings.name)));
  return { dispatched: false, why: stopped ?? 'there is no workflow to dispatch' };
}
