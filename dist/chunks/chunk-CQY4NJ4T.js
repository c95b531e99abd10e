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
  IMPORTED: () => IMPORTED,
  compact: () => compact,
  foldJournal: () => foldJournal,
  openQuestions: () => openQuestions,
  recordBytes: () => recordBytes,
  rewindTasks: () => rewindTasks,
  uncertainEffects: () => uncertainEffects
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_VI634REA = require("./chunk-VI634REA.js");
var IMPORTED = 0;
function ofType(records, type) {
  return records.filter((record) => record.type === type);
}
function track(events, stateOf) {
  const histories = /* @__PURE__ */ new Map();
  for (const event of events) histories.set(event.id, [...histories.get(event.id) ?? [], event]);
  return [...histories].map(([id, history]) => {
    const last = history.sort((a, b) => a.seq - b.seq).reduce((_, event) => event);
    return { id, state: stateOf(last), description: history[0]?.text, history, last };
  });
}
var TASK_ENDINGS = { done: "done", fail: "failed", drop: "dropped" };
var EFFECT_STATES = { begin: "uncertain", done: "done", abandon: "abandoned" };
function foldJournal(unordered, pass) {
  const records = unordered.toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at));
  const retractions = new Map(ofType(records, "retraction").map(({ id, text }) => [id, { why: text }]));
  return {
    notes: ofType(records, "note").map((note) => ({ ...note, retracted: retractions.get(note.id) })),
    tasks: track(ofType(records, "task"), ({ event, pass: startedIn }) => {
      if (event !== "start" && event !== "retry") return TASK_ENDINGS[event];
      return startedIn === pass ? "running" : "interrupted";
    }),
    effects: track(ofType(records, "effect"), ({ event }) => EFFECT_STATES[event]),
    approvals: track(ofType(records, "approval"), () => void 0).map(({ last }) => last)
  };
}
function uncertainEffects(records) {
  return foldJournal(records, IMPORTED).effects.flatMap(({ state, history }) => state === "uncertain" ? history : []);
}
function rewindTasks(latest, atSnapshot) {
  const reached = new Map(foldJournal(atSnapshot, IMPORTED).tasks.map(({ id, last }) => [id, last.seq]));
  return latest.filter(
    (record) => record.type !== "task" || record.event !== "done" || record.seq <= (reached.get(record.id) ?? 0)
  );
}
var recordBytes = (record) => Buffer.byteLength(JSON.stringify(record));
function compact(records) {
  let excess = records.reduce((total, record) => total + recordBytes(record), 0) - import_chunk_VI634REA.LIMITS.journalBytes / 2;
  const lasting = ({ kind, retracted }) => Number(kind === "decision" || kind === "constraint" || kind === "hypothesis" && retracted !== void 0);
  const notes = foldJournal(records, IMPORTED).notes.filter(({ origin }) => origin === "agent");
  const forgotten = /* @__PURE__ */ new Set();
  for (const note of notes.sort((a, b) => lasting(a) - lasting(b))) {
    if (excess <= 0) break;
    forgotten.add(note.id);
    excess -= recordBytes(note);
  }
  const isForgotten = ({ type, id }) => (type === "note" || type === "retraction") && forgotten.has(id);
  return { records: records.filter((record) => !isForgotten(record)), forgotten: forgotten.size };
}
var openQuestions = ({ notes }) => notes.filter(({ kind, retracted }) => kind === "question" && !retracted);
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  IMPORTED,
  compact,
  foldJournal,
  openQuestions,
  recordBytes,
  rewindTasks,
  uncertainEffects
});
