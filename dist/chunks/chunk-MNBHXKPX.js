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
  editedAfterClaim: () => editedAfterClaim,
  pathToGiveUp: () => pathToGiveUp
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_NCWNY3PH = require("./chunk-NCWNY3PH.js");
var import_chunk_MYRB42Q6 = require("./chunk-MYRB42Q6.js");
var import_chunk_24EZD4UY = require("./chunk-24EZD4UY.js");
var import_chunk_XQQVUU2G = require("./chunk-XQQVUU2G.js");
var import_chunk_OWYEN6GX = require("./chunk-OWYEN6GX.js");
var import_chunk_FZVOAD6O = require("./chunk-FZVOAD6O.js");
var import_chunk_RTC4DEY3 = require("./chunk-RTC4DEY3.js");
var import_node_crypto = require("node:crypto");
var import_node_path = require("node:path");
function pathToGiveUp({ layout, carried }, typed) {
  const meant = [process.cwd(), layout.root].map((from) => (0, import_node_path.relative)(layout.root, (0, import_node_path.resolve)(from, typed)).replaceAll(import_node_path.sep, "/")).filter(import_chunk_XQQVUU2G.isSafePath);
  const isMissing = (path2) => carried.omissions.some((omission) => (0, import_chunk_XQQVUU2G.isWithin)(omission.path, path2));
  const path = meant.find(isMissing) ?? meant.find((candidate) => (0, import_chunk_FZVOAD6O.statIfPresent)((0, import_node_path.join)(layout.root, candidate)));
  if (path) return path;
  throw (0, import_chunk_RTC4DEY3.badInput)(
    `${(0, import_chunk_RTC4DEY3.code)(typed)} is neither missing nor in the checkout. Name each path as \`checkpoint check\` shows it. Nothing was claimed.`
  );
}
async function claim(open, { threads, without, testsChanged }) {
  const isOpen = (id) => open.pass.threads?.some((thread) => thread.id === id && !thread.resolved) ?? false;
  const unknown = threads.filter((id) => !isOpen(id));
  if (unknown.length > 0) {
    const remedy = "Use the ids that `checkpoint status` lists. Nothing was claimed.";
    throw new import_chunk_RTC4DEY3.Problem(`No review thread ${(0, import_chunk_RTC4DEY3.codeList)(unknown)} was open when this pass began. ${remedy}`, "unknownId");
  }
  (0, import_chunk_NCWNY3PH.requireLine)("reason", testsChanged);
  if (testsChanged) await (0, import_chunk_NCWNY3PH.refuseSecrets)(open, testsChanged);
  open.files.claims.slot((0, import_node_crypto.randomUUID)()).write({ threads, without, testsChanged, at: (0, import_chunk_OWYEN6GX.fileSystemTime)(open.files.folder) });
}
function currentClaim({ files }) {
  const claims = files.claims.all();
  if (claims.length === 0) return void 0;
  return {
    threads: claims.flatMap(({ threads }) => threads),
    without: claims.flatMap(({ without }) => without),
    testsChanged: claims.find(({ testsChanged }) => testsChanged)?.testsChanged
  };
}
function editedAfterClaim({ pass, files }, { changes }) {
  const times = files.claims.all().map(({ at }) => at);
  const changedAt = ({ path }) => (0, import_chunk_FZVOAD6O.statIfPresent)((0, import_chunk_24EZD4UY.onDisk)(pass.layout.root, path))?.ctimeMs ?? 0;
  return times.length > 0 && changes.some((change) => changedAt(change) > Math.max(...times));
}
function agentFacts(open, outcome) {
  const { pass, files } = open;
  const run = files.run.read();
  const lost = run?.result.state === "running" && (0, import_chunk_24EZD4UY.liveness)(run.runner) === "gone";
  return {
    outcome,
    run: lost ? { state: "lost" } : run?.result,
    pastDeadline: (0, import_chunk_MYRB42Q6.timeLeft)(pass) <= 0,
    endedItself: currentClaim(open) !== void 0 || files.gate.read()?.open === true
  };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  agentFacts,
  claim,
  currentClaim,
  editedAfterClaim,
  pathToGiveUp
});
