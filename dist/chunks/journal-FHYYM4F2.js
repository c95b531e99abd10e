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
var import_chunk_6H6OWICF = require("./chunk-6H6OWICF.js");
var import_chunk_IUG2MJH2 = require("./chunk-IUG2MJH2.js");
var import_chunk_5P3JAO7H = require("./chunk-5P3JAO7H.js");
var import_chunk_3DPAK4BF = require("./chunk-3DPAK4BF.js");
var import_chunk_STPCGI3Q = require("./chunk-STPCGI3Q.js");
var import_chunk_UB6IN6H5 = require("./chunk-UB6IN6H5.js");
var import_chunk_ZC7QNHMV = require("./chunk-ZC7QNHMV.js");
var import_chunk_4L7YKVMA = require("./chunk-4L7YKVMA.js");
var import_chunk_56VMOPZO = require("./chunk-56VMOPZO.js");
var import_chunk_UYB2T5AI = require("./chunk-UYB2T5AI.js");
var import_chunk_IU64P565 = require("./chunk-IU64P565.js");
var import_chunk_IAGYXXMU = require("./chunk-IAGYXXMU.js");
var import_chunk_MQYKFKU2 = require("./chunk-MQYKFKU2.js");
var import_chunk_3GAZ5LUJ = require("./chunk-3GAZ5LUJ.js");
var import_chunk_JV7XAKR7 = require("./chunk-JV7XAKR7.js");
var import_chunk_GDGYAUIS = require("./chunk-GDGYAUIS.js");
var import_chunk_4VIVRXLS = require("./chunk-4VIVRXLS.js");
var import_chunk_K22KJLMJ = require("./chunk-K22KJLMJ.js");
var import_chunk_V5M66XOS = require("./chunk-V5M66XOS.js");
var import_chunk_3QLMD3I6 = require("./chunk-3QLMD3I6.js");
var import_chunk_ITUZQG74 = require("./chunk-ITUZQG74.js");
var import_chunk_JGZ7KM2E = require("./chunk-JGZ7KM2E.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
async function status(open) {
  const { pass, files } = open;
  const journal = await (0, import_chunk_IUG2MJH2.readJournal)(open);
  const approvals = (0, import_chunk_IUG2MJH2.approvalsNow)(pass, journal);
  const { confirmed } = (0, import_chunk_IAGYXXMU.readSaver)(files);
  const claimed = (0, import_chunk_6H6OWICF.currentClaim)(open) !== void 0;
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
    next: (0, import_chunk_IUG2MJH2.openWork)(journal, approvals)[0] ?? (planned && !claimed ? `the planned step ${planned.id}` : fallback)
  };
}
function renderStatus(status3, now) {
  const { secondsLeft, lastSave } = status3;
  const list = (title, lines) => lines[0] ? [`${title}:`, ...lines.map((line) => `  - ${(0, import_chunk_V5M66XOS.oneLine)(line)}`)] : [];
  const tracked = ({ id, state, description }) => (0, import_chunk_3DPAK4BF.sentences)(id, `[${state}]`, description);
  const saved = lastSave && `${(0, import_chunk_GDGYAUIS.describeDuration)(now - Date.parse(lastSave.at))} ago, ${(0, import_chunk_V5M66XOS.shortId)(lastSave.commit)} on ${lastSave.branch}`;
  return (0, import_chunk_V5M66XOS.withoutCommands)(
    [
      `Pass ${status3.pass}`,
      `Time left: ${secondsLeft === null ? "no budget is set" : (0, import_chunk_GDGYAUIS.describeDuration)(secondsLeft * import_chunk_GDGYAUIS.SECOND)}`,
      `Last save: ${saved ?? "none yet"}${lastSave?.settled === false ? " (unsettled)" : ""}`,
      ...list("Left out", lastSave?.omissions.map(import_chunk_ZC7QNHMV.describeOmission) ?? []),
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
var { log } = import_chunk_4L7YKVMA.services;
var joined = (words) => words.length > 0 ? words.join(" ") : void 0;
async function done(flags) {
  const threads = flags.thread?.flatMap((ids) => ids.split(/[\s,]+/).filter(Boolean)) ?? [];
  await (0, import_chunk_6H6OWICF.claim)((0, import_chunk_4L7YKVMA.currentPass)(), { threads, testsChanged: flags.testsChanged });
  log.info("Completion is claimed for this pass. The gate decides.");
}
async function note(words, { kind, because, evidence, retract }) {
  if (retract === void 0) {
    log.info(await (0, import_chunk_IUG2MJH2.addNote)((0, import_chunk_4L7YKVMA.currentPass)(), { kind, text: joined(words) ?? "", rationale: because, evidence }));
  } else {
    await (0, import_chunk_IUG2MJH2.retractNote)((0, import_chunk_4L7YKVMA.currentPass)(), retract, joined(words));
    log.info(`Retracted ${retract}.`);
  }
}
var wording = (words, { reason, evidence }) => ({
  text: joined(words) ?? reason,
  evidence
});
async function task(event, id, words, flags) {
  const said = wording(words, flags);
  if (event === "drop" && !said.text) throw (0, import_chunk_V5M66XOS.badInput)(`Say why: ${(0, import_chunk_V5M66XOS.code)('checkpoint task drop ID "reason"')}.`);
  await (0, import_chunk_IUG2MJH2.addEvent)((0, import_chunk_4L7YKVMA.currentPass)(), id, { type: "task", event }, said);
  log.info(
    `Task ${id}: ${{ start: "running", retry: "running again", done: "done", fail: "failed", drop: "dropped" }[event]}.`
  );
}
async function effect(event, id, words, flags) {
  const open = (0, import_chunk_4L7YKVMA.currentPass)();
  await (0, import_chunk_IUG2MJH2.addEvent)(open, id, { type: "effect", event }, wording(words, flags));
  log.info(`Effect ${id}: ${{ begin: "begun", done: "done", abandon: "abandoned" }[event]}.`);
  if (event !== "begin") return;
  const [{ joinPass }, { save }] = await Promise.all([
    Promise.resolve().then(() => __toESM(require("./context-K2ODKUPL.js"))),
    Promise.resolve().then(() => __toESM(require("./save-RLCNVUK4.js")))
  ]);
  await log.attempt("save the record at once", () => save(joinPass(open, import_chunk_4L7YKVMA.services, "hurried"), "command"));
}
async function approval(_action, file) {
  const open = (0, import_chunk_4L7YKVMA.currentPass)();
  const path = (0, import_chunk_IUG2MJH2.pathInCheckout)(open.pass, file);
  const { joinPass } = await Promise.resolve().then(() => __toESM(require("./context-K2ODKUPL.js")));
  if ((await joinPass(open, import_chunk_4L7YKVMA.services, "steady").worktree.ignored([path]))[0]) {
    throw (0, import_chunk_V5M66XOS.badInput)(`${(0, import_chunk_V5M66XOS.code)(path)} is ignored, so it would not be saved for anyone to read. Put it elsewhere.`);
  }
  await (0, import_chunk_IUG2MJH2.requestApproval)(open, path);
  log.info(
    `Approval of ${(0, import_chunk_V5M66XOS.code)(path)} is requested. Leave the file as it is and end this pass; the next one gets the answer.`
  );
}
async function status2(flags) {
  const current = await status((0, import_chunk_4L7YKVMA.currentPass)());
  (0, import_chunk_4L7YKVMA.print)(flags.json, current, renderStatus(current, Date.now()));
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
