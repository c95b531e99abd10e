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
  validate: () => validate2
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_ZW4FSTI4 = require("./chunk-ZW4FSTI4.js");
var import_chunk_OG2W722G = require("./chunk-OG2W722G.js");
var import_chunk_P5HOD3CB = require("./chunk-P5HOD3CB.js");
var import_chunk_S5Z63F2Y = require("./chunk-S5Z63F2Y.js");
var import_chunk_TQNE3VMK = require("./chunk-TQNE3VMK.js");
var import_chunk_KRDD2MWG = require("./chunk-KRDD2MWG.js");
var import_chunk_ZMKR2BUH = require("./chunk-ZMKR2BUH.js");
var import_chunk_VI634REA = require("./chunk-VI634REA.js");
var import_chunk_5PP7YP2D = require("./chunk-5PP7YP2D.js");
var import_chunk_UBGE4JEU = require("./chunk-UBGE4JEU.js");
var import_chunk_YGMBGPPY = require("./chunk-YGMBGPPY.js");
var import_chunk_JVTSDTPX = require("./chunk-JVTSDTPX.js");
var import_chunk_XQQVUU2G = require("./chunk-XQQVUU2G.js");
var import_chunk_FZVOAD6O = require("./chunk-FZVOAD6O.js");
var import_chunk_RTC4DEY3 = require("./chunk-RTC4DEY3.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
var MOST_SHOWN = 100;
var HEADLINES = {
  valid: "Valid: well formed and consistent. That does not make it safe to resume.",
  schema: "Invalid: it does not follow the OpenCheckpoint 0.1 schema.",
  semantic: "Invalid: it follows the schema, but is inconsistent."
};
function validateFile(file, parent) {
  let text;
  try {
    text = (0, import_chunk_ZW4FSTI4.decodeText)((0, import_chunk_ZW4FSTI4.readUserFile)(file, 2 * import_chunk_VI634REA.LIMITS.manifestBytes), file);
  } catch (error) {
    return { result: "schema", errors: [{ code: "file", path: "", message: (0, import_chunk_RTC4DEY3.explain)(error) }], warnings: [] };
  }
  return (0, import_chunk_OG2W722G.validate)(text, parent);
}
function validate2(file, flags) {
  const parent = flags.parent === void 0 ? void 0 : validateFile(flags.parent);
  if (parent && parent.result !== "valid") {
    throw (0, import_chunk_RTC4DEY3.badInput)(
      `The parent ${(0, import_chunk_RTC4DEY3.code)(flags.parent ?? "")} is not valid itself: ${(0, import_chunk_RTC4DEY3.oneLine)(parent.errors[0]?.message ?? "")}`
    );
  }
  const validation = validateFile(file, parent?.document);
  const [errors, warnings] = [validation.errors.slice(0, MOST_SHOWN), validation.warnings.slice(0, MOST_SHOWN)];
  const lines = (level, findings) => findings.map(({ code: rule, path, message }) => (0, import_chunk_RTC4DEY3.oneLine)(`${level} ${rule}${path && ` at ${path}`}: ${message}`));
  const headline = errors[0]?.code === "file" ? "The file could not be read." : HEADLINES[validation.result];
  const text = [headline, ...lines("error", errors), ...lines("warning", warnings)].join("\n");
  (0, import_chunk_P5HOD3CB.print)(flags.json, { result: validation.result, errors, warnings }, text);
  if (validation.result !== "valid") (0, import_chunk_P5HOD3CB.exitWith)("failed");
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  validate
});
