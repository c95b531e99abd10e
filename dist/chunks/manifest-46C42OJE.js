import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  parseManifest,
  unfinishedPasses,
  whyForeign
} from "./chunk-ZOIYT7KR.js";
import "./chunk-5F5WMJMO.js";
import "./chunk-CE24ZTRC.js";
import "./chunk-TIM3BQUM.js";
import "./chunk-J6CBSOMX.js";
import "./chunk-U6BZ7WXT.js";
import "./chunk-TOV6IQJ4.js";
import "./chunk-KB3ASEQP.js";
import "./chunk-NSN3H64D.js";
import "./chunk-KNLFQIIF.js";
import "./chunk-AVFLF447.js";
import "./chunk-KW7SMFA5.js";
import "./chunk-3N3SEOH6.js";
export {
  parseManifest,
  unfinishedPasses,
  whyForeign
};
