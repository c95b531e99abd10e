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
var import_chunk_SKAOZEXX = require("./chunk-SKAOZEXX.js");
var import_chunk_5QFPMGNA = require("./chunk-5QFPMGNA.js");
var import_chunk_MH4ZDGZD = require("./chunk-MH4ZDGZD.js");
var import_chunk_EMGPJH7F = require("./chunk-EMGPJH7F.js");
var import_chunk_TZ34IV6B = require("./chunk-TZ34IV6B.js");
var import_chunk_AM4JKZ53 = require("./chunk-AM4JKZ53.js");
var import_chunk_FEMEMWFO = require("./chunk-FEMEMWFO.js");
var import_chunk_BZHLMBD2 = require("./chunk-BZHLMBD2.js");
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
var import_chunk_KRDD2MWG = require("./chunk-KRDD2MWG.js");
var import_chunk_UDQPZSMS = require("./chunk-UDQPZSMS.js");
var import_chunk_YLHIQNQL = require("./chunk-YLHIQNQL.js");
var import_chunk_UKMTDGQU = require("./chunk-UKMTDGQU.js");
var import_chunk_IWNJNM7M = require("./chunk-IWNJNM7M.js");
var import_chunk_3DYYIPKJ = require("./chunk-3DYYIPKJ.js");
var import_chunk_6BE4TUKZ = require("./chunk-6BE4TUKZ.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
async function gateStep(inputs) {
  const { verify, outcome = "success", token } = inputs;
  const policy = { verify, "require-claim": inputs["require-claim"], "require-new-work": inputs["require-new-work"] };
  const result = await (0, import_chunk_SKAOZEXX.gate)({ folder: (0, import_chunk_56VMOPZO.variable)("CHECKPOINT_PASS"), policy, outcome, token }, import_chunk_UJSQF5RI.services);
  const outputs = (0, import_chunk_5QFPMGNA.gateOutputs)(result);
  (0, import_chunk_UJSQF5RI.setOutputs)({ ...outputs, threads: JSON.stringify(outputs.threads) });
  await (0, import_chunk_UJSQF5RI.summarise)((0, import_chunk_5QFPMGNA.describeGate)(result));
  if (!outputs.complete) throw new import_chunk_3DYYIPKJ.Problem((0, import_chunk_5QFPMGNA.describeGate)(result));
  import_chunk_UJSQF5RI.services.log.info((0, import_chunk_5QFPMGNA.describeGate)(result));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  gateStep
});
