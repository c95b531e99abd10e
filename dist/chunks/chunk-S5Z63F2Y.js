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
  GATE_INPUTS: () => GATE_INPUTS,
  findGatedPass: () => findGatedPass,
  findPass: () => findPass,
  gatePolicy: () => gatePolicy
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_TQNE3VMK = require("./chunk-TQNE3VMK.js");
var import_chunk_ZMKR2BUH = require("./chunk-ZMKR2BUH.js");
var import_chunk_VI634REA = require("./chunk-VI634REA.js");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
function findPass(path = ".") {
  const named = (0, import_chunk_TQNE3VMK.variable)("CHECKPOINT_PASS");
  return (0, import_chunk_VI634REA.passAround)(path, named) ?? (named && (0, import_chunk_VI634REA.passesBeside)(named) <= 1 ? named : void 0);
}
function findGatedPass(path = ".") {
  const isAnother = (0, import_node_fs.existsSync)((0, import_node_path.join)(path, ".git")) && (0, import_node_path.resolve)(path) !== (0, import_node_path.resolve)((0, import_chunk_TQNE3VMK.variable)("GITHUB_WORKSPACE") ?? ".");
  return isAnother ? (0, import_chunk_VI634REA.passAround)(path, (0, import_chunk_TQNE3VMK.variable)("CHECKPOINT_PASS")) : findPass(path);
}
var GATE_INPUTS = ["verify", "require-claim", "require-new-work"];
function gatePolicy(read) {
  return Object.fromEntries(
    GATE_INPUTS.filter((name) => read(name)?.trim()).map((name) => [name, (0, import_chunk_ZMKR2BUH.parseInput)(name, read(name))])
  );
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  GATE_INPUTS,
  findGatedPass,
  findPass,
  gatePolicy
});
