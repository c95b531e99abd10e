import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  gate
} from "./chunk-6WOWIG22.js";
import {
  finish
} from "./chunk-KKX4VIN5.js";
import "./chunk-7M3SQCHV.js";
import "./chunk-YEWITKXK.js";
import "./chunk-ZK76APZS.js";
import "./chunk-IJADLUA5.js";
import {
  shellRequest
} from "./chunk-3XZMLYYR.js";
import {
  entryScripts,
  processStart,
  start
} from "./chunk-RATFIHZV.js";
import {
  describeGate,
  gateOutputs,
  startOutputs
} from "./chunk-4SKTYAGK.js";
import "./chunk-ZQCSGKHJ.js";
import "./chunk-22AIKSYF.js";
import "./chunk-LOC7QGQD.js";
import "./chunk-TF572FUO.js";
import "./chunk-SB7BFQ42.js";
import "./chunk-3BVAX2V2.js";
import "./chunk-VNKKNJ4T.js";
import {
  plainNotice
} from "./chunk-SAZXTGYB.js";
import "./chunk-GSE6UR4H.js";
import "./chunk-6ZUIVEKT.js";
import {
  paragraphs
} from "./chunk-PSAHVWB5.js";
import {
  startWatchdog
} from "./chunk-3SFP7KEU.js";
import {
  joinPass
} from "./chunk-T4YKNL4I.js";
import {
  asSaver,
  notSaved,
  save,
  saveCurrent
} from "./chunk-JODPU5FJ.js";
import "./chunk-3CPFYJA5.js";
import "./chunk-PSGCUTWL.js";
import "./chunk-A4JZLIIG.js";
import "./chunk-WUDZ5S5X.js";
import {
  startProgram
} from "./chunk-KSCEDSPW.js";
import {
  endGroup,
  identify
} from "./chunk-YW4SEGN2.js";
import "./chunk-HTT5P335.js";
import "./chunk-KTSXPOPX.js";
import {
  describeOmission,
  missingWork
} from "./chunk-P4BMG7NM.js";
import {
  GATE_INPUTS,
  flagValue
} from "./chunk-REWG6QHF.js";
import {
  currentPass,
  exitWith,
  passFolder,
  print,
  services
} from "./chunk-Q6C2SJTF.js";
import {
  variable
} from "./chunk-VGG4DXU3.js";
import {
  parseInput
} from "./chunk-FVGWOXT2.js";
import "./chunk-227DOA3J.js";
import "./chunk-3KDVXP6X.js";
import {
  openPass
} from "./chunk-U7C5TYVN.js";
import "./chunk-AVFLF447.js";
import "./chunk-ML7BEIRG.js";
import {
  SECOND,
  describeDuration
} from "./chunk-OYHIEOIO.js";
import {
  secretsInEnvironment
} from "./chunk-HTQLZYS2.js";
import "./chunk-J6CBSOMX.js";
import {
  EXIT_CODES,
  badInput,
  code,
  count,
  explain,
  shortId
} from "./chunk-KW7SMFA5.js";
import "./chunk-C2ZEUWCC.js";
import "./chunk-KB3ASEQP.js";
import "./chunk-NSN3H64D.js";
import "./chunk-KNLFQIIF.js";
import "./chunk-YP3ETCYE.js";

// src/pass/hold.ts
import { randomUUID } from "node:crypto";
import { constants } from "node:os";

// src/state/signals.ts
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

// src/pass/hold.ts
async function hold(session, command) {
  const marker = session.files.holds.slot(randomUUID());
  await asSaver(session, async () => {
    await saveCurrent(session, "hold").catch((error) => {
      session.log.warn(notSaved(session, error).message);
    });
    marker.write({ since: Date.now() });
  });
  return catchingSignals(async (signalled) => {
    const child = await startProgram(command, { ownGroup: false }).catch((error) => {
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
    return signal ? 128 + constants.signals[signal] : code2;
  });
}
function releaseHolds({ files }) {
  const ids = files.holds.ids();
  for (const id of ids) files.holds.slot(id).clear();
  return ids.length;
}

// src/pass/run.ts
import { randomUUID as randomUUID2 } from "node:crypto";
import { constants as constants2 } from "node:os";
import { delimiter, join } from "node:path";
var LONGEST_GRACE = 5 * SECOND;
var LONGEST_TIMER = 2 ** 31 - 1;
async function supervise(session, command, signalled) {
  const { pass, files } = session;
  const stopped = { result: { state: "deadline" }, exitCode: EXIT_CODES.deadline.code };
  const left = (pass.deadline ?? Infinity) - Date.now();
  if (left <= 0) return stopped;
  const mark = randomUUID2();
  const env = {
    CHECKPOINT_RUN: mark,
    CHECKPOINT_PASS: files.folder,
    CHECKPOINT_BRIEFING: files.briefing,
    PATH: [join(files.folder, "bin"), process.env.PATH].join(delimiter)
  };
  const agent = await startProgram(command, { ownGroup: true, env });
  files.run.write({ result: { state: "running" }, runner: identify(process.pid), agent: agent.id, mark });
  let timer;
  const outcome = await Promise.race([
    agent.ended.then(({ code: code2 }) => ({ result: { state: "exited", code: code2 }, exitCode: code2 })),
    signalled.then((signal) => ({ result: { state: "interrupted" }, exitCode: 128 + constants2.signals[signal] })),
    new Promise((resolve) => {
      if (left < LONGEST_TIMER) timer = setTimeout(resolve, left, stopped);
    })
  ]);
  clearTimeout(timer);
  const reserve = Math.min(pass.settings.reserve, (pass.settings.budget ?? Infinity) / 2);
  await endGroup(agent.id, Math.min(LONGEST_GRACE, Math.max(SECOND / 2, reserve / 4)), mark);
  return outcome;
}
function runAgent(session, command) {
  const { pass, files, log: log2 } = session;
  const record = (result) => {
    files.run.write({ result, runner: identify(process.pid), mark: randomUUID2() });
    if (result.state !== "exited" || result.code !== 0)
      for (const id of files.claims.ids()) files.claims.slot(id).clear();
  };
  return catchingSignals(async (signalled) => {
    files.secrets.slot(randomUUID2()).write({ values: secretsInEnvironment(process.env) });
    if (files.gate.read()?.open) {
      files.gate.write({ open: false, reason: "unsettled", detail: "an agent ran after the gate; run the gate again" });
      await startWatchdog(session);
    }
    const outcome = await supervise(session, command, signalled).catch((error) => {
      record({ state: "exited", code: EXIT_CODES.notFound.code });
      throw error;
    });
    record(outcome.result);
    const atDeadline = outcome.result.state === "deadline";
    if (atDeadline)
      log2.progress(`The agent was stopped at its deadline, ${describeDuration(Date.now() - pass.startedAt)} in.`);
    await save(session, atDeadline ? "deadline" : "command").catch((error) => {
      log2.warn(explain(error));
    });
    return outcome;
  });
}

// src/entry/commands/pass.ts
var { log } = services;
var join2 = (pace, path) => joinPass(currentPass(path), services, pace);
var report = ({ notice, remark }) => plainNotice(paragraphs(notice, remark));
var outcomeOf = (flags) => parseInput("outcome", flagValue(flags, "outcome")) ?? "success";
function begin(flags, owner) {
  const request = shellRequest(flags);
  log.progress("Looking for saved work\u2026");
  return start({ ...request, ...entryScripts(), startedAt: processStart(), owner }, services);
}
async function start2(flags) {
  const started = await begin(flags);
  const briefing = started.running && `The agent's briefing is in ${started.running.briefingFile}`;
  print(flags.json, startOutputs(started), paragraphs(report(started), briefing));
  if (!started.running) exitWith("stopped");
}
function judge(folder, flags) {
  const given = GATE_INPUTS.filter((name) => flagValue(flags, name)?.trim());
  const policy = Object.fromEntries(given.map((name) => [name, parseInput(name, flagValue(flags, name))]));
  return gate({ folder, policy, outcome: outcomeOf(flags) }, services);
}
async function gate2(flags) {
  const result = await judge(passFolder(flags.path), flags);
  if (flags.json ?? result.reason === "complete") print(flags.json, gateOutputs(result), describeGate(result));
  if (result.reason === "complete") return;
  log.error(describeGate(result));
  exitWith("failed");
}
async function finish2(flags) {
  const outcome = outcomeOf(flags);
  const session = join2("steady", flags.path);
  if (session.pass.host.kind === "workflow")
    throw badInput("This pass belongs to the action, and the action's post step finishes it.");
  log.progress("Finishing the pass\u2026");
  const finished = await finish(session, outcome);
  print(flags.json, { ending: finished.ending, notice: finished.notice }, report(finished));
  if (finished.failure) throw finished.failure;
}
async function runWholePass(command, flags) {
  const started = await begin(flags, identify(process.pid));
  log.progress(`${report(started)}
`);
  if (!started.running) {
    exitWith("stopped");
    return;
  }
  const { folder } = started.running;
  const session = () => joinPass(openPass(folder), services, "steady");
  let outcome = "failure";
  let finished;
  try {
    const { result, exitCode } = await runAgent(session(), command);
    process.exitCode = exitCode;
    if (result.state === "interrupted") outcome = "cancelled";
    else if (exitCode === 0 && (await judge(folder, flags)).reason === "complete") outcome = "success";
    else if (exitCode === 0) exitWith("failed");
  } finally {
    finished = await finish(session(), outcome);
    log.progress(`
${report(finished)}`);
  }
  if (finished.failure) throw finished.failure;
}
async function run(command, flags) {
  const given = Object.keys(flags).filter((name) => name !== "path");
  const inside = variable("CHECKPOINT_PASS") !== void 0;
  if (given[0] && !inside) return runWholePass(command, flags);
  if (given[0])
    throw badInput(
      "A pass is already under way, and its start fixed the settings. Use `checkpoint run -- AGENT` alone."
    );
  process.exitCode = (await runAgent(join2("steady", flags.path), command)).exitCode;
}
async function save2() {
  const session = join2("steady");
  log.progress("Saving\u2026");
  const snapshot = await save(session, "command");
  if (!snapshot) {
    log.info(
      session.pass.pull?.fork ? "Not saved: a fork's pull request cannot be checkpointed." : "There is nothing to save."
    );
    return;
  }
  const { branch, commit, changes, omissions, settled } = snapshot;
  const what = `${missingWork(omissions)[0] ? "part of the work, " : ""}${count(changes.length, "file")}`;
  log.info(`Saved ${what} to ${code(branch)} at ${code(shortId(commit))}${settled ? "" : ", as unsettled"}.`);
  for (const omission of omissions.slice(0, 50)) log.warn(`Left out ${describeOmission(omission)}.`);
}
async function hold2(command, flags) {
  if ((flags.release ?? false) === command.length > 0)
    throw badInput("Give either a command after `--`, or `--release`.");
  if (flags.release) log.info(`Released ${count(releaseHolds(join2("steady")), "hold")}.`);
  else process.exitCode = await hold(join2("steady"), command);
}
export {
  finish2 as finish,
  gate2 as gate,
  hold2 as hold,
  run,
  save2 as save,
  start2 as start
};
