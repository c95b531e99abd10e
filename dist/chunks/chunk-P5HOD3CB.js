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
  print: () => print,
  services: () => services
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_S5Z63F2Y = require("./chunk-S5Z63F2Y.js");
var import_chunk_TQNE3VMK = require("./chunk-TQNE3VMK.js");
var import_chunk_KRDD2MWG = require("./chunk-KRDD2MWG.js");
var import_chunk_VI634REA = require("./chunk-VI634REA.js");
var import_chunk_UBGE4JEU = require("./chunk-UBGE4JEU.js");
var import_chunk_RTC4DEY3 = require("./chunk-RTC4DEY3.js");
function write(stream, text, label = "", colour = "1") {
  const paint = (words, style) => words && stream.isTTY && !(0, import_chunk_TQNE3VMK.variable)("NO_COLOR") && (0, import_chunk_TQNE3VMK.variable)("TERM") !== "dumb" ? `\x1B[${style}m${words}\x1B[0m` : words;
  const styled = (0, import_chunk_RTC4DEY3.withoutCommands)(text).replace(/^\*\*(.+?)\*\*/gm, (_, words) => paint(words, "1"));
  stream.write(`${paint(label, colour)}${styled}
`);
}
var secrets = new import_chunk_UBGE4JEU.KnownSecrets();
var log = new import_chunk_UBGE4JEU.Log(
  {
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
  },
  secrets.redact
);
var services = { log, secrets, loadFetch: import_chunk_KRDD2MWG.loadFetch };
function print(json, value, text) {
  if (!json) {
    log.info(text);
    return;
  }
  const hide = (_, item) => typeof item === "string" ? secrets.redact(item) : item;
  process.stdout.write(`${JSON.stringify(value, hide, 2).replaceAll("##[", "##\\u005b")}
`);
}
function exitWith(exit) {
  process.exitCode = import_chunk_RTC4DEY3.EXIT_CODES[exit].code;
}
function currentPass(path) {
  return (0, import_chunk_VI634REA.openPass)(
    (path === void 0 && (0, import_chunk_TQNE3VMK.variable)("CHECKPOINT_RUN") ? (0, import_chunk_TQNE3VMK.variable)("CHECKPOINT_PASS") : void 0) ?? (0, import_chunk_S5Z63F2Y.findPass)(path)
  );
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  currentPass,
  exitWith,
  print,
  services
});
