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
  Log: () => Log
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_4VIVRXLS = require("./chunk-4VIVRXLS.js");
var import_chunk_V5M66XOS = require("./chunk-V5M66XOS.js");
var Log = class {
  constructor(sink) {
    this.sink = sink;
  }
  sink;
  secrets = new import_chunk_4VIVRXLS.SecretValues([]);
  /** Each is given once, and repeated in the notice. */
  warnings = /* @__PURE__ */ new Set();
  info(text) {
    this.sink.info(this.secrets.redact(text));
  }
  progress(text) {
    this.sink.progress(this.secrets.redact(text));
  }
  warn(text) {
    const safe = this.secrets.redact(text);
    if (!this.warnings.has(safe)) this.sink.warning(safe);
    this.warnings.add(safe);
  }
  error(text) {
    this.sink.error(this.secrets.redact(text));
  }
  /** For a step whose failure must not stop the rest: it becomes a warning, and the result is undefined. */
  async attempt(what, step) {
    try {
      return await step();
    } catch (error) {
      this.warn(`Could not ${what}: ${(0, import_chunk_V5M66XOS.explain)(error).replace(/\.$/, "")}.`);
      return void 0;
    }
  }
};
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  Log
});
