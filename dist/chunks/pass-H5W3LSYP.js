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
  finish: () => finish2,
  gate: () => gate2,
  hold: () => hold2,
  run: () => run,
  save: () => save2,
  start: () => start2
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_ZRX27SKW = require("./chunk-ZRX27SKW.js");
var import_chunk_SKAOZEXX = require("./chunk-SKAOZEXX.js");
var import_chunk_5QFPMGNA = require("./chunk-5QFPMGNA.js");
var import_chunk_MH4ZDGZD = require("./chunk-MH4ZDGZD.js");
var import_chunk_KGWHYERX = require("./chunk-KGWHYERX.js");
var import_chunk_EG4FTMEE = require("./chunk-EG4FTMEE.js");
var import_chunk_WLKEK7X2 = require("./chunk-WLKEK7X2.js");
var import_chunk_VZDYLQET = require("./chunk-VZDYLQET.js");
var import_chunk_HYSW3P5S = require("./chunk-HYSW3P5S.js");
var import_chunk_EMGPJH7F = require("./chunk-EMGPJH7F.js");
var import_chunk_TZ34IV6B = require("./chunk-TZ34IV6B.js");
var import_chunk_AM4JKZ53 = require("./chunk-AM4JKZ53.js");
var import_chunk_HUHIJWH4 = require("./chunk-HUHIJWH4.js");
var import_chunk_FEMEMWFO = require("./chunk-FEMEMWFO.js");
var import_chunk_DQ2YPELT = require("./chunk-DQ2YPELT.js");
var import_chunk_BZHLMBD2 = require("./chunk-BZHLMBD2.js");
var import_chunk_WKCTBL2I = require("./chunk-WKCTBL2I.js");
var import_chunk_D3EY52JN = require("./chunk-D3EY52JN.js");
var import_chunk_DVGEU4KQ = require("./chunk-DVGEU4KQ.js");
var import_chunk_ZY73KWGH = require("./chunk-ZY73KWGH.js");
var import_chunk_PWB5IVCE = require("./chunk-PWB5IVCE.js");
var import_chunk_NSWVDCNT = require("./chunk-NSWVDCNT.js");
var import_chunk_PLE553WU = require("./chunk-PLE553WU.js");
var import_chunk_VQIZ3B72 = require("./chunk-VQIZ3B72.js");
var import_chunk_CG4AP27G = require("./chunk-CG4AP27G.js");
var import_chunk_QSBMPSML = require("./chunk-QSBMPSML.js");
var import_chunk_PMVSAFOG = require("./chunk-PMVSAFOG.js");
var import_chunk_TFHXCEAF = require("./chunk-TFHXCEAF.js");
var import_chunk_56VMOPZO = require("./chunk-56VMOPZO.js");
var import_chunk_FM4YWBYL = require("./chunk-FM4YWBYL.js");
var import_chunk_KRDD2MWG = require("./chunk-KRDD2MWG.js");
var import_chunk_UDQPZSMS = require("./chunk-UDQPZSMS.js");
var import_chunk_UKMTDGQU = require("./chunk-UKMTDGQU.js");
var import_chunk_IWNJNM7M = require("./chunk-IWNJNM7M.js");
var import_chunk_3DYYIPKJ = require("./chunk-3DYYIPKJ.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
var import_node_crypto = require("node:crypto");
var import_node_os = require("node:os");
var import_node_crypto2 = require("node:crypto");
var import_node_os2 = require("node:os");
var import_node_path = require("node:path");
var STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
async function catchingSignals(work) {
  let listener = () => void 0;
  const signalled = new Promise((resolve) => listener = resolve);
  for (const signal of STOP_SIGNALS) process.on(signal, listener);
  try {
    return await work(signalled);
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, listener);
  }
}
async function hold(context, command) {
  const marker = context.files.holds.slot((0, import_node_crypto.randomUUID)());
  await import_chunk_DVGEU4KQ.Saver.withLock(context, async (saver) => {
    await saver.saveCurrent("hold").catch((error) => {
      context.log.warn((0, import_chunk_DVGEU4KQ.notSaved)(context, error).message);
    });
    marker.write({ since: Date.now() });
  });
  return catchingSignals(async (signalled) => {
    const child = await (0, import_chunk_PLE553WU.startProgram)(command, { ownGroup: false }).catch((error) => {
      marker.clear();
      throw error;
    });
    const signal = await Promise.race([signalled, child.ended.then(() => void 0)]);
    if (signal) child.kill(signal);
    const { code: code2, signalled: killed } = await child.ended;
    if (signal ?? (killed || [129, 130, 137, 143].includes(code2))) {
      context.log.warn("The command was killed. Put the files right, then run `checkpoint hold --release`.");
    } else {
      marker.clear();
    }
    return signal ? 128 + import_node_os.constants.signals[signal] : code2;
  });
}
function releaseHolds({ files }) {
  const ids = files.holds.ids();
  for (const id of ids) files.holds.slot(id).clear();
  return ids.length;
}
var LONGEST_GRACE = 5 * import_chunk_IWNJNM7M.SECOND;
var LONGEST_TIMER = 2 ** 31 - 1;
async function supervise(context, command, signalled) {
  const { pass, files } = context;
  const stopped = { result: { state: "deadline" }, exitCode: import_chunk_3DYYIPKJ.EXIT_CODES.deadline.code };
  const left = (pass.deadline ?? Infinity) - Date.now();
  if (left <= 0) return stopped;
  const mark = (0, import_node_crypto2.randomUUID)();
  const env = {
    CHECKPOINT_RUN: mark,
    CHECKPOINT_PASS: files.folder,
    CHECKPOINT_BRIEFING: files.briefing,
    PATH: [(0, import_node_path.join)(files.folder, "bin"), process.env.PATH].join(import_node_path.delimiter)
  };
  const agent = await (0, import_chunk_PLE553WU.startProgram)(command, { ownGroup: true, env });
  files.run.write({ result: { state: "running" }, runner: (0, import_chunk_QSBMPSML.identify)(process.pid), agent: agent.id, mark });
  let timer;
  const outcome = await Promise.race([
    agent.ended.then(({ code: code2 }) => ({ result: { state: "exited", code: code2 }, exitCode: code2 })),
    signalled.then((signal) => ({ result: { state: "interrupted" }, exitCode: 128 + import_node_os2.constants.signals[signal] })),
    new Promise((resolve) => {
      if (left < LONGEST_TIMER) timer = setTimeout(resolve, left, stopped);
    })
  ]);
  clearTimeout(timer);
  const reserve = Math.min(pass.settings.reserve, (pass.settings.budget ?? Infinity) / 2);
  await (0, import_chunk_QSBMPSML.endGroup)(agent.id, Math.min(LONGEST_GRACE, Math.max(import_chunk_IWNJNM7M.SECOND / 2, reserve / 4)), mark);
  return outcome;
}
function runAgent(context, command) {
  const { pass, files, log: log2 } = context;
  const record = (result) => {
    files.run.write({ result, runner: (0, import_chunk_QSBMPSML.identify)(process.pid), mark: (0, import_node_crypto2.randomUUID)() });
    if (result.state !== "exited" || result.code !== 0)
      for (const id of files.claims.ids()) files.claims.slot(id).clear();
  };
  return catchingSignals(async (signalled) => {
    files.secrets.slot((0, import_node_crypto2.randomUUID)()).write({ values: (0, import_chunk_3DYYIPKJ.secretsInEnvironment)(process.env) });
    if (files.gate.read()?.open) {
      files.gate.write({ open: false, reason: "unsettled", detail: "an agent ran after the gate; run the gate again" });
      await (0, import_chunk_D3EY52JN.startWatchdog)(context);
    }
    const outcome = await supervise(context, command, signalled).catch((error) => {
      record({ state: "exited", code: import_chunk_3DYYIPKJ.EXIT_CODES.notFound.code });
      throw error;
    });
    record(outcome.result);
    const atDeadline = outcome.result.state === "deadline";
    if (atDeadline)
      log2.progress(`The agent was stopped at its deadline, ${(0, import_chunk_IWNJNM7M.describeDuration)(Date.now() - pass.startedAt)} in.`);
    await (0, import_chunk_DVGEU4KQ.save)(context, atDeadline ? "deadline" : "command").catch((error) => {
      log2.warn((0, import_chunk_3DYYIPKJ.explain)(error));
    });
    return outcome;
  });
}
var { log } = import_chunk_TFHXCEAF.services;
var join2 = (pace, path) => (0, import_chunk_PLE553WU.joinPass)((0, import_chunk_TFHXCEAF.currentPass)(path), import_chunk_TFHXCEAF.services, pace);
var report = ({ notice, remark }) => (0, import_chunk_HUHIJWH4.plainNotice)((0, import_chunk_WKCTBL2I.paragraphs)(notice, remark));
var outcomeOf = (flags) => (0, import_chunk_FM4YWBYL.parseInput)("outcome", (0, import_chunk_PMVSAFOG.flagValue)(flags, "outcome")) ?? "success";
function begin(flags, owner) {
  const request = (0, import_chunk_KGWHYERX.shellRequest)(flags);
  log.progress("Looking for saved work\u2026");
  return (0, import_chunk_ZRX27SKW.start)({ ...request, ...(0, import_chunk_ZRX27SKW.entryScripts)(), startedAt: (0, import_chunk_ZRX27SKW.processStart)(), owner }, import_chunk_TFHXCEAF.services);
}
async function start2(flags) {
  const started = await begin(flags);
  const briefing = started.running && `The agent's briefing is in ${started.running.briefingFile}`;
  (0, import_chunk_TFHXCEAF.print)(flags.json, (0, import_chunk_5QFPMGNA.startOutputs)(started), (0, import_chunk_WKCTBL2I.paragraphs)(report(started), briefing));
  if (!started.running) (0, import_chunk_TFHXCEAF.exitWith)("stopped");
}
function judge(folder, flags) {
  const given = import_chunk_PMVSAFOG.GATE_INPUTS.filter((name) => (0, import_chunk_PMVSAFOG.flagValue)(flags, name)?.trim());
  const policy = Object.fromEntries(given.map((name) => [name, (0, import_chunk_FM4YWBYL.parseInput)(name, (0, import_chunk_PMVSAFOG.flagValue)(flags, name))]));
  return (0, import_chunk_SKAOZEXX.gate)({ folder, policy, outcome: outcomeOf(flags) }, import_chunk_TFHXCEAF.services);
}
async function gate2(flags) {
  const result = await judge((0, import_chunk_TFHXCEAF.passFolder)(flags.path), flags);
  if (flags.json ?? result.reason === "complete") (0, import_chunk_TFHXCEAF.print)(flags.json, (0, import_chunk_5QFPMGNA.gateOutputs)(result), (0, import_chunk_5QFPMGNA.describeGate)(result));
  if (result.reason === "complete") return;
  log.error((0, import_chunk_5QFPMGNA.describeGate)(result));
  (0, import_chunk_TFHXCEAF.exitWith)("failed");
}
async function finish2(flags) {
  const outcome = outcomeOf(flags);
  const context = join2("steady", flags.path);
  if (context.pass.host.kind === "workflow")
    throw (0, import_chunk_3DYYIPKJ.badInput)("This pass belongs to the action, and the action's post step finishes it.");
  log.progress("Finishing the pass\u2026");
  const finished = await (0, import_chunk_VZDYLQET.finish)(context, outcome);
  (0, import_chunk_TFHXCEAF.print)(flags.json, { ending: finished.ending, notice: finished.notice }, report(finished));
  if (finished.failure) throw finished.failure;
}
async function runWholePass(command, flags) {
  const started = await begin(flags, (0, import_chunk_QSBMPSML.identify)(process.pid));
  log.progress(`${report(started)}
`);
  if (!started.running) {
    (0, import_chunk_TFHXCEAF.exitWith)("stopped");
    return;
  }
  const { folder } = started.running;
  const context = () => (0, import_chunk_PLE553WU.joinPass)((0, import_chunk_UDQPZSMS.openPass)(folder), import_chunk_TFHXCEAF.services, "steady");
  let outcome = "failure";
  let finished;
  try {
    const { result, exitCode } = await runAgent(context(), command);
    process.exitCode = exitCode;
    if (result.state === "interrupted") outcome = "cancelled";
    else if (exitCode === 0 && (await judge(folder, flags)).reason === "complete") outcome = "success";
    else if (exitCode === 0) (0, import_chunk_TFHXCEAF.exitWith)("failed");
  } finally {
    finished = await (0, import_chunk_VZDYLQET.finish)(context(), outcome);
    log.progress(`
${report(finished)}`);
  }
  if (finished.failure) throw finished.failure;
}
async function run(command, flags) {
  const given = Object.keys(flags).filter((name) => name !== "path");
  const inside = (0, import_chunk_56VMOPZO.variable)("CHECKPOINT_PASS") !== void 0;
  if (given.length > 0 && !inside) return runWholePass(command, flags);
  if (given.length > 0)
    throw (0, import_chunk_3DYYIPKJ.badInput)(
      "A pass is already under way, and its start fixed the settings. Use `checkpoint run -- AGENT` alone."
    );
  process.exitCode = (await runAgent(join2("steady", flags.path), command)).exitCode;
}
async function save2() {
  const context = join2("steady");
  log.progress("Saving\u2026");
  const snapshot = await (0, import_chunk_DVGEU4KQ.save)(context, "command");
  if (!snapshot) {
    log.info(
      context.pass.pull?.fork ? "Not saved: a fork's pull request cannot be checkpointed." : "There is nothing to save."
    );
    return;
  }
  const { branch, commit, changes, omissions, settled } = snapshot;
  const what = `${(0, import_chunk_QSBMPSML.missingWork)(omissions).length > 0 ? "part of the work, " : ""}${(0, import_chunk_3DYYIPKJ.count)(changes.length, "file")}`;
  log.info(`Saved ${what} to ${(0, import_chunk_3DYYIPKJ.code)(branch)} at ${(0, import_chunk_3DYYIPKJ.code)((0, import_chunk_3DYYIPKJ.shortId)(commit))}${settled ? "" : ", as unsettled"}.`);
  for (const omission of omissions.slice(0, 50)) log.warn(`Left out ${(0, import_chunk_QSBMPSML.describeOmission)(omission)}.`);
}
async function hold2(command, flags) {
  if ((flags.release ?? false) === command.length > 0)
    throw (0, import_chunk_3DYYIPKJ.badInput)("Give either a command after `--`, or `--release`.");
  if (flags.release) log.info(`Released ${(0, import_chunk_3DYYIPKJ.count)(releaseHolds(join2("steady")), "hold")}.`);
  else process.exitCode = await hold(join2("steady"), command);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  finish,
  gate,
  hold,
  run,
  save,
  start
});
