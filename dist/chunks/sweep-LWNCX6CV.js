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
  sweepStep: () => sweepStep
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_IHYEZ7BJ = require("./chunk-IHYEZ7BJ.js");
var import_chunk_3JOB2V6T = require("./chunk-3JOB2V6T.js");
var import_chunk_TXCYL4LJ = require("./chunk-TXCYL4LJ.js");
var import_chunk_Z5JQPPUG = require("./chunk-Z5JQPPUG.js");
var import_chunk_2Z3FXKNK = require("./chunk-2Z3FXKNK.js");
var import_chunk_GBDUVRD3 = require("./chunk-GBDUVRD3.js");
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
var import_chunk_OWYEN6GX = require("./chunk-OWYEN6GX.js");
var import_chunk_U2FKE4U5 = require("./chunk-U2FKE4U5.js");
var import_chunk_YKLBOFKQ = require("./chunk-YKLBOFKQ.js");
var import_chunk_PYST7TX4 = require("./chunk-PYST7TX4.js");
var import_chunk_6BE4TUKZ = require("./chunk-6BE4TUKZ.js");
var import_chunk_2XH46ULN = require("./chunk-2XH46ULN.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
async function sweepStep(inputs) {
  const rows = await (0, import_chunk_FU2HNDE6.withRemote)((0, import_chunk_TXCYL4LJ.readRun)(inputs).place, import_chunk_2Z3FXKNK.services, (repo, heads) => (0, import_chunk_IHYEZ7BJ.sweep)(repo, heads, inputs));
  const report = (0, import_chunk_3JOB2V6T.renderSweep)(rows, inputs["dry-run"]);
  import_chunk_2Z3FXKNK.services.log.info(report);
  await (0, import_chunk_2Z3FXKNK.summarise)(report);
  const failure = (0, import_chunk_3JOB2V6T.sweepFailure)(rows);
  if (failure) throw failure;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  sweepStep
});
