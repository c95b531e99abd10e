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
  isSubstantial: () => isSubstantial
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_RMVYMTRI = require("./chunk-RMVYMTRI.js");
var SPACES = /* @__PURE__ */ new Set([" ", "	", "\f", "\v"]);
function withoutTrailingSpaces(line) {
  let end = line.length;
  while (SPACES.has(line.charAt(end - 1))) end--;
  return line.slice(0, end);
}
function substanceOf(bytes) {
  const lines = bytes.toString("latin1").split(/[\r\n]/);
  return lines.map(withoutTrailingSpaces).filter((line) => line !== "").join("\n");
}
function differsInSubstance(before, after) {
  if (before.equals(after)) return false;
  return before.includes(0) || after.includes(0) || substanceOf(before) !== substanceOf(after);
}
var NOTHING = Buffer.alloc(0);
async function isSubstantial(store, changes) {
  const changesKind = ({ before, after }) => [before, after].some((entry) => entry && !(0, import_chunk_RMVYMTRI.isRegularFile)(entry)) || !!before && !!after && before.mode !== after.mode;
  if (changes.some(changesKind)) return true;
  for await (const { before = NOTHING, after = NOTHING } of store.contents(changes)) {
    if (differsInSubstance(before, after)) return true;
  }
  return false;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  isSubstantial
});
