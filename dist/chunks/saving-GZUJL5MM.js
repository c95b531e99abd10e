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
  approval: () => approval,
  effect: () => effect,
  hold: () => hold2,
  save: () => save
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_P3PS5TRT = require("./chunk-P3PS5TRT.js");
var import_chunk_HTH2QLZX = require("./chunk-HTH2QLZX.js");
var import_chunk_MNBHXKPX = require("./chunk-MNBHXKPX.js");
var import_chunk_NCWNY3PH = require("./chunk-NCWNY3PH.js");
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
var import_chunk_CYGGNZMF = require("./chunk-CYGGNZMF.js");
var import_chunk_IMFA67FB = require("./chunk-IMFA67FB.js");
var import_chunk_OWYEN6GX = require("./chunk-OWYEN6GX.js");
var import_chunk_FZVOAD6O = require("./chunk-FZVOAD6O.js");
var import_chunk_RTC4DEY3 = require("./chunk-RTC4DEY3.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
var import_node_crypto = require("node:crypto");
var import_node_os = require("node:os");
async function hold(open, services2, command) {
  await (0, import_chunk_BIDYMY2N.requestSave)(open, services2, "hold").catch((error) => {
    throw new import_chunk_RTC4DEY3.Problem(`${(0, import_chunk_RTC4DEY3.explain)(error)} The command was not run, as a kill would lose that work.`, "unsaved");
  });
  const marker = open.files.holds.slot((0, import_node_crypto.randomUUID)());
  marker.write({ since: Date.now() });
  return (0, import_chunk_HTH2QLZX.catchingSignals)(async (signalled) => {
    const child = await (0, import_chunk_RMVYMTRI.startProgram)(command, { ownGroup: false }).catch((error) => {
      marker.clear();
      throw error;
    });
    const signal = await Promise.race([signalled, child.ended.then(() => void 0)]);
    if (signal) child.kill(signal);
    const { code: code2, signalled: killed } = await child.ended;
    if (signal ?? (killed || [129, 130, 137, 143].includes(code2))) {
      services2.log.warn("The command was killed. Put the files right, then run `checkpoint hold --release`.");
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
var { log } = import_chunk_P5HOD3CB.services;
var NOTHING_LEFT = {
  nothing: "There is nothing to save.",
  vanished: "There is nothing to save: the work has vanished from the workspace. `checkpoint status` names its patch."
};
async function save() {
  const open = (0, import_chunk_P5HOD3CB.currentPass)();
  log.progress("Saving\u2026");
  const saved = await (0, import_chunk_BIDYMY2N.requestSave)(open, import_chunk_P5HOD3CB.services, "command");
  if (!saved) {
    log.info(open.pass.pull?.fork ? "Not saved: a fork's pull request cannot be checkpointed." : NOTHING_LEFT.nothing);
    return;
  }
  const { branch, commit, files, omissions, settled, state } = saved;
  const place = `to ${(0, import_chunk_RTC4DEY3.code)(branch)} at ${(0, import_chunk_RTC4DEY3.code)((0, import_chunk_RTC4DEY3.shortId)(commit))}${settled ? "" : ", as unsettled"}`;
  if (state === "all" || state === "part")
    log.info(`Saved ${state === "part" ? "part of the work, " : ""}${(0, import_chunk_RTC4DEY3.count)(files, "file")} ${place}.`);
  else
    log.info(
      state === "set-aside" ? `Saved what was put aside ${place}.` : `${NOTHING_LEFT[state]} The notes went ${place}.`
    );
  for (const omission of omissions.slice(0, 50)) log.warn(`Left out ${(0, import_chunk_24EZD4UY.describeOmission)(omission)}.`);
}
async function hold2(command, flags) {
  if ((flags.release ?? false) === command.length > 0)
    throw (0, import_chunk_RTC4DEY3.badInput)("Give either a command after `--`, or `--release`.");
  if (flags.release) log.info(`Released ${(0, import_chunk_RTC4DEY3.count)(releaseHolds((0, import_chunk_P5HOD3CB.currentPass)()), "hold")}.`);
  else process.exitCode = await hold((0, import_chunk_P5HOD3CB.currentPass)(), import_chunk_P5HOD3CB.services, command);
}
async function effect(event, id, words, flags) {
  const open = (0, import_chunk_P5HOD3CB.currentPass)();
  await (0, import_chunk_NCWNY3PH.addEvent)(open, id, { type: "effect", event }, (0, import_chunk_P3PS5TRT.wording)(words, flags));
  log.info(`Effect ${id}: ${{ begin: "begun", done: "done", abandon: "abandoned" }[event]}.`);
  if (event !== "begin") return;
  await log.attempt("save the record at once", () => (0, import_chunk_BIDYMY2N.requestSave)(open, import_chunk_P5HOD3CB.services, "command"));
}
async function approval(_action, file) {
  const open = (0, import_chunk_P5HOD3CB.currentPass)();
  const path = (0, import_chunk_NCWNY3PH.pathInCheckout)(open.pass, file);
  if ((await (0, import_chunk_RMVYMTRI.joinPass)(open, import_chunk_P5HOD3CB.services, "steady").worktree.ignored([path])).length > 0) {
    throw (0, import_chunk_RTC4DEY3.badInput)(`${(0, import_chunk_RTC4DEY3.code)(path)} is ignored, so it would not be saved for anyone to read. Put it elsewhere.`);
  }
  await (0, import_chunk_NCWNY3PH.requestApproval)(open, path);
  log.info(
    `Approval of ${(0, import_chunk_RTC4DEY3.code)(path)} is requested. Leave the file as it is and end this pass; the next one gets the answer.`
  );
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  approval,
  effect,
  hold,
  save
});
