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
var import_chunk_ER3HEJLP = require("./chunk-ER3HEJLP.js");
var import_chunk_BTQNFDL3 = require("./chunk-BTQNFDL3.js");
var import_chunk_V2SGSTZO = require("./chunk-V2SGSTZO.js");
var import_chunk_S25NJR4U = require("./chunk-S25NJR4U.js");
var import_chunk_IQWO66VI = require("./chunk-IQWO66VI.js");
var import_chunk_7W52TZSA = require("./chunk-7W52TZSA.js");
var import_chunk_NYCD3LFQ = require("./chunk-NYCD3LFQ.js");
var import_chunk_KNSIJH26 = require("./chunk-KNSIJH26.js");
var import_chunk_S3EYSMCN = require("./chunk-S3EYSMCN.js");
var import_chunk_36UQZGAM = require("./chunk-36UQZGAM.js");
var import_chunk_ZPMINQUC = require("./chunk-ZPMINQUC.js");
var import_chunk_YTXHQCZY = require("./chunk-YTXHQCZY.js");
var import_chunk_JIRSWSYK = require("./chunk-JIRSWSYK.js");
var import_chunk_56VMOPZO = require("./chunk-56VMOPZO.js");
var import_chunk_TZK23SG3 = require("./chunk-TZK23SG3.js");
var import_chunk_XOLZV4AX = require("./chunk-XOLZV4AX.js");
var import_chunk_SRGQQANT = require("./chunk-SRGQQANT.js");
var import_chunk_CUWND43F = require("./chunk-CUWND43F.js");
var import_chunk_VZJ5FQNX = require("./chunk-VZJ5FQNX.js");
var import_chunk_W6XFSCTM = require("./chunk-W6XFSCTM.js");
var import_chunk_IYZK3GLY = require("./chunk-IYZK3GLY.js");
var import_chunk_H6WFXXJG = require("./chunk-H6WFXXJG.js");
var import_chunk_IFAUKK4Q = require("./chunk-IFAUKK4Q.js");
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
  return (0, import_chunk_BTQNFDL3.guardFindings)({
    markerCommits: commits.flatMap(({ id, subject }) => (0, import_chunk_YTXHQCZY.markerName)(subject) ? id : []),
    hasManifest: (await store.entries(head, [import_chunk_KNSIJH26.MANIFEST_PATH])).has(import_chunk_KNSIJH26.MANIFEST_PATH),
    reverts: await (0, import_chunk_KNSIJH26.standing)(store, await (0, import_chunk_KNSIJH26.remoteTempCommits)(bench, commits), head),
    failingStatuses: failing.filter((context) => context.startsWith(import_chunk_YTXHQCZY.STATUS_PREFIX)),
    substantial: await (0, import_chunk_ER3HEJLP.isSubstantial)(store, net)
  });
}
function guard(place, { pullRequest, head, group }, services2) {
  return (0, import_chunk_NYCD3LFQ.withRemote)(place, services2, async (bench, heads) => {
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
  (0, import_chunk_7W52TZSA.setOutputs)({ reason: "evaluation-failed" });
  const { place, guarded } = (0, import_chunk_V2SGSTZO.readRun)(inputs.token);
  const named = inputs.issue?.number ?? guarded.pullRequest;
  const findings = await guard(place, named === guarded.pullRequest ? guarded : { pullRequest: named }, import_chunk_7W52TZSA.services);
  (0, import_chunk_7W52TZSA.setOutputs)({ reason: findings[0]?.reason ?? "passed" });
  const report = (0, import_chunk_BTQNFDL3.renderGuard)(findings);
  await (0, import_chunk_7W52TZSA.summarise)(report);
  if (findings[0]) throw new import_chunk_7MFLUHOZ.Problem(report);
  import_chunk_7W52TZSA.services.log.info(report);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  guardStep
});
