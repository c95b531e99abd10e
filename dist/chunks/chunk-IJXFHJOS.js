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
  agentFailure: () => agentFailure,
  buildWork: () => buildWork,
  judgeAgent: () => judgeAgent,
  judgeWork: () => judgeWork,
  markedFiles: () => markedFiles
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_GWVAKTBZ = require("./chunk-GWVAKTBZ.js");
var import_chunk_ITLR66NP = require("./chunk-ITLR66NP.js");
var import_chunk_V5M66XOS = require("./chunk-V5M66XOS.js");
function hitDeadline({ run, pastDeadline, endedItself }) {
  return run ? run.state === "deadline" : pastDeadline && !endedItself;
}
function agentFailure(facts) {
  const { outcome, run } = facts;
  if (hitDeadline(facts)) return "the time budget ran out";
  if (outcome === "cancelled") return "the run was cancelled or the job timed out";
  if (run?.state === "exited" && run.code !== 0) return `the agent exited with code ${run.code}`;
  if (run?.state === "lost" || run?.state === "interrupted") return "the agent was interrupted";
  if (outcome === "skipped") return "the agent was skipped";
  return outcome === "failure" ? "a step failed or timed out" : void 0;
}
var HOW_TO_CLAIM = 'the agent did not run `checkpoint done` in this pass. Give it the briefing as its prompt and let it run the command (for Claude Code: `--allowedTools "Bash(checkpoint:*)"`), or set `require-claim` to `false`';
function judgeAgent(agent, claim, policy) {
  const failure = agentFailure(agent);
  if (failure) return { reason: "agent-failed", detail: failure };
  return policy["require-claim"] && !claim ? { reason: "no-claim", detail: HOW_TO_CLAIM } : void 0;
}
function whyNewWorkIsNeeded(work, claim, policy) {
  if (work.resumed === "no") return "`require-new-work: false` excuses only a resumed pass";
  if (policy["require-new-work"]) return "set `require-new-work: false` and `verify` to accept restored work as it is";
  if (work.resumed === "partial") return "`require-new-work: false` does not cover a checkpoint that left files out";
  if (!claim) return "`require-new-work: false` needs a fresh `checkpoint done`";
  return policy.verify ? void 0 : "`require-new-work: false` needs a `verify` command";
}
function judgeWork(work, claim, policy) {
  if (work.unsettled[0]) return { reason: "unsettled", detail: work.unsettled.join("; ") };
  if (!work.substantial) return { reason: "empty-diff", detail: "the net change is nothing, or only whitespace" };
  if (work.openWork[0]) return { reason: "open-work", detail: work.openWork.slice(0, 10).join("; ") };
  const needed = work.newWork ? void 0 : whyNewWorkIsNeeded(work, claim, policy);
  if (needed) return { reason: "no-new-work", detail: `this pass changed nothing itself; ${needed}` };
  if (work.weakened[0] && !claim?.testsChanged) {
    const tests = (0, import_chunk_V5M66XOS.codeList)(work.weakened.map(({ path, test, how }) => `${test} (${how}, ${path})`));
    const remedy = `restore them, or say why with ${(0, import_chunk_V5M66XOS.code)("checkpoint done --tests-changed REASON")}`;
    return { reason: "tests-weakened", detail: `tests were weakened: ${tests}; ${remedy}` };
  }
  return void 0;
}
var countMarkers = (text, pattern) => text.match(pattern)?.length ?? 0;
function addsConflictMarkers(before, after) {
  return [/^<{7}( |\r?$)/gm, /^>{7}( |\r?$)/gm].some(
    (pattern) => countMarkers(after, pattern) > countMarkers(before, pattern)
  );
}
async function markedFiles(store, base, tree) {
  const marked = [];
  for await (const { change, before = "", after = "" } of store.contents(await store.diffWithMarkers(base, tree))) {
    if (addsConflictMarkers(before.toString(), after.toString())) marked.push(change.path);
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
  const local = await (0, import_chunk_GWVAKTBZ.tempCommits)(
    commits,
    async (parent, prefix) => (await checkout.commits([parent])).map(({ id }) => id).find((id) => id.startsWith(prefix))
  );
  const reverts = await (0, import_chunk_GWVAKTBZ.standing)(store, [...local, ...pass.pull?.reverts ?? []], tree);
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
  agentFailure,
  buildWork,
  judgeAgent,
  judgeWork,
  markedFiles
});
