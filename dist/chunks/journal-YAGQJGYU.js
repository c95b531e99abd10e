import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  claim,
  currentClaim
} from "./chunk-IJADLUA5.js";
import {
  addEvent,
  addNote,
  approvalsNow,
  openWork,
  pathInCheckout,
  readJournal,
  requestApproval,
  retractNote
} from "./chunk-22AIKSYF.js";
import "./chunk-3BVAX2V2.js";
import {
  sentences
} from "./chunk-PSAHVWB5.js";
import "./chunk-PSGCUTWL.js";
import "./chunk-YW4SEGN2.js";
import {
  describeOmission
} from "./chunk-P4BMG7NM.js";
import {
  currentPass,
  print,
  services
} from "./chunk-Q6C2SJTF.js";
import "./chunk-VGG4DXU3.js";
import "./chunk-227DOA3J.js";
import "./chunk-3KDVXP6X.js";
import {
  readSaver
} from "./chunk-U7C5TYVN.js";
import "./chunk-AVFLF447.js";
import "./chunk-ML7BEIRG.js";
import {
  SECOND,
  describeDuration
} from "./chunk-OYHIEOIO.js";
import "./chunk-HTQLZYS2.js";
import {
  badInput,
  code,
  oneLine,
  shortId,
  withoutCommands
} from "./chunk-KW7SMFA5.js";
import "./chunk-KB3ASEQP.js";
import "./chunk-NSN3H64D.js";
import "./chunk-KNLFQIIF.js";
import "./chunk-YP3ETCYE.js";

// src/pass/status.ts
async function status(open) {
  const { pass, files } = open;
  const journal = await readJournal(open);
  const approvals = approvalsNow(pass, journal);
  const { confirmed } = readSaver(files);
  const claimed = currentClaim(open) !== void 0;
  const planned = journal.notes.findLast(({ kind, retracted }) => kind === "next" && !retracted);
  const fallback = claimed ? "nothing; completion is claimed" : "finish the work, then run `checkpoint done`";
  return {
    pass: pass.number,
    secondsLeft: pass.deadline === void 0 ? null : Math.max(0, Math.floor((pass.deadline - Date.now()) / 1e3)),
    lastSave: confirmed ? {
      at: new Date(confirmed.at).toISOString(),
      branch: confirmed.branch,
      commit: confirmed.commit,
      settled: confirmed.settled,
      omissions: confirmed.omissions
    } : null,
    claimed,
    tasks: journal.tasks.map(({ id, state, description, history }) => ({ id, state, description, history })),
    effects: journal.effects.map(({ id, state, description }) => ({ id, state, description })),
    approvals,
    notes: journal.notes.map(({ id, kind, text, origin, retracted }) => ({
      id,
      kind,
      text,
      origin,
      retracted: !!retracted
    })),
    threads: (pass.threads ?? []).flatMap(
      ({ id, path, resolved, anchor, excerpt }) => resolved ? [] : { id, path, line: "lines" in anchor ? anchor.lines[1] : null, excerpt }
    ),
    malformed: journal.malformed,
    next: openWork(journal, approvals)[0] ?? (planned && !claimed ? `the planned step ${planned.id}` : fallback)
  };
}

// src/report/status.ts
function renderStatus(status3, now) {
  const { secondsLeft, lastSave } = status3;
  const list = (title, lines) => lines[0] ? [`${title}:`, ...lines.map((line) => `  - ${oneLine(line)}`)] : [];
  const tracked = ({ id, state, description }) => sentences(id, `[${state}]`, description);
  const saved = lastSave && `${describeDuration(now - Date.parse(lastSave.at))} ago, ${shortId(lastSave.commit)} on ${lastSave.branch}`;
  return withoutCommands(
    [
      `Pass ${status3.pass}`,
      `Time left: ${secondsLeft === null ? "no budget is set" : describeDuration(secondsLeft * SECOND)}`,
      `Last save: ${saved ?? "none yet"}${lastSave?.settled === false ? " (unsettled)" : ""}`,
      ...list("Left out", lastSave?.omissions.map(describeOmission) ?? []),
      ...list("Tasks", status3.tasks.map(tracked)),
      ...list("Effects", status3.effects.map(tracked)),
      ...list(
        "Approvals",
        status3.approvals.map(({ path, state }) => `${path} [${state}]`)
      ),
      ...list(
        "Notes",
        status3.notes.map((n) => `${n.id} [${n.retracted ? "retracted " : ""}${n.kind}; ${n.origin}] ${n.text}`)
      ),
      ...list(
        "Review threads",
        status3.threads.map((t) => `${t.id} ${t.path}${t.line ? `:${t.line}` : ""} ${t.excerpt}`)
      ),
      ...list("Malformed records, which count for nothing", status3.malformed),
      `Next: ${status3.next}`
    ].join("\n")
  );
}

// src/entry/commands/journal.ts
var { log } = services;
var joined = (words) => words.length > 0 ? words.join(" ") : void 0;
async function done(flags) {
  const threads = flags.thread?.flatMap((ids) => ids.split(/[\s,]+/).filter(Boolean)) ?? [];
  await claim(currentPass(), { threads, testsChanged: flags.testsChanged });
  log.info("Completion is claimed for this pass. The gate decides.");
}
async function note(words, { kind, because, evidence, retract }) {
  if (retract === void 0) {
    log.info(await addNote(currentPass(), { kind, text: joined(words) ?? "", rationale: because, evidence }));
  } else {
    await retractNote(currentPass(), retract, joined(words));
    log.info(`Retracted ${retract}.`);
  }
}
var wording = (words, { reason, evidence }) => ({
  text: joined(words) ?? reason,
  evidence
});
async function task(event, id, words, flags) {
  const said = wording(words, flags);
  if (event === "drop" && !said.text) throw badInput(`Say why: ${code('checkpoint task drop ID "reason"')}.`);
  await addEvent(currentPass(), id, { type: "task", event }, said);
  log.info(
    `Task ${id}: ${{ start: "running", retry: "running again", done: "done", fail: "failed", drop: "dropped" }[event]}.`
  );
}
async function effect(event, id, words, flags) {
  const open = currentPass();
  await addEvent(open, id, { type: "effect", event }, wording(words, flags));
  log.info(`Effect ${id}: ${{ begin: "begun", done: "done", abandon: "abandoned" }[event]}.`);
  if (event !== "begin") return;
  const [{ joinPass }, { save }] = await Promise.all([import("./bench-4NJVQTIS.js"), import("./save-QY2LO7XM.js")]);
  await log.attempt("save the record at once", () => save(joinPass(open, services, "hurried"), "command"));
}
async function approval(_action, file) {
  const open = currentPass();
  const path = pathInCheckout(open.pass, file);
  const { joinPass } = await import("./bench-4NJVQTIS.js");
  if ((await joinPass(open, services, "steady").worktree.ignored([path]))[0]) {
    throw badInput(`${code(path)} is ignored, so it would not be saved for anyone to read. Put it elsewhere.`);
  }
  await requestApproval(open, path);
  log.info(
    `Approval of ${code(path)} is requested. Leave the file as it is and end this pass; the next one gets the answer.`
  );
}
async function status2(flags) {
  const current = await status(currentPass());
  print(flags.json, current, renderStatus(current, Date.now()));
}
export {
  approval,
  done,
  effect,
  note,
  status2 as status,
  task
};
