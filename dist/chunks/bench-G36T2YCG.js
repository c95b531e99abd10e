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
  arrive: () => import_chunk_KFWBTAPE.arrive,
  joinPass: () => import_chunk_KFWBTAPE.joinPass,
  withRemote: () => import_chunk_KFWBTAPE.withRemote
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_KFWBTAPE = require("./chunk-KFWBTAPE.js");
var import_chunk_ZZU5D4IG = require("./chunk-ZZU5D4IG.js");
var import_chunk_SYHBILST = require("./chunk-SYHBILST.js");
var import_chunk_7P2EXONI = require("./chunk-7P2EXONI.js");
var import_chunk_YTXHQCZY = require("./chunk-YTXHQCZY.js");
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
var import_chunk_VZLCVOUE = require("./chunk-VZLCVOUE.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  arrive,
  joinPass,
  withRemote
});
