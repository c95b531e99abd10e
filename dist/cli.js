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
var import_chunk_TJSIHOKS = require("./chunks/chunk-TJSIHOKS.js");
var import_chunk_P5HOD3CB = require("./chunks/chunk-P5HOD3CB.js");
var import_chunk_S5Z63F2Y = require("./chunks/chunk-S5Z63F2Y.js");
var import_chunk_TQNE3VMK = require("./chunks/chunk-TQNE3VMK.js");
var import_chunk_KRDD2MWG = require("./chunks/chunk-KRDD2MWG.js");
var import_chunk_ZMKR2BUH = require("./chunks/chunk-ZMKR2BUH.js");
var import_chunk_VI634REA = require("./chunks/chunk-VI634REA.js");
var import_chunk_5PP7YP2D = require("./chunks/chunk-5PP7YP2D.js");
var import_chunk_YLHIQNQL = require("./chunks/chunk-YLHIQNQL.js");
var import_chunk_UBGE4JEU = require("./chunks/chunk-UBGE4JEU.js");
var import_chunk_YGMBGPPY = require("./chunks/chunk-YGMBGPPY.js");
var import_chunk_JVTSDTPX = require("./chunks/chunk-JVTSDTPX.js");
var import_chunk_XQQVUU2G = require("./chunks/chunk-XQQVUU2G.js");
var import_chunk_FZVOAD6O = require("./chunks/chunk-FZVOAD6O.js");
var import_chunk_RTC4DEY3 = require("./chunks/chunk-RTC4DEY3.js");
var import_chunk_KIZ6KU7F = require("./chunks/chunk-KIZ6KU7F.js");
var package_default = { "version": "1.0.0", "description": "Save a coding agent's work before its time runs out, and resume it only when that is safe." };
function lazily(load, name) {
  return async (...args) => (await load())[name](...args);
}
var pass = () => Promise.resolve().then(() => __toESM(require("./chunks/pass-5H6VX72J.js")));
var journal = () => Promise.resolve().then(() => __toESM(require("./chunks/journal-WPTYQDDE.js")));
var saving = () => Promise.resolve().then(() => __toESM(require("./chunks/saving-GZUJL5MM.js")));
var maintain = () => Promise.resolve().then(() => __toESM(require("./chunks/maintain-2YGCH2ON.js")));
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
    "Run the agent until it ends or time runs out, and save its work. Given --issue, it also starts the pass, runs the gate and finishes.",
    `-- sh -c 'my-agent < "$CHECKPOINT_BRIEFING"'`,
    `--issue 7 --task task.md --budget 45m --verify 'npm test' --publish ./publish.sh -- sh -c 'my-agent < "$CHECKPOINT_BRIEFING"'`
  );
  (0, import_chunk_TJSIHOKS.withShellFlags)((0, import_chunk_TJSIHOKS.withInputs)(run, import_chunk_TJSIHOKS.START_INPUTS)).option("--publish <command>", "A shell command that publishes the work. It runs only if the gate opens.").argument("<agent...>", "The agent and its arguments, after `--`.").passThroughOptions().action(lazily(pass, "run"));
  const start = define(
    program,
    "start",
    "Resume the saved work if that is safe, and begin saving.",
    "--issue 7 --budget 45m"
  );
  (0, import_chunk_TJSIHOKS.withJson)((0, import_chunk_TJSIHOKS.withShellFlags)((0, import_chunk_TJSIHOKS.withInputs)(start, import_chunk_TJSIHOKS.START_INPUTS))).action(lazily(pass, "start"));
  const gate = define(
    program,
    "gate",
    "Fail unless this pass is complete. Run it before you publish.",
    "--verify 'npm test' && ./publish.sh"
  );
  (0, import_chunk_TJSIHOKS.withJson)((0, import_chunk_TJSIHOKS.withInputs)(gate, [...import_chunk_S5Z63F2Y.GATE_INPUTS, "outcome", "path"])).action(lazily(pass, "gate"));
  const finish = define(
    program,
    "finish",
    "End a pass that `start` began: save it, or see it published, and report.",
    "--outcome failure"
  );
  (0, import_chunk_TJSIHOKS.withJson)((0, import_chunk_TJSIHOKS.withInputs)(finish, ["outcome", "path"])).action(lazily(pass, "finish"));
}
function addAgentCommands(program) {
  program.commandsGroup("For the agent:");
  const check = define(program, "check", "Try the gate, with no network. It exits with 0 if `done` would open it.", "");
  (0, import_chunk_TJSIHOKS.withJson)((0, import_chunk_TJSIHOKS.withInputs)(check, ["verify", "require-new-work", "path"])).action(lazily(pass, "check"));
  define(
    program,
    "done",
    "Claim that the task is finished.",
    "",
    '--thread PRRT_abc --tests-changed "the feature was removed"'
  ).option("--thread <id>", "A review thread that this pass fixed. Repeatable.", import_chunk_TJSIHOKS.collect).option("--tests-changed <reason>", "Why a test was deleted, skipped, emptied or replaced.").option("--without <path>", "A missing path that the work is to go without. Repeatable.", import_chunk_TJSIHOKS.collect).action(lazily(journal, "done"));
  define(program, "save", "Save now.", "").action(lazily(saving, "save"));
  define(
    program,
    "hold",
    "Save, then run a command that breaks the code for a moment. What is saved meanwhile is never resumed.",
    "-- sh -c 'git stash -u && { npm test; status=$?; git stash pop; exit $status; }'",
    "--release"
  ).argument("[command...]", "The command and its arguments, after `--`.").option("--release", "End the holds of commands that were killed, once the files are right again.").passThroughOptions().action(lazily(saving, "hold"));
  define(
    program,
    "note",
    "Tell the next pass something, or ask the maintainers a question. Prints the id of the note.",
    '--kind hypothesis "The cache is stale"',
    '--retract n-1a2b3c4d "It is not"'
  ).argument("[text...]", "The note, or why it is retracted.").addOption(new import_chunk_TJSIHOKS.Option("--kind <kind>", "What kind of note it is.").choices(import_chunk_VI634REA.NOTE_KINDS).default("observation")).option("--because <reason>", "Why a decision was made, in one line.").option("--evidence <text>", "Where it can be checked, in one line.").option("--retract <id>", "Withdraw a note.").action(lazily(journal, "note"));
  const tracked = (name, description, events, ...examples) => {
    define(program, name, description, ...examples).addArgument(new import_chunk_TJSIHOKS.Argument("<event>", "What happened.").choices(events)).argument("<id>", "A name that you choose.").argument("[text...]", "A description or a reason, in one line.").option("--reason <text>", "The same, as a flag.").option("--evidence <text>", "Where it can be checked, in one line.").action(name === "task" ? lazily(journal, name) : lazily(saving, name));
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
  define(program, "approval", "Ask for a maintainer's approval of a file, as it is now.", "request docs/plan.md").addArgument(new import_chunk_TJSIHOKS.Argument("<action>", "Only a maintainer can approve.").choices(["request"])).argument("<file>", "A file in the checkout.").action(lazily(saving, "approval"));
  (0, import_chunk_TJSIHOKS.withJson)(
    define(program, "status", "Show the time left, the last save, the journal and what to do next.", "--json")
  ).action(lazily(journal, "status"));
}
function addMaintainerCommands(program) {
  program.commandsGroup("For maintainers:");
  (0, import_chunk_TJSIHOKS.withJson)((0, import_chunk_TJSIHOKS.withInputs)(define(program, "list", "List the checkpoints on the remote.", ""), ["path", "token"])).action(
    lazily(maintain, "list")
  );
  const reading = ["name", "target", "path", "token", "encryption-key"];
  const which = "An issue, for its newest checkpoint, or a checkpoint's branch.";
  (0, import_chunk_TJSIHOKS.withJson)(
    (0, import_chunk_TJSIHOKS.withInputs)(define(program, "show", "Show a checkpoint's passes, files and notes, and why it ended.", "7"), reading)
  ).argument("<issue-or-branch>", which).action(lazily(maintain, "show"));
  (0, import_chunk_TJSIHOKS.withInputs)(
    define(
      program,
      "diff",
      "Print saved work as a patch. In a pass, it prints the earlier work that the briefing names.",
      "7",
      "7 stash-2",
      "checkpoint-1"
    ),
    reading
  ).argument("<what>", `${which} In a pass, a name from the briefing.`).argument("[name]", "A piece of that checkpoint, as `show` names it.").action(lazily(maintain, "diff"));
  const inspect = define(
    program,
    "inspect",
    "Show whether the next pass would resume, check by check. Changes nothing.",
    "7",
    "7 --task task.md"
  );
  (0, import_chunk_TJSIHOKS.withJson)((0, import_chunk_TJSIHOKS.withShellFlags)((0, import_chunk_TJSIHOKS.withInputs)(inspect, import_chunk_TJSIHOKS.VERDICT_INPUTS))).argument("<issue>", "Issue or pull request.").action(lazily(maintain, "inspect"));
  const restore = define(
    program,
    "restore",
    "Put a checkpoint's work into this checkout, and print the agent's notes.",
    "7",
    "agent/issue-7-checkpoint-123-1"
  );
  (0, import_chunk_TJSIHOKS.withJson)((0, import_chunk_TJSIHOKS.withInputs)(restore, [...reading, "keep-commits"])).argument("<issue-or-branch>", which).action(lazily(maintain, "restore"));
  const sweep = define(
    program,
    "sweep",
    "Delete the checkpoints of closed issues, and old ones.",
    "--dry-run",
    "--retention 14d"
  );
  (0, import_chunk_TJSIHOKS.withJson)((0, import_chunk_TJSIHOKS.withInputs)(sweep, ["retention", "dry-run", "continue", "name", "target", "path", "token"])).action(
    lazily(maintain, "sweep")
  );
  const report = define(program, "report", "Show how long passes take, and what the budget should be.", "--since 90d");
  (0, import_chunk_TJSIHOKS.withJson)((0, import_chunk_TJSIHOKS.withInputs)(report, ["since", "path", "token"])).action(lazily(maintain, "report"));
  define(
    program,
    "keygen",
    "Print a new key for `encryption-key`.",
    "| gh secret set CHECKPOINT_ENCRYPTION_KEY"
  ).action(lazily(maintain, "keygen"));
  (0, import_chunk_TJSIHOKS.withJson)(
    define(
      program,
      "validate",
      "Check an OpenCheckpoint 0.1 document. Valid does not mean safe to resume.",
      "task.ocp.json --parent earlier.ocp.json"
    )
  ).argument("<file>", "The document.").option("--parent <file>", "The document that it derives from.").action(lazily(() => Promise.resolve().then(() => __toESM(require("./chunks/validate-PCWEVBH7.js"))), "validate"));
}
function createProgram() {
  const exitCodes = Object.values(import_chunk_RTC4DEY3.EXIT_CODES).map(({ code, meaning }) => `  ${String(code).padEnd(4)} ${meaning}`);
  const program = new import_chunk_TJSIHOKS.Command("checkpoint").description(
    `${package_default.description}

A pass is one run of the agent. A checkpoint is a pass's saved work. The gate checks that the work is complete.`
  ).configureHelp({ subcommandTerm: (command) => command.name() }).version(package_default.version).enablePositionalOptions().exitOverride().showHelpAfterError("Add --help for the usage and examples.").configureOutput({
    writeErr: (text) => {
      import_chunk_P5HOD3CB.services.log.progress(text.trimEnd());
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
    if (!(0, import_chunk_RTC4DEY3.hasCode)(error, "EPIPE")) throw error;
  });
}
(0, import_chunk_YLHIQNQL.runProcess)(async () => {
  try {
    await createProgram().parseAsync();
  } catch (error) {
    if (error instanceof import_chunk_TJSIHOKS.CommanderError) {
      (0, import_chunk_P5HOD3CB.exitWith)(error.exitCode === 0 ? "ok" : "usage");
    } else {
      import_chunk_P5HOD3CB.services.log.error((0, import_chunk_RTC4DEY3.describeFailure)(error));
      (0, import_chunk_P5HOD3CB.exitWith)(error instanceof import_chunk_RTC4DEY3.Problem ? error.exit : "failed");
    }
  }
});
