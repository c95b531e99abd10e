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
  check: () => check2,
  finish: () => finish2,
  gate: () => gate2,
  run: () => run,
  start: () => start2
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_UTOFG4HR = require("./chunk-UTOFG4HR.js");
var import_chunk_33RMN4IV = require("./chunk-33RMN4IV.js");
var import_chunk_EUTXOEOS = require("./chunk-EUTXOEOS.js");
var import_chunk_V7OGIFLV = require("./chunk-V7OGIFLV.js");
var import_chunk_ZW4FSTI4 = require("./chunk-ZW4FSTI4.js");
var import_chunk_DN4IIY3Q = require("./chunk-DN4IIY3Q.js");
var import_chunk_HTH2QLZX = require("./chunk-HTH2QLZX.js");
var import_chunk_EJ4IG7X4 = require("./chunk-EJ4IG7X4.js");
var import_chunk_MI7XGNCB = require("./chunk-MI7XGNCB.js");
var import_chunk_UOBHW6IY = require("./chunk-UOBHW6IY.js");
var import_chunk_XJWXOGBI = require("./chunk-XJWXOGBI.js");
var import_chunk_UO6D7IFZ = require("./chunk-UO6D7IFZ.js");
var import_chunk_YDZIZLRT = require("./chunk-YDZIZLRT.js");
var import_chunk_MNBHXKPX = require("./chunk-MNBHXKPX.js");
var import_chunk_NCWNY3PH = require("./chunk-NCWNY3PH.js");
var import_chunk_5JV6IRHS = require("./chunk-5JV6IRHS.js");
var import_chunk_VKVTN42K = require("./chunk-VKVTN42K.js");
var import_chunk_BIDYMY2N = require("./chunk-BIDYMY2N.js");
var import_chunk_TX4O6S27 = require("./chunk-TX4O6S27.js");
var import_chunk_JI5TLW4E = require("./chunk-JI5TLW4E.js");
var import_chunk_ALHOB73G = require("./chunk-ALHOB73G.js");
var import_chunk_DAUDYQXB = require("./chunk-DAUDYQXB.js");
var import_chunk_M4S3UJXQ = require("./chunk-M4S3UJXQ.js");
var import_chunk_3NWPRLQC = require("./chunk-3NWPRLQC.js");
var import_chunk_NW47WEYY = require("./chunk-NW47WEYY.js");
var import_chunk_MYRB42Q6 = require("./chunk-MYRB42Q6.js");
var import_chunk_WTZCLCI2 = require("./chunk-WTZCLCI2.js");
var import_chunk_AWSSKYKB = require("./chunk-AWSSKYKB.js");
var import_chunk_Y5B7E4O5 = require("./chunk-Y5B7E4O5.js");
var import_chunk_TLYWLRHR = require("./chunk-TLYWLRHR.js");
var import_chunk_RMVYMTRI = require("./chunk-RMVYMTRI.js");
var import_chunk_VBUYOXLR = require("./chunk-VBUYOXLR.js");
var import_chunk_CQY4NJ4T = require("./chunk-CQY4NJ4T.js");
var import_chunk_24EZD4UY = require("./chunk-24EZD4UY.js");
var import_chunk_OG2W722G = require("./chunk-OG2W722G.js");
var import_chunk_U347GYDH = require("./chunk-U347GYDH.js");
var import_chunk_TJSIHOKS = require("./chunk-TJSIHOKS.js");
var import_chunk_P5HOD3CB = require("./chunk-P5HOD3CB.js");
var import_chunk_S5Z63F2Y = require("./chunk-S5Z63F2Y.js");
var import_chunk_TQNE3VMK = require("./chunk-TQNE3VMK.js");
var import_chunk_KRDD2MWG = require("./chunk-KRDD2MWG.js");
var import_chunk_ZMKR2BUH = require("./chunk-ZMKR2BUH.js");
var import_chunk_VI634REA = require("./chunk-VI634REA.js");
var import_chunk_5PP7YP2D = require("./chunk-5PP7YP2D.js");
var import_chunk_UBGE4JEU = require("./chunk-UBGE4JEU.js");
var import_chunk_YGMBGPPY = require("./chunk-YGMBGPPY.js");
var import_chunk_JVTSDTPX = require("./chunk-JVTSDTPX.js");
var import_chunk_XQQVUU2G = require("./chunk-XQQVUU2G.js");
var import_chunk_LJA5XYBY = require("./chunk-LJA5XYBY.js");
var import_chunk_YANBVUT4 = require("./chunk-YANBVUT4.js");
var import_chunk_CYGGNZMF = require("./chunk-CYGGNZMF.js");
var import_chunk_IMFA67FB = require("./chunk-IMFA67FB.js");
var import_chunk_OWYEN6GX = require("./chunk-OWYEN6GX.js");
var import_chunk_FZVOAD6O = require("./chunk-FZVOAD6O.js");
var import_chunk_RTC4DEY3 = require("./chunk-RTC4DEY3.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
var import_node_crypto = require("node:crypto");
var import_node_crypto2 = require("node:crypto");
var import_node_os = require("node:os");
var import_node_path = require("node:path");
var import_promises = require("node:timers/promises");
var import_promises2 = require("node:timers/promises");
var import_node_fs = require("node:fs");
var import_cross_spawn = (0, import_chunk_KIZ6KU7F.__toESM)((0, import_chunk_VBUYOXLR.require_cross_spawn)(), 1);
var STDERR_KEPT = 16e3;
function tailOf(stream) {
  if (!stream) return () => Promise.resolve("");
  let tail = Buffer.alloc(0);
  const closed = new Promise((resolve) => stream.once("close", resolve));
  stream.on("data", (chunk) => {
    process.stderr.write(chunk);
    tail = Buffer.concat([tail, chunk]).subarray(-STDERR_KEPT);
  });
  return async () => {
    await Promise.race([closed, (0, import_promises2.setTimeout)(1e3, void 0, { ref: false })]);
    return tail.toString();
  };
}
var Relay = class {
  read;
  pipes = [];
  copyInput(to) {
    for (const chunk of this.read ?? []) to.write(chunk);
    if (!this.read) {
      const read = this.read = [];
      this.pipes.push(process.stdin.on("data", (chunk) => read.push(chunk)));
    }
    if (process.stdin.readableEnded) to.end();
    else process.stdin.pipe(to);
  }
  async start([program = "", ...args], { env, stdin, input, keepStderr }) {
    const child = (0, import_cross_spawn.default)(program, args, {
      stdio: [stdin === "inherit" && !input ? "inherit" : "pipe", "inherit", keepStderr ? "pipe" : "inherit"],
      detached: process.platform !== "win32",
      env: { ...process.env, ...env }
    });
    this.pipes.push(child.stderr);
    const stderr = tailOf(child.stderr);
    const running = await (0, import_chunk_RMVYMTRI.started)(child, program);
    child.stdin?.on("error", () => void 0);
    if (input) child.stdin?.write(`${input}

`);
    if (stdin === "copy" && child.stdin) this.copyInput(child.stdin);
    else child.stdin?.end();
    return { ...running, stderr };
  }
  /** Lets go of the streams, which would keep this process alive. */
  close() {
    for (const pipe of this.pipes) pipe?.destroy();
  }
};
var MOST_WAITS = 3;
var LONGEST_WITHOUT_BUDGET = 10 * import_chunk_RTC4DEY3.MINUTE;
function restartTime({ now, resetsAt, waits, time }) {
  if (resetsAt === void 0 || waits >= MOST_WAITS) return void 0;
  const restart = Math.max(now, resetsAt) + 10 ** waits * import_chunk_RTC4DEY3.SECOND;
  const latest = time ? Math.min(time.wrapUpAt, time.deadline - (time.deadline - time.startedAt) / 4) : now + LONGEST_WITHOUT_BUDGET;
  return restart <= latest ? restart : void 0;
}
async function followHome(passFolder, setup, log2) {
  const agent = import_chunk_BIDYMY2N.AGENTS[setup.name];
  const home = agent.home(process.env);
  if (home === setup.place.home) return setup;
  const moved = { ...setup, place: { ...setup.place, home } };
  const carried = await (0, import_chunk_BIDYMY2N.optionally)(log2, `follow ${agent.title} to its home`, async () => {
    agent.removeHooks?.(setup.place, setup.hook);
    const old = setup.carried;
    return old && { ...old, ...await (0, import_chunk_BIDYMY2N.placeSession)(moved, old.id, (0, import_node_fs.readFileSync)(old.path)) };
  });
  (0, import_chunk_BIDYMY2N.agentState)(passFolder).setup.write({ ...moved, carried });
  return { ...moved, carried };
}
async function* startsOf(passFolder, [program = "", ...args], log2) {
  const state = (0, import_chunk_BIDYMY2N.agentState)(passFolder);
  const recorded = state.setup.read();
  const plan = (0, import_chunk_IMFA67FB.hookState)(passFolder).plan.read();
  if (!recorded || !plan) {
    yield { args, env: {}, stdin: "inherit" };
    return;
  }
  const setup = await followHome(passFolder, recorded, log2);
  const agent = import_chunk_BIDYMY2N.AGENTS[setup.name];
  const asGiven = {
    args,
    env: await (0, import_chunk_EUTXOEOS.installHooks)(setup, log2),
    stdin: "inherit",
    keepStderr: agent.endsOnStderr
  };
  const resuming = (session, stdin, input) => {
    const flags = session && (0, import_chunk_BIDYMY2N.isProgramOf)(agent, program) && agent.resumeArgs(setup.place, session);
    const call = flags && agent.resume({ args, input }, flags);
    return call ? { ...asGiven, ...call, stdin } : void 0;
  };
  const carried = state.givenUp.read() === void 0 ? setup.carried : void 0;
  let inCarried = resuming(carried, process.stdin.isTTY ? "inherit" : "copy");
  for (let start3 = inCarried ?? asGiven, waits = 0; start3; inCarried = void 0) {
    const sessions = await (0, import_chunk_BIDYMY2N.optionally)(log2, `read the session of ${agent.title}`, () => (0, import_chunk_BIDYMY2N.sessionsOf)(setup)) ?? [];
    const bytesBefore = Object.fromEntries(sessions.map(({ id, content }) => [id, content.length]));
    state.latestStart.write({ bytesBefore });
    const exit = yield start3;
    state.latestStart.write({ bytesBefore, exit });
    const { session, ending, usage } = (0, import_chunk_BIDYMY2N.readProgress)(setup, { bytesBefore, exit });
    if (ending?.cause === "usage-limit") {
      const now = (0, import_chunk_OWYEN6GX.tick)();
      const resetsAt = ending.resetsAt && now + ending.resetsAt - Date.now();
      const notBefore = restartTime({ now, resetsAt, waits: waits++, time: plan.time });
      if (notBefore === void 0) return;
      start3 = resuming(session, "withhold", (0, import_chunk_YANBVUT4.afterLimitMessage)(plan.time && plan.time.deadline - notBefore));
      start3 &&= { ...start3, notBefore };
      if (start3)
        log2.progress(`${agent.title} met its usage limit, and goes on in ${(0, import_chunk_RTC4DEY3.describeDuration)(notBefore - now)}.`);
    } else if (inCarried && carried && (0, import_chunk_UOBHW6IY.givesUpConversation)({ failed: exit.code !== 0, replied: !!usage, explained: !!ending })) {
      state.givenUp.write(carried.id);
      log2.progress(`${agent.title} gave no reply in the restored conversation, so it starts a new session.`);
      start3 = { ...asGiven, stdin: inCarried.stdin };
    } else if (!agent.hasStopHook && exit.code === 0 && !ending && resuming(session, "withhold")) {
      const message = await (0, import_chunk_BIDYMY2N.optionally)(log2, "try the gate", () => (0, import_chunk_UTOFG4HR.sendBack)(passFolder, plan, setup.cliScript));
      start3 = message === void 0 ? void 0 : resuming(session, "withhold", message);
    } else {
      return;
    }
  }
}
var LONGEST_TIMER = 2 ** 31 - 1;
var AT_DEADLINE = { result: { state: "deadline" }, exitCode: import_chunk_RTC4DEY3.EXIT_CODES.deadline.code };
var reaching = (time, signal) => new Promise((resolve) => {
  if (time - (0, import_chunk_OWYEN6GX.tick)() < LONGEST_TIMER) (0, import_promises.setTimeout)(time - (0, import_chunk_OWYEN6GX.tick)(), void 0, { signal }).then(resolve, () => void 0);
});
function environment({ passFolder, briefingFile }, mark) {
  const bin = (0, import_node_path.join)(passFolder, "bin");
  return {
    CHECKPOINT_PASS: passFolder,
    CHECKPOINT_BRIEFING: briefingFile,
    ...(0, import_chunk_EUTXOEOS.keepOnPath)(bin, process.env.BASH_ENV),
    ...(0, import_chunk_24EZD4UY.markVariables)(mark, [bin, process.env.PATH].join(import_node_path.delimiter), passFolder)
  };
}
async function superviseAgent(command, supervision) {
  const { passFolder, deadline = Infinity, grace, signalled, log: log2 } = supervision;
  if ((0, import_chunk_OWYEN6GX.tick)() >= deadline) return AT_DEADLINE;
  const [relay, timers] = [new Relay(), new AbortController()];
  const stopped = Promise.race([
    reaching(deadline, timers.signal).then(() => AT_DEADLINE),
    signalled.then((signal) => ({ result: { state: "interrupted" }, exitCode: 128 + import_node_os.constants.signals[signal] }))
  ]);
  const starts = startsOf(passFolder, command, log2);
  let outcome = AT_DEADLINE;
  try {
    for (let next = await starts.next(); !next.done; ) {
      const { args, env, notBefore, ...streams } = next.value;
      const waited = notBefore === void 0 ? void 0 : supervision.beforeWait().then(() => reaching(notBefore, timers.signal));
      const early = await Promise.race([stopped, waited ?? (0, import_promises.setTimeout)(0, void 0)]);
      if (early) return early;
      const mark = (0, import_node_crypto2.randomUUID)();
      const options = { ...streams, env: { ...environment(supervision, mark), ...env } };
      const agent = await (0, import_chunk_24EZD4UY.withMarkLimit)(mark, () => relay.start([command[0] ?? "", ...args], options));
      supervision.onStart(agent.id, mark);
      const ended = agent.ended.then(({ code: code2 }) => ({ result: { state: "exited", code: code2 }, exitCode: code2 }));
      outcome = await Promise.race([ended, stopped]);
      await (0, import_chunk_24EZD4UY.endGroup)(agent.id, grace, mark);
      if (outcome.result.state !== "exited") break;
      const exit = { code: outcome.exitCode, stderr: await agent.stderr() };
      const decided = await Promise.race([
        (0, import_chunk_BIDYMY2N.optionally)(log2, "read the agent's session", () => starts.next(exit)),
        stopped
      ]);
      if (!decided || "result" in decided) return decided ?? outcome;
      next = decided;
    }
    return outcome;
  } finally {
    timers.abort();
    relay.close();
  }
}
var LONGEST_GRACE = 5 * import_chunk_RTC4DEY3.SECOND;
function supervise(context, command, signalled) {
  const { pass, files, log: log2 } = context;
  const reserve = Math.min(pass.settings.reserve, (pass.settings.budget ?? Infinity) / 2);
  if ((0, import_chunk_MYRB42Q6.timeLeft)(pass) <= 0 && !files.run.read()) {
    return Promise.resolve({ result: { state: "never-ran" }, exitCode: import_chunk_RTC4DEY3.EXIT_CODES.deadline.code });
  }
  return superviseAgent(command, {
    passFolder: files.folder,
    briefingFile: files.briefing,
    deadline: (0, import_chunk_OWYEN6GX.tick)() + (0, import_chunk_MYRB42Q6.timeLeft)(pass),
    grace: Math.min(LONGEST_GRACE, Math.max(import_chunk_RTC4DEY3.SECOND / 2, reserve / 4)),
    signalled,
    log: log2,
    onStart: (agent, mark) => {
      files.run.write({ result: { state: "running" }, runner: (0, import_chunk_24EZD4UY.identify)(process.pid), agent, mark });
    },
    beforeWait: () => log2.attempt("save", () => (0, import_chunk_BIDYMY2N.save)(context, "command"))
  });
}
function runAgent(open, services2, command) {
  const context = (0, import_chunk_RMVYMTRI.joinPass)(open, services2, "steady");
  const { pass, files, log: log2 } = context;
  const record = (result) => {
    if (result.state !== "exited" || result.code !== 0)
      for (const id of files.claims.ids()) files.claims.slot(id).clear();
    const write = () => {
      files.run.write({ result, runner: (0, import_chunk_24EZD4UY.identify)(process.pid), mark: (0, import_node_crypto.randomUUID)() });
    };
    if ((0, import_chunk_FZVOAD6O.ifRoom)(write)) return;
    (0, import_chunk_FZVOAD6O.remove)(files.ballast);
    write();
  };
  return (0, import_chunk_HTH2QLZX.catchingSignals)(async (signalled) => {
    files.secrets.slot((0, import_node_crypto.randomUUID)()).write({ values: (0, import_chunk_YGMBGPPY.secretsInEnvironment)(process.env) });
    const gate3 = files.gate.read();
    if (gate3?.open) {
      files.gate.write({
        open: false,
        verify: gate3.verify,
        reason: "unsettled",
        detail: "an agent ran after the gate; run the gate again"
      });
      await (0, import_chunk_VKVTN42K.startWatchdog)(context);
    }
    if (files.verify.read()?.running) await log2.attempt("save", () => (0, import_chunk_BIDYMY2N.save)(context, "command"));
    const outcome = await (0, import_chunk_BIDYMY2N.servingSaves)(open, services2, () => supervise(context, command, signalled)).catch(
      (error) => {
        record({ state: "exited", code: import_chunk_RTC4DEY3.EXIT_CODES.notFound.code });
        throw error;
      }
    );
    record(outcome.result);
    const { state } = outcome.result;
    if (state === "never-ran") log2.progress("The agent was not started: the steps before it used the whole budget.");
    if (state === "deadline")
      log2.progress(`The agent was stopped at its deadline, ${(0, import_chunk_RTC4DEY3.describeDuration)((0, import_chunk_MYRB42Q6.timeUsed)(pass))} in.`);
    await (0, import_chunk_BIDYMY2N.save)(context, state === "deadline" ? "deadline" : "command").catch((error) => {
      log2.warn((0, import_chunk_RTC4DEY3.explain)(error));
    });
    return outcome;
  });
}
var { log } = import_chunk_P5HOD3CB.services;
var policyIn = (flags) => (0, import_chunk_S5Z63F2Y.gatePolicy)((name) => (0, import_chunk_TJSIHOKS.flagValue)(flags, name));
var report = ({ notice, remark }) => (0, import_chunk_3NWPRLQC.plainNotice)((0, import_chunk_24EZD4UY.paragraphs)(notice, remark));
var outcomeOf = (flags) => (0, import_chunk_ZMKR2BUH.parseInput)("outcome", (0, import_chunk_TJSIHOKS.flagValue)(flags, "outcome")) ?? "success";
function begin(flags, owner) {
  const request = (0, import_chunk_33RMN4IV.shellRequest)(flags);
  log.progress("Looking for saved work\u2026");
  return (0, import_chunk_EUTXOEOS.start)({ ...request, ...(0, import_chunk_LJA5XYBY.entryScripts)(), startedAt: (0, import_chunk_LJA5XYBY.processStart)(), owner }, import_chunk_P5HOD3CB.services);
}
async function start2(flags) {
  const started2 = await begin(flags);
  const briefing = started2.running && `The agent's briefing is in ${started2.running.briefingFile}`;
  (0, import_chunk_P5HOD3CB.print)(flags.json, (0, import_chunk_EJ4IG7X4.startOutputs)(started2), (0, import_chunk_24EZD4UY.paragraphs)(report(started2), briefing));
  if (!started2.running) (0, import_chunk_P5HOD3CB.exitWith)("stopped");
}
function judge(folder, flags) {
  return (0, import_chunk_DN4IIY3Q.gate)({ folder, policy: policyIn(flags), outcome: outcomeOf(flags) }, import_chunk_P5HOD3CB.services);
}
async function check2(flags) {
  const closed = await (0, import_chunk_DN4IIY3Q.check)((0, import_chunk_P5HOD3CB.currentPass)(flags.path), policyIn(flags), import_chunk_P5HOD3CB.services);
  const text = closed ? `The gate would stay closed (${(0, import_chunk_RTC4DEY3.code)(closed.reason)}): ${closed.detail.replace(/\.$/, "")}.` : "The gate would open. If the whole task is finished, run `checkpoint done`.";
  if (flags.json ?? !closed) (0, import_chunk_P5HOD3CB.print)(flags.json, { open: !closed, ...closed }, text);
  else log.error(text);
  if (closed) (0, import_chunk_P5HOD3CB.exitWith)("failed");
}
async function gate2(flags) {
  const result = await judge((0, import_chunk_S5Z63F2Y.findGatedPass)(flags.path), flags);
  if (flags.json ?? result.reason === "complete") (0, import_chunk_P5HOD3CB.print)(flags.json, (0, import_chunk_EJ4IG7X4.gateOutputs)(result), (0, import_chunk_EJ4IG7X4.describeGate)(result));
  if (result.reason === "complete") return;
  log.error((0, import_chunk_EJ4IG7X4.describeGate)(result));
  (0, import_chunk_P5HOD3CB.exitWith)("failed");
}
async function finish2(flags) {
  const outcome = outcomeOf(flags);
  const context = (0, import_chunk_RMVYMTRI.joinPass)((0, import_chunk_P5HOD3CB.currentPass)(flags.path), import_chunk_P5HOD3CB.services, outcome === "cancelled" ? "cancelled" : "steady");
  if (context.pass.host.kind === "workflow")
    throw (0, import_chunk_RTC4DEY3.badInput)("This pass belongs to the action, and the action's post step finishes it.");
  log.progress("Finishing the pass\u2026");
  const finished = await (0, import_chunk_UOBHW6IY.finish)(context, outcome);
  (0, import_chunk_P5HOD3CB.print)(flags.json, { ending: finished.ending, notice: finished.notice }, report(finished));
  if (finished.failure) throw finished.failure;
}
async function publish(script, { pass }) {
  log.progress(`Publishing with ${(0, import_chunk_RTC4DEY3.code)(script)}\u2026`);
  const { code: status } = await (0, import_chunk_DN4IIY3Q.runScript)(script, pass.layout.root);
  if (status !== 0) log.error(`The command for \`--publish\` exited with code ${status}.`);
  return status === 0;
}
async function runWholePass(command, flags) {
  const started2 = await begin(flags, (0, import_chunk_24EZD4UY.identify)(process.pid));
  log.progress(`${report(started2)}
`);
  if (!started2.running) {
    (0, import_chunk_P5HOD3CB.exitWith)("stopped");
    return;
  }
  const open = (0, import_chunk_VI634REA.openPass)(started2.running.folder);
  let outcome = "failure";
  let finished;
  try {
    const { result, exitCode } = await runAgent(open, import_chunk_P5HOD3CB.services, command);
    process.exitCode = exitCode;
    if (result.state === "interrupted") outcome = "cancelled";
    const complete = exitCode === 0 && (await judge(open.files.folder, flags)).reason === "complete";
    if (complete && (!flags.publish || await publish(flags.publish, open))) outcome = "success";
    else if (exitCode === 0) (0, import_chunk_P5HOD3CB.exitWith)("failed");
  } finally {
    finished = await (0, import_chunk_UOBHW6IY.finish)((0, import_chunk_RMVYMTRI.joinPass)(open, import_chunk_P5HOD3CB.services, outcome === "cancelled" ? "cancelled" : "steady"), outcome);
    log.progress(`
${report(finished)}`);
  }
  if (finished.failure) throw finished.failure;
}
async function run(command, flags) {
  const given = Object.keys(flags).filter((name) => name !== "path");
  const inside = (0, import_chunk_TQNE3VMK.variable)("CHECKPOINT_PASS") !== void 0;
  if (given.length > 0 && !inside) return runWholePass(command, flags);
  if (given.length > 0)
    throw (0, import_chunk_RTC4DEY3.badInput)(
      "A pass is already under way, and its start fixed the settings. Use `checkpoint run -- AGENT` alone."
    );
  process.exitCode = (await runAgent((0, import_chunk_P5HOD3CB.currentPass)(flags.path), import_chunk_P5HOD3CB.services, command)).exitCode;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  check,
  finish,
  gate,
  run,
  start
});
