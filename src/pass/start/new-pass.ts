import { randomUUID } from 'node:crypto';
import { byPath, pathsOf } from '../../core/changes.ts';
import { fingerprint } from '../../core/fingerprint.ts';
import type { Inputs } from '../../core/inputs.ts';
import type { JournalRecord } from '../../format/journal-record.ts';
import { compact, uncertainEffects } from '../../format/journal.ts';
import { unfinishedPasses } from '../../format/manifest.ts';
import { deadlineOf } from '../../rules/budget.ts';
import type { Branch } from '../../rules/work.ts';
import type { Checkpoint } from '../../storage/find.ts';
import type { ProcessId } from '../../system/processes.ts';
import { nodeOnPath } from '../../system/spawn.ts';
import type { OpenedRepo } from '../context.ts';
import type { Pass } from '../state/pass.ts';
import { stampRequests } from './comments.ts';
import type { Evaluation } from './evaluate.ts';
import { conflictsOf, planOf } from './restore.ts';

export interface Beginning {
  startedAt: number;
  watchdogScript: string;
  owner?: ProcessId;
}

export const asBranch = ({ branch, tip }: Checkpoint): Branch => ({ branch, commit: tip.id });

/** The judged checkpoint's manifest, unless it has been found to be someone else's or damaged. */
export function trustedManifest({ judged, verdict }: Evaluation): Checkpoint['manifest'] {
  const malformed = verdict.checks.some(({ reason, result }) => reason === 'malformed' && result === 'failed');
  return malformed ? undefined : judged?.manifest;
}

export function carriedJournal(evaluation: Evaluation): { records: JournalRecord[]; forgotten: number } {
  const { verdict, saved, judged } = evaluation;
  if (verdict.verdict === 'resume') return compact(stampRequests(saved?.journal ?? [], judged?.savedAt ?? Date.now()));
  return { records: uncertainEffects(trustedManifest(evaluation)?.journal ?? saved?.journal ?? []), forgotten: 0 };
}

const PASSES_REMEMBERED = 20;

/** Which pass this is, and those before it. */
export function placeInLine(evaluation: Evaluation): Pick<Pass, 'number' | 'history'> {
  const manifest = trustedManifest(evaluation);
  return {
    number: (manifest?.pass.number ?? Number(evaluation.judged !== undefined)) + 1,
    history: (manifest ? [...manifest.history, manifest.pass] : [])
      .slice(-PASSES_REMEMBERED)
      .map(({ number, startedAt, start, ending }) => ({ number, startedAt, start, ending })),
  };
}

/** The record of a pass whose workspace now holds what the verdict put there. */
export async function newPass(
  { repo, found, git }: OpenedRepo,
  { inputs, startedAt, watchdogScript, owner }: Beginning & { inputs: Inputs },
  evaluation: Evaluation,
): Promise<Pass> {
  const { task, judged, preexisting, pullHistory } = evaluation;
  const restored = planOf(repo, evaluation);
  const folders = inputs['keep-dependencies'];
  const saved = evaluation.verdict.verdict === 'resume' ? evaluation.saved : undefined;
  const manifest = trustedManifest(evaluation);
  const text = task.text && fingerprint(task.text);
  const isRestored = byPath(restored);
  const added = pathsOf(restored.filter(({ before }) => !before));
  const [pinned = added, tree = preexisting.base] = await Promise.all([
    repo.log.attempt('check the ignore rules', () => repo.worktree.ignored(added)),
    // A fix that was put back counts as new work, so then the tree stays the base's.
    saved && repo.store.overlay(preexisting.base, restored),
  ]);
  return {
    id: randomUUID(),
    ...placeInLine(evaluation),
    startedAt,
    deadline: deadlineOf(startedAt, inputs.budget, inputs.reserve),
    settings: { ...inputs, token: undefined, secrets: undefined },
    host: repo.host,
    git,
    layout: found.layout,
    watchdogScript,
    owner,
    keeping: folders && {
      folders,
      node: nodeOnPath(),
      key: JSON.stringify([repo.host.repository.name, inputs.name, task.subject.kind, task.subject.number]),
    },
    subject: task.subject,
    target: evaluation.target,
    pull: task.pull && {
      ...task.pull,
      baseTip: pullHistory?.baseTip,
      mergeBase: pullHistory?.mergeBase,
      reverts: pullHistory?.reverts ?? [],
    },
    fingerprint: text,
    unfinishedBefore: manifest ? unfinishedPasses(manifest, text) : 0,
    start: {
      head: found.head,
      base: preexisting.base,
      tree,
      refs: evaluation.refs,
      heads: [...evaluation.heads],
      preexisting: { ...preexisting, changes: preexisting.changes.filter(({ path }) => !isRestored.has(path)) },
    },
    carried: {
      restored,
      pinned,
      conflicts: conflictsOf(evaluation),
      omissions: saved?.omissions ?? [],
      subjects: saved?.subjects ?? [],
      previousTree: evaluation.saved?.tree,
      superseded:
        judged && saved && !saved.passedOver && isWhole(judged, saved.omissions) ? asBranch(judged) : undefined,
    },
    checkpoints: evaluation.checkpoints.filter(({ name }) => name === inputs.name).map(asBranch),
    decisions: evaluation.conversation?.decisions ?? [],
    began: { verdict: evaluation.verdict.verdict, reason: evaluation.verdict.reason },
  };
}

/** A dev-lead checkpoint's omissions are files that its branch holds and we could not restore. */
function isWhole({ manifest }: Checkpoint, omissions: readonly unknown[]): boolean {
  return manifest !== undefined || omissions.length === 0;
}
