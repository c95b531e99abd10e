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
var import_chunk_OFWQW6VU = require("./chunk-OFWQW6VU.js");
var import_chunk_O4SGYSGT = require("./chunk-O4SGYSGT.js");
var import_chunk_4HVRMDJN = require("./chunk-4HVRMDJN.js");
var import_chunk_ZRDQ4DAS = require("./chunk-ZRDQ4DAS.js");
var import_chunk_TGFOTYJL = require("./chunk-TGFOTYJL.js");
var import_chunk_SYJEAO6F = require("./chunk-SYJEAO6F.js");
var import_chunk_F7GVS53P = require("./chunk-F7GVS53P.js");
var import_chunk_ZHVP3G3L = require("./chunk-ZHVP3G3L.js");
var import_chunk_DNTL4JEI = require("./chunk-DNTL4JEI.js");
var import_chunk_HS3COY7H = require("./chunk-HS3COY7H.js");
var import_chunk_6D2EUVJ2 = require("./chunk-6D2EUVJ2.js");
var import_chunk_KDZJPWEZ = require("./chunk-KDZJPWEZ.js");
var import_chunk_U6WIE4PR = require("./chunk-U6WIE4PR.js");
var import_node_crypto = require("node:crypto");
function readTaskFile(path) {
  const [title = "", ...body] = (0, import_chunk_4HVRMDJN.decodeText)((0, import_chunk_4HVRMDJN.readUserFile)(path, 1e6), path).trimStart().split(/\r\n?|\n/);
  if (!title)
    throw (0, import_chunk_KDZJPWEZ.badInput)(`The task file ${(0, import_chunk_KDZJPWEZ.code)(path)} is empty. Write the task in it, with a title on the first line.`);
  return { title: title.replace(/^#+\s+/, "").trimEnd(), body: body.join("\n").trim() };
}
function requestedSubject(inputs, host, event) {
  const { issue } = inputs;
  if (!issue) {
    if (event.subject) return event.subject;
    throw (0, import_chunk_KDZJPWEZ.badInput)(
      host.kind === "workflow" ? "This event names no issue or pull request. Set the `issue` input to its number." : "Say which issue this is with `--issue N`. With `--task` and no forge, any number serves to name the work."
    );
  }
  if (issue.repository && host.forge && issue.repository.toLowerCase() !== host.repository.name.toLowerCase()) {
    throw (0, import_chunk_KDZJPWEZ.badInput)(
      `\`issue\` is in ${(0, import_chunk_KDZJPWEZ.code)(issue.repository)}. Name one in this repository, ${(0, import_chunk_KDZJPWEZ.code)(host.repository.name)}.`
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
      fork: (0, import_chunk_TGFOTYJL.isFromFork)(pull)
    }
  };
}
async function readAssignment({ forge, host }, inputs, event, task) {
  const { number, kind } = requestedSubject(inputs, host, event);
  const subject = { number, kind: kind ?? "issue" };
  if (task) return { subject, text: task, labels: [], read: (0, import_chunk_O4SGYSGT.known)(task) };
  if (!forge) {
    throw (0, import_chunk_KDZJPWEZ.badInput)(
      "There is no way to read the issue. Set GITHUB_TOKEN for a repository on GitHub, or give `--task FILE`."
    );
  }
  const fromEvent = event.subject?.number === number;
  const missing = new import_chunk_KDZJPWEZ.Problem(
    `There is no issue or pull request ${number} in ${(0, import_chunk_KDZJPWEZ.code)(host.repository.name)}. Check \`issue\`.`,
    "usage"
  );
  const read = await (0, import_chunk_O4SGYSGT.learn)(
    "read the issue",
    () => readLive(forge, number, kind).catch(
      (error) => !fromEvent && (0, import_chunk_TGFOTYJL.hasStatus)(error, 404) ? missing : Promise.reject(error)
    )
  );
  if (read.is !== "known")
    return { subject, labels: [], read, ...fromEvent && { text: event.text, pull: event.pull } };
  if (read.value instanceof import_chunk_KDZJPWEZ.Problem) throw read.value;
  return { ...read.value, read };
}
function requireHeadCheckout({ head, branch }, pull, event, host) {
  if (pull.fork || branch === pull.headBranch || head === pull.headCommit || head === event.pull?.headCommit) return;
  const found = branch ? `the branch ${(0, import_chunk_KDZJPWEZ.code)(branch)}` : "a detached commit, such as the merge commit";
  const expression = event.pull ? ` (in general, ${(0, import_chunk_KDZJPWEZ.code)("ref: ${{ github.event.pull_request.head.ref }}")})` : "";
  const remedy = host.kind === "workflow" ? `Give actions/checkout ${(0, import_chunk_KDZJPWEZ.code)(`ref: ${pull.headBranch}`)}${expression}.` : `Run ${(0, import_chunk_KDZJPWEZ.code)(`git switch ${pull.headBranch}`)}.`;
  throw (0, import_chunk_KDZJPWEZ.badInput)(`A pass on a pull request needs its head branch checked out, and this is ${found}. ${remedy}`);
}
async function chooseTarget({ remote, host }, { inputs, found, event, pull }, heads) {
  if (pull && (inputs.target ?? pull.headBranch) === pull.headBranch) requireHeadCheckout(found, pull, event, host);
  const { branch } = found;
  const checkedOut = branch && (heads?.has(branch) ?? true) && !(0, import_chunk_HS3COY7H.isCheckpointBranch)(branch) ? branch : void 0;
  const target = inputs.target ?? pull?.headBranch ?? checkedOut ?? event.defaultBranch ?? await remote.defaultBranch();
  if (!target) throw (0, import_chunk_KDZJPWEZ.badInput)("The remote has no default branch. Set `target`.");
  if (heads && !heads.has(target) && !pull?.fork) {
    throw (0, import_chunk_KDZJPWEZ.badInput)(`The remote has no branch ${(0, import_chunk_KDZJPWEZ.code)(target)}. Push it, or set \`target\` to a branch that exists.`);
  }
  return target;
}
async function readPullHistory(bench, pull, heads, base) {
  const { history, store } = bench;
  const [baseTip, headTip = base] = [heads.get(pull.baseBranch), heads.get(pull.headBranch)];
  const mergeBase = baseTip && await history.mergeBase(baseTip, base);
  if (!baseTip || !mergeBase) throw new import_chunk_KDZJPWEZ.Problem(`it shares no history with ${(0, import_chunk_KDZJPWEZ.code)(pull.baseBranch)}`);
  const [commits] = await Promise.all([history.range(baseTip, headTip), store.fetch([baseTip, mergeBase, headTip])]);
  const reverts = await (0, import_chunk_ZHVP3G3L.remoteTempCommits)(bench, commits);
  const stand = await (0, import_chunk_ZHVP3G3L.standing)(store, reverts, headTip);
  let tree = base;
  for (const revert of stand) if (revert.good) tree = await (0, import_chunk_ZHVP3G3L.undo)(store, revert, tree) ?? tree;
  const reported = stand.find(({ good }) => !good) ?? stand[0];
  return { baseTip, mergeBase, reverts, standing: reported, repair: await store.diff(base, tree) };
}
var FORK = {
  is: "unknown",
  why: "the pull request comes from a fork, and work on a fork's branch cannot be checkpointed"
};
var firstUnknown = (...facts) => facts.find((fact) => fact.is === "unknown") ?? (0, import_chunk_O4SGYSGT.known)("read");
async function evaluate({ bench, found, place }, question) {
  const { inputs } = question;
  const { event } = place;
  const { store, remote, checkout, log } = bench;
  const { number } = requestedSubject(inputs, bench.host, event);
  const askRemote = (0, import_chunk_O4SGYSGT.learn)("list the branches of the remote", () => remote.heads());
  const local = Promise.all([
    (0, import_chunk_O4SGYSGT.learn)("read the checkout's refs", () => checkout.refs()),
    (0, import_chunk_O4SGYSGT.learn)("look at the workspace", () => (0, import_chunk_SYJEAO6F.capture)(bench, found.head))
  ]);
  const [assignment, heads, [refs, dirtOnHead]] = await Promise.all([
    readAssignment(bench, inputs, event, question.task),
    askRemote,
    local
  ]).finally(() => Promise.all([askRemote, local]));
  const { subject, pull } = assignment;
  const choice = await (0, import_chunk_O4SGYSGT.learn)(
    "find the target branch",
    () => chooseTarget(bench, { inputs, found, event, pull }, (0, import_chunk_O4SGYSGT.valueOf)(heads)).catch((error) => {
      if (error instanceof import_chunk_KDZJPWEZ.Problem && error.exit === "usage") return error;
      throw error;
    })
  );
  const target = (0, import_chunk_O4SGYSGT.valueOf)(choice) ?? found.branch ?? "HEAD";
  if (target instanceof import_chunk_KDZJPWEZ.Problem) throw target;
  const targetTip = pull?.fork ? void 0 : (0, import_chunk_O4SGYSGT.valueOf)(heads)?.get(target);
  const dirt = await (0, import_chunk_O4SGYSGT.learn)("find where the checkout stands on the target", async () => {
    const lastSeen = (0, import_chunk_O4SGYSGT.valueOf)(refs)?.[`refs/remotes/origin/${target}`];
    const base = (targetTip && await (0, import_chunk_F7GVS53P.newestShared)(bench, targetTip, found.head, lastSeen)) ?? found.head;
    return base === found.head ? (0, import_chunk_O4SGYSGT.valueOf)(dirtOnHead) : (0, import_chunk_SYJEAO6F.capture)(bench, base);
  });
  const start = (0, import_chunk_O4SGYSGT.valueOf)(dirt) ?? { base: found.head, changes: [], omissions: [] };
  store.adopt(start.base);
  const live = pull?.fork ? FORK : heads;
  const ask = async (what, find) => live.is === "known" ? (0, import_chunk_O4SGYSGT.learn)(what, () => find(live.value)) : live;
  const pullHistory = pull && await ask("read the pull request's commits", (all2) => readPullHistory(bench, pull, all2, start.base));
  const checkpoints = await ask(
    "fetch the checkpoints",
    (all2) => (0, import_chunk_O4SGYSGT.discover)(store, all2, (parsed) => parsed.subject.kind === subject.kind && parsed.subject.number === number)
  );
  const all = (0, import_chunk_O4SGYSGT.valueOf)(checkpoints) ?? [];
  const judged = all.find(({ name }) => name === inputs.name);
  const surroundings = firstUnknown(live, assignment.read, choice, refs, dirtOnHead, dirt);
  let examination = import_chunk_O4SGYSGT.NOTHING_TO_EXAMINE;
  if (targetTip && surroundings.is === "known") {
    const text = assignment.text && (0, import_chunk_6D2EUVJ2.fingerprint)(assignment.text);
    const setting = {
      subject,
      target,
      targetTip,
      dirt: start,
      fingerprint: text,
      approved: question.approved ?? []
    };
    if (judged) {
      log.progress("Checking the saved work\u2026");
      examination = await (0, import_chunk_O4SGYSGT.examineCheckpoint)(bench, judged, setting);
    } else if (inputs.import && checkpoints.is === "known" && !all[0]) {
      const { examineImport } = await Promise.resolve().then(() => __toESM(require("./import-OZNFQDV4.js")));
      examination = await examineImport(bench, inputs.import, setting, (0, import_chunk_O4SGYSGT.valueOf)(heads) ?? /* @__PURE__ */ new Map());
    }
  }
  const facts = {
    ...examination.facts,
    revert: (0, import_chunk_O4SGYSGT.derive)(pullHistory ?? (0, import_chunk_O4SGYSGT.known)(void 0), (history) => (0, import_chunk_O4SGYSGT.known)(history?.standing)),
    surroundings,
    found: (0, import_chunk_O4SGYSGT.derive)(
      surroundings.is === "known" ? checkpoints : import_chunk_O4SGYSGT.MOOT,
      () => (0, import_chunk_O4SGYSGT.known)({ ours: examination !== import_chunk_O4SGYSGT.NOTHING_TO_EXAMINE, otherNames: [...new Set(all.map(({ name }) => name))] })
    )
  };
  const resume = (0, import_chunk_ZRDQ4DAS.resumeMode)(inputs.resume, inputs.name, assignment.labels);
  return {
    ...examination,
    verdict: (0, import_chunk_ZRDQ4DAS.decide)(facts, { ...inputs, resume, automatic: bench.host.automatic }),
    assignment,
    target,
    heads: (0, import_chunk_O4SGYSGT.valueOf)(heads) ?? /* @__PURE__ */ new Map(),
    refs: (0, import_chunk_O4SGYSGT.valueOf)(refs) ?? {},
    dirt: start,
    pullHistory: pullHistory && (0, import_chunk_O4SGYSGT.valueOf)(pullHistory),
    checkpoints: all,
    judged
  };
}
var PASSES_REMEMBERED = 20;
var asBranch = ({ branch, tip }) => ({ branch, commit: tip.id });
function planOf(bench, { verdict, landing, pullHistory, dirt }) {
  if (verdict.verdict === "resume") return landing?.plan?.changes ?? [];
  const repair = verdict.reason === "mid-revert" ? pullHistory?.repair ?? [] : [];
  return (0, import_chunk_O4SGYSGT.planFor)(bench, repair, [], dirt).overwrites[0] ? [] : repair;
}
function trustedManifest({ judged, verdict }) {
  const malformed = verdict.checks.some(({ reason, result }) => reason === "malformed" && result === "failed");
  return malformed ? void 0 : judged?.manifest;
}
function carriedJournal(evaluation) {
  const { verdict, saved, judged } = evaluation;
  if (verdict.verdict === "resume") return (0, import_chunk_U6WIE4PR.compact)((0, import_chunk_O4SGYSGT.stampRequests)(saved?.journal ?? [], judged?.savedAt ?? Date.now()));
  return { records: (0, import_chunk_U6WIE4PR.uncertainEffects)(trustedManifest(evaluation)?.journal ?? saved?.journal ?? []), forgotten: 0 };
}
function openingOf({ host }, inputs, evaluation, restored) {
  const { verdict, judged, saved, landing, assignment } = evaluation;
  const manifest = trustedManifest(evaluation);
  const resumed = verdict.verdict === "resume" ? saved : void 0;
  return {
    id: (0, import_node_crypto.randomUUID)(),
    number: (manifest?.pass.number ?? Number(judged !== void 0)) + 1,
    at: Date.now(),
    verdict,
    subject: assignment.subject,
    target: evaluation.target,
    name: inputs.name,
    triggerLabel: inputs["trigger-label"],
    where: { kind: host.kind, run: host.run, runUrl: host.runUrl, webUrl: host.webUrl },
    fork: assignment.pull?.fork ?? false,
    checkpoint: judged && {
      ...asBranch(judged),
      savedAt: judged.savedAt,
      base: saved?.base ?? manifest?.base,
      parkedWorkflows: manifest?.parkedWorkflows !== void 0
    },
    imported: evaluation.imported,
    others: evaluation.checkpoints.filter((other) => other !== judged).map(({ branch, name }) => ({ branch, name })),
    restored: (0, import_chunk_DNTL4JEI.pathsOf)(restored),
    moved: landing?.movements[0]?.commits ?? 0,
    conflicts: resumed ? [.../* @__PURE__ */ new Set([...resumed.conflicts, ...(0, import_chunk_DNTL4JEI.pathsOf)(landing?.plan?.conflicts ?? [])])] : [],
    omissions: resumed?.omissions ?? [],
    passedOver: resumed?.passedOver,
    awaiting: evaluation.conversation?.awaiting ?? [],
    history: (manifest ? [...manifest.history, manifest.pass] : []).slice(-PASSES_REMEMBERED).map(({ number, startedAt, start, ending }) => ({ number, startedAt, start, ending }))
  };
}
async function newPass({ bench, found, git }, { inputs, startedAt, watchdogScript, owner }, evaluation) {
  const { assignment, judged, dirt, pullHistory } = evaluation;
  const restored = planOf(bench, evaluation);
  const opening = openingOf(bench, inputs, evaluation, restored);
  const saved = evaluation.verdict.verdict === "resume" ? evaluation.saved : void 0;
  const manifest = trustedManifest(evaluation);
  const text = assignment.text && (0, import_chunk_6D2EUVJ2.fingerprint)(assignment.text);
  const isRestored = (0, import_chunk_DNTL4JEI.byPath)(restored);
  const added = (0, import_chunk_DNTL4JEI.pathsOf)(restored.filter(({ before }) => !before));
  const [pinned = added, tree = dirt.base] = await Promise.all([
    bench.log.attempt("check the ignore rules", () => bench.worktree.ignored(added)),
    // A fix that was put back counts as new work, so then the tree stays the base's.
    saved && bench.store.overlay(dirt.base, restored)
  ]);
  return {
    id: opening.id,
    number: opening.number,
    startedAt,
    deadline: (0, import_chunk_OFWQW6VU.deadlineOf)(startedAt, inputs.budget, inputs.reserve),
    settings: { ...inputs, token: void 0, secrets: void 0 },
    host: bench.host,
    git,
    layout: found.layout,
    watchdogScript,
    owner,
    node: inputs["keep-dependencies"] && (0, import_chunk_DNTL4JEI.nodeOnPath)(),
    subject: assignment.subject,
    target: evaluation.target,
    pull: assignment.pull && {
      ...assignment.pull,
      baseTip: pullHistory?.baseTip,
      mergeBase: pullHistory?.mergeBase,
      reverts: pullHistory?.reverts ?? []
    },
    fingerprint: text,
    history: opening.history,
    unfinishedBefore: manifest ? (await Promise.resolve().then(() => __toESM(require("./manifest-CMNIGVBA.js")))).unfinishedPasses(manifest, text) : 0,
    start: {
      head: found.head,
      base: dirt.base,
      tree,
      refs: evaluation.refs,
      heads: [...evaluation.heads],
      dirt: { ...dirt, changes: dirt.changes.filter(({ path }) => !isRestored.has(path)) }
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
