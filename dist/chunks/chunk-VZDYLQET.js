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
  finish: () => finish
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_HYSW3P5S = require("./chunk-HYSW3P5S.js");
var import_chunk_EMGPJH7F = require("./chunk-EMGPJH7F.js");
var import_chunk_TZ34IV6B = require("./chunk-TZ34IV6B.js");
var import_chunk_AM4JKZ53 = require("./chunk-AM4JKZ53.js");
var import_chunk_HUHIJWH4 = require("./chunk-HUHIJWH4.js");
var import_chunk_FEMEMWFO = require("./chunk-FEMEMWFO.js");
var import_chunk_DQ2YPELT = require("./chunk-DQ2YPELT.js");
var import_chunk_BZHLMBD2 = require("./chunk-BZHLMBD2.js");
var import_chunk_D3EY52JN = require("./chunk-D3EY52JN.js");
var import_chunk_DVGEU4KQ = require("./chunk-DVGEU4KQ.js");
var import_chunk_ZY73KWGH = require("./chunk-ZY73KWGH.js");
var import_chunk_PWB5IVCE = require("./chunk-PWB5IVCE.js");
var import_chunk_PLE553WU = require("./chunk-PLE553WU.js");
var import_chunk_QSBMPSML = require("./chunk-QSBMPSML.js");
var import_chunk_UDQPZSMS = require("./chunk-UDQPZSMS.js");
var import_chunk_IWNJNM7M = require("./chunk-IWNJNM7M.js");
var import_chunk_3DYYIPKJ = require("./chunk-3DYYIPKJ.js");
function chooseEnding(facts) {
  if (facts.agentFailed || facts.gate === "closed") return { ending: "unfinished" };
  if (facts.gate === "open") return { ending: facts.published ? "complete" : "kept" };
  if (!facts.restored && !facts.changed) return { ending: facts.openWork ? "kept" : "nothing-to-do" };
  if (!facts.published) return { ending: "kept" };
  return facts.changed ? { ending: "published" } : { ending: "unfinished", failsJob: true };
}
function headStatus(ending, holdsAllWork) {
  if (ending === "unfinished" || !holdsAllWork) return "failure";
  return ending === "complete" ? "success" : void 0;
}
function whyChainStops(facts) {
  if (facts.outcome === "cancelled") return "the run was cancelled";
  if (!facts.saved) return "the work could not be saved";
  if (facts.awaitsApproval) return "an approval is awaited";
  if (!facts.savedNewWork) return "this pass saved no new work";
  if (facts.unfinishedPasses < facts.maxPasses) return void 0;
  return `${(0, import_chunk_3DYYIPKJ.count)(facts.unfinishedPasses, "pass", "passes")} ended unfinished, which is \`max-passes\``;
}
function planStatuses({ pushed, work }, ending, publication) {
  const verdict = work && work.unsettled.length > 0 ? "unfinished" : ending;
  return (pushed?.heads ?? []).flatMap((head) => {
    const state = headStatus(verdict, head.missing.length === 0);
    const ours = head.pushedByPass || verdict === "complete" && head.branch === publication?.branch;
    return ours && state ? { ...head, state } : [];
  });
}
function planNext({
  outcome,
  lastSave,
  pushed,
  oldTrees,
  awaiting,
  unfinishedBefore,
  settings
}) {
  const tree = lastSave?.snapshot?.tree;
  const why = whyChainStops({
    outcome,
    saved: lastSave?.certain ?? false,
    savedNewWork: tree !== void 0 && (pushed?.changed ?? false) && !oldTrees.includes(tree),
    awaitsApproval: awaiting.length > 0,
    unfinishedPasses: unfinishedBefore + 1,
    maxPasses: settings["max-passes"]
  });
  return why === void 0 ? { dispatch: true } : { dispatch: false, why };
}
function planFinish(facts) {
  const { work, pushed, settings, threads } = facts;
  const { ending, failsJob = false } = chooseEnding({
    agentFailed: facts.stopped !== void 0,
    gate: facts.gate,
    restored: facts.checkpoints.restored.length > 0,
    changed: pushed?.changed ?? (work !== void 0 && work.changes.length + (0, import_chunk_QSBMPSML.missingWork)(work.omissions).length > 0),
    openWork: facts.openWork,
    // Work caught mid-merge or mid-revert is not published, wherever it was pushed.
    published: pushed?.publication !== void 0 && work?.unsettled.length === 0
  });
  const publication = ending === "complete" || ending === "published" ? pushed?.publication : void 0;
  const unfinished = ending === "unfinished";
  return {
    ending,
    failsJob,
    save: work !== void 0 && !publication && facts.lastSave?.ending !== ending,
    publication,
    statuses: planStatuses(facts, ending, publication),
    threads: threads ? (0, import_chunk_FEMEMWFO.planThreads)({
      ...threads,
      judged: unfinished ? void 0 : threads.judged,
      published: ending === "complete" && publication?.branch === facts.target,
      mayResolve: settings["resolve-threads"]
    }) : [],
    deletions: (0, import_chunk_PLE553WU.planDeletions)(ending, facts.checkpoints),
    removeLabel: unfinished ? settings["trigger-label"] : void 0,
    next: unfinished && settings.continue ? planNext(facts) : void 0
  };
}
async function setStatuses({ pass, forge, log }, { statuses, ending }) {
  const failure = ending === "unfinished" ? "Pushed by a pass that did not finish" : "Lacks part of the pass's work";
  for (const { commit, state } of statuses) {
    const description = state === "success" ? "The pass completed, and all of its work is here" : failure;
    const status = { state, description, context: import_chunk_PLE553WU.STATUS_PREFIX + pass.settings.name, target_url: pass.host.runUrl };
    await log.attempt("set a commit status", () => forge?.setStatus(commit, status));
  }
}
async function deleteCheckpoints({ pass, storage, log }, { remove: remove2, keep }) {
  const targetTip = new Map(pass.start.heads).get(pass.target) ?? pass.start.base;
  const notDeleted = [];
  for (const checkpoint of remove2) {
    const why = await storage.delete(checkpoint, { targetTip, ownSnapshot: checkpoint.own }).catch((error) => {
      log.warn(`Could not delete a checkpoint: ${(0, import_chunk_3DYYIPKJ.explain)(error)}.`);
      return "it could not be deleted";
    });
    if (why) notDeleted.push({ branch: checkpoint.branch, why });
  }
  return [...notDeleted, ...keep];
}
async function settleThreads({ pass, forge, log }, { threads, publication }) {
  const api = forge?.threads(pass.subject);
  const succeeds = async (what, step) => await log.attempt(what, () => step()?.then(() => true)) ?? false;
  const reports = [];
  for (const { id, path, result, action } of threads) {
    const reopened = action === "reopen" && await succeeds("reopen a review thread that the agent resolved", () => api?.setResolved(id, false));
    const resolved = (action === "resolve" || action === "reply") && await succeeds("resolve a review thread", async () => {
      await api?.reply(
        id,
        `Addressed as of ${publication?.commit ?? ""}, by a completed pass that changed these lines.`
      );
      if (action === "resolve") await api?.setResolved(id, true);
    });
    const stands = action === "reopen" && !reopened ? "wrongly-resolved" : result;
    reports.push({ id, path, reopened, result: resolved ? "resolved" : stands });
  }
  return reports;
}
async function continueChain({ pass, forge, log }, next) {
  const { workflow } = pass.host;
  let why = next.dispatch ? "there is no workflow to dispatch" : next.why;
  if (next.dispatch && forge && workflow) {
    try {
      await forge.dispatch(workflow, pass.subject.number);
      return { dispatched: true };
    } catch (error) {
      const needs = "the workflow needs `actions: write` and a `workflow_dispatch` trigger with an `issue` input";
      why = `the next pass could not be dispatched: ${(0, import_chunk_3DYYIPKJ.explain)(error)}; ${needs}`;
    }
  }
  await log.attempt("add the label", () => forge?.issue(pass.subject).addLabel((0, import_chunk_DQ2YPELT.needsHumanLabel)(pass.settings.name)));
  return { dispatched: false, why };
}
async function applyPlan(context, plan) {
  const { pass, forge, log } = context;
  const label = plan.removeLabel;
  const [notDeleted, threads] = await Promise.all([
    deleteCheckpoints(context, plan.deletions),
    settleThreads(context, plan),
    setStatuses(context, plan),
    label && log.attempt(`remove the label ${(0, import_chunk_3DYYIPKJ.code)(label)}`, () => forge?.issue(pass.subject).removeLabel(label))
  ]);
  return { notDeleted, threads, chain: plan.next && await continueChain(context, plan.next) };
}
async function warnOfDropped({ pass, store, log }, work) {
  const aside = (0, import_chunk_PLE553WU.pathsOf)(work.omissions.filter(({ reason }) => reason === "set-aside"));
  if (aside.length > 0) log.warn(`The agent left work on ${(0, import_chunk_3DYYIPKJ.codeList)(aside)}, which is neither published nor kept.`);
  const { restored } = pass.carried;
  const net = restored.length > 0 ? await store.diff(pass.start.base, work.tree) : [];
  const [changed, contents] = [(0, import_chunk_PLE553WU.byPath)(net), new Set(net.flatMap(({ after }) => after?.id ?? []))];
  const survives = ({ path, after }) => changed.has(path) || contents.has(after?.id ?? "") || work.omissions.some((omission) => (0, import_chunk_QSBMPSML.covers)(omission, path));
  const discarded = (0, import_chunk_PLE553WU.pathsOf)(restored.filter((change) => !survives(change)));
  if (discarded.length > 0) log.warn(`This pass discarded the restored changes to ${(0, import_chunk_3DYYIPKJ.codeList)(discarded)}.`);
}
function endReportOf(context, facts, plan, applied) {
  const { work, seal } = facts;
  const { ending, publication } = plan;
  const snapshot = facts.lastSave?.snapshot;
  const { workflows, lastSettled } = (0, import_chunk_ZY73KWGH.readSaverState)(context.files);
  return {
    ...applied,
    ending,
    why: plan.failsJob ? "it published restored work, added nothing and ran no gate" : facts.stopped,
    gate: facts.closed,
    unsaved: facts.failure?.message,
    snapshot: snapshot && { ...snapshot, files: (0, import_chunk_PLE553WU.pathsOf)(snapshot.changes), parkedWorkflows: workflows !== void 0 },
    unsettled: work?.unsettled ?? [],
    takenFrom: work?.takenFrom,
    hasSettledSnapshot: lastSettled !== void 0,
    omissions: snapshot?.omissions ?? (work && publication ? (0, import_chunk_QSBMPSML.missingWork)((0, import_chunk_DVGEU4KQ.stillMissing)(context, work)) : work?.omissions ?? []),
    publication,
    size: seal?.size,
    testsChanged: seal && (0, import_chunk_AM4JKZ53.currentClaim)(context)?.testsChanged,
    partialHeads: (facts.pushed?.heads ?? []).filter(
      ({ pushedByPass, missing }) => pushedByPass && (ending === "unfinished" || missing.length > 0)
    ),
    awaiting: facts.awaiting
  };
}
var MOST_GUESSES = 8;
async function undoneOnlyHere(context, work, own, tip) {
  const { checkout, store, pass, files } = context;
  const gate = files.gate.read();
  const agents = new Set(gate?.open ? gate.seal.commits : own.commits);
  const onHead = agents.size > 0 ? await checkout.commits([tip], [work.base, pass.start.head]) : [];
  const pushed = onHead.filter(({ id }) => agents.has(id));
  const [newest] = pushed;
  if (!newest) return [];
  const [touched, merge] = await Promise.all([store.pathsChangedBy(pushed), store.merge(newest.id, tip, work.tree)]);
  const notWork = (0, import_chunk_PLE553WU.byPath)(pass.start.preexisting.changes);
  const omissions = [...work.omissions, ...pass.start.preexisting.omissions];
  const isWork = (path) => !notWork.has(path) && !(pass.pull && (0, import_chunk_DVGEU4KQ.mayBeSwapped)(path)) && !omissions.some((omission) => (0, import_chunk_QSBMPSML.covers)(omission, path));
  const differing = (0, import_chunk_PLE553WU.pathsOf)([...merge.conflicts, ...await store.diff(tip, merge.tree)]);
  return differing.filter((path) => touched.has(path) && isWork(path));
}
async function missingFrom(context, work, own, tip) {
  const { store, pass } = context;
  const missing = new Set(await undoneOnlyHere(context, work, own, tip));
  for (const base of own.pushedToTarget ? [work.base, pass.start.base] : [work.base]) {
    const merge = await store.merge(base, tip, work.tree);
    const lacking = merge.changesNothing ? [] : [...merge.conflicts, ...await store.diff(tip, merge.tree)];
    for (const { path } of lacking) missing.add(path);
  }
  const changed = own.unread.length > 0 ? (0, import_chunk_PLE553WU.pathsOf)(await store.diff(pass.start.base, tip)) : [];
  return [...missing, ...(0, import_chunk_PLE553WU.pathsOf)(own.unread.filter((omission) => !changed.some((path) => (0, import_chunk_QSBMPSML.covers)(omission, path))))];
}
async function surveyHeads(context, work, own) {
  const { pass, remote, store, checkout } = context;
  const before = new Map(pass.start.heads);
  const heads = [...await remote.heads()].filter(([branch]) => !(0, import_chunk_PLE553WU.isCheckpointBranch)(branch));
  const moved = new Set(heads.flatMap(([branch, tip]) => before.get(branch) === tip ? [] : branch));
  const [madeHere, refs] = moved.size > 0 ? await Promise.all([checkout.madeHere(), checkout.refs()]) : [/* @__PURE__ */ new Set(), {}];
  const isOurs = ([branch, tip]) => moved.has(branch) && madeHere.has(tip);
  const namesIssue = (branch) => new RegExp(`(^|\\D)${pass.subject.number}(\\D|$)`).test(branch);
  const likelihood = ([branch]) => 2 * Number(moved.has(branch)) + Number(namesIssue(branch));
  const certain = heads.filter((head) => head[0] === pass.target || isOurs(head));
  const guesses = heads.filter((head) => likelihood(head) > 0 && !certain.includes(head));
  const candidates = [...certain, ...guesses.sort((a, b) => likelihood(b) - likelihood(a)).slice(0, MOST_GUESSES)];
  const tips = candidates.map(([, tip]) => tip);
  await store.fetch(tips);
  const commits = await store.commits(tips);
  const fetchedHere = new Set(Object.values(refs));
  const written = work.changes.filter(({ after }) => (0, import_chunk_PLE553WU.isNonEmpty)(after));
  const survey = [];
  for (const [branch, commit] of candidates.filter(([, tip]) => !(0, import_chunk_PLE553WU.markerName)(commits.get(tip)?.subject ?? ""))) {
    const holdsOurFiles = async () => (0, import_chunk_PLE553WU.changesNotIn)(written, await store.diff(work.base, commit)).length < written.length;
    const pushedByPass = isOurs([branch, commit]) || moved.has(branch) && !fetchedHere.has(commit) && await holdsOurFiles();
    survey.push({ branch, commit, pushedByPass, missing: await missingFrom(context, work, own, commit) });
  }
  return survey;
}
async function findPublication({ pass, forge }, heads) {
  const whole = heads.filter(({ missing }) => missing.length === 0);
  const target = whole.find(({ branch }) => branch === pass.target);
  if (target) return { branch: target.branch, commit: target.commit, pullRequest: pass.pull && pass.subject.number };
  for (const { branch, commit } of whole) {
    const pullRequest = await forge?.openPullRequestFrom(branch);
    if (!forge || pullRequest !== void 0) return { branch, commit, pullRequest };
  }
  return void 0;
}
function findPublished(context, work, lookForPublication) {
  const { pass, log } = context;
  return log.attempt("see what this pass pushed", async () => {
    const own = await (0, import_chunk_EMGPJH7F.authorship)(context, work);
    const changed = own.newWork.length + own.unread.length > 0;
    const hasWork = work.changes.length + own.unread.length > 0 || own.pushedToTarget;
    const heads = pass.pull?.fork ? [] : await surveyHeads(context, work, own);
    const publication = lookForPublication && hasWork ? await log.attempt("look for a pull request", () => findPublication(context, heads)) : void 0;
    return { changed, heads, publication };
  });
}
async function findPublishedAfterSuccess(context, work, sealed) {
  const pushed = await findPublished(context, work, true);
  const { lastWork } = (0, import_chunk_ZY73KWGH.readSaverState)(context.files);
  if (sealed || pushed?.publication || work.changes.length > 0 || !lastWork) return pushed;
  const earlier = await findPublished(context, lastWork, true);
  return earlier?.publication ? earlier : pushed;
}
async function localFacts(context, outcome) {
  const { pass, files } = context;
  const agentFailed = (0, import_chunk_PWB5IVCE.agentFailure)((0, import_chunk_AM4JKZ53.agentFacts)(context, outcome));
  const gate = files.gate.read();
  const seal = gate?.open ? gate.seal : void 0;
  const journal = (0, import_chunk_BZHLMBD2.readJournal)(context);
  const approvals = (0, import_chunk_BZHLMBD2.approvalsNow)(pass, journal);
  const read = await (seal ? Promise.resolve(seal.work) : (0, import_chunk_DVGEU4KQ.readWorkspace)(context, true).then((workspace) => (0, import_chunk_DVGEU4KQ.workToSave)(context, workspace, !gate && !agentFailed))).catch((error) => (0, import_chunk_DVGEU4KQ.notSaved)(context, error));
  const { restored, superseded, omissions: inherited, previousTree } = pass.carried;
  return {
    outcome,
    settings: pass.settings,
    target: pass.target,
    ...read instanceof import_chunk_3DYYIPKJ.Problem ? { failure: read, stopped: agentFailed ?? "the workspace could not be read" } : { work: read, stopped: agentFailed },
    gate: gate ? gate.open ? "open" : "closed" : "none",
    seal,
    closed: gate?.open === false ? gate : void 0,
    openWork: (0, import_chunk_BZHLMBD2.openWork)(journal, approvals).length > 0,
    awaiting: (0, import_chunk_PLE553WU.pathsOf)(approvals.filter(({ state }) => state === "awaiting")),
    unfinishedBefore: pass.unfinishedBefore,
    oldTrees: [pass.start.tree, previousTree],
    checkpoints: { earlier: pass.checkpoints, superseded, restored, inherited, own: [], unpublished: [] }
  };
}
async function afterLastSave(context, saver, facts, work, ending) {
  const saved = await saver.save(facts.seal ? await (0, import_chunk_DVGEU4KQ.sealedAndLater)(context, facts.seal) : work, "last", ending).catch((error) => (0, import_chunk_DVGEU4KQ.notSaved)(context, error));
  const [snapshot, failure] = saved instanceof import_chunk_3DYYIPKJ.Problem ? [void 0, saved] : [saved];
  const { attempted, barred, lastSettled } = (0, import_chunk_ZY73KWGH.readSaverState)(context.files);
  return {
    ...facts,
    failure,
    lastSave: { ending, snapshot, certain: !failure && attempted.length === 0 && !barred },
    checkpoints: { ...facts.checkpoints, successor: lastSettled && snapshot }
  };
}
async function ownCheckpoint({ files, remote }) {
  const { confirmed, attempted } = (0, import_chunk_ZY73KWGH.readSaverState)(files);
  const ours = [...attempted, ...confirmed ? [confirmed] : []];
  if (attempted.length === 0) return ours;
  const heads = await remote.heads();
  return ours.filter(({ branch, commit }) => heads.get(branch) === commit);
}
async function withRemoteFacts(context, facts) {
  const { pass, forge, log } = context;
  const { work, seal } = facts;
  const endedWell = facts.stopped === void 0 && facts.gate !== "closed";
  const [pushed, live] = await Promise.all([
    work && (endedWell ? findPublishedAfterSuccess(context, work, seal !== void 0) : findPublished(context, work, false)),
    pass.threads && log.attempt(
      "read the review threads, so none was resolved or reopened",
      () => forge?.threads(pass.subject).list()
    )
  ]);
  const publication = pushed?.publication;
  const ours = publication && await log.attempt("find this pass's checkpoint", async () => ({
    own: await ownCheckpoint(context),
    unpublished: seal ? (0, import_chunk_PLE553WU.pathsOf)(await (0, import_chunk_DVGEU4KQ.laterAndUnpublished)(context, seal, publication.commit)) : []
  }));
  return {
    ...facts,
    pushed,
    threads: pass.threads && { atStart: pass.threads, live, judged: seal?.threads },
    checkpoints: { ...facts.checkpoints, ...ours }
  };
}
async function quiesce(context) {
  const run = context.files.run.read();
  (0, import_chunk_D3EY52JN.reportWatchdog)(context, context.log);
  const outside = run && run.runner.pid !== process.pid && run.mark !== process.env.CHECKPOINT_RUN ? run : void 0;
  if (outside?.agent) (0, import_chunk_QSBMPSML.kill)(outside.runner);
  await Promise.all([(0, import_chunk_D3EY52JN.stopWatchdog)(context), outside?.agent && (0, import_chunk_QSBMPSML.endGroup)(outside.agent, import_chunk_IWNJNM7M.SECOND, outside.mark)]);
}
var ADDED_NOTHING = "Restored work was published by a pass that added nothing and ran no gate, so no pass has finished it. Put the gate before the step that publishes.";
async function conclude(context, saver, outcome) {
  const saveAsPlanned = async (facts2) => {
    const { save, ending } = planFinish(facts2);
    return save && facts2.work ? afterLastSave(context, saver, facts2, facts2.work, ending) : facts2;
  };
  const local = await localFacts(context, outcome);
  const first = planFinish(local).ending === "unfinished" ? await saveAsPlanned(local) : local;
  const facts = await saveAsPlanned(await withRemoteFacts(context, first));
  const plan = planFinish(facts);
  const { work } = facts;
  if (work && plan.publication)
    await context.log.attempt("compare the work with what was restored", () => warnOfDropped(context, work));
  const closing = endReportOf(context, facts, plan, await applyPlan(context, plan));
  return { closing, failure: facts.failure ?? (plan.failsJob ? new import_chunk_3DYYIPKJ.Problem(ADDED_NOTHING) : void 0) };
}
async function finish(context, outcome) {
  const { pass, files, log } = context;
  const endedAt = Date.now();
  try {
    for (const warning of files.notice.read()?.warnings ?? []) log.warnings.add(warning);
    await quiesce(context);
    const waiting = { most: 2 * import_chunk_IWNJNM7M.SECOND, then: "evict" };
    const { closing, failure } = await import_chunk_DVGEU4KQ.Saver.withLock(context, (saver) => conclude(context, saver, outcome), waiting);
    const { ending } = closing;
    const used = ending === "unfinished" ? void 0 : (0, import_chunk_FEMEMWFO.nearMiss)(endedAt - pass.startedAt, pass.settings.budget);
    if (used) log.warn(`Near miss: this pass used ${used}% of its time. Consider a larger ${(0, import_chunk_3DYYIPKJ.code)("budget")}.`);
    const notice = (0, import_chunk_HUHIJWH4.renderNotice)((0, import_chunk_UDQPZSMS.readStartReport)(files), [...log.warnings], closing);
    const quiet = (ending === "published" || ending === "nothing-to-do") && closing.notDeleted.length === 0;
    const reopened = closing.threads.some((thread) => thread.reopened);
    await (0, import_chunk_TZ34IV6B.notify)(context, notice, !quiet || reopened || failure !== void 0 || log.warnings.size > 0);
    return { ending, notice, failure, remark: await (0, import_chunk_HYSW3P5S.keepDependencies)(context.worktree, pass.keeping) };
  } finally {
    (0, import_chunk_UDQPZSMS.remove)(files.folder);
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  finish
});
