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
var import_chunk_ZZWZU4SD = require("./chunk-ZZWZU4SD.js");
var import_chunk_MH4ZDGZD = require("./chunk-MH4ZDGZD.js");
var import_chunk_AZXLUAB5 = require("./chunk-AZXLUAB5.js");
var import_chunk_DQ2YPELT = require("./chunk-DQ2YPELT.js");
var import_chunk_WKCTBL2I = require("./chunk-WKCTBL2I.js");
var import_chunk_UJSQF5RI = require("./chunk-UJSQF5RI.js");
var import_chunk_NSWVDCNT = require("./chunk-NSWVDCNT.js");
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
async function inspect(repo, forge, base, head) {
  const { history, store } = repo;
  const [commits, mergeBase, statuses] = await Promise.all([
    history.range(base, head),
    history.mergeBase(base, head),
    forge.statuses(head)
  ]);
  if (!mergeBase) throw new import_chunk_3DYYIPKJ.Problem("the head shares no history with the base");
  await store.fetch([base, head, mergeBase]);
  const merged = await store.merge(mergeBase, base, head);
  const net = merged.conflicts.length > 0 ? await store.diff(mergeBase, head) : await store.diff(base, merged.tree);
  return (0, import_chunk_AZXLUAB5.guardFindings)({
    markerCommits: commits.flatMap(({ id, subject }) => (0, import_chunk_PLE553WU.markerName)(subject) ? id : []),
    hasManifest: (await store.entries(head, [import_chunk_PLE553WU.MANIFEST_PATH])).has(import_chunk_PLE553WU.MANIFEST_PATH),
    reverts: await (0, import_chunk_NSWVDCNT.standing)(store, await (0, import_chunk_NSWVDCNT.remoteTempCommits)(repo, commits), head),
    failingStatuses: statuses.flatMap(
      ({ context, passing }) => !passing && context.startsWith(import_chunk_PLE553WU.STATUS_PREFIX) ? context : []
    ),
    substantial: await (0, import_chunk_MH4ZDGZD.isSubstantial)(store, net)
  });
}
function guard(place, { pullRequest, head, group }, services2) {
  return (0, import_chunk_PLE553WU.withRemote)(place, services2, async (repo, heads) => {
    const { forge } = repo;
    if (!forge || pullRequest === void 0) {
      throw new import_chunk_3DYYIPKJ.Problem("this event names no pull request; run the guard on `pull_request` and `merge_group`");
    }
    const { pull } = await forge.pullRequest(pullRequest);
    const base = heads.get(pull.baseBranch);
    if (!base) throw new import_chunk_3DYYIPKJ.Problem(`the remote has no branch ${(0, import_chunk_3DYYIPKJ.code)(pull.baseBranch)}`);
    const findings = await inspect(repo, forge, base, head ?? pull.headCommit);
    const inGroup = group ? await inspect(repo, forge, group.base, group.head) : [];
    return [...findings, ...inGroup.filter(({ reason }) => !findings.some((finding) => finding.reason === reason))];
  }).catch((error) => [{ reason: "evaluation-failed", detail: (0, import_chunk_3DYYIPKJ.explain)(error) }]);
}
async function guardStep(inputs) {
  (0, import_chunk_UJSQF5RI.setOutputs)({ reason: "evaluation-failed" });
  const { place, guarded } = (0, import_chunk_ZZWZU4SD.readRun)(inputs.token);
  const named = inputs.issue?.number ?? guarded.pullRequest;
  const findings = await guard(place, named === guarded.pullRequest ? guarded : { pullRequest: named }, import_chunk_UJSQF5RI.services);
  (0, import_chunk_UJSQF5RI.setOutputs)({ reason: findings[0]?.reason ?? "passed" });
  const report = (0, import_chunk_AZXLUAB5.renderGuard)(findings);
  await (0, import_chunk_UJSQF5RI.summarise)(report);
  if (findings.length > 0) throw new import_chunk_3DYYIPKJ.Problem(report);
  import_chunk_UJSQF5RI.services.log.info(report);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  guardStep
});
