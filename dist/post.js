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
var import_chunk_4KGVAUG3 = require("./chunks/chunk-4KGVAUG3.js");
var import_chunk_XUZXTD6V = require("./chunks/chunk-XUZXTD6V.js");
var import_chunk_A6GFL35W = require("./chunks/chunk-A6GFL35W.js");
var import_chunk_WMLXI3KZ = require("./chunks/chunk-WMLXI3KZ.js");
var import_chunk_4FX7ZDFC = require("./chunks/chunk-4FX7ZDFC.js");
var import_chunk_IGWTYIPX = require("./chunks/chunk-IGWTYIPX.js");
var import_chunk_Z5JQPPUG = require("./chunks/chunk-Z5JQPPUG.js");
var import_chunk_2Z3FXKNK = require("./chunks/chunk-2Z3FXKNK.js");
var import_chunk_5XWAGH7F = require("./chunks/chunk-5XWAGH7F.js");
var import_chunk_MGSHANL3 = require("./chunks/chunk-MGSHANL3.js");
var import_chunk_TX4O6S27 = require("./chunks/chunk-TX4O6S27.js");
var import_chunk_LSHJKGBA = require("./chunks/chunk-LSHJKGBA.js");
var import_chunk_GBDUVRD3 = require("./chunks/chunk-GBDUVRD3.js");
var import_chunk_DAUDYQXB = require("./chunks/chunk-DAUDYQXB.js");
var import_chunk_TRWXFPKM = require("./chunks/chunk-TRWXFPKM.js");
var import_chunk_QTUXJ26Y = require("./chunks/chunk-QTUXJ26Y.js");
var import_chunk_52A7IIK2 = require("./chunks/chunk-52A7IIK2.js");
var import_chunk_SW2YD5L2 = require("./chunks/chunk-SW2YD5L2.js");
var import_chunk_X3TMABVG = require("./chunks/chunk-X3TMABVG.js");
var import_chunk_AWSSKYKB = require("./chunks/chunk-AWSSKYKB.js");
var import_chunk_KW6FLSDN = require("./chunks/chunk-KW6FLSDN.js");
var import_chunk_S634LO6K = require("./chunks/chunk-S634LO6K.js");
var import_chunk_FU2HNDE6 = require("./chunks/chunk-FU2HNDE6.js");
var import_chunk_VBUYOXLR = require("./chunks/chunk-VBUYOXLR.js");
var import_chunk_DQPSW452 = require("./chunks/chunk-DQPSW452.js");
var import_chunk_ONRNTMSZ = require("./chunks/chunk-ONRNTMSZ.js");
var import_chunk_YXD2WRTH = require("./chunks/chunk-YXD2WRTH.js");
var import_chunk_5HIRD3H2 = require("./chunks/chunk-5HIRD3H2.js");
var import_chunk_KRDD2MWG = require("./chunks/chunk-KRDD2MWG.js");
var import_chunk_6UQWAVQW = require("./chunks/chunk-6UQWAVQW.js");
var import_chunk_YXMJ57VZ = require("./chunks/chunk-YXMJ57VZ.js");
var import_chunk_5PP7YP2D = require("./chunks/chunk-5PP7YP2D.js");
var import_chunk_YLHIQNQL = require("./chunks/chunk-YLHIQNQL.js");
var import_chunk_WZVDMYXA = require("./chunks/chunk-WZVDMYXA.js");
var import_chunk_YGMBGPPY = require("./chunks/chunk-YGMBGPPY.js");
var import_chunk_JVTSDTPX = require("./chunks/chunk-JVTSDTPX.js");
var import_chunk_SKTLXMD4 = require("./chunks/chunk-SKTLXMD4.js");
var import_chunk_G3U6SKUB = require("./chunks/chunk-G3U6SKUB.js");
var import_chunk_JC3JMRCN = require("./chunks/chunk-JC3JMRCN.js");
var import_chunk_OWYEN6GX = require("./chunks/chunk-OWYEN6GX.js");
var import_chunk_U2FKE4U5 = require("./chunks/chunk-U2FKE4U5.js");
var import_chunk_YKLBOFKQ = require("./chunks/chunk-YKLBOFKQ.js");
var import_chunk_6BE4TUKZ = require("./chunks/chunk-6BE4TUKZ.js");
var import_chunk_KIZ6KU7F = require("./chunks/chunk-KIZ6KU7F.js");
var token = (name) => (0, import_chunk_2Z3FXKNK.getInput)(name) || void 0;
async function show(notice) {
  import_chunk_2Z3FXKNK.services.log.info((0, import_chunk_QTUXJ26Y.plainNotice)(notice));
  await (0, import_chunk_2Z3FXKNK.summarise)(notice);
}
async function withoutState(error) {
  const cause = error instanceof import_chunk_YKLBOFKQ.Problem && error.exit === "noPass" ? "A step removed it from `RUNNER_TEMP`." : (0, import_chunk_YKLBOFKQ.explain)(error);
  const message = `The pass's state is unreadable, so work since the last snapshot could not be saved. ${cause}`;
  const [{ readRun }, { reportLostState }] = await Promise.all([
    Promise.resolve().then(() => __toESM(require("./chunks/event-24BJ5L5B.js"))),
    Promise.resolve().then(() => __toESM(require("./chunks/lost-state-BZYZA2JN.js")))
  ]);
  const { place } = readRun({ token: token("token"), "fallback-token": token("fallback-token") });
  await show(await reportLostState(place, (0, import_chunk_2Z3FXKNK.getState)("memo"), message, import_chunk_2Z3FXKNK.services));
  throw new import_chunk_YKLBOFKQ.Problem(message);
}
(0, import_chunk_2Z3FXKNK.runStep)(async () => {
  const folder = (0, import_chunk_2Z3FXKNK.getState)("pass");
  if (!folder) return;
  const outcome = await import_chunk_2Z3FXKNK.services.log.attempt(
    "read `outcome`",
    () => (0, import_chunk_6UQWAVQW.parseInput)("outcome", (0, import_chunk_2Z3FXKNK.getInput)("outcome")) ?? "success"
  ) ?? "failure";
  let context;
  try {
    context = (0, import_chunk_FU2HNDE6.joinPass)((0, import_chunk_YXMJ57VZ.openPass)(folder), import_chunk_2Z3FXKNK.services, outcome === "cancelled" ? "cancelled" : "hurried", token("token"));
  } catch (error) {
    return withoutState(error);
  }
  const { notice, remark, failure } = await (0, import_chunk_4KGVAUG3.finish)(context, outcome);
  await show((0, import_chunk_ONRNTMSZ.paragraphs)(notice, remark));
  if (failure) throw failure;
});
