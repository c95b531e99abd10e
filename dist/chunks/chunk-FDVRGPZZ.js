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
  asSaver: () => asSaver,
  laterAndUnpublished: () => laterAndUnpublished,
  leftByVerify: () => leftByVerify,
  look: () => look,
  mayBeSwapped: () => mayBeSwapped,
  notSaved: () => notSaved,
  restoredSetAside: () => restoredSetAside,
  save: () => save,
  saveCurrent: () => saveCurrent,
  saveWork: () => saveWork,
  sealedAndLater: () => sealedAndLater,
  stillMissing: () => stillMissing,
  workToSave: () => workToSave
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_SYJEAO6F = require("./chunk-SYJEAO6F.js");
var import_chunk_F7GVS53P = require("./chunk-F7GVS53P.js");
var import_chunk_FUGPQEZ7 = require("./chunk-FUGPQEZ7.js");
var import_chunk_BIX6L7GP = require("./chunk-BIX6L7GP.js");
var import_chunk_STPCGI3Q = require("./chunk-STPCGI3Q.js");
var import_chunk_ZOYWD5SH = require("./chunk-ZOYWD5SH.js");
var import_chunk_ZHVP3G3L = require("./chunk-ZHVP3G3L.js");
var import_chunk_DNTL4JEI = require("./chunk-DNTL4JEI.js");
var import_chunk_J6RWSX4Y = require("./chunk-J6RWSX4Y.js");
var import_chunk_HS3COY7H = require("./chunk-HS3COY7H.js");
var import_chunk_W62C55AJ = require("./chunk-W62C55AJ.js");
var import_chunk_MWSIULRZ = require("./chunk-MWSIULRZ.js");
var import_chunk_JJCWHPES = require("./chunk-JJCWHPES.js");
var import_chunk_6D2EUVJ2 = require("./chunk-6D2EUVJ2.js");
var import_chunk_KXZH6EJT = require("./chunk-KXZH6EJT.js");
var import_chunk_KDZJPWEZ = require("./chunk-KDZJPWEZ.js");
var import_chunk_22ZTVYGA = require("./chunk-22ZTVYGA.js");
var import_chunk_VZLCVOUE = require("./chunk-VZLCVOUE.js");
var import_node_path = require("node:path");
var import_promises = require("node:timers/promises");
var import_node_path2 = require("node:path");
var UNSEEN_HOLDER = 2 * import_chunk_KXZH6EJT.MINUTE;
var newest = (folder) => Math.max(0, ...(0, import_chunk_JJCWHPES.listFolder)(folder).map(Number));
function holderOf(path) {
  const content = (0, import_chunk_JJCWHPES.readIfPresent)(path);
  if (!content) return void 0;
  const holder = JSON.parse(content);
  const state = (0, import_chunk_J6RWSX4Y.liveness)(holder);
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
      if (waiting.then === "fail") throw new import_chunk_KDZJPWEZ.Problem("another save is still running; try again in a moment");
      (0, import_chunk_J6RWSX4Y.kill)(holder);
    }
    const ours = JSON.stringify({ ...(0, import_chunk_J6RWSX4Y.identify)(process.pid), since: Date.now() });
    if ((!holder || overdue) && (0, import_chunk_JJCWHPES.createFile)(file(turn), ours) && newest(folder) === turn) {
      (0, import_chunk_JJCWHPES.remove)(file(turn - 2));
      try {
        return await work();
      } finally {
        (0, import_chunk_JJCWHPES.replaceFile)(file(turn), "");
      }
    }
    await (0, import_promises.setTimeout)(20);
  }
}
async function pathsWithSecrets(session, work, { confirmed }) {
  const { store, log } = session;
  const cleared = confirmed?.screenedFor === log.secrets.forms.length ? confirmed.changes : [];
  const inBase = new Set(work.changes.map(({ before }) => before?.id));
  const fresh = (0, import_chunk_DNTL4JEI.beyond)(work.changes, cleared).filter(({ after }) => after);
  const findings = /* @__PURE__ */ new Map();
  const unseen = fresh.filter(({ after }) => !inBase.has(after?.id));
  for await (const { change, before = "", after = "" } of store.contents(unseen)) {
    const found = await (0, import_chunk_STPCGI3Q.findSecrets)(change.path, before, after, log.secrets);
    if (found[0]) findings.set(change.path, found);
  }
  const oldSides = findings.size > 0 ? work.changes.flatMap(({ path, before }) => before ? { path, before } : []) : [];
  for await (const { before = "" } of store.contents(oldSides)) {
    for (const [path, found] of findings)
      findings.set(
        path,
        found.filter((secret) => !before.includes(secret))
      );
  }
  const named = fresh.filter(({ path, before }) => !before && log.secrets.redact(path) !== path);
  return /* @__PURE__ */ new Set([...[...findings].flatMap(([path, found]) => found[0] ? path : []), ...(0, import_chunk_DNTL4JEI.pathsOf)(named)]);
}
async function lastSavedVersions(session, work, now, { confirmed }) {
  const current = (0, import_chunk_DNTL4JEI.byPath)(now.changes);
  const kept = (confirmed?.changes ?? []).filter(
    ({ path }) => !current.has(path) && now.omissions.some((omission) => (0, import_chunk_W62C55AJ.covers)(omission, path))
  );
  if (!confirmed || !kept[0]) return [];
  const overtaken = (0, import_chunk_DNTL4JEI.byPath)(await session.store.diff(confirmed.base, work.base));
  const folders = new Set(now.changes.flatMap(({ path, after }) => after ? (0, import_chunk_VZLCVOUE.foldersOf)(path) : []));
  const clashes = (path) => folders.has(path) || (0, import_chunk_VZLCVOUE.foldersOf)(path).some((at) => current.get(at)?.after);
  return kept.filter(({ path }) => !overtaken.has(path) && !clashes(path));
}
function stillMissing({ pass }, work) {
  const written = [...(0, import_chunk_DNTL4JEI.pathsOf)((0, import_chunk_DNTL4JEI.beyond)(work.changes, pass.carried.restored)), ...(0, import_chunk_DNTL4JEI.pathsOf)(work.omissions)];
  return pass.carried.omissions.filter((omission) => !written.some((path) => (0, import_chunk_W62C55AJ.covers)(omission, path)));
}
async function screen(session, work, secrets, saver) {
  const now = { changes: [], omissions: [...work.omissions] };
  for (const change of work.changes) {
    const { path, after } = change;
    if (secrets.has(path)) now.omissions.push({ path, reason: "secret" });
    else if (after && saver.refused[path] === after.id) now.omissions.push({ path, reason: "refused" });
    else now.changes.push(change);
  }
  return {
    changes: [...now.changes, ...await lastSavedVersions(session, work, now, saver)],
    omissions: [...now.omissions, ...stillMissing(session, work)].map(({ path, reason }) => ({
      path: session.log.secrets.redact(path),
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
  return (0, import_chunk_6D2EUVJ2.sha256)(JSON.stringify([work.base, files, omissions, work.unsettled, subjects, journal]));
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
function describe(session, draft, screened, tree, saver) {
  const { pass, log } = session;
  const { work } = draft;
  const omissions = [.../* @__PURE__ */ new Set([...(0, import_chunk_W62C55AJ.missingWork)(screened.omissions), ...screened.omissions])];
  return {
    format: import_chunk_BIX6L7GP.FORMAT,
    repository: pass.host.repository,
    subject: pass.subject,
    target: pass.target,
    base: work.base,
    digest: (0, import_chunk_ZHVP3G3L.digestOfWork)(work.base, tree),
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
    omissions: omissions.slice(0, import_chunk_22ZTVYGA.LIMITS.namedOmissions).map(({ path, reason }) => ({ path: (0, import_chunk_KDZJPWEZ.shorten)(path, 300), reason })),
    moreOmissions: Math.max(0, omissions.length - import_chunk_22ZTVYGA.LIMITS.namedOmissions),
    parkedWorkflows: saver.workflows && { deleted: (0, import_chunk_ZHVP3G3L.parkWorkflows)(screened.changes).deleted },
    conflicts: work.conflicts,
    subjects: draft.subjects.map((subject) => (0, import_chunk_KDZJPWEZ.shorten)(subject, 200)),
    journal: redacted(session, draft.journal)
  };
}
async function buildSnapshot(session, draft, screened, { saver, parent }) {
  const { pass, store, log } = session;
  const { work, at } = draft;
  const whole = screened.changes.length === work.changes.length && !(0, import_chunk_DNTL4JEI.beyond)(screened.changes, work.changes)[0];
  const tree = whole ? work.tree : await store.overlay(work.base, screened.changes);
  const manifest = describe(session, draft, screened, tree, saver);
  let text = (0, import_chunk_BIX6L7GP.writeManifest)(manifest);
  if (saver.withholdText ?? Buffer.byteLength(text) > import_chunk_22ZTVYGA.LIMITS.manifestBytes) {
    log.warn("The agent's notes and commit subjects were left out of the snapshot: they were refused or too large.");
    text = (0, import_chunk_BIX6L7GP.writeManifest)(withoutText(manifest));
  }
  const parked = saver.workflows ? [
    { path: import_chunk_ZHVP3G3L.PARKED_WORKFLOWS },
    { path: import_chunk_ZHVP3G3L.WORKFLOWS, after: saver.workflows.folder },
    ...(0, import_chunk_ZHVP3G3L.parkWorkflows)(screened.changes).parked
  ] : [];
  const message = (0, import_chunk_HS3COY7H.markerMessage)(pass.settings.name, pass.subject);
  const { commit } = await store.commit({
    parent,
    tree,
    changes: parked,
    files: { [import_chunk_ZHVP3G3L.MANIFEST_PATH]: text },
    message,
    at
  });
  return {
    branch: (0, import_chunk_HS3COY7H.branchName)(pass.settings.name, pass.subject, pass.host.run, saver.fork),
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
var BARRED_FOR = 10 * import_chunk_KXZH6EJT.MINUTE;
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
async function followBranch(session, saver, branch) {
  const tip = (await session.remote.heads()).get(branch);
  const ours = saver.attempted.find(({ commit }) => commit === tip);
  if (ours) confirm(session, saver, ours);
  else saver.fork++;
}
async function adoptTargetsWorkflows(session, saver) {
  const tip = await liveTarget(session);
  const folder = tip ? (await session.store.entries(tip, [import_chunk_ZHVP3G3L.WORKFLOWS])).get(import_chunk_ZHVP3G3L.WORKFLOWS) : void 0;
  if (saver.workflows && (0, import_chunk_DNTL4JEI.sameEntry)(saver.workflows.folder, folder)) {
    throw new import_chunk_KDZJPWEZ.Problem("the remote refuses even the target's own workflow files. Use a token with `workflows: write`");
  }
  saver.workflows = { folder };
}
function leaveOut(saver, { changes }, named) {
  const paths = named.map((path) => path.replace(import_chunk_ZHVP3G3L.PARKED_WORKFLOWS, import_chunk_ZHVP3G3L.WORKFLOWS));
  const refused = changes.filter(
    ({ path, after }) => after && paths.includes(path) && saver.refused[path] !== after.id
  );
  const inManifest = paths.includes(import_chunk_ZHVP3G3L.MANIFEST_PATH) && !saver.withholdText;
  if (!refused[0] && !inManifest) {
    throw new import_chunk_KDZJPWEZ.Problem(`the remote refuses ${(0, import_chunk_KDZJPWEZ.codeList)(named)}. Remove what it objects to, or add it to \`exclude\``);
  }
  for (const { path, after } of refused) saver.refused[path] = after?.id ?? "";
  if (inManifest) saver.withholdText = true;
}
async function deliver(session, draft, saver) {
  const { files, remote, store, pass, log } = session;
  if (saver.barred && draft.cause === "interval" && Date.now() < saver.barred.until)
    throw new import_chunk_KDZJPWEZ.Problem(saver.barred.why);
  if (!saver.confirmed && draft.cause !== "resume") await log.attempt("fetch the target", () => liveTarget(session));
  let firstParent = draft.work.base;
  for (let round = 1, failures = 0; ; round++) {
    const screened = await screen(session, draft.work, draft.secrets, saver);
    const snapshot = await buildSnapshot(session, draft, screened, {
      saver,
      parent: saver.confirmed?.commit ?? firstParent
    });
    const earlier = saver.attempted.filter(({ commit }) => commit !== snapshot.commit).slice(-4);
    saver.attempted = [...earlier, snapshot];
    files.saver.write(saver);
    try {
      await Promise.all([remote.push(snapshot.commit, snapshot.branch), draft.ending && session.forge?.api.load()]);
      return confirm(session, saver, snapshot);
    } catch (error) {
      if (!(error instanceof import_chunk_DNTL4JEI.GitError) || round === MOST_ROUNDS) throw error;
      const refusal = (0, import_chunk_DNTL4JEI.classifyRefusal)(error.output, (0, import_chunk_HS3COY7H.branchPattern)(pass.settings.name));
      if (refusal.kind !== "transient" && failures === 0) saver.attempted = earlier;
      switch (refusal.kind) {
        case "moved":
          await followBranch(session, saver, snapshot.branch);
          break;
        case "workflow":
          await adoptTargetsWorkflows(session, saver);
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
          throw new import_chunk_KDZJPWEZ.Problem(refusal.advice);
        case "transient": {
          if (await store.scratch.connection.patience.pause(++failures)) break;
          const heads = await log.attempt(
            `ask whether the push to ${(0, import_chunk_KDZJPWEZ.code)(snapshot.branch)} landed`,
            () => remote.heads()
          );
          if (heads?.get(snapshot.branch) !== snapshot.commit) throw error;
          return confirm(session, saver, snapshot);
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
  const suspects = (0, import_chunk_DNTL4JEI.beyond)(changes, pass.carried.restored).filter(({ path }) => SWAPPED.test(path));
  const swapped = /* @__PURE__ */ new Set();
  for (const tip of suspects[0] ? [pass.pull.baseTip, refs[`refs/remotes/origin/${pass.pull.baseBranch}`]] : []) {
    const theirs = tip && await store.entries(tip, (0, import_chunk_DNTL4JEI.pathsOf)(suspects));
    for (const { path, after } of suspects) if (theirs && (0, import_chunk_DNTL4JEI.sameEntry)(theirs.get(path), after)) swapped.add(path);
  }
  const restored = pass.carried.restored.filter(({ path }) => swapped.has(path));
  const left = [...swapped].filter((path) => !(0, import_chunk_DNTL4JEI.pathsOf)(restored).includes(path));
  return {
    base,
    changes: [...changes.filter(({ path }) => !swapped.has(path) && !path.startsWith(ORIGINALS)), ...restored],
    omissions: [...omissions, ...left.map((path) => ({ path, reason: "swapped" }))]
  };
}
function uncovered({ pass }, changes) {
  if (!changes.some(({ path }) => (0, import_chunk_VZLCVOUE.fileName)(path) === ".gitignore")) return /* @__PURE__ */ new Set();
  const moved = new Set(changes.map(({ before }) => before?.id));
  const restored = (0, import_chunk_DNTL4JEI.byPath)(pass.carried.restored);
  const added = changes.filter(({ path, before, after }) => !before && !moved.has(after?.id) && !restored.has(path));
  const isOld = (path) => ((0, import_chunk_JJCWHPES.statIfPresent)((0, import_chunk_J6RWSX4Y.onDisk)(pass.layout.root, path))?.ctimeMs ?? Infinity) < pass.startedAt;
  return new Set((0, import_chunk_DNTL4JEI.pathsOf)(added).filter(isOld));
}
function agentsOwn(session, all, refs) {
  const { dirt } = session.pass.start;
  const earlier = (0, import_chunk_DNTL4JEI.byPath)(dirt.omissions);
  const changes = (0, import_chunk_DNTL4JEI.beyond)(all.changes, dirt.changes);
  const old = uncovered(session, changes);
  const omissions = [
    ...all.omissions.filter(({ path, stamp }) => !earlier.has(path) || earlier.get(path)?.stamp !== stamp),
    ...[...old].map((path) => ({ path, reason: "once-ignored" }))
  ];
  return withoutSwapped(session, { ...all, changes: changes.filter(({ path }) => !old.has(path)), omissions }, refs);
}
async function unlisted({ pass, files, worktree }, seen) {
  const { root } = pass.layout;
  const folders = /* @__PURE__ */ new Set(["", ...seen.changes.flatMap(({ path }) => (0, import_chunk_VZLCVOUE.foldersOf)(path).map((folder) => `${folder}/`))]);
  const special = [...folders].flatMap(
    (folder) => (0, import_chunk_FUGPQEZ7.entriesOf)((0, import_node_path2.join)(root, folder)).flatMap((entry) => entry.isFIFO() || entry.isSocket() ? folder + entry.name : [])
  );
  const ignored = await worktree.ignored(special);
  const named = (0, import_chunk_DNTL4JEI.byPath)(seen.omissions);
  return [
    ...special.filter((path) => !ignored.includes(path)).map((path) => ({ path, reason: "special-file" })),
    ...((0, import_chunk_MWSIULRZ.readSaver)(files).confirmed?.omissions ?? []).filter(
      ({ path, reason }) => reason === "unreadable" && !(0, import_chunk_SYJEAO6F.isReadable)(root, path)
    )
  ].filter(({ path }) => !named.has(path));
}
async function otherWorktrees({ pass, worktree }, refs) {
  const folders = await (0, import_chunk_SYJEAO6F.dirtyWorktrees)(worktree, pass.startedAt, refs);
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
async function look(session, fresh) {
  const { checkout, files, pass } = session;
  const hashes = new Map(files.hashes.read());
  const remembered = JSON.stringify([...hashes]);
  for (let attempt = 1; ; attempt++) {
    const busy = underWay(session);
    const refs = await checkout.refs();
    const all = await (0, import_chunk_SYJEAO6F.capture)(session, await (0, import_chunk_F7GVS53P.currentBase)(session, refs, fresh), pass.carried.pinned, hashes);
    const later = await checkout.refs();
    const moved = later.HEAD !== refs.HEAD || later["refs/stash"] !== refs["refs/stash"];
    if (moved && attempt < 3) continue;
    if (JSON.stringify([...hashes]) !== remembered) files.hashes.write([...hashes]);
    const own = await agentsOwn(session, all, refs);
    const omissions = [...own.omissions, ...await unlisted(session, all), ...await otherWorktrees(session, refs)];
    return {
      ...own,
      omissions: [...(0, import_chunk_DNTL4JEI.byPath)(omissions).values()],
      refs,
      busy: [.../* @__PURE__ */ new Set([...busy, ...underWay(session), ...moved ? ["HEAD kept moving"] : []])]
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
async function sealedAndLater(session, { work, byVerify }) {
  const { store, log } = session;
  const extended = await log.attempt("look for edits made after the gate", async () => {
    const seen = await look(session, true);
    const later = (0, import_chunk_DNTL4JEI.beyond)((0, import_chunk_DNTL4JEI.beyond)(seen.changes, work.changes), byVerify.changes);
    const known = new Set((0, import_chunk_DNTL4JEI.pathsOf)([...work.omissions, ...byVerify.omissions]));
    const omitted = (0, import_chunk_W62C55AJ.missingWork)(seen.omissions).filter(({ path }) => !known.has(path));
    if (!later[0] && !omitted[0] || !await followsOn(session, work, seen)) return work;
    const { tree } = await store.commit({ tree: work.tree, changes: later });
    const changes = await store.diff(work.base, tree);
    return (0, import_chunk_ZOYWD5SH.assess)(
      session,
      { base: work.base, changes, omissions: [...work.omissions, ...omitted] },
      seen.refs.HEAD,
      []
    );
  });
  return extended ?? work;
}
async function laterAndUnpublished({ files, store }, { work }, commit) {
  const later = (0, import_chunk_DNTL4JEI.beyond)((0, import_chunk_MWSIULRZ.readSaver)(files).confirmed?.changes ?? [], work.changes);
  const published = await store.entries(commit, (0, import_chunk_DNTL4JEI.pathsOf)(later));
  return later.filter(({ path, after }) => !(0, import_chunk_DNTL4JEI.sameEntry)(published.get(path), after));
}
async function leftByVerify(session, work) {
  const seen = await session.log.attempt("see whether `verify` changed the work", () => look(session, false));
  if (seen?.base !== work.base) return void 0;
  const rewritten = (0, import_chunk_DNTL4JEI.pathsOf)((0, import_chunk_DNTL4JEI.beyond)(work.changes, seen.changes));
  if (rewritten[0]) {
    session.log.warn(
      `\`verify\` changed ${(0, import_chunk_KDZJPWEZ.codeList)(rewritten)} after the gate had measured the work, so publishing that version may not count as complete. Run whatever rewrites files in a step before the gate.`
    );
  }
  return { changes: (0, import_chunk_DNTL4JEI.beyond)(seen.changes, work.changes), omissions: seen.omissions };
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
async function captureCommit(session, { commit, head }, refs, extra = []) {
  const base = await (0, import_chunk_F7GVS53P.baseOf)(session, head, refs);
  const changes = [...(0, import_chunk_DNTL4JEI.byPath)([...extra, ...await session.store.diff(base, commit)]).values()];
  const candidates = changes.map(({ path, before, after }) => ({
    path,
    before,
    staged: after,
    disk: "staged"
  }));
  return agentsOwn(session, await (0, import_chunk_SYJEAO6F.vet)(session, base, candidates), refs);
}
async function captureSetAside(session, { commit, head }, refs) {
  const { store } = session;
  const untracked = commit.id === head ? void 0 : commit.parents[2];
  const extra = untracked ? await store.diff((await store.commit({})).tree, untracked) : [];
  return captureCommit(session, { commit: commit.id, head }, refs, extra);
}
async function isOvertaken({ checkout, pass }, place, head) {
  if (!head || head === pass.start.head || !(await checkout.madeHere()).has(head)) return false;
  return (await checkout.commits([head], [place.head], 1)).length > 0;
}
async function restoredOnlyIn({ pass, store }, place, kept) {
  const [restored, changed] = [(0, import_chunk_DNTL4JEI.byPath)(pass.carried.restored), (0, import_chunk_DNTL4JEI.byPath)(kept.changes)];
  const held = place.changes.filter(({ path }) => restored.has(path));
  if ((0, import_chunk_DNTL4JEI.beyond)(held, kept.changes).length < held.length) return [];
  const absent = held.filter(({ path }) => !changed.has(path));
  const inBase = await store.entries(kept.base, (0, import_chunk_DNTL4JEI.pathsOf)(absent));
  return absent.filter(({ path, before }) => (0, import_chunk_DNTL4JEI.sameEntry)(inBase.get(path), before));
}
async function restoredSetAside(session, seen) {
  const reasons = [];
  for (const place of session.pass.carried.restored[0] ? await findSetAside(session, seen.refs) : []) {
    const absent = (0, import_chunk_DNTL4JEI.pathsOf)(await restoredOnlyIn(session, await captureSetAside(session, place, seen.refs), seen));
    if (absent[0]) {
      const where = `${(0, import_chunk_KDZJPWEZ.code)(place.label)} holds restored work that the workspace lacks (${(0, import_chunk_KDZJPWEZ.codeList)(absent)})`;
      reasons.push(`${where}; bring it back, or delete that stash or branch`);
    }
  }
  return reasons;
}
async function workToSave(session, seen, endedWell = false) {
  const { refs, busy } = seen;
  const places = await findSetAside(session, refs);
  const committed = places[0] && refs.HEAD ? await session.store.diff(seen.base, refs.HEAD) : [];
  const leftOnDisk = (0, import_chunk_DNTL4JEI.beyond)(seen.changes, committed);
  const onlyNewFiles = leftOnDisk.every(({ before }) => !before);
  const atBase = seen.changes.length === 0 || onlyNewFiles && committed.length === 0;
  let files = seen;
  let chosen;
  for (const place of places) {
    const held = await captureSetAside(session, place, refs);
    const stashedFromHere = place.head === refs.HEAD && onlyNewFiles;
    if (!(0, import_chunk_DNTL4JEI.beyond)(held.changes, files.changes)[0]) continue;
    if (!chosen && (stashedFromHere || atBase && !(endedWell && await isOvertaken(session, place, refs.HEAD)))) {
      const changes2 = [...(0, import_chunk_DNTL4JEI.byPath)([...held.changes, ...leftOnDisk]).values()];
      files = { ...held, changes: changes2, omissions: [...files.omissions, ...held.omissions] };
      chosen = place;
      continue;
    }
    const changes = [...files.changes, ...await restoredOnlyIn(session, held, files)];
    const named = (0, import_chunk_DNTL4JEI.beyond)(held.changes, changes)[0] ? [{ path: place.label, reason: "set-aside" }] : [];
    files = { ...files, changes, omissions: [...files.omissions, ...named] };
  }
  return { ...await (0, import_chunk_ZOYWD5SH.assess)(session, files, chosen?.head ?? refs.HEAD, busy), takenFrom: chosen?.label };
}
var MOST_SUBJECTS = 50;
var PATIENTLY = { most: 3 * import_chunk_KXZH6EJT.MINUTE, then: "fail" };
function asSaver(session, work, waiting = PATIENTLY) {
  return withLock(session.files.lock, waiting, () => {
    session.store.scratch.clearLocks();
    session.log.secrets = (0, import_chunk_MWSIULRZ.knownSecrets)(session.files);
    return work();
  });
}
async function draftOf(session, work, cause, saver) {
  const { files, pass, log } = session;
  const { records, malformed } = await files.journal.read();
  if (malformed[0]) log.warn(`Malformed journal records were not saved: ${(0, import_chunk_KDZJPWEZ.codeList)(malformed)}.`);
  return {
    work,
    cause,
    secrets: await pathsWithSecrets(session, work, saver),
    subjects: await screenSubjects(session, [...pass.carried.subjects, ...work.subjects].slice(-MOST_SUBJECTS)),
    journal: records,
    at: Date.now()
  };
}
async function beforeRevert(session, work, good, saver) {
  const files = await captureCommit(session, { commit: good, head: good }, {});
  const since = (0, import_chunk_DNTL4JEI.byPath)((0, import_chunk_DNTL4JEI.beyond)(work.changes, saver.lastSettled?.changes ?? []));
  const committed = (0, import_chunk_DNTL4JEI.byPath)([...files.changes, ...await session.store.diff(good, work.head ?? good)]);
  const uncommitted = work.changes.filter(({ path }) => !since.has(path) && !committed.has(path));
  return (0, import_chunk_ZOYWD5SH.assess)(session, { ...files, changes: [...files.changes, ...uncommitted] }, good, []);
}
async function restoredDraft(session, saver) {
  const { start, carried, number } = session.pass;
  const work = await (0, import_chunk_ZOYWD5SH.assess)(session, { base: start.base, changes: carried.restored, omissions: [] }, start.head, []);
  const draft = await draftOf(session, work, "resume", saver);
  return { ...draft, journal: draft.journal.filter(({ pass }) => pass < number) };
}
async function pushedAll({ pass, checkout }, work) {
  return work.base !== pass.start.base && (await checkout.madeHere()).has(work.base);
}
async function saveWork(session, work, cause, ending) {
  const { files, pass, log } = session;
  if (pass.pull?.fork) return void 0;
  const saver = (0, import_chunk_MWSIULRZ.readSaver)(files);
  if (work.changes[0]) saver.lastWork = work;
  if (work.unsettled[0] && !saver.lastSettled && pass.opening.verdict.verdict === "resume") {
    await deliver(session, await restoredDraft(session, saver), saver);
  }
  const good = work.revert?.good;
  if (good && saver.goodCommitSaved !== work.revert?.id) {
    await deliver(
      session,
      await draftOf(session, await beforeRevert(session, work, good, saver), "good-commit", saver),
      saver
    );
    saver.goodCommitSaved = work.revert?.id;
  }
  const draft = { ...await draftOf(session, work, cause, saver), ending };
  const screened = await screen(session, work, draft.secrets, saver);
  const certain = saver.attempted.length === 0;
  const held = certain && saver.confirmed?.signature === signatureOf(draft, screened) ? saver.confirmed : void 0;
  if (held && !ending) return held;
  const lacking = (0, import_chunk_W62C55AJ.missingWork)(screened.omissions).filter(({ reason }) => reason !== "secret-name");
  const empty = !screened.changes[0] && !lacking[0] && !draft.journal[0];
  const needless = empty && certain && !saver.confirmed && cause !== "resume";
  if (needless && !(ending === "unfinished" && await pushedAll(session, work))) return void 0;
  if (!held) return deliver(session, draft, saver);
  return await log.attempt("mark the snapshot as the last", () => deliver(session, draft, saver)) ?? held;
}
async function saveCurrent(session, cause) {
  const { files } = session;
  const gate = files.gate.read();
  if (gate?.open) return saveWork(session, await sealedAndLater(session, gate.seal), cause);
  const seen = await look(session, cause !== "interval");
  const lastLook = (0, import_chunk_6D2EUVJ2.sha256)(JSON.stringify([seen, files.journal.names()]));
  const before = (0, import_chunk_MWSIULRZ.readSaver)(files);
  if (before.lastLook === lastLook && !before.attempted[0]) return before.confirmed;
  const snapshot = await saveWork(session, await workToSave(session, seen), cause);
  files.saver.write({ ...(0, import_chunk_MWSIULRZ.readSaver)(files), lastLook });
  return snapshot;
}
function notSaved({ files }, error) {
  const last = (0, import_chunk_MWSIULRZ.readSaver)(files).confirmed;
  const safe = last ? `The last good snapshot is ${(0, import_chunk_KDZJPWEZ.code)((0, import_chunk_KDZJPWEZ.shortId)(last.commit))} on ${(0, import_chunk_KDZJPWEZ.code)(last.branch)}.` : "This pass has no earlier snapshot.";
  return new import_chunk_KDZJPWEZ.Problem(`The work could not be saved: ${(0, import_chunk_KDZJPWEZ.explain)(error).replace(/\.$/, "")}. ${safe}`, "unsaved");
}
async function save(session, cause) {
  try {
    return await asSaver(session, () => saveCurrent(session, cause));
  } catch (error) {
    throw notSaved(session, error);
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  asSaver,
  laterAndUnpublished,
  leftByVerify,
  look,
  mayBeSwapped,
  notSaved,
  restoredSetAside,
  save,
  saveCurrent,
  saveWork,
  sealedAndLater,
  stillMissing,
  workToSave
});
