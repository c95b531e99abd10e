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
  StateFile: () => StateFile,
  createFile: () => createFile,
  ifPresent: () => ifPresent,
  ifRoom: () => ifRoom,
  listFolder: () => listFolder,
  parseJson: () => parseJson,
  readIfPresent: () => readIfPresent,
  remove: () => remove,
  replaceFile: () => replaceFile,
  sha256: () => sha256,
  statIfPresent: () => statIfPresent
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_RTC4DEY3 = require("./chunk-RTC4DEY3.js");
var import_node_crypto = require("node:crypto");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var import_node_crypto2 = require("node:crypto");
function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch (error) {
    if (error instanceof SyntaxError) return void 0;
    throw error;
  }
}
var sha256 = (data) => (0, import_node_crypto2.createHash)("sha256").update(data).digest("hex");
function ifPresent(read) {
  try {
    return read();
  } catch (error) {
    if ((0, import_chunk_RTC4DEY3.hasCode)(error, "ENOENT", "ENOTDIR")) return void 0;
    throw error;
  }
}
var statIfPresent = (path) => ifPresent(() => (0, import_node_fs.lstatSync)(path));
var readIfPresent = (path) => ifPresent(() => (0, import_node_fs.readFileSync)(path, "utf8"));
var remove = (path) => {
  (0, import_node_fs.rmSync)(path, { recursive: true, force: true });
};
var listFolder = (folder) => (ifPresent(() => (0, import_node_fs.readdirSync)(folder)) ?? []).filter((name) => !name.startsWith("."));
function draft(path, content) {
  (0, import_node_fs.mkdirSync)((0, import_node_path.dirname)(path), { recursive: true, mode: 448 });
  const temporary = (0, import_node_path.join)((0, import_node_path.dirname)(path), `.${(0, import_node_crypto.randomUUID)()}`);
  try {
    (0, import_node_fs.writeFileSync)(temporary, content, { mode: 384 });
  } catch (error) {
    remove(temporary);
    throw error;
  }
  return temporary;
}
function replaceFile(path, content) {
  const temporary = draft(path, content);
  for (let attempt = 1; ; attempt++) {
    try {
      (0, import_node_fs.renameSync)(temporary, path);
      return;
    } catch (error) {
      if (attempt === 20 || !(0, import_chunk_RTC4DEY3.hasCode)(error, "EPERM", "EBUSY", "EACCES")) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5 * attempt);
    }
  }
}
function ifRoom(write) {
  try {
    write();
    return true;
  } catch (error) {
    if ((0, import_chunk_RTC4DEY3.hasCode)(error, "ENOSPC", "EDQUOT")) return false;
    throw error;
  }
}
function createFile(path, content) {
  const temporary = draft(path, content);
  try {
    (0, import_node_fs.linkSync)(temporary, path);
    return true;
  } catch (error) {
    if ((0, import_chunk_RTC4DEY3.hasCode)(error, "EEXIST")) return false;
    throw error;
  } finally {
    remove(temporary);
  }
}
var StateFile = class {
  constructor(path) {
    this.path = path;
  }
  path;
  read() {
    const content = readIfPresent(this.path);
    if (content === void 0) return void 0;
    const json = content.slice(65);
    if (sha256(json) === content.slice(0, 64)) return JSON.parse(json);
    throw new import_chunk_RTC4DEY3.Problem(
      `The pass's state file ${(0, import_chunk_RTC4DEY3.code)(this.path)} is damaged. Leave that folder alone, and dispatch again.`
    );
  }
  write(value) {
    const json = JSON.stringify(value);
    replaceFile(this.path, `${sha256(json)}
${json}`);
  }
  clear() {
    remove(this.path);
  }
};
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  StateFile,
  createFile,
  ifPresent,
  ifRoom,
  listFolder,
  parseJson,
  readIfPresent,
  remove,
  replaceFile,
  sha256,
  statIfPresent
});
