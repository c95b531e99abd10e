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
  addEvent: () => addEvent,
  addNote: () => addNote,
  approvalCommands: () => approvalCommands,
  approvalState: () => approvalState,
  approvalsNow: () => approvalsNow,
  openWork: () => openWork,
  pathInCheckout: () => pathInCheckout,
  readJournal: () => readJournal,
  refuseSecrets: () => refuseSecrets,
  requestApproval: () => requestApproval,
  requireLine: () => requireLine,
  retractNote: () => retractNote
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_DAUDYQXB = require("./chunk-DAUDYQXB.js");
var import_chunk_MYRB42Q6 = require("./chunk-MYRB42Q6.js");
var import_chunk_CQY4NJ4T = require("./chunk-CQY4NJ4T.js");
var import_chunk_VI634REA = require("./chunk-VI634REA.js");
var import_chunk_YGMBGPPY = require("./chunk-YGMBGPPY.js");
var import_chunk_XQQVUU2G = require("./chunk-XQQVUU2G.js");
var import_chunk_FZVOAD6O = require("./chunk-FZVOAD6O.js");
var import_chunk_RTC4DEY3 = require("./chunk-RTC4DEY3.js");
var import_node_crypto = require("node:crypto");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
function refuseTaskEvent(id, event, state) {
  const task = `Task ${(0, import_chunk_RTC4DEY3.code)(id)}`;
  if (state === "done") return new import_chunk_RTC4DEY3.Problem(`${task} is already done. Do not run it again.`, "alreadyDone");
  if (state === void 0) {
    if (event === "start") return void 0;
    return new import_chunk_RTC4DEY3.Problem(`${task} was never started. Run ${(0, import_chunk_RTC4DEY3.code)(`checkpoint task start ${id}`)} first.`, "unknownId");
  }
  if (event === "drop") return void 0;
  if (state === "running") {
    if (event === "done" || event === "fail") return void 0;
    return new import_chunk_RTC4DEY3.Problem(`${task} is already running. Leave it, or end that attempt with \`task fail\`.`, "running");
  }
  if (event === "retry") return void 0;
  const retry = (0, import_chunk_RTC4DEY3.code)(`checkpoint task retry ${id}`);
  return new import_chunk_RTC4DEY3.Problem(`${task} is ${state}. Check what it left behind, then run ${retry}.`, "needsRetry");
}
function refuseEffectEvent(id, event, state) {
  const effect = `Effect ${(0, import_chunk_RTC4DEY3.code)(id)}`;
  if (state === "done") return new import_chunk_RTC4DEY3.Problem(`${effect} has already happened. Do not repeat it.`, "alreadyDone");
  if (event !== "begin") {
    if (state === "uncertain") return void 0;
    return new import_chunk_RTC4DEY3.Problem(`${effect} is not open. Run ${(0, import_chunk_RTC4DEY3.code)(`checkpoint effect begin ${id}`)} first.`, "unknownId");
  }
  if (state !== "uncertain") return void 0;
  const remedy = "Check the outside system, then run `effect done` if it happened or `effect abandon` if it did not.";
  return new import_chunk_RTC4DEY3.Problem(`${effect} was begun and never confirmed. ${remedy}`, "uncertain");
}
var OPEN_APPROVALS = {
  awaiting: "awaits a maintainer's approval",
  stale: "changed after its approval was requested; request it again",
  rejected: "was rejected; revise it and request approval again, or delete it"
};
function openWork({ tasks, effects }, approvals) {
  return [
    ...effects.flatMap(
      ({ id, state }) => state === "uncertain" ? `effect ${(0, import_chunk_RTC4DEY3.code)(id)} is uncertain; check it, then confirm or abandon it` : []
    ),
    ...approvals.flatMap(({ path, state }) => OPEN_APPROVALS[state] ? `${(0, import_chunk_RTC4DEY3.code)(path)} ${OPEN_APPROVALS[state]}` : []),
    ...tasks.flatMap(({ id, state }) => {
      if (state === "done" || state === "dropped") return [];
      return `task ${(0, import_chunk_RTC4DEY3.code)(id)} is ${state}; ${state === "running" ? "finish" : "retry"} or drop it`;
    })
  ];
}
async function refuseSecrets({ files }, ...texts) {
  if (await (0, import_chunk_DAUDYQXB.looksSecret)(
    texts.join("\n"),
    new import_chunk_YGMBGPPY.SecretValues([...(0, import_chunk_VI634REA.recordedSecrets)(files), ...(0, import_chunk_YGMBGPPY.secretsInEnvironment)(process.env)])
  )) {
    throw (0, import_chunk_RTC4DEY3.badInput)(
      "That text looks like it holds a secret, and it would be pushed. Say where the value is kept instead."
    );
  }
}
function requireLine(what, text) {
  if (text === void 0) return;
  if (text.trim() === "") throw (0, import_chunk_RTC4DEY3.badInput)(`The ${what} is empty. Say it in one line.`);
  if (/[\r\n]/.test(text)) throw (0, import_chunk_RTC4DEY3.badInput)(`The ${what} must be one line. Put details in a file and name the file.`);
  if (text.length > import_chunk_VI634REA.LIMITS.evidenceCharacters) {
    throw (0, import_chunk_RTC4DEY3.badInput)(
      `The ${what} is over ${import_chunk_VI634REA.LIMITS.evidenceCharacters} characters. Put details in a file and name the file.`
    );
  }
}
async function requireWording(open, id, { text, evidence }) {
  await refuseSecrets(open, id, text, evidence);
  if (!import_chunk_VI634REA.ID_PATTERN.test(id) || id.includes("..")) {
    throw (0, import_chunk_RTC4DEY3.badInput)(
      `${(0, import_chunk_RTC4DEY3.code)(id)} cannot be an id. Use up to 100 letters, digits, dots, dashes, colons or underscores, and no path.`
    );
  }
  requireLine("description or reason", text);
  requireLine("evidence", evidence);
  if (evidence && /(^|[\s/\\])\.\.[/\\]/.test(evidence)) {
    throw (0, import_chunk_RTC4DEY3.badInput)("The evidence holds a path that goes up with `..`. Name files from the root of the checkout.");
  }
}
var stamp = ({ pass }) => ({ at: (/* @__PURE__ */ new Date()).toISOString(), pass: pass.number });
function hasRoom({ files }, record, share = 1) {
  return files.journal.bytes() + (0, import_chunk_CQY4NJ4T.recordBytes)(record) <= import_chunk_VI634REA.LIMITS.journalBytes * share;
}
var full = () => new import_chunk_RTC4DEY3.Problem(`The journal is full (${import_chunk_VI634REA.LIMITS.journalBytes / 1e3} kB). Keep further details in a file.`);
function withinRoom(open, record) {
  if (hasRoom(open, record)) return record;
  const opens = record.event === "start" || record.event === "begin";
  if (opens || record.event === "retry" && !hasRoom(open, record, 2)) throw full();
  return { ...record, text: record.text && (0, import_chunk_RTC4DEY3.shorten)(record.text, 40), evidence: void 0 };
}
function readJournal({ pass, files }) {
  const { records, malformed } = files.journal.read();
  return { ...(0, import_chunk_CQY4NJ4T.foldJournal)(records, pass.number), malformed };
}
async function addNote(open, { kind, text, evidence, rationale }) {
  const id = `n-${(0, import_node_crypto.randomBytes)(4).toString("hex")}`;
  if (text.trim() === "") throw (0, import_chunk_RTC4DEY3.badInput)("The note is empty. Give its text as an argument.");
  if (text.length > import_chunk_VI634REA.LIMITS.noteCharacters) {
    throw (0, import_chunk_RTC4DEY3.badInput)(`A note holds at most ${(0, import_chunk_RTC4DEY3.count)(import_chunk_VI634REA.LIMITS.noteCharacters, "character")}. Split it, or name a file.`);
  }
  await Promise.all([
    refuseSecrets(open, text),
    (rationale ?? evidence) && requireWording(open, id, { text: rationale, evidence })
  ]);
  const record = { ...stamp(open), type: "note", id, kind, text, evidence, rationale, origin: "agent" };
  if (!hasRoom(open, record, 0.9)) throw full();
  return open.files.journal.add(record) ? id : addNote(open, { kind, text, evidence, rationale });
}
async function retractNote(open, id, why) {
  await requireWording(open, id, { text: why });
  const note = readJournal(open).notes.find((candidate) => candidate.id === id);
  if (!note) throw new import_chunk_RTC4DEY3.Problem(`There is no note ${(0, import_chunk_RTC4DEY3.code)(id)}. \`checkpoint status\` lists them.`, "unknownId");
  if (note.origin === "user" || note.origin === "system")
    throw (0, import_chunk_RTC4DEY3.badInput)(`Note ${(0, import_chunk_RTC4DEY3.code)(id)} is not an agent's to retract.`);
  open.files.journal.add({ ...stamp(open), type: "retraction", id, text: why });
}
async function addEvent(open, id, move, wording) {
  await requireWording(open, id, wording);
  for (; ; ) {
    const seq = open.files.journal.nextSeq({ type: move.type, id });
    const { tasks, effects } = readJournal(open);
    const refusal = move.type === "task" ? refuseTaskEvent(id, move.event, tasks.find((task) => task.id === id)?.state) : refuseEffectEvent(id, move.event, effects.find((effect) => effect.id === id)?.state);
    if (refusal) throw refusal;
    if (open.files.journal.add(withinRoom(open, { ...stamp(open), ...move, ...wording, id, seq }))) return;
  }
}
function approvalCommands(body) {
  return (0, import_chunk_MYRB42Q6.commandsIn)(body).flatMap(({ verb, rest }) => {
    if (verb !== "approve" && verb !== "reject" || rest === "") return [];
    return { decision: verb === "approve" ? "approved" : "rejected", path: rest.replace(/^\.\//, "") };
  });
}
function approvalState(request, current, decisions) {
  const decision = decisions.findLast(({ path, sha256: sha2562 }) => path === request.path && sha2562 === request.sha256);
  if (current === request.sha256) return decision?.decision ?? "awaiting";
  return current === void 0 && decision?.decision === "rejected" ? "withdrawn" : "stale";
}
function digestOnDisk({ layout }, path) {
  const file = (0, import_node_path.join)(layout.root, path);
  const stat = (0, import_chunk_FZVOAD6O.statIfPresent)(file);
  return stat?.isFile() && stat.size <= import_chunk_VI634REA.LIMITS.fileBytes ? (0, import_chunk_FZVOAD6O.sha256)((0, import_node_fs.readFileSync)(file)) : void 0;
}
function pathInCheckout({ layout }, typed) {
  const real = (0, import_chunk_FZVOAD6O.ifPresent)(() => (0, import_node_fs.realpathSync)((0, import_node_path.resolve)(typed)));
  const path = (0, import_node_path.relative)((0, import_node_fs.realpathSync)(layout.root), real ?? (0, import_node_path.resolve)(typed)).split(import_node_path.sep).join("/");
  if (!(0, import_chunk_XQQVUU2G.isSafePath)(path) || /^[A-Za-z]:/.test(path)) {
    throw (0, import_chunk_RTC4DEY3.badInput)(`${(0, import_chunk_RTC4DEY3.code)(typed)} is outside the checkout's files. Name a file inside the checkout.`);
  }
  if (!real || !(0, import_chunk_FZVOAD6O.statIfPresent)(real)?.isFile()) throw (0, import_chunk_RTC4DEY3.badInput)(`${(0, import_chunk_RTC4DEY3.code)(typed)} is not a file. Write it first.`);
  requireLine("path", path);
  return path;
}
async function requestApproval(open, path) {
  await refuseSecrets(open, path);
  const digest = digestOnDisk(open.pass, path);
  if (!digest) throw (0, import_chunk_RTC4DEY3.badInput)(`${(0, import_chunk_RTC4DEY3.code)(path)} is too large to be saved, so nobody could approve it.`);
  const current = readJournal(open).approvals.find(({ id }) => id === path);
  if (current?.sha256 === digest) return;
  const subject = { type: "approval", id: path };
  while (!open.files.journal.add({ ...stamp(open), ...subject, seq: open.files.journal.nextSeq(subject), sha256: digest })) ;
}
function approvalsNow(pass, { approvals }) {
  return approvals.map(({ id: path, sha256: digest, pass: askedIn }) => ({
    path,
    // Decisions were read at the start, so none answers a request of this pass.
    state: approvalState(
      { path, sha256: digest },
      digestOnDisk(pass, path),
      askedIn < pass.number ? pass.decisions : []
    )
  }));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  addEvent,
  addNote,
  approvalCommands,
  approvalState,
  approvalsNow,
  openWork,
  pathInCheckout,
  readJournal,
  refuseSecrets,
  requestApproval,
  requireLine,
  retractNote
});
