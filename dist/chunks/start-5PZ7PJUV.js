import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  readRun
} from "./chunk-WJGCKG5Y.js";
import {
  entryScripts,
  processStart,
  start
} from "./chunk-INMDBNOP.js";
import {
  startOutputs
} from "./chunk-4SKTYAGK.js";
import "./chunk-NOMDXIH3.js";
import "./chunk-G4X6GGL2.js";
import "./chunk-A7UW7DSK.js";
import "./chunk-TF572FUO.js";
import "./chunk-MKGBX6WV.js";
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
} from "./chunk-OFF45IER.js";
import "./chunk-TJALK52V.js";
import "./chunk-Y4KCNKBP.js";
import "./chunk-P7EM3Z4P.js";
import "./chunk-CE24ZTRC.js";
import "./chunk-AH32ONO2.js";
import "./chunk-2KEOSIKG.js";
import "./chunk-NP44FTOU.js";
import "./chunk-5IRDMABR.js";
import "./chunk-XXOVIZW5.js";
import "./chunk-HTT5P335.js";
import "./chunk-KTSXPOPX.js";
import "./chunk-TIM3BQUM.js";
import "./chunk-VGG4DXU3.js";
import "./chunk-MVZGMAJ4.js";
import "./chunk-ZN4DHXX6.js";
import "./chunk-VM25L3TM.js";
import "./chunk-LREEX66X.js";
import "./chunk-OYHIEOIO.js";
import "./chunk-J6CBSOMX.js";
import "./chunk-QVAMXCHL.js";
import "./chunk-KLIOCJSN.js";
import "./chunk-H5B7DKLU.js";
import "./chunk-C2ZEUWCC.js";
import "./chunk-KB3ASEQP.js";
import "./chunk-NSN3H64D.js";
import "./chunk-KNLFQIIF.js";
import "./chunk-PHW5VX2G.js";
import "./chunk-AVFLF447.js";
import "./chunk-64ZFTHUE.js";
import {
  Problem
} from "./chunk-KW7SMFA5.js";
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
