import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  getInput,
  runStep,
  setOutputs
} from "./chunks/chunk-OFF45IER.js";
import {
  variable
} from "./chunks/chunk-VGG4DXU3.js";
import {
  parseInputs
} from "./chunks/chunk-MVZGMAJ4.js";
import "./chunks/chunk-ZN4DHXX6.js";
import "./chunks/chunk-LREEX66X.js";
import "./chunks/chunk-OYHIEOIO.js";
import "./chunks/chunk-J6CBSOMX.js";
import "./chunks/chunk-KLIOCJSN.js";
import "./chunks/chunk-KNLFQIIF.js";
import "./chunks/chunk-64ZFTHUE.js";
import "./chunks/chunk-KW7SMFA5.js";
import "./chunks/chunk-YP3ETCYE.js";

// src/entry/main.ts
import { resolve } from "node:path";
var MODES = {
  start: async () => (await import("./chunks/start-5PZ7PJUV.js")).startStep,
  gate: async () => (await import("./chunks/gate-EXKWJGAI.js")).gateStep,
  guard: async () => (await import("./chunks/guard-JRFLS6NE.js")).guardStep,
  sweep: async () => (await import("./chunks/sweep-A46A6MPV.js")).sweepStep
};
await runStep(async () => {
  setOutputs({ complete: false, "can-resolve-threads": false, threads: "[]" });
  const inputs = parseInputs((name) => getInput(name));
  const path = resolve(variable("GITHUB_WORKSPACE") ?? ".", inputs.path);
  await (await MODES[inputs.mode]())({ ...inputs, path });
});
