import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  joinPass
} from "./chunk-T4YKNL4I.js";
import {
  save
} from "./chunk-JODPU5FJ.js";
import {
  startInBackground
} from "./chunk-KSCEDSPW.js";
import {
  endGroup,
  liveness
} from "./chunk-YW4SEGN2.js";
import {
  readIfPresent,
  statIfPresent
} from "./chunk-U7C5TYVN.js";
import {
  DAY,
  HOUR,
  SECOND
} from "./chunk-OYHIEOIO.js";
import {
  code,
  count,
  explain
} from "./chunk-KW7SMFA5.js";

// src/pass/watchdog.ts
import { setTimeout as sleep } from "node:timers/promises";
var NODE_FLAGS = ["--max-semi-space-size=1"];
function isWatched({ files }) {
  const watchdog = files.watchdog.read();
  return watchdog !== void 0 && liveness(watchdog) !== "gone";
}
async function startWatchdog(open) {
  const { pass, files } = open;
  const needed = !pass.pull?.fork && (pass.settings.interval !== "off" || pass.deadline !== void 0);
  if (!needed || isWatched(open)) return;
  const args = [...NODE_FLAGS, pass.watchdogScript, files.folder];
  files.watchdog.write(await startInBackground(args, files.folder, files.watchdogLog));
}
async function stopWatchdog({ files }) {
  const watchdog = files.watchdog.read();
  if (!watchdog || liveness(watchdog) === "out-of-sight") return;
  await endGroup(watchdog, SECOND);
  files.watchdog.clear();
}
function reportWatchdog(open, log) {
  const { files, pass } = open;
  const failures = files.watchdogFailures.read();
  if (failures) log.warn(`${count(failures.count, "background save")} failed. The last: ${failures.last}`);
  if (files.watchdog.read() && !isWatched(open) && pass.settings.interval !== "off") {
    const lastWords = readIfPresent(files.watchdogLog)?.trim().split("\n").at(-1);
    log.warn(`The background saver ended before the pass did${lastWords ? ` (${code(lastWords)})` : ""}.`);
  }
}
async function watch(open, services) {
  const { pass, files } = open;
  const { interval, budget } = pass.settings;
  const period = interval === "off" ? Infinity : interval;
  const expiry = pass.startedAt + (budget === void 0 ? DAY : budget + HOUR);
  let [nextSave, deadline] = [Date.now() + period, pass.deadline ?? Infinity];
  while (Date.now() < expiry) {
    await sleep(Math.max(0, Math.min(nextSave - Date.now(), deadline - Date.now(), 5 * SECOND)));
    if (!statIfPresent(files.folder)) return;
    const orphaned = pass.owner !== void 0 && liveness(pass.owner) === "gone";
    const atDeadline = Date.now() >= deadline;
    if (!orphaned && !atDeadline && Date.now() < nextSave) continue;
    const began = Date.now();
    try {
      await save(joinPass(open, services, "steady"), atDeadline ? "deadline" : "interval");
    } catch (error) {
      const last = services.log.secrets.redact(explain(error));
      files.watchdogFailures.write({ count: (files.watchdogFailures.read()?.count ?? 0) + 1, last });
    }
    if (orphaned) return;
    if (atDeadline) deadline = Infinity;
    nextSave = Math.max(began + period, Date.now() + 100);
    services.log.warnings.clear();
  }
  services.log.info("It reached its own expiry.");
}

export {
  isWatched,
  startWatchdog,
  stopWatchdog,
  reportWatchdog,
  watch
};
