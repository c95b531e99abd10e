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
var import_chunk_FU34XI67 = require("./chunk-FU34XI67.js");
var import_chunk_OTWSBOJU = require("./chunk-OTWSBOJU.js");
var import_chunk_NMKNLTBF = require("./chunk-NMKNLTBF.js");
var import_chunk_ABPQGTHS = require("./chunk-ABPQGTHS.js");
var import_chunk_G4KZVNT7 = require("./chunk-G4KZVNT7.js");
var import_chunk_NQMSWCHK = require("./chunk-NQMSWCHK.js");
var import_chunk_LV72ZHCW = require("./chunk-LV72ZHCW.js");
var import_chunk_SOZ73ITA = require("./chunk-SOZ73ITA.js");
var import_chunk_7N27TKKO = require("./chunk-7N27TKKO.js");
var import_chunk_5PAEBNLF = require("./chunk-5PAEBNLF.js");
var import_chunk_IIQY5LK3 = require("./chunk-IIQY5LK3.js");
var import_chunk_34HENQIY = require("./chunk-34HENQIY.js");
var import_chunk_JNEYC5WG = require("./chunk-JNEYC5WG.js");
var import_chunk_PGRF52ZC = require("./chunk-PGRF52ZC.js");
var import_chunk_OMYYFRSK = require("./chunk-OMYYFRSK.js");
var import_chunk_5P3JAO7H = require("./chunk-5P3JAO7H.js");
var import_chunk_KOV5HVRD = require("./chunk-KOV5HVRD.js");
var import_chunk_ZDL5IVUL = require("./chunk-ZDL5IVUL.js");
var import_chunk_MXU7PDKV = require("./chunk-MXU7PDKV.js");
var import_chunk_UWTIOOP7 = require("./chunk-UWTIOOP7.js");
var import_chunk_IQWO66VI = require("./chunk-IQWO66VI.js");
var import_chunk_BWNNMGJJ = require("./chunk-BWNNMGJJ.js");
var import_chunk_KN3CCO4E = require("./chunk-KN3CCO4E.js");
var import_chunk_C5FPK4NP = require("./chunk-C5FPK4NP.js");
var import_chunk_EJPIWV7X = require("./chunk-EJPIWV7X.js");
var import_chunk_TLMDU7CY = require("./chunk-TLMDU7CY.js");
var import_chunk_XU5WZ3TD = require("./chunk-XU5WZ3TD.js");
var import_chunk_VVYIC37H = require("./chunk-VVYIC37H.js");
var import_chunk_ESOWSFZ6 = require("./chunk-ESOWSFZ6.js");
var import_chunk_553AZVBP = require("./chunk-553AZVBP.js");
var import_chunk_3HJGO2LB = require("./chunk-3HJGO2LB.js");
var import_chunk_2ULVJBOL = require("./chunk-2ULVJBOL.js");
var import_chunk_5WWA73XM = require("./chunk-5WWA73XM.js");
var import_chunk_ZPMINQUC = require("./chunk-ZPMINQUC.js");
var import_chunk_YTXHQCZY = require("./chunk-YTXHQCZY.js");
var import_chunk_W4SR5HFJ = require("./chunk-W4SR5HFJ.js");
var import_chunk_HUXWPBQA = require("./chunk-HUXWPBQA.js");
var import_chunk_ZBTVJBO2 = require("./chunk-ZBTVJBO2.js");
var import_chunk_56VMOPZO = require("./chunk-56VMOPZO.js");
var import_chunk_TZK23SG3 = require("./chunk-TZK23SG3.js");
var import_chunk_XOLZV4AX = require("./chunk-XOLZV4AX.js");
var import_chunk_PSFZKUVC = require("./chunk-PSFZKUVC.js");
var import_chunk_GFT7FALJ = require("./chunk-GFT7FALJ.js");
var import_chunk_3DHL7XJN = require("./chunk-3DHL7XJN.js");
var import_chunk_6D2EUVJ2 = require("./chunk-6D2EUVJ2.js");
var import_chunk_RWA73LXN = require("./chunk-RWA73LXN.js");
var import_chunk_H6WFXXJG = require("./chunk-H6WFXXJG.js");
var import_chunk_BGZX34H2 = require("./chunk-BGZX34H2.js");
var import_chunk_K22KJLMJ = require("./chunk-K22KJLMJ.js");
var import_chunk_JB3LARD4 = require("./chunk-JB3LARD4.js");
var import_chunk_7MFLUHOZ = require("./chunk-7MFLUHOZ.js");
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
  await (0, import_chunk_C5FPK4NP.asSaver)(session, async () => {
    await (0, import_chunk_C5FPK4NP.saveCurrent)(session, "hold").catch((error) => {
      session.log.warn((0, import_chunk_C5FPK4NP.notSaved)(session, error).message);
    });
    marker.write({ since: Date.now() });
  });
  return catchingSignals(async (signalled) => {
    const child = await (0, import_chunk_2ULVJBOL.startProgram)(command, { ownGroup: false }).catch((error) => {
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
var LONGEST_GRACE = 5 * import_chunk_H6WFXXJG.SECOND;
var LONGEST_TIMER = 2 ** 31 - 1;
async function supervise(session, command, signalled) {
  const { pass, files } = session;
  const stopped = { result: { state: "deadline" }, exitCode: import_chunk_7MFLUHOZ.EXIT_CODES.deadline.code };
  const left = (pass.deadline ?? Infinity) - Date.now();
  if (left <= 0) return stopped;
  const mark = (0, import_node_crypto2.randomUUID)();
  const env = {
    CHECKPOINT_RUN: mark,
    CHECKPOINT_PASS: files.folder,
    CHECKPOINT_BRIEFING: files.briefing,
    PATH: [(0, import_node_path.join)(files.folder, "bin"), process.env.PATH].join(import_node_path.delimiter)
  };
  const agent = await (0, import_chunk_2ULVJBOL.startProgram)(command, { ownGroup: true, env });
  files.run.write({ result: { state: "running" }, runner: (0, import_chunk_5WWA73XM.identify)(process.pid), agent: agent.id, mark });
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
  await (0, import_chunk_5WWA73XM.endGroup)(agent.id, Math.min(LONGEST_GRACE, Math.max(import_chunk_H6WFXXJG.SECOND / 2, reserve / 4)), mark);
  return outcome;
}
function runAgent(session, command) {
  const { pass, files, log: log2 } = session;
  const record = (result) => {
    files.run.write({ result, runner: (0, import_chunk_5WWA73XM.identify)(process.pid), mark: (0, import_node_crypto2.randomUUID)() });
    if (result.state !== "exited" || result.code !== 0)
      for (const id of files.claims.ids()) files.claims.slot(id).clear();
  };
  return catchingSignals(async (signalled) => {
    files.secrets.slot((0, import_node_crypto2.randomUUID)()).write({ values: (0, import_chunk_BGZX34H2.secretsInEnvironment)(process.env) });
    if (files.gate.read()?.open) {
      files.gate.write({ open: false, reason: "unsettled", detail: "an agent ran after the gate; run the gate again" });
      await (0, import_chunk_BWNNMGJJ.startWatchdog)(session);
    }
    const outcome = await supervise(session, command, signalled).catch((error) => {
      record({ state: "exited", code: import_chunk_7MFLUHOZ.EXIT_CODES.notFound.code });
      throw error;
    });
    record(outcome.result);
    const atDeadline = outcome.result.state === "deadline";
    if (atDeadline)
      log2.progress(`The agent was stopped at its deadline, ${(0, import_chunk_H6WFXXJG.describeDuration)(Date.now() - pass.startedAt)} in.`);
    await (0, import_chunk_C5FPK4NP.save)(session, atDeadline ? "deadline" : "command").catch((error) => {
      log2.warn((0, import_chunk_7MFLUHOZ.explain)(error));
    });
    return outcome;
  });
}
var { log } = import_chunk_ZBTVJBO2.services;
var join2 = (pace, path) => (0, import_chunk_KN3CCO4E.joinPass)((0, import_chunk_ZBTVJBO2.currentPass)(path), import_chunk_ZBTVJBO2.services, pace);
var report = ({ notice, remark }) => (0, import_chunk_ZDL5IVUL.plainNotice)((0, import_chunk_IQWO66VI.paragraphs)(notice, remark));
var outcomeOf = (flags) => (0, import_chunk_TZK23SG3.parseInput)("outcome", (0, import_chunk_HUXWPBQA.flagValue)(flags, "outcome")) ?? "success";
function begin(flags, owner) {
  const request = (0, import_chunk_LV72ZHCW.shellRequest)(flags);
  log.progress("Looking for saved work\u2026");
  return (0, import_chunk_SOZ73ITA.start)({ ...request, ...(0, import_chunk_SOZ73ITA.entryScripts)(), startedAt: (0, import_chunk_SOZ73ITA.processStart)(), owner }, import_chunk_ZBTVJBO2.services);
}
async function start2(flags) {
  const started = await begin(flags);
  const briefing = started.running && `The agent's briefing is in ${started.running.briefingFile}`;
  (0, import_chunk_ZBTVJBO2.print)(flags.json, (0, import_chunk_7N27TKKO.startOutputs)(started), (0, import_chunk_IQWO66VI.paragraphs)(report(started), briefing));
  if (!started.running) (0, import_chunk_ZBTVJBO2.exitWith)("stopped");
}
function judge(folder, flags) {
  const given = import_chunk_HUXWPBQA.GATE_INPUTS.filter((name) => (0, import_chunk_HUXWPBQA.flagValue)(flags, name)?.trim());
  const policy = Object.fromEntries(given.map((name) => [name, (0, import_chunk_TZK23SG3.parseInput)(name, (0, import_chunk_HUXWPBQA.flagValue)(flags, name))]));
  return (0, import_chunk_FU34XI67.gate)({ folder, policy, outcome: outcomeOf(flags) }, import_chunk_ZBTVJBO2.services);
}
async function gate2(flags) {
  const result = await judge((0, import_chunk_ZBTVJBO2.passFolder)(flags.path), flags);
  if (flags.json ?? result.reason === "complete") (0, import_chunk_ZBTVJBO2.print)(flags.json, (0, import_chunk_7N27TKKO.gateOutputs)(result), (0, import_chunk_7N27TKKO.describeGate)(result));
  if (result.reason === "complete") return;
  log.error((0, import_chunk_7N27TKKO.describeGate)(result));
  (0, import_chunk_ZBTVJBO2.exitWith)("failed");
}
async function finish2(flags) {
  const outcome = outcomeOf(flags);
  const session = join2("steady", flags.path);
  if (session.pass.host.kind === "workflow")
    throw (0, import_chunk_7MFLUHOZ.badInput)("This pass belongs to the action, and the action's post step finishes it.");
  log.progress("Finishing the pass\u2026");
  const finished = await (0, import_chunk_OTWSBOJU.finish)(session, outcome);
  (0, import_chunk_ZBTVJBO2.print)(flags.json, { ending: finished.ending, notice: finished.notice }, report(finished));
  if (finished.failure) throw finished.failure;
}
async function runWholePass(command, flags) {
  const started = await begin(flags, (0, import_chunk_5WWA73XM.identify)(process.pid));
  log.progress(`${report(started)}
`);
  if (!started.running) {
    (0, import_chunk_ZBTVJBO2.exitWith)("stopped");
    return;
  }
  const { folder } = started.running;
  const session = () => (0, import_chunk_KN3CCO4E.joinPass)((0, import_chunk_GFT7FALJ.openPass)(folder), import_chunk_ZBTVJBO2.services, "steady");
  let outcome = "failure";
  let finished;
  try {
    const { result, exitCode } = await runAgent(session(), command);
    process.exitCode = exitCode;
    if (result.state === "interrupted") outcome = "cancelled";
    else if (exitCode === 0 && (await judge(folder, flags)).reason === "complete") outcome = "success";
    else if (exitCode === 0) (0, import_chunk_ZBTVJBO2.exitWith)("failed");
  } finally {
    finished = await (0, import_chunk_OTWSBOJU.finish)(session(), outcome);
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
    throw (0, import_chunk_7MFLUHOZ.badInput)(
      "A pass is already under way, and its start fixed the settings. Use `checkpoint run -- AGENT` alone."
    );
  process.exitCode = (await runAgent(join2("steady", flags.path), command)).exitCode;
}
async function save2() {
  const session = join2("steady");
  log.progress("Saving\u2026");
  const snapshot = await (0, import_chunk_C5FPK4NP.save)(session, "command");
  if (!snapshot) {
    log.info(
      session.pass.pull?.fork ? "Not saved: a fork's pull request cannot be checkpointed." : "There is nothing to save."
    );
    return;
  }
  const { branch, commit, changes, omissions, settled } = snapshot;
  const what = `${(0, import_chunk_W4SR5HFJ.missingWork)(omissions)[0] ? "part of the work, " : ""}${(0, import_chunk_7MFLUHOZ.count)(changes.length, "file")}`;
  log.info(`Saved ${what} to ${(0, import_chunk_7MFLUHOZ.code)(branch)} at ${(0, import_chunk_7MFLUHOZ.code)((0, import_chunk_7MFLUHOZ.shortId)(commit))}${settled ? "" : ", as unsettled"}.`);
  for (const omission of omissions.slice(0, 50)) log.warn(`Left out ${(0, import_chunk_W4SR5HFJ.describeOmission)(omission)}.`);
}
async function hold2(command, flags) {
  if ((flags.release ?? false) === command.length > 0)
    throw (0, import_chunk_7MFLUHOZ.badInput)("Give either a command after `--`, or `--release`.");
  if (flags.release) log.info(`Released ${(0, import_chunk_7MFLUHOZ.count)(releaseHolds(join2("steady")), "hold")}.`);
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
