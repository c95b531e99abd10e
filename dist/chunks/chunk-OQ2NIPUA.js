'use strict';
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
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
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  carriedJournal: () => carriedJournal,
  evaluate: () => evaluate,
  newPass: () => newPass,
  openingOf: () => openingOf,
  planOf: () => planOf,
  readTaskFile: () => readTaskFile
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_H4LMCXR6 = require("./chunk-H4LMCXR6.js");
var import_chunk_TSTJF2WL = require("./chunk-TSTJF2WL.js");
var import_chunk_BDKEAUBS = require("./chunk-BDKEAUBS.js");
var import_chunk_QNSMVW7L = require("./chunk-QNSMVW7L.js");
var import_chunk_Q5FF5OPR = require("./chunk-Q5FF5OPR.js");
var import_chunk_FCCTZJLJ = require("./chunk-FCCTZJLJ.js");
var import_chunk_GWVAKTBZ = require("./chunk-GWVAKTBZ.js");
var import_chunk_SIFRZXN3 = require("./chunk-SIFRZXN3.js");
var import_chunk_4DRPCB46 = require("./chunk-4DRPCB46.js");
var import_chunk_3GAZ5LUJ = require("./chunk-3GAZ5LUJ.js");
var import_chunk_V5M66XOS = require("./chunk-V5M66XOS.js");
var import_chunk_3QLMD3I6 = require("./chunk-3QLMD3I6.js");
var import_node_crypto = require("node:crypto");
function readTaskFile(path) {
  const [title = "", ...body] = (0, import_chunk_BDKEAUBS.decodeText)((0, import_chunk_BDKEAUBS.readUserFile)(path, 1e6), path).trimStart().split(/\r\n?|\n/);
  if (!title)
    throw (0, import_chunk_V5M66XOS.badInput)(`The task file ${(0, import_chunk_V5M66XOS.code)(path)} is empty. Write the task in it, with a title on the first line.`);
  return { title: title.replace(/^#+\s+/, "").trimEnd(), body: body.join("\n").trim() };
}
function requestedSubject(inputs, host, event) {
  const { issue } = inputs;
  if (!issue) {
    if (event.subject) return event.subject;
    throw (0, import_chunk_V5M66XOS.badInput)(
      host.kind === "workflow" ? "This event names no issue or pull request. Set the `issue` input to its number." : "Say which issue this is with `--issue N`. With `--task` and no forge, any number serves to name the work."
    );
  }
  if (issue.repository && host.forge && issue.repository.toLowerCase() !== host.repository.name.toLowerCase()) {
    throw (0, import_chunk_V5M66XOS.badInput)(
      `\`issue\` is in ${(0, import_chunk_V5M66XOS.code)(issue.repository)}. Name one in this repository, ${(0, import_chunk_V5M66XOS.code)(host.repository.name)}.`
    );
  }
  return event.subject?.number === issue.number ? event.subject : issue;
}
async function readLive(forge, number, kind) {
  const issue = kind === "pr" ? void 0 : await forge.issue({ kind: "issue", number }).read();
  const pull = !issue || issue.pull_request ? await forge.pullRequest(number) : void 0;
  const { title = "", body = "", labels } = pull ?? issue ?? {};
  return {
    subject: { kind: pull ? "pr" : "issue", number },
    text: { title, body, baseBranch: pull?.base.ref },
    labels: labels?.map(({ name }) => name) ?? [],
    pull: pull && {
      headBranch: pull.head.ref,
      headCommit: pull.head.sha,
      baseBranch: pull.base.ref,
      fork: (0, import_chunk_Q5FF5OPR.isFromFork)(pull)
    }
  };
}
async function readTask({ forge, host }, inputs, event, task) {
  const { number, kind } = requestedSubject(inputs, host, event);
  const subject = { number, kind: kind ?? "issue" };
  if (task) return { subject, text: task, labels: [], read: (0, import_chunk_TSTJF2WL.known)(task) };
  if (!forge) {
    throw (0, import_chunk_V5M66XOS.badInput)(
      "There is no way to read the issue. Set GITHUB_TOKEN for a repository on GitHub, or give `--task FILE`."
    );
  }
  const fromEvent = event.subject?.number === number;
  const missing = new import_chunk_V5M66XOS.Problem(
    `There is no issue or pull request ${number} in ${(0, import_chunk_V5M66XOS.code)(host.repository.name)}. Check \`issue\`.`,
    "usage"
  );
  const read = await (0, import_chunk_TSTJF2WL.tryFact)(
    "read the issue",
    () => readLive(forge, number, kind).catch(
      (error) => !fromEvent && (0, import_chunk_Q5FF5OPR.hasStatus)(error, 404) ? missing : Promise.reject(error)
    )
  );
  if (read.is !== "known")
    return { subject, labels: [], read, ...fromEvent && { text: event.text, pull: event.pull } };
  if (read.value instanceof import_chunk_V5M66XOS.Problem) throw read.value;
  return { ...read.value, read };
}
function requireHeadCheckout({ head, branch }, pull, event, host) {
  if (pull.fork || branch === pull.headBranch || head === pull.headCommit || head === event.pull?.headCommit) return;
  const found = branch ? `the branch ${(0, import_chunk_V5M66XOS.code)(branch)}` : "a detached commit, such as the merge commit";
  const expression = event.pull ? ` (in general, ${(0, import_chunk_V5M66XOS.code)("ref: ${{ github.event.pull_request.head.ref }}")})` : "";
  const remedy = host.kind === "workflow" ? `Give actions/checkout ${(0, import_chunk_V5M66XOS.code)(`ref: ${pull.headBranch}`)}${expression}.` : `Run ${(0, import_chunk_V5M66XOS.code)(`git switch ${pull.headBranch}`)}.`;
  throw (0, import_chunk_V5M66XOS.badInput)(`A pass on a pull request needs its head branch checked out, and this is ${found}. ${remedy}`);
}
async function chooseTarget({ remote, host }, { inputs, found, event, pull }, heads) {
  if (pull && (inputs.target ?? pull.headBranch) === pull.headBranch) requireHeadCheckout(found, pull, event, host);
  const { branch } = found;
  const checkedOut = branch && (heads?.has(branch) ?? true) && !(0, import_chunk_4DRPCB46.isCheckpointBranch)(branch) ? branch : void 0;
  const target = inputs.target ?? pull?.headBranch ?? checkedOut ?? event.defaultBranch ?? await remote.defaultBranch();
  if (!target) throw (0, import_chunk_V5M66XOS.badInput)("The remote has no default branch. Set `target`.");
  if (heads && !heads.has(target) && !pull?.fork) {
    throw (0, import_chunk_V5M66XOS.badInput)(`The remote has no branch ${(0, import_chunk_V5M66XOS.code)(target)}. Push it, or set \`target\` to a branch that exists.`);
  }
  return target;
}
var TICKED = /^([\s>]*(?:[-*+]|\d+[.)])\s+)\[[xX]\](?=\s|$)/;
function essence(text) {
  return text.normalize("NFC").replace(/[\u00a0\u202f]/g, " ").split(/\r\n?|\n/).map((line) => line.trimEnd().replace(TICKED, "$1[ ]")).filter(Boolean).join("\n");
}
function fingerprint({ title, body, baseBranch }) {
  return (0, import_chunk_3GAZ5LUJ.sha256)(JSON.stringify([essence(title), baseBranch ?? essence(body)]));
}
async function readPullHistory(repo, pull, heads, base) {
  const { history, store } = repo;
  const [baseTip, headTip = base] = [heads.get(pull.baseBranch), heads.get(pull.headBranch)];
  const mergeBase = baseTip && await history.mergeBase(baseTip, base);
  if (!baseTip || !mergeBase) throw new import_chunk_V5M66XOS.Problem(`it shares no history with ${(0, import_chunk_V5M66XOS.code)(pull.baseBranch)}`);
  const [commits] = await Promise.all([history.range(baseTip, headTip), store.fetch([baseTip, mergeBase, headTip])]);
  const reverts = await (0, import_chunk_GWVAKTBZ.remoteTempCommits)(repo, commits);
  const stand = await (0, import_chunk_GWVAKTBZ.standing)(store, reverts, headTip);
  let tree = base;
  for (const revert of stand) if (revert.good) tree = await (0, import_chunk_GWVAKTBZ.undo)(store, revert, tree) ?? tree;
  const reported = stand.find(({ good }) => !good) ?? stand[0];
  return { baseTip, mergeBase, reverts, standing: reported, repair: await store.diff(base, tree) };
}
var FORK = {
  is: "unknown",
  why: "the pull request comes from a fork, and work on a fork's branch cannot be checkpointed"
};
var firstUnknown = (...facts) => facts.find((fact) => fact.is === "unknown") ?? (0, import_chunk_TSTJF2WL.known)("read");
async function evaluate({ repo, found, place }, question) {
  const { inputs } = question;
  const { event } = place;
  const { store, remote, checkout, log } = repo;
  const { number } = requestedSubject(inputs, repo.host, event);
  const askRemote = (0, import_chunk_TSTJF2WL.tryFact)("list the branches of the remote", () => remote.heads());
  const local = Promise.all([
    (0, import_chunk_TSTJF2WL.tryFact)("read the checkout's refs", () => checkout.refs()),
    (0, import_chunk_TSTJF2WL.tryFact)("look at the workspace", () => (0, import_chunk_FCCTZJLJ.diffWorkspace)(repo, found.head))
  ]);
  const [task, heads, [refs, changedOnHead]] = await Promise.all([
    readTask(repo, inputs, event, question.task),
    askRemote,
    local
  ]).finally(() => Promise.all([askRemote, local]));
  const { subject, pull } = task;
  const choice = await (0, import_chunk_TSTJF2WL.tryFact)(
    "find the target branch",
    () => chooseTarget(repo, { inputs, found, event, pull }, (0, import_chunk_TSTJF2WL.valueOf)(heads)).catch((error) => {
      if (error instanceof import_chunk_V5M66XOS.Problem && error.exit === "usage") return error;
      throw error;
    })
  );
  const target = (0, import_chunk_TSTJF2WL.valueOf)(choice) ?? found.branch ?? "HEAD";
  if (target instanceof import_chunk_V5M66XOS.Problem) throw target;
  const targetTip = pull?.fork ? void 0 : (0, import_chunk_TSTJF2WL.valueOf)(heads)?.get(target);
  const preexisting = await (0, import_chunk_TSTJF2WL.tryFact)("find where the checkout stands on the target", async () => {
    const lastSeen = (0, import_chunk_TSTJF2WL.valueOf)(refs)?.[`refs/remotes/origin/${target}`];
    const base = (targetTip && await (0, import_chunk_FCCTZJLJ.newestShared)(repo, targetTip, found.head, lastSeen)) ?? found.head;
    return base === found.head ? (0, import_chunk_TSTJF2WL.valueOf)(changedOnHead) : (0, import_chunk_FCCTZJLJ.diffWorkspace)(repo, base);
  });
  const start = (0, import_chunk_TSTJF2WL.valueOf)(preexisting) ?? { base: found.head, changes: [], omissions: [] };
  store.adopt(start.base);
  const live = pull?.fork ? FORK : heads;
  const ask = async (what, find) => live.is === "known" ? (0, import_chunk_TSTJF2WL.tryFact)(what, () => find(live.value)) : live;
  const pullHistory = pull && await ask("read the pull request's commits", (all2) => readPullHistory(repo, pull, all2, start.base));
  const checkpoints = await ask(
    "fetch the checkpoints",
    (all2) => (0, import_chunk_TSTJF2WL.findCheckpoints)(store, all2, (parsed) => parsed.subject.kind === subject.kind && parsed.subject.number === number)
  );
  const all = (0, import_chunk_TSTJF2WL.valueOf)(checkpoints) ?? [];
  const judged = all.find(({ name }) => name === inputs.name);
  const surroundings = firstUnknown(live, task.read, choice, refs, changedOnHead, preexisting);
  let examination = import_chunk_TSTJF2WL.NOTHING_TO_EXAMINE;
  if (targetTip && surroundings.is === "known") {
    const text = task.text && fingerprint(task.text);
    const setting = {
      subject,
      target,
      targetTip,
      preexisting: start,
      fingerprint: text,
      approved: question.approved ?? []
    };
    if (judged) {
      log.progress("Checking the saved work\u2026");
      examination = await (0, import_chunk_TSTJF2WL.examineCheckpoint)(repo, judged, setting);
    } else if (inputs.import && checkpoints.is === "known" && !all[0]) {
      const { examineImport } = await Promise.resolve().then(() => __toESM(require("./import-YNBQPNVZ.js")));
      examination = await examineImport(repo, inputs.import, setting, (0, import_chunk_TSTJF2WL.valueOf)(heads) ?? /* @__PURE__ */ new Map());
    }
  }
  const facts = {
    ...examination.facts,
    revert: (0, import_chunk_TSTJF2WL.derive)(pullHistory ?? (0, import_chunk_TSTJF2WL.known)(void 0), (history) => (0, import_chunk_TSTJF2WL.known)(history?.standing)),
    surroundings,
    found: (0, import_chunk_TSTJF2WL.derive)(
      surroundings.is === "known" ? checkpoints : import_chunk_TSTJF2WL.NOT_APPLICABLE,
      () => (0, import_chunk_TSTJF2WL.known)({ ours: examination !== import_chunk_TSTJF2WL.NOTHING_TO_EXAMINE, otherNames: [...new Set(all.map(({ name }) => name))] })
    )
  };
  const resume = (0, import_chunk_QNSMVW7L.resumeMode)(inputs.resume, inputs.name, task.labels);
  return {
    ...examination,
    verdict: (0, import_chunk_QNSMVW7L.decide)(facts, { ...inputs, resume, automatic: repo.host.automatic }),
    task,
    target,
    heads: (0, import_chunk_TSTJF2WL.valueOf)(heads) ?? /* @__PURE__ */ new Map(),
    refs: (0, import_chunk_TSTJF2WL.valueOf)(refs) ?? {},
    preexisting: start,
    pullHistory: pullHistory && (0, import_chunk_TSTJF2WL.valueOf)(pullHistory),
    checkpoints: all,
    judged
  };
}
var PASSES_REMEMBERED = 20;
var asBranch = ({ branch, tip }) => ({ branch, commit: tip.id });
function planOf(repo, { verdict, mergePlan, pullHistory, preexisting }) {
  if (verdict.verdict === "resume") return mergePlan?.plan?.changes ?? [];
  const repair = verdict.reason === "mid-revert" ? pullHistory?.repair ?? [] : [];
  return (0, import_chunk_TSTJF2WL.planRestore)(repo, repair, [], preexisting).overwrites[0] ? [] : repair;
}
function trustedManifest({ judged, verdict }) {
  const malformed = verdict.checks.some(({ reason, result }) => reason === "malformed" && result === "failed");
  return malformed ? void 0 : judged?.manifest;
}
function carriedJournal(evaluation) {
  const { verdict, saved, judged } = evaluation;
  if (verdict.verdict === "resume") return (0, import_chunk_3QLMD3I6.compact)((0, import_chunk_TSTJF2WL.stampRequests)(saved?.journal ?? [], judged?.savedAt ?? Date.now()));
  return { records: (0, import_chunk_3QLMD3I6.uncertainEffects)(trustedManifest(evaluation)?.journal ?? saved?.journal ?? []), forgotten: 0 };
}
function openingOf({ host }, inputs, evaluation, restored) {
  const { verdict, judged, saved, mergePlan, task } = evaluation;
  const manifest = trustedManifest(evaluation);
  const resumed = verdict.verdict === "resume" ? saved : void 0;
  return {
    id: (0, import_node_crypto.randomUUID)(),
    number: (manifest?.pass.number ?? Number(judged !== void 0)) + 1,
    at: Date.now(),
    verdict,
    subject: task.subject,
    target: evaluation.target,
    name: inputs.name,
    triggerLabel: inputs["trigger-label"],
    where: { kind: host.kind, run: host.run, runUrl: host.runUrl, webUrl: host.webUrl },
    fork: task.pull?.fork ?? false,
    checkpoint: judged && {
      ...asBranch(judged),
      savedAt: judged.savedAt,
      base: saved?.base ?? manifest?.base,
      parkedWorkflows: manifest?.parkedWorkflows !== void 0
    },
    imported: evaluation.imported,
    others: evaluation.checkpoints.filter((other) => other !== judged).map(({ branch, name }) => ({ branch, name })),
    restored: (0, import_chunk_SIFRZXN3.pathsOf)(restored),
    moved: mergePlan?.movements[0]?.commits ?? 0,
    conflicts: resumed ? [.../* @__PURE__ */ new Set([...resumed.conflicts, ...(0, import_chunk_SIFRZXN3.pathsOf)(mergePlan?.plan?.conflicts ?? [])])] : [],
    omissions: resumed?.omissions ?? [],
    passedOver: resumed?.passedOver,
    awaiting: evaluation.conversation?.awaiting ?? [],
    history: (manifest ? [...manifest.history, manifest.pass] : []).slice(-PASSES_REMEMBERED).map(({ number, startedAt, start, ending }) => ({ number, startedAt, start, ending }))
  };
}
async function newPass({ repo, found, git }, { inputs, startedAt, watchdogScript, owner }, evaluation) {
  const { task, judged, preexisting, pullHistory } = evaluation;
  const restored = planOf(repo, evaluation);
  const opening = openingOf(repo, inputs, evaluation, restored);
  const saved = evaluation.verdict.verdict === "resume" ? evaluation.saved : void 0;
  const manifest = trustedManifest(evaluation);
  const text = task.text && fingerprint(task.text);
  const isRestored = (0, import_chunk_SIFRZXN3.byPath)(restored);
  const added = (0, import_chunk_SIFRZXN3.pathsOf)(restored.filter(({ before }) => !before));
  const [pinned = added, tree = preexisting.base] = await Promise.all([
    repo.log.attempt("check the ignore rules", () => repo.worktree.ignored(added)),
    // A fix that was put back counts as new work, so then the tree stays the base's.
    saved && repo.store.overlay(preexisting.base, restored)
  ]);
  return {
    id: opening.id,
    number: opening.number,
    startedAt,
    deadline: (0, import_chunk_H4LMCXR6.deadlineOf)(startedAt, inputs.budget, inputs.reserve),
    settings: { ...inputs, token: void 0, secrets: void 0 },
    host: repo.host,
    git,
    layout: found.layout,
    watchdogScript,
    owner,
    node: inputs["keep-dependencies"] && (0, import_chunk_SIFRZXN3.nodeOnPath)(),
    subject: task.subject,
    target: evaluation.target,
    pull: task.pull && {
      ...task.pull,
      baseTip: pullHistory?.baseTip,
      mergeBase: pullHistory?.mergeBase,
      reverts: pullHistory?.reverts ?? []
    },
    fingerprint: text,
    history: opening.history,
    unfinishedBefore: manifest ? (await Promise.resolve().then(() => __toESM(require("./manifest-5H2WF3RR.js")))).unfinishedPasses(manifest, text) : 0,
    start: {
      head: found.head,
      base: preexisting.base,
      tree,
      refs: evaluation.refs,
      heads: [...evaluation.heads],
      preexisting: { ...preexisting, changes: preexisting.changes.filter(({ path }) => !isRestored.has(path)) }
    },
    carried: {
      restored,
      pinned,
      conflicts: opening.conflicts,
      omissions: opening.omissions,
      subjects: saved?.subjects ?? [],
      previousTree: evaluation.saved?.tree,
      superseded: judged && saved && !saved.passedOver && isWhole(judged, saved.omissions) ? asBranch(judged) : void 0
    },
    checkpoints: evaluation.checkpoints.filter(({ name }) => name === inputs.name).map(asBranch),
    decisions: evaluation.conversation?.decisions ?? [],
    opening
  };
}
function isWhole({ manifest }, omissions) {
  return manifest !== void 0 || omissions.length === 0;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  carriedJournal,
  evaluate,
  newPass,
  openingOf,
  planOf,
  readTaskFile
});
