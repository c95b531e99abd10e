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
  deleteCheckpoint: () => deleteCheckpoint,
  whySwept: () => whySwept
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_4DRPCB46 = require("./chunk-4DRPCB46.js");
function whyNotDeletable({ onlyOurCommits, headsOpenPullRequest }) {
  if (!onlyOurCommits) return "it holds someone else's commit";
  return headsOpenPullRequest ? "it heads an open pull request" : void 0;
}
function whySwept(closed, age, retention) {
  if (closed) return "closed";
  return age > retention ? "expired" : void 0;
}
async function holdsOnlyOurCommits({ history, store }, { branch, commit }, targetTip) {
  const tip = (await (store.privateRepo.has(commit) ? store.commits([commit]) : history.describe([commit]))).get(
    commit
  );
  if (!tip || !(0, import_chunk_4DRPCB46.markerName)(tip.subject)) return false;
  if ((0, import_chunk_4DRPCB46.isCheckpointBranch)(branch)) return tip.committer === import_chunk_4DRPCB46.SAVER.email;
  return (await history.range(targetTip, commit)).every(
    ({ author }) => author === tip.author || author.includes("[bot]")
  );
}
async function deleteCheckpoint(repo, checkpoint, options) {
  const [onlyOurCommits, pullRequest] = await Promise.all([
    options.ownSnapshot === true || holdsOnlyOurCommits(repo, checkpoint, options.targetTip),
    repo.forge?.openPullRequestFrom(checkpoint.branch)
  ]);
  const forbidden = whyNotDeletable({ onlyOurCommits, headsOpenPullRequest: pullRequest !== void 0 });
  if (forbidden ?? options.dryRun) return forbidden;
  return await repo.remote.delete(checkpoint.branch, checkpoint.commit) === "moved" ? "it has moved since" : void 0;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  deleteCheckpoint,
  whySwept
});
