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
  netChange: () => netChange
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_JI5TLW4E = require("./chunk-JI5TLW4E.js");
var import_chunk_3NWPRLQC = require("./chunk-3NWPRLQC.js");
var import_chunk_RMVYMTRI = require("./chunk-RMVYMTRI.js");
var import_chunk_RTC4DEY3 = require("./chunk-RTC4DEY3.js");
async function authorship({ pass, checkout, store }, work, gating = false) {
  const moved = work.head !== void 0 && work.head !== pass.start.head;
  const commits = moved ? await checkout.commits([work.head ?? ""], [pass.start.head]) : [];
  const { madeHere, resolved } = moved || gating ? await checkout.reflog() : { madeHere: /* @__PURE__ */ new Set(), resolved: Array() };
  const [own, pulled, inBase, sinceStart] = await Promise.all([
    store.pathsChangedBy(commits.filter(({ id }) => madeHere.has(id))),
    store.pathsChangedBy(commits.filter(({ id }) => !madeHere.has(id))),
    work.base === pass.start.base ? [] : checkout.commits([work.base], [pass.start.base]),
    store.diff(pass.start.tree, work.tree)
  ]);
  const uncommitted = moved ? await store.diff(work.head ?? "", work.tree) : [];
  for (const path of (0, import_chunk_RMVYMTRI.pathsOf)([...uncommitted, ...pass.carried.restored])) own.add(path);
  const isOwn = ({ path }) => !moved || own.has(path);
  const [newWork, unread] = [sinceStart.filter(isOwn), (0, import_chunk_3NWPRLQC.presentButUnread)(work)];
  const isNew = ({ change }) => !change || (0, import_chunk_RMVYMTRI.changesNotIn)([change], pass.carried.restored).length > 0;
  return {
    newWork,
    unread,
    // Resolving a pull request's conflicts can be the whole task.
    changed: newWork.length > 0 || pass.pull !== void 0 && commits.some(({ id }) => resolved.includes(id)) || unread.some(isNew) || work.omissions.some(({ reason }) => reason === "submodule-edits"),
    pulled,
    pushedToTarget: inBase.some(({ id }) => madeHere.has(id)),
    commits: [...commits.map(({ id }) => id), ...gating ? madeHere : []],
    isOwn
  };
}
async function netChange(context, work, { isOwn }, { asking, refs }) {
  const { pass, store, remote, checkout } = context;
  if (!pass.pull || pass.pull.fork) {
    const inWork = (0, import_chunk_RMVYMTRI.byPath)(work.changes);
    const changes = await store.diff(pass.start.base, work.tree);
    return { from: pass.start.base, changes: changes.filter((change) => isOwn(change) || inWork.has(change.path)) };
  }
  let from = pass.pull.mergeBase;
  if (!from || work.head !== pass.start.head) {
    const [head, { baseBranch }] = [work.head ?? pass.start.head, pass.pull];
    const tip = asking === "never" ? refs[`refs/remotes/origin/${baseBranch}`] : (await remote.heads()).get(baseBranch);
    from = (tip && await (asking === "never" ? checkout.mergeBase(tip, head) : (0, import_chunk_JI5TLW4E.newestShared)(context, tip, head))) ?? from;
  }
  if (!from) throw new import_chunk_RTC4DEY3.Problem("the pull request's merge base is unknown");
  return { from, changes: await store.diff(from, work.tree) };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  authorship,
  netChange
});
