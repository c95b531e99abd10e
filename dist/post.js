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
var import_chunk_PPH5VYZG = require("./chunks/chunk-PPH5VYZG.js");
var import_chunk_MXU7PDKV = require("./chunks/chunk-MXU7PDKV.js");
var import_chunk_ZRDQ4DAS = require("./chunks/chunk-ZRDQ4DAS.js");
var import_chunk_POFE7AYU = require("./chunks/chunk-POFE7AYU.js");
var import_chunk_A6QP75LF = require("./chunks/chunk-A6QP75LF.js");
var import_chunk_HTCRBXBY = require("./chunks/chunk-HTCRBXBY.js");
var import_chunk_HS3COY7H = require("./chunks/chunk-HS3COY7H.js");
var import_chunk_W62C55AJ = require("./chunks/chunk-W62C55AJ.js");
var import_chunk_NVTWBDVJ = require("./chunks/chunk-NVTWBDVJ.js");
var import_chunk_UYB2T5AI = require("./chunks/chunk-UYB2T5AI.js");
var import_chunk_W6XFSCTM = require("./chunks/chunk-W6XFSCTM.js");
var import_chunk_OZZOB67Y = require("./chunks/chunk-OZZOB67Y.js");
var import_chunk_KXZH6EJT = require("./chunks/chunk-KXZH6EJT.js");
var import_chunk_4VIVRXLS = require("./chunks/chunk-4VIVRXLS.js");
var import_chunk_K22KJLMJ = require("./chunks/chunk-K22KJLMJ.js");
var import_chunk_LUXE3XYK = require("./chunks/chunk-LUXE3XYK.js");
var import_chunk_KDZJPWEZ = require("./chunks/chunk-KDZJPWEZ.js");
var import_chunk_6BE4TUKZ = require("./chunks/chunk-6BE4TUKZ.js");
var import_chunk_22ZTVYGA = require("./chunks/chunk-22ZTVYGA.js");
var import_chunk_VZLCVOUE = require("./chunks/chunk-VZLCVOUE.js");
var import_chunk_KIZ6KU7F = require("./chunks/chunk-KIZ6KU7F.js");
(0, import_chunk_A6QP75LF.runStep)(async () => {
  const folder = (0, import_chunk_A6QP75LF.getState)("pass");
  if (!folder) return;
  const { log } = import_chunk_A6QP75LF.services;
  const [{ finish }, { joinPass }, { openPass }] = await Promise.all([
    Promise.resolve().then(() => __toESM(require("./chunks/finish-XMJIKBWS.js"))),
    Promise.resolve().then(() => __toESM(require("./chunks/bench-NEGWXGPQ.js"))),
    Promise.resolve().then(() => __toESM(require("./chunks/record-DUPBHBLG.js")))
  ]);
  let session;
  try {
    session = joinPass(openPass(folder), import_chunk_A6QP75LF.services, "hurried", (0, import_chunk_A6QP75LF.getInput)("token"));
  } catch (error) {
    const cause = error instanceof import_chunk_KDZJPWEZ.Problem && error.exit === "noPass" ? "A step removed it from RUNNER_TEMP." : (0, import_chunk_KDZJPWEZ.explain)(error);
    throw new import_chunk_KDZJPWEZ.Problem(`The pass's state is unreadable, so work since the last snapshot could not be saved. ${cause}`);
  }
  const outcome = await log.attempt(
    "read `outcome`",
    () => (0, import_chunk_NVTWBDVJ.parseInput)("outcome", (0, import_chunk_A6QP75LF.getInput)("outcome")) ?? "success"
  );
  const { notice, remark, failure } = await finish(session, outcome ?? "failure");
  log.info((0, import_chunk_PPH5VYZG.plainNotice)((0, import_chunk_POFE7AYU.paragraphs)(notice, remark)));
  await (0, import_chunk_A6QP75LF.summarise)((0, import_chunk_POFE7AYU.paragraphs)(notice, remark));
  if (failure) throw failure;
});
