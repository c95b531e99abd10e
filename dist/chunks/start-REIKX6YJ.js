'use strict';
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  startStep: () => startStep
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_EUTXOEOS = require("./chunk-EUTXOEOS.js");
var import_chunk_V7OGIFLV = require("./chunk-V7OGIFLV.js");
var import_chunk_ZW4FSTI4 = require("./chunk-ZW4FSTI4.js");
var import_chunk_JVPCQ4RI = require("./chunk-JVPCQ4RI.js");
var import_chunk_EJ4IG7X4 = require("./chunk-EJ4IG7X4.js");
var import_chunk_DOZO2T6O = require("./chunk-DOZO2T6O.js");
var import_chunk_XJWXOGBI = require("./chunk-XJWXOGBI.js");
var import_chunk_UO6D7IFZ = require("./chunk-UO6D7IFZ.js");
var import_chunk_NCWNY3PH = require("./chunk-NCWNY3PH.js");
var import_chunk_2QRTJTDG = require("./chunk-2QRTJTDG.js");
var import_chunk_VKVTN42K = require("./chunk-VKVTN42K.js");
var import_chunk_BIDYMY2N = require("./chunk-BIDYMY2N.js");
var import_chunk_TX4O6S27 = require("./chunk-TX4O6S27.js");
var import_chunk_JI5TLW4E = require("./chunk-JI5TLW4E.js");
var import_chunk_ALHOB73G = require("./chunk-ALHOB73G.js");
var import_chunk_DAUDYQXB = require("./chunk-DAUDYQXB.js");
var import_chunk_M4S3UJXQ = require("./chunk-M4S3UJXQ.js");
var import_chunk_3NWPRLQC = require("./chunk-3NWPRLQC.js");
var import_chunk_NW47WEYY = require("./chunk-NW47WEYY.js");
var import_chunk_MYRB42Q6 = require("./chunk-MYRB42Q6.js");
var import_chunk_WTZCLCI2 = require("./chunk-WTZCLCI2.js");
var import_chunk_AWSSKYKB = require("./chunk-AWSSKYKB.js");
var import_chunk_Y5B7E4O5 = require("./chunk-Y5B7E4O5.js");
var import_chunk_TLYWLRHR = require("./chunk-TLYWLRHR.js");
var import_chunk_RMVYMTRI = require("./chunk-RMVYMTRI.js");
var import_chunk_VBUYOXLR = require("./chunk-VBUYOXLR.js");
var import_chunk_CQY4NJ4T = require("./chunk-CQY4NJ4T.js");
var import_chunk_24EZD4UY = require("./chunk-24EZD4UY.js");
var import_chunk_OG2W722G = require("./chunk-OG2W722G.js");
var import_chunk_U347GYDH = require("./chunk-U347GYDH.js");
var import_chunk_TQNE3VMK = require("./chunk-TQNE3VMK.js");
var import_chunk_KRDD2MWG = require("./chunk-KRDD2MWG.js");
var import_chunk_ZMKR2BUH = require("./chunk-ZMKR2BUH.js");
var import_chunk_VI634REA = require("./chunk-VI634REA.js");
var import_chunk_5PP7YP2D = require("./chunk-5PP7YP2D.js");
var import_chunk_YLHIQNQL = require("./chunk-YLHIQNQL.js");
var import_chunk_UBGE4JEU = require("./chunk-UBGE4JEU.js");
var import_chunk_YGMBGPPY = require("./chunk-YGMBGPPY.js");
var import_chunk_JVTSDTPX = require("./chunk-JVTSDTPX.js");
var import_chunk_XQQVUU2G = require("./chunk-XQQVUU2G.js");
var import_chunk_LJA5XYBY = require("./chunk-LJA5XYBY.js");
var import_chunk_YANBVUT4 = require("./chunk-YANBVUT4.js");
var import_chunk_CYGGNZMF = require("./chunk-CYGGNZMF.js");
var import_chunk_IMFA67FB = require("./chunk-IMFA67FB.js");
var import_chunk_OWYEN6GX = require("./chunk-OWYEN6GX.js");
var import_chunk_FZVOAD6O = require("./chunk-FZVOAD6O.js");
var import_chunk_RTC4DEY3 = require("./chunk-RTC4DEY3.js");
var import_chunk_PYST7TX4 = require("./chunk-PYST7TX4.js");
var import_chunk_6BE4TUKZ = require("./chunk-6BE4TUKZ.js");
var import_chunk_2XH46ULN = require("./chunk-2XH46ULN.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
async function startStep(given) {
  const { place, dispatchedIssue } = (0, import_chunk_DOZO2T6O.readRun)(given);
  const inputs = { ...given, issue: given.issue ?? dispatchedIssue() };
  const started = await (0, import_chunk_EUTXOEOS.start)({ inputs, locate: () => place, startedAt: (0, import_chunk_LJA5XYBY.processStart)(), ...(0, import_chunk_LJA5XYBY.entryScripts)() }, import_chunk_2QRTJTDG.services);
  const { running } = started;
  const { reason, detail } = started.report.verdict;
  if (running) {
    (0, import_chunk_2QRTJTDG.saveState)("pass", running.folder);
    (0, import_chunk_2QRTJTDG.exportVariable)("CHECKPOINT_PASS", running.folder);
    (0, import_chunk_2QRTJTDG.exportVariable)("CHECKPOINT_BRIEFING", running.briefingFile);
    (0, import_chunk_2QRTJTDG.saveState)("memo", import_chunk_2QRTJTDG.services.secrets.redact((0, import_chunk_JVPCQ4RI.memoOf)(started.report, inputs)));
    for (const [name, value] of Object.entries(running.agent.env)) (0, import_chunk_2QRTJTDG.exportVariable)(name, value);
    (0, import_chunk_2QRTJTDG.addPath)(running.binFolder);
  }
  (0, import_chunk_2QRTJTDG.setOutputs)((0, import_chunk_EJ4IG7X4.startOutputs)(started));
  const report = (0, import_chunk_24EZD4UY.paragraphs)(started.notice, started.remark);
  import_chunk_2QRTJTDG.services.log.info((0, import_chunk_3NWPRLQC.plainNotice)(report));
  await (0, import_chunk_2QRTJTDG.summarise)(report);
  if (!running) throw new import_chunk_RTC4DEY3.Problem(`Not started (\`${reason}\`): ${detail}.`);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  startStep
});
