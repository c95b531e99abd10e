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
  createStateFolder: () => createStateFolder,
  passAround: () => passAround,
  passOfCheckout: () => passOfCheckout,
  pointTo: () => pointTo,
  withStateFolder: () => withStateFolder,
  writeShims: () => writeShims
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_MQYKFKU2 = require("./chunk-MQYKFKU2.js");
var import_chunk_3GAZ5LUJ = require("./chunk-3GAZ5LUJ.js");
var import_chunk_V5M66XOS = require("./chunk-V5M66XOS.js");
var import_node_fs = require("node:fs");
var import_node_os = require("node:os");
var import_node_path = require("node:path");
var user = process.getuid?.();
function home() {
  const temp = [process.env.RUNNER_TEMP, (0, import_node_os.tmpdir)()].find(Boolean) ?? "";
  return (0, import_node_path.join)(temp, `checkpoint-resume-${user ?? "user"}`);
}
function createStateFolder() {
  (0, import_node_fs.mkdirSync)(home(), { recursive: true, mode: 448 });
  if (user !== void 0 && (0, import_node_fs.statSync)(home()).uid !== user) {
    throw new import_chunk_V5M66XOS.Problem(`The folder ${(0, import_chunk_V5M66XOS.code)(home())} belongs to another user. Remove it, or set TMPDIR.`);
  }
  return (0, import_node_fs.mkdtempSync)((0, import_node_path.join)(home(), "pass-"));
}
async function withStateFolder(work) {
  const folder = createStateFolder();
  try {
    return await work(folder);
  } finally {
    (0, import_chunk_MQYKFKU2.remove)(folder);
  }
}
var pointer = (checkoutRoot) => (0, import_node_path.join)(home(), `checkout-${(0, import_chunk_3GAZ5LUJ.sha256)((0, import_node_fs.realpathSync)(checkoutRoot))}`);
function pointTo(checkoutRoot, passFolder) {
  (0, import_chunk_MQYKFKU2.replaceFile)(pointer(checkoutRoot), passFolder);
}
var passOfCheckout = (checkoutRoot) => (0, import_chunk_MQYKFKU2.readIfPresent)(pointer(checkoutRoot));
function passAround(path) {
  const folder = (0, import_node_path.resolve)(path);
  return (0, import_chunk_MQYKFKU2.ifPresent)(() => passOfCheckout(folder)) ?? ((0, import_node_path.dirname)(folder) === folder ? void 0 : passAround((0, import_node_path.dirname)(folder)));
}
function writeShims(passFolder, cliScript) {
  const bin = (0, import_node_path.join)(passFolder, "bin");
  const sh = (word) => `'${word.replaceAll("'", `'\\''`)}'`;
  const cmd = (word) => word.replaceAll("%", "%%");
  (0, import_node_fs.mkdirSync)(bin, { recursive: true });
  (0, import_node_fs.writeFileSync)(
    (0, import_node_path.join)(bin, "checkpoint"),
    `#!/bin/sh
CHECKPOINT_PASS=${sh(passFolder)} exec ${sh(process.execPath)} ${sh(cliScript)} "$@"
`
  );
  (0, import_node_fs.chmodSync)((0, import_node_path.join)(bin, "checkpoint"), 493);
  (0, import_node_fs.writeFileSync)(
    (0, import_node_path.join)(bin, "checkpoint.cmd"),
    [
      "@echo off",
      "setlocal",
      `set "CHECKPOINT_PASS=${cmd(passFolder)}"`,
      `"${cmd(process.execPath)}" "${cmd(cliScript)}" %*`,
      "exit /b %errorlevel%\r\n"
    ].join("\r\n")
  );
  return bin;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  createStateFolder,
  passAround,
  passOfCheckout,
  pointTo,
  withStateFolder,
  writeShims
});
