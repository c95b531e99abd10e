import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  FORMAT,
  writeManifest
} from "./chunk-3CPFYJA5.js";
import {
  findSecrets,
  looksSecret
} from "./chunk-PSGCUTWL.js";
import {
  agentsOwn,
  assess,
  look,
  vet
} from "./chunk-A4JZLIIG.js";
import {
  MANIFEST_PATH,
  PARKED_WORKFLOWS,
  WORKFLOWS,
  baseOf,
  digestOfWork,
  parkWorkflows
} from "./chunk-WUDZ5S5X.js";
import {
  GitError,
  beyond,
  byPath,
  classifyRefusal,
  pathsOf,
  sameEntry
} from "./chunk-KSCEDSPW.js";
import {
  identify,
  kill,
  liveness
} from "./chunk-YW4SEGN2.js";
import {
  branchName,
  branchPattern,
  markerMessage
} from "./chunk-KTSXPOPX.js";
import {
  covers,
  missingWork
} from "./chunk-P4BMG7NM.js";
import {
  createFile,
  knownSecrets,
  listFolder,
  readIfPresent,
  readSaver,
  remove,
  replaceFile
} from "./chunk-U7C5TYVN.js";
import {
  sha256
} from "./chunk-AVFLF447.js";
import {
  MINUTE
} from "./chunk-OYHIEOIO.js";
import {
  Problem,
  code,
  codeList,
  explain,
  shortId,
  shorten
} from "./chunk-KW7SMFA5.js";
import {
  LIMITS
} from "./chunk-NSN3H64D.js";
import {
  foldersOf
} from "./chunk-KNLFQIIF.js";

// src/state/lock.ts
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
var UNSEEN_HOLDER = 2 * MINUTE;
var newest = (folder) => Math.max(0, ...listFolder(folder).map(Number));
function holderOf(path) {
  const content = readIfPresent(path);
  if (!content) return void 0;
  const holder = JSON.parse(content);
  const state = liveness(holder);
  const held = state === "alive" || state === "out-of-sight" && Date.now() - holder.since < UNSEEN_HOLDER;
  return held ? holder : void 0;
}
async function withLock(folder, waiting, work) {
  const began = Date.now();
  const file = (turn) => join(folder, String(turn));
  for (; ; ) {
    const turn = newest(folder) + 1;
    const [holder, overdue] = [holderOf(file(turn - 1)), Date.now() - began > waiting.most];
    if (holder && overdue) {
      if (waiting.then === "fail") throw new Problem("another save is still running; try again in a moment");
      kill(holder);
    }
    const ours = JSON.stringify({ ...identify(process.pid), since: Date.now() });
    if ((!holder || overdue) && createFile(file(turn), ours) && newest(folder) === turn) {
      remove(file(turn - 2));
      try {
        return await work();
      } finally {
        replaceFile(file(turn), "");
      }
    }
    await sleep(20);
  }
}

// src/pass/screen.ts
async function pathsWithSecrets(session, work, { confirmed }) {
  const { store, log } = session;
  const cleared = confirmed?.screenedFor === log.secrets.forms.length ? confirmed.changes : [];
  const inBase = new Set(work.changes.map(({ before }) => before?.id));
  const fresh = beyond(work.changes, cleared).filter(({ after }) => after);
  const findings = /* @__PURE__ */ new Map();
  const unseen = fresh.filter(({ after }) => !inBase.has(after?.id));
  for await (const { change, before = "", after = "" } of store.contents(unseen)) {
    const found = await findSecrets(change.path, before, after, log.secrets);
    if (found[0]) findings.set(change.path, found);
  }
  const oldSides = findings.size > 0 ? work.changes.flatMap(({ path, before }) => before ? { path, before } : []) : [];
  for await (const { before = "" } of store.contents(oldSides)) {
    for (const [path, found] of findings)
      findings.set(
        path,
        found.filter((secret) => !before.includes(secret))
      );
  }
  const named = fresh.filter(({ path, before }) => !before && log.secrets.redact(path) !== path);
  return /* @__PURE__ */ new Set([...[...findings].flatMap(([path, found]) => found[0] ? path : []), ...pathsOf(named)]);
}
async function lastSavedVersions(session, work, now, { confirmed }) {
  const current = byPath(now.changes);
  const kept = (confirmed?.changes ?? []).filter(
    ({ path }) => !current.has(path) && now.omissions.some((omission) => covers(omission, path))
  );
  if (!confirmed || !kept[0]) return [];
  const overtaken = byPath(await session.store.diff(confirmed.base, work.base));
  const folders = new Set(now.changes.flatMap(({ path, after }) => after ? foldersOf(path) : []));
  const clashes = (path) => folders.has(path) || foldersOf(path).some((at) => current.get(at)?.after);
  return kept.filter(({ path }) => !overtaken.has(path) && !clashes(path));
}
function stillMissing({ pass }, work) {
  const written = [...pathsOf(beyond(work.changes, pass.carried.restored)), ...pathsOf(work.omissions)];
  return pass.carried.omissions.filter((omission) => !written.some((path) => covers(omission, path)));
}
async function screen(session, work, secrets, saver) {
  const now = { changes: [], omissions: [...work.omissions] };
  for (const change of work.changes) {
    const { path, after } = change;
    if (secrets.has(path)) now.omissions.push({ path, reason: "secret" });
    else if (after && saver.refused[path] === after.id) now.omissions.push({ path, reason: "refused" });
    else now.changes.push(change);
  }
  return {
    changes: [...now.changes, ...await lastSavedVersions(session, work, now, saver)],
    omissions: [...now.omissions, ...stillMissing(session, work)].map(({ path, reason }) => ({
      path: session.log.secrets.redact(path),
      reason
    }))
  };
}
async function screenSubjects({ log }, subjects) {
  if (!subjects[0] || !await looksSecret(subjects.join("\n"), log.secrets)) return [...subjects];
  const screened = subjects.map(async (text) => await looksSecret(text, log.secrets) ? "(withheld)" : text);
  return Promise.all(screened);
}

// src/pass/snapshot.ts
function signatureOf({ work, subjects, journal }, { changes, omissions }) {
  const files = changes.map(({ path, after }) => `${path}\0${after?.mode ?? ""}${after?.id ?? ""}`).sort();
  return sha256(JSON.stringify([work.base, files, omissions, work.unsettled, subjects, journal]));
}
function redacted({ log }, journal) {
  const hide = (key, value) => typeof value === "string" && ["text", "evidence", "rationale"].includes(key) ? log.secrets.redact(value) : value;
  const records = journal.filter(({ id }) => log.secrets.redact(id) === id);
  return JSON.parse(JSON.stringify(records, hide));
}
function withoutText(manifest) {
  const journal = manifest.journal.flatMap(
    (record) => "seq" in record ? { ...record, text: void 0, evidence: void 0 } : []
  );
  return { ...manifest, subjects: [], journal };
}
function describe(session, draft, screened, tree, saver) {
  const { pass, log } = session;
  const { work } = draft;
  const omissions = [.../* @__PURE__ */ new Set([...missingWork(screened.omissions), ...screened.omissions])];
  return {
    format: FORMAT,
    repository: pass.host.repository,
    subject: pass.subject,
    target: pass.target,
    base: work.base,
    digest: digestOfWork(work.base, tree),
    fingerprint: pass.fingerprint,
    pass: {
      id: pass.id,
      number: pass.number,
      startedAt: new Date(pass.startedAt).toISOString(),
      start: pass.opening.verdict.reason,
      run: pass.host.kind === "workflow" ? pass.host.run : void 0,
      ending: draft.ending
    },
    history: pass.history,
    unfinishedBefore: pass.unfinishedBefore,
    savedAt: new Date(draft.at).toISOString(),
    cause: draft.cause,
    settled: work.unsettled.length === 0,
    unsettled: work.unsettled.map((why) => log.secrets.redact(why)),
    lastSettled: work.unsettled[0] && saver.lastSettled?.commit,
    omissions: omissions.slice(0, LIMITS.namedOmissions).map(({ path, reason }) => ({ path: shorten(path, 300), reason })),
    moreOmissions: Math.max(0, omissions.length - LIMITS.namedOmissions),
    parkedWorkflows: saver.workflows && { deleted: parkWorkflows(screened.changes).deleted },
    conflicts: work.conflicts,
    subjects: draft.subjects.map((subject) => shorten(subject, 200)),
    journal: redacted(session, draft.journal)
  };
}
async function buildSnapshot(session, draft, screened, { saver, parent }) {
  const { pass, store, log } = session;
  const { work, at } = draft;
  const whole = screened.changes.length === work.changes.length && !beyond(screened.changes, work.changes)[0];
  const tree = whole ? work.tree : await store.overlay(work.base, screened.changes);
  const manifest = describe(session, draft, screened, tree, saver);
  let text = writeManifest(manifest);
  if (saver.withholdText ?? Buffer.byteLength(text) > LIMITS.manifestBytes) {
    log.warn("The agent's notes and commit subjects were left out of the snapshot: they were refused or too large.");
    text = writeManifest(withoutText(manifest));
  }
  const parked = saver.workflows ? [
    { path: PARKED_WORKFLOWS },
    { path: WORKFLOWS, after: saver.workflows.folder },
    ...parkWorkflows(screened.changes).parked
  ] : [];
  const message = markerMessage(pass.settings.name, pass.subject);
  const { commit } = await store.commit({
    parent,
    tree,
    changes: parked,
    files: { [MANIFEST_PATH]: text },
    message,
    at
  });
  return {
    branch: branchName(pass.settings.name, pass.subject, pass.host.run, saver.fork),
    commit,
    at,
    base: work.base,
    tree,
    ...screened,
    settled: manifest.settled,
    signature: signatureOf(draft, screened),
    screenedFor: log.secrets.forms.length
  };
}

// src/pass/deliver.ts
var MOST_ROUNDS = 12;
var BARRED_FOR = 10 * MINUTE;
function confirm({ files }, saver, snapshot) {
  saver.confirmed = snapshot;
  if (snapshot.settled) saver.lastSettled = { commit: snapshot.commit, changes: snapshot.changes };
  saver.attempted = [];
  saver.barred = void 0;
  files.saver.write(saver);
  return snapshot;
}
async function liveTarget({ remote, store, pass }) {
  const tip = (await remote.heads()).get(pass.target);
  if (tip) await store.fetch([tip]);
  return tip;
}
async function followBranch(session, saver, branch) {
  const tip = (await session.remote.heads()).get(branch);
  const ours = saver.attempted.find(({ commit }) => commit === tip);
  if (ours) confirm(session, saver, ours);
  else saver.fork++;
}
async function adoptTargetsWorkflows(session, saver) {
  const tip = await liveTarget(session);
  const folder = tip ? (await session.store.entries(tip, [WORKFLOWS])).get(WORKFLOWS) : void 0;
  if (saver.workflows && sameEntry(saver.workflows.folder, folder)) {
    throw new Problem("the remote refuses even the target's own workflow files. Use a token with `workflows: write`");
  }
  saver.workflows = { folder };
}
function leaveOut(saver, { changes }, named) {
  const paths = named.map((path) => path.replace(PARKED_WORKFLOWS, WORKFLOWS));
  const refused = changes.filter(
    ({ path, after }) => after && paths.includes(path) && saver.refused[path] !== after.id
  );
  const inManifest = paths.includes(MANIFEST_PATH) && !saver.withholdText;
  if (!refused[0] && !inManifest) {
    throw new Problem(`the remote refuses ${codeList(named)}. Remove what it objects to, or add it to \`exclude\``);
  }
  for (const { path, after } of refused) saver.refused[path] = after?.id ?? "";
  if (inManifest) saver.withholdText = true;
}
async function deliver(session, draft, saver) {
  const { files, remote, store, pass, log } = session;
  if (saver.barred && draft.cause === "interval" && Date.now() < saver.barred.until)
    throw new Problem(saver.barred.why);
  if (!saver.confirmed && draft.cause !== "resume") await log.attempt("fetch the target", () => liveTarget(session));
  let firstParent = draft.work.base;
  for (let round = 1, failures = 0; ; round++) {
    const screened = await screen(session, draft.work, draft.secrets, saver);
    const snapshot = await buildSnapshot(session, draft, screened, {
      saver,
      parent: saver.confirmed?.commit ?? firstParent
    });
    const earlier = saver.attempted.filter(({ commit }) => commit !== snapshot.commit).slice(-4);
    saver.attempted = [...earlier, snapshot];
    files.saver.write(saver);
    try {
      await remote.push(snapshot.commit, snapshot.branch);
      return confirm(session, saver, snapshot);
    } catch (error) {
      if (!(error instanceof GitError) || round === MOST_ROUNDS) throw error;
      const refusal = classifyRefusal(error.output, branchPattern(pass.settings.name));
      if (refusal.kind !== "transient" && failures === 0) saver.attempted = earlier;
      switch (refusal.kind) {
        case "moved":
          await followBranch(session, saver, snapshot.branch);
          break;
        case "workflow":
          await adoptTargetsWorkflows(session, saver);
          break;
        case "files":
          leaveOut(saver, snapshot, refusal.paths);
          break;
        case "orphaned-base":
          if (!firstParent) throw error;
          firstParent = void 0;
          break;
        case "barred":
          saver.barred = { why: refusal.advice, until: Date.now() + BARRED_FOR };
          files.saver.write(saver);
          throw new Problem(refusal.advice);
        case "transient": {
          if (await store.scratch.connection.patience.pause(++failures)) break;
          const heads = await log.attempt(
            `ask whether the push to ${code(snapshot.branch)} landed`,
            () => remote.heads()
          );
          if (heads?.get(snapshot.branch) !== snapshot.commit) throw error;
          return confirm(session, saver, snapshot);
        }
      }
    }
  }
}

// src/pass/set-aside.ts
async function findSetAside({ checkout, pass }, refs) {
  const atStart = new Set(Object.values(pass.start.refs));
  const isNew = (id) => id !== void 0 && id !== refs.HEAD && !atStart.has(id);
  const stashes = isNew(refs["refs/stash"]) ? await checkout.stashes() : [];
  const older = stashes.findIndex(({ id }) => atStart.has(id));
  const found = stashes.slice(0, older < 0 ? void 0 : older).map((commit, index) => ({ label: `stash@{${index}}`, commit, head: commit.parents[0] ?? commit.id }));
  const branches = Object.entries(refs).filter(([name, id]) => name.startsWith("refs/heads/") && isNew(id));
  const madeHere = branches[0] ? await checkout.madeHere() : /* @__PURE__ */ new Set();
  for (const [label, id] of branches.filter(([, tip]) => madeHere.has(tip))) {
    const [commit] = await checkout.commits([id], refs.HEAD ? [refs.HEAD] : [], 1);
    if (commit) found.push({ label, commit, head: id });
  }
  return found.sort((a, b) => b.commit.committedAt - a.commit.committedAt).slice(0, 10);
}
async function captureCommit(session, { commit, head }, refs, extra = []) {
  const base = await baseOf(session, head, refs);
  const changes = [...byPath([...extra, ...await session.store.diff(base, commit)]).values()];
  const candidates = changes.map(({ path, before, after }) => ({
    path,
    before,
    staged: after,
    disk: "staged"
  }));
  return agentsOwn(session, await vet(session, base, candidates), refs);
}
async function captureSetAside(session, { commit, head }, refs) {
  const { store } = session;
  const untracked = commit.id === head ? void 0 : commit.parents[2];
  const extra = untracked ? await store.diff((await store.commit({})).tree, untracked) : [];
  return captureCommit(session, { commit: commit.id, head }, refs, extra);
}
async function workToSave(session, seen) {
  const { refs, busy } = seen;
  const places = await findSetAside(session, refs);
  const committed = places[0] && refs.HEAD ? await session.store.diff(seen.base, refs.HEAD) : [];
  const leftOnDisk = beyond(seen.changes, committed);
  const onlyNewFiles = leftOnDisk.every(({ before }) => !before);
  let chosen;
  const named = [];
  for (const place of places) {
    const files2 = await captureSetAside(session, place, refs);
    if (beyond(files2.changes, (chosen?.files ?? seen).changes).length === 0) continue;
    const stashedFromHere = place.head === refs.HEAD && onlyNewFiles;
    if (!chosen && (seen.changes.length === 0 || stashedFromHere)) {
      const changes = [...byPath([...files2.changes, ...leftOnDisk]).values()];
      chosen = { files: { ...files2, changes, omissions: [...seen.omissions, ...files2.omissions] }, head: place.head };
    } else {
      named.push({ path: place.label, reason: "set-aside" });
    }
  }
  const { files, head } = chosen ?? { files: seen, head: refs.HEAD };
  return assess(session, { ...files, omissions: [...files.omissions, ...named] }, head, busy);
}

// src/pass/save.ts
var MOST_SUBJECTS = 50;
var PATIENTLY = { most: 3 * MINUTE, then: "fail" };
function asSaver(session, work, waiting = PATIENTLY) {
  return withLock(session.files.lock, waiting, () => {
    session.store.scratch.clearLocks();
    session.log.secrets = knownSecrets(session.files);
    return work();
  });
}
async function draftOf(session, work, cause, saver) {
  const { files, pass, log } = session;
  const { records, malformed } = await files.journal.read();
  if (malformed[0]) log.warn(`Malformed journal records were not saved: ${codeList(malformed)}.`);
  return {
    work,
    cause,
    secrets: await pathsWithSecrets(session, work, saver),
    subjects: await screenSubjects(session, [...pass.carried.subjects, ...work.subjects].slice(-MOST_SUBJECTS)),
    journal: records,
    at: Date.now()
  };
}
async function beforeRevert(session, work, good, saver) {
  const files = await captureCommit(session, { commit: good, head: good }, {});
  const since = byPath(beyond(work.changes, saver.lastSettled?.changes ?? []));
  const committed = byPath([...files.changes, ...await session.store.diff(good, work.head ?? good)]);
  const uncommitted = work.changes.filter(({ path }) => !since.has(path) && !committed.has(path));
  return assess(session, { ...files, changes: [...files.changes, ...uncommitted] }, good, []);
}
async function saveWork(session, work, cause, ending) {
  const { files, pass, log } = session;
  if (pass.pull?.fork) return void 0;
  const saver = readSaver(files);
  if (work.changes[0]) saver.lastWork = work;
  const good = work.revert?.good;
  if (good && saver.goodCommitSaved !== work.revert?.id) {
    await deliver(
      session,
      await draftOf(session, await beforeRevert(session, work, good, saver), "good-commit", saver),
      saver
    );
    saver.goodCommitSaved = work.revert?.id;
  }
  const draft = { ...await draftOf(session, work, cause, saver), ending };
  const screened = await screen(session, work, draft.secrets, saver);
  const certain = saver.attempted.length === 0;
  const held = certain && saver.confirmed?.signature === signatureOf(draft, screened) ? saver.confirmed : void 0;
  if (held && !ending) return held;
  const empty = !screened.changes[0] && !missingWork(screened.omissions)[0] && !draft.journal[0];
  if (empty && certain && !saver.confirmed && cause !== "resume") return void 0;
  if (!held) return deliver(session, draft, saver);
  return await log.attempt("mark the snapshot as the last", () => deliver(session, draft, saver)) ?? held;
}
async function saveCurrent(session, cause) {
  const { files } = session;
  const gate = files.gate.read();
  if (gate?.open) return saveWork(session, gate.seal.work, cause);
  const seen = await look(session, cause !== "interval");
  const lastLook = sha256(JSON.stringify([seen, files.journal.names()]));
  const before = readSaver(files);
  if (before.lastLook === lastLook && !before.attempted[0]) return before.confirmed;
  const snapshot = await saveWork(session, await workToSave(session, seen), cause);
  files.saver.write({ ...readSaver(files), lastLook });
  return snapshot;
}
function notSaved({ files }, error) {
  const last = readSaver(files).confirmed;
  const safe = last ? `The last good snapshot is ${code(shortId(last.commit))} on ${code(last.branch)}.` : "This pass has no earlier snapshot.";
  return new Problem(`The work could not be saved: ${explain(error).replace(/\.$/, "")}. ${safe}`, "unsaved");
}
async function save(session, cause) {
  try {
    return await asSaver(session, () => saveCurrent(session, cause));
  } catch (error) {
    throw notSaved(session, error);
  }
}

export {
  stillMissing,
  workToSave,
  asSaver,
  saveWork,
  saveCurrent,
  notSaved,
  save
};
