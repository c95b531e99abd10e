import { randomUUID } from 'node:crypto';
import { join, relative, resolve, sep } from 'node:path';
import type { Change } from '../../core/changes.ts';
import type { Outcome } from '../../core/inputs.ts';
import { isSafePath, isWithin } from '../../core/paths.ts';
import { badInput, Problem } from '../../core/problem.ts';
import { code, codeList } from '../../core/quote.ts';
import { onDisk } from '../../git/file-names.ts';
import type { AgentFacts, Claim } from '../../rules/gate.ts';
import type { Difference } from '../../rules/work.ts';
import { fileSystemTime } from '../../system/clock.ts';
import { statIfPresent } from '../../system/files.ts';
import { liveness } from '../../system/processes.ts';
import type { OpenPass } from '../state/files.ts';
import { type Pass, timeLeft } from '../state/pass.ts';
import { refuseSecrets, requireLine } from './text-checks.ts';

/** A path to give up, typed from where the agent stands, or from the checkout's root as our messages give it. */
export function pathToGiveUp({ layout, carried }: Pass, typed: string): string {
  const meant = [process.cwd(), layout.root]
    .map((from) => relative(layout.root, resolve(from, typed)).replaceAll(sep, '/'))
    .filter(isSafePath);
  const isMissing = (path: string): boolean => carried.omissions.some((omission) => isWithin(omission.path, path));
  const path = meant.find(isMissing) ?? meant.find((candidate) => statIfPresent(join(layout.root, candidate)));
  if (path) return path;
  throw badInput(
    `${code(typed)} is neither missing nor in the checkout. Name each path as \`checkpoint check\` shows it. Nothing was claimed.`,
  );
}

/** Records the agent's word that it has finished. It lives in this pass's folder and is never saved. */
export async function claim(open: OpenPass, { threads, without, testsChanged }: Claim): Promise<void> {
  const isOpen = (id: string): boolean =>
    open.pass.threads?.some((thread) => thread.id === id && !thread.resolved) ?? false;
  const unknown = threads.filter((id) => !isOpen(id));
  if (unknown.length > 0) {
    const remedy = 'Use the ids that `checkpoint status` lists. Nothing was claimed.';
    throw new Problem(`No review thread ${codeList(unknown)} was open when this pass began. ${remedy}`, 'unknownId');
  }
  requireLine('reason', testsChanged);
  if (testsChanged) await refuseSecrets(open, testsChanged);
  open.files.claims.slot(randomUUID()).write({ threads, without, testsChanged, at: fileSystemTime(open.files.folder) });
}

export function currentClaim({ files }: OpenPass): Claim | undefined {
  const claims = files.claims.all();
  if (claims.length === 0) return undefined;
  return {
    threads: claims.flatMap(({ threads }) => threads),
    without: claims.flatMap(({ without }) => without),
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
    pastDeadline: timeLeft(pass) <= 0,
    endedItself: currentClaim(open) !== undefined || files.gate.read()?.open === true,
  };
}
