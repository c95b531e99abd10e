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
  finish: () => import_chunk_4CWUANDG.finish
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_4CWUANDG = require("./chunk-4CWUANDG.js");
var import_chunk_7WFBYLPD = require("./chunk-7WFBYLPD.js");
var import_chunk_ER3HEJLP = require("./chunk-ER3HEJLP.js");
var import_chunk_G4KZVNT7 = require("./chunk-G4KZVNT7.js");
var import_chunk_BA54MUHS = require("./chunk-BA54MUHS.js");
var import_chunk_BVH2IVJC = require("./chunk-BVH2IVJC.js");
var import_chunk_WADKOV7Q = require("./chunk-WADKOV7Q.js");
var import_chunk_PGRF52ZC = require("./chunk-PGRF52ZC.js");
var import_chunk_5P3JAO7H = require("./chunk-5P3JAO7H.js");
var import_chunk_PCZ3OGBC = require("./chunk-PCZ3OGBC.js");
var import_chunk_MXU7PDKV = require("./chunk-MXU7PDKV.js");
var import_chunk_S25NJR4U = require("./chunk-S25NJR4U.js");
var import_chunk_IQWO66VI = require("./chunk-IQWO66VI.js");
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
var import_chunk_SRGQQANT = require("./chunk-SRGQQANT.js");
var import_chunk_CUWND43F = require("./chunk-CUWND43F.js");
var import_chunk_VZJ5FQNX = require("./chunk-VZJ5FQNX.js");
var import_chunk_H6WFXXJG = require("./chunk-H6WFXXJG.js");
var import_chunk_IFAUKK4Q = require("./chunk-IFAUKK4Q.js");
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
