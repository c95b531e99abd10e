import { basename } from 'node:path';
import type { Change } from '../rules/changes.ts';
import { type Closed, type GatePolicy, judgeAgent, judgeWork, type WorkFacts } from '../rules/gate.ts';
import type { Outcome } from '../rules/inputs.ts';
import { openWork } from '../rules/journal-moves.ts';
import { missingWork } from '../rules/omissions.ts';
import { explain } from '../rules/problem.ts';
import { code, codeList } from '../rules/quote.ts';
import { mayHoldTests, weakenedTests, type Weakening } from '../rules/test-weakening.ts';
import { runScript } from '../state/programs.ts';
import { agentFacts, currentClaim, editedAfterClaim } from './agent.ts';
import { approvalsNow } from './approvals.ts';
import { joinPass, type Session } from './bench.ts';
import type { Services } from './host.ts';
import { readJournal } from './journal.ts';
import { look } from './look.ts';
import { authorship, isSubstantial, netChange } from './measure.ts';
import { keepWarnings } from './notify.ts';
import { assess } from './observe.ts';
import { openPass, type Seal } from './record.ts';
import { asSaver, notSaved, saveWork } from './save.ts';
import { leftByVerify } from './seal.ts';
import { restoredSetAside } from './set-aside.ts';
import { judgeThreads } from './threads.ts';
import { startWatchdog, stopWatchdog } from './watchdog.ts';

export interface GateRequest {
  folder: string | undefined;
  /** What is not given here is as the start step had it. */
  policy: Partial<GatePolicy>;
  outcome: Outcome;
  token?: string;
}

export type GateResult = { reason: 'complete'; threads: string[] } | Closed;

async function weakenedBy({ store }: Session, changes: readonly Change[]): Promise<Weakening[]> {
  const files = [];
  for await (const { change, before, after } of store.contents(changes.filter(({ path }) => mayHoldTests(path)))) {
    files.push({ path: change.path, before, after });
  }
  return weakenedTests(files);
}

async function openInJournal(session: Session): Promise<string[]> {
  const journal = await readJournal(session);
  const hiding = journal.malformed.filter((file) => /^(task|effect|approval)-/.test(basename(file)));
  return [
    ...openWork(journal, approvalsNow(session.pass, journal)),
    ...hiding.map((file) => `the record ${code(file)} is malformed; delete it and record that event again`),
  ];
}

/** Of the workspace alone: stashes and other branches are not what gets published. */
async function measure(session: Session) {
  const { pass, store } = session;
  const seen = await look(session, true);
  const work = await assess(session, seen, seen.refs.HEAD, seen.busy);
  const own = await authorship(session, work, true);
  const net = await netChange(session, work, own);
  const partial = missingWork(pass.carried.omissions).length > 0;
  const facts: WorkFacts = {
    unsettled: [
      ...work.unsettled,
      ...(await restoredSetAside(session, seen)),
      ...(work.conflicts[0] ? [`conflict markers remain in ${codeList(work.conflicts)}`] : []),
    ],
    substantial: own.unread.length > 0 || (await isSubstantial(store, net.changes)),
    openWork: await openInJournal(session),
    newWork: own.newWork.length + own.unread.length > 0,
    resumed: pass.opening.verdict.verdict === 'resume' ? (partial ? 'partial' : 'whole') : 'no',
    weakened: await weakenedBy(session, net.changes),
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
  session: Session,
  policy: GatePolicy,
  agent: ReturnType<typeof agentFacts>,
): Promise<Closed | Seal> {
  const claim = currentClaim(session);
  const early = judgeAgent(agent, claim, policy);
  if (early) return early;

  let measured;
  try {
    measured = await asSaver(session, () => measure(session));
  } catch (error) {
    return { reason: 'unsettled', detail: `the workspace could not be measured: ${explain(error)}` };
  }
  const { work, own, facts, size } = measured;
  const endedItself = agent.endedItself && !editedAfterClaim(session, work);
  const closed = judgeAgent({ ...agent, endedItself }, claim, policy) ?? judgeWork(facts, claim, policy);
  if (closed) return closed;

  let byVerify: Seal['byVerify'] = { changes: [], omissions: [] };
  if (policy.verify) {
    session.log.progress(`Verifying with ${code(policy.verify)}…`);
    const status = await runScript(policy.verify, session.pass.layout.root);
    if (status !== 0) return { reason: 'verify-failed', detail: `${code(policy.verify)} exited with code ${status}` };
    byVerify = (await asSaver(session, () => leftByVerify(session, work))) ?? byVerify;
  }
  return {
    work,
    size,
    commits: own.commits,
    byVerify,
    threads: await asSaver(session, () => judgeThreads(session, own, claim)),
  };
}

/** Decides whether this pass is complete. If so it seals the tree that it measured, which is what the end judges. */
export async function gate(
  { folder, token, outcome, ...request }: GateRequest,
  services: Services,
): Promise<GateResult> {
  let session: Session;
  try {
    session = joinPass(openPass(folder), services, 'steady', token);
  } catch (error) {
    return { reason: 'no-pass', detail: explain(error) };
  }
  const { pass, files, log } = session;
  const policy = { ...pass.settings, ...request.policy, verify: request.policy.verify ?? pass.settings.verify };
  const agent = agentFacts(session, outcome);
  const wasOpen = files.gate.read()?.open;
  files.gate.write({ open: false, reason: 'unsettled', detail: 'the gate was stopped before it could decide' });
  if (wasOpen) await startWatchdog(session);

  const result = await judge(session, policy, agent);
  if ('reason' in result) {
    files.gate.write({ open: false, ...result });
    return result;
  }
  // An agent that runs the gate itself may go on working.
  if (agent.run?.state !== 'running') await stopWatchdog(session);
  files.gate.write({ open: true, seal: result });
  // Publishing is now the best way to keep the work, so a failed save does not close the gate.
  await asSaver(session, () => saveWork(session, result.work, 'gate')).catch((error: unknown) => {
    log.warn(notSaved(session, error).message);
  });
  keepWarnings(session);
  return { reason: 'complete', threads: Object.keys(result.threads).filter((id) => result.threads[id] === 'earned') };
}
