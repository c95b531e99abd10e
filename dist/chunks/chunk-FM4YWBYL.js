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
  INPUTS: () => INPUTS,
  parseInput: () => parseInput,
  parseInputs: () => parseInputs
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_UKMTDGQU = require("./chunk-UKMTDGQU.js");
var import_chunk_IWNJNM7M = require("./chunk-IWNJNM7M.js");
var import_chunk_3DYYIPKJ = require("./chunk-3DYYIPKJ.js");
var text = (value) => value;
var lines = (value) => value.split(/\r\n?|\n/).flatMap((line) => line.trim() || []);
function oneOf(...choices) {
  return (value) => {
    const choice = choices.find((candidate) => candidate === value.toLowerCase());
    if (!choice) throw (0, import_chunk_3DYYIPKJ.badInput)(`Write one of: ${choices.join(", ")}.`);
    return choice;
  };
}
function flag(value) {
  if (/^(true|yes|on|1)$/i.test(value)) return true;
  if (/^(false|no|off|0)$/i.test(value)) return false;
  throw (0, import_chunk_3DYYIPKJ.badInput)("Write true or false.");
}
function period(value) {
  const duration = (0, import_chunk_IWNJNM7M.parseDuration)(value);
  if (duration < import_chunk_IWNJNM7M.SECOND) throw (0, import_chunk_3DYYIPKJ.badInput)("The shortest accepted is 1s.");
  return duration;
}
function wholeNumber(value) {
  if (!/^\d{1,6}$/.test(value) || Number(value) < 1) throw (0, import_chunk_3DYYIPKJ.badInput)("Write a whole number, 1 or more.");
  return Number(value);
}
function pipelineName(value) {
  if (/^[a-z0-9][\w.-]{0,35}$/i.test(value) && !/\.\.|\.lock$|\.$/i.test(value)) return value.toLowerCase();
  throw (0, import_chunk_3DYYIPKJ.badInput)("It goes into branch names and labels: use up to 36 letters, digits, dots, dashes or underscores.");
}
function branchName(value) {
  if (/[\s~^:?*[\\\p{Cc}]|\.\.|^-/u.test(value)) throw (0, import_chunk_3DYYIPKJ.badInput)("Write the name of a branch, such as main.");
  return value.replace(/^refs\/heads\//, "");
}
function folders(value) {
  return lines(value.replaceAll(",", "\n")).map((line) => {
    const folder = line.replaceAll("\\", "/").replace(/^\.\/|\/$/g, "");
    if ((0, import_chunk_3DYYIPKJ.isSafePath)(folder) && !/[*?:]|^~/.test(folder)) return folder;
    throw (0, import_chunk_3DYYIPKJ.badInput)("Name folders inside the checkout, one a line, without wildcards, `..` or `.git`.");
  });
}
var INPUTS = {
  mode: {
    meaning: "`start`, `gate`, `guard` or `sweep`.",
    default: "start",
    parse: oneOf("start", "gate", "guard", "sweep")
  },
  token: { meaning: "Token for the API and for pushes.", parse: text },
  issue: {
    meaning: "Issue or pull request: `7`, `#7` or its URL. In a workflow it comes from the event.",
    parse: import_chunk_UKMTDGQU.parseIssueReference
  },
  name: { meaning: "The pipeline's name in branches, labels and the marker.", default: "agent", parse: pipelineName },
  target: {
    meaning: "Branch that the work is meant for. Unset: a pull request's head; else the checked-out branch, if the remote has it and it is no checkpoint; else the default branch.",
    parse: branchName
  },
  path: { meaning: "The checkout.", default: ".", parse: text },
  budget: { meaning: "Time for the pass, counted from its start.", parse: period },
  reserve: {
    meaning: "The agent's deadline is the budget minus this. At most half the budget is reserved.",
    default: "2m",
    parse: import_chunk_IWNJNM7M.parseDuration
  },
  interval: {
    meaning: "Time between snapshots, from `1s`, or `off`.",
    default: "2m",
    parse: (value) => /^(off|never|none|false)$/i.test(value) ? "off" : period(value)
  },
  "max-age": { meaning: "Oldest checkpoint to resume, since its last snapshot.", default: "7d", parse: period },
  "max-passes": {
    meaning: "Unfinished passes on the same issue text before automatic dispatches stop. A person's always runs.",
    default: "5",
    parse: wholeNumber
  },
  "base-policy": {
    meaning: "How far the target may have moved: `exact` (not at all), `disjoint` (in none of the work's files), `merge` (without conflict) or `resolve` (text conflicts are left marked for the agent).",
    default: "disjoint",
    parse: oneOf("exact", "disjoint", "merge", "resolve")
  },
  resume: {
    meaning: "`auto`; `never` starts clean; `force` overrides `too-old`, `issue-changed` and `edited-by-hand`.",
    default: "auto",
    parse: oneOf("auto", "never", "force")
  },
  exclude: { meaning: "Gitignore-style lines. Matching files are never saved.", parse: lines },
  secrets: { meaning: "Values, one a line, that must never be pushed or posted.", parse: lines },
  notice: {
    meaning: "`auto` is quiet while there is no checkpoint and nothing to report; `always`; `never` posts no comment.",
    default: "auto",
    parse: oneOf("auto", "always", "never")
  },
  "trigger-label": {
    meaning: "Label to remove after an unfinished pass, so that applying it again is one click.",
    parse: text
  },
  continue: { meaning: "Dispatch the next pass after one that saved new work.", default: "false", parse: flag },
  "resolve-threads": {
    meaning: "Resolve the review threads that this pass earned, once their fix is on the pull request.",
    default: "false",
    parse: flag
  },
  "keep-dependencies": {
    meaning: "Ignored folders, one a line, to keep between passes on a reused runner.",
    parse: folders
  },
  import: { meaning: "An OpenCheckpoint file to start from when the issue has no checkpoint.", parse: text },
  outcome: {
    meaning: "How the agent ended: `success`, `failure`, `cancelled` or `skipped`.",
    parse: (value) => oneOf("success", "failure", "cancelled", "skipped")(value.replace(/celed$/i, "celled"))
  },
  verify: { meaning: "Gate: a shell command that must pass.", parse: text },
  "require-claim": {
    meaning: "Gate: the agent must have run `checkpoint done` in this pass.",
    default: "true",
    parse: flag
  },
  "require-new-work": {
    meaning: "Gate: `false` lets a resumed pass complete with no edit of its own, on a fresh claim and a passing `verify`.",
    default: "true",
    parse: flag
  },
  retention: { meaning: "Sweep: delete checkpoints last saved longer ago than this.", default: "30d", parse: period },
  "dry-run": { meaning: "Sweep: report, and delete nothing.", default: "false", parse: flag }
};
function parseInput(name, typed) {
  const input = INPUTS[name];
  const trimmed = typed?.trim() ?? "";
  const value = trimmed === "" ? input.default : trimmed;
  try {
    return value === void 0 ? void 0 : input.parse(value);
  } catch (error) {
    if (!(error instanceof import_chunk_3DYYIPKJ.Problem)) throw error;
    throw (0, import_chunk_3DYYIPKJ.badInput)(`The value ${(0, import_chunk_3DYYIPKJ.code)(trimmed)} is not valid for \`${name}\`. ${error.message}`);
  }
}
function parseInputs(read) {
  const names = Object.keys(INPUTS);
  return Object.fromEntries(names.map((name) => [name, parseInput(name, read(name))]));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  INPUTS,
  parseInput,
  parseInputs
});
