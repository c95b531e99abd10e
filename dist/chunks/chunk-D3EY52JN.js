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
var import_chunk_DVGEU4KQ = require("./chunk-DVGEU4KQ.js");
var import_chunk_PLE553WU = require("./chunk-PLE553WU.js");
var import_chunk_QSBMPSML = require("./chunk-QSBMPSML.js");
var import_chunk_UDQPZSMS = require("./chunk-UDQPZSMS.js");
var import_chunk_IWNJNM7M = require("./chunk-IWNJNM7M.js");
var import_chunk_3DYYIPKJ = require("./chunk-3DYYIPKJ.js");
var import_promises = require("node:timers/promises");
var NODE_FLAGS = ["--max-semi-space-size=1", "--optimize-for-size", "--no-opt"];
function isWatched({ files }) {
  const watchdog = files.watchdog.read();
  return watchdog !== void 0 && (0, import_chunk_QSBMPSML.liveness)(watchdog) !== "gone";
}
async function startWatchdog(open) {
  const { pass, files } = open;
  const needed = !pass.pull?.fork && (pass.settings.interval !== "off" || pass.deadline !== void 0);
  if (!needed || isWatched(open)) return;
  const args = [...NODE_FLAGS, pass.watchdogScript, files.folder];
  files.watchdog.write(await (0, import_chunk_PLE553WU.startInBackground)(args, files.folder, files.watchdogLog));
}
async function stopWatchdog({ files }) {
  const watchdog = files.watchdog.read();
  if (!watchdog || (0, import_chunk_QSBMPSML.liveness)(watchdog) === "out-of-sight") return;
  await (0, import_chunk_QSBMPSML.endGroup)(watchdog, import_chunk_IWNJNM7M.SECOND);
  files.watchdog.clear();
}
function reportWatchdog(open, log) {
  const { files, pass } = open;
  const failures = files.watchdogFailures.read();
  if (failures) log.warn(`${(0, import_chunk_3DYYIPKJ.count)(failures.count, "background save")} failed. The last: ${failures.last}`);
  if (files.watchdog.read() && !isWatched(open) && pass.settings.interval !== "off") {
    const lastWords = (0, import_chunk_UDQPZSMS.readIfPresent)(files.watchdogLog)?.trim().split("\n").at(-1);
    log.warn(`The background saver ended before the pass did${lastWords ? ` (${(0, import_chunk_3DYYIPKJ.code)(lastWords)})` : ""}.`);
  }
}
async function watch(open, services) {
  const { pass, files } = open;
  const { interval, budget } = pass.settings;
  const period = interval === "off" ? Infinity : interval;
  const expiry = pass.startedAt + (budget === void 0 ? import_chunk_IWNJNM7M.DAY : budget + import_chunk_IWNJNM7M.HOUR);
  let [nextSave, deadline] = [Date.now() + period, pass.deadline ?? Infinity];
  while (Date.now() < expiry) {
    await (0, import_promises.setTimeout)(Math.max(0, Math.min(nextSave - Date.now(), deadline - Date.now(), 5 * import_chunk_IWNJNM7M.SECOND)));
    if (!(0, import_chunk_UDQPZSMS.statIfPresent)(files.folder)) return;
    const orphaned = pass.owner !== void 0 && (0, import_chunk_QSBMPSML.liveness)(pass.owner) === "gone";
    const atDeadline = Date.now() >= deadline;
    if (!orphaned && !atDeadline && Date.now() < nextSave) continue;
    const began = Date.now();
    try {
      await (0, import_chunk_DVGEU4KQ.save)((0, import_chunk_PLE553WU.joinPass)(open, services, "steady"), atDeadline ? "deadline" : "interval");
    } catch (error) {
      const last = services.secrets.redact((0, import_chunk_3DYYIPKJ.explain)(error));
      files.watchdogFailures.write({ count: (files.watchdogFailures.read()?.count ?? 0) + 1, last });
    }
    if (orphaned) return;
    if (atDeadline) deadline = Infinity;
    nextSave = Math.max(began + period, Date.now() + 100);
    services.log.warnings.clear();
  }
  services.log.info("It reached its own expiry.");
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  isWatched,
  reportWatchdog,
  startWatchdog,
  stopWatchdog,
  watch
});
