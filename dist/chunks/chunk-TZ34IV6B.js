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
  keepWarnings: () => keepWarnings,
  notify: () => notify
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_PLE553WU = require("./chunk-PLE553WU.js");
var CLOCK_SKEW = 5 * 6e4;
async function findOurs({ pass }, issue) {
  const comments = await issue.commentsSince(pass.startedAt - CLOCK_SKEW);
  return comments.find(({ body }) => body.includes(`"pass":"${pass.id}"`))?.id;
}
async function post(context, issue, body) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await issue.comment(body);
    } catch (error) {
      if (!(0, import_chunk_PLE553WU.mayHaveHappened)(error)) throw error;
      const again = await context.forge?.api.retries.pause(attempt);
      const stored = await findOurs(context, issue);
      if (stored !== void 0) return stored;
      if (!again) throw error;
    }
  }
}
async function update(issue, id, body) {
  try {
    await issue.editComment(id, body);
    return id;
  } catch (error) {
    if ((0, import_chunk_PLE553WU.isMissing)(error)) return void 0;
    throw error;
  }
}
async function notify(context, notice, newsworthy) {
  const { pass, files, forge, log, secrets } = context;
  const state = files.notice.read() ?? { attempted: false, warnings: [] };
  const mode = pass.settings.notice;
  if (forge && mode !== "never" && (newsworthy || state.attempted || mode === "always")) {
    const [issue, body] = [forge.issue(pass.subject), secrets.redact(notice)];
    await log.attempt("post the notice, so it is only in the summary", async () => {
      const existing = state.id ?? (state.attempted ? await findOurs(context, issue) : void 0);
      state.attempted = true;
      files.notice.write(state);
      state.id = (existing === void 0 ? void 0 : await update(issue, existing, body)) ?? await post(context, issue, body);
    });
  }
  files.notice.write({ ...state, warnings: [...log.warnings] });
}
function keepWarnings({ files, log }) {
  const state = files.notice.read() ?? { attempted: false, warnings: [] };
  files.notice.write({ ...state, warnings: [...state.warnings, ...log.warnings] });
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  keepWarnings,
  notify
});
