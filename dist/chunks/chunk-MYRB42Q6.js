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
  commandsIn: () => commandsIn,
  isFromProgram: () => isFromProgram,
  looksLikeOrder: () => looksLikeOrder,
  readSaverState: () => readSaverState,
  referenceOf: () => referenceOf,
  saverFile: () => saverFile,
  timeLeft: () => timeLeft,
  timeUsed: () => timeUsed
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_WTZCLCI2 = require("./chunk-WTZCLCI2.js");
var import_chunk_OWYEN6GX = require("./chunk-OWYEN6GX.js");
var import_chunk_FZVOAD6O = require("./chunk-FZVOAD6O.js");
var import_node_path = require("node:path");
var saverFile = (folder) => new import_chunk_FZVOAD6O.StateFile((0, import_node_path.join)(folder, "saver"));
function readSaverState({ folder }) {
  return saverFile(folder).read() ?? { branchSuffix: 0, abandoned: [], bases: [], attempted: [], refused: {}, withheld: [] };
}
function referenceOf({ pass, files }) {
  return [...pass.unusedWork, ...readSaverState(files).confirmed?.reference ?? pass.carried.reference];
}
var timeUsed = ({ clocks }) => (0, import_chunk_OWYEN6GX.tick)() - clocks.tick;
var timeLeft = (pass) => ((0, import_chunk_WTZCLCI2.deadlineOf)(0, pass.settings.budget, pass.settings.reserve) ?? Infinity) - timeUsed(pass);
function ownLines(body) {
  let fence;
  return body.split(/\r\n?|\n/).filter((line) => {
    const [, run, rest] = /^\s*(`{3,}|~{3,})(.*)/.exec(line) ?? [];
    fence = fence && run?.startsWith(fence) && !rest?.trim() ? void 0 : fence ?? run;
    return !fence && !/^\s*>/.test(line);
  });
}
var isFromProgram = ({ byBot, body }) => byBot || ownLines(body).some((line) => line.replace(/`[^`]*`/g, "").includes("<!--"));
function commandsIn(body) {
  return ownLines(body.replace(/<!--[^]*?(-->|$)/g, ".")).flatMap((line) => {
    const match = /^ {0,3}\/checkpoint(?:\s+(\S+)(.*)|\s*)$/i.exec(line.replaceAll("\u200B", ""));
    if (!match) return [];
    const [, verb = "", rest = ""] = match;
    return { verb: verb.toLowerCase().replace(/[.!]$/, ""), rest: rest.trim().replace(/^[`"'“‘](.*)[`"'”’]$/, "$1") };
  });
}
var looksLikeOrder = (body) => /^\s*\/checkpoint\b/i.test(body) || commandsIn(body).length > 0;
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  commandsIn,
  isFromProgram,
  looksLikeOrder,
  readSaverState,
  referenceOf,
  saverFile,
  timeLeft,
  timeUsed
});
