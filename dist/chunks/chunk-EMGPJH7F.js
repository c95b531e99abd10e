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
var import_chunk_PWB5IVCE = require("./chunk-PWB5IVCE.js");
var import_chunk_PLE553WU = require("./chunk-PLE553WU.js");
var import_chunk_QSBMPSML = require("./chunk-QSBMPSML.js");
var import_chunk_3DYYIPKJ = require("./chunk-3DYYIPKJ.js");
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
  for (const path of (0, import_chunk_PLE553WU.pathsOf)([...uncommitted, ...pass.carried.restored])) own.add(path);
  const isOwn = ({ path }) => !moved || own.has(path);
  return {
    newWork: sinceStart.filter(isOwn),
    unread: (0, import_chunk_QSBMPSML.missingWork)(work.omissions).filter(({ reason }) => reason !== "set-aside" && reason !== "secret-name"),
    pulled,
    pushedToTarget: inBase.some(({ id }) => madeHere.has(id)),
    commits: [...commits.map(({ id }) => id), ...gating ? madeHere : []],
    isOwn
  };
}
async function netChange(context, work, { isOwn }) {
  const { pass, store, remote } = context;
  if (!pass.pull || pass.pull.fork) {
    const inWork = (0, import_chunk_PLE553WU.byPath)(work.changes);
    const changes = await store.diff(pass.start.base, work.tree);
    return { from: pass.start.base, changes: changes.filter((change) => isOwn(change) || inWork.has(change.path)) };
  }
  let from = pass.pull.mergeBase;
  if (!from || work.head !== pass.start.head) {
    const tip = (await remote.heads()).get(pass.pull.baseBranch);
    from = (tip && await (0, import_chunk_PWB5IVCE.newestShared)(context, tip, work.head ?? pass.start.head)) ?? from;
  }
  if (!from) throw new import_chunk_3DYYIPKJ.Problem("the pull request's merge base is unknown");
  return { from, changes: await store.diff(from, work.tree) };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  authorship,
  netChange
});
