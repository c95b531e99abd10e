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
  findNotice: () => findNotice,
  keepWarnings: () => keepWarnings,
  notify: () => notify,
  progressOf: () => progressOf,
  putNotice: () => putNotice,
  refreshNotice: () => refreshNotice,
  withLock: () => withLock
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_3NWPRLQC = require("./chunk-3NWPRLQC.js");
var import_chunk_NW47WEYY = require("./chunk-NW47WEYY.js");
var import_chunk_MYRB42Q6 = require("./chunk-MYRB42Q6.js");
var import_chunk_CQY4NJ4T = require("./chunk-CQY4NJ4T.js");
var import_chunk_24EZD4UY = require("./chunk-24EZD4UY.js");
var import_chunk_U347GYDH = require("./chunk-U347GYDH.js");
var import_chunk_OWYEN6GX = require("./chunk-OWYEN6GX.js");
var import_chunk_FZVOAD6O = require("./chunk-FZVOAD6O.js");
var import_chunk_RTC4DEY3 = require("./chunk-RTC4DEY3.js");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var import_promises = require("node:timers/promises");
var UNSEEN_HOLDER = 2 * import_chunk_RTC4DEY3.MINUTE;
var newest = (folder) => Math.max(0, ...(0, import_chunk_FZVOAD6O.listFolder)(folder).map(Number));
function holderOf(path) {
  const content = (0, import_chunk_FZVOAD6O.readIfPresent)(path);
  if (!content) return void 0;
  const holder = JSON.parse(content);
  const state = (0, import_chunk_24EZD4UY.liveness)(holder);
  const held = state === "alive" || state === "out-of-sight" && (0, import_chunk_OWYEN6GX.tick)() - holder.since < UNSEEN_HOLDER;
  return held ? holder : void 0;
}
async function withLock(folder, waiting, work) {
  const began = (0, import_chunk_OWYEN6GX.tick)();
  const file = (turn) => (0, import_node_path.join)(folder, String(turn));
  for (; ; ) {
    const turn = newest(folder) + 1;
    const [holder, overdue] = [holderOf(file(turn - 1)), (0, import_chunk_OWYEN6GX.tick)() - began > waiting.most];
    if (holder && overdue) {
      if (waiting.then === "fail") throw new import_chunk_RTC4DEY3.Problem("another save is still running; try again in a moment");
      (0, import_chunk_24EZD4UY.kill)(holder);
    }
    const ours = JSON.stringify({ ...(0, import_chunk_24EZD4UY.identify)(process.pid), since: (0, import_chunk_OWYEN6GX.tick)() });
    if ((!holder || overdue) && (0, import_chunk_FZVOAD6O.createFile)(file(turn), ours) && newest(folder) === turn) {
      (0, import_chunk_FZVOAD6O.remove)(file(turn - 2));
      try {
        return await work();
      } finally {
        (0, import_chunk_FZVOAD6O.ifPresent)(() => {
          (0, import_node_fs.truncateSync)(file(turn));
        });
      }
    }
    await (0, import_promises.setTimeout)(20);
  }
}
var CLOCK_SKEW = 5 * import_chunk_RTC4DEY3.MINUTE;
var REFRESHED_AFTER = 10 * import_chunk_RTC4DEY3.MINUTE;
var NO_NOTICE = { attempted: false, warnings: [] };
async function findNotice(issue, pass) {
  const comments = await issue.comments(pass.startedAt - CLOCK_SKEW);
  return comments.find(({ body }) => (0, import_chunk_NW47WEYY.readNoticeMarker)(body)?.pass === pass.id)?.id;
}
async function post(forge, issue, pass, body) {
  for (let attempt = 1; ; attempt++) {
    try {
      return (await issue.comment(body)).id;
    } catch (error) {
      if (!(0, import_chunk_U347GYDH.mayHaveHappened)(error)) throw error;
      const again = await forge.api.retries.pause(attempt);
      const stored = await findNotice(issue, pass);
      if (stored !== void 0) return stored;
      if (!again) throw error;
    }
  }
}
async function putNotice(forge, pass, body, existing) {
  const issue = forge.issue(pass.subject);
  try {
    if (existing !== void 0) return await issue.editComment(existing, body).then(() => existing);
  } catch (error) {
    if (!(0, import_chunk_U347GYDH.isMissing)(error) && !(0, import_chunk_U347GYDH.isForbidden)(error)) throw error;
  }
  return post(forge, issue, pass, body);
}
async function notify({ pass, files, forge, log, secrets }, notice, newsworthy, news = {}) {
  const state = files.notice.read() ?? { ...NO_NOTICE };
  const remember = (more) => (0, import_chunk_FZVOAD6O.ifRoom)(() => {
    files.notice.write(Object.assign(state, more));
  });
  const mode = pass.settings.notice;
  if (forge && mode !== "never" && (newsworthy || state.attempted || mode === "always")) {
    await log.attempt("post the notice, so it is only in the summary", async () => {
      const existing = state.id ?? (state.attempted ? await findNotice(forge.issue(pass.subject), pass) : void 0);
      remember({ attempted: true, postedAt: (0, import_chunk_OWYEN6GX.tick)() });
      Object.assign(state, news, { id: await putNotice(forge, pass, secrets.redact(notice), existing) });
    });
  }
  remember({ warnings: [.../* @__PURE__ */ new Set([...state.warnings, ...log.warnings])] });
}
function keepWarnings({ files, log }) {
  const state = files.notice.read() ?? NO_NOTICE;
  files.notice.write({ ...state, warnings: [...state.warnings, ...log.warnings] });
}
function progressOf({ pass, files }) {
  const { confirmed, movedToRefs } = (0, import_chunk_MYRB42Q6.readSaverState)(files);
  return {
    used: (0, import_chunk_MYRB42Q6.timeUsed)(pass),
    snapshot: confirmed?.empty ? void 0 : confirmed,
    movedToRefs,
    journal: (0, import_chunk_CQY4NJ4T.foldJournal)(files.journal.read().records, pass.number)
  };
}
async function refreshNotice(context) {
  const { pass, files, log } = context;
  const [report, state] = [files.startReport.read(), files.notice.read()];
  if (!report || !state || !context.forge) return;
  const progress = progressOf(context);
  const questions = (0, import_chunk_CQY4NJ4T.openQuestions)(progress.journal).flatMap(
    ({ id, pass: askedIn }) => askedIn === pass.number ? id : []
  );
  const asked = questions.some((id) => !state.questions?.includes(id));
  if (!asked && (0, import_chunk_OWYEN6GX.tick)() - (state.postedAt ?? Infinity) < REFRESHED_AFTER) return;
  const refresh = () => notify(context, (0, import_chunk_3NWPRLQC.renderNotice)(report, state.warnings, { progress }), true, { questions });
  await log.attempt("refresh the notice", () => withLock(files.noticeLock, { most: import_chunk_RTC4DEY3.MINUTE, then: "fail" }, refresh));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  findNotice,
  keepWarnings,
  notify,
  progressOf,
  putNotice,
  refreshNotice,
  withLock
});
