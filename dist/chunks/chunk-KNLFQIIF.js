import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);

// src/rules/paths.ts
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

export {
  isSafePath,
  isWithin,
  foldersOf,
  fileName
};
