import { join } from 'node:path';
import type { Entry } from '../../core/changes.ts';
import type { Outcome } from '../../core/inputs.ts';
import { Problem } from '../../core/problem.ts';
import type { SavedCommit } from '../../format/series.ts';
import type { RemoteAccess } from '../../git/private-repo.ts';
import type { StartReport } from '../../report/notice/start-notice.ts';
import type { AgentRun, Claim } from '../../rules/gate.ts';
import type { KnownSecrets } from '../../secrets/known.ts';
import { listFolder, StateFile } from '../../system/files.ts';
import type { ProcessId } from '../../system/processes.ts';
import type { GateRecord, VerifyRecord } from './gate-record.ts';
import { JournalFolder } from './journal-folder.ts';
import type { Pass } from './pass.ts';

/** What opens things. It is kept apart from the pass's record, which is read far more often. */
export interface Access {
  remote: RemoteAccess;
  token?: string;
  fallbackToken?: string;
  key?: string;
}

/** One of the agent's commits, without what cannot be pushed. */
export type CheckedCommit = Omit<SavedCommit, 'parents' | 'base'>;

export interface NoticeState {
  id?: number;
  attempted: boolean;
  warnings: string[];
  /** The tick of the last posting, and the questions that it showed. */
  postedAt?: number;
  questions?: string[];
}

/** The files through which the processes of one pass work together. */
export function passFiles(folder: string) {
  const slot = <T>(...path: string[]): StateFile<T> => new StateFile<T>(join(folder, ...path));
  const many = <T>(name: string) => ({
    slot: (id: string): StateFile<T> => slot(name, id),
    all: (): T[] => listFolder(join(folder, name)).flatMap((id): T[] => [slot<T>(name, id).read() ?? []].flat() as T[]),
    ids: (): string[] => listFolder(join(folder, name)),
  });
  return {
    folder,
    lock: join(folder, 'lock'),
    noticeLock: join(folder, 'notice-lock'),
    briefing: join(folder, 'briefing.md'),
    watchdogLog: join(folder, 'watchdog.log'),
    pass: slot<Pass>('pass'),
    access: slot<Access>('access'),
    secrets: many<{ values: string[]; suspected?: true }>('secrets'),
    base: slot<{ head: string; base: string; tracking: string }>('base'),
    hashes: slot<[path: string, { stamp: string; entry: Entry }][]>('hashes'),
    series: slot<{ scannedFor: number; commits: Record<string, CheckedCommit> }>('series'),
    verify: slot<VerifyRecord>('verify'),
    verifyPulse: join(folder, 'verify-pulse'),
    /** Deleted when the pass ends, so that a full disk has room for the last save and the notice. */
    ballast: join(folder, 'ballast'),
    requests: join(folder, 'requests'),
    startReport: slot<StartReport>('start-report'),
    watchdog: slot<ProcessId>('watchdog'),
    watchdogFailures: slot<{ count: number; last: string }>('watchdog-failures'),
    run: slot<{ result: AgentRun; runner: ProcessId; agent?: ProcessId; mark: string }>('run'),
    claims: many<Claim & { at: number }>('claims'),
    holds: many<{ since: number }>('holds'),
    gate: slot<GateRecord>('gate'),
    notice: slot<NoticeState>('notice'),
    /** From a `finish` that could not save. */
    outcome: slot<Outcome>('outcome'),
    journal: new JournalFolder(join(folder, 'journal')),
  };
}

export type PassFiles = ReturnType<typeof passFiles>;

export interface OpenPass {
  pass: Pass;
  files: PassFiles;
}

export const NO_PASS =
  'No pass is under way here. In a workflow, put the start step first; in a shell, run `checkpoint start` in this checkout.';

export function openPass(folder: string | undefined): OpenPass {
  const files = passFiles(folder ?? '');
  const pass = folder ? files.pass.read() : undefined;
  if (!pass) throw new Problem(NO_PASS, 'noPass');
  return { pass, files };
}

/** What the pass's processes have seen of secrets, so that each knows them all. */
export const recordedSecrets = (files: PassFiles): string[] => files.secrets.all().flatMap(({ values }) => values);

export function recallSecrets(files: PassFiles, secrets: KnownSecrets): void {
  const all = files.secrets.all();
  secrets.add(all.flatMap(({ values, suspected }) => (suspected ? [] : values)));
  secrets.suspect(all.flatMap(({ values }) => values));
}

export function readStartReport(files: PassFiles): StartReport {
  const report = files.startReport.read();
  if (!report) throw new Problem(NO_PASS, 'noPass');
  return report;
}
