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
var import_chunk_NUURS6NW = require("./chunk-NUURS6NW.js");
var import_chunk_TQMNMOJW = require("./chunk-TQMNMOJW.js");
var import_chunk_TKFTSPH4 = require("./chunk-TKFTSPH4.js");
var import_chunk_H33RYUUR = require("./chunk-H33RYUUR.js");
var import_chunk_4YOSTWCK = require("./chunk-4YOSTWCK.js");
var import_chunk_OFWQW6VU = require("./chunk-OFWQW6VU.js");
var import_chunk_O4SGYSGT = require("./chunk-O4SGYSGT.js");
var import_chunk_5P3JAO7H = require("./chunk-5P3JAO7H.js");
var import_chunk_4HVRMDJN = require("./chunk-4HVRMDJN.js");
var import_chunk_PPH5VYZG = require("./chunk-PPH5VYZG.js");
var import_chunk_MXU7PDKV = require("./chunk-MXU7PDKV.js");
var import_chunk_ZRDQ4DAS = require("./chunk-ZRDQ4DAS.js");
var import_chunk_POFE7AYU = require("./chunk-POFE7AYU.js");
var import_chunk_TGFOTYJL = require("./chunk-TGFOTYJL.js");
var import_chunk_SYJEAO6F = require("./chunk-SYJEAO6F.js");
var import_chunk_F7GVS53P = require("./chunk-F7GVS53P.js");
var import_chunk_FUGPQEZ7 = require("./chunk-FUGPQEZ7.js");
var import_chunk_BIX6L7GP = require("./chunk-BIX6L7GP.js");
var import_chunk_ZOYWD5SH = require("./chunk-ZOYWD5SH.js");
var import_chunk_ZHVP3G3L = require("./chunk-ZHVP3G3L.js");
var import_chunk_DNTL4JEI = require("./chunk-DNTL4JEI.js");
var import_chunk_J6RWSX4Y = require("./chunk-J6RWSX4Y.js");
var import_chunk_HTCRBXBY = require("./chunk-HTCRBXBY.js");
var import_chunk_HS3COY7H = require("./chunk-HS3COY7H.js");
var import_chunk_W62C55AJ = require("./chunk-W62C55AJ.js");
var import_chunk_INWCRANT = require("./chunk-INWCRANT.js");
var import_chunk_W65OJZJ5 = require("./chunk-W65OJZJ5.js");
var import_chunk_56VMOPZO = require("./chunk-56VMOPZO.js");
var import_chunk_NVTWBDVJ = require("./chunk-NVTWBDVJ.js");
var import_chunk_UYB2T5AI = require("./chunk-UYB2T5AI.js");
var import_chunk_5N2WHEHC = require("./chunk-5N2WHEHC.js");
var import_chunk_MWSIULRZ = require("./chunk-MWSIULRZ.js");
var import_chunk_JJCWHPES = require("./chunk-JJCWHPES.js");
var import_chunk_6D2EUVJ2 = require("./chunk-6D2EUVJ2.js");
var import_chunk_OZZOB67Y = require("./chunk-OZZOB67Y.js");
var import_chunk_KXZH6EJT = require("./chunk-KXZH6EJT.js");
var import_chunk_4VIVRXLS = require("./chunk-4VIVRXLS.js");
var import_chunk_K22KJLMJ = require("./chunk-K22KJLMJ.js");
var import_chunk_LUXE3XYK = require("./chunk-LUXE3XYK.js");
var import_chunk_KDZJPWEZ = require("./chunk-KDZJPWEZ.js");
var import_chunk_EM6HQ2EL = require("./chunk-EM6HQ2EL.js");
var import_chunk_ZRXA5CPP = require("./chunk-ZRXA5CPP.js");
var import_chunk_U6WIE4PR = require("./chunk-U6WIE4PR.js");
var import_chunk_22ZTVYGA = require("./chunk-22ZTVYGA.js");
var import_chunk_VZLCVOUE = require("./chunk-VZLCVOUE.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
var import_node_path = require("node:path");
function list(arrival, services2) {
  return (0, import_chunk_5N2WHEHC.withStateFolder)(async (folder) => {
    const { bench, found } = await (0, import_chunk_TGFOTYJL.arrive)(arrival, folder, services2);
    bench.store.adopt(found.head);
    const checkpoints = await (0, import_chunk_O4SGYSGT.discover)(bench.store, await bench.remote.heads(), () => true);
    return checkpoints.map(({ branch, tip, name, subject, savedAt, manifest, file, editedByHand }) => {
      const ended = manifest ? manifest.pass.ending ?? "running-or-killed" : "dev-lead";
      const state = editedByHand ? "edited-by-hand" : file && !manifest ? "malformed" : ended;
      const pass = manifest?.pass.number ?? null;
      return { ...subject, name, branch, commit: tip.id, savedAt: new Date(savedAt).toISOString(), pass, state };
    });
  });
}
function inspect(request2, services2) {
  return (0, import_chunk_5N2WHEHC.withStateFolder)(async (folder) => {
    const arrived = await (0, import_chunk_TGFOTYJL.arrive)(request2, folder, services2);
    const evaluation = await (0, import_chunk_4YOSTWCK.evaluate)(arrived, request2);
    return (0, import_chunk_4YOSTWCK.openingOf)(arrived.bench, request2.inputs, evaluation, (0, import_chunk_4YOSTWCK.planOf)(arrived.bench, evaluation));
  });
}
function restoreByHand(arrival, which, services2) {
  return (0, import_chunk_5N2WHEHC.withStateFolder)(async (folder) => {
    const { bench, found } = await (0, import_chunk_TGFOTYJL.arrive)(arrival, folder, services2);
    const { store, remote, worktree } = bench;
    const { name, target } = arrival.inputs;
    store.adopt(found.head);
    const heads = await remote.heads();
    const all = await (0, import_chunk_O4SGYSGT.discover)(store, heads, ({ subject: subject2 }, branch2) => branch2 === which || subject2.number === which);
    const checkpoint = all.find((candidate) => candidate.branch === which || candidate.name === name);
    if (!checkpoint) {
      const others = all[0] ? `There is one under ${(0, import_chunk_KDZJPWEZ.code)(`--name ${all[0].name}`)}.` : "`checkpoint list` shows what there is.";
      throw new import_chunk_KDZJPWEZ.Problem(`No checkpoint was found for ${(0, import_chunk_KDZJPWEZ.code)(String(which))}. ${others}`);
    }
    const { branch, subject, tip } = checkpoint;
    const targetTip = heads.get(target ?? checkpoint.manifest?.target ?? await remote.defaultBranch() ?? "") ?? found.head;
    const identity = { repository: bench.host.repository, subject };
    const unpacked = await (0, import_chunk_O4SGYSGT.unpack)(bench, checkpoint, {
      targetTip,
      anyBase: true,
      whyForeign: (it) => (0, import_chunk_TKFTSPH4.whyForeign)(it, identity)
    });
    const refuse = (why) => new import_chunk_KDZJPWEZ.Problem(`${(0, import_chunk_KDZJPWEZ.code)(branch)} was not restored, and nothing was changed: ${why}.`);
    if (unpacked.is !== "sound") {
      const why = { unsettled: "it has no settled snapshot", diverged: "it shares no history with the target" };
      throw refuse(
        `${unpacked.is === "flawed" ? unpacked.flaw : why[unpacked.is]}. To look at it, run ${(0, import_chunk_KDZJPWEZ.code)(`git fetch origin ${branch}`)}`
      );
    }
    const { saved } = unpacked;
    const [merge, dirt] = await Promise.all([
      store.merge(saved.base, found.head, saved.tree),
      (0, import_chunk_SYJEAO6F.capture)(bench, found.head)
    ]);
    const unmarkable = (0, import_chunk_DNTL4JEI.pathsOf)(merge.conflicts.filter(({ text }) => !text));
    if (unmarkable[0])
      throw refuse(
        `it conflicts with this checkout in ${(0, import_chunk_KDZJPWEZ.codeList)(unmarkable)}. Check out its base, ${(0, import_chunk_KDZJPWEZ.code)(saved.base)}`
      );
    const plan = (0, import_chunk_O4SGYSGT.planFor)(bench, await store.diff(found.head, merge.tree), merge.conflicts, dirt);
    if (plan.overwrites[0])
      throw refuse(`it would overwrite your changes to ${(0, import_chunk_KDZJPWEZ.codeList)(plan.overwrites)}. Commit or stash them`);
    await (0, import_chunk_O4SGYSGT.applyChanges)(worktree, (0, import_chunk_DNTL4JEI.beyond)(plan.changes, dirt.changes), (0, import_node_path.join)(folder, "backups"));
    return {
      branch,
      commit: tip.id,
      files: (0, import_chunk_DNTL4JEI.pathsOf)(plan.changes),
      conflicts: [.../* @__PURE__ */ new Set([...saved.conflicts, ...(0, import_chunk_DNTL4JEI.pathsOf)(merge.conflicts)])],
      omissions: saved.omissions,
      passedOver: saved.passedOver !== void 0
    };
  });
}
function request(flags) {
  const parsed = (0, import_chunk_TQMNMOJW.shellRequest)(flags);
  import_chunk_W65OJZJ5.services.log.progress("Reading the remote\u2026");
  return parsed;
}
async function list2(flags) {
  const checkpoints = await list(request(flags), import_chunk_W65OJZJ5.services);
  (0, import_chunk_W65OJZJ5.print)(flags.json, checkpoints, (0, import_chunk_NUURS6NW.renderList)(checkpoints, Date.now()));
}
async function inspect2(issue, flags) {
  const opening = await inspect(request({ ...flags, issue }), import_chunk_W65OJZJ5.services);
  const { branch = null, commit = null } = opening.checkpoint ?? {};
  (0, import_chunk_W65OJZJ5.print)(
    flags.json,
    { ...opening.verdict, branch, commit, files: opening.restored },
    (0, import_chunk_PPH5VYZG.plainNotice)((0, import_chunk_NUURS6NW.renderInspection)(opening))
  );
}
async function restore(typed, flags) {
  const isBranch = /\/(issue|pr)-\d+-/.test(typed);
  const which = isBranch ? typed.replace(/^(refs\/heads|origin)\//, "") : (0, import_chunk_NVTWBDVJ.parseInput)("issue", typed)?.number ?? typed;
  const restored = await restoreByHand(request(flags), which, import_chunk_W65OJZJ5.services);
  const { branch, commit, files, conflicts, omissions, passedOver } = restored;
  const text = (0, import_chunk_POFE7AYU.paragraphs)(
    `Restored ${(0, import_chunk_KDZJPWEZ.count)(files.length, "file")} from ${(0, import_chunk_KDZJPWEZ.code)(branch)} at ${(0, import_chunk_KDZJPWEZ.code)((0, import_chunk_KDZJPWEZ.shortId)(commit))} as uncommitted changes. The work is partial and unreviewed.`,
    passedOver && "Later snapshots were unsettled, and were passed over.",
    (0, import_chunk_POFE7AYU.pathBullets)(files),
    (0, import_chunk_POFE7AYU.titled)("Conflicts are marked in", (0, import_chunk_POFE7AYU.pathBullets)(conflicts)),
    (0, import_chunk_POFE7AYU.titled)("Left out of the checkpoint", (0, import_chunk_POFE7AYU.bullets)(omissions.map(import_chunk_W62C55AJ.describeOmission)))
  );
  (0, import_chunk_W65OJZJ5.print)(flags.json, restored, text);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  inspect,
  list,
  restore
});
