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
  joinPass: () => import_chunk_Q5FF5OPR.joinPass,
  openRepo: () => import_chunk_Q5FF5OPR.openRepo,
  withRemote: () => import_chunk_Q5FF5OPR.withRemote
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_Q5FF5OPR = require("./chunk-Q5FF5OPR.js");
var import_chunk_TLL6B22Z = require("./chunk-TLL6B22Z.js");
var import_chunk_SIFRZXN3 = require("./chunk-SIFRZXN3.js");
var import_chunk_UB6IN6H5 = require("./chunk-UB6IN6H5.js");
var import_chunk_4DRPCB46 = require("./chunk-4DRPCB46.js");
var import_chunk_IU64P565 = require("./chunk-IU64P565.js");
var import_chunk_IAGYXXMU = require("./chunk-IAGYXXMU.js");
var import_chunk_MQYKFKU2 = require("./chunk-MQYKFKU2.js");
var import_chunk_3GAZ5LUJ = require("./chunk-3GAZ5LUJ.js");
var import_chunk_GDGYAUIS = require("./chunk-GDGYAUIS.js");
var import_chunk_4VIVRXLS = require("./chunk-4VIVRXLS.js");
var import_chunk_K22KJLMJ = require("./chunk-K22KJLMJ.js");
var import_chunk_JC6DX2EX = require("./chunk-JC6DX2EX.js");
var import_chunk_V5M66XOS = require("./chunk-V5M66XOS.js");
var import_chunk_ZRXA5CPP = require("./chunk-ZRXA5CPP.js");
var import_chunk_JGZ7KM2E = require("./chunk-JGZ7KM2E.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  joinPass,
  openRepo,
  withRemote
});
