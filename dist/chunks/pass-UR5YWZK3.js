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
var import_chunk_JWC7JMKH = require("./chunk-JWC7JMKH.js");
var import_chunk_KQQ5FCIF = require("./chunk-KQQ5FCIF.js");
var import_chunk_EVM3K7VL = require("./chunk-EVM3K7VL.js");
var import_chunk_WOE6BVD4 = require("./chunk-WOE6BVD4.js");
var import_chunk_CSS7F6BF = require("./chunk-CSS7F6BF.js");
var import_chunk_KNKAEJMM = require("./chunk-KNKAEJMM.js");
var import_chunk_TQMNMOJW = require("./chunk-TQMNMOJW.js");
var import_chunk_M5DMTIRR = require("./chunk-M5DMTIRR.js");
var import_chunk_XO3D6VGS = require("./chunk-XO3D6VGS.js");
var import_chunk_KUDW73VM = require("./chunk-KUDW73VM.js");
var import_chunk_5TGRG7V3 = require("./chunk-5TGRG7V3.js");
var import_chunk_WEOU3H7O = require("./chunk-WEOU3H7O.js");
var import_chunk_4YOSTWCK = require("./chunk-4YOSTWCK.js");
var import_chunk_OFWQW6VU = require("./chunk-OFWQW6VU.js");
var import_chunk_O4SGYSGT = require("./chunk-O4SGYSGT.js");
var import_chunk_5P3JAO7H = require("./chunk-5P3JAO7H.js");
var import_chunk_4HVRMDJN = require("./chunk-4HVRMDJN.js");
var import_chunk_PPH5VYZG = require("./chunk-PPH5VYZG.js");
var import_chunk_MXU7PDKV = require("./chunk-MXU7PDKV.js");
var import_chunk_ZRDQ4DAS = require("./chunk-ZRDQ4DAS.js");
var import_chunk_POFE7AYU = require("./chunk-POFE7AYU.js");
var import_chunk_GTSMKGYR = require("./chunk-GTSMKGYR.js");
var import_chunk_TGFOTYJL = require("./chunk-TGFOTYJL.js");
var import_chunk_FDVRGPZZ = require("./chunk-FDVRGPZZ.js");
var import_chunk_SYJEAO6F = require("./chunk-SYJEAO6F.js");
var import_chunk_F7GVS53P = require("./chunk-F7GVS53P.js");
var import_chunk_FUGPQEZ7 = require("./chunk-FUGPQEZ7.js");
var import_chunk_BIX6L7GP = require("./chunk-BIX6L7GP.js");
var import_chunk_STPCGI3Q = require("./chunk-STPCGI3Q.js");
var import_chunk_ZOYWD5SH = require("./chunk-ZOYWD5SH.js");
var import_chunk_ZHVP3G3L = require("./chunk-ZHVP3G3L.js");
var import_chunk_DNTL4JEI = require("./chunk-DNTL4JEI.js");
var import_chunk_J6RWSX4Y = require("./chunk-J6RWSX4Y.js");
var import_chunk_HTCRBXBY = require("./chunk-HTCRBXBY.js");
var import_chunk_HS3COY7H = require("./chunk-HS3COY7H.js");
var import_chunk_W62C55AJ = require("./chunk-W62C55AJ.js");
var import_chunk_INWCRANT = require("./chunk-INWCRANT.js");
var import_chunk_W65OJZJ5 = require("./chunk-W65OJZJ5.js");
var import_chunk_56VMOPZO = require("./chunk-56VMOPZO.js");
var import_chunk_NVTWBDVJ = require("./chunk-NVTWBDVJ.js");
var import_chunk_UYB2T5AI = require("./chunk-UYB2T5AI.js");
var import_chunk_5N2WHEHC = require("./chunk-5N2WHEHC.js");
var import_chunk_MWSIULRZ = require("./chunk-MWSIULRZ.js");
var import_chunk_JJCWHPES = require("./chunk-JJCWHPES.js");
var import_chunk_6D2EUVJ2 = require("./chunk-6D2EUVJ2.js");
var import_chunk_OZZOB67Y = require("./chunk-OZZOB67Y.js");
var import_chunk_KXZH6EJT = require("./chunk-KXZH6EJT.js");
var import_chunk_4VIVRXLS = require("./chunk-4VIVRXLS.js");
var import_chunk_K22KJLMJ = require("./chunk-K22KJLMJ.js");
var import_chunk_LUXE3XYK = require("./chunk-LUXE3XYK.js");
var import_chunk_KDZJPWEZ = require("./chunk-KDZJPWEZ.js");
var import_chunk_ZRXA5CPP = require("./chunk-ZRXA5CPP.js");
var import_chunk_U6WIE4PR = require("./chunk-U6WIE4PR.js");
var import_chunk_22ZTVYGA = require("./chunk-22ZTVYGA.js");
var import_chunk_VZLCVOUE = require("./chunk-VZLCVOUE.js");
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
async function hold(session, command) {
  const marker = session.files.holds.slot((0, import_node_crypto.randomUUID)());
  await (0, import_chunk_FDVRGPZZ.asSaver)(session, async () => {
    await (0, import_chunk_FDVRGPZZ.saveCurrent)(session, "hold").catch((error) => {
      session.log.warn((0, import_chunk_FDVRGPZZ.notSaved)(session, error).message);
    });
    marker.write({ since: Date.now() });
  });
  return catchingSignals(async (signalled) => {
    const child = await (0, import_chunk_DNTL4JEI.startProgram)(command, { ownGroup: false }).catch((error) => {
      marker.clear();
      throw error;
    });
    const signal = await Promise.race([signalled, child.ended.then(() => void 0)]);
    if (signal) child.kill(signal);
    const { code: code2, signalled: killed } = await child.ended;
    if (signal ?? (killed || [129, 130, 137, 143].includes(code2))) {
      session.log.warn("The command was killed. Put the files right, then run `checkpoint hold --release`.");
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
var LONGEST_GRACE = 5 * import_chunk_KXZH6EJT.SECOND;
var LONGEST_TIMER = 2 ** 31 - 1;
async function supervise(session, command, signalled) {
  const { pass, files } = session;
  const stopped = { result: { state: "deadline" }, exitCode: import_chunk_KDZJPWEZ.EXIT_CODES.deadline.code };
  const left = (pass.deadline ?? Infinity) - Date.now();
  if (left <= 0) return stopped;
  const mark = (0, import_node_crypto2.randomUUID)();
  const env = {
    CHECKPOINT_RUN: mark,
    CHECKPOINT_PASS: files.folder,
    CHECKPOINT_BRIEFING: files.briefing,
    PATH: [(0, import_node_path.join)(files.folder, "bin"), process.env.PATH].join(import_node_path.delimiter)
  };
  const agent = await (0, import_chunk_DNTL4JEI.startProgram)(command, { ownGroup: true, env });
  files.run.write({ result: { state: "running" }, runner: (0, import_chunk_J6RWSX4Y.identify)(process.pid), agent: agent.id, mark });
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
  await (0, import_chunk_J6RWSX4Y.endGroup)(agent.id, Math.min(LONGEST_GRACE, Math.max(import_chunk_KXZH6EJT.SECOND / 2, reserve / 4)), mark);
  return outcome;
}
function runAgent(session, command) {
  const { pass, files, log: log2 } = session;
  const record = (result) => {
    files.run.write({ result, runner: (0, import_chunk_J6RWSX4Y.identify)(process.pid), mark: (0, import_node_crypto2.randomUUID)() });
    if (result.state !== "exited" || result.code !== 0)
      for (const id of files.claims.ids()) files.claims.slot(id).clear();
  };
  return catchingSignals(async (signalled) => {
    files.secrets.slot((0, import_node_crypto2.randomUUID)()).write({ values: (0, import_chunk_4VIVRXLS.secretsInEnvironment)(process.env) });
    if (files.gate.read()?.open) {
      files.gate.write({ open: false, reason: "unsettled", detail: "an agent ran after the gate; run the gate again" });
      await (0, import_chunk_GTSMKGYR.startWatchdog)(session);
    }
    const outcome = await supervise(session, command, signalled).catch((error) => {
      record({ state: "exited", code: import_chunk_KDZJPWEZ.EXIT_CODES.notFound.code });
      throw error;
    });
    record(outcome.result);
    const atDeadline = outcome.result.state === "deadline";
    if (atDeadline)
      log2.progress(`The agent was stopped at its deadline, ${(0, import_chunk_KXZH6EJT.describeDuration)(Date.now() - pass.startedAt)} in.`);
    await (0, import_chunk_FDVRGPZZ.save)(session, atDeadline ? "deadline" : "command").catch((error) => {
      log2.warn((0, import_chunk_KDZJPWEZ.explain)(error));
    });
    return outcome;
  });
}
var { log } = import_chunk_W65OJZJ5.services;
var join2 = (pace, path) => (0, import_chunk_TGFOTYJL.joinPass)((0, import_chunk_W65OJZJ5.currentPass)(path), import_chunk_W65OJZJ5.services, pace);
var report = ({ notice, remark }) => (0, import_chunk_PPH5VYZG.plainNotice)((0, import_chunk_POFE7AYU.paragraphs)(notice, remark));
var outcomeOf = (flags) => (0, import_chunk_NVTWBDVJ.parseInput)("outcome", (0, import_chunk_INWCRANT.flagValue)(flags, "outcome")) ?? "success";
function begin(flags, owner) {
  const request = (0, import_chunk_TQMNMOJW.shellRequest)(flags);
  log.progress("Looking for saved work\u2026");
  return (0, import_chunk_M5DMTIRR.start)({ ...request, ...(0, import_chunk_M5DMTIRR.entryScripts)(), startedAt: (0, import_chunk_M5DMTIRR.processStart)(), owner }, import_chunk_W65OJZJ5.services);
}
async function start2(flags) {
  const started = await begin(flags);
  const briefing = started.running && `The agent's briefing is in ${started.running.briefingFile}`;
  (0, import_chunk_W65OJZJ5.print)(flags.json, (0, import_chunk_XO3D6VGS.startOutputs)(started), (0, import_chunk_POFE7AYU.paragraphs)(report(started), briefing));
  if (!started.running) (0, import_chunk_W65OJZJ5.exitWith)("stopped");
}
function judge(folder, flags) {
  const given = import_chunk_INWCRANT.GATE_INPUTS.filter((name) => (0, import_chunk_INWCRANT.flagValue)(flags, name)?.trim());
  const policy = Object.fromEntries(given.map((name) => [name, (0, import_chunk_NVTWBDVJ.parseInput)(name, (0, import_chunk_INWCRANT.flagValue)(flags, name))]));
  return (0, import_chunk_JWC7JMKH.gate)({ folder, policy, outcome: outcomeOf(flags) }, import_chunk_W65OJZJ5.services);
}
async function gate2(flags) {
  const result = await judge((0, import_chunk_W65OJZJ5.passFolder)(flags.path), flags);
  if (flags.json ?? result.reason === "complete") (0, import_chunk_W65OJZJ5.print)(flags.json, (0, import_chunk_XO3D6VGS.gateOutputs)(result), (0, import_chunk_XO3D6VGS.describeGate)(result));
  if (result.reason === "complete") return;
  log.error((0, import_chunk_XO3D6VGS.describeGate)(result));
  (0, import_chunk_W65OJZJ5.exitWith)("failed");
}
async function finish2(flags) {
  const outcome = outcomeOf(flags);
  const session = join2("steady", flags.path);
  if (session.pass.host.kind === "workflow")
    throw (0, import_chunk_KDZJPWEZ.badInput)("This pass belongs to the action, and the action's post step finishes it.");
  log.progress("Finishing the pass\u2026");
  const finished = await (0, import_chunk_KQQ5FCIF.finish)(session, outcome);
  (0, import_chunk_W65OJZJ5.print)(flags.json, { ending: finished.ending, notice: finished.notice }, report(finished));
  if (finished.failure) throw finished.failure;
}
async function runWholePass(command, flags) {
  const started = await begin(flags, (0, import_chunk_J6RWSX4Y.identify)(process.pid));
  log.progress(`${report(started)}
`);
  if (!started.running) {
    (0, import_chunk_W65OJZJ5.exitWith)("stopped");
    return;
  }
  const { folder } = started.running;
  const session = () => (0, import_chunk_TGFOTYJL.joinPass)((0, import_chunk_MWSIULRZ.openPass)(folder), import_chunk_W65OJZJ5.services, "steady");
  let outcome = "failure";
  let finished;
  try {
    const { result, exitCode } = await runAgent(session(), command);
    process.exitCode = exitCode;
    if (result.state === "interrupted") outcome = "cancelled";
    else if (exitCode === 0 && (await judge(folder, flags)).reason === "complete") outcome = "success";
    else if (exitCode === 0) (0, import_chunk_W65OJZJ5.exitWith)("failed");
  } finally {
    finished = await (0, import_chunk_KQQ5FCIF.finish)(session(), outcome);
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
    throw (0, import_chunk_KDZJPWEZ.badInput)(
      "A pass is already under way, and its start fixed the settings. Use `checkpoint run -- AGENT` alone."
    );
  process.exitCode = (await runAgent(join2("steady", flags.path), command)).exitCode;
}
async function save2() {
  const session = join2("steady");
  log.progress("Saving\u2026");
  const snapshot = await (0, import_chunk_FDVRGPZZ.save)(session, "command");
  if (!snapshot) {
    log.info(
      session.pass.pull?.fork ? "Not saved: a fork's pull request cannot be checkpointed." : "There is nothing to save."
    );
    return;
  }
  const { branch, commit, changes, omissions, settled } = snapshot;
  const what = `${(0, import_chunk_W62C55AJ.missingWork)(omissions)[0] ? "part of the work, " : ""}${(0, import_chunk_KDZJPWEZ.count)(changes.length, "file")}`;
  log.info(`Saved ${what} to ${(0, import_chunk_KDZJPWEZ.code)(branch)} at ${(0, import_chunk_KDZJPWEZ.code)((0, import_chunk_KDZJPWEZ.shortId)(commit))}${settled ? "" : ", as unsettled"}.`);
  for (const omission of omissions.slice(0, 50)) log.warn(`Left out ${(0, import_chunk_W62C55AJ.describeOmission)(omission)}.`);
}
async function hold2(command, flags) {
  if ((flags.release ?? false) === command.length > 0)
    throw (0, import_chunk_KDZJPWEZ.badInput)("Give either a command after `--`, or `--release`.");
  if (flags.release) log.info(`Released ${(0, import_chunk_KDZJPWEZ.count)(releaseHolds(join2("steady")), "hold")}.`);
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
