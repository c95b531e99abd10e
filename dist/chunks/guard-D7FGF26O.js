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
var import_chunk_3JOB2V6T = require("./chunk-3JOB2V6T.js");
var import_chunk_TXCYL4LJ = require("./chunk-TXCYL4LJ.js");
var import_chunk_U7ODIX2W = require("./chunk-U7ODIX2W.js");
var import_chunk_Z5JQPPUG = require("./chunk-Z5JQPPUG.js");
var import_chunk_2Z3FXKNK = require("./chunk-2Z3FXKNK.js");
var import_chunk_KW6FLSDN = require("./chunk-KW6FLSDN.js");
var import_chunk_S634LO6K = require("./chunk-S634LO6K.js");
var import_chunk_FU2HNDE6 = require("./chunk-FU2HNDE6.js");
var import_chunk_VBUYOXLR = require("./chunk-VBUYOXLR.js");
var import_chunk_DQPSW452 = require("./chunk-DQPSW452.js");
var import_chunk_ONRNTMSZ = require("./chunk-ONRNTMSZ.js");
var import_chunk_YXD2WRTH = require("./chunk-YXD2WRTH.js");
var import_chunk_5HIRD3H2 = require("./chunk-5HIRD3H2.js");
var import_chunk_TQNE3VMK = require("./chunk-TQNE3VMK.js");
var import_chunk_KRDD2MWG = require("./chunk-KRDD2MWG.js");
var import_chunk_6UQWAVQW = require("./chunk-6UQWAVQW.js");
var import_chunk_YXMJ57VZ = require("./chunk-YXMJ57VZ.js");
var import_chunk_5PP7YP2D = require("./chunk-5PP7YP2D.js");
var import_chunk_YLHIQNQL = require("./chunk-YLHIQNQL.js");
var import_chunk_WZVDMYXA = require("./chunk-WZVDMYXA.js");
var import_chunk_YGMBGPPY = require("./chunk-YGMBGPPY.js");
var import_chunk_JVTSDTPX = require("./chunk-JVTSDTPX.js");
var import_chunk_SKTLXMD4 = require("./chunk-SKTLXMD4.js");
var import_chunk_OWYEN6GX = require("./chunk-OWYEN6GX.js");
var import_chunk_U2FKE4U5 = require("./chunk-U2FKE4U5.js");
var import_chunk_YKLBOFKQ = require("./chunk-YKLBOFKQ.js");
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
  if (!mergeBase) throw new import_chunk_YKLBOFKQ.Problem("the head shares no history with the base");
  await store.fetch([base, head, mergeBase]);
  const merged = await store.merge(mergeBase, base, head);
  const net = merged.conflicts.length > 0 ? await store.diff(mergeBase, head) : await store.diff(base, merged.tree);
  return (0, import_chunk_Z5JQPPUG.guardFindings)({
    markerCommits: commits.flatMap(({ id, subject }) => (0, import_chunk_FU2HNDE6.markerName)(subject) ? id : []),
    hasManifest: (await store.entries(head, [import_chunk_FU2HNDE6.MANIFEST_PATH])).has(import_chunk_FU2HNDE6.MANIFEST_PATH),
    reverts: await (0, import_chunk_KW6FLSDN.standing)(store, await (0, import_chunk_KW6FLSDN.remoteTempCommits)(repo, commits), head),
    failingStatuses: (0, import_chunk_Z5JQPPUG.failingMarks)(statuses),
    substantial: await (0, import_chunk_U7ODIX2W.isSubstantial)(store, net)
  });
}
var unchecked = (error) => [{ reason: "evaluation-failed", detail: (0, import_chunk_YKLBOFKQ.explain)(error) }];
function statusOn(commit, forge, runUrl, log) {
  let allowed = true;
  return async (status) => {
    try {
      if (allowed) await forge.setStatus(commit, { ...status, context: import_chunk_Z5JQPPUG.GUARD_CONTEXT, target_url: runUrl });
    } catch (error) {
      if (!(0, import_chunk_5HIRD3H2.hasStatus)(error, 403)) throw error;
      allowed = false;
      log.warn(
        `The status ${(0, import_chunk_YKLBOFKQ.code)(import_chunk_Z5JQPPUG.GUARD_CONTEXT)} was not published: ${(0, import_chunk_YKLBOFKQ.explain)(error)}. Without it, a head that is marked partial later keeps this result. Give the job \`statuses: write\`, run it on \`pull_request_target\`, and make ${(0, import_chunk_YKLBOFKQ.code)(import_chunk_Z5JQPPUG.GUARD_CONTEXT)} the required check.`
      );
    }
  };
}
async function judge(repo, forge, ranges) {
  const findings = [];
  for (const { base, head } of ranges) findings.push(...await inspect(repo, forge, base, head));
  return findings.filter(({ reason }, index) => findings.findIndex((first) => first.reason === reason) === index);
}
function guard(place, { pullRequest, head: eventHead, group }, services2) {
  return (0, import_chunk_FU2HNDE6.withRemote)(place, services2, async (repo, heads) => {
    const { forge } = repo;
    if (!forge || pullRequest === void 0) {
      throw new import_chunk_YKLBOFKQ.Problem("this event names no pull request; run the guard on `pull_request_target` and `merge_group`");
    }
    const { pull } = await forge.pullRequest(pullRequest);
    const head = eventHead ?? pull.headCommit;
    const publish = statusOn(group?.head ?? head, forge, place.host.runUrl, services2.log);
    const check = async () => {
      await publish({ state: "pending", description: "Looking for partial work." });
      const base = heads.get(pull.baseBranch);
      if (!base) throw new import_chunk_YKLBOFKQ.Problem(`the remote has no branch ${(0, import_chunk_YKLBOFKQ.code)(pull.baseBranch)}`);
      const findings2 = await judge(repo, forge, [{ base, head }, ...group ? [group] : []]);
      if (findings2.length > 0) return findings2;
      await publish((0, import_chunk_Z5JQPPUG.guardStatus)([]));
      return (0, import_chunk_Z5JQPPUG.markFindings)((0, import_chunk_Z5JQPPUG.failingMarks)(await forge.statuses(head)));
    };
    const findings = await check().catch(unchecked);
    if (findings.length > 0) {
      await services2.log.attempt(`fail the status ${(0, import_chunk_YKLBOFKQ.code)(import_chunk_Z5JQPPUG.GUARD_CONTEXT)}`, () => publish((0, import_chunk_Z5JQPPUG.guardStatus)(findings)));
    }
    return findings;
  }).catch(unchecked);
}
async function guardStep(inputs) {
  (0, import_chunk_2Z3FXKNK.setOutputs)({ reason: "evaluation-failed" });
  const { place, guarded } = (0, import_chunk_TXCYL4LJ.readRun)(inputs);
  const named = inputs.issue?.number ?? guarded.pullRequest;
  const findings = await guard(place, named === guarded.pullRequest ? guarded : { pullRequest: named }, import_chunk_2Z3FXKNK.services);
  (0, import_chunk_2Z3FXKNK.setOutputs)({ reason: findings[0]?.reason ?? "passed" });
  const report = (0, import_chunk_3JOB2V6T.renderGuard)(findings);
  await (0, import_chunk_2Z3FXKNK.summarise)(report);
  if (findings.length > 0) throw new import_chunk_YKLBOFKQ.Problem(report);
  import_chunk_2Z3FXKNK.services.log.info(report);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  guardStep
});
