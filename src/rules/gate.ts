import type { Inputs, Outcome } from '../core/inputs.ts';
import { code, codeList } from '../core/quote.ts';
import type { Weakening } from './weakened-tests/weakened-tests.ts';

export const GATE_REASONS = {
  complete: 'The gate is open.',
  'no-pass': 'No start step ran in this job, or its state cannot be read. Put the start step before the gate.',
  'agent-failed': 'The agent failed or was stopped at the deadline. Dispatch again to resume.',
  'no-claim': 'The agent did not run `checkpoint done` in this pass. Pass it the briefing and allow the command.',
  unsettled: 'A merge, rebase, hold or `TEMP:` revert is unfinished, or conflict markers remain. Finish it.',
  'empty-diff': 'The net change is nothing, or only whitespace.',
  'open-work': 'A task, effect or approval in the journal is open. `checkpoint status` lists them.',
  'no-new-work': 'This pass changed nothing itself. See `require-new-work`.',
  'tests-weakened': 'A test was deleted or newly skipped. Restore it, or use `checkpoint done --tests-changed REASON`.',
  'verify-failed': 'The `verify` command failed.',
} as const;

export type GateReason = keyof typeof GATE_REASONS;
export type GatePolicy = Pick<Inputs, 'verify' | 'require-claim' | 'require-new-work'>;

export interface Closed {
  reason: Exclude<GateReason, 'complete'>;
  detail: string;
}

export interface Claim {
  threads: string[];
  testsChanged?: string;
}

/** How the latest `checkpoint run` went. `lost` is a run whose process vanished without a word. */
export type AgentRun = { state: 'running' | 'lost' | 'deadline' | 'interrupted' } | { state: 'exited'; code: number };

export interface AgentFacts {
  outcome: Outcome;
  run?: AgentRun;
  pastDeadline: boolean;
  /** The agent claimed completion, or a gate has opened. */
  endedItself: boolean;
}

/** An agent that we did not start is taken as stopped at the deadline, unless something shows that it ended. */
function hitDeadline({ run, pastDeadline, endedItself }: AgentFacts): boolean {
  return run ? run.state === 'deadline' : pastDeadline && !endedItself;
}

export function agentFailure(facts: AgentFacts): string | undefined {
  const { outcome, run } = facts;
  if (hitDeadline(facts)) return 'the time budget ran out';
  if (outcome === 'cancelled') return 'the run was cancelled or the job timed out';
  if (run?.state === 'exited' && run.code !== 0) return `the agent exited with code ${run.code}`;
  if (run?.state === 'lost' || run?.state === 'interrupted') return 'the agent was interrupted';
  if (outcome === 'skipped') return 'the agent was skipped';
  return outcome === 'failure' ? 'a step failed or timed out' : undefined;
}

export interface WorkFacts {
  unsettled: string[];
  substantial: boolean;
  openWork: string[];
  newWork: boolean;
  /** `partial` is a resume of a checkpoint that had to leave some work out. */
  resumed: 'no' | 'whole' | 'partial';
  weakened: Weakening[];
}

const HOW_TO_CLAIM =
  'the agent did not run `checkpoint done` in this pass. Give it the briefing as its prompt and let it run the ' +
  'command (for Claude Code: `--allowedTools "Bash(checkpoint:*)"`), or set `require-claim` to `false`';

/** The rows that need no look at the workspace. */
export function judgeAgent(agent: AgentFacts, claim: Claim | undefined, policy: GatePolicy): Closed | undefined {
  const failure = agentFailure(agent);
  if (failure) return { reason: 'agent-failed', detail: failure };
  return policy['require-claim'] && !claim ? { reason: 'no-claim', detail: HOW_TO_CLAIM } : undefined;
}

function whyNewWorkIsNeeded(work: WorkFacts, claim: Claim | undefined, policy: GatePolicy): string | undefined {
  if (work.resumed === 'no') return '`require-new-work: false` excuses only a resumed pass';
  if (policy['require-new-work']) return 'set `require-new-work: false` and `verify` to accept restored work as it is';
  if (work.resumed === 'partial') return '`require-new-work: false` does not cover a checkpoint that left files out';
  if (!claim) return '`require-new-work: false` needs a fresh `checkpoint done`';
  return policy.verify ? undefined : '`require-new-work: false` needs a `verify` command';
}

/** The remaining rows, up to `verify`. */
export function judgeWork(work: WorkFacts, claim: Claim | undefined, policy: GatePolicy): Closed | undefined {
  if (work.unsettled.length > 0) return { reason: 'unsettled', detail: work.unsettled.join('; ') };
  if (!work.substantial) return { reason: 'empty-diff', detail: 'the net change is nothing, or only whitespace' };
  if (work.openWork.length > 0) return { reason: 'open-work', detail: work.openWork.slice(0, 10).join('; ') };
  const needed = work.newWork ? undefined : whyNewWorkIsNeeded(work, claim, policy);
  if (needed) return { reason: 'no-new-work', detail: `this pass changed nothing itself; ${needed}` };
  if (work.weakened.length > 0 && !claim?.testsChanged) {
    const tests = codeList(work.weakened.map(({ path, test, how }) => `${test} (${how}, ${path})`));
    const remedy = `restore them, or say why with ${code('checkpoint done --tests-changed REASON')}`;
    return { reason: 'tests-weakened', detail: `tests were weakened: ${tests}; ${remedy}` };
  }
  return undefined;
}

const countMarkers = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

export function addsConflictMarkers(before: string, after: string): boolean {
  return [/^<{7}( |\r?$)/gm, /^>{7}( |\r?$)/gm].some(
    (pattern) => countMarkers(after, pattern) > countMarkers(before, pattern),
  );
}
