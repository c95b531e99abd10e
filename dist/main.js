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
var import_chunk_LR77LHJU = require("./chunks/chunk-LR77LHJU.js");
var import_chunk_56VMOPZO = require("./chunks/chunk-56VMOPZO.js");
var import_chunk_5OVNGIRX = require("./chunks/chunk-5OVNGIRX.js");
var import_chunk_UYB2T5AI = require("./chunks/chunk-UYB2T5AI.js");
var import_chunk_W6XFSCTM = require("./chunks/chunk-W6XFSCTM.js");
var import_chunk_JV7XAKR7 = require("./chunks/chunk-JV7XAKR7.js");
var import_chunk_GDGYAUIS = require("./chunks/chunk-GDGYAUIS.js");
var import_chunk_4VIVRXLS = require("./chunks/chunk-4VIVRXLS.js");
var import_chunk_K22KJLMJ = require("./chunks/chunk-K22KJLMJ.js");
var import_chunk_JC6DX2EX = require("./chunks/chunk-JC6DX2EX.js");
var import_chunk_V5M66XOS = require("./chunks/chunk-V5M66XOS.js");
var import_chunk_6BE4TUKZ = require("./chunks/chunk-6BE4TUKZ.js");
var import_chunk_JGZ7KM2E = require("./chunks/chunk-JGZ7KM2E.js");
var import_chunk_KIZ6KU7F = require("./chunks/chunk-KIZ6KU7F.js");
var import_node_path = require("node:path");
var MODES = {
  start: async () => (await Promise.resolve().then(() => __toESM(require("./chunks/start-LTZPU7BD.js")))).startStep,
  gate: async () => (await Promise.resolve().then(() => __toESM(require("./chunks/gate-TSMCLC77.js")))).gateStep,
  guard: async () => (await Promise.resolve().then(() => __toESM(require("./chunks/guard-YIP7NCIP.js")))).guardStep,
  sweep: async () => (await Promise.resolve().then(() => __toESM(require("./chunks/sweep-UWLHZBWL.js")))).sweepStep
};
(0, import_chunk_LR77LHJU.runStep)(async () => {
  (0, import_chunk_LR77LHJU.setOutputs)({ complete: false, "can-resolve-threads": false, threads: "[]" });
  const inputs = (0, import_chunk_5OVNGIRX.parseInputs)((name) => (0, import_chunk_LR77LHJU.getInput)(name));
  const path = (0, import_node_path.resolve)((0, import_chunk_56VMOPZO.variable)("GITHUB_WORKSPACE") ?? ".", inputs.path);
  await (await MODES[inputs.mode]())({ ...inputs, path });
});
