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
  capture: () => capture
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_VBUYOXLR = require("./chunk-VBUYOXLR.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
var import_node_events = require("node:events");
var import_cross_spawn = (0, import_chunk_KIZ6KU7F.__toESM)((0, import_chunk_VBUYOXLR.require_cross_spawn)(), 1);
var KEPT = 1e6;
async function capture([program = "", ...args], options) {
  const timeout = Math.max(1, Math.round(Math.min(options.timeout, 2 ** 31 - 1)));
  const child = (0, import_cross_spawn.default)(program, args, { ...options, timeout, stdio: ["ignore", "pipe", "pipe"] });
  const streams = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name]?.setEncoding("utf8").on("data", (text) => streams[name] = (streams[name] + text).slice(-KEPT));
  }
  child.once("exit", () => setTimeout(() => [child.stdout?.destroy(), child.stderr?.destroy()], 1e3).unref());
  await (0, import_node_events.once)(child, "close");
  return { code: child.exitCode, ...streams };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  capture
});
