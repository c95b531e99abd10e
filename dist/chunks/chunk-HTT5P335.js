import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  code,
  shortId
} from "./chunk-KW7SMFA5.js";

// src/rules/temp-commit.ts
var isTempSubject = (subject) => subject.startsWith("TEMP:");
function namedGoodCommit(subject) {
  return /^TEMP: revert .*\bsee ([0-9a-f]{7,64})\b/i.exec(subject)?.[1]?.toLowerCase();
}
function describeStandingRevert({ id, good }) {
  const stands = `the temporary revert ${code(shortId(id))} still stands`;
  return good ? `${stands} (the good commit is ${code(shortId(good))})` : `${stands} and names no good commit among its ancestors, so a person must check what it removed and revert it`;
}

export {
  isTempSubject,
  namedGoodCommit,
  describeStandingRevert
};
