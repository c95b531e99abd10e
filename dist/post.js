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
var import_chunk_KTFWGX3U = require("./chunks/chunk-KTFWGX3U.js");
var import_chunk_MXU7PDKV = require("./chunks/chunk-MXU7PDKV.js");
var import_chunk_QNSMVW7L = require("./chunks/chunk-QNSMVW7L.js");
var import_chunk_3DPAK4BF = require("./chunks/chunk-3DPAK4BF.js");
var import_chunk_LR77LHJU = require("./chunks/chunk-LR77LHJU.js");
var import_chunk_ITLR66NP = require("./chunks/chunk-ITLR66NP.js");
var import_chunk_4DRPCB46 = require("./chunks/chunk-4DRPCB46.js");
var import_chunk_ZC7QNHMV = require("./chunks/chunk-ZC7QNHMV.js");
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
var import_chunk_ITUZQG74 = require("./chunks/chunk-ITUZQG74.js");
var import_chunk_JGZ7KM2E = require("./chunks/chunk-JGZ7KM2E.js");
var import_chunk_KIZ6KU7F = require("./chunks/chunk-KIZ6KU7F.js");
(0, import_chunk_LR77LHJU.runStep)(async () => {
  const folder = (0, import_chunk_LR77LHJU.getState)("pass");
  if (!folder) return;
  const { log } = import_chunk_LR77LHJU.services;
  const [{ finish }, { joinPass }, { openPass }] = await Promise.all([
    Promise.resolve().then(() => __toESM(require("./chunks/finish-JSXNR4KC.js"))),
    Promise.resolve().then(() => __toESM(require("./chunks/context-K2ODKUPL.js"))),
    Promise.resolve().then(() => __toESM(require("./chunks/record-XZD3TOJ6.js")))
  ]);
  let context;
  try {
    context = joinPass(openPass(folder), import_chunk_LR77LHJU.services, "hurried", (0, import_chunk_LR77LHJU.getInput)("token"));
  } catch (error) {
    const cause = error instanceof import_chunk_V5M66XOS.Problem && error.exit === "noPass" ? "A step removed it from RUNNER_TEMP." : (0, import_chunk_V5M66XOS.explain)(error);
    throw new import_chunk_V5M66XOS.Problem(`The pass's state is unreadable, so work since the last snapshot could not be saved. ${cause}`);
  }
  const outcome = await log.attempt(
    "read `outcome`",
    () => (0, import_chunk_5OVNGIRX.parseInput)("outcome", (0, import_chunk_LR77LHJU.getInput)("outcome")) ?? "success"
  );
  const { notice, remark, failure } = await finish(context, outcome ?? "failure");
  log.info((0, import_chunk_KTFWGX3U.plainNotice)((0, import_chunk_3DPAK4BF.paragraphs)(notice, remark)));
  await (0, import_chunk_LR77LHJU.summarise)((0, import_chunk_3DPAK4BF.paragraphs)(notice, remark));
  if (failure) throw failure;
});
