import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  NO_PASS,
  knownSecrets,
  openPass,
  passFiles,
  readSaver
} from "./chunk-U7C5TYVN.js";
import "./chunk-AVFLF447.js";
import "./chunk-HTQLZYS2.js";
import "./chunk-KW7SMFA5.js";
import "./chunk-YP3ETCYE.js";
export {
  NO_PASS,
  knownSecrets,
  openPass,
  passFiles,
  readSaver
};
