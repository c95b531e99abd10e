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
var import_chunk_ZZWZU4SD = require("./chunk-ZZWZU4SD.js");
var import_chunk_AZXLUAB5 = require("./chunk-AZXLUAB5.js");
var import_chunk_DQ2YPELT = require("./chunk-DQ2YPELT.js");
var import_chunk_WKCTBL2I = require("./chunk-WKCTBL2I.js");
var import_chunk_UJSQF5RI = require("./chunk-UJSQF5RI.js");
var import_chunk_PLE553WU = require("./chunk-PLE553WU.js");
var import_chunk_VQIZ3B72 = require("./chunk-VQIZ3B72.js");
var import_chunk_QSBMPSML = require("./chunk-QSBMPSML.js");
var import_chunk_56VMOPZO = require("./chunk-56VMOPZO.js");
var import_chunk_FM4YWBYL = require("./chunk-FM4YWBYL.js");
var import_chunk_KRDD2MWG = require("./chunk-KRDD2MWG.js");
var import_chunk_UDQPZSMS = require("./chunk-UDQPZSMS.js");
var import_chunk_YLHIQNQL = require("./chunk-YLHIQNQL.js");
var import_chunk_UKMTDGQU = require("./chunk-UKMTDGQU.js");
var import_chunk_IWNJNM7M = require("./chunk-IWNJNM7M.js");
var import_chunk_3DYYIPKJ = require("./chunk-3DYYIPKJ.js");
var import_chunk_PYST7TX4 = require("./chunk-PYST7TX4.js");
var import_chunk_6BE4TUKZ = require("./chunk-6BE4TUKZ.js");
var import_chunk_2XH46ULN = require("./chunk-2XH46ULN.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
async function isClosed({ forge }, subject) {
  if (!forge) throw new import_chunk_3DYYIPKJ.Problem("there is no token");
  try {
    return (await forge.read(subject)).closed;
  } catch (error) {
    if ((0, import_chunk_PLE553WU.isMissing)(error) || (0, import_chunk_PLE553WU.isDeleted)(error)) return (0, import_chunk_PLE553WU.isDeleted)(error);
    throw error;
  }
}
async function sweepHeads(repo, heads, inputs) {
  const { remote, history } = repo;
  const named = [...heads].flatMap(([branch, commit]) => {
    const parsed = (0, import_chunk_PLE553WU.parseBranch)(branch);
    return parsed?.name === inputs.name ? { ...parsed, branch, commit } : [];
  });
  if (named.length === 0) return [];
  const tips = await history.describe(named.map(({ commit }) => commit));
  const targetTip = heads.get(inputs.target ?? await remote.defaultBranch() ?? "");
  if (!targetTip) throw new import_chunk_3DYYIPKJ.Problem("The remote has no such target branch. Set `target` to one that exists.");
  const states = /* @__PURE__ */ new Map();
  const rows = [];
  for (const { branch, commit, subject, form } of named) {
    const tip = tips.get(commit);
    if (!tip || form.is !== "ours" && !(0, import_chunk_PLE553WU.markerName)(tip.subject)) continue;
    const age = Date.now() - tip.committedAt;
    try {
      const closed = states.get(subject.number) ?? isClosed(repo, subject);
      states.set(subject.number, closed);
      const due = (0, import_chunk_PLE553WU.whySwept)(await closed, age, inputs.retention);
      const stays = due ? await repo.storage.delete({ branch, commit }, { targetTip, dryRun: inputs["dry-run"] }) : "it is still wanted";
      const why = stays ?? (due === "closed" ? "its issue is closed" : "it is past `retention`");
      rows.push({ branch, age, why, result: stays ? "kept" : inputs["dry-run"] ? "would delete" : "deleted" });
    } catch (error) {
      rows.push({ branch, age, result: "failed", why: (0, import_chunk_3DYYIPKJ.explain)(error) });
    }
  }
  return rows;
}
function sweep(place, inputs, services2) {
  return (0, import_chunk_PLE553WU.withRemote)(place, services2, (repo, heads) => sweepHeads(repo, heads, inputs));
}
async function sweepStep(inputs) {
  const rows = await sweep((0, import_chunk_ZZWZU4SD.readRun)(inputs.token).place, inputs, import_chunk_UJSQF5RI.services);
  const report = (0, import_chunk_AZXLUAB5.renderSweep)(rows, inputs["dry-run"]);
  import_chunk_UJSQF5RI.services.log.info(report);
  await (0, import_chunk_UJSQF5RI.summarise)(report);
  const failed = rows.filter(({ result }) => result === "failed");
  const [first] = failed;
  if (first) throw new import_chunk_3DYYIPKJ.Problem(`${(0, import_chunk_3DYYIPKJ.count)(failed.length, "checkpoint")} could not be swept: ${first.why}.`);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  sweepStep
});
