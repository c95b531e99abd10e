import { join } from 'node:path';
import type { PastPass } from '../../format/manifest.ts';
import type { CheckoutLayout } from '../../git/checkout.ts';
import type { GitProgram } from '../../git/command.ts';
import type { RemoteAccess } from '../../git/private-repo.ts';
import type { StartReport } from '../../report/start-notice.ts';
import type { Decision } from '../../rules/approval.ts';
import type { Change, Entry } from '../../core/changes.ts';
import type { AgentRun, Claim, Closed } from '../../rules/gate.ts';
import type { Inputs } from '../../core/inputs.ts';
import type { Subject } from '../../core/issue-reference.ts';
import type { Omission } from '../../core/omissions.ts';
import { Problem } from '../../core/problem.ts';
import type { TempCommit } from '../../rules/temp-commit.ts';
import type { ReviewThread, ThreadResult } from '../../rules/threads.ts';
import { SecretValues } from '../../secrets/values.ts';
import { listFolder, StateFile } from '../../system/files.ts';
import { JournalFolder } from './journal-folder.ts';
import type { ProcessId } from '../../system/processes.ts';
import type { Host, PullFacts } from './host.ts';

/** How the working state differs from a commit, and what had to be left out of that. */
export interface Difference {
  base: string;
  changes: Change[];
  /** `stamp` tells whether a file that was not read has changed. */
  omissions: (Omission & { stamp?: string })[];
}

export interface Work extends Difference {
  /** The base with the changes made. */
  tree: string;
  unsettled: string[];
  /** Files that still hold markers which a resume left. */
  conflicts: string[];
  /** Of the agent's own commits, oldest first. */
  subjects: string[];
  head?: string;
  revert?: TempCommit;
  /** The stash or local branch that stands in for the workspace. */
  takenFrom?: string;
}

export interface Branch {
  branch: string;
  commit: string;
}

/** Everything that the start fixed. Later steps read this and not their inputs, which composite actions get wrong. */
export interface Pass {
  id: string;
  number: number;
  startedAt: number;
  deadline?: number;
  settings: Inputs & { token: undefined; secrets: undefined };
  host: Host;
  git: GitProgram;
  layout: CheckoutLayout;
  watchdogScript: string;
  /** The `checkpoint run` that is the whole pass, if one is. */
  owner?: ProcessId;
  /** The version of the Node on PATH. Set only for `keep-dependencies`. */
  node?: string;
  subject: Subject;
  target: string;
  /** `baseTip` and `mergeBase` are absent if they could not be had. */
  pull?: PullFacts & { baseTip?: string; mergeBase?: string; reverts: TempCommit[] };
  fingerprint?: string;
  history: PastPass[];
  unfinishedBefore: number;
  start: {
    head: string;
    base: string;
    /** The tree from which new work is measured. */
    tree: string;
    refs: Record<string, string>;
    heads: [branch: string, tip: string][];
    /** What earlier steps had changed, which is not the agent's work. */
    preexisting: Difference;
  };
  carried: {
    restored: Change[];
    /** Restored files that the ignore rules would hide. */
    pinned: string[];
    conflicts: string[];
    omissions: Omission[];
    subjects: string[];
    /** The work tree of the checkpoint that was judged, resumed or not. */
    previousTree?: string;
    /** The checkpoint, if all of it was resumed. */
    superseded?: Branch;
  };
  /** The checkpoints under our name, as they stood at the start. */
  checkpoints: Branch[];
  decisions: Decision[];
  /** Absent if they could not be read. */
  threads?: ReviewThread[];
  opening: StartReport;
}

export interface Snapshot extends Branch {
  at: number;
  base: string;
  tree: string;
  changes: Change[];
  omissions: Omission[];
  settled: boolean;
  /** Equal for two saves that would store the same. */
  signature: string;
  /** How many secret values its files were checked against. */
  screenedFor: number;
}

export interface SaverState {
  /** How often the branch had to be left to someone else. */
  branchSuffix: number;
  confirmed?: Snapshot;
  lastSettled?: Pick<Snapshot, 'commit' | 'changes'>;
  /** Pushed with no answer seen. Any of them may be the remote's tip. */
  attempted: Snapshot[];
  /** Set once workflow files were refused: the target's own folder, which snapshots then carry. */
  workflows?: { folder?: Entry };
  /** The content that the remote refused, by path. */
  refused: Record<string, string>;
  withholdText?: true;
  barred?: { why: string; until: number };
  /** What the workspace looked like at the last save that ended well. */
  lastLook?: string;
  /** The latest work that was not empty. */
  lastWork?: Work;
  goodCommitSaved?: string;
}

export interface Seal {
  work: Work;
  size: { files: number; added: number; removed: number };
  /** The commits that the checkout had by then, as opposed to those of a publishing step. */
  commits: string[];
  byVerify: Omit<Difference, 'base'>;
  threads: Record<string, ThreadResult>;
}

export type GateRecord = { open: true; seal: Seal } | ({ open: false } & Closed);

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
    briefing: join(folder, 'briefing.md'),
    watchdogLog: join(folder, 'watchdog.log'),
    pass: slot<Pass>('pass'),
    access: slot<{ remote: RemoteAccess; token?: string }>('access'),
    secrets: many<{ values: string[] }>('secrets'),
    base: slot<{ head: string; base: string; tracking: string }>('base'),
    hashes: slot<[path: string, { stamp: string; entry: Entry }][]>('hashes'),
    saver: slot<SaverState>('saver'),
    watchdog: slot<ProcessId>('watchdog'),
    watchdogFailures: slot<{ count: number; last: string }>('watchdog-failures'),
    run: slot<{ result: AgentRun; runner: ProcessId; agent?: ProcessId; mark: string }>('run'),
    claims: many<Claim & { at: number }>('claims'),
    holds: many<{ since: number }>('holds'),
    gate: slot<GateRecord>('gate'),
    notice: slot<{ id?: number; warnings: string[]; attempted: boolean }>('notice'),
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

export const readSaver = (files: PassFiles): SaverState =>
  files.saver.read() ?? { branchSuffix: 0, attempted: [], refused: {} };

export function knownSecrets(files: PassFiles, more: string[] = []): SecretValues {
  return new SecretValues([...files.secrets.all().flatMap(({ values }) => values), ...more]);
}
