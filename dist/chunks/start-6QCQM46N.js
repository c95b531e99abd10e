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
var import_chunk_KX7PQEET = require("./chunk-KX7PQEET.js");
var import_chunk_KLJ7QV2F = require("./chunk-KLJ7QV2F.js");
var import_chunk_5YM5GR7S = require("./chunk-5YM5GR7S.js");
var import_chunk_XZYXPMWC = require("./chunk-XZYXPMWC.js");
var import_chunk_PTF3ZPMT = require("./chunk-PTF3ZPMT.js");
var import_chunk_TXCYL4LJ = require("./chunk-TXCYL4LJ.js");
var import_chunk_XUZXTD6V = require("./chunk-XUZXTD6V.js");
var import_chunk_A6GFL35W = require("./chunk-A6GFL35W.js");
var import_chunk_IGWTYIPX = require("./chunk-IGWTYIPX.js");
var import_chunk_2Z3FXKNK = require("./chunk-2Z3FXKNK.js");
var import_chunk_5XWAGH7F = require("./chunk-5XWAGH7F.js");
var import_chunk_MGSHANL3 = require("./chunk-MGSHANL3.js");
var import_chunk_TX4O6S27 = require("./chunk-TX4O6S27.js");
var import_chunk_LSHJKGBA = require("./chunk-LSHJKGBA.js");
var import_chunk_GBDUVRD3 = require("./chunk-GBDUVRD3.js");
var import_chunk_DAUDYQXB = require("./chunk-DAUDYQXB.js");
var import_chunk_TRWXFPKM = require("./chunk-TRWXFPKM.js");
var import_chunk_QTUXJ26Y = require("./chunk-QTUXJ26Y.js");
var import_chunk_52A7IIK2 = require("./chunk-52A7IIK2.js");
var import_chunk_SW2YD5L2 = require("./chunk-SW2YD5L2.js");
var import_chunk_X3TMABVG = require("./chunk-X3TMABVG.js");
var import_chunk_AWSSKYKB = require("./chunk-AWSSKYKB.js");
var import_chunk_KW6FLSDN = require("./chunk-KW6FLSDN.js");
var import_chunk_S634LO6K = require("./chunk-S634LO6K.js");
var import_chunk_FU2HNDE6 = require("./chunk-FU2HNDE6.js");
var import_chunk_VBUYOXLR = require("./chunk-VBUYOXLR.js");
var import_chunk_DQPSW452 = require("./chunk-DQPSW452.js");
var import_chunk_ONRNTMSZ = require("./chunk-ONRNTMSZ.js");
var import_chunk_YXD2WRTH = require("./chunk-YXD2WRTH.js");
var import_chunk_5HIRD3H2 = require("./chunk-5HIRD3H2.js");
var import_chunk_TQNE3VMK = require("./chunk-TQNE3VMK.js");
var import_chunk_KRDD2MWG = require("./chunk-KRDD2MWG.js");
var import_chunk_6UQWAVQW = require("./chunk-6UQWAVQW.js");
var import_chunk_YXMJ57VZ = require("./chunk-YXMJ57VZ.js");
var import_chunk_5PP7YP2D = require("./chunk-5PP7YP2D.js");
var import_chunk_YLHIQNQL = require("./chunk-YLHIQNQL.js");
var import_chunk_WZVDMYXA = require("./chunk-WZVDMYXA.js");
var import_chunk_YGMBGPPY = require("./chunk-YGMBGPPY.js");
var import_chunk_JVTSDTPX = require("./chunk-JVTSDTPX.js");
var import_chunk_SKTLXMD4 = require("./chunk-SKTLXMD4.js");
var import_chunk_LJA5XYBY = require("./chunk-LJA5XYBY.js");
var import_chunk_D4T6XFKS = require("./chunk-D4T6XFKS.js");
var import_chunk_G3U6SKUB = require("./chunk-G3U6SKUB.js");
var import_chunk_JC3JMRCN = require("./chunk-JC3JMRCN.js");
var import_chunk_OWYEN6GX = require("./chunk-OWYEN6GX.js");
var import_chunk_U2FKE4U5 = require("./chunk-U2FKE4U5.js");
var import_chunk_YKLBOFKQ = require("./chunk-YKLBOFKQ.js");
var import_chunk_PYST7TX4 = require("./chunk-PYST7TX4.js");
var import_chunk_6BE4TUKZ = require("./chunk-6BE4TUKZ.js");
var import_chunk_2XH46ULN = require("./chunk-2XH46ULN.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
async function startStep(given) {
  const { place, dispatchedIssue } = (0, import_chunk_TXCYL4LJ.readRun)(given);
  const inputs = { ...given, issue: given.issue ?? dispatchedIssue() };
  const started = await (0, import_chunk_KX7PQEET.start)({ inputs, locate: () => place, startedAt: (0, import_chunk_LJA5XYBY.processStart)(), ...(0, import_chunk_LJA5XYBY.entryScripts)() }, import_chunk_2Z3FXKNK.services);
  const { running } = started;
  const { reason, detail } = started.report.verdict;
  if (running) {
    (0, import_chunk_2Z3FXKNK.saveState)("pass", running.folder);
    (0, import_chunk_2Z3FXKNK.exportVariable)("CHECKPOINT_PASS", running.folder);
    (0, import_chunk_2Z3FXKNK.exportVariable)("CHECKPOINT_BRIEFING", running.briefingFile);
    (0, import_chunk_2Z3FXKNK.saveState)("memo", import_chunk_2Z3FXKNK.services.secrets.redact((0, import_chunk_XZYXPMWC.memoOf)(started.report, inputs)));
    for (const [name, value] of Object.entries(running.agent.env)) (0, import_chunk_2Z3FXKNK.exportVariable)(name, value);
    (0, import_chunk_2Z3FXKNK.addPath)(running.binFolder);
  }
  (0, import_chunk_2Z3FXKNK.setOutputs)((0, import_chunk_PTF3ZPMT.startOutputs)(started));
  const report = (0, import_chunk_ONRNTMSZ.paragraphs)(started.notice, started.remark);
  import_chunk_2Z3FXKNK.services.log.info((0, import_chunk_QTUXJ26Y.plainNotice)(report));
  await (0, import_chunk_2Z3FXKNK.summarise)(report);
  if (!running) throw new import_chunk_YKLBOFKQ.Problem(`Not started (\`${reason}\`): ${detail}.`);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  startStep
});
