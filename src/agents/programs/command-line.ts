import { basename } from 'node:path';
import type { Agent, Call } from '../agent.ts';

export const isProgramOf = (agent: Agent, program: string): boolean =>
  basename(program).replace(/\.(exe|cmd|js)$/i, '') === agent.program;

export const hasFlag = (args: string[], ...flags: string[]): boolean =>
  args.some((arg) => flags.includes(arg.replace(/=.*/s, '')));

/** Adds flags after the caller's own, but before a `--`, past which all is text. */
export function withFlags({ args, input }: Call, flags: string[]): Call {
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  return { args: args.toSpliced(end, 0, ...flags), input };
}
