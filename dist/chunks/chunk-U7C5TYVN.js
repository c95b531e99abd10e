import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  sha256
} from "./chunk-AVFLF447.js";
import {
  SecretValues
} from "./chunk-HTQLZYS2.js";
import {
  Problem,
  code,
  hasCode
} from "./chunk-KW7SMFA5.js";

// src/pass/record.ts
import { join as join3 } from "node:path";

// src/state/files.ts
import { randomUUID } from "node:crypto";
import { linkSync, lstatSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
function ifPresent(read) {
  try {
    return read();
  } catch (error) {
    if (hasCode(error, "ENOENT", "ENOTDIR")) return void 0;
    throw error;
  }
}
var statIfPresent = (path) => ifPresent(() => lstatSync(path));
var readIfPresent = (path) => ifPresent(() => readFileSync(path, "utf8"));
var remove = (path) => {
  rmSync(path, { recursive: true, force: true });
};
var listFolder = (folder) => (ifPresent(() => readdirSync(folder)) ?? []).filter((name) => !name.startsWith("."));
function draft(path, content) {
  mkdirSync(dirname(path), { recursive: true, mode: 448 });
  const temporary = join(dirname(path), `.${randomUUID()}`);
  writeFileSync(temporary, content, { mode: 384 });
  return temporary;
}
function replaceFile(path, content) {
  renameSync(draft(path, content), path);
}
function createFile(path, content) {
  const temporary = draft(path, content);
  try {
    linkSync(temporary, path);
    return true;
  } catch (error) {
    if (hasCode(error, "EEXIST")) return false;
    throw error;
  } finally {
    remove(temporary);
  }
}
var Slot = class {
  constructor(path) {
    this.path = path;
  }
  path;
  read() {
    const content = readIfPresent(this.path);
    if (content === void 0) return void 0;
    const json = content.slice(65);
    if (sha256(json) === content.slice(0, 64)) return JSON.parse(json);
    throw new Problem(
      `The pass's state file ${code(this.path)} is damaged. Leave that folder alone, and dispatch again.`
    );
  }
  write(value) {
    const json = JSON.stringify(value);
    replaceFile(this.path, `${sha256(json)}
${json}`);
  }
  clear() {
    remove(this.path);
  }
};

// src/state/journal-folder.ts
import { join as join2 } from "node:path";
var stem = ({ type, id }) => `${type}-${sha256(id).slice(0, 16)}-`;
var nameOf = (record) => `${stem(record)}${"seq" in record ? record.seq : 1}.json`;
function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return void 0;
  }
}
var JournalFolder = class {
  constructor(folder) {
    this.folder = folder;
  }
  folder;
  names() {
    return listFolder(this.folder).sort();
  }
  bytes() {
    return this.names().reduce((total, name) => total + (statIfPresent(join2(this.folder, name))?.size ?? 0), 0);
  }
  nextSeq(subject) {
    const prefix = stem(subject);
    const taken = this.names().map((name) => name.startsWith(prefix) ? parseInt(name.slice(prefix.length)) || 0 : 0);
    return Math.max(0, ...taken) + 1;
  }
  /** False if another writer took this place in the sequence first. */
  add(record) {
    return createFile(join2(this.folder, nameOf(record)), JSON.stringify(record));
  }
  async read() {
    const contents = { records: [], malformed: [] };
    const names = this.names();
    if (names.length === 0) return contents;
    const { journalRecord } = await import("./journal-record-CZY54FPT.js");
    for (const name of names) {
      const path = join2(this.folder, name);
      const stat = statIfPresent(path);
      const text = stat?.isFile() && stat.size < 5e4 ? readIfPresent(path) : void 0;
      const record = journalRecord.safeParse(parseJson(text ?? "")).data;
      if (record && nameOf(record) === name) contents.records.push(record);
      else contents.malformed.push(path);
    }
    return contents;
  }
};

// src/pass/record.ts
function passFiles(folder) {
  const slot = (...path) => new Slot(join3(folder, ...path));
  const many = (name) => ({
    slot: (id) => slot(name, id),
    all: () => listFolder(join3(folder, name)).flatMap((id) => [slot(name, id).read() ?? []].flat()),
    ids: () => listFolder(join3(folder, name))
  });
  return {
    folder,
    lock: join3(folder, "lock"),
    briefing: join3(folder, "briefing.md"),
    watchdogLog: join3(folder, "watchdog.log"),
    pass: slot("pass"),
    access: slot("access"),
    secrets: many("secrets"),
    base: slot("base"),
    hashes: slot("hashes"),
    saver: slot("saver"),
    watchdog: slot("watchdog"),
    watchdogFailures: slot("watchdog-failures"),
    run: slot("run"),
    claims: many("claims"),
    holds: many("holds"),
    gate: slot("gate"),
    notice: slot("notice"),
    journal: new JournalFolder(join3(folder, "journal"))
  };
}
var NO_PASS = "No pass is under way here. In a workflow, put the start step first; in a shell, run `checkpoint start` in this checkout.";
function openPass(folder) {
  const files = passFiles(folder ?? "");
  const pass = folder ? files.pass.read() : void 0;
  if (!pass) throw new Problem(NO_PASS, "noPass");
  return { pass, files };
}
var readSaver = (files) => files.saver.read() ?? { fork: 0, attempted: [], refused: {} };
function knownSecrets(files, more = []) {
  return new SecretValues([...files.secrets.all().flatMap(({ values }) => values), ...more]);
}

export {
  ifPresent,
  statIfPresent,
  readIfPresent,
  remove,
  listFolder,
  replaceFile,
  createFile,
  Slot,
  passFiles,
  NO_PASS,
  openPass,
  readSaver,
  knownSecrets
};
