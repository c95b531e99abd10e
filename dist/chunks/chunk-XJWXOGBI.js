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
  keepDependencies: () => keepDependencies,
  restoreDependencies: () => restoreDependencies
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_24EZD4UY = require("./chunk-24EZD4UY.js");
var import_chunk_VI634REA = require("./chunk-VI634REA.js");
var import_chunk_XQQVUU2G = require("./chunk-XQQVUU2G.js");
var import_chunk_FZVOAD6O = require("./chunk-FZVOAD6O.js");
var import_chunk_RTC4DEY3 = require("./chunk-RTC4DEY3.js");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var import_node_crypto = require("node:crypto");
var import_node_fs2 = require("node:fs");
var import_node_os = require("node:os");
var import_node_path2 = require("node:path");
var MANIFESTS = {
  javascript: /^(package(-lock)?\.json|npm-shrinkwrap\.json|yarn\.lock|pnpm-(lock|workspace)\.yaml|bun\.lockb?|deno\.(jsonc?|lock)|\.(npmrc|yarnrc(\.yml)?|nvmrc|node-version))$/,
  python: /^(pyproject\.toml|setup\.(py|cfg)|pipfile(\.lock)?|(poetry|uv|pdm|pixi)\.lock|pylock.*\.toml|.*(requirements|constraints).*\.(txt|in)|environment\.ya?ml|\.python-version)$/,
  rust: /^(cargo\.(toml|lock)|rust-toolchain(\.toml)?)$/,
  go: /^go\.(mod|sum|work(\.sum)?)$/,
  ruby: /^(gemfile(\.lock)?|gems\.(rb|locked)|.*\.gemspec|\.ruby-version)$/,
  php: /^composer\.(json|lock)$/,
  java: /^(pom\.xml|.*\.gradle(\.kts)?|.*\.lockfile|gradle(-wrapper)?\.properties|.*\.versions\.toml)$/,
  dotnet: /^(.*\.(cs|fs|vb)proj|packages\.(config|lock\.json)|directory\..*\.props|nuget\.config|global\.json|paket\.(dependencies|lock))$/,
  any: /^(\.tool-versions|\.?mise\.toml)$/
};
function isDependencyManifest(path) {
  const name = (0, import_chunk_XQQVUU2G.fileName)(path).toLowerCase();
  return /(^|\/)requirements\/[^/]+\.(txt|in)$/.test(path) || Object.values(MANIFESTS).some((form) => form.test(name));
}
function whatDiffers(then, now) {
  const paths = /* @__PURE__ */ new Set([...Object.keys(then.manifests), ...Object.keys(now.manifests)]);
  return [
    ...then.platform === now.platform ? [] : ["the platform"],
    ...then.node === now.node ? [] : ["the Node version"],
    ...[...paths].filter((path) => then.manifests[path] !== now.manifests[path])
  ];
}
function dependencyStoreFolder() {
  const { CHECKPOINT_CACHE, RUNNER_TOOL_CACHE, XDG_CACHE_HOME } = process.env;
  const cache = [CHECKPOINT_CACHE, RUNNER_TOOL_CACHE, XDG_CACHE_HOME].find(Boolean) ?? (0, import_node_path2.join)((0, import_node_os.homedir)(), ".cache");
  return (0, import_node_path2.join)(cache, "checkpoint-resume");
}
function census(folder) {
  let [entries, bytes] = [0, 0];
  const pending = [folder];
  for (const current of pending) {
    for (const entry of (0, import_node_fs2.readdirSync)(current, { withFileTypes: true })) {
      if (entry.name.toLowerCase() === ".git") throw new import_chunk_RTC4DEY3.Problem(`${(0, import_chunk_RTC4DEY3.code)(current)} holds a ${(0, import_chunk_RTC4DEY3.code)(".git")}`);
      entries++;
      if (entry.isDirectory()) pending.push((0, import_node_path2.join)(current, entry.name));
      else bytes += (0, import_node_fs2.lstatSync)((0, import_node_path2.join)(current, entry.name)).size;
    }
  }
  return `${entries}/${bytes}`;
}
function move(from, to) {
  (0, import_node_fs2.mkdirSync)((0, import_node_path2.dirname)(to), { recursive: true });
  try {
    (0, import_node_fs2.renameSync)(from, to);
  } catch (error) {
    if (!(0, import_chunk_RTC4DEY3.hasCode)(error, "EXDEV")) throw error;
    throw new import_chunk_RTC4DEY3.Problem("the store is on another file system; set CHECKPOINT_CACHE to a folder beside the checkout");
  }
}
var DependencyStore = class {
  constructor(store, key) {
    this.store = store;
    this.shelf = (0, import_node_path2.join)(store, `set-${(0, import_chunk_FZVOAD6O.sha256)(key).slice(0, 24)}`);
  }
  store;
  shelf;
  transit() {
    return (0, import_node_path2.join)(this.store, `transit-${Date.now()}-${(0, import_node_crypto.randomUUID)()}`);
  }
  claim(shelf) {
    const claimed = this.transit();
    return (0, import_chunk_FZVOAD6O.ifPresent)(() => {
      (0, import_node_fs2.renameSync)(shelf, claimed);
      return claimed;
    });
  }
  discard(shelf) {
    const claimed = this.claim(shelf);
    if (claimed) (0, import_chunk_FZVOAD6O.remove)(claimed);
  }
  put(root, paths, installation) {
    const folders = paths.map((path) => ({ path, census: census((0, import_node_path2.join)(root, path)) }));
    const parcel = this.transit();
    try {
      new import_chunk_FZVOAD6O.StateFile((0, import_node_path2.join)(parcel, "contents")).write({ installation, folders });
      paths.forEach((path, index) => {
        move((0, import_node_path2.join)(root, path), (0, import_node_path2.join)(parcel, String(index)));
      });
      this.discard(this.shelf);
      (0, import_node_fs2.renameSync)(parcel, this.shelf);
    } catch (error) {
      throw (0, import_chunk_RTC4DEY3.hasCode)(error, "ENOTEMPTY", "EEXIST") ? new import_chunk_RTC4DEY3.Problem("another job stored its own just now") : error;
    } finally {
      (0, import_chunk_FZVOAD6O.remove)(parcel);
    }
  }
  /** Moves back the folders that `choose` picks and drops the rest. Undefined if nothing was stored. */
  take(root, choose) {
    const parcel = this.claim(this.shelf);
    if (!parcel) return void 0;
    try {
      const contents = new import_chunk_FZVOAD6O.StateFile((0, import_node_path2.join)(parcel, "contents")).read();
      const whole = contents?.folders.every(
        (folder, index) => (0, import_chunk_FZVOAD6O.ifPresent)(() => census((0, import_node_path2.join)(parcel, String(index)))) === folder.census
      );
      if (!contents || !whole) throw new import_chunk_RTC4DEY3.Problem("the store was damaged");
      const paths = contents.folders.map(({ path }) => path);
      const chosen = choose(contents.installation, paths);
      for (const path of chosen) move((0, import_node_path2.join)(parcel, String(paths.indexOf(path))), (0, import_node_path2.join)(root, path));
      return chosen;
    } finally {
      (0, import_chunk_FZVOAD6O.remove)(parcel);
    }
  }
  /** Drops sets past the limits of age and count, and what killed jobs left in transit. */
  prune(now) {
    const names = (0, import_chunk_FZVOAD6O.listFolder)(this.store);
    names.filter((name) => name.startsWith("set-")).map((name) => (0, import_node_path2.join)(this.store, name)).map((shelf) => ({ shelf, age: now - ((0, import_chunk_FZVOAD6O.statIfPresent)(shelf)?.mtimeMs ?? now) })).sort((a, b) => a.age - b.age).forEach(({ shelf, age }, index) => {
      if (index >= import_chunk_VI634REA.LIMITS.keptDependencySets || age > import_chunk_VI634REA.LIMITS.keptDependencyDays * import_chunk_RTC4DEY3.DAY) this.discard(shelf);
    });
    for (const name of names) {
      if (now - Number(/^transit-(\d+)/.exec(name)?.[1]) > import_chunk_RTC4DEY3.HOUR) (0, import_chunk_FZVOAD6O.remove)((0, import_node_path2.join)(this.store, name));
    }
  }
};
var storeFor = ({ key }) => new DependencyStore(dependencyStoreFolder(), key);
async function survey(worktree, { folders: named, node }) {
  const { root } = worktree.layout;
  const files = await worktree.files();
  const movable = named.filter(
    (folder, index) => !named.some((other, at) => other === folder ? at < index : (0, import_chunk_XQQVUU2G.isWithin)(folder, other)) && !files.some((path) => (0, import_chunk_XQQVUU2G.isWithin)(path, folder)) && [...(0, import_chunk_XQQVUU2G.foldersOf)(folder), folder].every((path) => (0, import_chunk_FZVOAD6O.statIfPresent)((0, import_node_path.join)(root, path))?.isDirectory() ?? true)
  );
  const manifests = files.filter((path) => isDependencyManifest(path) && (0, import_chunk_FZVOAD6O.statIfPresent)((0, import_chunk_24EZD4UY.onDisk)(root, path))?.isFile()).map((path) => [path, (0, import_chunk_FZVOAD6O.sha256)((0, import_node_fs.readFileSync)((0, import_chunk_24EZD4UY.onDisk)(root, path)))]);
  const platform = `${process.platform}-${process.arch}`;
  return { movable, installation: { platform, node, manifests: Object.fromEntries(manifests) } };
}
async function restoreDependencies(worktree, keeping) {
  if (!keeping) return { restored: false };
  try {
    const { movable, installation } = await survey(worktree, keeping);
    const moved = storeFor(keeping).take(worktree.layout.root, (then, stored) => {
      const differences = whatDiffers(then, installation);
      if (differences.length > 0) throw new import_chunk_RTC4DEY3.Problem(`${(0, import_chunk_RTC4DEY3.codeList)(differences)} changed`);
      const free = stored.filter((path) => movable.includes(path) && !(0, import_chunk_FZVOAD6O.statIfPresent)((0, import_node_path.join)(worktree.layout.root, path)));
      if (free.length === 0) throw new import_chunk_RTC4DEY3.Problem(`${(0, import_chunk_RTC4DEY3.codeList)(stored)} is already there, or is no longer named`);
      return free;
    });
    return moved ? { restored: true, remark: `Dependencies restored: ${(0, import_chunk_RTC4DEY3.codeList)(moved)}.` } : { restored: false };
  } catch (error) {
    return { restored: false, remark: `Kept dependencies were dropped: ${(0, import_chunk_RTC4DEY3.explain)(error)}.` };
  }
}
async function keepDependencies(worktree, keeping) {
  const { root } = worktree.layout;
  const present = keeping?.folders.filter((folder) => (0, import_chunk_FZVOAD6O.statIfPresent)((0, import_node_path.join)(root, folder))) ?? [];
  if (!keeping || present.length === 0) return void 0;
  try {
    const { movable, installation } = await survey(worktree, keeping);
    const kept = movable.filter((folder) => present.includes(folder));
    const refused = present.filter((folder) => !kept.some((other) => (0, import_chunk_XQQVUU2G.isWithin)(folder, other)));
    const store = storeFor(keeping);
    if (kept.length > 0) store.put(root, kept, installation);
    store.prune(Date.now());
    return [
      ...kept.length > 0 ? [`Dependencies kept for the next pass: ${(0, import_chunk_RTC4DEY3.codeList)(kept)}.`] : [],
      ...refused.length > 0 ? [`Not kept, as only real, wholly ignored folders are: ${(0, import_chunk_RTC4DEY3.codeList)(refused)}.`] : []
    ].join(" ");
  } catch (error) {
    return `Dependencies were not kept: ${(0, import_chunk_RTC4DEY3.explain)(error)}.`;
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  keepDependencies,
  restoreDependencies
});
