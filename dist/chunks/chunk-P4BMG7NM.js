import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  code
} from "./chunk-KW7SMFA5.js";
import {
  LIMITS
} from "./chunk-NSN3H64D.js";
import {
  fileName
} from "./chunk-KNLFQIIF.js";

// src/rules/omissions.ts
var OMISSIONS = {
  "secret-name": { work: false, why: "named like a credentials file" },
  secret: { work: true, why: "holds what looks like a secret" },
  "too-large": { work: true, why: `over ${LIMITS.fileBytes / 1e6} MB` },
  bulk: { work: true, why: "too many files or bytes for one snapshot" },
  dependencies: { work: false, why: "installed dependencies that no `.gitignore` covers" },
  unreadable: { work: true, why: "could not be read" },
  "special-file": { work: false, why: "a pipe, socket or device" },
  "nested-repository": { work: false, why: "a repository of its own" },
  submodule: { work: true, why: "changes in a submodule" },
  filtered: { work: true, why: "under a git filter such as LFS or git-crypt" },
  excluded: { work: false, why: "matches `exclude`" },
  reserved: { work: false, why: "a path reserved for the checkpoint's own data" },
  refused: { work: true, why: "the remote refused it" },
  "set-aside": { work: true, why: "work on a stash or local branch, apart from the workspace" }
};
var missingWork = (omissions) => omissions.filter(({ reason }) => OMISSIONS[reason].work);
var describeOmission = ({ path, reason }) => `${code(path)}: ${OMISSIONS[reason].why}`;
var EVERYWHERE = "**";
function kindOf(path) {
  const name = fileName(path);
  return `${path.slice(0, path.length - name.length)}*${/\.[^.]+$/.exec(name)?.[0] ?? ""}`;
}
function covers({ path: omitted }, path) {
  if (path === omitted || path.startsWith(`${omitted}/`)) return true;
  return omitted === EVERYWHERE || omitted === kindOf(path);
}

export {
  OMISSIONS,
  missingWork,
  describeOmission,
  EVERYWHERE,
  kindOf,
  covers
};
