import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  ifPresent,
  readIfPresent,
  remove,
  replaceFile
} from "./chunk-U7C5TYVN.js";
import {
  sha256
} from "./chunk-AVFLF447.js";
import {
  Problem,
  code
} from "./chunk-KW7SMFA5.js";

// src/state/home.ts
import { chmodSync, mkdirSync, mkdtempSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
var user = process.getuid?.();
function home() {
  const temp = [process.env.RUNNER_TEMP, tmpdir()].find(Boolean) ?? "";
  return join(temp, `checkpoint-resume-${user ?? "user"}`);
}
function createStateFolder() {
  mkdirSync(home(), { recursive: true, mode: 448 });
  if (user !== void 0 && statSync(home()).uid !== user) {
    throw new Problem(`The folder ${code(home())} belongs to another user. Remove it, or set TMPDIR.`);
  }
  return mkdtempSync(join(home(), "pass-"));
}
async function withStateFolder(work) {
  const folder = createStateFolder();
  try {
    return await work(folder);
  } finally {
    remove(folder);
  }
}
var pointer = (checkoutRoot) => join(home(), `checkout-${sha256(realpathSync(checkoutRoot))}`);
function pointTo(checkoutRoot, passFolder) {
  replaceFile(pointer(checkoutRoot), passFolder);
}
var passOfCheckout = (checkoutRoot) => readIfPresent(pointer(checkoutRoot));
function passAround(path) {
  const folder = resolve(path);
  return ifPresent(() => passOfCheckout(folder)) ?? (dirname(folder) === folder ? void 0 : passAround(dirname(folder)));
}
function writeShims(passFolder, cliScript) {
  const bin = join(passFolder, "bin");
  const sh = (word) => `'${word.replaceAll("'", `'\\''`)}'`;
  const cmd = (word) => word.replaceAll("%", "%%");
  mkdirSync(bin, { recursive: true });
  writeFileSync(
    join(bin, "checkpoint"),
    `#!/bin/sh
CHECKPOINT_PASS=${sh(passFolder)} exec ${sh(process.execPath)} ${sh(cliScript)} "$@"
`
  );
  chmodSync(join(bin, "checkpoint"), 493);
  writeFileSync(
    join(bin, "checkpoint.cmd"),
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

export {
  createStateFolder,
  withStateFolder,
  pointTo,
  passOfCheckout,
  passAround,
  writeShims
};
