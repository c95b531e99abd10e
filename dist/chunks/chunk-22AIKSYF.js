import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  approvalState
} from "./chunk-3BVAX2V2.js";
import {
  looksSecret
} from "./chunk-PSGCUTWL.js";
import {
  ifPresent,
  knownSecrets,
  statIfPresent
} from "./chunk-U7C5TYVN.js";
import {
  sha256
} from "./chunk-AVFLF447.js";
import {
  secretsInEnvironment
} from "./chunk-HTQLZYS2.js";
import {
  Problem,
  badInput,
  code,
  count
} from "./chunk-KW7SMFA5.js";
import {
  ID_PATTERN,
  foldJournal,
  recordBytes
} from "./chunk-KB3ASEQP.js";
import {
  LIMITS
} from "./chunk-NSN3H64D.js";
import {
  isSafePath
} from "./chunk-KNLFQIIF.js";

// src/pass/journal.ts
import { randomBytes } from "node:crypto";

// src/rules/journal-moves.ts
function refuseTaskEvent(id, event, state) {
  const task = `Task ${code(id)}`;
  if (state === "done") return new Problem(`${task} is already done. Do not run it again.`, "alreadyDone");
  if (state === void 0) {
    if (event === "start") return void 0;
    return new Problem(`${task} was never started. Run ${code(`checkpoint task start ${id}`)} first.`, "unknownId");
  }
  if (event === "drop") return void 0;
  if (state === "running") {
    if (event === "done" || event === "fail") return void 0;
    return new Problem(`${task} is already running. Leave it, or end that attempt with \`task fail\`.`, "running");
  }
  if (event === "retry") return void 0;
  const retry = code(`checkpoint task retry ${id}`);
  return new Problem(`${task} is ${state}. Check what it left behind, then run ${retry}.`, "needsRetry");
}
function refuseEffectEvent(id, event, state) {
  const effect = `Effect ${code(id)}`;
  if (state === "done") return new Problem(`${effect} has already happened. Do not repeat it.`, "alreadyDone");
  if (event !== "begin") {
    if (state === "uncertain") return void 0;
    return new Problem(`${effect} is not open. Run ${code(`checkpoint effect begin ${id}`)} first.`, "unknownId");
  }
  if (state !== "uncertain") return void 0;
  const remedy = "Check the outside system, then run `effect done` if it happened or `effect abandon` if it did not.";
  return new Problem(`${effect} was begun and never confirmed. ${remedy}`, "uncertain");
}
var OPEN_APPROVALS = {
  awaiting: "awaits a maintainer's approval",
  stale: "changed after its approval was requested; request it again",
  rejected: "was rejected; revise it and request approval again, or delete it"
};
function openWork({ tasks, effects }, approvals) {
  return [
    ...effects.flatMap(
      ({ id, state }) => state === "uncertain" ? `effect ${code(id)} is uncertain; check it, then confirm or abandon it` : []
    ),
    ...approvals.flatMap(({ path, state }) => OPEN_APPROVALS[state] ? `${code(path)} ${OPEN_APPROVALS[state]}` : []),
    ...tasks.flatMap(({ id, state }) => {
      if (state === "done" || state === "dropped") return [];
      return `task ${code(id)} is ${state}; ${state === "running" ? "finish" : "retry"} or drop it`;
    })
  ];
}

// src/pass/wording.ts
async function refuseSecrets({ files }, ...texts) {
  if (await looksSecret(texts.join("\n"), knownSecrets(files, secretsInEnvironment(process.env)))) {
    throw badInput(
      "That text looks like it holds a secret, and it would be pushed. Say where the value is kept instead."
    );
  }
}
function requireLine(what, text) {
  if (text === void 0) return;
  if (text.trim() === "") throw badInput(`The ${what} is empty. Say it in one line.`);
  if (/[\r\n]/.test(text)) throw badInput(`The ${what} must be one line. Put details in a file and name the file.`);
  if (text.length > LIMITS.evidenceCharacters) {
    throw badInput(
      `The ${what} is over ${LIMITS.evidenceCharacters} characters. Put details in a file and name the file.`
    );
  }
}
async function requireWording(open, id, { text, evidence }) {
  await refuseSecrets(open, id, text, evidence);
  if (!ID_PATTERN.test(id) || id.includes("..")) {
    throw badInput(
      `${code(id)} cannot be an id. Use up to 100 letters, digits, dots, dashes, colons or underscores, and no path.`
    );
  }
  requireLine("description or reason", text);
  requireLine("evidence", evidence);
  if (evidence && /(^|[\s/\\])\.\.[/\\]/.test(evidence)) {
    throw badInput("The evidence holds a path that goes up with `..`. Name files from the root of the checkout.");
  }
}

// src/pass/journal.ts
var stamp = ({ pass }) => ({ at: (/* @__PURE__ */ new Date()).toISOString(), pass: pass.number });
function requireRoom({ files }, record) {
  const room = LIMITS.journalBytes * (record.type === "note" ? 0.9 : 1);
  if (files.journal.bytes() + recordBytes(record) > room) {
    throw new Problem(`The journal is full (${LIMITS.journalBytes / 1e3} kB). Keep further details in a file.`);
  }
}
async function readJournal({ pass, files }) {
  const { records, malformed } = await files.journal.read();
  return { ...foldJournal(records, pass.number), malformed };
}
async function addNote(open, { kind, text, evidence, rationale }) {
  const id = `n-${randomBytes(4).toString("hex")}`;
  if (text.trim() === "") throw badInput("The note is empty. Give its text as an argument.");
  if (text.length > LIMITS.noteCharacters) {
    throw badInput(`A note holds at most ${count(LIMITS.noteCharacters, "character")}. Split it, or name a file.`);
  }
  await Promise.all([
    refuseSecrets(open, text),
    (rationale ?? evidence) && requireWording(open, id, { text: rationale, evidence })
  ]);
  const record = { ...stamp(open), type: "note", id, kind, text, evidence, rationale, origin: "agent" };
  requireRoom(open, record);
  return open.files.journal.add(record) ? id : addNote(open, { kind, text, evidence, rationale });
}
async function retractNote(open, id, why) {
  await requireWording(open, id, { text: why });
  const note = (await readJournal(open)).notes.find((candidate) => candidate.id === id);
  if (!note) throw new Problem(`There is no note ${code(id)}. \`checkpoint status\` lists them.`, "unknownId");
  if (note.origin === "user" || note.origin === "system")
    throw badInput(`Note ${code(id)} is not an agent's to retract.`);
  open.files.journal.add({ ...stamp(open), type: "retraction", id, text: why });
}
async function addEvent(open, id, move, wording) {
  await requireWording(open, id, wording);
  for (; ; ) {
    const seq = open.files.journal.nextSeq({ type: move.type, id });
    const { tasks, effects } = await readJournal(open);
    const refusal = move.type === "task" ? refuseTaskEvent(id, move.event, tasks.find((task) => task.id === id)?.state) : refuseEffectEvent(id, move.event, effects.find((effect) => effect.id === id)?.state);
    if (refusal) throw refusal;
    const record = { ...stamp(open), ...move, ...wording, id, seq };
    requireRoom(open, record);
    if (open.files.journal.add(record)) return;
  }
}

// src/pass/approvals.ts
import { readFileSync, realpathSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
function digestOnDisk({ layout }, path) {
  const file = join(layout.root, path);
  const stat = statIfPresent(file);
  return stat?.isFile() && stat.size <= LIMITS.fileBytes ? sha256(readFileSync(file)) : void 0;
}
function pathInCheckout({ layout }, typed) {
  const real = ifPresent(() => realpathSync(resolve(typed)));
  const path = relative(realpathSync(layout.root), real ?? resolve(typed)).split(sep).join("/");
  if (!isSafePath(path) || /^[A-Za-z]:/.test(path)) {
    throw badInput(`${code(typed)} is outside the checkout's files. Name a file inside the checkout.`);
  }
  if (!real || !statIfPresent(real)?.isFile()) throw badInput(`${code(typed)} is not a file. Write it first.`);
  requireLine("path", path);
  return path;
}
async function requestApproval(open, path) {
  await refuseSecrets(open, path);
  const digest = digestOnDisk(open.pass, path);
  if (!digest) throw badInput(`${code(path)} is too large to be saved, so nobody could approve it.`);
  const current = (await readJournal(open)).approvals.find(({ id }) => id === path);
  if (current?.sha256 === digest) return;
  const subject = { type: "approval", id: path };
  while (!open.files.journal.add({ ...stamp(open), ...subject, seq: open.files.journal.nextSeq(subject), sha256: digest })) ;
}
function approvalsNow(pass, { approvals }) {
  return approvals.map(({ id: path, sha256: digest, pass: askedIn }) => ({
    path,
    // Decisions were read at the start, so none answers a request of this pass.
    state: approvalState(
      { path, sha256: digest },
      digestOnDisk(pass, path),
      askedIn < pass.number ? pass.decisions : []
    )
  }));
}

export {
  openWork,
  refuseSecrets,
  requireLine,
  readJournal,
  addNote,
  retractNote,
  addEvent,
  pathInCheckout,
  requestApproval,
  approvalsNow
};
