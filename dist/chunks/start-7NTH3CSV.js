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
var import_chunk_ZZWZU4SD = require("./chunk-ZZWZU4SD.js");
var import_chunk_ZRX27SKW = require("./chunk-ZRX27SKW.js");
var import_chunk_5QFPMGNA = require("./chunk-5QFPMGNA.js");
var import_chunk_EG4FTMEE = require("./chunk-EG4FTMEE.js");
var import_chunk_WLKEK7X2 = require("./chunk-WLKEK7X2.js");
var import_chunk_HYSW3P5S = require("./chunk-HYSW3P5S.js");
var import_chunk_TZ34IV6B = require("./chunk-TZ34IV6B.js");
var import_chunk_HUHIJWH4 = require("./chunk-HUHIJWH4.js");
var import_chunk_FEMEMWFO = require("./chunk-FEMEMWFO.js");
var import_chunk_DQ2YPELT = require("./chunk-DQ2YPELT.js");
var import_chunk_BZHLMBD2 = require("./chunk-BZHLMBD2.js");
var import_chunk_WKCTBL2I = require("./chunk-WKCTBL2I.js");
var import_chunk_UJSQF5RI = require("./chunk-UJSQF5RI.js");
var import_chunk_D3EY52JN = require("./chunk-D3EY52JN.js");
var import_chunk_DVGEU4KQ = require("./chunk-DVGEU4KQ.js");
var import_chunk_ZY73KWGH = require("./chunk-ZY73KWGH.js");
var import_chunk_PWB5IVCE = require("./chunk-PWB5IVCE.js");
var import_chunk_NSWVDCNT = require("./chunk-NSWVDCNT.js");
var import_chunk_PLE553WU = require("./chunk-PLE553WU.js");
var import_chunk_VQIZ3B72 = require("./chunk-VQIZ3B72.js");
var import_chunk_CG4AP27G = require("./chunk-CG4AP27G.js");
var import_chunk_QSBMPSML = require("./chunk-QSBMPSML.js");
var import_chunk_56VMOPZO = require("./chunk-56VMOPZO.js");
var import_chunk_FM4YWBYL = require("./chunk-FM4YWBYL.js");
var import_chunk_KRDD2MWG = require("./chunk-KRDD2MWG.js");
var import_chunk_UDQPZSMS = require("./chunk-UDQPZSMS.js");
var import_chunk_YLHIQNQL = require("./chunk-YLHIQNQL.js");
var import_chunk_UKMTDGQU = require("./chunk-UKMTDGQU.js");
var import_chunk_IWNJNM7M = require("./chunk-IWNJNM7M.js");
var import_chunk_3DYYIPKJ = require("./chunk-3DYYIPKJ.js");
var import_chunk_PYST7TX4 = require("./chunk-PYST7TX4.js");
var import_chunk_6BE4TUKZ = require("./chunk-6BE4TUKZ.js");
var import_chunk_2XH46ULN = require("./chunk-2XH46ULN.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
async function startStep(given) {
  const { place, dispatchedIssue } = (0, import_chunk_ZZWZU4SD.readRun)(given.token);
  const inputs = { ...given, issue: given.issue ?? dispatchedIssue() };
  const started = await (0, import_chunk_ZRX27SKW.start)({ inputs, locate: () => place, startedAt: (0, import_chunk_ZRX27SKW.processStart)(), ...(0, import_chunk_ZRX27SKW.entryScripts)() }, import_chunk_UJSQF5RI.services);
  const { running } = started;
  const { reason, detail } = started.report.verdict;
  if (running) {
    (0, import_chunk_UJSQF5RI.saveState)("pass", running.folder);
    (0, import_chunk_UJSQF5RI.exportVariable)("CHECKPOINT_PASS", running.folder);
    (0, import_chunk_UJSQF5RI.exportVariable)("CHECKPOINT_BRIEFING", running.briefingFile);
    (0, import_chunk_UJSQF5RI.addPath)(running.binFolder);
  }
  (0, import_chunk_UJSQF5RI.setOutputs)((0, import_chunk_5QFPMGNA.startOutputs)(started));
  const report = (0, import_chunk_WKCTBL2I.paragraphs)(started.notice, started.remark);
  import_chunk_UJSQF5RI.services.log.info((0, import_chunk_HUHIJWH4.plainNotice)(report));
  await (0, import_chunk_UJSQF5RI.summarise)(report);
  if (!running) throw new import_chunk_3DYYIPKJ.Problem(`Not started (\`${reason}\`): ${detail}.`);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  startStep
});
