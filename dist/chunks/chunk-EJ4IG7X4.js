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
  describeGate: () => describeGate,
  gateOutputs: () => gateOutputs,
  startOutputs: () => startOutputs
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_WTZCLCI2 = require("./chunk-WTZCLCI2.js");
function startOutputs({ report, deadline, running }) {
  const { verdict, checkpoint } = report;
  return {
    verdict: verdict.verdict,
    reason: verdict.reason,
    branch: checkpoint?.branch ?? "",
    commit: checkpoint?.commit ?? "",
    pass: report.number,
    briefing: running?.briefing ?? "",
    "briefing-file": running?.briefingFile ?? "",
    "agent-args": running?.agent.args ?? "",
    "minutes-left": (0, import_chunk_WTZCLCI2.minutesLeft)(deadline, Date.now()),
    "dependencies-restored": running?.dependenciesRestored ?? false,
    complete: false,
    "can-resolve-threads": false
  };
}
function gateOutputs(result) {
  const threads = result.reason === "complete" ? result.threads : [];
  const complete = result.reason === "complete";
  return { reason: result.reason, threads, "can-resolve-threads": threads.length > 0, complete };
}
function describeGate(result) {
  if (result.reason === "complete") return "The gate is open: this pass is complete.";
  return `The gate is closed (\`${result.reason}\`): ${result.detail.replace(/\.$/, "")}.`;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  describeGate,
  gateOutputs,
  startOutputs
});
