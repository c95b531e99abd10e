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
var import_chunk_ZA4NE2NQ = require("./chunk-ZA4NE2NQ.js");
var import_chunk_5CFN22BL = require("./chunk-5CFN22BL.js");
var import_chunk_6H6OWICF = require("./chunk-6H6OWICF.js");
var import_chunk_BZJZJACI = require("./chunk-BZJZJACI.js");
var import_chunk_F7K4CC7F = require("./chunk-F7K4CC7F.js");
var import_chunk_IUG2MJH2 = require("./chunk-IUG2MJH2.js");
var import_chunk_H4LMCXR6 = require("./chunk-H4LMCXR6.js");
var import_chunk_KTFWGX3U = require("./chunk-KTFWGX3U.js");
var import_chunk_QNSMVW7L = require("./chunk-QNSMVW7L.js");
var import_chunk_RDMI64FD = require("./chunk-RDMI64FD.js");
var import_chunk_ZI3TNJF4 = require("./chunk-ZI3TNJF4.js");
var import_chunk_IJXFHJOS = require("./chunk-IJXFHJOS.js");
var import_chunk_SIFRZXN3 = require("./chunk-SIFRZXN3.js");
var import_chunk_UB6IN6H5 = require("./chunk-UB6IN6H5.js");
var import_chunk_4DRPCB46 = require("./chunk-4DRPCB46.js");
var import_chunk_ZC7QNHMV = require("./chunk-ZC7QNHMV.js");
var import_chunk_IAGYXXMU = require("./chunk-IAGYXXMU.js");
var import_chunk_MQYKFKU2 = require("./chunk-MQYKFKU2.js");
var import_chunk_GDGYAUIS = require("./chunk-GDGYAUIS.js");
var import_chunk_V5M66XOS = require("./chunk-V5M66XOS.js");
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
  return `${(0, import_chunk_V5M66XOS.count)(facts.unfinishedPasses, "pass", "passes")} ended unfinished, which is \`max-passes\``;
}
async function markHeads(context, ending, heads, publication) {
  const { pass, forge, log } = context;
  const marked = heads.filter(
    ({ pushedByPass, branch }) => pushedByPass || ending === "complete" && branch === publication?.branch
  );
  for (const { commit, missing } of marked) {
    const state = headStatus(ending, missing.length === 0);
    if (!state) continue;
    const failure = ending === "unfinished" ? "Pushed by a pass that did not finish" : "Lacks part of the pass's work";
    const status = {
      state,
      context: import_chunk_4DRPCB46.STATUS_PREFIX + pass.settings.name,
      description: state === "success" ? "The pass completed, and all of its work is here" : failure,
      target_url: pass.host.runUrl
    };
    await log.attempt("set a commit status", () => forge?.setStatus(commit, status));
  }
}
async function removeTriggerLabel({ pass, forge, log }) {
  const label = pass.settings["trigger-label"];
  if (label) await log.attempt(`remove the label ${(0, import_chunk_V5M66XOS.code)(label)}`, () => forge?.issue(pass.subject).removeLabel(label));
}
async function continueChain({ pass, forge, log }, facts) {
  const { workflow } = pass.host;
  let stopped = whyChainStops(facts);
  if (!stopped && forge && workflow) {
    try {
      await forge.dispatch(workflow, pass.subject.number);
      return { dispatched: true };
    } catch (error) {
      const needs = "the workflow needs `actions: write` and a `workflow_dispatch` trigger with an `issue` input";
      stopped = `the next pass could not be dispatched: ${(0, import_chunk_V5M66XOS.explain)(error)}; ${needs}`;
    }
  }
  await log.attempt("add the label", () => forge?.issue(pass.subject).addLabel((0, import_chunk_QNSMVW7L.needsHumanLabel)(pass.settings.name)));
  return { dispatched: false, why: stopped ?? "there is no workflow to dispatch" };
}
async function ownCheckpoint({ files, remote }) {
  const { confirmed, attempted } = (0, import_chunk_IAGYXXMU.readSaver)(files);
  if (!attempted[0]) return confirmed ? [confirmed] : [];
  const heads = await remote.heads();
  return [...attempted, ...confirmed ? [confirmed] : []].filter(({ branch, commit }) => heads.get(branch) === commit);
}
async function retireAll(context, earlier, own = []) {
  const targetTip = new Map(context.pass.start.heads).get(context.pass.target) ?? context.pass.start.base;
  const notDeleted = [];
  for (const checkpoint of [...earlier, ...own]) {
    const why = await (0, import_chunk_5CFN22BL.deleteCheckpoint)(context, checkpoint, { targetTip, ownSnapshot: own.includes(checkpoint) }).catch(
      (error) => {
        context.log.warn(`Could not delete a checkpoint: ${(0, import_chunk_V5M66XOS.explain)(error)}.`);
        return "it could not be deleted";
      }
    );
    if (why) notDeleted.push({ branch: checkpoint.branch, why });
  }
  return notDeleted;
}
function retireResumed(context, snapshot) {
  const { omissions, restored, superseded } = context.pass.carried;
  const fresh = snapshot?.omissions.filter((omission) => !omissions.some(({ path }) => path === omission.path));
  const lacksSome = fresh?.some((omission) => restored.some(({ path }) => (0, import_chunk_ZC7QNHMV.covers)(omission, path))) ?? true;
  return retireAll(context, superseded && !lacksSome && (0, import_chunk_IAGYXXMU.readSaver)(context.files).lastSettled ? [superseded] : []);
}
async function warnOfDropped({ pass, store, log }, work) {
  const aside = (0, import_chunk_SIFRZXN3.pathsOf)(work.omissions.filter(({ reason }) => reason === "set-aside"));
  if (aside[0]) log.warn(`The agent left work on ${(0, import_chunk_V5M66XOS.codeList)(aside)}, which is neither published nor kept.`);
  const { restored } = pass.carried;
  const net = restored[0] ? await store.diff(pass.start.base, work.tree) : [];
  const [changed, contents] = [(0, import_chunk_SIFRZXN3.byPath)(net), new Set(net.flatMap(({ after }) => after?.id ?? []))];
  const survives = ({ path, after }) => changed.has(path) || contents.has(after?.id ?? "") || work.omissions.some((omission) => (0, import_chunk_ZC7QNHMV.covers)(omission, path));
  const discarded = (0, import_chunk_SIFRZXN3.pathsOf)(restored.filter((change) => !survives(change)));
  if (discarded[0]) log.warn(`This pass discarded the restored changes to ${(0, import_chunk_V5M66XOS.codeList)(discarded)}.`);
}
async function retirePublished(context, { ending, work, seal, publication }) {
  const { pass, log } = context;
  const { superseded } = pass.carried;
  const earlier = ending === "complete" ? pass.checkpoints : [superseded ?? []].flat();
  await log.attempt("compare the work with what was restored", () => warnOfDropped(context, work));
  const found = await log.attempt("find this pass's checkpoint", async () => ({
    own: await ownCheckpoint(context),
    later: seal ? (0, import_chunk_SIFRZXN3.pathsOf)(await (0, import_chunk_ZI3TNJF4.laterAndUnpublished)(context, seal, publication.commit)) : []
  }));
  if (!found?.later[0]) return retireAll(context, earlier, found?.own);
  const why = `it holds unpublished edits from after the gate, to ${(0, import_chunk_V5M66XOS.codeList)(found.later)}`;
  return [...await retireAll(context, earlier), ...found.own.map(({ branch }) => ({ branch, why }))];
}
var MOST_GUESSES = 8;
async function undoneOnlyHere(context, work, own, tip) {
  const { checkout, store, pass, files } = context;
  const gate = files.gate.read();
  const agents = new Set(gate?.open ? gate.seal.commits : own.commits);
  const onHead = agents.size > 0 ? await checkout.commits([tip], [work.base, pass.start.head]) : [];
  const pushed = onHead.filter(({ id }) => agents.has(id));
  if (!pushed[0]) return [];
  const [touched, merge] = await Promise.all([store.pathsChangedBy(pushed), store.merge(pushed[0].id, tip, work.tree)]);
  const notWork = (0, import_chunk_SIFRZXN3.byPath)(pass.start.preexisting.changes);
  const omissions = [...work.omissions, ...pass.start.preexisting.omissions];
  const isWork = (path) => !notWork.has(path) && !(pass.pull && (0, import_chunk_ZI3TNJF4.mayBeSwapped)(path)) && !omissions.some((omission) => (0, import_chunk_ZC7QNHMV.covers)(omission, path));
  const differing = (0, import_chunk_SIFRZXN3.pathsOf)([...merge.conflicts, ...await store.diff(tip, merge.tree)]);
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
  const changed = own.unread[0] ? (0, import_chunk_SIFRZXN3.pathsOf)(await store.diff(pass.start.base, tip)) : [];
  return [...missing, ...(0, import_chunk_SIFRZXN3.pathsOf)(own.unread.filter((omission) => !changed.some((path) => (0, import_chunk_ZC7QNHMV.covers)(omission, path))))];
}
async function surveyHeads(context, work, own) {
  const { pass, remote, store, checkout } = context;
  const before = new Map(pass.start.heads);
  const heads = [...await remote.heads()].filter(([branch]) => !(0, import_chunk_4DRPCB46.isCheckpointBranch)(branch));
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
  const written = work.changes.filter(({ after }) => (0, import_chunk_SIFRZXN3.isNonEmpty)(after));
  const survey = [];
  for (const [branch, commit] of candidates.filter(([, tip]) => !(0, import_chunk_4DRPCB46.markerName)(commits.get(tip)?.subject ?? ""))) {
    const holdsOurFiles = async () => (0, import_chunk_SIFRZXN3.changesNotIn)(written, await store.diff(work.base, commit)).length < written.length;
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
    const own = await (0, import_chunk_ZA4NE2NQ.authorship)(context, work);
    const changed = own.newWork.length + own.unread.length > 0;
    const hasWork = work.changes.length + own.unread.length > 0 || own.pushedToTarget;
    const heads = pass.pull?.fork ? [] : await surveyHeads(context, work, own);
    const publication = lookForPublication && hasWork ? await log.attempt("look for a pull request", () => findPublication(context, heads)) : void 0;
    return { changed, heads, publication };
  });
}
async function traceSuccess(context, work, sealed) {
  const traced = await findPublished(context, work, true);
  const { lastWork } = (0, import_chunk_IAGYXXMU.readSaver)(context.files);
  if (sealed || traced?.publication || work.changes[0] || !lastWork) return traced;
  const earlier = await findPublished(context, lastWork, true);
  return earlier?.publication ? earlier : traced;
}
var ADDED_NOTHING = "Restored work was published by a pass that added nothing and ran no gate, so no pass has finished it. Put the gate before the step that publishes.";
async function conclude(context, outcome) {
  const { pass, files } = context;
  const agent = (0, import_chunk_6H6OWICF.agentFacts)(context, outcome);
  const gate = files.gate.read();
  const seal = gate?.open ? gate.seal : void 0;
  const journal = await (0, import_chunk_IUG2MJH2.readJournal)(context);
  const approvals = (0, import_chunk_IUG2MJH2.approvalsNow)(pass, journal);
  let failure;
  const unsaved = (error) => void (failure = (0, import_chunk_ZI3TNJF4.notSaved)(context, error));
  const work = seal?.work ?? await (0, import_chunk_ZI3TNJF4.readWorkspace)(context, true).then((seen) => (0, import_chunk_ZI3TNJF4.workToSave)(context, seen, !gate && !(0, import_chunk_IJXFHJOS.agentFailure)(agent))).catch(unsaved);
  const stopped = (0, import_chunk_IJXFHJOS.agentFailure)(agent) ?? (work ? void 0 : "the workspace could not be read");
  const endedWell = !stopped && gate?.open !== false;
  let traced = work && endedWell ? await traceSuccess(context, work, seal !== void 0) : void 0;
  const { ending, failsJob } = chooseEnding({
    agentFailed: stopped !== void 0,
    gate: gate ? gate.open ? "open" : "closed" : "none",
    restored: pass.carried.restored.length > 0,
    changed: traced?.changed ?? (work?.changes.length ?? 0) + (0, import_chunk_ZC7QNHMV.missingWork)(work?.omissions ?? []).length > 0,
    openWork: (0, import_chunk_IUG2MJH2.openWork)(journal, approvals).length > 0,
    // Work caught mid-merge or mid-revert is not published, wherever it was pushed.
    published: traced?.publication !== void 0 && !work?.unsettled[0]
  });
  const isOut = ending === "complete" || ending === "published";
  let snapshot;
  if (work && !isOut) {
    const toSave = seal ? await (0, import_chunk_ZI3TNJF4.sealedAndLater)(context, seal) : work;
    snapshot = await (0, import_chunk_ZI3TNJF4.saveWork)(context, toSave, "last", ending).catch(unsaved);
  }
  const publication = isOut ? traced?.publication : void 0;
  const liveHead = ending === "complete" && publication?.branch === pass.target ? publication.commit : void 0;
  const traceAndMark = async () => {
    if (work && !endedWell) traced = await findPublished(context, work, false);
    await markHeads(context, work?.unsettled[0] ? "unfinished" : ending, traced?.heads ?? [], publication);
  };
  const [notDeleted, threads] = await Promise.all([
    work && publication ? retirePublished(context, { ending, work, seal, publication }) : retireResumed(context, snapshot),
    (0, import_chunk_ZA4NE2NQ.settleThreads)(context, ending === "unfinished" ? void 0 : seal, liveHead),
    ending === "unfinished" && removeTriggerLabel(context),
    traceAndMark()
  ]);
  const awaiting = (0, import_chunk_SIFRZXN3.pathsOf)(approvals.filter(({ state }) => state === "awaiting"));
  const saver = (0, import_chunk_IAGYXXMU.readSaver)(files);
  const chain = ending === "unfinished" && pass.settings.continue ? await continueChain(context, {
    outcome,
    saved: !failure && saver.attempted.length === 0 && !saver.barred,
    savedNewWork: snapshot !== void 0 && (traced?.changed ?? false) && snapshot.tree !== pass.carried.previousTree && snapshot.tree !== pass.start.tree,
    awaitsApproval: awaiting.length > 0,
    unfinishedPasses: pass.unfinishedBefore + 1,
    maxPasses: pass.settings["max-passes"]
  }) : void 0;
  const closing = {
    ending,
    why: failsJob ? "it published restored work, added nothing and ran no gate" : stopped,
    gate: gate?.open === false ? gate : void 0,
    unsaved: failure?.message,
    snapshot: snapshot && {
      ...snapshot,
      files: (0, import_chunk_SIFRZXN3.pathsOf)(snapshot.changes),
      parkedWorkflows: saver.workflows !== void 0
    },
    unsettled: work?.unsettled ?? [],
    takenFrom: work?.takenFrom,
    hasSettledSnapshot: saver.lastSettled !== void 0,
    omissions: snapshot?.omissions ?? (work && isOut ? (0, import_chunk_ZC7QNHMV.missingWork)((0, import_chunk_ZI3TNJF4.stillMissing)(context, work)) : work?.omissions ?? []),
    publication,
    size: seal?.size,
    testsChanged: seal && (0, import_chunk_6H6OWICF.currentClaim)(context)?.testsChanged,
    partialHeads: (traced?.heads ?? []).filter(
      ({ pushedByPass, missing }) => pushedByPass && (ending === "unfinished" || missing[0])
    ),
    threads,
    awaiting,
    notDeleted,
    chain
  };
  return { closing, failure: failure ?? (failsJob && new import_chunk_V5M66XOS.Problem(ADDED_NOTHING)) };
}
async function quiesce(context) {
  const run = context.files.run.read();
  (0, import_chunk_RDMI64FD.reportWatchdog)(context, context.log);
  const outside = run && run.runner.pid !== process.pid && run.mark !== process.env.CHECKPOINT_RUN ? run : void 0;
  if (outside?.agent) (0, import_chunk_UB6IN6H5.kill)(outside.runner);
  await Promise.all([(0, import_chunk_RDMI64FD.stopWatchdog)(context), outside?.agent && (0, import_chunk_UB6IN6H5.endGroup)(outside.agent, import_chunk_GDGYAUIS.SECOND, outside.mark)]);
}
async function finish(context, outcome) {
  const { pass, files, log } = context;
  const endedAt = Date.now();
  try {
    for (const warning of files.notice.read()?.warnings ?? []) log.warnings.add(warning);
    await quiesce(context);
    const waiting = { most: 2 * import_chunk_GDGYAUIS.SECOND, then: "evict" };
    const { closing, failure } = await (0, import_chunk_ZI3TNJF4.withSaveLock)(context, () => conclude(context, outcome), waiting);
    const { ending } = closing;
    const used = ending === "unfinished" ? void 0 : (0, import_chunk_H4LMCXR6.nearMiss)(endedAt - pass.startedAt, pass.settings.budget);
    if (used) log.warn(`Near miss: this pass used ${used}% of its time. Consider a larger ${(0, import_chunk_V5M66XOS.code)("budget")}.`);
    const notice = (0, import_chunk_KTFWGX3U.renderNotice)(pass.opening, [...log.warnings], closing);
    const quiet = (ending === "published" || ending === "nothing-to-do") && !closing.notDeleted[0];
    const reopened = closing.threads.some((thread) => thread.reopened);
    await (0, import_chunk_F7K4CC7F.notify)(context, notice, !quiet || reopened || failure !== void 0 || log.warnings.size > 0);
    return { ending, notice, failure, remark: await (0, import_chunk_BZJZJACI.keepDependencies)(context) };
  } finally {
    (0, import_chunk_MQYKFKU2.remove)(files.folder);
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  finish
});
