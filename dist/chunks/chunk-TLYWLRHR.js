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
  REASONS: () => REASONS,
  checkList: () => checkList,
  checkSummary: () => checkSummary,
  checkpointLine: () => checkpointLine,
  commitLink: () => commitLink,
  describePass: () => describePass,
  followLines: () => followLines,
  inUtc: () => inUtc,
  isNews: () => isNews,
  judgeThread: () => judgeThread,
  linesOfPatch: () => linesOfPatch,
  locate: () => locate,
  nextLine: () => nextLine,
  nextStepsOf: () => nextStepsOf,
  personRepliedSince: () => personRepliedSince,
  planThreads: () => planThreads,
  progressList: () => progressList,
  questionList: () => questionList,
  recovery: () => recovery,
  repeatsEarlierWork: () => repeatsEarlierWork,
  shellWords: () => shellWords,
  startCaveats: () => startCaveats,
  threadList: () => threadList,
  threadSummary: () => threadSummary,
  touches: () => touches,
  unusedLines: () => unusedLines,
  verdictLine: () => verdictLine,
  whyStopped: () => whyStopped,
  withoutNext: () => withoutNext,
  workLink: () => workLink
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_RMVYMTRI = require("./chunk-RMVYMTRI.js");
var import_chunk_CQY4NJ4T = require("./chunk-CQY4NJ4T.js");
var import_chunk_24EZD4UY = require("./chunk-24EZD4UY.js");
var import_chunk_XQQVUU2G = require("./chunk-XQQVUU2G.js");
var import_chunk_RTC4DEY3 = require("./chunk-RTC4DEY3.js");
var shellWords = (words) => words.map((word) => /^[\w@%+:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`).join(" ");
function nextStepsFor({ shell, triggerLabel, labelStays, onComments }) {
  if (shell) {
    const rerun = (flag) => `run the command again with ${(0, import_chunk_RTC4DEY3.code)(flag, 400)}`;
    return {
      again: "run the command again",
      resume: (branch) => rerun(branch ? `--order "resume ${branch}"` : "--order resume"),
      restart: rerun("--resume never"),
      order: `${rerun("--order")} and one of these orders`,
      accept: rerun("--require-new-work false"),
      approve: (path, branch) => rerun(`--approve ${shellWords([path])}${branch ? ` --order "resume ${branch}"` : ""}`)
    };
  }
  let again = "dispatch the agent again (if a label starts it, remove that label and apply it again)";
  if (triggerLabel)
    again = labelStays ? `remove the ${(0, import_chunk_RTC4DEY3.code)(triggerLabel)} label and apply it again` : `apply the ${(0, import_chunk_RTC4DEY3.code)(triggerLabel)} label again`;
  const order = (words) => (0, import_chunk_RTC4DEY3.code)(`/checkpoint ${words}`, 400);
  const comment = (text) => `comment ${text}${onComments ? "" : `, then ${again}`}`;
  return {
    again,
    resume: (branch) => comment(order(branch ? `resume ${branch}` : "resume")),
    restart: comment(order("restart")),
    accept: comment(order("accept")),
    order: comment("again with one of these orders"),
    approve: (path, branch) => {
      const andResume = branch ? `, with ${order(`resume ${branch}`)} on the next line` : "";
      return comment(`${order(`approve ${path}`)} or ${order(`reject ${path}`)}${andResume}`);
    }
  };
}
var NEXT = "**Next:** ";
var nextLine = (step) => step && NEXT + (0, import_chunk_24EZD4UY.capitalised)(step);
var withoutNext = (notice) => notice.replace(/^\*\*Next:\*\* .*(\r?\n)*/m, "");
function nextStepsOf({ where, triggerLabel, onComments }, labelStays = false) {
  return nextStepsFor({ shell: where.kind === "shell", triggerLabel, onComments, labelStays });
}
function isNews({ verdict, closed, unmarked, orders }) {
  return verdict.reason !== "no-checkpoint" || closed || unmarked.length > 0 || (orders.start ?? orders.accept) !== void 0;
}
function commitLink({ where }, commit) {
  const short = (0, import_chunk_RTC4DEY3.code)((0, import_chunk_RTC4DEY3.shortId)(commit));
  return where.webUrl && /^[0-9a-f]+$/.test(commit) ? `[${short}](${where.webUrl}/commit/${commit})` : short;
}
var locate = (opening, { branch, commit }) => `${(0, import_chunk_RTC4DEY3.code)(branch)} at ${commitLink(opening, commit)}`;
function workLink({ where }, { base, commit }) {
  return where.webUrl && base && `[See the changes](${where.webUrl}/compare/${base}...${commit}).`;
}
function verdictLine(opening) {
  const { verdict, reason, detail } = opening.verdict;
  if (verdict === "stop") return `**Not started:** ${detail}.`;
  if (opening.fork)
    return "**This pass cannot be checkpointed:** the pull request comes from a fork. The agent runs anyway.";
  if (reason === "mid-revert") {
    const putBack = opening.restored.length > 0 ? "The fix was put back as uncommitted changes." : "Nothing was put back.";
    return `**An earlier run was cut off mid-revert:** ${detail}. ${putBack}`;
  }
  if (verdict === "clean") return `**Started fresh:** ${detail}.`;
  const lacking = (0, import_chunk_24EZD4UY.missingWork)(opening.omissions).length;
  const source = opening.imported ? `the work in ${(0, import_chunk_RTC4DEY3.code)(opening.imported.file)}` : "the saved work";
  const although = reason === "forced" ? `, as requested, although ${detail}` : "";
  return (0, import_chunk_24EZD4UY.sentences)(
    `**Resumed ${lacking > 0 ? "part of " : ""}${source}** (${opening.restored.length > 0 ? (0, import_chunk_RTC4DEY3.count)(opening.restored.length, "file") : "no files to restore"})${although}.`,
    opening.moved > 0 && `${(0, import_chunk_RTC4DEY3.code)(opening.target)} has moved by ${(0, import_chunk_RTC4DEY3.count)(opening.moved, "commit")} since.`,
    lacking > 0 && `${(0, import_chunk_RTC4DEY3.count)(lacking, "path")} had been left out.`
  );
}
function checkpointLine(opening) {
  const { checkpoint, imported, at } = opening;
  const ago = (time) => `saved ${(0, import_chunk_RTC4DEY3.describeDuration)(at - time)} ago`;
  if (imported) return `Import: ${(0, import_chunk_RTC4DEY3.code)(imported.file)}${imported.savedAt ? `, ${ago(imported.savedAt)}` : ""}.`;
  if (!checkpoint) return void 0;
  return (0, import_chunk_24EZD4UY.sentences)(
    `Checkpoint: ${locate(opening, checkpoint)}, ${ago(checkpoint.savedAt)}.`,
    workLink(opening, checkpoint)
  );
}
function startCaveats({
  conflicts,
  passedOver,
  commits,
  conversation,
  orders,
  closed,
  unmarked,
  verdict,
  subject,
  where
}) {
  const acted = verdict.verdict !== "stop";
  return (0, import_chunk_24EZD4UY.sentences)(
    acted && where.kind === "workflow" && orders.start && `${(0, import_chunk_RTC4DEY3.code)(orders.start.by)} ordered the ${orders.start.verb}.`,
    acted && orders.accept && `${(0, import_chunk_RTC4DEY3.code)(orders.accept.by)} allowed this pass to complete with no edit of its own.`,
    acted && closed && `The ${(0, import_chunk_XQQVUU2G.subjectNoun)(subject)} is closed. A person started this pass, so it runs.`,
    conflicts.length > 0 && `Conflicts are marked for the agent in ${(0, import_chunk_RTC4DEY3.codeList)(conflicts)}.`,
    passedOver && "Later snapshots were taken mid-merge, mid-rebase or mid-revert, and were passed over.",
    commits && commits.kept > 0 && `${(0, import_chunk_RTC4DEY3.count)(commits.kept, "commit")} came back${commits.merged ? ", with the history of another branch" : ""}.`,
    commits && commits.folded > 0 && `${(0, import_chunk_RTC4DEY3.count)(commits.folded, "commit")} could not come back alone, and ${commits.folded === 1 ? "is" : "are"} folded into later work.`,
    conversation,
    unmarked.length > 0 && `${(0, import_chunk_RTC4DEY3.codeList)(unmarked)} may hold earlier work. It is not marked as a checkpoint, so it was not resumed.`
  );
}
function unusedLines(opening, except, labelStays) {
  const { resume } = nextStepsOf(opening, labelStays);
  return opening.unused.filter(({ branch }) => !except.includes(branch)).reverse().map(
    ({ branch, reason, final }) => (0, import_chunk_24EZD4UY.sentences)(
      `Earlier work on ${(0, import_chunk_RTC4DEY3.code)(branch)} was not used (${(0, import_chunk_RTC4DEY3.code)(reason, 40)}).`,
      !final && `To go on from that instead, ${resume(branch)}.`
    )
  );
}
var CAUSES = {
  deadline: "ran out of time",
  cancelled: "was cancelled",
  failed: "failed",
  "never-ran": "had no time left to run the agent",
  "usage-limit": "met the agent's usage limit",
  "auth-failed": "had the agent's key refused",
  "turn-limit": "met the agent's limit on turns",
  "publish-failed": "passed the gate, and then a step failed",
  "not-published": "passed the gate, and its work was not published",
  "no-gate": "ran no gate"
};
var inUtc = (time) => `${time.slice(0, 16).replace("T", " ")} UTC`;
function atLimit(limit) {
  const { cause } = limit;
  if (cause === "auth-failed") return { cause, why: "the agent's provider refused its key" };
  if (limit.cause !== "usage-limit") return { cause, why: "the agent reached its limit on turns" };
  const resetsAt = limit.resetsAt === void 0 ? void 0 : new Date(limit.resetsAt).toISOString();
  return {
    cause,
    why: `the agent reached its usage limit${resetsAt ? `, which resets at ${inUtc(resetsAt)}` : ""}`,
    resetsAt
  };
}
function whyStopped(ending, { stopped, limit, gate }) {
  if (ending !== "unfinished" && ending !== "kept") return void 0;
  if (gate === "open" && !stopped)
    return { cause: "not-published", why: "the work passed the gate, and was not seen published" };
  if (gate === "open" && stopped?.byJob) {
    const after = stopped.cause === "cancelled" ? "then the run was cancelled" : "publishing it, or a later step, failed";
    return { cause: "publish-failed", why: `the work passed the gate, but ${after}` };
  }
  if (limit && stopped?.cause !== "cancelled") return atLimit(limit);
  if (typeof gate === "object" && (gate.reason !== "agent-failed" || !stopped)) {
    return {
      cause: gate.reason,
      why: `the gate stayed closed (${(0, import_chunk_RTC4DEY3.code)(gate.reason)}): ${gate.detail}`,
      verifyOutput: gate.output
    };
  }
  if (stopped) return { cause: stopped.cause, why: stopped.why };
  const why = ending === "kept" ? "no gate ran, and the work was not seen published" : "it published restored work, added nothing and ran no gate";
  return { cause: "no-gate", why };
}
var REACH = 3;
function follow(line, hunks) {
  let shift = 0;
  for (const { oldStart, oldCount, newStart, newCount } of hunks) {
    if (line < oldStart + (oldCount === 0 ? 1 : 0)) break;
    if (line < oldStart + oldCount) return [newStart, newStart + Math.max(0, newCount - 1)];
    shift += newCount - oldCount;
  }
  return [line + shift, line + shift];
}
function followLines([first, last], hunks) {
  return [follow(first, hunks)[0], follow(last, hunks)[1]];
}
function touches([first, last], hunks) {
  return hunks.some(
    ({ oldStart, oldCount }) => oldCount === 0 ? oldStart + 1 > first - REACH && oldStart < last + REACH : oldStart + oldCount > first - REACH && oldStart <= last + REACH
  );
}
function personRepliedSince(atStart, now) {
  const seen = new Set(atStart.comments.map(({ id }) => id));
  const fresh = now.comments.filter(({ id }) => !seen.has(id));
  return fresh.length === now.comments.length || fresh.some(({ byPerson }) => byPerson);
}
var THREAD_RESULTS = {
  resolved: "resolved",
  earned: "fixed; left for a reviewer to resolve",
  unclaimed: "left open: the agent did not claim it",
  untouched: "left open: claimed, but this pass did not change its lines",
  "earlier-pass": "left open: its lines were changed only by an earlier, unfinished pass; please review",
  replied: "left open: a person replied during the pass",
  unknown: "left open: could not be checked",
  incomplete: "left open: the pass did not complete",
  unpublished: "left open: the fix is not on the pull request's head",
  "wrongly-resolved": "resolved by the agent without earning it, and could not be reopened; please review",
  "by-person": "resolved by someone else"
};
function judgeThread(claimed, evidence, replied) {
  if (evidence === "earlier-pass") return evidence;
  if (!claimed) return "unclaimed";
  if (evidence !== "changed") return evidence;
  if (replied === void 0) return "unknown";
  return replied ? "replied" : "earned";
}
var plainLogin = (login) => login.replace(/\[bot\]$/, "").toLowerCase();
function resolvedByAgent({ resolvedBy, openedBy }, ourLogin) {
  if (resolvedBy === void 0 || plainLogin(resolvedBy) === plainLogin(ourLogin)) return true;
  return resolvedBy.endsWith("[bot]") && plainLogin(resolvedBy) !== plainLogin(openedBy);
}
function planThreads({ atStart, live, judged, published, mayResolve }) {
  const known = new Map(atStart.map((thread) => [thread.id, thread]));
  return (live?.threads ?? atStart).flatMap((thread) => {
    const { id, path, resolved } = thread;
    const before = known.get(id);
    if (before ? before.resolved : !resolved) return [];
    if (live && resolved && !resolvedByAgent(thread, live.ourLogin)) return { id, path, result: "by-person" };
    const found = judged ? judged[id] ?? "unclaimed" : "incomplete";
    const now = published ? judgeThread(true, "changed", live && before && personRepliedSince(before, thread)) : "unpublished";
    const result = found === "earned" ? now : found;
    if (result !== "earned") return { id, path, result, action: resolved ? "reopen" : void 0 };
    if (resolved) return { id, path, result: "resolved", action: mayResolve ? "reply" : void 0 };
    return { id, path, result, action: mayResolve ? "resolve" : void 0 };
  });
}
function linesOfPatch(patch) {
  const files = /* @__PURE__ */ new Map();
  for (const section of patch.split(/^diff --git .*\n/m)) {
    const [header = "", ...hunks] = section.split(/^@@.*\n/m);
    const lines = hunks.flatMap((hunk) => hunk.split("\n")).filter((line) => /^[+-]/.test(line));
    for (const [, path = ""] of header.matchAll(/^(?:--- "?a|\+\+\+ "?b)\/(.*?)"?\t?$/gm)) {
      files.set(path, /* @__PURE__ */ new Set([...files.get(path) ?? [], ...lines.map(signed)]));
    }
  }
  return files;
}
var signed = (line) => line.charAt(0) + line.slice(1).trim();
function repeatsEarlierWork(hunks, before, after, known) {
  const [old, current] = [before.split("\n"), after.split("\n")];
  return hunks.every(({ oldStart, oldCount, newStart, newCount }) => {
    const added = current.slice(newStart - 1, newStart - 1 + newCount).filter((line) => line.trim() !== "");
    const removed = old.slice(oldStart - 1, oldStart - 1 + oldCount).filter((line) => line.trim() !== "");
    const lines = added.length > 0 ? added.map((line) => `+${line}`) : removed.map((line) => `-${line}`);
    return lines.every((line) => known.has(signed(line)));
  });
}
var REASONS = {
  "not-allowed": {
    happened: "A `/checkpoint` comment started the run, and its author may not write to the repository. Nothing is posted.",
    check: "Whoever gave the order may write",
    next: () => "ask a maintainer to give the order."
  },
  "unknown-order": {
    happened: "A maintainer wrote a `/checkpoint` comment that is not an order, or named a checkpoint that does not exist.",
    check: "Every order was understood",
    next: ({ order, again }) => `${order}. To give none, ${again}.`
  },
  "issue-closed": {
    happened: "The issue is closed, and a bot or a schedule started the pass.",
    check: "The issue is open, or a person started the pass",
    next: ({ again }) => `nothing, unless the work is still wanted. Then reopen the issue, and ${again}.`
  },
  "mid-revert": {
    happened: "An earlier run pushed a `TEMP:` commit that takes a fix out, and was cut off before it put the fix back.",
    check: "No temporary revert stands on the pull request",
    next: () => "let this pass run. Do not merge until a commit undoes the `TEMP:` commit."
  },
  "evaluation-failed": {
    happened: "The issue, the remote or the workspace could not be read, even after waiting.",
    check: "The issue, the remote and the workspace could be read"
  },
  "no-checkpoint": { happened: "The issue has no saved work.", check: "There is saved work" },
  "other-name": {
    happened: "The only saved work is from a pipeline with another `name`.",
    check: "It carries this pipeline's name"
  },
  "pass-running": {
    happened: "Another pass is still working on the issue.",
    check: "The last pass has ended",
    next: ({ again }) => `wait for that run to end, or cancel it. Then ${again}.`
  },
  requested: { happened: "A maintainer asked for a fresh start.", check: "No fresh start was requested" },
  "edited-by-hand": { happened: "Someone committed on top of the checkpoint.", check: "Nobody committed on top of it" },
  malformed: {
    happened: "The checkpoint is damaged, or was made for another repository, issue or branch.",
    check: "It is whole, and meant for this issue and branch"
  },
  blocked: {
    happened: "The agent asked for approval of a file, and no maintainer has answered.",
    check: "It awaits no approval",
    next: ({ approve, restart }, awaited) => `read the file, then ${approve(awaited)}. To start fresh, ${restart}.`
  },
  "pass-limit": {
    happened: "`max-passes` passes ended unfinished, and a bot or a schedule started another.",
    check: "Automatic passes are within `max-passes`",
    next: ({ again }) => `see why the passes do not finish, then ${again}. A pass that a person starts always runs.`
  },
  "too-old": { happened: "The checkpoint is older than `max-age`.", check: "It is within `max-age`" },
  "issue-changed": {
    happened: "The issue's title or text was edited after the saved work began.",
    check: "The task is unedited"
  },
  unsettled: {
    happened: "Every snapshot was taken in the middle of a merge, rebase or revert.",
    check: "It has a snapshot from outside a merge, rebase or revert"
  },
  "base-diverged": {
    happened: "The target branch was rewritten, and no longer has the commit that the work began on.",
    check: "Its base is in the target's history"
  },
  "already-landed": {
    happened: "The target branch already holds the saved work.",
    check: "The target does not hold it yet",
    next: () => "if that work settled the issue, cancel this pass and close the issue. Otherwise let it run."
  },
  "history-lost": {
    happened: "The work merged or was rebased onto another branch, and that history cannot be put back.",
    check: "Its merges and rebases can be put back"
  },
  conflict: {
    happened: "The saved work conflicts with newer commits on the target branch.",
    check: "It merges with the target"
  },
  "base-moved": {
    happened: "The target branch has moved further than `base-policy` allows.",
    check: "The target moved no more than `base-policy` allows"
  },
  "checkout-behind": {
    happened: "The job checked out a commit older than the saved work. A re-run of an old job does that.",
    check: "The checkout is as new as its base"
  },
  "workspace-dirty": {
    happened: "An earlier step changed files that the saved work changes too.",
    check: "Restoring overwrites nothing",
    first: "move the start step before the step that changes those files"
  },
  safe: { happened: "The saved work was resumed.", check: "It is safe to resume" },
  forced: {
    happened: "The saved work was resumed because a maintainer overruled a refusal.",
    check: "It was resumed on request"
  }
};
var MARKS = { passed: "\u2713", failed: "\u2717", overridden: "!", unknown: "?", skipped: "\u2013" };
function checkList(checks) {
  const line = (check) => {
    const detail = "detail" in check ? `: ${check.result === "overridden" ? "overridden, " : ""}${check.detail}` : "";
    const unasked = check.result === "skipped" ? " (not reached)" : "";
    return `${MARKS[check.result]} ${REASONS[check.reason].check}${unasked}${detail}`;
  };
  return (0, import_chunk_24EZD4UY.bullets)(checks.map(line), 12e3);
}
function checkSummary(checks) {
  const total = (wanted) => checks.filter(({ result }) => result === wanted).length;
  const objections = checks.flatMap(
    (check) => "detail" in check ? `${(0, import_chunk_RTC4DEY3.code)(check.reason)}, ${check.result}: ${check.detail}` : []
  );
  const unreached = total("skipped") > 0 ? `, ${total("skipped")} not reached` : "";
  return checks.length > 0 && (0, import_chunk_24EZD4UY.bullets)([...objections, `${total("passed")} passed${unreached}`], 6e3);
}
function recovery({ branch, commit, base, parkedWorkflows }) {
  const paths = [...(0, import_chunk_RMVYMTRI.reservedPaths)(), ...parkedWorkflows ? [import_chunk_RMVYMTRI.WORKFLOWS] : []].map((path) => `":(top,exclude)${path}"`).join(" ");
  const commands = base ? [`git fetch origin ${branch} ${base}`, `git diff --binary ${base} ${commit} -- ${paths} | git apply --3way`] : [`git fetch origin ${branch}`, `git switch --detach ${commit}`];
  const parked = parkedWorkflows ? ["", "Edits to workflow files are in `.checkpoint/workflows/` of that commit."] : [];
  return ["```sh", ...commands, "```", ...parked].join("\n");
}
var ENDED = {
  complete: "completed",
  published: "published its work",
  kept: "ended with its work saved",
  "nothing-to-do": "changed nothing",
  unfinished: "did not finish"
};
function describePass({ number, ending, cause, used }) {
  if (!ending) return `Pass ${number} was cut off, or is still running.`;
  const named = Object.entries(CAUSES).find(([name]) => name === cause)?.[1];
  const how = named ?? (cause ? `ended with the gate closed (${(0, import_chunk_RTC4DEY3.code)(cause, 40)})` : ENDED[ending]);
  return `Pass ${number} ${how}${used === void 0 ? "" : ` after ${(0, import_chunk_RTC4DEY3.describeDuration)(used * import_chunk_RTC4DEY3.SECOND)}`}.`;
}
var latestFirst = (texts) => (0, import_chunk_24EZD4UY.bullets)(
  texts.reverse().map((text) => (0, import_chunk_RTC4DEY3.code)(text, 400)),
  2500
);
var questionList = (journal) => latestFirst((0, import_chunk_CQY4NJ4T.openQuestions)(journal).map(({ text }) => text));
function progressList({ tasks, notes }) {
  const tasksThatAre = (...states) => tasks.flatMap(({ id, state, description }) => states.includes(state) ? description ?? id : []);
  return (0, import_chunk_24EZD4UY.paragraphs)(
    (0, import_chunk_24EZD4UY.titled)("Finished", latestFirst(tasksThatAre("done"))),
    (0, import_chunk_24EZD4UY.titled)("Under way", latestFirst(tasksThatAre("running", "interrupted", "failed"))),
    (0, import_chunk_24EZD4UY.titled)(
      "Planned next",
      latestFirst(notes.flatMap(({ kind, text, retracted }) => kind === "next" && !retracted ? text : []))
    )
  );
}
function threadSummary({ threads }) {
  const resolved = threads.filter(({ result }) => result === "resolved" || result === "by-person").length;
  return `Review threads: ${resolved} resolved, ${threads.length - resolved} for a reviewer`;
}
function threadList({ threads }) {
  const isRoutine = ({ result, reopened }) => Number(!reopened && ["resolved", "by-person", "unclaimed", "incomplete"].includes(result));
  const lines = threads.toSorted((a, b) => isRoutine(a) - isRoutine(b)).map(
    ({ id, path, result, reopened }) => (0, import_chunk_24EZD4UY.sentences)(
      `${(0, import_chunk_RTC4DEY3.code)(path, 80)} ${(0, import_chunk_RTC4DEY3.code)(id)}: ${THREAD_RESULTS[result]}.`,
      reopened && "The agent had resolved it; reopened."
    )
  );
  return (0, import_chunk_24EZD4UY.bullets)(lines, 12e3);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  REASONS,
  checkList,
  checkSummary,
  checkpointLine,
  commitLink,
  describePass,
  followLines,
  inUtc,
  isNews,
  judgeThread,
  linesOfPatch,
  locate,
  nextLine,
  nextStepsOf,
  personRepliedSince,
  planThreads,
  progressList,
  questionList,
  recovery,
  repeatsEarlierWork,
  shellWords,
  startCaveats,
  threadList,
  threadSummary,
  touches,
  unusedLines,
  verdictLine,
  whyStopped,
  withoutNext,
  workLink
});
