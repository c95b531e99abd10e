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
  effect: () => effect
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_T6DLV6DJ = require("./chunk-T6DLV6DJ.js");
var import_chunk_AM4JKZ53 = require("./chunk-AM4JKZ53.js");
var import_chunk_BZHLMBD2 = require("./chunk-BZHLMBD2.js");
var import_chunk_WKCTBL2I = require("./chunk-WKCTBL2I.js");
var import_chunk_DVGEU4KQ = require("./chunk-DVGEU4KQ.js");
var import_chunk_ZY73KWGH = require("./chunk-ZY73KWGH.js");
var import_chunk_PWB5IVCE = require("./chunk-PWB5IVCE.js");
var import_chunk_NSWVDCNT = require("./chunk-NSWVDCNT.js");
var import_chunk_PLE553WU = require("./chunk-PLE553WU.js");
var import_chunk_VQIZ3B72 = require("./chunk-VQIZ3B72.js");
var import_chunk_CG4AP27G = require("./chunk-CG4AP27G.js");
var import_chunk_QSBMPSML = require("./chunk-QSBMPSML.js");
var import_chunk_TFHXCEAF = require("./chunk-TFHXCEAF.js");
var import_chunk_56VMOPZO = require("./chunk-56VMOPZO.js");
var import_chunk_KRDD2MWG = require("./chunk-KRDD2MWG.js");
var import_chunk_UDQPZSMS = require("./chunk-UDQPZSMS.js");
var import_chunk_UKMTDGQU = require("./chunk-UKMTDGQU.js");
var import_chunk_IWNJNM7M = require("./chunk-IWNJNM7M.js");
var import_chunk_3DYYIPKJ = require("./chunk-3DYYIPKJ.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
var { log } = import_chunk_TFHXCEAF.services;
async function effect(event, id, words, flags) {
  const open = (0, import_chunk_TFHXCEAF.currentPass)();
  await (0, import_chunk_BZHLMBD2.addEvent)(open, id, { type: "effect", event }, (0, import_chunk_T6DLV6DJ.wording)(words, flags));
  log.info(`Effect ${id}: ${{ begin: "begun", done: "done", abandon: "abandoned" }[event]}.`);
  if (event !== "begin") return;
  await log.attempt("save the record at once", () => (0, import_chunk_DVGEU4KQ.save)((0, import_chunk_PLE553WU.joinPass)(open, import_chunk_TFHXCEAF.services, "hurried"), "command"));
}
async function approval(_action, file) {
  const open = (0, import_chunk_TFHXCEAF.currentPass)();
  const path = (0, import_chunk_BZHLMBD2.pathInCheckout)(open.pass, file);
  if ((await (0, import_chunk_PLE553WU.joinPass)(open, import_chunk_TFHXCEAF.services, "steady").worktree.ignored([path])).length > 0) {
    throw (0, import_chunk_3DYYIPKJ.badInput)(`${(0, import_chunk_3DYYIPKJ.code)(path)} is ignored, so it would not be saved for anyone to read. Put it elsewhere.`);
  }
  await (0, import_chunk_BZHLMBD2.requestApproval)(open, path);
  log.info(
    `Approval of ${(0, import_chunk_3DYYIPKJ.code)(path)} is requested. Leave the file as it is and end this pass; the next one gets the answer.`
  );
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  approval,
  effect
});
