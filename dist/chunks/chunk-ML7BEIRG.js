import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  SecretValues
} from "./chunk-HTQLZYS2.js";
import {
  explain
} from "./chunk-KW7SMFA5.js";

// src/pass/log.ts
var Log = class {
  constructor(sink) {
    this.sink = sink;
  }
  sink;
  secrets = new SecretValues([]);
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
      this.warn(`Could not ${what}: ${explain(error).replace(/\.$/, "")}.`);
      return void 0;
    }
  }
};

export {
  Log
};
