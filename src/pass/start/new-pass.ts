import { randomUUID } from 'node:crypto';
import type { JournalRecord } from '../../format/journal-record.ts';
import { compact, uncertainEffects } from '../../format/journal.ts';
import type { StartReport } from '../../report/start-notice.ts';
import { deadlineOf } from '../../rules/budget.ts';
import { byPath, type Change, pathsOf } from '../../core/changes.ts';
import { fingerprint } from '../../core/fingerprint.ts';
import type { Inputs } from '../../core/inputs.ts';
import type { ProcessId } from '../../system/processes.ts';
import { nodeOnPath } from '../../system/spawn.ts';
import type { OpenedRepo, Repo } from '../context.ts';
import { stampRequests } from './comments.ts';
import type { Checkpoint } from '../../storage/find.ts';
import type { Evaluation } from './evaluate.ts';
import { planRestore } from './merge-plan.ts';
import type { Branch, Pass } from '../state/record.ts';

export interface Beginning {
  startedAt: number;
  watchdogScript: string;
  owner?: ProcessId;
}

const PASSES_REMEMBERED = 20;
const asBranch = ({ branch, tip }: Checkpoint): Branch => ({ branch, commit: tip.id });

/** What the verdict puts into the workspace. */
export function planOf(repo: Repo, { verdict, mergePlan, pullHistory, preexisting }: Evaluation): Change[] {
  if (verdict.verdict === 'resume') return mergePlan?.plan?.changes ?? [];
  const repair = verdict.reason === 'mid-revert' ? (pullHistory?.repair ?? []) : [];
  return planRestore(repo, repair, [], preexisting).overwrites[0] ? [] : repair;
}

/** The judged checkpoint's manifest, unless it has been found to be someone else's or damaged. */
function trustedManifest({ judged, verdict }: Evaluation): Checkpoint['manifest'] {
  const malformed = verdict.checks.some(({ reason, result }) => reason === 'malformed' && result === 'failed');
  return malformed ? undefined : judged?.manifest;
}

export function carriedJournal(evaluation: Evaluation): { records: JournalRecord[]; forgotten: number } {
  const { verdict, saved, judged } = evaluation;
  if (verdict.verdict === 'resume') return compact(stampRequests(saved?.journal ?? [], judged?.savedAt ?? Date.now()));
  return { records: uncertainEffects(trustedManifest(evaluation)?.journal ?? saved?.journal ?? []), forgotten: 0 };
}

/** What the notice and the briefing say of a start. */
export function openingOf(
  { host }: Repo,
  inputs: Inputs,
  evaluation: Evaluation,
  restored: readonly Change[],
): StartReport {
  const { verdict, judged, saved, mergePlan, task } = evaluation;
  const manifest = trustedManifest(evaluation);
  const resumed = verdict.verdict === 'resume' ? saved : undefined;
  return {
    id: randomUUID(),
    number: (manifest?.pass.number ?? Number(judged !== undefined)) + 1,
    at: Date.now(),
    verdict,
    subject: task.subject,
    target: evaluation.target,
    name: inputs.name,
    triggerLabel: inputs['trigger-label'],
    where: { kind: host.kind, run: host.run, runUrl: host.runUrl, webUrl: host.webUrl },
    fork: task.pull?.fork ?? false,
    checkpoint: judged && {
      ...asBranch(judged),
      savedAt: judged.savedAt,
      base: saved?.base ?? manifest?.base,
      parkedWorkflows: manifest?.parkedWorkflows !== undefined,
    },
    imported: evaluation.imported,
    others: evaluation.checkpoints.filter((other) => other !== judged).map(({ branch, name }) => ({ branch, name })),
    restored: pathsOf(restored),
    moved: mergePlan?.movements[0]?.commits ?? 0,
    conflicts: resumed ? [...new Set([...resumed.conflicts, ...pathsOf(mergePlan?.plan?.conflicts ?? [])])] : [],
    omissions: resumed?.omissions ?? [],
    passedOver: resumed?.passedOver,
    awaiting: evaluation.conversation?.awaiting ?? [],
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
  const opening = openingOf(repo, inputs, evaluation, restored);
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
    id: opening.id,
    number: opening.number,
    startedAt,
    deadline: deadlineOf(startedAt, inputs.budget, inputs.reserve),
    settings: { ...inputs, token: undefined, secrets: undefined },
    host: repo.host,
    git,
    layout: found.layout,
    watchdogScript,
    owner,
    node: inputs['keep-dependencies'] && nodeOnPath(),
    subject: task.subject,
    target: evaluation.target,
    pull: task.pull && {
      ...task.pull,
      baseTip: pullHistory?.baseTip,
      mergeBase: pullHistory?.mergeBase,
      reverts: pullHistory?.reverts ?? [],
    },
    fingerprint: text,
    history: opening.history,
    unfinishedBefore: manifest ? (await import('../../format/manifest.ts')).unfinishedPasses(manifest, text) : 0,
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
      conflicts: opening.conflicts,
      omissions: opening.omissions,
      subjects: saved?.subjects ?? [],
      previousTree: evaluation.saved?.tree,
      superseded:
        judged && saved && !saved.passedOver && isWhole(judged, saved.omissions) ? asBranch(judged) : undefined,
    },
    checkpoints: evaluation.checkpoints.filter(({ name }) => name === inputs.name).map(asBranch),
    decisions: evaluation.conversation?.decisions ?? [],
    opening,
  };
}

/** A dev-lead checkpoint's omissions are files that its branch holds and we could not restore. */
function isWhole({ manifest }: Checkpoint, omissions: readonly unknown[]): boolean {
  return manifest !== undefined || omissions.length === 0;
}
