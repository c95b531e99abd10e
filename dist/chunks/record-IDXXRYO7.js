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
  NO_PASS: () => import_chunk_CUWND43F.NO_PASS,
  knownSecrets: () => import_chunk_CUWND43F.knownSecrets,
  openPass: () => import_chunk_CUWND43F.openPass,
  passFiles: () => import_chunk_CUWND43F.passFiles,
  readSaver: () => import_chunk_CUWND43F.readSaver
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_CUWND43F = require("./chunk-CUWND43F.js");
var import_chunk_VZJ5FQNX = require("./chunk-VZJ5FQNX.js");
var import_chunk_IFAUKK4Q = require("./chunk-IFAUKK4Q.js");
var import_chunk_7MFLUHOZ = require("./chunk-7MFLUHOZ.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  NO_PASS,
  knownSecrets,
  openPass,
  passFiles,
  readSaver
});
