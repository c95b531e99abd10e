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
  done: () => import_chunk_FGWQDM6W.done,
  note: () => import_chunk_FGWQDM6W.note,
  status: () => import_chunk_FGWQDM6W.status,
  task: () => import_chunk_FGWQDM6W.task,
  wording: () => import_chunk_FGWQDM6W.wording
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_FGWQDM6W = require("./chunk-FGWQDM6W.js");
var import_chunk_4FX7ZDFC = require("./chunk-4FX7ZDFC.js");
var import_chunk_IGWTYIPX = require("./chunk-IGWTYIPX.js");
var import_chunk_DAUDYQXB = require("./chunk-DAUDYQXB.js");
var import_chunk_SW2YD5L2 = require("./chunk-SW2YD5L2.js");
var import_chunk_X3TMABVG = require("./chunk-X3TMABVG.js");
var import_chunk_AWSSKYKB = require("./chunk-AWSSKYKB.js");
var import_chunk_DQPSW452 = require("./chunk-DQPSW452.js");
var import_chunk_ONRNTMSZ = require("./chunk-ONRNTMSZ.js");
var import_chunk_2E5Y2L2I = require("./chunk-2E5Y2L2I.js");
var import_chunk_J24MZUZC = require("./chunk-J24MZUZC.js");
var import_chunk_TQNE3VMK = require("./chunk-TQNE3VMK.js");
var import_chunk_KRDD2MWG = require("./chunk-KRDD2MWG.js");
var import_chunk_6UQWAVQW = require("./chunk-6UQWAVQW.js");
var import_chunk_YXMJ57VZ = require("./chunk-YXMJ57VZ.js");
var import_chunk_5PP7YP2D = require("./chunk-5PP7YP2D.js");
var import_chunk_WZVDMYXA = require("./chunk-WZVDMYXA.js");
var import_chunk_YGMBGPPY = require("./chunk-YGMBGPPY.js");
var import_chunk_JVTSDTPX = require("./chunk-JVTSDTPX.js");
var import_chunk_SKTLXMD4 = require("./chunk-SKTLXMD4.js");
var import_chunk_OWYEN6GX = require("./chunk-OWYEN6GX.js");
var import_chunk_U2FKE4U5 = require("./chunk-U2FKE4U5.js");
var import_chunk_YKLBOFKQ = require("./chunk-YKLBOFKQ.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  done,
  note,
  status,
  task,
  wording
});
