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
  requestSave: () => import_chunk_MGSHANL3.requestSave,
  saveAndTell: () => import_chunk_MGSHANL3.saveAndTell,
  servingSaves: () => import_chunk_MGSHANL3.servingSaves
});
module.exports = __toCommonJS(stdin_exports);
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
var import_chunk_YXMJ57VZ = require("./chunk-YXMJ57VZ.js");
var import_chunk_5PP7YP2D = require("./chunk-5PP7YP2D.js");
var import_chunk_YGMBGPPY = require("./chunk-YGMBGPPY.js");
var import_chunk_JVTSDTPX = require("./chunk-JVTSDTPX.js");
var import_chunk_SKTLXMD4 = require("./chunk-SKTLXMD4.js");
var import_chunk_G3U6SKUB = require("./chunk-G3U6SKUB.js");
var import_chunk_JC3JMRCN = require("./chunk-JC3JMRCN.js");
var import_chunk_OWYEN6GX = require("./chunk-OWYEN6GX.js");
var import_chunk_U2FKE4U5 = require("./chunk-U2FKE4U5.js");
var import_chunk_YKLBOFKQ = require("./chunk-YKLBOFKQ.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  requestSave,
  saveAndTell,
  servingSaves
});
