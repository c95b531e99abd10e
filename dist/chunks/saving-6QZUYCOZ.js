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
var import_chunk_FGWQDM6W = require("./chunk-FGWQDM6W.js");
var import_chunk_HTH2QLZX = require("./chunk-HTH2QLZX.js");
var import_chunk_4FX7ZDFC = require("./chunk-4FX7ZDFC.js");
var import_chunk_IGWTYIPX = require("./chunk-IGWTYIPX.js");
var import_chunk_MGSHANL3 = require("./chunk-MGSHANL3.js");
var import_chunk_TX4O6S27 = require("./chunk-TX4O6S27.js");
var import_chunk_LSHJKGBA = require("./chunk-LSHJKGBA.js");
var import_chunk_GBDUVRD3 = require("./chunk-GBDUVRD3.js");
var import_chunk_DAUDYQXB = require("./chunk-DAUDYQXB.js");
var import_chunk_TRWXFPKM = require("./chunk-TRWXFPKM.js");
var import_chunk_QTUXJ26Y = require("./chunk-QTUXJ26Y.js");
var import_chunk_52A7IIK2 = require("./chunk-52A7IIK2.js");
var import_chunk_SW2YD5L2 = require("./chunk-SW2YD5L2.js");
var import_chunk_X3TMABVG = require("./chunk-X3TMABVG.js");
var import_chunk_AWSSKYKB = require("./chunk-AWSSKYKB.js");
var import_chunk_KW6FLSDN = require("./chunk-KW6FLSDN.js");
var import_chunk_S634LO6K = require("./chunk-S634LO6K.js");
var import_chunk_FU2HNDE6 = require("./chunk-FU2HNDE6.js");
var import_chunk_VBUYOXLR = require("./chunk-VBUYOXLR.js");
var import_chunk_DQPSW452 = require("./chunk-DQPSW452.js");
var import_chunk_ONRNTMSZ = require("./chunk-ONRNTMSZ.js");
var import_chunk_YXD2WRTH = require("./chunk-YXD2WRTH.js");
var import_chunk_5HIRD3H2 = require("./chunk-5HIRD3H2.js");
var import_chunk_2E5Y2L2I = require("./chunk-2E5Y2L2I.js");
var import_chunk_J24MZUZC = require("./chunk-J24MZUZC.js");
var import_chunk_TQNE3VMK = require("./chunk-TQNE3VMK.js");
var import_chunk_KRDD2MWG = require("./chunk-KRDD2MWG.js");
var import_chunk_6UQWAVQW = require("./chunk-6UQWAVQW.js");
var import_chunk_YXMJ57VZ = require("./chunk-YXMJ57VZ.js");
var import_chunk_5PP7YP2D = require("./chunk-5PP7YP2D.js");
var import_chunk_WZVDMYXA = require("./chunk-WZVDMYXA.js");
var import_chunk_YGMBGPPY = require("./chunk-YGMBGPPY.js");
var import_chunk_JVTSDTPX = require("./chunk-JVTSDTPX.js");
var import_chunk_SKTLXMD4 = require("./chunk-SKTLXMD4.js");
var import_chunk_G3U6SKUB = require("./chunk-G3U6SKUB.js");
var import_chunk_JC3JMRCN = require("./chunk-JC3JMRCN.js");
var import_chunk_OWYEN6GX = require("./chunk-OWYEN6GX.js");
var import_chunk_U2FKE4U5 = require("./chunk-U2FKE4U5.js");
var import_chunk_YKLBOFKQ = require("./chunk-YKLBOFKQ.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
var import_node_crypto = require("node:crypto");
var import_node_os = require("node:os");
async function hold(open, services2, command) {
  await (0, import_chunk_MGSHANL3.requestSave)(open, services2, "hold").catch((error) => {
    throw new import_chunk_YKLBOFKQ.Problem(`${(0, import_chunk_YKLBOFKQ.explain)(error)} The command was not run, as a kill would lose that work.`, "unsaved");
  });
  const marker = open.files.holds.slot((0, import_node_crypto.randomUUID)());
  marker.write({ since: Date.now() });
  return (0, import_chunk_HTH2QLZX.catchingSignals)(async (signalled) => {
    const child = await (0, import_chunk_FU2HNDE6.startProgram)(command, { ownGroup: false }).catch((error) => {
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
var { log } = import_chunk_2E5Y2L2I.services;
var NOTHING_LEFT = {
  nothing: "There is nothing to save.",
  vanished: "There is nothing to save: the work has vanished from the workspace. `checkpoint status` names its patch."
};
async function save() {
  const open = (0, import_chunk_2E5Y2L2I.currentPass)();
  log.progress("Saving\u2026");
  const saved = await (0, import_chunk_MGSHANL3.requestSave)(open, import_chunk_2E5Y2L2I.services, "command");
  if (!saved) {
    log.info(open.pass.pull?.fork ? "Not saved: a fork's pull request cannot be checkpointed." : NOTHING_LEFT.nothing);
    return;
  }
  const { branch, commit, files, omissions, settled, state } = saved;
  const place = `to ${(0, import_chunk_YKLBOFKQ.code)(branch)} at ${(0, import_chunk_YKLBOFKQ.code)((0, import_chunk_YKLBOFKQ.shortId)(commit))}${settled ? "" : ", as unsettled"}`;
  if (state === "all" || state === "part")
    log.info(`Saved ${state === "part" ? "part of the work, " : ""}${(0, import_chunk_YKLBOFKQ.count)(files, "file")} ${place}.`);
  else
    log.info(
      state === "set-aside" ? `Saved what was put aside ${place}.` : `${NOTHING_LEFT[state]} The notes went ${place}.`
    );
  for (const omission of omissions.slice(0, 50)) log.warn(`Left out ${(0, import_chunk_ONRNTMSZ.describeOmission)(omission)}.`);
}
async function hold2(command, flags) {
  if ((flags.release ?? false) === command.length > 0)
    throw (0, import_chunk_YKLBOFKQ.badInput)("Give either a command after `--`, or `--release`.");
  if (flags.release) log.info(`Released ${(0, import_chunk_YKLBOFKQ.count)(releaseHolds((0, import_chunk_2E5Y2L2I.currentPass)()), "hold")}.`);
  else process.exitCode = await hold((0, import_chunk_2E5Y2L2I.currentPass)(), import_chunk_2E5Y2L2I.services, command);
}
async function effect(event, id, words, flags) {
  const open = (0, import_chunk_2E5Y2L2I.currentPass)();
  await (0, import_chunk_IGWTYIPX.addEvent)(open, id, { type: "effect", event }, (0, import_chunk_FGWQDM6W.wording)(words, flags));
  log.info(`Effect ${id}: ${{ begin: "begun", done: "done", abandon: "abandoned" }[event]}.`);
  if (event !== "begin") return;
  await log.attempt("save the record at once", () => (0, import_chunk_MGSHANL3.requestSave)(open, import_chunk_2E5Y2L2I.services, "command"));
}
async function approval(_action, file) {
  const open = (0, import_chunk_2E5Y2L2I.currentPass)();
  const path = (0, import_chunk_IGWTYIPX.pathInCheckout)(open.pass, file);
  if ((await (0, import_chunk_FU2HNDE6.joinPass)(open, import_chunk_2E5Y2L2I.services, "steady").worktree.ignored([path])).length > 0) {
    throw (0, import_chunk_YKLBOFKQ.badInput)(`${(0, import_chunk_YKLBOFKQ.code)(path)} is ignored, so it would not be saved for anyone to read. Put it elsewhere.`);
  }
  await (0, import_chunk_IGWTYIPX.requestApproval)(open, path);
  log.info(
    `Approval of ${(0, import_chunk_YKLBOFKQ.code)(path)} is requested. Leave the file as it is and end this pass; the next one gets the answer.`
  );
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  approval,
  effect,
  hold,
  save
});
