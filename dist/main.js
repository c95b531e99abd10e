'use strict';
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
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
var import_chunk_MMU7VC4M = require("./chunks/chunk-MMU7VC4M.js");
var import_chunk_56VMOPZO = require("./chunks/chunk-56VMOPZO.js");
var import_chunk_TZK23SG3 = require("./chunks/chunk-TZK23SG3.js");
var import_chunk_XOLZV4AX = require("./chunks/chunk-XOLZV4AX.js");
var import_chunk_W6XFSCTM = require("./chunks/chunk-W6XFSCTM.js");
var import_chunk_RWA73LXN = require("./chunks/chunk-RWA73LXN.js");
var import_chunk_H6WFXXJG = require("./chunks/chunk-H6WFXXJG.js");
var import_chunk_BGZX34H2 = require("./chunks/chunk-BGZX34H2.js");
var import_chunk_K22KJLMJ = require("./chunks/chunk-K22KJLMJ.js");
var import_chunk_JB3LARD4 = require("./chunks/chunk-JB3LARD4.js");
var import_chunk_7MFLUHOZ = require("./chunks/chunk-7MFLUHOZ.js");
var import_chunk_6BE4TUKZ = require("./chunks/chunk-6BE4TUKZ.js");
var import_chunk_VZLCVOUE = require("./chunks/chunk-VZLCVOUE.js");
var import_chunk_KIZ6KU7F = require("./chunks/chunk-KIZ6KU7F.js");
var import_node_path = require("node:path");
var MODES = {
  start: async () => (await Promise.resolve().then(() => __toESM(require("./chunks/start-34X2I4UY.js")))).startStep,
  gate: async () => (await Promise.resolve().then(() => __toESM(require("./chunks/gate-W55NEUDV.js")))).gateStep,
  guard: async () => (await Promise.resolve().then(() => __toESM(require("./chunks/guard-XL3RT55O.js")))).guardStep,
  sweep: async () => (await Promise.resolve().then(() => __toESM(require("./chunks/sweep-C7BCWVXF.js")))).sweepStep
};
(0, import_chunk_MMU7VC4M.runStep)(async () => {
  (0, import_chunk_MMU7VC4M.setOutputs)({ complete: false, "can-resolve-threads": false, threads: "[]" });
  const inputs = (0, import_chunk_TZK23SG3.parseInputs)((name) => (0, import_chunk_MMU7VC4M.getInput)(name));
  const path = (0, import_node_path.resolve)((0, import_chunk_56VMOPZO.variable)("GITHUB_WORKSPACE") ?? ".", inputs.path);
  await (await MODES[inputs.mode]())({ ...inputs, path });
});
