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
  describeStandingRevert: () => describeStandingRevert,
  isTempSubject: () => isTempSubject,
  namedGoodCommit: () => namedGoodCommit
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_V5M66XOS = require("./chunk-V5M66XOS.js");
var isTempSubject = (subject) => subject.startsWith("TEMP:");
function namedGoodCommit(subject) {
  return /^TEMP: revert .*\bsee ([0-9a-f]{7,64})\b/i.exec(subject)?.[1]?.toLowerCase();
}
function describeStandingRevert({ id, good }) {
  const stands = `the temporary revert ${(0, import_chunk_V5M66XOS.code)((0, import_chunk_V5M66XOS.shortId)(id))} still stands`;
  return good ? `${stands} (the good commit is ${(0, import_chunk_V5M66XOS.code)((0, import_chunk_V5M66XOS.shortId)(good))})` : `${stands} and names no good commit among its ancestors, so a person must check what it removed and revert it`;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  describeStandingRevert,
  isTempSubject,
  namedGoodCommit
});
