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
var import_chunk_WOE6BVD4 = require("./chunk-WOE6BVD4.js");
var import_chunk_NUURS6NW = require("./chunk-NUURS6NW.js");
var import_chunk_QMT6YM6J = require("./chunk-QMT6YM6J.js");
var import_chunk_ZRDQ4DAS = require("./chunk-ZRDQ4DAS.js");
var import_chunk_POFE7AYU = require("./chunk-POFE7AYU.js");
var import_chunk_A6QP75LF = require("./chunk-A6QP75LF.js");
var import_chunk_TGFOTYJL = require("./chunk-TGFOTYJL.js");
var import_chunk_F7GVS53P = require("./chunk-F7GVS53P.js");
var import_chunk_FUGPQEZ7 = require("./chunk-FUGPQEZ7.js");
var import_chunk_ZHVP3G3L = require("./chunk-ZHVP3G3L.js");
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
async function inspect(bench, forge, base, head) {
  const { history, store } = bench;
  const [commits, mergeBase, failing] = await Promise.all([
    history.range(base, head),
    history.mergeBase(base, head),
    forge.failingContexts(head)
  ]);
  if (!mergeBase) throw new import_chunk_KDZJPWEZ.Problem("the head shares no history with the base");
  await store.fetch([base, head, mergeBase]);
  const merged = await store.merge(mergeBase, base, head);
  const net = merged.conflicts[0] ? await store.diff(mergeBase, head) : await store.diff(base, merged.tree);
  return (0, import_chunk_NUURS6NW.guardFindings)({
    markerCommits: commits.flatMap(({ id, subject }) => (0, import_chunk_HS3COY7H.markerName)(subject) ? id : []),
    hasManifest: (await store.entries(head, [import_chunk_ZHVP3G3L.MANIFEST_PATH])).has(import_chunk_ZHVP3G3L.MANIFEST_PATH),
    reverts: await (0, import_chunk_ZHVP3G3L.standing)(store, await (0, import_chunk_ZHVP3G3L.remoteTempCommits)(bench, commits), head),
    failingStatuses: failing.filter((context) => context.startsWith(import_chunk_HS3COY7H.STATUS_PREFIX)),
    substantial: await (0, import_chunk_WOE6BVD4.isSubstantial)(store, net)
  });
}
function guard(place, { pullRequest, head, group }, services2) {
  return (0, import_chunk_TGFOTYJL.withRemote)(place, services2, async (bench, heads) => {
    const { forge } = bench;
    if (!forge || pullRequest === void 0) {
      throw new import_chunk_KDZJPWEZ.Problem("this event names no pull request; run the guard on `pull_request` and `merge_group`");
    }
    const pull = await forge.pullRequest(pullRequest);
    const base = heads.get(pull.base.ref);
    if (!base) throw new import_chunk_KDZJPWEZ.Problem(`the remote has no branch ${(0, import_chunk_KDZJPWEZ.code)(pull.base.ref)}`);
    const findings = await inspect(bench, forge, base, head ?? pull.head.sha);
    const inGroup = group ? await inspect(bench, forge, group.base, group.head) : [];
    return [...findings, ...inGroup.filter(({ reason }) => !findings.some((finding) => finding.reason === reason))];
  }).catch((error) => [{ reason: "evaluation-failed", detail: (0, import_chunk_KDZJPWEZ.explain)(error) }]);
}
async function guardStep(inputs) {
  (0, import_chunk_A6QP75LF.setOutputs)({ reason: "evaluation-failed" });
  const { place, guarded } = (0, import_chunk_QMT6YM6J.readRun)(inputs.token);
  const named = inputs.issue?.number ?? guarded.pullRequest;
  const findings = await guard(place, named === guarded.pullRequest ? guarded : { pullRequest: named }, import_chunk_A6QP75LF.services);
  (0, import_chunk_A6QP75LF.setOutputs)({ reason: findings[0]?.reason ?? "passed" });
  const report = (0, import_chunk_NUURS6NW.renderGuard)(findings);
  await (0, import_chunk_A6QP75LF.summarise)(report);
  if (findings[0]) throw new import_chunk_KDZJPWEZ.Problem(report);
  import_chunk_A6QP75LF.services.log.info(report);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  guardStep
});
