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
var import_chunk_32R723LE = require("./chunk-32R723LE.js");
var import_chunk_BDKEAUBS = require("./chunk-BDKEAUBS.js");
var import_chunk_4L7YKVMA = require("./chunk-4L7YKVMA.js");
var import_chunk_56VMOPZO = require("./chunk-56VMOPZO.js");
var import_chunk_UYB2T5AI = require("./chunk-UYB2T5AI.js");
var import_chunk_IU64P565 = require("./chunk-IU64P565.js");
var import_chunk_IAGYXXMU = require("./chunk-IAGYXXMU.js");
var import_chunk_MQYKFKU2 = require("./chunk-MQYKFKU2.js");
var import_chunk_3GAZ5LUJ = require("./chunk-3GAZ5LUJ.js");
var import_chunk_JV7XAKR7 = require("./chunk-JV7XAKR7.js");
var import_chunk_4VIVRXLS = require("./chunk-4VIVRXLS.js");
var import_chunk_K22KJLMJ = require("./chunk-K22KJLMJ.js");
var import_chunk_V5M66XOS = require("./chunk-V5M66XOS.js");
var import_chunk_ZRXA5CPP = require("./chunk-ZRXA5CPP.js");
var import_chunk_ITUZQG74 = require("./chunk-ITUZQG74.js");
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
    text = (0, import_chunk_BDKEAUBS.decodeText)((0, import_chunk_BDKEAUBS.readUserFile)(file, 2 * import_chunk_ITUZQG74.LIMITS.manifestBytes), file);
  } catch (error) {
    return { result: "schema", errors: [{ code: "file", path: "", message: (0, import_chunk_V5M66XOS.explain)(error) }], warnings: [] };
  }
  return (0, import_chunk_32R723LE.validate)(text, parent);
}
function validate2(file, flags) {
  const parent = flags.parent === void 0 ? void 0 : validateFile(flags.parent);
  if (parent && parent.result !== "valid") {
    throw (0, import_chunk_V5M66XOS.badInput)(
      `The parent ${(0, import_chunk_V5M66XOS.code)(flags.parent ?? "")} is not valid itself: ${(0, import_chunk_V5M66XOS.oneLine)(parent.errors[0]?.message ?? "")}`
    );
  }
  const validation = validateFile(file, parent?.document);
  const [errors, warnings] = [validation.errors.slice(0, MOST_SHOWN), validation.warnings.slice(0, MOST_SHOWN)];
  const lines = (level, findings) => findings.map(({ code: rule, path, message }) => (0, import_chunk_V5M66XOS.oneLine)(`${level} ${rule}${path && ` at ${path}`}: ${message}`));
  const headline = errors[0]?.code === "file" ? "The file could not be read." : HEADLINES[validation.result];
  const text = [headline, ...lines("error", errors), ...lines("warning", warnings)].join("\n");
  (0, import_chunk_4L7YKVMA.print)(flags.json, { result: validation.result, errors, warnings }, text);
  if (validation.result !== "valid") (0, import_chunk_4L7YKVMA.exitWith)("failed");
  return Promise.resolve();
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  validate
});
