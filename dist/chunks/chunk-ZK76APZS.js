import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  SAVER,
  isCheckpointBranch,
  markerName
} from "./chunk-KTSXPOPX.js";

// src/rules/deletion.ts
function whyNotDeletable({ onlyOurCommits, headsOpenPullRequest }) {
  if (!onlyOurCommits) return "it holds someone else's commit";
  return headsOpenPullRequest ? "it heads an open pull request" : void 0;
}
function whySwept(closed, age, retention) {
  if (closed) return "closed";
  return age > retention ? "expired" : void 0;
}

// src/pass/retire.ts
async function holdsOnlyOurCommits({ history }, { branch, commit }, targetTip) {
  const tip = (await history.describe([commit])).get(commit);
  if (!tip || !markerName(tip.subject)) return false;
  if (isCheckpointBranch(branch)) return tip.committer === SAVER.email;
  return (await history.range(targetTip, commit)).every(
    ({ author }) => author === tip.author || author.includes("[bot]")
  );
}
async function retire(bench, checkpoint, options) {
  const [onlyOurCommits, pullRequest] = await Promise.all([
    options.ownSnapshot === true || holdsOnlyOurCommits(bench, checkpoint, options.targetTip),
    bench.forge?.openPullRequestFrom(checkpoint.branch)
  ]);
  const forbidden = whyNotDeletable({ onlyOurCommits, headsOpenPullRequest: pullRequest !== void 0 });
  if (forbidden ?? options.dryRun) return forbidden;
  return await bench.remote.delete(checkpoint.branch, checkpoint.commit) === "moved" ? "it has moved since" : void 0;
}

export {
  whySwept,
  retire
};
