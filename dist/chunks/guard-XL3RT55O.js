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
  guardStep: () => guardStep
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_ABPQGTHS = require("./chunk-ABPQGTHS.js");
var import_chunk_KTS4W4U6 = require("./chunk-KTS4W4U6.js");
var import_chunk_PSMW6RMD = require("./chunk-PSMW6RMD.js");
var import_chunk_UWTIOOP7 = require("./chunk-UWTIOOP7.js");
var import_chunk_IQWO66VI = require("./chunk-IQWO66VI.js");
var import_chunk_MMU7VC4M = require("./chunk-MMU7VC4M.js");
var import_chunk_KN3CCO4E = require("./chunk-KN3CCO4E.js");
var import_chunk_TLMDU7CY = require("./chunk-TLMDU7CY.js");
var import_chunk_XU5WZ3TD = require("./chunk-XU5WZ3TD.js");
var import_chunk_3HJGO2LB = require("./chunk-3HJGO2LB.js");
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
async function inspect(bench, forge, base, head) {
  const { history, store } = bench;
  const [commits, mergeBase, failing] = await Promise.all([
    history.range(base, head),
    history.mergeBase(base, head),
    forge.failingContexts(head)
  ]);
  if (!mergeBase) throw new import_chunk_7MFLUHOZ.Problem("the head shares no history with the base");
  await store.fetch([base, head, mergeBase]);
  const merged = await store.merge(mergeBase, base, head);
  const net = merged.conflicts[0] ? await store.diff(mergeBase, head) : await store.diff(base, merged.tree);
  return (0, import_chunk_KTS4W4U6.guardFindings)({
    markerCommits: commits.flatMap(({ id, subject }) => (0, import_chunk_YTXHQCZY.markerName)(subject) ? id : []),
    hasManifest: (await store.entries(head, [import_chunk_3HJGO2LB.MANIFEST_PATH])).has(import_chunk_3HJGO2LB.MANIFEST_PATH),
    reverts: await (0, import_chunk_3HJGO2LB.standing)(store, await (0, import_chunk_3HJGO2LB.remoteTempCommits)(bench, commits), head),
    failingStatuses: failing.filter((context) => context.startsWith(import_chunk_YTXHQCZY.STATUS_PREFIX)),
    substantial: await (0, import_chunk_ABPQGTHS.isSubstantial)(store, net)
  });
}
function guard(place, { pullRequest, head, group }, services2) {
  return (0, import_chunk_KN3CCO4E.withRemote)(place, services2, async (bench, heads) => {
    const { forge } = bench;
    if (!forge || pullRequest === void 0) {
      throw new import_chunk_7MFLUHOZ.Problem("this event names no pull request; run the guard on `pull_request` and `merge_group`");
    }
    const pull = await forge.pullRequest(pullRequest);
    const base = heads.get(pull.base.ref);
    if (!base) throw new import_chunk_7MFLUHOZ.Problem(`the remote has no branch ${(0, import_chunk_7MFLUHOZ.code)(pull.base.ref)}`);
    const findings = await inspect(bench, forge, base, head ?? pull.head.sha);
    const inGroup = group ? await inspect(bench, forge, group.base, group.head) : [];
    return [...findings, ...inGroup.filter(({ reason }) => !findings.some((finding) => finding.reason === reason))];
  }).catch((error) => [{ reason: "evaluation-failed", detail: (0, import_chunk_7MFLUHOZ.explain)(error) }]);
}
async function guardStep(inputs) {
  (0, import_chunk_MMU7VC4M.setOutputs)({ reason: "evaluation-failed" });
  const { place, guarded } = (0, import_chunk_PSMW6RMD.readRun)(inputs.token);
  const named = inputs.issue?.number ?? guarded.pullRequest;
  const findings = await guard(place, named === guarded.pullRequest ? guarded : { pullRequest: named }, import_chunk_MMU7VC4M.services);
  (0, import_chunk_MMU7VC4M.setOutputs)({ reason: findings[0]?.reason ?? "passed" });
  const report = (0, import_chunk_KTS4W4U6.renderGuard)(findings);
  await (0, import_chunk_MMU7VC4M.summarise)(report);
  if (findings[0]) throw new import_chunk_7MFLUHOZ.Problem(report);
  import_chunk_MMU7VC4M.services.log.info(report);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  guardStep
});
