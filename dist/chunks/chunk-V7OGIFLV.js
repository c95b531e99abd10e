'use strict';
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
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
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  asBranch: () => asBranch,
  briefOf: () => briefOf,
  carriedJournal: () => carriedJournal,
  changesAtTip: () => changesAtTip,
  evaluate: () => evaluate,
  evaluatePatiently: () => evaluatePatiently,
  newPass: () => newPass,
  planReplay: () => planReplay,
  planRestore: () => planRestore,
  readReference: () => readReference,
  readTaskFile: () => readTaskFile,
  restore: () => restore,
  restoreChanges: () => restoreChanges,
  startReportOf: () => startReportOf,
  unpack: () => unpack,
  whyUnusable: () => whyUnusable
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_ZW4FSTI4 = require("./chunk-ZW4FSTI4.js");
var import_chunk_UO6D7IFZ = require("./chunk-UO6D7IFZ.js");
var import_chunk_NCWNY3PH = require("./chunk-NCWNY3PH.js");
var import_chunk_JI5TLW4E = require("./chunk-JI5TLW4E.js");
var import_chunk_DAUDYQXB = require("./chunk-DAUDYQXB.js");
var import_chunk_3NWPRLQC = require("./chunk-3NWPRLQC.js");
var import_chunk_NW47WEYY = require("./chunk-NW47WEYY.js");
var import_chunk_MYRB42Q6 = require("./chunk-MYRB42Q6.js");
var import_chunk_WTZCLCI2 = require("./chunk-WTZCLCI2.js");
var import_chunk_Y5B7E4O5 = require("./chunk-Y5B7E4O5.js");
var import_chunk_RMVYMTRI = require("./chunk-RMVYMTRI.js");
var import_chunk_CQY4NJ4T = require("./chunk-CQY4NJ4T.js");
var import_chunk_24EZD4UY = require("./chunk-24EZD4UY.js");
var import_chunk_OG2W722G = require("./chunk-OG2W722G.js");
var import_chunk_U347GYDH = require("./chunk-U347GYDH.js");
var import_chunk_VI634REA = require("./chunk-VI634REA.js");
var import_chunk_XQQVUU2G = require("./chunk-XQQVUU2G.js");
var import_chunk_OWYEN6GX = require("./chunk-OWYEN6GX.js");
var import_chunk_FZVOAD6O = require("./chunk-FZVOAD6O.js");
var import_chunk_RTC4DEY3 = require("./chunk-RTC4DEY3.js");
var fs = __toESM(require("node:fs"));
var import_node_path = require("node:path");
var import_node_path2 = require("node:path");
var import_node_path3 = require("node:path");
var import_node_fs = require("node:fs");
var import_node_path4 = require("node:path");
var import_node_crypto = require("node:crypto");
var import_node_path5 = require("node:path");
function filesBelow(root, folder) {
  return fs.readdirSync((0, import_chunk_24EZD4UY.onDisk)(root, folder), { encoding: "buffer" }).flatMap((name) => {
    const path = `${folder}/${(0, import_chunk_24EZD4UY.decodeName)(name)}`;
    return fs.lstatSync((0, import_chunk_24EZD4UY.onDisk)(root, path)).isDirectory() ? filesBelow(root, path) : path;
  });
}
function obstacles(root, changes) {
  const deleted = new Set((0, import_chunk_RMVYMTRI.pathsOf)(changes.filter(({ after }) => !after)));
  const deletedNames = new Set([...deleted].map((path) => path.toLowerCase()));
  const found = changes.flatMap(({ path, before, after }) => {
    const blocking = (0, import_chunk_XQQVUU2G.foldersOf)(path).find((folder) => (0, import_chunk_FZVOAD6O.statIfPresent)((0, import_chunk_24EZD4UY.onDisk)(root, folder))?.isDirectory() === false);
    if (blocking) return deleted.has(blocking) ? [] : blocking;
    const stat = (0, import_chunk_FZVOAD6O.statIfPresent)((0, import_chunk_24EZD4UY.onDisk)(root, path));
    if (before || !after || !stat) return [];
    if (stat.isDirectory()) return filesBelow(root, path).filter((file) => !deleted.has(file));
    return deletedNames.has(path.toLowerCase()) ? [] : path;
  });
  return [...new Set(found)];
}
function removeWithEmptyFolders(root, path) {
  if ((0, import_chunk_FZVOAD6O.statIfPresent)((0, import_chunk_24EZD4UY.onDisk)(root, path))?.isDirectory() === false) fs.unlinkSync((0, import_chunk_24EZD4UY.onDisk)(root, path));
  for (const folder of (0, import_chunk_XQQVUU2G.foldersOf)(path).reverse()) {
    try {
      fs.rmdirSync((0, import_chunk_24EZD4UY.onDisk)(root, folder));
    } catch (error) {
      if ((0, import_chunk_RTC4DEY3.hasCode)(error, "ENOTEMPTY", "EEXIST", "ENOTDIR", "EACCES", "EBUSY")) return;
      if (!(0, import_chunk_RTC4DEY3.hasCode)(error, "ENOENT")) throw error;
    }
  }
}
function copy(from, to) {
  if (fs.lstatSync(from).isSymbolicLink()) fs.symlinkSync(fs.readlinkSync(from, "buffer"), to);
  else fs.copyFileSync(from, to);
}
async function confirmWritten(worktree, wanted) {
  const { hashed: written } = await (0, import_chunk_JI5TLW4E.hashFiles)(worktree, [...wanted.keys()], wanted);
  for (const [path, entry] of wanted) {
    if ((0, import_chunk_RMVYMTRI.sameEntry)(written.get(path), entry)) continue;
    if (!(0, import_chunk_RMVYMTRI.isRegularFile)(entry) || written.get(path)?.mode !== entry.mode)
      throw new import_chunk_RTC4DEY3.Problem(`${(0, import_chunk_RTC4DEY3.code)(path)} did not come back as it was saved`);
    const file = (0, import_chunk_24EZD4UY.onDisk)(worktree.layout.root, path);
    const { stdout: content } = await worktree.run(["cat-file", "blob", entry.id]);
    fs.writeFileSync(file, content);
    if (!fs.readFileSync(file).equals(content)) throw new import_chunk_RTC4DEY3.Problem(`${(0, import_chunk_RTC4DEY3.code)(path)} did not come back as it was saved`);
  }
}
var TornRestore = class extends import_chunk_RTC4DEY3.Problem {
};
async function applyChanges(worktree, changes, backups, last) {
  const { root } = worktree.layout;
  const isFile = (path) => (0, import_chunk_FZVOAD6O.statIfPresent)((0, import_chunk_24EZD4UY.onDisk)(root, path))?.isDirectory() === false;
  const outOfSight = (0, import_chunk_RMVYMTRI.pathsOf)(changes.filter(({ path, after }) => !after && !isFile(path)));
  if (outOfSight.length > 0)
    throw new import_chunk_RTC4DEY3.Problem(`the work deletes ${(0, import_chunk_RTC4DEY3.codeList)(outOfSight)}, outside this sparse checkout`);
  const existing = (0, import_chunk_RMVYMTRI.pathsOf)(changes.filter(({ path, before }) => before && isFile(path)));
  const added = (0, import_chunk_RMVYMTRI.pathsOf)(changes).filter((path) => !isFile(path));
  const wanted = new Map(changes.flatMap(({ path, after }) => after ? [[path, after]] : []));
  fs.mkdirSync(backups, { recursive: true });
  existing.forEach((path, index) => {
    copy((0, import_chunk_24EZD4UY.onDisk)(root, path), (0, import_node_path.join)(backups, String(index)));
  });
  try {
    for (const { path, after } of changes) if (!after) removeWithEmptyFolders(root, path);
    await worktree.write(wanted);
    await confirmWritten(worktree, wanted);
    await last();
  } catch (error) {
    try {
      for (const path of added) removeWithEmptyFolders(root, path);
      existing.forEach((path, index) => {
        const backup = (0, import_node_path.join)(backups, String(index));
        const untouched = isFile(path) && fs.lstatSync((0, import_chunk_24EZD4UY.onDisk)(root, path)).ctimeMs < fs.lstatSync(backup).ctimeMs;
        if (untouched) return;
        (0, import_chunk_FZVOAD6O.remove)((0, import_chunk_24EZD4UY.onDisk)(root, path));
        fs.mkdirSync((0, import_chunk_24EZD4UY.onDisk)(root, (0, import_chunk_XQQVUU2G.foldersOf)(path).at(-1) ?? ""), { recursive: true });
        copy(backup, (0, import_chunk_24EZD4UY.onDisk)(root, path));
      });
    } catch (second) {
      const causes = `Restoring failed (${(0, import_chunk_RTC4DEY3.explain)(error)}), and so did undoing it (${(0, import_chunk_RTC4DEY3.explain)(second)}).`;
      throw new TornRestore(`${causes} The checkpoint is intact. Dispatch again on a fresh checkout.`);
    }
    throw error;
  } finally {
    (0, import_chunk_FZVOAD6O.remove)(backups);
  }
}
function planRestore(repo, changes, conflicts, preexisting) {
  const needed = (0, import_chunk_RMVYMTRI.changesNotIn)(changes, preexisting.changes);
  const dirty = (0, import_chunk_RMVYMTRI.byPath)(preexisting.changes);
  const isDirty = (path) => dirty.has(path) || preexisting.omissions.some((omission) => (0, import_chunk_24EZD4UY.covers)(omission, path));
  const overwrites = [
    ...(0, import_chunk_RMVYMTRI.pathsOf)(needed).filter(isDirty),
    ...obstacles(
      repo.worktree.layout.root,
      needed.filter((change) => !(0, import_chunk_RMVYMTRI.touchesSubmodule)(change))
    )
  ];
  return { changes, conflicts, overwrites: [...new Set(overwrites)] };
}
async function onto({ store, history }, saved, commit) {
  if (commit === saved.base) {
    const movement2 = { commits: 0, overlap: [], conflicts: [] };
    return { movement: movement2, tree: saved.tree, paths: [], changesNothing: saved.changes.length === 0 };
  }
  await store.fetch([commit]);
  const [commits, theirs, merge] = await Promise.all([
    history.range(saved.base, commit),
    store.diff(saved.base, commit),
    store.merge(saved.base, commit, saved.tree)
  ]);
  const ours = (0, import_chunk_RMVYMTRI.byPath)(saved.changes);
  const overlap = (0, import_chunk_RMVYMTRI.pathsOf)(theirs).filter((path) => ours.has(path));
  const movement = { commits: commits.length, overlap, conflicts: merge.conflicts };
  return { movement, tree: merge.tree, paths: (0, import_chunk_RMVYMTRI.pathsOf)(theirs), changesNothing: merge.changesNothing };
}
async function planMerge(repo, saved, targetTip, preexisting) {
  const live = await onto(repo, saved, targetTip);
  const mergePlan = {
    // Work that had to leave something out cannot be said to have landed.
    landed: live.changesNothing && saved.changes.length > 0 && (0, import_chunk_24EZD4UY.missingWork)(saved.omissions).every(({ optional }) => optional),
    movements: [live.movement],
    targetPaths: live.paths
  };
  const current = preexisting.base === targetTip;
  if (!current && !await repo.history.contains(preexisting.base, saved.base)) return mergePlan;
  const local = current ? live : await onto(repo, saved, preexisting.base);
  const changes = preexisting.base === saved.base ? saved.changes : await repo.store.diff(preexisting.base, local.tree);
  return {
    ...mergePlan,
    movements: current ? [live.movement] : [live.movement, local.movement],
    plan: planRestore(repo, changes, local.movement.conflicts, preexisting)
  };
}
var subjectOf = ({ message }) => message.split("\n", 1).join();
var linksOf = ({ commits, tip }) => [.../* @__PURE__ */ new Set([tip, ...commits.flatMap(({ parents, base }) => [...parents, base])])].filter(
  (link) => typeof link === "string"
);
async function recreate(store, series) {
  await store.fetch(linksOf(series));
  const named = (link) => typeof link === "string" ? link : `:${link + 1}`;
  const compositions = series.commits.map(({ parents, changes, author, committer, message, partial }) => {
    const [parent, ...merges] = parents.map(named);
    return {
      parent,
      merges,
      changes,
      author,
      committer,
      message: partial && !message ? "Work from an earlier pass\n" : message
    };
  });
  return compositions.length > 0 ? (0, import_chunk_RMVYMTRI.compose)(store.privateRepo, compositions) : [];
}
async function withAncestry(store, series, base, head) {
  const commits = (await recreate(store, series)).map(({ commit }) => commit);
  const tip = typeof series.tip === "string" ? series.tip : commits[series.tip] ?? head;
  const replay = {
    known: [.../* @__PURE__ */ new Set([head, ...linksOf(series)])],
    foreign: series.foreign,
    subjects: series.commits.map(subjectOf),
    folded: 0
  };
  const line = [...commits.filter((commit) => commit !== tip), tip];
  if (head === base) return { ...replay, commits: line };
  const { tree, conflicts } = await store.merge(base, head, tip);
  if (conflicts.length > 0) return "lost";
  const merged = await store.commit({
    parent: tip,
    merges: [head],
    tree,
    message: "Merge the newer commits of the target\n",
    at: Date.now()
  });
  return { ...replay, commits: [...line, merged.commit] };
}
async function onNewBase(store, series, head) {
  const old = await recreate(store, series);
  const replay = { commits: [], known: [head], foreign: [], subjects: [], folded: 0 };
  const became = [];
  for (const [index, saved] of series.commits.entries()) {
    const from = saved.parents.flatMap((link) => typeof link === "number" ? became[link] ?? [] : []);
    const [tips, unsaid] = [
      [...new Set(from.flatMap((parent2) => parent2.tips))],
      from.flatMap((parent2) => parent2.unsaid)
    ];
    const merge = saved.partial ? void 0 : await store.merge(saved.base, head, old[index]?.tree ?? saved.base);
    if (!merge || merge.conflicts.length > 0) {
      became.push({ tips, unsaid: [...unsaid, saved.message] });
      replay.folded++;
      continue;
    }
    const [parent = head, ...merges] = tips.map(({ commit }) => commit);
    const addsNothing = tips.length === 0 ? merge.changesNothing : tips.length === 1 && tips[0]?.tree === merge.tree;
    if (saved.parents.length > 1 && addsNothing) {
      became.push({ tips, unsaid });
      continue;
    }
    const folded = unsaid.filter(Boolean).map((text) => `
Folded into this commit: ${text.trimEnd()}
`);
    const { author, committer } = saved;
    const made = await store.commit({
      parent,
      merges,
      tree: merge.tree,
      author,
      committer,
      message: saved.message + folded.join("")
    });
    became.push({ tips: [made], unsaid: [] });
    replay.commits.push(made.commit);
    replay.subjects.push(subjectOf(saved));
  }
  return replay;
}
async function planReplay(store, { series, from }, head, keepCommits) {
  if (typeof series !== "object" || !from) return series && "lost";
  const hasAncestry = series.foreign.length > 0;
  try {
    if (hasAncestry) return await withAncestry(store, series, from.base, head);
    return keepCommits ? await onNewBase(store, series, head) : void 0;
  } catch (error) {
    if (!(0, import_chunk_RMVYMTRI.isMissingObject)(error)) throw error;
    return hasAncestry ? "lost" : { commits: [], known: [], foreign: [], subjects: [], folded: series.commits.length };
  }
}
var MOST_DIFF_BYTES = import_chunk_VI634REA.LIMITS.changedFiles * 1e3;
var flawed = (flaw) => ({ is: "flawed", flaw });
var NOTHING_ELSE = {
  journal: [],
  omissions: [],
  subjects: [],
  conflicts: [],
  decrypted: [],
  locked: [],
  reference: []
};
async function readWork({ store }, base, tip, { parkedWorkflows, format } = {}) {
  const tooMany = flawed(`it changes more than ${(0, import_chunk_RTC4DEY3.count)(2 * import_chunk_VI634REA.LIMITS.changedFiles, "file")}`);
  const difference = await store.diff(base, tip, MOST_DIFF_BYTES).catch((error) => {
    if (error instanceof import_chunk_RMVYMTRI.GitError && error.how === "too-much") return void 0;
    throw error;
  });
  if (!difference || difference.length > 2 * import_chunk_VI634REA.LIMITS.changedFiles) return tooMany;
  const listed = (0, import_chunk_RMVYMTRI.workOf)(difference, parkedWorkflows, format);
  const unsafe = (0, import_chunk_RMVYMTRI.firstUnsafePath)(difference) ?? (0, import_chunk_RMVYMTRI.firstUnsafePath)(listed);
  if (unsafe !== void 0) return flawed(`it holds the unsafe path ${(0, import_chunk_RTC4DEY3.code)(unsafe)}`);
  const tree = await store.overlay(base, listed);
  const changes = await store.diff(base, tree);
  const named = new Set((0, import_chunk_RMVYMTRI.pathsOf)(listed));
  const replaced = changes.find(({ path }) => !named.has(path));
  if (replaced) return flawed(`it holds a path that goes through ${(0, import_chunk_RTC4DEY3.code)(replaced.path)}`);
  return { is: "sound", saved: { ...NOTHING_ELSE, base, changes, tree } };
}
async function withoutForeignContent({ store, worktree }, saved, ours = []) {
  const theirs = (0, import_chunk_RMVYMTRI.changesNotIn)(saved.changes, ours);
  const filtered = await worktree.filters((0, import_chunk_RMVYMTRI.pathsOf)(theirs.filter(({ after }) => after)), []);
  const omissions = theirs.flatMap((change) => {
    if ((0, import_chunk_RMVYMTRI.touchesSubmodule)(change)) return [{ path: change.path, reason: "submodule" }];
    return filtered.has(change.path) ? [{ path: change.path, reason: "filtered" }] : [];
  });
  if (omissions.length === 0) return saved;
  const left = new Set((0, import_chunk_RMVYMTRI.pathsOf)(omissions));
  const changes = saved.changes.filter(({ path }) => !left.has(path));
  const tree = await store.overlay(saved.base, changes);
  return { ...saved, changes, tree, omissions: [...saved.omissions, ...omissions] };
}
function whyUnusable(unpacked) {
  if (unpacked.is === "flawed") return unpacked.flaw;
  return unpacked.is === "diverged" ? "it shares no history with the target" : "it has no settled snapshot";
}
async function blobsAt(store, commit, paths) {
  const entries = [...await store.entries(commit, paths)];
  return new Map(
    entries.flatMap(([path, entry]) => (0, import_chunk_RMVYMTRI.isRegularFile)(entry) ? [[path, entry.id]] : [])
  );
}
async function readReference(store, commit, { reference }) {
  const blobs = await blobsAt(
    store,
    commit,
    reference.map(({ name }) => (0, import_chunk_RMVYMTRI.referencePath)(name))
  );
  return reference.map((piece) => ({ ...piece, blob: blobs.get((0, import_chunk_RMVYMTRI.referencePath)(piece.name)) }));
}
async function readSavedSeries(store, commit, { commits }) {
  if (commits !== "series") return commits;
  const blobs = await blobsAt(store, commit, [`${import_chunk_RMVYMTRI.COMMITS}/`]);
  const listing = blobs.get(import_chunk_RMVYMTRI.SERIES_PATH);
  const series = listing === void 0 ? void 0 : (0, import_chunk_JI5TLW4E.parseSeries)((await store.read(listing)).toString());
  const isSound = ({ changes }) => (0, import_chunk_RMVYMTRI.firstUnsafePath)(changes) === void 0;
  const whole = series?.commits.every(isSound) && (0, import_chunk_JI5TLW4E.seriesFiles)(series).every(({ path, after }) => blobs.get(path) === after?.id);
  return whole ? series : "lost";
}
async function withDecrypted({ store, key }, commit, { encrypted, format }, saved) {
  if (encrypted.length === 0) return { is: "sound", saved };
  const unsafe = encrypted.find(({ path }) => !(0, import_chunk_XQQVUU2G.isSafePath)(path));
  if (unsafe) return flawed(`it holds the unsafe path ${(0, import_chunk_RTC4DEY3.code)(unsafe.path)}`);
  const blobs = await blobsAt(
    store,
    commit,
    encrypted.map(({ path }) => (0, import_chunk_RMVYMTRI.encryptedPath)(path))
  );
  const inBase = await store.entries(saved.base, (0, import_chunk_RMVYMTRI.pathsOf)(encrypted));
  const opened = { changes: [], decrypted: [], locked: [] };
  for (const file of encrypted) {
    const { path, reason, optional, mode, before } = file;
    const blob = blobs.get((0, import_chunk_RMVYMTRI.encryptedPath)(path));
    if (!blob) return flawed(`it lacks the encrypted file ${(0, import_chunk_RTC4DEY3.code)(path)}`);
    const content = key && inBase.get(path)?.id === before ? await (0, import_chunk_NW47WEYY.tryFact)("decrypt", async () => (0, import_chunk_RMVYMTRI.decrypt)(key, await store.read(blob))) : void 0;
    if (content?.is === "known") {
      const id = await store.write(content.value);
      opened.changes.push({ path, after: { mode, id } });
      opened.decrypted.push({ path, reason, optional, id });
    } else {
      opened.locked.push({ ...file, blob });
    }
  }
  const { tree } = await store.commit({ tree: saved.tree, changes: opened.changes });
  const read = await readWork({ store }, saved.base, tree, { format });
  if (read.is !== "sound") return read;
  const named = (0, import_chunk_RMVYMTRI.byPath)(encrypted);
  const omissions = [
    ...saved.omissions.filter(({ path }) => !named.has(path)),
    ...opened.locked.map(({ path, optional }) => ({ path, reason: "encrypted", optional }))
  ];
  return { is: "sound", saved: { ...saved, ...opened, changes: read.saved.changes, tree: read.saved.tree, omissions } };
}
function readTaskFile(path) {
  const [title = "", ...body] = (0, import_chunk_ZW4FSTI4.decodeText)((0, import_chunk_ZW4FSTI4.readUserFile)(path, 1e6), path).trimStart().split(/\r\n?|\n/);
  if (!title)
    throw (0, import_chunk_RTC4DEY3.badInput)(`The task file ${(0, import_chunk_RTC4DEY3.code)(path)} is empty. Write the task in it, with a title on the first line.`);
  return { title: title.replace(/^#+\s+/, "").trimEnd(), body: body.join("\n").trim() };
}
function requestedSubject(inputs, host, event) {
  const { issue } = inputs;
  if (!issue) {
    if (event.subject) return event.subject;
    throw (0, import_chunk_RTC4DEY3.badInput)(
      host.kind === "workflow" ? "This event names no issue or pull request. Set the `issue` input to its number." : "Say which issue this is with `--issue N`. With `--task` and no forge, any number serves to name the work."
    );
  }
  if (issue.repository && host.forge && issue.repository.toLowerCase() !== host.repository.name.toLowerCase()) {
    throw (0, import_chunk_RTC4DEY3.badInput)(
      `\`issue\` is in ${(0, import_chunk_RTC4DEY3.code)(issue.repository)}. Name one in this repository, ${(0, import_chunk_RTC4DEY3.code)(host.repository.name)}.`
    );
  }
  return event.subject?.number === issue.number ? event.subject : issue;
}
async function readEither(forge, number) {
  try {
    const issue = await forge.issue({ kind: "issue", number }).read();
    if (!issue.isPullRequest) return issue;
  } catch (error) {
    if (!(0, import_chunk_U347GYDH.isForbidden)(error) && !(0, import_chunk_U347GYDH.isMissing)(error)) throw error;
    return forge.pullRequest(number).catch((second) => {
      throw (0, import_chunk_U347GYDH.isMissing)(second) || (0, import_chunk_U347GYDH.isForbidden)(second) ? error : second;
    });
  }
  return forge.pullRequest(number);
}
async function readLive(forge, number, kind) {
  const { title, body, labels, closed, pull } = await (kind === "pr" ? forge.pullRequest(number) : readEither(forge, number));
  return {
    subject: { kind: pull ? "pr" : "issue", number },
    text: { title, body, baseBranch: pull?.baseBranch },
    labels,
    closed,
    pull
  };
}
async function readTask({ forge, host }, inputs, event, task) {
  const { number, kind } = requestedSubject(inputs, host, event);
  const subject = { number, kind: kind ?? "issue" };
  if (task) return { subject, text: task, labels: [], closed: false, read: (0, import_chunk_NW47WEYY.known)(task) };
  if (!forge) {
    throw (0, import_chunk_RTC4DEY3.badInput)(
      "There is no way to read the issue. Set GITHUB_TOKEN for a repository on GitHub, or give `--task FILE`."
    );
  }
  const fromEvent = event.subject?.number === number;
  const missing = new import_chunk_RTC4DEY3.Problem(
    `There is no issue or pull request ${number} in ${(0, import_chunk_RTC4DEY3.code)(host.repository.name)}. Check \`issue\`.`,
    "usage"
  );
  const read = await (0, import_chunk_NW47WEYY.tryFact)(
    "read the issue",
    () => readLive(forge, number, kind).catch(
      (error) => !fromEvent && (0, import_chunk_U347GYDH.isMissing)(error) ? missing : Promise.reject(error)
    )
  );
  if (read.is !== "known")
    return { subject, labels: [], closed: false, read, ...fromEvent && { text: event.text, pull: event.pull } };
  if (read.value instanceof import_chunk_RTC4DEY3.Problem) throw read.value;
  return { ...read.value, read };
}
function requireHeadCheckout({ head, branch }, pull, event, host) {
  if (pull.fork || branch === pull.headBranch || head === pull.headCommit || head === event.pull?.headCommit) return;
  const found = branch ? `the branch ${(0, import_chunk_RTC4DEY3.code)(branch)}` : "a detached commit, such as the merge commit";
  const expression = event.pull ? ` (in general, ${(0, import_chunk_RTC4DEY3.code)("ref: ${{ github.event.pull_request.head.ref }}")})` : "";
  const remedy = host.kind === "workflow" ? `Give actions/checkout ${(0, import_chunk_RTC4DEY3.code)(`ref: ${pull.headBranch}`)}${expression}.` : `Run ${(0, import_chunk_RTC4DEY3.code)(`git switch ${pull.headBranch}`)}.`;
  throw (0, import_chunk_RTC4DEY3.badInput)(`A pass on a pull request needs its head branch checked out, and this is ${found}. ${remedy}`);
}
async function chooseTarget({ remote, host }, { inputs, found, event, pull }, heads) {
  if (pull && (inputs.target ?? pull.headBranch) === pull.headBranch) requireHeadCheckout(found, pull, event, host);
  const { branch } = found;
  const checkedOut = branch && (heads?.has(branch) ?? true) && !(0, import_chunk_RMVYMTRI.isCheckpointBranch)(branch) ? branch : void 0;
  const target = inputs.target ?? pull?.headBranch ?? checkedOut ?? event.defaultBranch ?? await remote.defaultBranch();
  if (!target) throw (0, import_chunk_RTC4DEY3.badInput)("The remote has no default branch. Set `target`.");
  if (heads && !heads.has(target) && !pull?.fork) {
    throw (0, import_chunk_RTC4DEY3.badInput)(`The remote has no branch ${(0, import_chunk_RTC4DEY3.code)(target)}. Push it, or set \`target\` to a branch that exists.`);
  }
  return target;
}
var isOpen = ({ status }) => !["completed", "cancelled", "rejected"].includes(status);
function blockersOf({ operations = [], continuation }) {
  const operation = (id) => operations.find((candidate) => candidate.id === id);
  const awaited = operations.filter(({ kind, status }) => kind === "approval" && status === "awaiting");
  const barring = (continuation?.stop_conditions ?? []).filter(({ applies_to = [], until }) => {
    const lifted = until?.every((end) => end.status !== "approved" && operation(end.operation)?.status === end.status);
    return !lifted && applies_to.some((id) => operations.some((candidate) => candidate.id === id && isOpen(candidate)));
  });
  return [
    ...awaited.map(({ description }) => `the imported file awaits an approval: ${(0, import_chunk_RTC4DEY3.code)(description)}`),
    ...barring.map(({ description }) => `the imported file holds a stop condition: ${(0, import_chunk_RTC4DEY3.code)(description)}`)
  ];
}
function unknownRequiredExtension({ continuation }) {
  return continuation?.requirements?.find(({ kind, necessity }) => kind === "extension" && necessity === "required")?.name;
}
function sourcesOf({ resources = [] }, target) {
  const branches = resources.flatMap(({ id, kind, uri, revision }) => {
    const branch = /#(?:refs\/heads\/)?(.+)$/.exec(uri ?? "")?.[1];
    return kind === "repository" && branch && revision ? [{ id, branch, revision: revision.toLowerCase() }] : [];
  });
  const isPatch = ({ media_type = "", uri = "" }) => /^\w+\/(x-)?(diff|patch)\b/.test(media_type) || /\.(diff|patch)$/.test(uri);
  return {
    base: branches.find(({ branch }) => branch === target),
    others: branches.filter(({ branch }) => branch !== target),
    patches: resources.filter(isPatch)
  };
}
function adviceOf({ task, progress, resources = [], continuation = {} }, found) {
  const {
    requirements = [],
    preconditions = [],
    stop_conditions = [],
    recovery = [],
    incompatibilities = []
  } = continuation;
  const local = resources.filter(({ id, uri }) => uri?.startsWith("file:") && !found.arrived.includes(id));
  return [
    ...found.remarks,
    ...local.map(({ uri = "", description }) => `Unavailable here: ${uri}${description ? ` (${description})` : ""}`),
    `Objective: ${task.objective}`,
    ...progress?.focus ? [`Focus: ${progress.focus.description}`] : [],
    ...(task.scope?.excludes ?? []).map((text) => `Out of scope: ${text}`),
    ...(task.success_criteria ?? []).map(({ description, state }) => `Criterion (${state}): ${description}`),
    ...requirements.map(
      ({ name, necessity, fallback }) => fallback ? `Without ${name} (${necessity}): ${fallback}` : `Needs ${name} (${necessity})`
    ),
    ...stop_conditions.map(({ description }) => `Stop condition: ${description}`),
    ...preconditions.map(({ description }) => `Precondition: ${description}`),
    ...recovery.map(({ description }) => `On resuming: ${description}`),
    ...incompatibilities.map((text) => `Incompatibility: ${text}`)
  ];
}
function journalOf(document, found, now) {
  const records = [];
  const fit = (text) => (0, import_chunk_RTC4DEY3.shorten)(text, import_chunk_VI634REA.LIMITS.noteCharacters);
  const next = () => ({ at: new Date(now - 6e4 + records.length).toISOString(), pass: import_chunk_CQY4NJ4T.IMPORTED });
  const idFor = (theirs) => theirs.length <= 100 ? theirs : `imported-${records.length}`;
  const note = (kind, text, origin, rationale) => {
    const id = `imported-${records.length}`;
    records.push({
      ...next(),
      type: "note",
      id,
      kind,
      text: fit(text),
      origin,
      rationale: rationale && fit(rationale)
    });
    return id;
  };
  for (const { kind, text, origin, rationale, status, resolution } of document.statements ?? []) {
    if (status === "superseded") continue;
    const id = note(kind, resolution ? `${text} Answer: ${resolution}` : text, origin.type, rationale);
    if (status === "retracted") records.push({ ...next(), type: "retraction", id });
  }
  for (const text of adviceOf(document, found)) note("advice", text, "application");
  for (const { description } of document.progress?.next ?? []) note("next", description, "agent");
  for (const { id, description } of document.progress?.completed ?? []) {
    records.push({ ...next(), type: "task", id: idFor(id), seq: 1, event: "done", text: fit(description) });
  }
  for (const { id: theirs, kind, status, description, target = "" } of document.operations ?? []) {
    if (kind !== "action" || status !== "uncertain" && status !== "completed") continue;
    const id = idFor(theirs);
    records.push({ ...next(), type: "effect", id, seq: 1, event: "begin", text: fit(description) });
    const happened = found.pushed.get(target) ?? (status === "completed" ? true : void 0);
    if (happened !== void 0)
      records.push({ ...next(), type: "effect", id, seq: 2, event: happened ? "done" : "abandon" });
  }
  return records;
}
function stampRequests(journal, savedAt) {
  const askedAt2 = new Date(savedAt).toISOString();
  return journal.map((record) => record.type === "approval" ? { askedAt: askedAt2, ...record } : record);
}
var askedAt = (request) => Math.floor(Date.parse(request.askedAt ?? "") / 1e3) * 1e3;
async function digestInSnapshot(store, commit, request) {
  const entry = (await store.entries(commit, [request.id])).get(request.id);
  const content = (0, import_chunk_RMVYMTRI.isRegularFile)(entry) ? await store.read(entry.id) : void 0;
  const forms = content ? [content, Buffer.from(content.toString("latin1").replace(/\r?\n/g, "\r\n"), "latin1")] : [];
  return forms.map(import_chunk_FZVOAD6O.sha256).find((digest) => digest === request.sha256);
}
async function readAnswers(store, checkpoint, comments, approved) {
  const requests = (0, import_chunk_CQY4NJ4T.foldJournal)(
    stampRequests(checkpoint.manifest?.journal ?? [], checkpoint.savedAt),
    import_chunk_CQY4NJ4T.IMPORTED
  ).approvals;
  const decisions = [
    ...comments.flatMap(
      ({ author, body, createdAt, byMaintainer }) => (byMaintainer ? (0, import_chunk_NCWNY3PH.approvalCommands)(body) : []).flatMap((command) => {
        const request = requests.find(({ id }) => id === command.path);
        return request && createdAt >= askedAt(request) ? [{ ...command, sha256: request.sha256, by: author }] : [];
      })
    ),
    ...requests.flatMap(
      ({ id: path, sha256: digest }) => approved.includes(path) ? [{ decision: "approved", path, sha256: digest, by: "the user" }] : []
    )
  ];
  const awaiting = [];
  for (const request of requests) {
    const current = await digestInSnapshot(store, checkpoint.tip.id, request);
    if ((0, import_chunk_NCWNY3PH.approvalState)({ path: request.id, sha256: request.sha256 }, current, decisions) === "awaiting")
      awaiting.push(request.id);
  }
  return { decisions, awaiting };
}
var Flaw = class extends import_chunk_RTC4DEY3.Problem {
};
var isCommitId = (revision) => /^[0-9a-f]{7,64}$/.test(revision);
function readPatch(file, { uri = "", digest }) {
  const name = uri.split(/[/\\]/).at(-1)?.replaceAll("%20", " ") ?? "";
  if (digest?.algorithm !== "sha-256") throw new Flaw(`the patch ${(0, import_chunk_RTC4DEY3.code)(name)} has no SHA-256 digest to check it by`);
  let patch;
  try {
    patch = (0, import_chunk_ZW4FSTI4.readUserFile)((0, import_node_path2.join)((0, import_node_path2.dirname)(file), name), import_chunk_VI634REA.LIMITS.fileBytes);
  } catch (error) {
    throw new Flaw(`its patch did not arrive. ${(0, import_chunk_RTC4DEY3.explain)(error).replace(/\.$/, "")}`);
  }
  if ((0, import_chunk_FZVOAD6O.sha256)(patch) !== digest.value) throw new Flaw(`the patch ${(0, import_chunk_RTC4DEY3.code)(name)} does not match its digest`);
  return patch;
}
async function withoutSecrets({ log, secrets }, records) {
  const secret = await Promise.all(records.map((record) => (0, import_chunk_DAUDYQXB.looksSecret)(JSON.stringify(record), secrets.values)));
  if (secret.includes(true)) log.warn("Parts of the imported file look like secrets, and were left out.");
  return records.filter((_, index) => !secret[index]);
}
async function unpackDocument(repo, file, document, setting) {
  const { history, store } = repo;
  const { heads } = setting;
  const extension = unknownRequiredExtension(document);
  if (extension) throw new Flaw(`it requires the extension ${(0, import_chunk_RTC4DEY3.code)(extension)}, which this action does not know`);
  const { base: named, others, patches } = sourcesOf(document, setting.target);
  const isPushed = ({ branch, revision }) => isCommitId(revision) && (heads.get(branch)?.startsWith(revision) ?? false);
  const found = {
    arrived: patches.map(({ id }) => id),
    pushed: new Map(others.map((other) => [other.id, isPushed(other)])),
    remarks: others.map(
      (other) => `Checked on the remote: ${other.branch} is ${isPushed(other) ? "" : "not "}there at ${other.revision}.`
    )
  };
  const [elsewhere] = others;
  if (elsewhere && patches.length === 0 && !others.some(isPushed)) {
    throw new Flaw(
      `its work is on ${(0, import_chunk_RTC4DEY3.code)(elsewhere.branch)}, which the remote does not have at that revision, and no patch came`
    );
  }
  if (patches.length > 0 && !(named && isCommitId(named.revision))) {
    throw new Flaw(`it does not say which commit of ${(0, import_chunk_RTC4DEY3.code)(setting.target)} its patch was made on`);
  }
  const branchTip = patches.length > 0 ? void 0 : heads.get(others.find(isPushed)?.branch ?? "");
  let base = setting.base;
  if (branchTip) base = await history.mergeBase(setting.targetTip, branchTip);
  else if (named && isCommitId(named.revision)) base = await history.resolve(setting.targetTip, named.revision);
  if (!base) return { is: "diverged" };
  await store.fetch(branchTip ? [base, branchTip] : [base]);
  let tree = branchTip ?? base;
  for (const resource of patches) {
    const applied = await store.applyPatch(tree, readPatch(file, resource));
    if ("refused" in applied)
      throw new Flaw(`its patch does not apply to the commit that it names (${applied.refused})`);
    tree = applied.tree;
    found.remarks.push(`Verified by its digest and applied: ${resource.uri?.split("/").at(-1) ?? resource.id}`);
  }
  const read = await readWork(repo, base, tree);
  if (read.is !== "sound") return read;
  const journal = await withoutSecrets(repo, journalOf(document, found, Date.now()));
  if (journal.reduce((bytes, record) => bytes + (0, import_chunk_CQY4NJ4T.recordBytes)(record), 0) > import_chunk_VI634REA.LIMITS.journalBytes / 2) {
    throw new Flaw(`it holds more than the ${import_chunk_VI634REA.LIMITS.journalBytes / 2e3} kB of statements that can be carried over`);
  }
  return { is: "sound", saved: { ...await withoutForeignContent(repo, read.saved), journal } };
}
async function unpackImport(repo, file, onto2) {
  const checked = (0, import_chunk_OG2W722G.validate)((0, import_chunk_ZW4FSTI4.decodeText)((0, import_chunk_ZW4FSTI4.readUserFile)(file, 2 * import_chunk_VI634REA.LIMITS.manifestBytes), file));
  if (checked.result !== "valid") {
    const [first] = checked.errors;
    const where = (0, import_chunk_RTC4DEY3.code)(`${first?.path ?? ""} ${first?.message ?? ""}`.trim());
    return { unpacked: flawed(`it is no valid OpenCheckpoint document (${where})`) };
  }
  const { document } = checked;
  try {
    return { document, unpacked: await unpackDocument(repo, file, document, onto2) };
  } catch (error) {
    if (error instanceof Flaw) return { document, unpacked: flawed(error.message) };
    throw error;
  }
}
async function unpackDevLead(repo, { tip }, targetTip) {
  const { history, store } = repo;
  const forkPoint = await history.mergeBase(targetTip, tip.id);
  const base = forkPoint === tip.id ? (await history.line(tip.id))[1]?.id : forkPoint;
  if (!base) return { is: "diverged" };
  await store.fetch([base]);
  const read = await readWork(repo, base, tip.id);
  if (read.is !== "sound") return read;
  const commits = await history.range(base, tip.id);
  const reverts = await (0, import_chunk_Y5B7E4O5.standing)(store, await (0, import_chunk_Y5B7E4O5.remoteTempCommits)(repo, commits), read.saved.tree);
  if (reverts.length > 0 || (await (0, import_chunk_JI5TLW4E.markedFiles)(store, base, read.saved.tree)).length > 0) return { is: "unsettled" };
  const subjects = commits.flatMap(({ subject }) => (0, import_chunk_RMVYMTRI.markerName)(subject) ? [] : subject).reverse();
  const from = { commit: tip.id, base, mayBeParent: false, line: [tip.id] };
  return { is: "sound", saved: await withoutForeignContent(repo, { ...read.saved, subjects, from }) };
}
var LINE_REMEMBERED = 20;
async function snapshotAt({ storage }, commit) {
  const file = await storage.read(commit);
  return "flaw" in file ? file : { commit, ...file };
}
async function withHandEdits(repo, { tip }, manifest, verified, targetTip) {
  const { history, store } = repo;
  const merged = await history.mergeBase(targetTip, tip.id);
  const base = merged && await history.contains(merged, manifest.base) ? merged : manifest.base;
  await store.fetch([base]);
  const read = await readWork(repo, base, tip.id, manifest);
  return read.is === "sound" ? { is: "sound", saved: await withoutForeignContent(repo, read.saved, verified.changes) } : read;
}
async function unpack(repo, checkpoint, expected) {
  const { history, store } = repo;
  const { tip, editedByHand } = checkpoint;
  const { targetTip } = expected;
  if (!checkpoint.file) return unpackDevLead(repo, checkpoint, targetTip);
  const marked = editedByHand ? (await history.line(tip.id)).find(({ subject }) => (0, import_chunk_RMVYMTRI.markerName)(subject))?.id : tip.id;
  if (!marked) return flawed("it holds no snapshot");
  const last = marked === tip.id ? { commit: marked, ...checkpoint.file } : await snapshotAt(repo, marked);
  if ("flaw" in last) return flawed(last.flaw);
  const foreign = expected.whyForeign(last.manifest);
  if (foreign) return flawed(foreign);
  const { settled, lastSettled } = last.manifest;
  const chosen = settled ? last : lastSettled && await snapshotAt(repo, lastSettled);
  if (!chosen) return { is: "unsettled" };
  if ("flaw" in chosen) return flawed(chosen.flaw);
  const { manifest, commit } = chosen;
  if (!manifest.settled || manifest.pass.id !== last.manifest.pass.id)
    return flawed("it names a snapshot of another pass");
  if (!expected.anyBase && !await history.contains(targetTip, manifest.base)) return { is: "diverged" };
  await store.fetch([manifest.base]);
  const verified = await readWork(repo, manifest.base, commit, manifest);
  if (verified.is !== "sound") return verified;
  if ((0, import_chunk_RMVYMTRI.digestOfWork)(manifest.base, verified.saved.tree) !== manifest.digest)
    return flawed("its files do not match its digest");
  const read = editedByHand && settled ? await withHandEdits(repo, checkpoint, manifest, verified.saved, targetTip) : verified;
  if (read.is !== "sound") return read;
  const more = manifest.moreOmissions > 0 ? [{ path: `${manifest.moreOmissions} more paths`, reason: "bulk" }] : [];
  return withDecrypted(repo, commit, manifest, {
    ...read.saved,
    journal: (0, import_chunk_CQY4NJ4T.rewindTasks)(last.manifest.journal, manifest.journal),
    omissions: [...manifest.omissions, ...more, ...read.saved.omissions],
    subjects: manifest.subjects,
    conflicts: manifest.conflicts,
    passedOver: settled ? void 0 : last.manifest.unsettled,
    from: {
      commit,
      base: manifest.base,
      mayBeParent: true,
      line: [...manifest.line ?? [], tip.id].slice(-LINE_REMEMBERED)
    },
    reference: await readReference(store, last.commit, last.manifest),
    series: await readSavedSeries(store, commit, manifest)
  });
}
var NOTHING_TO_EXAMINE = {
  facts: {
    historyLost: import_chunk_NW47WEYY.NOT_APPLICABLE,
    editedByHand: import_chunk_NW47WEYY.NOT_APPLICABLE,
    flaw: import_chunk_NW47WEYY.NOT_APPLICABLE,
    blockers: import_chunk_NW47WEYY.NOT_APPLICABLE,
    age: import_chunk_NW47WEYY.NOT_APPLICABLE,
    issue: import_chunk_NW47WEYY.NOT_APPLICABLE,
    settled: import_chunk_NW47WEYY.NOT_APPLICABLE,
    baseInTarget: import_chunk_NW47WEYY.NOT_APPLICABLE,
    landed: import_chunk_NW47WEYY.NOT_APPLICABLE,
    movements: import_chunk_NW47WEYY.NOT_APPLICABLE,
    baseInCheckout: import_chunk_NW47WEYY.NOT_APPLICABLE,
    overwrites: import_chunk_NW47WEYY.NOT_APPLICABLE
  }
};
async function examineWork(repo, unpacked, { targetTip, preexisting, head, keepCommits }) {
  const content = (0, import_chunk_NW47WEYY.valueOf)(unpacked);
  const saved = content?.is === "sound" ? content.saved : void 0;
  const mergePlan = saved ? await (0, import_chunk_NW47WEYY.tryFact)("compare the saved work with the target", () => planMerge(repo, saved, targetTip, preexisting)) : import_chunk_NW47WEYY.NOT_APPLICABLE;
  const replay = saved && (0, import_chunk_NW47WEYY.valueOf)(mergePlan)?.plan ? await (0, import_chunk_NW47WEYY.tryFact)("make the commits again", () => planReplay(repo.store, saved, head, keepCommits)) : (0, import_chunk_NW47WEYY.derive)(mergePlan, () => (0, import_chunk_NW47WEYY.known)(void 0));
  const facts = {
    historyLost: (0, import_chunk_NW47WEYY.derive)(replay, (planned) => (0, import_chunk_NW47WEYY.known)(planned === "lost")),
    flaw: (0, import_chunk_NW47WEYY.derive)(unpacked, (value) => (0, import_chunk_NW47WEYY.known)(value.is === "flawed" ? value.flaw : void 0)),
    settled: (0, import_chunk_NW47WEYY.derive)(unpacked, ({ is }) => is === "flawed" ? import_chunk_NW47WEYY.NOT_APPLICABLE : (0, import_chunk_NW47WEYY.known)(is !== "unsettled")),
    baseInTarget: (0, import_chunk_NW47WEYY.derive)(
      unpacked,
      ({ is }) => is === "flawed" || is === "unsettled" ? import_chunk_NW47WEYY.NOT_APPLICABLE : (0, import_chunk_NW47WEYY.known)(is === "sound")
    ),
    landed: (0, import_chunk_NW47WEYY.derive)(mergePlan, ({ landed }) => (0, import_chunk_NW47WEYY.known)(landed)),
    movements: (0, import_chunk_NW47WEYY.derive)(mergePlan, ({ movements }) => (0, import_chunk_NW47WEYY.known)(movements)),
    baseInCheckout: (0, import_chunk_NW47WEYY.derive)(mergePlan, ({ plan }) => (0, import_chunk_NW47WEYY.known)(plan !== void 0)),
    overwrites: (0, import_chunk_NW47WEYY.derive)(mergePlan, ({ plan }) => plan ? (0, import_chunk_NW47WEYY.known)(plan.overwrites) : import_chunk_NW47WEYY.NOT_APPLICABLE)
  };
  const commits = (0, import_chunk_NW47WEYY.valueOf)(replay);
  return { facts, saved, mergePlan: (0, import_chunk_NW47WEYY.valueOf)(mergePlan), replay: commits === "lost" ? void 0 : commits };
}
async function isRunning({ forge, host, log }, { manifest }) {
  const run = manifest?.pass.ending ? void 0 : manifest?.pass.run;
  if (!run || !forge?.hasGraphql || run.id === host.run.id) return false;
  return await log.attempt(
    "ask whether the last pass is still running, so it counts as interrupted",
    () => forge.isRunning(run)
  ) ?? false;
}
async function issueState({ forge }, checkpoint, setting) {
  const { manifest, file, form } = checkpoint;
  if (manifest) {
    return (0, import_chunk_NW47WEYY.known)(
      manifest.fingerprint ? manifest.fingerprint === setting.fingerprint ? "same" : "changed" : "unrecorded"
    );
  }
  if (file || form.is !== "dated" || !forge?.hasGraphql || setting.subject.kind === "pr") return (0, import_chunk_NW47WEYY.known)("unrecorded");
  return (0, import_chunk_NW47WEYY.tryFact)(
    "read the issue's edits",
    async () => await forge.issue(setting.subject).lastEdited() < form.startedAt ? "same" : "changed"
  );
}
async function examineCheckpoint(repo, checkpoint, setting, discussion, approved) {
  const { subject, target, targetTip } = setting;
  const identity = { repository: repo.host.repository, subject, target };
  const unpacking = (0, import_chunk_NW47WEYY.tryFact)(
    "read the saved work",
    () => unpack(repo, checkpoint, { targetTip, whyForeign: (manifest) => (0, import_chunk_RMVYMTRI.whyForeign)(manifest, identity) })
  );
  const [work, issue, answers] = await Promise.all([
    unpacking.then((unpacked) => examineWork(repo, unpacked, setting)),
    issueState(repo, checkpoint, setting),
    discussion.is === "known" ? (0, import_chunk_NW47WEYY.tryFact)(
      "read the requests for approval",
      () => readAnswers(repo.store, checkpoint, discussion.value.comments, approved)
    ) : discussion
  ]);
  return {
    ...work,
    answers: (0, import_chunk_NW47WEYY.valueOf)(answers),
    facts: {
      ...work.facts,
      editedByHand: (0, import_chunk_NW47WEYY.known)(checkpoint.editedByHand),
      blockers: (0, import_chunk_NW47WEYY.derive)(
        answers,
        ({ awaiting }) => (0, import_chunk_NW47WEYY.known)(awaiting.map((path) => `${(0, import_chunk_RTC4DEY3.code)(path)} awaits a maintainer's approval`))
      ),
      age: (0, import_chunk_NW47WEYY.known)(Date.now() - checkpoint.savedAt),
      issue
    }
  };
}
async function examineImport(repo, file, setting, heads) {
  const onto2 = { ...setting, base: setting.preexisting.base, heads };
  const read = await (0, import_chunk_NW47WEYY.tryFact)("read the file to import", () => unpackImport(repo, file, onto2));
  const work = await examineWork(
    repo,
    (0, import_chunk_NW47WEYY.derive)(read, ({ unpacked }) => (0, import_chunk_NW47WEYY.known)(unpacked)),
    setting
  );
  const document = (0, import_chunk_NW47WEYY.valueOf)(read)?.document;
  return {
    ...work,
    imported: { file, savedAt: document && Date.parse(document.created_at) },
    facts: {
      ...work.facts,
      editedByHand: (0, import_chunk_NW47WEYY.known)(false),
      blockers: (0, import_chunk_NW47WEYY.derive)(read, () => document ? (0, import_chunk_NW47WEYY.known)(blockersOf(document)) : import_chunk_NW47WEYY.NOT_APPLICABLE),
      age: (0, import_chunk_NW47WEYY.known)(0),
      issue: (0, import_chunk_NW47WEYY.known)("same")
    }
  };
}
function choose(all, { inputs, labels, discussion, trigger, order }) {
  const ours = all.filter(({ name }) => name === inputs.name);
  const [latest] = ours;
  const notices = discussion.notices.map(({ id, marker }) => ({
    id,
    ran: marker.verdict !== "stop",
    published: marker.ending === "complete" || marker.ending === "published"
  }));
  const { given, lastOrder } = (0, import_chunk_3NWPRLQC.unreadOrders)({ comments: discussion.comments, notices, checkpoints: ours, trigger });
  if (order !== void 0)
    given.push({ by: "the user", body: `/checkpoint ${order.replace(/^\/checkpoint\s*/, "")}`, answered: false });
  const orders = (0, import_chunk_3NWPRLQC.readOrders)(
    given,
    (name) => all.some((checkpoint) => (0, import_chunk_RMVYMTRI.holdsWork)(checkpoint) && (0, import_chunk_RMVYMTRI.isCalled)(checkpoint, name))
  );
  const resume = (0, import_chunk_3NWPRLQC.resumeMode)(inputs.resume, inputs.name, labels, orders);
  const said = discussion.notices.findLast(({ marker }) => !import_chunk_NW47WEYY.STOPS.some((reason) => reason === marker.reason))?.marker;
  const choice = { ordered: resume === "ordered", named: orders.start?.branch, lastRefused: said?.refused };
  const mentioned = [
    choice.named,
    choice.lastRefused,
    ...(latest?.manifest?.refused ?? []).map(({ branch }) => branch)
  ];
  const line = [
    ...ours,
    ...all.filter((other) => !ours.includes(other) && mentioned.some((name) => (0, import_chunk_RMVYMTRI.isCalled)(other, name)))
  ];
  const judged = (0, import_chunk_RMVYMTRI.chooseCheckpoint)(choice.ordered ? line : ours, choice);
  return {
    orders,
    lastOrder,
    resume: !choice.ordered && (0, import_chunk_RMVYMTRI.restartStands)(latest, judged) ? "never" : resume,
    line,
    latest,
    judged
  };
}
var NO_DISCUSSION = { comments: [], notices: [] };
var MOST_AUTHORS_CHECKED = 30;
function authorsToCheck(comments) {
  const rank = ({ mayBeMaintainer, body }) => 2 * Number(mayBeMaintainer) + Number((0, import_chunk_MYRB42Q6.commandsIn)(body).length > 0);
  const people = comments.filter(({ byBot }) => !byBot).reverse();
  return [...new Set(people.sort((a, b) => rank(b) - rank(a)).map(({ author }) => author))].slice(
    0,
    MOST_AUTHORS_CHECKED
  );
}
async function readDiscussion(forge, subject, name) {
  const all = await forge.issue(subject).comments();
  const authors = authorsToCheck(all);
  const mayWrite = await Promise.all(authors.map((author) => forge.mayWrite(author)));
  const maintainers = new Set(authors.filter((_, index) => mayWrite[index]));
  const discussion = { comments: [], notices: [] };
  for (const comment of all) {
    const [marker, trusted] = [(0, import_chunk_NW47WEYY.readNoticeMarker)(comment.body), maintainers.has(comment.author)];
    if (!marker) discussion.comments.push({ ...comment, byMaintainer: trusted && !(0, import_chunk_MYRB42Q6.isFromProgram)(comment) });
    else if ((trusted || comment.byBot) && (marker.name ?? name) === name)
      discussion.notices.push({ ...comment, marker });
  }
  return discussion;
}
async function mayOrder({ forge }, { comment }) {
  if (!comment || !(0, import_chunk_MYRB42Q6.looksLikeOrder)(comment.body)) return true;
  return !(0, import_chunk_MYRB42Q6.isFromProgram)(comment) && (await forge?.mayWrite(comment.author) ?? false);
}
async function readPullHistory(repo, pull, heads, base) {
  const { history, store } = repo;
  const [baseTip, headTip = base] = [heads.get(pull.baseBranch), heads.get(pull.headBranch)];
  const mergeBase = baseTip && await history.mergeBase(baseTip, base);
  if (!baseTip || !mergeBase) throw new import_chunk_RTC4DEY3.Problem(`it shares no history with ${(0, import_chunk_RTC4DEY3.code)(pull.baseBranch)}`);
  const [commits] = await Promise.all([history.range(baseTip, headTip), store.fetch([baseTip, mergeBase, headTip])]);
  const reverts = await (0, import_chunk_Y5B7E4O5.remoteTempCommits)(repo, commits);
  const stand = await (0, import_chunk_Y5B7E4O5.standing)(store, reverts, headTip);
  let tree = base;
  for (const revert of stand) if (revert.good) tree = await (0, import_chunk_Y5B7E4O5.undo)(store, revert, tree) ?? tree;
  const reported = stand.find(({ good }) => !good) ?? stand[0];
  return { baseTip, mergeBase, reverts, standing: reported, repair: await store.diff(base, tree) };
}
var FORK = {
  is: "unknown",
  why: "the pull request comes from a fork, and work on a fork's branch cannot be checkpointed"
};
async function readSurroundings({ repo, found, place }, inputs, remoteHeads, text) {
  const { event } = place;
  const local = Promise.all([
    (0, import_chunk_NW47WEYY.tryFact)("read the checkout's refs", () => repo.checkout.refs()),
    (0, import_chunk_NW47WEYY.tryFact)("look at the workspace", () => (0, import_chunk_JI5TLW4E.diffWorkspace)(repo, found.head))
  ]);
  const [task, heads, [refs, changedOnHead]] = await Promise.all([
    readTask(repo, inputs, event, text),
    remoteHeads,
    local
  ]).finally(() => local);
  const { pull } = task;
  const choice = await (0, import_chunk_NW47WEYY.tryFact)(
    "find the target branch",
    () => chooseTarget(repo, { inputs, found, event, pull }, (0, import_chunk_NW47WEYY.valueOf)(heads)).catch((error) => {
      if (error instanceof import_chunk_RTC4DEY3.Problem && error.exit === "usage") return error;
      throw error;
    })
  );
  const target = (0, import_chunk_NW47WEYY.valueOf)(choice) ?? found.branch ?? "HEAD";
  if (target instanceof import_chunk_RTC4DEY3.Problem) throw target;
  const live = pull?.fork ? FORK : heads;
  const targetTip = (0, import_chunk_NW47WEYY.valueOf)(live)?.get(target);
  const changed = await (0, import_chunk_NW47WEYY.tryFact)("find where the checkout stands on the target", async () => {
    const lastSeen = (0, import_chunk_NW47WEYY.valueOf)(refs)?.[`refs/remotes/origin/${target}`];
    const base2 = (targetTip && await (0, import_chunk_JI5TLW4E.newestShared)(repo, targetTip, found.head, lastSeen)) ?? found.head;
    return base2 === found.head ? (0, import_chunk_NW47WEYY.valueOf)(changedOnHead) : (0, import_chunk_JI5TLW4E.diffWorkspace)(repo, base2);
  });
  const { base = found.head, changes = [], omissions = [] } = (0, import_chunk_NW47WEYY.valueOf)(changed) ?? {};
  repo.store.adopt(base);
  const read = [live, task.read, choice, refs, changedOnHead, changed].find((fact) => fact.is === "unknown") ?? (0, import_chunk_NW47WEYY.known)("read");
  return { read, task, target, heads: live, refs: (0, import_chunk_NW47WEYY.valueOf)(refs) ?? {}, preexisting: { base, changes, omissions } };
}
function latestManifest({ repository }, { latest, task, target }) {
  const manifest = latest?.manifest;
  return manifest && !(0, import_chunk_RMVYMTRI.whyForeign)(manifest, { repository, subject: task.subject, target }) ? manifest : void 0;
}
async function ask(opened, { inputs, task }) {
  const { repo, place, found } = opened;
  const { forge } = repo;
  const { number, kind = "issue" } = requestedSubject(inputs, repo.host, place.event);
  const heads = (0, import_chunk_NW47WEYY.tryFact)("list the branches of the remote", () => repo.remote.heads());
  const reading = readSurroundings(opened, inputs, heads, task);
  const list = async (all) => {
    if ([...all.values()].includes(found.head)) repo.store.adopt(found.head);
    else await Promise.allSettled([reading]);
    return repo.storage.list(all, ({ subject }) => subject.number === number);
  };
  const others = Promise.all([
    (0, import_chunk_NW47WEYY.tryFact)(
      "read the issue's comments",
      async () => forge ? readDiscussion(forge, { kind, number }, inputs.name) : NO_DISCUSSION
    ),
    (0, import_chunk_NW47WEYY.tryFact)("ask whether the author of the comment may write", () => mayOrder(repo, place.event)),
    heads.then((fact) => fact.is === "known" ? (0, import_chunk_NW47WEYY.tryFact)("fetch the checkpoints", () => list(fact.value)) : fact)
  ]);
  const surroundings = await reading.finally(() => others);
  const [discussion, allowed, numbered] = await others;
  const isOfTask = ({ subject }) => subject.kind === surroundings.task.subject.kind;
  const listed = (0, import_chunk_NW47WEYY.derive)(surroundings.heads, () => (0, import_chunk_NW47WEYY.derive)(numbered, (all) => (0, import_chunk_NW47WEYY.known)(all.filter(isOfTask))));
  return { surroundings, discussion, allowed, listed };
}
async function evaluate(opened, options) {
  const { repo, found, place } = opened;
  const { inputs, order, approved = [] } = options;
  const { surroundings, discussion, allowed, listed } = await ask(opened, options);
  const { read, task, target, preexisting, heads: live } = surroundings;
  const { subject, pull, labels } = task;
  const heads = (0, import_chunk_NW47WEYY.valueOf)(live) ?? /* @__PURE__ */ new Map();
  const pullHistory = pull && (live.is === "known" ? await (0, import_chunk_NW47WEYY.tryFact)("read the pull request's commits", () => readPullHistory(repo, pull, heads, preexisting.base)) : live);
  const checkpoints = (0, import_chunk_NW47WEYY.valueOf)(listed) ?? [];
  const said = (0, import_chunk_NW47WEYY.valueOf)(discussion) ?? NO_DISCUSSION;
  const chosen = choose(checkpoints, { inputs, labels, discussion: said, trigger: place.event.comment?.id, order });
  const { judged, latest } = chosen;
  if (!judged && discussion.is === "unknown" && read.is === "known")
    repo.log.warn(`The agent is shown no comments: ${discussion.why}.`);
  const targetTip = read.is === "known" ? heads.get(target) : void 0;
  const text = task.text && (0, import_chunk_UO6D7IFZ.fingerprint)(task.text);
  const otherNames = [...new Set(checkpoints.filter(import_chunk_RMVYMTRI.holdsWork).map(({ name }) => name))].filter(
    (name) => name !== inputs.name
  );
  const examine = async () => {
    if (!targetTip) return NOTHING_TO_EXAMINE;
    const baseline = {
      subject,
      target,
      targetTip,
      preexisting,
      fingerprint: text,
      head: found.head,
      keepCommits: inputs["keep-commits"]
    };
    if (judged) repo.log.progress("Checking the saved work\u2026");
    if (judged) return examineCheckpoint(repo, judged, baseline, discussion, approved);
    const mayImport = listed.is === "known" && !checkpoints.some(import_chunk_RMVYMTRI.holdsWork);
    return inputs.import && mayImport ? examineImport(repo, inputs.import, baseline, heads) : NOTHING_TO_EXAMINE;
  };
  const [examination, running] = await Promise.all([examine(), latest !== void 0 && isRunning(repo, latest)]);
  const manifest = latestManifest(repo.host, { latest, task, target });
  const facts = {
    ...examination.facts,
    allowed,
    badOrder: listed.is === "known" ? chosen.orders.wrong : void 0,
    closed: task.closed,
    revert: (0, import_chunk_NW47WEYY.derive)(pullHistory ?? (0, import_chunk_NW47WEYY.known)(void 0), (history) => (0, import_chunk_NW47WEYY.known)(history?.standing)),
    surroundings: read,
    found: (0, import_chunk_NW47WEYY.derive)(
      read.is === "known" ? listed : import_chunk_NW47WEYY.NOT_APPLICABLE,
      () => (0, import_chunk_NW47WEYY.known)({ ours: examination !== NOTHING_TO_EXAMINE, otherNames })
    ),
    running: (0, import_chunk_NW47WEYY.known)(running),
    unfinishedPasses: (0, import_chunk_NW47WEYY.known)(manifest ? (0, import_chunk_RMVYMTRI.unfinishedPasses)(manifest, text) : Number(latest !== void 0))
  };
  const policy = {
    ...inputs,
    resume: chosen.resume,
    automatic: repo.host.automatic,
    ...pull?.fork && { "on-refusal": "clean" }
  };
  return {
    ...examination,
    ...surroundings,
    ...chosen,
    verdict: (0, import_chunk_NW47WEYY.decide)(facts, policy),
    heads,
    discussion: said,
    pullHistory: pullHistory && (0, import_chunk_NW47WEYY.valueOf)(pullHistory),
    checkpoints
  };
}
function evaluatePatiently(opened, options) {
  const { store, forge } = opened.repo;
  const until = (0, import_chunk_OWYEN6GX.tick)() + (0, import_chunk_WTZCLCI2.patienceOf)(options.inputs.budget);
  const withGit = () => store.privateRepo.connection.reads.patiently(until, () => evaluate(opened, options));
  return forge ? forge.api.retries.patiently(until, withGit) : withGit();
}
var NO_HOOKS = [
  ["core.hooksPath", "/dev/null"],
  ["core.fsmonitor", "false"]
];
var FETCH = [
  "fetch",
  "--progress",
  "--no-tags",
  "--no-write-fetch-head",
  "--no-recurse-submodules",
  "--no-auto-maintenance"
];
var CheckoutWriter = class {
  constructor(ours, layout) {
    this.ours = ours;
    this.layout = layout;
  }
  ours;
  layout;
  git(args, call = {}) {
    const identity = { GIT_COMMITTER_NAME: import_chunk_RMVYMTRI.SAVER.name, GIT_COMMITTER_EMAIL: import_chunk_RMVYMTRI.SAVER.email };
    const config = [...NO_HOOKS, ...call.config ?? []];
    return (0, import_chunk_RMVYMTRI.runGit)(this.ours.connection.git, args, { cwd: this.layout.root, env: identity, ...call, config });
  }
  async has(commit, cwd = this.layout.root) {
    return (await this.git(["cat-file", "-e", `${commit}^{commit}`], { cwd, accept: [1, 128] })).code === 0;
  }
  /** Fetches those of the remote's commits that the checkout lacks. A shallow checkout stays shallow. */
  async fetch(commits) {
    const wanted = [];
    for (const commit of commits) if (!await this.has(commit)) wanted.push(commit);
    if (wanted.length === 0) return;
    const depth = (0, import_node_fs.existsSync)((0, import_node_path4.join)(this.layout.commonDir, "shallow")) ? ["--depth=1"] : [];
    const { remote, reads } = this.ours.connection;
    const config = [...remote.config, ...this.ours.login()];
    await reads.retrying(
      (limits) => this.git([...FETCH, ...depth, "--", remote.url, ...wanted], { config, ...limits }),
      import_chunk_RMVYMTRI.worthRetrying
    );
  }
  /** Moves HEAD and the index through `commits`, which we made on top of `known`. The files are left alone. */
  async advance(from, commits, known2) {
    const tip = commits.at(-1) ?? from;
    const input = [tip, ...known2.map((id) => `^${id}`), ""].join("\n");
    const pack = await this.ours.run(["pack-objects", "--revs", "--stdout", "-q"], {
      input,
      mostBytes: 2 * import_chunk_VI634REA.LIMITS.totalBytes
    });
    await this.git(["index-pack", "--stdin"], { input: pack.stdout });
    await this.git(["read-tree", "-i", "-m", from, tip]);
    const steps = commits.filter((id) => id === tip || !known2.includes(id)).map((id) => `start
update HEAD ${id}
commit
`);
    const message = `${known2.includes(tip) ? "fast-forward" : "commit"}: restored from a checkpoint`;
    await this.git(["update-ref", "--create-reflog", "-m", message, "--stdin"], { input: steps.join("") }).catch(
      async (error) => {
        await this.git(["reset", "--quiet", from]);
        throw error;
      }
    );
  }
  isCheckedOut(path) {
    return (0, import_node_fs.existsSync)((0, import_node_path4.join)(this.layout.root, path, ".git"));
  }
  /** Brings each submodule that is checked out the commit that it is to be at. It changes no file. */
  async fetchSubmodules(pointers) {
    for (const { path, after } of pointers) {
      const cwd = (0, import_node_path4.join)(this.layout.root, path);
      if (after && this.isCheckedOut(path) && !await this.has(after.id, cwd))
        await this.git([...FETCH, "origin", after.id], { cwd });
    }
  }
  /** A pointer is no file, so it comes back in the index, and in the submodule's own HEAD if that is checked out. */
  async moveSubmodules(pointers) {
    for (const { path, after } of pointers) {
      const cwd = (0, import_node_path4.join)(this.layout.root, path);
      if (!after) (0, import_chunk_FZVOAD6O.remove)(cwd);
      else if (this.isCheckedOut(path)) await this.git(["checkout", "--quiet", "--detach", after.id], { cwd });
      else (0, import_node_fs.mkdirSync)(cwd, { recursive: true });
      const entry = after ? ["--add", "--replace", "--cacheinfo", after.mode, after.id] : ["--force-remove", "--"];
      await this.git(["update-index", ...entry, path]);
    }
  }
};
function planOf(repo, { verdict, mergePlan, pullHistory, preexisting }) {
  if (verdict.verdict === "resume") return mergePlan?.plan?.changes ?? [];
  const repair = verdict.reason === "mid-revert" ? pullHistory?.repair ?? [] : [];
  return planRestore(repo, repair, [], preexisting).overwrites.length > 0 ? [] : repair;
}
function conflictsOf({ verdict, saved, mergePlan }) {
  if (verdict.verdict !== "resume") return [];
  return [.../* @__PURE__ */ new Set([...saved?.conflicts ?? [], ...(0, import_chunk_RMVYMTRI.pathsOf)(mergePlan?.plan?.conflicts ?? [])])];
}
async function restoreChanges({ worktree }, { changes, replay, head }, preexisting, folder) {
  const needed = (0, import_chunk_RMVYMTRI.changesNotIn)(changes, preexisting.changes);
  const pointers = needed.filter(import_chunk_RMVYMTRI.touchesSubmodule);
  const { commits = [], known: known2 = [] } = replay ?? {};
  if (needed.length + commits.length === 0) return;
  const writer = new CheckoutWriter(worktree.privateRepo, worktree.layout);
  await writer.fetch(known2);
  await writer.fetchSubmodules(pointers);
  await applyChanges(
    worktree,
    needed.filter((change) => !(0, import_chunk_RMVYMTRI.touchesSubmodule)(change)),
    (0, import_node_path3.join)(folder, "backups"),
    async () => {
      if (commits.length > 0) await writer.advance(head, commits, known2);
      await writer.moveSubmodules(pointers).catch((error) => {
        throw new TornRestore(
          `A submodule could not be moved (${(0, import_chunk_RTC4DEY3.explain)(error)}). The checkpoint is intact. Dispatch again on a fresh checkout.`
        );
      });
    }
  );
}
var replayOf = ({ verdict, replay }) => verdict.verdict === "resume" ? replay : void 0;
async function restore({ repo, found }, inputs, evaluation, folder) {
  try {
    await restoreChanges(
      repo,
      { changes: planOf(repo, evaluation), replay: replayOf(evaluation), head: found.head },
      evaluation.preexisting,
      folder
    );
    return evaluation;
  } catch (error) {
    if (error instanceof TornRestore) throw error;
    const detail = `could not restore the work: ${(0, import_chunk_RTC4DEY3.explain)(error)}`;
    const refused = { ...evaluation.verdict, verdict: "clean", reason: "evaluation-failed", detail };
    return { ...evaluation, verdict: (0, import_chunk_NW47WEYY.underRefusalPolicy)(refused, { ...inputs, resume: evaluation.resume }) };
  }
}
async function changesAtTip({ history, store }, { manifest, tip }, targetTip) {
  const base = manifest?.base ?? await history.mergeBase(targetTip, tip.id);
  if (!base) throw new import_chunk_RTC4DEY3.Problem("it shares no history with the target");
  await store.fetch([base]);
  const read = await readWork({ store }, base, tip.id, manifest);
  if (read.is === "flawed") throw new import_chunk_RTC4DEY3.Problem(read.flaw);
  return read.saved.changes;
}
var MOST_SHOWN = 5;
function checkpointInQuestion({ judged, verdict, checkpoints }) {
  return judged ?? (verdict.reason === "other-name" ? checkpoints.find(import_chunk_RMVYMTRI.holdsWork) : void 0);
}
function unusedOf(evaluation) {
  return (0, import_chunk_RMVYMTRI.unusedCheckpoints)(evaluation.line, checkpointInQuestion(evaluation), evaluation.verdict);
}
async function readUnusedWork(repo, evaluation) {
  const { store, log } = repo;
  const { checkpoints, judged, saved, verdict, task, heads, target, preexisting } = evaluation;
  const names = unusedOf(evaluation).filter(import_chunk_RMVYMTRI.isReference).map(({ branch }) => branch).reverse();
  if (judged && verdict.verdict === "resume" && saved?.passedOver) names.unshift(judged.branch);
  const identity = { repository: repo.host.repository, subject: task.subject };
  const shown = names.flatMap(
    (name) => checkpoints.filter(({ branch, manifest }) => branch === name && !(manifest && (0, import_chunk_RMVYMTRI.whyForeign)(manifest, identity)))
  );
  const pieces = [];
  const add = (piece) => {
    const alike = pieces.filter(({ name }) => name === piece.name || name.startsWith(`${piece.name}.`)).length;
    pieces.push(alike > 0 ? { ...piece, name: `${piece.name}.${alike + 1}` } : piece);
  };
  for (const checkpoint of shown.slice(0, MOST_SHOWN)) {
    const { branch, manifest, tip } = checkpoint;
    await log.attempt(`show the agent ${(0, import_chunk_RTC4DEY3.code)(branch)}`, async () => {
      const verified = checkpoint === judged && verdict.verdict !== "resume" ? saved?.changes : void 0;
      const changes = verified ?? await changesAtTip(repo, checkpoint, heads.get(target) ?? preexisting.base);
      const pass = manifest?.pass.number ?? 0;
      if (changes.length > 0)
        add(await (0, import_chunk_JI5TLW4E.storePiece)(store, { name: `checkpoint-${pass}`, kind: "checkpoint", origin: branch, pass, changes }));
      const carried = verdict.verdict === "resume" ? saved?.reference ?? [] : [];
      for (const piece of manifest ? await readReference(store, tip.id, manifest) : []) {
        if (![...carried, ...pieces].some(({ name, blob }) => name === piece.name && blob === piece.blob)) add(piece);
      }
    });
  }
  return pieces;
}
var asBranch = ({ branch, tip }) => ({ branch, commit: tip.id });
function carriedJournal(host, evaluation) {
  const { verdict, saved, judged } = evaluation;
  if (verdict.verdict === "resume") return (0, import_chunk_CQY4NJ4T.compact)(stampRequests(saved?.journal ?? [], judged?.savedAt ?? Date.now()));
  const malformed = verdict.checks.some(({ reason, result }) => reason === "malformed" && result === "failed");
  const earlier = malformed ? [] : judged?.manifest?.journal ?? saved?.journal ?? latestManifest(host, evaluation)?.journal;
  return { records: (0, import_chunk_CQY4NJ4T.uncertainEffects)(earlier ?? []), forgotten: 0 };
}
var PASSES_REMEMBERED = 20;
function placeInLine(host, evaluation) {
  const manifest = latestManifest(host, evaluation);
  return {
    number: Math.max(0, ...evaluation.line.map((checkpoint) => checkpoint.manifest?.pass.number ?? 1)) + 1,
    history: (manifest ? [...manifest.history, manifest.pass] : []).slice(-PASSES_REMEMBERED).map(({ number, startedAt, start, ending, cause, used }) => ({ number, startedAt, start, ending, cause, used }))
  };
}
function isWhole({ manifest }, { passedOver, locked, omissions }) {
  return !passedOver && locked.length === 0 && (manifest !== void 0 || omissions.length === 0);
}
async function carriedOf(repo, name, evaluation) {
  const { judged, verdict } = evaluation;
  const [restored, replay] = [planOf(repo, evaluation), replayOf(evaluation)];
  const saved = verdict.verdict === "resume" ? evaluation.saved : void 0;
  const { from, decrypted = [], locked = [], reference = [], omissions = [], subjects = [] } = saved ?? {};
  const added = (0, import_chunk_RMVYMTRI.pathsOf)(restored.filter((change) => !change.before && !(0, import_chunk_RMVYMTRI.touchesSubmodule)(change)));
  return {
    restored,
    decrypted,
    locked,
    reference,
    from,
    head: replay?.commits.at(-1),
    foreign: replay?.foreign ?? [],
    pinned: await repo.log.attempt("check the ignore rules", () => repo.worktree.ignored(added)) ?? added,
    conflicts: conflictsOf(evaluation),
    omissions,
    subjects: subjects.filter((subject) => !replay?.subjects.includes(subject)),
    verifyOutput: saved && judged?.manifest?.stopped?.verifyOutput,
    previousTree: evaluation.saved?.tree,
    superseded: judged?.name === name && saved && isWhole(judged, saved) ? asBranch(judged) : void 0
  };
}
async function startOf({ repo, found }, evaluation, restored) {
  const { store, checkout, log } = repo;
  const { preexisting, refs, verdict, heads } = evaluation;
  const isRestored = (0, import_chunk_RMVYMTRI.byPath)(restored);
  const [reflog, tree] = await Promise.all([
    log.attempt("read the checkout's reflog", () => checkout.reflog()),
    // A fix that was put back counts as new work, so then the tree stays the base's.
    verdict.verdict === "resume" ? store.overlay(preexisting.base, restored) : preexisting.base
  ]);
  return {
    head: found.head,
    base: preexisting.base,
    tree,
    refs,
    worktrees: checkout.worktrees(),
    reflogStamp: checkout.reflogStamp(),
    detached: reflog?.left ?? [],
    heads: [...heads],
    preexisting: { ...preexisting, changes: preexisting.changes.filter(({ path }) => !isRestored.has(path)) }
  };
}
async function newPass(opened, { inputs, startedAt, clocks, watchdogScript, owner }, evaluation) {
  const { repo, found, git } = opened;
  const { task, pullHistory, verdict, orders, lastOrder } = evaluation;
  const folders = inputs["keep-dependencies"];
  const manifest = latestManifest(repo.host, evaluation);
  const text = task.text && (0, import_chunk_UO6D7IFZ.fingerprint)(task.text);
  const [carried, start, unusedWork] = await Promise.all([
    carriedOf(repo, inputs.name, evaluation),
    startOf(opened, evaluation, planOf(repo, evaluation)),
    verdict.verdict === "stop" ? [] : readUnusedWork(repo, evaluation)
  ]);
  const withoutSecrets2 = {
    ...inputs,
    token: void 0,
    "fallback-token": void 0,
    secrets: void 0,
    "encryption-key": void 0
  };
  return {
    id: (0, import_node_crypto.randomUUID)(),
    ...placeInLine(repo.host, evaluation),
    startedAt,
    clocks,
    settings: withoutSecrets2,
    host: repo.host,
    git,
    layout: found.layout,
    watchdogScript,
    owner,
    keeping: folders && {
      folders,
      node: (0, import_chunk_RMVYMTRI.nodeOnPath)(),
      key: JSON.stringify([repo.host.repository.name, inputs.name, task.subject.kind, task.subject.number])
    },
    subject: task.subject,
    target: evaluation.target,
    pull: task.pull && {
      ...task.pull,
      baseTip: pullHistory?.baseTip,
      mergeBase: pullHistory?.mergeBase,
      reverts: pullHistory?.reverts ?? []
    },
    fingerprint: text,
    startedClosed: task.closed,
    orders,
    lastOrder,
    unfinishedBefore: manifest ? (0, import_chunk_RMVYMTRI.unfinishedPasses)(manifest, text) : 0,
    start,
    carried,
    checkpoints: evaluation.line.filter(({ name }) => name === inputs.name).map((checkpoint) => ({ ...asBranch(checkpoint), empty: !(0, import_chunk_RMVYMTRI.holdsWork)(checkpoint) })),
    unused: unusedOf(evaluation),
    unusedWork,
    decisions: evaluation.answers?.decisions ?? [],
    began: { verdict: verdict.verdict, reason: verdict.reason }
  };
}
function takesComments({ repo, found, place }, subject) {
  const { comment } = place.event;
  if (comment && /^\s*\/checkpoint\b/i.test(comment.body)) return true;
  const { workflow } = repo.host;
  const text = workflow && (0, import_chunk_FZVOAD6O.readIfPresent)((0, import_node_path5.join)(found.layout.root, import_chunk_RMVYMTRI.WORKFLOWS, workflow.file));
  return (0, import_chunk_3NWPRLQC.startsOnComments)(text ?? "", subject);
}
function unmarkedBranches({ heads, checkpoints, task, target }, name) {
  return [...heads.keys()].filter((branch) => {
    const parsed = (0, import_chunk_RMVYMTRI.parseBranch)(branch);
    const isOurs = (parsed?.name === name || parsed?.name === "dev-lead") && parsed.form.is !== "ours" && (parsed.form.is === "dated" || parsed.name === "dev-lead") && parsed.subject.kind === task.subject.kind && parsed.subject.number === task.subject.number;
    return isOurs && branch !== target && !checkpoints.some((checkpoint) => checkpoint.branch === branch);
  });
}
function startReportOf(opened, inputs, evaluation, id) {
  const { repo } = opened;
  const { verdict, judged, saved, mergePlan, task, checkpoints, orders } = evaluation;
  const { host } = repo;
  const [resumed, replay] = [verdict.verdict === "resume" ? saved : void 0, replayOf(evaluation)];
  return {
    id,
    ...placeInLine(host, evaluation),
    at: Date.now(),
    verdict,
    subject: task.subject,
    target: evaluation.target,
    name: inputs.name,
    budget: inputs.budget,
    triggerLabel: inputs["trigger-label"],
    onComments: takesComments(opened, task.subject),
    where: { kind: host.kind, run: host.run, runUrl: host.runUrl, webUrl: host.webUrl },
    fork: task.pull?.fork ?? false,
    closed: task.closed,
    orders,
    checkpoint: judged && {
      ...asBranch(judged),
      savedAt: judged.savedAt,
      base: saved?.base ?? judged.manifest?.base,
      parkedWorkflows: judged.manifest?.parkedWorkflows !== void 0
    },
    imported: evaluation.imported,
    others: checkpoints.filter((other) => other !== judged && (0, import_chunk_RMVYMTRI.holdsWork)(other)).map(({ branch }) => branch),
    unused: unusedOf(evaluation).filter(import_chunk_RMVYMTRI.isReference),
    refused: verdict.verdict === "resume" || import_chunk_NW47WEYY.STOPS.includes(verdict.reason) || verdict.reason === "requested" ? void 0 : checkpointInQuestion(evaluation)?.branch,
    unmarked: unmarkedBranches(evaluation, inputs.name),
    restored: (0, import_chunk_RMVYMTRI.pathsOf)(planOf(repo, evaluation)),
    commits: replay && { kept: replay.subjects.length, folded: replay.folded, merged: replay.foreign.length > 0 },
    moved: mergePlan?.movements[0]?.commits ?? 0,
    conflicts: conflictsOf(evaluation),
    omissions: resumed?.omissions ?? [],
    passedOver: resumed?.passedOver,
    awaiting: evaluation.answers?.awaiting ?? []
  };
}
function briefOf(pass, opening, evaluation, preamble) {
  const { records, forgotten } = carriedJournal(pass.host, evaluation);
  const journal = (0, import_chunk_CQY4NJ4T.foldJournal)(records, pass.number);
  const resumed = pass.began.verdict === "resume" ? evaluation.judged?.manifest : void 0;
  return {
    preamble,
    opening,
    task: evaluation.task.text,
    earlier: [.../* @__PURE__ */ new Set([latestManifest(pass.host, evaluation), resumed])].filter(
      (manifest) => manifest !== void 0
    ),
    reference: [...pass.unusedWork, ...pass.carried.reference],
    policy: { ...pass.settings, "require-new-work": pass.settings["require-new-work"] && !pass.orders.accept },
    journal,
    forgottenNotes: forgotten,
    approvals: (0, import_chunk_NCWNY3PH.approvalsNow)(pass, journal),
    subjects: pass.carried.subjects,
    pinned: pass.carried.pinned,
    decrypted: (0, import_chunk_RMVYMTRI.pathsOf)(pass.carried.decrypted),
    targetPaths: evaluation.mergePlan?.targetPaths ?? [],
    comments: evaluation.discussion.comments,
    threads: pass.threads?.filter(({ resolved }) => !resolved) ?? [],
    timeLeft: (0, import_chunk_MYRB42Q6.timeLeft)(pass)
  };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  asBranch,
  briefOf,
  carriedJournal,
  changesAtTip,
  evaluate,
  evaluatePatiently,
  newPass,
  planReplay,
  planRestore,
  readReference,
  readTaskFile,
  restore,
  restoreChanges,
  startReportOf,
  unpack,
  whyUnusable
});
