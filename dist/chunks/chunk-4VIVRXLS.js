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
  SHORTEST_SECRET: () => SHORTEST_SECRET,
  SecretValues: () => SecretValues,
  passwordIn: () => passwordIn,
  secretsInEnvironment: () => secretsInEnvironment
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_K22KJLMJ = require("./chunk-K22KJLMJ.js");
var SHORTEST_SECRET = 4;
var SECRET_VARIABLE = /(TOKEN|SECRET(KEY)?|PASSWORD|PASSWD|PASSPHRASE|APIKEY|(^|_)(CREDENTIALS?|KEY|PAT|AUTH))(_|$)|((^|_|SSH)PASS|_PWD|WEBHOOK(_URL)?)$/i;
var POINTS_AT_SECRET = /_(FILE|PATH|DIR|URL|URI|SOCK|NAME|TYPE|METHOD|HOST|DOMAIN|ENDPOINT|ISSUER|PROVIDER|ID|\d+)$|^CACHE_|_CACHE_/i;
function passwordIn(url) {
  return /^[a-z][\w+.-]*:\/\/[^\s/:@]*:([^\s/@]{8,})@/i.exec(url)?.slice(1) ?? [];
}
function secretsInEnvironment(environment) {
  return Object.entries(environment).flatMap(([name, value = ""]) => {
    const pointer = POINTS_AT_SECRET.test(name) && !/(TOKEN|SECRET|API_?KEY|PASSWORD)_\d+$|WEBHOOK_URL$/i.test(name);
    if (!SECRET_VARIABLE.test(name) || pointer) return passwordIn(value);
    const lines = value.split(/\r?\n/).map((line) => line.trim());
    const isPath = (line) => /^((\/|~\/|\.\/)[a-z._][\w.-]*\/|[A-Za-z]:\\)/.test(line);
    return lines.filter((line) => line.length >= 8 && !isPath(line) && !/^-----|^[a-z]{1,12}$/i.test(line));
  });
}
function base64Forms(value) {
  const bytes = Buffer.from(value);
  return [0, 1, 2].map((skip) => bytes.subarray(skip, skip + Math.floor((bytes.length - skip) / 3) * 3).toString("base64")).filter((form) => form.length >= 12);
}
var SecretValues = class {
  forms;
  constructor(values) {
    const forms = values.filter((value) => value.length >= SHORTEST_SECRET).flatMap((value) => [
      value,
      encodeURIComponent(value),
      JSON.stringify(value).slice(1, -1),
      ...base64Forms(value)
    ]);
    this.forms = [...new Set(forms)];
  }
  foundIn(text) {
    return this.forms.filter((form) => text.includes(form));
  }
  /** Also hides anything shaped like a token. */
  redact(text) {
    const spans = [];
    for (const form of this.forms) {
      for (let at = text.indexOf(form); at >= 0; at = text.indexOf(form, at + 1)) spans.push([at, at + form.length]);
    }
    let [shown, reached] = ["", 0];
    for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
      if (start >= reached) shown += `${text.slice(reached, start)}***`;
      reached = Math.max(reached, end);
    }
    return (0, import_chunk_K22KJLMJ.hideShapes)(shown + text.slice(reached));
  }
};
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  SHORTEST_SECRET,
  SecretValues,
  passwordIn,
  secretsInEnvironment
});
