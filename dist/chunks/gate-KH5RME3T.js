import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  gate
} from "./chunk-2J3HP7SU.js";
import "./chunk-TY5HGFUQ.js";
import "./chunk-5423RISV.js";
import "./chunk-GS47XNIM.js";
import {
  describeGate,
  gateOutputs
} from "./chunk-4SKTYAGK.js";
import "./chunk-3HOWNTSV.js";
import "./chunk-TF572FUO.js";
import "./chunk-SPEYG4PU.js";
import "./chunk-GSE6UR4H.js";
import {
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
import {
  variable
} from "./chunk-VGG4DXU3.js";
import "./chunk-W7GHCSWJ.js";
import "./chunk-QVWWWU2C.js";
import "./chunk-LREEX66X.js";
import "./chunk-OYHIEOIO.js";
import "./chunk-J6CBSOMX.js";
import "./chunk-LWSOWQOW.js";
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
