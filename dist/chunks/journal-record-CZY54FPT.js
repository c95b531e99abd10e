import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  journalRecord,
  timestamp
} from "./chunk-76NOHLMA.js";
import "./chunk-C2ZEUWCC.js";
import "./chunk-KB3ASEQP.js";
import "./chunk-NSN3H64D.js";
import "./chunk-KNLFQIIF.js";
import "./chunk-YP3ETCYE.js";
export {
  journalRecord,
  timestamp
};
