'use strict';
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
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
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  findSecrets: () => findSecrets,
  looksSecret: () => looksSecret
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_AWSSKYKB = require("./chunk-AWSSKYKB.js");
var import_chunk_JVTSDTPX = require("./chunk-JVTSDTPX.js");
function addedLines(before, after) {
  if (before === "") return after;
  const old = new Set(before.split("\n"));
  return after.split("\n").filter((line) => !old.has(line)).join("\n");
}
async function findSecrets(path, before, after, values) {
  const binary = after.includes("\0");
  const [old, text] = binary ? [before.replaceAll("\0", ""), after.replaceAll("\0", "")] : [before, after];
  const found = [...values.foundIn(text), ...(0, import_chunk_JVTSDTPX.findShapes)(text)];
  const isText = !binary || after.startsWith("\uFFFD\uFFFD");
  const added = isText && (0, import_chunk_AWSSKYKB.worthLinting)(text) ? addedLines(old, text) : "";
  if ((0, import_chunk_AWSSKYKB.worthLinting)(added)) {
    const { lint } = await Promise.resolve().then(() => __toESM(require("./secretlint-B7SCOPRY.js")));
    found.push(...await lint(path, added));
  }
  return [...new Set(found)].filter((secret) => !old.includes(secret));
}
async function looksSecret(text, values) {
  return (await findSecrets("text", "", text, values)).length > 0;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  findSecrets,
  looksSecret
});
