import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  checkList,
  checkpointLine
} from "./chunk-6ZUIVEKT.js";
import {
  bullets,
  paragraphs,
  table
} from "./chunk-PSAHVWB5.js";
import {
  describeStandingRevert
} from "./chunk-HTT5P335.js";
import {
  describeDuration
} from "./chunk-OYHIEOIO.js";
import {
  code,
  codeList,
  count,
  shortId
} from "./chunk-KW7SMFA5.js";

// src/rules/guard.ts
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
      head.markerCommits.length > 0 && `checkpoint commit ${codeList(head.markerCommits.map(shortId))}`
    ],
    ["manifest", head.hasManifest && `the file ${code(".checkpoint/checkpoint.json")}`],
    ["mid-revert", head.reverts.map(describeStandingRevert).join("; ")],
    ["failing-status", head.failingStatuses.length > 0 && `failing status ${codeList(head.failingStatuses)}`],
    ["empty-diff", !head.substantial && "no net change"]
  ];
  return rows.flatMap(([reason, detail]) => detail ? { reason, detail } : []);
}

// src/report/summaries.ts
function renderGuard(findings) {
  if (!findings[0]) return `**The guard passed.** ${GUARD_REASONS.passed}`;
  const lines = findings.map(({ reason, detail }) => `${code(reason)} (${detail}): ${GUARD_REASONS[reason]}`);
  return paragraphs("**Do not merge this yet.**", bullets(lines, 1e4));
}
var MOST_ROWS = 1e3;
function renderSweep(rows, dryRun) {
  const swept = rows.filter(({ result }) => result === "deleted" || result === "would delete").length;
  const cells = rows.slice(0, MOST_ROWS).map(({ branch, age, result, why }) => [code(branch), describeDuration(age), result, why]);
  return paragraphs(
    `**${dryRun ? "Dry run: would delete" : "Deleted"} ${swept} of ${count(rows.length, "checkpoint")}.**`,
    rows.length > 0 && table(["Checkpoint", "Age", "Result", "Why"], cells),
    rows.length > MOST_ROWS && `The first ${MOST_ROWS} are shown.`
  );
}
function renderList(checkpoints, now) {
  if (!checkpoints[0]) return "The remote has no checkpoints.";
  const rows = [
    ["FOR", "PASS", "STATE", "SAVED", "COMMIT", "BRANCH"],
    ...checkpoints.map(({ kind, number, pass, state, savedAt, commit, branch }) => {
      const age = `${describeDuration(now - Date.parse(savedAt))} ago`;
      return [`${kind} ${number}`, String(pass ?? "-"), state, age, shortId(commit), branch];
    })
  ];
  const width = (column) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map(
    (row) => row.map((cell, column) => cell.padEnd(width(column))).join("  ").trimEnd()
  ).join("\n");
}
function renderInspection(opening) {
  const { verdict, reason, detail, checks } = opening.verdict;
  const headline = `**A dispatch now would get ${code(verdict)} (${code(reason)})**${detail ? `: ${detail}` : ""}.`;
  return paragraphs(headline, checkpointLine(opening), checkList(checks));
}

export {
  guardFindings,
  renderGuard,
  renderSweep,
  renderList,
  renderInspection
};
