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
  finish: () => import_chunk_KQQ5FCIF.finish
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_KQQ5FCIF = require("./chunk-KQQ5FCIF.js");
var import_chunk_EVM3K7VL = require("./chunk-EVM3K7VL.js");
var import_chunk_WOE6BVD4 = require("./chunk-WOE6BVD4.js");
var import_chunk_CSS7F6BF = require("./chunk-CSS7F6BF.js");
var import_chunk_KNKAEJMM = require("./chunk-KNKAEJMM.js");
var import_chunk_KUDW73VM = require("./chunk-KUDW73VM.js");
var import_chunk_5TGRG7V3 = require("./chunk-5TGRG7V3.js");
var import_chunk_WEOU3H7O = require("./chunk-WEOU3H7O.js");
var import_chunk_OFWQW6VU = require("./chunk-OFWQW6VU.js");
var import_chunk_5P3JAO7H = require("./chunk-5P3JAO7H.js");
var import_chunk_PPH5VYZG = require("./chunk-PPH5VYZG.js");
var import_chunk_MXU7PDKV = require("./chunk-MXU7PDKV.js");
var import_chunk_ZRDQ4DAS = require("./chunk-ZRDQ4DAS.js");
var import_chunk_POFE7AYU = require("./chunk-POFE7AYU.js");
var import_chunk_GTSMKGYR = require("./chunk-GTSMKGYR.js");
var import_chunk_TGFOTYJL = require("./chunk-TGFOTYJL.js");
var import_chunk_FDVRGPZZ = require("./chunk-FDVRGPZZ.js");
var import_chunk_SYJEAO6F = require("./chunk-SYJEAO6F.js");
var import_chunk_F7GVS53P = require("./chunk-F7GVS53P.js");
var import_chunk_FUGPQEZ7 = require("./chunk-FUGPQEZ7.js");
var import_chunk_BIX6L7GP = require("./chunk-BIX6L7GP.js");
var import_chunk_STPCGI3Q = require("./chunk-STPCGI3Q.js");
var import_chunk_ZOYWD5SH = require("./chunk-ZOYWD5SH.js");
var import_chunk_ZHVP3G3L = require("./chunk-ZHVP3G3L.js");
var import_chunk_DNTL4JEI = require("./chunk-DNTL4JEI.js");
var import_chunk_J6RWSX4Y = require("./chunk-J6RWSX4Y.js");
var import_chunk_HTCRBXBY = require("./chunk-HTCRBXBY.js");
var import_chunk_HS3COY7H = require("./chunk-HS3COY7H.js");
var import_chunk_W62C55AJ = require("./chunk-W62C55AJ.js");
var import_chunk_5N2WHEHC = require("./chunk-5N2WHEHC.js");
var import_chunk_MWSIULRZ = require("./chunk-MWSIULRZ.js");
var import_chunk_JJCWHPES = require("./chunk-JJCWHPES.js");
var import_chunk_6D2EUVJ2 = require("./chunk-6D2EUVJ2.js");
var import_chunk_KXZH6EJT = require("./chunk-KXZH6EJT.js");
var import_chunk_4VIVRXLS = require("./chunk-4VIVRXLS.js");
var import_chunk_K22KJLMJ = require("./chunk-K22KJLMJ.js");
var import_chunk_LUXE3XYK = require("./chunk-LUXE3XYK.js");
var import_chunk_KDZJPWEZ = require("./chunk-KDZJPWEZ.js");
var import_chunk_ZRXA5CPP = require("./chunk-ZRXA5CPP.js");
var import_chunk_U6WIE4PR = require("./chunk-U6WIE4PR.js");
var import_chunk_22ZTVYGA = require("./chunk-22ZTVYGA.js");
var import_chunk_VZLCVOUE = require("./chunk-VZLCVOUE.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  finish
});
