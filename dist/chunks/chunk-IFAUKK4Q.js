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
  findShapes: () => findShapes,
  passwordIn: () => passwordIn,
  secretsInEnvironment: () => secretsInEnvironment
});
module.exports = __toCommonJS(stdin_exports);
var TOKENS = [
  /sk-ant-[a-z]{3,8}\d\d-[\w-]{32,300}/,
  /sk-(?:proj|svcacct|admin|or-v1)-[\w-]{32,300}/,
  /gh[pousr]_[A-Za-z0-9]{36,255}/,
  /ghs_\d{1,12}_eyJ[\w.-]{40,2000}/,
  /github_pat_\w{50,255}/,
  /glpat-[\w-]{20,100}/,
  /(?:AKIA|ASIA)(?![A-Z0-9]{9}EXAMPLE)[A-Z0-9]{16}(?![A-Za-z0-9])/,
  /AIza[\w-]{35}(?![\w-])/,
  /ya29\.[\w-]{50,2000}/,
  /xox[abeprs]-\d[\w-]{20,200}/,
  /[sr]k_live_[A-Za-z0-9]{20,200}/,
  /npm_[A-Za-z0-9]{36}/,
  /pypi-AgE[\w-]{50,500}/,
  /hf_[A-Za-z]{34}(?![A-Za-z])/,
  /xai-[A-Za-z0-9]{60,120}/,
  /gsk_[A-Za-z0-9]{48,60}/,
  /AGE-SECRET-KEY-1[A-Z0-9]{58}/
];
var PRIVATE_KEY = /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----[\w\s+/=\\:,.-]{60,8000}?-----END [A-Z ]{0,30}-----/;
var SHAPES = new RegExp(
  `(?:(?<![A-Za-z0-9])|(?<=\\\\[nrt]))(?:${TOKENS.map(({ source }) => source).join("|")})|${PRIVATE_KEY.source}`,
  "g"
);
var findShapes = (text) => text.match(SHAPES) ?? [];
var hideShapes = (text) => text.replace(SHAPES, "***");
var SHORTEST_SECRET = 4;
var SECRET_VARIABLE = /(^|_)(TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS?|API_?KEY|KEY|PAT|AUTH)(_|$)/i;
var POINTS_AT_SECRET = /_(FILE|PATH|DIR|URL|URI|SOCK|NAME|TYPE|METHOD|ID|\d+)$|^CACHE_|_CACHE_/i;
function passwordIn(url) {
  return /^[a-z][\w+.-]*:\/\/[^\s/:@]*:([^\s/@]{8,})@/i.exec(url)?.slice(1) ?? [];
}
function secretsInEnvironment(environment) {
  return Object.entries(environment).flatMap(([name, value = ""]) => {
    const pointer = POINTS_AT_SECRET.test(name) && !/(TOKEN|SECRET|API_?KEY|PASSWORD)_\d+$/i.test(name);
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
    return hideShapes(shown + text.slice(reached));
  }
};
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  SHORTEST_SECRET,
  SecretValues,
  findShapes,
  passwordIn,
  secretsInEnvironment
});
