import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  getInput,
  runStep,
  setOutputs
} from "./chunks/chunk-RJTHPHKO.js";
import {
  variable
} from "./chunks/chunk-VGG4DXU3.js";
import {
  parseInputs
} from "./chunks/chunk-FVGWOXT2.js";
import "./chunks/chunk-227DOA3J.js";
import "./chunks/chunk-ML7BEIRG.js";
import "./chunks/chunk-OYHIEOIO.js";
import "./chunks/chunk-HTQLZYS2.js";
import "./chunks/chunk-J6CBSOMX.js";
import "./chunks/chunk-KW7SMFA5.js";
import "./chunks/chunk-KLIOCJSN.js";
import "./chunks/chunk-KNLFQIIF.js";
import "./chunks/chunk-YP3ETCYE.js";

// src/entry/main.ts
import { resolve } from "node:path";
var MODES = {
  start: async () => (await import("./chunks/start-EA2UVXTI.js")).startStep,
  gate: async () => (await import("./chunks/gate-2UZCKZAI.js")).gateStep,
  guard: async () => (await import("./chunks/guard-7IFL6RMQ.js")).guardStep,
  sweep: async () => (await import("./chunks/sweep-H2QTBFEB.js")).sweepStep
};
await runStep(async () => {
  setOutputs({ complete: false, "can-resolve-threads": false, threads: "[]" });
  const inputs = parseInputs((name) => getInput(name));
  const path = resolve(variable("GITHUB_WORKSPACE") ?? ".", inputs.path);
  await (await MODES[inputs.mode]())({ ...inputs, path });
});
