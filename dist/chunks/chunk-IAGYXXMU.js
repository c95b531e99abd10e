'use strict';
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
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
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  NO_PASS: () => NO_PASS,
  knownSecrets: () => knownSecrets,
  openPass: () => openPass,
  passFiles: () => passFiles,
  readSaver: () => readSaver
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_MQYKFKU2 = require("./chunk-MQYKFKU2.js");
var import_chunk_3GAZ5LUJ = require("./chunk-3GAZ5LUJ.js");
var import_chunk_4VIVRXLS = require("./chunk-4VIVRXLS.js");
var import_chunk_V5M66XOS = require("./chunk-V5M66XOS.js");
var import_node_path = require("node:path");
var import_node_path2 = require("node:path");
var stem = ({ type, id }) => `${type}-${(0, import_chunk_3GAZ5LUJ.sha256)(id).slice(0, 16)}-`;
var nameOf = (record) => `${stem(record)}${"seq" in record ? record.seq : 1}.json`;
function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return void 0;
  }
}
var JournalFolder = class {
  constructor(folder) {
    this.folder = folder;
  }
  folder;
  names() {
    return (0, import_chunk_MQYKFKU2.listFolder)(this.folder).sort();
  }
  bytes() {
    return this.names().reduce((total, name) => total + ((0, import_chunk_MQYKFKU2.statIfPresent)((0, import_node_path2.join)(this.folder, name))?.size ?? 0), 0);
  }
  nextSeq(subject) {
    const prefix = stem(subject);
    const taken = this.names().map((name) => name.startsWith(prefix) ? parseInt(name.slice(prefix.length)) || 0 : 0);
    return Math.max(0, ...taken) + 1;
  }
  /** False if another writer took this place in the sequence first. */
  add(record) {
    return (0, import_chunk_MQYKFKU2.createFile)((0, import_node_path2.join)(this.folder, nameOf(record)), JSON.stringify(record));
  }
  async read() {
    const contents = { records: [], malformed: [] };
    const names = this.names();
    if (names.length === 0) return contents;
    const { journalRecord } = await Promise.resolve().then(() => __toESM(require("./journal-record-HLZJPIXU.js")));
    for (const name of names) {
      const path = (0, import_node_path2.join)(this.folder, name);
      const stat = (0, import_chunk_MQYKFKU2.statIfPresent)(path);
      const text = stat?.isFile() && stat.size < 5e4 ? (0, import_chunk_MQYKFKU2.readIfPresent)(path) : void 0;
      const record = journalRecord.safeParse(parseJson(text ?? "")).data;
      if (record && nameOf(record) === name) contents.records.push(record);
      else contents.malformed.push(path);
    }
    return contents;
  }
};
function passFiles(folder) {
  const slot = (...path) => new import_chunk_MQYKFKU2.StateFile((0, import_node_path.join)(folder, ...path));
  const many = (name) => ({
    slot: (id) => slot(name, id),
    all: () => (0, import_chunk_MQYKFKU2.listFolder)((0, import_node_path.join)(folder, name)).flatMap((id) => [slot(name, id).read() ?? []].flat()),
    ids: () => (0, import_chunk_MQYKFKU2.listFolder)((0, import_node_path.join)(folder, name))
  });
  return {
    folder,
    lock: (0, import_node_path.join)(folder, "lock"),
    briefing: (0, import_node_path.join)(folder, "briefing.md"),
    watchdogLog: (0, import_node_path.join)(folder, "watchdog.log"),
    pass: slot("pass"),
    access: slot("access"),
    secrets: many("secrets"),
    base: slot("base"),
    hashes: slot("hashes"),
    saver: slot("saver"),
    watchdog: slot("watchdog"),
    watchdogFailures: slot("watchdog-failures"),
    run: slot("run"),
    claims: many("claims"),
    holds: many("holds"),
    gate: slot("gate"),
    notice: slot("notice"),
    journal: new JournalFolder((0, import_node_path.join)(folder, "journal"))
  };
}
var NO_PASS = "No pass is under way here. In a workflow, put the start step first; in a shell, run `checkpoint start` in this checkout.";
function openPass(folder) {
  const files = passFiles(folder ?? "");
  const pass = folder ? files.pass.read() : void 0;
  if (!pass) throw new import_chunk_V5M66XOS.Problem(NO_PASS, "noPass");
  return { pass, files };
}
var readSaver = (files) => files.saver.read() ?? { branchSuffix: 0, attempted: [], refused: {} };
function knownSecrets(files, more = []) {
  return new import_chunk_4VIVRXLS.SecretValues([...files.secrets.all().flatMap(({ values }) => values), ...more]);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  NO_PASS,
  knownSecrets,
  openPass,
  passFiles,
  readSaver
});
