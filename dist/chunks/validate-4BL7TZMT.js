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
var import_chunk_5YM5GR7S = require("./chunk-5YM5GR7S.js");
var import_chunk_YXD2WRTH = require("./chunk-YXD2WRTH.js");
var import_chunk_2E5Y2L2I = require("./chunk-2E5Y2L2I.js");
var import_chunk_J24MZUZC = require("./chunk-J24MZUZC.js");
var import_chunk_TQNE3VMK = require("./chunk-TQNE3VMK.js");
var import_chunk_KRDD2MWG = require("./chunk-KRDD2MWG.js");
var import_chunk_6UQWAVQW = require("./chunk-6UQWAVQW.js");
var import_chunk_YXMJ57VZ = require("./chunk-YXMJ57VZ.js");
var import_chunk_5PP7YP2D = require("./chunk-5PP7YP2D.js");
var import_chunk_WZVDMYXA = require("./chunk-WZVDMYXA.js");
var import_chunk_YGMBGPPY = require("./chunk-YGMBGPPY.js");
var import_chunk_JVTSDTPX = require("./chunk-JVTSDTPX.js");
var import_chunk_SKTLXMD4 = require("./chunk-SKTLXMD4.js");
var import_chunk_U2FKE4U5 = require("./chunk-U2FKE4U5.js");
var import_chunk_YKLBOFKQ = require("./chunk-YKLBOFKQ.js");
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
    text = (0, import_chunk_5YM5GR7S.decodeText)((0, import_chunk_5YM5GR7S.readUserFile)(file, 2 * import_chunk_YXMJ57VZ.LIMITS.manifestBytes), file);
  } catch (error) {
    return { result: "schema", errors: [{ code: "file", path: "", message: (0, import_chunk_YKLBOFKQ.explain)(error) }], warnings: [] };
  }
  return (0, import_chunk_YXD2WRTH.validate)(text, parent);
}
function validate2(file, flags) {
  const parent = flags.parent === void 0 ? void 0 : validateFile(flags.parent);
  if (parent && parent.result !== "valid") {
    throw (0, import_chunk_YKLBOFKQ.badInput)(
      `The parent ${(0, import_chunk_YKLBOFKQ.code)(flags.parent ?? "")} is not valid itself: ${(0, import_chunk_YKLBOFKQ.oneLine)(parent.errors[0]?.message ?? "")}`
    );
  }
  const validation = validateFile(file, parent?.document);
  const [errors, warnings] = [validation.errors.slice(0, MOST_SHOWN), validation.warnings.slice(0, MOST_SHOWN)];
  const lines = (level, findings) => findings.map(({ code: rule, path, message }) => (0, import_chunk_YKLBOFKQ.oneLine)(`${level} ${rule}${path && ` at ${path}`}: ${message}`));
  const headline = errors[0]?.code === "file" ? "The file could not be read." : HEADLINES[validation.result];
  const text = [headline, ...lines("error", errors), ...lines("warning", warnings)].join("\n");
  (0, import_chunk_2E5Y2L2I.print)(flags.json, { result: validation.result, errors, warnings }, text);
  if (validation.result !== "valid") (0, import_chunk_2E5Y2L2I.exitWith)("failed");
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  validate
});
