import { code } from '../core/quote.ts';
import { overrideLabels, type Reason } from '../rules/verdict.ts';

/** The words for the ways out, which differ between an issue page and a shell. */
export interface NextSteps {
  /** As in "…, then apply the label again". */
  again: string;
  force: string;
  restart: string;
  approve: string;
  otherName: string;
  /** The newest checkpoint is the one that is judged, so this pass's own has to go first. */
  dropOwn: string;
}

export function nextStepsFor(context: {
  shell: boolean;
  name: string;
  triggerLabel?: string;
  awaiting?: string;
  otherName?: string;
  ownBranch?: string;
}): NextSteps {
  const { shell, name, triggerLabel, awaiting = 'FILE', otherName = 'NAME' } = context;
  const { resume, restart } = overrideLabels(name);
  const answer = (verb: string): string => code(`/checkpoint ${verb} ${awaiting}`, 400);
  const comment = `comment ${answer('approve')} or ${answer('reject')}`;
  const dropOwn = `delete its branch ${context.ownBranch ? `${code(context.ownBranch)} ` : ''}if it has one`;
  if (shell) {
    return {
      dropOwn,
      again: 'run the command again',
      force: 'add `--resume force`',
      restart: 'add `--resume never`',
      approve: `add ${code(`--approve ${awaiting}`, 400)} (or, on a forge, ${comment})`,
      otherName: code(`--name ${otherName}`),
    };
  }
  return {
    dropOwn,
    again: triggerLabel ? `apply the ${code(triggerLabel)} label again` : 'dispatch the agent again',
    force: `add the label ${code(resume)}`,
    restart: `add the label ${code(restart)}`,
    approve: comment,
    otherName: code(`name: ${otherName}`),
  };
}

interface Wording {
  /** The check, as it reads when it passes. */
  check: string;
  /** What a maintainer can do about it. */
  wayOut: (ways: NextSteps) => string;
  /** For a refusal that can be lifted: the steps after which the same checkpoint is judged again. */
  retry?: (ways: NextSteps) => string;
}

const liftable = (retry: (ways: NextSteps) => string): Omit<Wording, 'check'> => ({
  retry,
  wayOut: (ways) => `Let this pass run. Or, to use the saved work: cancel the pass, ${ways.dropOwn}, ${retry(ways)}.`,
});
const overridable = liftable(({ force, again }) => `${force} and ${again}`);
const byHand = (): string => 'Let this pass run. To keep any of the saved work, recover it by hand.';
const nothing = (): string => 'Nothing to do.';

export const REASONS: Record<Reason, Wording> = {
  'mid-revert': {
    check: 'No temporary revert stands on the pull request',
    wayOut: () => 'Do not merge until a commit undoes the `TEMP:` commit.',
  },
  'evaluation-failed': {
    check: 'The issue, the remote and the workspace could be read',
    ...liftable(({ again }) => `and ${again}`),
  },
  'no-checkpoint': { check: 'There is saved work', wayOut: nothing },
  'other-name': {
    check: "It carries this pipeline's name",
    ...liftable(({ otherName, again }) => `set ${otherName} and ${again}`),
  },
  'pass-running': {
    check: 'Its pass has ended',
    wayOut: ({ again }) => `Wait for that run to end, or cancel it, then ${again}.`,
  },
  requested: { check: 'No fresh start was requested', wayOut: nothing },
  'edited-by-hand': { check: 'Nobody committed on top of it', ...overridable },
  malformed: { check: 'It is whole, and meant for this issue and branch', wayOut: byHand },
  blocked: {
    check: 'It awaits no approval',
    wayOut: ({ approve, restart, again }) =>
      `Read the file, ${approve}, then ${again}. To start over, ${restart} first.`,
  },
  'pass-limit': {
    check: 'Automatic passes are within `max-passes`',
    wayOut: ({ again }) => `See why the passes do not finish, then ${again} yourself: a person's dispatch always runs.`,
  },
  'too-old': { check: 'It is within `max-age`', ...overridable },
  'issue-changed': { check: 'The task is unedited', ...overridable },
  unsettled: { check: 'It has a settled snapshot', wayOut: byHand },
  'base-diverged': { check: "Its base is in the target's history", wayOut: byHand },
  'already-landed': {
    check: 'The target does not hold it yet',
    wayOut: () => 'If that work settled the issue, cancel this pass and close the issue.',
  },
  conflict: {
    check: 'It merges with the target',
    ...liftable(({ again }) => `set \`base-policy: resolve\` (text conflicts only) and ${again}`),
  },
  'base-moved': {
    check: 'The target moved no more than `base-policy` allows',
    ...liftable(({ again }) => `set \`base-policy: merge\` and ${again}`),
  },
  'checkout-behind': {
    check: 'The checkout is as new as its base',
    ...liftable(({ again }) => `and ${again} on a current checkout (a re-run keeps the old commit)`),
  },
  'workspace-dirty': {
    check: 'Restoring overwrites nothing',
    ...liftable(({ again }) => `start the pass before whatever changes those files, and ${again}`),
  },
  safe: { check: 'Every check passed', wayOut: nothing },
  forced: { check: 'Every check passed or was overridden', wayOut: nothing },
};
