#!/usr/bin/env node
'use strict';
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var import_chunk_PMVSAFOG = require("./chunks/chunk-PMVSAFOG.js");
var import_chunk_TFHXCEAF = require("./chunks/chunk-TFHXCEAF.js");
var import_chunk_56VMOPZO = require("./chunks/chunk-56VMOPZO.js");
var import_chunk_FM4YWBYL = require("./chunks/chunk-FM4YWBYL.js");
var import_chunk_KRDD2MWG = require("./chunks/chunk-KRDD2MWG.js");
var import_chunk_UDQPZSMS = require("./chunks/chunk-UDQPZSMS.js");
var import_chunk_YLHIQNQL = require("./chunks/chunk-YLHIQNQL.js");
var import_chunk_UKMTDGQU = require("./chunks/chunk-UKMTDGQU.js");
var import_chunk_IWNJNM7M = require("./chunks/chunk-IWNJNM7M.js");
var import_chunk_3DYYIPKJ = require("./chunks/chunk-3DYYIPKJ.js");
var import_chunk_KIZ6KU7F = require("./chunks/chunk-KIZ6KU7F.js");
var package_default = { "version": "1.0.0", "description": "Save a coding agent's work before its time runs out, and resume it only when that is safe." };
function lazily(load, name) {
  return async (...args) => (await load())[name](...args);
}
var pass = () => Promise.resolve().then(() => __toESM(require("./chunks/pass-H5W3LSYP.js")));
var journal = () => Promise.resolve().then(() => __toESM(require("./chunks/journal-NM3I2AES.js")));
var effects = () => Promise.resolve().then(() => __toESM(require("./chunks/effects-NX6V5LH5.js")));
var maintain = () => Promise.resolve().then(() => __toESM(require("./chunks/maintain-HBUKM6G2.js")));
function define(program, name, description, ...examples) {
  const lines = examples.map((example) => `  checkpoint ${name} ${example}`.trimEnd());
  return program.command(name).description(description).addHelpText("after", `
Examples:
${lines.join("\n")}`);
}
function addPassCommands(program) {
  program.commandsGroup("A pass:");
  const run = define(
    program,
    "run",
    "Run the agent until it ends or its deadline comes, and save. Outside a started pass: start, agent, gate and finish.",
    `-- sh -c 'my-agent < "$CHECKPOINT_BRIEFING"'`,
    `--issue 7 --task task.md --budget 45m --verify 'npm test' -- sh -c 'my-agent < "$CHECKPOINT_BRIEFING"'`
  );
  (0, import_chunk_PMVSAFOG.withShellFlags)((0, import_chunk_PMVSAFOG.withInputs)(run, [...import_chunk_PMVSAFOG.START_INPUTS, ...import_chunk_PMVSAFOG.GATE_INPUTS])).argument("<agent...>", "The agent and its arguments, after `--`.").passThroughOptions().action(lazily(pass, "run"));
  const start = define(
    program,
    "start",
    "Judge the checkpoint, restore it or not, and begin saving.",
    "--issue 7 --budget 45m"
  );
  (0, import_chunk_PMVSAFOG.withJson)((0, import_chunk_PMVSAFOG.withShellFlags)((0, import_chunk_PMVSAFOG.withInputs)(start, import_chunk_PMVSAFOG.START_INPUTS))).action(lazily(pass, "start"));
  const gate = define(
    program,
    "gate",
    "Fail unless this pass is complete. If it is, seal its work.",
    "--verify 'npm test' && ./publish.sh"
  );
  (0, import_chunk_PMVSAFOG.withJson)((0, import_chunk_PMVSAFOG.withInputs)(gate, [...import_chunk_PMVSAFOG.GATE_INPUTS, "outcome", "path"])).action(lazily(pass, "gate"));
  const finish = define(
    program,
    "finish",
    "End a pass that `start` began: save it, or see it published, and report.",
    "--outcome failure"
  );
  (0, import_chunk_PMVSAFOG.withJson)((0, import_chunk_PMVSAFOG.withInputs)(finish, ["outcome", "path"])).action(lazily(pass, "finish"));
}
function addAgentCommands(program) {
  program.commandsGroup("For the agent:");
  define(
    program,
    "done",
    "Claim that the task is finished.",
    "",
    '--thread PRRT_abc --tests-changed "the feature was removed"'
  ).option("--thread <id>", "A review thread that this pass fixed. Repeatable.", import_chunk_PMVSAFOG.collect).option("--tests-changed <reason>", "Why a test was deleted or skipped.").action(lazily(journal, "done"));
  define(program, "save", "Save now.", "").action(lazily(pass, "save"));
  define(
    program,
    "hold",
    "Save, then mark snapshots as unsettled until the command ends by itself.",
    "-- sh -c 'git stash -u && { npm test; status=$?; git stash pop; exit $status; }'",
    "--release"
  ).argument("[command...]", "The command and its arguments, after `--`.").option("--release", "End the holds of commands that were killed, once the files are right again.").passThroughOptions().action(lazily(pass, "hold"));
  define(
    program,
    "note",
    "Tell the next pass something. Prints the id of the note.",
    '--kind hypothesis "The cache is stale"',
    '--retract n-1a2b3c4d "It is not"'
  ).argument("[text...]", "The note, or why it is retracted.").addOption(new import_chunk_PMVSAFOG.Option("--kind <kind>", "What kind of note it is.").choices(import_chunk_UDQPZSMS.NOTE_KINDS).default("observation")).option("--because <reason>", "Why a decision was made, in one line.").option("--evidence <text>", "Where it can be checked, in one line.").option("--retract <id>", "Withdraw a note.").action(lazily(journal, "note"));
  const tracked = (name, description, events, ...examples) => {
    define(program, name, description, ...examples).addArgument(new import_chunk_PMVSAFOG.Argument("<event>", "What happened.").choices(events)).argument("<id>", "A name that you choose.").argument("[text...]", "A description or a reason, in one line.").option("--reason <text>", "The same, as a flag.").option("--evidence <text>", "Where it can be checked, in one line.").action(name === "task" ? lazily(journal, name) : lazily(effects, name));
  };
  tracked(
    "task",
    "Track a step, so that no pass does it twice.",
    ["start", "done", "fail", "retry", "drop"],
    'start parser "Rewrite the parser"',
    'drop parser "Not needed after all"'
  );
  tracked(
    "effect",
    "Track a change to the outside world.",
    ["begin", "done", "abandon"],
    'begin release "Publish 2.0"',
    "done release"
  );
  define(program, "approval", "Ask for a maintainer's approval of a file, as it is now.", "request docs/plan.md").addArgument(new import_chunk_PMVSAFOG.Argument("<action>", "Only a maintainer can approve.").choices(["request"])).argument("<file>", "A file in the checkout.").action(lazily(effects, "approval"));
  (0, import_chunk_PMVSAFOG.withJson)(
    define(program, "status", "Show the time left, the last save, the journal and what to do next.", "--json")
  ).action(lazily(journal, "status"));
}
function addMaintainerCommands(program) {
  program.commandsGroup("For maintainers:");
  (0, import_chunk_PMVSAFOG.withJson)((0, import_chunk_PMVSAFOG.withInputs)(define(program, "list", "List the checkpoints on the remote.", ""), ["path", "token"])).action(
    lazily(maintain, "list")
  );
  const inspect = define(
    program,
    "inspect",
    "Show the verdict that a dispatch would get now, check by check. Changes nothing.",
    "7",
    "7 --task task.md"
  );
  (0, import_chunk_PMVSAFOG.withJson)((0, import_chunk_PMVSAFOG.withShellFlags)((0, import_chunk_PMVSAFOG.withInputs)(inspect, import_chunk_PMVSAFOG.VERDICT_INPUTS))).argument("<issue>", "Issue or pull request.").action(lazily(maintain, "inspect"));
  const restore = define(
    program,
    "restore",
    "Put a checkpoint's work into this checkout as uncommitted changes.",
    "7",
    "agent/issue-7-checkpoint-123-1"
  );
  (0, import_chunk_PMVSAFOG.withJson)((0, import_chunk_PMVSAFOG.withInputs)(restore, ["name", "target", "path", "token"])).argument("<issue-or-branch>", "An issue, for its newest checkpoint, or a checkpoint's branch.").action(lazily(maintain, "restore"));
  (0, import_chunk_PMVSAFOG.withJson)(
    define(
      program,
      "validate",
      "Check an OpenCheckpoint 0.1 document. Valid does not mean safe to resume.",
      "task.ocp.json --parent earlier.ocp.json"
    )
  ).argument("<file>", "The document.").option("--parent <file>", "The document that it derives from.").action(lazily(() => Promise.resolve().then(() => __toESM(require("./chunks/validate-7UQKMUMD.js"))), "validate"));
}
function createProgram() {
  const exitCodes = Object.values(import_chunk_3DYYIPKJ.EXIT_CODES).map(({ code, meaning }) => `  ${String(code).padEnd(4)} ${meaning}`);
  const program = new import_chunk_PMVSAFOG.Command("checkpoint").description(package_default.description).version(package_default.version).enablePositionalOptions().exitOverride().showHelpAfterError("Add --help for the usage and examples.").configureOutput({
    writeErr: (text) => {
      import_chunk_TFHXCEAF.services.log.progress(text.trimEnd());
    }
  }).addHelpText(
    "after",
    `
Examples:
  checkpoint run --issue 7 --task task.md --budget 45m -- ./agent.sh
  checkpoint inspect 7

Exit codes:
${exitCodes.join("\n")}`
  );
  addPassCommands(program);
  addAgentCommands(program);
  addMaintainerCommands(program);
  return program;
}
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error) => {
    if (!(0, import_chunk_3DYYIPKJ.hasCode)(error, "EPIPE")) throw error;
  });
}
(0, import_chunk_YLHIQNQL.runProcess)(async () => {
  try {
    await createProgram().parseAsync();
  } catch (error) {
    if (error instanceof import_chunk_PMVSAFOG.CommanderError) {
      (0, import_chunk_TFHXCEAF.exitWith)(error.exitCode === 0 ? "ok" : "usage");
    } else {
      import_chunk_TFHXCEAF.services.log.error((0, import_chunk_3DYYIPKJ.describeFailure)(error));
      (0, import_chunk_TFHXCEAF.exitWith)(error instanceof import_chunk_3DYYIPKJ.Problem ? error.exit : "failed");
    }
  }
});
