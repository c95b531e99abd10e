import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  arrive,
  joinPass,
  withRemote
} from "./chunk-Y4KCNKBP.js";
import "./chunk-5IRDMABR.js";
import "./chunk-XXOVIZW5.js";
import "./chunk-KTSXPOPX.js";
import "./chunk-VM25L3TM.js";
import "./chunk-OYHIEOIO.js";
import "./chunk-J6CBSOMX.js";
import "./chunk-C2ZEUWCC.js";
import "./chunk-KNLFQIIF.js";
import "./chunk-PHW5VX2G.js";
import "./chunk-AVFLF447.js";
import "./chunk-64ZFTHUE.js";
import "./chunk-KW7SMFA5.js";
import "./chunk-YP3ETCYE.js";
export {
  arrive,
  joinPass,
  withRemote
};
