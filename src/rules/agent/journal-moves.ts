import type { RecordOf } from '../../format/journal-record.ts';
import type { EffectState, Journal, TaskState } from '../../format/journal.ts';
import type { ApprovalState } from './approval.ts';
import { Problem } from '../../core/problem.ts';
import { code } from '../../core/quote.ts';

export function refuseTaskEvent(id: string, event: RecordOf<'task'>['event'], state?: TaskState): Problem | undefined {
  const task = `Task ${code(id)}`;
  if (state === 'done') return new Problem(`${task} is already done. Do not run it again.`, 'alreadyDone');
  if (state === undefined) {
    if (event === 'start') return undefined;
    return new Problem(`${task} was never started. Run ${code(`checkpoint task start ${id}`)} first.`, 'unknownId');
  }
  if (event === 'drop') return undefined;
  if (state === 'running') {
    if (event === 'done' || event === 'fail') return undefined;
    return new Problem(`${task} is already running. Leave it, or end that attempt with \`task fail\`.`, 'running');
  }
  if (event === 'retry') return undefined;
  const retry = code(`checkpoint task retry ${id}`);
  return new Problem(`${task} is ${state}. Check what it left behind, then run ${retry}.`, 'needsRetry');
}

export function refuseEffectEvent(
  id: string,
  event: RecordOf<'effect'>['event'],
  state?: EffectState,
): Problem | undefined {
  const effect = `Effect ${code(id)}`;
  if (state === 'done') return new Problem(`${effect} has already happened. Do not repeat it.`, 'alreadyDone');
  if (event !== 'begin') {
    if (state === 'uncertain') return undefined;
    return new Problem(`${effect} is not open. Run ${code(`checkpoint effect begin ${id}`)} first.`, 'unknownId');
  }
  if (state !== 'uncertain') return undefined;
  const remedy = 'Check the outside system, then run `effect done` if it happened or `effect abandon` if it did not.';
  return new Problem(`${effect} was begun and never confirmed. ${remedy}`, 'uncertain');
}

export interface Approval {
  path: string;
  state: ApprovalState;
}

const OPEN_APPROVALS: Partial<Record<ApprovalState, string>> = {
  awaiting: "awaits a maintainer's approval",
  stale: 'changed after its approval was requested; request it again',
  rejected: 'was rejected; revise it and request approval again, or delete it',
};

/** What keeps the gate closed, each with what to do about it. */
export function openWork({ tasks, effects }: Journal, approvals: readonly Approval[]): string[] {
  return [
    ...effects.flatMap(({ id, state }) =>
      state === 'uncertain' ? `effect ${code(id)} is uncertain; check it, then confirm or abandon it` : [],
    ),
    ...approvals.flatMap(({ path, state }) => (OPEN_APPROVALS[state] ? `${code(path)} ${OPEN_APPROVALS[state]}` : [])),
    ...tasks.flatMap(({ id, state }) => {
      if (state === 'done' || state === 'dropped') return [];
      return `task ${code(id)} is ${state}; ${state === 'running' ? 'finish' : 'retry'} or drop it`;
    }),
  ];
}
