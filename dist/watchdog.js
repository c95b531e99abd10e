import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  watch
} from "./chunks/chunk-TJALK52V.js";
import "./chunks/chunk-Y4KCNKBP.js";
import "./chunks/chunk-P7EM3Z4P.js";
import "./chunks/chunk-CE24ZTRC.js";
import "./chunks/chunk-AH32ONO2.js";
import "./chunks/chunk-2KEOSIKG.js";
import "./chunks/chunk-NP44FTOU.js";
import "./chunks/chunk-5IRDMABR.js";
import "./chunks/chunk-XXOVIZW5.js";
import "./chunks/chunk-HTT5P335.js";
import "./chunks/chunk-KTSXPOPX.js";
import "./chunks/chunk-TIM3BQUM.js";
import "./chunks/chunk-VM25L3TM.js";
import {
  Log
} from "./chunks/chunk-LREEX66X.js";
import "./chunks/chunk-OYHIEOIO.js";
import "./chunks/chunk-J6CBSOMX.js";
import "./chunks/chunk-C2ZEUWCC.js";
import "./chunks/chunk-KB3ASEQP.js";
import "./chunks/chunk-NSN3H64D.js";
import "./chunks/chunk-KNLFQIIF.js";
import {
  openPass
} from "./chunks/chunk-PHW5VX2G.js";
import "./chunks/chunk-AVFLF447.js";
import "./chunks/chunk-64ZFTHUE.js";
import {
  explain
} from "./chunks/chunk-KW7SMFA5.js";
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
