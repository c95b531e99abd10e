import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  findShapes
} from "./chunk-HTQLZYS2.js";

// src/secrets/scan.ts
function addedLines(before, after) {
  if (before === "") return after;
  const old = new Set(before.split("\n"));
  return after.split("\n").filter((line) => !old.has(line)).join("\n");
}
async function findSecrets(path, before, after, values) {
  const binary = after.includes("\0");
  const [old, text] = binary ? [before.replaceAll("\0", ""), after.replaceAll("\0", "")] : [before, after];
  const found = [...values.foundIn(text), ...findShapes(text)];
  const added = binary && !after.startsWith("\uFFFD\uFFFD") ? "" : addedLines(old, text);
  if (added.trim() !== "") {
    const { lint } = await import("./secretlint-WYLA77OU.js");
    found.push(...await lint(path, added));
  }
  return [...new Set(found)].filter((secret) => !old.includes(secret));
}
async function looksSecret(text, values) {
  return (await findSecrets("text", "", text, values)).length > 0;
}

export {
  findSecrets,
  looksSecret
};
