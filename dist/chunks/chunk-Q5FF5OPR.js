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
  ApiError: () => ApiError,
  hasStatus: () => hasStatus,
  isFromFork: () => isFromFork,
  joinPass: () => joinPass,
  openRepo: () => openRepo,
  withRemote: () => withRemote
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_TLL6B22Z = require("./chunk-TLL6B22Z.js");
var import_chunk_SIFRZXN3 = require("./chunk-SIFRZXN3.js");
var import_chunk_UB6IN6H5 = require("./chunk-UB6IN6H5.js");
var import_chunk_4DRPCB46 = require("./chunk-4DRPCB46.js");
var import_chunk_IU64P565 = require("./chunk-IU64P565.js");
var import_chunk_IAGYXXMU = require("./chunk-IAGYXXMU.js");
var import_chunk_MQYKFKU2 = require("./chunk-MQYKFKU2.js");
var import_chunk_GDGYAUIS = require("./chunk-GDGYAUIS.js");
var import_chunk_4VIVRXLS = require("./chunk-4VIVRXLS.js");
var import_chunk_V5M66XOS = require("./chunk-V5M66XOS.js");
var import_chunk_ZRXA5CPP = require("./chunk-ZRXA5CPP.js");
var import_chunk_JGZ7KM2E = require("./chunk-JGZ7KM2E.js");
var import_node_path = require("node:path");
var import_node_fs = require("node:fs");
var import_node_path2 = require("node:path");
var import_node_fs2 = require("node:fs");
var import_node_path3 = require("node:path");
var import_node_path4 = require("node:path");
var import_node_fs3 = require("node:fs");
var import_node_path5 = require("node:path");
var import_promises = require("node:timers/promises");
var FILE_KEYS = /^core\.(autocrlf|eol|filemode|symlinks|ignorecase|precomposeunicode|longpaths|excludesfile|attributesfile)$/;
var TRANSPORT_KEYS = /^http\.(.+\.)?(ssl\w+|proxy\w*|schannel\w+|version)$/;
var LOGIN_KEYS = /^(credential\.|http\.|url\.|ssh\.variant$|core\.(sshcommand|askpass)$)/;
async function findCheckout(git, path) {
  const cwd = (0, import_node_path2.resolve)(path);
  const missing = (cause) => (0, import_chunk_V5M66XOS.badInput)(`There is no git checkout at ${(0, import_chunk_V5M66XOS.code)(cwd)} (${cause}). Run actions/checkout first, or set \`path\`.`);
  if (!(0, import_node_fs.existsSync)(cwd)) throw missing("no such folder");
  const ask = ["--show-toplevel", "--absolute-git-dir", "--git-common-dir", "--show-object-format"];
  const [version, where, settings] = await Promise.allSettled([
    (0, import_chunk_SIFRZXN3.requireVersion)(git, cwd),
    (0, import_chunk_SIFRZXN3.runGit)(git, ["rev-parse", "--path-format=absolute", ...ask, "HEAD", "--symbolic-full-name", "HEAD"], { cwd }),
    readConfig(git, cwd)
  ]);
  if (version.status === "rejected") throw version.reason;
  if (where.status === "rejected") {
    if (!(where.reason instanceof import_chunk_SIFRZXN3.GitError)) throw where.reason;
    throw missing(/unknown revision/.test(where.reason.output) ? "it has no commit" : where.reason.message);
  }
  if (settings.status === "rejected") throw settings.reason;
  const [root = "", gitDir = "", commonDir = "", objectFormat = "", head = "", ref = ""] = where.value.stdout.toString().split("\n");
  const pick = settings.value;
  const partial = (0, import_chunk_MQYKFKU2.listFolder)((0, import_node_path2.join)(commonDir, "objects", "pack")).some((name) => name.endsWith(".promisor"));
  return {
    layout: { root: (0, import_node_path2.resolve)(root), gitDir, commonDir, objectFormat, partial, fileConfig: pick(FILE_KEYS) },
    head,
    branch: /^refs\/heads\/(.+)/.exec(ref)?.[1],
    originUrl: pick(/^remote\.origin\.url$/)[0]?.[1],
    transportConfig: pick(TRANSPORT_KEYS, false),
    loginConfig: pick(LOGIN_KEYS)
  };
}
async function readConfig(git, cwd) {
  const names = ["GIT_CONFIG_GLOBAL", "GIT_CONFIG_SYSTEM", "GIT_CONFIG_NOSYSTEM"];
  const env = Object.fromEntries(names.flatMap((name) => process.env[name] ? [[name, process.env[name]]] : []));
  const config = (0, import_chunk_TLL6B22Z.parseConfig)((await (0, import_chunk_SIFRZXN3.runGit)(git, ["config", "--list", "--show-scope", "-z"], { cwd, env })).stdout);
  return (keys, local = true) => config.flatMap(({ scope, key, value }) => keys.test(key) && (local || scope !== "local") ? [[key, value]] : []);
}
async function machineTransport(git, cwd) {
  return (await readConfig(git, cwd))(TRANSPORT_KEYS, false);
}
var OPERATIONS = {
  "rebase-merge": "a rebase",
  "rebase-apply": "a rebase",
  MERGE_HEAD: "a merge",
  CHERRY_PICK_HEAD: "a cherry-pick",
  REVERT_HEAD: "a revert",
  sequencer: "a cherry-pick or revert",
  BISECT_LOG: "a bisect"
};
var MADE_HERE = /^(commit|cherry-pick|revert|am|update by push)\b|^(rebase|pull)[^:]*\((pick|squash|fixup|reword|edit|continue|merge)\)|^(merge|pull)[^:]*: Merge made/;
var Checkout = class {
  constructor(git, layout) {
    this.git = git;
    this.layout = layout;
  }
  git;
  layout;
  async read(args, input) {
    const { root, gitDir } = this.layout;
    if (!(0, import_chunk_MQYKFKU2.statIfPresent)((0, import_node_path2.join)(gitDir, "HEAD"))) throw new import_chunk_V5M66XOS.Problem(`the checkout's ${(0, import_chunk_V5M66XOS.code)(".git")} is gone`);
    const env = { ...(0, import_chunk_SIFRZXN3.isolated)(gitDir), GIT_OPTIONAL_LOCKS: "0", GIT_NO_LAZY_FETCH: "1" };
    return (await (0, import_chunk_SIFRZXN3.runGit)(this.git, args, { cwd: root, env, input })).stdout;
  }
  /** By name, `HEAD` included unless it is on a branch with no commit yet. */
  async refs() {
    return (0, import_chunk_TLL6B22Z.parseRefs)(await this.read(["show-ref", "--head"]));
  }
  /** Newest first. */
  async commits(tips, notIn = [], most = 5e3) {
    const input = [...tips, ...notIn.map((id) => `^${id}`), ""].join("\n");
    const options = ["--topo-order", `--max-count=${most}`, "--ignore-missing", "--stdin"];
    return (0, import_chunk_TLL6B22Z.parseCommits)(await this.read(["rev-list", ...import_chunk_TLL6B22Z.COMMIT_FORMAT, ...options], input));
  }
  /** Newest first. */
  async stashes() {
    return (0, import_chunk_TLL6B22Z.parseCommits)(await this.read(["rev-list", ...import_chunk_TLL6B22Z.COMMIT_FORMAT, "--walk-reflogs", "refs/stash", "--"]));
  }
  /** The commits that were made or pushed from this checkout, as opposed to fetched. */
  async madeHere() {
    const log = await this.read(["log", "--walk-reflogs", "--all", "--no-show-signature", "--format=%H %gs"]);
    const entries = log.toString().split("\n");
    return new Set(entries.flatMap((line2) => MADE_HERE.test(line2.replace(/^\w+ /, "")) ? line2.split(" ", 1) : []));
  }
  /** A leftover REBASE_HEAD is not among these: git leaves one behind after a finished rebase. */
  operationInProgress() {
    return Object.entries(OPERATIONS).find(([name]) => (0, import_chunk_MQYKFKU2.statIfPresent)((0, import_node_path2.join)(this.layout.gitDir, name)))?.[1];
  }
};
var RECENT = 256;
var EVERYTHING = 2 ** 31 - 1;
var History = class {
  constructor(privateRepo) {
    this.privateRepo = privateRepo;
  }
  privateRepo;
  get deepened() {
    return (0, import_node_path3.join)(this.privateRepo.dir, "deepened");
  }
  load(tips, everything = false) {
    return this.privateRepo.inTurn(async () => {
      if (everything) (0, import_node_fs2.writeFileSync)(this.deepened, "");
      const wanted = [...new Set(tips)].filter((tip) => everything || !this.privateRepo.has(tip));
      if (wanted[0]) await this.privateRepo.fetch(wanted, (0, import_chunk_MQYKFKU2.statIfPresent)(this.deepened) ? EVERYTHING : RECENT);
    });
  }
  isCut(ids) {
    const boundary = this.privateRepo.boundary();
    return ids.some((id) => boundary.has(id));
  }
  async list(args) {
    return (0, import_chunk_TLL6B22Z.parseCommits)((await this.privateRepo.run(["rev-list", ...import_chunk_TLL6B22Z.COMMIT_FORMAT, ...args])).stdout);
  }
  /** Applies `find` to the ids of `tip` and its ancestors. */
  async search(tip, find) {
    const ancestors = async () => (await this.privateRepo.run(["rev-list", tip])).stdout.toString().trimEnd().split("\n");
    await this.load([tip]);
    const recent = await ancestors();
    const found = find(recent);
    if (found !== void 0 || !this.isCut(recent)) return found;
    await this.load([tip], true);
    return find(await ancestors());
  }
  /** The full id of an ancestor of `tip`, or of `tip` itself, that starts with `prefix`. */
  async resolve(tip, prefix) {
    return tip.startsWith(prefix) ? tip : this.search(tip, (ids) => ids.find((id) => id.startsWith(prefix)));
  }
  async contains(tip, commit) {
    return await this.resolve(tip, commit) !== void 0;
  }
  /** What `to` has and `from` has not, newest first. */
  async range(from, to) {
    if (from === to) return [];
    await this.load([from, to]);
    const recent = await this.list(["--topo-order", to, `^${from}`]);
    if (!this.isCut(recent.map(({ id }) => id))) return recent;
    await this.load([from, to], true);
    return this.list(["--topo-order", to, `^${from}`]);
  }
  async mergeBase(target, tip) {
    if ((await this.range(target, tip)).length === 0) return tip;
    const { stdout, code: code2 } = await this.privateRepo.run(["merge-base", target, tip], { accept: [1] });
    return code2 === 0 ? stdout.toString().trim() : void 0;
  }
  /** From `tip` down its first parents. */
  async line(tip) {
    await this.load([tip]);
    return this.list(["--first-parent", `--max-count=${RECENT}`, tip]);
  }
  async describe(tips) {
    await this.load(tips);
    const input = `${tips.join("\n")}
`;
    const { stdout } = await this.privateRepo.run(["rev-list", ...import_chunk_TLL6B22Z.COMMIT_FORMAT, "--no-walk", "--stdin"], { input });
    return new Map((0, import_chunk_TLL6B22Z.parseCommits)(stdout).map((commit) => [commit.id, commit]));
  }
};
var HEADS = "refs/heads/";
var Remote = class {
  constructor(privateRepo) {
    this.privateRepo = privateRepo;
  }
  privateRepo;
  async heads() {
    const refs = (0, import_chunk_TLL6B22Z.parseRefs)((await this.privateRepo.ask(["ls-remote", "--heads", "origin"])).stdout);
    return new Map(Object.entries(refs).map(([ref, id]) => [ref.slice(HEADS.length), id]));
  }
  async defaultBranch() {
    const { stdout } = await this.privateRepo.ask(["ls-remote", "--symref", "origin", "HEAD"]);
    return /^ref: refs\/heads\/(\S+)\tHEAD$/m.exec(stdout.toString())?.[1];
  }
  async send(options, refspec) {
    const args = ["push", "--porcelain", "--progress", "--no-verify", ...options, "origin", refspec];
    await this.privateRepo.connection.retries.once((timeout) => this.privateRepo.run(args, { timeout }));
  }
  /** One attempt: a failed push may have landed, so only the caller can know whether to repeat it. */
  push(commit, branch) {
    return this.send([], `${commit}:${HEADS}${branch}`);
  }
  /** Fails if the remote would not let us push at all. It sends nothing, so rules about content do not show. */
  rehearsePush(commit, branch) {
    return this.send(["--dry-run"], `${commit}:${HEADS}${branch}`);
  }
  async delete(branch, expectedTip) {
    for (let attempt = 1; ; attempt++) {
      try {
        await this.send([`--force-with-lease=${HEADS}${branch}:${expectedTip}`], `:${HEADS}${branch}`);
        return "deleted";
      } catch (error) {
        const tip = (await this.heads()).get(branch);
        if (tip !== expectedTip) return tip ? "moved" : "deleted";
        const transient = error instanceof import_chunk_SIFRZXN3.GitError && (0, import_chunk_SIFRZXN3.classifyRefusal)(error.output, "").kind === "transient";
        if (!transient || !await this.privateRepo.connection.retries.pause(attempt)) throw error;
      }
    }
  }
};
var data = (text2) => `data ${Buffer.byteLength(text2)}
${text2}`;
function script({ parent, tree, changes = [], files = {}, message = "", at = 0 }, mark) {
  return [
    "commit refs/composed",
    `mark :${mark}`,
    `committer ${import_chunk_4DRPCB46.SAVER.name} <${import_chunk_4DRPCB46.SAVER.email}> ${Math.floor(at / 1e3)} +0000`,
    data(message),
    ...parent ? [`from ${parent}`] : [],
    ...tree ? [`M 040000 ${tree} ""`] : [],
    // Deletions go first, as a file may be taking the place of a folder.
    ...changes.flatMap(({ path, after }) => after ? [] : `D ${(0, import_chunk_UB6IN6H5.quoteName)(path)}`),
    ...changes.flatMap(({ path, after }) => after ? `M ${after.mode} ${after.id} ${(0, import_chunk_UB6IN6H5.quoteName)(path)}` : []),
    ...Object.entries(files).map(([path, text2]) => `M 100644 inline ${(0, import_chunk_UB6IN6H5.quoteName)(path)}
${data(text2)}`),
    "",
    `get-mark :${mark}`,
    `ls :${mark} ""`,
    // Leaves no ref behind, and no parent for the next commit.
    "reset refs/composed",
    ""
  ].join("\n");
}
async function compose(privateRepo, compositions) {
  const input = `${compositions.map((composition, index) => script(composition, index + 1)).join("\n")}
done
`;
  const { stdout } = await privateRepo.run(["fast-import", "--quiet", "--done"], {
    input,
    config: [["core.ignoreCase", "false"]]
  });
  const composed = [...stdout.toString().matchAll(/^(\w+)\n040000 tree (\w+)/gm)].map(([, commit = "", tree = ""]) => ({
    commit,
    tree
  }));
  if (composed.length !== compositions.length) throw new import_chunk_V5M66XOS.Problem("git fast-import did not report its commits");
  return composed;
}
async function treesOf(repo2, names) {
  const { stdout } = await repo2.run(["rev-parse", ...names.map((name) => `${name}^{tree}`)]);
  return stdout.toString().trim().split("\n");
}
async function mergeTrees(repo2, base, onto, work) {
  const [baseTree, ontoTree, workTree] = await treesOf(repo2, [base, onto, work]);
  if (ontoTree && (workTree === baseTree || workTree === ontoTree)) {
    return { tree: ontoTree, conflicts: [], changesNothing: true };
  }
  if (workTree && ontoTree === baseTree) return { tree: workTree, conflicts: [], changesNothing: false };
  const [, ours, theirs] = await compose(repo2, [
    { tree: baseTree },
    { parent: ":1", tree: ontoTree },
    { parent: ":1", tree: workTree }
  ]);
  repo2.setRef("refs/target", ours.commit);
  repo2.setRef("refs/checkpoint", theirs.commit);
  const result = await repo2.run(["merge-tree", "--write-tree", "-z", "target", "checkpoint"], {
    accept: [1]
  });
  const merge = (0, import_chunk_TLL6B22Z.parseMerge)(result.stdout);
  if (result.code === 1 && !merge.conflicts[0]) merge.conflicts.push({ path: ".", text: false });
  return { ...merge, changesNothing: result.code === 0 && merge.tree === ontoTree };
}
var BATCH_BYTES = 32e6;
var DIFF = ["diff-tree", "-r", "-z", "--no-renames", "--no-abbrev"];
var asLines = (items) => items.map((item) => `${item}
`).join("");
var hasContent = (entry) => entry !== void 0 && entry.mode !== import_chunk_SIFRZXN3.SUBMODULE_MODE;
var ObjectStore = class {
  constructor(privateRepo) {
    this.privateRepo = privateRepo;
  }
  privateRepo;
  /** Takes a commit of the workspace as one that the remote has too, so that pushes and fetches stop at it. */
  adopt(commit) {
    this.privateRepo.cutAt(commit);
    this.privateRepo.markPresent(commit);
  }
  fetch(commits) {
    return this.privateRepo.inTurn(async () => {
      const wanted = [...new Set(commits)].filter((commit) => !this.privateRepo.has(commit));
      if (wanted[0]) await this.privateRepo.fetch(wanted, 1);
    });
  }
  async commits(ids) {
    const args = ["rev-list", ...import_chunk_TLL6B22Z.COMMIT_FORMAT, "--no-walk", "--stdin"];
    const commits = (0, import_chunk_TLL6B22Z.parseCommits)((await this.privateRepo.run(args, { input: asLines(ids) })).stdout);
    return new Map(commits.map((commit) => [commit.id, commit]));
  }
  async diff(from, to, mostBytes) {
    if (from === to) return [];
    return (0, import_chunk_TLL6B22Z.parseDiff)((await this.privateRepo.run([...DIFF, from, to], { mostBytes })).stdout);
  }
  /** The edited files in which the number of lines that look like conflict markers changed. */
  async diffWithMarkers(from, to) {
    const args = [...DIFF, "--diff-filter=M", "--pickaxe-regex", "-S^(<{7}|>{7})", from, to];
    return (0, import_chunk_TLL6B22Z.parseDiff)((await this.privateRepo.run(args)).stdout);
  }
  /** The paths that these commits changed, each against its parent. */
  async pathsChangedBy(commits) {
    const pairs = commits.flatMap(({ id, parents }) => parents.length === 1 ? `${id} ${parents.join()}` : []);
    if (!pairs[0]) return /* @__PURE__ */ new Set();
    const args = [...DIFF, "--name-only", "--no-commit-id", "--stdin"];
    return new Set((0, import_chunk_UB6IN6H5.splitFields)((await this.privateRepo.run(args, { input: asLines(pairs) })).stdout));
  }
  /** Lines added and removed, by path. */
  async lineCounts(from, to) {
    return (0, import_chunk_TLL6B22Z.parseLineCounts)((await this.privateRepo.run([...DIFF, "--numstat", from, to])).stdout);
  }
  async hunks(before, after) {
    if (before.id === after.id) return [];
    const args = ["diff", "--unified=0", "--text", "--no-color", "--no-ext-diff", before.id, after.id];
    return (0, import_chunk_TLL6B22Z.parseHunks)((await this.privateRepo.run(args)).stdout);
  }
  /** Files and folders by exact path. */
  async entries(tree, paths) {
    const found = /* @__PURE__ */ new Map();
    for (let start = 0; start < paths.length; start += 100) {
      const args = ["ls-tree", "-z", "-t", "--full-tree", tree, "--", ...paths.slice(start, start + 100)];
      const { stdout } = await this.privateRepo.run(args, { env: { GIT_LITERAL_PATHSPECS: "1" } });
      for (const [path, entry] of (0, import_chunk_TLL6B22Z.parseEntries)(stdout)) found.set(path, entry);
    }
    return found;
  }
  async info(names) {
    if (!names[0]) return [];
    const { stdout } = await this.privateRepo.run(["cat-file", "--batch-check"], { input: asLines(names) });
    return (0, import_chunk_TLL6B22Z.parseObjectInfo)(stdout);
  }
  async blobs(ids) {
    if (!ids[0]) return /* @__PURE__ */ new Map();
    const input = asLines([...new Set(ids)]);
    return (0, import_chunk_TLL6B22Z.parseObjects)((await this.privateRepo.run(["cat-file", "--batch", "--buffer"], { input })).stdout);
  }
  /** Both sides of each change, a few at a time. A side that is absent, or a submodule, is undefined. */
  async *contents(changes) {
    const idsOf = ({ before, after }) => [before, after].filter(hasContent).map(({ id }) => id);
    const sizes = new Map((await this.info(changes.flatMap(idsOf))).map((info) => [info?.id, info?.bytes ?? 0]));
    for (let start = 0, end = 0; start < changes.length; start = end) {
      for (let bytes = 0; end < changes.length && bytes < BATCH_BYTES; end++) {
        for (const id of changes.slice(end, end + 1).flatMap(idsOf)) bytes += sizes.get(id) ?? 0;
      }
      const batch = changes.slice(start, end);
      const blobs = await this.blobs(batch.flatMap(idsOf));
      const bytesOf = (entry) => hasContent(entry) ? blobs.get(entry.id) : void 0;
      for (const change of batch) yield { change, before: bytesOf(change.before), after: bytesOf(change.after) };
    }
  }
  async commit(composition) {
    return (await compose(this.privateRepo, [composition]))[0];
  }
  /** The tree of `commit` with `changes` made to it. */
  async overlay(commit, changes) {
    return (await this.commit({ parent: commit, changes })).tree;
  }
  /** Brings what `work` changed since `base` onto `onto`. Each is a commit or a tree. */
  merge(base, onto, work) {
    return this.privateRepo.inTurn(() => mergeTrees(this.privateRepo, base, onto, work));
  }
  /** The tree of `commit` with a patch applied, or git's reason why it does not apply. */
  async applyPatch(commit, patch) {
    const env = { GIT_INDEX_FILE: (0, import_node_path4.join)(this.privateRepo.dir, "patch-index") };
    (0, import_chunk_MQYKFKU2.remove)(env.GIT_INDEX_FILE);
    await this.privateRepo.run(["read-tree", commit], { env });
    const args = ["apply", "--cached", "--whitespace=nowarn"];
    const applied = await this.privateRepo.run(args, { env, input: patch, accept: [1, 128] });
    if (applied.code !== 0) return { refused: (0, import_chunk_V5M66XOS.code)(applied.stderr.trim()) };
    const tree = (await this.privateRepo.run(["write-tree", "--missing-ok"], { env })).stdout.toString().trim();
    if (!tree) throw new import_chunk_V5M66XOS.Problem("git write-tree printed nothing");
    return { tree };
  }
};
var CONFIG = [
  ["core.bare", "false"],
  ["core.safecrlf", "false"],
  ["core.splitIndex", "false"],
  // Makes git look at a file that is marked skip-worktree and is on disk all the same.
  ["core.sparseCheckout", "true"],
  ["core.untrackedCache", "true"],
  ["status.showUntrackedFiles", "all"],
  ["index.skipHash", "true"]
];
var indexInfo = (entries) => (0, import_chunk_UB6IN6H5.joinFields)([...entries].map(([path, { mode, id }]) => `${mode} ${id}	${path}`));
var Worktree = class {
  constructor(privateRepo, layout, exclude) {
    this.privateRepo = privateRepo;
    this.layout = layout;
    this.exclude = exclude;
  }
  privateRepo;
  layout;
  exclude;
  file(name) {
    return (0, import_node_path5.join)(this.privateRepo.dir, name);
  }
  run(args, call = {}) {
    const { root, fileConfig } = this.layout;
    const env = { GIT_WORK_TREE: root, ...call.env };
    const config = [...fileConfig, ...CONFIG];
    return (0, import_chunk_TLL6B22Z.despitePipes)(root, () => this.privateRepo.run(args, { cwd: root, ...call, env, config }));
  }
  /** Calls in an index that holds only `entries`, which is quick however large the real one is. */
  async smallIndex(name, entries) {
    const env = { GIT_INDEX_FILE: this.file(`${name}-index`) };
    (0, import_chunk_MQYKFKU2.remove)(env.GIT_INDEX_FILE);
    if (entries.size > 0) await this.run(["update-index", "-z", "--index-info"], { env, input: indexInfo(entries) });
    return { env };
  }
  mirror(name, extra = "") {
    const content = `${(0, import_chunk_MQYKFKU2.readIfPresent)((0, import_node_path5.join)(this.layout.commonDir, name)) ?? ""}
${extra}
`;
    if ((0, import_chunk_MQYKFKU2.readIfPresent)(this.file(name)) !== content) (0, import_chunk_MQYKFKU2.replaceFile)(this.file(name), content);
  }
  /** Copies the index if the agent's git has rewritten it, and gives its stamp. Otherwise our copy, and its caches, stay. */
  copyIndex() {
    const { gitDir } = this.layout;
    const source = (0, import_node_path5.join)(gitDir, "index");
    const stat = (0, import_chunk_MQYKFKU2.ifPresent)(() => (0, import_node_fs3.statSync)(source, { bigint: true }));
    const stamp = stat ? [stat.ino, stat.size, stat.mtimeNs, stat.ctimeNs].join() : "none";
    if ((0, import_chunk_MQYKFKU2.readIfPresent)(this.file("index-stamp")) === stamp) return void 0;
    (0, import_chunk_MQYKFKU2.remove)(this.file("index-stamp"));
    (0, import_chunk_MQYKFKU2.remove)(this.file("index"));
    if (!stat) return stamp;
    (0, import_node_fs3.copyFileSync)(source, this.file("index"));
    (0, import_node_fs3.utimesSync)(this.file("index"), stat.mtime, stat.mtime);
    for (const name of (0, import_chunk_MQYKFKU2.listFolder)(gitDir)) {
      if (name.startsWith("sharedindex.")) (0, import_node_fs3.copyFileSync)((0, import_node_path5.join)(gitDir, name), this.file(name));
    }
    return stamp;
  }
  async statusOnce() {
    const [began, before] = [new Date(Date.now() - 50), (0, import_chunk_MQYKFKU2.statIfPresent)(this.file("index"))];
    const result = await this.run(["status", "--porcelain=v2", "-z", "--no-renames", "--ignore-submodules=dirty"]);
    const after = (0, import_chunk_MQYKFKU2.statIfPresent)(this.file("index"));
    if (after && after.mtimeMs !== before?.mtimeMs) (0, import_node_fs3.utimesSync)(this.file("index"), began, began);
    return result;
  }
  /** Every path at which the index or the disk differs from `base`, and the folders that could not be read. */
  async status(base) {
    (0, import_chunk_MQYKFKU2.replaceFile)(this.file("HEAD"), `${base}
`);
    this.mirror("info/exclude", this.exclude.join("\n"));
    this.mirror("info/attributes");
    const stamp = this.copyIndex();
    const [first, assumed] = await Promise.all([this.statusOnce(), stamp ? this.assumedUnchanged() : []]);
    if (assumed[0]) {
      await this.run(["update-index", "--no-assume-unchanged", "-z", "--stdin"], { input: (0, import_chunk_UB6IN6H5.joinFields)(assumed) });
    }
    const { stdout, stderr } = assumed[0] ? await this.statusOnce() : first;
    if (stamp) (0, import_chunk_MQYKFKU2.replaceFile)(this.file("index-stamp"), stamp);
    const unreadable = [...stderr.matchAll(/could not open directory '(.*)\/'/g)].flatMap((match) => match[1] ?? []);
    return { entries: (0, import_chunk_TLL6B22Z.parseStatus)(stdout), unreadable };
  }
  async assumedUnchanged() {
    const { stdout } = await this.run(["ls-files", "-v", "-z"]);
    if (stdout[0] !== "h".charCodeAt(0) && !stdout.includes("\0h ")) return [];
    return (0, import_chunk_UB6IN6H5.splitFields)(stdout).flatMap((line2) => line2.startsWith("h ") ? line2.slice(2) : []);
  }
  /** Stores files as `git add` would. The `known` entries decide line ends and modes where the disk cannot. */
  async hash(paths, known) {
    if (!paths[0]) return /* @__PURE__ */ new Map();
    const index = await this.smallIndex("hash", known);
    await this.run(["update-index", "--add", "--remove", "--replace", "-z", "--stdin"], {
      ...index,
      input: (0, import_chunk_UB6IN6H5.joinFields)(paths)
    });
    return (0, import_chunk_TLL6B22Z.parseEntries)((await this.run(["ls-files", "--stage", "-z"], index)).stdout);
  }
  /** Writes files as a checkout would, never through a link. */
  async write(entries) {
    if (entries.size > 0)
      await this.run(["checkout-index", "--all", "--force"], await this.smallIndex("write", entries));
  }
  /** The filter on each path that has one, by today's attributes or by those that `changes` replaced. */
  async filters(paths, changes) {
    const filters = /* @__PURE__ */ new Map();
    const ask = async (options, call) => {
      const args = ["check-attr", ...options, "-z", "--stdin", "filter"];
      const fields = (0, import_chunk_UB6IN6H5.splitFields)((await this.run(args, { ...call, input: (0, import_chunk_UB6IN6H5.joinFields)(paths) })).stdout);
      for (let at = 0; at < fields.length; at += 3) {
        const [path = "", , value = ""] = fields.slice(at, at + 3);
        if (!["unspecified", "unset", "set"].includes(value)) filters.set(path, value);
      }
    };
    if (!paths[0]) return filters;
    const sparse = (0, import_chunk_MQYKFKU2.statIfPresent)((0, import_node_path5.join)(this.layout.gitDir, "info/sparse-checkout"));
    await ask([], sparse ? {} : await this.smallIndex("attributes", /* @__PURE__ */ new Map()));
    const replaced = changes.flatMap(
      ({ path, before }) => (0, import_chunk_JGZ7KM2E.fileName)(path) === ".gitattributes" && (0, import_chunk_SIFRZXN3.isRegularFile)(before) ? [[path, before]] : []
    );
    if (replaced[0]) await ask(["--cached"], await this.smallIndex("attributes", new Map(replaced)));
    return filters;
  }
  /** Which of `paths` the ignore rules match, tracked or not. */
  async ignored(paths) {
    if (!paths[0]) return [];
    const input = (0, import_chunk_UB6IN6H5.joinFields)(paths.map((path) => `./${path}`));
    const { stdout } = await this.run(["check-ignore", "--no-index", "-z", "--stdin"], { input, accept: [1] });
    return (0, import_chunk_UB6IN6H5.splitFields)(stdout).map((path) => path.slice(2));
  }
  /** Tracked files, and untracked ones that are not ignored. */
  async files() {
    const env = { GIT_INDEX_FILE: (0, import_node_path5.join)(this.layout.gitDir, "index") };
    this.mirror("info/exclude", this.exclude.join("\n"));
    const args = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
    return (0, import_chunk_UB6IN6H5.splitFields)((await this.run(args, { env })).stdout);
  }
  async folders(base) {
    return (0, import_chunk_UB6IN6H5.splitFields)((await this.run(["ls-tree", "-r", "-d", "-z", "--name-only", base])).stdout);
  }
};
var ApiError = class extends import_chunk_V5M66XOS.Problem {
  constructor(message, status, retryAfter) {
    super(message);
    this.status = status;
    this.retryAfter = retryAfter;
  }
  status;
  retryAfter;
  /** The request may or may not have taken effect. */
  get uncertain() {
    return this.status === 0 || this.status >= 500;
  }
};
var hasStatus = (error, ...statuses2) => error instanceof ApiError && statuses2.includes(error.status);
var failure = (0, import_chunk_ZRXA5CPP.object)({
  message: (0, import_chunk_ZRXA5CPP.string)(),
  status: (0, import_chunk_ZRXA5CPP.number)().optional(),
  response: (0, import_chunk_ZRXA5CPP.object)({ headers: (0, import_chunk_ZRXA5CPP.record)((0, import_chunk_ZRXA5CPP.string)(), (0, import_chunk_ZRXA5CPP.unknown)()).optional() }).optional(),
  errors: (0, import_chunk_ZRXA5CPP.array)((0, import_chunk_ZRXA5CPP.object)({ type: (0, import_chunk_ZRXA5CPP.string)().optional() })).optional()
});
function translate(error, permission) {
  const { message = String(error), status: given = 0, response, errors } = failure.safeParse(error).data ?? {};
  const type = errors?.[0]?.type ?? "";
  const graphql = errors && ({ FORBIDDEN: 403, INSUFFICIENT_SCOPES: 403, NOT_FOUND: 404 }[type] ?? 422);
  const status = graphql ?? (response ? given : 0);
  const said = (0, import_chunk_V5M66XOS.code)(message.replace(/ - https?:\S+$/, "").trim(), 160);
  if (status === 429 || type === "RATE_LIMITED" || status === 403 && /rate limit/i.test(message)) {
    const seconds = Number(response?.headers?.["retry-after"] ?? 60);
    return new ApiError(`the API's rate limit was reached (${said})`, 429, (seconds >= 0 ? seconds : 60) * 1e3);
  }
  if (status === 401) return new ApiError(`the API does not accept the token, which may have expired`, status);
  if (status === 403 && !/locked|archived/i.test(message)) {
    return new ApiError(`the token lacks the permission ${(0, import_chunk_V5M66XOS.code)(permission)} (${said})`, status);
  }
  return new ApiError(status ? `the API answered ${status} (${said})` : `the API did not answer (${said})`, status);
}
var MOST_PAGES = 50;
var silent = () => void 0;
var Client = class {
  constructor(address, token, retries, loadFetch) {
    this.address = address;
    this.token = token;
    this.retries = retries;
    this.loadFetch = loadFetch;
  }
  address;
  token;
  retries;
  loadFetch;
  octokit;
  async connect() {
    const [{ Octokit }, fetch] = await Promise.all([Promise.resolve().then(() => __toESM(require("./dist-src-DMU5PLTZ.js"))), this.loadFetch?.()]);
    return new Octokit({
      auth: this.token,
      baseUrl: this.address.apiUrl,
      userAgent: "checkpoint-resume",
      request: { fetch },
      // Failures are thrown, and reported by whoever knows what they mean.
      log: { debug: silent, info: silent, warn: silent, error: silent }
    });
  }
  /** Loads the client ahead of its first request, which reports any failure to. */
  async load() {
    await Promise.allSettled([this.octokit ??= this.connect()]);
  }
  async exchange({ needs, reply, once }, send) {
    const octokit = await (this.octokit ??= this.connect());
    const { owner, repo: repo2 } = this.address;
    const { data: data2, headers } = await this.retries.retrying(
      (timeout) => send(octokit, { owner, repo: repo2, request: { signal: AbortSignal.timeout(timeout) } }).catch((error) => {
        throw translate(error, needs);
      }),
      (error) => error instanceof ApiError ? error.retryAfter ?? (error.uncertain && !once ? 0 : void 0) : void 0
    );
    const parsed = reply.safeParse(data2);
    if (parsed.success) return { value: parsed.data, more: headers?.link?.includes('rel="next"') ?? false };
    throw new ApiError(
      `the API's reply was not as expected at ${(0, import_chunk_V5M66XOS.code)(parsed.error.issues[0]?.path.join(".") ?? "")}`,
      0
    );
  }
  async call(request, send) {
    return (await this.exchange(request, send)).value;
  }
  async pages(request, send) {
    const items = [];
    for (let page2 = 1; page2 <= MOST_PAGES; page2++) {
      const { value, more } = await this.exchange(
        request,
        (api, common) => send(api, { ...common, page: page2, per_page: 100 })
      );
      items.push(...value);
      if (!more) return items;
    }
    throw new import_chunk_V5M66XOS.Problem(`the API's list is longer than ${MOST_PAGES} pages`);
  }
  graphql(request, query, variables) {
    const url = this.address.graphqlUrl;
    if (!url) throw new import_chunk_V5M66XOS.Problem("this forge has no GraphQL API");
    return this.call(request, async (api, { request: options }) => ({
      data: await api.graphql(query, { ...variables, baseUrl: url.replace(/\/graphql\/?$/, ""), request: options })
    }));
  }
};
var user = (0, import_chunk_ZRXA5CPP.object)({ login: (0, import_chunk_ZRXA5CPP.string)(), type: (0, import_chunk_ZRXA5CPP.string)().optional() }).nullish();
var instant = (0, import_chunk_ZRXA5CPP.string)().transform((text2) => Date.parse(text2)).pipe((0, import_chunk_ZRXA5CPP.number)());
var labels = (0, import_chunk_ZRXA5CPP.array)((0, import_chunk_ZRXA5CPP.object)({ id: (0, import_chunk_ZRXA5CPP.number)(), name: (0, import_chunk_ZRXA5CPP.string)() })).nullish();
var text = (0, import_chunk_ZRXA5CPP.string)().nullish().transform((value) => value ?? "");
var issueFields = (0, import_chunk_ZRXA5CPP.object)({ title: (0, import_chunk_ZRXA5CPP.string)(), body: text, state: (0, import_chunk_ZRXA5CPP.string)(), labels });
var issue = issueFields.extend({ pull_request: (0, import_chunk_ZRXA5CPP.object)({}).nullish() });
var comment = (0, import_chunk_ZRXA5CPP.object)({
  id: (0, import_chunk_ZRXA5CPP.number)(),
  body: text,
  user,
  created_at: instant,
  author_association: (0, import_chunk_ZRXA5CPP.string)().optional()
});
var edits = (0, import_chunk_ZRXA5CPP.object)({
  repository: (0, import_chunk_ZRXA5CPP.object)({
    issue: (0, import_chunk_ZRXA5CPP.object)({
      lastEditedAt: instant.nullable(),
      timelineItems: (0, import_chunk_ZRXA5CPP.object)({ nodes: (0, import_chunk_ZRXA5CPP.array)((0, import_chunk_ZRXA5CPP.object)({ createdAt: instant })) })
    })
  })
});
var EDITS = `query Edits($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) {
    issue(number: $number) {
      lastEditedAt
      timelineItems(last: 1, itemTypes: [RENAMED_TITLE_EVENT]) { nodes { ... on RenamedTitleEvent { createdAt } } }
    }
  }
}`;
var Issues = class {
  constructor(client, number2, isPullRequest = false) {
    this.client = client;
    this.number = number2;
    this.scope = isPullRequest ? "pull-requests" : "issues";
  }
  client;
  number;
  scope;
  get write() {
    return { needs: `${this.scope}: write`, reply: (0, import_chunk_ZRXA5CPP.unknown)() };
  }
  read() {
    return this.client.call(
      { needs: `${this.scope}: read`, reply: issue },
      (api, common) => api.rest.issues.get({ ...common, issue_number: this.number })
    );
  }
  /** When the title or the body was last edited, or 0. `updated_at` is no use, as every comment moves it. */
  async lastEdited() {
    const { owner, repo: repo2 } = this.client.address;
    const variables = { owner, repo: repo2, number: this.number };
    const reply = await this.client.graphql({ needs: "issues: read", reply: edits }, EDITS, variables);
    const { lastEditedAt, timelineItems } = reply.repository.issue;
    return Math.max(lastEditedAt ?? 0, ...timelineItems.nodes.map(({ createdAt }) => createdAt));
  }
  /** Oldest first. The API's times are in whole seconds. */
  async commentsSince(time) {
    const from = Math.floor(time / 1e3) * 1e3;
    const since = new Date(from - 1e3).toISOString().replace(".000", "");
    const comments = await this.client.pages(
      { needs: `${this.scope}: read`, reply: (0, import_chunk_ZRXA5CPP.array)(comment) },
      (api, common) => api.rest.issues.listComments({ ...common, issue_number: this.number, since })
    );
    return comments.filter(({ created_at }) => created_at >= from).map(({ id, body, user: author, created_at, author_association = "" }) => ({
      id,
      body,
      createdAt: created_at,
      author: author?.login ?? "ghost",
      byBot: author?.type === "Bot" || (author?.login.endsWith("[bot]") ?? false),
      mayBeMaintainer: !["NONE", "FIRST_TIMER", "FIRST_TIME_CONTRIBUTOR", "MANNEQUIN"].includes(author_association)
    }));
  }
  async comment(body) {
    const request = { ...this.write, reply: (0, import_chunk_ZRXA5CPP.object)({ id: (0, import_chunk_ZRXA5CPP.number)() }), once: true };
    const { id } = await this.client.call(
      request,
      (api, common) => api.rest.issues.createComment({ ...common, issue_number: this.number, body })
    );
    return id;
  }
  async editComment(id, body) {
    await this.client.call(
      this.write,
      (api, common) => api.rest.issues.updateComment({ ...common, comment_id: id, body })
    );
  }
  async addLabel(name) {
    await this.client.call(
      this.write,
      (api, common) => api.rest.issues.addLabels({ ...common, issue_number: this.number, labels: [name] })
    );
  }
  async removeLabel(name) {
    const sameName = (label) => label.name.toLowerCase() === name.toLowerCase();
    const key = this.client.address.graphqlUrl ? name : (await this.read()).labels?.find(sameName)?.id.toString();
    if (key === void 0) return;
    try {
      await this.client.call(
        this.write,
        (api, common) => api.rest.issues.removeLabel({ ...common, issue_number: this.number, name: key })
      );
    } catch (error) {
      if (!hasStatus(error, 404)) throw error;
    }
  }
};
var side = (0, import_chunk_ZRXA5CPP.object)({ ref: (0, import_chunk_ZRXA5CPP.string)(), sha: (0, import_chunk_ZRXA5CPP.string)(), repo: (0, import_chunk_ZRXA5CPP.object)({ full_name: (0, import_chunk_ZRXA5CPP.string)() }).nullish() });
var sides = (0, import_chunk_ZRXA5CPP.object)({ number: (0, import_chunk_ZRXA5CPP.number)(), head: side, base: side });
var pullRequest = (0, import_chunk_ZRXA5CPP.object)({ ...issueFields.shape, ...sides.shape });
var statuses = (0, import_chunk_ZRXA5CPP.object)({
  statuses: (0, import_chunk_ZRXA5CPP.array)((0, import_chunk_ZRXA5CPP.object)({ context: (0, import_chunk_ZRXA5CPP.string)(), state: (0, import_chunk_ZRXA5CPP.string)().optional(), status: (0, import_chunk_ZRXA5CPP.string)().optional() })).nullish()
}).transform((reply) => reply.statuses ?? []);
var isFromFork = ({ head, base }) => head.repo?.full_name.toLowerCase() !== base.repo?.full_name.toLowerCase();
var BARRING_RULES = [
  "creation",
  "update",
  "pull_request",
  "required_signatures",
  "required_deployments",
  "required_status_checks",
  "merge_queue"
];
var Repository = class {
  constructor(client) {
    this.client = client;
  }
  client;
  pullRequest(number2) {
    return this.client.call(
      { needs: "pull-requests: read", reply: pullRequest },
      (api, common) => api.rest.pulls.get({ ...common, pull_number: number2 })
    );
  }
  /** The number of an open pull request whose head is this branch of this repository. */
  async openPullRequestFrom(branch) {
    const pulls = await this.client.pages(
      { needs: "pull-requests: read", reply: (0, import_chunk_ZRXA5CPP.array)(sides) },
      (api, common) => api.rest.pulls.list({ ...common, state: "open", head: `${common.owner}:${branch}` })
    );
    return pulls.find((pull) => pull.head.ref === branch && !isFromFork(pull))?.number;
  }
  /** False also when the forge will not say, as Gitea does to a token that is not an administrator's. */
  async mayWrite(username) {
    try {
      const request = { needs: "metadata: read", reply: (0, import_chunk_ZRXA5CPP.object)({ permission: (0, import_chunk_ZRXA5CPP.string)() }) };
      const { permission } = await this.client.call(
        request,
        (api, common) => api.rest.repos.getCollaboratorPermissionLevel({ ...common, username })
      );
      return ["admin", "write", "owner"].includes(permission);
    } catch (error) {
      if (hasStatus(error, 403, 404)) return false;
      throw error;
    }
  }
  async isRunning({ id, attempt }) {
    const request = { needs: "actions: read", reply: (0, import_chunk_ZRXA5CPP.object)({ status: (0, import_chunk_ZRXA5CPP.string)().nullable() }) };
    const { status } = await this.client.call(
      request,
      (api, common) => api.rest.actions.getWorkflowRunAttempt({ ...common, run_id: Number(id), attempt_number: attempt })
    );
    return status !== null && status !== "completed";
  }
  async dispatch(workflow, issue2) {
    const { file, ref } = workflow;
    await this.client.call(
      { needs: "actions: write", reply: (0, import_chunk_ZRXA5CPP.unknown)(), once: true },
      (api, common) => api.rest.actions.createWorkflowDispatch({ ...common, workflow_id: file, ref, inputs: { issue: String(issue2) } })
    );
  }
  /** The rules that would refuse a snapshot on `branch`, unless the token may bypass them. */
  async barringRules(branch) {
    if (!this.client.address.graphqlUrl) return [];
    try {
      const request = { needs: "metadata: read", reply: (0, import_chunk_ZRXA5CPP.array)((0, import_chunk_ZRXA5CPP.object)({ type: (0, import_chunk_ZRXA5CPP.string)() })) };
      const rules = await this.client.pages(
        request,
        (api, common) => api.rest.repos.getBranchRules({ ...common, branch })
      );
      return [...new Set(rules.map(({ type }) => type))].filter((type) => BARRING_RULES.includes(type));
    } catch (error) {
      if (hasStatus(error, 403, 404)) return [];
      throw error;
    }
  }
  async setStatus(sha, status) {
    await this.client.call(
      { needs: "statuses: write", reply: (0, import_chunk_ZRXA5CPP.unknown)() },
      (api, common) => api.rest.repos.createCommitStatus({ ...common, sha, ...status })
    );
  }
  /** The contexts whose latest status on a commit is not success. Gitea calls the field `status`. */
  async failingContexts(ref) {
    const all = await this.client.pages(
      { needs: "statuses: read", reply: statuses },
      (api, common) => api.rest.repos.getCombinedStatusForRef({ ...common, ref })
    );
    return all.flatMap(({ context, state, status }) => (state ?? status) === "success" ? [] : context);
  }
};
var THREADS = `query Threads($owner: String!, $repo: String!, $number: Int!, $after: String) {
  viewer { login }
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      headRefOid
      reviewThreads(first: 100, after: $after) {
        pageInfo { hasNextPage endCursor }
        nodes {
          id path isResolved subjectType diffSide startDiffSide line startLine originalLine originalStartLine
          resolvedBy { login }
          opening: comments(first: 1) { nodes { body author { login } originalCommit { oid } } }
          latest: comments(last: 30) { nodes { id author { __typename } } }
        }
      }
    }
  }
}`;
var REPLY = `mutation Reply($id: ID!, $body: String!) {
  addPullRequestReviewThreadReply(input: { pullRequestReviewThreadId: $id, body: $body }) { comment { id } }
}`;
var RESOLVE = `mutation Resolve($id: ID!) { result: resolveReviewThread(input: { threadId: $id }) { thread { isResolved } } }`;
var REOPEN = `mutation Reopen($id: ID!) { result: unresolveReviewThread(input: { threadId: $id }) { thread { isResolved } } }`;
var login = (0, import_chunk_ZRXA5CPP.object)({ login: (0, import_chunk_ZRXA5CPP.string)() });
var line = (0, import_chunk_ZRXA5CPP.number)().nullable();
var nodes = (node) => (0, import_chunk_ZRXA5CPP.object)({ nodes: (0, import_chunk_ZRXA5CPP.array)(node) });
var thread = (0, import_chunk_ZRXA5CPP.object)({
  id: (0, import_chunk_ZRXA5CPP.string)(),
  path: (0, import_chunk_ZRXA5CPP.string)(),
  isResolved: (0, import_chunk_ZRXA5CPP.boolean)(),
  subjectType: (0, import_chunk_ZRXA5CPP.string)(),
  diffSide: (0, import_chunk_ZRXA5CPP.string)(),
  startDiffSide: (0, import_chunk_ZRXA5CPP.string)().nullable(),
  line,
  startLine: line,
  originalLine: line,
  originalStartLine: line,
  resolvedBy: login.nullable(),
  opening: nodes(
    (0, import_chunk_ZRXA5CPP.object)({ body: (0, import_chunk_ZRXA5CPP.string)(), author: login.nullable(), originalCommit: (0, import_chunk_ZRXA5CPP.object)({ oid: (0, import_chunk_ZRXA5CPP.string)() }).nullable() })
  ),
  latest: nodes((0, import_chunk_ZRXA5CPP.object)({ id: (0, import_chunk_ZRXA5CPP.string)(), author: (0, import_chunk_ZRXA5CPP.object)({ __typename: (0, import_chunk_ZRXA5CPP.string)() }).nullable() }))
});
var page = (0, import_chunk_ZRXA5CPP.object)({
  viewer: login,
  repository: (0, import_chunk_ZRXA5CPP.object)({
    pullRequest: (0, import_chunk_ZRXA5CPP.object)({
      headRefOid: (0, import_chunk_ZRXA5CPP.string)(),
      reviewThreads: (0, import_chunk_ZRXA5CPP.object)({
        pageInfo: (0, import_chunk_ZRXA5CPP.object)({ hasNextPage: (0, import_chunk_ZRXA5CPP.boolean)(), endCursor: (0, import_chunk_ZRXA5CPP.string)().nullable() }),
        nodes: (0, import_chunk_ZRXA5CPP.array)(thread)
      })
    })
  })
});
function anchorOf(node, head) {
  if (node.subjectType === "FILE") return { on: "file" };
  const outdated = node.line === null;
  const [start, last] = outdated ? [node.originalStartLine, node.originalLine] : [node.startLine, node.line];
  if (last === null) return { on: "unknown" };
  const lines = [start !== null && node.startDiffSide === node.diffSide ? start : last, last];
  if (node.diffSide === "LEFT") return outdated ? { on: "unknown" } : { on: "base", lines };
  const commit = outdated ? node.opening.nodes[0]?.originalCommit?.oid : head;
  return commit ? { on: "commit", commit, lines } : { on: "unknown" };
}
var Threads = class {
  constructor(client, number2) {
    this.client = client;
    this.number = number2;
  }
  client;
  number;
  async list() {
    const { owner, repo: repo2 } = this.client.address;
    const threads = [];
    for (let after = null; ; ) {
      const variables = { owner, repo: repo2, number: this.number, after };
      const reply = await this.client.graphql({ needs: "pull-requests: read", reply: page }, THREADS, variables);
      const { headRefOid, reviewThreads } = reply.repository.pullRequest;
      for (const node of reviewThreads.nodes) {
        const [opening] = node.opening.nodes;
        threads.push({
          id: node.id,
          path: node.path,
          resolved: node.isResolved,
          resolvedBy: node.resolvedBy?.login,
          openedBy: opening?.author?.login ?? "ghost",
          excerpt: (0, import_chunk_V5M66XOS.shorten)(opening?.body ?? "", 1e3),
          anchor: anchorOf(node, headRefOid),
          comments: node.latest.nodes.map(({ id, author }) => ({ id, byPerson: author?.__typename !== "Bot" }))
        });
      }
      const { hasNextPage, endCursor } = reviewThreads.pageInfo;
      if (!hasNextPage || endCursor === after) return { threads, ourLogin: reply.viewer.login };
      after = endCursor;
    }
  }
  async reply(id, body) {
    await this.client.graphql({ needs: "pull-requests: write", reply: (0, import_chunk_ZRXA5CPP.unknown)(), once: true }, REPLY, { id, body });
  }
  /** Fails unless the reply confirms the new state. */
  async setResolved(id, resolved) {
    const reply = (0, import_chunk_ZRXA5CPP.object)({ result: (0, import_chunk_ZRXA5CPP.object)({ thread: (0, import_chunk_ZRXA5CPP.object)({ isResolved: (0, import_chunk_ZRXA5CPP.literal)(resolved) }) }) });
    await this.client.graphql({ needs: "contents: write, pull-requests: write", reply }, resolved ? RESOLVE : REOPEN, {
      id
    });
  }
};
var Forge = class extends Repository {
  constructor(api) {
    super(api);
    this.api = api;
  }
  api;
  get hasGraphql() {
    return this.api.address.graphqlUrl !== void 0;
  }
  issue({ kind, number: number2 }) {
    return new Issues(this.api, number2, kind === "pr");
  }
  threads({ number: number2 }) {
    return new Threads(this.api, number2);
  }
};
var ATTEMPTS = 3;
var FIRST_PAUSE = 250;
var RetryBudget = class {
  constructor(service, perCall, allowance) {
    this.service = service;
    this.perCall = perCall;
    this.allowance = allowance;
  }
  service;
  perCall;
  allowance;
  async once(call) {
    if (this.allowance <= 0) throw new import_chunk_V5M66XOS.Problem(`${this.service} kept failing, so it was not asked again`);
    const began = Date.now();
    try {
      return await call(Math.max(1e3, Math.min(this.perCall, this.allowance)));
    } catch (error) {
      this.allowance -= Math.min(this.perCall, Date.now() - began);
      throw error;
    }
  }
  /** Pauses before another attempt, or gives false if there is to be none. */
  async pause(attempt, atLeast = 0) {
    const pause = Math.max(atLeast, FIRST_PAUSE * attempt);
    if (attempt >= ATTEMPTS || pause >= this.allowance) return false;
    this.allowance -= pause;
    await (0, import_promises.setTimeout)(pause);
    return true;
  }
  /** `retryAfter` gives the least pause for an error that is worth another attempt, and otherwise undefined. */
  async retrying(call, retryAfter) {
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.once(call);
      } catch (error) {
        const pause = retryAfter(error);
        if (pause === void 0 || !await this.pause(attempt, pause)) throw error;
      }
    }
  }
};
var PACES = {
  steady: { git: [45, 90], api: [10, 25] },
  hurried: { git: [10, 22], api: [4, 9] }
};
function remoteRepo({ folder, host, git, access, pace }, { log, loadFetch }, layout) {
  const retries = (service, [perCall, inAll]) => new RetryBudget(service, perCall * import_chunk_GDGYAUIS.SECOND, inAll * import_chunk_GDGYAUIS.SECOND);
  const connection = { git, remote: access.remote, retries: retries("the remote", PACES[pace].git) };
  const { objectFormat, partial, commonDir } = layout;
  const objects = new import_chunk_SIFRZXN3.PrivateRepo((0, import_node_path.join)(folder, "objects.git"), connection, {
    objectFormat,
    filter: partial ? "blob:none" : void 0,
    borrowFrom: commonDir && (0, import_node_path.join)(commonDir, "objects")
  });
  const commits = new import_chunk_SIFRZXN3.PrivateRepo((0, import_node_path.join)(folder, "history.git"), connection, { objectFormat, filter: "tree:0" });
  const { token } = access;
  const client = host.forge && token && new Client(host.forge, token, retries("the API", PACES[pace].api), loadFetch);
  return {
    log,
    host,
    store: new ObjectStore(objects),
    history: new History(commits),
    remote: new Remote(objects),
    forge: client ? new Forge(client) : void 0
  };
}
function repo(parts, services, layout, exclude = []) {
  const remote = remoteRepo(parts, services, layout);
  const worktree = new Worktree(remote.store.privateRepo, layout, exclude);
  return { ...remote, checkout: new Checkout(parts.git, layout), worktree, exclude };
}
async function openRepo({ inputs, locate }, folder, services) {
  const git = (0, import_chunk_SIFRZXN3.findGit)();
  const found = await findCheckout(git, inputs.path);
  const place = locate({ originUrl: found.originUrl, root: found.layout.root });
  const { host, remoteUrl: url, token } = place;
  const secrets = [...token ? [token] : [], ...(0, import_chunk_4VIVRXLS.passwordIn)(url), ...inputs.secrets ?? []];
  services.log.secrets = new import_chunk_4VIVRXLS.SecretValues(secrets);
  const access = { remote: { url, token, config: token ? found.transportConfig : found.loginConfig }, token };
  const parts = { folder, host, git, access, pace: "steady" };
  return { repo: repo(parts, services, found.layout, inputs.exclude), found, place, git, access, secrets };
}
function joinPass(open, services, pace, token) {
  const { pass, files } = open;
  let access = files.access.read();
  if (!access) throw new import_chunk_V5M66XOS.Problem(import_chunk_IAGYXXMU.NO_PASS, "noPass");
  if (token && token !== access.token) {
    access = { remote: { ...access.remote, token }, token };
    files.secrets.slot("later-token").write({ values: [token] });
  }
  services.log.secrets = (0, import_chunk_IAGYXXMU.knownSecrets)(files);
  const parts = { folder: files.folder, host: pass.host, git: pass.git, access, pace };
  return { ...repo(parts, services, pass.layout, pass.settings.exclude), ...open };
}
function withRemote(place, services, work) {
  const { host, remoteUrl: url, token } = place;
  services.log.secrets = new import_chunk_4VIVRXLS.SecretValues(token ? [token] : []);
  return (0, import_chunk_IU64P565.withStateFolder)(async (folder) => {
    const git = (0, import_chunk_SIFRZXN3.findGit)();
    await (0, import_chunk_SIFRZXN3.requireVersion)(git, folder);
    const parts = {
      host,
      git,
      access: { remote: { url, token, config: await machineTransport(git, folder) }, token },
      pace: "steady"
    };
    const open = (objectFormat) => remoteRepo({ ...parts, folder: (0, import_node_path.join)(folder, objectFormat) }, services, { objectFormat, partial: true });
    const heads = await open("sha1").remote.heads();
    const [anyTip] = heads.values();
    return work(open(anyTip?.length === 64 ? "sha256" : "sha1"), heads);
  });
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  ApiError,
  hasStatus,
  isFromFork,
  joinPass,
  openRepo,
  withRemote
});
