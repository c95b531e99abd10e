import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  arrive,
  joinPass,
  withRemote
} from "./chunk-T4YKNL4I.js";
import "./chunk-KSCEDSPW.js";
import "./chunk-YW4SEGN2.js";
import "./chunk-KTSXPOPX.js";
import "./chunk-3KDVXP6X.js";
import "./chunk-U7C5TYVN.js";
import "./chunk-AVFLF447.js";
import "./chunk-OYHIEOIO.js";
import "./chunk-HTQLZYS2.js";
import "./chunk-J6CBSOMX.js";
import "./chunk-KW7SMFA5.js";
import "./chunk-C2ZEUWCC.js";
import "./chunk-KNLFQIIF.js";
import "./chunk-YP3ETCYE.js";
export {
  arrive,
  joinPass,
  withRemote
};
