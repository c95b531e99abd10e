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
var import_chunk_WLKEK7X2 = require("./chunk-WLKEK7X2.js");
var import_chunk_VQIZ3B72 = require("./chunk-VQIZ3B72.js");
var import_chunk_TFHXCEAF = require("./chunk-TFHXCEAF.js");
var import_chunk_56VMOPZO = require("./chunk-56VMOPZO.js");
var import_chunk_KRDD2MWG = require("./chunk-KRDD2MWG.js");
var import_chunk_UDQPZSMS = require("./chunk-UDQPZSMS.js");
var import_chunk_3DYYIPKJ = require("./chunk-3DYYIPKJ.js");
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
    text = (0, import_chunk_WLKEK7X2.decodeText)((0, import_chunk_WLKEK7X2.readUserFile)(file, 2 * import_chunk_UDQPZSMS.LIMITS.manifestBytes), file);
  } catch (error) {
    return { result: "schema", errors: [{ code: "file", path: "", message: (0, import_chunk_3DYYIPKJ.explain)(error) }], warnings: [] };
  }
  return (0, import_chunk_VQIZ3B72.validate)(text, parent);
}
function validate2(file, flags) {
  const parent = flags.parent === void 0 ? void 0 : validateFile(flags.parent);
  if (parent && parent.result !== "valid") {
    throw (0, import_chunk_3DYYIPKJ.badInput)(
      `The parent ${(0, import_chunk_3DYYIPKJ.code)(flags.parent ?? "")} is not valid itself: ${(0, import_chunk_3DYYIPKJ.oneLine)(parent.errors[0]?.message ?? "")}`
    );
  }
  const validation = validateFile(file, parent?.document);
  const [errors, warnings] = [validation.errors.slice(0, MOST_SHOWN), validation.warnings.slice(0, MOST_SHOWN)];
  const lines = (level, findings) => findings.map(({ code: rule, path, message }) => (0, import_chunk_3DYYIPKJ.oneLine)(`${level} ${rule}${path && ` at ${path}`}: ${message}`));
  const headline = errors[0]?.code === "file" ? "The file could not be read." : HEADLINES[validation.result];
  const text = [headline, ...lines("error", errors), ...lines("warning", warnings)].join("\n");
  (0, import_chunk_TFHXCEAF.print)(flags.json, { result: validation.result, errors, warnings }, text);
  if (validation.result !== "valid") (0, import_chunk_TFHXCEAF.exitWith)("failed");
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  validate
});
