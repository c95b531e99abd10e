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
  done: () => done,
  note: () => note,
  status: () => status2,
  task: () => task,
  wording: () => wording
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_AM4JKZ53 = require("./chunk-AM4JKZ53.js");
var import_chunk_BZHLMBD2 = require("./chunk-BZHLMBD2.js");
var import_chunk_WKCTBL2I = require("./chunk-WKCTBL2I.js");
var import_chunk_ZY73KWGH = require("./chunk-ZY73KWGH.js");
var import_chunk_QSBMPSML = require("./chunk-QSBMPSML.js");
var import_chunk_TFHXCEAF = require("./chunk-TFHXCEAF.js");
var import_chunk_IWNJNM7M = require("./chunk-IWNJNM7M.js");
var import_chunk_3DYYIPKJ = require("./chunk-3DYYIPKJ.js");
function status(open) {
  const { pass, files } = open;
  const journal = (0, import_chunk_BZHLMBD2.readJournal)(open);
  const approvals = (0, import_chunk_BZHLMBD2.approvalsNow)(pass, journal);
  const { confirmed } = (0, import_chunk_ZY73KWGH.readSaverState)(files);
  const claimed = (0, import_chunk_AM4JKZ53.currentClaim)(open) !== void 0;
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
    next: (0, import_chunk_BZHLMBD2.openWork)(journal, approvals)[0] ?? (planned && !claimed ? `the planned step ${planned.id}` : fallback)
  };
}
function renderStatus(status3, now) {
  const { secondsLeft, lastSave } = status3;
  const list = (title, lines) => lines.length > 0 ? [`${title}:`, ...lines.map((line) => `  - ${(0, import_chunk_3DYYIPKJ.oneLine)(line)}`)] : [];
  const tracked = ({ id, state, description }) => (0, import_chunk_WKCTBL2I.sentences)(id, `[${state}]`, description);
  const saved = lastSave && `${(0, import_chunk_IWNJNM7M.describeDuration)(now - Date.parse(lastSave.at))} ago, ${(0, import_chunk_3DYYIPKJ.shortId)(lastSave.commit)} on ${lastSave.branch}`;
  return (0, import_chunk_3DYYIPKJ.withoutCommands)(
    [
      `Pass ${status3.pass}`,
      `Time left: ${secondsLeft === null ? "no budget is set" : (0, import_chunk_IWNJNM7M.describeDuration)(secondsLeft * import_chunk_IWNJNM7M.SECOND)}`,
      `Last save: ${saved ?? "none yet"}${lastSave?.settled === false ? " (unsettled)" : ""}`,
      ...list("Left out", lastSave?.omissions.map(import_chunk_QSBMPSML.describeOmission) ?? []),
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
var { log } = import_chunk_TFHXCEAF.services;
var joined = (words) => words.length > 0 ? words.join(" ") : void 0;
async function done(flags) {
  const threads = flags.thread?.flatMap((ids) => ids.split(/[\s,]+/).filter(Boolean)) ?? [];
  await (0, import_chunk_AM4JKZ53.claim)((0, import_chunk_TFHXCEAF.currentPass)(), { threads, testsChanged: flags.testsChanged });
  log.info("Completion is claimed for this pass. The gate decides.");
}
async function note(words, { kind, because, evidence, retract }) {
  if (retract === void 0) {
    log.info(await (0, import_chunk_BZHLMBD2.addNote)((0, import_chunk_TFHXCEAF.currentPass)(), { kind, text: joined(words) ?? "", rationale: because, evidence }));
  } else {
    await (0, import_chunk_BZHLMBD2.retractNote)((0, import_chunk_TFHXCEAF.currentPass)(), retract, joined(words));
    log.info(`Retracted ${retract}.`);
  }
}
var wording = (words, { reason, evidence }) => ({
  text: joined(words) ?? reason,
  evidence
});
async function task(event, id, words, flags) {
  const said = wording(words, flags);
  if (event === "drop" && !said.text) throw (0, import_chunk_3DYYIPKJ.badInput)(`Say why: ${(0, import_chunk_3DYYIPKJ.code)('checkpoint task drop ID "reason"')}.`);
  await (0, import_chunk_BZHLMBD2.addEvent)((0, import_chunk_TFHXCEAF.currentPass)(), id, { type: "task", event }, said);
  log.info(
    `Task ${id}: ${{ start: "running", retry: "running again", done: "done", fail: "failed", drop: "dropped" }[event]}.`
  );
}
function status2(flags) {
  const current = status((0, import_chunk_TFHXCEAF.currentPass)());
  (0, import_chunk_TFHXCEAF.print)(flags.json, current, renderStatus(current, Date.now()));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  done,
  note,
  status,
  task,
  wording
});
