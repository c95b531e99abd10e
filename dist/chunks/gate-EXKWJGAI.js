import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  gate
} from "./chunk-3GMKQIMD.js";
import "./chunk-IUHWDGKR.js";
import "./chunk-LDWRM4NX.js";
import "./chunk-T4J5K7L3.js";
import {
  describeGate,
  gateOutputs
} from "./chunk-4SKTYAGK.js";
import "./chunk-G4X6GGL2.js";
import "./chunk-TF572FUO.js";
import "./chunk-SPEYG4PU.js";
import "./chunk-GSE6UR4H.js";
import {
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
import {
  variable
} from "./chunk-VGG4DXU3.js";
import "./chunk-ZN4DHXX6.js";
import "./chunk-VM25L3TM.js";
import "./chunk-LREEX66X.js";
import "./chunk-OYHIEOIO.js";
import "./chunk-J6CBSOMX.js";
import "./chunk-KLIOCJSN.js";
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
