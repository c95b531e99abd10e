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
  diff: () => diff,
  inspect: () => inspect,
  keygen: () => keygen,
  list: () => list,
  report: () => report,
  restore: () => restore,
  show: () => show,
  sweep: () => sweep2
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_67C6TLEQ = require("./chunk-67C6TLEQ.js");
var import_chunk_IHYEZ7BJ = require("./chunk-IHYEZ7BJ.js");
var import_chunk_JYNOQVLU = require("./chunk-JYNOQVLU.js");
var import_chunk_KLJ7QV2F = require("./chunk-KLJ7QV2F.js");
var import_chunk_5YM5GR7S = require("./chunk-5YM5GR7S.js");
var import_chunk_3JOB2V6T = require("./chunk-3JOB2V6T.js");
var import_chunk_A6GFL35W = require("./chunk-A6GFL35W.js");
var import_chunk_IGWTYIPX = require("./chunk-IGWTYIPX.js");
var import_chunk_Z5JQPPUG = require("./chunk-Z5JQPPUG.js");
var import_chunk_LSHJKGBA = require("./chunk-LSHJKGBA.js");
var import_chunk_GBDUVRD3 = require("./chunk-GBDUVRD3.js");
var import_chunk_DAUDYQXB = require("./chunk-DAUDYQXB.js");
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
var import_chunk_MS26SDY3 = require("./chunk-MS26SDY3.js");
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
var import_chunk_OWYEN6GX = require("./chunk-OWYEN6GX.js");
var import_chunk_U2FKE4U5 = require("./chunk-U2FKE4U5.js");
var import_chunk_YKLBOFKQ = require("./chunk-YKLBOFKQ.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
function inspectCheckpoint(request2, services2) {
  return (0, import_chunk_FU2HNDE6.withRepo)(
    request2,
    services2,
    async (opened) => (0, import_chunk_KLJ7QV2F.startReportOf)(opened, request2.inputs, await (0, import_chunk_KLJ7QV2F.evaluate)(opened, request2), "")
  );
}
function listCheckpoints(request2, services2) {
  return (0, import_chunk_FU2HNDE6.withRepo)(request2, services2, async ({ repo, found }) => {
    repo.store.adopt(found.head);
    const checkpoints = await repo.storage.list(await repo.remote.heads(), () => true);
    return checkpoints.map(({ branch, tip, name, subject, savedAt, manifest, file, editedByHand }) => {
      const ended = manifest ? manifest.empty ? "empty" : manifest.pass.ending ?? "running-or-killed" : "dev-lead";
      const state = editedByHand ? "edited-by-hand" : file && !manifest ? "malformed" : ended;
      const pass = manifest?.pass.number ?? null;
      return { ...subject, name, branch, commit: tip.id, savedAt: new Date(savedAt).toISOString(), pass, state };
    });
  });
}
async function findCheckpoint({ repo, found }, { name, target }, which) {
  const { store, remote, storage } = repo;
  store.adopt(found.head);
  const heads = await remote.heads();
  const number = typeof which === "number" ? which : (0, import_chunk_FU2HNDE6.parseBranch)(which)?.subject.number;
  const all = await storage.list(heads, ({ subject }) => subject.number === number);
  const withWork = all.filter(import_chunk_FU2HNDE6.holdsWork);
  const checkpoint = withWork.find(
    (candidate) => typeof which === "number" ? candidate.name === name : (0, import_chunk_FU2HNDE6.isCalled)(candidate, which)
  );
  if (!checkpoint) {
    const other = withWork.find((candidate) => candidate.name !== name);
    const hint = other ? `There is one under ${(0, import_chunk_YKLBOFKQ.code)(`--name ${other.name}`)}.` : "`checkpoint list` shows what there is.";
    throw new import_chunk_YKLBOFKQ.Problem(`No checkpoint was found for ${(0, import_chunk_YKLBOFKQ.code)(String(which))}. ${hint}`);
  }
  const targetTip = heads.get(target ?? checkpoint.manifest?.target ?? await remote.defaultBranch() ?? "") ?? found.head;
  const identity = { repository: repo.host.repository, subject: checkpoint.subject };
  const unpacked = await (0, import_chunk_KLJ7QV2F.unpack)(repo, checkpoint, {
    targetTip,
    anyBase: true,
    whyForeign: (manifest) => (0, import_chunk_FU2HNDE6.whyForeign)(manifest, identity)
  });
  return { checkpoint, all, targetTip, unpacked };
}
function restoreByHand(request2, which, services2) {
  return (0, import_chunk_FU2HNDE6.withRepo)(request2, services2, async (opened, folder) => {
    const { repo, found } = opened;
    const { store } = repo;
    const { checkpoint, unpacked } = await findCheckpoint(opened, request2.inputs, which);
    const { branch, tip } = checkpoint;
    const refuse = (why) => new import_chunk_YKLBOFKQ.Problem(`${(0, import_chunk_YKLBOFKQ.code)(branch)} was not restored, and nothing was changed: ${why}.`);
    if (unpacked.is !== "sound")
      throw refuse(`${(0, import_chunk_KLJ7QV2F.whyUnusable)(unpacked)}. To look at it, run ${(0, import_chunk_YKLBOFKQ.code)(`git fetch origin ${branch}`)}`);
    const { saved } = unpacked;
    const [merge, preexisting] = await Promise.all([
      store.merge(saved.base, found.head, saved.tree),
      (0, import_chunk_LSHJKGBA.diffWorkspace)(repo, found.head)
    ]);
    const unmarkable = (0, import_chunk_FU2HNDE6.pathsOf)(merge.conflicts.filter(({ text }) => !text));
    if (unmarkable.length > 0)
      throw refuse(
        `it conflicts with this checkout in ${(0, import_chunk_YKLBOFKQ.codeList)(unmarkable)}. Check out its base, ${(0, import_chunk_YKLBOFKQ.code)(saved.base)}`
      );
    const plan = (0, import_chunk_KLJ7QV2F.planRestore)(repo, await store.diff(found.head, merge.tree), merge.conflicts, preexisting);
    if (plan.overwrites.length > 0)
      throw refuse(`it would overwrite your changes to ${(0, import_chunk_YKLBOFKQ.codeList)(plan.overwrites)}. Commit or stash them`);
    const replay = await (0, import_chunk_KLJ7QV2F.planReplay)(store, saved, found.head, request2.inputs["keep-commits"]);
    if (replay === "lost")
      throw refuse(
        `it merged or was rebased onto another branch, and that history cannot be put back here. To see its files, run ${(0, import_chunk_YKLBOFKQ.code)(`checkpoint diff ${branch}`)}`
      );
    await (0, import_chunk_KLJ7QV2F.restoreChanges)(repo, { changes: plan.changes, replay, head: found.head }, preexisting, folder);
    return {
      branch,
      commit: tip.id,
      files: (0, import_chunk_FU2HNDE6.pathsOf)(plan.changes),
      conflicts: [.../* @__PURE__ */ new Set([...saved.conflicts, ...(0, import_chunk_FU2HNDE6.pathsOf)(merge.conflicts)])],
      omissions: saved.omissions,
      passedOver: saved.passedOver !== void 0,
      commits: replay?.commits.length ?? 0,
      journal: (0, import_chunk_DQPSW452.foldJournal)(saved.journal, import_chunk_DQPSW452.IMPORTED)
    };
  });
}
async function changesOf(repo, { checkpoint, unpacked, targetTip }) {
  if (unpacked.is === "sound") return unpacked.saved.changes;
  repo.log.warn(`This is the last snapshot as it stands. It cannot be resumed: ${(0, import_chunk_KLJ7QV2F.whyUnusable)(unpacked)}.`);
  return (0, import_chunk_KLJ7QV2F.changesAtTip)(repo, checkpoint, targetTip);
}
function showCheckpoint(request2, which, services2) {
  return (0, import_chunk_FU2HNDE6.withRepo)(request2, services2, async (opened) => {
    const found = await findCheckpoint(opened, request2.inputs, which);
    const { checkpoint, all, unpacked } = found;
    const { manifest } = checkpoint;
    const latest = typeof which === "number" ? all.find(({ name }) => name === checkpoint.name)?.manifest : manifest;
    return {
      ...(0, import_chunk_KLJ7QV2F.asBranch)(checkpoint),
      savedAt: new Date(checkpoint.savedAt).toISOString(),
      passes: latest ? [...latest.history, latest.pass] : [],
      stopped: latest?.stopped,
      files: (0, import_chunk_FU2HNDE6.pathsOf)(await changesOf(opened.repo, found)),
      omissions: unpacked.is === "sound" ? unpacked.saved.omissions : manifest?.omissions ?? [],
      reference: manifest?.reference ?? [],
      journal: (0, import_chunk_DQPSW452.foldJournal)(manifest?.journal ?? [], import_chunk_DQPSW452.IMPORTED),
      others: all.filter((other) => other !== checkpoint && (0, import_chunk_FU2HNDE6.holdsWork)(other)).map(({ branch }) => branch)
    };
  });
}
function diffCheckpoint(request2, which, piece, services2) {
  return (0, import_chunk_FU2HNDE6.withRepo)(request2, services2, async (opened) => {
    const { store } = opened.repo;
    const found = await findCheckpoint(opened, request2.inputs, which);
    const { manifest, tip } = found.checkpoint;
    if (piece !== void 0) return (0, import_chunk_LSHJKGBA.patchOf)(store, manifest ? await (0, import_chunk_KLJ7QV2F.readReference)(store, tip.id, manifest) : [], piece);
    const patch = await store.patch(await changesOf(opened.repo, found), import_chunk_YXMJ57VZ.LIMITS.totalBytes);
    if (!patch) throw new import_chunk_YKLBOFKQ.Problem("The patch is too large to print. Use `checkpoint restore`.");
    return patch;
  });
}
function renderNotes(journal) {
  const others = journal.notes.filter(({ kind, retracted }) => !retracted && kind !== "question" && kind !== "next");
  const uncertain = journal.effects.filter(({ state }) => state === "uncertain");
  return (0, import_chunk_ONRNTMSZ.paragraphs)(
    (0, import_chunk_ONRNTMSZ.titled)("The agent asks", (0, import_chunk_S634LO6K.questionList)(journal)),
    (0, import_chunk_S634LO6K.progressList)(journal),
    (0, import_chunk_ONRNTMSZ.titled)(
      "Notes",
      (0, import_chunk_ONRNTMSZ.bullets)(
        others.map(({ kind, text }) => `${kind}: ${(0, import_chunk_YKLBOFKQ.code)(text, import_chunk_YXMJ57VZ.LIMITS.noteCharacters)}`),
        Infinity
      )
    ),
    (0, import_chunk_ONRNTMSZ.titled)(
      "Side effects that may or may not have happened",
      (0, import_chunk_ONRNTMSZ.pathBullets)(uncertain.map(({ id, description }) => description ?? id))
    )
  );
}
function renderShown({ branch, commit, savedAt, passes, stopped, files, omissions, reference, journal, others }, now) {
  return (0, import_chunk_ONRNTMSZ.paragraphs)(
    `**${(0, import_chunk_YKLBOFKQ.code)(branch)}** at ${(0, import_chunk_YKLBOFKQ.code)((0, import_chunk_YKLBOFKQ.shortId)(commit))}, saved ${(0, import_chunk_YKLBOFKQ.describeDuration)(now - Date.parse(savedAt))} ago. The work is partial and unreviewed.`,
    (0, import_chunk_ONRNTMSZ.titled)("Passes", (0, import_chunk_ONRNTMSZ.bullets)(passes.map(import_chunk_S634LO6K.describePass))),
    (0, import_chunk_ONRNTMSZ.titled)("Why the last one ended", stopped && `${(0, import_chunk_ONRNTMSZ.capitalised)((0, import_chunk_YKLBOFKQ.oneLine)(stopped.why))}.`),
    stopped?.verifyOutput && (0, import_chunk_YKLBOFKQ.codeBlock)(stopped.verifyOutput),
    (0, import_chunk_ONRNTMSZ.titled)("Files", (0, import_chunk_ONRNTMSZ.pathBullets)(files, 2e4)),
    (0, import_chunk_ONRNTMSZ.titled)("Left out", (0, import_chunk_ONRNTMSZ.bullets)(omissions.map(import_chunk_ONRNTMSZ.describeOmission))),
    (0, import_chunk_ONRNTMSZ.titled)(
      "Put aside or vanished, for `checkpoint diff ISSUE NAME`",
      (0, import_chunk_ONRNTMSZ.bullets)(reference.map((piece) => `${piece.name}: ${(0, import_chunk_QTUXJ26Y.piecePaths)(piece)}`))
    ),
    renderNotes(journal),
    (0, import_chunk_ONRNTMSZ.titled)("Other checkpoints", (0, import_chunk_ONRNTMSZ.pathBullets)(others))
  );
}
function request(flags) {
  const parsed = (0, import_chunk_JYNOQVLU.shellRequest)(flags);
  import_chunk_2E5Y2L2I.services.log.progress("Reading the remote\u2026");
  return parsed;
}
async function list(flags) {
  const checkpoints = await listCheckpoints(request(flags), import_chunk_2E5Y2L2I.services);
  (0, import_chunk_2E5Y2L2I.print)(flags.json, checkpoints, (0, import_chunk_3JOB2V6T.renderList)(checkpoints, Date.now()));
}
async function inspect(issue, flags) {
  const opening = await inspectCheckpoint(request({ ...flags, issue }), import_chunk_2E5Y2L2I.services);
  const { branch = null, commit = null } = opening.checkpoint ?? {};
  (0, import_chunk_2E5Y2L2I.print)(
    flags.json,
    { ...opening.verdict, branch, commit, files: opening.restored },
    (0, import_chunk_QTUXJ26Y.plainNotice)((0, import_chunk_3JOB2V6T.renderInspection)(opening))
  );
}
function whichOf(typed) {
  const isBranch = /\/(issue|pr)-\d+-/.test(typed);
  return isBranch ? typed.replace(/^(refs\/heads|origin)\//, "") : (0, import_chunk_6UQWAVQW.parseInput)("issue", typed)?.number ?? typed;
}
async function show(typed, flags) {
  const shown = await showCheckpoint(request(flags), whichOf(typed), import_chunk_2E5Y2L2I.services);
  (0, import_chunk_2E5Y2L2I.print)(flags.json, shown, renderShown(shown, Date.now()));
}
async function diff(typed, name, flags) {
  const isPiece = /^[a-z][\w.-]*$/.test(typed) && !/^(issue|pr|gh)-?\d+$/.test(typed);
  const context = isPiece ? (0, import_chunk_FU2HNDE6.joinPass)((0, import_chunk_2E5Y2L2I.currentPass)(flags.path), import_chunk_2E5Y2L2I.services, "offline") : void 0;
  const patch = await (context ? (0, import_chunk_LSHJKGBA.patchOf)(context.store, (0, import_chunk_SW2YD5L2.referenceOf)(context), typed) : diffCheckpoint(request(flags), whichOf(typed), name, import_chunk_2E5Y2L2I.services));
  process.stdout.write(process.stdout.isTTY ? patch.toString().replace(/[^\P{Cc}\n\t]/gu, import_chunk_YKLBOFKQ.oneLine) : patch);
}
async function restore(typed, flags) {
  const restored = await restoreByHand(request(flags), whichOf(typed), import_chunk_2E5Y2L2I.services);
  const { branch, commit, files, conflicts, omissions, passedOver, commits, journal } = restored;
  const how = commits > 0 ? `, with ${(0, import_chunk_YKLBOFKQ.count)(commits, "commit")}` : " as uncommitted changes";
  const text = (0, import_chunk_ONRNTMSZ.paragraphs)(
    `Restored ${(0, import_chunk_YKLBOFKQ.count)(files.length, "file")} from ${(0, import_chunk_YKLBOFKQ.code)(branch)} at ${(0, import_chunk_YKLBOFKQ.code)((0, import_chunk_YKLBOFKQ.shortId)(commit))}${how}. The work is partial and unreviewed.`,
    passedOver && "Later snapshots were unsettled, and were passed over.",
    (0, import_chunk_ONRNTMSZ.pathBullets)(files),
    (0, import_chunk_ONRNTMSZ.titled)("Conflicts are marked in", (0, import_chunk_ONRNTMSZ.pathBullets)(conflicts)),
    (0, import_chunk_ONRNTMSZ.titled)("Left out of the checkpoint", (0, import_chunk_ONRNTMSZ.bullets)(omissions.map(import_chunk_ONRNTMSZ.describeOmission))),
    renderNotes(journal)
  );
  (0, import_chunk_2E5Y2L2I.print)(flags.json, restored, text);
}
async function sweep2(flags) {
  const asked = request(flags);
  const rows = await (0, import_chunk_FU2HNDE6.withRepo)(
    asked,
    import_chunk_2E5Y2L2I.services,
    async ({ repo }) => (0, import_chunk_IHYEZ7BJ.sweep)(repo, await repo.remote.heads(), asked.inputs)
  );
  (0, import_chunk_2E5Y2L2I.print)(flags.json, rows, (0, import_chunk_3JOB2V6T.renderSweep)(rows, asked.inputs["dry-run"]));
  const failure = (0, import_chunk_3JOB2V6T.sweepFailure)(rows);
  if (failure) throw failure;
}
async function report(flags) {
  const asked = request(flags);
  const found = await (0, import_chunk_FU2HNDE6.withRepo)(asked, import_chunk_2E5Y2L2I.services, ({ repo }) => (0, import_chunk_67C6TLEQ.readReport)(repo.forge, asked.inputs.since));
  (0, import_chunk_2E5Y2L2I.print)(flags.json, found, (0, import_chunk_67C6TLEQ.renderReportText)(found));
}
async function keygen() {
  const { key, recipient } = await (0, import_chunk_FU2HNDE6.generateKey)();
  process.stdout.write(`${key}
`);
  import_chunk_2E5Y2L2I.services.log.progress(
    `Keep this key as a secret, and give it as \`encryption-key\`. Its public half is ${recipient}.`
  );
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  diff,
  inspect,
  keygen,
  list,
  report,
  restore,
  show,
  sweep
});
