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
  inspect: () => inspect2,
  list: () => list2,
  restore: () => restore
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_KTS4W4U6 = require("./chunk-KTS4W4U6.js");
var import_chunk_LV72ZHCW = require("./chunk-LV72ZHCW.js");
var import_chunk_MW4UA5MA = require("./chunk-MW4UA5MA.js");
var import_chunk_H33RYUUR = require("./chunk-H33RYUUR.js");
var import_chunk_JNEYC5WG = require("./chunk-JNEYC5WG.js");
var import_chunk_PGRF52ZC = require("./chunk-PGRF52ZC.js");
var import_chunk_OMYYFRSK = require("./chunk-OMYYFRSK.js");
var import_chunk_5P3JAO7H = require("./chunk-5P3JAO7H.js");
var import_chunk_KOV5HVRD = require("./chunk-KOV5HVRD.js");
var import_chunk_ZDL5IVUL = require("./chunk-ZDL5IVUL.js");
var import_chunk_MXU7PDKV = require("./chunk-MXU7PDKV.js");
var import_chunk_UWTIOOP7 = require("./chunk-UWTIOOP7.js");
var import_chunk_IQWO66VI = require("./chunk-IQWO66VI.js");
var import_chunk_KN3CCO4E = require("./chunk-KN3CCO4E.js");
var import_chunk_EJPIWV7X = require("./chunk-EJPIWV7X.js");
var import_chunk_TLMDU7CY = require("./chunk-TLMDU7CY.js");
var import_chunk_XU5WZ3TD = require("./chunk-XU5WZ3TD.js");
var import_chunk_VVYIC37H = require("./chunk-VVYIC37H.js");
var import_chunk_553AZVBP = require("./chunk-553AZVBP.js");
var import_chunk_3HJGO2LB = require("./chunk-3HJGO2LB.js");
var import_chunk_2ULVJBOL = require("./chunk-2ULVJBOL.js");
var import_chunk_5WWA73XM = require("./chunk-5WWA73XM.js");
var import_chunk_ZPMINQUC = require("./chunk-ZPMINQUC.js");
var import_chunk_YTXHQCZY = require("./chunk-YTXHQCZY.js");
var import_chunk_W4SR5HFJ = require("./chunk-W4SR5HFJ.js");
var import_chunk_HUXWPBQA = require("./chunk-HUXWPBQA.js");
var import_chunk_ZBTVJBO2 = require("./chunk-ZBTVJBO2.js");
var import_chunk_56VMOPZO = require("./chunk-56VMOPZO.js");
var import_chunk_TZK23SG3 = require("./chunk-TZK23SG3.js");
var import_chunk_XOLZV4AX = require("./chunk-XOLZV4AX.js");
var import_chunk_PSFZKUVC = require("./chunk-PSFZKUVC.js");
var import_chunk_GFT7FALJ = require("./chunk-GFT7FALJ.js");
var import_chunk_3DHL7XJN = require("./chunk-3DHL7XJN.js");
var import_chunk_6D2EUVJ2 = require("./chunk-6D2EUVJ2.js");
var import_chunk_RWA73LXN = require("./chunk-RWA73LXN.js");
var import_chunk_H6WFXXJG = require("./chunk-H6WFXXJG.js");
var import_chunk_BGZX34H2 = require("./chunk-BGZX34H2.js");
var import_chunk_K22KJLMJ = require("./chunk-K22KJLMJ.js");
var import_chunk_JB3LARD4 = require("./chunk-JB3LARD4.js");
var import_chunk_7MFLUHOZ = require("./chunk-7MFLUHOZ.js");
var import_chunk_EM6HQ2EL = require("./chunk-EM6HQ2EL.js");
var import_chunk_ZRXA5CPP = require("./chunk-ZRXA5CPP.js");
var import_chunk_U6WIE4PR = require("./chunk-U6WIE4PR.js");
var import_chunk_22ZTVYGA = require("./chunk-22ZTVYGA.js");
var import_chunk_VZLCVOUE = require("./chunk-VZLCVOUE.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
var import_node_path = require("node:path");
function list(arrival, services2) {
  return (0, import_chunk_PSFZKUVC.withStateFolder)(async (folder) => {
    const { bench, found } = await (0, import_chunk_KN3CCO4E.arrive)(arrival, folder, services2);
    bench.store.adopt(found.head);
    const checkpoints = await (0, import_chunk_OMYYFRSK.discover)(bench.store, await bench.remote.heads(), () => true);
    return checkpoints.map(({ branch, tip, name, subject, savedAt, manifest, file, editedByHand }) => {
      const ended = manifest ? manifest.pass.ending ?? "running-or-killed" : "dev-lead";
      const state = editedByHand ? "edited-by-hand" : file && !manifest ? "malformed" : ended;
      const pass = manifest?.pass.number ?? null;
      return { ...subject, name, branch, commit: tip.id, savedAt: new Date(savedAt).toISOString(), pass, state };
    });
  });
}
function inspect(request2, services2) {
  return (0, import_chunk_PSFZKUVC.withStateFolder)(async (folder) => {
    const arrived = await (0, import_chunk_KN3CCO4E.arrive)(request2, folder, services2);
    const evaluation = await (0, import_chunk_JNEYC5WG.evaluate)(arrived, request2);
    return (0, import_chunk_JNEYC5WG.openingOf)(arrived.bench, request2.inputs, evaluation, (0, import_chunk_JNEYC5WG.planOf)(arrived.bench, evaluation));
  });
}
function restoreByHand(arrival, which, services2) {
  return (0, import_chunk_PSFZKUVC.withStateFolder)(async (folder) => {
    const { bench, found } = await (0, import_chunk_KN3CCO4E.arrive)(arrival, folder, services2);
    const { store, remote, worktree } = bench;
    const { name, target } = arrival.inputs;
    store.adopt(found.head);
    const heads = await remote.heads();
    const all = await (0, import_chunk_OMYYFRSK.discover)(store, heads, ({ subject: subject2 }, branch2) => branch2 === which || subject2.number === which);
    const checkpoint = all.find((candidate) => candidate.branch === which || candidate.name === name);
    if (!checkpoint) {
      const others = all[0] ? `There is one under ${(0, import_chunk_7MFLUHOZ.code)(`--name ${all[0].name}`)}.` : "`checkpoint list` shows what there is.";
      throw new import_chunk_7MFLUHOZ.Problem(`No checkpoint was found for ${(0, import_chunk_7MFLUHOZ.code)(String(which))}. ${others}`);
    }
    const { branch, subject, tip } = checkpoint;
    const targetTip = heads.get(target ?? checkpoint.manifest?.target ?? await remote.defaultBranch() ?? "") ?? found.head;
    const identity = { repository: bench.host.repository, subject };
    const unpacked = await (0, import_chunk_OMYYFRSK.unpack)(bench, checkpoint, {
      targetTip,
      anyBase: true,
      whyForeign: (it) => (0, import_chunk_MW4UA5MA.whyForeign)(it, identity)
    });
    const refuse = (why) => new import_chunk_7MFLUHOZ.Problem(`${(0, import_chunk_7MFLUHOZ.code)(branch)} was not restored, and nothing was changed: ${why}.`);
    if (unpacked.is !== "sound") {
      const why = { unsettled: "it has no settled snapshot", diverged: "it shares no history with the target" };
      throw refuse(
        `${unpacked.is === "flawed" ? unpacked.flaw : why[unpacked.is]}. To look at it, run ${(0, import_chunk_7MFLUHOZ.code)(`git fetch origin ${branch}`)}`
      );
    }
    const { saved } = unpacked;
    const [merge, dirt] = await Promise.all([
      store.merge(saved.base, found.head, saved.tree),
      (0, import_chunk_EJPIWV7X.capture)(bench, found.head)
    ]);
    const unmarkable = (0, import_chunk_2ULVJBOL.pathsOf)(merge.conflicts.filter(({ text }) => !text));
    if (unmarkable[0])
      throw refuse(
        `it conflicts with this checkout in ${(0, import_chunk_7MFLUHOZ.codeList)(unmarkable)}. Check out its base, ${(0, import_chunk_7MFLUHOZ.code)(saved.base)}`
      );
    const plan = (0, import_chunk_OMYYFRSK.planFor)(bench, await store.diff(found.head, merge.tree), merge.conflicts, dirt);
    if (plan.overwrites[0])
      throw refuse(`it would overwrite your changes to ${(0, import_chunk_7MFLUHOZ.codeList)(plan.overwrites)}. Commit or stash them`);
    await (0, import_chunk_OMYYFRSK.applyChanges)(worktree, (0, import_chunk_2ULVJBOL.beyond)(plan.changes, dirt.changes), (0, import_node_path.join)(folder, "backups"));
    return {
      branch,
      commit: tip.id,
      files: (0, import_chunk_2ULVJBOL.pathsOf)(plan.changes),
      conflicts: [.../* @__PURE__ */ new Set([...saved.conflicts, ...(0, import_chunk_2ULVJBOL.pathsOf)(merge.conflicts)])],
      omissions: saved.omissions,
      passedOver: saved.passedOver !== void 0
    };
  });
}
function request(flags) {
  const parsed = (0, import_chunk_LV72ZHCW.shellRequest)(flags);
  import_chunk_ZBTVJBO2.services.log.progress("Reading the remote\u2026");
  return parsed;
}
async function list2(flags) {
  const checkpoints = await list(request(flags), import_chunk_ZBTVJBO2.services);
  (0, import_chunk_ZBTVJBO2.print)(flags.json, checkpoints, (0, import_chunk_KTS4W4U6.renderList)(checkpoints, Date.now()));
}
async function inspect2(issue, flags) {
  const opening = await inspect(request({ ...flags, issue }), import_chunk_ZBTVJBO2.services);
  const { branch = null, commit = null } = opening.checkpoint ?? {};
  (0, import_chunk_ZBTVJBO2.print)(
    flags.json,
    { ...opening.verdict, branch, commit, files: opening.restored },
    (0, import_chunk_ZDL5IVUL.plainNotice)((0, import_chunk_KTS4W4U6.renderInspection)(opening))
  );
}
async function restore(typed, flags) {
  const isBranch = /\/(issue|pr)-\d+-/.test(typed);
  const which = isBranch ? typed.replace(/^(refs\/heads|origin)\//, "") : (0, import_chunk_TZK23SG3.parseInput)("issue", typed)?.number ?? typed;
  const restored = await restoreByHand(request(flags), which, import_chunk_ZBTVJBO2.services);
  const { branch, commit, files, conflicts, omissions, passedOver } = restored;
  const text = (0, import_chunk_IQWO66VI.paragraphs)(
    `Restored ${(0, import_chunk_7MFLUHOZ.count)(files.length, "file")} from ${(0, import_chunk_7MFLUHOZ.code)(branch)} at ${(0, import_chunk_7MFLUHOZ.code)((0, import_chunk_7MFLUHOZ.shortId)(commit))} as uncommitted changes. The work is partial and unreviewed.`,
    passedOver && "Later snapshots were unsettled, and were passed over.",
    (0, import_chunk_IQWO66VI.pathBullets)(files),
    (0, import_chunk_IQWO66VI.titled)("Conflicts are marked in", (0, import_chunk_IQWO66VI.pathBullets)(conflicts)),
    (0, import_chunk_IQWO66VI.titled)("Left out of the checkpoint", (0, import_chunk_IQWO66VI.bullets)(omissions.map(import_chunk_W4SR5HFJ.describeOmission)))
  );
  (0, import_chunk_ZBTVJBO2.print)(flags.json, restored, text);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  inspect,
  list,
  restore
});
