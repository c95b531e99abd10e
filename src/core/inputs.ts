import { parseDuration, SECOND } from './duration.ts';
import { parseIssueReference } from './issue-reference.ts';
import { isSafePath } from './paths.ts';
import { badInput, Problem } from './problem.ts';
import { code } from './quote.ts';

const text = (value: string): string => value;
const lines = (value: string): string[] => value.split(/\r\n?|\n/).flatMap((line) => line.trim() || []);

function oneOf<const T extends string>(...choices: T[]): (value: string) => T {
  return (value) => {
    const choice = choices.find((candidate) => candidate === value.toLowerCase());
    if (!choice) throw badInput(`Write one of: ${choices.join(', ')}.`);
    return choice;
  };
}

function flag(value: string): boolean {
  if (/^(true|yes|on|1)$/i.test(value)) return true;
  if (/^(false|no|off|0)$/i.test(value)) return false;
  throw badInput('Write true or false.');
}

function period(value: string): number {
  const duration = parseDuration(value);
  if (duration < SECOND) throw badInput('The shortest accepted is 1s.');
  return duration;
}

function wholeNumber(value: string): number {
  if (!/^\d{1,6}$/.test(value) || Number(value) < 1) throw badInput('Write a whole number, 1 or more.');
  return Number(value);
}

function pipelineName(value: string): string {
  if (/^[a-z0-9][\w.-]{0,35}$/i.test(value) && !/\.\.|\.lock$|\.$/i.test(value)) return value.toLowerCase();
  throw badInput('It goes into branch names and labels: use up to 36 letters, digits, dots, dashes or underscores.');
}

function branchName(value: string): string {
  if (/[\s~^:?*[\\\p{Cc}]|\.\.|^-/u.test(value)) throw badInput('Write the name of a branch, such as main.');
  return value.replace(/^refs\/heads\//, '');
}

function folders(value: string): string[] {
  return lines(value.replaceAll(',', '\n')).map((line) => {
    const folder = line.replaceAll('\\', '/').replace(/^\.\/|\/$/g, '');
    if (isSafePath(folder) && !/[*?:]|^~/.test(folder)) return folder;
    throw badInput('Name folders inside the checkout, one a line, without wildcards, `..` or `.git`.');
  });
}

/** The key alone, or the whole file that `checkpoint keygen` or `age-keygen` prints. */
function ageIdentity(value: string): string {
  const [key, second] = value.toUpperCase().match(/\bAGE-SECRET-KEY-1[A-Z0-9]{58}\b/g) ?? [];
  if (key && !second) return key;
  throw badInput('Give one key from `checkpoint keygen`: the line that starts with AGE-SECRET-KEY-1, whole.');
}

const OUTCOME_WORDS: [RegExp, string][] = [
  [/^(succeeded|successful|passed|ok)$/i, 'success'],
  [/^(failed|fail|error)$/i, 'failure'],
  [/^cancel(ed)?$/i, 'cancelled'],
];

function outcome(value: string): 'success' | 'failure' | 'cancelled' | 'skipped' {
  return oneOf(
    'success',
    'failure',
    'cancelled',
    'skipped',
  )(OUTCOME_WORDS.find(([words]) => words.test(value))?.[1] ?? value);
}

interface Input<T> {
  meaning: string;
  default?: string;
  /** Its value is never repeated in a message. */
  secret?: true;
  parse: (value: string) => T;
}

/** The inputs. action.yml, the command's flags and the reference all follow from this table. */
export const INPUTS = {
  mode: {
    meaning: '`start`, `gate`, `guard`, `sweep` or `report`.',
    default: 'start',
    parse: oneOf('start', 'gate', 'guard', 'sweep', 'report'),
  },
  token: { meaning: 'Token for the API and for pushes.', parse: text },
  'fallback-token': { meaning: 'Token to go on with if `token` expires during the pass.', parse: text },
  issue: {
    meaning: 'Issue or pull request: `7`, `#7` or its URL. In a workflow it comes from the event.',
    parse: parseIssueReference,
  },
  name: { meaning: "The pipeline's name in branches, labels and the marker.", default: 'agent', parse: pipelineName },
  target: {
    meaning:
      "Branch that the work is meant for. Unset: a pull request's head; else the checked-out branch, if the remote has it and it is no checkpoint; else the default branch.",
    parse: branchName,
  },
  path: { meaning: 'The checkout.', default: '.', parse: text },
  budget: { meaning: 'Time for the pass, counted from its start.', parse: period },
  reserve: {
    meaning: "The agent's deadline is the budget minus this. At most half the budget is reserved.",
    default: '2m',
    parse: parseDuration,
  },
  interval: {
    meaning: 'Time between snapshots, from `1s`, or `off`.',
    default: '2m',
    parse: (value: string) => (/^(off|never|none|false)$/i.test(value) ? ('off' as const) : period(value)),
  },
  'max-age': { meaning: 'Oldest checkpoint to resume, since its last snapshot.', default: '7d', parse: period },
  'max-passes': {
    meaning: "Unfinished passes on the same issue text before automatic dispatches stop. A person's always runs.",
    default: '5',
    parse: wholeNumber,
  },
  'base-policy': {
    meaning:
      "How far the target may have moved: `exact` (not at all), `disjoint` (in none of the work's files), `merge` (without conflict) or `resolve` (text conflicts are left marked for the agent).",
    default: 'disjoint',
    parse: oneOf('exact', 'disjoint', 'merge', 'resolve'),
  },
  resume: {
    meaning: '`auto`; `never` starts clean; `force` overrides `too-old`, `issue-changed` and `edited-by-hand`.',
    default: 'auto',
    parse: oneOf('auto', 'never', 'force'),
  },
  'on-refusal': {
    meaning:
      'When saved work cannot be resumed: `clean` runs the agent from the start; `stop` fails the step, so that a maintainer chooses.',
    default: 'clean',
    parse: oneOf('clean', 'stop'),
  },
  storage: {
    meaning:
      'Where work is saved: `branches`; `refs`, which are hidden from branch rules and deploy services; or `auto`, which is branches, and refs if the repository refuses the branch.',
    default: 'auto',
    parse: oneOf('auto', 'branches', 'refs'),
  },
  'keep-commits': { meaning: "A resume gives the agent's commits back as commits.", default: 'false', parse: flag },
  agent: {
    meaning:
      '`claude-code`, `codex`, `gemini` or `opencode`. The agent is then warned before the deadline, and sent back if it stops too soon.',
    parse: oneOf('claude-code', 'codex', 'gemini', 'opencode'),
  },
  'encryption-key': {
    meaning:
      "A key from `checkpoint keygen`. With it, files that may hold secrets and the agent's conversation are saved, encrypted.",
    secret: true,
    parse: ageIdentity,
  },
  exclude: { meaning: 'Gitignore-style lines. Matching files are never saved.', parse: lines },
  secrets: { meaning: 'Values, one a line, that must never be pushed or posted.', parse: lines },
  notice: {
    meaning: '`auto` is quiet while there is no checkpoint and nothing to report; `always`; `never` posts no comment.',
    default: 'auto',
    parse: oneOf('auto', 'always', 'never'),
  },
  'trigger-label': {
    meaning: 'Label to remove after an unfinished pass, so that applying it again is one click.',
    parse: text,
  },
  continue: {
    meaning:
      'Start the next pass after one that saved new work. With `mode: sweep`: start the passes whose runner died, or whose usage limit has reset.',
    default: 'false',
    parse: flag,
  },
  'resolve-threads': {
    meaning: 'Resolve the review threads that this pass earned, once their fix is on the pull request.',
    default: 'false',
    parse: flag,
  },
  'keep-dependencies': {
    meaning: 'Ignored folders, one a line, to keep between passes on a reused runner.',
    parse: folders,
  },
  import: { meaning: 'An OpenCheckpoint file to start from when the issue has no checkpoint.', parse: text },
  outcome: {
    meaning: 'How the agent ended: `success`, `failure`, `cancelled` or `skipped`.',
    parse: outcome,
  },
  verify: { meaning: 'Gate: a shell command that must pass.', parse: text },
  'require-claim': {
    meaning: 'Gate: the agent must have run `checkpoint done` in this pass.',
    default: 'true',
    parse: flag,
  },
  'require-new-work': {
    meaning:
      'Gate: `false` lets a resumed pass complete with no edit of its own, on a fresh claim and a passing `verify`.',
    default: 'true',
    parse: flag,
  },
  retention: { meaning: 'Sweep: delete checkpoints last saved longer ago than this.', default: '30d', parse: period },
  'dry-run': { meaning: 'Sweep: report, and delete nothing.', default: 'false', parse: flag },
  since: { meaning: 'Report: how far back to look.', default: '30d', parse: period },
} as const satisfies Record<string, Input<unknown>>;

export type InputName = keyof typeof INPUTS;
type Parsed<Name extends InputName> = ReturnType<(typeof INPUTS)[Name]['parse']>;
export type Inputs = {
  [Name in InputName]: (typeof INPUTS)[Name] extends { default: string } ? Parsed<Name> : Parsed<Name> | undefined;
};
export type BasePolicy = Inputs['base-policy'];
export type Outcome = Parsed<'outcome'>;

/** An empty value, such as an unset variable, means the default. */
export function parseInput<Name extends InputName>(name: Name, typed: string | undefined): Inputs[Name] {
  const input: Input<unknown> = INPUTS[name];
  const trimmed = typed?.trim() ?? '';
  const value = trimmed === '' ? input.default : trimmed;
  try {
    return (value === undefined ? undefined : input.parse(value)) as Inputs[Name];
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    throw badInput(
      `The value ${input.secret ? 'given' : code(trimmed)} is not valid for \`${name}\`. ${error.message}`,
    );
  }
}

export function parseInputs(read: (name: InputName) => string | undefined): Inputs {
  const names = Object.keys(INPUTS) as InputName[];
  return Object.fromEntries(names.map((name) => [name, parseInput(name, read(name))])) as Inputs;
}
