import { writeFileSync } from 'node:fs';
import { byPath, changesNotIn, pathsOf, sameEntry } from '../../core/changes.ts';
import { foldersOf } from '../../core/paths.ts';
import { onDisk } from '../../git/file-names.ts';
import type { Difference, Elsewhere } from '../../rules/work.ts';
import { fileSystemTime } from '../../system/clock.ts';
import { ifRoom, statIfPresent } from '../../system/files.ts';
import { identify, liveness } from '../../system/processes.ts';
import type { Uses } from '../context.ts';
import type { VerifyRecord } from '../state/gate-record.ts';

// What `verify` does to the workspace is not the agent's work. It is recorded, and taken out of every later reading.

const PULSE = 250;

/** When a path last changed. For one that is gone, that shows on its folder. */
function changedAt(root: string, path: string): number {
  const stats = [path, ...foldersOf(path).reverse(), ''].map((at) => statIfPresent(onDisk(root, at)));
  return stats.find(Boolean)?.ctimeMs ?? Infinity;
}

/** All that differs from before `verify` began, up to the time `until`. An agent that is at work keeps its own files. */
function effectsOf(root: string, { running, doubtful }: VerifyRecord, now: Difference, until = Infinity): VerifyRecord {
  if (running?.before.base !== now.base) return { changes: [], omissions: [], doubtful };
  const { before, alone } = running;
  const [was, left, omitted] = [byPath(before.changes), byPath(now.changes), byPath(before.omissions)];
  const inTime = ({ path }: { path: string }): boolean => until === Infinity || changedAt(root, path) <= until;
  const differing = [
    ...changesNotIn(now.changes, before.changes),
    ...before.changes.filter(({ path }) => !left.has(path)),
  ];
  const paths = pathsOf(differing.filter(inTime)).filter((path) => alone || !was.has(path));
  return {
    changes: paths.map((path) => ({ path, was: was.get(path), left: left.get(path) })),
    omissions: now.omissions.filter((omission) => !omitted.has(omission.path) && inTime(omission)),
    doubtful: [...new Set([...doubtful, ...(alone ? [] : paths)])],
  };
}

function recordFor({ pass, files }: Uses<'files' | 'pass'>, now: Difference): VerifyRecord | undefined {
  const record = files.verify.read();
  if (!record?.running) return record;
  const { runner, before, alone } = record.running;
  if (before.base !== now.base) return undefined;
  const pulse = statIfPresent(files.verifyPulse)?.ctimeMs ?? 0;
  const state = liveness(runner);
  if (state === 'alive' || (state === 'out-of-sight' && fileSystemTime(files.folder) - pulse < 20 * PULSE)) {
    return effectsOf(pass.layout.root, record, now);
  }
  // It was killed. An agent that was still at work may have gone on since the last sign of life.
  const settled = effectsOf(pass.layout.root, record, now, alone ? Infinity : pulse + 2 * PULSE);
  files.verify.write(settled);
  return settled;
}

/** A reading as it would be if `verify` had not run. A path is the agent's again once it edits or stages it. */
export function withoutVerify<T extends Difference & { elsewhere: Elsewhere[] }>(
  context: Uses<'files' | 'pass'>,
  now: T,
): T {
  const record = recordFor(context, now);
  if (!record) return now;
  const changes = byPath(now.changes);
  for (const { path, left, was } of record.changes) {
    const current = changes.get(path);
    const untouched =
      current && left ? sameEntry(current.after, left.after) && current.staged === left.staged : current === left;
    if (!untouched) continue;
    if (was) changes.set(path, was);
    else changes.delete(path);
  }
  const verifys = byPath(record.omissions);
  const omissions = now.omissions.filter(({ path, stamp }) => !verifys.has(path) || verifys.get(path)?.stamp !== stamp);
  const doubtful = new Set(record.doubtful);
  const aside = now.changes.filter(({ path }) => doubtful.has(path) && !changes.has(path));
  const piece: Elsewhere[] =
    aside.length > 0 ? [{ kind: 'verify', origin: 'verify', base: now.base, changes: aside, omissions: [] }] : [];
  return { ...now, changes: [...changes.values()], omissions, elsewhere: [...now.elsewhere, ...piece] };
}

/** Runs `verify`, so that even if this process is killed, a later reading can tell what it did. `before` is the agent's work. */
export async function watchingVerify<T>(
  { files }: Uses<'files'>,
  before: Difference,
  alone: boolean,
  run: () => Promise<T>,
): Promise<T> {
  const beat = (): boolean =>
    ifRoom(() => {
      writeFileSync(files.verifyPulse, '');
    });
  beat();
  const { base, changes, omissions } = before;
  files.verify.write({
    changes: [],
    omissions: [],
    doubtful: files.verify.read()?.doubtful ?? [],
    running: { runner: identify(process.pid), before: { base, changes, omissions }, alone },
  });
  const timer = setInterval(beat, PULSE);
  try {
    return await run();
  } finally {
    clearInterval(timer);
  }
}

/** Ends the record with a reading from after `verify`. */
export function recordVerify({ pass, files }: Uses<'files' | 'pass'>, after: Difference): VerifyRecord | undefined {
  const begun = files.verify.read();
  const record = begun?.running ? effectsOf(pass.layout.root, begun, after) : begun;
  if (record) files.verify.write(record);
  return record;
}
