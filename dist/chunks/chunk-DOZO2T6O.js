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
  readRun: () => readRun
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_U347GYDH = require("./chunk-U347GYDH.js");
var import_chunk_TQNE3VMK = require("./chunk-TQNE3VMK.js");
var import_chunk_ZMKR2BUH = require("./chunk-ZMKR2BUH.js");
var import_chunk_5PP7YP2D = require("./chunk-5PP7YP2D.js");
var import_chunk_RTC4DEY3 = require("./chunk-RTC4DEY3.js");
var import_chunk_PYST7TX4 = require("./chunk-PYST7TX4.js");
var context = new import_chunk_PYST7TX4.Context();
var part = (shape) => (0, import_chunk_5PP7YP2D.object)(shape).optional().catch(void 0);
var text = { number: (0, import_chunk_5PP7YP2D.number)(), title: (0, import_chunk_5PP7YP2D.string)().catch(""), body: (0, import_chunk_5PP7YP2D.string)().catch("") };
var side = (0, import_chunk_5PP7YP2D.object)({ ref: (0, import_chunk_5PP7YP2D.string)(), sha: (0, import_chunk_5PP7YP2D.string)(), repo: (0, import_chunk_5PP7YP2D.object)({ full_name: (0, import_chunk_5PP7YP2D.string)() }).nullish() });
var given = part({ issue: (0, import_chunk_5PP7YP2D.union)([(0, import_chunk_5PP7YP2D.string)(), (0, import_chunk_5PP7YP2D.number)()]) });
var payload = (0, import_chunk_5PP7YP2D.object)({
  issue: part({ ...text, pull_request: (0, import_chunk_5PP7YP2D.object)({}).nullish() }),
  pull_request: part({ ...text, head: side, base: side }),
  merge_group: part({ head_sha: (0, import_chunk_5PP7YP2D.string)(), base_sha: (0, import_chunk_5PP7YP2D.string)(), head_ref: (0, import_chunk_5PP7YP2D.string)() }),
  repository: part({ default_branch: (0, import_chunk_5PP7YP2D.string)() }),
  comment: part({
    id: (0, import_chunk_5PP7YP2D.number)(),
    body: (0, import_chunk_5PP7YP2D.string)().catch(""),
    user: (0, import_chunk_5PP7YP2D.object)({ login: (0, import_chunk_5PP7YP2D.string)(), type: (0, import_chunk_5PP7YP2D.string)().optional() })
  }),
  sender: part({ type: (0, import_chunk_5PP7YP2D.string)() }),
  inputs: given,
  client_payload: given
});
function eventFacts({ issue, pull_request: pull, repository, comment }) {
  const item = pull ?? issue;
  return {
    subject: item && { kind: pull ?? issue?.pull_request ? "pr" : "issue", number: item.number },
    text: item && { title: item.title, body: item.body, baseBranch: pull?.base.ref },
    pull: pull && (0, import_chunk_U347GYDH.pullFactsOf)(pull),
    defaultBranch: repository?.default_branch,
    comment: comment && {
      id: comment.id,
      body: comment.body,
      author: comment.user.login,
      byBot: comment.user.type === "Bot"
    }
  };
}
function workflowOf(defaultBranch) {
  const [, file, branch] = /\/([^/@]+)@(?:refs\/heads\/(.+))?/.exec((0, import_chunk_TQNE3VMK.variable)("GITHUB_WORKFLOW_REF") ?? "") ?? [];
  const ref = branch ?? defaultBranch;
  return file && ref ? { file, ref } : void 0;
}
function readRun({ token, "fallback-token": fallbackToken }) {
  const repository = (0, import_chunk_TQNE3VMK.variable)("GITHUB_REPOSITORY");
  if (!repository) throw (0, import_chunk_RTC4DEY3.badInput)("GITHUB_REPOSITORY is not set. Outside a workflow, use the `checkpoint` command.");
  if (!token)
    throw (0, import_chunk_RTC4DEY3.badInput)("`token` is empty. Leave the input out to use the job's own token, or pass one that is set.");
  const event = payload.parse(context.payload);
  const facts = eventFacts(event);
  const { forge, webUrl } = (0, import_chunk_TQNE3VMK.forgeOf)(repository);
  const run = { id: String(context.runId || Date.now()), attempt: context.runAttempt || 1 };
  const isBot = (login = "") => login.endsWith("[bot]");
  const automatic = run.attempt > 1 ? isBot((0, import_chunk_TQNE3VMK.variable)("GITHUB_TRIGGERING_ACTOR") ?? context.actor) : ["schedule", "repository_dispatch"].includes(context.eventName) || event.sender?.type === "Bot" || isBot(context.actor);
  const place = {
    host: {
      kind: "workflow",
      run,
      runUrl: `${webUrl}/actions/runs/${run.id}`,
      automatic,
      repository: { name: repository, id: (0, import_chunk_TQNE3VMK.variable)("GITHUB_REPOSITORY_ID") },
      forge,
      webUrl,
      workflow: workflowOf(facts.defaultBranch)
    },
    remoteUrl: webUrl,
    token,
    fallbackToken,
    event: facts
  };
  const group = event.merge_group;
  const guarded = {
    pullRequest: group ? Number(/\/pr-(\d+)-\w+$/.exec(group.head_ref)?.[1]) || void 0 : facts.subject?.number,
    head: facts.pull?.headCommit,
    group: group && { base: group.base_sha, head: group.head_sha }
  };
  const dispatchedIssue = () => (0, import_chunk_ZMKR2BUH.parseInput)("issue", String((event.inputs ?? event.client_payload)?.issue ?? ""));
  return { place, guarded, dispatchedIssue };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  readRun
});
