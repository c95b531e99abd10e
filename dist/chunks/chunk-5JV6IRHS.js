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
  GUARD_CONTEXT: () => GUARD_CONTEXT,
  GUARD_REASONS: () => GUARD_REASONS,
  failingMarks: () => failingMarks,
  guardFindings: () => guardFindings,
  guardStatus: () => guardStatus,
  markFindings: () => markFindings
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_RMVYMTRI = require("./chunk-RMVYMTRI.js");
var import_chunk_RTC4DEY3 = require("./chunk-RTC4DEY3.js");
var GUARD_CONTEXT = "checkpoint/guard";
var GUARD_REASONS = {
  passed: "Nothing partial was found.",
  "marker-commit": "A checkpoint commit is in the history. Resume the checkpoint instead of merging its branch.",
  manifest: "The tree holds `.checkpoint/checkpoint.json`. Publish from a finished pass, or delete the file.",
  "mid-revert": "A `TEMP:` commit still stands. Revert it, or dispatch a pass to put the fix back.",
  "failing-status": "An unfinished pass pushed this head. Dispatch a pass to finish it, or push the rest yourself.",
  "empty-diff": "Merging would change nothing, or only whitespace.",
  "evaluation-failed": "A needed fact could not be had. Mend the named cause and run the check again."
};
var describeMarks = (marks) => `failing status ${(0, import_chunk_RTC4DEY3.codeList)(marks)}`;
function guardFindings(head) {
  const rows = [
    [
      "marker-commit",
      head.markerCommits.length > 0 && `checkpoint commit ${(0, import_chunk_RTC4DEY3.codeList)(head.markerCommits.map(import_chunk_RTC4DEY3.shortId))}`
    ],
    ["manifest", head.hasManifest && `the file ${(0, import_chunk_RTC4DEY3.code)(".checkpoint/checkpoint.json")}`],
    ["mid-revert", head.reverts.map(import_chunk_RMVYMTRI.describeStandingRevert).join("; ")],
    ["failing-status", head.failingStatuses.length > 0 && describeMarks(head.failingStatuses)],
    ["empty-diff", !head.substantial && "no net change"]
  ];
  return rows.flatMap(([reason, detail]) => detail ? { reason, detail } : []);
}
function failingMarks(statuses) {
  return statuses.flatMap(
    ({ context, passing }) => !passing && context.startsWith(import_chunk_RMVYMTRI.STATUS_PREFIX) && context !== GUARD_CONTEXT ? context : []
  );
}
function markFindings(marks) {
  return marks.length > 0 ? [{ reason: "failing-status", detail: describeMarks(marks) }] : [];
}
function guardStatus(findings) {
  if (findings.length === 0) return { state: "success", description: GUARD_REASONS.passed };
  return { state: "failure", description: `Do not merge yet: ${findings.map(({ reason }) => reason).join(", ")}.` };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  GUARD_CONTEXT,
  GUARD_REASONS,
  failingMarks,
  guardFindings,
  guardStatus,
  markFindings
});
