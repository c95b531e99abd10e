import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  asSaver,
  notSaved,
  save,
  saveCurrent,
  saveWork
} from "./chunk-P7EM3Z4P.js";
import "./chunk-CE24ZTRC.js";
import "./chunk-AH32ONO2.js";
import "./chunk-2KEOSIKG.js";
import "./chunk-NP44FTOU.js";
import "./chunk-5IRDMABR.js";
import "./chunk-XXOVIZW5.js";
import "./chunk-HTT5P335.js";
import "./chunk-KTSXPOPX.js";
import "./chunk-TIM3BQUM.js";
import "./chunk-OYHIEOIO.js";
import "./chunk-J6CBSOMX.js";
import "./chunk-KB3ASEQP.js";
import "./chunk-NSN3H64D.js";
import "./chunk-KNLFQIIF.js";
import "./chunk-PHW5VX2G.js";
import "./chunk-AVFLF447.js";
import "./chunk-64ZFTHUE.js";
import "./chunk-KW7SMFA5.js";
import "./chunk-YP3ETCYE.js";
export {
  asSaver,
  notSaved,
  save,
  saveCurrent,
  saveWork
};
