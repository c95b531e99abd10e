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
  inspect: () => inspect,
  list: () => list,
  restore: () => restore
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_AZXLUAB5 = require("./chunk-AZXLUAB5.js");
var import_chunk_KGWHYERX = require("./chunk-KGWHYERX.js");
var import_chunk_EG4FTMEE = require("./chunk-EG4FTMEE.js");
var import_chunk_WLKEK7X2 = require("./chunk-WLKEK7X2.js");
var import_chunk_HUHIJWH4 = require("./chunk-HUHIJWH4.js");
var import_chunk_FEMEMWFO = require("./chunk-FEMEMWFO.js");
var import_chunk_DQ2YPELT = require("./chunk-DQ2YPELT.js");
var import_chunk_BZHLMBD2 = require("./chunk-BZHLMBD2.js");
var import_chunk_WKCTBL2I = require("./chunk-WKCTBL2I.js");
var import_chunk_PWB5IVCE = require("./chunk-PWB5IVCE.js");
var import_chunk_NSWVDCNT = require("./chunk-NSWVDCNT.js");
var import_chunk_PLE553WU = require("./chunk-PLE553WU.js");
var import_chunk_VQIZ3B72 = require("./chunk-VQIZ3B72.js");
var import_chunk_CG4AP27G = require("./chunk-CG4AP27G.js");
var import_chunk_QSBMPSML = require("./chunk-QSBMPSML.js");
var import_chunk_PMVSAFOG = require("./chunk-PMVSAFOG.js");
var import_chunk_TFHXCEAF = require("./chunk-TFHXCEAF.js");
var import_chunk_56VMOPZO = require("./chunk-56VMOPZO.js");
var import_chunk_FM4YWBYL = require("./chunk-FM4YWBYL.js");
var import_chunk_KRDD2MWG = require("./chunk-KRDD2MWG.js");
var import_chunk_UDQPZSMS = require("./chunk-UDQPZSMS.js");
var import_chunk_UKMTDGQU = require("./chunk-UKMTDGQU.js");
var import_chunk_IWNJNM7M = require("./chunk-IWNJNM7M.js");
var import_chunk_3DYYIPKJ = require("./chunk-3DYYIPKJ.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
function inspectCheckpoint(request2, services2) {
  return (0, import_chunk_UDQPZSMS.withStateFolder)(async (folder) => {
    const opened = await (0, import_chunk_PLE553WU.openRepo)(request2, folder, services2);
    const evaluation = await (0, import_chunk_EG4FTMEE.evaluate)(opened, request2);
    return (0, import_chunk_EG4FTMEE.startReportOf)(opened.repo, request2.inputs, evaluation, "");
  });
}
function listCheckpoints(arrival, services2) {
  return (0, import_chunk_UDQPZSMS.withStateFolder)(async (folder) => {
    const { repo, found } = await (0, import_chunk_PLE553WU.openRepo)(arrival, folder, services2);
    repo.store.adopt(found.head);
    const checkpoints = await repo.storage.list(await repo.remote.heads(), () => true);
    return checkpoints.map(({ branch, tip, name, subject, savedAt, manifest, file, editedByHand }) => {
      const ended = manifest ? manifest.pass.ending ?? "running-or-killed" : "dev-lead";
      const state = editedByHand ? "edited-by-hand" : file && !manifest ? "malformed" : ended;
      const pass = manifest?.pass.number ?? null;
      return { ...subject, name, branch, commit: tip.id, savedAt: new Date(savedAt).toISOString(), pass, state };
    });
  });
}
function restoreByHand(arrival, which, services2) {
  return (0, import_chunk_UDQPZSMS.withStateFolder)(async (folder) => {
    const { repo, found } = await (0, import_chunk_PLE553WU.openRepo)(arrival, folder, services2);
    const { store, remote } = repo;
    const { name, target } = arrival.inputs;
    store.adopt(found.head);
    const heads = await remote.heads();
    const all = await repo.storage.list(heads, ({ subject: subject2 }, branch2) => branch2 === which || subject2.number === which);
    const checkpoint = all.find((candidate) => candidate.branch === which || candidate.name === name);
    if (!checkpoint) {
      const [other] = all;
      const others = other ? `There is one under ${(0, import_chunk_3DYYIPKJ.code)(`--name ${other.name}`)}.` : "`checkpoint list` shows what there is.";
      throw new import_chunk_3DYYIPKJ.Problem(`No checkpoint was found for ${(0, import_chunk_3DYYIPKJ.code)(String(which))}. ${others}`);
    }
    const { branch, subject, tip } = checkpoint;
    const targetTip = heads.get(target ?? checkpoint.manifest?.target ?? await remote.defaultBranch() ?? "") ?? found.head;
    const identity = { repository: repo.host.repository, subject };
    const unpacked = await (0, import_chunk_EG4FTMEE.unpack)(repo, checkpoint, {
      targetTip,
      anyBase: true,
      whyForeign: (it) => (0, import_chunk_PLE553WU.whyForeign)(it, identity)
    });
    const refuse = (why) => new import_chunk_3DYYIPKJ.Problem(`${(0, import_chunk_3DYYIPKJ.code)(branch)} was not restored, and nothing was changed: ${why}.`);
    if (unpacked.is !== "sound") {
      const why = { unsettled: "it has no settled snapshot", diverged: "it shares no history with the target" };
      throw refuse(
        `${unpacked.is === "flawed" ? unpacked.flaw : why[unpacked.is]}. To look at it, run ${(0, import_chunk_3DYYIPKJ.code)(`git fetch origin ${branch}`)}`
      );
    }
    const { saved } = unpacked;
    const [merge, preexisting] = await Promise.all([
      store.merge(saved.base, found.head, saved.tree),
      (0, import_chunk_PWB5IVCE.diffWorkspace)(repo, found.head)
    ]);
    const unmarkable = (0, import_chunk_PLE553WU.pathsOf)(merge.conflicts.filter(({ text }) => !text));
    if (unmarkable.length > 0)
      throw refuse(
        `it conflicts with this checkout in ${(0, import_chunk_3DYYIPKJ.codeList)(unmarkable)}. Check out its base, ${(0, import_chunk_3DYYIPKJ.code)(saved.base)}`
      );
    const plan = (0, import_chunk_EG4FTMEE.planRestore)(repo, await store.diff(found.head, merge.tree), merge.conflicts, preexisting);
    if (plan.overwrites.length > 0)
      throw refuse(`it would overwrite your changes to ${(0, import_chunk_3DYYIPKJ.codeList)(plan.overwrites)}. Commit or stash them`);
    await (0, import_chunk_EG4FTMEE.restoreChanges)(repo, plan.changes, preexisting, folder);
    return {
      branch,
      commit: tip.id,
      files: (0, import_chunk_PLE553WU.pathsOf)(plan.changes),
      conflicts: [.../* @__PURE__ */ new Set([...saved.conflicts, ...(0, import_chunk_PLE553WU.pathsOf)(merge.conflicts)])],
      omissions: saved.omissions,
      passedOver: saved.passedOver !== void 0
    };
  });
}
function request(flags) {
  const parsed = (0, import_chunk_KGWHYERX.shellRequest)(flags);
  import_chunk_TFHXCEAF.services.log.progress("Reading the remote\u2026");
  return parsed;
}
async function list(flags) {
  const checkpoints = await listCheckpoints(request(flags), import_chunk_TFHXCEAF.services);
  (0, import_chunk_TFHXCEAF.print)(flags.json, checkpoints, (0, import_chunk_AZXLUAB5.renderList)(checkpoints, Date.now()));
}
async function inspect(issue, flags) {
  const opening = await inspectCheckpoint(request({ ...flags, issue }), import_chunk_TFHXCEAF.services);
  const { branch = null, commit = null } = opening.checkpoint ?? {};
  (0, import_chunk_TFHXCEAF.print)(
    flags.json,
    { ...opening.verdict, branch, commit, files: opening.restored },
    (0, import_chunk_HUHIJWH4.plainNotice)((0, import_chunk_AZXLUAB5.renderInspection)(opening))
  );
}
async function restore(typed, flags) {
  const isBranch = /\/(issue|pr)-\d+-/.test(typed);
  const which = isBranch ? typed.replace(/^(refs\/heads|origin)\//, "") : (0, import_chunk_FM4YWBYL.parseInput)("issue", typed)?.number ?? typed;
  const restored = await restoreByHand(request(flags), which, import_chunk_TFHXCEAF.services);
  const { branch, commit, files, conflicts, omissions, passedOver } = restored;
  const text = (0, import_chunk_WKCTBL2I.paragraphs)(
    `Restored ${(0, import_chunk_3DYYIPKJ.count)(files.length, "file")} from ${(0, import_chunk_3DYYIPKJ.code)(branch)} at ${(0, import_chunk_3DYYIPKJ.code)((0, import_chunk_3DYYIPKJ.shortId)(commit))} as uncommitted changes. The work is partial and unreviewed.`,
    passedOver && "Later snapshots were unsettled, and were passed over.",
    (0, import_chunk_WKCTBL2I.pathBullets)(files),
    (0, import_chunk_WKCTBL2I.titled)("Conflicts are marked in", (0, import_chunk_WKCTBL2I.pathBullets)(conflicts)),
    (0, import_chunk_WKCTBL2I.titled)("Left out of the checkpoint", (0, import_chunk_WKCTBL2I.bullets)(omissions.map(import_chunk_QSBMPSML.describeOmission)))
  );
  (0, import_chunk_TFHXCEAF.print)(flags.json, restored, text);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  inspect,
  list,
  restore
});
