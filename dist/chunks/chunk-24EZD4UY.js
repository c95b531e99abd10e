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
  EVERYWHERE: () => EVERYWHERE,
  OMISSIONS: () => OMISSIONS,
  bullets: () => bullets,
  capitalised: () => capitalised,
  carriesMark: () => carriesMark,
  covers: () => covers,
  decodeName: () => decodeName,
  describeOmission: () => describeOmission,
  endGroup: () => endGroup,
  fit: () => fit,
  folded: () => folded,
  identify: () => identify,
  joinFields: () => joinFields,
  kill: () => kill,
  kindOf: () => kindOf,
  liveness: () => liveness,
  markVariables: () => markVariables,
  missingWork: () => missingWork,
  onDisk: () => onDisk,
  paragraphs: () => paragraphs,
  pathBullets: () => pathBullets,
  quoteName: () => quoteName,
  sentences: () => sentences,
  splitFields: () => splitFields,
  table: () => table,
  titled: () => titled,
  withMarkLimit: () => withMarkLimit
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_VI634REA = require("./chunk-VI634REA.js");
var import_chunk_XQQVUU2G = require("./chunk-XQQVUU2G.js");
var import_chunk_OWYEN6GX = require("./chunk-OWYEN6GX.js");
var import_chunk_FZVOAD6O = require("./chunk-FZVOAD6O.js");
var import_chunk_RTC4DEY3 = require("./chunk-RTC4DEY3.js");
var import_node_child_process = require("node:child_process");
var import_node_fs = require("node:fs");
var import_promises = require("node:timers/promises");
var import_node_child_process2 = require("node:child_process");
var import_node_fs2 = require("node:fs");
var import_node_path = require("node:path");
var import_node_buffer = require("node:buffer");
var paragraphs = (...parts) => parts.filter(Boolean).join("\n\n");
var sentences = (...parts) => parts.filter(Boolean).join(" ");
var capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
function fit(lines, room) {
  let used = 0;
  const shown = lines.filter((line) => (used += Buffer.byteLength(line) + 3) <= room);
  return { shown, left: lines.length - shown.length };
}
function bullets(items, room = 4e3) {
  const { shown, left } = fit(items, room);
  return [...shown, ...left > 0 ? [`and ${(0, import_chunk_RTC4DEY3.count)(left, "more", "more")}`] : []].map((item) => `- ${item}`).join("\n");
}
var pathBullets = (paths, room) => bullets(
  paths.map((path) => (0, import_chunk_RTC4DEY3.code)(path)),
  room
);
var titled = (title, body) => body && `**${title}**

${body}`;
var folded = (summary, body) => body && `<details><summary>${summary}</summary>

${body}

</details>`;
function table(header, rows) {
  const row = (cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [row(header), row(header.map(() => "---")), ...rows.map(row)].join("\n");
}
var OMISSIONS = {
  "secret-name": { work: true, why: "named like a credentials file" },
  secret: { work: true, why: "holds what looks like a secret" },
  "too-large": { work: true, why: `over ${import_chunk_VI634REA.LIMITS.fileBytes / 1e6} MB` },
  bulk: { work: true, why: "too many files or bytes for one snapshot" },
  dependencies: { work: false, why: "installed dependencies that no `.gitignore` covers" },
  unreadable: { work: true, why: "could not be read or stored" },
  "special-file": { work: false, why: "a pipe, socket or device" },
  "nested-repository": { work: false, why: "the `.git` of a repository inside the checkout" },
  worktree: { work: false, why: "a linked worktree inside the checkout" },
  "submodule-edits": { work: false, why: "edits or unpushed commits in a submodule" },
  sandbox: { work: false, why: "an empty read-only file, as agents' sandboxes leave" },
  encrypted: { work: true, why: "saved encrypted, and `encryption-key` is missing or does not open it" },
  submodule: { work: true, why: "changes in a submodule that could not be saved" },
  filtered: { work: true, why: "under a git filter such as git-crypt, or an LFS pointer with no content" },
  excluded: { work: false, why: "matches `exclude`" },
  reserved: { work: false, why: "a path reserved for the checkpoint's own data" },
  "once-ignored": { work: false, why: "was there, ignored, before the pass began" },
  swapped: { work: false, why: "replaced with the base branch's version, as claude-code-action does" },
  refused: { work: true, why: "the remote refused it" },
  "given-up": { work: true, why: "the agent gave it up" },
  "set-aside": { work: true, why: "part of the work on a stash, a local branch or another worktree" }
};
var missingWork = (omissions) => omissions.filter(({ reason }) => OMISSIONS[reason].work);
var describeOmission = ({ path, reason }) => `${(0, import_chunk_RTC4DEY3.code)(path)}: ${OMISSIONS[reason].why}`;
var EVERYWHERE = "**";
function kindOf(path) {
  const name = (0, import_chunk_XQQVUU2G.fileName)(path);
  return `${path.slice(0, path.length - name.length)}*${/\.[^.]+$/.exec(name)?.[0] ?? ""}`;
}
function covers({ path: omitted }, path) {
  if (path === omitted || path.startsWith(`${omitted}/`)) return true;
  return omitted === EVERYWHERE || omitted === kindOf(path);
}
var markVariables = (mark, path, folder) => ({
  CHECKPOINT_RUN: mark,
  GEMINI_CLI_CHECKPOINT_RUN: mark,
  PATH: [path, (0, import_node_path.join)(folder, mark)].join(import_node_path.delimiter)
});
var markLimit = (mark) => String(2 ** 48 + parseInt(mark.slice(-12), 16));
function readProc(pid, name) {
  try {
    return (0, import_node_fs2.readFileSync)(`/proc/${pid}/${name}`, "latin1");
  } catch (error) {
    if ((0, import_chunk_RTC4DEY3.hasCode)(error, "ENOENT", "ESRCH", "EACCES", "EPERM")) return "";
    throw error;
  }
}
var lockLimitOf = (pid) => /^Max file locks +(\w+)/m.exec(readProc(pid, "limits"))?.[1];
var setLockLimit = (limit) => (0, import_node_child_process2.spawnSync)("prlimit", ["--pid", String(process.pid), `--locks=${limit}:`], { stdio: "ignore" }).status === 0;
async function withMarkLimit(mark, start) {
  const before = lockLimitOf(process.pid);
  const marked = before !== void 0 && setLockLimit(markLimit(mark));
  try {
    return await start();
  } finally {
    if (marked) setLockLimit(before);
  }
}
var carriesMark = (pid, mark) => lockLimitOf(pid) === markLimit(mark) || readProc(pid, "environ").includes(mark);
function fromProc(read) {
  try {
    return read();
  } catch (error) {
    if ((0, import_chunk_RTC4DEY3.hasCode)(error, "ENOENT", "ESRCH", "EACCES", "EPERM")) return void 0;
    throw error;
  }
}
function procStat(pid) {
  const stat = fromProc(() => (0, import_node_fs.readFileSync)(`/proc/${pid}/stat`, "latin1"));
  const fields = stat?.slice(stat.lastIndexOf(")") + 2).split(" ");
  return fields && { zombie: fields[0] === "Z", group: Number(fields[2]), born: fields[19] };
}
var ourSpace = () => fromProc(() => (0, import_node_fs.readlinkSync)("/proc/self/ns/pid"));
var identify = (pid) => ({ pid, born: procStat(pid)?.born, space: ourSpace() });
function signal(pid, name) {
  try {
    return process.kill(pid, name);
  } catch (error) {
    if ((0, import_chunk_RTC4DEY3.hasCode)(error, "ESRCH", "EPERM")) return false;
    throw error;
  }
}
function liveness({ pid, born, space }) {
  if (space !== ourSpace()) return "out-of-sight";
  const stat = procStat(pid);
  const alive = born === void 0 ? signal(pid, 0) : stat?.born === born && !stat.zombie;
  return alive ? "alive" : "gone";
}
function kill(id) {
  if (liveness(id) === "alive") signal(id.pid, "SIGKILL");
}
function members(leader, mark) {
  if (leader.born === void 0) return signal(-leader.pid, 0) ? [-leader.pid] : [];
  const current = procStat(leader.pid);
  const reused = current !== void 0 && current.born !== leader.born;
  return (0, import_chunk_FZVOAD6O.listFolder)("/proc").map(Number).filter((pid) => {
    const stat = pid > 0 && pid !== process.pid ? procStat(pid) : void 0;
    if (!stat || stat.zombie || Number(stat.born) < Number(leader.born)) return false;
    if (stat.group === leader.pid && !reused) return true;
    return mark !== void 0 && carriesMark(pid, mark);
  });
}
async function endGroup(leader, grace, mark) {
  if (liveness(leader) === "out-of-sight") return;
  if (process.platform === "win32") {
    if (liveness(leader) === "alive") (0, import_node_child_process.spawnSync)("taskkill", ["/pid", String(leader.pid), "/t", "/f"]);
    return;
  }
  const began = (0, import_chunk_OWYEN6GX.tick)();
  let remaining = members(leader, mark);
  for (const pid of remaining) signal(pid, "SIGTERM");
  while (remaining.length > 0 && (0, import_chunk_OWYEN6GX.tick)() - began < grace + 2e3) {
    if ((0, import_chunk_OWYEN6GX.tick)() - began >= grace) for (const pid of remaining) signal(pid, "SIGKILL");
    await (0, import_promises.setTimeout)(10);
    remaining = members(leader, mark);
  }
}
function decodeName(bytes) {
  if ((0, import_node_buffer.isUtf8)(bytes)) return bytes.toString();
  return bytes.toString("latin1").replace(/[\x80-\xff]/g, (byte) => String.fromCharCode(56320 + byte.charCodeAt(0)));
}
function encodeName(name) {
  if (!new RegExp("\\p{Cs}", "u").test(name)) return Buffer.from(name);
  return Buffer.concat(
    name.split(new RegExp("(\\p{Cs})", "u")).map((part, index) => index % 2 ? Buffer.of(part.charCodeAt(0) & 255) : Buffer.from(part))
  );
}
var onDisk = (root, path) => Buffer.concat([Buffer.from(`${root}/`), encodeName(path)]);
var joinFields = (fields) => Buffer.concat(fields.map((field) => encodeName(`${field}\0`)));
function splitFields(output) {
  const fields = (0, import_node_buffer.isUtf8)(output) ? output.toString().split("\0") : output.toString("latin1").split("\0").map((field) => decodeName(Buffer.from(field, "latin1")));
  return fields.at(-1) === "" ? fields.slice(0, -1) : fields;
}
function quoteName(name) {
  const escaped = encodeName(name).toString("latin1").replace(/[^ -~]|["\\]/g, (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, "0")}`);
  return `"${escaped}"`;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  EVERYWHERE,
  OMISSIONS,
  bullets,
  capitalised,
  carriesMark,
  covers,
  decodeName,
  describeOmission,
  endGroup,
  fit,
  folded,
  identify,
  joinFields,
  kill,
  kindOf,
  liveness,
  markVariables,
  missingWork,
  onDisk,
  paragraphs,
  pathBullets,
  quoteName,
  sentences,
  splitFields,
  table,
  titled,
  withMarkLimit
});
