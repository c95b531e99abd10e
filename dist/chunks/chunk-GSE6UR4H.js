import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);

// src/rules/threads.ts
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

export {
  followLines,
  touches,
  personRepliedSince,
  THREAD_RESULTS,
  judgeThread,
  resolvedByAgent
};
