import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  asSaver,
  notSaved,
  save,
  saveCurrent,
  saveWork
} from "./chunk-JODPU5FJ.js";
import "./chunk-3CPFYJA5.js";
import "./chunk-PSGCUTWL.js";
import "./chunk-A4JZLIIG.js";
import "./chunk-WUDZ5S5X.js";
import "./chunk-KSCEDSPW.js";
import "./chunk-YW4SEGN2.js";
import "./chunk-HTT5P335.js";
import "./chunk-KTSXPOPX.js";
import "./chunk-P4BMG7NM.js";
import "./chunk-U7C5TYVN.js";
import "./chunk-AVFLF447.js";
import "./chunk-OYHIEOIO.js";
import "./chunk-HTQLZYS2.js";
import "./chunk-J6CBSOMX.js";
import "./chunk-KW7SMFA5.js";
import "./chunk-KB3ASEQP.js";
import "./chunk-NSN3H64D.js";
import "./chunk-KNLFQIIF.js";
import "./chunk-YP3ETCYE.js";
export {
  asSaver,
  notSaved,
  save,
  saveCurrent,
  saveWork
};
