import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  gate
} from "./chunk-6WOWIG22.js";
import "./chunk-7M3SQCHV.js";
import "./chunk-YEWITKXK.js";
import "./chunk-IJADLUA5.js";
import {
  describeGate,
  gateOutputs
} from "./chunk-4SKTYAGK.js";
import "./chunk-22AIKSYF.js";
import "./chunk-TF572FUO.js";
import "./chunk-3BVAX2V2.js";
import "./chunk-GSE6UR4H.js";
import {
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
import {
  variable
} from "./chunk-VGG4DXU3.js";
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
import "./chunk-KLIOCJSN.js";
import "./chunk-C2ZEUWCC.js";
import "./chunk-KB3ASEQP.js";
import "./chunk-NSN3H64D.js";
import "./chunk-KNLFQIIF.js";
import "./chunk-YP3ETCYE.js";

// src/entry/steps/gate.ts
async function gateStep(inputs) {
  const { verify, outcome = "success", token } = inputs;
  const policy = { verify, "require-claim": inputs["require-claim"], "require-new-work": inputs["require-new-work"] };
  const result = await gate({ folder: variable("CHECKPOINT_PASS"), policy, outcome, token }, services);
  const outputs = gateOutputs(result);
  setOutputs({ ...outputs, threads: JSON.stringify(outputs.threads) });
  await summarise(describeGate(result));
  if (!outputs.complete) throw new Problem(describeGate(result));
  services.log.info(describeGate(result));
}
export {
  gateStep
};
