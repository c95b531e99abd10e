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
  COMMITS: () => COMMITS,
  ENCRYPTED: () => ENCRYPTED,
  EXTENSION: () => EXTENSION,
  FORMAT: () => FORMAT,
  GitError: () => GitError,
  MANIFEST_PATH: () => MANIFEST_PATH,
  NOTICE_MARKER: () => NOTICE_MARKER,
  PARKED_WORKFLOWS: () => PARKED_WORKFLOWS,
  REFERENCE: () => REFERENCE,
  SAVER: () => SAVER,
  SERIES_PATH: () => SERIES_PATH,
  SESSION: () => SESSION,
  STATUS_PREFIX: () => STATUS_PREFIX,
  SUBMODULE_MODE: () => SUBMODULE_MODE,
  Unconfirmed: () => Unconfirmed,
  WORKFLOWS: () => WORKFLOWS,
  adviceFor: () => adviceFor,
  branchName: () => branchName,
  branchPattern: () => branchPattern,
  byPath: () => byPath,
  changesNotIn: () => changesNotIn,
  checkKey: () => checkKey,
  chooseCheckpoint: () => chooseCheckpoint,
  classifyRefusal: () => classifyRefusal,
  compose: () => compose,
  decrypt: () => decrypt,
  describeStandingRevert: () => describeStandingRevert,
  digestOfWork: () => digestOfWork,
  encrypt: () => encrypt,
  encryptedPath: () => encryptedPath,
  entriesOf: () => entriesOf,
  findProgram: () => findProgram,
  firstUnsafePath: () => firstUnsafePath,
  forgetKey: () => forgetKey,
  generateKey: () => generateKey,
  headsPullRequest: () => headsPullRequest,
  holdsWork: () => holdsWork,
  isCalled: () => isCalled,
  isCheckpointBranch: () => isCheckpointBranch,
  isHidden: () => isHidden,
  isMissingObject: () => isMissingObject,
  isNonEmpty: () => isNonEmpty,
  isReference: () => isReference,
  isRegularFile: () => isRegularFile,
  isReserved: () => isReserved,
  isTempSubject: () => isTempSubject,
  joinPass: () => joinPass,
  markerMessage: () => markerMessage,
  markerName: () => markerName,
  namedGoodCommit: () => namedGoodCommit,
  newestFirst: () => newestFirst,
  nodeOnPath: () => nodeOnPath,
  objectId: () => objectId,
  openForge: () => openForge,
  openRepo: () => openRepo,
  parkWorkflows: () => parkWorkflows,
  parseBranch: () => parseBranch,
  passedEarlierGate: () => passedEarlierGate,
  pathsOf: () => pathsOf,
  planDeletions: () => planDeletions,
  referencePath: () => referencePath,
  reservedPaths: () => reservedPaths,
  restartStands: () => restartStands,
  runGit: () => runGit,
  sameEntry: () => sameEntry,
  startInBackground: () => startInBackground,
  startProgram: () => startProgram,
  started: () => started,
  stepEnvironment: () => stepEnvironment,
  touchesSubmodule: () => touchesSubmodule,
  unfinishedPasses: () => unfinishedPasses,
  unusedCheckpoints: () => unusedCheckpoints,
  whyForeign: () => whyForeign,
  whySwept: () => whySwept,
  withRemote: () => withRemote,
  withRepo: () => withRepo,
  withoutStorage: () => withoutStorage,
  workOf: () => workOf,
  worthRetrying: () => worthRetrying
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_VBUYOXLR = require("./chunk-VBUYOXLR.js");
var import_chunk_24EZD4UY = require("./chunk-24EZD4UY.js");
var import_chunk_OG2W722G = require("./chunk-OG2W722G.js");
var import_chunk_U347GYDH = require("./chunk-U347GYDH.js");
var import_chunk_VI634REA = require("./chunk-VI634REA.js");
var import_chunk_5PP7YP2D = require("./chunk-5PP7YP2D.js");
var import_chunk_YGMBGPPY = require("./chunk-YGMBGPPY.js");
var import_chunk_XQQVUU2G = require("./chunk-XQQVUU2G.js");
var import_chunk_OWYEN6GX = require("./chunk-OWYEN6GX.js");
var import_chunk_FZVOAD6O = require("./chunk-FZVOAD6O.js");
var import_chunk_RTC4DEY3 = require("./chunk-RTC4DEY3.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
var import_node_path = require("node:path");
var import_node_path2 = require("node:path");
var import_node_child_process = require("node:child_process");
var import_node_child_process2 = require("node:child_process");
var import_node_events = require("node:events");
var import_node_fs = require("node:fs");
var import_node_os = require("node:os");
var import_node_path3 = require("node:path");
var import_node_fs2 = require("node:fs");
var import_node_path4 = require("node:path");
var import_node_fs3 = require("node:fs");
var import_node_path5 = require("node:path");
var import_node_path6 = require("node:path");
var import_node_fs4 = require("node:fs");
var import_node_path7 = require("node:path");
var import_node_fs5 = require("node:fs");
var import_node_path8 = require("node:path");
var import_node_fs6 = require("node:fs");
var import_node_path9 = require("node:path");
var import_node_fs7 = require("node:fs");
var import_node_path10 = require("node:path");
var import_node_fs8 = require("node:fs");
var import_node_path11 = require("node:path");
var import_promises = require("node:timers/promises");
var import_promises2 = require("node:timers/promises");
var SAVER = { name: "Checkpoint Resume", email: "checkpoint-resume@noreply.invalid" };
function markerMessage(name, subject) {
  const what = `partial work for ${(0, import_chunk_XQQVUU2G.subjectNoun)(subject)} ${subject.number}`;
  return `checkpoint(${name}): INCOMPLETE \u2014 ${what} (unreviewed, do not merge) [skip ci]
`;
}
function markerName(commitSubject) {
  return /^checkpoint\(([^()\s]+)\): INCOMPLETE —/.exec(commitSubject)?.[1]?.toLowerCase();
}
var HIDDEN_REFS = "refs/checkpoints/";
var isHidden = (branch) => branch.startsWith(HIDDEN_REFS);
var refOf = (branch) => isHidden(branch) ? branch : `refs/heads/${branch}`;
var withoutStorage = (branch) => isHidden(branch) ? branch.slice(HIDDEN_REFS.length) : branch;
function branchName(name, subject, run2, taken = 0, hidden = false) {
  const suffix = taken > 0 ? `-${taken + 1}` : "";
  return `${hidden ? HIDDEN_REFS : ""}${name}/${subject.kind}-${subject.number}-checkpoint-${run2.id}-${run2.attempt}${suffix}`;
}
var branchPattern = (name) => `${name}/*-checkpoint-*`;
function parseBranch(branch) {
  const [, name, kind, number2, rest = ""] = /^([\w./-]+)\/(issue|pr)-([1-9]\d*)-([\w./-]+)$/.exec(withoutStorage(branch)) ?? [];
  if (!name) return void 0;
  const subject = { kind: kind === "pr" ? "pr" : "issue", number: Number(number2) };
  const named = { name: name.toLowerCase(), subject };
  if (/^checkpoint-\d+-\d+(-\d+)?$/.test(rest)) return { ...named, form: { is: "ours" } };
  const dated = /^(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)$/;
  const startedAt = dated.test(rest) ? Date.parse(rest.replace(dated, "$1-$2-$3T$4:$5:00Z")) : NaN;
  return { ...named, form: Number.isNaN(startedAt) ? { is: "other" } : { is: "dated", startedAt } };
}
var isCheckpointBranch = (branch) => parseBranch(branch)?.form.is === "ours";
var STATUS_PREFIX = "checkpoint/";
var NOTICE_MARKER = "<!-- checkpoint-resume ";
var loadAge = () => Promise.resolve().then(() => __toESM(require("./dist-UHHJBEQ6.js")));
async function generateKey() {
  const age = await loadAge();
  const key = await age.generateX25519Identity();
  return { key, recipient: await age.identityToRecipient(key) };
}
async function encrypt(key, content) {
  const age = await loadAge();
  const encrypter = new age.Encrypter();
  encrypter.addRecipient(await age.identityToRecipient(key));
  return Buffer.from(await encrypter.encrypt(content));
}
async function decrypt(key, file) {
  const decrypter = new (await loadAge()).Decrypter();
  decrypter.addIdentity(key);
  try {
    return Buffer.from(await decrypter.decrypt(file));
  } catch (error) {
    throw new import_chunk_RTC4DEY3.Problem(`${(0, import_chunk_RTC4DEY3.code)("encryption-key")} does not open it (${(0, import_chunk_RTC4DEY3.quoteError)(error)})`);
  }
}
function forgetKey(key) {
  for (const [name, value] of Object.entries(process.env)) {
    if (key && value?.toUpperCase().includes(key)) Reflect.deleteProperty(process.env, name);
  }
}
async function checkKey(key) {
  if (key === void 0) return;
  await (await loadAge()).identityToRecipient(key).catch(() => {
    throw (0, import_chunk_RTC4DEY3.badInput)(
      "The value given for `encryption-key` has a wrong character. Copy the key from `checkpoint keygen` again."
    );
  });
}
var import_cross_spawn = (0, import_chunk_KIZ6KU7F.__toESM)((0, import_chunk_VBUYOXLR.require_cross_spawn)(), 1);
function findProgram(name) {
  const file = process.platform === "win32" ? `${name}.exe` : name;
  const folders = (process.env.PATH ?? "").split(import_node_path3.delimiter).filter(Boolean);
  return folders.map((folder) => (0, import_node_path3.resolve)(folder, file)).find((path) => {
    try {
      (0, import_node_fs.accessSync)(path, import_node_fs.constants.X_OK);
      return true;
    } catch (error) {
      if ((0, import_chunk_RTC4DEY3.hasCode)(error, "ENOENT", "ENOTDIR", "EACCES")) return false;
      throw error;
    }
  });
}
async function started(child, program) {
  const id = (0, import_chunk_24EZD4UY.identify)(child.pid ?? 0);
  const ended = new Promise((settle) => {
    child.once("exit", (status, signal) => {
      settle({ code: signal ? 128 + import_node_os.constants.signals[signal] : status ?? 1, signalled: signal !== null });
    });
  });
  await (0, import_node_events.once)(child, "spawn").catch((error) => {
    const remedy = "Check that it is installed, executable and on PATH, and that its arguments are separate words.";
    throw new import_chunk_RTC4DEY3.Problem(`Could not start ${(0, import_chunk_RTC4DEY3.code)(program)} (${(0, import_chunk_RTC4DEY3.explain)(error)}). ${remedy}`, "notFound");
  });
  return { id, ended, kill: (signal) => child.kill(signal) };
}
function startProgram([program = "", ...args], options) {
  const detached = options.ownGroup && process.platform !== "win32";
  return started(
    (0, import_cross_spawn.default)(program, args, { stdio: "inherit", detached, env: { ...process.env, ...options.env } }),
    program
  );
}
var FOR_ACTIONS_ONLY = /^(INPUT_|STATE_|ACTIONS_(RUNTIME|RESULTS|CACHE)_)/;
var stepEnvironment = () => Object.fromEntries(Object.entries(process.env).filter(([name]) => !FOR_ACTIONS_ONLY.test(name)));
async function startInBackground(args, cwd, logFile) {
  const log = (0, import_node_fs.openSync)(logFile, "a");
  const child = (0, import_cross_spawn.default)(process.execPath, args, {
    cwd,
    env: stepEnvironment(),
    detached: true,
    windowsHide: true,
    stdio: ["ignore", log, log]
  });
  (0, import_node_fs.closeSync)(log);
  const { id } = await started(child, process.execPath);
  child.unref();
  return id;
}
function nodeOnPath() {
  const node = findProgram("node");
  return node ? (0, import_node_child_process2.spawnSync)(node, ["--version"], { encoding: "utf8", timeout: 1e4 }).stdout.trim() : "none";
}
var GitError = class extends import_chunk_RTC4DEY3.Problem {
  constructor(command, output, how = "exit") {
    const lines = output.split(/[\r\n]+/).filter((line2) => line2.trim() && !/^hint:|\d+% \(|, done\.|Total \d/.test(line2));
    super(`git ${command} failed: ${(0, import_chunk_RTC4DEY3.code)(lines.slice(-4).join(" "), 400)}`);
    this.output = output;
    this.how = how;
  }
  output;
  how;
};
var FROZEN = /^(PATH|HOME|USERPROFILE|XDG_CONFIG_HOME|LD_\w+|DYLD_\w+|(HTTPS?|ALL|NO)_PROXY|SSL_CERT_\w+|CURL_CA_BUNDLE|SSH_AUTH_SOCK|GIT_(SSL_\w+|SSH\w*|ASKPASS|EXEC_PATH|PROXY_\w+))$/i;
function variables(keep) {
  return Object.fromEntries(
    Object.entries(process.env).flatMap(([name, value = ""]) => keep(name) ? [[name, value]] : [])
  );
}
function findGit() {
  const path = findProgram("git");
  if (!path) throw new import_chunk_RTC4DEY3.Problem("git is not on PATH. Install git 2.39 or newer before this step.");
  return { path, env: variables((name) => FROZEN.test(name)) };
}
var inherited;
function environment(git, call) {
  inherited ??= variables((name) => !FROZEN.test(name) && !/^(GIT_|INPUT_)/i.test(name));
  const config = [["safe.directory", "*"], ...call.config ?? []];
  return {
    ...inherited,
    ...git.env,
    LC_ALL: "C",
    GIT_TERMINAL_PROMPT: "0",
    GIT_NO_REPLACE_OBJECTS: "1",
    GIT_CONFIG_COUNT: String(config.length),
    ...Object.fromEntries(
      config.flatMap(([key, value], index) => [
        [`GIT_CONFIG_KEY_${index}`, key],
        [`GIT_CONFIG_VALUE_${index}`, value]
      ])
    ),
    ...call.env
  };
}
var isolated = (gitDir) => ({
  GIT_DIR: gitDir,
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_CONFIG_GLOBAL: `${gitDir}/no-global-config`
});
function runGit(git, args, call) {
  const { timeout = 6e4, mostBytes = 256e6, accept = [], until = Infinity } = call;
  const command = args[0] ?? "";
  return new Promise((resolve5, reject) => {
    const child = (0, import_node_child_process.spawn)(git.path, args, { cwd: call.cwd, env: environment(git, call), windowsHide: true });
    const chunks = [];
    let [bytes, stderr] = [0, ""];
    const abandon = (error) => {
      stopTimers();
      child.kill();
      for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
      child.unref();
      reject(error);
    };
    const timer = setTimeout(() => {
      abandon(new GitError(command, `no answer for ${Math.round(timeout / 1e3)} s`, "timeout"));
    }, timeout);
    const outOfTime = () => {
      abandon(new GitError(command, "it was too slow for the time that was left", "timeout"));
    };
    const deadline = until === Infinity ? void 0 : setTimeout(outOfTime, until - (0, import_chunk_OWYEN6GX.tick)());
    const stopTimers = () => {
      clearTimeout(timer);
      clearTimeout(deadline);
    };
    child.on("error", abandon);
    child.stdout.on("data", (chunk) => {
      timer.refresh();
      chunks.push(chunk);
      if ((bytes += chunk.length) > mostBytes) abandon(new GitError(command, "too much output", "too-much"));
    });
    child.stderr.setEncoding("utf8").on("data", (text) => {
      timer.refresh();
      stderr = (stderr + text).slice(-2e5);
      if (call.overdoing?.(stderr)) abandon(new GitError(command, "too much to send", "too-much"));
    });
    child.stdin.on("error", () => void 0).end(call.input);
    child.on("close", (status, signal) => {
      stopTimers();
      const stdout = Buffer.concat(chunks);
      const refs = command === "push" ? stdout.toString() : "";
      if (status !== null && (status === 0 || accept.includes(status))) resolve5({ stdout, stderr, code: status });
      else reject(new GitError(command, stderr + refs || `exit ${String(status ?? signal)}`));
    });
  });
}
async function requireVersion(git, cwd) {
  const text = (await runGit(git, ["version"], { cwd })).stdout.toString().trim();
  const [major = 0, minor = 0] = /(\d+)\.(\d+)/.exec(text)?.slice(1).map(Number) ?? [];
  if (major < 2 || major === 2 && minor < 39) {
    throw new import_chunk_RTC4DEY3.Problem(`${(0, import_chunk_RTC4DEY3.code)(text)} is too old. Install git 2.39 or newer before this step, or use a newer image.`);
  }
}
function unexpected(what, text) {
  return new import_chunk_RTC4DEY3.Problem(
    `git printed ${what} that this release cannot read (${(0, import_chunk_RTC4DEY3.code)(text, 80)}); check which git is on PATH`
  );
}
function fieldsOf(pattern, text, what) {
  const match = pattern.exec(text);
  if (!match) throw unexpected(what, text);
  return match.slice(1);
}
var linesOf = (output) => output.toString().split("\n").filter(Boolean);
var entry = (mode = "", id = "") => /^0+$/.test(mode) ? void 0 : { mode, id };
function parseDiff(output) {
  const fields = (0, import_chunk_24EZD4UY.splitFields)(output);
  const changes = [];
  for (let index = 0; index < fields.length; index += 2) {
    const [header = "", path] = fields.slice(index, index + 2);
    const [oldMode, newMode, oldId, newId] = fieldsOf(/^:(\d{6}) (\d{6}) (\w+) (\w+) [ADMT]$/, header, "a diff");
    if (path === void 0) throw unexpected("a diff", header);
    changes.push({ path, before: entry(oldMode, oldId), after: entry(newMode, newId) });
  }
  return changes;
}
function parseLineCounts(output) {
  return new Map(
    (0, import_chunk_24EZD4UY.splitFields)(output).map((line2) => {
      const [added, removed, path = ""] = fieldsOf(/^(\d+|-)\t(\d+|-)\t(.+)$/s, line2, "a line count");
      return [path, [Number(added) || 0, Number(removed) || 0]];
    })
  );
}
function parseEntries(output) {
  return new Map(
    (0, import_chunk_24EZD4UY.splitFields)(output).map((line2) => {
      const [mode = "", id = "", path = ""] = fieldsOf(
        /^(\d{6}) (?:\w+ )?(\w{40,64})(?: \d)?\t(.+)$/s,
        line2,
        "an entry"
      );
      return [path, { mode, id }];
    })
  );
}
function parseStatus(output) {
  const entries = /* @__PURE__ */ new Map();
  for (const line2 of (0, import_chunk_24EZD4UY.splitFields)(output)) {
    if (line2.startsWith("? ")) {
      const path = line2.slice(2);
      entries.set(path, { path, before: entries.get(path)?.before, disk: "differs" });
    } else if (line2.startsWith("u ")) {
      const [path = ""] = fieldsOf(/^u (?:\S+ ){9}(.+)$/s, line2, "a status");
      entries.set(path, { path, before: "unsaid", disk: "differs", unmerged: true });
    } else {
      const pattern = /^1 .(.) \S{4} (\d{6}) (\d{6}) \d{6} (\w+) (\w+) (.+)$/s;
      const [disk, headMode, indexMode, headId, indexId, path = ""] = fieldsOf(pattern, line2, "a status");
      entries.set(path, {
        path,
        before: entry(headMode, headId),
        staged: entry(indexMode, indexId),
        disk: disk === "." ? "staged" : disk === "D" ? "gone" : "differs"
      });
    }
  }
  return [...entries.values()];
}
function parseRefs(output) {
  return Object.fromEntries(
    linesOf(output).map((line2) => {
      const [id = "", name = ""] = fieldsOf(/^([0-9a-f]{40,64})[ \t](.+)$/s, line2, "a ref");
      return [name, id];
    })
  );
}
var COMMIT_FORMAT = [
  "--no-commit-header",
  "--encoding=UTF-8",
  "--format=%H%x00%P%x00%ct%x00%ce%x00%an <%ae>%x00%s"
];
function parseCommits(output) {
  return linesOf(output).map((line2) => {
    const fields = line2.split("\0");
    const [id = "", parents = "", time = "", committer = "", author = "", subject = ""] = fields;
    if (fields.length < 6 || !/^[0-9a-f]{40,64}$/.test(id)) throw unexpected("a commit", line2);
    const committedAt = (Number(time) || 0) * 1e3;
    return { id, parents: parents.split(" ").filter(Boolean), committedAt, committer, author, subject };
  });
}
function parseObjectInfo(output) {
  return linesOf(output).map((line2) => {
    if (line2.endsWith(" missing")) return void 0;
    const [id = "", type = "", bytes = "0"] = fieldsOf(/^(\w{40,64}) (\w+)(?: (\d+))?$/, line2, "an object");
    return { id, type, bytes: Number(bytes) };
  });
}
function parseObjects(output) {
  const objects = /* @__PURE__ */ new Map();
  for (let at = 0; at < output.length; ) {
    const start = output.indexOf("\n", at) + 1;
    const header = output.toString("latin1", at, start > 0 ? start - 1 : at + 80);
    const [id = "", bytes] = fieldsOf(/^(\w{40,64}) \w+ (\d+)$/, header, "an object");
    at = start + Number(bytes) + 1;
    if (start === 0 || at > output.length) throw unexpected("an object", header);
    objects.set(id, output.subarray(start, at - 1));
  }
  return objects;
}
function parseMerge(output) {
  const [first = "", ...rest] = (0, import_chunk_24EZD4UY.splitFields)(output);
  const [tree = ""] = fieldsOf(/^([0-9a-f]{40,64})$/, first, "a merge");
  const end = rest.includes("") ? rest.indexOf("") : rest.length;
  const isText = /* @__PURE__ */ new Map();
  for (const line2 of rest.slice(0, end)) {
    const [mode = "", path = ""] = fieldsOf(/^(\d{6}) \w+ [123]\t(.+)$/s, line2, "a conflict");
    isText.set(path, (isText.get(path) ?? true) && mode.startsWith("100"));
  }
  for (let at = end + 1; /^\d{1,4}$/.test(rest[at] ?? ""); at += Number(rest[at]) + 3) {
    const paths = rest.slice(at + 1, at + 1 + Number(rest[at]));
    const type = rest[at + 1 + paths.length] ?? "";
    if (type.startsWith("CONFLICT") && type !== "CONFLICT (contents)")
      for (const path of paths) isText.set(path, false);
  }
  return { tree, conflicts: [...isText].map(([path, text]) => ({ path, text })) };
}
function parseHunks(output) {
  const headers = output.toString("latin1").matchAll(/(?:^|\n)@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/g);
  return [...headers].map(([, oldStart, oldCount = "1", newStart, newCount = "1"]) => ({
    oldStart: Number(oldStart),
    oldCount: Number(oldCount),
    newStart: Number(newStart),
    newCount: Number(newCount)
  }));
}
function parseConfig(output) {
  const fields = (0, import_chunk_24EZD4UY.splitFields)(output);
  return fields.flatMap((scope, index) => {
    if (index % 2) return [];
    const [key = "", ...value] = (fields[index + 1] ?? "").split("\n");
    return { scope, key, value: value.length > 0 ? value.join("\n") : "true" };
  });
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
  async read(args, input, accept) {
    const { root, gitDir } = this.layout;
    if (!(0, import_chunk_FZVOAD6O.statIfPresent)((0, import_node_path2.join)(gitDir, "HEAD"))) throw new import_chunk_RTC4DEY3.Problem(`the checkout's ${(0, import_chunk_RTC4DEY3.code)(".git")} is gone`);
    const env = { ...isolated(gitDir), GIT_OPTIONAL_LOCKS: "0", GIT_NO_LAZY_FETCH: "1" };
    return (await runGit(this.git, args, { cwd: root, env, input, accept })).stdout;
  }
  /** By name, `HEAD` included unless it is on a branch with no commit yet. */
  async refs() {
    return parseRefs(await this.read(["show-ref", "--head"], void 0, [1]));
  }
  /** Newest first. */
  async commits(tips, notIn = [], most = 5e3) {
    const input = [...tips, ...notIn.map((id) => `^${id}`), ""].join("\n");
    const options = ["--topo-order", `--max-count=${most}`, "--ignore-missing", "--stdin"];
    return parseCommits(await this.read(["rev-list", ...COMMIT_FORMAT, ...options], input));
  }
  /** Newest first. */
  async stashes() {
    return parseCommits(await this.read(["rev-list", ...COMMIT_FORMAT, "--walk-reflogs", "refs/stash", "--"]));
  }
  /** The commits that were made or pushed from this checkout, as opposed to fetched. `left` are the detached ones
   * that it has left, and `resolved` the merges that someone finished by hand. */
  async reflog() {
    const log = await this.read(["log", "--walk-reflogs", "--all", "--no-show-signature", "--format=%H %gs"]);
    const entries = [...log.toString().matchAll(/^(\w+) (.*)$/gm)];
    const madeHere = new Set(entries.flatMap(([, id = "", what = ""]) => MADE_HERE.test(what) ? id : []));
    const left = entries.flatMap(
      ([, , what = ""]) => /^checkout: moving from ([0-9a-f]{40,64}) to /.exec(what)?.[1] ?? []
    );
    const resolved = entries.flatMap(([, id = "", what = ""]) => what.startsWith("commit (merge)") ? id : []);
    return { madeHere, resolved, left: [...new Set(left)].filter((id) => madeHere.has(id)) };
  }
  async madeHere() {
    return (await this.reflog()).madeHere;
  }
  /** Changes whenever HEAD moves. Undefined where that cannot be told without asking git. */
  reflogStamp() {
    const stat = (0, import_chunk_FZVOAD6O.statIfPresent)((0, import_node_path2.join)(this.layout.gitDir, "logs", "HEAD"));
    return stat && `${stat.size},${stat.mtimeMs}`;
  }
  async mergeBase(one, other) {
    return (await this.read(["merge-base", one, other], void 0, [1, 128])).toString().trim() || void 0;
  }
  /** Who made each commit, as git writes them, and its whole message. */
  async describe(ids) {
    const format = "--format=%H%x00%an <%ae> %ad%x00%cn <%ce> %cd%x00%B%x00";
    const args = ["rev-list", "--no-commit-header", "--encoding=UTF-8", "--date=raw", format, "--no-walk", "--stdin"];
    const records = (await this.read(args, `${ids.join("\n")}
`)).toString().matchAll(/(\w+)\0(.*)\0(.*)\0([^\0]*)\0\n/g);
    return new Map(
      [...records].map(([, id = "", author = "", committer = "", message = ""]) => [
        id,
        { author, committer, message }
      ])
    );
  }
  /** What the last fetch or pull brought, which may be on no ref. */
  lastFetched() {
    return (0, import_chunk_FZVOAD6O.readIfPresent)((0, import_node_path2.join)(this.layout.gitDir, "FETCH_HEAD"))?.match(/^[0-9a-f]{40,64}/gm) ?? [];
  }
  async originUrl() {
    return (await this.read(["config", "--get", "remote.origin.url"], void 0, [1])).toString().trim() || void 0;
  }
  /** A leftover REBASE_HEAD is not among these: git leaves one behind after a finished rebase. */
  async operationInProgress() {
    const { gitDir, commonDir } = this.layout;
    const operations = Object.entries(OPERATIONS);
    const onDisk = operations.find(([name]) => (0, import_chunk_FZVOAD6O.statIfPresent)((0, import_node_path2.join)(gitDir, name)));
    if (onDisk ?? !(0, import_chunk_FZVOAD6O.statIfPresent)((0, import_node_path2.join)(commonDir, "reftable"))) return onDisk?.[1];
    const asRefs = operations.filter(([name]) => name.endsWith("_HEAD"));
    const found = parseObjectInfo(
      await this.read(["cat-file", "--batch-check"], asRefs.map(([name]) => `${name}
`).join(""))
    );
    return asRefs.find((_, index) => found[index])?.[1];
  }
  /** The layout of a submodule, a nested repository or a linked worktree. Undefined if the folder is none of these. */
  layoutAt(folder) {
    const link = (0, import_node_path2.join)(folder, ".git");
    const stat = (0, import_chunk_FZVOAD6O.statIfPresent)(link);
    const gitDir = stat?.isFile() ? (0, import_node_path2.resolve)(folder, (0, import_chunk_FZVOAD6O.readIfPresent)(link)?.replace("gitdir:", "").trim() ?? "") : link;
    if (!(0, import_chunk_FZVOAD6O.statIfPresent)((0, import_node_path2.join)(gitDir, "HEAD"))) return void 0;
    const commonDir = (0, import_node_path2.resolve)(gitDir, (0, import_chunk_FZVOAD6O.readIfPresent)((0, import_node_path2.join)(gitDir, "commondir"))?.trim() ?? ".");
    return { ...this.layout, root: folder, gitDir, commonDir };
  }
  /** The folders of the repository's linked worktrees. */
  worktrees() {
    const all = (0, import_node_path2.join)(this.layout.commonDir, "worktrees");
    return (0, import_chunk_FZVOAD6O.listFolder)(all).flatMap((name) => {
      const link = (0, import_chunk_FZVOAD6O.readIfPresent)((0, import_node_path2.join)(all, name, "gitdir"))?.trim();
      return link ? (0, import_node_path2.dirname)((0, import_node_path2.resolve)(all, name, link)) : [];
    });
  }
};
var FILE_KEYS = /^core\.(autocrlf|eol|filemode|symlinks|ignorecase|precomposeunicode|longpaths|excludesfile|attributesfile)$/;
var TRANSPORT_KEYS = /^http\.(.+\.)?(ssl\w+|proxy\w*|schannel\w+|version)$/;
var LOGIN_KEYS = /^(credential\.|http\.|url\.|ssh\.variant$|core\.(sshcommand|askpass)$)/;
async function findCheckout(git, path) {
  const cwd = (0, import_node_path4.resolve)(path);
  const missing = (cause) => (0, import_chunk_RTC4DEY3.badInput)(`There is no git checkout at ${(0, import_chunk_RTC4DEY3.code)(cwd)} (${cause}). Run actions/checkout first, or set \`path\`.`);
  if (!(0, import_node_fs2.existsSync)(cwd)) throw missing("no such folder");
  const ask = ["--show-toplevel", "--absolute-git-dir", "--git-common-dir", "--show-object-format"];
  const [version, where, settings] = await Promise.allSettled([
    requireVersion(git, cwd),
    runGit(git, ["rev-parse", "--path-format=absolute", ...ask, "HEAD", "--symbolic-full-name", "HEAD"], { cwd }),
    readConfig(git, cwd)
  ]);
  if (version.status === "rejected") throw version.reason;
  if (where.status === "rejected") {
    if (!(where.reason instanceof GitError)) throw where.reason;
    throw missing(/unknown revision/.test(where.reason.output) ? "it has no commit" : where.reason.message);
  }
  if (settings.status === "rejected") throw settings.reason;
  const [root = "", gitDir = "", commonDir = "", objectFormat = "", head = "", ref = ""] = where.value.stdout.toString().split("\n");
  const pick = settings.value;
  const partial = (0, import_chunk_FZVOAD6O.listFolder)((0, import_node_path4.join)(commonDir, "objects", "pack")).some((name) => name.endsWith(".promisor"));
  return {
    layout: { root: (0, import_node_path4.resolve)(root), gitDir, commonDir, objectFormat, partial, fileConfig: pick(FILE_KEYS) },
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
  const config = parseConfig((await runGit(git, ["config", "--list", "--show-scope", "-z"], { cwd, env })).stdout);
  return (keys, local = true) => config.flatMap(({ scope, key, value }) => keys.test(key) && (local || scope !== "local") ? [[key, value]] : []);
}
async function machineTransport(git, cwd) {
  return (await readConfig(git, cwd))(TRANSPORT_KEYS, false);
}
var RECENT = 256;
var EVERYTHING = 2 ** 31 - 1;
var History = class {
  constructor(privateRepo) {
    this.privateRepo = privateRepo;
  }
  privateRepo;
  get deepened() {
    return (0, import_node_path5.join)(this.privateRepo.dir, "deepened");
  }
  load(tips, everything = false) {
    return this.privateRepo.inTurn(async () => {
      if (everything) (0, import_node_fs3.writeFileSync)(this.deepened, "");
      const wanted = [...new Set(tips)].filter((tip) => everything || !this.privateRepo.has(tip));
      if (wanted.length > 0) await this.privateRepo.fetch(wanted, (0, import_chunk_FZVOAD6O.statIfPresent)(this.deepened) ? EVERYTHING : RECENT);
    });
  }
  isCut(ids) {
    const boundary = this.privateRepo.boundary();
    return ids.some((id) => boundary.has(id));
  }
  async list(args) {
    return parseCommits((await this.privateRepo.run(["rev-list", ...COMMIT_FORMAT, ...args])).stdout);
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
    const { stdout } = await this.privateRepo.run(["rev-list", ...COMMIT_FORMAT, "--no-walk", "--stdin"], { input });
    return new Map(parseCommits(stdout).map((commit) => [commit.id, commit]));
  }
};
var SUBMODULE_MODE = "160000";
var sameEntry = (a, b) => a?.mode === b?.mode && a?.id === b?.id;
var isRegularFile = (entry2) => entry2?.mode.startsWith("100") ?? false;
var isNonEmpty = (entry2) => !!entry2 && !/^(e69de29bb2d1d643|473a0f4c3be8a936)/.test(entry2.id);
var touchesSubmodule = ({ before, after }) => before?.mode === SUBMODULE_MODE || after?.mode === SUBMODULE_MODE;
var pathsOf = (items) => items.map(({ path }) => path);
var byPath = (items) => new Map(items.map((item) => [item.path, item]));
function changesNotIn(changes, others) {
  const other = byPath(others);
  return changes.filter(({ path, after }) => !other.has(path) || !sameEntry(other.get(path)?.after, after));
}
function firstUnsafePath(changes) {
  const written = /* @__PURE__ */ new Set();
  for (const { path, after } of changes) {
    if (!(0, import_chunk_XQQVUU2G.isSafePath)(path) || after && written.has(path)) return path;
    if (after) written.add(path);
  }
  return [...written].find((path) => (0, import_chunk_XQQVUU2G.foldersOf)(path).some((folder) => written.has(folder)));
}
var data = (text) => `data ${Buffer.byteLength(text)}
${text}`;
function script(composition, mark) {
  const { parent, merges = [], tree, changes = [], files = {}, message = "", at = 0, author } = composition;
  const { committer = `${SAVER.name} <${SAVER.email}> ${Math.floor(at / 1e3)} +0000` } = composition;
  return [
    "commit refs/composed",
    `mark :${mark}`,
    ...author ? [`author ${author}`] : [],
    `committer ${committer}`,
    data(message),
    ...parent ? [`from ${parent}`] : [],
    ...merges.map((commit) => `merge ${commit}`),
    ...tree ? [`M 040000 ${tree} ""`] : [],
    // Deletions go first, as a file may be taking the place of a folder.
    ...changes.flatMap(({ path, after }) => after ? [] : `D ${(0, import_chunk_24EZD4UY.quoteName)(path)}`),
    ...changes.flatMap(({ path, after }) => after ? `M ${after.mode} ${after.id} ${(0, import_chunk_24EZD4UY.quoteName)(path)}` : []),
    ...Object.entries(files).map(([path, text]) => `M 100644 inline ${(0, import_chunk_24EZD4UY.quoteName)(path)}
${data(text)}`),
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
  if (composed.length !== compositions.length) throw new import_chunk_RTC4DEY3.Problem("git fast-import did not report its commits");
  return composed;
}
var BUILT_IN = /* @__PURE__ */ new Map([
  ["unset", "-merge"],
  ["binary", "merge=binary"],
  ["union", "merge=union"]
]);
var NO_OTHER_ATTRIBUTES = { GIT_ATTR_NOSYSTEM: "1" };
function patternFor(path) {
  const octal = (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, "0")}`;
  return `"/${path.replace(/[*?[\\]/g, "\\$&").replace(/[^\w./-]/g, octal)}"`;
}
async function changedPaths(repo2, { base, onto, work }) {
  const diffs = [onto, work].map(
    (side) => repo2.run(["diff-tree", "-r", "-z", "--no-renames", "--name-only", base, side])
  );
  return Buffer.concat((await Promise.all(diffs)).map(({ stdout }) => stdout));
}
async function withMergeAttributes(repo2, sides, merge) {
  const index = (0, import_node_path7.join)(repo2.dir, `merge-index-${process.pid}`);
  const file = (0, import_node_path7.join)(repo2.dir, `merge-attributes-${process.pid}`);
  const call = { config: [["core.attributesFile", file]], env: NO_OTHER_ATTRIBUTES };
  const indexed = { ...call, env: { ...NO_OTHER_ATTRIBUTES, GIT_INDEX_FILE: index } };
  try {
    (0, import_node_fs4.writeFileSync)(file, "");
    const [input] = await Promise.all([changedPaths(repo2, sides), repo2.run(["read-tree", sides.onto], indexed)]);
    const { stdout } = await repo2.run(["check-attr", "--cached", "-z", "--stdin", "merge"], { ...indexed, input });
    const lines = [...stdout.toString("latin1").matchAll(/([^\0]*)\0merge\0([^\0]*)\0/g)].flatMap(
      ([, path = "", value = ""]) => BUILT_IN.has(value) ? `${patternFor(path)} ${BUILT_IN.get(value) ?? ""}
` : []
    );
    (0, import_node_fs4.writeFileSync)(file, lines.join(""));
    return await merge(call);
  } finally {
    for (const path of [index, file]) (0, import_chunk_FZVOAD6O.remove)(path);
  }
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
  const result = await withMergeAttributes(
    repo2,
    { base, onto, work },
    (call) => repo2.run(["merge-tree", "--write-tree", "-z", "target", "checkpoint"], { ...call, accept: [1] })
  );
  const merge = parseMerge(result.stdout);
  if (result.code === 1 && merge.conflicts.length === 0) merge.conflicts.push({ path: ".", text: false });
  return { ...merge, changesNothing: result.code === 0 && merge.tree === ontoTree };
}
var BATCH_BYTES = 32e6;
var DIFF = ["diff-tree", "-r", "-z", "--no-renames", "--no-abbrev"];
var asLines = (items) => items.map((item) => `${item}
`).join("");
var hasContent = (entry2) => entry2 !== void 0 && entry2.mode !== SUBMODULE_MODE;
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
      if (wanted.length > 0) await this.privateRepo.fetch(wanted, 1);
    });
  }
  async commits(ids) {
    const args = ["rev-list", ...COMMIT_FORMAT, "--no-walk", "--stdin"];
    const commits = parseCommits((await this.privateRepo.run(args, { input: asLines(ids) })).stdout);
    return new Map(commits.map((commit) => [commit.id, commit]));
  }
  async diff(from, to, mostBytes) {
    if (from === to) return [];
    return parseDiff((await this.privateRepo.run([...DIFF, from, to], { mostBytes })).stdout);
  }
  /** The edited files in which the number of lines that look like conflict markers changed. */
  async diffWithMarkers(from, to) {
    const args = [...DIFF, "--diff-filter=M", "--pickaxe-regex", "-S^(<{7}|>{7})", from, to];
    return parseDiff((await this.privateRepo.run(args)).stdout);
  }
  /** The paths that these commits changed, each against its parent. */
  async pathsChangedBy(commits) {
    const pairs = commits.flatMap(({ id, parents }) => parents.length === 1 ? `${id} ${parents.join()}` : []);
    if (pairs.length === 0) return /* @__PURE__ */ new Set();
    const args = [...DIFF, "--name-only", "--no-commit-id", "--stdin"];
    return new Set((0, import_chunk_24EZD4UY.splitFields)((await this.privateRepo.run(args, { input: asLines(pairs) })).stdout));
  }
  /** Lines added and removed, by path. */
  async lineCounts(from, to) {
    return parseLineCounts((await this.privateRepo.run([...DIFF, "--numstat", from, to])).stdout);
  }
  async hunks(before, after) {
    if (before.id === after.id) return [];
    const args = ["diff", "--unified=0", "--text", "--no-color", "--no-ext-diff", before.id, after.id];
    return parseHunks((await this.privateRepo.run(args)).stdout);
  }
  /** Files and folders by exact path. */
  async entries(tree, paths) {
    const found = /* @__PURE__ */ new Map();
    for (let start = 0; start < paths.length; start += 100) {
      const args = ["ls-tree", "-z", "-t", "--full-tree", tree, "--", ...paths.slice(start, start + 100)];
      const { stdout } = await this.privateRepo.run(args, { env: { GIT_LITERAL_PATHSPECS: "1" } });
      for (const [path, entry2] of parseEntries(stdout)) found.set(path, entry2);
    }
    return found;
  }
  async info(names) {
    if (names.length === 0) return [];
    const { stdout } = await this.privateRepo.run(["cat-file", "--batch-check"], { input: asLines(names) });
    return parseObjectInfo(stdout);
  }
  async blobs(ids) {
    if (ids.length === 0) return /* @__PURE__ */ new Map();
    const input = asLines([...new Set(ids)]);
    return parseObjects((await this.privateRepo.run(["cat-file", "--batch", "--buffer"], { input })).stdout);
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
      const bytesOf = (entry2) => hasContent(entry2) ? blobs.get(entry2.id) : void 0;
      for (const change of batch) yield { change, before: bytesOf(change.before), after: bytesOf(change.after) };
    }
  }
  /** Stores bytes as a file's content, and gives its id. */
  async write(content) {
    const { stdout } = await this.privateRepo.run(["hash-object", "-w", "--no-filters", "--stdin"], { input: content });
    return stdout.toString().trim();
  }
  async read(id) {
    return (await this.privateRepo.run(["cat-file", "blob", id])).stdout;
  }
  /** The changes as a patch that `git apply` takes, with `folder` before each path. Undefined if it is over `mostBytes`. */
  async patch(changes, mostBytes, folder = "") {
    const side = (name) => ({
      changes: changes.flatMap(({ path, [name]: after2 }) => after2 ? { path: folder + path, after: after2 } : [])
    });
    const [before, after] = await compose(this.privateRepo, [side("before"), side("after")]);
    try {
      return (await this.privateRepo.run(["diff-tree", "-p", "--binary", "-M", before.tree, after.tree], { mostBytes })).stdout;
    } catch (error) {
      if (error instanceof GitError && error.how === "too-much") return void 0;
      throw error;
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
    const env = { GIT_INDEX_FILE: (0, import_node_path6.join)(this.privateRepo.dir, "patch-index") };
    (0, import_chunk_FZVOAD6O.remove)(env.GIT_INDEX_FILE);
    await this.privateRepo.run(["read-tree", commit], { env });
    const args = ["apply", "--cached", "--whitespace=nowarn"];
    const applied = await this.privateRepo.run(args, { env, input: patch, accept: [1, 128] });
    if (applied.code !== 0) return { refused: (0, import_chunk_RTC4DEY3.code)(applied.stderr.trim()) };
    const tree = (await this.privateRepo.run(["write-tree", "--missing-ok"], { env })).stdout.toString().trim();
    if (!tree) throw new import_chunk_RTC4DEY3.Problem("git write-tree printed nothing");
    return { tree };
  }
};
var captures = (text, pattern) => [
  ...new Set([...text.matchAll(pattern)].flatMap((match) => match[1]?.trim() ?? []))
];
var REJECTED_CREDENTIALS = /returned error: 401|Authentication failed|Invalid username or|could not read (Username|Password)|Permission denied \(/i;
var rejectsCredentials = (output) => REJECTED_CREDENTIALS.test(output);
var serverSaid = (output) => (0, import_chunk_RTC4DEY3.code)(captures(output, /^remote: +(?!\w+ \w+: +\d)(\S.*)$/gm).join(" "), 300);
var NAME_CLASH = "another branch is named as the first part of the checkpoint's name, and git cannot have both";
var ON_THE_BRANCH = [
  [
    /GH013|repository rule violations/i,
    (output) => `a ruleset forbids it (${(0, import_chunk_RTC4DEY3.code)(captures(output, /^remote: +- (.+)$/gm).join(" "), 300)})`,
    (names) => `Exclude ${names} from that ruleset`
  ],
  [
    /GH006|protected branch|branch \S+ is protected/i,
    (output) => `branch protection forbids it (${serverSaid(output)})`,
    (names) => `Change the rule so that it does not match ${names}`
  ],
  [/exists; cannot create|directory.file conflict|refname conflict/i, () => NAME_CLASH, () => "Set another `name`"],
  [
    /hook declined|push declined|deny updating a hidden ref|funny ref|deletion prohibited/i,
    (output) => `the server declined it (${serverSaid(output)})`,
    (names) => `Allow ${names} there`
  ]
];
var BARRED = [
  [
    REJECTED_CREDENTIALS,
    () => "the remote does not accept the credentials. A token may have expired: App tokens last one hour"
  ],
  [
    /returned error: 40[34]|Permission to .* denied|Write access .* not granted|Repository not found|repository .* not found/i,
    (output) => /archived/i.test(output) ? "the repository is archived. Unarchive it" : `the token may not push to this repository${/^remote: /m.test(output) ? ` (${serverSaid(output)})` : ""}. Give the job \`contents: write\``
  ],
  [/does not appear to be a git repository/, () => "the remote is not a git repository. Check the URL of `origin`"],
  [
    /GH007|email privacy|GH008|over its data quota|exceeds? (the )?(maximum|.{0,30}limit)|returned error: 413/i,
    (output) => `the server refuses the push (${serverSaid(output)}). Lift that limit, or add what it objects to to \`exclude\``
  ]
];
var RESTRICTED = /File (path|extension|size|path length) (is restricted|exceeds|is too long|must)/i;
function restrictedPaths(output) {
  const lines = captures(output.slice(output.search(RESTRICTED)), /^remote: +(\S.*)$/gm);
  return lines.flatMap(
    (line2) => /^(- File |Found \d+ violation|error: |Review all )/.test(line2) ? [] : line2.replace(/^- /, "")
  );
}
function classifyRefusal(output) {
  if (/Unable to determine if workflow can be created or updated/.test(output)) {
    const advice = "GitHub's check of the workflow files kept timing out. Set `token` to one with `workflows: write`, which skips that check";
    return { kind: "transient", advice };
  }
  if (/refusing to allow .{1,40} to create or update workflow/.test(output)) return { kind: "workflow" };
  if (/GH001|GH009|Push cannot contain secrets/i.test(output) || RESTRICTED.test(output)) {
    const paths = [
      ...captures(output, /File (.+) is [\d.]+ [MG]B; this exceeds/g),
      ...captures(output, /^remote: +path: (.+):\d+ *$/gm),
      ...RESTRICTED.test(output) ? restrictedPaths(output) : []
    ];
    if (paths.length > 0) return { kind: "files", paths };
    return {
      kind: "barred",
      advice: `the remote refused a file without naming it (${serverSaid(output)}). Add it to \`exclude\``
    };
  }
  if (/\[rejected\].*\((fetch first|non-fast-forward|stale info)\)/.test(output)) return { kind: "moved" };
  if (/shallow update not allowed/.test(output)) return { kind: "orphaned-base" };
  const [, advise] = BARRED.find(([pattern]) => pattern.test(output)) ?? [];
  if (advise) return { kind: "barred", advice: advise(output) };
  const [, why, remedy] = ON_THE_BRANCH.find(([pattern]) => pattern.test(output)) ?? [];
  return why && remedy ? { kind: "branch", why: why(output), remedy } : { kind: "transient" };
}
function adviceFor(refusal2, name, hidden) {
  if (refusal2.kind === "barred") return refusal2.advice;
  const names = (0, import_chunk_RTC4DEY3.code)(`${hidden ? HIDDEN_REFS : ""}${branchPattern(name)}`);
  return `${refusal2.why}. ${refusal2.remedy(names)}${hidden ? "" : ", or set `storage: refs`"}`;
}
var LARGEST_COPY = 5e7;
var SETTLED_AFTER = 2e3;
var objectFolders = (objects) => (0, import_chunk_FZVOAD6O.listFolder)(objects).filter((name) => /^([0-9a-f]{2}|pack)$/.test(name));
function linkOrCopy(from, to) {
  try {
    (0, import_node_fs6.linkSync)(from, to);
  } catch (error) {
    if (!(0, import_chunk_RTC4DEY3.hasCode)(error, "EXDEV", "EPERM", "EACCES", "EMLINK", "ENOTSUP")) throw error;
    if ((0, import_node_fs6.statSync)(from).size > LARGEST_COPY) return false;
    const temporary = (0, import_node_path9.join)((0, import_node_path9.dirname)(to), "tmp_copy");
    (0, import_node_fs6.copyFileSync)(from, temporary);
    (0, import_node_fs6.renameSync)(temporary, to);
  }
  return true;
}
function linkFolder(from, to) {
  (0, import_node_fs6.mkdirSync)(to, { recursive: true });
  const present = new Set((0, import_chunk_FZVOAD6O.listFolder)(to));
  const wanted = (0, import_chunk_FZVOAD6O.listFolder)(from).filter((name) => /^([0-9a-f]+|pack-\w+\.(pack|promisor|idx))$/.test(name));
  for (const name of wanted.sort().reverse()) {
    const pack = name.replace(/\.idx$/, ".pack");
    if (present.has(name) || pack !== name && !present.has(pack)) continue;
    if ((0, import_chunk_FZVOAD6O.ifPresent)(() => linkOrCopy((0, import_node_path9.join)(from, name), (0, import_node_path9.join)(to, name)))) present.add(name);
  }
}
function linkObjects(from, to) {
  const record = new import_chunk_FZVOAD6O.StateFile((0, import_node_path9.join)(to, "linked"));
  const linked = record.read() ?? {};
  const changed = objectFolders(from).map((name) => ({ name, at: (0, import_chunk_FZVOAD6O.statIfPresent)((0, import_node_path9.join)(from, name))?.mtimeMs ?? 0 })).filter(({ name, at }) => linked[name] !== at);
  if (changed.length === 0) return;
  const now = (0, import_chunk_OWYEN6GX.fileSystemTime)(to);
  for (const { name, at } of changed) {
    linkFolder((0, import_node_path9.join)(from, name), (0, import_node_path9.join)(to, name));
    if (now - at > SETTLED_AFTER) linked[name] = at;
  }
  record.write(linked);
}
var CONFIG = [
  ["core.fsmonitor", "false"],
  ["core.alternateRefsPrefixes", "refs/none"],
  ["core.logAllRefUpdates", "false"],
  ["core.fsync", "none"],
  ["gc.auto", "0"],
  ["maintenance.auto", "false"],
  ["protocol.version", "2"],
  ["core.quotePath", "false"],
  // Ends a transport helper that was left waiting when its git was stopped.
  ["http.lowSpeedLimit", "1"],
  ["http.lowSpeedTime", "90"]
];
var isMissingObject = (error) => error instanceof GitError && /not our ref|unadvertised object|no such remote ref/i.test(error.output);
function worthRetrying(error) {
  const lasting = !(error instanceof GitError) || classifyRefusal(error.output).kind !== "transient";
  return lasting || isMissingObject(error) ? void 0 : 0;
}
var PrivateRepo = class {
  constructor(dir, connection, options) {
    this.dir = dir;
    this.connection = connection;
    this.options = options;
    const { url, config } = connection.remote;
    this.config = [...config, ...CONFIG, ["remote.origin.url", url]];
    if (!(0, import_chunk_FZVOAD6O.statIfPresent)((0, import_node_path8.join)(dir, "HEAD"))) this.create();
  }
  dir;
  connection;
  options;
  config;
  turn = Promise.resolve();
  /** By hand, which spares a process and any template. HEAD comes last, as the sign that the rest is there. */
  create() {
    const { objectFormat, filter, borrowFrom } = this.options;
    for (const folder of ["objects/info", "objects/pack", "refs/have", "info"]) {
      (0, import_node_fs5.mkdirSync)((0, import_node_path8.join)(this.dir, folder), { recursive: true });
    }
    const promisor = filter ? `[remote "origin"]
promisor = true
partialclonefilter = ${filter}
` : "";
    const format = `[core]
repositoryformatversion = 1
[extensions]
objectformat = ${objectFormat}
`;
    (0, import_node_fs5.writeFileSync)((0, import_node_path8.join)(this.dir, "config"), format + promisor);
    if (borrowFrom) (0, import_node_fs5.writeFileSync)((0, import_node_path8.join)(this.dir, "objects/info/alternates"), `${borrowFrom}
`);
    (0, import_node_fs5.writeFileSync)((0, import_node_path8.join)(this.dir, "HEAD"), "ref: refs/heads/unborn\n");
  }
  /** The empty header first drops any that a checkout's own configuration has. */
  login() {
    const { credentials, remote } = this.connection;
    if (!credentials.token) return [];
    const basic = Buffer.from(`x-access-token:${credentials.token}`).toString("base64");
    return ["", `AUTHORIZATION: basic ${basic}`].map((header) => [`http.${remote.url}.extraheader`, header]);
  }
  run(args, call = {}) {
    const env = { ...isolated(this.dir), ...call.env };
    const config = [...this.config, ...this.login(), ...call.config ?? []];
    return runGit(this.connection.git, args, { cwd: this.dir, ...call, env, config });
  }
  overNetwork(args, call) {
    const wasRejected = (error) => error instanceof GitError && rejectsCredentials(error.output);
    return this.connection.credentials.use(() => this.run(args, call), wasRejected);
  }
  /** A call that only reads from the remote, and so can be repeated. */
  ask(args, call = {}) {
    return this.connection.reads.retrying((limits) => this.overNetwork(args, { ...call, ...limits }), worthRetrying);
  }
  /** One attempt at a call that changes the remote. */
  send(args, call = {}) {
    return this.connection.writes.once((limits) => this.overNetwork(args, { ...call, ...limits }));
  }
  /** Two fetches at once would fight over the `shallow` file. */
  inTurn(work) {
    const result = this.turn.then(work, work);
    this.turn = result;
    return result;
  }
  async fetch(commits, depth) {
    const { filter } = this.options;
    const options = [`--depth=${depth}`, ...filter ? [`--filter=${filter}`] : [], "--progress", "--no-tags"];
    const quiet = ["--no-write-fetch-head", "--no-recurse-submodules", "--no-auto-maintenance"];
    await this.ask(["fetch", ...options, ...quiet, "--stdin", "origin"], { input: `${commits.join("\n")}
` });
    for (const commit of commits) this.markPresent(commit);
  }
  /** A ref is the proof that a commit arrived whole, and lets later fetches leave out what it has. */
  markPresent(commit) {
    this.setRef(`refs/have/${commit}`, commit);
  }
  has(commit) {
    return (0, import_chunk_FZVOAD6O.readIfPresent)((0, import_node_path8.join)(this.dir, "refs/have", commit))?.trim() === commit;
  }
  setRef(name, commit) {
    (0, import_node_fs5.writeFileSync)((0, import_node_path8.join)(this.dir, name), `${commit}
`);
  }
  /** The commits whose parents git does not look for. */
  boundary() {
    return new Set((0, import_chunk_FZVOAD6O.readIfPresent)((0, import_node_path8.join)(this.dir, "shallow"))?.split("\n").filter(Boolean));
  }
  cutAt(commit) {
    if (!this.boundary().has(commit)) (0, import_node_fs5.appendFileSync)((0, import_node_path8.join)(this.dir, "shallow"), `${commit}
`);
  }
  /** Makes the borrowed objects ours too, so that nothing the agent does to its `.git` can take one from under us. */
  keepBorrowed() {
    const { borrowFrom } = this.options;
    if (borrowFrom) linkObjects(borrowFrom, (0, import_node_path8.join)(this.dir, "objects"));
  }
  /** A write that failed leaves its temporary file, which may be what fills the disk. */
  clearDebris() {
    const objects = (0, import_node_path8.join)(this.dir, "objects");
    for (const folder of [objects, ...objectFolders(objects).map((name) => (0, import_node_path8.join)(objects, name))]) {
      for (const name of (0, import_chunk_FZVOAD6O.listFolder)(folder)) if (name.startsWith("tmp_")) (0, import_chunk_FZVOAD6O.remove)((0, import_node_path8.join)(folder, name));
    }
  }
  /** For whoever holds the saver's lock: any lock in here was left by a git that was killed. */
  clearLocks() {
    for (const name of (0, import_chunk_FZVOAD6O.listFolder)(this.dir)) if (name.endsWith(".lock")) (0, import_chunk_FZVOAD6O.remove)((0, import_node_path8.join)(this.dir, name));
  }
};
var HEADS = "refs/heads/";
var IN_ONE_REQUEST = { config: [["protocol.version", "0"]] };
var Unconfirmed = class extends import_chunk_RTC4DEY3.Problem {
};
var Remote = class {
  constructor(privateRepo) {
    this.privateRepo = privateRepo;
  }
  privateRepo;
  async heads() {
    const { stdout } = await this.privateRepo.ask(
      ["ls-remote", "origin", `${HEADS}*`, `${HIDDEN_REFS}*`],
      IN_ONE_REQUEST
    );
    return new Map(
      Object.entries(parseRefs(stdout)).flatMap(([ref, id]) => {
        if (ref.startsWith(HEADS)) return isHidden(ref.slice(HEADS.length)) ? [] : [[ref.slice(HEADS.length), id]];
        return isHidden(ref) ? [[ref, id]] : [];
      })
    );
  }
  async defaultBranch() {
    const { stdout } = await this.privateRepo.ask(["ls-remote", "--symref", "origin", "HEAD"]);
    return /^ref: refs\/heads\/(\S+)\tHEAD$/m.exec(stdout.toString())?.[1];
  }
  /** Whether a ref of another repository is at this commit. One that will not tell us counts as no. */
  async isTipAt(url, commit) {
    const { stdout } = await this.privateRepo.ask(["ls-remote", "--", url], { accept: [128], ...IN_ONE_REQUEST });
    return Object.values(parseRefs(stdout)).includes(commit);
  }
  async send(options, refspec, call) {
    await this.privateRepo.send(
      ["push", "--porcelain", "--progress", "--no-verify", ...options, "origin", refspec],
      call
    );
  }
  /** One attempt. It ends as `too-much`, with nothing sent, if git is about to send more than `mostObjects`. */
  push(commit, branch, mostObjects = Infinity) {
    const overdoing = (progress) => Number(/Enumerating objects: (\d+), done/.exec(progress)?.[1]) > mostObjects;
    return this.send([], `${commit}:${refOf(branch)}`, {
      overdoing,
      config: mostObjects > 2e3 ? [["pack.window", "2"]] : []
    });
  }
  /** Fails if the remote would not let us push at all. It sends nothing, so rules about content do not show. */
  rehearsePush(commit, branch) {
    return this.send(["--dry-run"], `${commit}:${refOf(branch)}`);
  }
  async delete(branch, expectedTip) {
    for (let attempt = 1; ; attempt++) {
      try {
        await this.send([`--force-with-lease=${refOf(branch)}:${expectedTip}`], `:${refOf(branch)}`);
        return "deleted";
      } catch (error) {
        if (!(error instanceof GitError)) throw error;
        const heads = await this.heads().catch((second) => {
          throw new Unconfirmed((0, import_chunk_RTC4DEY3.explain)(second));
        });
        const tip = heads.get(branch);
        if (tip !== expectedTip) return tip ? "moved" : "deleted";
        const refusal2 = classifyRefusal(error.output);
        if (refusal2.kind === "branch" || refusal2.kind === "barred") {
          throw new import_chunk_RTC4DEY3.Problem(adviceFor(refusal2, parseBranch(branch)?.name ?? "*", isHidden(branch)));
        }
        if (!await this.privateRepo.connection.writes.pause(attempt)) throw error;
      }
    }
  }
};
var suspiciousAfter = 2e3;
function entriesOf(folder) {
  try {
    return (0, import_node_fs8.readdirSync)(folder, { withFileTypes: true });
  } catch (error) {
    if ((0, import_chunk_RTC4DEY3.hasCode)(error, "ENOENT", "ENOTDIR", "EACCES", "ENAMETOOLONG")) return [];
    throw error;
  }
}
function release(pipe) {
  suspiciousAfter = 20;
  try {
    (0, import_node_fs8.closeSync)((0, import_node_fs8.openSync)(pipe, import_node_fs8.constants.O_WRONLY | import_node_fs8.constants.O_NONBLOCK));
  } catch (error) {
    if (!(0, import_chunk_RTC4DEY3.hasCode)(error, "ENXIO", "ENOENT", "EACCES")) throw error;
  }
}
async function releaseUntil(root, done) {
  const pipes = [];
  const pending = [root];
  for (const folder of pending) {
    if (done.aborted) return;
    for (const entry2 of entriesOf(folder)) {
      if (entry2.isDirectory() && entry2.name !== ".git") pending.push((0, import_node_path11.join)(folder, entry2.name));
      else if (entry2.isFIFO() && /^\.git(ignore|attributes|modules)$/.test(entry2.name))
        pipes.push((0, import_node_path11.join)(folder, entry2.name));
    }
    pipes.forEach(release);
    await (0, import_promises.setImmediate)();
  }
  while (pipes.length > 0 && !done.aborted) {
    pipes.forEach(release);
    await (0, import_promises.setTimeout)(10);
  }
}
async function despitePipes(root, work) {
  const done = new AbortController();
  let timer;
  const trouble = new Promise((_, reject) => {
    timer = setTimeout(() => void releaseUntil(root, done.signal).catch(reject), suspiciousAfter);
  });
  try {
    return await Promise.race([work(), trouble]);
  } finally {
    clearTimeout(timer);
    done.abort();
  }
}
var CONFIG2 = [
  ["core.bare", "false"],
  ["core.safecrlf", "false"],
  ["core.splitIndex", "false"],
  // Makes git look at a file that is marked skip-worktree and is on disk all the same.
  ["core.sparseCheckout", "true"],
  ["core.untrackedCache", "true"],
  ["status.showUntrackedFiles", "all"],
  ["index.skipHash", "true"]
];
var MOST_LOOSE = 200;
var INTO_ONE_PACK = [
  ["core.bigFileThreshold", "1"],
  ["pack.compression", "1"]
];
var MOST_IN_A_PACK = 2e3;
var KEEPING_MEMORY = { MALLOC_TRIM_THRESHOLD_: "8000000" };
var indexInfo = (entries) => (0, import_chunk_24EZD4UY.joinFields)([...entries].map(([path, { mode, id }]) => `${mode} ${id}	${path}`));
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
    return (0, import_node_path10.join)(this.privateRepo.dir, name);
  }
  run(args, call = {}) {
    const { root, fileConfig } = this.layout;
    const env = { GIT_WORK_TREE: root, ...call.env };
    const config = [...fileConfig, ...CONFIG2, ...call.config ?? []];
    return despitePipes(root, () => this.privateRepo.run(args, { cwd: root, ...call, env, config }));
  }
  /** Calls in an index that holds only `entries`, which is quick however large the real one is. */
  async smallIndex(name, entries) {
    const env = { GIT_INDEX_FILE: this.file(`${name}-index`) };
    (0, import_chunk_FZVOAD6O.remove)(env.GIT_INDEX_FILE);
    if (entries.size > 0) await this.run(["update-index", "-z", "--index-info"], { env, input: indexInfo(entries) });
    return { env };
  }
  mirror(name, extra = "") {
    const content = `${(0, import_chunk_FZVOAD6O.readIfPresent)((0, import_node_path10.join)(this.layout.commonDir, name)) ?? ""}
${extra}
`;
    if ((0, import_chunk_FZVOAD6O.readIfPresent)(this.file(name)) !== content) (0, import_chunk_FZVOAD6O.replaceFile)(this.file(name), content);
  }
  /** The time now by the workspace's own clock, or an earlier one. Nothing may be written there to find out. */
  now() {
    const workspace = (0, import_node_fs7.statSync)(this.layout.root);
    return workspace.dev === (0, import_node_fs7.statSync)(this.privateRepo.dir).dev ? (0, import_chunk_OWYEN6GX.fileSystemTime)(this.privateRepo.dir) : workspace.ctimeMs;
  }
  copyIndex(source, name = "index") {
    const { mtime } = (0, import_node_fs7.statSync)(source);
    (0, import_chunk_FZVOAD6O.remove)(this.file(name));
    (0, import_node_fs7.copyFileSync)(source, this.file(name));
    (0, import_node_fs7.utimesSync)(this.file(name), mtime, mtime);
  }
  /** Copies the index if the agent's git has rewritten it, and gives its stamp. Otherwise our copy, and its caches, stay. */
  followIndex() {
    const { gitDir } = this.layout;
    const source = (0, import_node_path10.join)(gitDir, "index");
    const stat = (0, import_chunk_FZVOAD6O.ifPresent)(() => (0, import_node_fs7.statSync)(source, { bigint: true }));
    const stamp = stat && [stat.ino, stat.size, stat.mtimeNs, stat.ctimeNs].join();
    if (!stamp || (0, import_chunk_FZVOAD6O.readIfPresent)(this.file("index-stamp")) === stamp) return void 0;
    (0, import_chunk_FZVOAD6O.remove)(this.file("index-stamp"));
    this.copyIndex(source);
    for (const name of (0, import_chunk_FZVOAD6O.listFolder)(gitDir)) {
      if (name.startsWith("sharedindex.")) (0, import_node_fs7.copyFileSync)((0, import_node_path10.join)(gitDir, name), this.file(name));
    }
    return stamp;
  }
  async statusOnce() {
    const [began, before] = [new Date(this.now() - 50), (0, import_chunk_FZVOAD6O.statIfPresent)(this.file("index"))];
    const result = await this.run(["status", "--porcelain=v2", "-z", "--no-renames", "--ignore-submodules=dirty"]);
    const after = (0, import_chunk_FZVOAD6O.statIfPresent)(this.file("index"));
    if (after && after.mtimeMs !== before?.mtimeMs) (0, import_node_fs7.utimesSync)(this.file("index"), began, began);
    return result;
  }
  /**
   * Every path at which the index or the disk differs from `base`, and the folders that could not be read.
   * `ownIndex` does without the agent's index, which may be damaged, and uses the first one that worked.
   */
  async status(base, ownIndex = false) {
    (0, import_chunk_FZVOAD6O.replaceFile)(this.file("HEAD"), `${base}
`);
    this.mirror("info/exclude", this.exclude.join("\n"));
    this.mirror("info/attributes");
    const fallBack = ownIndex && (0, import_node_fs7.existsSync)(this.file("first-index"));
    if (fallBack) {
      (0, import_chunk_FZVOAD6O.remove)(this.file("index-stamp"));
      this.copyIndex(this.file("first-index"));
    }
    const stamp = fallBack ? void 0 : this.followIndex();
    const [first, assumed] = await Promise.all([this.statusOnce(), stamp ? this.assumedUnchanged() : []]);
    if (assumed.length > 0) {
      await this.run(["update-index", "--no-assume-unchanged", "-z", "--stdin"], { input: (0, import_chunk_24EZD4UY.joinFields)(assumed) });
    }
    const { stdout, stderr } = assumed.length > 0 ? await this.statusOnce() : first;
    if (stamp) (0, import_chunk_FZVOAD6O.replaceFile)(this.file("index-stamp"), stamp);
    if (stamp && !(0, import_node_fs7.existsSync)(this.file("first-index"))) (0, import_node_fs7.linkSync)(this.file("index"), this.file("first-index"));
    const unreadable = [...stderr.matchAll(/could not open directory '(.*)\/'/g)].flatMap((match) => match[1] ?? []);
    return { entries: parseStatus(stdout), unreadable };
  }
  /** The files of a folder that git does not look into, as it is a repository. One inside that keeps its trailing slash. */
  async filesInside(folder) {
    const root = (0, import_node_path10.join)(this.layout.root, folder);
    const env = { ...(await this.smallIndex("nested", /* @__PURE__ */ new Map())).env, GIT_WORK_TREE: root };
    const { stdout } = await this.run(["ls-files", "-z", "--others", "--exclude-standard"], { cwd: root, env });
    const paths = (0, import_chunk_24EZD4UY.splitFields)(stdout).map((path) => `${folder}/${path}`);
    const ignored = new Set(await this.ignored(paths));
    return paths.filter((path) => !ignored.has(path));
  }
  /** The paths whose conflicts were staged, which git remembers until the next merge or checkout. */
  async onceConflicted() {
    return [...parseEntries((await this.run(["ls-files", "--resolve-undo", "-z"])).stdout).keys()];
  }
  /** The paths that `.gitmodules` names. */
  async submodules() {
    if (!(0, import_chunk_FZVOAD6O.statIfPresent)((0, import_node_path10.join)(this.layout.root, ".gitmodules"))?.isFile()) return [];
    const args = ["config", "--file", ".gitmodules", "--list", "--show-scope", "-z"];
    const declared = parseConfig((await this.run(args, { accept: [128] })).stdout);
    return declared.flatMap(({ key, value }) => /^submodule\..*\.path$/.test(key) && (0, import_chunk_XQQVUU2G.isSafePath)(value) ? value : []);
  }
  async assumedUnchanged() {
    const { stdout } = await this.run(["ls-files", "-v", "-z"]);
    if (stdout[0] !== "h".charCodeAt(0) && !stdout.includes("\0h ")) return [];
    return (0, import_chunk_24EZD4UY.splitFields)(stdout).flatMap((line2) => line2.startsWith("h ") ? line2.slice(2) : []);
  }
  /** Stores files as `git add` would. The `known` entries decide line ends and modes where the disk cannot. */
  async hash(paths, known) {
    if (paths.length === 0) return /* @__PURE__ */ new Map();
    const index = await this.smallIndex("hash", known);
    for (let start = 0; start < paths.length; start += MOST_IN_A_PACK) {
      await this.run(["update-index", "--add", "--remove", "--replace", "-z", "--stdin"], {
        env: { ...index.env, ...KEEPING_MEMORY },
        input: (0, import_chunk_24EZD4UY.joinFields)(paths.slice(start, start + MOST_IN_A_PACK)),
        config: paths.length > MOST_LOOSE ? INTO_ONE_PACK : []
      });
    }
    return parseEntries((await this.run(["ls-files", "--stage", "-z"], index)).stdout);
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
      const fields = (0, import_chunk_24EZD4UY.splitFields)((await this.run(args, { ...call, input: (0, import_chunk_24EZD4UY.joinFields)(paths) })).stdout);
      for (let at = 0; at < fields.length; at += 3) {
        const [path = "", , value = ""] = fields.slice(at, at + 3);
        if (!["unspecified", "unset", "set"].includes(value)) filters.set(path, value);
      }
    };
    if (paths.length === 0) return filters;
    const sparse = (0, import_chunk_FZVOAD6O.statIfPresent)((0, import_node_path10.join)(this.layout.gitDir, "info/sparse-checkout"));
    await ask([], sparse ? {} : await this.smallIndex("attributes", /* @__PURE__ */ new Map()));
    const replaced = changes.flatMap(
      ({ path, before }) => (0, import_chunk_XQQVUU2G.fileName)(path) === ".gitattributes" && isRegularFile(before) ? [[path, before]] : []
    );
    if (replaced.length > 0) await ask(["--cached"], await this.smallIndex("attributes", new Map(replaced)));
    return filters;
  }
  /** Which of `paths` the ignore rules match, tracked or not. */
  async ignored(paths) {
    if (paths.length === 0) return [];
    const input = (0, import_chunk_24EZD4UY.joinFields)(paths.map((path) => `./${path}`));
    const { stdout } = await this.run(["check-ignore", "--no-index", "-z", "--stdin"], { input, accept: [1] });
    return (0, import_chunk_24EZD4UY.splitFields)(stdout).map((path) => path.slice(2));
  }
  /** Tracked files, and untracked ones that are not ignored. */
  async files() {
    const env = { GIT_INDEX_FILE: (0, import_node_path10.join)(this.layout.gitDir, "index") };
    this.mirror("info/exclude", this.exclude.join("\n"));
    const args = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
    return (0, import_chunk_24EZD4UY.splitFields)((await this.run(args, { env })).stdout);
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
          latest: comments(last: 30) { nodes { id body author { __typename login } } }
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
var login = (0, import_chunk_5PP7YP2D.object)({ login: (0, import_chunk_5PP7YP2D.string)() });
var line = (0, import_chunk_5PP7YP2D.number)().nullable();
var nodes = (node) => (0, import_chunk_5PP7YP2D.object)({ nodes: (0, import_chunk_5PP7YP2D.array)(node) });
var thread = (0, import_chunk_5PP7YP2D.object)({
  id: (0, import_chunk_5PP7YP2D.string)(),
  path: (0, import_chunk_5PP7YP2D.string)(),
  isResolved: (0, import_chunk_5PP7YP2D.boolean)(),
  subjectType: (0, import_chunk_5PP7YP2D.string)(),
  diffSide: (0, import_chunk_5PP7YP2D.string)(),
  startDiffSide: (0, import_chunk_5PP7YP2D.string)().nullable(),
  line,
  startLine: line,
  originalLine: line,
  originalStartLine: line,
  resolvedBy: login.nullable(),
  opening: nodes(
    (0, import_chunk_5PP7YP2D.object)({ body: (0, import_chunk_5PP7YP2D.string)(), author: login.nullable(), originalCommit: (0, import_chunk_5PP7YP2D.object)({ oid: (0, import_chunk_5PP7YP2D.string)() }).nullable() })
  ),
  latest: nodes(
    (0, import_chunk_5PP7YP2D.object)({
      id: (0, import_chunk_5PP7YP2D.string)(),
      body: (0, import_chunk_5PP7YP2D.string)().default(""),
      author: (0, import_chunk_5PP7YP2D.object)({ __typename: (0, import_chunk_5PP7YP2D.string)(), login: (0, import_chunk_5PP7YP2D.string)().optional() }).nullable()
    })
  )
});
var page = (0, import_chunk_5PP7YP2D.object)({
  viewer: login,
  repository: (0, import_chunk_5PP7YP2D.object)({
    pullRequest: (0, import_chunk_5PP7YP2D.object)({
      headRefOid: (0, import_chunk_5PP7YP2D.string)(),
      reviewThreads: (0, import_chunk_5PP7YP2D.object)({
        pageInfo: (0, import_chunk_5PP7YP2D.object)({ hasNextPage: (0, import_chunk_5PP7YP2D.boolean)(), endCursor: (0, import_chunk_5PP7YP2D.string)().nullable() }),
        nodes: (0, import_chunk_5PP7YP2D.array)(thread)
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
      const variables2 = { owner, repo: repo2, number: this.number, after };
      const reply = await this.client.graphql({ needs: "pull-requests: read", reply: page }, THREADS, variables2);
      const { headRefOid, reviewThreads } = reply.repository.pullRequest;
      for (const node of reviewThreads.nodes) {
        const [opening] = node.opening.nodes;
        threads.push({
          id: node.id,
          path: node.path,
          resolved: node.isResolved,
          resolvedBy: node.resolvedBy?.login,
          openedBy: opening?.author?.login ?? "ghost",
          excerpt: opening?.body ?? "",
          anchor: anchorOf(node, headRefOid),
          comments: node.latest.nodes.map(({ id, body, author }) => ({
            id,
            body,
            author: author?.login ?? "ghost",
            byPerson: author?.__typename !== "Bot"
          }))
        });
      }
      const { hasNextPage, endCursor } = reviewThreads.pageInfo;
      if (!hasNextPage || endCursor === after) return { threads, ourLogin: reply.viewer.login };
      after = endCursor;
    }
  }
  async reply(id, body) {
    await this.client.graphql({ needs: "pull-requests: write", reply: (0, import_chunk_5PP7YP2D.unknown)(), once: true }, REPLY, { id, body });
  }
  /** Fails unless the reply confirms the new state. */
  async setResolved(id, resolved) {
    const reply = (0, import_chunk_5PP7YP2D.object)({ result: (0, import_chunk_5PP7YP2D.object)({ thread: (0, import_chunk_5PP7YP2D.object)({ isResolved: (0, import_chunk_5PP7YP2D.literal)(resolved) }) }) });
    await this.client.graphql({ needs: "contents: write, pull-requests: write", reply }, resolved ? RESOLVE : REOPEN, {
      id
    });
  }
};
var Forge = class extends import_chunk_U347GYDH.Repository {
  constructor(api) {
    super(api);
    this.api = api;
  }
  api;
  get hasGraphql() {
    return this.api.address.graphqlUrl !== void 0;
  }
  issue({ kind, number: number2 }) {
    return new import_chunk_U347GYDH.Issues(this.api, number2, kind === "pr");
  }
  read(subject) {
    return subject.kind === "pr" ? this.pullRequest(subject.number) : this.issue(subject).read();
  }
  /** Undefined if the issue was deleted, which counts as closing it. */
  async readUnlessDeleted(subject) {
    try {
      return await this.read(subject);
    } catch (error) {
      if ((0, import_chunk_U347GYDH.isDeleted)(error)) return void 0;
      throw error;
    }
  }
  async isClosed(subject) {
    return (await this.readUnlessDeleted(subject))?.closed ?? true;
  }
  threads({ number: number2 }) {
    return new Threads(this.api, number2);
  }
};
function whyNotDeletable({ onlyOurCommits, headsOpenPullRequest }) {
  if (!onlyOurCommits) return "it holds someone else's commit";
  return headsOpenPullRequest ? "it heads an open pull request" : void 0;
}
function whySwept(closed, age, retention) {
  if (closed) return "closed";
  return age > retention ? "expired" : void 0;
}
function replaces({ omissions }, { restored, inherited: inherited2, reachesResumed }) {
  const fresh = omissions.filter((omission2) => !inherited2.some(({ path }) => path === omission2.path));
  return reachesResumed && !fresh.some((omission2) => restored.some(({ path }) => (0, import_chunk_24EZD4UY.covers)(omission2, path)));
}
function planDeletions(ending2, facts) {
  const { earlier, superseded, successor, own, abandoned, unpublished } = facts;
  const listed = (branches, ours = false) => branches.map(({ branch, commit }) => ({ branch, commit, own: ours }));
  const resumed = superseded ? [superseded] : [];
  const empty = earlier.filter((checkpoint) => checkpoint.empty);
  if (ending2 !== "complete" && ending2 !== "published") {
    if (!successor) return { remove: [], keep: [] };
    const needless = successor.empty && ending2 === "nothing-to-do" && empty.length === earlier.length;
    const replaced = [...replaces(successor, facts) ? resumed : [], ...empty];
    return {
      remove: [...listed(replaced), ...listed([...abandoned, ...needless ? [successor] : []], true)],
      keep: []
    };
  }
  const remove2 = [...listed(ending2 === "complete" ? earlier : [...resumed, ...empty]), ...listed(abandoned, true)];
  if (unpublished.length === 0) return { remove: [...remove2, ...listed(own, true)], keep: [] };
  const why = `it holds unpublished edits from after the gate, to ${(0, import_chunk_RTC4DEY3.codeList)(unpublished)}`;
  return { remove: remove2, keep: own.map(({ branch }) => ({ branch, why })) };
}
async function holdsOnlyOurCommits({ history, store }, { branch, commit }, targetTip) {
  const tip = (await (store.privateRepo.has(commit) ? store.commits([commit]) : history.describe([commit]))).get(
    commit
  );
  if (!tip || !markerName(tip.subject)) return false;
  if (isCheckpointBranch(branch)) return tip.committer === SAVER.email;
  return (await history.range(targetTip, commit)).every(
    ({ author }) => author === tip.author || author.includes("[bot]")
  );
}
async function headsPullRequest({ forge }, { branch }) {
  return !isHidden(branch) && await forge?.openPullRequestFrom(branch) !== void 0;
}
async function deleteCheckpoint(repo2, checkpoint, options) {
  const [onlyOurCommits, headsOpenPullRequest] = await Promise.all([
    options.ownSnapshot === true || holdsOnlyOurCommits(repo2, checkpoint, options.targetTip),
    options.headsPullRequest ?? headsPullRequest(repo2, checkpoint)
  ]);
  const forbidden = whyNotDeletable({ onlyOurCommits, headsOpenPullRequest });
  if (forbidden ?? options.dryRun) return forbidden;
  return await repo2.remote.delete(checkpoint.branch, checkpoint.commit) === "moved" ? "it has moved since" : void 0;
}
function newestFirst(checkpoints) {
  const byTime = checkpoints.toSorted((a, b) => b.startedAt - a.startedAt || b.savedAt - a.savedAt);
  const numberOf = ({ manifest: manifest2 }) => manifest2?.pass.number ?? 0;
  const numbered = byTime.filter(({ manifest: manifest2 }) => manifest2).sort((a, b) => numberOf(b) - numberOf(a));
  return byTime.map((checkpoint) => (checkpoint.manifest && numbered.shift()) ?? checkpoint);
}
var DISMISSED = ["requested", "malformed", "already-landed"];
var isReference = ({ reason }) => !DISMISSED.includes(reason);
var holdsWork = ({ manifest: manifest2 }) => !manifest2?.empty;
var isCalled = ({ branch }, name) => branch === name || withoutStorage(branch) === name;
function chooseCheckpoint(all, { ordered, named, lastRefused }) {
  const candidates = all.filter(holdsWork);
  const called = (name) => candidates.find(({ branch }) => branch === name) ?? candidates.find((candidate) => isCalled(candidate, name));
  if (named) return called(named);
  if (!ordered) return candidates[0];
  const recorded = all[0]?.manifest?.refused ?? [];
  const refused = recorded.filter((entry2) => isReference(entry2) && entry2.reason !== "passed-over").reverse();
  const blind = candidates[0]?.manifest?.pass.start === "evaluation-failed" && recorded.length === 0;
  const names = [lastRefused, ...refused.map(({ branch }) => branch), blind ? candidates[1]?.branch : void 0];
  return names.map(called).find(Boolean) ?? candidates[0];
}
function restartStands(latest, judged) {
  const { pass, refused = [] } = latest?.manifest ?? {};
  return pass?.ending !== void 0 && refused.some(({ branch, reason }) => branch === judged?.branch && reason === "requested");
}
function unusedCheckpoints(all, judged, { verdict, reason, final }) {
  const latest = all[0]?.manifest;
  const recorded = latest?.refused ?? [];
  const goneOnFrom = new Set(all.flatMap(({ manifest: manifest2 }) => manifest2?.line ?? []));
  const unlisted = latest?.format === 1 && DISMISSED.includes(latest.pass.start) ? latest.pass.start : "passed-over";
  const others = all.filter((other) => other !== judged && holdsWork(other) && !goneOnFrom.has(other.tip.id)).filter(({ manifest: manifest2 }) => !manifest2 || manifest2.pass.id !== judged?.manifest?.pass.id).map(
    ({ branch }) => recorded.find((entry2) => entry2.branch === branch) ?? {
      branch,
      reason: branch === all[0]?.branch ? "passed-over" : unlisted
    }
  ).sort((a, b) => recorded.indexOf(a) - recorded.indexOf(b));
  const unused = [...others, ...judged && verdict !== "resume" ? [{ branch: judged.branch, reason, final }] : []];
  return reason === "requested" ? unused.map(({ branch }) => ({ branch, reason })) : unused;
}
function passedEarlierGate(history) {
  const cause = history.findLast((pass) => pass.cause !== "no-new-work" && pass.cause !== "never-ran")?.cause;
  return cause === "publish-failed" || cause === "not-published";
}
var MANIFEST_PATH = ".checkpoint/checkpoint.json";
var WORKFLOWS = ".github/workflows";
var PARKED_WORKFLOWS = ".checkpoint/workflows";
var REFERENCE = ".checkpoint/reference";
var ENCRYPTED = ".checkpoint/encrypted";
var COMMITS = ".checkpoint/commits";
var SESSION = ".checkpoint/session";
var SERIES_PATH = `${COMMITS}/series.json`;
var referencePath = (name) => `${REFERENCE}/${name}.patch`;
var encryptedPath = (path) => `${ENCRYPTED}/${(0, import_chunk_FZVOAD6O.sha256)(path).slice(0, 32)}.age`;
function reservedPaths(format = 2) {
  return [MANIFEST_PATH, PARKED_WORKFLOWS, ...format > 1 ? [REFERENCE, ENCRYPTED, COMMITS, SESSION] : []];
}
function isReserved(path, format) {
  return path.startsWith(".checkpoint") && (path === ".checkpoint" || reservedPaths(format).some((folder) => (0, import_chunk_XQQVUU2G.isWithin)(path, folder)));
}
var digestOfWork = (base, workTree) => (0, import_chunk_FZVOAD6O.sha256)(`${base}
${workTree}
`);
function parkWorkflows(work) {
  const edits = work.filter(({ path }) => path.startsWith(`${WORKFLOWS}/`));
  return {
    parked: edits.flatMap(
      ({ path, after }) => after ? { path: PARKED_WORKFLOWS + path.slice(WORKFLOWS.length), after } : []
    ),
    deleted: edits.flatMap(({ path, after }) => after ? [] : path)
  };
}
function workOf(difference, parkedWorkflows, format) {
  const work = difference.filter(({ path }) => !isReserved(path, format));
  if (!parkedWorkflows) return work;
  return [
    ...work.filter(({ path }) => !(0, import_chunk_XQQVUU2G.isWithin)(path, WORKFLOWS)),
    ...difference.flatMap(
      ({ path, after }) => after && path.startsWith(`${PARKED_WORKFLOWS}/`) ? { path: WORKFLOWS + path.slice(PARKED_WORKFLOWS.length), after } : []
    ),
    ...parkedWorkflows.deleted.map((path) => ({ path }))
  ];
}
var EXTENSION = "io.github.checkpoint-resume";
var FORMAT = 2;
var ENDINGS = ["unfinished", "complete", "published", "kept", "nothing-to-do"];
var objectId = (0, import_chunk_5PP7YP2D.string)().regex(/^([0-9a-f]{40}|[0-9a-f]{64})$/);
var digest = (0, import_chunk_5PP7YP2D.string)().regex(/^[0-9a-f]{64}$/);
var run = (0, import_chunk_5PP7YP2D.object)({ id: (0, import_chunk_5PP7YP2D.string)().regex(/^\d{1,20}$/), attempt: (0, import_chunk_5PP7YP2D.int)().min(1) });
var ending = (0, import_chunk_5PP7YP2D._enum)(ENDINGS).optional();
var pastPass = (0, import_chunk_5PP7YP2D.object)({
  number: (0, import_chunk_5PP7YP2D.int)().min(1),
  startedAt: import_chunk_VI634REA.timestamp,
  start: (0, import_chunk_5PP7YP2D.string)(),
  ending,
  /** Why it did not finish, as a code. */
  cause: (0, import_chunk_5PP7YP2D.string)().optional(),
  /** In seconds. */
  used: (0, import_chunk_5PP7YP2D.int)().min(0).optional()
});
var omission = (0, import_chunk_5PP7YP2D.object)({
  path: (0, import_chunk_5PP7YP2D.string)(),
  reason: (0, import_chunk_5PP7YP2D._enum)(Object.keys(import_chunk_24EZD4UY.OMISSIONS)),
  optional: (0, import_chunk_5PP7YP2D.literal)(true).optional()
});
var piece = (0, import_chunk_5PP7YP2D.object)({
  name: (0, import_chunk_5PP7YP2D.string)().regex(/^[a-z][\w.-]{0,99}$/),
  kind: (0, import_chunk_5PP7YP2D._enum)(["stash", "branch", "detached", "worktree", "submodule", "verify", "vanished", "checkpoint"]),
  /** Where it was: a stash, a branch or a folder. For vanished work, the snapshot that has it. */
  origin: (0, import_chunk_5PP7YP2D.string)(),
  pass: (0, import_chunk_5PP7YP2D.int)().min(0),
  files: (0, import_chunk_5PP7YP2D.int)().min(0),
  /** The first few. */
  paths: (0, import_chunk_5PP7YP2D.array)((0, import_chunk_5PP7YP2D.string)()),
  bytes: (0, import_chunk_5PP7YP2D.int)().min(0)
});
var refusal = (0, import_chunk_5PP7YP2D.object)({
  branch: (0, import_chunk_5PP7YP2D.string)(),
  reason: (0, import_chunk_5PP7YP2D.string)(),
  /** No order would get it resumed. */
  final: (0, import_chunk_5PP7YP2D.literal)(true).optional()
});
var sinceFormat2 = {
  /** It holds no work, and is there so that its pass counts. */
  empty: (0, import_chunk_5PP7YP2D.literal)(true).optional(),
  /** The tips of the checkpoints whose work this one goes on from. */
  line: (0, import_chunk_5PP7YP2D.array)(objectId).optional(),
  refused: (0, import_chunk_5PP7YP2D.array)(refusal).default([]),
  /** The id of the newest comment with an order that had been read. */
  lastOrder: (0, import_chunk_5PP7YP2D.int)().min(0).optional(),
  /** On the last snapshot of a pass that did not finish. */
  stopped: (0, import_chunk_5PP7YP2D.object)({ why: (0, import_chunk_5PP7YP2D.string)(), verifyOutput: (0, import_chunk_5PP7YP2D.string)().optional(), resetsAt: import_chunk_VI634REA.timestamp.optional() }).optional(),
  /** The pass had `continue` set, and this is the workflow that it would dispatch. */
  continues: (0, import_chunk_5PP7YP2D.object)({ file: (0, import_chunk_5PP7YP2D.string)(), ref: (0, import_chunk_5PP7YP2D.string)(), maxPasses: (0, import_chunk_5PP7YP2D.int)().min(1) }).optional(),
  /** A sweep has started the next pass. */
  dispatched: (0, import_chunk_5PP7YP2D.literal)(true).optional(),
  reference: (0, import_chunk_5PP7YP2D.array)(piece).default([]),
  /** `before` is the base's version of the file, if it has one. */
  encrypted: (0, import_chunk_5PP7YP2D.array)(omission.extend({ mode: (0, import_chunk_5PP7YP2D._enum)(["100644", "100755", "120000"]), before: objectId.optional() })).default([]),
  /** Whether there is a series of commits, or the work has an ancestry that cannot be given back. */
  commits: (0, import_chunk_5PP7YP2D._enum)(["series", "lost"]).optional()
};
var manifest = (0, import_chunk_5PP7YP2D.object)({
  format: (0, import_chunk_5PP7YP2D.int)().min(1).max(FORMAT),
  repository: (0, import_chunk_5PP7YP2D.object)({ name: (0, import_chunk_5PP7YP2D.string)(), id: (0, import_chunk_5PP7YP2D.string)().optional() }),
  subject: (0, import_chunk_5PP7YP2D.object)({ kind: (0, import_chunk_5PP7YP2D._enum)(["issue", "pr"]), number: (0, import_chunk_5PP7YP2D.int)() }),
  target: (0, import_chunk_5PP7YP2D.string)(),
  base: objectId,
  digest,
  /** Absent if the issue could not be read when the pass began. */
  fingerprint: digest.optional(),
  /** `run` is absent for a pass outside a workflow. `start` is the reason code of its verdict. */
  pass: pastPass.extend({ id: (0, import_chunk_5PP7YP2D.string)(), run: run.optional() }),
  history: (0, import_chunk_5PP7YP2D.array)(pastPass),
  /** Earlier unfinished passes on the same issue text. */
  unfinishedBefore: (0, import_chunk_5PP7YP2D.int)().min(0),
  savedAt: import_chunk_VI634REA.timestamp,
  cause: (0, import_chunk_5PP7YP2D._enum)(["start", "resume", "interval", "deadline", "command", "hold", "good-commit", "gate", "last"]),
  settled: (0, import_chunk_5PP7YP2D.boolean)(),
  /** On an unsettled snapshot: why, and the newest settled one of the same pass. */
  unsettled: (0, import_chunk_5PP7YP2D.array)((0, import_chunk_5PP7YP2D.string)()),
  lastSettled: objectId.optional(),
  omissions: (0, import_chunk_5PP7YP2D.array)(omission),
  /** How many more there are than the list has room for. */
  moreOmissions: (0, import_chunk_5PP7YP2D.int)().min(0),
  parkedWorkflows: (0, import_chunk_5PP7YP2D.object)({ deleted: (0, import_chunk_5PP7YP2D.array)((0, import_chunk_5PP7YP2D.string)()) }).optional(),
  /** Files that still hold the markers that `base-policy: resolve` left. */
  conflicts: (0, import_chunk_5PP7YP2D.array)((0, import_chunk_5PP7YP2D.string)()),
  subjects: (0, import_chunk_5PP7YP2D.array)((0, import_chunk_5PP7YP2D.string)()),
  journal: (0, import_chunk_5PP7YP2D.array)(import_chunk_VI634REA.journalRecord),
  ...sinceFormat2
});
function fromFormat1(old) {
  return {
    ...old,
    omissions: old.omissions.map((left) => left.reason === "secret-name" ? { ...left, optional: true } : left)
  };
}
function parseManifest(text) {
  const validation = (0, import_chunk_OG2W722G.validate)(text);
  if (validation.result !== "valid") {
    const [first] = validation.errors;
    return { flaw: `its manifest is invalid (${(0, import_chunk_RTC4DEY3.code)(`${first?.path ?? ""} ${first?.message ?? ""}`.trim())})` };
  }
  const extension = validation.document.extensions?.[EXTENSION];
  const version = (0, import_chunk_5PP7YP2D.object)({ format: (0, import_chunk_5PP7YP2D.number)() }).safeParse(extension).data?.format;
  if (version === void 0) return { flaw: "its manifest was not written by this action" };
  if (version > FORMAT) return { flaw: `its format version ${version} is unknown to this release` };
  const parsed = manifest.safeParse(extension);
  if (parsed.success) return { manifest: version === 1 ? fromFormat1(parsed.data) : parsed.data };
  return { flaw: `its manifest is invalid at ${(0, import_chunk_RTC4DEY3.code)(parsed.error.issues[0]?.path.join(".") ?? "")}` };
}
function sameRepository(a, b) {
  if (a.id && b.id) return a.id === b.id;
  const parts = a.name.includes("/") && b.name.includes("/") ? 2 : 1;
  const tail = (name) => name.toLowerCase().split("/").slice(-parts).join("/");
  return tail(a.name) === tail(b.name);
}
function whyForeign(found, { repository, subject, target }) {
  if (!sameRepository(found.repository, repository)) return `it belongs to repository ${(0, import_chunk_RTC4DEY3.code)(found.repository.name)}`;
  if (found.subject.kind !== subject.kind || found.subject.number !== subject.number) {
    return `it belongs to ${found.subject.kind} ${found.subject.number}`;
  }
  if (target === void 0 || found.target === target) return void 0;
  return `it was made for the branch ${(0, import_chunk_RTC4DEY3.code)(found.target)}, not ${(0, import_chunk_RTC4DEY3.code)(target)}`;
}
var countsTowardLimit = (cause) => cause !== "never-ran" && cause !== "usage-limit";
function unfinishedPasses(found, fingerprint) {
  if (found.fingerprint !== fingerprint) return 0;
  const { ending: ending2 = "unfinished", cause } = found.pass;
  return found.unfinishedBefore + Number(ending2 === "unfinished" && countsTowardLimit(cause));
}
var NO_MANIFEST = { flaw: "it has no manifest" };
async function readManifests(store, commits) {
  const infos = await store.info(commits.map((commit) => `${commit}:${MANIFEST_PATH}`));
  if (!infos.some(Boolean)) return infos.map(() => void 0);
  const readable = infos.flatMap(
    (info) => info?.type === "blob" && info.bytes <= import_chunk_VI634REA.LIMITS.manifestBytes ? info.id : []
  );
  const blobs = await store.blobs(readable);
  return infos.map((info) => {
    if (!info) return void 0;
    const text = blobs.get(info.id)?.toString();
    if (text !== void 0) return parseManifest(text);
    return {
      flaw: info.type === "blob" ? `its manifest is over ${import_chunk_VI634REA.LIMITS.manifestBytes / 1e6} MB` : "its manifest is no file"
    };
  });
}
async function readSnapshotManifest(store, commit) {
  try {
    await store.fetch([commit]);
  } catch (error) {
    if (isMissingObject(error)) return { flaw: "it names a snapshot that the remote does not have" };
    throw error;
  }
  const [file = NO_MANIFEST] = await readManifests(store, [commit]);
  return file;
}
async function findCheckpoints(store, heads, wanted) {
  const named = [...heads].flatMap(([branch, id]) => {
    const parsed = parseBranch(branch);
    return parsed && wanted(parsed, branch) ? { ...parsed, branch, id } : [];
  });
  if (named.length === 0) return [];
  const ids = named.map(({ id }) => id);
  await store.fetch(ids);
  const [tips, files] = await Promise.all([store.commits(ids), readManifests(store, ids)]);
  const found = named.flatMap(({ id, ...parsed }, index) => {
    const tip = tips.get(id);
    const marked = markerName(tip?.subject ?? "");
    if (!tip || !marked && parsed.form.is !== "ours") return [];
    const file = files[index] ?? (parsed.form.is === "ours" ? NO_MANIFEST : void 0);
    const manifest2 = file && "manifest" in file ? file.manifest : void 0;
    const startedAt = parsed.form.is === "dated" ? parsed.form.startedAt : tip.committedAt;
    return [
      {
        ...parsed,
        name: marked ?? parsed.name,
        tip,
        editedByHand: !marked,
        file,
        manifest: manifest2,
        startedAt: manifest2 ? Date.parse(manifest2.pass.startedAt) : startedAt,
        savedAt: manifest2 ? Date.parse(manifest2.savedAt) : tip.committedAt
      }
    ];
  });
  return newestFirst(found);
}
function openStorage(remoteRepo2) {
  const { store, remote } = remoteRepo2;
  return {
    list: (heads, wanted) => findCheckpoints(store, heads, wanted),
    read: (commit) => readSnapshotManifest(store, commit),
    write: ({ commit, branch }, mostObjects) => remote.push(commit, branch, mostObjects),
    tipOf: async (branch) => (await remote.heads()).get(branch),
    delete: (checkpoint, options) => deleteCheckpoint(remoteRepo2, checkpoint, options)
  };
}
var Credentials = class {
  constructor(token, fallback, onFallback) {
    this.token = token;
    this.fallback = fallback;
    this.onFallback = onFallback;
  }
  token;
  fallback;
  onFallback;
  async use(call, wasRejected) {
    const used = this.token;
    try {
      return await call();
    } catch (error) {
      if (!this.fallback || used === this.fallback || !wasRejected(error)) throw error;
      this.token = this.fallback;
      const result = await call();
      this.onFallback?.();
      return result;
    }
  }
};
var ATTEMPTS = 3;
var FIRST_PAUSE = 250;
var LONGEST_PAUSE = 10 * import_chunk_RTC4DEY3.SECOND;
var RetryBudget = class {
  constructor(service, perCall, allowance, until = Infinity) {
    this.service = service;
    this.perCall = perCall;
    this.allowance = allowance;
    this.until = until;
  }
  service;
  perCall;
  allowance;
  until;
  patientUntil;
  /** During `work`, a fault that may pass is waited out until the given tick. */
  async patiently(until, work) {
    this.patientUntil = until;
    try {
      return await work();
    } finally {
      this.patientUntil = void 0;
    }
  }
  /** Keeps the last of the time, and the whole allowance, from the calls in `work`. */
  leaving(duration, work) {
    return this.within(this.until - duration - (0, import_chunk_OWYEN6GX.tick)(), work);
  }
  /** Gives the calls in `work` only so long in all. */
  async within(duration, work) {
    const { until, allowance } = this;
    this.until = Math.min(until, (0, import_chunk_OWYEN6GX.tick)() + duration);
    try {
      return await work();
    } finally {
      Object.assign(this, { until, allowance });
    }
  }
  spend(duration) {
    if ((0, import_chunk_OWYEN6GX.tick)() > (this.patientUntil ?? 0)) this.allowance -= duration;
  }
  async once(call) {
    const began = (0, import_chunk_OWYEN6GX.tick)();
    if (this.allowance <= 0) throw new import_chunk_RTC4DEY3.Problem(`${this.service} kept failing, so it was not asked again`);
    if (began >= this.until) throw new import_chunk_RTC4DEY3.Problem(`there was no time left to ask ${this.service}`);
    try {
      return await call({ timeout: Math.max(import_chunk_RTC4DEY3.SECOND, Math.min(this.perCall, this.allowance)), until: this.until });
    } catch (error) {
      this.spend(Math.min(this.perCall, (0, import_chunk_OWYEN6GX.tick)() - began));
      throw error;
    }
  }
  nextPause(attempt, atLeast) {
    const patience = (this.patientUntil ?? 0) - (0, import_chunk_OWYEN6GX.tick)();
    const growing = Math.min(LONGEST_PAUSE, FIRST_PAUSE * 2 ** (attempt - 1));
    if (patience > atLeast) return Math.max(atLeast, Math.min(growing, patience));
    const pause = Math.max(atLeast, growing);
    const tooLong = pause >= this.allowance || this.patientUntil !== void 0 && atLeast > 0;
    return attempt >= ATTEMPTS || tooLong ? void 0 : pause;
  }
  /** Pauses before another attempt, or gives false if there is to be none. */
  async pause(attempt, atLeast = 0) {
    const pause = this.nextPause(attempt, atLeast);
    if (pause === void 0 || (0, import_chunk_OWYEN6GX.tick)() + pause >= this.until) return false;
    this.spend(pause);
    await (0, import_promises2.setTimeout)(pause);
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
  steady: { reads: [45, 90], writes: [45, 90], api: [10, 25] },
  hurried: { reads: [10, 22], writes: [15, 30], api: [10, 20] },
  cancelled: { reads: [10, 10, 31], writes: [15, 25, 31], api: [10, 15, 42] },
  offline: { reads: [0, 1, 0], writes: [0, 1, 0], api: [0, 1, 0] }
};
function budgetOf(service, [silence, failures, until = Infinity]) {
  return new RetryBudget(service, silence * import_chunk_RTC4DEY3.SECOND, failures * import_chunk_RTC4DEY3.SECOND, (0, import_chunk_OWYEN6GX.tick)() + until * import_chunk_RTC4DEY3.SECOND);
}
function forgeFor({ forge }, credentials, { loadFetch }, pace) {
  if (!forge || !credentials.token) return void 0;
  return new Forge(new import_chunk_U347GYDH.Client(forge, credentials, budgetOf("the API", PACES[pace].api), loadFetch));
}
function openForge({ host, token, fallbackToken }, services, pace = "steady") {
  services.secrets.add([token, fallbackToken].filter((value) => value !== void 0));
  return forgeFor(host, new Credentials(token, fallbackToken), services, pace);
}
function remoteRepo({ folder, host, git, access, pace }, services, layout) {
  const { log, secrets } = services;
  const credentials = new Credentials(access.token, access.fallbackToken, () => {
    log.warn("`token` was refused, so the job's own token was used. An App's token lasts one hour.");
  });
  const [reads, writes] = [budgetOf("the remote", PACES[pace].reads), budgetOf("the remote", PACES[pace].writes)];
  const connection = { git, remote: access.remote, credentials, reads, writes };
  const { objectFormat, partial, commonDir } = layout;
  const objects = new PrivateRepo((0, import_node_path.join)(folder, "objects.git"), connection, {
    objectFormat,
    filter: partial ? "blob:none" : void 0,
    borrowFrom: commonDir && (0, import_node_path.join)(commonDir, "objects")
  });
  const commits = new PrivateRepo((0, import_node_path.join)(folder, "history.git"), connection, { objectFormat, filter: "tree:0" });
  const backing = {
    store: new ObjectStore(objects),
    history: new History(commits),
    remote: new Remote(objects),
    forge: forgeFor(host, credentials, services, pace)
  };
  return { log, secrets, host, key: access.key, ...backing, storage: openStorage(backing) };
}
function localRepo(store, layout, exclude) {
  const { connection, dir, options } = store.privateRepo;
  const checkout = new Checkout(connection.git, layout);
  const checkoutAt = (folder) => {
    const other = checkout.layoutAt((0, import_node_path.resolve)(layout.root, folder));
    if (!other) return void 0;
    const ours = (0, import_node_path.join)((0, import_node_path.dirname)(dir), `other-${(0, import_chunk_FZVOAD6O.sha256)(other.gitDir).slice(0, 16)}.git`);
    const borrowFrom = (0, import_node_path.join)(other.commonDir, "objects");
    return localRepo(new ObjectStore(new PrivateRepo(ours, connection, { ...options, borrowFrom })), other, exclude);
  };
  return { store, checkout, worktree: new Worktree(store.privateRepo, layout, exclude), exclude, checkoutAt };
}
function repo(parts, services, layout, exclude = []) {
  const remote = remoteRepo(parts, services, layout);
  return { ...remote, ...localRepo(remote.store, layout, exclude) };
}
async function openRepo({ inputs, locate }, folder, services) {
  const git = findGit();
  const found = await findCheckout(git, inputs.path);
  const place = locate({ originUrl: found.originUrl, root: found.layout.root });
  const { host, remoteUrl: url, token, fallbackToken } = place;
  const key = inputs["encryption-key"];
  const secrets = [token, fallbackToken, key, ...(0, import_chunk_YGMBGPPY.passwordIn)(url), ...inputs.secrets ?? []].filter(
    (value) => value !== void 0
  );
  services.secrets.add(secrets);
  forgetKey(key);
  const access = {
    remote: { url, config: token ? found.transportConfig : found.loginConfig },
    token,
    fallbackToken,
    key
  };
  const parts = { folder, host, git, access, pace: "steady" };
  return { repo: repo(parts, services, found.layout, inputs.exclude), found, place, git, access, secrets };
}
function joinPass(open, services, pace, token) {
  const { pass, files } = open;
  const access = files.access.read();
  if (!access) throw new import_chunk_RTC4DEY3.Problem(import_chunk_VI634REA.NO_PASS, "noPass");
  if (token && token !== access.token) {
    services.secrets.add([token]);
    (0, import_chunk_FZVOAD6O.ifRoom)(() => {
      files.secrets.slot("later-token").write({ values: [token] });
    });
  }
  (0, import_chunk_VI634REA.recallSecrets)(files, services.secrets);
  forgetKey(access.key);
  const parts = {
    folder: files.folder,
    host: pass.host,
    git: pass.git,
    access: { ...access, token: token ?? access.token },
    pace
  };
  return { ...repo(parts, services, pass.layout, pass.settings.exclude), ...open };
}
function withRemote(place, services, work) {
  const { host, remoteUrl: url, token, fallbackToken } = place;
  services.secrets.add([token, fallbackToken].filter((value) => value !== void 0));
  return (0, import_chunk_VI634REA.withStateFolder)(async (folder) => {
    const git = findGit();
    await requireVersion(git, folder);
    const parts = {
      host,
      git,
      access: { remote: { url, config: await machineTransport(git, folder) }, token, fallbackToken },
      pace: "steady"
    };
    const open = (objectFormat) => remoteRepo({ ...parts, folder: (0, import_node_path.join)(folder, objectFormat) }, services, { objectFormat, partial: true });
    const heads = await open("sha1").remote.heads();
    const [anyTip] = heads.values();
    return work(open(anyTip?.length === 64 ? "sha256" : "sha1"), heads);
  });
}
function withRepo(request, services, work) {
  return (0, import_chunk_VI634REA.withStateFolder)(async (folder) => work(await openRepo(request, folder, services), folder));
}
var isTempSubject = (subject) => subject.startsWith("TEMP:");
function namedGoodCommit(subject) {
  return /^TEMP: revert .*\bsee ([0-9a-f]{7,64})\b/i.exec(subject)?.[1]?.toLowerCase();
}
function describeStandingRevert({ id, good }) {
  const stands = `the temporary revert ${(0, import_chunk_RTC4DEY3.code)((0, import_chunk_RTC4DEY3.shortId)(id))} still stands`;
  return good ? `${stands} (the good commit is ${(0, import_chunk_RTC4DEY3.code)((0, import_chunk_RTC4DEY3.shortId)(good))})` : `${stands} and names no good commit among its ancestors, so a person must check what it removed and revert it`;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  COMMITS,
  ENCRYPTED,
  EXTENSION,
  FORMAT,
  GitError,
  MANIFEST_PATH,
  NOTICE_MARKER,
  PARKED_WORKFLOWS,
  REFERENCE,
  SAVER,
  SERIES_PATH,
  SESSION,
  STATUS_PREFIX,
  SUBMODULE_MODE,
  Unconfirmed,
  WORKFLOWS,
  adviceFor,
  branchName,
  branchPattern,
  byPath,
  changesNotIn,
  checkKey,
  chooseCheckpoint,
  classifyRefusal,
  compose,
  decrypt,
  describeStandingRevert,
  digestOfWork,
  encrypt,
  encryptedPath,
  entriesOf,
  findProgram,
  firstUnsafePath,
  forgetKey,
  generateKey,
  headsPullRequest,
  holdsWork,
  isCalled,
  isCheckpointBranch,
  isHidden,
  isMissingObject,
  isNonEmpty,
  isReference,
  isRegularFile,
  isReserved,
  isTempSubject,
  joinPass,
  markerMessage,
  markerName,
  namedGoodCommit,
  newestFirst,
  nodeOnPath,
  objectId,
  openForge,
  openRepo,
  parkWorkflows,
  parseBranch,
  passedEarlierGate,
  pathsOf,
  planDeletions,
  referencePath,
  reservedPaths,
  restartStands,
  runGit,
  sameEntry,
  startInBackground,
  startProgram,
  started,
  stepEnvironment,
  touchesSubmodule,
  unfinishedPasses,
  unusedCheckpoints,
  whyForeign,
  whySwept,
  withRemote,
  withRepo,
  withoutStorage,
  workOf,
  worthRetrying
});
