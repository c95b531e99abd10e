import { spawnSync } from 'node:child_process';
import { readFileSync, readlinkSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { hasCode } from '../core/problem.ts';
import { tick } from './clock.ts';
import { listFolder } from './files.ts';
import { carriesMark } from './run-mark.ts';

/** On Linux, `born` and `space` tell a process from a later one with its id, and from one in another sandbox. */
export interface ProcessId {
  pid: number;
  born?: string;
  space?: string;
}

/** Undefined where there is no /proc, or the process is gone or another user's. */
function fromProc(read: () => string): string | undefined {
  try {
    return read();
  } catch (error) {
    if (hasCode(error, 'ENOENT', 'ESRCH', 'EACCES', 'EPERM')) return undefined;
    throw error;
  }
}

function procStat(pid: number): { zombie: boolean; group: number; born?: string } | undefined {
  const stat = fromProc(() => readFileSync(`/proc/${pid}/stat`, 'latin1'));
  const fields = stat?.slice(stat.lastIndexOf(')') + 2).split(' ');
  return fields && { zombie: fields[0] === 'Z', group: Number(fields[2]), born: fields[19] };
}

const ourSpace = (): string | undefined => fromProc(() => readlinkSync('/proc/self/ns/pid'));

export const identify = (pid: number): ProcessId => ({ pid, born: procStat(pid)?.born, space: ourSpace() });

function signal(pid: number, name: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, name);
  } catch (error) {
    if (hasCode(error, 'ESRCH', 'EPERM')) return false;
    throw error;
  }
}

export function liveness({ pid, born, space }: ProcessId): 'alive' | 'gone' | 'out-of-sight' {
  if (space !== ourSpace()) return 'out-of-sight';
  const stat = procStat(pid);
  const alive = born === undefined ? signal(pid, 0) : stat?.born === born && !stat.zombie;
  return alive ? 'alive' : 'gone';
}

export function kill(id: ProcessId): void {
  if (liveness(id) === 'alive') signal(id.pid, 'SIGKILL');
}

/** What to signal to reach a leader's group and, on Linux, descendants that left it but still carry `mark`. */
function members(leader: ProcessId, mark?: string): number[] {
  if (leader.born === undefined) return signal(-leader.pid, 0) ? [-leader.pid] : [];
  const current = procStat(leader.pid);
  const reused = current !== undefined && current.born !== leader.born;
  return listFolder('/proc')
    .map(Number)
    .filter((pid) => {
      const stat = pid > 0 && pid !== process.pid ? procStat(pid) : undefined;
      if (!stat || stat.zombie || Number(stat.born) < Number(leader.born)) return false;
      if (stat.group === leader.pid && !reused) return true;
      return mark !== undefined && carriesMark(pid, mark);
    });
}

/** Ends a process that we started as a group's leader, and all that it started: TERM, then KILL after `grace`. */
export async function endGroup(leader: ProcessId, grace: number, mark?: string): Promise<void> {
  if (liveness(leader) === 'out-of-sight') return;
  if (process.platform === 'win32') {
    if (liveness(leader) === 'alive') spawnSync('taskkill', ['/pid', String(leader.pid), '/t', '/f']);
    return;
  }
  const began = tick();
  let remaining = members(leader, mark);
  for (const pid of remaining) signal(pid, 'SIGTERM');
  while (remaining.length > 0 && tick() - began < grace + 2000) {
    if (tick() - began >= grace) for (const pid of remaining) signal(pid, 'SIGKILL');
    await sleep(10);
    remaining = members(leader, mark);
  }
}
