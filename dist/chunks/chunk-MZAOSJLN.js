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
  buildWork: () => buildWork,
  markedFiles: () => markedFiles
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_4QEEMCOW = require("./chunk-4QEEMCOW.js");
var import_chunk_ITLR66NP = require("./chunk-ITLR66NP.js");
var import_chunk_V5M66XOS = require("./chunk-V5M66XOS.js");
async function markedFiles(store, base, tree) {
  const marked = [];
  for await (const { change, before = "", after = "" } of store.contents(await store.diffWithMarkers(base, tree))) {
    if ((0, import_chunk_4QEEMCOW.addsConflictMarkers)(before, after)) marked.push(change.path);
  }
  return marked;
}
async function buildWork(context, files, head, busy) {
  const { store, checkout, pass } = context;
  const { base, changes, omissions } = files;
  const moved = head !== void 0 && head !== pass.start.head;
  const [tree, commits, unpushed] = await Promise.all([
    store.overlay(base, changes),
    moved ? checkout.commits([head], [pass.start.head]) : [],
    moved ? checkout.commits([head], [pass.start.head, base], 50) : []
  ]);
  const local = await (0, import_chunk_4QEEMCOW.tempCommits)(
    commits,
    async (parent, prefix) => (await checkout.commits([parent])).map(({ id }) => id).find((id) => id.startsWith(prefix))
  );
  const reverts = await (0, import_chunk_4QEEMCOW.standing)(store, [...local, ...pass.pull?.reverts ?? []], tree);
  const from = changes[0] || base !== pass.start.base ? [.../* @__PURE__ */ new Set([base, pass.start.base])] : [];
  const [inWork = [], sinceStart = []] = await Promise.all(from.map((commit) => markedFiles(store, commit, tree)));
  const pushedHere = sinceStart[0] ? await context.checkout.madeHere() : /* @__PURE__ */ new Set();
  const ownPaths = await store.pathsChangedBy(commits.filter(({ id }) => pushedHere.has(id)));
  const marked = [.../* @__PURE__ */ new Set([...inWork, ...sinceStart.filter((path) => ownPaths.has(path))])];
  const stray = marked.filter((path) => !pass.carried.conflicts.includes(path));
  return {
    base,
    changes,
    omissions,
    tree,
    head,
    unsettled: [
      ...busy,
      ...stray[0] ? [`conflict markers were added to ${(0, import_chunk_V5M66XOS.codeList)(stray)}`] : [],
      ...reverts.map(import_chunk_ITLR66NP.describeStandingRevert)
    ],
    conflicts: marked.filter((path) => pass.carried.conflicts.includes(path)),
    subjects: unpushed.map(({ subject }) => subject).reverse(),
    revert: reverts.findLast(({ id }) => unpushed.some((commit) => commit.id === id))
  };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  buildWork,
  markedFiles
});
