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
  writeManifest: () => writeManifest
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_RMVYMTRI = require("./chunk-RMVYMTRI.js");
var import_chunk_CQY4NJ4T = require("./chunk-CQY4NJ4T.js");
var import_chunk_24EZD4UY = require("./chunk-24EZD4UY.js");
var import_chunk_XQQVUU2G = require("./chunk-XQQVUU2G.js");
var import_chunk_FZVOAD6O = require("./chunk-FZVOAD6O.js");
var OMISSION_KINDS = {
  "secret-name": "sensitive",
  secret: "sensitive",
  "too-large": "size",
  bulk: "size",
  dependencies: "irrelevant",
  excluded: "irrelevant"
};
function statement({ id, kind, text, origin, at, rationale, retracted }) {
  if (kind === "next" || kind === "advice") return [];
  return [
    {
      id: `note:${id}`,
      kind,
      text,
      origin: { type: origin },
      recorded_at: at,
      ...kind === "decision" && { rationale: rationale ?? "No reason was recorded." },
      ...retracted && { status: "retracted" }
    }
  ];
}
function action({ id, state, description, history, last }) {
  return {
    // A cancelled operation may not reopen, so each attempt is an operation of its own.
    id: `effect:${history.filter(({ event }) => event === "begin").length}:${id}`,
    kind: "action",
    description: description ?? id,
    effect: "unknown",
    last_attempt_at: last.at,
    status: { uncertain: "uncertain", done: "completed", abandoned: "cancelled" }[state],
    ...state === "uncertain" && { resume: "verify_first" }
  };
}
function progress({ tasks, notes }) {
  const underWay = tasks.filter(({ state }) => state === "running" || state === "interrupted");
  return {
    completed: tasks.filter(({ state }) => state === "done").map(({ id, description, last }) => ({
      id: `task:${id}`,
      description: description ?? id,
      completed_at: last.at
    })),
    ...underWay.length > 0 && { focus: { description: underWay.map(({ id }) => id).join(", ") } },
    next: notes.filter(({ kind, retracted }) => kind === "next" && !retracted).map(({ id, text }) => ({ id: `note:${id}`, description: text }))
  };
}
function documentId(manifest) {
  const hex = (0, import_chunk_FZVOAD6O.sha256)(JSON.stringify(manifest));
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "urn:uuid:$1-$2-8$3-8$4-$5");
}
function writeManifest(manifest) {
  const { subject, repository, pass } = manifest;
  const journal = (0, import_chunk_CQY4NJ4T.foldJournal)(manifest.journal, pass.number);
  const latest = Math.max(Date.parse(manifest.savedAt), ...manifest.journal.map(({ at }) => Date.parse(at)));
  const document = {
    opencheckpoint: "0.1",
    id: documentId(manifest),
    created_at: new Date(latest).toISOString(),
    source: { producer: { name: "checkpoint-resume" } },
    task: {
      objective: `Finish ${(0, import_chunk_XQQVUU2G.subjectNoun)(subject)} ${subject.number} of ${repository.name}.`,
      status: pass.ending ? "paused" : "active"
    },
    progress: progress(journal),
    statements: journal.notes.flatMap(statement),
    resources: [
      { id: "base", kind: "repository", locator: { system: "git", key: manifest.target }, revision: manifest.base }
    ],
    operations: [
      ...journal.effects.map(action),
      ...journal.approvals.map(({ id, sha256: digest, at }) => ({
        id: `approval:${(0, import_chunk_FZVOAD6O.sha256)(id + digest)}`,
        kind: "approval",
        description: `Approve ${id} with SHA-256 ${digest}. The decision is in the issue's comments.`,
        status: "awaiting",
        requested_at: at
      }))
    ],
    derivation: {
      method: "captured",
      omissions: manifest.omissions.map(({ path, reason }) => ({
        description: `${path}: ${import_chunk_24EZD4UY.OMISSIONS[reason].why}`,
        reason: OMISSION_KINDS[reason] ?? "unavailable"
      }))
    },
    extensions: { [import_chunk_RMVYMTRI.EXTENSION]: manifest }
  };
  const wellFormed = (_, value) => typeof value === "string" ? value.replace(new RegExp("\\p{Cs}", "gu"), "\uFFFD") : value;
  return `${JSON.stringify(document, wellFormed)}
`;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  writeManifest
});
