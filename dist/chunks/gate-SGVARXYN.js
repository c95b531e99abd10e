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
var import_chunk_4AGR2NW4 = require("./chunk-4AGR2NW4.js");
var import_chunk_HTH2QLZX = require("./chunk-HTH2QLZX.js");
var import_chunk_EJ4IG7X4 = require("./chunk-EJ4IG7X4.js");
var import_chunk_VTQWHRMO = require("./chunk-VTQWHRMO.js");
var import_chunk_5XA7B32E = require("./chunk-5XA7B32E.js");
var import_chunk_KMS3Z44F = require("./chunk-KMS3Z44F.js");
var import_chunk_SVEM52DT = require("./chunk-SVEM52DT.js");
var import_chunk_2QRTJTDG = require("./chunk-2QRTJTDG.js");
var import_chunk_SFJK5FF3 = require("./chunk-SFJK5FF3.js");
var import_chunk_47XHNWIV = require("./chunk-47XHNWIV.js");
var import_chunk_TX4O6S27 = require("./chunk-TX4O6S27.js");
var import_chunk_DNY7WZR5 = require("./chunk-DNY7WZR5.js");
var import_chunk_MICYAPSV = require("./chunk-MICYAPSV.js");
var import_chunk_DAUDYQXB = require("./chunk-DAUDYQXB.js");
var import_chunk_FMQHZZ36 = require("./chunk-FMQHZZ36.js");
var import_chunk_5KPP3E7K = require("./chunk-5KPP3E7K.js");
var import_chunk_R3RKZ3FG = require("./chunk-R3RKZ3FG.js");
var import_chunk_SM7QLDAM = require("./chunk-SM7QLDAM.js");
var import_chunk_WTZCLCI2 = require("./chunk-WTZCLCI2.js");
var import_chunk_AWSSKYKB = require("./chunk-AWSSKYKB.js");
var import_chunk_KB6HTVSY = require("./chunk-KB6HTVSY.js");
var import_chunk_4YLV6RES = require("./chunk-4YLV6RES.js");
var import_chunk_Y5SMBJFE = require("./chunk-Y5SMBJFE.js");
var import_chunk_VBUYOXLR = require("./chunk-VBUYOXLR.js");
var import_chunk_53M6FG46 = require("./chunk-53M6FG46.js");
var import_chunk_UDRQF457 = require("./chunk-UDRQF457.js");
var import_chunk_ODEZQP6P = require("./chunk-ODEZQP6P.js");
var import_chunk_U347GYDH = require("./chunk-U347GYDH.js");
var import_chunk_OMGAOU23 = require("./chunk-OMGAOU23.js");
var import_chunk_TQNE3VMK = require("./chunk-TQNE3VMK.js");
var import_chunk_KRDD2MWG = require("./chunk-KRDD2MWG.js");
var import_chunk_ZMKR2BUH = require("./chunk-ZMKR2BUH.js");
var import_chunk_NMCUVWOK = require("./chunk-NMCUVWOK.js");
var import_chunk_5PP7YP2D = require("./chunk-5PP7YP2D.js");
var import_chunk_YLHIQNQL = require("./chunk-YLHIQNQL.js");
var import_chunk_UBGE4JEU = require("./chunk-UBGE4JEU.js");
var import_chunk_YGMBGPPY = require("./chunk-YGMBGPPY.js");
var import_chunk_JVTSDTPX = require("./chunk-JVTSDTPX.js");
var import_chunk_XQQVUU2G = require("./chunk-XQQVUU2G.js");
var import_chunk_PTDG7T6Y = require("./chunk-PTDG7T6Y.js");
var import_chunk_7XR56MUL = require("./chunk-7XR56MUL.js");
var import_chunk_OWYEN6GX = require("./chunk-OWYEN6GX.js");
var import_chunk_GTS7N6C2 = require("./chunk-GTS7N6C2.js");
var import_chunk_RTC4DEY3 = require("./chunk-RTC4DEY3.js");
var import_chunk_6BE4TUKZ = require("./chunk-6BE4TUKZ.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
async function gateStep(inputs) {
  const { outcome = "success", token, path } = inputs;
  (0, import_chunk_Y5SMBJFE.forgetKey)(inputs["encryption-key"]);
  const result = await (0, import_chunk_4AGR2NW4.gate)(
    { folder: (0, import_chunk_OMGAOU23.findGatedPass)(path), policy: (0, import_chunk_OMGAOU23.gatePolicy)(import_chunk_2QRTJTDG.getInput), outcome, token },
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
