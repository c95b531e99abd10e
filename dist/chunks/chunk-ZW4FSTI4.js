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
  decodeText: () => decodeText,
  readUserFile: () => readUserFile
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_RTC4DEY3 = require("./chunk-RTC4DEY3.js");
var import_node_fs = require("node:fs");
function readUserFile(path, mostBytes) {
  const tooLarge = `is over the limit of ${mostBytes / 1e6} MB`;
  let cause = tooLarge;
  try {
    const content = (0, import_node_fs.statSync)(path).size > mostBytes ? void 0 : (0, import_node_fs.readFileSync)(path);
    if (content && content.length <= mostBytes) return content;
  } catch (error) {
    if ((0, import_chunk_RTC4DEY3.hasCode)(error, "ENOENT")) cause = "does not exist. Check the path";
    else cause = (0, import_chunk_RTC4DEY3.hasCode)(error, "EISDIR") ? "is a folder. Name a file" : `cannot be read (${(0, import_chunk_RTC4DEY3.explain)(error)})`;
  }
  throw (0, import_chunk_RTC4DEY3.badInput)(`The file ${(0, import_chunk_RTC4DEY3.code)(path)} ${cause}.`);
}
function decodeText(bytes, path) {
  const mark = bytes.toString("hex", 0, 2);
  const encoding = { fffe: "utf-16le", feff: "utf-16be" }[mark] ?? "utf-8";
  const refuse = (cause) => (0, import_chunk_RTC4DEY3.badInput)(`The file ${(0, import_chunk_RTC4DEY3.code)(path)} ${cause}. Save it as UTF-8.`);
  let text;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw refuse(`is not valid ${encoding.toUpperCase()}; it may be in a legacy encoding such as Windows-1252`);
  }
  if (text.includes("\0")) throw refuse("holds zero bytes: it is binary, UTF-32, or UTF-16 with no byte-order mark");
  return text;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  decodeText,
  readUserFile
});
