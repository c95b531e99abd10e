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
  sweep: () => sweep
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_ALHOB73G = require("./chunk-ALHOB73G.js");
var import_chunk_RMVYMTRI = require("./chunk-RMVYMTRI.js");
var import_chunk_U347GYDH = require("./chunk-U347GYDH.js");
var import_chunk_RTC4DEY3 = require("./chunk-RTC4DEY3.js");
function whyStalled(manifest, now) {
  const { continues, dispatched, pass, stopped, fingerprint } = manifest;
  if (!continues || dispatched || (0, import_chunk_RMVYMTRI.unfinishedPasses)(manifest, fingerprint) >= continues.maxPasses) return void 0;
  if (!pass.ending) return pass.run && "died";
  return pass.cause === "usage-limit" && Date.parse(stopped?.resetsAt ?? "") <= now ? "limit-reset" : void 0;
}
var WHY = { "limit-reset": "the agent's usage limit has reset", died: "its runner died" };
async function rewrite({ store, storage }, { branch, name, subject }, parent, manifest) {
  const files = { [import_chunk_RMVYMTRI.MANIFEST_PATH]: (0, import_chunk_ALHOB73G.writeManifest)(manifest) };
  const { commit } = await store.commit({ parent, files, message: (0, import_chunk_RMVYMTRI.markerMessage)(name, subject), at: Date.now() });
  await storage.write({ branch, commit });
  return commit;
}
async function continueOne(repo, forge, checkpoint, dryRun) {
  const { manifest, editedByHand, subject, tip } = checkpoint;
  if (!manifest?.continues || editedByHand || (0, import_chunk_RMVYMTRI.whyForeign)(manifest, { repository: repo.host.repository, subject }))
    return void 0;
  const stalled = whyStalled(manifest, Date.now());
  const { run } = manifest.pass;
  if (!stalled || stalled === "died" && run && await forge.isRunning(run)) return void 0;
  if (dryRun) return { result: "would dispatch", why: WHY[stalled] };
  const marked = await rewrite(repo, checkpoint, tip.id, { ...manifest, dispatched: true });
  try {
    await forge.dispatch(manifest.continues, subject.number);
  } catch (error) {
    if (!(0, import_chunk_U347GYDH.mayHaveHappened)(error)) await rewrite(repo, checkpoint, marked, manifest);
    throw error;
  }
  return { result: "dispatched", why: WHY[stalled] };
}
async function continueStalled(repo, heads, dryRun) {
  const { forge, storage } = repo;
  if (!forge) throw new import_chunk_RTC4DEY3.Problem("`continue` needs a token that may dispatch the workflow. Set GITHUB_TOKEN.");
  const results = /* @__PURE__ */ new Map();
  const all = await storage.list(heads, () => true);
  for (const number of new Set(all.map(({ subject }) => subject.number))) {
    const [latest] = (0, import_chunk_RMVYMTRI.newestFirst)(all.filter(({ subject }) => subject.number === number));
    if (!latest) continue;
    const result = await continueOne(repo, forge, latest, dryRun).catch((error) => ({
      result: "failed",
      why: (0, import_chunk_RTC4DEY3.explain)(error)
    }));
    if (result) results.set(latest.branch, result);
  }
  return results;
}
var STILL_WANTED = "it is still wanted";
async function isClosed({ forge }, subject) {
  if (!forge) return false;
  try {
    return await forge.isClosed(subject);
  } catch (error) {
    if ((0, import_chunk_U347GYDH.isMissing)(error)) return false;
    throw error;
  }
}
async function sweepHeads(repo, heads, inputs) {
  const { remote, history } = repo;
  const named = [...heads].flatMap(([branch, commit]) => {
    const parsed = (0, import_chunk_RMVYMTRI.parseBranch)(branch);
    return parsed?.name === inputs.name ? { ...parsed, branch, commit } : [];
  });
  if (named.length === 0) return [];
  const tips = await history.describe(named.map(({ commit }) => commit));
  const targetTip = heads.get(inputs.target ?? await remote.defaultBranch() ?? "");
  if (!targetTip) throw new import_chunk_RTC4DEY3.Problem("The remote has no such target branch. Set `target` to one that exists.");
  const states = /* @__PURE__ */ new Map();
  const rows = [];
  for (const { branch, commit, subject, form } of named) {
    const tip = tips.get(commit);
    if (!tip || form.is !== "ours" && !(0, import_chunk_RMVYMTRI.markerName)(tip.subject)) continue;
    const age = Date.now() - tip.committedAt;
    try {
      const closed = states.get(subject.number) ?? isClosed(repo, subject);
      states.set(subject.number, closed);
      const due = (0, import_chunk_RMVYMTRI.whySwept)(await closed, age, inputs.retention);
      const stays = due ? await repo.storage.delete({ branch, commit }, { targetTip, dryRun: inputs["dry-run"] }) : STILL_WANTED;
      const why = stays ?? (due === "closed" ? "its issue is closed" : "it is past `retention`");
      rows.push({ branch, age, why, result: stays ? "kept" : inputs["dry-run"] ? "would delete" : "deleted" });
    } catch (error) {
      rows.push({ branch, age, result: "failed", why: (0, import_chunk_RTC4DEY3.explain)(error) });
    }
  }
  return rows;
}
async function sweep(repo, heads, inputs) {
  if (!repo.forge)
    repo.log.warn("With no token, closed issues cannot be seen, so only `retention` counts. Set GITHUB_TOKEN.");
  const rows = await sweepHeads(repo, heads, inputs);
  if (!inputs.continue) return rows;
  const wanted = new Set(rows.flatMap(({ branch, why }) => why === STILL_WANTED ? branch : []));
  const started = await continueStalled(
    repo,
    new Map([...heads].filter(([branch]) => wanted.has(branch))),
    inputs["dry-run"]
  );
  return rows.map((row) => ({ ...row, ...started.get(row.branch) }));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  sweep
});
