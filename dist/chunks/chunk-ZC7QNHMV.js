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
  covers: () => covers,
  describeOmission: () => describeOmission,
  kindOf: () => kindOf,
  missingWork: () => missingWork
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_V5M66XOS = require("./chunk-V5M66XOS.js");
var import_chunk_ITUZQG74 = require("./chunk-ITUZQG74.js");
var import_chunk_JGZ7KM2E = require("./chunk-JGZ7KM2E.js");
var OMISSIONS = {
  "secret-name": { work: true, why: "named like a credentials file" },
  secret: { work: true, why: "holds what looks like a secret" },
  "too-large": { work: true, why: `over ${import_chunk_ITUZQG74.LIMITS.fileBytes / 1e6} MB` },
  bulk: { work: true, why: "too many files or bytes for one snapshot" },
  dependencies: { work: false, why: "installed dependencies that no `.gitignore` covers" },
  unreadable: { work: true, why: "could not be read" },
  "special-file": { work: false, why: "a pipe, socket or device" },
  "nested-repository": { work: false, why: "a repository of its own" },
  submodule: { work: true, why: "changes in a submodule" },
  filtered: { work: true, why: "under a git filter such as LFS or git-crypt" },
  excluded: { work: false, why: "matches `exclude`" },
  reserved: { work: false, why: "a path reserved for the checkpoint's own data" },
  "once-ignored": { work: false, why: "was there, ignored, before the pass began" },
  swapped: { work: false, why: "replaced with the base branch's version, as claude-code-action does" },
  refused: { work: true, why: "the remote refused it" },
  "set-aside": { work: true, why: "work on a stash, a local branch or another worktree" }
};
var missingWork = (omissions) => omissions.filter(({ reason }) => OMISSIONS[reason].work);
var describeOmission = ({ path, reason }) => `${(0, import_chunk_V5M66XOS.code)(path)}: ${OMISSIONS[reason].why}`;
var EVERYWHERE = "**";
function kindOf(path) {
  const name = (0, import_chunk_JGZ7KM2E.fileName)(path);
  return `${path.slice(0, path.length - name.length)}*${/\.[^.]+$/.exec(name)?.[0] ?? ""}`;
}
function covers({ path: omitted }, path) {
  if (path === omitted || path.startsWith(`${omitted}/`)) return true;
  return omitted === EVERYWHERE || omitted === kindOf(path);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  EVERYWHERE,
  OMISSIONS,
  covers,
  describeOmission,
  kindOf,
  missingWork
});
