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
  LIMITS: () => LIMITS
});
module.exports = __toCommonJS(stdin_exports);
var MB = 1e6;
var LIMITS = {
  fileBytes: 50 * MB,
  changedFiles: 2e4,
  totalBytes: 500 * MB,
  manifestBytes: MB,
  manifestDepth: 32,
  commentCharacters: 65536,
  briefingBytes: 16e3,
  journalBytes: 3e5,
  noteCharacters: 2e3,
  evidenceCharacters: 300,
  namedOmissions: 200,
  keptDependencyDays: 7,
  keptDependencySets: 10
};
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  LIMITS
});
