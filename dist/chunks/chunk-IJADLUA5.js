import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  refuseSecrets,
  requireLine
} from "./chunk-22AIKSYF.js";
import {
  liveness
} from "./chunk-YW4SEGN2.js";
import {
  Problem,
  codeList
} from "./chunk-KW7SMFA5.js";

// src/pass/agent.ts
import { randomUUID } from "node:crypto";
async function claim(open, { threads, testsChanged }) {
  const isOpen = (id) => open.pass.threads?.some((thread) => thread.id === id && !thread.resolved) ?? false;
  const unknown = threads.filter((id) => !isOpen(id));
  if (unknown[0]) {
    const remedy = "Use the ids that `checkpoint status` lists. Nothing was claimed.";
    throw new Problem(`No review thread ${codeList(unknown)} was open when this pass began. ${remedy}`, "unknownId");
  }
  requireLine("reason", testsChanged);
  if (testsChanged) await refuseSecrets(open, testsChanged);
  open.files.claims.slot(randomUUID()).write({ threads, testsChanged });
}
function currentClaim({ files }) {
  const claims = files.claims.all();
  if (!claims[0]) return void 0;
  return {
    threads: claims.flatMap(({ threads }) => threads),
    testsChanged: claims.find(({ testsChanged }) => testsChanged)?.testsChanged
  };
}
function agentFacts(open, outcome) {
  const { pass, files } = open;
  const run = files.run.read();
  const lost = run?.result.state === "running" && liveness(run.runner) === "gone";
  return {
    outcome,
    run: lost ? { state: "lost" } : run?.result,
    pastDeadline: Date.now() >= (pass.deadline ?? Infinity),
    endedItself: currentClaim(open) !== void 0 || files.gate.read()?.open === true
  };
}

export {
  claim,
  currentClaim,
  agentFacts
};
