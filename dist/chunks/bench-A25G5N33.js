import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  arrive,
  joinPass,
  withRemote
} from "./chunk-UXQZWIU4.js";
import "./chunk-PG5ROV2N.js";
import "./chunk-3KNXOS4Y.js";
import "./chunk-KTSXPOPX.js";
import "./chunk-QVWWWU2C.js";
import "./chunk-OYHIEOIO.js";
import "./chunk-J6CBSOMX.js";
import "./chunk-TOV6IQJ4.js";
import "./chunk-KNLFQIIF.js";
import "./chunk-KN2OI6RJ.js";
import "./chunk-AVFLF447.js";
import "./chunk-64ZFTHUE.js";
import "./chunk-KW7SMFA5.js";
import "./chunk-3N3SEOH6.js";
export {
  arrive,
  joinPass,
  withRemote
};
