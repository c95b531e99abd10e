import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  validate
} from "./chunk-7RX6S3OL.js";
import {
  decodeText,
  readUserFile
} from "./chunk-VNKKNJ4T.js";
import {
  exitWith,
  print
} from "./chunk-Q6C2SJTF.js";
import "./chunk-VGG4DXU3.js";
import "./chunk-227DOA3J.js";
import "./chunk-3KDVXP6X.js";
import "./chunk-U7C5TYVN.js";
import "./chunk-AVFLF447.js";
import "./chunk-ML7BEIRG.js";
import "./chunk-HTQLZYS2.js";
import {
  badInput,
  code,
  explain,
  oneLine
} from "./chunk-KW7SMFA5.js";
import "./chunk-C2ZEUWCC.js";
import {
  LIMITS
} from "./chunk-NSN3H64D.js";
import "./chunk-YP3ETCYE.js";

// src/entry/commands/validate.ts
var MOST_SHOWN = 100;
var HEADLINES = {
  valid: "Valid: well formed and consistent. That does not make it safe to resume.",
  schema: "Invalid: it does not follow the OpenCheckpoint 0.1 schema.",
  semantic: "Invalid: it follows the schema, but is inconsistent."
};
function validateFile(file, parent) {
  let text;
  try {
    text = decodeText(readUserFile(file, 2 * LIMITS.manifestBytes), file);
  } catch (error) {
    return { result: "schema", errors: [{ code: "file", path: "", message: explain(error) }], warnings: [] };
  }
  return validate(text, parent);
}
function validate2(file, flags) {
  const parent = flags.parent === void 0 ? void 0 : validateFile(flags.parent);
  if (parent && parent.result !== "valid") {
    throw badInput(
      `The parent ${code(flags.parent ?? "")} is not valid itself: ${oneLine(parent.errors[0]?.message ?? "")}`
    );
  }
  const validation = validateFile(file, parent?.document);
  const [errors, warnings] = [validation.errors.slice(0, MOST_SHOWN), validation.warnings.slice(0, MOST_SHOWN)];
  const lines = (level, findings) => findings.map(({ code: rule, path, message }) => oneLine(`${level} ${rule}${path && ` at ${path}`}: ${message}`));
  const text = [HEADLINES[validation.result], ...lines("error", errors), ...lines("warning", warnings)].join("\n");
  print(flags.json, { result: validation.result, errors, warnings }, text);
  if (validation.result !== "valid") exitWith("failed");
  return Promise.resolve();
}
export {
  validate2 as validate
};
