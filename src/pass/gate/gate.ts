import type { Outcome } from '../../core/inputs.ts';
import { explain } from '../../core/problem.ts';
import { type AgentFacts, type Claim, type Closed, type GatePolicy, judgeAgent, judgeWork } from '../../rules/gate.ts';
import { agentFacts, currentClaim, editedAfterClaim } from '../agent/claim.ts';
import { joinPass, type PassContext } from '../context.ts';
import { keepWarnings } from '../save/notify.ts';
import { Saver } from '../save/saver.ts';
import { startWatchdog, stopWatchdog } from '../save/watchdog.ts';
import { type OpenPass, openPass } from '../state/files.ts';
import type { Seal } from '../state/gate-record.ts';
import type { Services } from '../state/host.ts';
import type { Pass } from '../state/pass.ts';
import type { Asking } from '../workspace/base.ts';
import { gatherGateFacts } from './facts.ts';
import { judgeThreads } from './thread-evidence.ts';
import { runVerify } from './verify.ts';

export interface GateRequest {
  folder: string | undefined;
  /** What is not given here is as the start step had it. */
  policy: Partial<GatePolicy>;
  outcome: Outcome;
  token?: string;
}

export type GateResult = { reason: 'complete'; threads: string[] } | Closed;

const policyOf = ({ settings }: Pass, given: Partial<GatePolicy>): GatePolicy => ({ ...settings, ...given });

async function measureWork(context: PassContext, policy: GatePolicy, claim: Claim | undefined, asking: Asking) {
  try {
    return await Saver.withLock(context, () => gatherGateFacts(context, policy, claim, asking));
  } catch (error) {
    return { reason: 'unsettled', detail: `the workspace could not be measured: ${explain(error)}` } satisfies Closed;
  }
}

async function judge(context: PassContext, policy: GatePolicy, agent: AgentFacts): Promise<Closed | Seal> {
  const claim = currentClaim(context);
  const measured = judgeAgent(agent, claim, policy) ?? (await measureWork(context, policy, claim, 'always'));
  if ('reason' in measured) return measured;
  const { work, own, facts, size, toReview } = measured;
  const endedItself = agent.endedItself && !editedAfterClaim(context, work);
  const closed = judgeAgent({ ...agent, endedItself }, claim, policy) ?? judgeWork(facts, claim, policy);
  if (closed) return closed;

  const byVerify = policy.verify
    ? await runVerify(context, policy.verify, work, agent.run?.state !== 'running')
    : { changes: [], omissions: [] };
  if ('reason' in byVerify) return byVerify;
  const threads = await Saver.withLock(context, () => judgeThreads(context, own, claim));
  return { work, size, toReview, commits: own.commits, byVerify, without: claim?.without ?? [], threads };
}

/** What the gate would say after `checkpoint done`. It asks no server, and seals nothing. */
export async function check(
  open: OpenPass,
  given: Partial<GatePolicy>,
  services: Services,
): Promise<Closed | undefined> {
  const context = joinPass(open, services, 'offline');
  const [policy, claim] = [policyOf(open.pass, given), currentClaim(open) ?? { threads: [], without: [] }];
  const measured = await measureWork(context, policy, claim, 'never');
  if ('reason' in measured) return measured;
  const closed = judgeWork(measured.facts, claim, policy);
  const verified =
    closed ?? (policy.verify ? await runVerify(context, policy.verify, measured.work, false) : undefined);
  return verified && 'reason' in verified ? verified : undefined;
}

/** Decides whether this pass is complete. If so it seals the tree that it measured, which is what the end judges. */
export async function gate(
  { folder, token, outcome, policy: given }: GateRequest,
  services: Services,
): Promise<GateResult> {
  let context: PassContext;
  try {
    context = joinPass(openPass(folder), services, 'steady', token);
  } catch (error) {
    return { reason: 'no-pass', detail: explain(error) };
  }
  const { pass, files, log } = context;
  const policy = policyOf(pass, given);
  const verify = policy.verify !== undefined;
  const agent = agentFacts(context, outcome);
  const wasOpen = files.gate.read()?.open;
  files.gate.write({
    open: false,
    verify,
    reason: 'agent-failed',
    detail: 'the gate was stopped before it could decide',
  });
  if (wasOpen) await startWatchdog(context);

  const result = await judge(context, policy, agent);
  if ('reason' in result) {
    files.gate.write({ open: false, verify, ...result });
    return result;
  }
  // An agent that runs the gate itself may go on working.
  if (agent.run?.state !== 'running') await stopWatchdog(context);
  files.gate.write({ open: true, verify, seal: result });
  // Publishing is now the best way to keep the work, so a failed save does not close the gate.
  await log.attempt('save at the gate', () => Saver.withLock(context, (saver) => saver.save(result.work, 'gate')));
  keepWarnings(context);
  return { reason: 'complete', threads: Object.keys(result.threads).filter((id) => result.threads[id] === 'earned') };
}
