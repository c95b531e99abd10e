import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  finish
} from "./chunk-KKX4VIN5.js";
import "./chunk-7M3SQCHV.js";
import "./chunk-YEWITKXK.js";
import "./chunk-ZK76APZS.js";
import "./chunk-IJADLUA5.js";
import "./chunk-ZQCSGKHJ.js";
import "./chunk-22AIKSYF.js";
import "./chunk-TF572FUO.js";
import "./chunk-3BVAX2V2.js";
import "./chunk-SAZXTGYB.js";
import "./chunk-GSE6UR4H.js";
import "./chunk-6ZUIVEKT.js";
import "./chunk-PSAHVWB5.js";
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
import "./chunk-3KDVXP6X.js";
import "./chunk-U7C5TYVN.js";
import "./chunk-AVFLF447.js";
import "./chunk-OYHIEOIO.js";
import "./chunk-HTQLZYS2.js";
import "./chunk-J6CBSOMX.js";
import "./chunk-KW7SMFA5.js";
import "./chunk-C2ZEUWCC.js";
import "./chunk-KB3ASEQP.js";
import "./chunk-NSN3H64D.js";
import "./chunk-KNLFQIIF.js";
import "./chunk-YP3ETCYE.js";
export {
  finish
};
