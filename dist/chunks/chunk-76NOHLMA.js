import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  ZodISODate,
  ZodISODateTime,
  ZodISODuration,
  ZodISOTime,
  _enum,
  _isoDate,
  _isoDateTime,
  _isoDuration,
  _isoTime,
  discriminatedUnion,
  int,
  literal,
  object,
  string
} from "./chunk-C2ZEUWCC.js";
import {
  ID_PATTERN,
  NOTE_KINDS
} from "./chunk-KB3ASEQP.js";
import {
  LIMITS
} from "./chunk-NSN3H64D.js";
import {
  isSafePath
} from "./chunk-KNLFQIIF.js";
import {
  __export
} from "./chunk-YP3ETCYE.js";

// node_modules/zod/v4/classic/iso.js
var iso_exports = {};
__export(iso_exports, {
  ZodISODate: () => ZodISODate,
  ZodISODateTime: () => ZodISODateTime,
  ZodISODuration: () => ZodISODuration,
  ZodISOTime: () => ZodISOTime,
  date: () => date,
  datetime: () => datetime,
  duration: () => duration,
  time: () => time
});
function datetime(params) {
  return _isoDateTime(ZodISODateTime, params);
}
function date(params) {
  return _isoDate(ZodISODate, params);
}
function time(params) {
  return _isoTime(ZodISOTime, params);
}
function duration(params) {
  return _isoDuration(ZodISODuration, params);
}

// src/checkpoint/journal-record.ts
var timestamp = iso_exports.datetime({ precision: 3 });
var id = string().regex(ID_PATTERN);
var text = string().min(1).max(LIMITS.noteCharacters);
var common = { at: timestamp, pass: int().min(0), evidence: text.optional() };
var sequenced = { ...common, seq: int().min(1), text: text.optional() };
var journalRecord = discriminatedUnion("type", [
  object({
    ...common,
    type: literal("note"),
    id,
    /** The last three come only from imported documents. */
    kind: _enum([...NOTE_KINDS, "instruction", "external", "advice"]),
    text,
    rationale: text.optional(),
    origin: _enum(["agent", "user", "system", "tool", "application", "external"])
  }).refine(({ kind, origin }) => kind !== (origin === "user" || origin === "system" ? "external" : "instruction")),
  object({ ...common, type: literal("retraction"), id, text: text.optional() }),
  object({ ...sequenced, type: literal("task"), id, event: _enum(["start", "retry", "done", "fail", "drop"]) }),
  object({ ...sequenced, type: literal("effect"), id, event: _enum(["begin", "done", "abandon"]) }),
  object({
    ...sequenced,
    type: literal("approval"),
    id: string().max(LIMITS.evidenceCharacters).refine(isSafePath),
    sha256: string().regex(/^[0-9a-f]{64}$/),
    /** When the requesting pass last saved. Only a later comment can answer the request. */
    askedAt: timestamp.optional()
  })
]);

export {
  timestamp,
  journalRecord
};
