'use strict';
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  isWatched: () => isWatched,
  reportWatchdog: () => reportWatchdog,
  startWatchdog: () => startWatchdog,
  stopWatchdog: () => stopWatchdog,
  watch: () => watch
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_BIDYMY2N = require("./chunk-BIDYMY2N.js");
var import_chunk_MYRB42Q6 = require("./chunk-MYRB42Q6.js");
var import_chunk_RMVYMTRI = require("./chunk-RMVYMTRI.js");
var import_chunk_24EZD4UY = require("./chunk-24EZD4UY.js");
var import_chunk_OWYEN6GX = require("./chunk-OWYEN6GX.js");
var import_chunk_FZVOAD6O = require("./chunk-FZVOAD6O.js");
var import_chunk_RTC4DEY3 = require("./chunk-RTC4DEY3.js");
var import_promises = require("node:timers/promises");
var NODE_FLAGS = ["--max-semi-space-size=1", "--optimize-for-size", "--no-opt"];
function isWatched({ files }) {
  const watchdog = files.watchdog.read();
  return watchdog !== void 0 && (0, import_chunk_24EZD4UY.liveness)(watchdog) !== "gone";
}
async function startWatchdog(open) {
  const { pass, files } = open;
  const { interval, budget, agent } = pass.settings;
  const needed = !pass.pull?.fork && (interval !== "off" || budget !== void 0 || agent !== void 0);
  if (!needed || isWatched(open)) return;
  const args = [...NODE_FLAGS, pass.watchdogScript, files.folder];
  files.watchdog.write(await (0, import_chunk_RMVYMTRI.startInBackground)(args, files.folder, files.watchdogLog));
}
async function stopWatchdog({ files }) {
  const watchdog = files.watchdog.read();
  if (!watchdog || (0, import_chunk_24EZD4UY.liveness)(watchdog) === "out-of-sight") return;
  await (0, import_chunk_24EZD4UY.endGroup)(watchdog, import_chunk_RTC4DEY3.SECOND);
  files.watchdog.clear();
}
function reportWatchdog(open, log) {
  const { files, pass } = open;
  const failures = files.watchdogFailures.read();
  if (failures) log.warn(`${(0, import_chunk_RTC4DEY3.count)(failures.count, "background save")} failed. The last: ${failures.last}`);
  if (files.watchdog.read() && !isWatched(open) && pass.settings.interval !== "off") {
    const lastWords = (0, import_chunk_FZVOAD6O.readIfPresent)(files.watchdogLog)?.trim().split("\n").at(-1);
    log.warn(`The background saver ended before the pass did${lastWords ? ` (${(0, import_chunk_RTC4DEY3.code)(lastWords)})` : ""}.`);
  }
}
var AFTER_FAILURE = 20 * import_chunk_RTC4DEY3.SECOND;
async function saveOnTime(open, services) {
  const { pass, files } = open;
  const { interval, budget } = pass.settings;
  const period = interval === "off" ? Infinity : interval;
  const expiry = budget === void 0 ? import_chunk_RTC4DEY3.DAY : budget + import_chunk_RTC4DEY3.HOUR;
  let [nextSave, deadline] = [(0, import_chunk_OWYEN6GX.tick)() + period, (0, import_chunk_OWYEN6GX.tick)() + (0, import_chunk_MYRB42Q6.timeLeft)(pass)];
  let failures = files.watchdogFailures.read()?.count ?? 0;
  while ((0, import_chunk_MYRB42Q6.timeUsed)(pass) < expiry) {
    await (0, import_promises.setTimeout)(Math.max(0, Math.min(nextSave - (0, import_chunk_OWYEN6GX.tick)(), deadline - (0, import_chunk_OWYEN6GX.tick)(), 5 * import_chunk_RTC4DEY3.SECOND)));
    if (!(0, import_chunk_FZVOAD6O.statIfPresent)(files.folder)) return;
    const orphaned = pass.owner !== void 0 && (0, import_chunk_24EZD4UY.liveness)(pass.owner) === "gone";
    const atDeadline = (0, import_chunk_OWYEN6GX.tick)() >= deadline;
    if (!orphaned && !atDeadline && (0, import_chunk_OWYEN6GX.tick)() < nextSave) continue;
    nextSave = (0, import_chunk_OWYEN6GX.tick)() + period;
    try {
      await (0, import_chunk_BIDYMY2N.saveAndTell)((0, import_chunk_RMVYMTRI.joinPass)(open, services, "steady"), atDeadline ? "deadline" : "interval");
    } catch (error) {
      const cause = error instanceof import_chunk_RTC4DEY3.Problem ? error.cause ?? error : error;
      const failure = { count: ++failures, last: services.secrets.redact((0, import_chunk_RTC4DEY3.describeFailure)(cause)) };
      (0, import_chunk_FZVOAD6O.ifRoom)(() => {
        files.watchdogFailures.write(failure);
      });
      if (period < Infinity) nextSave = Math.min(nextSave, (0, import_chunk_OWYEN6GX.tick)() + AFTER_FAILURE);
    }
    if (orphaned) return;
    if (atDeadline) deadline = Infinity;
    nextSave = Math.max(nextSave, (0, import_chunk_OWYEN6GX.tick)() + 100);
    services.log.warnings.clear();
  }
  services.log.info("It reached its own expiry.");
}
var watch = (open, services) => (0, import_chunk_BIDYMY2N.servingSaves)(open, services, () => saveOnTime(open, services));
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  isWatched,
  reportWatchdog,
  startWatchdog,
  stopWatchdog,
  watch
});
