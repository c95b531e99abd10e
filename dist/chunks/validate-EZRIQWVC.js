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
var import_chunk_H33RYUUR = require("./chunk-H33RYUUR.js");
var import_chunk_KOV5HVRD = require("./chunk-KOV5HVRD.js");
var import_chunk_ZBTVJBO2 = require("./chunk-ZBTVJBO2.js");
var import_chunk_56VMOPZO = require("./chunk-56VMOPZO.js");
var import_chunk_XOLZV4AX = require("./chunk-XOLZV4AX.js");
var import_chunk_PSFZKUVC = require("./chunk-PSFZKUVC.js");
var import_chunk_GFT7FALJ = require("./chunk-GFT7FALJ.js");
var import_chunk_3DHL7XJN = require("./chunk-3DHL7XJN.js");
var import_chunk_6D2EUVJ2 = require("./chunk-6D2EUVJ2.js");
var import_chunk_RWA73LXN = require("./chunk-RWA73LXN.js");
var import_chunk_BGZX34H2 = require("./chunk-BGZX34H2.js");
var import_chunk_K22KJLMJ = require("./chunk-K22KJLMJ.js");
var import_chunk_7MFLUHOZ = require("./chunk-7MFLUHOZ.js");
var import_chunk_ZRXA5CPP = require("./chunk-ZRXA5CPP.js");
var import_chunk_22ZTVYGA = require("./chunk-22ZTVYGA.js");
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
    text = (0, import_chunk_KOV5HVRD.decodeText)((0, import_chunk_KOV5HVRD.readUserFile)(file, 2 * import_chunk_22ZTVYGA.LIMITS.manifestBytes), file);
  } catch (error) {
    return { result: "schema", errors: [{ code: "file", path: "", message: (0, import_chunk_7MFLUHOZ.explain)(error) }], warnings: [] };
  }
  return (0, import_chunk_H33RYUUR.validate)(text, parent);
}
function validate2(file, flags) {
  const parent = flags.parent === void 0 ? void 0 : validateFile(flags.parent);
  if (parent && parent.result !== "valid") {
    throw (0, import_chunk_7MFLUHOZ.badInput)(
      `The parent ${(0, import_chunk_7MFLUHOZ.code)(flags.parent ?? "")} is not valid itself: ${(0, import_chunk_7MFLUHOZ.oneLine)(parent.errors[0]?.message ?? "")}`
    );
  }
  const validation = validateFile(file, parent?.document);
  const [errors, warnings] = [validation.errors.slice(0, MOST_SHOWN), validation.warnings.slice(0, MOST_SHOWN)];
  const lines = (level, findings) => findings.map(({ code: rule, path, message }) => (0, import_chunk_7MFLUHOZ.oneLine)(`${level} ${rule}${path && ` at ${path}`}: ${message}`));
  const text = [HEADLINES[validation.result], ...lines("error", errors), ...lines("warning", warnings)].join("\n");
  (0, import_chunk_ZBTVJBO2.print)(flags.json, { result: validation.result, errors, warnings }, text);
  if (validation.result !== "valid") (0, import_chunk_ZBTVJBO2.exitWith)("failed");
  return Promise.resolve();
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  validate
});
