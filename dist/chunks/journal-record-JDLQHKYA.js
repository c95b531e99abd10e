import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  journalRecord,
  timestamp
} from "./chunk-U6BZ7WXT.js";
import "./chunk-TOV6IQJ4.js";
import "./chunk-KB3ASEQP.js";
import "./chunk-NSN3H64D.js";
import "./chunk-KNLFQIIF.js";
import "./chunk-3N3SEOH6.js";
export {
  journalRecord,
  timestamp
};
