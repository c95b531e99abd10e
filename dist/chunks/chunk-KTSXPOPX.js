import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  subjectNoun
} from "./chunk-J6CBSOMX.js";

// src/checkpoint/marker.ts
var SAVER = { name: "Checkpoint Resume", email: "checkpoint-resume@noreply.invalid" };
function markerMessage(name, subject) {
  const what = `partial work for ${subjectNoun(subject)} ${subject.number}`;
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

export {
  SAVER,
  markerMessage,
  markerName,
  branchName,
  branchPattern,
  parseBranch,
  isCheckpointBranch,
  STATUS_PREFIX,
  NOTICE_MARKER
};
