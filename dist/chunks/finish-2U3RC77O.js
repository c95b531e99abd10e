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
  finish: () => import_chunk_NJKKYRTX.finish
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_NJKKYRTX = require("./chunk-NJKKYRTX.js");
var import_chunk_YYZAW4SG = require("./chunk-YYZAW4SG.js");
var import_chunk_WNF4IEBH = require("./chunk-WNF4IEBH.js");
var import_chunk_G4KZVNT7 = require("./chunk-G4KZVNT7.js");
var import_chunk_SGDMOZYP = require("./chunk-SGDMOZYP.js");
var import_chunk_MXYZ67LY = require("./chunk-MXYZ67LY.js");
var import_chunk_B3QSIOZX = require("./chunk-B3QSIOZX.js");
var import_chunk_6Z36IMKN = require("./chunk-6Z36IMKN.js");
var import_chunk_PGRF52ZC = require("./chunk-PGRF52ZC.js");
var import_chunk_5P3JAO7H = require("./chunk-5P3JAO7H.js");
var import_chunk_ZDL5IVUL = require("./chunk-ZDL5IVUL.js");
var import_chunk_MXU7PDKV = require("./chunk-MXU7PDKV.js");
var import_chunk_UWTIOOP7 = require("./chunk-UWTIOOP7.js");
var import_chunk_IQWO66VI = require("./chunk-IQWO66VI.js");
var import_chunk_JDGGSLSN = require("./chunk-JDGGSLSN.js");
var import_chunk_KFWBTAPE = require("./chunk-KFWBTAPE.js");
var import_chunk_VGYTJXRR = require("./chunk-VGYTJXRR.js");
var import_chunk_AAOKQ6V2 = require("./chunk-AAOKQ6V2.js");
var import_chunk_VUOMX5ZH = require("./chunk-VUOMX5ZH.js");
var import_chunk_ZZU5D4IG = require("./chunk-ZZU5D4IG.js");
var import_chunk_3GMD3CYL = require("./chunk-3GMD3CYL.js");
var import_chunk_ESOWSFZ6 = require("./chunk-ESOWSFZ6.js");
var import_chunk_VFMQOIVZ = require("./chunk-VFMQOIVZ.js");
var import_chunk_MF3QWUYI = require("./chunk-MF3QWUYI.js");
var import_chunk_SYHBILST = require("./chunk-SYHBILST.js");
var import_chunk_7P2EXONI = require("./chunk-7P2EXONI.js");
var import_chunk_ZPMINQUC = require("./chunk-ZPMINQUC.js");
var import_chunk_YTXHQCZY = require("./chunk-YTXHQCZY.js");
var import_chunk_W4SR5HFJ = require("./chunk-W4SR5HFJ.js");
var import_chunk_3DECZLDY = require("./chunk-3DECZLDY.js");
var import_chunk_5O7TOOCZ = require("./chunk-5O7TOOCZ.js");
var import_chunk_XGBIQIFD = require("./chunk-XGBIQIFD.js");
var import_chunk_VZJ5FQNX = require("./chunk-VZJ5FQNX.js");
var import_chunk_H6WFXXJG = require("./chunk-H6WFXXJG.js");
var import_chunk_BGZX34H2 = require("./chunk-BGZX34H2.js");
var import_chunk_K22KJLMJ = require("./chunk-K22KJLMJ.js");
var import_chunk_JB3LARD4 = require("./chunk-JB3LARD4.js");
var import_chunk_7MFLUHOZ = require("./chunk-7MFLUHOZ.js");
var import_chunk_ZRXA5CPP = require("./chunk-ZRXA5CPP.js");
var import_chunk_U6WIE4PR = require("./chunk-U6WIE4PR.js");
var import_chunk_22ZTVYGA = require("./chunk-22ZTVYGA.js");
var import_chunk_VZLCVOUE = require("./chunk-VZLCVOUE.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  finish
});
