import type { Outcome } from '../../core/inputs.ts';
import { explain } from '../../core/problem.ts';
import { code } from '../../core/quote.ts';
import { type Closed, type GatePolicy, judgeAgent, judgeWork } from '../../rules/gate.ts';
import { runScript } from '../../system/spawn.ts';
import { agentFacts, currentClaim, editedAfterClaim } from '../agent/claim.ts';
import { joinPass, type PassContext } from '../context.ts';
import { keepWarnings } from '../save/notify.ts';
import { notSaved, Saver } from '../save/saver.ts';
import { startWatchdog, stopWatchdog } from '../save/watchdog.ts';
import { openPass } from '../state/files.ts';
import type { Seal } from '../state/gate-record.ts';
import type { Services } from '../state/host.ts';
import { leftByVerify } from '../workspace/sealed.ts';
import { gatherGateFacts } from './facts.ts';
import { judgeThreads } from './thread-evidence.ts';

export interface GateRequest {
  folder: string | undefined;
  /** What is not given here is as the start step had it. */
  policy: Partial<GatePolicy>;
  outcome: Outcome;
  token?: string;
}

export type GateResult = { reason: 'complete'; threads: string[] } | Closed;

async function judge(
  context: PassContext,
  policy: GatePolicy,
  agent: ReturnType<typeof agentFacts>,
): Promise<Closed | Seal> {
  const claim = currentClaim(context);
  const early = judgeAgent(agent, claim, policy);
  if (early) return early;

  let measured;
  try {
    measured = await Saver.withLock(context, () => gatherGateFacts(context));
  } catch (error) {
    return { reason: 'unsettled', detail: `the workspace could not be measured: ${explain(error)}` };
  }
  const { work, own, facts, size } = measured;
  const endedItself = agent.endedItself && !editedAfterClaim(context, work);
  const closed = judgeAgent({ ...agent, endedItself }, claim, policy) ?? judgeWork(facts, claim, policy);
  if (closed) return closed;

  let byVerify: Seal['byVerify'] = { changes: [], omissions: [] };
  if (policy.verify) {
    context.log.progress(`Verifying with ${code(policy.verify)}…`);
    const status = await runScript(policy.verify, context.pass.layout.root);
    if (status !== 0) return { reason: 'verify-failed', detail: `${code(policy.verify)} exited with code ${status}` };
    byVerify = (await Saver.withLock(context, () => leftByVerify(context, work))) ?? byVerify;
  }
  return {
    work,
    size,
    commits: own.commits,
    byVerify,
    threads: await Saver.withLock(context, () => judgeThreads(context, own, claim)),
  };
}

/** Decides whether this pass is complete. If so it seals the tree that it measured, which is what the end judges. */
export async function gate(
  { folder, token, outcome, ...request }: GateRequest,
  services: Services,
): Promise<GateResult> {
  let context: PassContext;
  try {
    context = joinPass(openPass(folder), services, 'steady', token);
  } catch (error) {
    return { reason: 'no-pass', detail: explain(error) };
  }
  const { pass, files, log } = context;
  const policy = { ...pass.settings, ...request.policy, verify: request.policy.verify ?? pass.settings.verify };
  const agent = agentFacts(context, outcome);
  const wasOpen = files.gate.read()?.open;
  files.gate.write({ open: false, reason: 'unsettled', detail: 'the gate was stopped before it could decide' });
  if (wasOpen) await startWatchdog(context);

  const result = await judge(context, policy, agent);
  if ('reason' in result) {
    files.gate.write({ open: false, ...result });
    return result;
  }
  // An agent that runs the gate itself may go on working.
  if (agent.run?.state !== 'running') await stopWatchdog(context);
  files.gate.write({ open: true, seal: result });
  // Publishing is now the best way to keep the work, so a failed save does not close the gate.
  await Saver.withLock(context, (saver) => saver.save(result.work, 'gate')).catch((error: unknown) => {
    log.warn(notSaved(context, error).message);
  });
  keepWarnings(context);
  return { reason: 'complete', threads: Object.keys(result.threads).filter((id) => result.threads[id] === 'earned') };
}
