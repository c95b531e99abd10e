import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  readRun
} from "./chunk-M2MA5XBO.js";
import {
  entryScripts,
  processStart,
  start
} from "./chunk-RATFIHZV.js";
import {
  startOutputs
} from "./chunk-4SKTYAGK.js";
import "./chunk-ZQCSGKHJ.js";
import "./chunk-22AIKSYF.js";
import "./chunk-LOC7QGQD.js";
import "./chunk-TF572FUO.js";
import "./chunk-SB7BFQ42.js";
import "./chunk-3BVAX2V2.js";
import "./chunk-VNKKNJ4T.js";
import {
  plainNotice
} from "./chunk-SAZXTGYB.js";
import "./chunk-GSE6UR4H.js";
import "./chunk-6ZUIVEKT.js";
import {
  paragraphs
} from "./chunk-PSAHVWB5.js";
import {
  addPath,
  exportVariable,
  saveState,
  services,
  setOutputs,
  summarise
} from "./chunk-RJTHPHKO.js";
import "./chunk-3SFP7KEU.js";
import "./chunk-T4YKNL4I.js";
import "./chunk-JODPU5FJ.js";
import "./chunk-3CPFYJA5.js";
import "./chunk-PSGCUTWL.js";
import "./chunk-A4JZLIIG.js";
import "./chunk-WUDZ5S5X.js";
import "./chunk-KSCEDSPW.js";
import "./chunk-YW4SEGN2.js";
import "./chunk-HTT5P335.js";
import "./chunk-KTSXPOPX.js";
import "./chunk-P4BMG7NM.js";
import "./chunk-VGG4DXU3.js";
import "./chunk-FVGWOXT2.js";
import "./chunk-227DOA3J.js";
import "./chunk-3KDVXP6X.js";
import "./chunk-U7C5TYVN.js";
import "./chunk-AVFLF447.js";
import "./chunk-ML7BEIRG.js";
import "./chunk-OYHIEOIO.js";
import "./chunk-HTQLZYS2.js";
import "./chunk-J6CBSOMX.js";
import {
  Problem
} from "./chunk-KW7SMFA5.js";
import "./chunk-KP7MVZC4.js";
import "./chunk-H5B7DKLU.js";
import "./chunk-KLIOCJSN.js";
import "./chunk-C2ZEUWCC.js";
import "./chunk-KB3ASEQP.js";
import "./chunk-NSN3H64D.js";
import "./chunk-KNLFQIIF.js";
import "./chunk-YP3ETCYE.js";

// src/entry/steps/start.ts
async function startStep(given) {
  const { place, dispatchedIssue } = readRun(given.token);
  const inputs = { ...given, issue: given.issue ?? dispatchedIssue() };
  const started = await start({ inputs, locate: () => place, startedAt: processStart(), ...entryScripts() }, services);
  const { running, pass } = started;
  if (running) {
    saveState("pass", running.folder);
    exportVariable("CHECKPOINT_PASS", running.folder);
    exportVariable("CHECKPOINT_BRIEFING", running.briefingFile);
    addPath(running.binFolder);
  }
  setOutputs(startOutputs(started));
  const report = paragraphs(started.notice, started.remark);
  services.log.info(plainNotice(report));
  await summarise(report);
  if (!running) throw new Problem(`Not started (\`${pass.opening.verdict.reason}\`): ${pass.opening.verdict.detail}.`);
}
export {
  startStep
};
