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
  ID_PATTERN: () => ID_PATTERN,
  LIMITS: () => LIMITS,
  NOTE_KINDS: () => NOTE_KINDS,
  NO_PASS: () => NO_PASS,
  createStateFolder: () => createStateFolder,
  iso_exports: () => iso_exports,
  journalRecord: () => journalRecord,
  openPass: () => openPass,
  passAround: () => passAround,
  passFiles: () => passFiles,
  passOfCheckout: () => passOfCheckout,
  passesBeside: () => passesBeside,
  pointTo: () => pointTo,
  readStartReport: () => readStartReport,
  recallSecrets: () => recallSecrets,
  recordedSecrets: () => recordedSecrets,
  timestamp: () => timestamp,
  withStateFolder: () => withStateFolder,
  writeShims: () => writeShims
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_5PP7YP2D = require("./chunk-5PP7YP2D.js");
var import_chunk_XQQVUU2G = require("./chunk-XQQVUU2G.js");
var import_chunk_FZVOAD6O = require("./chunk-FZVOAD6O.js");
var import_chunk_RTC4DEY3 = require("./chunk-RTC4DEY3.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
var import_node_path = require("node:path");
var import_node_path2 = require("node:path");
var import_node_fs = require("node:fs");
var import_node_os = require("node:os");
var import_node_path3 = require("node:path");
var MB = 1e6;
var LIMITS = {
  fileBytes: 50 * MB,
  changedFiles: 2e4,
  totalBytes: 500 * MB,
  manifestBytes: MB,
  manifestDepth: 32,
  commentCharacters: 65536,
  briefingBytes: 2e5,
  briefingOutputBytes: 99e3,
  verifyOutputBytes: 4e3,
  referencePieces: 30,
  referenceBytes: 20 * MB,
  keptCommits: 200,
  journalBytes: 3e5,
  noteCharacters: 2e3,
  evidenceCharacters: 300,
  namedOmissions: 200,
  keptDependencyDays: 7,
  keptDependencySets: 10
};
var iso_exports = {};
(0, import_chunk_KIZ6KU7F.__export)(iso_exports, {
  ZodISODate: () => import_chunk_5PP7YP2D.ZodISODate,
  ZodISODateTime: () => import_chunk_5PP7YP2D.ZodISODateTime,
  ZodISODuration: () => import_chunk_5PP7YP2D.ZodISODuration,
  ZodISOTime: () => import_chunk_5PP7YP2D.ZodISOTime,
  date: () => date,
  datetime: () => datetime,
  duration: () => duration,
  time: () => time
});
function datetime(params) {
  return (0, import_chunk_5PP7YP2D._isoDateTime)(import_chunk_5PP7YP2D.ZodISODateTime, params);
}
function date(params) {
  return (0, import_chunk_5PP7YP2D._isoDate)(import_chunk_5PP7YP2D.ZodISODate, params);
}
function time(params) {
  return (0, import_chunk_5PP7YP2D._isoTime)(import_chunk_5PP7YP2D.ZodISOTime, params);
}
function duration(params) {
  return (0, import_chunk_5PP7YP2D._isoDuration)(import_chunk_5PP7YP2D.ZodISODuration, params);
}
var NOTE_KINDS = ["observation", "decision", "hypothesis", "question", "constraint", "next"];
var ID_PATTERN = /^[A-Za-z0-9][A-Za-z0-9._:-]{0,99}$/;
var timestamp = iso_exports.datetime({ precision: 3 });
var id = (0, import_chunk_5PP7YP2D.string)().regex(ID_PATTERN);
var text = (0, import_chunk_5PP7YP2D.string)().min(1).max(LIMITS.noteCharacters);
var common = { at: timestamp, pass: (0, import_chunk_5PP7YP2D.int)().min(0), evidence: text.optional() };
var sequenced = { ...common, seq: (0, import_chunk_5PP7YP2D.int)().min(1), text: text.optional() };
var journalRecord = (0, import_chunk_5PP7YP2D.discriminatedUnion)("type", [
  (0, import_chunk_5PP7YP2D.object)({
    ...common,
    type: (0, import_chunk_5PP7YP2D.literal)("note"),
    id,
    /** The last three come only from imported documents. */
    kind: (0, import_chunk_5PP7YP2D._enum)([...NOTE_KINDS, "instruction", "external", "advice"]),
    text,
    rationale: text.optional(),
    origin: (0, import_chunk_5PP7YP2D._enum)(["agent", "user", "system", "tool", "application", "external"])
  }).refine(({ kind, origin }) => kind !== (origin === "user" || origin === "system" ? "external" : "instruction")),
  (0, import_chunk_5PP7YP2D.object)({ ...common, type: (0, import_chunk_5PP7YP2D.literal)("retraction"), id, text: text.optional() }),
  (0, import_chunk_5PP7YP2D.object)({ ...sequenced, type: (0, import_chunk_5PP7YP2D.literal)("task"), id, event: (0, import_chunk_5PP7YP2D._enum)(["start", "retry", "done", "fail", "drop"]) }),
  (0, import_chunk_5PP7YP2D.object)({ ...sequenced, type: (0, import_chunk_5PP7YP2D.literal)("effect"), id, event: (0, import_chunk_5PP7YP2D._enum)(["begin", "done", "abandon"]) }),
  (0, import_chunk_5PP7YP2D.object)({
    ...sequenced,
    type: (0, import_chunk_5PP7YP2D.literal)("approval"),
    id: (0, import_chunk_5PP7YP2D.string)().max(LIMITS.evidenceCharacters).refine(import_chunk_XQQVUU2G.isSafePath),
    sha256: (0, import_chunk_5PP7YP2D.string)().regex(/^[0-9a-f]{64}$/),
    /** When the requesting pass last saved. Only a later comment can answer the request. */
    askedAt: timestamp.optional()
  })
]);
var stem = ({ type, id: id2 }) => `${type}-${(0, import_chunk_FZVOAD6O.sha256)(id2).slice(0, 16)}-`;
var nameOf = (record) => `${stem(record)}${"seq" in record ? record.seq : 1}.json`;
var JournalFolder = class {
  constructor(folder) {
    this.folder = folder;
  }
  folder;
  names() {
    return (0, import_chunk_FZVOAD6O.listFolder)(this.folder).sort();
  }
  bytes() {
    return this.names().reduce((total, name) => total + ((0, import_chunk_FZVOAD6O.statIfPresent)((0, import_node_path2.join)(this.folder, name))?.size ?? 0), 0);
  }
  nextSeq(subject) {
    const prefix = stem(subject);
    const taken = this.names().map((name) => name.startsWith(prefix) ? parseInt(name.slice(prefix.length)) || 0 : 0);
    return Math.max(0, ...taken) + 1;
  }
  /** False if another writer took this place in the sequence first. */
  add(record) {
    return (0, import_chunk_FZVOAD6O.createFile)((0, import_node_path2.join)(this.folder, nameOf(record)), JSON.stringify(record));
  }
  read() {
    const contents = { records: [], malformed: [] };
    const names = this.names();
    for (const name of names) {
      const path = (0, import_node_path2.join)(this.folder, name);
      const stat = (0, import_chunk_FZVOAD6O.statIfPresent)(path);
      const text2 = stat?.isFile() && stat.size < 5e4 ? (0, import_chunk_FZVOAD6O.readIfPresent)(path) : void 0;
      const record = journalRecord.safeParse((0, import_chunk_FZVOAD6O.parseJson)(text2 ?? "")).data;
      if (record && nameOf(record) === name) contents.records.push(record);
      else contents.malformed.push(path);
    }
    return contents;
  }
};
function passFiles(folder) {
  const slot = (...path) => new import_chunk_FZVOAD6O.StateFile((0, import_node_path.join)(folder, ...path));
  const many = (name) => ({
    slot: (id2) => slot(name, id2),
    all: () => (0, import_chunk_FZVOAD6O.listFolder)((0, import_node_path.join)(folder, name)).flatMap((id2) => [slot(name, id2).read() ?? []].flat()),
    ids: () => (0, import_chunk_FZVOAD6O.listFolder)((0, import_node_path.join)(folder, name))
  });
  return {
    folder,
    lock: (0, import_node_path.join)(folder, "lock"),
    noticeLock: (0, import_node_path.join)(folder, "notice-lock"),
    briefing: (0, import_node_path.join)(folder, "briefing.md"),
    watchdogLog: (0, import_node_path.join)(folder, "watchdog.log"),
    pass: slot("pass"),
    access: slot("access"),
    secrets: many("secrets"),
    base: slot("base"),
    hashes: slot("hashes"),
    series: slot("series"),
    verify: slot("verify"),
    verifyPulse: (0, import_node_path.join)(folder, "verify-pulse"),
    /** Deleted when the pass ends, so that a full disk has room for the last save and the notice. */
    ballast: (0, import_node_path.join)(folder, "ballast"),
    requests: (0, import_node_path.join)(folder, "requests"),
    startReport: slot("start-report"),
    watchdog: slot("watchdog"),
    watchdogFailures: slot("watchdog-failures"),
    run: slot("run"),
    claims: many("claims"),
    holds: many("holds"),
    gate: slot("gate"),
    notice: slot("notice"),
    /** From a `finish` that could not save. */
    outcome: slot("outcome"),
    journal: new JournalFolder((0, import_node_path.join)(folder, "journal"))
  };
}
var NO_PASS = "No pass is under way here. In a workflow, put the start step first; in a shell, run `checkpoint start` in this checkout.";
function openPass(folder) {
  const files = passFiles(folder ?? "");
  const pass = folder ? files.pass.read() : void 0;
  if (!pass) throw new import_chunk_RTC4DEY3.Problem(NO_PASS, "noPass");
  return { pass, files };
}
var recordedSecrets = (files) => files.secrets.all().flatMap(({ values }) => values);
function recallSecrets(files, secrets) {
  const all = files.secrets.all();
  secrets.add(all.flatMap(({ values, suspected }) => suspected ? [] : values));
  secrets.suspect(all.flatMap(({ values }) => values));
}
function readStartReport(files) {
  const report = files.startReport.read();
  if (!report) throw new import_chunk_RTC4DEY3.Problem(NO_PASS, "noPass");
  return report;
}
var user = process.getuid?.();
function home() {
  const temp = [process.env.RUNNER_TEMP, (0, import_node_os.tmpdir)()].find(Boolean) ?? "";
  return (0, import_node_path3.join)(temp, `checkpoint-resume-${user ?? "user"}`);
}
function createStateFolder() {
  (0, import_node_fs.mkdirSync)(home(), { recursive: true, mode: 448 });
  if (user !== void 0 && (0, import_node_fs.statSync)(home()).uid !== user) {
    throw new import_chunk_RTC4DEY3.Problem(`The folder ${(0, import_chunk_RTC4DEY3.code)(home())} belongs to another user. Remove it, or set TMPDIR.`);
  }
  return (0, import_node_fs.mkdtempSync)((0, import_node_path3.join)(home(), "pass-"));
}
async function withStateFolder(work) {
  const folder = createStateFolder();
  try {
    return await work(folder);
  } finally {
    (0, import_chunk_FZVOAD6O.remove)(folder);
  }
}
var pointer = (checkoutRoot, within = home()) => (0, import_node_path3.join)(within, `checkout-${(0, import_chunk_FZVOAD6O.sha256)((0, import_node_fs.realpathSync)(checkoutRoot))}`);
function pointTo(checkoutRoot, passFolder) {
  (0, import_chunk_FZVOAD6O.replaceFile)(pointer(checkoutRoot), passFolder);
}
var passOfCheckout = (checkoutRoot) => (0, import_chunk_FZVOAD6O.readIfPresent)(pointer(checkoutRoot));
function passAround(path, known) {
  const folder = (0, import_node_path3.resolve)(path);
  const found = (0, import_chunk_FZVOAD6O.ifPresent)(() => (0, import_chunk_FZVOAD6O.readIfPresent)(pointer(folder, known && (0, import_node_path3.dirname)(known))));
  if (found && (0, import_node_fs.existsSync)(found)) return found;
  return (0, import_node_path3.dirname)(folder) === folder ? void 0 : passAround((0, import_node_path3.dirname)(folder), known);
}
var passesBeside = (known) => (0, import_chunk_FZVOAD6O.listFolder)((0, import_node_path3.dirname)(known)).filter((name) => (0, import_node_fs.existsSync)((0, import_node_path3.join)((0, import_node_path3.dirname)(known), name, "pass"))).length;
function writeShims(passFolder, cliScript) {
  const bin = (0, import_node_path3.join)(passFolder, "bin");
  const sh = (word) => `'${word.replaceAll("'", `'\\''`)}'`;
  const cmd = (word) => word.replaceAll("%", "%%");
  (0, import_node_fs.mkdirSync)(bin, { recursive: true });
  (0, import_node_fs.writeFileSync)(
    (0, import_node_path3.join)(bin, "checkpoint"),
    `#!/bin/sh
CHECKPOINT_PASS=${sh(passFolder)} exec ${sh(process.execPath)} ${sh(cliScript)} "$@"
`
  );
  (0, import_node_fs.chmodSync)((0, import_node_path3.join)(bin, "checkpoint"), 493);
  (0, import_node_fs.writeFileSync)(
    (0, import_node_path3.join)(bin, "checkpoint.cmd"),
    [
      "@echo off",
      "setlocal",
      `set "CHECKPOINT_PASS=${cmd(passFolder)}"`,
      `"${cmd(process.execPath)}" "${cmd(cliScript)}" %*`,
      "exit /b %errorlevel%\r\n"
    ].join("\r\n")
  );
  return bin;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  ID_PATTERN,
  LIMITS,
  NOTE_KINDS,
  NO_PASS,
  createStateFolder,
  iso_exports,
  journalRecord,
  openPass,
  passAround,
  passFiles,
  passOfCheckout,
  passesBeside,
  pointTo,
  readStartReport,
  recallSecrets,
  recordedSecrets,
  timestamp,
  withStateFolder,
  writeShims
});
