import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  followLines,
  judgeThread,
  personRepliedSince,
  resolvedByAgent,
  touches
} from "./chunk-GSE6UR4H.js";
import {
  byPath,
  isRegularFile
} from "./chunk-KSCEDSPW.js";

// src/pass/threads.ts
async function linesIn({ store, pass }, { anchor, path }, version) {
  if (anchor.on === "file" || anchor.on === "unknown") return void 0;
  const commit = anchor.on === "base" ? pass.pull?.mergeBase : anchor.commit;
  if (!commit) return void 0;
  await store.fetch([commit]);
  const written = (await store.entries(commit, [path])).get(path);
  return isRegularFile(written) ? followLines(anchor.lines, await store.hunks(written, version)) : void 0;
}
async function changedBy(session, thread, change) {
  if (!change || change.before?.id === change.after?.id) return false;
  if (thread.anchor.on === "file") return true;
  if (!isRegularFile(change.before)) return void 0;
  if (!isRegularFile(change.after)) return true;
  const lines = await linesIn(session, thread, change.before);
  return lines && touches(lines, await session.store.hunks(change.before, change.after));
}
async function evidenceFor(session, thread, { newWork, pulled }) {
  const change = byPath(newWork).get(thread.path);
  const moved = change && !change.after && newWork.some(({ after }) => after && after.id === change.before?.id);
  if (change && (moved ?? false)) return "untouched";
  if (change && pulled.has(thread.path)) return "unknown";
  const changed = await changedBy(session, thread, change);
  if (changed !== false) return changed ? "changed" : "unknown";
  return await changedBy(session, thread, byPath(session.pass.carried.restored).get(thread.path)) ? "earlier-pass" : "untouched";
}
async function judgeThreads(session, work, claim) {
  const { pass, forge, log } = session;
  const open = pass.threads?.filter(({ resolved }) => !resolved) ?? [];
  const live = claim?.threads[0] ? await log.attempt("read the review threads", () => forge?.threads(pass.subject).list()) : void 0;
  const results = {};
  for (const thread of open) {
    const now = live?.threads.find(({ id }) => id === thread.id);
    const evidence = await log.attempt("check a review thread's lines", () => evidenceFor(session, thread, work)) ?? "unknown";
    const claimed = claim?.threads.includes(thread.id) ?? false;
    results[thread.id] = judgeThread(claimed, evidence, now && personRepliedSince(thread, now));
  }
  return results;
}
async function settleThreads(session, seal, liveHead) {
  const { pass, forge, log } = session;
  if (!pass.threads || !forge) return [];
  const api = forge.threads(pass.subject);
  const atStart = new Map(pass.threads.map((thread) => [thread.id, thread]));
  const live = await log.attempt("read the review threads, so none was resolved or reopened", () => api.list());
  const succeeds = async (what, step) => await log.attempt(what, () => step().then(() => true)) ?? false;
  const reports = [];
  for (const thread of (live?.threads ?? pass.threads).filter(({ id }) => !atStart.get(id)?.resolved)) {
    const { id, path } = thread;
    const before = atStart.get(id);
    let result = seal ? seal.threads[id] ?? "unclaimed" : "incomplete";
    if (result === "earned" && !liveHead) result = "unpublished";
    if (result === "earned")
      result = judgeThread(true, "changed", live && before && personRepliedSince(before, thread));
    let reopened = false;
    if (live && thread.resolved && !resolvedByAgent(thread, live.ourLogin)) {
      result = "by-person";
    } else if (result === "earned" && pass.settings["resolve-threads"]) {
      const resolved = await succeeds("resolve a review thread", async () => {
        await api.reply(id, `Addressed as of ${liveHead ?? ""}, by a completed pass that changed these lines.`);
        if (!thread.resolved) await api.setResolved(id, true);
      });
      if (resolved || thread.resolved) result = "resolved";
    } else if (thread.resolved && result === "earned") {
      result = "resolved";
    } else if (thread.resolved) {
      reopened = await succeeds("reopen a review thread that the agent resolved", () => api.setResolved(id, false));
      if (!reopened) result = "wrongly-resolved";
    }
    if (before ?? thread.resolved) reports.push({ id, path, result, reopened });
  }
  return reports;
}

export {
  judgeThreads,
  settleThreads
};
