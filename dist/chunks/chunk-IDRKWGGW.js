import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  validate
} from "./chunk-7RX6S3OL.js";
import {
  EXTENSION,
  FORMAT
} from "./chunk-3CPFYJA5.js";
import {
  OMISSIONS
} from "./chunk-P4BMG7NM.js";
import {
  code
} from "./chunk-KW7SMFA5.js";
import {
  journalRecord,
  timestamp
} from "./chunk-76NOHLMA.js";
import {
  _enum,
  array,
  boolean,
  int,
  literal,
  number,
  object,
  string
} from "./chunk-C2ZEUWCC.js";

// src/checkpoint/manifest.ts
var objectId = string().regex(/^([0-9a-f]{40}|[0-9a-f]{64})$/);
var digest = string().regex(/^[0-9a-f]{64}$/);
var run = object({ id: string().regex(/^\d{1,20}$/), attempt: int().min(1) });
var ending = _enum(["unfinished", "complete", "published", "kept", "nothing-to-do"]).optional();
var pastPass = object({ number: int().min(1), startedAt: timestamp, start: string(), ending });
var manifest = object({
  format: literal(FORMAT),
  repository: object({ name: string(), id: string().optional() }),
  subject: object({ kind: _enum(["issue", "pr"]), number: int() }),
  target: string(),
  base: objectId,
  digest,
  /** Absent if the issue could not be read when the pass began. */
  fingerprint: digest.optional(),
  /** `run` is absent for a pass outside a workflow. `start` is the reason code of its verdict. */
  pass: pastPass.extend({ id: string(), run: run.optional() }),
  history: array(pastPass),
  /** Earlier unfinished passes on the same issue text. */
  unfinishedBefore: int().min(0),
  savedAt: timestamp,
  cause: _enum(["resume", "interval", "deadline", "command", "hold", "good-commit", "gate", "last"]),
  settled: boolean(),
  /** On an unsettled snapshot: why, and the newest settled one of the same pass. */
  unsettled: array(string()),
  lastSettled: objectId.optional(),
  omissions: array(object({ path: string(), reason: _enum(Object.keys(OMISSIONS)) })),
  /** How many more there are than the list has room for. */
  moreOmissions: int().min(0),
  parkedWorkflows: object({ deleted: array(string()) }).optional(),
  /** Files that still hold the markers that `base-policy: resolve` left. */
  conflicts: array(string()),
  subjects: array(string()),
  journal: array(journalRecord)
});
function parseManifest(text) {
  const validation = validate(text);
  if (validation.result !== "valid") {
    const [first] = validation.errors;
    return { flaw: `its manifest is invalid (${code(`${first?.path ?? ""} ${first?.message ?? ""}`.trim())})` };
  }
  const extension = validation.document.extensions?.[EXTENSION];
  const version = object({ format: number() }).safeParse(extension).data?.format;
  if (version === void 0) return { flaw: "its manifest was not written by this action" };
  if (version !== FORMAT) return { flaw: `its format version ${version} is unknown to this release` };
  const parsed = manifest.safeParse(extension);
  if (parsed.success) return { manifest: parsed.data };
  return { flaw: `its manifest is invalid at ${code(parsed.error.issues[0]?.path.join(".") ?? "")}` };
}
function sameRepository(a, b) {
  if (a.id && b.id) return a.id === b.id;
  const parts = a.name.includes("/") && b.name.includes("/") ? 2 : 1;
  const tail = (name) => name.toLowerCase().split("/").slice(-parts).join("/");
  return tail(a.name) === tail(b.name);
}
function whyForeign(found, { repository, subject, target }) {
  if (!sameRepository(found.repository, repository)) return `it belongs to repository ${code(found.repository.name)}`;
  if (found.subject.kind !== subject.kind || found.subject.number !== subject.number) {
    return `it belongs to ${found.subject.kind} ${found.subject.number}`;
  }
  if (target === void 0 || found.target === target) return void 0;
  return `it was made for the branch ${code(found.target)}, not ${code(target)}`;
}
function unfinishedPasses(found, fingerprint) {
  if (found.fingerprint !== fingerprint) return 0;
  return found.unfinishedBefore + Number((found.pass.ending ?? "unfinished") === "unfinished");
}

export {
  parseManifest,
  whyForeign,
  unfinishedPasses
};
