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
  agentFacts: () => agentFacts,
  claim: () => claim,
  currentClaim: () => currentClaim,
  editedAfterClaim: () => editedAfterClaim
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_BZHLMBD2 = require("./chunk-BZHLMBD2.js");
var import_chunk_QSBMPSML = require("./chunk-QSBMPSML.js");
var import_chunk_UDQPZSMS = require("./chunk-UDQPZSMS.js");
var import_chunk_3DYYIPKJ = require("./chunk-3DYYIPKJ.js");
var import_node_crypto = require("node:crypto");
async function claim(open, { threads, testsChanged }) {
  const isOpen = (id) => open.pass.threads?.some((thread) => thread.id === id && !thread.resolved) ?? false;
  const unknown = threads.filter((id) => !isOpen(id));
  if (unknown.length > 0) {
    const remedy = "Use the ids that `checkpoint status` lists. Nothing was claimed.";
    throw new import_chunk_3DYYIPKJ.Problem(`No review thread ${(0, import_chunk_3DYYIPKJ.codeList)(unknown)} was open when this pass began. ${remedy}`, "unknownId");
  }
  (0, import_chunk_BZHLMBD2.requireLine)("reason", testsChanged);
  if (testsChanged) await (0, import_chunk_BZHLMBD2.refuseSecrets)(open, testsChanged);
  open.files.claims.slot((0, import_node_crypto.randomUUID)()).write({ threads, testsChanged, at: Date.now() });
}
function currentClaim({ files }) {
  const claims = files.claims.all();
  if (claims.length === 0) return void 0;
  return {
    threads: claims.flatMap(({ threads }) => threads),
    testsChanged: claims.find(({ testsChanged }) => testsChanged)?.testsChanged
  };
}
function editedAfterClaim({ pass, files }, { changes }) {
  const times = files.claims.all().map(({ at }) => at);
  const changedAt = ({ path }) => (0, import_chunk_UDQPZSMS.statIfPresent)((0, import_chunk_QSBMPSML.onDisk)(pass.layout.root, path))?.ctimeMs ?? 0;
  return times.length > 0 && changes.some((change) => changedAt(change) > Math.max(...times));
}
function agentFacts(open, outcome) {
  const { pass, files } = open;
  const run = files.run.read();
  const lost = run?.result.state === "running" && (0, import_chunk_QSBMPSML.liveness)(run.runner) === "gone";
  return {
    outcome,
    run: lost ? { state: "lost" } : run?.result,
    pastDeadline: Date.now() >= (pass.deadline ?? Infinity),
    endedItself: currentClaim(open) !== void 0 || files.gate.read()?.open === true
  };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  agentFacts,
  claim,
  currentClaim,
  editedAfterClaim
});
