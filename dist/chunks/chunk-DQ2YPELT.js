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
  checkList: () => checkList,
  checkSummary: () => checkSummary,
  checkpointLine: () => checkpointLine,
  decide: () => decide,
  locate: () => locate,
  needsHumanLabel: () => needsHumanLabel,
  nextStepsOf: () => nextStepsOf,
  openingAdvice: () => openingAdvice,
  overrideLabels: () => overrideLabels,
  recovery: () => recovery,
  resumeCaveats: () => resumeCaveats,
  resumeMode: () => resumeMode,
  verdictLine: () => verdictLine,
  wayBack: () => wayBack
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_WKCTBL2I = require("./chunk-WKCTBL2I.js");
var import_chunk_PLE553WU = require("./chunk-PLE553WU.js");
var import_chunk_QSBMPSML = require("./chunk-QSBMPSML.js");
var import_chunk_IWNJNM7M = require("./chunk-IWNJNM7M.js");
var import_chunk_3DYYIPKJ = require("./chunk-3DYYIPKJ.js");
function check(fact, objection) {
  if (fact.is === "moot") return { result: "skipped" };
  if (fact.is === "unknown") return { result: "unknown", detail: fact.why };
  const detail = objection(fact.value);
  return detail ? { result: "failed", detail } : { result: "passed" };
}
function conflicts(movements, policy) {
  const all = movements.flatMap((movement) => movement.conflicts);
  const paths = new Set(all.filter(({ text }) => policy !== "resolve" || !text).map(({ path }) => path));
  return paths.size > 0 && `the saved work conflicts with newer commits in ${(0, import_chunk_3DYYIPKJ.codeList)([...paths])}`;
}
function movedTooFar(movements, policy) {
  const commits = Math.max(0, ...movements.map((movement) => movement.commits));
  const overlap = [...new Set(movements.flatMap((movement) => movement.overlap))];
  if (policy === "exact") return commits > 0 && `the target branch has moved by ${(0, import_chunk_3DYYIPKJ.count)(commits, "commit")}`;
  return policy === "disjoint" && overlap.length > 0 && `newer commits also changed ${(0, import_chunk_3DYYIPKJ.codeList)(overlap)}`;
}
var ISSUE_OBJECTIONS = {
  same: false,
  changed: "the task was edited after the saved work began",
  unrecorded: "nothing shows that the task is unedited since the saved work began"
};
var ROWS = {
  "mid-revert": (f) => check(f.revert, (revert) => revert && (0, import_chunk_PLE553WU.describeStandingRevert)(revert)),
  "evaluation-failed": (f) => check(f.surroundings, () => false),
  "no-checkpoint": (f) => check(f.found, ({ ours, otherNames }) => !ours && otherNames.length === 0 && "there is no saved work"),
  "other-name": (f) => check(f.found, ({ ours, otherNames }) => {
    return !ours && otherNames.length > 0 && `the only saved work is under the name ${(0, import_chunk_3DYYIPKJ.codeList)(otherNames)}`;
  }),
  "pass-running": (f) => check(f.running, (running) => running && "another pass is still working on this"),
  requested: (_, p) => p.resume === "never" ? { result: "failed", detail: "a fresh start was requested" } : { result: "passed" },
  "edited-by-hand": (f) => check(f.editedByHand, (edited) => edited && "someone committed on top of the saved work"),
  malformed: (f) => check(f.flaw, (flaw) => flaw !== void 0 && `the saved work cannot be trusted: ${flaw}`),
  blocked: (f) => check(f.blockers, (blockers) => blockers.slice(0, 5).join("; ")),
  "pass-limit": (f, p) => check(f.unfinishedPasses, (passes) => {
    const reached = p.automatic && passes >= p["max-passes"];
    return reached && `${(0, import_chunk_3DYYIPKJ.count)(passes, "pass", "passes")} ended unfinished, the limit for automatic dispatches`;
  }),
  "too-old": (f, p) => check(f.age, (age) => {
    const limit = (0, import_chunk_IWNJNM7M.describeDuration)(p["max-age"]);
    return age > p["max-age"] && `the saved work is ${(0, import_chunk_IWNJNM7M.describeDuration)(age)} old, and the limit is ${limit}`;
  }),
  "issue-changed": (f) => check(f.issue, (issue) => ISSUE_OBJECTIONS[issue]),
  unsettled: (f) => check(f.settled, (settled) => !settled && "every snapshot was taken in the middle of a merge, rebase or revert"),
  "base-diverged": (f) => check(f.baseInTarget, (held) => !held && "the saved work's base commit is no longer in the target's history"),
  "already-landed": (f) => check(f.landed, (landed) => landed && "the target branch already holds the saved work"),
  conflict: (f, p) => check(f.movements, (movements) => conflicts(movements, p["base-policy"])),
  "base-moved": (f, p) => check(f.movements, (movements) => {
    const moved = movedTooFar(movements, p["base-policy"]);
    return moved && `${moved}, which ${(0, import_chunk_3DYYIPKJ.code)(`base-policy: ${p["base-policy"]}`)} does not allow`;
  }),
  "checkout-behind": (f) => check(f.baseInCheckout, (held) => !held && "this checkout is older than the saved work"),
  "workspace-dirty": (f) => check(f.overwrites, (paths) => paths.length > 0 && `restoring would overwrite changes to ${(0, import_chunk_3DYYIPKJ.codeList)(paths)}`)
};
var STOPS = ["pass-running", "blocked", "pass-limit"];
var OVERRIDABLE = ["edited-by-hand", "too-old", "issue-changed"];
function decide(facts, policy) {
  const checks = Object.entries(ROWS).map(([reason, row]) => {
    const result = row(facts, policy);
    const overridden = result.result === "failed" && policy.resume === "force" && OVERRIDABLE.includes(reason);
    return overridden ? { reason, ...result, result: "overridden" } : { reason, ...result };
  });
  const first = checks.find(({ result }) => result !== "passed" && result !== "overridden");
  if (!first) {
    const overridden = checks.flatMap((entry) => entry.result === "overridden" ? entry.detail : []);
    return {
      verdict: "resume",
      reason: overridden.length > 0 ? "forced" : "safe",
      detail: overridden.join("; "),
      checks
    };
  }
  if (first.result === "failed") {
    const verdict = STOPS.includes(first.reason) ? "stop" : "clean";
    return { verdict, reason: first.reason, detail: first.detail, checks };
  }
  const detail = first.result === "unknown" ? first.detail : `could not check ${(0, import_chunk_3DYYIPKJ.code)(first.reason)}`;
  return { verdict: "clean", reason: "evaluation-failed", detail, checks };
}
var overrideLabels = (name) => ({
  restart: `${name}:restart`,
  resume: `${name}:resume`
});
var needsHumanLabel = (name) => `${name}:needs-human`;
function resumeMode(input, name, labels) {
  const has = (label) => labels.some((candidate) => candidate.toLowerCase() === label);
  const { restart, resume } = overrideLabels(name);
  if (has(restart)) return "never";
  return has(resume) ? "force" : input;
}
function nextStepsFor(context) {
  const { shell, name, triggerLabel, awaiting = "FILE", otherName = "NAME" } = context;
  const { resume, restart } = overrideLabels(name);
  const answer = (verb) => (0, import_chunk_3DYYIPKJ.code)(`/checkpoint ${verb} ${awaiting}`, 400);
  const comment = `comment ${answer("approve")} or ${answer("reject")}`;
  const dropOwn = `delete its branch ${context.ownBranch ? `${(0, import_chunk_3DYYIPKJ.code)(context.ownBranch)} ` : ""}if it has one`;
  if (shell) {
    return {
      dropOwn,
      again: "run the command again",
      force: "add `--resume force`",
      restart: "add `--resume never`",
      approve: `add ${(0, import_chunk_3DYYIPKJ.code)(`--approve ${awaiting}`, 400)} (or, on a forge, ${comment})`,
      otherName: (0, import_chunk_3DYYIPKJ.code)(`--name ${otherName}`)
    };
  }
  return {
    dropOwn,
    again: triggerLabel ? `apply the ${(0, import_chunk_3DYYIPKJ.code)(triggerLabel)} label again` : "dispatch the agent again",
    force: `add the label ${(0, import_chunk_3DYYIPKJ.code)(resume)}`,
    restart: `add the label ${(0, import_chunk_3DYYIPKJ.code)(restart)}`,
    approve: comment,
    otherName: (0, import_chunk_3DYYIPKJ.code)(`name: ${otherName}`)
  };
}
var liftable = (retry) => ({
  retry,
  wayOut: (ways) => `Let this pass run. Or, to use the saved work: cancel the pass, ${ways.dropOwn}, ${retry(ways)}.`
});
var overridable = liftable(({ force, again }) => `${force} and ${again}`);
var byHand = () => "Let this pass run. To keep any of the saved work, recover it by hand.";
var nothing = () => "Nothing to do.";
var REASONS = {
  "mid-revert": {
    check: "No temporary revert stands on the pull request",
    wayOut: () => "Do not merge until a commit undoes the `TEMP:` commit."
  },
  "evaluation-failed": {
    check: "The issue, the remote and the workspace could be read",
    ...liftable(({ again }) => `and ${again}`)
  },
  "no-checkpoint": { check: "There is saved work", wayOut: nothing },
  "other-name": {
    check: "It carries this pipeline's name",
    ...liftable(({ otherName, again }) => `set ${otherName} and ${again}`)
  },
  "pass-running": {
    check: "Its pass has ended",
    wayOut: ({ again }) => `Wait for that run to end, or cancel it, then ${again}.`
  },
  requested: { check: "No fresh start was requested", wayOut: nothing },
  "edited-by-hand": { check: "Nobody committed on top of it", ...overridable },
  malformed: { check: "It is whole, and meant for this issue and branch", wayOut: byHand },
  blocked: {
    check: "It awaits no approval",
    wayOut: ({ approve, restart, again }) => `Read the file, ${approve}, then ${again}. To start over, ${restart} first.`
  },
  "pass-limit": {
    check: "Automatic passes are within `max-passes`",
    wayOut: ({ again }) => `See why the passes do not finish, then ${again} yourself: a person's dispatch always runs.`
  },
  "too-old": { check: "It is within `max-age`", ...overridable },
  "issue-changed": { check: "The task is unedited", ...overridable },
  unsettled: { check: "It has a settled snapshot", wayOut: byHand },
  "base-diverged": { check: "Its base is in the target's history", wayOut: byHand },
  "already-landed": {
    check: "The target does not hold it yet",
    wayOut: () => "If that work settled the issue, cancel this pass and close the issue."
  },
  conflict: {
    check: "It merges with the target",
    ...liftable(({ again }) => `set \`base-policy: resolve\` (text conflicts only) and ${again}`)
  },
  "base-moved": {
    check: "The target moved no more than `base-policy` allows",
    ...liftable(({ again }) => `set \`base-policy: merge\` and ${again}`)
  },
  "checkout-behind": {
    check: "The checkout is as new as its base",
    ...liftable(({ again }) => `and ${again} on a current checkout (a re-run keeps the old commit)`)
  },
  "workspace-dirty": {
    check: "Restoring overwrites nothing",
    ...liftable(({ again }) => `start the pass before whatever changes those files, and ${again}`)
  },
  safe: { check: "Every check passed", wayOut: nothing },
  forced: { check: "Every check passed or was overridden", wayOut: nothing }
};
function nextStepsOf({ where, name, subject, triggerLabel, awaiting, others }, awaited = awaiting) {
  return nextStepsFor({
    ownBranch: (0, import_chunk_PLE553WU.branchName)(name, subject, where.run),
    shell: where.kind === "shell",
    name,
    triggerLabel,
    awaiting: awaited[0],
    otherName: others[0]?.name
  });
}
function locate({ where }, { branch, commit }) {
  const short = (0, import_chunk_3DYYIPKJ.code)((0, import_chunk_3DYYIPKJ.shortId)(commit));
  return `${(0, import_chunk_3DYYIPKJ.code)(branch)} at ${where.webUrl ? `[${short}](${where.webUrl}/commit/${commit})` : short}`;
}
function verdictLine(opening) {
  const { verdict, reason, detail } = opening.verdict;
  if (opening.fork)
    return "**This pass cannot be checkpointed:** the pull request comes from a fork. The agent runs anyway.";
  if (verdict === "stop") return `**Not started:** ${detail}.`;
  if (reason === "mid-revert") {
    const putBack = opening.restored.length > 0 ? "The fix was put back as uncommitted changes." : "Nothing was put back.";
    return `**An earlier run was cut off mid-revert:** ${detail}. ${putBack}`;
  }
  if (verdict === "clean") return `**Started fresh:** ${detail}.`;
  const lacking = (0, import_chunk_QSBMPSML.missingWork)(opening.omissions).length;
  const source = opening.imported ? `the work in ${(0, import_chunk_3DYYIPKJ.code)(opening.imported.file)}` : "the saved work";
  return (0, import_chunk_WKCTBL2I.sentences)(
    `**Resumed ${lacking > 0 ? "part of " : ""}${source}** (${(0, import_chunk_3DYYIPKJ.count)(opening.restored.length, "file")})${reason === "forced" ? `, as requested, although ${detail}.` : ": every check passed."}`,
    opening.moved > 0 && `${(0, import_chunk_3DYYIPKJ.code)(opening.target)} has moved by ${(0, import_chunk_3DYYIPKJ.count)(opening.moved, "commit")} since.`,
    lacking > 0 && `${(0, import_chunk_3DYYIPKJ.count)(lacking, "path")} had been left out.`
  );
}
function checkpointLine(opening) {
  const { checkpoint, imported, at, verdict } = opening;
  const ago = (time) => `saved ${(0, import_chunk_IWNJNM7M.describeDuration)(at - time)} ago`;
  if (imported) return `Import: ${(0, import_chunk_3DYYIPKJ.code)(imported.file)}${imported.savedAt ? `, ${ago(imported.savedAt)}` : ""}.`;
  if (!checkpoint) return void 0;
  const stays = verdict.verdict === "clean" && "It was not used, and is still there.";
  return (0, import_chunk_WKCTBL2I.sentences)(`Checkpoint: ${locate(opening, checkpoint)}, ${ago(checkpoint.savedAt)}.`, stays);
}
function resumeCaveats({ conflicts: conflicts2, passedOver }) {
  return (0, import_chunk_WKCTBL2I.sentences)(
    conflicts2.length > 0 && `Conflicts are marked for the agent in ${(0, import_chunk_3DYYIPKJ.codeList)(conflicts2)}.`,
    passedOver && "Later snapshots were unsettled (mid-merge, mid-rebase or mid-revert) and were passed over."
  );
}
function openingAdvice(opening) {
  const { verdict, reason } = opening.verdict;
  if (verdict === "resume")
    return "**Next:** Nothing. This pass must earn completion itself, and reports here when it ends.";
  if (opening.fork || reason === "no-checkpoint" || reason === "requested") return void 0;
  const ways = nextStepsOf(opening);
  if (reason === "blocked" && opening.imported)
    return `**Next:** Settle that and update the file, or ${ways.restart}; then ${ways.again}.`;
  return `**Next:** ${REASONS[reason].wayOut(ways)}`;
}
function wayBack(opening, ownBranch) {
  const steps = opening.verdict.verdict === "clean" && REASONS[opening.verdict.reason].retry?.(nextStepsOf(opening));
  if (!steps || !opening.checkpoint) return void 0;
  return `To use it instead: ${ownBranch ? `delete ${(0, import_chunk_3DYYIPKJ.code)(ownBranch)}, ${steps}` : steps.replace(/^and /, "")}.`;
}
var MARKS = { passed: "\u2713", failed: "\u2717", overridden: "!", unknown: "?", skipped: "\u2013" };
function checkList(checks) {
  const line = (check2) => {
    const detail = "detail" in check2 ? `: ${check2.result === "overridden" ? "overridden, " : ""}${check2.detail}` : "";
    const unasked = check2.result === "skipped" ? " (not reached)" : "";
    return `${MARKS[check2.result]} ${REASONS[check2.reason].check}${unasked}${detail}`;
  };
  return (0, import_chunk_WKCTBL2I.bullets)(checks.map(line), 12e3);
}
function checkSummary(checks) {
  const total = (wanted) => checks.filter(({ result }) => result === wanted).length;
  const objections = checks.flatMap(
    (check2) => "detail" in check2 ? `${(0, import_chunk_3DYYIPKJ.code)(check2.reason)}, ${check2.result}: ${check2.detail}` : []
  );
  const unreached = total("skipped") > 0 ? `, ${total("skipped")} not reached` : "";
  return (0, import_chunk_WKCTBL2I.bullets)([...objections, `${total("passed")} passed${unreached}`], 12e3);
}
function recovery({ branch, commit, base, parkedWorkflows }) {
  const skipped = [
    ".checkpoint/checkpoint.json",
    ...parkedWorkflows ? [".checkpoint/workflows", ".github/workflows"] : []
  ];
  const paths = skipped.map((path) => `":(top,exclude)${path}"`).join(" ");
  const commands = base ? [`git fetch origin ${branch} ${base}`, `git diff --binary ${base} ${commit} -- ${paths} | git apply --3way`] : [`git fetch origin ${branch}`, `git switch --detach ${commit}`];
  const parked = parkedWorkflows ? ["", "Edits to workflow files are in `.checkpoint/workflows/` of that commit."] : [];
  return ["```sh", ...commands, "```", ...parked].join("\n");
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  checkList,
  checkSummary,
  checkpointLine,
  decide,
  locate,
  needsHumanLabel,
  nextStepsOf,
  openingAdvice,
  overrideLabels,
  recovery,
  resumeCaveats,
  resumeMode,
  verdictLine,
  wayBack
});
