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
var import_chunk_7RBCOZMK = require("./chunks/chunk-7RBCOZMK.js");
var import_chunk_B52FINDB = require("./chunks/chunk-B52FINDB.js");
var import_chunk_EKMPBGSN = require("./chunks/chunk-EKMPBGSN.js");
var import_chunk_5XA7B32E = require("./chunks/chunk-5XA7B32E.js");
var import_chunk_KMS3Z44F = require("./chunks/chunk-KMS3Z44F.js");
var import_chunk_SVEM52DT = require("./chunks/chunk-SVEM52DT.js");
var import_chunk_7HL3PK7M = require("./chunks/chunk-7HL3PK7M.js");
var import_chunk_2QRTJTDG = require("./chunks/chunk-2QRTJTDG.js");
var import_chunk_SFJK5FF3 = require("./chunks/chunk-SFJK5FF3.js");
var import_chunk_47XHNWIV = require("./chunks/chunk-47XHNWIV.js");
var import_chunk_TX4O6S27 = require("./chunks/chunk-TX4O6S27.js");
var import_chunk_DNY7WZR5 = require("./chunks/chunk-DNY7WZR5.js");
var import_chunk_MICYAPSV = require("./chunks/chunk-MICYAPSV.js");
var import_chunk_DAUDYQXB = require("./chunks/chunk-DAUDYQXB.js");
var import_chunk_FMQHZZ36 = require("./chunks/chunk-FMQHZZ36.js");
var import_chunk_5KPP3E7K = require("./chunks/chunk-5KPP3E7K.js");
var import_chunk_R3RKZ3FG = require("./chunks/chunk-R3RKZ3FG.js");
var import_chunk_SM7QLDAM = require("./chunks/chunk-SM7QLDAM.js");
var import_chunk_WTZCLCI2 = require("./chunks/chunk-WTZCLCI2.js");
var import_chunk_AWSSKYKB = require("./chunks/chunk-AWSSKYKB.js");
var import_chunk_KB6HTVSY = require("./chunks/chunk-KB6HTVSY.js");
var import_chunk_4YLV6RES = require("./chunks/chunk-4YLV6RES.js");
var import_chunk_Y5SMBJFE = require("./chunks/chunk-Y5SMBJFE.js");
var import_chunk_VBUYOXLR = require("./chunks/chunk-VBUYOXLR.js");
var import_chunk_53M6FG46 = require("./chunks/chunk-53M6FG46.js");
var import_chunk_UDRQF457 = require("./chunks/chunk-UDRQF457.js");
var import_chunk_ODEZQP6P = require("./chunks/chunk-ODEZQP6P.js");
var import_chunk_U347GYDH = require("./chunks/chunk-U347GYDH.js");
var import_chunk_KRDD2MWG = require("./chunks/chunk-KRDD2MWG.js");
var import_chunk_ZMKR2BUH = require("./chunks/chunk-ZMKR2BUH.js");
var import_chunk_NMCUVWOK = require("./chunks/chunk-NMCUVWOK.js");
var import_chunk_5PP7YP2D = require("./chunks/chunk-5PP7YP2D.js");
var import_chunk_YLHIQNQL = require("./chunks/chunk-YLHIQNQL.js");
var import_chunk_UBGE4JEU = require("./chunks/chunk-UBGE4JEU.js");
var import_chunk_YGMBGPPY = require("./chunks/chunk-YGMBGPPY.js");
var import_chunk_JVTSDTPX = require("./chunks/chunk-JVTSDTPX.js");
var import_chunk_XQQVUU2G = require("./chunks/chunk-XQQVUU2G.js");
var import_chunk_PTDG7T6Y = require("./chunks/chunk-PTDG7T6Y.js");
var import_chunk_7XR56MUL = require("./chunks/chunk-7XR56MUL.js");
var import_chunk_OWYEN6GX = require("./chunks/chunk-OWYEN6GX.js");
var import_chunk_GTS7N6C2 = require("./chunks/chunk-GTS7N6C2.js");
var import_chunk_RTC4DEY3 = require("./chunks/chunk-RTC4DEY3.js");
var import_chunk_6BE4TUKZ = require("./chunks/chunk-6BE4TUKZ.js");
var import_chunk_KIZ6KU7F = require("./chunks/chunk-KIZ6KU7F.js");
var token = (name) => (0, import_chunk_2QRTJTDG.getInput)(name) || void 0;
async function show(notice) {
  import_chunk_2QRTJTDG.services.log.info((0, import_chunk_5KPP3E7K.plainNotice)(notice));
  await (0, import_chunk_2QRTJTDG.summarise)(notice);
}
async function withoutState(error) {
  const cause = error instanceof import_chunk_RTC4DEY3.Problem && error.exit === "noPass" ? "A step removed it from `RUNNER_TEMP`." : (0, import_chunk_RTC4DEY3.explain)(error);
  const message = `The pass's state is unreadable, so work since the last snapshot could not be saved. ${cause}`;
  const [{ readRun }, { reportLostState }] = await Promise.all([
    Promise.resolve().then(() => __toESM(require("./chunks/event-JPJB5OWF.js"))),
    Promise.resolve().then(() => __toESM(require("./chunks/lost-state-DHXWWJFP.js")))
  ]);
  const { place } = readRun({ token: token("token"), "fallback-token": token("fallback-token") });
  await show(await reportLostState(place, (0, import_chunk_2QRTJTDG.getState)("memo"), message, import_chunk_2QRTJTDG.services));
  throw new import_chunk_RTC4DEY3.Problem(message);
}
(0, import_chunk_2QRTJTDG.runStep)(async () => {
  const folder = (0, import_chunk_2QRTJTDG.getState)("pass");
  if (!folder) return;
  const outcome = await import_chunk_2QRTJTDG.services.log.attempt(
    "read `outcome`",
    () => (0, import_chunk_ZMKR2BUH.parseInput)("outcome", (0, import_chunk_2QRTJTDG.getInput)("outcome")) ?? "success"
  ) ?? "failure";
  let context;
  try {
    context = (0, import_chunk_Y5SMBJFE.joinPass)((0, import_chunk_NMCUVWOK.openPass)(folder), import_chunk_2QRTJTDG.services, outcome === "cancelled" ? "cancelled" : "hurried", token("token"));
  } catch (error) {
    return withoutState(error);
  }
  const { notice, remark, failure } = await (0, import_chunk_7RBCOZMK.finish)(context, outcome);
  await show((0, import_chunk_UDRQF457.paragraphs)(notice, remark));
  if (failure) throw failure;
});
