import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  watch
} from "./chunks/chunk-3SFP7KEU.js";
import "./chunks/chunk-T4YKNL4I.js";
import "./chunks/chunk-JODPU5FJ.js";
import "./chunks/chunk-3CPFYJA5.js";
import "./chunks/chunk-PSGCUTWL.js";
import "./chunks/chunk-A4JZLIIG.js";
import "./chunks/chunk-WUDZ5S5X.js";
import "./chunks/chunk-KSCEDSPW.js";
import "./chunks/chunk-YW4SEGN2.js";
import "./chunks/chunk-HTT5P335.js";
import "./chunks/chunk-KTSXPOPX.js";
import "./chunks/chunk-P4BMG7NM.js";
import "./chunks/chunk-3KDVXP6X.js";
import {
  openPass
} from "./chunks/chunk-U7C5TYVN.js";
import "./chunks/chunk-AVFLF447.js";
import {
  Log
} from "./chunks/chunk-ML7BEIRG.js";
import "./chunks/chunk-OYHIEOIO.js";
import "./chunks/chunk-HTQLZYS2.js";
import "./chunks/chunk-J6CBSOMX.js";
import {
  explain
} from "./chunks/chunk-KW7SMFA5.js";
import "./chunks/chunk-C2ZEUWCC.js";
import "./chunks/chunk-KB3ASEQP.js";
import "./chunks/chunk-NSN3H64D.js";
import "./chunks/chunk-KNLFQIIF.js";
import "./chunks/chunk-YP3ETCYE.js";

// src/entry/watchdog.ts
var write = (text) => void process.stderr.write(`${text}
`);
var log = new Log({ info: write, progress: write, warning: write, error: write });
try {
  await watch(openPass(process.argv[2]), { log });
} catch (error) {
  log.error(explain(error));
  process.exitCode = 1;
}
