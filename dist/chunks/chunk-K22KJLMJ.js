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
  findShapes: () => findShapes,
  hideShapes: () => hideShapes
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
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  findShapes,
  hideShapes
});
