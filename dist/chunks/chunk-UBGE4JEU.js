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
  KnownSecrets: () => KnownSecrets,
  Log: () => Log
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_YGMBGPPY = require("./chunk-YGMBGPPY.js");
var import_chunk_RTC4DEY3 = require("./chunk-RTC4DEY3.js");
var KnownSecrets = class {
  plain = /* @__PURE__ */ new Set();
  given = /* @__PURE__ */ new Set();
  encoded = new import_chunk_YGMBGPPY.SecretValues([]);
  /** Those of them that are more than suspected. They never leave the machine, even encrypted. */
  get certain() {
    return new import_chunk_YGMBGPPY.SecretValues([...this.given]);
  }
  get values() {
    return this.encoded;
  }
  add(values) {
    for (const value of values) this.given.add(value);
    this.suspect(values);
  }
  /** For the values in a credentials file that the pass itself wrote or restored. */
  suspect(values) {
    const before = this.plain.size;
    for (const value of values) this.plain.add(value);
    if (this.plain.size > before) this.encoded = new import_chunk_YGMBGPPY.SecretValues([...this.plain]);
  }
  redact = (text) => this.encoded.redact(text);
};
var Log = class {
  constructor(sink, redact) {
    this.sink = sink;
    this.redact = redact;
  }
  sink;
  redact;
  /** Each is given once, and repeated in the notice. */
  warnings = /* @__PURE__ */ new Set();
  info(text) {
    this.sink.info(this.redact(text));
  }
  progress(text) {
    this.sink.progress(this.redact(text));
  }
  warn(text) {
    const safe = this.redact(text);
    if (!this.warnings.has(safe)) this.sink.warning(safe);
    this.warnings.add(safe);
  }
  error(text) {
    this.sink.error(this.redact(text));
  }
  /** For a step whose failure must not stop the rest: it becomes a warning, and the result is undefined. */
  async attempt(what, step) {
    try {
      return await step();
    } catch (error) {
      this.warn(`Could not ${what}: ${(0, import_chunk_RTC4DEY3.explain)(error).replace(/\.$/, "")}.`);
      return void 0;
    }
  }
};
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  KnownSecrets,
  Log
});
