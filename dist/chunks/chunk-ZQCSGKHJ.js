import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  ApiError,
  hasStatus
} from "./chunk-T4YKNL4I.js";
import {
  onDisk
} from "./chunk-KSCEDSPW.js";
import {
  Slot,
  ifPresent,
  listFolder,
  remove,
  statIfPresent
} from "./chunk-U7C5TYVN.js";
import {
  sha256
} from "./chunk-AVFLF447.js";
import {
  DAY,
  HOUR
} from "./chunk-OYHIEOIO.js";
import {
  Problem,
  code,
  codeList,
  explain,
  hasCode
} from "./chunk-KW7SMFA5.js";
import {
  LIMITS
} from "./chunk-NSN3H64D.js";
import {
  fileName,
  foldersOf,
  isWithin
} from "./chunk-KNLFQIIF.js";

// src/pass/dependencies.ts
import { readFileSync } from "node:fs";
import { join as join2 } from "node:path";

// src/rules/dependency-manifests.ts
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
  const name = fileName(path).toLowerCase();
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

// src/state/dependency-store.ts
import { randomUUID } from "node:crypto";
import { lstatSync, mkdirSync, readdirSync, renameSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
function dependencyStoreFolder() {
  const { CHECKPOINT_CACHE, RUNNER_TOOL_CACHE, XDG_CACHE_HOME } = process.env;
  const cache = [CHECKPOINT_CACHE, RUNNER_TOOL_CACHE, XDG_CACHE_HOME].find(Boolean) ?? join(homedir(), ".cache");
  return join(cache, "checkpoint-resume");
}
function census(folder) {
  let [entries, bytes] = [0, 0];
  const pending = [folder];
  for (const current of pending) {
    for (const entry of readdirSync(current, { withFileTypes: true })) {
      if (entry.name.toLowerCase() === ".git") throw new Problem(`${code(current)} holds a ${code(".git")}`);
      entries++;
      if (entry.isDirectory()) pending.push(join(current, entry.name));
      else bytes += lstatSync(join(current, entry.name)).size;
    }
  }
  return `${entries}/${bytes}`;
}
function move(from, to) {
  mkdirSync(dirname(to), { recursive: true });
  try {
    renameSync(from, to);
  } catch (error) {
    if (!hasCode(error, "EXDEV")) throw error;
    throw new Problem("the store is on another file system; set CHECKPOINT_CACHE to a folder beside the checkout");
  }
}
var DependencyStore = class {
  constructor(store, key) {
    this.store = store;
    this.shelf = join(store, `set-${sha256(key).slice(0, 24)}`);
  }
  store;
  shelf;
  transit() {
    return join(this.store, `transit-${Date.now()}-${randomUUID()}`);
  }
  claim(shelf) {
    const claimed = this.transit();
    return ifPresent(() => {
      renameSync(shelf, claimed);
      return claimed;
    });
  }
  discard(shelf) {
    const claimed = this.claim(shelf);
    if (claimed) remove(claimed);
  }
  put(root, paths, installation) {
    const folders = paths.map((path) => ({ path, census: census(join(root, path)) }));
    const parcel = this.transit();
    try {
      new Slot(join(parcel, "contents")).write({ installation, folders });
      paths.forEach((path, index) => {
        move(join(root, path), join(parcel, String(index)));
      });
      this.discard(this.shelf);
      renameSync(parcel, this.shelf);
    } catch (error) {
      throw hasCode(error, "ENOTEMPTY", "EEXIST") ? new Problem("another job stored its own just now") : error;
    } finally {
      remove(parcel);
    }
  }
  /** Moves back the folders that `choose` picks and drops the rest. Undefined if nothing was stored. */
  take(root, choose) {
    const parcel = this.claim(this.shelf);
    if (!parcel) return void 0;
    try {
      const contents = new Slot(join(parcel, "contents")).read();
      const whole = contents?.folders.every(
        (folder, index) => ifPresent(() => census(join(parcel, String(index)))) === folder.census
      );
      if (!contents || !whole) throw new Problem("the store was damaged");
      const paths = contents.folders.map(({ path }) => path);
      const chosen = choose(contents.installation, paths);
      for (const path of chosen) move(join(parcel, String(paths.indexOf(path))), join(root, path));
      return chosen;
    } finally {
      remove(parcel);
    }
  }
  /** Drops sets past the limits of age and count, and what killed jobs left in transit. */
  prune(now) {
    const names = listFolder(this.store);
    names.filter((name) => name.startsWith("set-")).map((name) => join(this.store, name)).map((shelf) => ({ shelf, age: now - (statIfPresent(shelf)?.mtimeMs ?? now) })).sort((a, b) => a.age - b.age).forEach(({ shelf, age }, index) => {
      if (index >= LIMITS.keptDependencySets || age > LIMITS.keptDependencyDays * DAY) this.discard(shelf);
    });
    for (const name of names) {
      if (now - Number(/^transit-(\d+)/.exec(name)?.[1]) > HOUR) remove(join(this.store, name));
    }
  }
};

// src/pass/dependencies.ts
function storeFor({ pass }) {
  const key = JSON.stringify([pass.host.repository.name, pass.settings.name, pass.subject.kind, pass.subject.number]);
  return new DependencyStore(dependencyStoreFolder(), key);
}
async function survey({ pass, worktree }) {
  const { root } = pass.layout;
  const files = await worktree.files();
  const named = pass.settings["keep-dependencies"] ?? [];
  const movable = named.filter(
    (folder, index) => !named.some((other, at) => other === folder ? at < index : isWithin(folder, other)) && !files.some((path) => isWithin(path, folder)) && [...foldersOf(folder), folder].every((path) => statIfPresent(join2(root, path))?.isDirectory() ?? true)
  );
  const manifests = files.filter((path) => isDependencyManifest(path) && statIfPresent(onDisk(root, path))?.isFile()).map((path) => [path, sha256(readFileSync(onDisk(root, path)))]);
  const platform = `${process.platform}-${process.arch}`;
  return { movable, installation: { platform, node: pass.node ?? "", manifests: Object.fromEntries(manifests) } };
}
async function restoreDependencies(session) {
  const { pass } = session;
  if (!pass.settings["keep-dependencies"]) return { restored: false };
  try {
    const { movable, installation } = await survey(session);
    const moved = storeFor(session).take(pass.layout.root, (then, stored) => {
      const differences = whatDiffers(then, installation);
      if (differences[0]) throw new Problem(`${codeList(differences)} changed`);
      const free = stored.filter((path) => movable.includes(path) && !statIfPresent(join2(pass.layout.root, path)));
      if (!free[0]) throw new Problem(`${codeList(stored)} is already there, or is no longer named`);
      return free;
    });
    return moved ? { restored: true, remark: `Dependencies restored: ${codeList(moved)}.` } : { restored: false };
  } catch (error) {
    return { restored: false, remark: `Kept dependencies were dropped: ${explain(error)}.` };
  }
}
async function keepDependencies(session) {
  const { root } = session.pass.layout;
  const present = session.pass.settings["keep-dependencies"]?.filter((folder) => statIfPresent(join2(root, folder)));
  if (!present?.[0]) return void 0;
  try {
    const { movable, installation } = await survey(session);
    const kept = movable.filter((folder) => present.includes(folder));
    const refused = present.filter((folder) => !kept.some((other) => isWithin(folder, other)));
    const store = storeFor(session);
    if (kept[0]) store.put(root, kept, installation);
    store.prune(Date.now());
    return [
      ...kept[0] ? [`Dependencies kept for the next pass: ${codeList(kept)}.`] : [],
      ...refused[0] ? [`Not kept, as only real, wholly ignored folders are: ${codeList(refused)}.`] : []
    ].join(" ");
  } catch (error) {
    return `Dependencies were not kept: ${explain(error)}.`;
  }
}

// src/pass/notify.ts
var CLOCK_SKEW = 5 * 6e4;
async function findOurs({ pass }, issue) {
  const comments = await issue.commentsSince(pass.startedAt - CLOCK_SKEW);
  return comments.find(({ body }) => body.includes(`"pass":"${pass.id}"`))?.id;
}
async function post(session, issue, body) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await issue.comment(body);
    } catch (error) {
      if (!(error instanceof ApiError && error.uncertain)) throw error;
      const again = await session.forge?.api.patience.pause(attempt);
      const stored = await findOurs(session, issue);
      if (stored !== void 0) return stored;
      if (!again) throw error;
    }
  }
}
async function update(issue, id, body) {
  try {
    await issue.editComment(id, body);
    return id;
  } catch (error) {
    if (hasStatus(error, 404)) return void 0;
    throw error;
  }
}
async function notify(session, notice, newsworthy) {
  const { pass, files, forge, log } = session;
  const state = files.notice.read() ?? { attempted: false, warnings: [] };
  const mode = pass.settings.notice;
  if (forge && mode !== "never" && (newsworthy || state.attempted || mode === "always")) {
    const [issue, body] = [forge.issue(pass.subject), log.secrets.redact(notice)];
    await log.attempt("post the notice, so it is only in the summary", async () => {
      const existing = state.id ?? (state.attempted ? await findOurs(session, issue) : void 0);
      state.attempted = true;
      files.notice.write(state);
      state.id = (existing === void 0 ? void 0 : await update(issue, existing, body)) ?? await post(session, issue, body);
    });
  }
  files.notice.write({ ...state, warnings: [...log.warnings] });
}

export {
  restoreDependencies,
  keepDependencies,
  notify
};
