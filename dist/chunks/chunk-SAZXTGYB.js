import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  THREAD_RESULTS
} from "./chunk-GSE6UR4H.js";
import {
  checkList,
  checkpointLine,
  locate,
  needsHumanLabel,
  openingAdvice,
  recovery,
  resumeCaveats,
  verdictLine,
  waysOf
} from "./chunk-6ZUIVEKT.js";
import {
  bullets,
  capitalised,
  folded,
  paragraphs,
  pathBullets,
  sentences,
  titled
} from "./chunk-PSAHVWB5.js";
import {
  NOTICE_MARKER
} from "./chunk-KTSXPOPX.js";
import {
  describeOmission,
  missingWork
} from "./chunk-P4BMG7NM.js";
import {
  code,
  codeList,
  count
} from "./chunk-KW7SMFA5.js";

// src/report/closing.ts
function savedState({ fork }, { unsaved, snapshot, omissions, unsettled, hasSettledSnapshot }) {
  if (unsaved ?? fork) return "the latest work is NOT saved";
  if (!snapshot) return "there was nothing to save";
  if (unsettled[0] && !hasSettledSnapshot) return "the work is saved but cannot be resumed";
  return missingWork(omissions)[0] ? "only part of the work is saved" : "the work is saved";
}
function resultLine(opening, closing) {
  const { ending, publication, size, gate } = closing;
  const place = publication?.pullRequest ? `pull request #${publication.pullRequest}` : code(publication?.branch ?? "");
  switch (ending) {
    case "complete":
      return `**Complete:** the gate opened, and all of the work is on ${place}.`;
    case "published":
      return `**The work is on ${place}.** No gate ran, so nothing says that it is complete.`;
    case "kept":
      return `**The pass ended, and ${savedState(opening, closing)}:** ${size ? "the gate opened, but " : ""}it was not seen on ${code(opening.target)} or an open pull request.`;
    case "nothing-to-do":
      return "**The pass ended with no change.**";
    case "unfinished": {
      const why = gate && gate.reason !== "agent-failed" ? `the gate stayed closed (${code(gate.reason)}): ${gate.detail}` : void 0;
      return `**Not finished, and ${savedState(opening, closing)}:** ${why ?? closing.why ?? gate?.detail ?? ""}.`;
    }
  }
}
function resultPlace(opening, { publication, size, snapshot, unsaved }) {
  if (unsaved) return unsaved;
  const lines = size && `${count(size.files, "file")}, +${size.added} \u2212${size.removed} lines`;
  if (publication) return `Published: ${locate(opening, publication)}${lines ? ` (${lines})` : ""}.`;
  return snapshot && `Saved: ${locate(opening, snapshot)} (${count(snapshot.files.length, "file")}).`;
}
function closingAdvice(opening, closing) {
  const { ending, chain, awaiting, snapshot, unsaved } = closing;
  const { again, approve } = waysOf(opening, awaiting);
  if (ending === "complete" || ending === "published") return "**Next:** review it.";
  if (ending === "nothing-to-do") return void 0;
  if (chain?.dispatched) return "**Next:** nothing. The next pass has been dispatched.";
  const stopped = chain && `Automatic continuation stopped (${code(needsHumanLabel(opening.name))}): ${chain.why}.`;
  const resumable = snapshot && closing.hasSettledSnapshot;
  const goOn = `${again} to ${resumable ? "resume" : "try again"}.`;
  let step = capitalised(goOn);
  if (unsaved) step = `Mend that cause, then ${again}.`;
  else if (awaiting[0]) step = `Read ${codeList(awaiting)} in the saved work, ${approve}, then ${again}.`;
  else if (ending === "kept") step = `Nothing, if a later job publishes it. Otherwise ${goOn}`;
  return `**Next:** ${sentences(stopped, step)}`;
}
function closingCaveats(opening, closing) {
  const { unsettled, hasSettledSnapshot, partialHeads, testsChanged, stayed, snapshot } = closing;
  const fallback = hasSettledSnapshot ? " A resume takes the last settled one." : "";
  return [
    ...unsettled[0] && snapshot ? [`The last snapshot is unsettled: ${unsettled.join("; ")}.${fallback}`] : [],
    ...partialHeads.map(
      ({ missing, ...head }) => sentences(
        `Do not merge ${locate(opening, head)}:`,
        missing[0] ? `it lacks ${codeList(missing)}.` : "this pass did not finish it."
      )
    ),
    ...testsChanged ? [`The agent's reason for changing tests: ${code(testsChanged, 300)}`] : [],
    ...stayed.map(({ branch, why }) => `${code(branch)} was not deleted: ${why}.`)
  ];
}
function threadSummary({ threads }) {
  const resolved = threads.filter(({ result }) => result === "resolved" || result === "by-person").length;
  return `Review threads: ${resolved} resolved, ${threads.length - resolved} for a reviewer`;
}
function threadList({ threads }) {
  const isRoutine = ({ result, reopened }) => Number(!reopened && ["resolved", "by-person", "unclaimed", "incomplete"].includes(result));
  const lines = threads.toSorted((a, b) => isRoutine(a) - isRoutine(b)).map(
    ({ id, path, result, reopened }) => sentences(
      `${code(path, 80)} ${code(id)}: ${THREAD_RESULTS[result]}.`,
      reopened && "The agent had resolved it; reopened."
    )
  );
  return bullets(lines, 2e4);
}

// src/report/notice.ts
var omissionBullets = (omissions) => bullets(omissions.map(describeOmission), 3e3);
function marker({ id, verdict, where }, closing) {
  const { id: run, attempt } = where.run;
  const fields = { verdict: verdict.verdict, reason: verdict.reason, run, attempt, ending: closing?.ending, pass: id };
  return `${NOTICE_MARKER}${JSON.stringify(fields)} -->`;
}
function details(opening, closing, lesser) {
  const { checkpoint, others, history, verdict } = opening;
  const recoverable = closing?.snapshot ?? (verdict.verdict !== "resume" || !closing ? checkpoint : void 0);
  const judged = checkpoint !== void 0 || opening.imported !== void 0;
  const earlier = history.map(
    ({ number, startedAt, start, ending }) => `Pass ${number}, ${startedAt.slice(0, 16).replace("T", " ")} UTC: started ${code(start, 30)}, ${ending ? `ended ${code(ending)}` : "was interrupted"}`
  );
  return paragraphs(
    closing?.snapshot ? titled("Saved files", pathBullets(closing.snapshot.files)) : titled("Restored files", pathBullets(opening.restored)),
    titled("Also left out", omissionBullets(lesser)),
    titled("To recover it with git", recoverable && recovery(recoverable)),
    titled("Checks", judged && checkList(verdict.checks.filter(({ result }) => result !== "skipped"))),
    titled(
      "Other checkpoints",
      pathBullets(
        others.map(({ branch }) => branch),
        1500
      )
    ),
    titled("Earlier passes", bullets(earlier.reverse(), 2e3))
  );
}
function renderNotice(opening, warnings, closing) {
  const omissions = closing?.omissions ?? opening.omissions;
  const lacking = missingWork(omissions);
  const { runUrl } = opening.where;
  const lead = closing ? [resultLine(opening, closing), resultPlace(opening, closing), closingAdvice(opening, closing)] : [verdictLine(opening), checkpointLine(opening), resumeCaveats(opening), openingAdvice(opening)];
  const began = closing && opening.verdict.reason !== "no-checkpoint";
  return paragraphs(
    ...lead,
    closing && bullets(closingCaveats(opening, closing), 5e3),
    titled(
      closing?.publication ? "Left out by an earlier pass, and not written again" : "Left out",
      omissionBullets(lacking)
    ),
    bullets(warnings.map((warning) => `\u26A0\uFE0F ${warning}`)),
    began && `> ${[verdictLine(opening), opening.verdict.verdict === "resume" ? resumeCaveats(opening) : checkpointLine(opening)].filter(Boolean).join(" ")}`,
    closing && folded(threadSummary(closing), threadList(closing)),
    folded(
      "Details",
      details(
        opening,
        closing,
        omissions.filter((omission) => !lacking.includes(omission))
      )
    ),
    `<sub>Pass ${opening.number}${runUrl ? ` \xB7 [run](${runUrl})` : ""} \xB7 ${code(opening.verdict.reason)}</sub>`,
    marker(opening, closing)
  );
}
function plainNotice(notice) {
  return notice.replace(/^<details><summary>(.*)<\/summary>$/gm, "$1:").replace(/^<sub>(.*)<\/sub>$/gm, "$1").replace(/^(<\/details>|<!-- checkpoint-resume .*)$/gm, "").replace(/\[(`\w+`)\]\(\S+\)/g, "$1").replace(/\n{3,}/g, "\n\n").trim();
}

export {
  renderNotice,
  plainNotice
};
