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
  requestSave: () => import_chunk_47XHNWIV.requestSave,
  saveAndTell: () => import_chunk_47XHNWIV.saveAndTell,
  servingSaves: () => import_chunk_47XHNWIV.servingSaves
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_47XHNWIV = require("./chunk-47XHNWIV.js");
var import_chunk_TX4O6S27 = require("./chunk-TX4O6S27.js");
var import_chunk_DNY7WZR5 = require("./chunk-DNY7WZR5.js");
var import_chunk_MICYAPSV = require("./chunk-MICYAPSV.js");
var import_chunk_DAUDYQXB = require("./chunk-DAUDYQXB.js");
var import_chunk_FMQHZZ36 = require("./chunk-FMQHZZ36.js");
var import_chunk_5KPP3E7K = require("./chunk-5KPP3E7K.js");
var import_chunk_R3RKZ3FG = require("./chunk-R3RKZ3FG.js");
var import_chunk_SM7QLDAM = require("./chunk-SM7QLDAM.js");
var import_chunk_WTZCLCI2 = require("./chunk-WTZCLCI2.js");
var import_chunk_AWSSKYKB = require("./chunk-AWSSKYKB.js");
var import_chunk_KB6HTVSY = require("./chunk-KB6HTVSY.js");
var import_chunk_4YLV6RES = require("./chunk-4YLV6RES.js");
var import_chunk_Y5SMBJFE = require("./chunk-Y5SMBJFE.js");
var import_chunk_VBUYOXLR = require("./chunk-VBUYOXLR.js");
var import_chunk_53M6FG46 = require("./chunk-53M6FG46.js");
var import_chunk_UDRQF457 = require("./chunk-UDRQF457.js");
var import_chunk_ODEZQP6P = require("./chunk-ODEZQP6P.js");
var import_chunk_U347GYDH = require("./chunk-U347GYDH.js");
var import_chunk_NMCUVWOK = require("./chunk-NMCUVWOK.js");
var import_chunk_5PP7YP2D = require("./chunk-5PP7YP2D.js");
var import_chunk_YGMBGPPY = require("./chunk-YGMBGPPY.js");
var import_chunk_JVTSDTPX = require("./chunk-JVTSDTPX.js");
var import_chunk_XQQVUU2G = require("./chunk-XQQVUU2G.js");
var import_chunk_PTDG7T6Y = require("./chunk-PTDG7T6Y.js");
var import_chunk_7XR56MUL = require("./chunk-7XR56MUL.js");
var import_chunk_OWYEN6GX = require("./chunk-OWYEN6GX.js");
var import_chunk_GTS7N6C2 = require("./chunk-GTS7N6C2.js");
var import_chunk_RTC4DEY3 = require("./chunk-RTC4DEY3.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  requestSave,
  saveAndTell,
  servingSaves
});
