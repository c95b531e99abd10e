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
var import_chunk_2QRTJTDG = require("./chunks/chunk-2QRTJTDG.js");
var import_chunk_TQNE3VMK = require("./chunks/chunk-TQNE3VMK.js");
var import_chunk_KRDD2MWG = require("./chunks/chunk-KRDD2MWG.js");
var import_chunk_ZMKR2BUH = require("./chunks/chunk-ZMKR2BUH.js");
var import_chunk_YLHIQNQL = require("./chunks/chunk-YLHIQNQL.js");
var import_chunk_UBGE4JEU = require("./chunks/chunk-UBGE4JEU.js");
var import_chunk_YGMBGPPY = require("./chunks/chunk-YGMBGPPY.js");
var import_chunk_JVTSDTPX = require("./chunks/chunk-JVTSDTPX.js");
var import_chunk_XQQVUU2G = require("./chunks/chunk-XQQVUU2G.js");
var import_chunk_RTC4DEY3 = require("./chunks/chunk-RTC4DEY3.js");
var import_chunk_6BE4TUKZ = require("./chunks/chunk-6BE4TUKZ.js");
var import_chunk_KIZ6KU7F = require("./chunks/chunk-KIZ6KU7F.js");
var import_node_path = require("node:path");
var MODES = {
  start: async () => (await Promise.resolve().then(() => __toESM(require("./chunks/start-REIKX6YJ.js")))).startStep,
  gate: async () => (await Promise.resolve().then(() => __toESM(require("./chunks/gate-5TFUGOKR.js")))).gateStep,
  guard: async () => (await Promise.resolve().then(() => __toESM(require("./chunks/guard-OHPXGGNU.js")))).guardStep,
  report: async () => (await Promise.resolve().then(() => __toESM(require("./chunks/report-BKCEGCAH.js")))).reportStep,
  sweep: async () => (await Promise.resolve().then(() => __toESM(require("./chunks/sweep-WJ6CVUHH.js")))).sweepStep
};
(0, import_chunk_2QRTJTDG.runStep)(async () => {
  (0, import_chunk_2QRTJTDG.setOutputs)({ complete: false, "can-resolve-threads": false, threads: "[]" });
  for (const key of (0, import_chunk_2QRTJTDG.getInput)("encryption-key").match(/AGE-SECRET-KEY-\w+/gi) ?? []) (0, import_chunk_2QRTJTDG.setSecret)(key);
  const inputs = (0, import_chunk_ZMKR2BUH.parseInputs)((name) => (0, import_chunk_2QRTJTDG.getInput)(name));
  const path = (0, import_node_path.resolve)((0, import_chunk_TQNE3VMK.variable)("GITHUB_WORKSPACE") ?? ".", inputs.path);
  await (await MODES[inputs.mode]())({ ...inputs, path });
});
