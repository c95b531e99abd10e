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
  finish: () => finish,
  givesUpConversation: () => givesUpConversation
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_XJWXOGBI = require("./chunk-XJWXOGBI.js");
var import_chunk_UO6D7IFZ = require("./chunk-UO6D7IFZ.js");
var import_chunk_YDZIZLRT = require("./chunk-YDZIZLRT.js");
var import_chunk_MNBHXKPX = require("./chunk-MNBHXKPX.js");
var import_chunk_NCWNY3PH = require("./chunk-NCWNY3PH.js");
var import_chunk_5JV6IRHS = require("./chunk-5JV6IRHS.js");
var import_chunk_VKVTN42K = require("./chunk-VKVTN42K.js");
var import_chunk_BIDYMY2N = require("./chunk-BIDYMY2N.js");
var import_chunk_JI5TLW4E = require("./chunk-JI5TLW4E.js");
var import_chunk_M4S3UJXQ = require("./chunk-M4S3UJXQ.js");
var import_chunk_3NWPRLQC = require("./chunk-3NWPRLQC.js");
var import_chunk_NW47WEYY = require("./chunk-NW47WEYY.js");
var import_chunk_MYRB42Q6 = require("./chunk-MYRB42Q6.js");
var import_chunk_WTZCLCI2 = require("./chunk-WTZCLCI2.js");
var import_chunk_TLYWLRHR = require("./chunk-TLYWLRHR.js");
var import_chunk_RMVYMTRI = require("./chunk-RMVYMTRI.js");
var import_chunk_24EZD4UY = require("./chunk-24EZD4UY.js");
var import_chunk_U347GYDH = require("./chunk-U347GYDH.js");
var import_chunk_VI634REA = require("./chunk-VI634REA.js");
var import_chunk_XQQVUU2G = require("./chunk-XQQVUU2G.js");
var import_chunk_IMFA67FB = require("./chunk-IMFA67FB.js");
var import_chunk_FZVOAD6O = require("./chunk-FZVOAD6O.js");
var import_chunk_RTC4DEY3 = require("./chunk-RTC4DEY3.js");
var givesUpConversation = ({ failed, replied, explained }) => failed && !replied && !explained;
function warnOfHooks(passFolder, { name }, { session, usage }, endedWell, log) {
  const { title, hooksNeed } = import_chunk_BIDYMY2N.AGENTS[name];
  const hooks = (0, import_chunk_IMFA67FB.hookState)(passFolder);
  const failure = hooks.lastFailure();
  if (failure) log.warn(`A hook failed, and the agent went on without it: ${failure.replace(/\.$/, "")}.`);
  if (!hooks.wasCalled() && (endedWell || usage)) log.warn(`${title} never called its hooks: ${hooksNeed}.`);
  if (hooks.wasCalled() && !(session && usage)) {
    const lost = session ? "its usage is unknown" : "its conversation, usage and limits are unknown";
    log.warn(`The session files of ${title} were not found or not understood, so ${lost}. Check its version.`);
  }
}
function settleConversation(passFolder, setup, progress, failed, log) {
  const { carried, name } = setup;
  const { session, usage, ending } = progress;
  const { givenUp } = (0, import_chunk_BIDYMY2N.agentState)(passFolder);
  if (!carried) return;
  if (givenUp.read() !== void 0 || givesUpConversation({ failed, replied: !!usage, explained: !!ending })) {
    givenUp.write(carried.id);
    log.warn("The agent gave no reply in the restored conversation, so it was given up for a new session.");
  } else if (usage && session && !(0, import_chunk_BIDYMY2N.goesOnFrom)(import_chunk_BIDYMY2N.AGENTS[name], session, carried.spent)) {
    log.warn("The agent started a new session. To go on in the restored one, give it the output `agent-args`.");
  }
}
async function endAgent(passFolder, failed, log) {
  const state = (0, import_chunk_BIDYMY2N.agentState)(passFolder);
  const setup = await (0, import_chunk_BIDYMY2N.optionally)(log, "read the agent's settings", () => state.setup.read());
  if (!setup) return {};
  const agent = import_chunk_BIDYMY2N.AGENTS[setup.name];
  await (0, import_chunk_BIDYMY2N.optionally)(log, `remove the hooks of ${agent.title}`, () => agent.removeHooks?.(setup.place, setup.hook));
  const ended = await (0, import_chunk_BIDYMY2N.optionally)(log, `read the session of ${agent.title}`, () => {
    const start = state.latestStart.read();
    const progress = (0, import_chunk_BIDYMY2N.readProgress)(setup, start);
    const { ending, usage } = progress;
    warnOfHooks(passFolder, setup, progress, !ending && (!failed || start?.exit?.code === 0), log);
    settleConversation(passFolder, setup, progress, failed, log);
    return { ending, tokens: usage && { input: usage.input, output: usage.output }, cost: usage?.cost };
  });
  return ended ?? {};
}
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
  if (facts.issueClosed) return "the issue is closed (`issue-closed`)";
  if (facts.cause === "usage-limit") return "the agent is at its usage limit";
  if (facts.cause === "auth-failed") return "the agent's key was refused";
  if (!facts.saved) return "the work could not be saved";
  if (facts.awaitsApproval) return "an approval is awaited";
  if (!facts.savedNewWork) return "this pass saved no new work";
  if (facts.unfinishedPasses < facts.maxPasses) return void 0;
  return `${(0, import_chunk_RTC4DEY3.count)(facts.unfinishedPasses, "pass", "passes")} ended unfinished, which is \`max-passes\``;
}
function planStatuses({ pushed, work }, ending, publication) {
  const verdict = work && work.unsettled.length > 0 ? "unfinished" : ending;
  return (pushed?.heads ?? []).flatMap((head) => {
    const state = headStatus(verdict, head.missing.length === 0);
    const ours = head.pushedByPass || verdict === "complete" && head.branch === publication?.branch;
    return ours && state ? { ...head, state } : [];
  });
}
function planNext({ outcome, lastSave, pushed, oldTrees, awaiting, unfinishedBefore, settings, issueClosed }, cause) {
  const tree = lastSave?.snapshot?.tree;
  const why = whyChainStops({
    outcome,
    cause,
    issueClosed,
    saved: lastSave?.certain ?? false,
    savedNewWork: tree !== void 0 && (pushed?.changed ?? false) && !oldTrees.includes(tree),
    awaitsApproval: awaiting.length > 0,
    unfinishedPasses: unfinishedBefore + 1,
    maxPasses: settings["max-passes"]
  });
  return why === void 0 ? { dispatch: true } : { dispatch: false, why, needsHuman: !issueClosed && cause !== "usage-limit" };
}
function planFinish(facts) {
  const { work, pushed, settings, threads } = facts;
  const { ending, failsJob = false } = chooseEnding({
    agentFailed: facts.stopped !== void 0 || facts.limit !== void 0 && facts.gate !== "open",
    gate: typeof facts.gate === "string" ? facts.gate : "closed",
    restored: facts.checkpoints.restored.length > 0,
    changed: pushed?.changed ?? (work !== void 0 && work.changes.length + (0, import_chunk_24EZD4UY.missingWork)(work.omissions).length + work.elsewhere.length > 0),
    openWork: facts.openWork || (work?.elsewhere.length ?? 0) > 0,
    // Work caught mid-merge or mid-revert is not published, wherever it was pushed.
    published: pushed?.publication !== void 0 && work?.unsettled.length === 0
  });
  const publication = ending === "complete" || ending === "published" ? pushed?.publication : void 0;
  const unfinished = ending === "unfinished";
  const stopped = (0, import_chunk_TLYWLRHR.whyStopped)(ending, facts);
  return {
    ending,
    stopped,
    failsJob,
    save: work !== void 0 && !publication && facts.lastSave?.ending !== ending,
    publication,
    statuses: planStatuses(facts, ending, publication),
    threads: threads ? (0, import_chunk_TLYWLRHR.planThreads)({
      ...threads,
      judged: unfinished ? void 0 : threads.judged,
      published: ending === "complete" && publication?.branch === facts.target,
      mayResolve: settings["resolve-threads"]
    }) : [],
    deletions: (0, import_chunk_RMVYMTRI.planDeletions)(ending, facts.checkpoints),
    removeLabel: unfinished ? settings["trigger-label"] : void 0,
    next: unfinished && settings.continue ? planNext(facts, stopped?.cause) : void 0
  };
}
async function updateGuard({ pass, forge, log }, { commit, state, branch }) {
  const guard = (await forge?.statuses(commit))?.find(({ context }) => context === import_chunk_5JV6IRHS.GUARD_CONTEXT);
  if (guard && state === "failure") {
    const status = (0, import_chunk_5JV6IRHS.guardStatus)((0, import_chunk_5JV6IRHS.markFindings)([import_chunk_RMVYMTRI.STATUS_PREFIX + pass.settings.name]));
    await forge?.setStatus(commit, { ...status, context: import_chunk_5JV6IRHS.GUARD_CONTEXT, target_url: pass.host.runUrl });
  } else if (guard && !guard.passing) {
    log.progress(
      `If ${(0, import_chunk_RTC4DEY3.code)(import_chunk_5JV6IRHS.GUARD_CONTEXT)} fails on ${(0, import_chunk_RTC4DEY3.code)(branch)}, run the guard again: this pass has finished that head.`
    );
  }
}
async function setStatuses(context, { statuses, ending }) {
  const { pass, forge, log } = context;
  const failure = ending === "unfinished" ? "Pushed by a pass that did not finish" : "Lacks part of the pass's work";
  for (const head of statuses) {
    const { commit, state } = head;
    const description = state === "success" ? "The pass completed, and all of its work is here" : failure;
    const status = { state, description, context: import_chunk_RMVYMTRI.STATUS_PREFIX + pass.settings.name, target_url: pass.host.runUrl };
    await log.attempt("set a commit status", async () => {
      await forge?.setStatus(commit, status);
      await updateGuard(context, head);
    });
  }
}
async function deleteCheckpoints({ pass, storage }, { remove: remove2, keep }, proposed) {
  const targetTip = new Map(pass.start.heads).get(pass.target) ?? pass.start.base;
  const result = { deleted: [], notDeleted: [...keep] };
  for (const checkpoint of remove2) {
    const headsPullRequest2 = checkpoint.branch === pass.carried.superseded?.branch ? proposed : void 0;
    const { branch } = checkpoint;
    try {
      const why = await storage.delete(checkpoint, { targetTip, ownSnapshot: checkpoint.own, headsPullRequest: headsPullRequest2 });
      if (why) result.notDeleted.push({ branch, why });
      else result.deleted.push(branch);
    } catch (error) {
      result.notDeleted.push({ branch, why: (0, import_chunk_RTC4DEY3.explain)(error), unsure: error instanceof import_chunk_RMVYMTRI.Unconfirmed });
    }
  }
  return result;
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
      why = (0, import_chunk_U347GYDH.mayHaveHappened)(error) ? `the next pass may not have been dispatched, as ${(0, import_chunk_RTC4DEY3.explain)(error)}` : `the next pass could not be dispatched: ${(0, import_chunk_RTC4DEY3.explain)(error)}; ${needs}`;
    }
  }
  const needsHuman = next.dispatch || next.needsHuman;
  if (needsHuman)
    await log.attempt("add the label", () => forge?.issue(pass.subject).addLabel((0, import_chunk_3NWPRLQC.needsHumanLabel)(pass.settings.name)));
  return { dispatched: false, why, needsHuman };
}
async function applyPlan(context, plan, deleting) {
  const { pass, forge, log } = context;
  const label = plan.removeLabel;
  const [threads, removed] = await Promise.all([
    settleThreads(context, plan),
    label && log.attempt(
      `remove the label ${(0, import_chunk_RTC4DEY3.code)(label)}`,
      () => forge?.issue(pass.subject).removeLabel(label).then(() => true)
    ),
    setStatuses(context, plan),
    plan.next?.dispatch && deleting
  ]);
  return { threads, labelStays: !removed, chain: plan.next && await continueChain(context, plan.next) };
}
async function warnOfDropped({ pass, store, log }, work) {
  const aside = work.elsewhere.flatMap(({ kind, origin }) => kind === "submodule" || kind === "verify" ? [] : origin);
  if (aside.length > 0) log.warn(`The agent left work on ${(0, import_chunk_RTC4DEY3.codeList)(aside)}, which is neither published nor kept.`);
  const { restored } = pass.carried;
  const net = restored.length > 0 ? await store.diff(pass.start.base, work.tree) : [];
  const [changed, contents] = [(0, import_chunk_RMVYMTRI.byPath)(net), new Set(net.flatMap(({ after }) => after?.id ?? []))];
  const survives = ({ path, after }) => changed.has(path) || contents.has(after?.id ?? "") || work.omissions.some((omission) => (0, import_chunk_24EZD4UY.covers)(omission, path));
  const discarded = (0, import_chunk_RMVYMTRI.pathsOf)(restored.filter((change) => !survives(change)));
  if (discarded.length > 0) log.warn(`This pass discarded the restored changes to ${(0, import_chunk_RTC4DEY3.codeList)(discarded)}.`);
}
function endReportOf(context, facts, plan, applied) {
  const { pass, files } = context;
  const { work, seal, pushed } = facts;
  const { ending, publication, stopped } = plan;
  const { workflows, lastSettled } = (0, import_chunk_MYRB42Q6.readSaverState)(files);
  const last = facts.lastSave?.snapshot;
  const snapshot = last && !last.empty && !publication ? { ...last, parkedWorkflows: workflows !== void 0 } : void 0;
  const ours = (pushed?.heads ?? []).filter(({ pushedByPass }) => pushedByPass);
  const label = pass.settings["trigger-label"]?.toLowerCase();
  const hasVerify = files.gate.read()?.verify ?? pass.settings.verify !== void 0;
  const passed = facts.gate === "open" || pushed?.changed === false && (0, import_chunk_RMVYMTRI.passedEarlierGate)(pass.history);
  return {
    ...applied,
    labelStays: applied.labelStays && label !== void 0 && (facts.labels?.some((name) => name.toLowerCase() === label) ?? true),
    ending,
    stopped,
    unsaved: facts.failure?.message,
    snapshot,
    unsettled: work?.unsettled ?? [],
    takenFrom: work?.takenFrom,
    hasSettledSnapshot: lastSettled !== void 0 && last?.ancestry !== "lost",
    omissions: publication?.without ?? last?.omissions ?? work?.omissions ?? [],
    publication,
    size: seal?.size,
    testsChanged: seal && (0, import_chunk_MNBHXKPX.currentClaim)(context)?.testsChanged,
    toReview: seal?.toReview,
    partialHeads: ours.filter(({ missing }) => ending === "unfinished" || missing.length > 0),
    unproposed: ending === "kept" && work?.unsettled.length === 0 ? ours.find(({ missing }) => missing.length === 0) : void 0,
    mayAccept: hasVerify || passed,
    awaiting: facts.awaiting,
    issue: { closed: facts.issueClosed, edited: facts.issueEdited },
    raced: facts.raced
  };
}
function localFacts(open, outcome, limit, used) {
  const { pass, files } = open;
  const gate = files.gate.read();
  const journal = (0, import_chunk_NCWNY3PH.readJournal)(open);
  const approvals = (0, import_chunk_NCWNY3PH.approvalsNow)(pass, journal);
  const { confirmed } = (0, import_chunk_MYRB42Q6.readSaverState)(files);
  const { restored, superseded, omissions: inherited, previousTree } = pass.carried;
  return {
    outcome,
    used,
    limit,
    settings: pass.settings,
    target: pass.target,
    stopped: (0, import_chunk_JI5TLW4E.agentFailure)((0, import_chunk_MNBHXKPX.agentFacts)(open, outcome)),
    gate: gate ? gate.open ? "open" : gate : "none",
    seal: gate?.open ? gate.seal : void 0,
    issueClosed: pass.startedClosed,
    issueEdited: false,
    raced: [],
    openWork: (0, import_chunk_NCWNY3PH.openWork)(journal, approvals).length > 0 || confirmed !== void 0 && (0, import_chunk_3NWPRLQC.savedState)(confirmed, pass.number) !== "nothing",
    awaiting: (0, import_chunk_RMVYMTRI.pathsOf)(approvals.filter(({ state }) => state === "awaiting")),
    unfinishedBefore: pass.unfinishedBefore,
    oldTrees: [pass.start.tree, previousTree],
    checkpoints: {
      earlier: pass.checkpoints,
      superseded,
      restored,
      inherited,
      reachesResumed: false,
      own: [],
      abandoned: [],
      unpublished: []
    }
  };
}
function withoutWork(context, facts, error) {
  return {
    ...facts,
    failure: (0, import_chunk_BIDYMY2N.notSaved)(context, error),
    stopped: facts.stopped ?? { cause: "failed", why: "the workspace could not be read" }
  };
}
async function withWork(context, facts, asking) {
  if (facts.seal) return { ...facts, work: facts.seal.work };
  try {
    const endedWell = facts.gate === "none" && !facts.stopped;
    return { ...facts, work: await (0, import_chunk_BIDYMY2N.workToSave)(context, await (0, import_chunk_BIDYMY2N.readWorkspace)(context, { asking }), endedWell) };
  } catch (error) {
    return withoutWork(context, facts, error);
  }
}
async function afterLastSave(context, saver, facts, work, { ending, stopped }) {
  const end = { ending, stopped, used: Math.round(facts.used / import_chunk_RTC4DEY3.SECOND) };
  const saved = await saver.save(facts.seal ? await (0, import_chunk_BIDYMY2N.sealedAndLater)(context, facts.seal) : work, "last", end).catch((error) => (0, import_chunk_BIDYMY2N.notSaved)(context, error));
  const [snapshot, failure] = saved instanceof import_chunk_RTC4DEY3.Problem ? [void 0, saved] : [saved];
  const { attempted, barred, lastSettled, restoredSaved, orphaned, abandoned } = (0, import_chunk_MYRB42Q6.readSaverState)(context.files);
  const reachesResumed = context.pass.carried.from?.mayBeParent === true && !orphaned || restoredSaved === true;
  return {
    ...facts,
    failure,
    lastSave: { ending, snapshot, certain: !failure && attempted.length === 0 && !barred },
    checkpoints: {
      ...facts.checkpoints,
      successor: lastSettled ?? snapshot?.empty ? snapshot : void 0,
      reachesResumed,
      abandoned
    }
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
  const notWork = (0, import_chunk_RMVYMTRI.byPath)(pass.start.preexisting.changes);
  const omissions = [...work.omissions, ...pass.start.preexisting.omissions];
  const isWork = (path) => !notWork.has(path) && !(pass.pull && (0, import_chunk_BIDYMY2N.mayBeSwapped)(path)) && !omissions.some((omission) => (0, import_chunk_24EZD4UY.covers)(omission, path));
  const differing = (0, import_chunk_RMVYMTRI.pathsOf)([...merge.conflicts, ...await store.diff(tip, merge.tree)]);
  return differing.filter((path) => touched.has(path) && isWork(path));
}
async function heldOtherwise({ store }, work, tip, paths, seal) {
  const [onHead, inWork] = await Promise.all([store.entries(tip, paths), store.entries(work.tree, paths)]);
  const formatted = (seal?.byVerify.changes ?? []).filter(
    ({ path, after }) => after && (0, import_chunk_RMVYMTRI.sameEntry)(onHead.get(path), after)
  );
  const pairs = paths.map((path) => ({ path, before: onHead.get(path), after: inWork.get(path) })).filter(({ after }) => (0, import_chunk_RMVYMTRI.isRegularFile)(after));
  return /* @__PURE__ */ new Set([...(0, import_chunk_RMVYMTRI.pathsOf)(formatted), ...await (0, import_chunk_JI5TLW4E.sameThroughLfs)(store, pairs)]);
}
async function strandedOn({ store }, work, tip, without) {
  const stranded = work.omissions.filter(import_chunk_3NWPRLQC.isStranded);
  const [onHead, inWork] = await Promise.all([
    store.entries(tip, (0, import_chunk_RMVYMTRI.pathsOf)(stranded)),
    store.entries(work.tree, (0, import_chunk_RMVYMTRI.pathsOf)(stranded))
  ]);
  const dangles = (path) => onHead.get(path)?.mode === import_chunk_RMVYMTRI.SUBMODULE_MODE && !(0, import_chunk_RMVYMTRI.sameEntry)(onHead.get(path), inWork.get(path));
  return (0, import_chunk_RMVYMTRI.pathsOf)(
    stranded.filter(({ path, reason }) => dangles(path) || reason === "submodule-edits" && !(0, import_chunk_3NWPRLQC.isGivenUp)(path, without))
  );
}
async function lackingMerges({ files, history, pass }, tip) {
  const { series } = (0, import_chunk_MYRB42Q6.readSaverState)(files);
  const lacking = [];
  for (const commit of pass.pull && typeof series === "object" ? series.foreign : []) {
    if (!await history.contains(tip, commit)) lacking.push(`the merge of ${(0, import_chunk_RTC4DEY3.shortId)(commit)}`);
  }
  return lacking;
}
async function compareWithHead(context, work, own, tip) {
  const { store, pass, files } = context;
  const gate = files.gate.read();
  const seal = gate?.open ? gate.seal : void 0;
  const givenUp = seal?.without ?? [];
  const differing = new Set(await undoneOnlyHere(context, work, own, tip));
  for (const base of own.pushedToTarget ? [work.base, pass.start.base] : [work.base]) {
    const merge = await store.merge(base, tip, work.tree);
    const lacking = merge.changesNothing ? [] : [...merge.conflicts, ...await store.diff(tip, merge.tree)];
    for (const { path } of lacking) differing.add(path);
  }
  const held = await heldOtherwise(context, work, tip, [...differing].slice(0, import_chunk_VI634REA.LIMITS.changedFiles), seal);
  const absent = [...differing].filter((path) => !held.has(path));
  const changed = (0, import_chunk_24EZD4UY.missingWork)(work.omissions).length > 0 ? (0, import_chunk_RMVYMTRI.pathsOf)(await store.diff(pass.start.base, tip)) : [];
  const onHead = (omission) => !(0, import_chunk_3NWPRLQC.isStranded)(omission) && changed.some((path) => (0, import_chunk_24EZD4UY.covers)(omission, path));
  const unread = (0, import_chunk_RMVYMTRI.pathsOf)((0, import_chunk_3NWPRLQC.presentButUnread)(work, givenUp).filter((omission) => !onHead(omission)));
  const without = (0, import_chunk_3NWPRLQC.publishedWithout)(work, givenUp, onHead);
  const dropped = givenUp.filter((path) => absent.some((file) => (0, import_chunk_XQQVUU2G.isWithin)(file, path)) && !(0, import_chunk_RMVYMTRI.byPath)(without).has(path));
  return {
    missing: [
      .../* @__PURE__ */ new Set([
        ...absent.filter((path) => !(0, import_chunk_3NWPRLQC.isGivenUp)(path, givenUp)),
        ...unread,
        ...await strandedOn(context, work, tip, givenUp),
        ...await lackingMerges(context, tip)
      ])
    ],
    without: [...without, ...dropped.map((path) => ({ path, reason: "given-up" }))]
  };
}
async function surveyHeads(context, work, own, remoteHeads) {
  const { pass, store, checkout } = context;
  const before = new Map(pass.start.heads);
  const heads = [...remoteHeads].filter(([branch]) => !(0, import_chunk_RMVYMTRI.isCheckpointBranch)(branch) && !(0, import_chunk_RMVYMTRI.isHidden)(branch));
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
  const written = work.changes.filter(({ after }) => (0, import_chunk_RMVYMTRI.isNonEmpty)(after));
  const survey = [];
  for (const [branch, commit] of candidates.filter(([, tip]) => !(0, import_chunk_RMVYMTRI.markerName)(commits.get(tip)?.subject ?? ""))) {
    const holdsOurFiles = async () => (0, import_chunk_RMVYMTRI.changesNotIn)(written, await store.diff(work.base, commit)).length < written.length;
    const pushedByPass = isOurs([branch, commit]) || moved.has(branch) && !fetchedHere.has(commit) && await holdsOurFiles();
    survey.push({ branch, commit, pushedByPass, ...await compareWithHead(context, work, own, commit) });
  }
  return survey;
}
async function findPublication({ pass, forge }, heads) {
  const whole = heads.filter(({ missing }) => missing.length === 0);
  const target = whole.find(({ branch }) => branch === pass.target);
  if (target) return { ...target, pullRequest: pass.pull && pass.subject.number };
  for (const head of whole) {
    const pullRequest = await forge?.openPullRequestFrom(head.branch);
    if (!forge || pullRequest !== void 0) return { ...head, pullRequest };
  }
  return void 0;
}
function findPublished(context, work, remoteHeads, lookForPublication) {
  const { pass, log } = context;
  return log.attempt("see what this pass pushed", async () => {
    const own = await (0, import_chunk_YDZIZLRT.authorship)(context, work);
    const hasWork = work.changes.length + own.unread.length > 0 || own.pushedToTarget;
    const before = new Map(pass.start.heads);
    const anyMoved = [...remoteHeads].some(
      ([branch, tip]) => before.get(branch) !== tip && !(0, import_chunk_RMVYMTRI.isCheckpointBranch)(branch) && (tip !== work.base || own.pushedToTarget)
    );
    const heads = !pass.pull?.fork && (anyMoved || lookForPublication) ? await surveyHeads(context, work, own, remoteHeads) : [];
    const publication = lookForPublication && hasWork ? await log.attempt("look for a pull request", () => findPublication(context, heads)) : void 0;
    return { changed: own.changed, heads, publication };
  });
}
async function findPublishedAfterSuccess(context, work, remoteHeads, sealed) {
  const pushed = await findPublished(context, work, remoteHeads, true);
  const { lastWork } = (0, import_chunk_MYRB42Q6.readSaverState)(context.files);
  if (sealed || pushed?.publication || work.changes.length > 0 || !lastWork) return pushed;
  const earlier = await findPublished(context, lastWork, remoteHeads, true);
  return earlier?.publication ? earlier : pushed;
}
function ownCheckpoints({ files }, heads) {
  const { confirmed, attempted, abandoned } = (0, import_chunk_MYRB42Q6.readSaverState)(files);
  const ours = [...attempted, ...confirmed ? [confirmed] : []];
  return {
    abandoned,
    own: attempted.length === 0 ? ours : ours.filter(({ branch, commit }) => heads.get(branch) === commit)
  };
}
function racedBy({ pass }, heads) {
  const { settings, subject, host, start } = pass;
  const [before, ours] = [new Map(start.heads), (0, import_chunk_RMVYMTRI.branchName)(settings.name, subject, host.run)];
  return [...heads.keys()].filter((branch) => {
    const parsed = (0, import_chunk_RMVYMTRI.parseBranch)(branch);
    const isOfIssue = parsed?.form.is === "ours" && parsed.name === settings.name && parsed.subject.number === subject.number;
    return isOfIssue && !before.has(branch) && !`${(0, import_chunk_RMVYMTRI.withoutStorage)(branch)}-`.startsWith(`${ours}-`);
  });
}
async function issueFacts({ pass, forge }) {
  if (!forge) return {};
  const issue = await forge.readUnlessDeleted(pass.subject);
  if (!issue) return { issueClosed: true };
  const text = (0, import_chunk_UO6D7IFZ.fingerprint)({ ...issue, baseBranch: issue.pull?.baseBranch });
  return {
    labels: issue.labels,
    issueClosed: issue.closed,
    issueEdited: pass.fingerprint !== void 0 && pass.fingerprint !== text
  };
}
async function onTrueBase(context, facts, heads) {
  const { work, lastSave } = facts;
  const { target, start } = context.pass;
  const hasMoved = heads.get(target) !== new Map(start.heads).get(target) && heads.get(target) !== work?.base;
  if (!work || !lastSave || !hasMoved || work.commits.length === 0) return facts;
  const again = await withWork(context, facts, "always");
  return again.work?.base === work.base ? facts : { ...again, lastSave: void 0 };
}
async function gitFacts(context, known) {
  const { remote, log } = context;
  const heads = await log.attempt("see what this pass pushed", () => remote.heads());
  if (!heads) return known;
  const facts = await onTrueBase(context, known, heads);
  const { work, seal } = facts;
  const endedWell = facts.stopped === void 0 && typeof facts.gate === "string";
  const pushed = work && await (endedWell ? findPublishedAfterSuccess(context, work, heads, seal !== void 0) : findPublished(context, work, heads, false));
  const commit = pushed?.publication?.commit;
  const ours = commit && await log.attempt("find this pass's checkpoint", async () => ({
    ...ownCheckpoints(context, heads),
    unpublished: seal ? (0, import_chunk_RMVYMTRI.pathsOf)(await (0, import_chunk_BIDYMY2N.laterAndUnpublished)(context, seal, commit)) : []
  }));
  return { ...facts, pushed, raced: racedBy(context, heads), checkpoints: { ...facts.checkpoints, ...ours } };
}
async function withRemoteFacts(context, known) {
  const { pass, forge, log } = context;
  const { superseded } = pass.carried;
  const [facts, issue, proposed, live] = await Promise.all([
    gitFacts(context, known),
    log.attempt("see whether the issue was edited or closed", () => issueFacts(context)),
    superseded && (0, import_chunk_NW47WEYY.tryFact)("look for a pull request", () => (0, import_chunk_RMVYMTRI.headsPullRequest)(context, superseded)),
    pass.threads && log.attempt(
      "read the review threads, so none was resolved or reopened",
      () => forge?.threads(pass.subject).list()
    )
  ]);
  return {
    ...facts,
    ...issue,
    proposed,
    threads: pass.threads && { atStart: pass.threads, live, judged: facts.seal?.threads }
  };
}
async function quiesce(context) {
  const run = context.files.run.read();
  (0, import_chunk_VKVTN42K.reportWatchdog)(context, context.log);
  const outside = run && run.runner.pid !== process.pid && !(0, import_chunk_24EZD4UY.carriesMark)(process.pid, run.mark) ? run : void 0;
  if (outside?.agent) (0, import_chunk_24EZD4UY.kill)(outside.runner);
  await Promise.all([(0, import_chunk_VKVTN42K.stopWatchdog)(context), outside?.agent && (0, import_chunk_24EZD4UY.endGroup)(outside.agent, import_chunk_RTC4DEY3.SECOND, outside.mark)]);
}
var ADDED_NOTHING = "Restored work was published by a pass that added nothing and ran no gate, so no pass has finished it. Put the gate before the step that publishes.";
var FOR_THE_NOTICE = 10 * import_chunk_RTC4DEY3.SECOND;
async function gatherAndSave(context, saver, known) {
  const saveAsPlanned = async (facts) => {
    const plan = planFinish(facts);
    return plan.save && facts.work ? afterLastSave(context, saver, facts, facts.work, plan) : facts;
  };
  const urgent = planFinish(known).ending === "unfinished";
  const local = await withWork(context, known, urgent ? "if-needed" : "always");
  return saveAsPlanned(await withRemoteFacts(context, urgent ? await saveAsPlanned(local) : local));
}
var EVICTING = { most: 2 * import_chunk_RTC4DEY3.SECOND, then: "evict" };
async function closeUp(context, facts, plan, { notDeleted }) {
  const { work, checkpoints } = facts;
  if (!work) return;
  await context.log.attempt("compare the work with what was restored", () => warnOfDropped(context, work));
  const stays = notDeleted.some(
    ({ branch, unsure }) => !unsure && checkpoints.own.some((own) => own.branch === branch)
  );
  if (!stays) return;
  await context.log.attempt(
    "mark the checkpoint as finished",
    () => import_chunk_BIDYMY2N.Saver.withLock(context, (saver) => afterLastSave(context, saver, facts, work, plan), EVICTING)
  );
}
async function conclude(context, known) {
  const facts = await import_chunk_BIDYMY2N.Saver.withLock(context, (saver) => gatherAndSave(context, saver, known), EVICTING).catch(
    (error) => withoutWork(context, known, error)
  );
  const plan = planFinish(facts);
  const deleting = deleteCheckpoints(context, plan.deletions, facts.proposed && (0, import_chunk_NW47WEYY.valueOf)(facts.proposed));
  const applied = await applyPlan(context, plan, deleting);
  const deletions = plan.publication ? await deleting : { deleted: plan.deletions.remove.map(({ branch }) => branch), notDeleted: [] };
  if (plan.publication) await closeUp(context, facts, plan, deletions);
  const failure = facts.failure ?? (plan.failsJob ? new import_chunk_RTC4DEY3.Problem(ADDED_NOTHING) : void 0);
  return { closing: endReportOf(context, facts, plan, { ...applied, ...deletions }), failure, deleting };
}
async function tell(context, closing, used) {
  const { pass, files, log } = context;
  const share = closing.ending === "unfinished" ? void 0 : (0, import_chunk_WTZCLCI2.nearMiss)(used, pass.settings.budget);
  if (share) log.warn(`Near miss: this pass used ${share}% of its time. Consider a larger ${(0, import_chunk_RTC4DEY3.code)("budget")}.`);
  const progress = { ...(0, import_chunk_M4S3UJXQ.progressOf)(context), used };
  const notice = (0, import_chunk_3NWPRLQC.renderNotice)((0, import_chunk_VI634REA.readStartReport)(files), [...log.warnings], { progress, closing });
  await (0, import_chunk_M4S3UJXQ.notify)(context, notice, (0, import_chunk_3NWPRLQC.isEndNews)(closing, progress, pass.number) || log.warnings.size > 0);
  return notice;
}
async function finish(context, given) {
  const { pass, files, log, forge } = context;
  const used = (0, import_chunk_MYRB42Q6.timeUsed)(pass);
  let stays = false;
  try {
    const outcome = given === "success" ? files.outcome.read() ?? given : given;
    await quiesce(context);
    (0, import_chunk_FZVOAD6O.remove)(files.ballast);
    for (const warning of files.notice.read()?.warnings ?? []) log.warnings.add(warning);
    const failed = (0, import_chunk_JI5TLW4E.agentFailure)((0, import_chunk_MNBHXKPX.agentFacts)(context, outcome)) !== void 0;
    const { ending: limit, ...usage } = await endAgent(files.folder, failed, log);
    const work = () => conclude(context, localFacts(context, outcome, limit, used));
    const { closing, failure, deleting } = await (forge?.api.retries.leaving(FOR_THE_NOTICE, work) ?? work());
    stays = pass.host.kind === "shell" && closing.unsaved !== void 0;
    if (stays)
      (0, import_chunk_FZVOAD6O.ifRoom)(() => {
        files.outcome.write(outcome);
      });
    const [told, deletions] = await Promise.all([tell(context, { ...closing, usage }, used), deleting]);
    const asTold = deletions.notDeleted.length === closing.notDeleted.length;
    const notice = asTold ? told : await tell(context, { ...closing, ...deletions, usage }, used);
    return {
      ending: closing.ending,
      notice,
      failure,
      remark: stays ? void 0 : await (0, import_chunk_XJWXOGBI.keepDependencies)(context.worktree, pass.keeping)
    };
  } finally {
    if (!stays) (0, import_chunk_FZVOAD6O.remove)(files.folder);
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  finish,
  givesUpConversation
});
