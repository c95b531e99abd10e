import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  asSaver,
  notSaved,
  save,
  saveCurrent,
  saveWork
} from "./chunk-TDBU25RP.js";
import "./chunk-CE24ZTRC.js";
import "./chunk-4CQD6HOJ.js";
import "./chunk-6XKLFNUQ.js";
import "./chunk-NHQSWAO5.js";
import "./chunk-PG5ROV2N.js";
import "./chunk-3KNXOS4Y.js";
import "./chunk-HTT5P335.js";
import "./chunk-KTSXPOPX.js";
import "./chunk-TIM3BQUM.js";
import "./chunk-OYHIEOIO.js";
import "./chunk-J6CBSOMX.js";
import "./chunk-KB3ASEQP.js";
import "./chunk-NSN3H64D.js";
import "./chunk-KNLFQIIF.js";
import "./chunk-KN2OI6RJ.js";
import "./chunk-AVFLF447.js";
import "./chunk-64ZFTHUE.js";
import "./chunk-KW7SMFA5.js";
import "./chunk-3N3SEOH6.js";
export {
  asSaver,
  notSaved,
  save,
  saveCurrent,
  saveWork
};
