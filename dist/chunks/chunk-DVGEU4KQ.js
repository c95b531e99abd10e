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
  Saver: () => Saver,
  laterAndUnpublished: () => laterAndUnpublished,
  leftByVerify: () => leftByVerify,
  mayBeSwapped: () => mayBeSwapped,
  notSaved: () => notSaved,
  readSetAside: () => readSetAside,
  readWorkspace: () => readWorkspace,
  restoredOnlyIn: () => restoredOnlyIn,
  save: () => save,
  sealedAndLater: () => sealedAndLater,
  stillMissing: () => stillMissing,
  workToSave: () => workToSave
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_ZY73KWGH = require("./chunk-ZY73KWGH.js");
var import_chunk_PWB5IVCE = require("./chunk-PWB5IVCE.js");
var import_chunk_PLE553WU = require("./chunk-PLE553WU.js");
var import_chunk_CG4AP27G = require("./chunk-CG4AP27G.js");
var import_chunk_QSBMPSML = require("./chunk-QSBMPSML.js");
var import_chunk_UDQPZSMS = require("./chunk-UDQPZSMS.js");
var import_chunk_UKMTDGQU = require("./chunk-UKMTDGQU.js");
var import_chunk_IWNJNM7M = require("./chunk-IWNJNM7M.js");
var import_chunk_3DYYIPKJ = require("./chunk-3DYYIPKJ.js");
var import_node_path = require("node:path");
var import_promises = require("node:timers/promises");
var import_node_path2 = require("node:path");
var UNSEEN_HOLDER = 2 * import_chunk_IWNJNM7M.MINUTE;
var newest = (folder) => Math.max(0, ...(0, import_chunk_UDQPZSMS.listFolder)(folder).map(Number));
function holderOf(path) {
  const content = (0, import_chunk_UDQPZSMS.readIfPresent)(path);
  if (!content) return void 0;
  const holder = JSON.parse(content);
  const state = (0, import_chunk_QSBMPSML.liveness)(holder);
  const held = state === "alive" || state === "out-of-sight" && Date.now() - holder.since < UNSEEN_HOLDER;
  return held ? holder : void 0;
}
async function withLock(folder, waiting, work) {
  const began = Date.now();
  const file = (turn) => (0, import_node_path.join)(folder, String(turn));
  for (; ; ) {
    const turn = newest(folder) + 1;
    const [holder, overdue] = [holderOf(file(turn - 1)), Date.now() - began > waiting.most];
    if (holder && overdue) {
      if (waiting.then === "fail") throw new import_chunk_3DYYIPKJ.Problem("another save is still running; try again in a moment");
      (0, import_chunk_QSBMPSML.kill)(holder);
    }
    const ours = JSON.stringify({ ...(0, import_chunk_QSBMPSML.identify)(process.pid), since: Date.now() });
    if ((!holder || overdue) && (0, import_chunk_UDQPZSMS.createFile)(file(turn), ours) && newest(folder) === turn) {
      (0, import_chunk_UDQPZSMS.remove)(file(turn - 2));
      try {
        return await work();
      } finally {
        (0, import_chunk_UDQPZSMS.replaceFile)(file(turn), "");
      }
    }
    await (0, import_promises.setTimeout)(20);
  }
}
var SWAPPED = /^(\.claude|\.mcp\.json|\.claude\.json|\.gitmodules|\.ripgreprc|CLAUDE(\.local)?\.md|\.husky)(\/|$)/;
var ORIGINALS = ".claude-pr/";
var isSwapped = (path) => SWAPPED.test(path);
var mayBeSwapped = (path) => isSwapped(path) || path.startsWith(ORIGINALS);
async function withoutSwapped({ pass, store }, { base, changes, omissions }, refs) {
  if (!pass.pull) return { base, changes, omissions };
  const suspects = (0, import_chunk_PLE553WU.changesNotIn)(changes, pass.carried.restored).filter(({ path }) => isSwapped(path));
  const swapped = /* @__PURE__ */ new Set();
  for (const tip of suspects.length > 0 ? [pass.pull.baseTip, refs[`refs/remotes/origin/${pass.pull.baseBranch}`]] : []) {
    const theirs = tip && await store.entries(tip, (0, import_chunk_PLE553WU.pathsOf)(suspects));
    for (const { path, after } of suspects) if (theirs && (0, import_chunk_PLE553WU.sameEntry)(theirs.get(path), after)) swapped.add(path);
  }
  const restored = pass.carried.restored.filter(({ path }) => swapped.has(path));
  const left = [...swapped].filter((path) => !(0, import_chunk_PLE553WU.pathsOf)(restored).includes(path));
  return {
    base,
    changes: [...changes.filter(({ path }) => !swapped.has(path) && !path.startsWith(ORIGINALS)), ...restored],
    omissions: [...omissions, ...left.map((path) => ({ path, reason: "swapped" }))]
  };
}
function uncovered({ pass }, changes) {
  if (!changes.some(({ path }) => (0, import_chunk_3DYYIPKJ.fileName)(path) === ".gitignore")) return /* @__PURE__ */ new Set();
  const moved = new Set(changes.map(({ before }) => before?.id));
  const restored = (0, import_chunk_PLE553WU.byPath)(pass.carried.restored);
  const added = changes.filter(({ path, before, after }) => !before && !moved.has(after?.id) && !restored.has(path));
  const isOld = (path) => ((0, import_chunk_UDQPZSMS.statIfPresent)((0, import_chunk_QSBMPSML.onDisk)(pass.layout.root, path))?.ctimeMs ?? Infinity) < pass.startedAt;
  return new Set((0, import_chunk_PLE553WU.pathsOf)(added).filter(isOld));
}
function agentsOwn(context, all, refs) {
  const { preexisting } = context.pass.start;
  const earlier = (0, import_chunk_PLE553WU.byPath)(preexisting.omissions);
  const changes = (0, import_chunk_PLE553WU.changesNotIn)(all.changes, preexisting.changes);
  const old = uncovered(context, changes);
  const omissions = [
    ...all.omissions.filter(({ path, stamp }) => !earlier.has(path) || earlier.get(path)?.stamp !== stamp),
    ...[...old].map((path) => ({ path, reason: "once-ignored" }))
  ];
  return withoutSwapped(context, { ...all, changes: changes.filter(({ path }) => !old.has(path)), omissions }, refs);
}
async function unlisted({ pass, files, worktree }, seen) {
  const { root } = pass.layout;
  const folders = /* @__PURE__ */ new Set(["", ...seen.changes.flatMap(({ path }) => (0, import_chunk_3DYYIPKJ.foldersOf)(path).map((folder) => `${folder}/`))]);
  const special = [...folders].flatMap(
    (folder) => (0, import_chunk_PLE553WU.entriesOf)((0, import_node_path2.join)(root, folder)).flatMap((entry) => entry.isFIFO() || entry.isSocket() ? folder + entry.name : [])
  );
  const ignored = await worktree.ignored(special);
  const named = (0, import_chunk_PLE553WU.byPath)(seen.omissions);
  return [
    ...special.filter((path) => !ignored.includes(path)).map((path) => ({ path, reason: "special-file" })),
    ...((0, import_chunk_ZY73KWGH.readSaverState)(files).confirmed?.omissions ?? []).filter(
      ({ path, reason }) => reason === "unreadable" && !(0, import_chunk_PWB5IVCE.isReadable)(root, path)
    )
  ].filter(({ path }) => !named.has(path));
}
async function otherWorktrees({ pass, worktree }, refs) {
  const folders = await (0, import_chunk_PWB5IVCE.dirtyWorktrees)(worktree, pass.startedAt, refs);
  return folders.map((folder) => ({
    path: (0, import_node_path2.relative)(pass.layout.root, folder).replaceAll(import_node_path2.sep, "/"),
    reason: "set-aside"
  }));
}
function underWay({ checkout, files }) {
  const operation = checkout.operationInProgress();
  const hold = "a `checkpoint hold` has not ended by itself (once the files are right, run `checkpoint hold --release`)";
  return [...operation ? [`${operation} is in progress`] : [], ...files.holds.ids().length > 0 ? [hold] : []];
}
async function readWorkspace(context, fresh) {
  const { checkout, files, pass } = context;
  const hashes = new Map(files.hashes.read());
  const remembered = JSON.stringify([...hashes]);
  for (let attempt = 1; ; attempt++) {
    const busy = underWay(context);
    const refs = await checkout.refs();
    const all = await (0, import_chunk_PWB5IVCE.diffWorkspace)(context, await (0, import_chunk_PWB5IVCE.currentBase)(context, refs, fresh), pass.carried.pinned, hashes);
    const later = await checkout.refs();
    const moved = later.HEAD !== refs.HEAD || later["refs/stash"] !== refs["refs/stash"];
    if (moved && attempt < 3) continue;
    if (JSON.stringify([...hashes]) !== remembered) files.hashes.write([...hashes]);
    const own = await agentsOwn(context, all, refs);
    const omissions = [...own.omissions, ...await unlisted(context, all), ...await otherWorktrees(context, refs)];
    return {
      ...own,
      omissions: [...(0, import_chunk_PLE553WU.byPath)(omissions).values()],
      refs,
      busy: [.../* @__PURE__ */ new Set([...busy, ...underWay(context), ...moved ? ["HEAD kept moving"] : []])]
    };
  }
}
async function followsOn({ checkout }, { head: sealed }, { refs, busy }) {
  const head = refs.HEAD;
  if (busy.length > 0 || !head || !sealed) return false;
  if (head === sealed) return true;
  const [gained, lost, madeHere] = await Promise.all([
    checkout.commits([head], [sealed]),
    checkout.commits([sealed], [head], 1),
    checkout.madeHere()
  ]);
  return lost.length === 0 && gained.every(({ id }) => madeHere.has(id));
}
async function sealedAndLater(context, { work, byVerify }) {
  const { store, log } = context;
  const extended = await log.attempt("look for edits made after the gate", async () => {
    const seen = await readWorkspace(context, true);
    const later = (0, import_chunk_PLE553WU.changesNotIn)((0, import_chunk_PLE553WU.changesNotIn)(seen.changes, work.changes), byVerify.changes);
    const known = new Set((0, import_chunk_PLE553WU.pathsOf)([...work.omissions, ...byVerify.omissions]));
    const omitted = (0, import_chunk_QSBMPSML.missingWork)(seen.omissions).filter(({ path }) => !known.has(path));
    if (later.length === 0 && omitted.length === 0 || !await followsOn(context, work, seen)) return work;
    const { tree } = await store.commit({ tree: work.tree, changes: later });
    const changes = await store.diff(work.base, tree);
    return (0, import_chunk_PWB5IVCE.buildWork)(
      context,
      { base: work.base, changes, omissions: [...work.omissions, ...omitted] },
      seen.refs.HEAD,
      []
    );
  });
  return extended ?? work;
}
async function laterAndUnpublished({ files, store }, { work }, commit) {
  const later = (0, import_chunk_PLE553WU.changesNotIn)((0, import_chunk_ZY73KWGH.readSaverState)(files).confirmed?.changes ?? [], work.changes);
  const published = await store.entries(commit, (0, import_chunk_PLE553WU.pathsOf)(later));
  return later.filter(({ path, after }) => !(0, import_chunk_PLE553WU.sameEntry)(published.get(path), after));
}
async function leftByVerify(context, work) {
  const seen = await context.log.attempt("see whether `verify` changed the work", () => readWorkspace(context, false));
  if (seen?.base !== work.base) return void 0;
  const rewritten = (0, import_chunk_PLE553WU.pathsOf)((0, import_chunk_PLE553WU.changesNotIn)(work.changes, seen.changes));
  if (rewritten.length > 0) {
    context.log.warn(
      `\`verify\` changed ${(0, import_chunk_3DYYIPKJ.codeList)(rewritten)} after the gate had measured the work, so publishing that version may not count as complete. Run whatever rewrites files in a step before the gate.`
    );
  }
  return { changes: (0, import_chunk_PLE553WU.changesNotIn)(seen.changes, work.changes), omissions: seen.omissions };
}
async function findPlaces({ checkout, pass }, refs) {
  const atStart = new Set(Object.values(pass.start.refs));
  const isNew = (id) => id !== void 0 && id !== refs.HEAD && !atStart.has(id);
  const stashes = isNew(refs["refs/stash"]) ? await checkout.stashes() : [];
  const older = stashes.findIndex(({ id }) => atStart.has(id));
  const found = stashes.slice(0, older < 0 ? void 0 : older).map((commit, index) => ({ label: `stash@{${index}}`, commit, head: commit.parents[0] ?? commit.id }));
  const branches = Object.entries(refs).filter(([name, id]) => name.startsWith("refs/heads/") && isNew(id));
  const madeHere = branches.length > 0 ? await checkout.madeHere() : /* @__PURE__ */ new Set();
  for (const [label, id] of branches.filter(([, tip]) => madeHere.has(tip))) {
    const [commit] = await checkout.commits([id], refs.HEAD ? [refs.HEAD] : [], 1);
    if (commit) found.push({ label, commit, head: id });
  }
  return found.sort((a, b) => b.commit.committedAt - a.commit.committedAt).slice(0, 10);
}
async function diffCommit(context, { commit, head }, refs, extra = []) {
  const base = await (0, import_chunk_PWB5IVCE.baseOf)(context, head, refs);
  const changes = [...(0, import_chunk_PLE553WU.byPath)([...extra, ...await context.store.diff(base, commit)]).values()];
  const candidates = changes.map(({ path, before, after }) => ({
    path,
    before,
    staged: after,
    disk: "staged"
  }));
  return agentsOwn(context, await (0, import_chunk_PWB5IVCE.filterChanges)(context, base, candidates), refs);
}
async function diffPlace(context, { commit, head }, refs) {
  const { store } = context;
  const untracked = commit.id === head ? void 0 : commit.parents[2];
  const extra = untracked ? await store.diff((await store.commit({})).tree, untracked) : [];
  return diffCommit(context, { commit: commit.id, head }, refs, extra);
}
async function isOvertaken({ checkout, pass }, place, head) {
  if (!head || head === pass.start.head || !(await checkout.madeHere()).has(head)) return false;
  return (await checkout.commits([head], [place.head], 1)).length > 0;
}
async function readSetAside(context, { refs, base }) {
  const wasRestored = (0, import_chunk_PLE553WU.byPath)(context.pass.carried.restored);
  const found = [];
  for (const place of await findPlaces(context, refs)) {
    const held = await diffPlace(context, place, refs);
    const ofRestored = held.changes.filter(({ path }) => wasRestored.has(path));
    const inBase = await context.store.entries(base, (0, import_chunk_PLE553WU.pathsOf)(ofRestored));
    found.push({
      ...held,
      label: place.label,
      head: place.head,
      overtaken: await isOvertaken(context, place, refs.HEAD),
      restored: ofRestored.filter(({ path, before }) => (0, import_chunk_PLE553WU.sameEntry)(inBase.get(path), before))
    });
  }
  return found;
}
async function filesWithSecrets(store, { changes, cleared }, values) {
  const inBase = new Set(changes.map(({ before }) => before?.id));
  const fresh = (0, import_chunk_PLE553WU.changesNotIn)(changes, cleared).filter(({ after }) => after);
  const findings = /* @__PURE__ */ new Map();
  const unseen = fresh.filter(({ after }) => !inBase.has(after?.id));
  for await (const { change, before = "", after = "" } of store.contents(unseen)) {
    const found = await (0, import_chunk_CG4AP27G.findSecrets)(change.path, before.toString(), after.toString(), values);
    if (found.length > 0) findings.set(change.path, found);
  }
  const oldSides = findings.size > 0 ? changes.flatMap(({ path, before }) => before ? { path, before } : []) : [];
  for await (const { before = "" } of store.contents(oldSides)) {
    for (const [path, found] of findings)
      findings.set(
        path,
        found.filter((secret) => !before.includes(secret))
      );
  }
  const files = /* @__PURE__ */ new Map();
  for (const [path, found] of findings) {
    if (found.length > 0)
      files.set(path, found.some((secret) => values.foundIn(secret).length > 0) ? "known" : "suspected");
  }
  for (const { path, before } of fresh) if (!before && values.redact(path) !== path) files.set(path, "known");
  return files;
}
async function pathsWithSecrets({ store, secrets }, work, { confirmed }) {
  const cleared = confirmed?.scannedFor === secrets.values.forms.length ? confirmed.changes : [];
  return new Set((await filesWithSecrets(store, { ...work, cleared }, secrets.values)).keys());
}
async function lastSavedVersions(context, work, now, { confirmed }) {
  const current = (0, import_chunk_PLE553WU.byPath)(now.changes);
  const kept = (confirmed?.changes ?? []).filter(
    ({ path }) => !current.has(path) && now.omissions.some((omission) => (0, import_chunk_QSBMPSML.covers)(omission, path))
  );
  if (!confirmed || kept.length === 0) return [];
  const overtaken = (0, import_chunk_PLE553WU.byPath)(await context.store.diff(confirmed.base, work.base));
  const folders = new Set(now.changes.flatMap(({ path, after }) => after ? (0, import_chunk_3DYYIPKJ.foldersOf)(path) : []));
  const clashes = (path) => folders.has(path) || (0, import_chunk_3DYYIPKJ.foldersOf)(path).some((at) => current.get(at)?.after);
  return kept.filter(({ path }) => !overtaken.has(path) && !clashes(path));
}
function stillMissing({ pass }, work) {
  const written = [...(0, import_chunk_PLE553WU.pathsOf)((0, import_chunk_PLE553WU.changesNotIn)(work.changes, pass.carried.restored)), ...(0, import_chunk_PLE553WU.pathsOf)(work.omissions)];
  return pass.carried.omissions.filter((omission) => !written.some((path) => (0, import_chunk_QSBMPSML.covers)(omission, path)));
}
async function withoutUnpushable(context, work, secrets, saver) {
  const now = { changes: [], omissions: [...work.omissions] };
  for (const change of work.changes) {
    const { path, after } = change;
    if (secrets.has(path)) now.omissions.push({ path, reason: "secret" });
    else if (after && saver.refused[path] === after.id) now.omissions.push({ path, reason: "refused" });
    else now.changes.push(change);
  }
  return {
    changes: [...now.changes, ...await lastSavedVersions(context, work, now, saver)],
    omissions: [...now.omissions, ...stillMissing(context, work)].map(({ path, reason }) => ({
      path: context.secrets.redact(path),
      reason
    }))
  };
}
async function withoutSecretSubjects({ secrets }, subjects) {
  if (subjects.length === 0 || !await (0, import_chunk_CG4AP27G.looksSecret)(subjects.join("\n"), secrets.values)) return [...subjects];
  const pushable = subjects.map(async (text) => await (0, import_chunk_CG4AP27G.looksSecret)(text, secrets.values) ? "(withheld)" : text);
  return Promise.all(pushable);
}
var MOST_SUBJECTS = 50;
async function draftOf(context, work, cause, saver) {
  const { files, pass, log } = context;
  const { records, malformed } = files.journal.read();
  if (malformed.length > 0) log.warn(`Malformed journal records were not saved: ${(0, import_chunk_3DYYIPKJ.codeList)(malformed)}.`);
  return {
    work,
    cause,
    secrets: await pathsWithSecrets(context, work, saver),
    subjects: await withoutSecretSubjects(context, [...pass.carried.subjects, ...work.subjects].slice(-MOST_SUBJECTS)),
    journal: records,
    at: Date.now()
  };
}
async function beforeRevert(context, work, good, saver) {
  const files = await diffCommit(context, { commit: good, head: good }, {});
  const since = (0, import_chunk_PLE553WU.byPath)((0, import_chunk_PLE553WU.changesNotIn)(work.changes, saver.lastSettled?.changes ?? []));
  const committed = (0, import_chunk_PLE553WU.byPath)([...files.changes, ...await context.store.diff(good, work.head ?? good)]);
  const uncommitted = work.changes.filter(({ path }) => !since.has(path) && !committed.has(path));
  return (0, import_chunk_PWB5IVCE.buildWork)(context, { ...files, changes: [...files.changes, ...uncommitted] }, good, []);
}
async function restoredDraft(context, saver) {
  const { start, carried, number } = context.pass;
  const work = await (0, import_chunk_PWB5IVCE.buildWork)(context, { base: start.base, changes: carried.restored, omissions: [] }, start.head, []);
  const draft = await draftOf(context, work, "resume", saver);
  return { ...draft, journal: draft.journal.filter(({ pass }) => pass < number) };
}
async function pushedAll({ pass, checkout }, work) {
  return work.base !== pass.start.base && (await checkout.madeHere()).has(work.base);
}
var BARRED_FOR = 10 * import_chunk_IWNJNM7M.MINUTE;
async function fetchTarget({
  remote,
  store,
  pass
}) {
  const tip = (await remote.heads()).get(pass.target);
  if (tip) await store.fetch([tip]);
  return tip;
}
async function adoptTargetsWorkflows(context, { workflows }) {
  const tip = await fetchTarget(context);
  const folder = tip ? (await context.store.entries(tip, [import_chunk_PLE553WU.WORKFLOWS])).get(import_chunk_PLE553WU.WORKFLOWS) : void 0;
  if (workflows && (0, import_chunk_PLE553WU.sameEntry)(workflows.folder, folder)) {
    throw new import_chunk_3DYYIPKJ.Problem("the remote refuses even the target's own workflow files. Use a token with `workflows: write`");
  }
  return { workflows: { folder } };
}
function leaveOut(state, { changes }, named) {
  const paths = named.map((path) => path.replace(import_chunk_PLE553WU.PARKED_WORKFLOWS, import_chunk_PLE553WU.WORKFLOWS));
  const refused = changes.flatMap(
    ({ path, after }) => after && paths.includes(path) && state.refused[path] !== after.id ? [[path, after.id]] : []
  );
  const inManifest = paths.includes(import_chunk_PLE553WU.MANIFEST_PATH) && !state.withholdText;
  if (refused.length === 0 && !inManifest) {
    throw new import_chunk_3DYYIPKJ.Problem(`the remote refuses ${(0, import_chunk_3DYYIPKJ.codeList)(named)}. Remove what it objects to, or add it to \`exclude\``);
  }
  return { refused: { ...state.refused, ...Object.fromEntries(refused) }, ...inManifest && { withholdText: true } };
}
async function wayAround(context, refusal, snapshot, state) {
  switch (refusal.kind) {
    case "moved": {
      const tip = await context.storage.tipOf(snapshot.branch);
      const landed = state.attempted.find(({ commit }) => commit === tip);
      return landed ? { landed } : { branchSuffix: state.branchSuffix + 1 };
    }
    case "workflow":
      return adoptTargetsWorkflows(context, state);
    case "files":
      return leaveOut(state, snapshot, refusal.paths);
    case "orphaned-base":
      if (state.orphaned) throw new import_chunk_3DYYIPKJ.Problem("the remote no longer has the commits that the work is built on");
      return { orphaned: true };
    case "barred":
      return { barred: { why: refusal.advice, until: Date.now() + BARRED_FOR } };
  }
}
function restoredOnlyIn({ restored }, kept) {
  if ((0, import_chunk_PLE553WU.changesNotIn)(restored, kept.changes).length < restored.length) return [];
  const changed = (0, import_chunk_PLE553WU.byPath)(kept.changes);
  return restored.filter(({ path }) => !changed.has(path));
}
function selectWork({ workspace, head, committed, setAside }, endedWell) {
  const leftOnDisk = (0, import_chunk_PLE553WU.changesNotIn)(workspace.changes, committed);
  const onlyNewFiles = leftOnDisk.every(({ before }) => !before);
  const atBase = workspace.changes.length === 0 || onlyNewFiles && committed.length === 0;
  const adds = (place, to) => (0, import_chunk_PLE553WU.changesNotIn)(place.changes, to.changes).length > 0;
  const standsIn = (place) => place.head === head && onlyNewFiles || atBase && !(endedWell && place.overtaken);
  const chosen = setAside.find((place) => adds(place, workspace) && standsIn(place));
  let files = chosen ? {
    base: chosen.base,
    changes: [...(0, import_chunk_PLE553WU.byPath)([...chosen.changes, ...leftOnDisk]).values()],
    omissions: [...workspace.omissions, ...chosen.omissions]
  } : workspace;
  const rest = setAside.filter((place) => place !== chosen);
  for (const place of rest.filter(({ base }) => files.base === workspace.base || files.base === base)) {
    files = { ...files, changes: [...files.changes, ...restoredOnlyIn(place, files)] };
  }
  return { files, chosen, others: rest.filter((place) => adds(place, files)) };
}
async function workToSave(context, workspace, endedWell = false) {
  const { base, refs, busy } = workspace;
  const head = refs.HEAD;
  const setAside = await readSetAside(context, workspace);
  const committed = setAside.length > 0 && head ? await context.store.diff(base, head) : [];
  const { files, chosen, others } = selectWork({ workspace, head, committed, setAside }, endedWell);
  const omissions = [...files.omissions, ...others.map(({ label }) => ({ path: label, reason: "set-aside" }))];
  return {
    ...await (0, import_chunk_PWB5IVCE.buildWork)(context, { ...files, omissions }, chosen?.head ?? head, busy),
    takenFrom: chosen?.label
  };
}
var OMISSION_KINDS = {
  "secret-name": "sensitive",
  secret: "sensitive",
  "too-large": "size",
  bulk: "size",
  dependencies: "irrelevant",
  excluded: "irrelevant"
};
function statement({ id, kind, text, origin, at, rationale, retracted }) {
  if (kind === "next" || kind === "advice") return [];
  return [
    {
      id: `note:${id}`,
      kind,
      text,
      origin: { type: origin },
      recorded_at: at,
      ...kind === "decision" && { rationale: rationale ?? "No reason was recorded." },
      ...retracted && { status: "retracted" }
    }
  ];
}
function action({ id, state, description, history, last }) {
  return {
    // A cancelled operation may not reopen, so each attempt is an operation of its own.
    id: `effect:${history.filter(({ event }) => event === "begin").length}:${id}`,
    kind: "action",
    description: description ?? id,
    effect: "unknown",
    last_attempt_at: last.at,
    status: { uncertain: "uncertain", done: "completed", abandoned: "cancelled" }[state],
    ...state === "uncertain" && { resume: "verify_first" }
  };
}
function progress({ tasks, notes }) {
  const underWay2 = tasks.filter(({ state }) => state === "running" || state === "interrupted");
  return {
    completed: tasks.filter(({ state }) => state === "done").map(({ id, description, last }) => ({
      id: `task:${id}`,
      description: description ?? id,
      completed_at: last.at
    })),
    ...underWay2.length > 0 && { focus: { description: underWay2.map(({ id }) => id).join(", ") } },
    next: notes.filter(({ kind, retracted }) => kind === "next" && !retracted).map(({ id, text }) => ({ id: `note:${id}`, description: text }))
  };
}
function documentId(manifest) {
  const hex = (0, import_chunk_UDQPZSMS.sha256)(JSON.stringify(manifest));
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "urn:uuid:$1-$2-8$3-8$4-$5");
}
function writeManifest(manifest) {
  const { subject, repository, pass } = manifest;
  const journal = (0, import_chunk_CG4AP27G.foldJournal)(manifest.journal, pass.number);
  const latest = Math.max(Date.parse(manifest.savedAt), ...manifest.journal.map(({ at }) => Date.parse(at)));
  const document = {
    opencheckpoint: "0.1",
    id: documentId(manifest),
    created_at: new Date(latest).toISOString(),
    source: { producer: { name: "checkpoint-resume" } },
    task: {
      objective: `Finish ${(0, import_chunk_UKMTDGQU.subjectNoun)(subject)} ${subject.number} of ${repository.name}.`,
      status: pass.ending ? "paused" : "active"
    },
    progress: progress(journal),
    statements: journal.notes.flatMap(statement),
    resources: [
      { id: "base", kind: "repository", locator: { system: "git", key: manifest.target }, revision: manifest.base }
    ],
    operations: [
      ...journal.effects.map(action),
      ...journal.approvals.map(({ id, sha256: digest, at }) => ({
        id: `approval:${(0, import_chunk_UDQPZSMS.sha256)(id + digest)}`,
        kind: "approval",
        description: `Approve ${id} with SHA-256 ${digest}. The decision is in the issue's comments.`,
        status: "awaiting",
        requested_at: at
      }))
    ],
    derivation: {
      method: "captured",
      omissions: manifest.omissions.map(({ path, reason }) => ({
        description: `${path}: ${import_chunk_QSBMPSML.OMISSIONS[reason].why}`,
        reason: OMISSION_KINDS[reason] ?? "unavailable"
      }))
    },
    extensions: { [import_chunk_PLE553WU.EXTENSION]: manifest }
  };
  const wellFormed = (_, value) => typeof value === "string" ? value.replace(new RegExp("\\p{Cs}", "gu"), "\uFFFD") : value;
  return `${JSON.stringify(document, wellFormed)}
`;
}
function signatureOf({ work, subjects, journal }, { changes, omissions }) {
  const files = changes.map(({ path, after }) => `${path}\0${after?.mode ?? ""}${after?.id ?? ""}`).sort();
  return (0, import_chunk_UDQPZSMS.sha256)(JSON.stringify([work.base, files, omissions, work.unsettled, subjects, journal]));
}
function redacted({ secrets }, journal) {
  const hide = (key, value) => typeof value === "string" && ["text", "evidence", "rationale"].includes(key) ? secrets.redact(value) : value;
  const records = journal.filter(({ id }) => secrets.redact(id) === id);
  return JSON.parse(JSON.stringify(records, hide));
}
function withoutText(manifest) {
  const journal = manifest.journal.flatMap(
    (record) => "seq" in record ? { ...record, text: void 0, evidence: void 0 } : []
  );
  return { ...manifest, subjects: [], journal };
}
function describe(context, draft, pushable, tree, saver) {
  const { pass, secrets } = context;
  const { work } = draft;
  const omissions = [.../* @__PURE__ */ new Set([...(0, import_chunk_QSBMPSML.missingWork)(pushable.omissions), ...pushable.omissions])];
  return {
    format: import_chunk_PLE553WU.FORMAT,
    repository: pass.host.repository,
    subject: pass.subject,
    target: pass.target,
    base: work.base,
    digest: (0, import_chunk_PLE553WU.digestOfWork)(work.base, tree),
    fingerprint: pass.fingerprint,
    pass: {
      id: pass.id,
      number: pass.number,
      startedAt: new Date(pass.startedAt).toISOString(),
      start: pass.began.reason,
      run: pass.host.kind === "workflow" ? pass.host.run : void 0,
      ending: draft.ending
    },
    history: pass.history,
    unfinishedBefore: pass.unfinishedBefore,
    savedAt: new Date(draft.at).toISOString(),
    cause: draft.cause,
    settled: work.unsettled.length === 0,
    unsettled: work.unsettled.map((why) => secrets.redact(why)),
    lastSettled: work.unsettled.length > 0 ? saver.lastSettled?.commit : void 0,
    omissions: omissions.slice(0, import_chunk_UDQPZSMS.LIMITS.namedOmissions).map(({ path, reason }) => ({ path: (0, import_chunk_3DYYIPKJ.shorten)(path, 300), reason })),
    moreOmissions: Math.max(0, omissions.length - import_chunk_UDQPZSMS.LIMITS.namedOmissions),
    parkedWorkflows: saver.workflows && { deleted: (0, import_chunk_PLE553WU.parkWorkflows)(pushable.changes).deleted },
    conflicts: work.conflicts,
    subjects: draft.subjects.map((subject) => (0, import_chunk_3DYYIPKJ.shorten)(subject, 200)),
    journal: redacted(context, draft.journal)
  };
}
async function buildSnapshot(context, draft, saver) {
  const { pass, store, log, secrets } = context;
  const { work, at } = draft;
  const pushable = await withoutUnpushable(context, work, draft.secrets, saver);
  const parent = saver.confirmed?.commit ?? (saver.orphaned ? void 0 : work.base);
  const whole = pushable.changes.length === work.changes.length && (0, import_chunk_PLE553WU.changesNotIn)(pushable.changes, work.changes).length === 0;
  const tree = whole ? work.tree : await store.overlay(work.base, pushable.changes);
  const manifest = describe(context, draft, pushable, tree, saver);
  let text = writeManifest(manifest);
  if (saver.withholdText ?? Buffer.byteLength(text) > import_chunk_UDQPZSMS.LIMITS.manifestBytes) {
    log.warn("The agent's notes and commit subjects were left out of the snapshot: they were refused or too large.");
    text = writeManifest(withoutText(manifest));
  }
  const parked = saver.workflows ? [
    { path: import_chunk_PLE553WU.PARKED_WORKFLOWS },
    { path: import_chunk_PLE553WU.WORKFLOWS, after: saver.workflows.folder },
    ...(0, import_chunk_PLE553WU.parkWorkflows)(pushable.changes).parked
  ] : [];
  const message = (0, import_chunk_PLE553WU.markerMessage)(pass.settings.name, pass.subject);
  const { commit } = await store.commit({
    parent,
    tree,
    changes: parked,
    files: { [import_chunk_PLE553WU.MANIFEST_PATH]: text },
    message,
    at
  });
  return {
    branch: (0, import_chunk_PLE553WU.branchName)(pass.settings.name, pass.subject, pass.host.run, saver.branchSuffix),
    commit,
    at,
    base: work.base,
    tree,
    ...pushable,
    settled: manifest.settled,
    signature: signatureOf(draft, pushable),
    scannedFor: secrets.values.forms.length
  };
}
var PATIENTLY = { most: 3 * import_chunk_IWNJNM7M.MINUTE, then: "fail" };
var MOST_ROUNDS = 12;
var Saver = class _Saver {
  constructor(context) {
    this.context = context;
    this.state = (0, import_chunk_ZY73KWGH.readSaverState)(context.files);
  }
  context;
  state;
  /** Reading the workspace needs the lock too, as it goes through our copy of the index. */
  static withLock(context, work, waiting = PATIENTLY) {
    return withLock(context.files.lock, waiting, () => {
      context.store.privateRepo.clearLocks();
      context.secrets.add((0, import_chunk_UDQPZSMS.recordedSecrets)(context.files));
      return work(new _Saver(context));
    });
  }
  remember(news) {
    this.state = { ...this.state, ...news };
    (0, import_chunk_ZY73KWGH.saverFile)(this.context.files.folder).write(this.state);
  }
  /** Saves the work as it stands. It gives the snapshot that holds it, or undefined if there is nothing to hold. */
  async saveCurrent(cause) {
    const { context } = this;
    const gate = context.files.gate.read();
    if (gate?.open) return this.save(await sealedAndLater(context, gate.seal), cause);
    const workspace = await readWorkspace(context, cause !== "interval");
    const lastSeen = (0, import_chunk_UDQPZSMS.sha256)(JSON.stringify([workspace, context.files.journal.names()]));
    if (this.state.lastSeen === lastSeen && this.state.attempted.length === 0) return this.state.confirmed;
    const snapshot = await this.save(await workToSave(context, workspace), cause);
    this.remember({ lastSeen });
    return snapshot;
  }
  /** With an `ending`, the snapshot is marked as the pass's last. */
  async save(work, cause, ending) {
    const { context } = this;
    if (context.pass.pull?.fork) return void 0;
    if (work.changes.length > 0) this.state = { ...this.state, lastWork: work };
    await this.saveWhatAResumeFallsBackOn(work);
    const draft = { ...await draftOf(context, work, cause, this.state), ending };
    const pushable = await withoutUnpushable(context, work, draft.secrets, this.state);
    const { confirmed, attempted } = this.state;
    const held = attempted.length === 0 && confirmed?.signature === signatureOf(draft, pushable) ? confirmed : void 0;
    if (held && !ending) return held;
    const lacking = (0, import_chunk_QSBMPSML.missingWork)(pushable.omissions).filter(({ reason }) => reason !== "secret-name");
    const empty = pushable.changes.length + lacking.length + draft.journal.length === 0;
    const needless = empty && attempted.length === 0 && !confirmed && cause !== "resume";
    if (needless && !(ending === "unfinished" && await pushedAll(context, work))) return void 0;
    if (!held) return this.push(draft);
    return await context.log.attempt("mark the snapshot as the last", () => this.push(draft)) ?? held;
  }
  /** An unsettled snapshot is never resumed, so the last good state has to be on the remote before it. */
  async saveWhatAResumeFallsBackOn(work) {
    const { context } = this;
    if (work.unsettled.length > 0 && !this.state.lastSettled && context.pass.began.verdict === "resume") {
      await this.push(await restoredDraft(context, this.state));
    }
    if (work.revert?.good && this.state.goodCommitSaved !== work.revert.id) {
      const good = await beforeRevert(context, work, work.revert.good, this.state);
      await this.push(await draftOf(context, good, "good-commit", this.state));
      this.remember({ goodCommitSaved: work.revert.id });
    }
  }
  confirm(snapshot) {
    const lastSettled = snapshot.settled ? { commit: snapshot.commit, changes: snapshot.changes } : this.state.lastSettled;
    this.remember({ confirmed: snapshot, lastSettled, attempted: [], barred: void 0 });
    return snapshot;
  }
  /** Works around the refusals for which that is safe, and returns only what the remote confirmed. */
  async push(draft) {
    const { context } = this;
    const { storage, store, pass, log } = context;
    const { barred, confirmed } = this.state;
    if (barred && draft.cause === "interval" && Date.now() < barred.until) throw new import_chunk_3DYYIPKJ.Problem(barred.why);
    if (!confirmed && draft.cause !== "resume") await log.attempt("fetch the target", () => fetchTarget(context));
    for (let round = 1, failures = 0; ; round++) {
      const snapshot = await buildSnapshot(context, draft, this.state);
      const earlier = this.state.attempted.filter(({ commit }) => commit !== snapshot.commit).slice(-4);
      this.remember({ attempted: [...earlier, snapshot] });
      try {
        await storage.write(snapshot);
        return this.confirm(snapshot);
      } catch (error) {
        if (!(error instanceof import_chunk_PLE553WU.GitError) || round === MOST_ROUNDS) throw error;
        const refusal = (0, import_chunk_PLE553WU.classifyRefusal)(error.output, (0, import_chunk_PLE553WU.branchPattern)(pass.settings.name));
        if (refusal.kind === "transient") {
          if (await store.privateRepo.connection.retries.pause(++failures)) continue;
          const question = `ask whether the push to ${(0, import_chunk_3DYYIPKJ.code)(snapshot.branch)} landed`;
          if (await log.attempt(question, () => storage.tipOf(snapshot.branch)) !== snapshot.commit) throw error;
          return this.confirm(snapshot);
        }
        if (failures === 0) this.remember({ attempted: earlier });
        const way = await wayAround(context, refusal, snapshot, this.state);
        if ("landed" in way) this.confirm(way.landed);
        else this.remember(way);
        if ("barred" in way && way.barred) throw new import_chunk_3DYYIPKJ.Problem(way.barred.why);
      }
    }
  }
};
function notSaved({ files }, error) {
  const last = (0, import_chunk_ZY73KWGH.readSaverState)(files).confirmed;
  const safe = last ? `The last good snapshot is ${(0, import_chunk_3DYYIPKJ.code)((0, import_chunk_3DYYIPKJ.shortId)(last.commit))} on ${(0, import_chunk_3DYYIPKJ.code)(last.branch)}.` : "This pass has no earlier snapshot.";
  return new import_chunk_3DYYIPKJ.Problem(`The work could not be saved: ${(0, import_chunk_3DYYIPKJ.explain)(error).replace(/\.$/, "")}. ${safe}`, "unsaved");
}
async function save(context, cause) {
  try {
    return await Saver.withLock(context, (saver) => saver.saveCurrent(cause));
  } catch (error) {
    throw notSaved(context, error);
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  Saver,
  laterAndUnpublished,
  leftByVerify,
  mayBeSwapped,
  notSaved,
  readSetAside,
  readWorkspace,
  restoredOnlyIn,
  save,
  sealedAndLater,
  stillMissing,
  workToSave
});
