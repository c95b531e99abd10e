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
  examineImport: () => examineImport
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_32R723LE = require("./chunk-32R723LE.js");
var import_chunk_TSTJF2WL = require("./chunk-TSTJF2WL.js");
var import_chunk_5P3JAO7H = require("./chunk-5P3JAO7H.js");
var import_chunk_BDKEAUBS = require("./chunk-BDKEAUBS.js");
var import_chunk_STPCGI3Q = require("./chunk-STPCGI3Q.js");
var import_chunk_IJXFHJOS = require("./chunk-IJXFHJOS.js");
var import_chunk_GWVAKTBZ = require("./chunk-GWVAKTBZ.js");
var import_chunk_SIFRZXN3 = require("./chunk-SIFRZXN3.js");
var import_chunk_UB6IN6H5 = require("./chunk-UB6IN6H5.js");
var import_chunk_ITLR66NP = require("./chunk-ITLR66NP.js");
var import_chunk_4DRPCB46 = require("./chunk-4DRPCB46.js");
var import_chunk_ZC7QNHMV = require("./chunk-ZC7QNHMV.js");
var import_chunk_MQYKFKU2 = require("./chunk-MQYKFKU2.js");
var import_chunk_3GAZ5LUJ = require("./chunk-3GAZ5LUJ.js");
var import_chunk_K22KJLMJ = require("./chunk-K22KJLMJ.js");
var import_chunk_JC6DX2EX = require("./chunk-JC6DX2EX.js");
var import_chunk_V5M66XOS = require("./chunk-V5M66XOS.js");
var import_chunk_ZRXA5CPP = require("./chunk-ZRXA5CPP.js");
var import_chunk_3QLMD3I6 = require("./chunk-3QLMD3I6.js");
var import_chunk_ITUZQG74 = require("./chunk-ITUZQG74.js");
var import_chunk_JGZ7KM2E = require("./chunk-JGZ7KM2E.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
var import_node_path = require("node:path");
var isOpen = ({ status }) => !["completed", "cancelled", "rejected"].includes(status);
function blockersOf({ operations = [], continuation }) {
  const operation = (id) => operations.find((candidate) => candidate.id === id);
  const awaited = operations.filter(({ kind, status }) => kind === "approval" && status === "awaiting");
  const barring = (continuation?.stop_conditions ?? []).filter(({ applies_to = [], until }) => {
    const lifted = until?.every((end) => end.status !== "approved" && operation(end.operation)?.status === end.status);
    return !lifted && applies_to.some((id) => operations.some((candidate) => candidate.id === id && isOpen(candidate)));
  });
  return [
    ...awaited.map(({ description }) => `the imported file awaits an approval: ${(0, import_chunk_V5M66XOS.code)(description)}`),
    ...barring.map(({ description }) => `the imported file holds a stop condition: ${(0, import_chunk_V5M66XOS.code)(description)}`)
  ];
}
function unknownRequiredExtension({ continuation }) {
  return continuation?.requirements?.find(({ kind, necessity }) => kind === "extension" && necessity === "required")?.name;
}
function sourcesOf({ resources = [] }, target) {
  const branches = resources.flatMap(({ id, kind, uri, revision }) => {
    const branch = /#(?:refs\/heads\/)?(.+)$/.exec(uri ?? "")?.[1];
    return kind === "repository" && branch && revision ? [{ id, branch, revision: revision.toLowerCase() }] : [];
  });
  const isPatch = ({ media_type = "", uri = "" }) => /^\w+\/(x-)?(diff|patch)\b/.test(media_type) || /\.(diff|patch)$/.test(uri);
  return {
    base: branches.find(({ branch }) => branch === target),
    others: branches.filter(({ branch }) => branch !== target),
    patches: resources.filter(isPatch)
  };
}
function adviceOf({ task, progress, resources = [], continuation = {} }, found) {
  const {
    requirements = [],
    preconditions = [],
    stop_conditions = [],
    recovery = [],
    incompatibilities = []
  } = continuation;
  const local = resources.filter(({ id, uri }) => uri?.startsWith("file:") && !found.arrived.includes(id));
  return [
    ...found.remarks,
    ...local.map(({ uri = "", description }) => `Unavailable here: ${uri}${description ? ` (${description})` : ""}`),
    `Objective: ${task.objective}`,
    ...progress?.focus ? [`Focus: ${progress.focus.description}`] : [],
    ...(task.scope?.excludes ?? []).map((text) => `Out of scope: ${text}`),
    ...(task.success_criteria ?? []).map(({ description, state }) => `Criterion (${state}): ${description}`),
    ...requirements.map(
      ({ name, necessity, fallback }) => fallback ? `Without ${name} (${necessity}): ${fallback}` : `Needs ${name} (${necessity})`
    ),
    ...stop_conditions.map(({ description }) => `Stop condition: ${description}`),
    ...preconditions.map(({ description }) => `Precondition: ${description}`),
    ...recovery.map(({ description }) => `On resuming: ${description}`),
    ...incompatibilities.map((text) => `Incompatibility: ${text}`)
  ];
}
function journalOf(document, found, now) {
  const records = [];
  const fit = (text) => (0, import_chunk_V5M66XOS.shorten)(text, import_chunk_ITUZQG74.LIMITS.noteCharacters);
  const next = () => ({ at: new Date(now - 6e4 + records.length).toISOString(), pass: import_chunk_3QLMD3I6.IMPORTED });
  const idFor = (theirs) => theirs.length <= 100 ? theirs : `imported-${records.length}`;
  const note = (kind, text, origin, rationale) => {
    const id = `imported-${records.length}`;
    records.push({
      ...next(),
      type: "note",
      id,
      kind,
      text: fit(text),
      origin,
      rationale: rationale && fit(rationale)
    });
    return id;
  };
  for (const { kind, text, origin, rationale, status, resolution } of document.statements ?? []) {
    if (status === "superseded") continue;
    const id = note(kind, resolution ? `${text} Answer: ${resolution}` : text, origin.type, rationale);
    if (status === "retracted") records.push({ ...next(), type: "retraction", id });
  }
  for (const text of adviceOf(document, found)) note("advice", text, "application");
  for (const { description } of document.progress?.next ?? []) note("next", description, "agent");
  for (const { id, description } of document.progress?.completed ?? []) {
    records.push({ ...next(), type: "task", id: idFor(id), seq: 1, event: "done", text: fit(description) });
  }
  for (const { id: theirs, kind, status, description, target = "" } of document.operations ?? []) {
    if (kind !== "action" || status !== "uncertain" && status !== "completed") continue;
    const id = idFor(theirs);
    records.push({ ...next(), type: "effect", id, seq: 1, event: "begin", text: fit(description) });
    const happened = found.pushed.get(target) ?? (status === "completed" ? true : void 0);
    if (happened !== void 0)
      records.push({ ...next(), type: "effect", id, seq: 2, event: happened ? "done" : "abandon" });
  }
  return records;
}
var Flaw = class extends import_chunk_V5M66XOS.Problem {
};
var isCommitId = (revision) => /^[0-9a-f]{7,64}$/.test(revision);
function readPatch(file, { uri = "", digest }) {
  const name = uri.split(/[/\\]/).at(-1)?.replaceAll("%20", " ") ?? "";
  if (digest?.algorithm !== "sha-256") throw new Flaw(`the patch ${(0, import_chunk_V5M66XOS.code)(name)} has no SHA-256 digest to check it by`);
  let patch;
  try {
    patch = (0, import_chunk_BDKEAUBS.readUserFile)((0, import_node_path.join)((0, import_node_path.dirname)(file), name), import_chunk_ITUZQG74.LIMITS.fileBytes);
  } catch (error) {
    throw new Flaw(`its patch did not arrive. ${(0, import_chunk_V5M66XOS.explain)(error).replace(/\.$/, "")}`);
  }
  if ((0, import_chunk_3GAZ5LUJ.sha256)(patch) !== digest.value) throw new Flaw(`the patch ${(0, import_chunk_V5M66XOS.code)(name)} does not match its digest`);
  return patch;
}
async function withoutSecrets({ log }, records) {
  const secret = await Promise.all(records.map((record) => (0, import_chunk_STPCGI3Q.looksSecret)(JSON.stringify(record), log.secrets)));
  if (secret.includes(true)) log.warn("Parts of the imported file look like secrets, and were left out.");
  return records.filter((_, index) => !secret[index]);
}
async function unpackDocument(repo, file, document, setting, heads) {
  const { history, store } = repo;
  const extension = unknownRequiredExtension(document);
  if (extension) throw new Flaw(`it requires the extension ${(0, import_chunk_V5M66XOS.code)(extension)}, which this action does not know`);
  const { base: named, others, patches } = sourcesOf(document, setting.target);
  const isPushed = ({ branch, revision }) => isCommitId(revision) && (heads.get(branch)?.startsWith(revision) ?? false);
  const found = {
    arrived: patches.map(({ id }) => id),
    pushed: new Map(others.map((other) => [other.id, isPushed(other)])),
    remarks: others.map(
      (other) => `Checked on the remote: ${other.branch} is ${isPushed(other) ? "" : "not "}there at ${other.revision}.`
    )
  };
  if (others[0] && !patches[0] && !others.some(isPushed)) {
    throw new Flaw(
      `its work is on ${(0, import_chunk_V5M66XOS.code)(others[0].branch)}, which the remote does not have at that revision, and no patch came`
    );
  }
  if (patches[0] && !(named && isCommitId(named.revision))) {
    throw new Flaw(`it does not say which commit of ${(0, import_chunk_V5M66XOS.code)(setting.target)} its patch was made on`);
  }
  const branchTip = patches[0] ? void 0 : heads.get(others.find(isPushed)?.branch ?? "");
  let base = setting.preexisting.base;
  if (branchTip) base = await history.mergeBase(setting.targetTip, branchTip);
  else if (named && isCommitId(named.revision)) base = await history.resolve(setting.targetTip, named.revision);
  if (!base) return { is: "diverged" };
  await store.fetch(branchTip ? [base, branchTip] : [base]);
  let tree = branchTip ?? base;
  for (const resource of patches) {
    const applied = await store.applyPatch(tree, readPatch(file, resource));
    if ("refused" in applied)
      throw new Flaw(`its patch does not apply to the commit that it names (${applied.refused})`);
    tree = applied.tree;
    found.remarks.push(`Verified by its digest and applied: ${resource.uri?.split("/").at(-1) ?? resource.id}`);
  }
  const read = await (0, import_chunk_TSTJF2WL.readWork)(repo, base, tree);
  if (read.is !== "sound") return read;
  const journal = await withoutSecrets(repo, journalOf(document, found, Date.now()));
  if (journal.reduce((bytes, record) => bytes + (0, import_chunk_3QLMD3I6.recordBytes)(record), 0) > import_chunk_ITUZQG74.LIMITS.journalBytes / 2) {
    throw new Flaw(`it holds more than the ${import_chunk_ITUZQG74.LIMITS.journalBytes / 2e3} kB of statements that can be carried over`);
  }
  return { is: "sound", saved: { ...await (0, import_chunk_TSTJF2WL.withoutForeignContent)(repo, read.saved), journal } };
}
async function examineImport(repo, file, setting, heads) {
  const validation = await (0, import_chunk_TSTJF2WL.tryFact)(
    "read the file to import",
    () => Promise.resolve((0, import_chunk_32R723LE.validate)((0, import_chunk_BDKEAUBS.decodeText)((0, import_chunk_BDKEAUBS.readUserFile)(file, 2 * import_chunk_ITUZQG74.LIMITS.manifestBytes), file)))
  );
  const checked = (0, import_chunk_TSTJF2WL.valueOf)(validation);
  const document = checked?.result === "valid" ? checked.document : void 0;
  const unpacking = async () => {
    try {
      if (document) return await unpackDocument(repo, file, document, setting, heads);
      const [first] = checked?.errors ?? [];
      throw new Flaw(
        `it is no valid OpenCheckpoint document (${(0, import_chunk_V5M66XOS.code)(`${first?.path ?? ""} ${first?.message ?? ""}`.trim())})`
      );
    } catch (error) {
      if (error instanceof Flaw) return { is: "flawed", flaw: error.message };
      throw error;
    }
  };
  const work = await (0, import_chunk_TSTJF2WL.examineWork)(
    repo,
    validation.is === "known" ? await (0, import_chunk_TSTJF2WL.tryFact)("import the file", unpacking) : validation,
    setting
  );
  return {
    ...work,
    imported: { file, savedAt: document && Date.parse(document.created_at) },
    facts: {
      ...work.facts,
      running: (0, import_chunk_TSTJF2WL.known)(false),
      editedByHand: (0, import_chunk_TSTJF2WL.known)(false),
      blockers: (0, import_chunk_TSTJF2WL.derive)(validation, () => document ? (0, import_chunk_TSTJF2WL.known)(blockersOf(document)) : import_chunk_TSTJF2WL.NOT_APPLICABLE),
      unfinishedPasses: (0, import_chunk_TSTJF2WL.known)(0),
      age: (0, import_chunk_TSTJF2WL.known)(0),
      issue: (0, import_chunk_TSTJF2WL.known)("same")
    }
  };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  examineImport
});
