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
var import_chunk_ZDL5IVUL = require("./chunks/chunk-ZDL5IVUL.js");
var import_chunk_MXU7PDKV = require("./chunks/chunk-MXU7PDKV.js");
var import_chunk_UWTIOOP7 = require("./chunks/chunk-UWTIOOP7.js");
var import_chunk_IQWO66VI = require("./chunks/chunk-IQWO66VI.js");
var import_chunk_MMU7VC4M = require("./chunks/chunk-MMU7VC4M.js");
var import_chunk_ZPMINQUC = require("./chunks/chunk-ZPMINQUC.js");
var import_chunk_YTXHQCZY = require("./chunks/chunk-YTXHQCZY.js");
var import_chunk_W4SR5HFJ = require("./chunks/chunk-W4SR5HFJ.js");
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
var import_chunk_22ZTVYGA = require("./chunks/chunk-22ZTVYGA.js");
var import_chunk_VZLCVOUE = require("./chunks/chunk-VZLCVOUE.js");
var import_chunk_KIZ6KU7F = require("./chunks/chunk-KIZ6KU7F.js");
(0, import_chunk_MMU7VC4M.runStep)(async () => {
  const folder = (0, import_chunk_MMU7VC4M.getState)("pass");
  if (!folder) return;
  const { log } = import_chunk_MMU7VC4M.services;
  const [{ finish }, { joinPass }, { openPass }] = await Promise.all([
    Promise.resolve().then(() => __toESM(require("./chunks/finish-CZNQW6PH.js"))),
    Promise.resolve().then(() => __toESM(require("./chunks/bench-FJXHWRZJ.js"))),
    Promise.resolve().then(() => __toESM(require("./chunks/record-FDMWTDWT.js")))
  ]);
  let session;
  try {
    session = joinPass(openPass(folder), import_chunk_MMU7VC4M.services, "hurried", (0, import_chunk_MMU7VC4M.getInput)("token"));
  } catch (error) {
    const cause = error instanceof import_chunk_7MFLUHOZ.Problem && error.exit === "noPass" ? "A step removed it from RUNNER_TEMP." : (0, import_chunk_7MFLUHOZ.explain)(error);
    throw new import_chunk_7MFLUHOZ.Problem(`The pass's state is unreadable, so work since the last snapshot could not be saved. ${cause}`);
  }
  const outcome = await log.attempt(
    "read `outcome`",
    () => (0, import_chunk_TZK23SG3.parseInput)("outcome", (0, import_chunk_MMU7VC4M.getInput)("outcome")) ?? "success"
  );
  const { notice, remark, failure } = await finish(session, outcome ?? "failure");
  log.info((0, import_chunk_ZDL5IVUL.plainNotice)((0, import_chunk_IQWO66VI.paragraphs)(notice, remark)));
  await (0, import_chunk_MMU7VC4M.summarise)((0, import_chunk_IQWO66VI.paragraphs)(notice, remark));
  if (failure) throw failure;
});
