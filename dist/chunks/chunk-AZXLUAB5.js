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
  guardFindings: () => guardFindings,
  renderGuard: () => renderGuard,
  renderInspection: () => renderInspection,
  renderList: () => renderList,
  renderSweep: () => renderSweep
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_DQ2YPELT = require("./chunk-DQ2YPELT.js");
var import_chunk_WKCTBL2I = require("./chunk-WKCTBL2I.js");
var import_chunk_PLE553WU = require("./chunk-PLE553WU.js");
var import_chunk_IWNJNM7M = require("./chunk-IWNJNM7M.js");
var import_chunk_3DYYIPKJ = require("./chunk-3DYYIPKJ.js");
var GUARD_REASONS = {
  passed: "Nothing partial was found.",
  "marker-commit": "A checkpoint commit is in the history. Resume the checkpoint instead of merging its branch.",
  manifest: "The tree holds `.checkpoint/checkpoint.json`. Publish from a finished pass, or delete the file.",
  "mid-revert": "A `TEMP:` commit still stands. Revert it, or dispatch a pass to put the fix back.",
  "failing-status": "An unfinished pass pushed this head. Dispatch a pass to finish it, or push the rest yourself.",
  "empty-diff": "Merging would change nothing, or only whitespace.",
  "evaluation-failed": "A needed fact could not be had. Mend the named cause and run the check again."
};
function guardFindings(head) {
  const rows = [
    [
      "marker-commit",
      head.markerCommits.length > 0 && `checkpoint commit ${(0, import_chunk_3DYYIPKJ.codeList)(head.markerCommits.map(import_chunk_3DYYIPKJ.shortId))}`
    ],
    ["manifest", head.hasManifest && `the file ${(0, import_chunk_3DYYIPKJ.code)(".checkpoint/checkpoint.json")}`],
    ["mid-revert", head.reverts.map(import_chunk_PLE553WU.describeStandingRevert).join("; ")],
    ["failing-status", head.failingStatuses.length > 0 && `failing status ${(0, import_chunk_3DYYIPKJ.codeList)(head.failingStatuses)}`],
    ["empty-diff", !head.substantial && "no net change"]
  ];
  return rows.flatMap(([reason, detail]) => detail ? { reason, detail } : []);
}
function renderGuard(findings) {
  if (findings.length === 0) return `**The guard passed.** ${GUARD_REASONS.passed}`;
  const lines = findings.map(({ reason, detail }) => `${(0, import_chunk_3DYYIPKJ.code)(reason)} (${detail}): ${GUARD_REASONS[reason]}`);
  return (0, import_chunk_WKCTBL2I.paragraphs)("**Do not merge this yet.**", (0, import_chunk_WKCTBL2I.bullets)(lines, 1e4));
}
var MOST_ROWS = 1e3;
function renderSweep(rows, dryRun) {
  const swept = rows.filter(({ result }) => result === "deleted" || result === "would delete").length;
  const cells = rows.slice(0, MOST_ROWS).map(({ branch, age, result, why }) => [(0, import_chunk_3DYYIPKJ.code)(branch), (0, import_chunk_IWNJNM7M.describeDuration)(age), result, why]);
  return (0, import_chunk_WKCTBL2I.paragraphs)(
    `**${dryRun ? "Dry run: would delete" : "Deleted"} ${swept} of ${(0, import_chunk_3DYYIPKJ.count)(rows.length, "checkpoint")}.**`,
    rows.length > 0 && (0, import_chunk_WKCTBL2I.table)(["Checkpoint", "Age", "Result", "Why"], cells),
    rows.length > MOST_ROWS && `The first ${MOST_ROWS} are shown.`
  );
}
function renderList(checkpoints, now) {
  if (checkpoints.length === 0) return "The remote has no checkpoints.";
  const rows = [
    ["FOR", "PASS", "STATE", "SAVED", "COMMIT", "BRANCH"],
    ...checkpoints.map(({ kind, number, pass, state, savedAt, commit, branch }) => {
      const age = `${(0, import_chunk_IWNJNM7M.describeDuration)(now - Date.parse(savedAt))} ago`;
      return [`${kind} ${number}`, String(pass ?? "-"), state, age, (0, import_chunk_3DYYIPKJ.shortId)(commit), branch];
    })
  ];
  const width = (column) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map(
    (row) => row.map((cell, column) => cell.padEnd(width(column))).join("  ").trimEnd()
  ).join("\n");
}
function renderInspection(opening) {
  const { verdict, reason, detail, checks } = opening.verdict;
  const headline = `**A dispatch now would get ${(0, import_chunk_3DYYIPKJ.code)(verdict)} (${(0, import_chunk_3DYYIPKJ.code)(reason)})**${detail ? `: ${detail}` : ""}.`;
  return (0, import_chunk_WKCTBL2I.paragraphs)(headline, (0, import_chunk_DQ2YPELT.checkpointLine)(opening), (0, import_chunk_DQ2YPELT.checkList)(checks));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  guardFindings,
  renderGuard,
  renderInspection,
  renderList,
  renderSweep
});
