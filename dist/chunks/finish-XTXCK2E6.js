import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  finish
} from "./chunk-KABKTY2Q.js";
import "./chunk-TY5HGFUQ.js";
import "./chunk-5423RISV.js";
import "./chunk-ZK76APZS.js";
import "./chunk-GS47XNIM.js";
import "./chunk-MRPNCD3W.js";
import "./chunk-3HOWNTSV.js";
import "./chunk-TF572FUO.js";
import "./chunk-SPEYG4PU.js";
import "./chunk-GAEJPWAZ.js";
import "./chunk-GSE6UR4H.js";
import "./chunk-NCUT4IJA.js";
import "./chunk-PSAHVWB5.js";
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
import "./chunk-QVWWWU2C.js";
import "./chunk-OYHIEOIO.js";
import "./chunk-J6CBSOMX.js";
import "./chunk-TOV6IQJ4.js";
import "./chunk-KB3ASEQP.js";
import "./chunk-NSN3H64D.js";
import "./chunk-KNLFQIIF.js";
import "./chunk-KN2OI6RJ.js";
import "./chunk-AVFLF447.js";
import "./chunk-64ZFTHUE.js";
import "./chunk-KW7SMFA5.js";
import "./chunk-3N3SEOH6.js";
export {
  finish
};
