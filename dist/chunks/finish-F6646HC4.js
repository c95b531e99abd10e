import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  finish
} from "./chunk-THX7QV3X.js";
import "./chunk-IUHWDGKR.js";
import "./chunk-LDWRM4NX.js";
import "./chunk-ZK76APZS.js";
import "./chunk-T4J5K7L3.js";
import "./chunk-NOMDXIH3.js";
import "./chunk-G4X6GGL2.js";
import "./chunk-TF572FUO.js";
import "./chunk-SPEYG4PU.js";
import "./chunk-GAEJPWAZ.js";
import "./chunk-GSE6UR4H.js";
import "./chunk-NCUT4IJA.js";
import "./chunk-PSAHVWB5.js";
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
import "./chunk-VM25L3TM.js";
import "./chunk-OYHIEOIO.js";
import "./chunk-J6CBSOMX.js";
import "./chunk-C2ZEUWCC.js";
import "./chunk-KB3ASEQP.js";
import "./chunk-NSN3H64D.js";
import "./chunk-KNLFQIIF.js";
import "./chunk-PHW5VX2G.js";
import "./chunk-AVFLF447.js";
import "./chunk-64ZFTHUE.js";
import "./chunk-KW7SMFA5.js";
import "./chunk-YP3ETCYE.js";
export {
  finish
};
