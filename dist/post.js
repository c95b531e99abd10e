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
var import_chunk_UOBHW6IY = require("./chunks/chunk-UOBHW6IY.js");
var import_chunk_XJWXOGBI = require("./chunks/chunk-XJWXOGBI.js");
var import_chunk_UO6D7IFZ = require("./chunks/chunk-UO6D7IFZ.js");
var import_chunk_YDZIZLRT = require("./chunks/chunk-YDZIZLRT.js");
var import_chunk_MNBHXKPX = require("./chunks/chunk-MNBHXKPX.js");
var import_chunk_NCWNY3PH = require("./chunks/chunk-NCWNY3PH.js");
var import_chunk_5JV6IRHS = require("./chunks/chunk-5JV6IRHS.js");
var import_chunk_2QRTJTDG = require("./chunks/chunk-2QRTJTDG.js");
var import_chunk_VKVTN42K = require("./chunks/chunk-VKVTN42K.js");
var import_chunk_BIDYMY2N = require("./chunks/chunk-BIDYMY2N.js");
var import_chunk_TX4O6S27 = require("./chunks/chunk-TX4O6S27.js");
var import_chunk_JI5TLW4E = require("./chunks/chunk-JI5TLW4E.js");
var import_chunk_ALHOB73G = require("./chunks/chunk-ALHOB73G.js");
var import_chunk_DAUDYQXB = require("./chunks/chunk-DAUDYQXB.js");
var import_chunk_M4S3UJXQ = require("./chunks/chunk-M4S3UJXQ.js");
var import_chunk_3NWPRLQC = require("./chunks/chunk-3NWPRLQC.js");
var import_chunk_NW47WEYY = require("./chunks/chunk-NW47WEYY.js");
var import_chunk_MYRB42Q6 = require("./chunks/chunk-MYRB42Q6.js");
var import_chunk_WTZCLCI2 = require("./chunks/chunk-WTZCLCI2.js");
var import_chunk_AWSSKYKB = require("./chunks/chunk-AWSSKYKB.js");
var import_chunk_Y5B7E4O5 = require("./chunks/chunk-Y5B7E4O5.js");
var import_chunk_TLYWLRHR = require("./chunks/chunk-TLYWLRHR.js");
var import_chunk_RMVYMTRI = require("./chunks/chunk-RMVYMTRI.js");
var import_chunk_VBUYOXLR = require("./chunks/chunk-VBUYOXLR.js");
var import_chunk_CQY4NJ4T = require("./chunks/chunk-CQY4NJ4T.js");
var import_chunk_24EZD4UY = require("./chunks/chunk-24EZD4UY.js");
var import_chunk_OG2W722G = require("./chunks/chunk-OG2W722G.js");
var import_chunk_U347GYDH = require("./chunks/chunk-U347GYDH.js");
var import_chunk_KRDD2MWG = require("./chunks/chunk-KRDD2MWG.js");
var import_chunk_ZMKR2BUH = require("./chunks/chunk-ZMKR2BUH.js");
var import_chunk_VI634REA = require("./chunks/chunk-VI634REA.js");
var import_chunk_5PP7YP2D = require("./chunks/chunk-5PP7YP2D.js");
var import_chunk_YLHIQNQL = require("./chunks/chunk-YLHIQNQL.js");
var import_chunk_UBGE4JEU = require("./chunks/chunk-UBGE4JEU.js");
var import_chunk_YGMBGPPY = require("./chunks/chunk-YGMBGPPY.js");
var import_chunk_JVTSDTPX = require("./chunks/chunk-JVTSDTPX.js");
var import_chunk_XQQVUU2G = require("./chunks/chunk-XQQVUU2G.js");
var import_chunk_CYGGNZMF = require("./chunks/chunk-CYGGNZMF.js");
var import_chunk_IMFA67FB = require("./chunks/chunk-IMFA67FB.js");
var import_chunk_OWYEN6GX = require("./chunks/chunk-OWYEN6GX.js");
var import_chunk_FZVOAD6O = require("./chunks/chunk-FZVOAD6O.js");
var import_chunk_RTC4DEY3 = require("./chunks/chunk-RTC4DEY3.js");
var import_chunk_6BE4TUKZ = require("./chunks/chunk-6BE4TUKZ.js");
var import_chunk_KIZ6KU7F = require("./chunks/chunk-KIZ6KU7F.js");
var token = (name) => (0, import_chunk_2QRTJTDG.getInput)(name) || void 0;
async function show(notice) {
  import_chunk_2QRTJTDG.services.log.info((0, import_chunk_3NWPRLQC.plainNotice)(notice));
  await (0, import_chunk_2QRTJTDG.summarise)(notice);
}
async function withoutState(error) {
  const cause = error instanceof import_chunk_RTC4DEY3.Problem && error.exit === "noPass" ? "A step removed it from `RUNNER_TEMP`." : (0, import_chunk_RTC4DEY3.explain)(error);
  const message = `The pass's state is unreadable, so work since the last snapshot could not be saved. ${cause}`;
  const [{ readRun }, { reportLostState }] = await Promise.all([
    Promise.resolve().then(() => __toESM(require("./chunks/event-JPJB5OWF.js"))),
    Promise.resolve().then(() => __toESM(require("./chunks/lost-state-PBTJY7PH.js")))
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
    context = (0, import_chunk_RMVYMTRI.joinPass)((0, import_chunk_VI634REA.openPass)(folder), import_chunk_2QRTJTDG.services, outcome === "cancelled" ? "cancelled" : "hurried", token("token"));
  } catch (error) {
    return withoutState(error);
  }
  const { notice, remark, failure } = await (0, import_chunk_UOBHW6IY.finish)(context, outcome);
  await show((0, import_chunk_24EZD4UY.paragraphs)(notice, remark));
  if (failure) throw failure;
});
