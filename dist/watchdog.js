import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  watch
} from "./chunks/chunk-DERMEHRL.js";
import "./chunks/chunk-UXQZWIU4.js";
import "./chunks/chunk-TDBU25RP.js";
import "./chunks/chunk-CE24ZTRC.js";
import "./chunks/chunk-4CQD6HOJ.js";
import "./chunks/chunk-6XKLFNUQ.js";
import "./chunks/chunk-NHQSWAO5.js";
import "./chunks/chunk-PG5ROV2N.js";
import "./chunks/chunk-3KNXOS4Y.js";
import "./chunks/chunk-HTT5P335.js";
import "./chunks/chunk-KTSXPOPX.js";
import "./chunks/chunk-TIM3BQUM.js";
import "./chunks/chunk-QVWWWU2C.js";
import {
  Log
} from "./chunks/chunk-LREEX66X.js";
import "./chunks/chunk-OYHIEOIO.js";
import "./chunks/chunk-J6CBSOMX.js";
import "./chunks/chunk-TOV6IQJ4.js";
import "./chunks/chunk-KB3ASEQP.js";
import "./chunks/chunk-NSN3H64D.js";
import "./chunks/chunk-KNLFQIIF.js";
import {
  openPass
} from "./chunks/chunk-KN2OI6RJ.js";
import "./chunks/chunk-AVFLF447.js";
import "./chunks/chunk-64ZFTHUE.js";
import {
  explain
} from "./chunks/chunk-KW7SMFA5.js";
import "./chunks/chunk-3N3SEOH6.js";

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
