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
  asSaver: () => import_chunk_C5FPK4NP.asSaver,
  notSaved: () => import_chunk_C5FPK4NP.notSaved,
  save: () => import_chunk_C5FPK4NP.save,
  saveCurrent: () => import_chunk_C5FPK4NP.saveCurrent,
  saveWork: () => import_chunk_C5FPK4NP.saveWork
});
module.exports = __toCommonJS(stdin_exports);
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
var import_chunk_GFT7FALJ = require("./chunk-GFT7FALJ.js");
var import_chunk_3DHL7XJN = require("./chunk-3DHL7XJN.js");
var import_chunk_6D2EUVJ2 = require("./chunk-6D2EUVJ2.js");
var import_chunk_H6WFXXJG = require("./chunk-H6WFXXJG.js");
var import_chunk_BGZX34H2 = require("./chunk-BGZX34H2.js");
var import_chunk_K22KJLMJ = require("./chunk-K22KJLMJ.js");
var import_chunk_JB3LARD4 = require("./chunk-JB3LARD4.js");
var import_chunk_7MFLUHOZ = require("./chunk-7MFLUHOZ.js");
var import_chunk_U6WIE4PR = require("./chunk-U6WIE4PR.js");
var import_chunk_22ZTVYGA = require("./chunk-22ZTVYGA.js");
var import_chunk_VZLCVOUE = require("./chunk-VZLCVOUE.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  asSaver,
  notSaved,
  save,
  saveCurrent,
  saveWork
});
