import { code } from '../../core/quote.ts';
import { capitalised, type Part } from '../markdown.ts';

/** What a person does to get the work moving, in words that read on from "Next:". They differ for a shell. */
export interface NextSteps {
  again: string;
  /** Each of these also starts the pass. */
  resume: (branch?: string) => string;
  restart: string;
  accept: string;
  approve: (path: string) => string;
}

export interface Situation {
  shell: boolean;
  triggerLabel?: string;
  /** The trigger label is still on the issue. */
  labelStays?: boolean;
  /** An order by comment starts the workflow. */
  onComments: boolean;
}

export function nextStepsFor({ shell, triggerLabel, labelStays, onComments }: Situation): NextSteps {
  if (shell) {
    const rerun = (flag: string): string => `run the command again with ${code(flag, 400)}`;
    return {
      again: 'run the command again',
      resume: (branch) => rerun(branch ? `--order "resume ${branch}"` : '--order resume'),
      restart: rerun('--resume never'),
      accept: rerun('--require-new-work false'),
      approve: (path) => rerun(`--approve ${path}`),
    };
  }
  let again = 'dispatch the agent again (if a label starts it, remove that label and apply it again)';
  if (triggerLabel)
    again = labelStays
      ? `remove the ${code(triggerLabel)} label and apply it again`
      : `apply the ${code(triggerLabel)} label again`;
  const comment = (...orders: string[]): string =>
    `comment ${orders.map((order) => code(`/checkpoint ${order}`, 400)).join(' or ')}${onComments ? '' : `, then ${again}`}`;
  return {
    again,
    resume: (branch) => comment(branch ? `resume ${branch}` : 'resume'),
    restart: comment('restart'),
    accept: comment('accept'),
    approve: (path) => comment(`approve ${path}`, `reject ${path}`),
  };
}

const NEXT = '**Next:** ';

export const nextLine = (step: Part): Part => step && NEXT + capitalised(step);

/** A notice without its advice, for when a later pass has begun. */
export const withoutNext = (notice: string): string => notice.replace(/^\*\*Next:\*\* .*(\r?\n)*/m, '');
