import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  bullets,
  sentences
} from "./chunk-PSAHVWB5.js";
import {
  describeStandingRevert
} from "./chunk-HTT5P335.js";
import {
  missingWork
} from "./chunk-P4BMG7NM.js";
import {
  describeDuration
} from "./chunk-OYHIEOIO.js";
import {
  code,
  codeList,
  count,
  shortId
} from "./chunk-KW7SMFA5.js";

// src/rules/verdict.ts
function check(fact, objection) {
  if (fact.is === "moot") return { result: "skipped" };
  if (fact.is === "unknown") return { result: "unknown", detail: fact.why };
  const detail = objection(fact.value);
  return detail ? { result: "failed", detail } : { result: "passed" };
}
function conflicts(movements, policy) {
  const all = movements.flatMap((movement) => movement.conflicts);
  const paths = new Set(all.filter(({ text }) => policy !== "resolve" || !text).map(({ path }) => path));
  return paths.size > 0 && `the saved work conflicts with newer commits in ${codeList([...paths])}`;
}
function movedTooFar(movements, policy) {
  const commits = Math.max(0, ...movements.map((movement) => movement.commits));
  const overlap = [...new Set(movements.flatMap((movement) => movement.overlap))];
  if (policy === "exact") return commits > 0 && `the target branch has moved by ${count(commits, "commit")}`;
  return policy === "disjoint" && overlap.length > 0 && `newer commits also changed ${codeList(overlap)}`;
}
var ISSUE_OBJECTIONS = {
  same: false,
  changed: "the task was edited after the saved work began",
  unrecorded: "nothing shows that the task is unedited since the saved work began"
};
var ROWS = {
  "mid-revert": (f) => check(f.revert, (revert) => revert && describeStandingRevert(revert)),
  "evaluation-failed": (f) => check(f.surroundings, () => false),
  "no-checkpoint": (f) => check(f.found, ({ ours, otherNames }) => !ours && !otherNames[0] && "there is no saved work"),
  "other-name": (f) => check(f.found, ({ ours, otherNames }) => {
    return !ours && otherNames.length > 0 && `the only saved work is under the name ${codeList(otherNames)}`;
  }),
  "pass-running": (f) => check(f.running, (running) => running && "another pass is still working on this"),
  requested: (_, p) => p.resume === "never" ? { result: "failed", detail: "a fresh start was requested" } : { result: "passed" },
  "edited-by-hand": (f) => check(f.editedByHand, (edited) => edited && "someone committed on top of the saved work"),
  malformed: (f) => check(f.flaw, (flaw) => flaw !== void 0 && `the saved work cannot be trusted: ${flaw}`),
  blocked: (f) => check(f.blockers, (blockers) => blockers.slice(0, 5).join("; ")),
  "pass-limit": (f, p) => check(f.unfinishedPasses, (passes) => {
    const reached = p.automatic && passes >= p["max-passes"];
    return reached && `${count(passes, "pass", "passes")} ended unfinished, the limit for automatic dispatches`;
  }),
  "too-old": (f, p) => check(f.age, (age) => {
    const limit = describeDuration(p["max-age"]);
    return age > p["max-age"] && `the saved work is ${describeDuration(age)} old, and the limit is ${limit}`;
  }),
  "issue-changed": (f) => check(f.issue, (issue) => ISSUE_OBJECTIONS[issue]),
  unsettled: (f) => check(f.settled, (settled) => !settled && "every snapshot was taken in the middle of a merge, rebase or revert"),
  "base-diverged": (f) => check(f.baseInTarget, (held) => !held && "the saved work's base commit is no longer in the target's history"),
  "already-landed": (f) => check(f.landed, (landed) => landed && "the target branch already holds the saved work"),
  conflict: (f, p) => check(f.movements, (movements) => conflicts(movements, p["base-policy"])),
  "base-moved": (f, p) => check(f.movements, (movements) => {
    const moved = movedTooFar(movements, p["base-policy"]);
    return moved && `${moved}, which ${code(`base-policy: ${p["base-policy"]}`)} does not allow`;
  }),
  "checkout-behind": (f) => check(f.baseInCheckout, (held) => !held && "this checkout is older than the saved work"),
  "workspace-dirty": (f) => check(f.overwrites, (paths) => paths.length > 0 && `restoring would overwrite changes to ${codeList(paths)}`)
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
    return { verdict: "resume", reason: overridden[0] ? "forced" : "safe", detail: overridden.join("; "), checks };
  }
  if (first.result === "failed") {
    const verdict = STOPS.includes(first.reason) ? "stop" : "clean";
    return { verdict, reason: first.reason, detail: first.detail, checks };
  }
  const detail = first.result === "unknown" ? first.detail : `could not check ${code(first.reason)}`;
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

// src/report/reasons.ts
function waysFor(context) {
  const { shell, name, triggerLabel, awaiting = "FILE", otherName = "NAME" } = context;
  const { resume, restart } = overrideLabels(name);
  const answer = (verb) => code(`/checkpoint ${verb} ${awaiting}`, 400);
  const comment = `comment ${answer("approve")} or ${answer("reject")}`;
  if (shell) {
    return {
      again: "run the command again",
      force: "add `--resume force`",
      restart: "add `--resume never`",
      approve: `add ${code(`--approve ${awaiting}`, 400)} (or, on a forge, ${comment})`,
      otherName: code(`--name ${otherName}`)
    };
  }
  return {
    again: triggerLabel ? `apply the ${code(triggerLabel)} label again` : "dispatch the agent again",
    force: `add the label ${code(resume)}`,
    restart: `add the label ${code(restart)}`,
    approve: comment,
    otherName: code(`name: ${otherName}`)
  };
}
var instead = (steps) => `Let this pass run, or to use the saved work instead: cancel it, ${steps}.`;
var overridable = ({ force, again }) => instead(`${force} and ${again}`);
var byHand = () => "Let this pass run. To keep any of the saved work, recover it by hand.";
var nothing = () => "Nothing to do.";
var REASONS = {
  "mid-revert": {
    check: "No temporary revert stands on the pull request",
    wayOut: () => "Do not merge until a commit undoes the `TEMP:` commit."
  },
  "evaluation-failed": {
    check: "The issue, the remote and the workspace could be read",
    wayOut: ({ again }) => `Let this pass run, or to have any saved work judged afresh: cancel it and ${again}.`
  },
  "no-checkpoint": { check: "There is saved work", wayOut: nothing },
  "other-name": {
    check: "It carries this pipeline's name",
    wayOut: ({ otherName, again }) => instead(`set ${otherName} and ${again}`)
  },
  "pass-running": {
    check: "Its pass has ended",
    wayOut: ({ again }) => `Wait for that run to end, or cancel it, then ${again}.`
  },
  requested: { check: "No fresh start was requested", wayOut: nothing },
  "edited-by-hand": { check: "Nobody committed on top of it", wayOut: overridable },
  malformed: { check: "It is whole, and meant for this issue and branch", wayOut: byHand },
  blocked: {
    check: "It awaits no approval",
    wayOut: ({ approve, restart, again }) => `Read the file, ${approve}, then ${again}. To start over, ${restart} first.`
  },
  "pass-limit": {
    check: "Automatic passes are within `max-passes`",
    wayOut: ({ again }) => `See why the passes do not finish, then ${again} yourself: a person's dispatch always runs.`
  },
  "too-old": { check: "It is within `max-age`", wayOut: overridable },
  "issue-changed": { check: "The task is unedited", wayOut: overridable },
  unsettled: { check: "It has a settled snapshot", wayOut: byHand },
  "base-diverged": { check: "Its base is in the target's history", wayOut: byHand },
  "already-landed": {
    check: "The target does not hold it yet",
    wayOut: () => "If that work settled the issue, cancel this pass and close the issue."
  },
  conflict: {
    check: "It merges with the target",
    wayOut: ({ again }) => instead(`set \`base-policy: resolve\` (text conflicts only) and ${again}`)
  },
  "base-moved": {
    check: "The target moved no more than `base-policy` allows",
    wayOut: ({ again }) => instead(`set \`base-policy: merge\` and ${again}`)
  },
  "checkout-behind": {
    check: "The checkout is as new as its base",
    wayOut: ({ again }) => instead(`and ${again} on a current checkout (a re-run keeps the old commit)`)
  },
  "workspace-dirty": {
    check: "Restoring overwrites nothing",
    wayOut: ({ again }) => instead(`start the pass before whatever changes those files, and ${again}`)
  },
  safe: { check: "Every check passed", wayOut: nothing },
  forced: { check: "Every check passed or was overridden", wayOut: nothing }
};

// src/report/opening.ts
function waysOf({ where, name, triggerLabel, awaiting, others }, awaited = awaiting) {
  return waysFor({
    shell: where.kind === "shell",
    name,
    triggerLabel,
    awaiting: awaited[0],
    otherName: others[0]?.name
  });
}
function locate({ where }, { branch, commit }) {
  const short = code(shortId(commit));
  return `${code(branch)} at ${where.webUrl ? `[${short}](${where.webUrl}/commit/${commit})` : short}`;
}
function verdictLine(opening) {
  const { verdict, reason, detail } = opening.verdict;
  if (opening.fork)
    return "**This pass cannot be checkpointed:** the pull request comes from a fork. The agent runs anyway.";
  if (verdict === "stop") return `**Not started:** ${detail}.`;
  if (reason === "mid-revert") {
    const putBack = opening.restored[0] ? "The fix was put back as uncommitted changes." : "Nothing was put back.";
    return `**An earlier run was cut off mid-revert:** ${detail}. ${putBack}`;
  }
  if (verdict === "clean") return `**Started fresh:** ${detail}.`;
  const lacking = missingWork(opening.omissions).length;
  const source = opening.imported ? `the work in ${code(opening.imported.file)}` : "the saved work";
  return sentences(
    `**Resumed ${lacking > 0 ? "part of " : ""}${source}** (${count(opening.restored.length, "file")})${reason === "forced" ? `, as requested, although ${detail}.` : ": every check passed."}`,
    opening.moved > 0 && `${code(opening.target)} has moved by ${count(opening.moved, "commit")} since.`,
    lacking > 0 && `${count(lacking, "path")} had been left out.`
  );
}
function checkpointLine(opening) {
  const { checkpoint, imported, at, verdict } = opening;
  const ago = (time) => `saved ${describeDuration(at - time)} ago`;
  if (imported) return `Import: ${code(imported.file)}${imported.savedAt ? `, ${ago(imported.savedAt)}` : ""}.`;
  if (!checkpoint) return void 0;
  const stays = verdict.verdict === "clean" && "It was not used, and is still there.";
  return sentences(`Checkpoint: ${locate(opening, checkpoint)}, ${ago(checkpoint.savedAt)}.`, stays);
}
function resumeCaveats({ conflicts: conflicts2, passedOver }) {
  return sentences(
    conflicts2.length > 0 && `Conflicts are marked for the agent in ${codeList(conflicts2)}.`,
    passedOver && "Later snapshots were unsettled (mid-merge, mid-rebase or mid-revert) and were passed over."
  );
}
function openingAdvice(opening) {
  const { verdict, reason } = opening.verdict;
  if (verdict === "resume")
    return "**Next:** nothing. This pass must earn completion itself, and reports here when it ends.";
  if (opening.fork || reason === "no-checkpoint" || reason === "requested") return void 0;
  const ways = waysOf(opening);
  if (reason === "blocked" && opening.imported)
    return `**Next:** settle that and update the file, or ${ways.restart}; then ${ways.again}.`;
  return `**Next:** ${REASONS[reason].wayOut(ways)}`;
}
var MARKS = { passed: "\u2713", failed: "\u2717", overridden: "!", unknown: "?", skipped: "\u2013" };
function checkList(checks) {
  const line = (check2) => {
    const detail = "detail" in check2 ? `: ${check2.result === "overridden" ? "overridden, " : ""}${check2.detail}` : "";
    const unasked = check2.result === "skipped" ? " (not reached)" : "";
    return `${MARKS[check2.result]} ${REASONS[check2.reason].check}${unasked}${detail}`;
  };
  return bullets(checks.map(line), 12e3);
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

export {
  decide,
  overrideLabels,
  needsHumanLabel,
  resumeMode,
  waysOf,
  locate,
  verdictLine,
  checkpointLine,
  resumeCaveats,
  openingAdvice,
  checkList,
  recovery
};
