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
  done: () => import_chunk_BAPS2AYV.done,
  note: () => import_chunk_BAPS2AYV.note,
  status: () => import_chunk_BAPS2AYV.status,
  task: () => import_chunk_BAPS2AYV.task,
  wording: () => import_chunk_BAPS2AYV.wording
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_BAPS2AYV = require("./chunk-BAPS2AYV.js");
var import_chunk_KMS3Z44F = require("./chunk-KMS3Z44F.js");
var import_chunk_SVEM52DT = require("./chunk-SVEM52DT.js");
var import_chunk_DAUDYQXB = require("./chunk-DAUDYQXB.js");
var import_chunk_SM7QLDAM = require("./chunk-SM7QLDAM.js");
var import_chunk_WTZCLCI2 = require("./chunk-WTZCLCI2.js");
var import_chunk_AWSSKYKB = require("./chunk-AWSSKYKB.js");
var import_chunk_53M6FG46 = require("./chunk-53M6FG46.js");
var import_chunk_UDRQF457 = require("./chunk-UDRQF457.js");
var import_chunk_QMF7B7F7 = require("./chunk-QMF7B7F7.js");
var import_chunk_OMGAOU23 = require("./chunk-OMGAOU23.js");
var import_chunk_TQNE3VMK = require("./chunk-TQNE3VMK.js");
var import_chunk_KRDD2MWG = require("./chunk-KRDD2MWG.js");
var import_chunk_ZMKR2BUH = require("./chunk-ZMKR2BUH.js");
var import_chunk_NMCUVWOK = require("./chunk-NMCUVWOK.js");
var import_chunk_5PP7YP2D = require("./chunk-5PP7YP2D.js");
var import_chunk_UBGE4JEU = require("./chunk-UBGE4JEU.js");
var import_chunk_YGMBGPPY = require("./chunk-YGMBGPPY.js");
var import_chunk_JVTSDTPX = require("./chunk-JVTSDTPX.js");
var import_chunk_XQQVUU2G = require("./chunk-XQQVUU2G.js");
var import_chunk_OWYEN6GX = require("./chunk-OWYEN6GX.js");
var import_chunk_GTS7N6C2 = require("./chunk-GTS7N6C2.js");
var import_chunk_RTC4DEY3 = require("./chunk-RTC4DEY3.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  done,
  note,
  status,
  task,
  wording
});
