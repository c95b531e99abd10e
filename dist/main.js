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
var import_chunk_UJSQF5RI = require("./chunks/chunk-UJSQF5RI.js");
var import_chunk_56VMOPZO = require("./chunks/chunk-56VMOPZO.js");
var import_chunk_FM4YWBYL = require("./chunks/chunk-FM4YWBYL.js");
var import_chunk_KRDD2MWG = require("./chunks/chunk-KRDD2MWG.js");
var import_chunk_YLHIQNQL = require("./chunks/chunk-YLHIQNQL.js");
var import_chunk_UKMTDGQU = require("./chunks/chunk-UKMTDGQU.js");
var import_chunk_IWNJNM7M = require("./chunks/chunk-IWNJNM7M.js");
var import_chunk_3DYYIPKJ = require("./chunks/chunk-3DYYIPKJ.js");
var import_chunk_6BE4TUKZ = require("./chunks/chunk-6BE4TUKZ.js");
var import_chunk_KIZ6KU7F = require("./chunks/chunk-KIZ6KU7F.js");
var import_node_path = require("node:path");
var MODES = {
  start: async () => (await Promise.resolve().then(() => __toESM(require("./chunks/start-7NTH3CSV.js")))).startStep,
  gate: async () => (await Promise.resolve().then(() => __toESM(require("./chunks/gate-AJ3VM3TO.js")))).gateStep,
  guard: async () => (await Promise.resolve().then(() => __toESM(require("./chunks/guard-C2IQ2TRX.js")))).guardStep,
  sweep: async () => (await Promise.resolve().then(() => __toESM(require("./chunks/sweep-5NVXNCSQ.js")))).sweepStep
};
(0, import_chunk_UJSQF5RI.runStep)(async () => {
  (0, import_chunk_UJSQF5RI.setOutputs)({ complete: false, "can-resolve-threads": false, threads: "[]" });
  const inputs = (0, import_chunk_FM4YWBYL.parseInputs)((name) => (0, import_chunk_UJSQF5RI.getInput)(name));
  const path = (0, import_node_path.resolve)((0, import_chunk_56VMOPZO.variable)("GITHUB_WORKSPACE") ?? ".", inputs.path);
  await (await MODES[inputs.mode]())({ ...inputs, path });
});
