import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  plainNotice
} from "./chunks/chunk-SAZXTGYB.js";
import "./chunks/chunk-GSE6UR4H.js";
import "./chunks/chunk-6ZUIVEKT.js";
import {
  paragraphs
} from "./chunks/chunk-PSAHVWB5.js";
import {
  getInput,
  getState,
  runStep,
  services,
  summarise
} from "./chunks/chunk-RJTHPHKO.js";
import "./chunks/chunk-HTT5P335.js";
import "./chunks/chunk-KTSXPOPX.js";
import "./chunks/chunk-P4BMG7NM.js";
import {
  parseInput
} from "./chunks/chunk-FVGWOXT2.js";
import "./chunks/chunk-227DOA3J.js";
import "./chunks/chunk-ML7BEIRG.js";
import "./chunks/chunk-OYHIEOIO.js";
import "./chunks/chunk-HTQLZYS2.js";
import "./chunks/chunk-J6CBSOMX.js";
import {
  Problem,
  explain
} from "./chunks/chunk-KW7SMFA5.js";
import "./chunks/chunk-KLIOCJSN.js";
import "./chunks/chunk-NSN3H64D.js";
import "./chunks/chunk-KNLFQIIF.js";
import "./chunks/chunk-YP3ETCYE.js";

// src/entry/post.ts
await runStep(async () => {
  const folder = getState("pass");
  if (!folder) return;
  const { log } = services;
  const [{ finish }, { joinPass }, { openPass }] = await Promise.all([
    import("./chunks/finish-6S6NDSGQ.js"),
    import("./chunks/bench-4NJVQTIS.js"),
    import("./chunks/record-TPMJDO7W.js")
  ]);
  let session;
  try {
    session = joinPass(openPass(folder), services, "hurried", getInput("token"));
  } catch (error) {
    const cause = error instanceof Problem && error.exit === "noPass" ? "A step removed it from RUNNER_TEMP." : explain(error);
    throw new Problem(`The pass's state is unreadable, so work since the last snapshot could not be saved. ${cause}`);
  }
  const outcome = await log.attempt(
    "read `outcome`",
    () => parseInput("outcome", getInput("outcome")) ?? "success"
  );
  const { notice, remark, failure } = await finish(session, outcome ?? "failure");
  log.info(plainNotice(paragraphs(notice, remark)));
  await summarise(paragraphs(notice, remark));
  if (failure) throw failure;
});
