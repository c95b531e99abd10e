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
var import_chunk_LJA5XYBY = require("./chunks/chunk-LJA5XYBY.js");
var import_chunk_YANBVUT4 = require("./chunks/chunk-YANBVUT4.js");
var import_chunk_CYGGNZMF = require("./chunks/chunk-CYGGNZMF.js");
var import_chunk_IMFA67FB = require("./chunks/chunk-IMFA67FB.js");
var import_chunk_OWYEN6GX = require("./chunks/chunk-OWYEN6GX.js");
var import_chunk_FZVOAD6O = require("./chunks/chunk-FZVOAD6O.js");
var import_chunk_RTC4DEY3 = require("./chunks/chunk-RTC4DEY3.js");
var import_chunk_KIZ6KU7F = require("./chunks/chunk-KIZ6KU7F.js");
var import_consumers = require("node:stream/consumers");
var passFolder = process.argv[2] ?? "";
var state = (0, import_chunk_IMFA67FB.hookState)(passFolder);
function isOurAgent({ workspace }) {
  const named = process.env.CHECKPOINT_PASS;
  return named === void 0 ? (0, import_chunk_CYGGNZMF.isInside)(process.cwd(), workspace) : named === passFolder;
}
async function reply() {
  const input = await (0, import_consumers.text)(process.stdin);
  const plan = state.plan.read();
  if (!plan || !isOurAgent(plan)) return void 0;
  state.noteCall();
  const { hook_event_name: event, agent_id: subagent } = (0, import_chunk_FZVOAD6O.parseJson)(input) ?? {};
  if (typeof event !== "string") throw new import_chunk_RTC4DEY3.Problem("the agent did not tell it which event it was called for");
  if (event === "Stop" || event === "AfterAgent") {
    const { sendBack } = await Promise.resolve().then(() => __toESM(require("./chunks/send-back-XTELYSNH.js")));
    const reason = await sendBack(passFolder, plan, (0, import_chunk_LJA5XYBY.entryScripts)().cliScript);
    return reason === void 0 ? void 0 : { decision: "block", reason };
  }
  if (!plan.time || (0, import_chunk_OWYEN6GX.tick)() < plan.time.wrapUpAt) return void 0;
  if (!state.takeWrapUp(typeof subagent === "string" ? subagent : void 0)) return void 0;
  const additionalContext = (0, import_chunk_YANBVUT4.wrapUpMessage)(plan.time.deadline - (0, import_chunk_OWYEN6GX.tick)());
  return { hookSpecificOutput: { hookEventName: event, additionalContext } };
}
process.on("uncaughtException", () => process.exit(0));
reply().then(
  (answer) => answer && process.stdout.write(JSON.stringify(answer)),
  (error) => {
    state.noteFailure((0, import_chunk_RTC4DEY3.describeFailure)(error));
  }
);
