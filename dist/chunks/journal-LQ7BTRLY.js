'use strict';
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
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
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  approval: () => approval,
  done: () => done,
  effect: () => effect,
  note: () => note,
  status: () => status2,
  task: () => task
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_KNKAEJMM = require("./chunk-KNKAEJMM.js");
var import_chunk_WEOU3H7O = require("./chunk-WEOU3H7O.js");
var import_chunk_5P3JAO7H = require("./chunk-5P3JAO7H.js");
var import_chunk_POFE7AYU = require("./chunk-POFE7AYU.js");
var import_chunk_STPCGI3Q = require("./chunk-STPCGI3Q.js");
var import_chunk_J6RWSX4Y = require("./chunk-J6RWSX4Y.js");
var import_chunk_W62C55AJ = require("./chunk-W62C55AJ.js");
var import_chunk_W65OJZJ5 = require("./chunk-W65OJZJ5.js");
var import_chunk_56VMOPZO = require("./chunk-56VMOPZO.js");
var import_chunk_UYB2T5AI = require("./chunk-UYB2T5AI.js");
var import_chunk_5N2WHEHC = require("./chunk-5N2WHEHC.js");
var import_chunk_MWSIULRZ = require("./chunk-MWSIULRZ.js");
var import_chunk_JJCWHPES = require("./chunk-JJCWHPES.js");
var import_chunk_6D2EUVJ2 = require("./chunk-6D2EUVJ2.js");
var import_chunk_OZZOB67Y = require("./chunk-OZZOB67Y.js");
var import_chunk_KXZH6EJT = require("./chunk-KXZH6EJT.js");
var import_chunk_4VIVRXLS = require("./chunk-4VIVRXLS.js");
var import_chunk_K22KJLMJ = require("./chunk-K22KJLMJ.js");
var import_chunk_KDZJPWEZ = require("./chunk-KDZJPWEZ.js");
var import_chunk_U6WIE4PR = require("./chunk-U6WIE4PR.js");
var import_chunk_22ZTVYGA = require("./chunk-22ZTVYGA.js");
var import_chunk_VZLCVOUE = require("./chunk-VZLCVOUE.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
async function status(open) {
  const { pass, files } = open;
  const journal = await (0, import_chunk_WEOU3H7O.readJournal)(open);
  const approvals = (0, import_chunk_WEOU3H7O.approvalsNow)(pass, journal);
  const { confirmed } = (0, import_chunk_MWSIULRZ.readSaver)(files);
  const claimed = (0, import_chunk_KNKAEJMM.currentClaim)(open) !== void 0;
  const planned = journal.notes.findLast(({ kind, retracted }) => kind === "next" && !retracted);
  const fallback = claimed ? "nothing; completion is claimed" : "finish the work, then run `checkpoint done`";
  return {
    pass: pass.number,
    secondsLeft: pass.deadline === void 0 ? null : Math.max(0, Math.floor((pass.deadline - Date.now()) / 1e3)),
    lastSave: confirmed ? {
      at: new Date(confirmed.at).toISOString(),
      branch: confirmed.branch,
      commit: confirmed.commit,
      settled: confirmed.settled,
      omissions: confirmed.omissions
    } : null,
    claimed,
    tasks: journal.tasks.map(({ id, state, description, history }) => ({ id, state, description, history })),
    effects: journal.effects.map(({ id, state, description }) => ({ id, state, description })),
    approvals,
    notes: journal.notes.map(({ id, kind, text, origin, retracted }) => ({
      id,
      kind,
      text,
      origin,
      retracted: !!retracted
    })),
    threads: (pass.threads ?? []).flatMap(
      ({ id, path, resolved, anchor, excerpt }) => resolved ? [] : { id, path, line: "lines" in anchor ? anchor.lines[1] : null, excerpt }
    ),
    malformed: journal.malformed,
    next: (0, import_chunk_WEOU3H7O.openWork)(journal, approvals)[0] ?? (planned && !claimed ? `the planned step ${planned.id}` : fallback)
  };
}
function renderStatus(status3, now) {
  const { secondsLeft, lastSave } = status3;
  const list = (title, lines) => lines[0] ? [`${title}:`, ...lines.map((line) => `  - ${(0, import_chunk_KDZJPWEZ.oneLine)(line)}`)] : [];
  const tracked = ({ id, state, description }) => (0, import_chunk_POFE7AYU.sentences)(id, `[${state}]`, description);
  const saved = lastSave && `${(0, import_chunk_KXZH6EJT.describeDuration)(now - Date.parse(lastSave.at))} ago, ${(0, import_chunk_KDZJPWEZ.shortId)(lastSave.commit)} on ${lastSave.branch}`;
  return (0, import_chunk_KDZJPWEZ.withoutCommands)(
    [
      `Pass ${status3.pass}`,
      `Time left: ${secondsLeft === null ? "no budget is set" : (0, import_chunk_KXZH6EJT.describeDuration)(secondsLeft * import_chunk_KXZH6EJT.SECOND)}`,
      `Last save: ${saved ?? "none yet"}${lastSave?.settled === false ? " (unsettled)" : ""}`,
      ...list("Left out", lastSave?.omissions.map(import_chunk_W62C55AJ.describeOmission) ?? []),
      ...list("Tasks", status3.tasks.map(tracked)),
      ...list("Effects", status3.effects.map(tracked)),
      ...list(
        "Approvals",
        status3.approvals.map(({ path, state }) => `${path} [${state}]`)
      ),
      ...list(
        "Notes",
        status3.notes.map((n) => `${n.id} [${n.retracted ? "retracted " : ""}${n.kind}; ${n.origin}] ${n.text}`)
      ),
      ...list(
        "Review threads",
        status3.threads.map((t) => `${t.id} ${t.path}${t.line ? `:${t.line}` : ""} ${t.excerpt}`)
      ),
      ...list("Malformed records, which count for nothing", status3.malformed),
      `Next: ${status3.next}`
    ].join("\n")
  );
}
var { log } = import_chunk_W65OJZJ5.services;
var joined = (words) => words.length > 0 ? words.join(" ") : void 0;
async function done(flags) {
  const threads = flags.thread?.flatMap((ids) => ids.split(/[\s,]+/).filter(Boolean)) ?? [];
  await (0, import_chunk_KNKAEJMM.claim)((0, import_chunk_W65OJZJ5.currentPass)(), { threads, testsChanged: flags.testsChanged });
  log.info("Completion is claimed for this pass. The gate decides.");
}
async function note(words, { kind, because, evidence, retract }) {
  if (retract === void 0) {
    log.info(await (0, import_chunk_WEOU3H7O.addNote)((0, import_chunk_W65OJZJ5.currentPass)(), { kind, text: joined(words) ?? "", rationale: because, evidence }));
  } else {
    await (0, import_chunk_WEOU3H7O.retractNote)((0, import_chunk_W65OJZJ5.currentPass)(), retract, joined(words));
    log.info(`Retracted ${retract}.`);
  }
}
var wording = (words, { reason, evidence }) => ({
  text: joined(words) ?? reason,
  evidence
});
async function task(event, id, words, flags) {
  const said = wording(words, flags);
  if (event === "drop" && !said.text) throw (0, import_chunk_KDZJPWEZ.badInput)(`Say why: ${(0, import_chunk_KDZJPWEZ.code)('checkpoint task drop ID "reason"')}.`);
  await (0, import_chunk_WEOU3H7O.addEvent)((0, import_chunk_W65OJZJ5.currentPass)(), id, { type: "task", event }, said);
  log.info(
    `Task ${id}: ${{ start: "running", retry: "running again", done: "done", fail: "failed", drop: "dropped" }[event]}.`
  );
}
async function effect(event, id, words, flags) {
  const open = (0, import_chunk_W65OJZJ5.currentPass)();
  await (0, import_chunk_WEOU3H7O.addEvent)(open, id, { type: "effect", event }, wording(words, flags));
  log.info(`Effect ${id}: ${{ begin: "begun", done: "done", abandon: "abandoned" }[event]}.`);
  if (event !== "begin") return;
  const [{ joinPass }, { save }] = await Promise.all([Promise.resolve().then(() => __toESM(require("./bench-NEGWXGPQ.js"))), Promise.resolve().then(() => __toESM(require("./save-B3ALW3ZH.js")))]);
  await log.attempt("save the record at once", () => save(joinPass(open, import_chunk_W65OJZJ5.services, "hurried"), "command"));
}
async function approval(_action, file) {
  const open = (0, import_chunk_W65OJZJ5.currentPass)();
  const path = (0, import_chunk_WEOU3H7O.pathInCheckout)(open.pass, file);
  const { joinPass } = await Promise.resolve().then(() => __toESM(require("./bench-NEGWXGPQ.js")));
  if ((await joinPass(open, import_chunk_W65OJZJ5.services, "steady").worktree.ignored([path]))[0]) {
    throw (0, import_chunk_KDZJPWEZ.badInput)(`${(0, import_chunk_KDZJPWEZ.code)(path)} is ignored, so it would not be saved for anyone to read. Put it elsewhere.`);
  }
  await (0, import_chunk_WEOU3H7O.requestApproval)(open, path);
  log.info(
    `Approval of ${(0, import_chunk_KDZJPWEZ.code)(path)} is requested. Leave the file as it is and end this pass; the next one gets the answer.`
  );
}
async function status2(flags) {
  const current = await status((0, import_chunk_W65OJZJ5.currentPass)());
  (0, import_chunk_W65OJZJ5.print)(flags.json, current, renderStatus(current, Date.now()));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  approval,
  done,
  effect,
  note,
  status,
  task
});
