import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  validate
} from "./chunk-7RX6S3OL.js";
import {
  MOOT,
  derive,
  examineWork,
  known,
  learn,
  readWork,
  valueOf,
  withoutForeignContent
} from "./chunk-SB7BFQ42.js";
import "./chunk-3BVAX2V2.js";
import {
  decodeText,
  readUserFile
} from "./chunk-VNKKNJ4T.js";
import {
  looksSecret
} from "./chunk-PSGCUTWL.js";
import "./chunk-A4JZLIIG.js";
import "./chunk-WUDZ5S5X.js";
import "./chunk-KSCEDSPW.js";
import "./chunk-YW4SEGN2.js";
import "./chunk-HTT5P335.js";
import "./chunk-KTSXPOPX.js";
import "./chunk-P4BMG7NM.js";
import "./chunk-U7C5TYVN.js";
import {
  sha256
} from "./chunk-AVFLF447.js";
import "./chunk-HTQLZYS2.js";
import "./chunk-J6CBSOMX.js";
import {
  Problem,
  code,
  explain,
  shorten
} from "./chunk-KW7SMFA5.js";
import "./chunk-C2ZEUWCC.js";
import {
  IMPORTED,
  recordBytes
} from "./chunk-KB3ASEQP.js";
import {
  LIMITS
} from "./chunk-NSN3H64D.js";
import "./chunk-KNLFQIIF.js";
import "./chunk-YP3ETCYE.js";

// src/pass/import.ts
import { dirname, join } from "node:path";

// src/checkpoint/imported.ts
var isOpen = ({ status }) => !["completed", "cancelled", "rejected"].includes(status);
function blockersOf({ operations = [], continuation }) {
  const operation = (id) => operations.find((candidate) => candidate.id === id);
  const awaited = operations.filter(({ kind, status }) => kind === "approval" && status === "awaiting");
  const barring = (continuation?.stop_conditions ?? []).filter(({ applies_to = [], until }) => {
    const lifted = until?.every((end) => end.status !== "approved" && operation(end.operation)?.status === end.status);
    return !lifted && applies_to.some((id) => operations.some((candidate) => candidate.id === id && isOpen(candidate)));
  });
  return [
    ...awaited.map(({ description }) => `the imported file awaits an approval: ${code(description)}`),
    ...barring.map(({ description }) => `the imported file holds a stop condition: ${code(description)}`)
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
  const fit = (text) => shorten(text, LIMITS.noteCharacters);
  const next = () => ({ at: new Date(now - 6e4 + records.length).toISOString(), pass: IMPORTED });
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

// src/pass/import.ts
var Flaw = class extends Problem {
};
var isCommitId = (revision) => /^[0-9a-f]{7,64}$/.test(revision);
function readPatch(file, { uri = "", digest }) {
  const name = uri.split(/[/\\]/).at(-1)?.replaceAll("%20", " ") ?? "";
  if (digest?.algorithm !== "sha-256") throw new Flaw(`the patch ${code(name)} has no SHA-256 digest to check it by`);
  let patch;
  try {
    patch = readUserFile(join(dirname(file), name), LIMITS.fileBytes);
  } catch (error) {
    throw new Flaw(`its patch did not arrive. ${explain(error).replace(/\.$/, "")}`);
  }
  if (sha256(patch) !== digest.value) throw new Flaw(`the patch ${code(name)} does not match its digest`);
  return patch;
}
async function withoutSecrets({ log }, records) {
  const secret = await Promise.all(records.map((record) => looksSecret(JSON.stringify(record), log.secrets)));
  if (secret.includes(true)) log.warn("Parts of the imported file look like secrets, and were left out.");
  return records.filter((_, index) => !secret[index]);
}
async function unpackDocument(bench, file, document, setting, heads) {
  const { history, store } = bench;
  const extension = unknownRequiredExtension(document);
  if (extension) throw new Flaw(`it requires the extension ${code(extension)}, which this action does not know`);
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
      `its work is on ${code(others[0].branch)}, which the remote does not have at that revision, and no patch came`
    );
  }
  if (patches[0] && !(named && isCommitId(named.revision))) {
    throw new Flaw(`it does not say which commit of ${code(setting.target)} its patch was made on`);
  }
  const branchTip = patches[0] ? void 0 : heads.get(others.find(isPushed)?.branch ?? "");
  let base = setting.dirt.base;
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
  const read = await readWork(bench, base, tree);
  if (read.is !== "sound") return read;
  const journal = await withoutSecrets(bench, journalOf(document, found, Date.now()));
  if (journal.reduce((bytes, record) => bytes + recordBytes(record), 0) > LIMITS.journalBytes / 2) {
    throw new Flaw(`it holds more than the ${LIMITS.journalBytes / 2e3} kB of statements that can be carried over`);
  }
  return { is: "sound", saved: { ...await withoutForeignContent(bench, read.saved), journal } };
}
async function examineImport(bench, file, setting, heads) {
  const validation = await learn(
    "read the file to import",
    () => Promise.resolve(validate(decodeText(readUserFile(file, 2 * LIMITS.manifestBytes), file)))
  );
  const checked = valueOf(validation);
  const document = checked?.result === "valid" ? checked.document : void 0;
  const unpacking = async () => {
    try {
      if (document) return await unpackDocument(bench, file, document, setting, heads);
      const [first] = checked?.errors ?? [];
      throw new Flaw(
        `it is no valid OpenCheckpoint document (${code(`${first?.path ?? ""} ${first?.message ?? ""}`.trim())})`
      );
    } catch (error) {
      if (error instanceof Flaw) return { is: "flawed", flaw: error.message };
      throw error;
    }
  };
  const work = await examineWork(
    bench,
    validation.is === "known" ? await learn("import the file", unpacking) : validation,
    setting
  );
  return {
    ...work,
    imported: { file, savedAt: document && Date.parse(document.created_at) },
    facts: {
      ...work.facts,
      running: known(false),
      editedByHand: known(false),
      blockers: derive(validation, () => document ? known(blockersOf(document)) : MOOT),
      unfinishedPasses: known(0),
      age: known(0),
      issue: known("same")
    }
  };
}
export {
  examineImport
};
