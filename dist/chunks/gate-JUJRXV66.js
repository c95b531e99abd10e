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
  gateStep: () => gateStep
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_ERRC26DN = require("./chunk-ERRC26DN.js");
var import_chunk_HTH2QLZX = require("./chunk-HTH2QLZX.js");
var import_chunk_EJ4IG7X4 = require("./chunk-EJ4IG7X4.js");
var import_chunk_QJOSPX72 = require("./chunk-QJOSPX72.js");
var import_chunk_J5E4XEYY = require("./chunk-J5E4XEYY.js");
var import_chunk_MNBHXKPX = require("./chunk-MNBHXKPX.js");
var import_chunk_NCWNY3PH = require("./chunk-NCWNY3PH.js");
var import_chunk_2QRTJTDG = require("./chunk-2QRTJTDG.js");
var import_chunk_CLEMFJKU = require("./chunk-CLEMFJKU.js");
var import_chunk_4T2N7T6E = require("./chunk-4T2N7T6E.js");
var import_chunk_TX4O6S27 = require("./chunk-TX4O6S27.js");
var import_chunk_OCXIHOUE = require("./chunk-OCXIHOUE.js");
var import_chunk_JZYTI7XX = require("./chunk-JZYTI7XX.js");
var import_chunk_DAUDYQXB = require("./chunk-DAUDYQXB.js");
var import_chunk_HGNVV3CU = require("./chunk-HGNVV3CU.js");
var import_chunk_HFNZKPNA = require("./chunk-HFNZKPNA.js");
var import_chunk_BYMF6V4P = require("./chunk-BYMF6V4P.js");
var import_chunk_MYRB42Q6 = require("./chunk-MYRB42Q6.js");
var import_chunk_WTZCLCI2 = require("./chunk-WTZCLCI2.js");
var import_chunk_AWSSKYKB = require("./chunk-AWSSKYKB.js");
var import_chunk_AZXIQCLT = require("./chunk-AZXIQCLT.js");
var import_chunk_G3GBQY5S = require("./chunk-G3GBQY5S.js");
var import_chunk_AHH6HMZF = require("./chunk-AHH6HMZF.js");
var import_chunk_VBUYOXLR = require("./chunk-VBUYOXLR.js");
var import_chunk_CQY4NJ4T = require("./chunk-CQY4NJ4T.js");
var import_chunk_24EZD4UY = require("./chunk-24EZD4UY.js");
var import_chunk_OG2W722G = require("./chunk-OG2W722G.js");
var import_chunk_U347GYDH = require("./chunk-U347GYDH.js");
var import_chunk_S5Z63F2Y = require("./chunk-S5Z63F2Y.js");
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
var import_chunk_CYGGNZMF = require("./chunk-CYGGNZMF.js");
var import_chunk_IMFA67FB = require("./chunk-IMFA67FB.js");
var import_chunk_OWYEN6GX = require("./chunk-OWYEN6GX.js");
var import_chunk_FZVOAD6O = require("./chunk-FZVOAD6O.js");
var import_chunk_RTC4DEY3 = require("./chunk-RTC4DEY3.js");
var import_chunk_6BE4TUKZ = require("./chunk-6BE4TUKZ.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
async function gateStep(inputs) {
  const { outcome = "success", token, path } = inputs;
  (0, import_chunk_AHH6HMZF.forgetKey)(inputs["encryption-key"]);
  const result = await (0, import_chunk_ERRC26DN.gate)(
    { folder: (0, import_chunk_S5Z63F2Y.findGatedPass)(path), policy: (0, import_chunk_S5Z63F2Y.gatePolicy)(import_chunk_2QRTJTDG.getInput), outcome, token },
    import_chunk_2QRTJTDG.services
  );
  const outputs = (0, import_chunk_EJ4IG7X4.gateOutputs)(result);
  (0, import_chunk_2QRTJTDG.setOutputs)({ ...outputs, threads: JSON.stringify(outputs.threads) });
  await (0, import_chunk_2QRTJTDG.summarise)((0, import_chunk_EJ4IG7X4.describeGate)(result));
  if (!outputs.complete) throw new import_chunk_RTC4DEY3.Problem((0, import_chunk_EJ4IG7X4.describeGate)(result));
  import_chunk_2QRTJTDG.services.log.info((0, import_chunk_EJ4IG7X4.describeGate)(result));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  gateStep
});
