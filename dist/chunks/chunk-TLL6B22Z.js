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
  COMMIT_FORMAT: () => COMMIT_FORMAT,
  despitePipes: () => despitePipes,
  entriesOf: () => entriesOf,
  parseCommits: () => parseCommits,
  parseConfig: () => parseConfig,
  parseDiff: () => parseDiff,
  parseEntries: () => parseEntries,
  parseHunks: () => parseHunks,
  parseLineCounts: () => parseLineCounts,
  parseMerge: () => parseMerge,
  parseObjectInfo: () => parseObjectInfo,
  parseObjects: () => parseObjects,
  parseRefs: () => parseRefs,
  parseStatus: () => parseStatus
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_UB6IN6H5 = require("./chunk-UB6IN6H5.js");
var import_chunk_V5M66XOS = require("./chunk-V5M66XOS.js");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var import_promises = require("node:timers/promises");
function unexpected(what, text) {
  return new import_chunk_V5M66XOS.Problem(
    `git printed ${what} that this release cannot read (${(0, import_chunk_V5M66XOS.code)(text, 80)}); check which git is on PATH`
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
  const fields = (0, import_chunk_UB6IN6H5.splitFields)(output);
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
    (0, import_chunk_UB6IN6H5.splitFields)(output).map((line) => {
      const [added, removed, path = ""] = fieldsOf(/^(\d+|-)\t(\d+|-)\t(.+)$/s, line, "a line count");
      return [path, [Number(added) || 0, Number(removed) || 0]];
    })
  );
}
function parseEntries(output) {
  return new Map(
    (0, import_chunk_UB6IN6H5.splitFields)(output).map((line) => {
      const [mode = "", id = "", path = ""] = fieldsOf(
        /^(\d{6}) (?:\w+ )?(\w{40,64})(?: \d)?\t(.+)$/s,
        line,
        "an entry"
      );
      return [path, { mode, id }];
    })
  );
}
function parseStatus(output) {
  const entries = /* @__PURE__ */ new Map();
  for (const line of (0, import_chunk_UB6IN6H5.splitFields)(output)) {
    if (line.startsWith("? ")) {
      const path = line.slice(2);
      entries.set(path, { path, before: entries.get(path)?.before, disk: "differs" });
    } else if (line.startsWith("u ")) {
      const [path = ""] = fieldsOf(/^u (?:\S+ ){9}(.+)$/s, line, "a status");
      entries.set(path, { path, before: "unsaid", disk: "differs" });
    } else {
      const pattern = /^1 .(.) \S{4} (\d{6}) (\d{6}) \d{6} (\w+) (\w+) (.+)$/s;
      const [disk, headMode, indexMode, headId, indexId, path = ""] = fieldsOf(pattern, line, "a status");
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
    linesOf(output).map((line) => {
      const [id = "", name = ""] = fieldsOf(/^([0-9a-f]{40,64})[ \t](.+)$/s, line, "a ref");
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
  return linesOf(output).map((line) => {
    const fields = line.split("\0");
    const [id = "", parents = "", time = "", committer = "", author = "", subject = ""] = fields;
    if (fields.length < 6 || !/^[0-9a-f]{40,64}$/.test(id)) throw unexpected("a commit", line);
    const committedAt = (Number(time) || 0) * 1e3;
    return { id, parents: parents.split(" ").filter(Boolean), committedAt, committer, author, subject };
  });
}
function parseObjectInfo(output) {
  return linesOf(output).map((line) => {
    if (line.endsWith(" missing")) return void 0;
    const [id = "", type = "", bytes = "0"] = fieldsOf(/^(\w{40,64}) (\w+)(?: (\d+))?$/, line, "an object");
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
  const [first = "", ...rest] = (0, import_chunk_UB6IN6H5.splitFields)(output);
  const [tree = ""] = fieldsOf(/^([0-9a-f]{40,64})$/, first, "a merge");
  const end = rest.includes("") ? rest.indexOf("") : rest.length;
  const isText = /* @__PURE__ */ new Map();
  for (const line of rest.slice(0, end)) {
    const [mode = "", path = ""] = fieldsOf(/^(\d{6}) \w+ [123]\t(.+)$/s, line, "a conflict");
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
  const fields = (0, import_chunk_UB6IN6H5.splitFields)(output);
  return fields.flatMap((scope, index) => {
    if (index % 2) return [];
    const [key = "", ...value] = (fields[index + 1] ?? "").split("\n");
    return { scope, key, value: value.length > 0 ? value.join("\n") : "true" };
  });
}
var suspiciousAfter = 2e3;
function entriesOf(folder) {
  try {
    return (0, import_node_fs.readdirSync)(folder, { withFileTypes: true });
  } catch (error) {
    if ((0, import_chunk_V5M66XOS.hasCode)(error, "ENOENT", "ENOTDIR", "EACCES")) return [];
    throw error;
  }
}
function release(pipe) {
  suspiciousAfter = 20;
  try {
    (0, import_node_fs.closeSync)((0, import_node_fs.openSync)(pipe, import_node_fs.constants.O_WRONLY | import_node_fs.constants.O_NONBLOCK));
  } catch (error) {
    if (!(0, import_chunk_V5M66XOS.hasCode)(error, "ENXIO", "ENOENT", "EACCES")) throw error;
  }
}
async function releaseUntil(root, done) {
  const pipes = [];
  const pending = [root];
  for (const folder of pending) {
    if (done.aborted) return;
    for (const entry2 of entriesOf(folder)) {
      if (entry2.isDirectory() && entry2.name !== ".git") pending.push((0, import_node_path.join)(folder, entry2.name));
      else if (entry2.isFIFO() && /^\.git(ignore|attributes|modules)$/.test(entry2.name))
        pipes.push((0, import_node_path.join)(folder, entry2.name));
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
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  COMMIT_FORMAT,
  despitePipes,
  entriesOf,
  parseCommits,
  parseConfig,
  parseDiff,
  parseEntries,
  parseHunks,
  parseLineCounts,
  parseMerge,
  parseObjectInfo,
  parseObjects,
  parseRefs,
  parseStatus
});
