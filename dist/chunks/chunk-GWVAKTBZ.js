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
  MANIFEST_PATH: () => MANIFEST_PATH,
  PARKED_WORKFLOWS: () => PARKED_WORKFLOWS,
  WORKFLOWS: () => WORKFLOWS,
  digestOfWork: () => digestOfWork,
  isReserved: () => isReserved,
  parkWorkflows: () => parkWorkflows,
  remoteTempCommits: () => remoteTempCommits,
  standing: () => standing,
  tempCommits: () => tempCommits,
  undo: () => undo,
  workOf: () => workOf
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_ITLR66NP = require("./chunk-ITLR66NP.js");
var import_chunk_3GAZ5LUJ = require("./chunk-3GAZ5LUJ.js");
var import_chunk_JGZ7KM2E = require("./chunk-JGZ7KM2E.js");
var MANIFEST_PATH = ".checkpoint/checkpoint.json";
var WORKFLOWS = ".github/workflows";
var PARKED_WORKFLOWS = ".checkpoint/workflows";
function isReserved(path) {
  return path === ".checkpoint" || (0, import_chunk_JGZ7KM2E.isWithin)(path, MANIFEST_PATH) || (0, import_chunk_JGZ7KM2E.isWithin)(path, PARKED_WORKFLOWS);
}
var digestOfWork = (base, workTree) => (0, import_chunk_3GAZ5LUJ.sha256)(`${base}
${workTree}
`);
function parkWorkflows(work) {
  const edits = work.filter(({ path }) => path.startsWith(`${WORKFLOWS}/`));
  return {
    parked: edits.flatMap(
      ({ path, after }) => after ? { path: PARKED_WORKFLOWS + path.slice(WORKFLOWS.length), after } : []
    ),
    deleted: edits.flatMap(({ path, after }) => after ? [] : path)
  };
}
function workOf(difference, parkedWorkflows) {
  const work = difference.filter(({ path }) => !isReserved(path));
  if (!parkedWorkflows) return work;
  return [
    ...work.filter(({ path }) => !(0, import_chunk_JGZ7KM2E.isWithin)(path, WORKFLOWS)),
    ...difference.flatMap(
      ({ path, after }) => after && path.startsWith(`${PARKED_WORKFLOWS}/`) ? { path: WORKFLOWS + path.slice(PARKED_WORKFLOWS.length), after } : []
    ),
    ...parkedWorkflows.deleted.map((path) => ({ path }))
  ];
}
async function tempCommits(commits, resolve) {
  const found = [];
  for (const { id, parents, subject } of commits) {
    const [parent] = parents;
    if (!parent || !(0, import_chunk_ITLR66NP.isTempSubject)(subject)) continue;
    const named = (0, import_chunk_ITLR66NP.namedGoodCommit)(subject);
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
  return merge.changesNothing || merge.conflicts[0] ? void 0 : merge.tree;
}
async function standing(store, commits, tree) {
  const found = [];
  for (const commit of commits) if (await undo(store, commit, tree)) found.push(commit);
  return found;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  MANIFEST_PATH,
  PARKED_WORKFLOWS,
  WORKFLOWS,
  digestOfWork,
  isReserved,
  parkWorkflows,
  remoteTempCommits,
  standing,
  tempCommits,
  undo,
  workOf
});
