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
  sweepStep: () => sweepStep
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_CSS7F6BF = require("./chunk-CSS7F6BF.js");
var import_chunk_NUURS6NW = require("./chunk-NUURS6NW.js");
var import_chunk_QMT6YM6J = require("./chunk-QMT6YM6J.js");
var import_chunk_ZRDQ4DAS = require("./chunk-ZRDQ4DAS.js");
var import_chunk_POFE7AYU = require("./chunk-POFE7AYU.js");
var import_chunk_A6QP75LF = require("./chunk-A6QP75LF.js");
var import_chunk_TGFOTYJL = require("./chunk-TGFOTYJL.js");
var import_chunk_FUGPQEZ7 = require("./chunk-FUGPQEZ7.js");
var import_chunk_DNTL4JEI = require("./chunk-DNTL4JEI.js");
var import_chunk_J6RWSX4Y = require("./chunk-J6RWSX4Y.js");
var import_chunk_HTCRBXBY = require("./chunk-HTCRBXBY.js");
var import_chunk_HS3COY7H = require("./chunk-HS3COY7H.js");
var import_chunk_W62C55AJ = require("./chunk-W62C55AJ.js");
var import_chunk_56VMOPZO = require("./chunk-56VMOPZO.js");
var import_chunk_NVTWBDVJ = require("./chunk-NVTWBDVJ.js");
var import_chunk_UYB2T5AI = require("./chunk-UYB2T5AI.js");
var import_chunk_5N2WHEHC = require("./chunk-5N2WHEHC.js");
var import_chunk_MWSIULRZ = require("./chunk-MWSIULRZ.js");
var import_chunk_JJCWHPES = require("./chunk-JJCWHPES.js");
var import_chunk_6D2EUVJ2 = require("./chunk-6D2EUVJ2.js");
var import_chunk_W6XFSCTM = require("./chunk-W6XFSCTM.js");
var import_chunk_OZZOB67Y = require("./chunk-OZZOB67Y.js");
var import_chunk_KXZH6EJT = require("./chunk-KXZH6EJT.js");
var import_chunk_4VIVRXLS = require("./chunk-4VIVRXLS.js");
var import_chunk_K22KJLMJ = require("./chunk-K22KJLMJ.js");
var import_chunk_LUXE3XYK = require("./chunk-LUXE3XYK.js");
var import_chunk_KDZJPWEZ = require("./chunk-KDZJPWEZ.js");
var import_chunk_5GIH7H7C = require("./chunk-5GIH7H7C.js");
var import_chunk_2XH46ULN = require("./chunk-2XH46ULN.js");
var import_chunk_6BE4TUKZ = require("./chunk-6BE4TUKZ.js");
var import_chunk_ZRXA5CPP = require("./chunk-ZRXA5CPP.js");
var import_chunk_22ZTVYGA = require("./chunk-22ZTVYGA.js");
var import_chunk_VZLCVOUE = require("./chunk-VZLCVOUE.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
async function isClosed({ forge }, subject) {
  if (!forge) throw new import_chunk_KDZJPWEZ.Problem("there is no token");
  try {
    return (await (subject.kind === "pr" ? forge.pullRequest(subject.number) : forge.issue(subject).read())).state === "closed";
  } catch (error) {
    if ((0, import_chunk_TGFOTYJL.hasStatus)(error, 404, 410)) return (0, import_chunk_TGFOTYJL.hasStatus)(error, 410);
    throw error;
  }
}
async function sweepHeads(bench, heads, inputs) {
  const { remote, history } = bench;
  const named = [...heads].flatMap(([branch, commit]) => {
    const parsed = (0, import_chunk_HS3COY7H.parseBranch)(branch);
    return parsed?.name === inputs.name ? { ...parsed, branch, commit } : [];
  });
  if (!named[0]) return [];
  const tips = await history.describe(named.map(({ commit }) => commit));
  const targetTip = heads.get(inputs.target ?? await remote.defaultBranch() ?? "");
  if (!targetTip) throw new import_chunk_KDZJPWEZ.Problem("The remote has no such target branch. Set `target` to one that exists.");
  const states = /* @__PURE__ */ new Map();
  const rows = [];
  for (const { branch, commit, subject, form } of named) {
    const tip = tips.get(commit);
    if (!tip || form.is !== "ours" && !(0, import_chunk_HS3COY7H.markerName)(tip.subject)) continue;
    const age = Date.now() - tip.committedAt;
    try {
      const closed = states.get(subject.number) ?? isClosed(bench, subject);
      states.set(subject.number, closed);
      const due = (0, import_chunk_CSS7F6BF.whySwept)(await closed, age, inputs.retention);
      const stays = due ? await (0, import_chunk_CSS7F6BF.retire)(bench, { branch, commit }, { targetTip, dryRun: inputs["dry-run"] }) : "it is still wanted";
      const why = stays ?? (due === "closed" ? "its issue is closed" : "it is past `retention`");
      rows.push({ branch, age, why, result: stays ? "kept" : inputs["dry-run"] ? "would delete" : "deleted" });
    } catch (error) {
      rows.push({ branch, age, result: "failed", why: (0, import_chunk_KDZJPWEZ.explain)(error) });
    }
  }
  return rows;
}
function sweep(place, inputs, services2) {
  return (0, import_chunk_TGFOTYJL.withRemote)(place, services2, (bench, heads) => sweepHeads(bench, heads, inputs));
}
async function sweepStep(inputs) {
  const rows = await sweep((0, import_chunk_QMT6YM6J.readRun)(inputs.token).place, inputs, import_chunk_A6QP75LF.services);
  const report = (0, import_chunk_NUURS6NW.renderSweep)(rows, inputs["dry-run"]);
  import_chunk_A6QP75LF.services.log.info(report);
  await (0, import_chunk_A6QP75LF.summarise)(report);
  const failed = rows.filter(({ result }) => result === "failed");
  if (failed[0]) throw new import_chunk_KDZJPWEZ.Problem(`${(0, import_chunk_KDZJPWEZ.count)(failed.length, "checkpoint")} could not be swept: ${failed[0].why}.`);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  sweepStep
});
