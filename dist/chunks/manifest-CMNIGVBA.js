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
  parseManifest: () => import_chunk_TKFTSPH4.parseManifest,
  unfinishedPasses: () => import_chunk_TKFTSPH4.unfinishedPasses,
  whyForeign: () => import_chunk_TKFTSPH4.whyForeign
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_TKFTSPH4 = require("./chunk-TKFTSPH4.js");
var import_chunk_H33RYUUR = require("./chunk-H33RYUUR.js");
var import_chunk_BIX6L7GP = require("./chunk-BIX6L7GP.js");
var import_chunk_W62C55AJ = require("./chunk-W62C55AJ.js");
var import_chunk_6D2EUVJ2 = require("./chunk-6D2EUVJ2.js");
var import_chunk_LUXE3XYK = require("./chunk-LUXE3XYK.js");
var import_chunk_KDZJPWEZ = require("./chunk-KDZJPWEZ.js");
var import_chunk_EM6HQ2EL = require("./chunk-EM6HQ2EL.js");
var import_chunk_ZRXA5CPP = require("./chunk-ZRXA5CPP.js");
var import_chunk_U6WIE4PR = require("./chunk-U6WIE4PR.js");
var import_chunk_22ZTVYGA = require("./chunk-22ZTVYGA.js");
var import_chunk_VZLCVOUE = require("./chunk-VZLCVOUE.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  parseManifest,
  unfinishedPasses,
  whyForeign
});
