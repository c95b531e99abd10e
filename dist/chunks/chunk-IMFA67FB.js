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
  agentFolder: () => agentFolder,
  hookState: () => hookState
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_FZVOAD6O = require("./chunk-FZVOAD6O.js");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var agentFolder = (passFolder) => (0, import_node_path.join)(passFolder, "agent");
function hookState(passFolder) {
  const folder = agentFolder(passFolder);
  const first = (name) => !(0, import_chunk_FZVOAD6O.statIfPresent)((0, import_node_path.join)(folder, name)) && (0, import_chunk_FZVOAD6O.createFile)((0, import_node_path.join)(folder, name), "");
  const sentBack = () => (0, import_chunk_FZVOAD6O.listFolder)(folder).filter((name) => name.startsWith("sent-back-")).length;
  return {
    plan: new import_chunk_FZVOAD6O.StateFile((0, import_node_path.join)(folder, "plan")),
    noteCall: () => void first("called"),
    wasCalled: () => (0, import_chunk_FZVOAD6O.statIfPresent)((0, import_node_path.join)(folder, "called")) !== void 0,
    /** True once for the agent, and once for each of its subagents. */
    takeWrapUp: (subagent = "") => first(`wrap-up-${subagent.replace(/\W/g, "").slice(0, 80)}`),
    sentBack,
    noteSendBack: () => void first(`sent-back-${sentBack() + 1}`),
    /** A hook says nothing of its own failures to the agent. The end of the pass does. */
    noteFailure: (why) => {
      (0, import_node_fs.appendFileSync)((0, import_node_path.join)(folder, "failures"), `${why.replaceAll("\n", " ")}
`);
    },
    lastFailure: () => (0, import_chunk_FZVOAD6O.readIfPresent)((0, import_node_path.join)(folder, "failures"))?.trim().split("\n").at(-1)
  };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  agentFolder,
  hookState
});
