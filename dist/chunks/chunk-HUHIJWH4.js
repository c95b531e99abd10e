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
  plainNotice: () => plainNotice,
  renderNotice: () => renderNotice
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_FEMEMWFO = require("./chunk-FEMEMWFO.js");
var import_chunk_DQ2YPELT = require("./chunk-DQ2YPELT.js");
var import_chunk_WKCTBL2I = require("./chunk-WKCTBL2I.js");
var import_chunk_PLE553WU = require("./chunk-PLE553WU.js");
var import_chunk_QSBMPSML = require("./chunk-QSBMPSML.js");
var import_chunk_3DYYIPKJ = require("./chunk-3DYYIPKJ.js");
function savedState({ fork }, { unsaved, snapshot, omissions, unsettled, hasSettledSnapshot }) {
  if (unsaved ?? fork) return "the latest work is NOT saved";
  if (!snapshot) return "there was nothing to save";
  if (unsettled.length > 0 && !hasSettledSnapshot) return "the work is saved but cannot be resumed";
  return (0, import_chunk_QSBMPSML.missingWork)(omissions).length > 0 ? "only part of the work is saved" : "the work is saved";
}
function resultLine(opening, closing) {
  const { ending, publication, size, gate } = closing;
  const place = publication?.pullRequest ? `pull request #${publication.pullRequest}` : (0, import_chunk_3DYYIPKJ.code)(publication?.branch ?? "");
  switch (ending) {
    case "complete":
      return `**Complete:** the gate opened, and all of the work is on ${place}.`;
    case "published":
      return `**The work is on ${place}.** No gate ran, so nothing says that it is complete.`;
    case "kept":
      return `**The pass ended, and ${savedState(opening, closing)}:** ${size ? "the gate opened, but the work" : "it"} was not seen on ${(0, import_chunk_3DYYIPKJ.code)(opening.target)} or ${opening.where.webUrl ? "an open pull request" : "any other branch"}.`;
    case "nothing-to-do":
      return "**The pass ended with no change.**";
    case "unfinished": {
      const why = gate && gate.reason !== "agent-failed" ? `the gate notDeleted closed (${(0, import_chunk_3DYYIPKJ.code)(gate.reason)}): ${gate.detail}` : void 0;
      return `**Not finished, and ${savedState(opening, closing)}:** ${why ?? closing.why ?? gate?.detail ?? ""}.`;
    }
  }
}
function resultPlace(opening, { publication, size, snapshot, unsaved }) {
  if (unsaved) return unsaved;
  const lines = size && `${(0, import_chunk_3DYYIPKJ.count)(size.files, "file")}, +${size.added} \u2212${size.removed} lines`;
  if (publication) return `Published: ${(0, import_chunk_DQ2YPELT.locate)(opening, publication)}${lines ? ` (${lines})` : ""}.`;
  return snapshot && `Saved: ${(0, import_chunk_DQ2YPELT.locate)(opening, snapshot)} (${(0, import_chunk_3DYYIPKJ.count)(snapshot.files.length, "file")}).`;
}
function closingAdvice(opening, closing) {
  const { ending, chain, awaiting, snapshot, unsaved } = closing;
  const { again, approve } = (0, import_chunk_DQ2YPELT.nextStepsOf)(opening, awaiting);
  if (ending === "complete" || ending === "published") return "**Next:** Review it.";
  if (ending === "nothing-to-do") return void 0;
  if (chain?.dispatched) return "**Next:** Nothing. The next pass has been dispatched.";
  const stopped = chain && `Automatic continuation stopped (${(0, import_chunk_3DYYIPKJ.code)((0, import_chunk_DQ2YPELT.needsHumanLabel)(opening.name))}): ${chain.why}.`;
  const resumable = snapshot && closing.hasSettledSnapshot;
  const goOn = `${again}${resumable ? " to resume" : ""}.`;
  let step = (0, import_chunk_WKCTBL2I.capitalised)(goOn);
  if (unsaved) step = `Mend that cause, then ${again}.`;
  else if (awaiting.length > 0) step = `Read ${(0, import_chunk_3DYYIPKJ.codeList)(awaiting)} in the saved work, ${approve}, then ${again}.`;
  else if (ending === "kept")
    step = opening.where.kind === "shell" ? `Push it to a branch, or ${goOn}` : `Nothing, if a later job publishes it. Otherwise ${goOn}`;
  return `**Next:** ${(0, import_chunk_WKCTBL2I.sentences)(stopped, step)}`;
}
function closingCaveats(opening, closing) {
  const { unsettled, hasSettledSnapshot, partialHeads, testsChanged, notDeleted, snapshot, takenFrom } = closing;
  const fallback = hasSettledSnapshot ? " A resume takes the last settled one." : "";
  return [
    ...unsettled.length > 0 && snapshot ? [`The last snapshot is unsettled: ${unsettled.join("; ")}.${fallback}`] : [],
    ...takenFrom && snapshot ? [`The saved work is from ${(0, import_chunk_3DYYIPKJ.code)(takenFrom)}, where the agent had put it aside.`] : [],
    ...partialHeads.map(
      ({ missing, ...head }) => (0, import_chunk_WKCTBL2I.sentences)(
        `Do not merge ${(0, import_chunk_DQ2YPELT.locate)(opening, head)}:`,
        missing.length > 0 ? `it lacks ${(0, import_chunk_3DYYIPKJ.codeList)(missing)}.` : "this pass did not finish it."
      )
    ),
    ...testsChanged ? [`The agent's reason for changing tests: ${(0, import_chunk_3DYYIPKJ.code)(testsChanged, 300)}`] : [],
    ...notDeleted.map(({ branch, why }) => `${(0, import_chunk_3DYYIPKJ.code)(branch)} was not deleted: ${why}.`)
  ];
}
function threadSummary({ threads }) {
  const resolved = threads.filter(({ result }) => result === "resolved" || result === "by-person").length;
  return `Review threads: ${resolved} resolved, ${threads.length - resolved} for a reviewer`;
}
function threadList({ threads }) {
  const isRoutine = ({ result, reopened }) => Number(!reopened && ["resolved", "by-person", "unclaimed", "incomplete"].includes(result));
  const lines = threads.toSorted((a, b) => isRoutine(a) - isRoutine(b)).map(
    ({ id, path, result, reopened }) => (0, import_chunk_WKCTBL2I.sentences)(
      `${(0, import_chunk_3DYYIPKJ.code)(path, 80)} ${(0, import_chunk_3DYYIPKJ.code)(id)}: ${import_chunk_FEMEMWFO.THREAD_RESULTS[result]}.`,
      reopened && "The agent had resolved it; reopened."
    )
  );
  return (0, import_chunk_WKCTBL2I.bullets)(lines, 2e4);
}
var omissionBullets = (omissions) => (0, import_chunk_WKCTBL2I.bullets)(omissions.map(import_chunk_QSBMPSML.describeOmission), 3e3);
function marker({ id, verdict, where }, closing) {
  const { id: run, attempt } = where.run;
  const fields = { verdict: verdict.verdict, reason: verdict.reason, run, attempt, ending: closing?.ending, pass: id };
  return `${import_chunk_PLE553WU.NOTICE_MARKER}${JSON.stringify(fields)} -->`;
}
function details(opening, closing, lesser) {
  const { checkpoint, others, history, verdict } = opening;
  const recoverable = closing?.snapshot ?? (verdict.verdict !== "resume" || !closing ? checkpoint : void 0);
  const judged = checkpoint !== void 0 || opening.imported !== void 0;
  const earlier = history.map(
    ({ number, startedAt, start, ending }) => `Pass ${number}, ${startedAt.slice(0, 16).replace("T", " ")} UTC: started ${(0, import_chunk_3DYYIPKJ.code)(start, 30)}, ${ending ? `ended ${(0, import_chunk_3DYYIPKJ.code)(ending)}` : "recorded no ending"}`
  );
  return (0, import_chunk_WKCTBL2I.paragraphs)(
    closing?.snapshot ? (0, import_chunk_WKCTBL2I.titled)("Saved files", (0, import_chunk_WKCTBL2I.pathBullets)(closing.snapshot.files)) : (0, import_chunk_WKCTBL2I.titled)("Restored files", (0, import_chunk_WKCTBL2I.pathBullets)(opening.restored)),
    (0, import_chunk_WKCTBL2I.titled)("Also left out", omissionBullets(lesser)),
    (0, import_chunk_WKCTBL2I.titled)("To recover it with git", recoverable && (0, import_chunk_DQ2YPELT.recovery)(recoverable)),
    (0, import_chunk_WKCTBL2I.titled)("Checks", judged && (0, import_chunk_DQ2YPELT.checkSummary)(verdict.checks)),
    (0, import_chunk_WKCTBL2I.titled)(
      "Other checkpoints",
      (0, import_chunk_WKCTBL2I.pathBullets)(
        others.map(({ branch }) => branch),
        1500
      )
    ),
    (0, import_chunk_WKCTBL2I.titled)("Earlier passes", (0, import_chunk_WKCTBL2I.bullets)(earlier.reverse(), 2e3))
  );
}
function howItBegan(opening, { ending, snapshot }) {
  if (opening.verdict.verdict === "resume") return (0, import_chunk_WKCTBL2I.sentences)((0, import_chunk_DQ2YPELT.verdictLine)(opening), (0, import_chunk_DQ2YPELT.resumeCaveats)(opening));
  const back = ending === "unfinished" && (0, import_chunk_DQ2YPELT.wayBack)(opening, snapshot?.branch);
  return (0, import_chunk_WKCTBL2I.sentences)((0, import_chunk_DQ2YPELT.verdictLine)(opening), (0, import_chunk_DQ2YPELT.checkpointLine)(opening), back);
}
function renderNotice(opening, warnings, closing) {
  const omissions = closing?.omissions ?? opening.omissions;
  const lacking = (0, import_chunk_QSBMPSML.missingWork)(omissions);
  const { runUrl } = opening.where;
  const lead = closing ? [
    resultLine(opening, closing),
    resultPlace(opening, closing),
    (0, import_chunk_WKCTBL2I.bullets)(closingCaveats(opening, closing), 5e3),
    closingAdvice(opening, closing)
  ] : [(0, import_chunk_DQ2YPELT.verdictLine)(opening), (0, import_chunk_DQ2YPELT.checkpointLine)(opening), (0, import_chunk_DQ2YPELT.resumeCaveats)(opening), (0, import_chunk_DQ2YPELT.openingAdvice)(opening)];
  const began = closing && opening.verdict.reason !== "no-checkpoint";
  return (0, import_chunk_WKCTBL2I.paragraphs)(
    ...lead,
    (0, import_chunk_WKCTBL2I.titled)(
      closing?.publication ? "Left out by an earlier pass, and not written again" : "Left out",
      omissionBullets(lacking)
    ),
    (0, import_chunk_WKCTBL2I.bullets)(warnings.map((warning) => `\u26A0\uFE0F ${warning}`)),
    began && `> ${howItBegan(opening, closing)}`,
    closing && (0, import_chunk_WKCTBL2I.folded)(threadSummary(closing), threadList(closing)),
    (0, import_chunk_WKCTBL2I.folded)(
      "Details",
      details(
        opening,
        closing,
        omissions.filter((omission) => !lacking.includes(omission))
      )
    ),
    `<sub>Pass ${opening.number}${runUrl ? ` \xB7 [run](${runUrl})` : ""} \xB7 ${(0, import_chunk_3DYYIPKJ.code)(closing?.ending ?? opening.verdict.reason)}</sub>`,
    marker(opening, closing)
  );
}
function plainNotice(notice) {
  return notice.replace(/^<details><summary>(.*)<\/summary>$/gm, "$1:").replace(/^<sub>(.*)<\/sub>$/gm, "$1").replace(/^(<\/details>|<!-- checkpoint-resume .*)$/gm, "").replace(/\[(`\w+`)\]\(\S+\)/g, "$1").replace(/\n{3,}/g, "\n\n").trim();
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  plainNotice,
  renderNotice
});
