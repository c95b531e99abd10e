import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  addsConflictMarkers,
  currentBase,
  isReserved,
  standing,
  tempCommits
} from "./chunk-WUDZ5S5X.js";
import {
  GitError,
  SUBMODULE_MODE,
  beyond,
  byPath,
  entriesOf,
  isRegularFile,
  onDisk,
  pathsOf,
  sameEntry
} from "./chunk-KSCEDSPW.js";
import {
  describeStandingRevert
} from "./chunk-HTT5P335.js";
import {
  EVERYWHERE,
  kindOf
} from "./chunk-P4BMG7NM.js";
import {
  ifPresent,
  readSaver
} from "./chunk-U7C5TYVN.js";
import {
  sha256
} from "./chunk-AVFLF447.js";
import {
  codeList,
  hasCode
} from "./chunk-KW7SMFA5.js";
import {
  LIMITS
} from "./chunk-NSN3H64D.js";
import {
  fileName,
  foldersOf,
  isSafePath
} from "./chunk-KNLFQIIF.js";

// src/pass/look.ts
import { join } from "node:path";

// src/pass/vet.ts
import { accessSync, constants, lstatSync, readFileSync } from "node:fs";

// src/rules/bulk.ts
function dependencyFolder(path, environments) {
  return foldersOf(path).find(
    (folder) => environments.has(folder) || /^(node_modules|bower_components|__pycache__)$/.test(fileName(folder))
  );
}
var sum = (files, weigh) => files.reduce((total, file) => total + weigh(file), 0);
function heaviestPart(files, prefix, weigh) {
  const parts = /* @__PURE__ */ new Map();
  for (const file of files) {
    const slash = file.path.indexOf("/", prefix.length);
    const key = slash < 0 ? kindOf(file.path) : file.path.slice(0, slash + 1);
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
    const tooMany = kept.length > LIMITS.changedFiles;
    if (!tooMany && sum(kept, (file) => file.bytes) <= LIMITS.totalBytes) return { kept, omissions };
    const weigh = (file) => tooMany ? 1 : file.bytes;
    const added = kept.filter((file) => file.isNew);
    const pool = sum(added, weigh) * 2 >= sum(kept, weigh) ? added : kept;
    const [path, group] = omissions.length < 50 ? heaviestGroup(pool, weigh) : [EVERYWHERE, pool];
    const dropped = new Set(group);
    kept = kept.filter((file) => !dropped.has(file));
    omissions.push({ path, reason: "bulk" });
  }
}

// src/secrets/names.ts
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

// src/pass/vet.ts
var STAMP_TRUSTED_AFTER = 2e3;
var stampOf = (stat) => stat ? [stat.ino, stat.mode, stat.size, stat.mtimeNs, stat.ctimeNs].join() : "";
function isReadable(root, path) {
  try {
    ifPresent(() => {
      accessSync(onDisk(root, path), constants.R_OK);
    });
    return true;
  } catch (error) {
    if (hasCode(error, "EACCES", "EPERM")) return false;
    throw error;
  }
}
function statOf(root, path) {
  try {
    return ifPresent(() => lstatSync(onDisk(root, path), { bigint: true }));
  } catch (error) {
    if (hasCode(error, "EACCES", "EPERM")) return "closed";
    throw error;
  }
}
async function withoutDependencies({ store }, base, candidates, omissions) {
  const added = pathsOf(candidates.filter(({ before }) => !before));
  const environments = new Set(
    added.flatMap((path) => fileName(path) === "pyvenv.cfg" ? foldersOf(path).slice(-1) : [])
  );
  const folderOf = new Map(added.map((path) => [path, dependencyFolder(path, environments)]));
  const folders = [...new Set(folderOf.values())].filter((folder) => folder !== void 0);
  const vendored = await store.entries(base, folders);
  const installed = new Set(folders.filter((folder) => !vendored.has(folder)));
  for (const path of installed) omissions.push({ path, reason: "dependencies" });
  return candidates.filter(({ path }) => !installed.has(folderOf.get(path) ?? ""));
}
function objection(file, root, excluded) {
  const { path, before, staged, stat } = file;
  if (before?.mode === SUBMODULE_MODE) return "submodule";
  if (path.endsWith("/") || staged?.mode === SUBMODULE_MODE) return "nested-repository";
  if (isReserved(path) || !isSafePath(path)) return "reserved";
  if (excluded(path)) return "excluded";
  if (!before && hasSecretName(path)) return "secret-name";
  if (stat?.isDirectory()) return "nested-repository";
  if (stat && !stat.isFile() && !stat.isSymbolicLink()) return "special-file";
  if (stat?.isFile() && !isReadable(root, path)) return "unreadable";
  return void 0;
}
async function measure(bench, candidates, omissions) {
  const { root } = bench.worktree.layout;
  const rules = bench.exclude[0] ? (await import("./ignore-ZDDWEPEO.js")).default({ ignorecase: false }).add(bench.exclude) : void 0;
  const stored = candidates.flatMap(
    ({ disk, staged }) => disk === "staged" && isRegularFile(staged) ? staged.id : []
  );
  const sizes = new Map((await bench.store.info(stored)).map((info) => [info?.id, info?.bytes]));
  return candidates.flatMap((candidate) => {
    const { path, before, staged } = candidate;
    const seen = candidate.disk === "differs" ? statOf(root, path) : void 0;
    const stat = seen === "closed" ? void 0 : seen;
    const disk = candidate.disk === "differs" && !seen ? "gone" : candidate.disk;
    if (!before && (disk === "gone" || disk === "staged" && !staged)) return [];
    const bytes = disk === "staged" ? sizes.get(staged?.id) ?? 0 : Number(stat?.size ?? 0);
    const file = { ...candidate, disk, stat, bytes, isNew: !before };
    const reason = seen === "closed" ? "unreadable" : objection(file, root, (name) => rules?.ignores(name) ?? false);
    if (!reason) return file;
    omissions.push({ path: path.replace(/\/$/, ""), reason, stamp: stat?.isFile() ? stampOf(stat) : staged?.id });
    return [];
  });
}
async function matchesPointer({ store, worktree }, { path, before, stat }) {
  if (!before || !stat?.isFile() || stat.size > LIMITS.fileBytes) return false;
  const pointer = (await store.blobs([before.id])).get(before.id)?.toString("latin1", 0, 300) ?? "";
  if (!pointer.includes(`
size ${stat.size}
`)) return false;
  return pointer.includes(`oid sha256:${sha256(readFileSync(onDisk(worktree.layout.root, path)))}`);
}
async function withinLimits(bench, files, omissions) {
  const omit = ({ path, stat, staged }, reason) => {
    omissions.push({ path, reason, stamp: stat ? stampOf(stat) : staged?.id });
  };
  for (const file of files) if (file.bytes > LIMITS.fileBytes) omit(file, "too-large");
  const { kept, omissions: bulk } = trimBulk(files.filter(({ bytes }) => bytes <= LIMITS.fileBytes));
  omissions.push(...bulk);
  const present = kept.filter(({ disk, staged, stat }) => disk === "staged" ? isRegularFile(staged) : stat?.isFile());
  const filters = await bench.worktree.filters(pathsOf(present), kept);
  for (const file of present) {
    if (filters.has(file.path) && !await matchesPointer(bench, file)) omit(file, "filtered");
  }
  return kept.filter(({ path }) => !filters.has(path));
}
async function vet(bench, base, candidates, hashes = /* @__PURE__ */ new Map()) {
  const began = Date.now();
  const omissions = [];
  const measured = await measure(bench, await withoutDependencies(bench, base, candidates, omissions), omissions);
  const files = await withinLimits(bench, measured, omissions);
  const remembered = new Map(hashes);
  const recall = ({ path, stat }) => remembered.get(path)?.stamp === stampOf(stat) ? remembered.get(path)?.entry : void 0;
  const unread = files.filter((file) => file.disk === "differs" && !recall(file));
  const seeds = unread.flatMap(({ path, staged, before }) => {
    const entry = staged ?? before;
    return entry ? [[path, entry]] : [];
  });
  const hashed = await bench.worktree.hash(pathsOf(unread), new Map(seeds));
  hashes.clear();
  const changes = files.flatMap((file) => {
    const { path, before, stat } = file;
    const after = { staged: file.staged, gone: void 0, differs: recall(file) ?? hashed.get(path) }[file.disk];
    if (after && stat && began - Number(stat.ctimeMs) > STAMP_TRUSTED_AFTER) {
      hashes.set(path, { stamp: stampOf(stat), entry: after });
    }
    return sameEntry(before, after) ? [] : [{ path, before, after }];
  });
  return { base, changes: changes.sort((a, b) => a.path < b.path ? -1 : 1), omissions };
}

// src/pass/capture.ts
async function captureOnce(bench, base, pinned, hashes) {
  const { store, worktree } = bench;
  const { entries, unreadable } = await worktree.status(base);
  const listed = new Set(pathsOf(entries));
  for (const path of pinned) if (!listed.has(path)) entries.push({ path, before: "unsaid", disk: "differs" });
  const inBase = await store.entries(base, pathsOf(entries.filter(({ before }) => before === "unsaid")));
  const candidates = entries.map(({ before, ...rest }) => ({
    ...rest,
    before: before === "unsaid" ? inBase.get(rest.path) : before
  }));
  const [capture2, submodules] = await Promise.all([vet(bench, base, candidates, hashes), worktree.dirtySubmodules()]);
  const named = new Set(pathsOf(capture2.omissions));
  for (const path of unreadable) capture2.omissions.push({ path, reason: "unreadable" });
  for (const path of submodules) if (!named.has(path)) capture2.omissions.push({ path, reason: "submodule" });
  return capture2;
}
async function capture(bench, base, pinned = [], hashes) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await captureOnce(bench, base, pinned, hashes);
    } catch (error) {
      if (attempt === 4 || !(error instanceof GitError) || error.how !== "exit") throw error;
    }
  }
}

// src/pass/look.ts
var SWAPPED = /^(\.claude|\.mcp\.json|\.claude\.json|\.gitmodules|\.ripgreprc|CLAUDE(\.local)?\.md|\.husky)(\/|$)/;
var SWAPPED_ORIGINALS = ".claude-pr/";
async function withoutSwapped({ pass, store }, changes, refs) {
  if (!pass.pull) return changes;
  const suspects = beyond(changes, pass.carried.restored).filter(({ path }) => SWAPPED.test(path));
  const swapped = /* @__PURE__ */ new Set();
  for (const tip of suspects[0] ? [pass.pull.baseTip, refs[`refs/remotes/origin/${pass.pull.baseBranch}`]] : []) {
    const theirs = tip && await store.entries(tip, pathsOf(suspects));
    for (const { path, after } of suspects) if (theirs && sameEntry(theirs.get(path), after)) swapped.add(path);
  }
  const restored = pass.carried.restored.filter(({ path }) => swapped.has(path));
  return [...changes.filter(({ path }) => !swapped.has(path) && !path.startsWith(SWAPPED_ORIGINALS)), ...restored];
}
async function agentsOwn(session, all, refs) {
  const { dirt } = session.pass.start;
  const earlier = byPath(dirt.omissions);
  return {
    base: all.base,
    changes: await withoutSwapped(session, beyond(all.changes, dirt.changes), refs),
    omissions: all.omissions.filter(({ path, stamp }) => !earlier.has(path) || earlier.get(path)?.stamp !== stamp)
  };
}
async function unlisted({ pass, files, worktree }, seen) {
  const { root } = pass.layout;
  const folders = /* @__PURE__ */ new Set(["", ...seen.changes.flatMap(({ path }) => foldersOf(path).map((folder) => `${folder}/`))]);
  const special = [...folders].flatMap(
    (folder) => entriesOf(join(root, folder)).flatMap((entry) => entry.isFIFO() || entry.isSocket() ? folder + entry.name : [])
  );
  const ignored = await worktree.ignored(special);
  const named = byPath(seen.omissions);
  return [
    ...special.filter((path) => !ignored.includes(path)).map((path) => ({ path, reason: "special-file" })),
    ...(readSaver(files).confirmed?.omissions ?? []).filter(
      ({ path, reason }) => reason === "unreadable" && !isReadable(root, path)
    )
  ].filter(({ path }) => !named.has(path));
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
    const all = await capture(session, await currentBase(session, refs, fresh), pass.carried.pinned, hashes);
    const later = await checkout.refs();
    const moved = later.HEAD !== refs.HEAD || later["refs/stash"] !== refs["refs/stash"];
    if (moved && attempt < 3) continue;
    if (JSON.stringify([...hashes]) !== remembered) files.hashes.write([...hashes]);
    const own = await agentsOwn(session, all, refs);
    return {
      ...own,
      omissions: [...own.omissions, ...await unlisted(session, all)],
      refs,
      busy: [.../* @__PURE__ */ new Set([...busy, ...underWay(session), ...moved ? ["HEAD kept moving"] : []])]
    };
  }
}

// src/pass/observe.ts
async function markedFiles(store, base, tree) {
  const marked = [];
  for await (const { change, before = "", after = "" } of store.contents(await store.diffWithMarkers(base, tree))) {
    if (addsConflictMarkers(before, after)) marked.push(change.path);
  }
  return marked;
}
async function assess(session, files, head, busy) {
  const { store, checkout, pass } = session;
  const { base, changes, omissions } = files;
  const moved = head !== void 0 && head !== pass.start.head;
  const [tree, commits, unpushed] = await Promise.all([
    store.overlay(base, changes),
    moved ? checkout.commits([head], [pass.start.head]) : [],
    moved ? checkout.commits([head], [pass.start.head, base], 50) : []
  ]);
  const local = await tempCommits(
    commits,
    async (parent, prefix) => (await checkout.commits([parent])).map(({ id }) => id).find((id) => id.startsWith(prefix))
  );
  const reverts = await standing(store, [...local, ...pass.pull?.reverts ?? []], tree);
  const from = changes[0] || base !== pass.start.base ? [.../* @__PURE__ */ new Set([base, pass.start.base])] : [];
  const [inWork = [], sinceStart = []] = await Promise.all(from.map((commit) => markedFiles(store, commit, tree)));
  const pushedHere = sinceStart[0] ? await session.checkout.madeHere() : /* @__PURE__ */ new Set();
  const ownPaths = await store.pathsChangedBy(commits.filter(({ id }) => pushedHere.has(id)));
  const marked = [.../* @__PURE__ */ new Set([...inWork, ...sinceStart.filter((path) => ownPaths.has(path))])];
  const stray = marked.filter((path) => !pass.carried.conflicts.includes(path));
  return {
    base,
    changes,
    omissions,
    tree,
    head,
    unsettled: [
      ...busy,
      ...stray[0] ? [`conflict markers were added to ${codeList(stray)}`] : [],
      ...reverts.map(describeStandingRevert)
    ],
    conflicts: marked.filter((path) => pass.carried.conflicts.includes(path)),
    subjects: unpushed.map(({ subject }) => subject).reverse(),
    revert: reverts.findLast(({ id }) => unpushed.some((commit) => commit.id === id))
  };
}
async function observe(session) {
  const seen = await look(session, true);
  return assess(session, seen, seen.refs.HEAD, seen.busy);
}

export {
  vet,
  capture,
  agentsOwn,
  look,
  markedFiles,
  assess,
  observe
};
