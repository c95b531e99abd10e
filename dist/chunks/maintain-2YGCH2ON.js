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
var import_chunk_M2PRTXR6 = require("./chunk-M2PRTXR6.js");
var import_chunk_OH4TNRAS = require("./chunk-OH4TNRAS.js");
var import_chunk_33RMN4IV = require("./chunk-33RMN4IV.js");
var import_chunk_V7OGIFLV = require("./chunk-V7OGIFLV.js");
var import_chunk_ZW4FSTI4 = require("./chunk-ZW4FSTI4.js");
var import_chunk_HJI34HNY = require("./chunk-HJI34HNY.js");
var import_chunk_UO6D7IFZ = require("./chunk-UO6D7IFZ.js");
var import_chunk_NCWNY3PH = require("./chunk-NCWNY3PH.js");
var import_chunk_5JV6IRHS = require("./chunk-5JV6IRHS.js");
var import_chunk_JI5TLW4E = require("./chunk-JI5TLW4E.js");
var import_chunk_ALHOB73G = require("./chunk-ALHOB73G.js");
var import_chunk_DAUDYQXB = require("./chunk-DAUDYQXB.js");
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
var import_chunk_TJSIHOKS = require("./chunk-TJSIHOKS.js");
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
var import_chunk_OWYEN6GX = require("./chunk-OWYEN6GX.js");
var import_chunk_FZVOAD6O = require("./chunk-FZVOAD6O.js");
var import_chunk_RTC4DEY3 = require("./chunk-RTC4DEY3.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
function inspectCheckpoint(request2, services2) {
  return (0, import_chunk_RMVYMTRI.withRepo)(
    request2,
    services2,
    async (opened) => (0, import_chunk_V7OGIFLV.startReportOf)(opened, request2.inputs, await (0, import_chunk_V7OGIFLV.evaluate)(opened, request2), "")
  );
}
function listCheckpoints(request2, services2) {
  return (0, import_chunk_RMVYMTRI.withRepo)(request2, services2, async ({ repo, found }) => {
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
  const number = typeof which === "number" ? which : (0, import_chunk_RMVYMTRI.parseBranch)(which)?.subject.number;
  const all = await storage.list(heads, ({ subject }) => subject.number === number);
  const withWork = all.filter(import_chunk_RMVYMTRI.holdsWork);
  const checkpoint = withWork.find(
    (candidate) => typeof which === "number" ? candidate.name === name : (0, import_chunk_RMVYMTRI.isCalled)(candidate, which)
  );
  if (!checkpoint) {
    const other = withWork.find((candidate) => candidate.name !== name);
    const hint = other ? `There is one under ${(0, import_chunk_RTC4DEY3.code)(`--name ${other.name}`)}.` : "`checkpoint list` shows what there is.";
    throw new import_chunk_RTC4DEY3.Problem(`No checkpoint was found for ${(0, import_chunk_RTC4DEY3.code)(String(which))}. ${hint}`);
  }
  const targetTip = heads.get(target ?? checkpoint.manifest?.target ?? await remote.defaultBranch() ?? "") ?? found.head;
  const identity = { repository: repo.host.repository, subject: checkpoint.subject };
  const unpacked = await (0, import_chunk_V7OGIFLV.unpack)(repo, checkpoint, {
    targetTip,
    anyBase: true,
    whyForeign: (manifest) => (0, import_chunk_RMVYMTRI.whyForeign)(manifest, identity)
  });
  return { checkpoint, all, targetTip, unpacked };
}
function restoreByHand(request2, which, services2) {
  return (0, import_chunk_RMVYMTRI.withRepo)(request2, services2, async (opened, folder) => {
    const { repo, found } = opened;
    const { store } = repo;
    const { checkpoint, unpacked } = await findCheckpoint(opened, request2.inputs, which);
    const { branch, tip } = checkpoint;
    const refuse = (why) => new import_chunk_RTC4DEY3.Problem(`${(0, import_chunk_RTC4DEY3.code)(branch)} was not restored, and nothing was changed: ${why}.`);
    if (unpacked.is !== "sound")
      throw refuse(`${(0, import_chunk_V7OGIFLV.whyUnusable)(unpacked)}. To look at it, run ${(0, import_chunk_RTC4DEY3.code)(`git fetch origin ${branch}`)}`);
    const { saved } = unpacked;
    const [merge, preexisting] = await Promise.all([
      store.merge(saved.base, found.head, saved.tree),
      (0, import_chunk_JI5TLW4E.diffWorkspace)(repo, found.head)
    ]);
    const unmarkable = (0, import_chunk_RMVYMTRI.pathsOf)(merge.conflicts.filter(({ text }) => !text));
    if (unmarkable.length > 0)
      throw refuse(
        `it conflicts with this checkout in ${(0, import_chunk_RTC4DEY3.codeList)(unmarkable)}. Check out its base, ${(0, import_chunk_RTC4DEY3.code)(saved.base)}`
      );
    const plan = (0, import_chunk_V7OGIFLV.planRestore)(repo, await store.diff(found.head, merge.tree), merge.conflicts, preexisting);
    if (plan.overwrites.length > 0)
      throw refuse(`it would overwrite your changes to ${(0, import_chunk_RTC4DEY3.codeList)(plan.overwrites)}. Commit or stash them`);
    const replay = await (0, import_chunk_V7OGIFLV.planReplay)(store, saved, found.head, request2.inputs["keep-commits"]);
    if (replay === "lost")
      throw refuse(
        `it merged or was rebased onto another branch, and that history cannot be put back here. To see its files, run ${(0, import_chunk_RTC4DEY3.code)(`checkpoint diff ${branch}`)}`
      );
    await (0, import_chunk_V7OGIFLV.restoreChanges)(repo, { changes: plan.changes, replay, head: found.head }, preexisting, folder);
    return {
      branch,
      commit: tip.id,
      files: (0, import_chunk_RMVYMTRI.pathsOf)(plan.changes),
      conflicts: [.../* @__PURE__ */ new Set([...saved.conflicts, ...(0, import_chunk_RMVYMTRI.pathsOf)(merge.conflicts)])],
      omissions: saved.omissions,
      passedOver: saved.passedOver !== void 0,
      commits: replay?.commits.length ?? 0,
      journal: (0, import_chunk_CQY4NJ4T.foldJournal)(saved.journal, import_chunk_CQY4NJ4T.IMPORTED)
    };
  });
}
async function changesOf(repo, { checkpoint, unpacked, targetTip }) {
  if (unpacked.is === "sound") return unpacked.saved.changes;
  repo.log.warn(`This is the last snapshot as it stands. It cannot be resumed: ${(0, import_chunk_V7OGIFLV.whyUnusable)(unpacked)}.`);
  return (0, import_chunk_V7OGIFLV.changesAtTip)(repo, checkpoint, targetTip);
}
function showCheckpoint(request2, which, services2) {
  return (0, import_chunk_RMVYMTRI.withRepo)(request2, services2, async (opened) => {
    const found = await findCheckpoint(opened, request2.inputs, which);
    const { checkpoint, all, unpacked } = found;
    const { manifest } = checkpoint;
    const latest = typeof which === "number" ? all.find(({ name }) => name === checkpoint.name)?.manifest : manifest;
    return {
      ...(0, import_chunk_V7OGIFLV.asBranch)(checkpoint),
      savedAt: new Date(checkpoint.savedAt).toISOString(),
      passes: latest ? [...latest.history, latest.pass] : [],
      stopped: latest?.stopped,
      files: (0, import_chunk_RMVYMTRI.pathsOf)(await changesOf(opened.repo, found)),
      omissions: unpacked.is === "sound" ? unpacked.saved.omissions : manifest?.omissions ?? [],
      reference: manifest?.reference ?? [],
      journal: (0, import_chunk_CQY4NJ4T.foldJournal)(manifest?.journal ?? [], import_chunk_CQY4NJ4T.IMPORTED),
      others: all.filter((other) => other !== checkpoint && (0, import_chunk_RMVYMTRI.holdsWork)(other)).map(({ branch }) => branch)
    };
  });
}
function diffCheckpoint(request2, which, piece, services2) {
  return (0, import_chunk_RMVYMTRI.withRepo)(request2, services2, async (opened) => {
    const { store } = opened.repo;
    const found = await findCheckpoint(opened, request2.inputs, which);
    const { manifest, tip } = found.checkpoint;
    if (piece !== void 0) return (0, import_chunk_JI5TLW4E.patchOf)(store, manifest ? await (0, import_chunk_V7OGIFLV.readReference)(store, tip.id, manifest) : [], piece);
    const patch = await store.patch(await changesOf(opened.repo, found), import_chunk_VI634REA.LIMITS.totalBytes);
    if (!patch) throw new import_chunk_RTC4DEY3.Problem("The patch is too large to print. Use `checkpoint restore`.");
    return patch;
  });
}
function renderNotes(journal) {
  const others = journal.notes.filter(({ kind, retracted }) => !retracted && kind !== "question" && kind !== "next");
  const uncertain = journal.effects.filter(({ state }) => state === "uncertain");
  return (0, import_chunk_24EZD4UY.paragraphs)(
    (0, import_chunk_24EZD4UY.titled)("The agent asks", (0, import_chunk_TLYWLRHR.questionList)(journal)),
    (0, import_chunk_TLYWLRHR.progressList)(journal),
    (0, import_chunk_24EZD4UY.titled)(
      "Notes",
      (0, import_chunk_24EZD4UY.bullets)(
        others.map(({ kind, text }) => `${kind}: ${(0, import_chunk_RTC4DEY3.code)(text, import_chunk_VI634REA.LIMITS.noteCharacters)}`),
        Infinity
      )
    ),
    (0, import_chunk_24EZD4UY.titled)(
      "Side effects that may or may not have happened",
      (0, import_chunk_24EZD4UY.pathBullets)(uncertain.map(({ id, description }) => description ?? id))
    )
  );
}
function renderShown({ branch, commit, savedAt, passes, stopped, files, omissions, reference, journal, others }, now) {
  return (0, import_chunk_24EZD4UY.paragraphs)(
    `**${(0, import_chunk_RTC4DEY3.code)(branch)}** at ${(0, import_chunk_RTC4DEY3.code)((0, import_chunk_RTC4DEY3.shortId)(commit))}, saved ${(0, import_chunk_RTC4DEY3.describeDuration)(now - Date.parse(savedAt))} ago. The work is partial and unreviewed.`,
    (0, import_chunk_24EZD4UY.titled)("Passes", (0, import_chunk_24EZD4UY.bullets)(passes.map(import_chunk_TLYWLRHR.describePass))),
    (0, import_chunk_24EZD4UY.titled)("Why the last one ended", stopped && `${(0, import_chunk_24EZD4UY.capitalised)((0, import_chunk_RTC4DEY3.oneLine)(stopped.why))}.`),
    stopped?.verifyOutput && (0, import_chunk_RTC4DEY3.codeBlock)(stopped.verifyOutput),
    (0, import_chunk_24EZD4UY.titled)("Files", (0, import_chunk_24EZD4UY.pathBullets)(files, 2e4)),
    (0, import_chunk_24EZD4UY.titled)("Left out", (0, import_chunk_24EZD4UY.bullets)(omissions.map(import_chunk_24EZD4UY.describeOmission))),
    (0, import_chunk_24EZD4UY.titled)(
      "Put aside or vanished, for `checkpoint diff ISSUE NAME`",
      (0, import_chunk_24EZD4UY.bullets)(reference.map((piece) => `${piece.name}: ${(0, import_chunk_3NWPRLQC.piecePaths)(piece)}`))
    ),
    renderNotes(journal),
    (0, import_chunk_24EZD4UY.titled)("Other checkpoints", (0, import_chunk_24EZD4UY.pathBullets)(others))
  );
}
function request(flags) {
  const parsed = (0, import_chunk_33RMN4IV.shellRequest)(flags);
  import_chunk_P5HOD3CB.services.log.progress("Reading the remote\u2026");
  return parsed;
}
async function list(flags) {
  const checkpoints = await listCheckpoints(request(flags), import_chunk_P5HOD3CB.services);
  (0, import_chunk_P5HOD3CB.print)(flags.json, checkpoints, (0, import_chunk_HJI34HNY.renderList)(checkpoints, Date.now()));
}
async function inspect(issue, flags) {
  const opening = await inspectCheckpoint(request({ ...flags, issue }), import_chunk_P5HOD3CB.services);
  const { branch = null, commit = null } = opening.checkpoint ?? {};
  (0, import_chunk_P5HOD3CB.print)(
    flags.json,
    { ...opening.verdict, branch, commit, files: opening.restored },
    (0, import_chunk_3NWPRLQC.plainNotice)((0, import_chunk_HJI34HNY.renderInspection)(opening))
  );
}
function whichOf(typed) {
  const isBranch = /\/(issue|pr)-\d+-/.test(typed);
  return isBranch ? typed.replace(/^(refs\/heads|origin)\//, "") : (0, import_chunk_ZMKR2BUH.parseInput)("issue", typed)?.number ?? typed;
}
async function show(typed, flags) {
  const shown = await showCheckpoint(request(flags), whichOf(typed), import_chunk_P5HOD3CB.services);
  (0, import_chunk_P5HOD3CB.print)(flags.json, shown, renderShown(shown, Date.now()));
}
async function diff(typed, name, flags) {
  const isPiece = /^[a-z][\w.-]*$/.test(typed) && !/^(issue|pr|gh)-?\d+$/.test(typed);
  const context = isPiece ? (0, import_chunk_RMVYMTRI.joinPass)((0, import_chunk_P5HOD3CB.currentPass)(flags.path), import_chunk_P5HOD3CB.services, "offline") : void 0;
  const patch = await (context ? (0, import_chunk_JI5TLW4E.patchOf)(context.store, (0, import_chunk_MYRB42Q6.referenceOf)(context), typed) : diffCheckpoint(request(flags), whichOf(typed), name, import_chunk_P5HOD3CB.services));
  process.stdout.write(process.stdout.isTTY ? patch.toString().replace(/[^\P{Cc}\n\t]/gu, import_chunk_RTC4DEY3.oneLine) : patch);
}
async function restore(typed, flags) {
  const restored = await restoreByHand(request(flags), whichOf(typed), import_chunk_P5HOD3CB.services);
  const { branch, commit, files, conflicts, omissions, passedOver, commits, journal } = restored;
  const how = commits > 0 ? `, with ${(0, import_chunk_RTC4DEY3.count)(commits, "commit")}` : " as uncommitted changes";
  const text = (0, import_chunk_24EZD4UY.paragraphs)(
    `Restored ${(0, import_chunk_RTC4DEY3.count)(files.length, "file")} from ${(0, import_chunk_RTC4DEY3.code)(branch)} at ${(0, import_chunk_RTC4DEY3.code)((0, import_chunk_RTC4DEY3.shortId)(commit))}${how}. The work is partial and unreviewed.`,
    passedOver && "Later snapshots were unsettled, and were passed over.",
    (0, import_chunk_24EZD4UY.pathBullets)(files),
    (0, import_chunk_24EZD4UY.titled)("Conflicts are marked in", (0, import_chunk_24EZD4UY.pathBullets)(conflicts)),
    (0, import_chunk_24EZD4UY.titled)("Left out of the checkpoint", (0, import_chunk_24EZD4UY.bullets)(omissions.map(import_chunk_24EZD4UY.describeOmission))),
    renderNotes(journal)
  );
  (0, import_chunk_P5HOD3CB.print)(flags.json, restored, text);
}
async function sweep2(flags) {
  const asked = request(flags);
  const rows = await (0, import_chunk_RMVYMTRI.withRepo)(
    asked,
    import_chunk_P5HOD3CB.services,
    async ({ repo }) => (0, import_chunk_OH4TNRAS.sweep)(repo, await repo.remote.heads(), asked.inputs)
  );
  (0, import_chunk_P5HOD3CB.print)(flags.json, rows, (0, import_chunk_HJI34HNY.renderSweep)(rows, asked.inputs["dry-run"]));
  const failure = (0, import_chunk_HJI34HNY.sweepFailure)(rows);
  if (failure) throw failure;
}
async function report(flags) {
  const asked = request(flags);
  const found = await (0, import_chunk_RMVYMTRI.withRepo)(asked, import_chunk_P5HOD3CB.services, ({ repo }) => (0, import_chunk_M2PRTXR6.readReport)(repo.forge, asked.inputs.since));
  (0, import_chunk_P5HOD3CB.print)(flags.json, found, (0, import_chunk_M2PRTXR6.renderReportText)(found));
}
async function keygen() {
  const { key, recipient } = await (0, import_chunk_RMVYMTRI.generateKey)();
  process.stdout.write(`${key}
`);
  import_chunk_P5HOD3CB.services.log.progress(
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
