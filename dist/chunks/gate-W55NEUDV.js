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
var import_chunk_FU34XI67 = require("./chunk-FU34XI67.js");
var import_chunk_NMKNLTBF = require("./chunk-NMKNLTBF.js");
var import_chunk_ABPQGTHS = require("./chunk-ABPQGTHS.js");
var import_chunk_NQMSWCHK = require("./chunk-NQMSWCHK.js");
var import_chunk_7N27TKKO = require("./chunk-7N27TKKO.js");
var import_chunk_IIQY5LK3 = require("./chunk-IIQY5LK3.js");
var import_chunk_34HENQIY = require("./chunk-34HENQIY.js");
var import_chunk_PGRF52ZC = require("./chunk-PGRF52ZC.js");
var import_chunk_5P3JAO7H = require("./chunk-5P3JAO7H.js");
var import_chunk_MXU7PDKV = require("./chunk-MXU7PDKV.js");
var import_chunk_MMU7VC4M = require("./chunk-MMU7VC4M.js");
var import_chunk_BWNNMGJJ = require("./chunk-BWNNMGJJ.js");
var import_chunk_KN3CCO4E = require("./chunk-KN3CCO4E.js");
var import_chunk_C5FPK4NP = require("./chunk-C5FPK4NP.js");
var import_chunk_EJPIWV7X = require("./chunk-EJPIWV7X.js");
var import_chunk_TLMDU7CY = require("./chunk-TLMDU7CY.js");
var import_chunk_XU5WZ3TD = require("./chunk-XU5WZ3TD.js");
var import_chunk_VVYIC37H = require("./chunk-VVYIC37H.js");
var import_chunk_ESOWSFZ6 = require("./chunk-ESOWSFZ6.js");
var import_chunk_553AZVBP = require("./chunk-553AZVBP.js");
var import_chunk_3HJGO2LB = require("./chunk-3HJGO2LB.js");
var import_chunk_2ULVJBOL = require("./chunk-2ULVJBOL.js");
var import_chunk_5WWA73XM = require("./chunk-5WWA73XM.js");
var import_chunk_ZPMINQUC = require("./chunk-ZPMINQUC.js");
var import_chunk_YTXHQCZY = require("./chunk-YTXHQCZY.js");
var import_chunk_W4SR5HFJ = require("./chunk-W4SR5HFJ.js");
var import_chunk_56VMOPZO = require("./chunk-56VMOPZO.js");
var import_chunk_XOLZV4AX = require("./chunk-XOLZV4AX.js");
var import_chunk_PSFZKUVC = require("./chunk-PSFZKUVC.js");
var import_chunk_GFT7FALJ = require("./chunk-GFT7FALJ.js");
var import_chunk_3DHL7XJN = require("./chunk-3DHL7XJN.js");
var import_chunk_6D2EUVJ2 = require("./chunk-6D2EUVJ2.js");
var import_chunk_W6XFSCTM = require("./chunk-W6XFSCTM.js");
var import_chunk_RWA73LXN = require("./chunk-RWA73LXN.js");
var import_chunk_H6WFXXJG = require("./chunk-H6WFXXJG.js");
var import_chunk_BGZX34H2 = require("./chunk-BGZX34H2.js");
var import_chunk_K22KJLMJ = require("./chunk-K22KJLMJ.js");
var import_chunk_JB3LARD4 = require("./chunk-JB3LARD4.js");
var import_chunk_7MFLUHOZ = require("./chunk-7MFLUHOZ.js");
var import_chunk_6BE4TUKZ = require("./chunk-6BE4TUKZ.js");
var import_chunk_ZRXA5CPP = require("./chunk-ZRXA5CPP.js");
var import_chunk_U6WIE4PR = require("./chunk-U6WIE4PR.js");
var import_chunk_22ZTVYGA = require("./chunk-22ZTVYGA.js");
var import_chunk_VZLCVOUE = require("./chunk-VZLCVOUE.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
async function gateStep(inputs) {
  const { verify, outcome = "success", token } = inputs;
  const policy = { verify, "require-claim": inputs["require-claim"], "require-new-work": inputs["require-new-work"] };
  const result = await (0, import_chunk_FU34XI67.gate)({ folder: (0, import_chunk_56VMOPZO.variable)("CHECKPOINT_PASS"), policy, outcome, token }, import_chunk_MMU7VC4M.services);
  const outputs = (0, import_chunk_7N27TKKO.gateOutputs)(result);
  (0, import_chunk_MMU7VC4M.setOutputs)({ ...outputs, threads: JSON.stringify(outputs.threads) });
  await (0, import_chunk_MMU7VC4M.summarise)((0, import_chunk_7N27TKKO.describeGate)(result));
  if (!outputs.complete) throw new import_chunk_7MFLUHOZ.Problem((0, import_chunk_7N27TKKO.describeGate)(result));
  import_chunk_MMU7VC4M.services.log.info((0, import_chunk_7N27TKKO.describeGate)(result));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  gateStep
});
