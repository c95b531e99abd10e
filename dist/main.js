import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  getInput,
  runStep,
  setOutputs
} from "./chunks/chunk-TI5URUND.js";
import {
  variable
} from "./chunks/chunk-VGG4DXU3.js";
import {
  parseInputs
} from "./chunks/chunk-MVZGMAJ4.js";
import "./chunks/chunk-W7GHCSWJ.js";
import "./chunks/chunk-LREEX66X.js";
import "./chunks/chunk-OYHIEOIO.js";
import "./chunks/chunk-J6CBSOMX.js";
import "./chunks/chunk-LWSOWQOW.js";
import "./chunks/chunk-KNLFQIIF.js";
import "./chunks/chunk-64ZFTHUE.js";
import "./chunks/chunk-KW7SMFA5.js";
import "./chunks/chunk-3N3SEOH6.js";

// src/entry/main.ts
import { resolve } from "node:path";
var MODES = {
  start: async () => (await import("./chunks/start-DFDBSCBY.js")).startStep,
  gate: async () => (await import("./chunks/gate-KH5RME3T.js")).gateStep,
  guard: async () => (await import("./chunks/guard-OE64KZQ7.js")).guardStep,
  sweep: async () => (await import("./chunks/sweep-KNV4PE5R.js")).sweepStep
};
await runStep(async () => {
  setOutputs({ complete: false, "can-resolve-threads": false, threads: "[]" });
  const inputs = parseInputs((name) => getInput(name));
  const path = resolve(variable("GITHUB_WORKSPACE") ?? ".", inputs.path);
  await (await MODES[inputs.mode]())({ ...inputs, path });
});
