import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);

// src/rules/limits.ts
var MB = 1e6;
var LIMITS = {
  fileBytes: 50 * MB,
  changedFiles: 2e4,
  totalBytes: 500 * MB,
  manifestBytes: MB,
  manifestDepth: 32,
  commentCharacters: 65536,
  briefingBytes: 16e3,
  journalBytes: 3e5,
  noteCharacters: 2e3,
  evidenceCharacters: 300,
  namedOmissions: 200,
  keptDependencyDays: 7,
  keptDependencySets: 10
};

export {
  LIMITS
};
