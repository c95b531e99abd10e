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
  NOTHING_TO_EXAMINE: () => NOTHING_TO_EXAMINE,
  NOT_APPLICABLE: () => NOT_APPLICABLE,
  TornRestore: () => TornRestore,
  applyChanges: () => applyChanges,
  derive: () => derive,
  examineCheckpoint: () => examineCheckpoint,
  examineWork: () => examineWork,
  findCheckpoints: () => findCheckpoints,
  known: () => known,
  planRestore: () => planRestore,
  readWork: () => readWork,
  stampRequests: () => stampRequests,
  tryFact: () => tryFact,
  unpack: () => unpack,
  valueOf: () => valueOf,
  withoutForeignContent: () => withoutForeignContent
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_5P3JAO7H = require("./chunk-5P3JAO7H.js");
var import_chunk_IJXFHJOS = require("./chunk-IJXFHJOS.js");
var import_chunk_GWVAKTBZ = require("./chunk-GWVAKTBZ.js");
var import_chunk_SIFRZXN3 = require("./chunk-SIFRZXN3.js");
var import_chunk_UB6IN6H5 = require("./chunk-UB6IN6H5.js");
var import_chunk_4DRPCB46 = require("./chunk-4DRPCB46.js");
var import_chunk_ZC7QNHMV = require("./chunk-ZC7QNHMV.js");
var import_chunk_MQYKFKU2 = require("./chunk-MQYKFKU2.js");
var import_chunk_3GAZ5LUJ = require("./chunk-3GAZ5LUJ.js");
var import_chunk_V5M66XOS = require("./chunk-V5M66XOS.js");
var import_chunk_3QLMD3I6 = require("./chunk-3QLMD3I6.js");
var import_chunk_ITUZQG74 = require("./chunk-ITUZQG74.js");
var import_chunk_JGZ7KM2E = require("./chunk-JGZ7KM2E.js");
var fs = __toESM(require("node:fs"));
var import_node_path = require("node:path");
var known = (value) => ({ is: "known", value });
var NOT_APPLICABLE = { is: "moot" };
async function tryFact(what, find) {
  try {
    return known(await find());
  } catch (error) {
    return { is: "unknown", why: `could not ${what}: ${(0, import_chunk_V5M66XOS.explain)(error)}` };
  }
}
function derive(fact, next) {
  return fact.is === "known" ? next(fact.value) : fact;
}
var valueOf = (fact) => fact.is === "known" ? fact.value : void 0;
var MOST_DIFF_BYTES = import_chunk_ITUZQG74.LIMITS.changedFiles * 1e3;
var flawed = (flaw) => ({ is: "flawed", flaw });
var NOTHING_ELSE = { journal: [], omissions: [], subjects: [], conflicts: [] };
async function readWork({ store }, base, tip, parked) {
  const tooMany = flawed(`it changes more than ${(0, import_chunk_V5M66XOS.count)(2 * import_chunk_ITUZQG74.LIMITS.changedFiles, "file")}`);
  const difference = await store.diff(base, tip, MOST_DIFF_BYTES).catch((error) => {
    if (error instanceof import_chunk_SIFRZXN3.GitError && error.how === "too-much") return void 0;
    throw error;
  });
  if (!difference || difference.length > 2 * import_chunk_ITUZQG74.LIMITS.changedFiles) return tooMany;
  const listed = (0, import_chunk_GWVAKTBZ.workOf)(difference, parked);
  const unsafe = (0, import_chunk_SIFRZXN3.firstUnsafePath)(difference) ?? (0, import_chunk_SIFRZXN3.firstUnsafePath)(listed);
  if (unsafe !== void 0) return flawed(`it holds the unsafe path ${(0, import_chunk_V5M66XOS.code)(unsafe)}`);
  const tree = await store.overlay(base, listed);
  const changes = await store.diff(base, tree);
  const named = new Set((0, import_chunk_SIFRZXN3.pathsOf)(listed));
  const replaced = changes.find(({ path }) => !named.has(path));
  if (replaced) return flawed(`it holds a path that goes through ${(0, import_chunk_V5M66XOS.code)(replaced.path)}`);
  return { is: "sound", saved: { ...NOTHING_ELSE, base, changes, tree } };
}
async function withoutForeignContent({ store, worktree }, saved) {
  const filtered = await worktree.filters((0, import_chunk_SIFRZXN3.pathsOf)(saved.changes.filter(({ after }) => after)), []);
  const omissions = saved.changes.flatMap((change) => {
    if ((0, import_chunk_SIFRZXN3.touchesSubmodule)(change)) return [{ path: change.path, reason: "submodule" }];
    return filtered.has(change.path) ? [{ path: change.path, reason: "filtered" }] : [];
  });
  if (!omissions[0]) return saved;
  const left = new Set((0, import_chunk_SIFRZXN3.pathsOf)(omissions));
  const changes = saved.changes.filter(({ path }) => !left.has(path));
  const tree = await store.overlay(saved.base, changes);
  return { ...saved, changes, tree, omissions: [...saved.omissions, ...omissions] };
}
var MOST_AUTHORS_CHECKED = 10;
function stampRequests(journal, savedAt) {
  const askedAt2 = new Date(savedAt).toISOString();
  return journal.map((record) => record.type === "approval" ? { askedAt: askedAt2, ...record } : record);
}
var askedAt = (request) => Math.floor(Date.parse(request.askedAt ?? "") / 1e3) * 1e3;
async function digestInSnapshot({ store }, commit, request) {
  const entry = (await store.entries(commit, [request.id])).get(request.id);
  const content = (0, import_chunk_SIFRZXN3.isRegularFile)(entry) ? (await store.blobs([entry.id])).get(entry.id) : void 0;
  const forms = content ? [content, Buffer.from(content.toString("latin1").replace(/\r?\n/g, "\r\n"), "latin1")] : [];
  return forms.map(import_chunk_3GAZ5LUJ.sha256).find((digest) => digest === request.sha256);
}
async function readComments(repo, subject, checkpoint, approved) {
  const { forge } = repo;
  const requests = (0, import_chunk_3QLMD3I6.foldJournal)(
    stampRequests(checkpoint.manifest?.journal ?? [], checkpoint.savedAt),
    import_chunk_3QLMD3I6.IMPORTED
  ).approvals;
  const since = Math.min(checkpoint.startedAt, ...requests.map(askedAt));
  const all = await forge?.issue(subject).commentsSince(since) ?? [];
  const comments = all.filter(({ body }) => !`
${body}`.includes(`
${import_chunk_4DRPCB46.NOTICE_MARKER}`));
  const people = comments.filter(({ byBot }) => !byBot);
  const answers = people.flatMap(
    ({ author, body, createdAt }) => (0, import_chunk_5P3JAO7H.approvalCommands)(body).flatMap((command) => {
      const request = requests.find(({ id }) => id === command.path);
      return request && createdAt >= askedAt(request) ? [{ ...command, sha256: request.sha256, by: author }] : [];
    })
  );
  const withRole = people.flatMap(({ author, mayBeMaintainer }) => mayBeMaintainer ? author : []);
  const latestAuthors = [...new Set(withRole.reverse())].slice(0, MOST_AUTHORS_CHECKED);
  const authors = [.../* @__PURE__ */ new Set([...answers.map(({ by }) => by), ...latestAuthors])];
  const mayWrite = await Promise.all(authors.map(async (author) => forge?.mayWrite(author)));
  const maintainers = new Set(authors.filter((_, index) => mayWrite[index]));
  const decisions = [
    ...answers.filter(({ by }) => maintainers.has(by)),
    ...requests.flatMap(
      ({ id: path, sha256: digest }) => approved.includes(path) ? [{ decision: "approved", path, sha256: digest, by: "the user" }] : []
    )
  ];
  const awaiting = [];
  for (const request of requests) {
    const current = await digestInSnapshot(repo, checkpoint.tip.id, request);
    if ((0, import_chunk_5P3JAO7H.approvalState)({ path: request.id, sha256: request.sha256 }, current, decisions) === "awaiting")
      awaiting.push(request.id);
  }
  return {
    comments: comments.filter(({ createdAt }) => createdAt >= Math.floor(checkpoint.startedAt / 1e3) * 1e3).map((comment) => ({ ...comment, byMaintainer: !comment.byBot && maintainers.has(comment.author) })),
    decisions,
    awaiting
  };
}
function filesBelow(root, folder) {
  return fs.readdirSync((0, import_chunk_UB6IN6H5.onDisk)(root, folder), { encoding: "buffer" }).flatMap((name) => {
    const path = `${folder}/${(0, import_chunk_UB6IN6H5.decodeName)(name)}`;
    return fs.lstatSync((0, import_chunk_UB6IN6H5.onDisk)(root, path)).isDirectory() ? filesBelow(root, path) : path;
  });
}
function obstacles(root, changes) {
  const deleted = new Set((0, import_chunk_SIFRZXN3.pathsOf)(changes.filter(({ after }) => !after)));
  const deletedNames = new Set([...deleted].map((path) => path.toLowerCase()));
  const found = changes.flatMap(({ path, before, after }) => {
    const blocking = (0, import_chunk_JGZ7KM2E.foldersOf)(path).find((folder) => (0, import_chunk_MQYKFKU2.statIfPresent)((0, import_chunk_UB6IN6H5.onDisk)(root, folder))?.isDirectory() === false);
    if (blocking) return deleted.has(blocking) ? [] : blocking;
    const stat = (0, import_chunk_MQYKFKU2.statIfPresent)((0, import_chunk_UB6IN6H5.onDisk)(root, path));
    if (before || !after || !stat) return [];
    if (stat.isDirectory()) return filesBelow(root, path).filter((file) => !deleted.has(file));
    return deletedNames.has(path.toLowerCase()) ? [] : path;
  });
  return [...new Set(found)];
}
function removeWithEmptyFolders(root, path) {
  if ((0, import_chunk_MQYKFKU2.statIfPresent)((0, import_chunk_UB6IN6H5.onDisk)(root, path))?.isDirectory() === false) fs.unlinkSync((0, import_chunk_UB6IN6H5.onDisk)(root, path));
  for (const folder of (0, import_chunk_JGZ7KM2E.foldersOf)(path).reverse()) {
    try {
      fs.rmdirSync((0, import_chunk_UB6IN6H5.onDisk)(root, folder));
    } catch (error) {
      if ((0, import_chunk_V5M66XOS.hasCode)(error, "ENOTEMPTY", "EEXIST", "ENOTDIR", "EACCES", "EBUSY")) return;
      if (!(0, import_chunk_V5M66XOS.hasCode)(error, "ENOENT")) throw error;
    }
  }
}
function copy(from, to) {
  if (fs.lstatSync(from).isSymbolicLink()) fs.symlinkSync(fs.readlinkSync(from, "buffer"), to);
  else fs.copyFileSync(from, to);
}
var TornRestore = class extends import_chunk_V5M66XOS.Problem {
};
async function applyChanges(worktree, changes, backups) {
  const { root } = worktree.layout;
  const isFile = (path) => (0, import_chunk_MQYKFKU2.statIfPresent)((0, import_chunk_UB6IN6H5.onDisk)(root, path))?.isDirectory() === false;
  const outOfSight = (0, import_chunk_SIFRZXN3.pathsOf)(changes.filter(({ path, after }) => !after && !isFile(path)));
  if (outOfSight[0]) throw new import_chunk_V5M66XOS.Problem(`the work deletes ${(0, import_chunk_V5M66XOS.codeList)(outOfSight)}, outside this sparse checkout`);
  const existing = (0, import_chunk_SIFRZXN3.pathsOf)(changes.filter(({ path, before }) => before && isFile(path)));
  const added = (0, import_chunk_SIFRZXN3.pathsOf)(changes).filter((path) => !isFile(path));
  const wanted = new Map(changes.flatMap(({ path, after }) => after ? [[path, after]] : []));
  fs.mkdirSync(backups, { recursive: true });
  existing.forEach((path, index) => {
    copy((0, import_chunk_UB6IN6H5.onDisk)(root, path), (0, import_node_path.join)(backups, String(index)));
  });
  try {
    for (const { path, after } of changes) if (!after) removeWithEmptyFolders(root, path);
    await worktree.write(wanted);
    const written = await worktree.hash([...wanted.keys()], wanted);
    const wrong = [...wanted].find(([path, entry]) => !(0, import_chunk_SIFRZXN3.sameEntry)(written.get(path), entry));
    if (wrong) throw new import_chunk_V5M66XOS.Problem(`${(0, import_chunk_V5M66XOS.code)(wrong[0])} did not come back as it was saved`);
  } catch (error) {
    try {
      for (const path of added) removeWithEmptyFolders(root, path);
      existing.forEach((path, index) => {
        const backup = (0, import_node_path.join)(backups, String(index));
        const untouched = isFile(path) && fs.lstatSync((0, import_chunk_UB6IN6H5.onDisk)(root, path)).ctimeMs < fs.lstatSync(backup).ctimeMs;
        if (untouched) return;
        (0, import_chunk_MQYKFKU2.remove)((0, import_chunk_UB6IN6H5.onDisk)(root, path));
        fs.mkdirSync((0, import_chunk_UB6IN6H5.onDisk)(root, (0, import_chunk_JGZ7KM2E.foldersOf)(path).at(-1) ?? ""), { recursive: true });
        copy(backup, (0, import_chunk_UB6IN6H5.onDisk)(root, path));
      });
    } catch (second) {
      const causes = `Restoring failed (${(0, import_chunk_V5M66XOS.explain)(error)}), and so did undoing it (${(0, import_chunk_V5M66XOS.explain)(second)}).`;
      throw new TornRestore(`${causes} The checkpoint is intact. Dispatch again on a fresh checkout.`);
    }
    throw error;
  } finally {
    (0, import_chunk_MQYKFKU2.remove)(backups);
  }
}
function planRestore(repo, changes, conflicts, preexisting) {
  const needed = (0, import_chunk_SIFRZXN3.changesNotIn)(changes, preexisting.changes);
  const dirty = (0, import_chunk_SIFRZXN3.byPath)(preexisting.changes);
  const isDirty = (path) => dirty.has(path) || preexisting.omissions.some((omission) => (0, import_chunk_ZC7QNHMV.covers)(omission, path));
  const overwrites = [...(0, import_chunk_SIFRZXN3.pathsOf)(needed).filter(isDirty), ...obstacles(repo.worktree.layout.root, needed)];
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
  const ours = (0, import_chunk_SIFRZXN3.byPath)(saved.changes);
  const overlap = (0, import_chunk_SIFRZXN3.pathsOf)(theirs).filter((path) => ours.has(path));
  const movement = { commits: commits.length, overlap, conflicts: merge.conflicts };
  return { movement, tree: merge.tree, paths: (0, import_chunk_SIFRZXN3.pathsOf)(theirs), changesNothing: merge.changesNothing };
}
async function planMerge(repo, saved, targetTip, preexisting) {
  const live = await onto(repo, saved, targetTip);
  const mergePlan = {
    // Work that had to leave something out cannot be said to have landed.
    landed: live.changesNothing && saved.changes.length > 0 && !(0, import_chunk_ZC7QNHMV.missingWork)(saved.omissions)[0],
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
var NO_MANIFEST = { flaw: "it has no manifest" };
async function readManifests(store, commits) {
  const infos = await store.info(commits.map((commit) => `${commit}:${import_chunk_GWVAKTBZ.MANIFEST_PATH}`));
  if (!infos.some(Boolean)) return infos.map(() => void 0);
  const readable = infos.flatMap(
    (info) => info?.type === "blob" && info.bytes <= import_chunk_ITUZQG74.LIMITS.manifestBytes ? info.id : []
  );
  const [blobs, { parseManifest }] = await Promise.all([store.blobs(readable), Promise.resolve().then(() => __toESM(require("./manifest-5H2WF3RR.js")))]);
  return infos.map((info) => {
    if (!info) return void 0;
    const text = blobs.get(info.id)?.toString();
    if (text !== void 0) return parseManifest(text);
    return {
      flaw: info.type === "blob" ? `its manifest is over ${import_chunk_ITUZQG74.LIMITS.manifestBytes / 1e6} MB` : "its manifest is no file"
    };
  });
}
async function findCheckpoints(store, heads, wanted) {
  const named = [...heads].flatMap(([branch, id]) => {
    const parsed = (0, import_chunk_4DRPCB46.parseBranch)(branch);
    return parsed && wanted(parsed, branch) ? { ...parsed, branch, id } : [];
  });
  if (!named[0]) return [];
  const ids = named.map(({ id }) => id);
  await store.fetch(ids);
  const [tips, files] = await Promise.all([store.commits(ids), readManifests(store, ids)]);
  return named.flatMap(({ id, ...parsed }, index) => {
    const tip = tips.get(id);
    const marked = (0, import_chunk_4DRPCB46.markerName)(tip?.subject ?? "");
    if (!tip || !marked && parsed.form.is !== "ours") return [];
    const file = files[index] ?? (parsed.form.is === "ours" ? NO_MANIFEST : void 0);
    const manifest = file && "manifest" in file ? file.manifest : void 0;
    const startedAt = parsed.form.is === "dated" ? parsed.form.startedAt : tip.committedAt;
    return [
      {
        ...parsed,
        name: marked ?? parsed.name,
        tip,
        editedByHand: !marked,
        file,
        manifest,
        startedAt: manifest ? Date.parse(manifest.pass.startedAt) : startedAt,
        savedAt: manifest ? Date.parse(manifest.savedAt) : tip.committedAt
      }
    ];
  }).sort((a, b) => b.startedAt - a.startedAt || b.savedAt - a.savedAt);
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
  const reverts = await (0, import_chunk_GWVAKTBZ.standing)(store, await (0, import_chunk_GWVAKTBZ.remoteTempCommits)(repo, commits), read.saved.tree);
  if (reverts[0] ?? (await (0, import_chunk_IJXFHJOS.markedFiles)(store, base, read.saved.tree))[0]) return { is: "unsettled" };
  const subjects = commits.flatMap(({ subject }) => (0, import_chunk_4DRPCB46.markerName)(subject) ? [] : subject).reverse();
  return { is: "sound", saved: await withoutForeignContent(repo, { ...read.saved, subjects }) };
}
async function snapshotAt({ store }, commit) {
  try {
    await store.fetch([commit]);
  } catch (error) {
    if ((0, import_chunk_SIFRZXN3.isMissingObject)(error)) return { flaw: "it names a snapshot that the remote does not have" };
    throw error;
  }
  const [file = NO_MANIFEST] = await readManifests(store, [commit]);
  return "flaw" in file ? file : { commit, manifest: file.manifest };
}
async function withHandEdits(repo, { tip }, manifest, targetTip) {
  const { history, store } = repo;
  const merged = await history.mergeBase(targetTip, tip.id);
  const base = merged && await history.contains(merged, manifest.base) ? merged : manifest.base;
  await store.fetch([base]);
  const read = await readWork(repo, base, tip.id, manifest.parkedWorkflows);
  return read.is === "sound" ? { is: "sound", saved: await withoutForeignContent(repo, read.saved) } : read;
}
async function unpack(repo, checkpoint, expected) {
  const { history, store } = repo;
  const { tip, editedByHand } = checkpoint;
  const { targetTip } = expected;
  if (!checkpoint.file) return unpackDevLead(repo, checkpoint, targetTip);
  const marked = editedByHand ? (await history.line(tip.id)).find(({ subject }) => (0, import_chunk_4DRPCB46.markerName)(subject))?.id : tip.id;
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
  const verified = await readWork(repo, manifest.base, commit, manifest.parkedWorkflows);
  if (verified.is !== "sound") return verified;
  const intact = (0, import_chunk_GWVAKTBZ.digestOfWork)(manifest.base, verified.saved.tree) === manifest.digest;
  if (!intact || verified.saved.changes.some(import_chunk_SIFRZXN3.touchesSubmodule)) return flawed("its files do not match its digest");
  const read = editedByHand && settled ? await withHandEdits(repo, checkpoint, manifest, targetTip) : verified;
  if (read.is !== "sound") return read;
  const more = manifest.moreOmissions > 0 ? [{ path: `${manifest.moreOmissions} more paths`, reason: "bulk" }] : [];
  const saved = {
    ...read.saved,
    journal: (0, import_chunk_3QLMD3I6.rewindTasks)(last.manifest.journal, manifest.journal),
    omissions: [...manifest.omissions, ...more, ...read.saved.omissions],
    subjects: manifest.subjects,
    conflicts: manifest.conflicts,
    passedOver: settled ? void 0 : last.manifest.unsettled
  };
  return { is: "sound", saved };
}
var NOTHING_TO_EXAMINE = {
  facts: {
    running: NOT_APPLICABLE,
    editedByHand: NOT_APPLICABLE,
    flaw: NOT_APPLICABLE,
    blockers: NOT_APPLICABLE,
    unfinishedPasses: NOT_APPLICABLE,
    age: NOT_APPLICABLE,
    issue: NOT_APPLICABLE,
    settled: NOT_APPLICABLE,
    baseInTarget: NOT_APPLICABLE,
    landed: NOT_APPLICABLE,
    movements: NOT_APPLICABLE,
    baseInCheckout: NOT_APPLICABLE,
    overwrites: NOT_APPLICABLE
  }
};
async function examineWork(repo, unpacked, { targetTip, preexisting }) {
  const content = valueOf(unpacked);
  const saved = content?.is === "sound" ? content.saved : void 0;
  const mergePlan = saved ? await tryFact("compare the saved work with the target", () => planMerge(repo, saved, targetTip, preexisting)) : NOT_APPLICABLE;
  const facts = {
    flaw: derive(unpacked, (value) => known(value.is === "flawed" ? value.flaw : void 0)),
    settled: derive(unpacked, ({ is }) => is === "flawed" ? NOT_APPLICABLE : known(is !== "unsettled")),
    baseInTarget: derive(
      unpacked,
      ({ is }) => is === "flawed" || is === "unsettled" ? NOT_APPLICABLE : known(is === "sound")
    ),
    landed: derive(mergePlan, ({ landed }) => known(landed)),
    movements: derive(mergePlan, ({ movements }) => known(movements)),
    baseInCheckout: derive(mergePlan, ({ plan }) => known(plan !== void 0)),
    overwrites: derive(mergePlan, ({ plan }) => plan ? known(plan.overwrites) : NOT_APPLICABLE)
  };
  return { facts, saved, mergePlan: valueOf(mergePlan) };
}
async function isRunning({ forge, host, log }, { manifest }) {
  const run = manifest?.pass.ending ? void 0 : manifest?.pass.run;
  if (!run || !forge?.hasGraphql || run.id === host.run.id && run.attempt < host.run.attempt) return false;
  return await log.attempt(
    "ask whether the last pass is still running, so it counts as interrupted",
    () => forge.isRunning(run)
  ) ?? false;
}
async function issueState({ forge }, checkpoint, setting) {
  const { manifest, file, form } = checkpoint;
  if (manifest) {
    return known(
      manifest.fingerprint ? manifest.fingerprint === setting.fingerprint ? "same" : "changed" : "unrecorded"
    );
  }
  if (file || form.is !== "dated" || !forge?.hasGraphql || setting.subject.kind === "pr") return known("unrecorded");
  return tryFact(
    "read the issue's edits",
    async () => await forge.issue(setting.subject).lastEdited() < form.startedAt ? "same" : "changed"
  );
}
async function examineCheckpoint(repo, checkpoint, setting) {
  const { subject, target, targetTip } = setting;
  const { unfinishedPasses, whyForeign } = await Promise.resolve().then(() => __toESM(require("./manifest-5H2WF3RR.js")));
  const identity = { repository: repo.host.repository, subject, target };
  const unpacking = tryFact(
    "read the saved work",
    () => unpack(repo, checkpoint, { targetTip, whyForeign: (manifest2) => whyForeign(manifest2, identity) })
  );
  const [work, running, issue, conversation] = await Promise.all([
    unpacking.then((unpacked) => examineWork(repo, unpacked, setting)),
    isRunning(repo, checkpoint),
    issueState(repo, checkpoint, setting),
    tryFact("read the issue's comments", () => readComments(repo, subject, checkpoint, setting.approved))
  ]);
  const { manifest } = checkpoint;
  return {
    ...work,
    conversation: valueOf(conversation),
    facts: {
      ...work.facts,
      running: known(running),
      editedByHand: known(checkpoint.editedByHand),
      blockers: derive(
        conversation,
        ({ awaiting }) => known(awaiting.map((path) => `${(0, import_chunk_V5M66XOS.code)(path)} awaits a maintainer's approval`))
      ),
      unfinishedPasses: known(manifest ? unfinishedPasses(manifest, setting.fingerprint) : 1),
      age: known(Date.now() - checkpoint.savedAt),
      issue
    }
  };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  NOTHING_TO_EXAMINE,
  NOT_APPLICABLE,
  TornRestore,
  applyChanges,
  derive,
  examineCheckpoint,
  examineWork,
  findCheckpoints,
  known,
  planRestore,
  readWork,
  stampRequests,
  tryFact,
  unpack,
  valueOf,
  withoutForeignContent
});
