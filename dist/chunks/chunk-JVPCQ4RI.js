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
  memoOf: () => memoOf,
  reportLostState: () => reportLostState
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_M4S3UJXQ = require("./chunk-M4S3UJXQ.js");
var import_chunk_3NWPRLQC = require("./chunk-3NWPRLQC.js");
var import_chunk_RMVYMTRI = require("./chunk-RMVYMTRI.js");
var import_chunk_24EZD4UY = require("./chunk-24EZD4UY.js");
var import_chunk_RTC4DEY3 = require("./chunk-RTC4DEY3.js");
function memoOf(report, { notice }) {
  const lists = { restored: [], conflicts: [], omissions: [], history: [], others: [], unmarked: [], awaiting: [] };
  return JSON.stringify({
    quiet: notice === "never",
    report: { ...report, ...lists, verdict: { ...report.verdict, checks: [] } }
  });
}
async function lastSnapshot(place, { name, subject, where }, services) {
  const prefix = `${(0, import_chunk_RMVYMTRI.branchName)(name, subject, where.run)}-`;
  const heads = await services.log.attempt(
    "find this pass's checkpoint",
    () => (0, import_chunk_RMVYMTRI.withRemote)(place, services, (_, all) => Promise.resolve(all))
  );
  const [branch, commit] = [...heads ?? []].findLast(([other]) => `${(0, import_chunk_RMVYMTRI.withoutStorage)(other)}-`.startsWith(prefix)) ?? [];
  if (branch && commit) return `The last good snapshot is ${(0, import_chunk_RTC4DEY3.code)((0, import_chunk_RTC4DEY3.shortId)(commit))} on ${(0, import_chunk_RTC4DEY3.code)(branch)}.`;
  return heads ? "This pass has no earlier snapshot." : "";
}
async function reportLostState(place, memo, cause, services) {
  const { log, secrets } = services;
  const { quiet, report } = JSON.parse(memo);
  const forge = (0, import_chunk_RMVYMTRI.openForge)(place, services, "cancelled");
  const { subject, triggerLabel: label } = report;
  const [safe, removed] = await Promise.all([
    lastSnapshot(place, report, services),
    label && log.attempt(
      `remove the label ${(0, import_chunk_RTC4DEY3.code)(label)}`,
      () => forge?.issue(subject).removeLabel(label).then(() => true)
    )
  ]);
  const notice = (0, import_chunk_3NWPRLQC.renderNotice)(report, [...log.warnings], { closing: lostEnd((0, import_chunk_24EZD4UY.sentences)(cause, safe), !removed) });
  const pass = { id: report.id, startedAt: report.at, subject };
  if (forge && !quiet) {
    await log.attempt(
      "post the notice, so it is only in the summary",
      async () => (0, import_chunk_M4S3UJXQ.putNotice)(forge, pass, secrets.redact(notice), await (0, import_chunk_M4S3UJXQ.findNotice)(forge.issue(subject), pass))
    );
  }
  return notice;
}
function lostEnd(unsaved, labelStays) {
  const nothing = {
    unsettled: [],
    omissions: [],
    partialHeads: [],
    threads: [],
    awaiting: [],
    deleted: [],
    notDeleted: [],
    raced: []
  };
  const stopped = { cause: "failed", why: "the pass's state was lost" };
  return {
    ...nothing,
    ending: "unfinished",
    stopped,
    unsaved,
    labelStays,
    hasSettledSnapshot: false,
    mayAccept: false,
    issue: { closed: false, edited: false }
  };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  memoOf,
  reportLostState
});
