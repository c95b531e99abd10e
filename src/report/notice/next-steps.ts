import { code } from '../../core/quote.ts';
import { shellWords } from '../../core/shell-words.ts';
import { capitalised, type Part } from '../markdown.ts';

/** What a person does to get the work moving, in words that read on from "Next:". They differ for a shell. */
export interface NextSteps {
  again: string;
  /** Each of these also starts the pass. */
  resume: (branch?: string) => string;
  restart: string;
  accept: string;
  /** Any of the orders, which the notice lists before its advice. */
  order: string;
  /** `branch` is a checkpoint that the pass would refuse unless it is also ordered to resume it. */
  approve: (path: string, branch?: string) => string;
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
      order: `${rerun('--order')} and one of these orders`,
      accept: rerun('--require-new-work false'),
      approve: (path, branch) => rerun(`--approve ${shellWords([path])}${branch ? ` --order "resume ${branch}"` : ''}`),
    };
  }
  let again = 'dispatch the agent again (if a label starts it, remove that label and apply it again)';
  if (triggerLabel)
    again = labelStays
      ? `remove the ${code(triggerLabel)} label and apply it again`
      : `apply the ${code(triggerLabel)} label again`;
  const order = (words: string): string => code(`/checkpoint ${words}`, 400);
  const comment = (text: string): string => `comment ${text}${onComments ? '' : `, then ${again}`}`;
  return {
    again,
    resume: (branch) => comment(order(branch ? `resume ${branch}` : 'resume')),
    restart: comment(order('restart')),
    accept: comment(order('accept')),
    order: comment('again with one of these orders'),
    approve: (path, branch) => {
      const andResume = branch ? `, with ${order(`resume ${branch}`)} on the next line` : '';
      return comment(`${order(`approve ${path}`)} or ${order(`reject ${path}`)}${andResume}`);
    },
  };
}

const NEXT = '**Next:** ';

export const nextLine = (step: Part): Part => step && NEXT + capitalised(step);

/** A notice without its advice, for when a later pass has begun. */
export const withoutNext = (notice: string): string => notice.replace(/^\*\*Next:\*\* .*(\r?\n)*/m, '');
