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
var import_chunk_5B6P377V = require("./chunk-5B6P377V.js");
var import_chunk_TMKR6FYI = require("./chunk-TMKR6FYI.js");
var import_chunk_6HOWOVIP = require("./chunk-6HOWOVIP.js");
var import_chunk_QNSMVW7L = require("./chunk-QNSMVW7L.js");
var import_chunk_3DPAK4BF = require("./chunk-3DPAK4BF.js");
var import_chunk_LR77LHJU = require("./chunk-LR77LHJU.js");
var import_chunk_Q5FF5OPR = require("./chunk-Q5FF5OPR.js");
var import_chunk_TLL6B22Z = require("./chunk-TLL6B22Z.js");
var import_chunk_GWVAKTBZ = require("./chunk-GWVAKTBZ.js");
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
async function inspect(repo, forge, base, head) {
  const { history, store } = repo;
  const [commits, mergeBase, failing] = await Promise.all([
    history.range(base, head),
    history.mergeBase(base, head),
    forge.failingContexts(head)
  ]);
  if (!mergeBase) throw new import_chunk_V5M66XOS.Problem("the head shares no history with the base");
  await store.fetch([base, head, mergeBase]);
  const merged = await store.merge(mergeBase, base, head);
  const net = merged.conflicts[0] ? await store.diff(mergeBase, head) : await store.diff(base, merged.tree);
  return (0, import_chunk_TMKR6FYI.guardFindings)({
    markerCommits: commits.flatMap(({ id, subject }) => (0, import_chunk_4DRPCB46.markerName)(subject) ? id : []),
    hasManifest: (await store.entries(head, [import_chunk_GWVAKTBZ.MANIFEST_PATH])).has(import_chunk_GWVAKTBZ.MANIFEST_PATH),
    reverts: await (0, import_chunk_GWVAKTBZ.standing)(store, await (0, import_chunk_GWVAKTBZ.remoteTempCommits)(repo, commits), head),
    failingStatuses: failing.filter((context) => context.startsWith(import_chunk_4DRPCB46.STATUS_PREFIX)),
    substantial: await (0, import_chunk_5B6P377V.isSubstantial)(store, net)
  });
}
function guard(place, { pullRequest, head, group }, services2) {
  return (0, import_chunk_Q5FF5OPR.withRemote)(place, services2, async (repo, heads) => {
    const { forge } = repo;
    if (!forge || pullRequest === void 0) {
      throw new import_chunk_V5M66XOS.Problem("this event names no pull request; run the guard on `pull_request` and `merge_group`");
    }
    const pull = await forge.pullRequest(pullRequest);
    const base = heads.get(pull.base.ref);
    if (!base) throw new import_chunk_V5M66XOS.Problem(`the remote has no branch ${(0, import_chunk_V5M66XOS.code)(pull.base.ref)}`);
    const findings = await inspect(repo, forge, base, head ?? pull.head.sha);
    const inGroup = group ? await inspect(repo, forge, group.base, group.head) : [];
    return [...findings, ...inGroup.filter(({ reason }) => !findings.some((finding) => finding.reason === reason))];
  }).catch((error) => [{ reason: "evaluation-failed", detail: (0, import_chunk_V5M66XOS.explain)(error) }]);
}
async function guardStep(inputs) {
  (0, import_chunk_LR77LHJU.setOutputs)({ reason: "evaluation-failed" });
  const { place, guarded } = (0, import_chunk_6HOWOVIP.readRun)(inputs.token);
  const named = inputs.issue?.number ?? guarded.pullRequest;
  const findings = await guard(place, named === guarded.pullRequest ? guarded : { pullRequest: named }, import_chunk_LR77LHJU.services);
  (0, import_chunk_LR77LHJU.setOutputs)({ reason: findings[0]?.reason ?? "passed" });
  const report = (0, import_chunk_TMKR6FYI.renderGuard)(findings);
  await (0, import_chunk_LR77LHJU.summarise)(report);
  if (findings[0]) throw new import_chunk_V5M66XOS.Problem(report);
  import_chunk_LR77LHJU.services.log.info(report);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  guardStep
});
