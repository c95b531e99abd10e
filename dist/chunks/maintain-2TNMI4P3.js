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
var import_chunk_TMKR6FYI = require("./chunk-TMKR6FYI.js");
var import_chunk_CDYI5NOH = require("./chunk-CDYI5NOH.js");
var import_chunk_GED5AYQG = require("./chunk-GED5AYQG.js");
var import_chunk_32R723LE = require("./chunk-32R723LE.js");
var import_chunk_OQ2NIPUA = require("./chunk-OQ2NIPUA.js");
var import_chunk_H4LMCXR6 = require("./chunk-H4LMCXR6.js");
var import_chunk_TSTJF2WL = require("./chunk-TSTJF2WL.js");
var import_chunk_5P3JAO7H = require("./chunk-5P3JAO7H.js");
var import_chunk_BDKEAUBS = require("./chunk-BDKEAUBS.js");
var import_chunk_KTFWGX3U = require("./chunk-KTFWGX3U.js");
var import_chunk_MXU7PDKV = require("./chunk-MXU7PDKV.js");
var import_chunk_QNSMVW7L = require("./chunk-QNSMVW7L.js");
var import_chunk_3DPAK4BF = require("./chunk-3DPAK4BF.js");
var import_chunk_Q5FF5OPR = require("./chunk-Q5FF5OPR.js");
var import_chunk_FCCTZJLJ = require("./chunk-FCCTZJLJ.js");
var import_chunk_TLL6B22Z = require("./chunk-TLL6B22Z.js");
var import_chunk_MANQJM6U = require("./chunk-MANQJM6U.js");
var import_chunk_IJXFHJOS = require("./chunk-IJXFHJOS.js");
var import_chunk_GWVAKTBZ = require("./chunk-GWVAKTBZ.js");
var import_chunk_SIFRZXN3 = require("./chunk-SIFRZXN3.js");
var import_chunk_UB6IN6H5 = require("./chunk-UB6IN6H5.js");
var import_chunk_ITLR66NP = require("./chunk-ITLR66NP.js");
var import_chunk_4DRPCB46 = require("./chunk-4DRPCB46.js");
var import_chunk_ZC7QNHMV = require("./chunk-ZC7QNHMV.js");
var import_chunk_Z6ZNQ2QQ = require("./chunk-Z6ZNQ2QQ.js");
var import_chunk_4L7YKVMA = require("./chunk-4L7YKVMA.js");
var import_chunk_56VMOPZO = require("./chunk-56VMOPZO.js");
var import_chunk_5OVNGIRX = require("./chunk-5OVNGIRX.js");
var import_chunk_UYB2T5AI = require("./chunk-UYB2T5AI.js");
var import_chunk_IU64P565 = require("./chunk-IU64P565.js");
var import_chunk_IAGYXXMU = require("./chunk-IAGYXXMU.js");
var import_chunk_MQYKFKU2 = require("./chunk-MQYKFKU2.js");
var import_chunk_3GAZ5LUJ = require("./chunk-3GAZ5LUJ.js");
var import_chunk_JV7XAKR7 = require("./chunk-JV7XAKR7.js");
var import_chunk_GDGYAUIS = require("./chunk-GDGYAUIS.js");
var import_chunk_4VIVRXLS = require("./chunk-4VIVRXLS.js");
var import_chunk_K22KJLMJ = require("./chunk-K22KJLMJ.js");
var import_chunk_JC6DX2EX = require("./chunk-JC6DX2EX.js");
var import_chunk_V5M66XOS = require("./chunk-V5M66XOS.js");
var import_chunk_FH4MQABN = require("./chunk-FH4MQABN.js");
var import_chunk_ZRXA5CPP = require("./chunk-ZRXA5CPP.js");
var import_chunk_3QLMD3I6 = require("./chunk-3QLMD3I6.js");
var import_chunk_ITUZQG74 = require("./chunk-ITUZQG74.js");
var import_chunk_JGZ7KM2E = require("./chunk-JGZ7KM2E.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
var import_node_path = require("node:path");
function list(arrival, services2) {
  return (0, import_chunk_IU64P565.withStateFolder)(async (folder) => {
    const { repo, found } = await (0, import_chunk_Q5FF5OPR.openRepo)(arrival, folder, services2);
    repo.store.adopt(found.head);
    const checkpoints = await (0, import_chunk_TSTJF2WL.findCheckpoints)(repo.store, await repo.remote.heads(), () => true);
    return checkpoints.map(({ branch, tip, name, subject, savedAt, manifest, file, editedByHand }) => {
      const ended = manifest ? manifest.pass.ending ?? "running-or-killed" : "dev-lead";
      const state = editedByHand ? "edited-by-hand" : file && !manifest ? "malformed" : ended;
      const pass = manifest?.pass.number ?? null;
      return { ...subject, name, branch, commit: tip.id, savedAt: new Date(savedAt).toISOString(), pass, state };
    });
  });
}
function inspect(request2, services2) {
  return (0, import_chunk_IU64P565.withStateFolder)(async (folder) => {
    const opened = await (0, import_chunk_Q5FF5OPR.openRepo)(request2, folder, services2);
    const evaluation = await (0, import_chunk_OQ2NIPUA.evaluate)(opened, request2);
    return (0, import_chunk_OQ2NIPUA.openingOf)(opened.repo, request2.inputs, evaluation, (0, import_chunk_OQ2NIPUA.planOf)(opened.repo, evaluation));
  });
}
function restoreByHand(arrival, which, services2) {
  return (0, import_chunk_IU64P565.withStateFolder)(async (folder) => {
    const { repo, found } = await (0, import_chunk_Q5FF5OPR.openRepo)(arrival, folder, services2);
    const { store, remote, worktree } = repo;
    const { name, target } = arrival.inputs;
    store.adopt(found.head);
    const heads = await remote.heads();
    const all = await (0, import_chunk_TSTJF2WL.findCheckpoints)(
      store,
      heads,
      ({ subject: subject2 }, branch2) => branch2 === which || subject2.number === which
    );
    const checkpoint = all.find((candidate) => candidate.branch === which || candidate.name === name);
    if (!checkpoint) {
      const others = all[0] ? `There is one under ${(0, import_chunk_V5M66XOS.code)(`--name ${all[0].name}`)}.` : "`checkpoint list` shows what there is.";
      throw new import_chunk_V5M66XOS.Problem(`No checkpoint was found for ${(0, import_chunk_V5M66XOS.code)(String(which))}. ${others}`);
    }
    const { branch, subject, tip } = checkpoint;
    const targetTip = heads.get(target ?? checkpoint.manifest?.target ?? await remote.defaultBranch() ?? "") ?? found.head;
    const identity = { repository: repo.host.repository, subject };
    const unpacked = await (0, import_chunk_TSTJF2WL.unpack)(repo, checkpoint, {
      targetTip,
      anyBase: true,
      whyForeign: (it) => (0, import_chunk_GED5AYQG.whyForeign)(it, identity)
    });
    const refuse = (why) => new import_chunk_V5M66XOS.Problem(`${(0, import_chunk_V5M66XOS.code)(branch)} was not restored, and nothing was changed: ${why}.`);
    if (unpacked.is !== "sound") {
      const why = { unsettled: "it has no settled snapshot", diverged: "it shares no history with the target" };
      throw refuse(
        `${unpacked.is === "flawed" ? unpacked.flaw : why[unpacked.is]}. To look at it, run ${(0, import_chunk_V5M66XOS.code)(`git fetch origin ${branch}`)}`
      );
    }
    const { saved } = unpacked;
    const [merge, preexisting] = await Promise.all([
      store.merge(saved.base, found.head, saved.tree),
      (0, import_chunk_FCCTZJLJ.diffWorkspace)(repo, found.head)
    ]);
    const unmarkable = (0, import_chunk_SIFRZXN3.pathsOf)(merge.conflicts.filter(({ text }) => !text));
    if (unmarkable[0])
      throw refuse(
        `it conflicts with this checkout in ${(0, import_chunk_V5M66XOS.codeList)(unmarkable)}. Check out its base, ${(0, import_chunk_V5M66XOS.code)(saved.base)}`
      );
    const plan = (0, import_chunk_TSTJF2WL.planRestore)(repo, await store.diff(found.head, merge.tree), merge.conflicts, preexisting);
    if (plan.overwrites[0])
      throw refuse(`it would overwrite your changes to ${(0, import_chunk_V5M66XOS.codeList)(plan.overwrites)}. Commit or stash them`);
    await (0, import_chunk_TSTJF2WL.applyChanges)(worktree, (0, import_chunk_SIFRZXN3.changesNotIn)(plan.changes, preexisting.changes), (0, import_node_path.join)(folder, "backups"));
    return {
      branch,
      commit: tip.id,
      files: (0, import_chunk_SIFRZXN3.pathsOf)(plan.changes),
      conflicts: [.../* @__PURE__ */ new Set([...saved.conflicts, ...(0, import_chunk_SIFRZXN3.pathsOf)(merge.conflicts)])],
      omissions: saved.omissions,
      passedOver: saved.passedOver !== void 0
    };
  });
}
function request(flags) {
  const parsed = (0, import_chunk_CDYI5NOH.shellRequest)(flags);
  import_chunk_4L7YKVMA.services.log.progress("Reading the remote\u2026");
  return parsed;
}
async function list2(flags) {
  const checkpoints = await list(request(flags), import_chunk_4L7YKVMA.services);
  (0, import_chunk_4L7YKVMA.print)(flags.json, checkpoints, (0, import_chunk_TMKR6FYI.renderList)(checkpoints, Date.now()));
}
async function inspect2(issue, flags) {
  const opening = await inspect(request({ ...flags, issue }), import_chunk_4L7YKVMA.services);
  const { branch = null, commit = null } = opening.checkpoint ?? {};
  (0, import_chunk_4L7YKVMA.print)(
    flags.json,
    { ...opening.verdict, branch, commit, files: opening.restored },
    (0, import_chunk_KTFWGX3U.plainNotice)((0, import_chunk_TMKR6FYI.renderInspection)(opening))
  );
}
async function restore(typed, flags) {
  const isBranch = /\/(issue|pr)-\d+-/.test(typed);
  const which = isBranch ? typed.replace(/^(refs\/heads|origin)\//, "") : (0, import_chunk_5OVNGIRX.parseInput)("issue", typed)?.number ?? typed;
  const restored = await restoreByHand(request(flags), which, import_chunk_4L7YKVMA.services);
  const { branch, commit, files, conflicts, omissions, passedOver } = restored;
  const text = (0, import_chunk_3DPAK4BF.paragraphs)(
    `Restored ${(0, import_chunk_V5M66XOS.count)(files.length, "file")} from ${(0, import_chunk_V5M66XOS.code)(branch)} at ${(0, import_chunk_V5M66XOS.code)((0, import_chunk_V5M66XOS.shortId)(commit))} as uncommitted changes. The work is partial and unreviewed.`,
    passedOver && "Later snapshots were unsettled, and were passed over.",
    (0, import_chunk_3DPAK4BF.pathBullets)(files),
    (0, import_chunk_3DPAK4BF.titled)("Conflicts are marked in", (0, import_chunk_3DPAK4BF.pathBullets)(conflicts)),
    (0, import_chunk_3DPAK4BF.titled)("Left out of the checkpoint", (0, import_chunk_3DPAK4BF.bullets)(omissions.map(import_chunk_ZC7QNHMV.describeOmission)))
  );
  (0, import_chunk_4L7YKVMA.print)(flags.json, restored, text);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  inspect,
  list,
  restore
});
