import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  badInput
} from "./chunk-KW7SMFA5.js";

// src/rules/issue-reference.ts
var FORMS = [
  /^(?:(?:issue|pr|gh)[ -]?)?#? ?(?<number>\d+)$/i,
  /^(?<repository>[\w.-]+\/[\w.-]+)#(?<number>\d+)$/,
  /^(?:https?:\/\/)?[^\s/]+\/(?:[^\s/]+\/)*?(?<repository>[\w.-]+\/[\w.-]+)\/(?<path>issues|pulls?)\/(?<number>\d+)(?:[/?#]\S*)?$/i
];
function parseIssueReference(typed) {
  const text = typed.trim();
  const found = text.length > 500 ? void 0 : FORMS.map((form) => form.exec(text)?.groups).find(Boolean);
  const number = Number(found?.number);
  if (!found || number < 1 || number >= 2 ** 31) throw badInput("Write the number, as 7 or #7, or its URL.");
  return {
    number,
    ...found.path && { kind: found.path.toLowerCase() === "issues" ? "issue" : "pr" },
    ...found.repository && { repository: found.repository }
  };
}
var subjectNoun = ({ kind }) => kind === "pr" ? "pull request" : "issue";

export {
  parseIssueReference,
  subjectNoun
};
