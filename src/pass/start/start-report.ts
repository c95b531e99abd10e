import { pathsOf } from '../../core/changes.ts';
import type { Inputs } from '../../core/inputs.ts';
import { foldJournal } from '../../format/journal.ts';
import { renderBriefing } from '../../report/briefing.ts';
import type { StartReport } from '../../report/start-notice.ts';
import { approvalsNow } from '../agent/approvals.ts';
import type { Uses } from '../context.ts';
import type { Pass } from '../state/pass.ts';
import type { Evaluation } from './evaluate.ts';
import { asBranch, carriedJournal, placeInLine, trustedManifest } from './new-pass.ts';
import { conflictsOf, planOf } from './restore.ts';

/** What the notice and the briefing say of a start. */
export function startReportOf(
  repo: Uses<'host' | 'worktree'>,
  inputs: Inputs,
  evaluation: Evaluation,
  id: string,
): StartReport {
  const { verdict, judged, saved, mergePlan, task } = evaluation;
  const { host } = repo;
  const manifest = trustedManifest(evaluation);
  const resumed = verdict.verdict === 'resume' ? saved : undefined;
  return {
    id,
    ...placeInLine(evaluation),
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
    restored: pathsOf(planOf(repo, evaluation)),
    moved: mergePlan?.movements[0]?.commits ?? 0,
    conflicts: conflictsOf(evaluation),
    omissions: resumed?.omissions ?? [],
    passedOver: resumed?.passedOver,
    awaiting: evaluation.conversation?.awaiting ?? [],
  };
}

export function briefingOf(pass: Pass, opening: StartReport, evaluation: Evaluation): string {
  const { records, forgotten } = carriedJournal(evaluation);
  const journal = foldJournal(records, pass.number);
  return renderBriefing({
    opening,
    task: evaluation.task.text,
    journal,
    forgottenNotes: forgotten,
    approvals: approvalsNow(pass, journal),
    subjects: pass.carried.subjects,
    pinned: pass.carried.pinned,
    targetPaths: evaluation.mergePlan?.targetPaths ?? [],
    comments: evaluation.conversation?.comments ?? [],
    threads: pass.threads?.filter(({ resolved }) => !resolved) ?? [],
    timeLeft: pass.deadline && pass.deadline - Date.now(),
  });
}
