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
var import_chunk_HJI34HNY = require("./chunk-HJI34HNY.js");
var import_chunk_DOZO2T6O = require("./chunk-DOZO2T6O.js");
var import_chunk_MI7XGNCB = require("./chunk-MI7XGNCB.js");
var import_chunk_5JV6IRHS = require("./chunk-5JV6IRHS.js");
var import_chunk_2QRTJTDG = require("./chunk-2QRTJTDG.js");
var import_chunk_Y5B7E4O5 = require("./chunk-Y5B7E4O5.js");
var import_chunk_TLYWLRHR = require("./chunk-TLYWLRHR.js");
var import_chunk_RMVYMTRI = require("./chunk-RMVYMTRI.js");
var import_chunk_VBUYOXLR = require("./chunk-VBUYOXLR.js");
var import_chunk_CQY4NJ4T = require("./chunk-CQY4NJ4T.js");
var import_chunk_24EZD4UY = require("./chunk-24EZD4UY.js");
var import_chunk_OG2W722G = require("./chunk-OG2W722G.js");
var import_chunk_U347GYDH = require("./chunk-U347GYDH.js");
var import_chunk_TQNE3VMK = require("./chunk-TQNE3VMK.js");
var import_chunk_KRDD2MWG = require("./chunk-KRDD2MWG.js");
var import_chunk_ZMKR2BUH = require("./chunk-ZMKR2BUH.js");
var import_chunk_VI634REA = require("./chunk-VI634REA.js");
var import_chunk_5PP7YP2D = require("./chunk-5PP7YP2D.js");
var import_chunk_YLHIQNQL = require("./chunk-YLHIQNQL.js");
var import_chunk_UBGE4JEU = require("./chunk-UBGE4JEU.js");
var import_chunk_YGMBGPPY = require("./chunk-YGMBGPPY.js");
var import_chunk_JVTSDTPX = require("./chunk-JVTSDTPX.js");
var import_chunk_XQQVUU2G = require("./chunk-XQQVUU2G.js");
var import_chunk_OWYEN6GX = require("./chunk-OWYEN6GX.js");
var import_chunk_FZVOAD6O = require("./chunk-FZVOAD6O.js");
var import_chunk_RTC4DEY3 = require("./chunk-RTC4DEY3.js");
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
  if (!mergeBase) throw new import_chunk_RTC4DEY3.Problem("the head shares no history with the base");
  await store.fetch([base, head, mergeBase]);
  const merged = await store.merge(mergeBase, base, head);
  const net = merged.conflicts.length > 0 ? await store.diff(mergeBase, head) : await store.diff(base, merged.tree);
  return (0, import_chunk_5JV6IRHS.guardFindings)({
    markerCommits: commits.flatMap(({ id, subject }) => (0, import_chunk_RMVYMTRI.markerName)(subject) ? id : []),
    hasManifest: (await store.entries(head, [import_chunk_RMVYMTRI.MANIFEST_PATH])).has(import_chunk_RMVYMTRI.MANIFEST_PATH),
    reverts: await (0, import_chunk_Y5B7E4O5.standing)(store, await (0, import_chunk_Y5B7E4O5.remoteTempCommits)(repo, commits), head),
    failingStatuses: (0, import_chunk_5JV6IRHS.failingMarks)(statuses),
    substantial: await (0, import_chunk_MI7XGNCB.isSubstantial)(store, net)
  });
}
var unchecked = (error) => [{ reason: "evaluation-failed", detail: (0, import_chunk_RTC4DEY3.explain)(error) }];
function statusOn(commit, forge, runUrl, log) {
  let allowed = true;
  return async (status) => {
    try {
      if (allowed) await forge.setStatus(commit, { ...status, context: import_chunk_5JV6IRHS.GUARD_CONTEXT, target_url: runUrl });
    } catch (error) {
      if (!(0, import_chunk_U347GYDH.hasStatus)(error, 403)) throw error;
      allowed = false;
      log.warn(
        `The status ${(0, import_chunk_RTC4DEY3.code)(import_chunk_5JV6IRHS.GUARD_CONTEXT)} was not published: ${(0, import_chunk_RTC4DEY3.explain)(error)}. Without it, a head that is marked partial later keeps this result. Give the job \`statuses: write\`, run it on \`pull_request_target\`, and make ${(0, import_chunk_RTC4DEY3.code)(import_chunk_5JV6IRHS.GUARD_CONTEXT)} the required check.`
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
  return (0, import_chunk_RMVYMTRI.withRemote)(place, services2, async (repo, heads) => {
    const { forge } = repo;
    if (!forge || pullRequest === void 0) {
      throw new import_chunk_RTC4DEY3.Problem("this event names no pull request; run the guard on `pull_request_target` and `merge_group`");
    }
    const { pull } = await forge.pullRequest(pullRequest);
    const head = eventHead ?? pull.headCommit;
    const publish = statusOn(group?.head ?? head, forge, place.host.runUrl, services2.log);
    const check = async () => {
      await publish({ state: "pending", description: "Looking for partial work." });
      const base = heads.get(pull.baseBranch);
      if (!base) throw new import_chunk_RTC4DEY3.Problem(`the remote has no branch ${(0, import_chunk_RTC4DEY3.code)(pull.baseBranch)}`);
      const findings2 = await judge(repo, forge, [{ base, head }, ...group ? [group] : []]);
      if (findings2.length > 0) return findings2;
      await publish((0, import_chunk_5JV6IRHS.guardStatus)([]));
      return (0, import_chunk_5JV6IRHS.markFindings)((0, import_chunk_5JV6IRHS.failingMarks)(await forge.statuses(head)));
    };
    const findings = await check().catch(unchecked);
    if (findings.length > 0) {
      await services2.log.attempt(`fail the status ${(0, import_chunk_RTC4DEY3.code)(import_chunk_5JV6IRHS.GUARD_CONTEXT)}`, () => publish((0, import_chunk_5JV6IRHS.guardStatus)(findings)));
    }
    return findings;
  }).catch(unchecked);
}
async function guardStep(inputs) {
  (0, import_chunk_2QRTJTDG.setOutputs)({ reason: "evaluation-failed" });
  const { place, guarded } = (0, import_chunk_DOZO2T6O.readRun)(inputs);
  const named = inputs.issue?.number ?? guarded.pullRequest;
  const findings = await guard(place, named === guarded.pullRequest ? guarded : { pullRequest: named }, import_chunk_2QRTJTDG.services);
  (0, import_chunk_2QRTJTDG.setOutputs)({ reason: findings[0]?.reason ?? "passed" });
  const report = (0, import_chunk_HJI34HNY.renderGuard)(findings);
  await (0, import_chunk_2QRTJTDG.summarise)(report);
  if (findings.length > 0) throw new import_chunk_RTC4DEY3.Problem(report);
  import_chunk_2QRTJTDG.services.log.info(report);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  guardStep
});
