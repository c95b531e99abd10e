import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  readRun
} from "./chunk-HD2J34AN.js";
import {
  entryScripts,
  processStart,
  start
} from "./chunk-WMJ6WCJO.js";
import {
  startOutputs
} from "./chunk-4SKTYAGK.js";
import "./chunk-MRPNCD3W.js";
import "./chunk-3HOWNTSV.js";
import "./chunk-HJTK6F66.js";
import "./chunk-TF572FUO.js";
import "./chunk-IX27RKCY.js";
import "./chunk-SPEYG4PU.js";
import "./chunk-VNKKNJ4T.js";
import {
  plainNotice
} from "./chunk-GAEJPWAZ.js";
import "./chunk-GSE6UR4H.js";
import "./chunk-NCUT4IJA.js";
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
} from "./chunk-TI5URUND.js";
import "./chunk-DERMEHRL.js";
import "./chunk-UXQZWIU4.js";
import "./chunk-TDBU25RP.js";
import "./chunk-CE24ZTRC.js";
import "./chunk-4CQD6HOJ.js";
import "./chunk-6XKLFNUQ.js";
import "./chunk-NHQSWAO5.js";
import "./chunk-PG5ROV2N.js";
import "./chunk-3KNXOS4Y.js";
import "./chunk-HTT5P335.js";
import "./chunk-KTSXPOPX.js";
import "./chunk-TIM3BQUM.js";
import "./chunk-VGG4DXU3.js";
import "./chunk-MVZGMAJ4.js";
import "./chunk-W7GHCSWJ.js";
import "./chunk-QVWWWU2C.js";
import "./chunk-LREEX66X.js";
import "./chunk-OYHIEOIO.js";
import "./chunk-J6CBSOMX.js";
import "./chunk-WH5CZOFD.js";
import "./chunk-LWSOWQOW.js";
import "./chunk-MEQCX44D.js";
import "./chunk-TOV6IQJ4.js";
import "./chunk-KB3ASEQP.js";
import "./chunk-NSN3H64D.js";
import "./chunk-KNLFQIIF.js";
import "./chunk-KN2OI6RJ.js";
import "./chunk-AVFLF447.js";
import "./chunk-64ZFTHUE.js";
import {
  Problem
} from "./chunk-KW7SMFA5.js";
import "./chunk-3N3SEOH6.js";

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
