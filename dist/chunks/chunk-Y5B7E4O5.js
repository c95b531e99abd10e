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
  remoteTempCommits: () => remoteTempCommits,
  standing: () => standing,
  tempCommits: () => tempCommits,
  undo: () => undo
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_RMVYMTRI = require("./chunk-RMVYMTRI.js");
async function tempCommits(commits, resolve) {
  const found = [];
  for (const { id, parents, subject } of commits) {
    const [parent] = parents;
    if (!parent || !(0, import_chunk_RMVYMTRI.isTempSubject)(subject)) continue;
    const named = (0, import_chunk_RMVYMTRI.namedGoodCommit)(subject);
    found.push({ id, parent, good: named && await resolve(parent, named) });
  }
  return found;
}
async function remoteTempCommits({ history, store }, commits) {
  const found = await tempCommits(commits, (parent, prefix) => history.resolve(parent, prefix));
  await store.fetch(found.flatMap(({ id, parent }) => [id, parent]));
  return found;
}
async function undo(store, { id, parent }, tree) {
  const merge = await store.merge(id, tree, parent);
  return merge.changesNothing || merge.conflicts.length > 0 ? void 0 : merge.tree;
}
async function standing(store, commits, tree) {
  const found = [];
  for (const commit of commits) if (await undo(store, commit, tree)) found.push(commit);
  return found;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  remoteTempCommits,
  standing,
  tempCommits,
  undo
});
