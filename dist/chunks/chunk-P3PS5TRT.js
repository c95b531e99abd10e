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
  done: () => done,
  note: () => note,
  status: () => status2,
  task: () => task,
  wording: () => wording
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_MNBHXKPX = require("./chunk-MNBHXKPX.js");
var import_chunk_NCWNY3PH = require("./chunk-NCWNY3PH.js");
var import_chunk_MYRB42Q6 = require("./chunk-MYRB42Q6.js");
var import_chunk_CQY4NJ4T = require("./chunk-CQY4NJ4T.js");
var import_chunk_24EZD4UY = require("./chunk-24EZD4UY.js");
var import_chunk_P5HOD3CB = require("./chunk-P5HOD3CB.js");
var import_chunk_RTC4DEY3 = require("./chunk-RTC4DEY3.js");
function status(open) {
  const { pass, files } = open;
  const journal = (0, import_chunk_NCWNY3PH.readJournal)(open);
  const approvals = (0, import_chunk_NCWNY3PH.approvalsNow)(pass, journal);
  const { confirmed } = (0, import_chunk_MYRB42Q6.readSaverState)(files);
  const claimed = (0, import_chunk_MNBHXKPX.currentClaim)(open) !== void 0;
  const planned = journal.notes.findLast(({ kind, retracted }) => kind === "next" && !retracted);
  const fallback = claimed ? "nothing; completion is claimed" : "finish the work, then run `checkpoint done`";
  return {
    pass: pass.number,
    secondsLeft: pass.settings.budget === void 0 ? null : Math.max(0, Math.floor((0, import_chunk_MYRB42Q6.timeLeft)(pass) / 1e3)),
    lastSave: confirmed && !confirmed.empty ? {
      at: new Date(confirmed.at).toISOString(),
      branch: confirmed.branch,
      commit: confirmed.commit,
      settled: confirmed.settled,
      omissions: confirmed.omissions
    } : null,
    claimed,
    claimNeeded: pass.settings["require-claim"],
    waitsForPerson: (0, import_chunk_CQY4NJ4T.openQuestions)(journal).some((question) => question.pass === pass.number) || approvals.some(({ state }) => state === "awaiting"),
    reference: (0, import_chunk_MYRB42Q6.referenceOf)(open).map(({ name, origin, files: size }) => ({ name, origin, files: size })),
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
    next: (0, import_chunk_NCWNY3PH.openWork)(journal, approvals)[0] ?? (planned && !claimed ? `the planned step ${planned.id}` : fallback)
  };
}
function renderStatus(status3, now) {
  const { secondsLeft, lastSave } = status3;
  const list = (title, lines) => lines.length > 0 ? [`${title}:`, ...lines.map((line) => `  - ${(0, import_chunk_RTC4DEY3.oneLine)(line)}`)] : [];
  const tracked = ({ id, state, description }) => (0, import_chunk_24EZD4UY.sentences)(id, `[${state}]`, description);
  const saved = lastSave && `${(0, import_chunk_RTC4DEY3.describeDuration)(now - Date.parse(lastSave.at))} ago, ${(0, import_chunk_RTC4DEY3.shortId)(lastSave.commit)} on ${lastSave.branch}`;
  return (0, import_chunk_RTC4DEY3.withoutCommands)(
    [
      `Pass ${status3.pass}`,
      `Time left: ${secondsLeft === null ? "no budget is set" : (0, import_chunk_RTC4DEY3.describeDuration)(secondsLeft * import_chunk_RTC4DEY3.SECOND)}`,
      `Last save: ${saved ?? "none yet"}${lastSave?.settled === false ? " (unsettled)" : ""}`,
      ...list("Left out", lastSave?.omissions.map(import_chunk_24EZD4UY.describeOmission) ?? []),
      ...list(
        "Reference, for `checkpoint diff NAME`",
        status3.reference.map(({ name, origin }) => `${name}: ${origin}`)
      ),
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
var { log } = import_chunk_P5HOD3CB.services;
var joined = (words) => words.length > 0 ? words.join(" ") : void 0;
async function done(flags) {
  const open = (0, import_chunk_P5HOD3CB.currentPass)();
  const threads = flags.thread?.flatMap((ids) => ids.split(/[\s,]+/).filter(Boolean)) ?? [];
  const without = flags.without?.map((typed) => (0, import_chunk_MNBHXKPX.pathToGiveUp)(open.pass, typed)) ?? [];
  await (0, import_chunk_MNBHXKPX.claim)(open, { threads, without, testsChanged: flags.testsChanged });
  log.info("Completion is claimed for this pass. The gate decides.");
}
async function note(words, { kind, because, evidence, retract }) {
  if (retract === void 0) {
    const open = (0, import_chunk_P5HOD3CB.currentPass)();
    log.info(await (0, import_chunk_NCWNY3PH.addNote)(open, { kind, text: joined(words) ?? "", rationale: because, evidence }));
    if (kind !== "question") return;
    const { requestSave } = await Promise.resolve().then(() => __toESM(require("./requests-NPM6KYGM.js")));
    await log.attempt("pass the question on at once", () => requestSave(open, import_chunk_P5HOD3CB.services, "command"));
  } else {
    await (0, import_chunk_NCWNY3PH.retractNote)((0, import_chunk_P5HOD3CB.currentPass)(), retract, joined(words));
    log.info(`Retracted ${retract}.`);
  }
}
var wording = (words, { reason, evidence }) => ({
  text: joined(words) ?? reason,
  evidence
});
async function task(event, id, words, flags) {
  const said = wording(words, flags);
  if (event === "drop" && !said.text) throw (0, import_chunk_RTC4DEY3.badInput)(`Say why: ${(0, import_chunk_RTC4DEY3.code)('checkpoint task drop ID "reason"')}.`);
  await (0, import_chunk_NCWNY3PH.addEvent)((0, import_chunk_P5HOD3CB.currentPass)(), id, { type: "task", event }, said);
  log.info(
    `Task ${id}: ${{ start: "running", retry: "running again", done: "done", fail: "failed", drop: "dropped" }[event]}.`
  );
}
function status2(flags) {
  const current = status((0, import_chunk_P5HOD3CB.currentPass)());
  (0, import_chunk_P5HOD3CB.print)(flags.json, current, renderStatus(current, Date.now()));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  done,
  note,
  status,
  task,
  wording
});
