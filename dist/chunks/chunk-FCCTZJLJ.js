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
  baseOf: () => baseOf,
  currentBase: () => currentBase,
  diffWorkspace: () => diffWorkspace,
  dirtyWorktrees: () => dirtyWorktrees,
  filterChanges: () => filterChanges,
  hasSecretName: () => hasSecretName,
  isReadable: () => isReadable,
  newestShared: () => newestShared
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_TLL6B22Z = require("./chunk-TLL6B22Z.js");
var import_chunk_GWVAKTBZ = require("./chunk-GWVAKTBZ.js");
var import_chunk_SIFRZXN3 = require("./chunk-SIFRZXN3.js");
var import_chunk_UB6IN6H5 = require("./chunk-UB6IN6H5.js");
var import_chunk_ZC7QNHMV = require("./chunk-ZC7QNHMV.js");
var import_chunk_MQYKFKU2 = require("./chunk-MQYKFKU2.js");
var import_chunk_3GAZ5LUJ = require("./chunk-3GAZ5LUJ.js");
var import_chunk_V5M66XOS = require("./chunk-V5M66XOS.js");
var import_chunk_ITUZQG74 = require("./chunk-ITUZQG74.js");
var import_chunk_JGZ7KM2E = require("./chunk-JGZ7KM2E.js");
var import_node_path = require("node:path");
var import_node_fs = require("node:fs");
async function newestShared(repo, tip, head, floor) {
  const { checkout, history, store } = repo;
  const adopt = (commit) => {
    store.adopt(commit);
    return commit;
  };
  if (head === tip || head === floor) return adopt(head);
  const local = (await checkout.commits([head])).map(({ id }) => id);
  if (local.includes(tip)) return adopt(tip);
  const shared = await history.search(tip, (ids) => {
    const remote = new Set(ids);
    return local.find((id) => remote.has(id));
  });
  const newest = local.find((id) => id === shared || id === floor);
  if (newest) return adopt(newest);
  try {
    const base = await history.mergeBase(tip, local.at(-1) ?? head);
    if (base) await store.fetch([base]);
    return base;
  } catch (error) {
    if ((0, import_chunk_SIFRZXN3.isMissingObject)(error)) return void 0;
    throw error;
  }
}
async function baseOf(context, head, refs) {
  const { pass, files, remote, checkout, store, log } = context;
  const known = files.base.read()?.base ?? pass.start.base;
  if (head === known || pass.pull?.fork) return known;
  const live = await log.attempt("ask the remote where the target stands", async () => {
    const tip = (await remote.heads()).get(pass.target);
    return (tip && await newestShared(context, tip, head, known)) ?? known;
  });
  if (live) return live;
  const lastSeen = refs[`refs/remotes/origin/${pass.target}`];
  const base = (await checkout.commits([head], [known])).find(({ id }) => id === lastSeen)?.id ?? known;
  store.adopt(base);
  return base;
}
async function currentBase(context, refs, fresh) {
  const { files, pass } = context;
  const cached = files.base.read();
  const head = refs.HEAD;
  if (!head) return cached?.base ?? pass.start.base;
  const tracking = refs[`refs/remotes/origin/${pass.target}`] ?? "";
  if (cached?.head === head && cached.tracking === tracking && !fresh) return cached.base;
  const base = await baseOf(context, head, refs);
  if (cached?.head !== head || cached.base !== base || cached.tracking !== tracking)
    files.base.write({ head, base, tracking });
  return base;
}
async function isDirty(worktree, folder, gitDir, commit) {
  const env = {
    GIT_WORK_TREE: folder,
    GIT_INDEX_FILE: (0, import_node_path.join)(gitDir, "index"),
    GIT_NO_LAZY_FETCH: "1",
    ...(0, import_chunk_MQYKFKU2.statIfPresent)((0, import_node_path.join)(gitDir, "objects")) && { GIT_ALTERNATE_OBJECT_DIRECTORIES: (0, import_node_path.join)(gitDir, "objects") }
  };
  const onDisk2 = ["ls-files", "--modified", "--others", "--exclude-standard", "--directory", "--no-empty-directory"];
  const staged = ["diff-index", "--cached", "--name-only", commit, "--"];
  const results = await Promise.all(
    [onDisk2, staged].map((ask) => worktree.run(ask, { cwd: folder, env, accept: [128] }))
  );
  return results.some(({ stdout }) => stdout.length > 0) || results[0]?.code !== 0;
}
async function dirtySubmodules(worktree) {
  const { root } = worktree.layout;
  if (!(0, import_chunk_MQYKFKU2.statIfPresent)((0, import_node_path.join)(root, ".gitmodules"))?.isFile()) return [];
  const args = ["config", "--file", ".gitmodules", "--list", "--show-scope", "-z"];
  const declared = (0, import_chunk_TLL6B22Z.parseConfig)((await worktree.run(args, { accept: [128] })).stdout);
  const dirty = [];
  for (const { value: path } of declared.filter(({ key }) => /^submodule\..*\.path$/.test(key))) {
    const [folder, link] = [(0, import_node_path.join)(root, path), (0, import_node_path.join)(root, path, ".git")];
    const stat = (0, import_chunk_MQYKFKU2.statIfPresent)(link);
    if (!stat) continue;
    const gitDir = stat.isFile() ? (0, import_node_path.resolve)(folder, (0, import_chunk_MQYKFKU2.readIfPresent)(link)?.replace("gitdir:", "").trim() ?? "") : link;
    if (await isDirty(worktree, folder, gitDir, `HEAD:${path}`)) dirty.push(path);
  }
  return dirty;
}
async function dirtyWorktrees(worktree, since, refs) {
  const all = (0, import_node_path.join)(worktree.layout.commonDir, "worktrees");
  const dirty = [];
  for (const gitDir of (0, import_chunk_MQYKFKU2.listFolder)(all).map((name) => (0, import_node_path.join)(all, name))) {
    const link = (0, import_node_path.join)(gitDir, "gitdir");
    if (((0, import_chunk_MQYKFKU2.statIfPresent)(link)?.mtimeMs ?? 0) < since) continue;
    const folder = (0, import_node_path.dirname)((0, import_node_path.resolve)(gitDir, (0, import_chunk_MQYKFKU2.readIfPresent)(link)?.trim() ?? ""));
    if (!(0, import_chunk_MQYKFKU2.statIfPresent)(folder)) continue;
    const head = (0, import_chunk_MQYKFKU2.readIfPresent)((0, import_node_path.join)(gitDir, "HEAD"))?.replace("ref:", "").trim() ?? "";
    const commit = refs[head] ?? head;
    if (!Object.values(refs).includes(commit) || await isDirty(worktree, folder, gitDir, commit)) dirty.push(folder);
  }
  return dirty;
}
function dependencyFolder(path, environments) {
  return (0, import_chunk_JGZ7KM2E.foldersOf)(path).find(
    (folder) => environments.has(folder) || /^(node_modules|bower_components|__pycache__)$/.test((0, import_chunk_JGZ7KM2E.fileName)(folder))
  );
}
var sum = (files, weigh) => files.reduce((total, file) => total + weigh(file), 0);
function heaviestPart(files, prefix, weigh) {
  const parts = /* @__PURE__ */ new Map();
  for (const file of files) {
    const slash = file.path.indexOf("/", prefix.length);
    const key = slash < 0 ? (0, import_chunk_ZC7QNHMV.kindOf)(file.path) : file.path.slice(0, slash + 1);
    const part = parts.get(key);
    if (part) part.push(file);
    else parts.set(key, [file]);
  }
  return [...parts].map((part) => ({ part, weight: sum(part[1], weigh) })).reduce((best, next) => next.weight > best.weight ? next : best).part;
}
function heaviestGroup(files, weigh) {
  let [name, group] = heaviestPart(files, "", weigh);
  while (name.endsWith("/")) {
    const [innerName, inner] = heaviestPart(group, name, weigh);
    if (sum(inner, weigh) < 0.8 * sum(group, weigh)) break;
    [name, group] = [innerName, inner];
  }
  return [name.replace(/\/$/, ""), group];
}
function trimBulk(files) {
  let kept = [...files];
  const omissions = [];
  for (; ; ) {
    const tooMany = kept.length > import_chunk_ITUZQG74.LIMITS.changedFiles;
    if (!tooMany && sum(kept, (file) => file.bytes) <= import_chunk_ITUZQG74.LIMITS.totalBytes) return { kept, omissions };
    const weigh = (file) => tooMany ? 1 : file.bytes;
    const added = kept.filter((file) => file.isNew);
    const pool = sum(added, weigh) * 2 >= sum(kept, weigh) ? added : kept;
    const [path, group] = omissions.length < 50 ? heaviestGroup(pool, weigh) : [import_chunk_ZC7QNHMV.EVERYWHERE, pool];
    const dropped = new Set(group);
    kept = kept.filter((file) => !dropped.has(file));
    omissions.push({ path, reason: "bulk" });
  }
}
var TEMPLATE = /[._-](example|sample|template|tmpl|tpl|dist|defaults?|schema)([._-][^/]*)?$/i;
var NAMES = [
  /\.env(\.[^/]+)?|[^/]+\.env|\.envrc|\.dev\.vars/,
  /id_(rsa|dsa|ecdsa|ed25519)(_sk)?/,
  /[^/]+\.(p12|pfx|jks|keystore|ppk|kdbx|tfstate(\.backup)?)/,
  /[._]netrc|\.git-credentials|\.pgpass|\.pypirc|\.htpasswd|\.vault-token|\.s3cfg|kubeconfig|master\.key/,
  /\.?credentials(\.(json|ya?ml|toml|ini|csv))?|secrets\.(json|ya?ml|toml)/,
  /(gha-creds-|client_secret|service[-_]?account)[^/]*\.json|application_default_credentials\.json/,
  /\.docker\/config\.json|\.kube\/config|\.codex\/auth\.json|\.gemini\/oauth_creds\.json|gh\/hosts\.yml/
].map(({ source }) => new RegExp(`(^|/)(${source})$`, "i"));
function hasSecretName(path) {
  return NAMES.some((name) => name.test(path)) && !TEMPLATE.test(path);
}
var STAMP_TRUSTED_AFTER = 2e3;
var stampOf = (stat) => stat ? [stat.ino, stat.mode, stat.size, stat.mtimeNs, stat.ctimeNs].join() : "";
function isReadable(root, path) {
  try {
    (0, import_chunk_MQYKFKU2.ifPresent)(() => {
      (0, import_node_fs.accessSync)((0, import_chunk_UB6IN6H5.onDisk)(root, path), import_node_fs.constants.R_OK);
    });
    return true;
  } catch (error) {
    if ((0, import_chunk_V5M66XOS.hasCode)(error, "EACCES", "EPERM")) return false;
    throw error;
  }
}
function statOf(root, path) {
  try {
    return (0, import_chunk_MQYKFKU2.ifPresent)(() => (0, import_node_fs.lstatSync)((0, import_chunk_UB6IN6H5.onDisk)(root, path), { bigint: true }));
  } catch (error) {
    if ((0, import_chunk_V5M66XOS.hasCode)(error, "EACCES", "EPERM")) return "closed";
    throw error;
  }
}
async function withoutDependencies({ store }, base, candidates, omissions) {
  const added = (0, import_chunk_SIFRZXN3.pathsOf)(candidates.filter(({ before }) => !before));
  const environments = new Set(
    added.flatMap((path) => (0, import_chunk_JGZ7KM2E.fileName)(path) === "pyvenv.cfg" ? (0, import_chunk_JGZ7KM2E.foldersOf)(path).slice(-1) : [])
  );
  const folderOf = new Map(added.map((path) => [path, dependencyFolder(path, environments)]));
  const folders = [...new Set(folderOf.values())].filter((folder) => folder !== void 0);
  const vendored = await store.entries(base, folders);
  const installed = new Set(folders.filter((folder) => !vendored.has(folder)));
  for (const path of installed) omissions.push({ path, reason: "dependencies" });
  return candidates.filter(({ path }) => !installed.has(folderOf.get(path) ?? ""));
}
function omissionReason(file, root, excluded) {
  const { path, before, staged, stat } = file;
  if (before?.mode === import_chunk_SIFRZXN3.SUBMODULE_MODE) return "submodule";
  if (path.endsWith("/") || staged?.mode === import_chunk_SIFRZXN3.SUBMODULE_MODE) return "nested-repository";
  if ((0, import_chunk_GWVAKTBZ.isReserved)(path) || !(0, import_chunk_JGZ7KM2E.isSafePath)(path)) return "reserved";
  if (excluded(path)) return "excluded";
  if (!before && hasSecretName(path)) return "secret-name";
  if (stat?.isDirectory()) return "nested-repository";
  if (stat && !stat.isFile() && !stat.isSymbolicLink()) return "special-file";
  if (stat?.isFile() && !isReadable(root, path)) return "unreadable";
  return void 0;
}
async function measure(repo, candidates, omissions) {
  const { root } = repo.worktree.layout;
  const rules = repo.exclude[0] ? (await Promise.resolve().then(() => __toESM(require("./ignore-GGHKOV7V.js")))).default({ ignorecase: false }).add(repo.exclude) : void 0;
  const stored = candidates.flatMap(
    ({ disk, staged }) => disk === "staged" && (0, import_chunk_SIFRZXN3.isRegularFile)(staged) ? staged.id : []
  );
  const sizes = new Map((await repo.store.info(stored)).map((info) => [info?.id, info?.bytes]));
  return candidates.flatMap((candidate) => {
    const { path, before, staged } = candidate;
    const seen = candidate.disk === "differs" ? statOf(root, path) : void 0;
    const stat = seen === "closed" ? void 0 : seen;
    const disk = candidate.disk === "differs" && !seen ? "gone" : candidate.disk;
    if (!before && (disk === "gone" || disk === "staged" && !staged)) return [];
    const bytes = disk === "staged" ? sizes.get(staged?.id) ?? 0 : Number(stat?.size ?? 0);
    const file = { ...candidate, disk, stat, bytes, isNew: !before };
    const reason = seen === "closed" ? "unreadable" : omissionReason(file, root, (name) => rules?.ignores(name) ?? false);
    if (!reason) return file;
    omissions.push({ path: path.replace(/\/$/, ""), reason, stamp: stat?.isFile() ? stampOf(stat) : staged?.id });
    return [];
  });
}
async function matchesPointer({ store, worktree }, { path, before, stat }) {
  if (!before || !stat?.isFile() || stat.size > import_chunk_ITUZQG74.LIMITS.fileBytes) return false;
  const pointer = (await store.blobs([before.id])).get(before.id)?.toString("latin1", 0, 300) ?? "";
  if (!pointer.includes(`
size ${stat.size}
`)) return false;
  return pointer.includes(`oid sha256:${(0, import_chunk_3GAZ5LUJ.sha256)((0, import_node_fs.readFileSync)((0, import_chunk_UB6IN6H5.onDisk)(worktree.layout.root, path)))}`);
}
async function withinLimits(repo, files, omissions) {
  const omit = ({ path, stat, staged }, reason) => {
    omissions.push({ path, reason, stamp: stat ? stampOf(stat) : staged?.id });
  };
  for (const file of files) if (file.bytes > import_chunk_ITUZQG74.LIMITS.fileBytes) omit(file, "too-large");
  const { kept, omissions: bulk } = trimBulk(files.filter(({ bytes }) => bytes <= import_chunk_ITUZQG74.LIMITS.fileBytes));
  omissions.push(...bulk);
  const present = kept.filter(({ disk, staged, stat }) => disk === "staged" ? (0, import_chunk_SIFRZXN3.isRegularFile)(staged) : stat?.isFile());
  const filters = await repo.worktree.filters((0, import_chunk_SIFRZXN3.pathsOf)(present), kept);
  for (const file of present) {
    if (filters.has(file.path) && !await matchesPointer(repo, file)) omit(file, "filtered");
  }
  return kept.filter(({ path }) => !filters.has(path));
}
async function filterChanges(repo, base, candidates, hashes = /* @__PURE__ */ new Map()) {
  const began = Date.now();
  const omissions = [];
  const measured = await measure(repo, await withoutDependencies(repo, base, candidates, omissions), omissions);
  const files = await withinLimits(repo, measured, omissions);
  const remembered = new Map(hashes);
  const recall = ({ path, stat }) => remembered.get(path)?.stamp === stampOf(stat) ? remembered.get(path)?.entry : void 0;
  const unread = files.filter((file) => file.disk === "differs" && !recall(file));
  const seeds = unread.flatMap(({ path, staged, before }) => {
    const entry = staged ?? before;
    return entry ? [[path, entry]] : [];
  });
  const hashed = await repo.worktree.hash((0, import_chunk_SIFRZXN3.pathsOf)(unread), new Map(seeds));
  hashes.clear();
  const changes = files.flatMap((file) => {
    const { path, before, stat } = file;
    const after = { staged: file.staged, gone: void 0, differs: recall(file) ?? hashed.get(path) }[file.disk];
    if (after && stat && began - Number(stat.ctimeMs) > STAMP_TRUSTED_AFTER) {
      hashes.set(path, { stamp: stampOf(stat), entry: after });
    }
    return (0, import_chunk_SIFRZXN3.sameEntry)(before, after) ? [] : [{ path, before, after }];
  });
  return { base, changes: changes.sort((a, b) => a.path < b.path ? -1 : 1), omissions };
}
async function captureOnce(repo, base, pinned, hashes) {
  const { store, worktree } = repo;
  const { entries, unreadable } = await worktree.status(base);
  const listed = new Set((0, import_chunk_SIFRZXN3.pathsOf)(entries));
  for (const path of pinned) if (!listed.has(path)) entries.push({ path, before: "unsaid", disk: "differs" });
  const inBase = await store.entries(base, (0, import_chunk_SIFRZXN3.pathsOf)(entries.filter(({ before }) => before === "unsaid")));
  const candidates = entries.map(({ before, ...rest }) => ({
    ...rest,
    before: before === "unsaid" ? inBase.get(rest.path) : before
  }));
  const [capture, submodules] = await Promise.all([
    filterChanges(repo, base, candidates, hashes),
    dirtySubmodules(worktree)
  ]);
  const named = new Set((0, import_chunk_SIFRZXN3.pathsOf)(capture.omissions));
  for (const path of unreadable) capture.omissions.push({ path, reason: "unreadable" });
  for (const path of submodules) if (!named.has(path)) capture.omissions.push({ path, reason: "submodule" });
  return capture;
}
async function diffWorkspace(repo, base, pinned = [], hashes) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await captureOnce(repo, base, pinned, hashes);
    } catch (error) {
      if (attempt === 4 || !(error instanceof import_chunk_SIFRZXN3.GitError) || error.how !== "exit") throw error;
    }
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  baseOf,
  currentBase,
  diffWorkspace,
  dirtyWorktrees,
  filterChanges,
  hasSecretName,
  isReadable,
  newestShared
});
