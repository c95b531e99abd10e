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
var import_chunk_5CFN22BL = require("./chunk-5CFN22BL.js");
var import_chunk_TMKR6FYI = require("./chunk-TMKR6FYI.js");
var import_chunk_6HOWOVIP = require("./chunk-6HOWOVIP.js");
var import_chunk_QNSMVW7L = require("./chunk-QNSMVW7L.js");
var import_chunk_3DPAK4BF = require("./chunk-3DPAK4BF.js");
var import_chunk_LR77LHJU = require("./chunk-LR77LHJU.js");
var import_chunk_Q5FF5OPR = require("./chunk-Q5FF5OPR.js");
var import_chunk_TLL6B22Z = require("./chunk-TLL6B22Z.js");
var import_chunk_SIFRZXN3 = require("./chunk-SIFRZXN3.js");
var import_chunk_UB6IN6H5 = require("./chunk-UB6IN6H5.js");
var import_chunk_ITLR66NP = require("./chunk-ITLR66NP.js");
var import_chunk_4DRPCB46 = require("./chunk-4DRPCB46.js");
var import_chunk_ZC7QNHMV = require("./chunk-ZC7QNHMV.js");
var import_chunk_56VMOPZO = require("./chunk-56VMOPZO.js");
var import_chunk_5OVNGIRX = require("./chunk-5OVNGIRX.js");
var import_chunk_UYB2T5AI = require("./chunk-UYB2T5AI.js");
var import_chunk_IU64P565 = require("./chunk-IU64P565.js");
var import_chunk_IAGYXXMU = require("./chunk-IAGYXXMU.js");
var import_chunk_MQYKFKU2 = require("./chunk-MQYKFKU2.js");
var import_chunk_3GAZ5LUJ = require("./chunk-3GAZ5LUJ.js");
var import_chunk_W6XFSCTM = require("./chunk-W6XFSCTM.js");
var import_chunk_JV7XAKR7 = require("./chunk-JV7XAKR7.js");
var import_chunk_GDGYAUIS = require("./chunk-GDGYAUIS.js");
var import_chunk_4VIVRXLS = require("./chunk-4VIVRXLS.js");
var import_chunk_K22KJLMJ = require("./chunk-K22KJLMJ.js");
var import_chunk_JC6DX2EX = require("./chunk-JC6DX2EX.js");
var import_chunk_V5M66XOS = require("./chunk-V5M66XOS.js");
var import_chunk_5GIH7H7C = require("./chunk-5GIH7H7C.js");
var import_chunk_2XH46ULN = require("./chunk-2XH46ULN.js");
var import_chunk_6BE4TUKZ = require("./chunk-6BE4TUKZ.js");
var import_chunk_ZRXA5CPP = require("./chunk-ZRXA5CPP.js");
var import_chunk_ITUZQG74 = require("./chunk-ITUZQG74.js");
var import_chunk_JGZ7KM2E = require("./chunk-JGZ7KM2E.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
async function isClosed({ forge }, subject) {
  if (!forge) throw new import_chunk_V5M66XOS.Problem("there is no token");
  try {
    return (await (subject.kind === "pr" ? forge.pullRequest(subject.number) : forge.issue(subject).read())).state === "closed";
  } catch (error) {
    if ((0, import_chunk_Q5FF5OPR.hasStatus)(error, 404, 410)) return (0, import_chunk_Q5FF5OPR.hasStatus)(error, 410);
    throw error;
  }
}
async function sweepHeads(repo, heads, inputs) {
  const { remote, history } = repo;
  const named = [...heads].flatMap(([branch, commit]) => {
    const parsed = (0, import_chunk_4DRPCB46.parseBranch)(branch);
    return parsed?.name === inputs.name ? { ...parsed, branch, commit } : [];
  });
  if (!named[0]) return [];
  const tips = await history.describe(named.map(({ commit }) => commit));
  const targetTip = heads.get(inputs.target ?? await remote.defaultBranch() ?? "");
  if (!targetTip) throw new import_chunk_V5M66XOS.Problem("The remote has no such target branch. Set `target` to one that exists.");
  const states = /* @__PURE__ */ new Map();
  const rows = [];
  for (const { branch, commit, subject, form } of named) {
    const tip = tips.get(commit);
    if (!tip || form.is !== "ours" && !(0, import_chunk_4DRPCB46.markerName)(tip.subject)) continue;
    const age = Date.now() - tip.committedAt;
    try {
      const closed = states.get(subject.number) ?? isClosed(repo, subject);
      states.set(subject.number, closed);
      const due = (0, import_chunk_5CFN22BL.whySwept)(await closed, age, inputs.retention);
      const stays = due ? await (0, import_chunk_5CFN22BL.deleteCheckpoint)(repo, { branch, commit }, { targetTip, dryRun: inputs["dry-run"] }) : "it is still wanted";
      const why = stays ?? (due === "closed" ? "its issue is closed" : "it is past `retention`");
      rows.push({ branch, age, why, result: stays ? "kept" : inputs["dry-run"] ? "would delete" : "deleted" });
    } catch (error) {
      rows.push({ branch, age, result: "failed", why: (0, import_chunk_V5M66XOS.explain)(error) });
    }
  }
  return rows;
}
function sweep(place, inputs, services2) {
  return (0, import_chunk_Q5FF5OPR.withRemote)(place, services2, (repo, heads) => sweepHeads(repo, heads, inputs));
}
async function sweepStep(inputs) {
  const rows = await sweep((0, import_chunk_6HOWOVIP.readRun)(inputs.token).place, inputs, import_chunk_LR77LHJU.services);
  const report = (0, import_chunk_TMKR6FYI.renderSweep)(rows, inputs["dry-run"]);
  import_chunk_LR77LHJU.services.log.info(report);
  await (0, import_chunk_LR77LHJU.summarise)(report);
  const failed = rows.filter(({ result }) => result === "failed");
  if (failed[0]) throw new import_chunk_V5M66XOS.Problem(`${(0, import_chunk_V5M66XOS.count)(failed.length, "checkpoint")} could not be swept: ${failed[0].why}.`);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  sweepStep
});
