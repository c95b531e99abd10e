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
  addsConflictMarkers: () => addsConflictMarkers,
  agentFailure: () => agentFailure,
  differsInSubstance: () => differsInSubstance,
  digestOfWork: () => digestOfWork,
  isReserved: () => isReserved,
  judgeAgent: () => judgeAgent,
  judgeWork: () => judgeWork,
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
var import_chunk_V5M66XOS = require("./chunk-V5M66XOS.js");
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
function differsInSubstance(before, after) {
  if (before.includes("\0") || after.includes("\0")) return before !== after;
  const solid = (text) => text.replace(/[ \t\r\n\f\v]+/g, "");
  return solid(before) !== solid(after);
}
var countMarkers = (text, pattern) => text.match(pattern)?.length ?? 0;
function addsConflictMarkers(before, after) {
  return [/^<{7}( |\r?$)/gm, /^>{7}( |\r?$)/gm].some(
    (pattern) => countMarkers(after, pattern) > countMarkers(before, pattern)
  );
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
  addsConflictMarkers,
  agentFailure,
  differsInSubstance,
  digestOfWork,
  isReserved,
  judgeAgent,
  judgeWork,
  parkWorkflows,
  remoteTempCommits,
  standing,
  tempCommits,
  undo,
  workOf
});
