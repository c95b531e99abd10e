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
  carriedChanges: () => carriedChanges,
  isEndNews: () => isEndNews,
  isGivenUp: () => isGivenUp,
  isStranded: () => isStranded,
  needsHumanLabel: () => needsHumanLabel,
  overrideLabels: () => overrideLabels,
  piecePaths: () => piecePaths,
  plainNotice: () => plainNotice,
  presentButUnread: () => presentButUnread,
  publishedWithout: () => publishedWithout,
  readOrders: () => readOrders,
  renderNotice: () => renderNotice,
  resumeMode: () => resumeMode,
  savedState: () => savedState,
  startsOnComments: () => startsOnComments,
  stillMissing: () => stillMissing,
  unpublishable: () => unpublishable,
  unreadOrders: () => unreadOrders,
  vanishedWork: () => vanishedWork
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_NW47WEYY = require("./chunk-NW47WEYY.js");
var import_chunk_MYRB42Q6 = require("./chunk-MYRB42Q6.js");
var import_chunk_TLYWLRHR = require("./chunk-TLYWLRHR.js");
var import_chunk_RMVYMTRI = require("./chunk-RMVYMTRI.js");
var import_chunk_CQY4NJ4T = require("./chunk-CQY4NJ4T.js");
var import_chunk_24EZD4UY = require("./chunk-24EZD4UY.js");
var import_chunk_XQQVUU2G = require("./chunk-XQQVUU2G.js");
var import_chunk_RTC4DEY3 = require("./chunk-RTC4DEY3.js");
var STRANDED = ["nested-repository", "worktree", "submodule-edits"];
var isStranded = ({ reason }) => STRANDED.includes(reason);
var isRequired = ({ reason, optional }) => import_chunk_24EZD4UY.OMISSIONS[reason].work && !optional && reason !== "set-aside";
var isGivenUp = (path, without) => without.some((given) => (0, import_chunk_XQQVUU2G.isWithin)(path, given));
var standing = (omissions, without) => omissions.filter(({ path }) => !isGivenUp(path, without));
function unpublishable({ omissions, inherited }, without) {
  return standing([...omissions.filter(isStranded), ...inherited.filter(isRequired)], without);
}
var presentButUnread = ({ omissions }, without = []) => standing(omissions.filter(isRequired), without);
function publishedWithout(work, without, onHead) {
  const excused = [...(0, import_chunk_24EZD4UY.missingWork)(work.omissions), ...work.omissions.filter(isStranded)].filter(
    (omission) => isGivenUp(omission.path, without) || import_chunk_24EZD4UY.OMISSIONS[omission.reason].work && !isRequired(omission)
  );
  return [...excused.filter((omission) => !onHead(omission)), ...(0, import_chunk_24EZD4UY.missingWork)(work.inherited)];
}
function stillMissing(earlier, written) {
  const isWritten = (omission) => written.some((path) => omission.reason === "bulk" ? path === omission.path : (0, import_chunk_24EZD4UY.covers)(omission, path));
  return (0, import_chunk_24EZD4UY.missingWork)(earlier).filter((omission) => !isWritten(omission));
}
var carriedChanges = ({ changes, encrypted }) => [
  ...changes,
  ...encrypted.flatMap(({ change }) => change ? { ...change, suspected: true } : [])
];
function savedState(snapshot, pass) {
  if (snapshot.empty) return "nothing";
  if ((0, import_chunk_24EZD4UY.missingWork)(snapshot.omissions).length > 0) return "part";
  if (carriedChanges(snapshot).length > 0 || snapshot.ancestry) return "all";
  const own = snapshot.reference.filter((piece) => piece.pass === pass);
  if (own.some(({ kind }) => kind !== "vanished" && kind !== "verify")) return "set-aside";
  if (own.some(({ kind }) => kind === "vanished")) return "vanished";
  return own.length > 0 ? "set-aside" : "nothing";
}
function vanishedWork({ held, rewound, published, vanished }, work) {
  const now = (0, import_chunk_RMVYMTRI.byPath)(work.changes);
  const aside = work.elsewhere.flatMap(({ changes }) => changes);
  const kept = [...work.changes, ...aside, ...work.omissions.flatMap(({ change }) => change ?? [])];
  const identity = ({ path, after }) => (0, import_chunk_RMVYMTRI.isNonEmpty)(after) ? after?.id ?? "" : `${after ? "+" : "-"}${path}`;
  const [contents, setAside] = [new Set(kept.map(identity)), (0, import_chunk_RMVYMTRI.byPath)(aside)];
  const isLost = (change) => !contents.has(identity(change)) && !published.has(change.path);
  const wentBack = ({ path, staged }) => {
    const current = now.get(path);
    if (!current) return !work.omissions.some((omission) => (0, import_chunk_24EZD4UY.covers)(omission, path));
    return current.after !== void 0 && (current.after.id === staged || rewound && current.after.id === current.staged);
  };
  const fresh = held.filter((change) => isLost(change) && !setAside.has(change.path) && wentBack(change));
  return { fresh, all: [...(0, import_chunk_RMVYMTRI.byPath)([...vanished.filter(isLost), ...fresh]).values()] };
}
var ORDERS_UNDERSTOOD = ["resume", "resume BRANCH", "restart", "accept", "approve FILE", "reject FILE"];
function readOrders(comments, exists) {
  let orders = {};
  for (const { by, body, answered } of comments) {
    const commands = (0, import_chunk_MYRB42Q6.commandsIn)(body);
    if (commands.length > 0) orders = { ...orders, wrong: void 0 };
    for (const { verb, rest } of commands) {
      if (verb === "resume" && !/\s/.test(rest)) {
        const branch = rest.replace(/^(refs\/heads|origin)\//, "") || void 0;
        if (!branch || exists(branch)) orders.start = { verb, by, branch };
        else if (!answered)
          orders.wrong = `${(0, import_chunk_RTC4DEY3.code)(by)} asked for ${(0, import_chunk_RTC4DEY3.code)(branch)}, which is no checkpoint of this issue with work in it`;
      } else if (verb === "restart" && rest === "") {
        orders = { wrong: orders.wrong, start: { verb, by } };
      } else if (verb === "accept" && rest === "") {
        orders.accept = { by };
      } else if (!answered && !((verb === "approve" || verb === "reject") && rest !== "")) {
        orders.wrong = `${(0, import_chunk_RTC4DEY3.code)(by)} wrote ${(0, import_chunk_RTC4DEY3.code)(`/checkpoint ${verb} ${rest}`.trim())}, which is not an order`;
      }
    }
  }
  return orders;
}
var overrideLabels = (name) => ({
  restart: `${name}:restart`,
  resume: `${name}:resume`
});
var needsHumanLabel = (name) => `${name}:needs-human`;
function resumeMode(input, name, labels, { start } = {}) {
  if (start) return start.verb === "restart" ? "never" : "ordered";
  const has = (label) => labels.some((candidate) => candidate.toLowerCase() === label);
  const { restart, resume } = overrideLabels(name);
  if (has(restart)) return "never";
  return has(resume) ? "ordered" : input;
}
function unreadOrders({ comments, notices, checkpoints, trigger }) {
  const [latest] = checkpoints;
  const read = Math.max(0, ...checkpoints.map(({ manifest }) => manifest?.lastOrder ?? 0));
  const published = notices.findLast((notice) => notice.published)?.id ?? 0;
  const isUnread = ({ id, createdAt }) => {
    if (!latest) return id === trigger || id > (notices.findLast(({ ran }) => ran)?.id ?? notices[0]?.id ?? Infinity);
    if (id < published && id !== trigger) return false;
    return id > read && ((latest.manifest?.format ?? 0) > 1 || createdAt >= Math.floor(latest.startedAt / 1e3) * 1e3);
  };
  const withOrders = comments.filter(({ body }) => (0, import_chunk_MYRB42Q6.commandsIn)(body).length > 0);
  return {
    given: withOrders.filter((comment) => comment.byMaintainer && isUnread(comment)).map(({ id, author, body }) => ({
      by: author,
      body,
      answered: id !== trigger && notices.some((notice) => notice.id > id)
    })),
    lastOrder: Math.max(read, ...withOrders.map(({ id }) => id)) || void 0
  };
}
function startsOnComments(workflow, { kind }) {
  const text = workflow.replace(/(^|\s)#.*/g, "");
  const skipped = kind === "pr" ? /!\s*github\.event\.issue\.pull_request/ : /(?<!!\s*)github\.event\.issue\.pull_request/;
  return /\bissue_comment\b/.test(text) && !skipped.test(text) && (text.includes("/checkpoint") || !/^[\s-]*if:/m.test(text));
}
function afterRefusal(opening) {
  const { verdict, reason, final } = opening.verdict;
  const stopped = verdict === "stop";
  const { again, resume, restart } = (0, import_chunk_TLYWLRHR.nextStepsOf)(opening);
  const back = stopped && reason === "evaluation-failed" ? again : resume();
  const first = import_chunk_TLYWLRHR.REASONS[reason].first;
  const wayBack = !opening.imported && (first ? `${first}, then ${back}` : !final && back);
  if (stopped)
    return wayBack ? `to go on from the saved work, ${wayBack}. To start fresh, ${restart}.` : `to start fresh, ${restart}.`;
  return wayBack ? `let this pass run. Or, to go on from the saved work, cancel it and ${wayBack}.` : "let this pass run.";
}
function openingAdvice(opening) {
  const { verdict, reason } = opening.verdict;
  const ways = (0, import_chunk_TLYWLRHR.nextStepsOf)(opening);
  if (verdict === "resume") {
    const ifDead = `If the run is over and this still stands, ${(0, import_chunk_TLYWLRHR.nextStepsOf)(opening, true).again}.`;
    return (0, import_chunk_24EZD4UY.sentences)("nothing. This pass reports here when it ends.", opening.where.kind === "workflow" && ifDead);
  }
  if (opening.fork || reason === "no-checkpoint" || reason === "requested") return void 0;
  if (reason === "blocked" && opening.imported)
    return `settle that and update the file, then ${ways.again}. To start fresh, ${ways.restart}.`;
  const own = verdict === "stop" && !import_chunk_NW47WEYY.STOPS.includes(reason) ? void 0 : import_chunk_TLYWLRHR.REASONS[reason].next;
  return own?.(ways, opening.awaiting[0] ?? "FILE") ?? afterRefusal(opening);
}
function afterLimit({ stopped, chain }, again) {
  const after = stopped?.resetsAt ? `after ${(0, import_chunk_TLYWLRHR.inUtc)(stopped.resetsAt)}` : "once the limit has reset";
  switch (stopped?.cause) {
    case "usage-limit":
      return `${after}, ${again}.${chain && stopped.resetsAt ? " A sweep with `continue: true` does that for you." : ""}`;
    case "auth-failed":
      return `replace the agent's key with one that works, then ${again}.`;
    case "turn-limit":
      return `${again}. To let one pass go further, raise the agent's limit on turns.`;
    case "never-ran":
      return `raise \`budget\`, or move the slow steps before the start step. Then ${again}.`;
    default:
      return void 0;
  }
}
function afterFinishedWork(opening, closing, ways) {
  const { ending, stopped, mayAccept, snapshot } = closing;
  const accept = mayAccept ? ways.accept : `set \`verify\` to a command that checks it, then ${ways.accept}`;
  if (!snapshot) return void 0;
  switch (stopped?.cause) {
    case "publish-failed":
      return `fix the step that failed, then ${accept}.`;
    case "not-published":
      return opening.where.kind === "shell" ? `push it to a branch, or ${accept}.` : `nothing, if a later job publishes it. Otherwise fix the step that publishes, then ${accept}.`;
    case "no-gate":
      return ending === "unfinished" && (opening.where.kind === "shell" ? `run \`checkpoint gate\` before publishing, and ${accept}.` : `put a step with \`mode: gate\` before the one that publishes, then ${accept}.`);
    case "no-new-work":
      if (opening.orders.accept && mayAccept && opening.verdict.verdict === "resume")
        return `let the agent run \`checkpoint done\`, as accepted work needs its claim. Then ${accept}.`;
      return opening.verdict.verdict === "resume" && `if the saved work is finished, ${accept}. If not, say in a comment what is missing, and ${ways.again}.`;
    default:
      return void 0;
  }
}
function leadsBackToRefused({ refused, verdict }, closing) {
  const { stopped, snapshot, unsaved, issue } = closing;
  const cutOff = ["cancelled", "failed", "deadline"].includes(stopped?.cause ?? "");
  return refused !== void 0 && !verdict.final && cutOff && !snapshot && !unsaved && !issue.closed;
}
function tryAgain({ number }, { snapshot, hasSettledSnapshot }, again) {
  if (!snapshot) return `${again}.`;
  if (hasSettledSnapshot && (carriedChanges(snapshot).length > 0 || snapshot.ancestry)) return `${again} to resume.`;
  const readable = snapshot.reference.some(({ pass }) => pass === number);
  return (0, import_chunk_24EZD4UY.sentences)(`${again}.`, readable && "The next agent can read that work.");
}
function nextAfterEnd(opening, closing, asks) {
  const { awaiting, snapshot, unsaved, unproposed, issue } = closing;
  const ways = (0, import_chunk_TLYWLRHR.nextStepsOf)(opening, closing.labelStays);
  const resumable = snapshot && closing.hasSettledSnapshot;
  const toOrder = resumable && issue.edited ? snapshot.branch : void 0;
  const again = toOrder ? ways.resume(toOrder) : ways.again;
  if (leadsBackToRefused(opening, closing))
    return `to go on from the saved work, ${ways.resume()}. To start fresh, ${again}.`;
  if (unsaved)
    return opening.where.kind === "shell" ? "fix that, then run `checkpoint finish`." : `fix that, then ${again}.`;
  if (unproposed) return `open a pull request from ${(0, import_chunk_RTC4DEY3.code)(unproposed.branch)}.`;
  if (issue.closed && !opening.closed)
    return `nothing, unless the work is still wanted. Then reopen the issue, and ${again}.`;
  if (awaiting.length > 0)
    return `read ${(0, import_chunk_RTC4DEY3.codeList)(awaiting)} in the saved work, then ${ways.approve(awaiting[0] ?? "", toOrder)}.`;
  const special = afterLimit(closing, again) ?? (!issue.edited && afterFinishedWork(opening, closing, ways));
  if (special) return special;
  if (!asks) return tryAgain(opening, closing, again);
  return opening.where.kind === "shell" ? `answer the agent's question in the task, then ${resumable ? ways.resume(snapshot.branch) : again}.` : `answer the agent's question in a comment, then ${again}.`;
}
function closingAdvice(opening, closing, asks) {
  const { ending, chain } = closing;
  if (ending === "complete" || ending === "published") return "review it.";
  if (ending === "nothing-to-do" && !asks) return void 0;
  if (chain?.dispatched) return "nothing. The next pass has been dispatched.";
  const label = chain?.needsHuman ? ` (${(0, import_chunk_RTC4DEY3.code)(needsHumanLabel(opening.name))})` : "";
  return (0, import_chunk_24EZD4UY.sentences)(
    chain && `Automatic continuation stopped${label}: ${chain.why}.`,
    (0, import_chunk_24EZD4UY.capitalised)(nextAfterEnd(opening, closing, asks))
  );
}
function isEndNews({ ending, notDeleted, threads, issue, omissions, raced }, { journal }, pass) {
  const quiet = ending === "published" || ending === "nothing-to-do";
  const asked = (0, import_chunk_CQY4NJ4T.openQuestions)(journal).some((question) => question.pass === pass);
  const lacks = ending === "published" && (0, import_chunk_24EZD4UY.missingWork)(omissions).length > 0;
  return !quiet || asked || lacks || issue.edited || notDeleted.length + raced.length > 0 || threads.some(({ reopened }) => reopened);
}
function whatIsSaved({ fork, number }, { unsaved, snapshot, unsettled, hasSettledSnapshot }) {
  if (unsaved ?? fork) return "the latest work is NOT saved";
  const state = snapshot ? savedState(snapshot, number) : "nothing";
  if (snapshot && (unsettled.length > 0 || snapshot.ancestry === "lost") && !hasSettledSnapshot)
    return "the work is saved but cannot be resumed";
  return {
    all: "the work is saved",
    part: "only part of the work is saved",
    vanished: "the work has vanished from the workspace",
    "set-aside": "only what the agent put aside is saved",
    nothing: "there was nothing to save"
  }[state];
}
function resultLine(opening, closing) {
  const { ending, publication, omissions, stopped, unproposed, size } = closing;
  const place = publication?.pullRequest ? `pull request #${publication.pullRequest}` : (0, import_chunk_RTC4DEY3.code)(publication?.branch ?? "");
  const but = omissions.length > 0 ? `, without ${(0, import_chunk_RTC4DEY3.count)(omissions.length, "path")}` : "";
  const looked = `${(0, import_chunk_RTC4DEY3.code)(opening.target)} or ${opening.where.webUrl ? "an open pull request" : "any other branch"}`;
  const where = unproposed ? `is on ${(0, import_chunk_RTC4DEY3.code)(unproposed.branch)}, which has no pull request` : `was not seen on ${looked}`;
  const [saved, why] = [whatIsSaved(opening, closing), (0, import_chunk_RTC4DEY3.shorten)(stopped?.why ?? "", 4e3)];
  switch (ending) {
    case "complete":
      return `**Complete:** the gate opened, and ${but ? "" : "all of "}the work is on ${place}${but}.`;
    case "published":
      return `**The work is on ${place}${but}.** No gate ran, so nothing says that it is complete.`;
    case "kept":
      return `**The pass ended, and ${saved}:** ${size ? "the gate opened, but the work" : "it"} ${where}.`;
    case "nothing-to-do":
      return "**The pass ended with no change.**";
    case "unfinished":
      return /NOT|vanished/.test(saved) ? `**Not finished, and ${saved}.** The pass ended because ${why}.` : `**Not finished, and ${saved}:** ${why}.`;
  }
}
function savedLine(opening, snapshot, label = "Saved") {
  const files = carriedChanges(snapshot).length;
  if (files === 0) return `Checkpoint: ${(0, import_chunk_TLYWLRHR.locate)(opening, snapshot)}.`;
  return (0, import_chunk_24EZD4UY.sentences)(`${label}: ${(0, import_chunk_TLYWLRHR.locate)(opening, snapshot)} (${(0, import_chunk_RTC4DEY3.count)(files, "file")}).`, (0, import_chunk_TLYWLRHR.workLink)(opening, snapshot));
}
function resultPlace(opening, { publication, size, snapshot, unsaved }) {
  if (unsaved) return unsaved;
  const lines = size && `${(0, import_chunk_RTC4DEY3.count)(size.files, "file")}, +${size.added} \u2212${size.removed} lines`;
  if (publication) return `Published: ${(0, import_chunk_TLYWLRHR.locate)(opening, publication)}${lines ? ` (${lines})` : ""}.`;
  return snapshot && savedLine(opening, snapshot);
}
var piecePaths = ({ paths, files }) => (0, import_chunk_RTC4DEY3.codeList)(paths) + (files > paths.length ? ` and ${(0, import_chunk_RTC4DEY3.count)(files - paths.length, "other")}` : "");
function referenceCaveats(opening, { snapshot, takenFrom }) {
  const own = snapshot?.reference.filter(({ pass }) => pass === opening.number) ?? [];
  const places = own.filter(({ kind }) => kind !== "vanished" && kind !== "verify").map(({ origin }) => origin);
  const aside = places.filter((origin) => origin !== takenFrom);
  return [
    ...own.filter(({ kind }) => kind === "vanished").map(
      (piece) => `Changes to ${piecePaths(piece)} have vanished from the workspace. Snapshot ${(0, import_chunk_TLYWLRHR.commitLink)(opening, piece.origin)} has them.`
    ),
    ...own.filter(({ kind }) => kind === "verify").map(
      (piece) => `${piecePaths(piece)} changed while \`verify\` ran, and may not be the agent's work. The next agent can read that.`
    ),
    ...places.filter((origin) => origin === takenFrom).map(
      (origin) => `The agent wrote anew some files that ${(0, import_chunk_RTC4DEY3.code)(origin)} has. The next agent can read the earlier versions.`
    ),
    ...aside.length > 0 ? [
      `The agent also left work on ${(0, import_chunk_RTC4DEY3.codeList)(aside, 10)}. The next agent can read it, and does not get it restored.`
    ] : []
  ];
}
function closingCaveats(opening, closing) {
  const { unsettled, hasSettledSnapshot, partialHeads, testsChanged, notDeleted, snapshot, takenFrom, issue, raced } = closing;
  const { unchecked = [], runnerConfig = [] } = closing.toReview ?? {};
  const [fallback, noun] = [
    hasSettledSnapshot ? " A resume takes the last one from before that." : "",
    (0, import_chunk_XQQVUU2G.subjectNoun)(opening.subject)
  ];
  const suspected = [...closing.omissions, ...snapshot?.encrypted ?? []].filter(
    ({ reason }) => reason.startsWith("secret")
  );
  const neverUsed = [...opening.others, opening.verdict.verdict === "resume" ? void 0 : opening.checkpoint?.branch];
  const deleted = closing.deleted.filter((branch) => neverUsed.includes(branch));
  const caveats = [
    ...referenceCaveats(opening, closing),
    snapshot && unsettled.length > 0 && `The last snapshot is unsettled: ${unsettled.join("; ")}.${fallback}`,
    snapshot?.ancestry === "lost" && "The work was rebased, or merged more than can be put back. The next agent can read it, and starts fresh.",
    snapshot && takenFrom && `The saved work is from ${(0, import_chunk_RTC4DEY3.code)(takenFrom)}, where the agent had put it aside.`,
    ...partialHeads.map(
      ({ missing, ...head }) => (0, import_chunk_24EZD4UY.sentences)(
        `Do not merge ${(0, import_chunk_TLYWLRHR.locate)(opening, head)}:`,
        missing.length > 0 ? `it lacks ${(0, import_chunk_RTC4DEY3.codeList)(missing)}.` : "this pass did not finish it.",
        suspected.some(({ path }) => missing.includes(path)) && "If a file holds a secret, do not publish it: tell the agent to leave it out."
      )
    ),
    issue.edited && `The ${noun} was edited while this pass ran, and the agent did not see the edit.`,
    raced.length > 0 && `Another pass ran at the same time, and saved to ${(0, import_chunk_RTC4DEY3.codeList)(raced)}. Give the job a \`concurrency\` group.`,
    testsChanged && `The agent's reason for changing tests: ${(0, import_chunk_RTC4DEY3.code)(testsChanged, 300)}`,
    runnerConfig.length > 0 && `Check ${(0, import_chunk_RTC4DEY3.codeList)(runnerConfig)}: the change may leave tests out.`,
    unchecked.length > 0 && `${(0, import_chunk_RTC4DEY3.codeList)(unchecked)} could not be parsed, so the tests there are unchecked.`,
    deleted.length > 0 && `The unused work on ${(0, import_chunk_RTC4DEY3.codeList)(deleted)} was deleted.`,
    ...notDeleted.map(
      ({ branch, why, unsure }) => unsure ? `Could not tell whether ${(0, import_chunk_RTC4DEY3.code)(branch)} was deleted: ${why}.` : `${(0, import_chunk_RTC4DEY3.code)(branch)} was not deleted: ${why}.`
    )
  ];
  return caveats.flatMap((caveat) => caveat || []);
}
var omissionBullets = (omissions) => (0, import_chunk_24EZD4UY.bullets)(omissions.map(import_chunk_24EZD4UY.describeOmission), 3e3);
var inSeconds = (duration) => duration && Math.round(duration / import_chunk_RTC4DEY3.SECOND);
function marker(opening, { progress, closing }) {
  const { id, verdict, where, name, number, budget, refused, checkpoint } = opening;
  return (0, import_chunk_NW47WEYY.writeNoticeMarker)({
    verdict: verdict.verdict,
    reason: verdict.reason,
    run: where.run.id,
    attempt: where.run.attempt,
    ending: closing?.ending,
    pass: id,
    name,
    number,
    branch: (closing ?? progress)?.snapshot?.branch,
    resumed: verdict.verdict === "resume" ? checkpoint?.branch : void 0,
    refused,
    budget: inSeconds(budget),
    used: inSeconds(progress?.used),
    cause: closing?.stopped?.cause,
    resetsAt: closing?.stopped?.resetsAt,
    ...closing?.usage
  });
}
var goneBy = ({ deleted, notDeleted }) => [
  ...deleted,
  ...notDeleted.flatMap(({ branch, unsure }) => unsure ? branch : [])
];
function details(opening, closing, lesser) {
  const { checkpoint, others, history, verdict } = opening;
  const isThere = (branch) => !closing || !goneBy(closing).includes(branch);
  const judged = checkpoint && isThere(checkpoint.branch) && (verdict.verdict !== "resume" || !closing) ? checkpoint : void 0;
  const recoverable = closing?.snapshot?.changes.length ? closing.snapshot : judged;
  return (0, import_chunk_24EZD4UY.paragraphs)(
    closing?.snapshot ? (0, import_chunk_24EZD4UY.titled)("Saved files", (0, import_chunk_24EZD4UY.pathBullets)((0, import_chunk_RMVYMTRI.pathsOf)(carriedChanges(closing.snapshot)))) : (0, import_chunk_24EZD4UY.titled)("Restored files", (0, import_chunk_24EZD4UY.pathBullets)(opening.restored)),
    (0, import_chunk_24EZD4UY.titled)("Also left out", omissionBullets(lesser)),
    (0, import_chunk_24EZD4UY.titled)(
      `To recover ${closing && recoverable === judged ? "the earlier work" : "it"} with git`,
      recoverable && (closing !== void 0 || opening.where.kind === "workflow" || verdict.verdict !== "resume") && (0, import_chunk_TLYWLRHR.recovery)(recoverable)
    ),
    (0, import_chunk_24EZD4UY.titled)("Checks at the start", (checkpoint ?? opening.imported) && (0, import_chunk_TLYWLRHR.checkSummary)(verdict.checks)),
    (0, import_chunk_24EZD4UY.titled)("Other checkpoints", (0, import_chunk_24EZD4UY.pathBullets)(others.filter(isThere), 1500)),
    (0, import_chunk_24EZD4UY.titled)("Earlier passes", (0, import_chunk_24EZD4UY.bullets)(history.map(import_chunk_TLYWLRHR.describePass).reverse(), 2e3))
  );
}
function footer({ number, budget, where, verdict }, { progress, closing }) {
  const { tokens, cost } = closing?.usage ?? {};
  const parts = [
    `Pass ${number}`,
    progress && `${(0, import_chunk_RTC4DEY3.describeDuration)(progress.used)}${budget ? ` of ${(0, import_chunk_RTC4DEY3.describeDuration)(budget)}` : ""}`,
    tokens && (0, import_chunk_RTC4DEY3.count)(tokens.input + tokens.output, "token"),
    cost !== void 0 && `$${cost.toFixed(2)}`,
    where.runUrl && `[run](${where.runUrl})`,
    (0, import_chunk_RTC4DEY3.code)(closing?.ending ?? verdict.reason)
  ];
  return `<sub>${parts.filter(Boolean).join(" \xB7 ")}</sub>`;
}
function whileRunning(opening, progress) {
  const { verdict, reason } = opening.verdict;
  const stopped = import_chunk_NW47WEYY.STOPS.includes(reason);
  const stays = verdict === "clean" && opening.checkpoint && "It was not used, and is still there.";
  return [
    (0, import_chunk_TLYWLRHR.verdictLine)(opening),
    (0, import_chunk_24EZD4UY.sentences)((0, import_chunk_TLYWLRHR.checkpointLine)(opening), stays),
    (0, import_chunk_TLYWLRHR.startCaveats)(opening),
    progress?.snapshot && savedLine(opening, progress.snapshot, "Saved so far"),
    (0, import_chunk_24EZD4UY.bullets)(stopped ? [] : (0, import_chunk_TLYWLRHR.unusedLines)(opening, [opening.refused]), 2e3),
    reason === "unknown-order" && (0, import_chunk_24EZD4UY.titled)("The orders", (0, import_chunk_24EZD4UY.bullets)(ORDERS_UNDERSTOOD.map((order) => (0, import_chunk_RTC4DEY3.code)(`/checkpoint ${order}`))))
  ];
}
function atTheEnd(opening, closing) {
  const unlisted = [...closing.deleted, leadsBackToRefused(opening, closing) ? opening.refused : void 0];
  const unused = closing.ending === "complete" ? [] : (0, import_chunk_TLYWLRHR.unusedLines)(opening, unlisted, closing.labelStays);
  return [
    resultLine(opening, closing),
    resultPlace(opening, closing),
    (0, import_chunk_24EZD4UY.bullets)([...closingCaveats(opening, closing), ...unused], 7e3)
  ];
}
function renderNotice(opening, warnings, since = {}) {
  const { progress, closing } = since;
  const omissions = closing?.omissions ?? opening.omissions;
  const lacking = closing?.publication ? omissions : (0, import_chunk_24EZD4UY.missingWork)(omissions);
  const asks = progress !== void 0 && (0, import_chunk_CQY4NJ4T.openQuestions)(progress.journal).some(({ pass }) => pass === opening.number);
  const began = closing && (0, import_chunk_TLYWLRHR.isNews)(opening) && (0, import_chunk_RTC4DEY3.shorten)((0, import_chunk_24EZD4UY.sentences)((0, import_chunk_TLYWLRHR.verdictLine)(opening), (0, import_chunk_TLYWLRHR.startCaveats)(opening)), 4e3);
  const output = closing?.stopped?.verifyOutput;
  return (0, import_chunk_24EZD4UY.paragraphs)(
    ...closing ? atTheEnd(opening, closing) : whileRunning(opening, progress),
    (0, import_chunk_24EZD4UY.titled)("The agent asks", progress && (0, import_chunk_TLYWLRHR.questionList)(progress.journal)),
    (0, import_chunk_TLYWLRHR.nextLine)(closing ? closingAdvice(opening, closing, asks) : openingAdvice(opening)),
    (0, import_chunk_24EZD4UY.titled)(closing?.publication ? "Not published" : "Left out", omissionBullets(lacking)),
    !closing?.publication && progress?.movedToRefs && `The repository would not take the branch: ${progress.movedToRefs}. The work goes to a hidden ref instead.`,
    (0, import_chunk_24EZD4UY.bullets)(warnings.map((warning) => `\u26A0\uFE0F ${warning}`)),
    began && `> At the start: ${began.replace(/^\*\*(.*?)\*\*/, "$1")}`,
    (0, import_chunk_24EZD4UY.folded)("Why verify failed", output && (0, import_chunk_RTC4DEY3.codeBlock)(output)),
    (0, import_chunk_24EZD4UY.folded)("What the agent did and plans", progress && (0, import_chunk_TLYWLRHR.progressList)(progress.journal)),
    closing && (0, import_chunk_24EZD4UY.folded)((0, import_chunk_TLYWLRHR.threadSummary)(closing), (0, import_chunk_TLYWLRHR.threadList)(closing)),
    (0, import_chunk_24EZD4UY.folded)(
      "Details",
      details(
        opening,
        closing,
        omissions.filter((omission) => !lacking.includes(omission))
      )
    ),
    footer(opening, since),
    marker(opening, since)
  );
}
function plainNotice(notice) {
  return notice.replace(/^<details><summary>(.*)<\/summary>$/gm, "$1:").replace(/^<sub>(.*)<\/sub>$/gm, "$1").replace(/^(<\/details>|<!-- checkpoint-resume .*)$/gm, "").replace(/\[(`\w+`)\]\(\S+\)/g, "$1").replace(/\[See the changes\]\((\S+)\)\./g, "See the changes at $1").replace(/\n{3,}/g, "\n\n").trim();
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  carriedChanges,
  isEndNews,
  isGivenUp,
  isStranded,
  needsHumanLabel,
  overrideLabels,
  piecePaths,
  plainNotice,
  presentButUnread,
  publishedWithout,
  readOrders,
  renderNotice,
  resumeMode,
  savedState,
  startsOnComments,
  stillMissing,
  unpublishable,
  unreadOrders,
  vanishedWork
});
