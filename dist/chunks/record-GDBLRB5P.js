import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  NO_PASS,
  knownSecrets,
  openPass,
  passFiles,
  readSaver
} from "./chunk-KN2OI6RJ.js";
import "./chunk-AVFLF447.js";
import "./chunk-64ZFTHUE.js";
import "./chunk-KW7SMFA5.js";
import "./chunk-3N3SEOH6.js";
export {
  NO_PASS,
  knownSecrets,
  openPass,
  passFiles,
  readSaver
};
