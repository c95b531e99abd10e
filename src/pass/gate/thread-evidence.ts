import { byPath, type Entry, isRegularFile } from '../../core/changes.ts';
import type { Claim } from '../../rules/gate.ts';
import * as rules from '../../rules/threads.ts';
import type { PassContext } from '../context.ts';
import type { Authorship } from '../workspace/authorship.ts';
import type { Seal } from '../state/record.ts';

export interface ThreadReport {
  id: string;
  path: string;
  result: rules.ThreadResult;
  reopened: boolean;
}

/** Where a thread's lines are in a version of its file. Undefined if that cannot be told. */
async function linesIn(
  { store, pass }: PassContext,
  { anchor, path }: rules.ReviewThread,
  version: Entry,
): Promise<rules.Lines | undefined> {
  if (anchor.on === 'file' || anchor.on === 'unknown') return undefined;
  const commit = anchor.on === 'base' ? pass.pull?.mergeBase : anchor.commit;
  if (!commit) return undefined;
  await store.fetch([commit]);
  const written = (await store.entries(commit, [path])).get(path);
  return isRegularFile(written) ? rules.followLines(anchor.lines, await store.hunks(written, version)) : undefined;
}

async function changedBy(
  context: PassContext,
  thread: rules.ReviewThread,
  change?: { before?: Entry; after?: Entry },
): Promise<boolean | undefined> {
  if (!change || change.before?.id === change.after?.id) return false;
  if (thread.anchor.on === 'file') return true;
  if (!isRegularFile(change.before)) return undefined;
  if (!isRegularFile(change.after)) return true;
  const lines = await linesIn(context, thread, change.before);
  return lines && rules.touches(lines, await context.store.hunks(change.before, change.after));
}

async function evidenceFor(
  context: PassContext,
  thread: rules.ReviewThread,
  { newWork, pulled }: Authorship,
): Promise<rules.Evidence> {
  const change = byPath(newWork).get(thread.path);
  // With someone else's commit in the same file, or a file that merely moved, a changed line proves nothing.
  const moved = change && !change.after && newWork.some(({ after }) => after && after.id === change.before?.id);
  if (change && (moved ?? false)) return 'untouched';
  if (change && pulled.has(thread.path)) return 'unknown';
  const changed = await changedBy(context, thread, change);
  const restored = byPath(context.pass.carried.restored).get(thread.path);
  if (changed === false) return (await changedBy(context, thread, restored)) ? 'earlier-pass' : 'untouched';
  // Undoing a restored fix changes the thread's lines too, and leaves them as the reviewer saw them.
  const net = changed && restored ? await changedBy(context, thread, { ...change, before: restored.before }) : changed;
  if (net === undefined) return 'unknown';
  return net ? 'changed' : 'untouched';
}

/** The result of each thread that was open at the start, for a pass whose gate is opening. */
export async function judgeThreads(
  context: PassContext,
  work: Authorship,
  claim: Claim | undefined,
): Promise<Seal['threads']> {
  const { pass, forge, log } = context;
  const open = pass.threads?.filter(({ resolved }) => !resolved) ?? [];
  const live = claim?.threads[0]
    ? await log.attempt('read the review threads', () => forge?.threads(pass.subject).list())
    : undefined;
  const results: Seal['threads'] = {};
  for (const thread of open) {
    const now = live?.threads.find(({ id }) => id === thread.id);
    const evidence =
      (await log.attempt("check a review thread's lines", () => evidenceFor(context, thread, work))) ?? 'unknown';
    const claimed = claim?.threads.includes(thread.id) ?? false;
    results[thread.id] = rules.judgeThread(claimed, evidence, now && rules.personRepliedSince(thread, now));
  }
  return results;
}

/** Resolves what was earned, now that it is on `liveHead`, and reopens what the agent resolved without earning it. */
export async function settleThreads(
  context: PassContext,
  seal: Seal | undefined,
  liveHead: string | undefined,
): Promise<ThreadReport[]> {
  const { pass, forge, log } = context;
  if (!pass.threads || !forge) return [];
  const api = forge.threads(pass.subject);
  const atStart = new Map(pass.threads.map((thread) => [thread.id, thread]));
  const live = await log.attempt('read the review threads, so none was resolved or reopened', () => api.list());
  const succeeds = async (what: string, step: () => Promise<void>): Promise<boolean> =>
    (await log.attempt(what, () => step().then(() => true))) ?? false;

  const reports: ThreadReport[] = [];
  for (const thread of (live?.threads ?? pass.threads).filter(({ id }) => !atStart.get(id)?.resolved)) {
    const { id, path } = thread;
    const before = atStart.get(id);
    let result = seal ? (seal.threads[id] ?? 'unclaimed') : 'incomplete';
    if (result === 'earned' && !liveHead) result = 'unpublished';
    if (result === 'earned')
      result = rules.judgeThread(true, 'changed', live && before && rules.personRepliedSince(before, thread));

    let reopened = false;
    if (live && thread.resolved && !rules.resolvedByAgent(thread, live.ourLogin)) {
      result = 'by-person';
    } else if (result === 'earned' && pass.settings['resolve-threads']) {
      const resolved = await succeeds('resolve a review thread', async () => {
        await api.reply(id, `Addressed as of ${liveHead ?? ''}, by a completed pass that changed these lines.`);
        if (!thread.resolved) await api.setResolved(id, true);
      });
      if (resolved || thread.resolved) result = 'resolved';
    } else if (thread.resolved && result === 'earned') {
      result = 'resolved';
    } else if (thread.resolved) {
      reopened = await succeeds('reopen a review thread that the agent resolved', () => api.setResolved(id, false));
      if (!reopened) result = 'wrongly-resolved';
    }
    if (before ?? thread.resolved) reports.push({ id, path, result, reopened });
  }
  return reports;
}
