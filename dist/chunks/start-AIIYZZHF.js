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
  startStep: () => startStep
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_QMT6YM6J = require("./chunk-QMT6YM6J.js");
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
var import_chunk_A6QP75LF = require("./chunk-A6QP75LF.js");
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
var import_chunk_56VMOPZO = require("./chunk-56VMOPZO.js");
var import_chunk_NVTWBDVJ = require("./chunk-NVTWBDVJ.js");
var import_chunk_UYB2T5AI = require("./chunk-UYB2T5AI.js");
var import_chunk_5N2WHEHC = require("./chunk-5N2WHEHC.js");
var import_chunk_MWSIULRZ = require("./chunk-MWSIULRZ.js");
var import_chunk_JJCWHPES = require("./chunk-JJCWHPES.js");
var import_chunk_6D2EUVJ2 = require("./chunk-6D2EUVJ2.js");
var import_chunk_W6XFSCTM = require("./chunk-W6XFSCTM.js");
var import_chunk_OZZOB67Y = require("./chunk-OZZOB67Y.js");
var import_chunk_KXZH6EJT = require("./chunk-KXZH6EJT.js");
var import_chunk_4VIVRXLS = require("./chunk-4VIVRXLS.js");
var import_chunk_K22KJLMJ = require("./chunk-K22KJLMJ.js");
var import_chunk_LUXE3XYK = require("./chunk-LUXE3XYK.js");
var import_chunk_KDZJPWEZ = require("./chunk-KDZJPWEZ.js");
var import_chunk_5GIH7H7C = require("./chunk-5GIH7H7C.js");
var import_chunk_2XH46ULN = require("./chunk-2XH46ULN.js");
var import_chunk_6BE4TUKZ = require("./chunk-6BE4TUKZ.js");
var import_chunk_ZRXA5CPP = require("./chunk-ZRXA5CPP.js");
var import_chunk_U6WIE4PR = require("./chunk-U6WIE4PR.js");
var import_chunk_22ZTVYGA = require("./chunk-22ZTVYGA.js");
var import_chunk_VZLCVOUE = require("./chunk-VZLCVOUE.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
async function startStep(given) {
  const { place, dispatchedIssue } = (0, import_chunk_QMT6YM6J.readRun)(given.token);
  const inputs = { ...given, issue: given.issue ?? dispatchedIssue() };
  const started = await (0, import_chunk_M5DMTIRR.start)({ inputs, locate: () => place, startedAt: (0, import_chunk_M5DMTIRR.processStart)(), ...(0, import_chunk_M5DMTIRR.entryScripts)() }, import_chunk_A6QP75LF.services);
  const { running, pass } = started;
  if (running) {
    (0, import_chunk_A6QP75LF.saveState)("pass", running.folder);
    (0, import_chunk_A6QP75LF.exportVariable)("CHECKPOINT_PASS", running.folder);
    (0, import_chunk_A6QP75LF.exportVariable)("CHECKPOINT_BRIEFING", running.briefingFile);
    (0, import_chunk_A6QP75LF.addPath)(running.binFolder);
  }
  (0, import_chunk_A6QP75LF.setOutputs)((0, import_chunk_XO3D6VGS.startOutputs)(started));
  const report = (0, import_chunk_POFE7AYU.paragraphs)(started.notice, started.remark);
  import_chunk_A6QP75LF.services.log.info((0, import_chunk_PPH5VYZG.plainNotice)(report));
  await (0, import_chunk_A6QP75LF.summarise)(report);
  if (!running) throw new import_chunk_KDZJPWEZ.Problem(`Not started (\`${pass.opening.verdict.reason}\`): ${pass.opening.verdict.detail}.`);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  startStep
});
