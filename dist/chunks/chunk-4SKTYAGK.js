import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  minutesLeft
} from "./chunk-TF572FUO.js";

// src/entry/outputs.ts
function startOutputs({ pass, running }) {
  const { verdict, checkpoint } = pass.opening;
  return {
    verdict: verdict.verdict,
    reason: verdict.reason,
    branch: checkpoint?.branch ?? "",
    commit: checkpoint?.commit ?? "",
    pass: pass.number,
    briefing: running?.briefing ?? "",
    "briefing-file": running?.briefingFile ?? "",
    "minutes-left": minutesLeft(pass.deadline, Date.now()),
    "dependencies-restored": running?.dependenciesRestored ?? false,
    complete: false,
    "can-resolve-threads": false
  };
}
function gateOutputs(result) {
  const threads = result.reason === "complete" ? result.threads : [];
  const complete = result.reason === "complete";
  return { reason: result.reason, threads, "can-resolve-threads": threads.length > 0, complete };
}
function describeGate(result) {
  if (result.reason === "complete") return "The gate is open: this pass is complete.";
  return `The gate is closed (\`${result.reason}\`): ${result.detail.replace(/\.$/, "")}.`;
}

export {
  startOutputs,
  gateOutputs,
  describeGate
};
