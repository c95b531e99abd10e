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
var import_chunk_F5PQJAVY = require("./chunk-F5PQJAVY.js");
var import_chunk_6WF75EZE = require("./chunk-6WF75EZE.js");
var import_chunk_UFZ72Y5A = require("./chunk-UFZ72Y5A.js");
var import_chunk_RDEQOLSI = require("./chunk-RDEQOLSI.js");
var import_chunk_ZW4FSTI4 = require("./chunk-ZW4FSTI4.js");
var import_chunk_F7K6SE3X = require("./chunk-F7K6SE3X.js");
var import_chunk_EKMPBGSN = require("./chunk-EKMPBGSN.js");
var import_chunk_SVEM52DT = require("./chunk-SVEM52DT.js");
var import_chunk_7HL3PK7M = require("./chunk-7HL3PK7M.js");
var import_chunk_DNY7WZR5 = require("./chunk-DNY7WZR5.js");
var import_chunk_MICYAPSV = require("./chunk-MICYAPSV.js");
var import_chunk_DAUDYQXB = require("./chunk-DAUDYQXB.js");
var import_chunk_5KPP3E7K = require("./chunk-5KPP3E7K.js");
var import_chunk_R3RKZ3FG = require("./chunk-R3RKZ3FG.js");
var import_chunk_SM7QLDAM = require("./chunk-SM7QLDAM.js");
var import_chunk_WTZCLCI2 = require("./chunk-WTZCLCI2.js");
var import_chunk_AWSSKYKB = require("./chunk-AWSSKYKB.js");
var import_chunk_KB6HTVSY = require("./chunk-KB6HTVSY.js");
var import_chunk_4YLV6RES = require("./chunk-4YLV6RES.js");
var import_chunk_Y5SMBJFE = require("./chunk-Y5SMBJFE.js");
var import_chunk_VBUYOXLR = require("./chunk-VBUYOXLR.js");
var import_chunk_53M6FG46 = require("./chunk-53M6FG46.js");
var import_chunk_UDRQF457 = require("./chunk-UDRQF457.js");
var import_chunk_ODEZQP6P = require("./chunk-ODEZQP6P.js");
var import_chunk_U347GYDH = require("./chunk-U347GYDH.js");
var import_chunk_IFBSQLI6 = require("./chunk-IFBSQLI6.js");
var import_chunk_QMF7B7F7 = require("./chunk-QMF7B7F7.js");
var import_chunk_OMGAOU23 = require("./chunk-OMGAOU23.js");
var import_chunk_TQNE3VMK = require("./chunk-TQNE3VMK.js");
var import_chunk_KRDD2MWG = require("./chunk-KRDD2MWG.js");
var import_chunk_ZMKR2BUH = require("./chunk-ZMKR2BUH.js");
var import_chunk_NMCUVWOK = require("./chunk-NMCUVWOK.js");
var import_chunk_5PP7YP2D = require("./chunk-5PP7YP2D.js");
var import_chunk_UBGE4JEU = require("./chunk-UBGE4JEU.js");
var import_chunk_YGMBGPPY = require("./chunk-YGMBGPPY.js");
var import_chunk_JVTSDTPX = require("./chunk-JVTSDTPX.js");
var import_chunk_XQQVUU2G = require("./chunk-XQQVUU2G.js");
var import_chunk_OWYEN6GX = require("./chunk-OWYEN6GX.js");
var import_chunk_GTS7N6C2 = require("./chunk-GTS7N6C2.js");
var import_chunk_RTC4DEY3 = require("./chunk-RTC4DEY3.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
function inspectCheckpoint(request2, services2) {
  return (0, import_chunk_Y5SMBJFE.withRepo)(
    request2,
    services2,
    async (opened) => (0, import_chunk_RDEQOLSI.startReportOf)(opened, request2.inputs, await (0, import_chunk_RDEQOLSI.evaluate)(opened, request2), "")
  );
}
function listCheckpoints(request2, services2) {
  return (0, import_chunk_Y5SMBJFE.withRepo)(request2, services2, async ({ repo, found }) => {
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
  const number = typeof which === "number" ? which : (0, import_chunk_Y5SMBJFE.parseBranch)(which)?.subject.number;
  const all = await storage.list(heads, ({ subject }) => subject.number === number);
  const withWork = all.filter(import_chunk_Y5SMBJFE.holdsWork);
  const checkpoint = withWork.find(
    (candidate) => typeof which === "number" ? candidate.name === name : (0, import_chunk_Y5SMBJFE.isCalled)(candidate, which)
  );
  if (!checkpoint) {
    const other = withWork.find((candidate) => candidate.name !== name);
    const hint = other ? `There is one under ${(0, import_chunk_RTC4DEY3.code)(`--name ${other.name}`)}.` : "`checkpoint list` shows what there is.";
    throw new import_chunk_RTC4DEY3.Problem(`No checkpoint was found for ${(0, import_chunk_RTC4DEY3.code)(String(which))}. ${hint}`);
  }
  const targetTip = heads.get(target ?? checkpoint.manifest?.target ?? await remote.defaultBranch() ?? "") ?? found.head;
  const identity = { repository: repo.host.repository, subject: checkpoint.subject };
  const unpacked = await (0, import_chunk_RDEQOLSI.unpack)(repo, checkpoint, {
    targetTip,
    anyBase: true,
    whyForeign: (manifest) => (0, import_chunk_Y5SMBJFE.whyForeign)(manifest, identity)
  });
  return { checkpoint, all, targetTip, unpacked };
}
function restoreByHand(request2, which, services2) {
  return (0, import_chunk_Y5SMBJFE.withRepo)(request2, services2, async (opened, folder) => {
    const { repo, found } = opened;
    const { store } = repo;
    const { checkpoint, unpacked } = await findCheckpoint(opened, request2.inputs, which);
    const { branch, tip } = checkpoint;
    const refuse = (why) => new import_chunk_RTC4DEY3.Problem(`${(0, import_chunk_RTC4DEY3.code)(branch)} was not restored, and nothing was changed: ${why}.`);
    if (unpacked.is !== "sound")
      throw refuse(`${(0, import_chunk_RDEQOLSI.whyUnusable)(unpacked)}. To look at it, run ${(0, import_chunk_RTC4DEY3.code)(`git fetch origin ${branch}`)}`);
    const { saved } = unpacked;
    const [merge, preexisting] = await Promise.all([
      store.merge(saved.base, found.head, saved.tree),
      (0, import_chunk_DNY7WZR5.diffWorkspace)(repo, found.head)
    ]);
    const unmarkable = (0, import_chunk_Y5SMBJFE.pathsOf)(merge.conflicts.filter(({ text }) => !text));
    if (unmarkable.length > 0)
      throw refuse(
        `it conflicts with this checkout in ${(0, import_chunk_RTC4DEY3.codeList)(unmarkable)}. Check out its base, ${(0, import_chunk_RTC4DEY3.code)(saved.base)}`
      );
    const plan = (0, import_chunk_RDEQOLSI.planRestore)(repo, await store.diff(found.head, merge.tree), merge.conflicts, preexisting);
    if (plan.overwrites.length > 0)
      throw refuse(`it would overwrite your changes to ${(0, import_chunk_RTC4DEY3.codeList)(plan.overwrites)}. Commit or stash them`);
    const replay = await (0, import_chunk_RDEQOLSI.planReplay)(store, saved, found.head, request2.inputs["keep-commits"]);
    if (replay === "lost")
      throw refuse(
        `it merged or was rebased onto another branch, and that history cannot be put back here. To see its files, run ${(0, import_chunk_RTC4DEY3.code)(`checkpoint diff ${branch}`)}`
      );
    await (0, import_chunk_RDEQOLSI.restoreChanges)(repo, { changes: plan.changes, replay, head: found.head }, preexisting, folder);
    return {
      branch,
      commit: tip.id,
      files: (0, import_chunk_Y5SMBJFE.pathsOf)(plan.changes),
      conflicts: [.../* @__PURE__ */ new Set([...saved.conflicts, ...(0, import_chunk_Y5SMBJFE.pathsOf)(merge.conflicts)])],
      omissions: saved.omissions,
      passedOver: saved.passedOver !== void 0,
      commits: replay?.commits.length ?? 0,
      journal: (0, import_chunk_53M6FG46.foldJournal)(saved.journal, import_chunk_53M6FG46.IMPORTED)
    };
  });
}
async function changesOf(repo, { checkpoint, unpacked, targetTip }) {
  if (unpacked.is === "sound") return unpacked.saved.changes;
  repo.log.warn(`This is the last snapshot as it stands. It cannot be resumed: ${(0, import_chunk_RDEQOLSI.whyUnusable)(unpacked)}.`);
  return (0, import_chunk_RDEQOLSI.changesAtTip)(repo, checkpoint, targetTip);
}
function showCheckpoint(request2, which, services2) {
  return (0, import_chunk_Y5SMBJFE.withRepo)(request2, services2, async (opened) => {
    const found = await findCheckpoint(opened, request2.inputs, which);
    const { checkpoint, all, unpacked } = found;
    const { manifest } = checkpoint;
    const latest = typeof which === "number" ? all.find(({ name }) => name === checkpoint.name)?.manifest : manifest;
    return {
      ...(0, import_chunk_RDEQOLSI.asBranch)(checkpoint),
      savedAt: new Date(checkpoint.savedAt).toISOString(),
      passes: latest ? [...latest.history, latest.pass] : [],
      stopped: latest?.stopped,
      files: (0, import_chunk_Y5SMBJFE.pathsOf)(await changesOf(opened.repo, found)),
      omissions: unpacked.is === "sound" ? unpacked.saved.omissions : manifest?.omissions ?? [],
      reference: manifest?.reference ?? [],
      journal: (0, import_chunk_53M6FG46.foldJournal)(manifest?.journal ?? [], import_chunk_53M6FG46.IMPORTED),
      others: all.filter((other) => other !== checkpoint && (0, import_chunk_Y5SMBJFE.holdsWork)(other)).map(({ branch }) => branch)
    };
  });
}
function diffCheckpoint(request2, which, piece, services2) {
  return (0, import_chunk_Y5SMBJFE.withRepo)(request2, services2, async (opened) => {
    const { store } = opened.repo;
    const found = await findCheckpoint(opened, request2.inputs, which);
    const { manifest, tip } = found.checkpoint;
    if (piece !== void 0) return (0, import_chunk_DNY7WZR5.patchOf)(store, manifest ? await (0, import_chunk_RDEQOLSI.readReference)(store, tip.id, manifest) : [], piece);
    const patch = await store.patch(await changesOf(opened.repo, found), import_chunk_NMCUVWOK.LIMITS.totalBytes);
    if (!patch) throw new import_chunk_RTC4DEY3.Problem("The patch is too large to print. Use `checkpoint restore`.");
    return patch;
  });
}
function renderNotes(journal) {
  const others = journal.notes.filter(({ kind, retracted }) => !retracted && kind !== "question" && kind !== "next");
  const uncertain = journal.effects.filter(({ state }) => state === "uncertain");
  return (0, import_chunk_UDRQF457.paragraphs)(
    (0, import_chunk_UDRQF457.titled)("The agent asks", (0, import_chunk_4YLV6RES.questionList)(journal)),
    (0, import_chunk_4YLV6RES.progressList)(journal),
    (0, import_chunk_UDRQF457.titled)(
      "Notes",
      (0, import_chunk_UDRQF457.bullets)(
        others.map(({ kind, text }) => `${kind}: ${(0, import_chunk_RTC4DEY3.code)(text, import_chunk_NMCUVWOK.LIMITS.noteCharacters)}`),
        Infinity
      )
    ),
    (0, import_chunk_UDRQF457.titled)(
      "Side effects that may or may not have happened",
      (0, import_chunk_UDRQF457.pathBullets)(uncertain.map(({ id, description }) => description ?? id))
    )
  );
}
function renderShown({ branch, commit, savedAt, passes, stopped, files, omissions, reference, journal, others }, now) {
  return (0, import_chunk_UDRQF457.paragraphs)(
    `**${(0, import_chunk_RTC4DEY3.code)(branch)}** at ${(0, import_chunk_RTC4DEY3.code)((0, import_chunk_RTC4DEY3.shortId)(commit))}, saved ${(0, import_chunk_RTC4DEY3.describeDuration)(now - Date.parse(savedAt))} ago. The work is partial and unreviewed.`,
    (0, import_chunk_UDRQF457.titled)("Passes", (0, import_chunk_UDRQF457.bullets)(passes.map(import_chunk_4YLV6RES.describePass))),
    (0, import_chunk_UDRQF457.titled)("Why the last one ended", stopped && `${(0, import_chunk_UDRQF457.capitalised)((0, import_chunk_RTC4DEY3.oneLine)(stopped.why))}.`),
    stopped?.verifyOutput && (0, import_chunk_RTC4DEY3.codeBlock)(stopped.verifyOutput),
    (0, import_chunk_UDRQF457.titled)("Files", (0, import_chunk_UDRQF457.pathBullets)(files, 2e4)),
    (0, import_chunk_UDRQF457.titled)("Left out", (0, import_chunk_UDRQF457.bullets)(omissions.map(import_chunk_UDRQF457.describeOmission))),
    (0, import_chunk_UDRQF457.titled)(
      "Put aside or vanished, for `checkpoint diff ISSUE NAME`",
      (0, import_chunk_UDRQF457.bullets)(reference.map((piece) => `${piece.name}: ${(0, import_chunk_5KPP3E7K.piecePaths)(piece)}`))
    ),
    renderNotes(journal),
    (0, import_chunk_UDRQF457.titled)("Other checkpoints", (0, import_chunk_UDRQF457.pathBullets)(others))
  );
}
function request(flags) {
  const parsed = (0, import_chunk_UFZ72Y5A.shellRequest)(flags);
  import_chunk_QMF7B7F7.services.log.progress("Reading the remote\u2026");
  return parsed;
}
async function list(flags) {
  const checkpoints = await listCheckpoints(request(flags), import_chunk_QMF7B7F7.services);
  (0, import_chunk_QMF7B7F7.print)(flags.json, checkpoints, (0, import_chunk_F7K6SE3X.renderList)(checkpoints, Date.now()));
}
async function inspect(issue, flags) {
  const opening = await inspectCheckpoint(request({ ...flags, issue }), import_chunk_QMF7B7F7.services);
  const { branch = null, commit = null } = opening.checkpoint ?? {};
  (0, import_chunk_QMF7B7F7.print)(
    flags.json,
    { ...opening.verdict, branch, commit, files: opening.restored },
    (0, import_chunk_5KPP3E7K.plainNotice)((0, import_chunk_F7K6SE3X.renderInspection)(opening))
  );
}
function whichOf(typed) {
  const isBranch = /\/(issue|pr)-\d+-/.test(typed);
  return isBranch ? typed.replace(/^(refs\/heads|origin)\//, "") : (0, import_chunk_ZMKR2BUH.parseInput)("issue", typed)?.number ?? typed;
}
async function show(typed, flags) {
  const shown = await showCheckpoint(request(flags), whichOf(typed), import_chunk_QMF7B7F7.services);
  (0, import_chunk_QMF7B7F7.print)(flags.json, shown, renderShown(shown, Date.now()));
}
async function diff(typed, name, flags) {
  const isPiece = /^[a-z][\w.-]*$/.test(typed) && !/^(issue|pr|gh)-?\d+$/.test(typed);
  const context = isPiece ? (0, import_chunk_Y5SMBJFE.joinPass)((0, import_chunk_QMF7B7F7.currentPass)(flags.path), import_chunk_QMF7B7F7.services, "offline") : void 0;
  const patch = await (context ? (0, import_chunk_DNY7WZR5.patchOf)(context.store, (0, import_chunk_SM7QLDAM.referenceOf)(context), typed) : diffCheckpoint(request(flags), whichOf(typed), name, import_chunk_QMF7B7F7.services));
  process.stdout.write(process.stdout.isTTY ? patch.toString().replace(/[^\P{Cc}\n\t]/gu, import_chunk_RTC4DEY3.oneLine) : patch);
}
async function restore(typed, flags) {
  const restored = await restoreByHand(request(flags), whichOf(typed), import_chunk_QMF7B7F7.services);
  const { branch, commit, files, conflicts, omissions, passedOver, commits, journal } = restored;
  const how = commits > 0 ? `, with ${(0, import_chunk_RTC4DEY3.count)(commits, "commit")}` : " as uncommitted changes";
  const text = (0, import_chunk_UDRQF457.paragraphs)(
    `Restored ${(0, import_chunk_RTC4DEY3.count)(files.length, "file")} from ${(0, import_chunk_RTC4DEY3.code)(branch)} at ${(0, import_chunk_RTC4DEY3.code)((0, import_chunk_RTC4DEY3.shortId)(commit))}${how}. The work is partial and unreviewed.`,
    passedOver && "Later snapshots were unsettled, and were passed over.",
    (0, import_chunk_UDRQF457.pathBullets)(files),
    (0, import_chunk_UDRQF457.titled)("Conflicts are marked in", (0, import_chunk_UDRQF457.pathBullets)(conflicts)),
    (0, import_chunk_UDRQF457.titled)("Left out of the checkpoint", (0, import_chunk_UDRQF457.bullets)(omissions.map(import_chunk_UDRQF457.describeOmission))),
    renderNotes(journal)
  );
  (0, import_chunk_QMF7B7F7.print)(flags.json, restored, text);
}
async function sweep2(flags) {
  const asked = request(flags);
  const rows = await (0, import_chunk_Y5SMBJFE.withRepo)(
    asked,
    import_chunk_QMF7B7F7.services,
    async ({ repo }) => (0, import_chunk_6WF75EZE.sweep)(repo, await repo.remote.heads(), asked.inputs)
  );
  (0, import_chunk_QMF7B7F7.print)(flags.json, rows, (0, import_chunk_F7K6SE3X.renderSweep)(rows, asked.inputs["dry-run"]));
  const failure = (0, import_chunk_F7K6SE3X.sweepFailure)(rows);
  if (failure) throw failure;
}
async function report(flags) {
  const asked = request(flags);
  const found = await (0, import_chunk_Y5SMBJFE.withRepo)(asked, import_chunk_QMF7B7F7.services, ({ repo }) => (0, import_chunk_F5PQJAVY.readReport)(repo.forge, asked.inputs.since));
  (0, import_chunk_QMF7B7F7.print)(flags.json, found, (0, import_chunk_F5PQJAVY.renderReportText)(found));
}
async function keygen() {
  const { key, recipient } = await (0, import_chunk_Y5SMBJFE.generateKey)();
  process.stdout.write(`${key}
`);
  import_chunk_QMF7B7F7.services.log.progress(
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
