import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  parseManifest,
  unfinishedPasses,
  whyForeign
} from "./chunk-IDRKWGGW.js";
import "./chunk-7RX6S3OL.js";
import "./chunk-3CPFYJA5.js";
import "./chunk-P4BMG7NM.js";
import "./chunk-AVFLF447.js";
import "./chunk-J6CBSOMX.js";
import "./chunk-KW7SMFA5.js";
import "./chunk-76NOHLMA.js";
import "./chunk-C2ZEUWCC.js";
import "./chunk-KB3ASEQP.js";
import "./chunk-NSN3H64D.js";
import "./chunk-KNLFQIIF.js";
import "./chunk-YP3ETCYE.js";
export {
  parseManifest,
  unfinishedPasses,
  whyForeign
};
