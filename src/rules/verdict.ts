import { describeDuration } from '../core/duration.ts';
import type { Fact } from '../core/fact.ts';
import type { BasePolicy, Inputs } from '../core/inputs.ts';
import { code, codeList, count } from '../core/quote.ts';
import { describeStandingRevert, type TempCommit } from './temp-commit.ts';

/** What one commit of the target, the live tip or the checked-out one, has done since the checkpoint's base. */
export interface Movement {
  commits: number;
  /** The work's files that those commits changed. */
  overlap: string[];
  conflicts: { path: string; text: boolean }[];
}

export interface Facts {
  revert: Fact<TempCommit | undefined>;
  /** What every pass needs, with or without a checkpoint: the issue, the remote and the workspace. */
  surroundings: Fact<'read'>;
  found: Fact<{ ours: boolean; otherNames: string[] }>;
  running: Fact<boolean>;
  editedByHand: Fact<boolean>;
  flaw: Fact<string | undefined>;
  blockers: Fact<string[]>;
  unfinishedPasses: Fact<number>;
  age: Fact<number>;
  issue: Fact<'same' | 'changed' | 'unrecorded'>;
  settled: Fact<boolean>;
  baseInTarget: Fact<boolean>;
  landed: Fact<boolean>;
  movements: Fact<Movement[]>;
  baseInCheckout: Fact<boolean>;
  overwrites: Fact<string[]>;
}

export type Policy = Pick<Inputs, 'resume' | 'max-age' | 'max-passes' | 'base-policy'> & { automatic: boolean };

type Result = { result: 'passed' | 'skipped' } | { result: 'failed' | 'overridden' | 'unknown'; detail: string };
type Row = (facts: Facts, policy: Policy) => Result;

/** `objection` words what is wrong with a known fact, or gives something empty when nothing is. */
function check<T>(fact: Fact<T>, objection: (value: T) => string | false | undefined): Result {
  if (fact.is === 'moot') return { result: 'skipped' };
  if (fact.is === 'unknown') return { result: 'unknown', detail: fact.why };
  const detail = objection(fact.value);
  return detail ? { result: 'failed', detail } : { result: 'passed' };
}

function conflicts(movements: Movement[], policy: BasePolicy): string | false {
  const all = movements.flatMap((movement) => movement.conflicts);
  const paths = new Set(all.filter(({ text }) => policy !== 'resolve' || !text).map(({ path }) => path));
  return paths.size > 0 && `the saved work conflicts with newer commits in ${codeList([...paths])}`;
}

function movedTooFar(movements: Movement[], policy: BasePolicy): string | false {
  const commits = Math.max(0, ...movements.map((movement) => movement.commits));
  const overlap = [...new Set(movements.flatMap((movement) => movement.overlap))];
  if (policy === 'exact') return commits > 0 && `the target branch has moved by ${count(commits, 'commit')}`;
  return policy === 'disjoint' && overlap.length > 0 && `newer commits also changed ${codeList(overlap)}`;
}

const ISSUE_OBJECTIONS = {
  same: false,
  changed: 'the task was edited after the saved work began',
  unrecorded: 'nothing shows that the task is unedited since the saved work began',
} as const;

/** In order of precedence. */
const ROWS = {
  'mid-revert': (f) => check(f.revert, (revert) => revert && describeStandingRevert(revert)),
  'evaluation-failed': (f) => check(f.surroundings, () => false),
  'no-checkpoint': (f) =>
    check(f.found, ({ ours, otherNames }) => !ours && otherNames.length === 0 && 'there is no saved work'),
  'other-name': (f) =>
    check(f.found, ({ ours, otherNames }) => {
      return !ours && otherNames.length > 0 && `the only saved work is under the name ${codeList(otherNames)}`;
    }),
  'pass-running': (f) => check(f.running, (running) => running && 'another pass is still working on this'),
  requested: (_, p) =>
    p.resume === 'never' ? { result: 'failed', detail: 'a fresh start was requested' } : { result: 'passed' },
  'edited-by-hand': (f) => check(f.editedByHand, (edited) => edited && 'someone committed on top of the saved work'),
  malformed: (f) => check(f.flaw, (flaw) => flaw !== undefined && `the saved work cannot be trusted: ${flaw}`),
  blocked: (f) => check(f.blockers, (blockers) => blockers.slice(0, 5).join('; ')),
  'pass-limit': (f, p) =>
    check(f.unfinishedPasses, (passes) => {
      const reached = p.automatic && passes >= p['max-passes'];
      return reached && `${count(passes, 'pass', 'passes')} ended unfinished, the limit for automatic dispatches`;
    }),
  'too-old': (f, p) =>
    check(f.age, (age) => {
      const limit = describeDuration(p['max-age']);
      return age > p['max-age'] && `the saved work is ${describeDuration(age)} old, and the limit is ${limit}`;
    }),
  'issue-changed': (f) => check(f.issue, (issue) => ISSUE_OBJECTIONS[issue]),
  unsettled: (f) =>
    check(f.settled, (settled) => !settled && 'every snapshot was taken in the middle of a merge, rebase or revert'),
  'base-diverged': (f) =>
    check(f.baseInTarget, (held) => !held && "the saved work's base commit is no longer in the target's history"),
  'already-landed': (f) => check(f.landed, (landed) => landed && 'the target branch already holds the saved work'),
  conflict: (f, p) => check(f.movements, (movements) => conflicts(movements, p['base-policy'])),
  'base-moved': (f, p) =>
    check(f.movements, (movements) => {
      const moved = movedTooFar(movements, p['base-policy']);
      return moved && `${moved}, which ${code(`base-policy: ${p['base-policy']}`)} does not allow`;
    }),
  'checkout-behind': (f) => check(f.baseInCheckout, (held) => !held && 'this checkout is older than the saved work'),
  'workspace-dirty': (f) =>
    check(f.overwrites, (paths) => paths.length > 0 && `restoring would overwrite changes to ${codeList(paths)}`),
} satisfies Record<string, Row>;

export type Refusal = keyof typeof ROWS;
export type Reason = Refusal | 'safe' | 'forced';
export type Check = { reason: Refusal } & Result;

export interface Verdict {
  verdict: 'resume' | 'clean' | 'stop';
  reason: Reason;
  /** Why, as a clause. Empty for `safe`. */
  detail: string;
  checks: Check[];
}

export const STOPS: readonly Reason[] = ['pass-running', 'blocked', 'pass-limit'];
const OVERRIDABLE: readonly Reason[] = ['edited-by-hand', 'too-old', 'issue-changed'];

/** Resumes only if every check passed or was overridden. The first one that did not is the reason. */
export function decide(facts: Facts, policy: Policy): Verdict {
  const checks = (Object.entries(ROWS) as [Refusal, Row][]).map(([reason, row]): Check => {
    const result = row(facts, policy);
    const overridden = result.result === 'failed' && policy.resume === 'force' && OVERRIDABLE.includes(reason);
    return overridden ? { reason, ...result, result: 'overridden' } : { reason, ...result };
  });
  const first = checks.find(({ result }) => result !== 'passed' && result !== 'overridden');
  if (!first) {
    const overridden = checks.flatMap((entry) => (entry.result === 'overridden' ? entry.detail : []));
    return {
      verdict: 'resume',
      reason: overridden.length > 0 ? 'forced' : 'safe',
      detail: overridden.join('; '),
      checks,
    };
  }
  if (first.result === 'failed') {
    const verdict = STOPS.includes(first.reason) ? 'stop' : 'clean';
    return { verdict, reason: first.reason, detail: first.detail, checks };
  }
  const detail = first.result === 'unknown' ? first.detail : `could not check ${code(first.reason)}`;
  return { verdict: 'clean', reason: 'evaluation-failed', detail, checks };
}

export const overrideLabels = (name: string): { restart: string; resume: string } => ({
  restart: `${name}:restart`,
  resume: `${name}:resume`,
});

export const needsHumanLabel = (name: string): string => `${name}:needs-human`;

/** A label outranks the input, being the later word of a maintainer. Restart outranks resume. */
export function resumeMode(input: Inputs['resume'], name: string, labels: readonly string[]): Inputs['resume'] {
  const has = (label: string): boolean => labels.some((candidate) => candidate.toLowerCase() === label);
  const { restart, resume } = overrideLabels(name);
  if (has(restart)) return 'never';
  return has(resume) ? 'force' : input;
}
