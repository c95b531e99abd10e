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
  parseManifest: () => parseManifest,
  unfinishedPasses: () => unfinishedPasses,
  whyForeign: () => whyForeign
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_32R723LE = require("./chunk-32R723LE.js");
var import_chunk_MANQJM6U = require("./chunk-MANQJM6U.js");
var import_chunk_ZC7QNHMV = require("./chunk-ZC7QNHMV.js");
var import_chunk_V5M66XOS = require("./chunk-V5M66XOS.js");
var import_chunk_FH4MQABN = require("./chunk-FH4MQABN.js");
var import_chunk_ZRXA5CPP = require("./chunk-ZRXA5CPP.js");
var objectId = (0, import_chunk_ZRXA5CPP.string)().regex(/^([0-9a-f]{40}|[0-9a-f]{64})$/);
var digest = (0, import_chunk_ZRXA5CPP.string)().regex(/^[0-9a-f]{64}$/);
var run = (0, import_chunk_ZRXA5CPP.object)({ id: (0, import_chunk_ZRXA5CPP.string)().regex(/^\d{1,20}$/), attempt: (0, import_chunk_ZRXA5CPP.int)().min(1) });
var ending = (0, import_chunk_ZRXA5CPP._enum)(["unfinished", "complete", "published", "kept", "nothing-to-do"]).optional();
var pastPass = (0, import_chunk_ZRXA5CPP.object)({ number: (0, import_chunk_ZRXA5CPP.int)().min(1), startedAt: import_chunk_FH4MQABN.timestamp, start: (0, import_chunk_ZRXA5CPP.string)(), ending });
var manifest = (0, import_chunk_ZRXA5CPP.object)({
  format: (0, import_chunk_ZRXA5CPP.literal)(import_chunk_MANQJM6U.FORMAT),
  repository: (0, import_chunk_ZRXA5CPP.object)({ name: (0, import_chunk_ZRXA5CPP.string)(), id: (0, import_chunk_ZRXA5CPP.string)().optional() }),
  subject: (0, import_chunk_ZRXA5CPP.object)({ kind: (0, import_chunk_ZRXA5CPP._enum)(["issue", "pr"]), number: (0, import_chunk_ZRXA5CPP.int)() }),
  target: (0, import_chunk_ZRXA5CPP.string)(),
  base: objectId,
  digest,
  /** Absent if the issue could not be read when the pass began. */
  fingerprint: digest.optional(),
  /** `run` is absent for a pass outside a workflow. `start` is the reason code of its verdict. */
  pass: pastPass.extend({ id: (0, import_chunk_ZRXA5CPP.string)(), run: run.optional() }),
  history: (0, import_chunk_ZRXA5CPP.array)(pastPass),
  /** Earlier unfinished passes on the same issue text. */
  unfinishedBefore: (0, import_chunk_ZRXA5CPP.int)().min(0),
  savedAt: import_chunk_FH4MQABN.timestamp,
  cause: (0, import_chunk_ZRXA5CPP._enum)(["resume", "interval", "deadline", "command", "hold", "good-commit", "gate", "last"]),
  settled: (0, import_chunk_ZRXA5CPP.boolean)(),
  /** On an unsettled snapshot: why, and the newest settled one of the same pass. */
  unsettled: (0, import_chunk_ZRXA5CPP.array)((0, import_chunk_ZRXA5CPP.string)()),
  lastSettled: objectId.optional(),
  omissions: (0, import_chunk_ZRXA5CPP.array)((0, import_chunk_ZRXA5CPP.object)({ path: (0, import_chunk_ZRXA5CPP.string)(), reason: (0, import_chunk_ZRXA5CPP._enum)(Object.keys(import_chunk_ZC7QNHMV.OMISSIONS)) })),
  /** How many more there are than the list has room for. */
  moreOmissions: (0, import_chunk_ZRXA5CPP.int)().min(0),
  parkedWorkflows: (0, import_chunk_ZRXA5CPP.object)({ deleted: (0, import_chunk_ZRXA5CPP.array)((0, import_chunk_ZRXA5CPP.string)()) }).optional(),
  /** Files that still hold the markers that `base-policy: resolve` left. */
  conflicts: (0, import_chunk_ZRXA5CPP.array)((0, import_chunk_ZRXA5CPP.string)()),
  subjects: (0, import_chunk_ZRXA5CPP.array)((0, import_chunk_ZRXA5CPP.string)()),
  journal: (0, import_chunk_ZRXA5CPP.array)(import_chunk_FH4MQABN.journalRecord)
});
function parseManifest(text) {
  const validation = (0, import_chunk_32R723LE.validate)(text);
  if (validation.result !== "valid") {
    const [first] = validation.errors;
    return { flaw: `its manifest is invalid (${(0, import_chunk_V5M66XOS.code)(`${first?.path ?? ""} ${first?.message ?? ""}`.trim())})` };
  }
  const extension = validation.document.extensions?.[import_chunk_MANQJM6U.EXTENSION];
  const version = (0, import_chunk_ZRXA5CPP.object)({ format: (0, import_chunk_ZRXA5CPP.number)() }).safeParse(extension).data?.format;
  if (version === void 0) return { flaw: "its manifest was not written by this action" };
  if (version !== import_chunk_MANQJM6U.FORMAT) return { flaw: `its format version ${version} is unknown to this release` };
  const parsed = manifest.safeParse(extension);
  if (parsed.success) return { manifest: parsed.data };
  return { flaw: `its manifest is invalid at ${(0, import_chunk_V5M66XOS.code)(parsed.error.issues[0]?.path.join(".") ?? "")}` };
}
function sameRepository(a, b) {
  if (a.id && b.id) return a.id === b.id;
  const parts = a.name.includes("/") && b.name.includes("/") ? 2 : 1;
  const tail = (name) => name.toLowerCase().split("/").slice(-parts).join("/");
  return tail(a.name) === tail(b.name);
}
function whyForeign(found, { repository, subject, target }) {
  if (!sameRepository(found.repository, repository)) return `it belongs to repository ${(0, import_chunk_V5M66XOS.code)(found.repository.name)}`;
  if (found.subject.kind !== subject.kind || found.subject.number !== subject.number) {
    return `it belongs to ${found.subject.kind} ${found.subject.number}`;
  }
  if (target === void 0 || found.target === target) return void 0;
  return `it was made for the branch ${(0, import_chunk_V5M66XOS.code)(found.target)}, not ${(0, import_chunk_V5M66XOS.code)(target)}`;
}
function unfinishedPasses(found, fingerprint) {
  if (found.fingerprint !== fingerprint) return 0;
  return found.unfinishedBefore + Number((found.pass.ending ?? "unfinished") === "unfinished");
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  parseManifest,
  unfinishedPasses,
  whyForeign
});
