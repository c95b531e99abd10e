import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  variable
} from "./chunk-VGG4DXU3.js";
import {
  loadFetch
} from "./chunk-227DOA3J.js";
import {
  passAround
} from "./chunk-3KDVXP6X.js";
import {
  openPass
} from "./chunk-U7C5TYVN.js";
import {
  Log
} from "./chunk-ML7BEIRG.js";
import {
  EXIT_CODES,
  withoutCommands
} from "./chunk-KW7SMFA5.js";

// src/entry/terminal.ts
function write(stream, text, label = "", colour = "1") {
  const paint = (words, style) => words && stream.isTTY && !variable("NO_COLOR") && variable("TERM") !== "dumb" ? `\x1B[${style}m${words}\x1B[0m` : words;
  const styled = withoutCommands(text).replace(/^\*\*(.+?)\*\*/gm, (_, words) => paint(words, "1"));
  stream.write(`${paint(label, colour)}${styled}
`);
}
var log = new Log({
  info: (text) => {
    write(process.stdout, text);
  },
  progress: (text) => {
    write(process.stderr, text);
  },
  warning: (text) => {
    write(process.stderr, text, "warning: ", "33");
  },
  error: (text) => {
    write(process.stderr, text, "error: ", "31");
  }
});
var services = { log, loadFetch };
function print(json, value, text) {
  if (!json) {
    log.info(text);
    return;
  }
  const hide = (_, item) => typeof item === "string" ? log.secrets.redact(item) : item;
  process.stdout.write(`${JSON.stringify(value, hide, 2).replaceAll("##[", "##\\u005b")}
`);
}
function exitWith(exit) {
  process.exitCode = EXIT_CODES[exit].code;
}
var passFolder = (path = ".") => variable("CHECKPOINT_PASS") ?? passAround(path);
var currentPass = (path) => openPass(passFolder(path));

export {
  services,
  print,
  exitWith,
  passFolder,
  currentPass
};
