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
  sendBack: () => sendBack
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_TX4O6S27 = require("./chunk-TX4O6S27.js");
var import_chunk_5PP7YP2D = require("./chunk-5PP7YP2D.js");
var import_chunk_YANBVUT4 = require("./chunk-YANBVUT4.js");
var import_chunk_IMFA67FB = require("./chunk-IMFA67FB.js");
var import_chunk_OWYEN6GX = require("./chunk-OWYEN6GX.js");
var import_chunk_FZVOAD6O = require("./chunk-FZVOAD6O.js");
var import_chunk_RTC4DEY3 = require("./chunk-RTC4DEY3.js");
var Status = (0, import_chunk_5PP7YP2D.object)({ claimed: (0, import_chunk_5PP7YP2D.boolean)(), claimNeeded: (0, import_chunk_5PP7YP2D.boolean)(), waitsForPerson: (0, import_chunk_5PP7YP2D.boolean)() });
var Check = (0, import_chunk_5PP7YP2D.union)([
  (0, import_chunk_5PP7YP2D.object)({ open: (0, import_chunk_5PP7YP2D.literal)(true) }),
  (0, import_chunk_5PP7YP2D.object)({ open: (0, import_chunk_5PP7YP2D.literal)(false), reason: (0, import_chunk_5PP7YP2D.string)(), detail: (0, import_chunk_5PP7YP2D.string)(), output: (0, import_chunk_5PP7YP2D.string)().optional() })
]);
async function sendBack(passFolder, plan, cliScript) {
  const state = (0, import_chunk_IMFA67FB.hookState)(passFolder);
  const timeLeft = () => (plan.time?.wrapUpAt ?? Infinity) - (0, import_chunk_OWYEN6GX.tick)();
  const worthIt = (waitsForPerson) => (0, import_chunk_YANBVUT4.maySendBack)({ sentBack: state.sentBack(), pastWrapUp: timeLeft() <= 0, waitsForPerson });
  async function ask(command, shape) {
    const env = { ...process.env, CHECKPOINT_PASS: passFolder, CODEX_API_KEY: void 0 };
    const options = { cwd: plan.workspace, env, timeout: timeLeft() };
    const { stdout, stderr } = await (0, import_chunk_TX4O6S27.capture)([process.execPath, cliScript, command, "--json"], options);
    const { data } = shape.safeParse((0, import_chunk_FZVOAD6O.parseJson)(stdout));
    if (data !== void 0 || timeLeft() <= 1) return data;
    throw new import_chunk_RTC4DEY3.Problem(`\`checkpoint ${command}\` gave no answer (${(0, import_chunk_RTC4DEY3.code)(stderr.trim().slice(-200))})`);
  }
  const status = worthIt(false) && await ask("status", Status);
  if (!status || !worthIt(status.waitsForPerson)) return void 0;
  const check = await ask("check", Check);
  const objection = check && (0, import_chunk_YANBVUT4.objectionTo)(check.open ? void 0 : check, status.claimNeeded && !status.claimed);
  if (!objection || !worthIt(false)) return void 0;
  state.noteSendBack();
  return (0, import_chunk_YANBVUT4.sendBackMessage)(objection, state.sentBack());
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  sendBack
});
