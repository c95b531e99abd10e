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
  couldBeSecret: () => couldBeSecret,
  passwordIn: () => passwordIn,
  secretsInEnvironment: () => secretsInEnvironment
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_JVTSDTPX = require("./chunk-JVTSDTPX.js");
var SHORTEST_SECRET = 4;
var SECRET_VARIABLE = /(TOKEN|SECRET(KEY)?|PASSWORD|PASSWD|PASSPHRASE|APIKEY|(^|_)(CREDENTIALS?|KEY|PAT|AUTH))(_|$)|((^|_|SSH)PASS|_PWD|WEBHOOK(_URL)?)$/i;
var POINTS_AT_SECRET = /_(FILE|PATH|DIR|URL|URI|SOCK|NAME|TYPE|METHOD|HOST|DOMAIN|ENDPOINT|ISSUER|PROVIDER|ID|\d+)$|^CACHE_|_CACHE_/i;
var SETTING = /_(MANAGER|HELPER|KIND|COUNT|HEADER|PREFIX|SUFFIX|MODE|SCHEME|STRATEGY|BACKEND|DRIVER|ALG(ORITHM)?|HASHER|ENCODING|FORMAT|POLICY|REGION|AUDIENCE|SCOPES?|REALM|FIELD|PARAM|COOKIE|STORE|STORAGE|SOURCE|LOCATION|TTL|EXPIRY|EXPIRATION|EXPIRES(_IN)?|LIFETIME|TIMEOUT|AGE|SECONDS|MS|LENGTH|SIZE|LIMIT|VERSION|ENABLED|REQUIRED|USER(NAME)?|EMAIL|REDIRECT|CALLBACK|ROUTE)$|(^|_)(TRANSLATION|LOCALE|SORT|PARTITION|PRIMARY|FOREIGN|ROUTING|PROJECT|STORAGE_PATH|CONFIG)_KEY$/i;
var AUTH_OR_KEY_FIRST = /^(?!.*(TOKEN|SECRET|PASS|PWD|CREDENTIAL|WEBHOOK|(API|ACCESS|PRIVATE)_?KEY))(KEY|(.*_)?AUTH)_/i;
var SHORTEST_FOUND = 8;
function passwordIn(url) {
  const login = /^[a-z][\w+.:-]*:\/\//i.test(url) ? (0, import_chunk_JVTSDTPX.loginsIn)(url)[0] : void 0;
  if (!login || login.password.length < SHORTEST_FOUND || (0, import_chunk_JVTSDTPX.isWord)(login.password)) return [];
  return (0, import_chunk_JVTSDTPX.isExampleLogin)({ ...login, user: login.user === login.password ? login.user : "" }) ? [] : [.../* @__PURE__ */ new Set([login.password, (0, import_chunk_JVTSDTPX.unescaped)(login.password)])];
}
var isPath = (line) => /^((\/|~\/|\.\/)[a-z._][\w.-]*\/|[A-Za-z]:\\)/.test(line);
var isPlainWord = (line) => /^([A-Z]?[a-z]{1,12}|[A-Z]{1,12})$/.test(line) || (0, import_chunk_JVTSDTPX.isWord)(line);
var isPlainSetting = (value) => /^\d{1,5}0{2,}(m?s)?$/.test(value) || /^\d{1,10}$/.test(value) && Number.isInteger(Math.log2(Number(value))) || /^[a-z]{2,10}(?:[-_.][a-z]{1,10}\d?){1,2}$/.test(value) || (0, import_chunk_JVTSDTPX.isPhrase)(value) && !/^([a-z]{4,}-){3,}[a-z]+$/.test(value);
function couldBeSecret(value) {
  if (value.length < SHORTEST_FOUND || value.startsWith("-----") || isPath(value) || isPlainWord(value)) return false;
  if (/^[a-z]{1,12}$/i.test(value) && (0, import_chunk_JVTSDTPX.isPhrase)(value)) return false;
  if ((0, import_chunk_JVTSDTPX.mayBeChosen)(value)) return true;
  return !(0, import_chunk_JVTSDTPX.isPlaceholder)(value) && !(0, import_chunk_JVTSDTPX.isExampleUrl)(value) && !(0, import_chunk_JVTSDTPX.isMadeUpToken)(value);
}
function secretsInEnvironment(environment) {
  return Object.entries(environment).flatMap(([name, value = ""]) => {
    const pointer = POINTS_AT_SECRET.test(name) && !/(TOKEN|SECRET|API_?KEY|PASSWORD)_\d+$|WEBHOOK_URL$/i.test(name);
    if (!SECRET_VARIABLE.test(name) || pointer) return passwordIn(value);
    const isSetting = SETTING.test(name) || AUTH_OR_KEY_FIRST.test(name);
    if (isSetting && isPlainSetting(value)) return passwordIn(value);
    const lines = value.split(/\r?\n/).map((line) => line.trim());
    return [...lines.filter(couldBeSecret), ...passwordIn(value)];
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
    return (0, import_chunk_JVTSDTPX.hideShapes)(shown + text.slice(reached));
  }
};
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  SHORTEST_SECRET,
  SecretValues,
  couldBeSecret,
  passwordIn,
  secretsInEnvironment
});
