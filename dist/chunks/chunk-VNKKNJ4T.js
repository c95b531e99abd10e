import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  badInput,
  code,
  explain,
  hasCode
} from "./chunk-KW7SMFA5.js";

// src/state/text-file.ts
import { readFileSync, statSync } from "node:fs";
function readUserFile(path, mostBytes) {
  const tooLarge = `is over the limit of ${mostBytes / 1e6} MB`;
  let cause = tooLarge;
  try {
    const content = statSync(path).size > mostBytes ? void 0 : readFileSync(path);
    if (content && content.length <= mostBytes) return content;
  } catch (error) {
    if (hasCode(error, "ENOENT")) cause = "does not exist. Check the path";
    else cause = hasCode(error, "EISDIR") ? "is a folder. Name a file" : `cannot be read (${explain(error)})`;
  }
  throw badInput(`The file ${code(path)} ${cause}.`);
}
function decodeText(bytes, path) {
  const mark = bytes.toString("hex", 0, 2);
  const encoding = { fffe: "utf-16le", feff: "utf-16be" }[mark] ?? "utf-8";
  const refuse = (cause) => badInput(`The file ${code(path)} ${cause}. Save it as UTF-8.`);
  let text;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw refuse(`is not valid ${encoding.toUpperCase()}; it may be in a legacy encoding such as Windows-1252`);
  }
  if (text.includes("\0")) throw refuse("holds zero bytes: it is binary, UTF-32, or UTF-16 with no byte-order mark");
  return text;
}

export {
  readUserFile,
  decodeText
};
