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
  NOT_APPLICABLE: () => NOT_APPLICABLE,
  STOPS: () => STOPS,
  decide: () => decide,
  derive: () => derive,
  known: () => known,
  readNoticeMarker: () => readNoticeMarker,
  tryFact: () => tryFact,
  underRefusalPolicy: () => underRefusalPolicy,
  valueOf: () => valueOf,
  writeNoticeMarker: () => writeNoticeMarker
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_RMVYMTRI = require("./chunk-RMVYMTRI.js");
var import_chunk_VI634REA = require("./chunk-VI634REA.js");
var import_chunk_5PP7YP2D = require("./chunk-5PP7YP2D.js");
var import_chunk_FZVOAD6O = require("./chunk-FZVOAD6O.js");
var import_chunk_RTC4DEY3 = require("./chunk-RTC4DEY3.js");
var word = (0, import_chunk_5PP7YP2D.string)().regex(/^[a-z][a-z0-9-]{0,39}$/);
var amount = (0, import_chunk_5PP7YP2D.number)().min(0);
var checkpoint = (0, import_chunk_5PP7YP2D.string)().max(300);
var optional = (field) => field.optional().catch(void 0);
var noticeMarker = (0, import_chunk_5PP7YP2D.object)({
  verdict: word,
  reason: word,
  run: (0, import_chunk_5PP7YP2D.string)(),
  attempt: (0, import_chunk_5PP7YP2D.int)(),
  /** Absent while the pass runs, and for good if it was killed. */
  ending: optional(word),
  /** The pass's id. */
  pass: (0, import_chunk_5PP7YP2D.string)(),
  /** The pipeline's name. */
  name: optional((0, import_chunk_5PP7YP2D.string)().regex(/^[a-z0-9][\w.-]{0,35}$/)),
  /** The pass's number. */
  number: optional((0, import_chunk_5PP7YP2D.int)().min(0)),
  /** The checkpoint that the pass saved to. */
  branch: optional(checkpoint),
  /** The checkpoint that it resumed. */
  resumed: optional(checkpoint),
  /** The checkpoint that it refused. */
  refused: optional(checkpoint),
  /** In seconds. */
  budget: optional(amount),
  /** In seconds. */
  used: optional(amount),
  /** Why it did not finish, as a code. */
  cause: optional(word),
  tokens: optional((0, import_chunk_5PP7YP2D.object)({ input: amount, output: amount })),
  /** In US dollars. */
  cost: optional(amount),
  /** When the agent's usage limit resets. */
  resetsAt: optional(import_chunk_VI634REA.iso_exports.datetime({ offset: true }))
});
var END = " -->";
function writeNoticeMarker(marker) {
  const json = JSON.stringify(marker).replace(/[<>]/g, (bracket) => `\\u00${bracket.charCodeAt(0).toString(16)}`);
  return `${import_chunk_RMVYMTRI.NOTICE_MARKER}${json}${END}`;
}
function readNoticeMarker(comment) {
  const line = comment.split("\n").findLast((candidate) => candidate.startsWith(import_chunk_RMVYMTRI.NOTICE_MARKER))?.trimEnd();
  if (!line?.endsWith(END)) return void 0;
  return noticeMarker.safeParse((0, import_chunk_FZVOAD6O.parseJson)(line.slice(import_chunk_RMVYMTRI.NOTICE_MARKER.length, -END.length))).data;
}
var known = (value) => ({ is: "known", value });
var NOT_APPLICABLE = { is: "moot" };
async function tryFact(what, find) {
  try {
    return known(await find());
  } catch (error) {
    return { is: "unknown", why: `could not ${what}: ${(0, import_chunk_RTC4DEY3.explain)(error)}` };
  }
}
function derive(fact, next) {
  return fact.is === "known" ? next(fact.value) : fact;
}
var valueOf = (fact) => fact.is === "known" ? fact.value : void 0;
function check(fact, objection) {
  if (fact.is === "moot") return { result: "skipped" };
  if (fact.is === "unknown") return { result: "unknown", detail: fact.why };
  const detail = objection(fact.value);
  return detail ? { result: "failed", detail } : { result: "passed" };
}
function conflicts(movements, policy) {
  const all = movements.flatMap((movement) => movement.conflicts);
  const paths = new Set(all.filter(({ text }) => policy !== "resolve" || !text).map(({ path }) => path));
  return paths.size > 0 && `the saved work conflicts with newer commits in ${(0, import_chunk_RTC4DEY3.codeList)([...paths])}`;
}
function movedTooFar(movements, policy) {
  const commits = Math.max(0, ...movements.map((movement) => movement.commits));
  const overlap = [...new Set(movements.flatMap((movement) => movement.overlap))];
  if (policy === "exact") return commits > 0 && `the target branch has moved by ${(0, import_chunk_RTC4DEY3.count)(commits, "commit")}`;
  return policy === "disjoint" && overlap.length > 0 && `newer commits also changed ${(0, import_chunk_RTC4DEY3.codeList)(overlap)}`;
}
var ISSUE_OBJECTIONS = {
  same: false,
  changed: "the task was edited after the saved work began",
  unrecorded: "nothing shows that the task is unedited since the saved work began"
};
var ROWS = {
  "not-allowed": ({ allowed }) => {
    if (allowed.is === "unknown") return { result: "failed", detail: allowed.why };
    return check(allowed, (may) => !may && "the author of the comment may not write to this repository");
  },
  "unknown-order": (f) => check(known(f.badOrder), (wrong) => wrong),
  "issue-closed": (f, p) => check(known(f.closed), (closed) => closed && p.automatic && "the issue is closed, and no person started this pass"),
  "mid-revert": (f) => check(f.revert, (revert) => revert && (0, import_chunk_RMVYMTRI.describeStandingRevert)(revert)),
  "evaluation-failed": (f) => check(f.surroundings, () => false),
  "no-checkpoint": (f) => check(f.found, ({ ours, otherNames }) => !ours && otherNames.length === 0 && "there is no saved work"),
  "other-name": (f) => check(f.found, ({ ours, otherNames }) => {
    return !ours && otherNames.length > 0 && `the only saved work is under the name ${(0, import_chunk_RTC4DEY3.codeList)(otherNames)}`;
  }),
  "pass-running": (f) => check(f.running, (running) => running && "another pass is still working on this"),
  requested: (_, p) => p.resume === "never" ? { result: "failed", detail: "a fresh start was requested" } : { result: "passed" },
  "edited-by-hand": (f) => check(f.editedByHand, (edited) => edited && "someone committed on top of the saved work"),
  malformed: (f) => check(f.flaw, (flaw) => flaw !== void 0 && `the saved work cannot be trusted: ${flaw}`),
  blocked: (f) => check(f.blockers, (blockers) => blockers.slice(0, 5).join("; ")),
  "pass-limit": (f, p) => check(f.unfinishedPasses, (passes) => {
    const reached = p.automatic && passes >= p["max-passes"];
    return reached && `${(0, import_chunk_RTC4DEY3.count)(passes, "pass", "passes")} ended unfinished, the limit for automatic dispatches`;
  }),
  "too-old": (f, p) => check(f.age, (age) => {
    const limit = (0, import_chunk_RTC4DEY3.describeDuration)(p["max-age"]);
    return age > p["max-age"] && `the saved work is ${(0, import_chunk_RTC4DEY3.describeDuration)(age)} old, and the limit is ${limit}`;
  }),
  "issue-changed": (f) => check(f.issue, (issue) => ISSUE_OBJECTIONS[issue]),
  unsettled: (f) => check(f.settled, (settled) => !settled && "every snapshot was taken in the middle of a merge, rebase or revert"),
  "base-diverged": (f) => check(f.baseInTarget, (held) => !held && "the saved work's base commit is no longer in the target's history"),
  "already-landed": (f) => check(f.landed, (landed) => landed && "the target branch already holds the saved work"),
  "history-lost": (f) => check(
    f.historyLost,
    (lost) => lost && "the saved work merged or was rebased onto another branch, and that history cannot be put back"
  ),
  conflict: (f, p) => check(f.movements, (movements) => conflicts(movements, p["base-policy"])),
  "base-moved": (f, p) => check(f.movements, (movements) => {
    const moved = movedTooFar(movements, p["base-policy"]);
    return moved && `${moved}, which ${(0, import_chunk_RTC4DEY3.code)(`base-policy: ${p["base-policy"]}`)} does not allow`;
  }),
  "checkout-behind": (f) => check(f.baseInCheckout, (held) => !held && "this checkout is older than the saved work"),
  "workspace-dirty": (f) => check(f.overwrites, (paths) => paths.length > 0 && `restoring would overwrite changes to ${(0, import_chunk_RTC4DEY3.codeList)(paths)}`)
};
var STOPS = [
  "not-allowed",
  "unknown-order",
  "issue-closed",
  "pass-running",
  "blocked",
  "pass-limit"
];
var FORCIBLE = ["edited-by-hand", "too-old", "issue-changed"];
var NO_REFUSAL = ["no-checkpoint", "requested", "mid-revert"];
function isOverridden(reason, facts, { resume }) {
  if (FORCIBLE.includes(reason)) return resume === "force" || resume === "ordered";
  const markable = reason === "conflict" && !conflicts(valueOf(facts.movements) ?? [], "resolve");
  return resume === "ordered" && (markable || reason === "base-moved");
}
function verdictOf(facts, policy) {
  const checks = Object.entries(ROWS).map(([reason, row]) => {
    const result = row(facts, policy);
    const overridden = result.result === "failed" && isOverridden(reason, facts, policy);
    return overridden ? { reason, ...result, result: "overridden" } : { reason, ...result };
  });
  const objections = checks.filter(({ result }) => result !== "passed" && result !== "overridden");
  const noWork = objections[0]?.reason === "no-checkpoint" || objections[0]?.reason === "other-name";
  const stops = objections.filter(({ reason, result }) => result === "failed" && STOPS.includes(reason));
  const first = (noWork || stops.some(({ reason }) => reason === "pass-limit") ? stops[0] : void 0) ?? objections[0];
  if (!first) {
    const overridden = checks.flatMap((entry) => entry.result === "overridden" ? entry.detail : []);
    return {
      verdict: "resume",
      reason: overridden.length > 0 ? "forced" : "safe",
      detail: overridden.join("; "),
      checks
    };
  }
  if (first.result === "failed") {
    const verdict = STOPS.includes(first.reason) ? "stop" : "clean";
    return { verdict, reason: first.reason, detail: first.detail, checks };
  }
  const detail = first.result === "unknown" ? first.detail : `could not check ${(0, import_chunk_RTC4DEY3.code)(first.reason)}`;
  return { verdict: "clean", reason: "evaluation-failed", detail, checks };
}
function underRefusalPolicy(verdict, policy) {
  const refused = verdict.verdict === "clean" && !NO_REFUSAL.includes(verdict.reason);
  return refused && policy["on-refusal"] === "stop" && policy.resume !== "never" ? { ...verdict, verdict: "stop" } : verdict;
}
var PASSING = ["evaluation-failed", "checkout-behind", "other-name"];
function decide(facts, policy) {
  const verdict = verdictOf(facts, policy);
  const ordered = verdictOf(facts, { ...policy, resume: "ordered", automatic: false });
  const final = verdict.verdict === "clean" && ordered.verdict !== "resume" && !PASSING.includes(ordered.reason);
  return underRefusalPolicy({ ...verdict, ...final && { final } }, policy);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  NOT_APPLICABLE,
  STOPS,
  decide,
  derive,
  known,
  readNoticeMarker,
  tryFact,
  underRefusalPolicy,
  valueOf,
  writeNoticeMarker
});
