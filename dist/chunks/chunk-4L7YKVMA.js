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
  currentPass: () => currentPass,
  exitWith: () => exitWith,
  passFolder: () => passFolder,
  print: () => print,
  services: () => services
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_56VMOPZO = require("./chunk-56VMOPZO.js");
var import_chunk_UYB2T5AI = require("./chunk-UYB2T5AI.js");
var import_chunk_IU64P565 = require("./chunk-IU64P565.js");
var import_chunk_IAGYXXMU = require("./chunk-IAGYXXMU.js");
var import_chunk_JV7XAKR7 = require("./chunk-JV7XAKR7.js");
var import_chunk_V5M66XOS = require("./chunk-V5M66XOS.js");
function write(stream, text, label = "", colour = "1") {
  const paint = (words, style) => words && stream.isTTY && !(0, import_chunk_56VMOPZO.variable)("NO_COLOR") && (0, import_chunk_56VMOPZO.variable)("TERM") !== "dumb" ? `\x1B[${style}m${words}\x1B[0m` : words;
  const styled = (0, import_chunk_V5M66XOS.withoutCommands)(text).replace(/^\*\*(.+?)\*\*/gm, (_, words) => paint(words, "1"));
  stream.write(`${paint(label, colour)}${styled}
`);
}
var log = new import_chunk_JV7XAKR7.Log({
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
var services = { log, loadFetch: import_chunk_UYB2T5AI.loadFetch };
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
  process.exitCode = import_chunk_V5M66XOS.EXIT_CODES[exit].code;
}
var passFolder = (path = ".") => (0, import_chunk_56VMOPZO.variable)("CHECKPOINT_PASS") ?? (0, import_chunk_IU64P565.passAround)(path);
var currentPass = (path) => (0, import_chunk_IAGYXXMU.openPass)(passFolder(path));
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  currentPass,
  exitWith,
  passFolder,
  print,
  services
});
