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
  deadlineOf: () => deadlineOf,
  minutesLeft: () => minutesLeft,
  nearMiss: () => nearMiss,
  patienceOf: () => patienceOf
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_RTC4DEY3 = require("./chunk-RTC4DEY3.js");
var MINUTES_WITHOUT_BUDGET = 360;
function deadlineOf(startedAt, budget, reserve) {
  return budget === void 0 ? void 0 : startedAt + budget - Math.min(reserve, budget / 2);
}
function minutesLeft(deadline, now) {
  return deadline === void 0 ? MINUTES_WITHOUT_BUDGET : Math.max(1, Math.floor((deadline - now) / import_chunk_RTC4DEY3.MINUTE));
}
var patienceOf = (budget = Infinity) => Math.min(2 * import_chunk_RTC4DEY3.MINUTE, budget / 10);
function nearMiss(used, budget) {
  return budget !== void 0 && used > 0.8 * budget ? Math.ceil(100 * used / budget) : void 0;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  deadlineOf,
  minutesLeft,
  nearMiss,
  patienceOf
});
