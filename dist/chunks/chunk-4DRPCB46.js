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
  NOTICE_MARKER: () => NOTICE_MARKER,
  SAVER: () => SAVER,
  STATUS_PREFIX: () => STATUS_PREFIX,
  branchName: () => branchName,
  branchPattern: () => branchPattern,
  isCheckpointBranch: () => isCheckpointBranch,
  markerMessage: () => markerMessage,
  markerName: () => markerName,
  parseBranch: () => parseBranch
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_JC6DX2EX = require("./chunk-JC6DX2EX.js");
var SAVER = { name: "Checkpoint Resume", email: "checkpoint-resume@noreply.invalid" };
function markerMessage(name, subject) {
  const what = `partial work for ${(0, import_chunk_JC6DX2EX.subjectNoun)(subject)} ${subject.number}`;
  return `checkpoint(${name}): INCOMPLETE \u2014 ${what} (unreviewed, do not merge) [skip ci]
`;
}
function markerName(commitSubject) {
  return /^checkpoint\(([^()\s]+)\): INCOMPLETE —/.exec(commitSubject)?.[1]?.toLowerCase();
}
function branchName(name, subject, run, fork = 0) {
  const suffix = fork > 0 ? `-${fork + 1}` : "";
  return `${name}/${subject.kind}-${subject.number}-checkpoint-${run.id}-${run.attempt}${suffix}`;
}
var branchPattern = (name) => `${name}/*-checkpoint-*`;
function parseBranch(branch) {
  const [, name, kind, number, rest = ""] = /^([\w./-]+)\/(issue|pr)-([1-9]\d*)-([\w./-]+)$/.exec(branch) ?? [];
  if (!name) return void 0;
  const subject = { kind: kind === "pr" ? "pr" : "issue", number: Number(number) };
  const named = { name: name.toLowerCase(), subject };
  if (/^checkpoint-\d+-\d+(-\d+)?$/.test(rest)) return { ...named, form: { is: "ours" } };
  const dated = /^(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)$/;
  const startedAt = dated.test(rest) ? Date.parse(rest.replace(dated, "$1-$2-$3T$4:$5:00Z")) : NaN;
  return { ...named, form: Number.isNaN(startedAt) ? { is: "other" } : { is: "dated", startedAt } };
}
var isCheckpointBranch = (branch) => parseBranch(branch)?.form.is === "ours";
var STATUS_PREFIX = "checkpoint/";
var NOTICE_MARKER = "<!-- checkpoint-resume ";
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  NOTICE_MARKER,
  SAVER,
  STATUS_PREFIX,
  branchName,
  branchPattern,
  isCheckpointBranch,
  markerMessage,
  markerName,
  parseBranch
});
