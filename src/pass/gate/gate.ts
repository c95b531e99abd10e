import { basename } from 'node:path';
import type { Outcome } from '../../core/inputs.ts';
import { missingWork } from '../../core/omissions.ts';
import { explain } from '../../core/problem.ts';
import { code, codeList } from '../../core/quote.ts';
import { type Closed, type GatePolicy, judgeAgent, judgeWork, type WorkFacts } from '../../rules/gate.ts';
import { openWork } from '../../rules/journal-moves.ts';
import { runScript } from '../../system/spawn.ts';
import { approvalsNow } from '../agent/approvals.ts';
import { agentFacts, currentClaim, editedAfterClaim } from '../agent/claim.ts';
import { readJournal } from '../agent/journal.ts';
import { joinPass, type PassContext } from '../context.ts';
import { keepWarnings } from '../save/notify.ts';
import { notSaved, saveWork, withSaveLock } from '../save/save.ts';
import { startWatchdog, stopWatchdog } from '../save/watchdog.ts';
import type { Services } from '../state/host.ts';
import { openPass, type Seal } from '../state/record.ts';
import { authorship, netChange } from '../workspace/authorship.ts';
import { readWorkspace } from '../workspace/read.ts';
import { leftByVerify } from '../workspace/sealed.ts';
import { restoredSetAside } from '../workspace/stashes.ts';
import { isSubstantial } from '../workspace/substance.ts';
import { buildWork } from '../workspace/unsettled.ts';
import { reviewTests } from './test-changes.ts';
import { judgeThreads } from './thread-evidence.ts';

export interface GateRequest {
  folder: string | undefined;
  /** What is not given here is as the start step had it. */
  policy: Partial<GatePolicy>;
  outcome: Outcome;
  token?: string;
}

export type GateResult = { reason: 'complete'; threads: string[] } | Closed;

async function openInJournal(context: PassContext): Promise<string[]> {
  const journal = await readJournal(context);
  const hiding = journal.malformed.filter((file) => /^(task|effect|approval)-/.test(basename(file)));
  return [
    ...openWork(journal, approvalsNow(context.pass, journal)),
    ...hiding.map((file) => `the record ${code(file)} is malformed; delete it and record that event again`),
  ];
}

/** Of the workspace alone: stashes and other branches are not what gets published. */
async function measure(context: PassContext) {
  const { pass, store } = context;
  const seen = await readWorkspace(context, true);
  const work = await buildWork(context, seen, seen.refs.HEAD, seen.busy);
  const own = await authorship(context, work, true);
  const net = await netChange(context, work, own);
  const partial = missingWork(pass.carried.omissions).length > 0;
  const facts: WorkFacts = {
    unsettled: [
      ...work.unsettled,
      ...(await restoredSetAside(context, seen)),
      ...(work.conflicts[0] ? [`conflict markers remain in ${codeList(work.conflicts)}`] : []),
    ],
    substantial: own.unread.length > 0 || (await isSubstantial(store, net.changes)),
    openWork: await openInJournal(context),
    newWork: own.newWork.length + own.unread.length > 0,
    resumed: pass.opening.verdict.verdict === 'resume' ? (partial ? 'partial' : 'whole') : 'no',
    weakened: (await reviewTests(store, net.changes)).weakened,
  };
  const lines = await store.lineCounts(net.from, work.tree);
  const total = (side: 0 | 1): number => net.changes.reduce((sum, { path }) => sum + (lines.get(path)?.[side] ?? 0), 0);
  return {
    work,
    own,
    facts,
    size: { files: net.changes.length + own.unread.length, added: total(0), removed: total(1) },
  };
}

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
    measured = await withSaveLock(context, () => measure(context));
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
    byVerify = (await withSaveLock(context, () => leftByVerify(context, work))) ?? byVerify;
  }
  return {
    work,
    size,
    commits: own.commits,
    byVerify,
    threads: await withSaveLock(context, () => judgeThreads(context, own, claim)),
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
  await withSaveLock(context, () => saveWork(context, result.work, 'gate')).catch((error: unknown) => {
    log.warn(notSaved(context, error).message);
  });
  keepWarnings(context);
  return { reason: 'complete', threads: Object.keys(result.threads).filter((id) => result.threads[id] === 'earned') };
}
