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
  DAY: () => DAY,
  HOUR: () => HOUR,
  MINUTE: () => MINUTE,
  SECOND: () => SECOND,
  describeDuration: () => describeDuration,
  parseDuration: () => parseDuration
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_3DYYIPKJ = require("./chunk-3DYYIPKJ.js");
var SECOND = 1e3;
var MINUTE = 60 * SECOND;
var HOUR = 60 * MINUTE;
var DAY = 24 * HOUR;
var UNITS = [
  [/^(s|secs?|seconds?)$/, SECOND],
  [/^(m|mins?|minutes?)$/, MINUTE],
  [/^(h|hrs?|hours?)$/, HOUR],
  [/^(d|days?)$/, DAY],
  [/^(w|wks?|weeks?)$/, 7 * DAY]
];
var NUMBER = String.raw`(?:\d+(?:\.\d+)?|\.\d+)`;
var ISO = new RegExp(`^p((?:${NUMBER}[wd])*)(?:t((?:${NUMBER}[hms])+))?$`);
var PART = new RegExp(`(${NUMBER}) ?([a-z]+)\\.?(?:,? (?:and )?)?`, "gy");
var ACCEPTED = "Write a duration such as 45m, 1h30m, 1.5h, 2700s, 3 days or PT45M.";
function parseDuration(typed) {
  const text = typed.trim().toLowerCase().replace(/\s+/g, " ");
  if (text === "0") return 0;
  if (text.length > 60) throw (0, import_chunk_3DYYIPKJ.badInput)(ACCEPTED);
  if (new RegExp(`^${NUMBER}$`).test(text)) {
    throw (0, import_chunk_3DYYIPKJ.badInput)(`It has no unit, so it could mean ${text} minutes or ${text} seconds. Write ${text}m or ${text}s.`);
  }
  const iso = ISO.exec(text);
  const plain = iso ? `${iso[1] ?? ""}${iso[2] ?? ""}` : text;
  const parts = [...plain.matchAll(PART)];
  if (parts.length === 0 || parts.map(([whole]) => whole).join("") !== plain) throw (0, import_chunk_3DYYIPKJ.badInput)(ACCEPTED);
  let total = 0;
  let previous = Infinity;
  for (const [, amount, name = ""] of parts) {
    const unit = UNITS.find(([pattern]) => pattern.test(name))?.[1];
    if (unit === void 0 || unit >= previous) throw (0, import_chunk_3DYYIPKJ.badInput)(ACCEPTED);
    total += Number(amount) * unit;
    previous = unit;
  }
  if (total > 3650 * DAY) throw (0, import_chunk_3DYYIPKJ.badInput)("The longest duration is 3650 days.");
  return Math.round(total);
}
function describeDuration(milliseconds) {
  let rest = Math.max(0, milliseconds);
  const amounts = Object.entries({ day: DAY, hour: HOUR, minute: MINUTE, second: SECOND }).map(([name, unit]) => {
    const amount = Math.floor(rest / unit);
    rest -= amount * unit;
    return amount > 0 ? (0, import_chunk_3DYYIPKJ.count)(amount, name) : "";
  });
  const first = amounts.findIndex(Boolean);
  return first < 0 ? "0 seconds" : amounts.slice(first, first + 2).join(" ").trim();
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  DAY,
  HOUR,
  MINUTE,
  SECOND,
  describeDuration,
  parseDuration
});
