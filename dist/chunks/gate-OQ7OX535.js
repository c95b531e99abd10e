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
var import_chunk_D2TWYZQ2 = require("./chunk-D2TWYZQ2.js");
var import_chunk_7WFBYLPD = require("./chunk-7WFBYLPD.js");
var import_chunk_ER3HEJLP = require("./chunk-ER3HEJLP.js");
var import_chunk_BA54MUHS = require("./chunk-BA54MUHS.js");
var import_chunk_7N27TKKO = require("./chunk-7N27TKKO.js");
var import_chunk_WADKOV7Q = require("./chunk-WADKOV7Q.js");
var import_chunk_PGRF52ZC = require("./chunk-PGRF52ZC.js");
var import_chunk_5P3JAO7H = require("./chunk-5P3JAO7H.js");
var import_chunk_MXU7PDKV = require("./chunk-MXU7PDKV.js");
var import_chunk_7W52TZSA = require("./chunk-7W52TZSA.js");
var import_chunk_I6VVEAVS = require("./chunk-I6VVEAVS.js");
var import_chunk_NYCD3LFQ = require("./chunk-NYCD3LFQ.js");
var import_chunk_UNRE6NEQ = require("./chunk-UNRE6NEQ.js");
var import_chunk_7DLSSFG6 = require("./chunk-7DLSSFG6.js");
var import_chunk_NRYUCDZS = require("./chunk-NRYUCDZS.js");
var import_chunk_77HVVATK = require("./chunk-77HVVATK.js");
var import_chunk_KNSIJH26 = require("./chunk-KNSIJH26.js");
var import_chunk_S3EYSMCN = require("./chunk-S3EYSMCN.js");
var import_chunk_36UQZGAM = require("./chunk-36UQZGAM.js");
var import_chunk_ZPMINQUC = require("./chunk-ZPMINQUC.js");
var import_chunk_YTXHQCZY = require("./chunk-YTXHQCZY.js");
var import_chunk_JIRSWSYK = require("./chunk-JIRSWSYK.js");
var import_chunk_56VMOPZO = require("./chunk-56VMOPZO.js");
var import_chunk_XOLZV4AX = require("./chunk-XOLZV4AX.js");
var import_chunk_SRGQQANT = require("./chunk-SRGQQANT.js");
var import_chunk_CUWND43F = require("./chunk-CUWND43F.js");
var import_chunk_VZJ5FQNX = require("./chunk-VZJ5FQNX.js");
var import_chunk_W6XFSCTM = require("./chunk-W6XFSCTM.js");
var import_chunk_IYZK3GLY = require("./chunk-IYZK3GLY.js");
var import_chunk_H6WFXXJG = require("./chunk-H6WFXXJG.js");
var import_chunk_IFAUKK4Q = require("./chunk-IFAUKK4Q.js");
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
  const result = await (0, import_chunk_D2TWYZQ2.gate)({ folder: (0, import_chunk_56VMOPZO.variable)("CHECKPOINT_PASS"), policy, outcome, token }, import_chunk_7W52TZSA.services);
  const outputs = (0, import_chunk_7N27TKKO.gateOutputs)(result);
  (0, import_chunk_7W52TZSA.setOutputs)({ ...outputs, threads: JSON.stringify(outputs.threads) });
  await (0, import_chunk_7W52TZSA.summarise)((0, import_chunk_7N27TKKO.describeGate)(result));
  if (!outputs.complete) throw new import_chunk_7MFLUHOZ.Problem((0, import_chunk_7N27TKKO.describeGate)(result));
  import_chunk_7W52TZSA.services.log.info((0, import_chunk_7N27TKKO.describeGate)(result));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  gateStep
});
