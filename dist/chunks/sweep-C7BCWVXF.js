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
var import_chunk_G4KZVNT7 = require("./chunk-G4KZVNT7.js");
var import_chunk_KTS4W4U6 = require("./chunk-KTS4W4U6.js");
var import_chunk_PSMW6RMD = require("./chunk-PSMW6RMD.js");
var import_chunk_UWTIOOP7 = require("./chunk-UWTIOOP7.js");
var import_chunk_IQWO66VI = require("./chunk-IQWO66VI.js");
var import_chunk_MMU7VC4M = require("./chunk-MMU7VC4M.js");
var import_chunk_KN3CCO4E = require("./chunk-KN3CCO4E.js");
var import_chunk_XU5WZ3TD = require("./chunk-XU5WZ3TD.js");
var import_chunk_2ULVJBOL = require("./chunk-2ULVJBOL.js");
var import_chunk_5WWA73XM = require("./chunk-5WWA73XM.js");
var import_chunk_ZPMINQUC = require("./chunk-ZPMINQUC.js");
var import_chunk_YTXHQCZY = require("./chunk-YTXHQCZY.js");
var import_chunk_W4SR5HFJ = require("./chunk-W4SR5HFJ.js");
var import_chunk_56VMOPZO = require("./chunk-56VMOPZO.js");
var import_chunk_TZK23SG3 = require("./chunk-TZK23SG3.js");
var import_chunk_XOLZV4AX = require("./chunk-XOLZV4AX.js");
var import_chunk_PSFZKUVC = require("./chunk-PSFZKUVC.js");
var import_chunk_GFT7FALJ = require("./chunk-GFT7FALJ.js");
var import_chunk_3DHL7XJN = require("./chunk-3DHL7XJN.js");
var import_chunk_6D2EUVJ2 = require("./chunk-6D2EUVJ2.js");
var import_chunk_W6XFSCTM = require("./chunk-W6XFSCTM.js");
var import_chunk_RWA73LXN = require("./chunk-RWA73LXN.js");
var import_chunk_H6WFXXJG = require("./chunk-H6WFXXJG.js");
var import_chunk_BGZX34H2 = require("./chunk-BGZX34H2.js");
var import_chunk_K22KJLMJ = require("./chunk-K22KJLMJ.js");
var import_chunk_JB3LARD4 = require("./chunk-JB3LARD4.js");
var import_chunk_7MFLUHOZ = require("./chunk-7MFLUHOZ.js");
var import_chunk_5GIH7H7C = require("./chunk-5GIH7H7C.js");
var import_chunk_2XH46ULN = require("./chunk-2XH46ULN.js");
var import_chunk_6BE4TUKZ = require("./chunk-6BE4TUKZ.js");
var import_chunk_ZRXA5CPP = require("./chunk-ZRXA5CPP.js");
var import_chunk_22ZTVYGA = require("./chunk-22ZTVYGA.js");
var import_chunk_VZLCVOUE = require("./chunk-VZLCVOUE.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
async function isClosed({ forge }, subject) {
  if (!forge) throw new import_chunk_7MFLUHOZ.Problem("there is no token");
  try {
    return (await (subject.kind === "pr" ? forge.pullRequest(subject.number) : forge.issue(subject).read())).state === "closed";
  } catch (error) {
    if ((0, import_chunk_KN3CCO4E.hasStatus)(error, 404, 410)) return (0, import_chunk_KN3CCO4E.hasStatus)(error, 410);
    throw error;
  }
}
async function sweepHeads(bench, heads, inputs) {
  const { remote, history } = bench;
  const named = [...heads].flatMap(([branch, commit]) => {
    const parsed = (0, import_chunk_YTXHQCZY.parseBranch)(branch);
    return parsed?.name === inputs.name ? { ...parsed, branch, commit } : [];
  });
  if (!named[0]) return [];
  const tips = await history.describe(named.map(({ commit }) => commit));
  const targetTip = heads.get(inputs.target ?? await remote.defaultBranch() ?? "");
  if (!targetTip) throw new import_chunk_7MFLUHOZ.Problem("The remote has no such target branch. Set `target` to one that exists.");
  const states = /* @__PURE__ */ new Map();
  const rows = [];
  for (const { branch, commit, subject, form } of named) {
    const tip = tips.get(commit);
    if (!tip || form.is !== "ours" && !(0, import_chunk_YTXHQCZY.markerName)(tip.subject)) continue;
    const age = Date.now() - tip.committedAt;
    try {
      const closed = states.get(subject.number) ?? isClosed(bench, subject);
      states.set(subject.number, closed);
      const due = (0, import_chunk_G4KZVNT7.whySwept)(await closed, age, inputs.retention);
      const stays = due ? await (0, import_chunk_G4KZVNT7.retire)(bench, { branch, commit }, { targetTip, dryRun: inputs["dry-run"] }) : "it is still wanted";
      const why = stays ?? (due === "closed" ? "its issue is closed" : "it is past `retention`");
      rows.push({ branch, age, why, result: stays ? "kept" : inputs["dry-run"] ? "would delete" : "deleted" });
    } catch (error) {
      rows.push({ branch, age, result: "failed", why: (0, import_chunk_7MFLUHOZ.explain)(error) });
    }
  }
  return rows;
}
function sweep(place, inputs, services2) {
  return (0, import_chunk_KN3CCO4E.withRemote)(place, services2, (bench, heads) => sweepHeads(bench, heads, inputs));
}
async function sweepStep(inputs) {
  const rows = await sweep((0, import_chunk_PSMW6RMD.readRun)(inputs.token).place, inputs, import_chunk_MMU7VC4M.services);
  const report = (0, import_chunk_KTS4W4U6.renderSweep)(rows, inputs["dry-run"]);
  import_chunk_MMU7VC4M.services.log.info(report);
  await (0, import_chunk_MMU7VC4M.summarise)(report);
  const failed = rows.filter(({ result }) => result === "failed");
  if (failed[0]) throw new import_chunk_7MFLUHOZ.Problem(`${(0, import_chunk_7MFLUHOZ.count)(failed.length, "checkpoint")} could not be swept: ${failed[0].why}.`);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  sweepStep
});
