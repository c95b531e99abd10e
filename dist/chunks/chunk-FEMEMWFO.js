'use strict';
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  THREAD_RESULTS: () => THREAD_RESULTS,
  deadlineOf: () => deadlineOf,
  followLines: () => followLines,
  judgeThread: () => judgeThread,
  minutesLeft: () => minutesLeft,
  nearMiss: () => nearMiss,
  personRepliedSince: () => personRepliedSince,
  planThreads: () => planThreads,
  touches: () => touches
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_IWNJNM7M = require("./chunk-IWNJNM7M.js");
var MINUTES_WITHOUT_BUDGET = 360;
function deadlineOf(startedAt, budget, reserve) {
  return budget === void 0 ? void 0 : startedAt + budget - Math.min(reserve, budget / 2);
}
function minutesLeft(deadline, now) {
  return deadline === void 0 ? MINUTES_WITHOUT_BUDGET : Math.max(1, Math.floor((deadline - now) / import_chunk_IWNJNM7M.MINUTE));
}
function nearMiss(used, budget) {
  return budget !== void 0 && used > 0.8 * budget ? Math.ceil(100 * used / budget) : void 0;
}
var REACH = 3;
function follow(line, hunks) {
  let shift = 0;
  for (const { oldStart, oldCount, newStart, newCount } of hunks) {
    if (line < oldStart + (oldCount === 0 ? 1 : 0)) break;
    if (line < oldStart + oldCount) return [newStart, newStart + Math.max(0, newCount - 1)];
    shift += newCount - oldCount;
  }
  return [line + shift, line + shift];
}
function followLines([first, last], hunks) {
  return [follow(first, hunks)[0], follow(last, hunks)[1]];
}
function touches([first, last], hunks) {
  return hunks.some(
    ({ oldStart, oldCount }) => oldCount === 0 ? oldStart + 1 > first - REACH && oldStart < last + REACH : oldStart + oldCount > first - REACH && oldStart <= last + REACH
  );
}
function personRepliedSince(atStart, now) {
  const seen = new Set(atStart.comments.map(({ id }) => id));
  const fresh = now.comments.filter(({ id }) => !seen.has(id));
  return fresh.length === now.comments.length || fresh.some(({ byPerson }) => byPerson);
}
var THREAD_RESULTS = {
  resolved: "resolved",
  earned: "fixed; left for a reviewer to resolve",
  unclaimed: "left open: the agent did not claim it",
  untouched: "left open: claimed, but this pass did not change its lines",
  "earlier-pass": "left open: its lines were changed only by an earlier, unfinished pass; please review",
  replied: "left open: a person replied during the pass",
  unknown: "left open: could not be checked",
  incomplete: "left open: the pass did not complete",
  unpublished: "left open: the fix is not on the pull request's head",
  "wrongly-resolved": "resolved by the agent without earning it, and could not be reopened; please review",
  "by-person": "resolved by someone else"
};
function judgeThread(claimed, evidence, replied) {
  if (evidence === "earlier-pass") return evidence;
  if (!claimed) return "unclaimed";
  if (evidence !== "changed") return evidence;
  if (replied === void 0) return "unknown";
  return replied ? "replied" : "earned";
}
var plainLogin = (login) => login.replace(/\[bot\]$/, "").toLowerCase();
function resolvedByAgent({ resolvedBy, openedBy }, ourLogin) {
  if (resolvedBy === void 0 || plainLogin(resolvedBy) === plainLogin(ourLogin)) return true;
  return resolvedBy.endsWith("[bot]") && plainLogin(resolvedBy) !== plainLogin(openedBy);
}
function planThreads({ atStart, live, judged, published, mayResolve }) {
  const known = new Map(atStart.map((thread) => [thread.id, thread]));
  return (live?.threads ?? atStart).flatMap((thread) => {
    const { id, path, resolved } = thread;
    const before = known.get(id);
    if (before ? before.resolved : !resolved) return [];
    if (live && resolved && !resolvedByAgent(thread, live.ourLogin)) return { id, path, result: "by-person" };
    const found = judged ? judged[id] ?? "unclaimed" : "incomplete";
    const now = published ? judgeThread(true, "changed", live && before && personRepliedSince(before, thread)) : "unpublished";
    const result = found === "earned" ? now : found;
    if (result !== "earned") return { id, path, result, action: resolved ? "reopen" : void 0 };
    if (resolved) return { id, path, result: "resolved", action: mayResolve ? "reply" : void 0 };
    return { id, path, result, action: mayResolve ? "resolve" : void 0 };
  });
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  THREAD_RESULTS,
  deadlineOf,
  followLines,
  judgeThread,
  minutesLeft,
  nearMiss,
  personRepliedSince,
  planThreads,
  touches
});
