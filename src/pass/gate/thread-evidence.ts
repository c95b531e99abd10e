import { byPath, type Entry, isRegularFile } from '../../core/changes.ts';
import type { Claim } from '../../rules/gate.ts';
import * as rules from '../../rules/threads.ts';
import type { Uses } from '../context.ts';
import type { Seal } from '../state/gate-record.ts';
import type { Authorship } from '../workspace/authorship.ts';

/** Where a thread's lines are in a version of its file. Undefined if that cannot be told. */
async function linesIn(
  { store, pass }: Uses<'pass' | 'store'>,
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
  context: Uses<'pass' | 'store'>,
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
  context: Uses<'pass' | 'store'>,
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
  context: Uses<'forge' | 'log' | 'pass' | 'store'>,
  work: Authorship,
  claim: Claim | undefined,
): Promise<Seal['threads']> {
  const { pass, forge, log } = context;
  const open = pass.threads?.filter(({ resolved }) => !resolved) ?? [];
  const live =
    claim && claim.threads.length > 0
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
