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
  journalRecord: () => journalRecord,
  timestamp: () => timestamp
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_ZRXA5CPP = require("./chunk-ZRXA5CPP.js");
var import_chunk_3QLMD3I6 = require("./chunk-3QLMD3I6.js");
var import_chunk_ITUZQG74 = require("./chunk-ITUZQG74.js");
var import_chunk_JGZ7KM2E = require("./chunk-JGZ7KM2E.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
var iso_exports = {};
(0, import_chunk_KIZ6KU7F.__export)(iso_exports, {
  ZodISODate: () => import_chunk_ZRXA5CPP.ZodISODate,
  ZodISODateTime: () => import_chunk_ZRXA5CPP.ZodISODateTime,
  ZodISODuration: () => import_chunk_ZRXA5CPP.ZodISODuration,
  ZodISOTime: () => import_chunk_ZRXA5CPP.ZodISOTime,
  date: () => date,
  datetime: () => datetime,
  duration: () => duration,
  time: () => time
});
function datetime(params) {
  return (0, import_chunk_ZRXA5CPP._isoDateTime)(import_chunk_ZRXA5CPP.ZodISODateTime, params);
}
function date(params) {
  return (0, import_chunk_ZRXA5CPP._isoDate)(import_chunk_ZRXA5CPP.ZodISODate, params);
}
function time(params) {
  return (0, import_chunk_ZRXA5CPP._isoTime)(import_chunk_ZRXA5CPP.ZodISOTime, params);
}
function duration(params) {
  return (0, import_chunk_ZRXA5CPP._isoDuration)(import_chunk_ZRXA5CPP.ZodISODuration, params);
}
var timestamp = iso_exports.datetime({ precision: 3 });
var id = (0, import_chunk_ZRXA5CPP.string)().regex(import_chunk_3QLMD3I6.ID_PATTERN);
var text = (0, import_chunk_ZRXA5CPP.string)().min(1).max(import_chunk_ITUZQG74.LIMITS.noteCharacters);
var common = { at: timestamp, pass: (0, import_chunk_ZRXA5CPP.int)().min(0), evidence: text.optional() };
var sequenced = { ...common, seq: (0, import_chunk_ZRXA5CPP.int)().min(1), text: text.optional() };
var journalRecord = (0, import_chunk_ZRXA5CPP.discriminatedUnion)("type", [
  (0, import_chunk_ZRXA5CPP.object)({
    ...common,
    type: (0, import_chunk_ZRXA5CPP.literal)("note"),
    id,
    /** The last three come only from imported documents. */
    kind: (0, import_chunk_ZRXA5CPP._enum)([...import_chunk_3QLMD3I6.NOTE_KINDS, "instruction", "external", "advice"]),
    text,
    rationale: text.optional(),
    origin: (0, import_chunk_ZRXA5CPP._enum)(["agent", "user", "system", "tool", "application", "external"])
  }).refine(({ kind, origin }) => kind !== (origin === "user" || origin === "system" ? "external" : "instruction")),
  (0, import_chunk_ZRXA5CPP.object)({ ...common, type: (0, import_chunk_ZRXA5CPP.literal)("retraction"), id, text: text.optional() }),
  (0, import_chunk_ZRXA5CPP.object)({ ...sequenced, type: (0, import_chunk_ZRXA5CPP.literal)("task"), id, event: (0, import_chunk_ZRXA5CPP._enum)(["start", "retry", "done", "fail", "drop"]) }),
  (0, import_chunk_ZRXA5CPP.object)({ ...sequenced, type: (0, import_chunk_ZRXA5CPP.literal)("effect"), id, event: (0, import_chunk_ZRXA5CPP._enum)(["begin", "done", "abandon"]) }),
  (0, import_chunk_ZRXA5CPP.object)({
    ...sequenced,
    type: (0, import_chunk_ZRXA5CPP.literal)("approval"),
    id: (0, import_chunk_ZRXA5CPP.string)().max(import_chunk_ITUZQG74.LIMITS.evidenceCharacters).refine(import_chunk_JGZ7KM2E.isSafePath),
    sha256: (0, import_chunk_ZRXA5CPP.string)().regex(/^[0-9a-f]{64}$/),
    /** When the requesting pass last saved. Only a later comment can answer the request. */
    askedAt: timestamp.optional()
  })
]);
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  journalRecord,
  timestamp
});
