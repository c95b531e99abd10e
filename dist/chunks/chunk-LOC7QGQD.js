import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  deadlineOf
} from "./chunk-TF572FUO.js";
import {
  MOOT,
  NOTHING_TO_EXAMINE,
  derive,
  discover,
  examineCheckpoint,
  known,
  learn,
  planFor,
  stampRequests,
  valueOf
} from "./chunk-SB7BFQ42.js";
import {
  decodeText,
  readUserFile
} from "./chunk-VNKKNJ4T.js";
import {
  decide,
  resumeMode
} from "./chunk-6ZUIVEKT.js";
import {
  hasStatus,
  isFromFork
} from "./chunk-T4YKNL4I.js";
import {
  capture
} from "./chunk-A4JZLIIG.js";
import {
  newestShared,
  remoteTempCommits,
  standing,
  undo
} from "./chunk-WUDZ5S5X.js";
import {
  byPath,
  nodeOnPath,
  pathsOf
} from "./chunk-KSCEDSPW.js";
import {
  isCheckpointBranch
} from "./chunk-KTSXPOPX.js";
import {
  fingerprint
} from "./chunk-AVFLF447.js";
import {
  Problem,
  badInput,
  code
} from "./chunk-KW7SMFA5.js";
import {
  compact,
  uncertainEffects
} from "./chunk-KB3ASEQP.js";

// src/pass/assignment.ts
function readTaskFile(path) {
  const [title = "", ...body] = decodeText(readUserFile(path, 1e6), path).trimStart().split(/\r\n?|\n/);
  if (!title)
    throw badInput(`The task file ${code(path)} is empty. Write the task in it, with a title on the first line.`);
  return { title: title.replace(/^#+\s+/, "").trimEnd(), body: body.join("\n").trim() };
}
function requestedSubject(inputs, host, event) {
  const { issue } = inputs;
  if (!issue) {
    if (event.subject) return event.subject;
    throw badInput(
      host.kind === "workflow" ? "This event names no issue or pull request. Set the `issue` input to its number." : "Say which issue this is with `--issue N`. With `--task` and no forge, any number serves to name the work."
    );
  }
  if (issue.repository && host.forge && issue.repository.toLowerCase() !== host.repository.name.toLowerCase()) {
    throw badInput(
      `\`issue\` is in ${code(issue.repository)}. Name one in this repository, ${code(host.repository.name)}.`
    );
  }
  return event.subject?.number === issue.number ? event.subject : issue;
}
async function readLive(forge, number, kind) {
  const issue = kind === "pr" ? void 0 : await forge.issue({ kind: "issue", number }).read();
  const pull = !issue || issue.pull_request ? await forge.pullRequest(number) : void 0;
  const { title = "", body = "", labels } = pull ?? issue ?? {};
  return {
    subject: { kind: pull ? "pr" : "issue", number },
    text: { title, body, baseBranch: pull?.base.ref },
    labels: labels?.map(({ name }) => name) ?? [],
    pull: pull && {
      headBranch: pull.head.ref,
      headCommit: pull.head.sha,
      baseBranch: pull.base.ref,
      fork: isFromFork(pull)
    }
  };
}
async function readAssignment({ forge, host }, inputs, event, task) {
  const { number, kind } = requestedSubject(inputs, host, event);
  const subject = { number, kind: kind ?? "issue" };
  if (task) return { subject, text: task, labels: [], read: known(task) };
  if (!forge) {
    throw badInput(
      "There is no way to read the issue. Set GITHUB_TOKEN for a repository on GitHub, or give `--task FILE`."
    );
  }
  const fromEvent = event.subject?.number === number;
  const missing = new Problem(
    `There is no issue or pull request ${number} in ${code(host.repository.name)}. Check \`issue\`.`,
    "usage"
  );
  const read = await learn(
    "read the issue",
    () => readLive(forge, number, kind).catch(
      (error) => !fromEvent && hasStatus(error, 404) ? missing : Promise.reject(error)
    )
  );
  if (read.is !== "known")
    return { subject, labels: [], read, ...fromEvent && { text: event.text, pull: event.pull } };
  if (read.value instanceof Problem) throw read.value;
  return { ...read.value, read };
}
function requireHeadCheckout({ head, branch }, pull, event, host) {
  if (pull.fork || branch === pull.headBranch || head === pull.headCommit || head === event.pull?.headCommit) return;
  const found = branch ? `the branch ${code(branch)}` : "a detached commit, such as the merge commit";
  const expression = event.pull ? ` (in general, ${code("ref: ${{ github.event.pull_request.head.ref }}")})` : "";
  const remedy = host.kind === "workflow" ? `Give actions/checkout ${code(`ref: ${pull.headBranch}`)}${expression}.` : `Run ${code(`git switch ${pull.headBranch}`)}.`;
  throw badInput(`A pass on a pull request needs its head branch checked out, and this is ${found}. ${remedy}`);
}
async function chooseTarget({ remote, host }, { inputs, found, event, pull }, heads) {
  if (pull && (inputs.target ?? pull.headBranch) === pull.headBranch) requireHeadCheckout(found, pull, event, host);
  const { branch } = found;
  const checkedOut = branch && (heads?.has(branch) ?? true) && !isCheckpointBranch(branch) ? branch : void 0;
  const target = inputs.target ?? pull?.headBranch ?? checkedOut ?? event.defaultBranch ?? await remote.defaultBranch();
  if (!target) throw badInput("The remote has no default branch. Set `target`.");
  if (heads && !heads.has(target) && !pull?.fork) {
    throw badInput(`The remote has no branch ${code(target)}. Push it, or set \`target\` to a branch that exists.`);
  }
  return target;
}

// src/pass/pull-request.ts
async function readPullHistory(bench, pull, heads, base) {
  const { history, store } = bench;
  const [baseTip, headTip = base] = [heads.get(pull.baseBranch), heads.get(pull.headBranch)];
  const mergeBase = baseTip && await history.mergeBase(baseTip, base);
  if (!baseTip || !mergeBase) throw new Problem(`it shares no history with ${code(pull.baseBranch)}`);
  const [commits] = await Promise.all([history.range(baseTip, headTip), store.fetch([baseTip, mergeBase, headTip])]);
  const reverts = await remoteTempCommits(bench, commits);
  const stand = await standing(store, reverts, headTip);
  let tree = base;
  for (const revert of stand) if (revert.good) tree = await undo(store, revert, tree) ?? tree;
  const reported = stand.find(({ good }) => !good) ?? stand[0];
  return { baseTip, mergeBase, reverts, standing: reported, repair: await store.diff(base, tree) };
}

// src/pass/evaluate.ts
var FORK = {
  is: "unknown",
  why: "the pull request comes from a fork, and work on a fork's branch cannot be checkpointed"
};
var firstUnknown = (...facts) => facts.find((fact) => fact.is === "unknown") ?? known("read");
async function evaluate({ bench, found, place }, question) {
  const { inputs } = question;
  const { event } = place;
  const { store, remote, checkout, log } = bench;
  const { number } = requestedSubject(inputs, bench.host, event);
  const askRemote = learn("list the branches of the remote", () => remote.heads());
  const local = Promise.all([
    learn("read the checkout's refs", () => checkout.refs()),
    learn("look at the workspace", () => capture(bench, found.head))
  ]);
  const [assignment, heads, [refs, dirtOnHead]] = await Promise.all([
    readAssignment(bench, inputs, event, question.task),
    askRemote,
    local
  ]).finally(() => Promise.all([askRemote, local]));
  const { subject, pull } = assignment;
  const choice = await learn(
    "find the target branch",
    () => chooseTarget(bench, { inputs, found, event, pull }, valueOf(heads)).catch((error) => {
      if (error instanceof Problem && error.exit === "usage") return error;
      throw error;
    })
  );
  const target = valueOf(choice) ?? found.branch ?? "HEAD";
  if (target instanceof Problem) throw target;
  const targetTip = pull?.fork ? void 0 : valueOf(heads)?.get(target);
  const dirt = await learn("find where the checkout stands on the target", async () => {
    const lastSeen = valueOf(refs)?.[`refs/remotes/origin/${target}`];
    const base = (targetTip && await newestShared(bench, targetTip, found.head, lastSeen)) ?? found.head;
    return base === found.head ? valueOf(dirtOnHead) : capture(bench, base);
  });
  const start = valueOf(dirt) ?? { base: found.head, changes: [], omissions: [] };
  store.adopt(start.base);
  const live = pull?.fork ? FORK : heads;
  const ask = async (what, find) => live.is === "known" ? learn(what, () => find(live.value)) : live;
  const pullHistory = pull && await ask("read the pull request's commits", (all2) => readPullHistory(bench, pull, all2, start.base));
  const checkpoints = await ask(
    "fetch the checkpoints",
    (all2) => discover(store, all2, (parsed) => parsed.subject.kind === subject.kind && parsed.subject.number === number)
  );
  const all = valueOf(checkpoints) ?? [];
  const judged = all.find(({ name }) => name === inputs.name);
  const surroundings = firstUnknown(live, assignment.read, choice, refs, dirtOnHead, dirt);
  let examination = NOTHING_TO_EXAMINE;
  if (targetTip && surroundings.is === "known") {
    const text = assignment.text && fingerprint(assignment.text);
    const setting = {
      subject,
      target,
      targetTip,
      dirt: start,
      fingerprint: text,
      approved: question.approved ?? []
    };
    if (judged) {
      log.progress("Checking the saved work\u2026");
      examination = await examineCheckpoint(bench, judged, setting);
    } else if (inputs.import && checkpoints.is === "known" && !all[0]) {
      const { examineImport } = await import("./import-MLACINC7.js");
      examination = await examineImport(bench, inputs.import, setting, valueOf(heads) ?? /* @__PURE__ */ new Map());
    }
  }
  const facts = {
    ...examination.facts,
    revert: derive(pullHistory ?? known(void 0), (history) => known(history?.standing)),
    surroundings,
    found: derive(
      surroundings.is === "known" ? checkpoints : MOOT,
      () => known({ ours: examination !== NOTHING_TO_EXAMINE, otherNames: [...new Set(all.map(({ name }) => name))] })
    )
  };
  const resume = resumeMode(inputs.resume, inputs.name, assignment.labels);
  return {
    ...examination,
    verdict: decide(facts, { ...inputs, resume, automatic: bench.host.automatic }),
    assignment,
    target,
    heads: valueOf(heads) ?? /* @__PURE__ */ new Map(),
    refs: valueOf(refs) ?? {},
    dirt: start,
    pullHistory: pullHistory && valueOf(pullHistory),
    checkpoints: all,
    judged
  };
}

// src/pass/inherit.ts
import { randomUUID } from "node:crypto";
var PASSES_REMEMBERED = 20;
var asBranch = ({ branch, tip }) => ({ branch, commit: tip.id });
function planOf(bench, { verdict, landing, pullHistory, dirt }) {
  if (verdict.verdict === "resume") return landing?.plan?.changes ?? [];
  const repair = verdict.reason === "mid-revert" ? pullHistory?.repair ?? [] : [];
  return planFor(bench, repair, [], dirt).overwrites[0] ? [] : repair;
}
function trustedManifest({ judged, verdict }) {
  const malformed = verdict.checks.some(({ reason, result }) => reason === "malformed" && result === "failed");
  return malformed ? void 0 : judged?.manifest;
}
function carriedJournal(evaluation) {
  const { verdict, saved, judged } = evaluation;
  if (verdict.verdict === "resume") return compact(stampRequests(saved?.journal ?? [], judged?.savedAt ?? Date.now()));
  return { records: uncertainEffects(trustedManifest(evaluation)?.journal ?? saved?.journal ?? []), forgotten: 0 };
}
function openingOf({ host }, inputs, evaluation, restored) {
  const { verdict, judged, saved, landing, assignment } = evaluation;
  const manifest = trustedManifest(evaluation);
  const resumed = verdict.verdict === "resume" ? saved : void 0;
  return {
    id: randomUUID(),
    number: (manifest?.pass.number ?? Number(judged !== void 0)) + 1,
    at: Date.now(),
    verdict,
    subject: assignment.subject,
    target: evaluation.target,
    name: inputs.name,
    triggerLabel: inputs["trigger-label"],
    where: { kind: host.kind, run: host.run, runUrl: host.runUrl, webUrl: host.webUrl },
    fork: assignment.pull?.fork ?? false,
    checkpoint: judged && {
      ...asBranch(judged),
      savedAt: judged.savedAt,
      base: saved?.base ?? manifest?.base,
      parkedWorkflows: manifest?.parkedWorkflows !== void 0
    },
    imported: evaluation.imported,
    others: evaluation.checkpoints.filter((other) => other !== judged).map(({ branch, name }) => ({ branch, name })),
    restored: pathsOf(restored),
    moved: landing?.movements[0]?.commits ?? 0,
    conflicts: resumed ? [.../* @__PURE__ */ new Set([...resumed.conflicts, ...pathsOf(landing?.plan?.conflicts ?? [])])] : [],
    omissions: resumed?.omissions ?? [],
    passedOver: resumed?.passedOver,
    awaiting: evaluation.conversation?.awaiting ?? [],
    history: (manifest ? [...manifest.history, manifest.pass] : []).slice(-PASSES_REMEMBERED).map(({ number, startedAt, start, ending }) => ({ number, startedAt, start, ending }))
  };
}
async function newPass({ bench, found, git }, { inputs, startedAt, watchdogScript, owner }, evaluation) {
  const { assignment, judged, dirt, pullHistory } = evaluation;
  const restored = planOf(bench, evaluation);
  const opening = openingOf(bench, inputs, evaluation, restored);
  const saved = evaluation.verdict.verdict === "resume" ? evaluation.saved : void 0;
  const manifest = trustedManifest(evaluation);
  const text = assignment.text && fingerprint(assignment.text);
  const isRestored = byPath(restored);
  const added = pathsOf(restored.filter(({ before }) => !before));
  const [pinned = added, tree = dirt.base] = await Promise.all([
    bench.log.attempt("check the ignore rules", () => bench.worktree.ignored(added)),
    // A fix that was put back counts as new work, so then the tree stays the base's.
    saved && bench.store.overlay(dirt.base, restored)
  ]);
  return {
    id: opening.id,
    number: opening.number,
    startedAt,
    deadline: deadlineOf(startedAt, inputs.budget, inputs.reserve),
    settings: { ...inputs, token: void 0, secrets: void 0 },
    host: bench.host,
    git,
    layout: found.layout,
    watchdogScript,
    owner,
    node: inputs["keep-dependencies"] && nodeOnPath(),
    subject: assignment.subject,
    target: evaluation.target,
    pull: assignment.pull && {
      ...assignment.pull,
      baseTip: pullHistory?.baseTip,
      mergeBase: pullHistory?.mergeBase,
      reverts: pullHistory?.reverts ?? []
    },
    fingerprint: text,
    history: opening.history,
    unfinishedBefore: manifest ? (await import("./manifest-KNU6HHOP.js")).unfinishedPasses(manifest, text) : 0,
    start: {
      head: found.head,
      base: dirt.base,
      tree,
      refs: evaluation.refs,
      heads: [...evaluation.heads],
      dirt: { ...dirt, changes: dirt.changes.filter(({ path }) => !isRestored.has(path)) }
    },
    carried: {
      restored,
      pinned,
      conflicts: opening.conflicts,
      omissions: opening.omissions,
      subjects: saved?.subjects ?? [],
      previousTree: evaluation.saved?.tree,
      superseded: judged && saved && !saved.passedOver && isWhole(judged, saved.omissions) ? asBranch(judged) : void 0
    },
    checkpoints: evaluation.checkpoints.filter(({ name }) => name === inputs.name).map(asBranch),
    decisions: evaluation.conversation?.decisions ?? [],
    opening
  };
}
function isWhole({ manifest }, omissions) {
  return manifest !== void 0 || omissions.length === 0;
}

export {
  readTaskFile,
  evaluate,
  planOf,
  carriedJournal,
  openingOf,
  newPass
};
