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
var import_chunk_MLJ7YEFN = require("./chunk-MLJ7YEFN.js");
var import_chunk_5B6P377V = require("./chunk-5B6P377V.js");
var import_chunk_24X5KJQC = require("./chunk-24X5KJQC.js");
var import_chunk_ZA4NE2NQ = require("./chunk-ZA4NE2NQ.js");
var import_chunk_5CFN22BL = require("./chunk-5CFN22BL.js");
var import_chunk_6H6OWICF = require("./chunk-6H6OWICF.js");
var import_chunk_CDYI5NOH = require("./chunk-CDYI5NOH.js");
var import_chunk_T5JINAAZ = require("./chunk-T5JINAAZ.js");
var import_chunk_LRG6HOE5 = require("./chunk-LRG6HOE5.js");
var import_chunk_BZJZJACI = require("./chunk-BZJZJACI.js");
var import_chunk_F7K4CC7F = require("./chunk-F7K4CC7F.js");
var import_chunk_IUG2MJH2 = require("./chunk-IUG2MJH2.js");
var import_chunk_OQ2NIPUA = require("./chunk-OQ2NIPUA.js");
var import_chunk_H4LMCXR6 = require("./chunk-H4LMCXR6.js");
var import_chunk_TSTJF2WL = require("./chunk-TSTJF2WL.js");
var import_chunk_5P3JAO7H = require("./chunk-5P3JAO7H.js");
var import_chunk_BDKEAUBS = require("./chunk-BDKEAUBS.js");
var import_chunk_KTFWGX3U = require("./chunk-KTFWGX3U.js");
var import_chunk_MXU7PDKV = require("./chunk-MXU7PDKV.js");
var import_chunk_QNSMVW7L = require("./chunk-QNSMVW7L.js");
var import_chunk_3DPAK4BF = require("./chunk-3DPAK4BF.js");
var import_chunk_RDMI64FD = require("./chunk-RDMI64FD.js");
var import_chunk_Q5FF5OPR = require("./chunk-Q5FF5OPR.js");
var import_chunk_ZI3TNJF4 = require("./chunk-ZI3TNJF4.js");
var import_chunk_FCCTZJLJ = require("./chunk-FCCTZJLJ.js");
var import_chunk_TLL6B22Z = require("./chunk-TLL6B22Z.js");
var import_chunk_MANQJM6U = require("./chunk-MANQJM6U.js");
var import_chunk_STPCGI3Q = require("./chunk-STPCGI3Q.js");
var import_chunk_IJXFHJOS = require("./chunk-IJXFHJOS.js");
var import_chunk_GWVAKTBZ = require("./chunk-GWVAKTBZ.js");
var import_chunk_SIFRZXN3 = require("./chunk-SIFRZXN3.js");
var import_chunk_UB6IN6H5 = require("./chunk-UB6IN6H5.js");
var import_chunk_ITLR66NP = require("./chunk-ITLR66NP.js");
var import_chunk_4DRPCB46 = require("./chunk-4DRPCB46.js");
var import_chunk_ZC7QNHMV = require("./chunk-ZC7QNHMV.js");
var import_chunk_Z6ZNQ2QQ = require("./chunk-Z6ZNQ2QQ.js");
var import_chunk_4L7YKVMA = require("./chunk-4L7YKVMA.js");
var import_chunk_56VMOPZO = require("./chunk-56VMOPZO.js");
var import_chunk_5OVNGIRX = require("./chunk-5OVNGIRX.js");
var import_chunk_UYB2T5AI = require("./chunk-UYB2T5AI.js");
var import_chunk_IU64P565 = require("./chunk-IU64P565.js");
var import_chunk_IAGYXXMU = require("./chunk-IAGYXXMU.js");
var import_chunk_MQYKFKU2 = require("./chunk-MQYKFKU2.js");
var import_chunk_3GAZ5LUJ = require("./chunk-3GAZ5LUJ.js");
var import_chunk_JV7XAKR7 = require("./chunk-JV7XAKR7.js");
var import_chunk_GDGYAUIS = require("./chunk-GDGYAUIS.js");
var import_chunk_4VIVRXLS = require("./chunk-4VIVRXLS.js");
var import_chunk_K22KJLMJ = require("./chunk-K22KJLMJ.js");
var import_chunk_JC6DX2EX = require("./chunk-JC6DX2EX.js");
var import_chunk_V5M66XOS = require("./chunk-V5M66XOS.js");
var import_chunk_ZRXA5CPP = require("./chunk-ZRXA5CPP.js");
var import_chunk_3QLMD3I6 = require("./chunk-3QLMD3I6.js");
var import_chunk_ITUZQG74 = require("./chunk-ITUZQG74.js");
var import_chunk_JGZ7KM2E = require("./chunk-JGZ7KM2E.js");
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
  await (0, import_chunk_ZI3TNJF4.withSaveLock)(context, async () => {
    await (0, import_chunk_ZI3TNJF4.saveCurrent)(context, "hold").catch((error) => {
      context.log.warn((0, import_chunk_ZI3TNJF4.notSaved)(context, error).message);
    });
    marker.write({ since: Date.now() });
  });
  return catchingSignals(async (signalled) => {
    const child = await (0, import_chunk_SIFRZXN3.startProgram)(command, { ownGroup: false }).catch((error) => {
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
var LONGEST_GRACE = 5 * import_chunk_GDGYAUIS.SECOND;
var LONGEST_TIMER = 2 ** 31 - 1;
async function supervise(context, command, signalled) {
  const { pass, files } = context;
  const stopped = { result: { state: "deadline" }, exitCode: import_chunk_V5M66XOS.EXIT_CODES.deadline.code };
  const left = (pass.deadline ?? Infinity) - Date.now();
  if (left <= 0) return stopped;
  const mark = (0, import_node_crypto2.randomUUID)();
  const env = {
    CHECKPOINT_RUN: mark,
    CHECKPOINT_PASS: files.folder,
    CHECKPOINT_BRIEFING: files.briefing,
    PATH: [(0, import_node_path.join)(files.folder, "bin"), process.env.PATH].join(import_node_path.delimiter)
  };
  const agent = await (0, import_chunk_SIFRZXN3.startProgram)(command, { ownGroup: true, env });
  files.run.write({ result: { state: "running" }, runner: (0, import_chunk_UB6IN6H5.identify)(process.pid), agent: agent.id, mark });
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
  await (0, import_chunk_UB6IN6H5.endGroup)(agent.id, Math.min(LONGEST_GRACE, Math.max(import_chunk_GDGYAUIS.SECOND / 2, reserve / 4)), mark);
  return outcome;
}
function runAgent(context, command) {
  const { pass, files, log: log2 } = context;
  const record = (result) => {
    files.run.write({ result, runner: (0, import_chunk_UB6IN6H5.identify)(process.pid), mark: (0, import_node_crypto2.randomUUID)() });
    if (result.state !== "exited" || result.code !== 0)
      for (const id of files.claims.ids()) files.claims.slot(id).clear();
  };
  return catchingSignals(async (signalled) => {
    files.secrets.slot((0, import_node_crypto2.randomUUID)()).write({ values: (0, import_chunk_4VIVRXLS.secretsInEnvironment)(process.env) });
    if (files.gate.read()?.open) {
      files.gate.write({ open: false, reason: "unsettled", detail: "an agent ran after the gate; run the gate again" });
      await (0, import_chunk_RDMI64FD.startWatchdog)(context);
    }
    const outcome = await supervise(context, command, signalled).catch((error) => {
      record({ state: "exited", code: import_chunk_V5M66XOS.EXIT_CODES.notFound.code });
      throw error;
    });
    record(outcome.result);
    const atDeadline = outcome.result.state === "deadline";
    if (atDeadline)
      log2.progress(`The agent was stopped at its deadline, ${(0, import_chunk_GDGYAUIS.describeDuration)(Date.now() - pass.startedAt)} in.`);
    await (0, import_chunk_ZI3TNJF4.save)(context, atDeadline ? "deadline" : "command").catch((error) => {
      log2.warn((0, import_chunk_V5M66XOS.explain)(error));
    });
    return outcome;
  });
}
var { log } = import_chunk_4L7YKVMA.services;
var join2 = (pace, path) => (0, import_chunk_Q5FF5OPR.joinPass)((0, import_chunk_4L7YKVMA.currentPass)(path), import_chunk_4L7YKVMA.services, pace);
var report = ({ notice, remark }) => (0, import_chunk_KTFWGX3U.plainNotice)((0, import_chunk_3DPAK4BF.paragraphs)(notice, remark));
var outcomeOf = (flags) => (0, import_chunk_5OVNGIRX.parseInput)("outcome", (0, import_chunk_Z6ZNQ2QQ.flagValue)(flags, "outcome")) ?? "success";
function begin(flags, owner) {
  const request = (0, import_chunk_CDYI5NOH.shellRequest)(flags);
  log.progress("Looking for saved work\u2026");
  return (0, import_chunk_T5JINAAZ.start)({ ...request, ...(0, import_chunk_T5JINAAZ.entryScripts)(), startedAt: (0, import_chunk_T5JINAAZ.processStart)(), owner }, import_chunk_4L7YKVMA.services);
}
async function start2(flags) {
  const started = await begin(flags);
  const briefing = started.running && `The agent's briefing is in ${started.running.briefingFile}`;
  (0, import_chunk_4L7YKVMA.print)(flags.json, (0, import_chunk_LRG6HOE5.startOutputs)(started), (0, import_chunk_3DPAK4BF.paragraphs)(report(started), briefing));
  if (!started.running) (0, import_chunk_4L7YKVMA.exitWith)("stopped");
}
function judge(folder, flags) {
  const given = import_chunk_Z6ZNQ2QQ.GATE_INPUTS.filter((name) => (0, import_chunk_Z6ZNQ2QQ.flagValue)(flags, name)?.trim());
  const policy = Object.fromEntries(given.map((name) => [name, (0, import_chunk_5OVNGIRX.parseInput)(name, (0, import_chunk_Z6ZNQ2QQ.flagValue)(flags, name))]));
  return (0, import_chunk_MLJ7YEFN.gate)({ folder, policy, outcome: outcomeOf(flags) }, import_chunk_4L7YKVMA.services);
}
async function gate2(flags) {
  const result = await judge((0, import_chunk_4L7YKVMA.passFolder)(flags.path), flags);
  if (flags.json ?? result.reason === "complete") (0, import_chunk_4L7YKVMA.print)(flags.json, (0, import_chunk_LRG6HOE5.gateOutputs)(result), (0, import_chunk_LRG6HOE5.describeGate)(result));
  if (result.reason === "complete") return;
  log.error((0, import_chunk_LRG6HOE5.describeGate)(result));
  (0, import_chunk_4L7YKVMA.exitWith)("failed");
}
async function finish2(flags) {
  const outcome = outcomeOf(flags);
  const context = join2("steady", flags.path);
  if (context.pass.host.kind === "workflow")
    throw (0, import_chunk_V5M66XOS.badInput)("This pass belongs to the action, and the action's post step finishes it.");
  log.progress("Finishing the pass\u2026");
  const finished = await (0, import_chunk_24X5KJQC.finish)(context, outcome);
  (0, import_chunk_4L7YKVMA.print)(flags.json, { ending: finished.ending, notice: finished.notice }, report(finished));
  if (finished.failure) throw finished.failure;
}
async function runWholePass(command, flags) {
  const started = await begin(flags, (0, import_chunk_UB6IN6H5.identify)(process.pid));
  log.progress(`${report(started)}
`);
  if (!started.running) {
    (0, import_chunk_4L7YKVMA.exitWith)("stopped");
    return;
  }
  const { folder } = started.running;
  const context = () => (0, import_chunk_Q5FF5OPR.joinPass)((0, import_chunk_IAGYXXMU.openPass)(folder), import_chunk_4L7YKVMA.services, "steady");
  let outcome = "failure";
  let finished;
  try {
    const { result, exitCode } = await runAgent(context(), command);
    process.exitCode = exitCode;
    if (result.state === "interrupted") outcome = "cancelled";
    else if (exitCode === 0 && (await judge(folder, flags)).reason === "complete") outcome = "success";
    else if (exitCode === 0) (0, import_chunk_4L7YKVMA.exitWith)("failed");
  } finally {
    finished = await (0, import_chunk_24X5KJQC.finish)(context(), outcome);
    log.progress(`
${report(finished)}`);
  }
  if (finished.failure) throw finished.failure;
}
async function run(command, flags) {
  const given = Object.keys(flags).filter((name) => name !== "path");
  const inside = (0, import_chunk_56VMOPZO.variable)("CHECKPOINT_PASS") !== void 0;
  if (given[0] && !inside) return runWholePass(command, flags);
  if (given[0])
    throw (0, import_chunk_V5M66XOS.badInput)(
      "A pass is already under way, and its start fixed the settings. Use `checkpoint run -- AGENT` alone."
    );
  process.exitCode = (await runAgent(join2("steady", flags.path), command)).exitCode;
}
async function save2() {
  const context = join2("steady");
  log.progress("Saving\u2026");
  const snapshot = await (0, import_chunk_ZI3TNJF4.save)(context, "command");
  if (!snapshot) {
    log.info(
      context.pass.pull?.fork ? "Not saved: a fork's pull request cannot be checkpointed." : "There is nothing to save."
    );
    return;
  }
  const { branch, commit, changes, omissions, settled } = snapshot;
  const what = `${(0, import_chunk_ZC7QNHMV.missingWork)(omissions)[0] ? "part of the work, " : ""}${(0, import_chunk_V5M66XOS.count)(changes.length, "file")}`;
  log.info(`Saved ${what} to ${(0, import_chunk_V5M66XOS.code)(branch)} at ${(0, import_chunk_V5M66XOS.code)((0, import_chunk_V5M66XOS.shortId)(commit))}${settled ? "" : ", as unsettled"}.`);
  for (const omission of omissions.slice(0, 50)) log.warn(`Left out ${(0, import_chunk_ZC7QNHMV.describeOmission)(omission)}.`);
}
async function hold2(command, flags) {
  if ((flags.release ?? false) === command.length > 0)
    throw (0, import_chunk_V5M66XOS.badInput)("Give either a command after `--`, or `--release`.");
  if (flags.release) log.info(`Released ${(0, import_chunk_V5M66XOS.count)(releaseHolds(join2("steady")), "hold")}.`);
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
