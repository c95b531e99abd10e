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
  fileName: () => fileName,
  foldersOf: () => foldersOf,
  isSafePath: () => isSafePath,
  isWithin: () => isWithin,
  parseIssueReference: () => parseIssueReference,
  subjectNoun: () => subjectNoun
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_RTC4DEY3 = require("./chunk-RTC4DEY3.js");
var FORMS = [
  /^(?:(?:issue|pr|gh)[ -]?)?#? ?(?<number>\d+)$/i,
  /^(?<repository>[\w.-]+\/[\w.-]+)#(?<number>\d+)$/,
  /^(?:https?:\/\/)?[^\s/]+\/(?:[^\s/]+\/)*?(?<repository>[\w.-]+\/[\w.-]+)\/(?<path>issues|pulls?)\/(?<number>\d+)(?:[/?#]\S*)?$/i
];
function parseIssueReference(typed) {
  const text = typed.trim();
  const found = text.length > 500 ? void 0 : FORMS.map((form) => form.exec(text)?.groups).find(Boolean);
  const number = Number(found?.number);
  if (!found || number < 1 || number >= 2 ** 31) throw (0, import_chunk_RTC4DEY3.badInput)("Write the number, as 7 or #7, or its URL.");
  return {
    number,
    ...found.path && { kind: found.path.toLowerCase() === "issues" ? "issue" : "pr" },
    ...found.repository && { repository: found.repository }
  };
}
var subjectNoun = ({ kind }) => kind === "pr" ? "pull request" : "issue";
function namesGitFolder(segment) {
  const plain = segment.replace(/[\u200c-\u200f\u202a-\u202e\u206a-\u206f\ufeff]/g, "");
  return /^(\.git|git~1)[. ]*(:|$)/i.test(plain);
}
function isSafePath(path) {
  return path.split("/").every((segment) => segment !== "" && segment !== ".") && path.split(/[/\\]/).every((segment) => segment !== ".." && !namesGitFolder(segment));
}
var isWithin = (path, folder) => path === folder || path.startsWith(`${folder}/`);
function foldersOf(path) {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}
var fileName = (path) => path.slice(path.lastIndexOf("/") + 1);
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  fileName,
  foldersOf,
  isSafePath,
  isWithin,
  parseIssueReference,
  subjectNoun
});
