import { randomUUID } from 'node:crypto';
import type { Change } from '../../core/changes.ts';
import type { Outcome } from '../../core/inputs.ts';
import { Problem } from '../../core/problem.ts';
import { codeList } from '../../core/quote.ts';
import { onDisk } from '../../git/file-names.ts';
import type { AgentFacts, Claim } from '../../rules/gate.ts';
import type { Difference } from '../../rules/work.ts';
import { statIfPresent } from '../../system/files.ts';
import { liveness } from '../../system/processes.ts';
import type { OpenPass } from '../state/files.ts';
import { refuseSecrets, requireLine } from './text-checks.ts';

/** Records the agent's word that it has finished. It lives in this pass's folder and is never saved. */
export async function claim(open: OpenPass, { threads, testsChanged }: Claim): Promise<void> {
  const isOpen = (id: string): boolean =>
    open.pass.threads?.some((thread) => thread.id === id && !thread.resolved) ?? false;
  const unknown = threads.filter((id) => !isOpen(id));
  if (unknown.length > 0) {
    const remedy = 'Use the ids that `checkpoint status` lists. Nothing was claimed.';
    throw new Problem(`No review thread ${codeList(unknown)} was open when this pass began. ${remedy}`, 'unknownId');
  }
  requireLine('reason', testsChanged);
  if (testsChanged) await refuseSecrets(open, testsChanged);
  open.files.claims.slot(randomUUID()).write({ threads, testsChanged, at: Date.now() });
}

export function currentClaim({ files }: OpenPass): Claim | undefined {
  const claims = files.claims.all();
  if (claims.length === 0) return undefined;
  return {
    threads: claims.flatMap(({ threads }) => threads),
    testsChanged: claims.find(({ testsChanged }) => testsChanged)?.testsChanged,
  };
}

/** A claim shows that the agent had ended only if it changed nothing afterwards. */
export function editedAfterClaim({ pass, files }: OpenPass, { changes }: Difference): boolean {
  const times = files.claims.all().map(({ at }) => at);
  const changedAt = ({ path }: Change): number => statIfPresent(onDisk(pass.layout.root, path))?.ctimeMs ?? 0;
  return times.length > 0 && changes.some((change) => changedAt(change) > Math.max(...times));
}

export function agentFacts(open: OpenPass, outcome: Outcome): AgentFacts {
  const { pass, files } = open;
  const run = files.run.read();
  const lost = run?.result.state === 'running' && liveness(run.runner) === 'gone';
  return {
    outcome,
    run: lost ? { state: 'lost' } : run?.result,
    pastDeadline: Date.now() >= (pass.deadline ?? Infinity),
    endedItself: currentClaim(open) !== undefined || files.gate.read()?.open === true,
  };
}
