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
  authorship: () => authorship,
  judgeThreads: () => judgeThreads,
  netChange: () => netChange,
  settleThreads: () => settleThreads
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_MXU7PDKV = require("./chunk-MXU7PDKV.js");
var import_chunk_FCCTZJLJ = require("./chunk-FCCTZJLJ.js");
var import_chunk_SIFRZXN3 = require("./chunk-SIFRZXN3.js");
var import_chunk_ZC7QNHMV = require("./chunk-ZC7QNHMV.js");
var import_chunk_V5M66XOS = require("./chunk-V5M66XOS.js");
async function authorship({ pass, checkout, store }, work, gating = false) {
  const moved = work.head !== void 0 && work.head !== pass.start.head;
  const commits = moved ? await checkout.commits([work.head ?? ""], [pass.start.head]) : [];
  const madeHere = moved || gating ? await checkout.madeHere() : /* @__PURE__ */ new Set();
  const [own, pulled, inBase, sinceStart] = await Promise.all([
    store.pathsChangedBy(commits.filter(({ id }) => madeHere.has(id))),
    store.pathsChangedBy(commits.filter(({ id }) => !madeHere.has(id))),
    work.base === pass.start.base ? [] : checkout.commits([work.base], [pass.start.base]),
    store.diff(pass.start.tree, work.tree)
  ]);
  const uncommitted = moved ? await store.diff(work.head ?? "", work.tree) : [];
  for (const path of (0, import_chunk_SIFRZXN3.pathsOf)([...uncommitted, ...pass.carried.restored])) own.add(path);
  const isOwn = ({ path }) => !moved || own.has(path);
  return {
    newWork: sinceStart.filter(isOwn),
    unread: (0, import_chunk_ZC7QNHMV.missingWork)(work.omissions).filter(({ reason }) => reason !== "set-aside" && reason !== "secret-name"),
    pulled,
    pushedToTarget: inBase.some(({ id }) => madeHere.has(id)),
    commits: [...commits.map(({ id }) => id), ...gating ? madeHere : []],
    isOwn
  };
}
async function netChange(context, work, { isOwn }) {
  const { pass, store, remote } = context;
  if (!pass.pull || pass.pull.fork) {
    const inWork = (0, import_chunk_SIFRZXN3.byPath)(work.changes);
    const changes = await store.diff(pass.start.base, work.tree);
    return { from: pass.start.base, changes: changes.filter((change) => isOwn(change) || inWork.has(change.path)) };
  }
  let from = pass.pull.mergeBase;
  if (!from || work.head !== pass.start.head) {
    const tip = (await remote.heads()).get(pass.pull.baseBranch);
    from = (tip && await (0, import_chunk_FCCTZJLJ.newestShared)(context, tip, work.head ?? pass.start.head)) ?? from;
  }
  if (!from) throw new import_chunk_V5M66XOS.Problem("the pull request's merge base is unknown");
  return { from, changes: await store.diff(from, work.tree) };
}
async function linesIn({ store, pass }, { anchor, path }, version) {
  if (anchor.on === "file" || anchor.on === "unknown") return void 0;
  const commit = anchor.on === "base" ? pass.pull?.mergeBase : anchor.commit;
  if (!commit) return void 0;
  await store.fetch([commit]);
  const written = (await store.entries(commit, [path])).get(path);
  return (0, import_chunk_SIFRZXN3.isRegularFile)(written) ? (0, import_chunk_MXU7PDKV.followLines)(anchor.lines, await store.hunks(written, version)) : void 0;
}
async function changedBy(context, thread, change) {
  if (!change || change.before?.id === change.after?.id) return false;
  if (thread.anchor.on === "file") return true;
  if (!(0, import_chunk_SIFRZXN3.isRegularFile)(change.before)) return void 0;
  if (!(0, import_chunk_SIFRZXN3.isRegularFile)(change.after)) return true;
  const lines = await linesIn(context, thread, change.before);
  return lines && (0, import_chunk_MXU7PDKV.touches)(lines, await context.store.hunks(change.before, change.after));
}
async function evidenceFor(context, thread, { newWork, pulled }) {
  const change = (0, import_chunk_SIFRZXN3.byPath)(newWork).get(thread.path);
  const moved = change && !change.after && newWork.some(({ after }) => after && after.id === change.before?.id);
  if (change && (moved ?? false)) return "untouched";
  if (change && pulled.has(thread.path)) return "unknown";
  const changed = await changedBy(context, thread, change);
  const restored = (0, import_chunk_SIFRZXN3.byPath)(context.pass.carried.restored).get(thread.path);
  if (changed === false) return await changedBy(context, thread, restored) ? "earlier-pass" : "untouched";
  const net = changed && restored ? await changedBy(context, thread, { ...change, before: restored.before }) : changed;
  if (net === void 0) return "unknown";
  return net ? "changed" : "untouched";
}
async function judgeThreads(context, work, claim) {
  const { pass, forge, log } = context;
  const open = pass.threads?.filter(({ resolved }) => !resolved) ?? [];
  const live = claim?.threads[0] ? await log.attempt("read the review threads", () => forge?.threads(pass.subject).list()) : void 0;
  const results = {};
  for (const thread of open) {
    const now = live?.threads.find(({ id }) => id === thread.id);
    const evidence = await log.attempt("check a review thread's lines", () => evidenceFor(context, thread, work)) ?? "unknown";
    const claimed = claim?.threads.includes(thread.id) ?? false;
    results[thread.id] = (0, import_chunk_MXU7PDKV.judgeThread)(claimed, evidence, now && (0, import_chunk_MXU7PDKV.personRepliedSince)(thread, now));
  }
  return results;
}
async function settleThreads(context, seal, liveHead) {
  const { pass, forge, log } = context;
  if (!pass.threads || !forge) return [];
  const api = forge.threads(pass.subject);
  const atStart = new Map(pass.threads.map((thread) => [thread.id, thread]));
  const live = await log.attempt("read the review threads, so none was resolved or reopened", () => api.list());
  const succeeds = async (what, step) => await log.attempt(what, () => step().then(() => true)) ?? false;
  const reports = [];
  for (const thread of (live?.threads ?? pass.threads).filter(({ id }) => !atStart.get(id)?.resolved)) {
    const { id, path } = thread;
    const before = atStart.get(id);
    let result = seal ? seal.threads[id] ?? "unclaimed" : "incomplete";
    if (result === "earned" && !liveHead) result = "unpublished";
    if (result === "earned")
      result = (0, import_chunk_MXU7PDKV.judgeThread)(true, "changed", live && before && (0, import_chunk_MXU7PDKV.personRepliedSince)(before, thread));
    let reopened = false;
    if (live && thread.resolved && !(0, import_chunk_MXU7PDKV.resolvedByAgent)(thread, live.ourLogin)) {
      result = "by-person";
    } else if (result === "earned" && pass.settings["resolve-threads"]) {
      const resolved = await succeeds("resolve a review thread", async () => {
        await api.reply(id, `Addressed as of ${liveHead ?? ""}, by a completed pass that changed these lines.`);
        if (!thread.resolved) await api.setResolved(id, true);
      });
      if (resolved || thread.resolved) result = "resolved";
    } else if (thread.resolved && result === "earned") {
      result = "resolved";
    } else if (thread.resolved) {
      reopened = await succeeds("reopen a review thread that the agent resolved", () => api.setResolved(id, false));
      if (!reopened) result = "wrongly-resolved";
    }
    if (before ?? thread.resolved) reports.push({ id, path, result, reopened });
  }
  return reports;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  authorship,
  judgeThreads,
  netChange,
  settleThreads
});
