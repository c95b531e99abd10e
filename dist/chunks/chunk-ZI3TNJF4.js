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
  laterAndUnpublished: () => laterAndUnpublished,
  leftByVerify: () => leftByVerify,
  mayBeSwapped: () => mayBeSwapped,
  notSaved: () => notSaved,
  readWorkspace: () => readWorkspace,
  restoredSetAside: () => restoredSetAside,
  save: () => save,
  saveCurrent: () => saveCurrent,
  saveWork: () => saveWork,
  sealedAndLater: () => sealedAndLater,
  stillMissing: () => stillMissing,
  withSaveLock: () => withSaveLock,
  workToSave: () => workToSave
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_FCCTZJLJ = require("./chunk-FCCTZJLJ.js");
var import_chunk_TLL6B22Z = require("./chunk-TLL6B22Z.js");
var import_chunk_MANQJM6U = require("./chunk-MANQJM6U.js");
var import_chunk_STPCGI3Q = require("./chunk-STPCGI3Q.js");
var import_chunk_IJXFHJOS = require("./chunk-IJXFHJOS.js");
var import_chunk_GWVAKTBZ = require("./chunk-GWVAKTBZ.js");
var import_chunk_SIFRZXN3 = require("./chunk-SIFRZXN3.js");
var import_chunk_UB6IN6H5 = require("./chunk-UB6IN6H5.js");
var import_chunk_4DRPCB46 = require("./chunk-4DRPCB46.js");
var import_chunk_ZC7QNHMV = require("./chunk-ZC7QNHMV.js");
var import_chunk_IAGYXXMU = require("./chunk-IAGYXXMU.js");
var import_chunk_MQYKFKU2 = require("./chunk-MQYKFKU2.js");
var import_chunk_3GAZ5LUJ = require("./chunk-3GAZ5LUJ.js");
var import_chunk_GDGYAUIS = require("./chunk-GDGYAUIS.js");
var import_chunk_V5M66XOS = require("./chunk-V5M66XOS.js");
var import_chunk_ITUZQG74 = require("./chunk-ITUZQG74.js");
var import_chunk_JGZ7KM2E = require("./chunk-JGZ7KM2E.js");
var import_node_path = require("node:path");
var import_promises = require("node:timers/promises");
var import_node_path2 = require("node:path");
var UNSEEN_HOLDER = 2 * import_chunk_GDGYAUIS.MINUTE;
var newest = (folder) => Math.max(0, ...(0, import_chunk_MQYKFKU2.listFolder)(folder).map(Number));
function holderOf(path) {
  const content = (0, import_chunk_MQYKFKU2.readIfPresent)(path);
  if (!content) return void 0;
  const holder = JSON.parse(content);
  const state = (0, import_chunk_UB6IN6H5.liveness)(holder);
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
      if (waiting.then === "fail") throw new import_chunk_V5M66XOS.Problem("another save is still running; try again in a moment");
      (0, import_chunk_UB6IN6H5.kill)(holder);
    }
    const ours = JSON.stringify({ ...(0, import_chunk_UB6IN6H5.identify)(process.pid), since: Date.now() });
    if ((!holder || overdue) && (0, import_chunk_MQYKFKU2.createFile)(file(turn), ours) && newest(folder) === turn) {
      (0, import_chunk_MQYKFKU2.remove)(file(turn - 2));
      try {
        return await work();
      } finally {
        (0, import_chunk_MQYKFKU2.replaceFile)(file(turn), "");
      }
    }
    await (0, import_promises.setTimeout)(20);
  }
}
async function filesWithSecrets(store, { changes, cleared }, values) {
  const inBase = new Set(changes.map(({ before }) => before?.id));
  const fresh = (0, import_chunk_SIFRZXN3.changesNotIn)(changes, cleared).filter(({ after }) => after);
  const findings = /* @__PURE__ */ new Map();
  const unseen = fresh.filter(({ after }) => !inBase.has(after?.id));
  for await (const { change, before = "", after = "" } of store.contents(unseen)) {
    const found = await (0, import_chunk_STPCGI3Q.findSecrets)(change.path, before.toString(), after.toString(), values);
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
async function pathsWithSecrets({ store, log }, work, { confirmed }) {
  const cleared = confirmed?.screenedFor === log.secrets.forms.length ? confirmed.changes : [];
  return new Set((await filesWithSecrets(store, { ...work, cleared }, log.secrets)).keys());
}
async function lastSavedVersions(context, work, now, { confirmed }) {
  const current = (0, import_chunk_SIFRZXN3.byPath)(now.changes);
  const kept = (confirmed?.changes ?? []).filter(
    ({ path }) => !current.has(path) && now.omissions.some((omission) => (0, import_chunk_ZC7QNHMV.covers)(omission, path))
  );
  if (!confirmed || !kept[0]) return [];
  const overtaken = (0, import_chunk_SIFRZXN3.byPath)(await context.store.diff(confirmed.base, work.base));
  const folders = new Set(now.changes.flatMap(({ path, after }) => after ? (0, import_chunk_JGZ7KM2E.foldersOf)(path) : []));
  const clashes = (path) => folders.has(path) || (0, import_chunk_JGZ7KM2E.foldersOf)(path).some((at) => current.get(at)?.after);
  return kept.filter(({ path }) => !overtaken.has(path) && !clashes(path));
}
function stillMissing({ pass }, work) {
  const written = [...(0, import_chunk_SIFRZXN3.pathsOf)((0, import_chunk_SIFRZXN3.changesNotIn)(work.changes, pass.carried.restored)), ...(0, import_chunk_SIFRZXN3.pathsOf)(work.omissions)];
  return pass.carried.omissions.filter((omission) => !written.some((path) => (0, import_chunk_ZC7QNHMV.covers)(omission, path)));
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
      path: context.log.secrets.redact(path),
      reason
    }))
  };
}
async function screenSubjects({ log }, subjects) {
  if (!subjects[0] || !await (0, import_chunk_STPCGI3Q.looksSecret)(subjects.join("\n"), log.secrets)) return [...subjects];
  const screened = subjects.map(async (text) => await (0, import_chunk_STPCGI3Q.looksSecret)(text, log.secrets) ? "(withheld)" : text);
  return Promise.all(screened);
}
function signatureOf({ work, subjects, journal }, { changes, omissions }) {
  const files = changes.map(({ path, after }) => `${path}\0${after?.mode ?? ""}${after?.id ?? ""}`).sort();
  return (0, import_chunk_3GAZ5LUJ.sha256)(JSON.stringify([work.base, files, omissions, work.unsettled, subjects, journal]));
}
function redacted({ log }, journal) {
  const hide = (key, value) => typeof value === "string" && ["text", "evidence", "rationale"].includes(key) ? log.secrets.redact(value) : value;
  const records = journal.filter(({ id }) => log.secrets.redact(id) === id);
  return JSON.parse(JSON.stringify(records, hide));
}
function withoutText(manifest) {
  const journal = manifest.journal.flatMap(
    (record) => "seq" in record ? { ...record, text: void 0, evidence: void 0 } : []
  );
  return { ...manifest, subjects: [], journal };
}
function describe(context, draft, screened, tree, saver) {
  const { pass, log } = context;
  const { work } = draft;
  const omissions = [.../* @__PURE__ */ new Set([...(0, import_chunk_ZC7QNHMV.missingWork)(screened.omissions), ...screened.omissions])];
  return {
    format: import_chunk_MANQJM6U.FORMAT,
    repository: pass.host.repository,
    subject: pass.subject,
    target: pass.target,
    base: work.base,
    digest: (0, import_chunk_GWVAKTBZ.digestOfWork)(work.base, tree),
    fingerprint: pass.fingerprint,
    pass: {
      id: pass.id,
      number: pass.number,
      startedAt: new Date(pass.startedAt).toISOString(),
      start: pass.opening.verdict.reason,
      run: pass.host.kind === "workflow" ? pass.host.run : void 0,
      ending: draft.ending
    },
    history: pass.history,
    unfinishedBefore: pass.unfinishedBefore,
    savedAt: new Date(draft.at).toISOString(),
    cause: draft.cause,
    settled: work.unsettled.length === 0,
    unsettled: work.unsettled.map((why) => log.secrets.redact(why)),
    lastSettled: work.unsettled[0] && saver.lastSettled?.commit,
    omissions: omissions.slice(0, import_chunk_ITUZQG74.LIMITS.namedOmissions).map(({ path, reason }) => ({ path: (0, import_chunk_V5M66XOS.shorten)(path, 300), reason })),
    moreOmissions: Math.max(0, omissions.length - import_chunk_ITUZQG74.LIMITS.namedOmissions),
    parkedWorkflows: saver.workflows && { deleted: (0, import_chunk_GWVAKTBZ.parkWorkflows)(screened.changes).deleted },
    conflicts: work.conflicts,
    subjects: draft.subjects.map((subject) => (0, import_chunk_V5M66XOS.shorten)(subject, 200)),
    journal: redacted(context, draft.journal)
  };
}
async function buildSnapshot(context, draft, screened, { saver, parent }) {
  const { pass, store, log } = context;
  const { work, at } = draft;
  const whole = screened.changes.length === work.changes.length && !(0, import_chunk_SIFRZXN3.changesNotIn)(screened.changes, work.changes)[0];
  const tree = whole ? work.tree : await store.overlay(work.base, screened.changes);
  const manifest = describe(context, draft, screened, tree, saver);
  let text = (0, import_chunk_MANQJM6U.writeManifest)(manifest);
  if (saver.withholdText ?? Buffer.byteLength(text) > import_chunk_ITUZQG74.LIMITS.manifestBytes) {
    log.warn("The agent's notes and commit subjects were left out of the snapshot: they were refused or too large.");
    text = (0, import_chunk_MANQJM6U.writeManifest)(withoutText(manifest));
  }
  const parked = saver.workflows ? [
    { path: import_chunk_GWVAKTBZ.PARKED_WORKFLOWS },
    { path: import_chunk_GWVAKTBZ.WORKFLOWS, after: saver.workflows.folder },
    ...(0, import_chunk_GWVAKTBZ.parkWorkflows)(screened.changes).parked
  ] : [];
  const message = (0, import_chunk_4DRPCB46.markerMessage)(pass.settings.name, pass.subject);
  const { commit } = await store.commit({
    parent,
    tree,
    changes: parked,
    files: { [import_chunk_GWVAKTBZ.MANIFEST_PATH]: text },
    message,
    at
  });
  return {
    branch: (0, import_chunk_4DRPCB46.branchName)(pass.settings.name, pass.subject, pass.host.run, saver.branchSuffix),
    commit,
    at,
    base: work.base,
    tree,
    ...screened,
    settled: manifest.settled,
    signature: signatureOf(draft, screened),
    screenedFor: log.secrets.forms.length
  };
}
var MOST_ROUNDS = 12;
var BARRED_FOR = 10 * import_chunk_GDGYAUIS.MINUTE;
function confirm({ files }, saver, snapshot) {
  saver.confirmed = snapshot;
  if (snapshot.settled) saver.lastSettled = { commit: snapshot.commit, changes: snapshot.changes };
  saver.attempted = [];
  saver.barred = void 0;
  files.saver.write(saver);
  return snapshot;
}
async function liveTarget({ remote, store, pass }) {
  const tip = (await remote.heads()).get(pass.target);
  if (tip) await store.fetch([tip]);
  return tip;
}
async function followBranch(context, saver, branch) {
  const tip = (await context.remote.heads()).get(branch);
  const ours = saver.attempted.find(({ commit }) => commit === tip);
  if (ours) confirm(context, saver, ours);
  else saver.branchSuffix++;
}
async function adoptTargetsWorkflows(context, saver) {
  const tip = await liveTarget(context);
  const folder = tip ? (await context.store.entries(tip, [import_chunk_GWVAKTBZ.WORKFLOWS])).get(import_chunk_GWVAKTBZ.WORKFLOWS) : void 0;
  if (saver.workflows && (0, import_chunk_SIFRZXN3.sameEntry)(saver.workflows.folder, folder)) {
    throw new import_chunk_V5M66XOS.Problem("the remote refuses even the target's own workflow files. Use a token with `workflows: write`");
  }
  saver.workflows = { folder };
}
function leaveOut(saver, { changes }, named) {
  const paths = named.map((path) => path.replace(import_chunk_GWVAKTBZ.PARKED_WORKFLOWS, import_chunk_GWVAKTBZ.WORKFLOWS));
  const refused = changes.filter(
    ({ path, after }) => after && paths.includes(path) && saver.refused[path] !== after.id
  );
  const inManifest = paths.includes(import_chunk_GWVAKTBZ.MANIFEST_PATH) && !saver.withholdText;
  if (!refused[0] && !inManifest) {
    throw new import_chunk_V5M66XOS.Problem(`the remote refuses ${(0, import_chunk_V5M66XOS.codeList)(named)}. Remove what it objects to, or add it to \`exclude\``);
  }
  for (const { path, after } of refused) saver.refused[path] = after?.id ?? "";
  if (inManifest) saver.withholdText = true;
}
async function pushSnapshot(context, draft, saver) {
  const { files, remote, store, pass, log } = context;
  if (saver.barred && draft.cause === "interval" && Date.now() < saver.barred.until)
    throw new import_chunk_V5M66XOS.Problem(saver.barred.why);
  if (!saver.confirmed && draft.cause !== "resume") await log.attempt("fetch the target", () => liveTarget(context));
  let firstParent = draft.work.base;
  for (let round = 1, failures = 0; ; round++) {
    const screened = await withoutUnpushable(context, draft.work, draft.secrets, saver);
    const snapshot = await buildSnapshot(context, draft, screened, {
      saver,
      parent: saver.confirmed?.commit ?? firstParent
    });
    const earlier = saver.attempted.filter(({ commit }) => commit !== snapshot.commit).slice(-4);
    saver.attempted = [...earlier, snapshot];
    files.saver.write(saver);
    try {
      await Promise.all([remote.push(snapshot.commit, snapshot.branch), draft.ending && context.forge?.api.load()]);
      return confirm(context, saver, snapshot);
    } catch (error) {
      if (!(error instanceof import_chunk_SIFRZXN3.GitError) || round === MOST_ROUNDS) throw error;
      const refusal = (0, import_chunk_SIFRZXN3.classifyRefusal)(error.output, (0, import_chunk_4DRPCB46.branchPattern)(pass.settings.name));
      if (refusal.kind !== "transient" && failures === 0) saver.attempted = earlier;
      switch (refusal.kind) {
        case "moved":
          await followBranch(context, saver, snapshot.branch);
          break;
        case "workflow":
          await adoptTargetsWorkflows(context, saver);
          break;
        case "files":
          leaveOut(saver, snapshot, refusal.paths);
          break;
        case "orphaned-base":
          if (!firstParent) throw error;
          firstParent = void 0;
          break;
        case "barred":
          saver.barred = { why: refusal.advice, until: Date.now() + BARRED_FOR };
          files.saver.write(saver);
          throw new import_chunk_V5M66XOS.Problem(refusal.advice);
        case "transient": {
          if (await store.privateRepo.connection.retries.pause(++failures)) break;
          const heads = await log.attempt(
            `ask whether the push to ${(0, import_chunk_V5M66XOS.code)(snapshot.branch)} landed`,
            () => remote.heads()
          );
          if (heads?.get(snapshot.branch) !== snapshot.commit) throw error;
          return confirm(context, saver, snapshot);
        }
      }
    }
  }
}
var SWAPPED = /^(\.claude|\.mcp\.json|\.claude\.json|\.gitmodules|\.ripgreprc|CLAUDE(\.local)?\.md|\.husky)(\/|$)/;
var ORIGINALS = ".claude-pr/";
var mayBeSwapped = (path) => SWAPPED.test(path) || path.startsWith(ORIGINALS);
async function withoutSwapped({ pass, store }, { base, changes, omissions }, refs) {
  if (!pass.pull) return { base, changes, omissions };
  const suspects = (0, import_chunk_SIFRZXN3.changesNotIn)(changes, pass.carried.restored).filter(({ path }) => SWAPPED.test(path));
  const swapped = /* @__PURE__ */ new Set();
  for (const tip of suspects[0] ? [pass.pull.baseTip, refs[`refs/remotes/origin/${pass.pull.baseBranch}`]] : []) {
    const theirs = tip && await store.entries(tip, (0, import_chunk_SIFRZXN3.pathsOf)(suspects));
    for (const { path, after } of suspects) if (theirs && (0, import_chunk_SIFRZXN3.sameEntry)(theirs.get(path), after)) swapped.add(path);
  }
  const restored = pass.carried.restored.filter(({ path }) => swapped.has(path));
  const left = [...swapped].filter((path) => !(0, import_chunk_SIFRZXN3.pathsOf)(restored).includes(path));
  return {
    base,
    changes: [...changes.filter(({ path }) => !swapped.has(path) && !path.startsWith(ORIGINALS)), ...restored],
    omissions: [...omissions, ...left.map((path) => ({ path, reason: "swapped" }))]
  };
}
function uncovered({ pass }, changes) {
  if (!changes.some(({ path }) => (0, import_chunk_JGZ7KM2E.fileName)(path) === ".gitignore")) return /* @__PURE__ */ new Set();
  const moved = new Set(changes.map(({ before }) => before?.id));
  const restored = (0, import_chunk_SIFRZXN3.byPath)(pass.carried.restored);
  const added = changes.filter(({ path, before, after }) => !before && !moved.has(after?.id) && !restored.has(path));
  const isOld = (path) => ((0, import_chunk_MQYKFKU2.statIfPresent)((0, import_chunk_UB6IN6H5.onDisk)(pass.layout.root, path))?.ctimeMs ?? Infinity) < pass.startedAt;
  return new Set((0, import_chunk_SIFRZXN3.pathsOf)(added).filter(isOld));
}
function agentsOwn(context, all, refs) {
  const { preexisting } = context.pass.start;
  const earlier = (0, import_chunk_SIFRZXN3.byPath)(preexisting.omissions);
  const changes = (0, import_chunk_SIFRZXN3.changesNotIn)(all.changes, preexisting.changes);
  const old = uncovered(context, changes);
  const omissions = [
    ...all.omissions.filter(({ path, stamp }) => !earlier.has(path) || earlier.get(path)?.stamp !== stamp),
    ...[...old].map((path) => ({ path, reason: "once-ignored" }))
  ];
  return withoutSwapped(context, { ...all, changes: changes.filter(({ path }) => !old.has(path)), omissions }, refs);
}
async function unlisted({ pass, files, worktree }, seen) {
  const { root } = pass.layout;
  const folders = /* @__PURE__ */ new Set(["", ...seen.changes.flatMap(({ path }) => (0, import_chunk_JGZ7KM2E.foldersOf)(path).map((folder) => `${folder}/`))]);
  const special = [...folders].flatMap(
    (folder) => (0, import_chunk_TLL6B22Z.entriesOf)((0, import_node_path2.join)(root, folder)).flatMap((entry) => entry.isFIFO() || entry.isSocket() ? folder + entry.name : [])
  );
  const ignored = await worktree.ignored(special);
  const named = (0, import_chunk_SIFRZXN3.byPath)(seen.omissions);
  return [
    ...special.filter((path) => !ignored.includes(path)).map((path) => ({ path, reason: "special-file" })),
    ...((0, import_chunk_IAGYXXMU.readSaver)(files).confirmed?.omissions ?? []).filter(
      ({ path, reason }) => reason === "unreadable" && !(0, import_chunk_FCCTZJLJ.isReadable)(root, path)
    )
  ].filter(({ path }) => !named.has(path));
}
async function otherWorktrees({ pass, worktree }, refs) {
  const folders = await (0, import_chunk_FCCTZJLJ.dirtyWorktrees)(worktree, pass.startedAt, refs);
  return folders.map((folder) => ({
    path: (0, import_node_path2.relative)(pass.layout.root, folder).replaceAll(import_node_path2.sep, "/"),
    reason: "set-aside"
  }));
}
function underWay({ checkout, files }) {
  const operation = checkout.operationInProgress();
  const hold = "a `checkpoint hold` has not ended by itself (once the files are right, run `checkpoint hold --release`)";
  return [...operation ? [`${operation} is in progress`] : [], ...files.holds.ids()[0] ? [hold] : []];
}
async function readWorkspace(context, fresh) {
  const { checkout, files, pass } = context;
  const hashes = new Map(files.hashes.read());
  const remembered = JSON.stringify([...hashes]);
  for (let attempt = 1; ; attempt++) {
    const busy = underWay(context);
    const refs = await checkout.refs();
    const all = await (0, import_chunk_FCCTZJLJ.diffWorkspace)(context, await (0, import_chunk_FCCTZJLJ.currentBase)(context, refs, fresh), pass.carried.pinned, hashes);
    const later = await checkout.refs();
    const moved = later.HEAD !== refs.HEAD || later["refs/stash"] !== refs["refs/stash"];
    if (moved && attempt < 3) continue;
    if (JSON.stringify([...hashes]) !== remembered) files.hashes.write([...hashes]);
    const own = await agentsOwn(context, all, refs);
    const omissions = [...own.omissions, ...await unlisted(context, all), ...await otherWorktrees(context, refs)];
    return {
      ...own,
      omissions: [...(0, import_chunk_SIFRZXN3.byPath)(omissions).values()],
      refs,
      busy: [.../* @__PURE__ */ new Set([...busy, ...underWay(context), ...moved ? ["HEAD kept moving"] : []])]
    };
  }
}
async function followsOn({ checkout }, { head: sealed }, { refs, busy }) {
  const head = refs.HEAD;
  if (busy[0] ?? (!head || !sealed)) return false;
  if (head === sealed) return true;
  const [gained, lost, madeHere] = await Promise.all([
    checkout.commits([head], [sealed]),
    checkout.commits([sealed], [head], 1),
    checkout.madeHere()
  ]);
  return !lost[0] && gained.every(({ id }) => madeHere.has(id));
}
async function sealedAndLater(context, { work, byVerify }) {
  const { store, log } = context;
  const extended = await log.attempt("look for edits made after the gate", async () => {
    const seen = await readWorkspace(context, true);
    const later = (0, import_chunk_SIFRZXN3.changesNotIn)((0, import_chunk_SIFRZXN3.changesNotIn)(seen.changes, work.changes), byVerify.changes);
    const known = new Set((0, import_chunk_SIFRZXN3.pathsOf)([...work.omissions, ...byVerify.omissions]));
    const omitted = (0, import_chunk_ZC7QNHMV.missingWork)(seen.omissions).filter(({ path }) => !known.has(path));
    if (!later[0] && !omitted[0] || !await followsOn(context, work, seen)) return work;
    const { tree } = await store.commit({ tree: work.tree, changes: later });
    const changes = await store.diff(work.base, tree);
    return (0, import_chunk_IJXFHJOS.buildWork)(
      context,
      { base: work.base, changes, omissions: [...work.omissions, ...omitted] },
      seen.refs.HEAD,
      []
    );
  });
  return extended ?? work;
}
async function laterAndUnpublished({ files, store }, { work }, commit) {
  const later = (0, import_chunk_SIFRZXN3.changesNotIn)((0, import_chunk_IAGYXXMU.readSaver)(files).confirmed?.changes ?? [], work.changes);
  const published = await store.entries(commit, (0, import_chunk_SIFRZXN3.pathsOf)(later));
  return later.filter(({ path, after }) => !(0, import_chunk_SIFRZXN3.sameEntry)(published.get(path), after));
}
async function leftByVerify(context, work) {
  const seen = await context.log.attempt("see whether `verify` changed the work", () => readWorkspace(context, false));
  if (seen?.base !== work.base) return void 0;
  const rewritten = (0, import_chunk_SIFRZXN3.pathsOf)((0, import_chunk_SIFRZXN3.changesNotIn)(work.changes, seen.changes));
  if (rewritten[0]) {
    context.log.warn(
      `\`verify\` changed ${(0, import_chunk_V5M66XOS.codeList)(rewritten)} after the gate had measured the work, so publishing that version may not count as complete. Run whatever rewrites files in a step before the gate.`
    );
  }
  return { changes: (0, import_chunk_SIFRZXN3.changesNotIn)(seen.changes, work.changes), omissions: seen.omissions };
}
async function findSetAside({ checkout, pass }, refs) {
  const atStart = new Set(Object.values(pass.start.refs));
  const isNew = (id) => id !== void 0 && id !== refs.HEAD && !atStart.has(id);
  const stashes = isNew(refs["refs/stash"]) ? await checkout.stashes() : [];
  const older = stashes.findIndex(({ id }) => atStart.has(id));
  const found = stashes.slice(0, older < 0 ? void 0 : older).map((commit, index) => ({ label: `stash@{${index}}`, commit, head: commit.parents[0] ?? commit.id }));
  const branches = Object.entries(refs).filter(([name, id]) => name.startsWith("refs/heads/") && isNew(id));
  const madeHere = branches[0] ? await checkout.madeHere() : /* @__PURE__ */ new Set();
  for (const [label, id] of branches.filter(([, tip]) => madeHere.has(tip))) {
    const [commit] = await checkout.commits([id], refs.HEAD ? [refs.HEAD] : [], 1);
    if (commit) found.push({ label, commit, head: id });
  }
  return found.sort((a, b) => b.commit.committedAt - a.commit.committedAt).slice(0, 10);
}
async function diffCommit(context, { commit, head }, refs, extra = []) {
  const base = await (0, import_chunk_FCCTZJLJ.baseOf)(context, head, refs);
  const changes = [...(0, import_chunk_SIFRZXN3.byPath)([...extra, ...await context.store.diff(base, commit)]).values()];
  const candidates = changes.map(({ path, before, after }) => ({
    path,
    before,
    staged: after,
    disk: "staged"
  }));
  return agentsOwn(context, await (0, import_chunk_FCCTZJLJ.filterChanges)(context, base, candidates), refs);
}
async function captureSetAside(context, { commit, head }, refs) {
  const { store } = context;
  const untracked = commit.id === head ? void 0 : commit.parents[2];
  const extra = untracked ? await store.diff((await store.commit({})).tree, untracked) : [];
  return diffCommit(context, { commit: commit.id, head }, refs, extra);
}
async function isOvertaken({ checkout, pass }, place, head) {
  if (!head || head === pass.start.head || !(await checkout.madeHere()).has(head)) return false;
  return (await checkout.commits([head], [place.head], 1)).length > 0;
}
async function restoredOnlyIn({ pass, store }, place, kept) {
  const [restored, changed] = [(0, import_chunk_SIFRZXN3.byPath)(pass.carried.restored), (0, import_chunk_SIFRZXN3.byPath)(kept.changes)];
  const held = place.changes.filter(({ path }) => restored.has(path));
  if ((0, import_chunk_SIFRZXN3.changesNotIn)(held, kept.changes).length < held.length) return [];
  const absent = held.filter(({ path }) => !changed.has(path));
  const inBase = await store.entries(kept.base, (0, import_chunk_SIFRZXN3.pathsOf)(absent));
  return absent.filter(({ path, before }) => (0, import_chunk_SIFRZXN3.sameEntry)(inBase.get(path), before));
}
async function restoredSetAside(context, seen) {
  const reasons = [];
  for (const place of context.pass.carried.restored[0] ? await findSetAside(context, seen.refs) : []) {
    const absent = (0, import_chunk_SIFRZXN3.pathsOf)(await restoredOnlyIn(context, await captureSetAside(context, place, seen.refs), seen));
    if (absent[0]) {
      const where = `${(0, import_chunk_V5M66XOS.code)(place.label)} holds restored work that the workspace lacks (${(0, import_chunk_V5M66XOS.codeList)(absent)})`;
      reasons.push(`${where}; bring it back, or delete that stash or branch`);
    }
  }
  return reasons;
}
async function workToSave(context, seen, endedWell = false) {
  const { refs, busy } = seen;
  const places = await findSetAside(context, refs);
  const committed = places[0] && refs.HEAD ? await context.store.diff(seen.base, refs.HEAD) : [];
  const leftOnDisk = (0, import_chunk_SIFRZXN3.changesNotIn)(seen.changes, committed);
  const onlyNewFiles = leftOnDisk.every(({ before }) => !before);
  const atBase = seen.changes.length === 0 || onlyNewFiles && committed.length === 0;
  let files = seen;
  let chosen;
  for (const place of places) {
    const held = await captureSetAside(context, place, refs);
    const stashedFromHere = place.head === refs.HEAD && onlyNewFiles;
    if (!(0, import_chunk_SIFRZXN3.changesNotIn)(held.changes, files.changes)[0]) continue;
    if (!chosen && (stashedFromHere || atBase && !(endedWell && await isOvertaken(context, place, refs.HEAD)))) {
      const changes2 = [...(0, import_chunk_SIFRZXN3.byPath)([...held.changes, ...leftOnDisk]).values()];
      files = { ...held, changes: changes2, omissions: [...files.omissions, ...held.omissions] };
      chosen = place;
      continue;
    }
    const changes = [...files.changes, ...await restoredOnlyIn(context, held, files)];
    const named = (0, import_chunk_SIFRZXN3.changesNotIn)(held.changes, changes)[0] ? [{ path: place.label, reason: "set-aside" }] : [];
    files = { ...files, changes, omissions: [...files.omissions, ...named] };
  }
  return { ...await (0, import_chunk_IJXFHJOS.buildWork)(context, files, chosen?.head ?? refs.HEAD, busy), takenFrom: chosen?.label };
}
var MOST_SUBJECTS = 50;
var PATIENTLY = { most: 3 * import_chunk_GDGYAUIS.MINUTE, then: "fail" };
function withSaveLock(context, work, waiting = PATIENTLY) {
  return withLock(context.files.lock, waiting, () => {
    context.store.privateRepo.clearLocks();
    context.log.secrets = (0, import_chunk_IAGYXXMU.knownSecrets)(context.files);
    return work();
  });
}
async function draftOf(context, work, cause, saver) {
  const { files, pass, log } = context;
  const { records, malformed } = await files.journal.read();
  if (malformed[0]) log.warn(`Malformed journal records were not saved: ${(0, import_chunk_V5M66XOS.codeList)(malformed)}.`);
  return {
    work,
    cause,
    secrets: await pathsWithSecrets(context, work, saver),
    subjects: await screenSubjects(context, [...pass.carried.subjects, ...work.subjects].slice(-MOST_SUBJECTS)),
    journal: records,
    at: Date.now()
  };
}
async function beforeRevert(context, work, good, saver) {
  const files = await diffCommit(context, { commit: good, head: good }, {});
  const since = (0, import_chunk_SIFRZXN3.byPath)((0, import_chunk_SIFRZXN3.changesNotIn)(work.changes, saver.lastSettled?.changes ?? []));
  const committed = (0, import_chunk_SIFRZXN3.byPath)([...files.changes, ...await context.store.diff(good, work.head ?? good)]);
  const uncommitted = work.changes.filter(({ path }) => !since.has(path) && !committed.has(path));
  return (0, import_chunk_IJXFHJOS.buildWork)(context, { ...files, changes: [...files.changes, ...uncommitted] }, good, []);
}
async function restoredDraft(context, saver) {
  const { start, carried, number } = context.pass;
  const work = await (0, import_chunk_IJXFHJOS.buildWork)(context, { base: start.base, changes: carried.restored, omissions: [] }, start.head, []);
  const draft = await draftOf(context, work, "resume", saver);
  return { ...draft, journal: draft.journal.filter(({ pass }) => pass < number) };
}
async function pushedAll({ pass, checkout }, work) {
  return work.base !== pass.start.base && (await checkout.madeHere()).has(work.base);
}
async function saveWork(context, work, cause, ending) {
  const { files, pass, log } = context;
  if (pass.pull?.fork) return void 0;
  const saver = (0, import_chunk_IAGYXXMU.readSaver)(files);
  if (work.changes[0]) saver.lastWork = work;
  if (work.unsettled[0] && !saver.lastSettled && pass.opening.verdict.verdict === "resume") {
    await pushSnapshot(context, await restoredDraft(context, saver), saver);
  }
  const good = work.revert?.good;
  if (good && saver.goodCommitSaved !== work.revert?.id) {
    await pushSnapshot(
      context,
      await draftOf(context, await beforeRevert(context, work, good, saver), "good-commit", saver),
      saver
    );
    saver.goodCommitSaved = work.revert?.id;
  }
  const draft = { ...await draftOf(context, work, cause, saver), ending };
  const screened = await withoutUnpushable(context, work, draft.secrets, saver);
  const certain = saver.attempted.length === 0;
  const held = certain && saver.confirmed?.signature === signatureOf(draft, screened) ? saver.confirmed : void 0;
  if (held && !ending) return held;
  const lacking = (0, import_chunk_ZC7QNHMV.missingWork)(screened.omissions).filter(({ reason }) => reason !== "secret-name");
  const empty = !screened.changes[0] && !lacking[0] && !draft.journal[0];
  const needless = empty && certain && !saver.confirmed && cause !== "resume";
  if (needless && !(ending === "unfinished" && await pushedAll(context, work))) return void 0;
  if (!held) return pushSnapshot(context, draft, saver);
  return await log.attempt("mark the snapshot as the last", () => pushSnapshot(context, draft, saver)) ?? held;
}
async function saveCurrent(context, cause) {
  const { files } = context;
  const gate = files.gate.read();
  if (gate?.open) return saveWork(context, await sealedAndLater(context, gate.seal), cause);
  const seen = await readWorkspace(context, cause !== "interval");
  const lastLook = (0, import_chunk_3GAZ5LUJ.sha256)(JSON.stringify([seen, files.journal.names()]));
  const before = (0, import_chunk_IAGYXXMU.readSaver)(files);
  if (before.lastLook === lastLook && !before.attempted[0]) return before.confirmed;
  const snapshot = await saveWork(context, await workToSave(context, seen), cause);
  files.saver.write({ ...(0, import_chunk_IAGYXXMU.readSaver)(files), lastLook });
  return snapshot;
}
function notSaved({ files }, error) {
  const last = (0, import_chunk_IAGYXXMU.readSaver)(files).confirmed;
  const safe = last ? `The last good snapshot is ${(0, import_chunk_V5M66XOS.code)((0, import_chunk_V5M66XOS.shortId)(last.commit))} on ${(0, import_chunk_V5M66XOS.code)(last.branch)}.` : "This pass has no earlier snapshot.";
  return new import_chunk_V5M66XOS.Problem(`The work could not be saved: ${(0, import_chunk_V5M66XOS.explain)(error).replace(/\.$/, "")}. ${safe}`, "unsaved");
}
async function save(context, cause) {
  try {
    return await withSaveLock(context, () => saveCurrent(context, cause));
  } catch (error) {
    throw notSaved(context, error);
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  laterAndUnpublished,
  leftByVerify,
  mayBeSwapped,
  notSaved,
  readWorkspace,
  restoredSetAside,
  save,
  saveCurrent,
  saveWork,
  sealedAndLater,
  stillMissing,
  withSaveLock,
  workToSave
});
