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
  renderGuard: () => renderGuard,
  renderInspection: () => renderInspection,
  renderList: () => renderList,
  renderSweep: () => renderSweep,
  sweepFailure: () => sweepFailure
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_5JV6IRHS = require("./chunk-5JV6IRHS.js");
var import_chunk_TLYWLRHR = require("./chunk-TLYWLRHR.js");
var import_chunk_24EZD4UY = require("./chunk-24EZD4UY.js");
var import_chunk_RTC4DEY3 = require("./chunk-RTC4DEY3.js");
function renderGuard(findings) {
  if (findings.length === 0) return `**The guard passed.** ${import_chunk_5JV6IRHS.GUARD_REASONS.passed}`;
  const lines = findings.map(({ reason, detail }) => `${(0, import_chunk_RTC4DEY3.code)(reason)} (${detail}): ${import_chunk_5JV6IRHS.GUARD_REASONS[reason]}`);
  return (0, import_chunk_24EZD4UY.paragraphs)("**Do not merge this yet.**", (0, import_chunk_24EZD4UY.bullets)(lines, 1e4));
}
var MOST_ROWS = 1e3;
function renderSweep(rows, dryRun) {
  const swept = rows.filter(({ result }) => result === "deleted" || result === "would delete").length;
  const cells = rows.slice(0, MOST_ROWS).map(({ branch, age, result, why }) => [(0, import_chunk_RTC4DEY3.code)(branch), (0, import_chunk_RTC4DEY3.describeDuration)(age), result, why]);
  return (0, import_chunk_24EZD4UY.paragraphs)(
    `**${dryRun ? "Dry run: would delete" : "Deleted"} ${swept} of ${(0, import_chunk_RTC4DEY3.count)(rows.length, "checkpoint")}.**`,
    rows.length > 0 && (0, import_chunk_24EZD4UY.table)(["Checkpoint", "Age", "Result", "Why"], cells),
    rows.length > MOST_ROWS && `The first ${MOST_ROWS} are shown.`
  );
}
function renderList(checkpoints, now) {
  if (checkpoints.length === 0) return "The remote has no checkpoints.";
  const rows = [
    ["FOR", "PASS", "STATE", "SAVED", "COMMIT", "BRANCH"],
    ...checkpoints.map(({ kind, number, pass, state, savedAt, commit, branch }) => {
      const age = `${(0, import_chunk_RTC4DEY3.describeDuration)(now - Date.parse(savedAt))} ago`;
      return [`${kind} ${number}`, String(pass ?? "-"), state, age, (0, import_chunk_RTC4DEY3.shortId)(commit), branch];
    })
  ];
  const width = (column) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map(
    (row) => row.map((cell, column) => cell.padEnd(width(column))).join("  ").trimEnd()
  ).join("\n");
}
var WOULD = { resume: "resume the saved work", clean: "start fresh", stop: "not start" };
function renderInspection(opening) {
  const { verdict, reason, detail, checks } = opening.verdict;
  const headline = `**The next pass would ${WOULD[verdict]} (${(0, import_chunk_RTC4DEY3.code)(reason)})**${detail ? `: ${detail}` : ""}.`;
  return (0, import_chunk_24EZD4UY.paragraphs)(headline, (0, import_chunk_TLYWLRHR.checkpointLine)(opening), (0, import_chunk_TLYWLRHR.checkList)(checks));
}
function sweepFailure(rows) {
  const failed = rows.filter(({ result }) => result === "failed");
  const [first] = failed;
  return first && new import_chunk_RTC4DEY3.Problem(`${(0, import_chunk_RTC4DEY3.count)(failed.length, "checkpoint")} could not be swept: ${first.why}.`);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  renderGuard,
  renderInspection,
  renderList,
  renderSweep,
  sweepFailure
});
