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
  baseOf: () => baseOf,
  currentBase: () => currentBase,
  newestShared: () => newestShared
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_SIFRZXN3 = require("./chunk-SIFRZXN3.js");
async function newestShared(repo, tip, head, floor) {
  const { checkout, history, store } = repo;
  const adopt = (commit) => {
    store.adopt(commit);
    return commit;
  };
  if (head === tip || head === floor) return adopt(head);
  const local = (await checkout.commits([head])).map(({ id }) => id);
  if (local.includes(tip)) return adopt(tip);
  const shared = await history.search(tip, (ids) => {
    const remote = new Set(ids);
    return local.find((id) => remote.has(id));
  });
  const newest = local.find((id) => id === shared || id === floor);
  if (newest) return adopt(newest);
  try {
    const base = await history.mergeBase(tip, local.at(-1) ?? head);
    if (base) await store.fetch([base]);
    return base;
  } catch (error) {
    if ((0, import_chunk_SIFRZXN3.isMissingObject)(error)) return void 0;
    throw error;
  }
}
async function baseOf(context, head, refs) {
  const { pass, files, remote, checkout, store, log } = context;
  const known = files.base.read()?.base ?? pass.start.base;
  if (head === known || pass.pull?.fork) return known;
  const live = await log.attempt("ask the remote where the target stands", async () => {
    const tip = (await remote.heads()).get(pass.target);
    return (tip && await newestShared(context, tip, head, known)) ?? known;
  });
  if (live) return live;
  const lastSeen = refs[`refs/remotes/origin/${pass.target}`];
  const base = (await checkout.commits([head], [known])).find(({ id }) => id === lastSeen)?.id ?? known;
  store.adopt(base);
  return base;
}
async function currentBase(context, refs, fresh) {
  const { files, pass } = context;
  const cached = files.base.read();
  const head = refs.HEAD;
  if (!head) return cached?.base ?? pass.start.base;
  const tracking = refs[`refs/remotes/origin/${pass.target}`] ?? "";
  if (cached?.head === head && cached.tracking === tracking && !fresh) return cached.base;
  const base = await baseOf(context, head, refs);
  if (cached?.head !== head || cached.base !== base || cached.tracking !== tracking)
    files.base.write({ head, base, tracking });
  return base;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  baseOf,
  currentBase,
  newestShared
});
