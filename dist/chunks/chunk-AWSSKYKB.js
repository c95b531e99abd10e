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
  worthLinting: () => worthLinting
});
module.exports = __toCommonJS(stdin_exports);
var HINTS = {
  aws: /(?:SECRET|[sS]ecret)_?(?:ACCESS|[aA]ccess)_?(?:KEY|[kK]ey)/,
  gcp: /private_key_id/,
  privatekey: /PRIVATE KEY/,
  npm: /:x-oauth-basic@|_authToken=|npm_\w{36}/,
  basicauth: /:\/\/[\w-]{1,256}:[\w-]{1,256}@/,
  slack: /(?:xox[bpaor]|xapp)-|\.[sS][lL][aA][cC][kK]\./,
  sendgrid: /SG\.\w{1,128}\./,
  shopify: /shp(?:pa|ca|at|ss)_/,
  github: /gh[pousr]_\w{36}|github_pat_/,
  openai: /T3BlbkFJ/,
  anthropic: /sk-ant-api0/,
  linear: /lin_api_/,
  "1password": /ops_ey/,
  "database-connection-string": /:\/\/[^:/\s]{1,100}:[^@/\s]{1,200}@/
};
var ANY_HINT = new RegExp(
  Object.values(HINTS).map(({ source }) => source).join("|")
);
var worthLinting = (text) => ANY_HINT.test(text);
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  worthLinting
});
