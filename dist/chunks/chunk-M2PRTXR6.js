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
  readReport: () => readReport,
  renderReportSummary: () => renderReportSummary,
  renderReportText: () => renderReportText
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_NW47WEYY = require("./chunk-NW47WEYY.js");
var import_chunk_WTZCLCI2 = require("./chunk-WTZCLCI2.js");
var import_chunk_24EZD4UY = require("./chunk-24EZD4UY.js");
var import_chunk_5PP7YP2D = require("./chunk-5PP7YP2D.js");
var import_chunk_RTC4DEY3 = require("./chunk-RTC4DEY3.js");
var MOST_PAGES = 100;
var GITEA_ACTIONS = "gitea-actions";
var comment = (0, import_chunk_5PP7YP2D.object)({
  id: (0, import_chunk_5PP7YP2D.number)(),
  body: (0, import_chunk_5PP7YP2D.string)().nullish(),
  user: (0, import_chunk_5PP7YP2D.object)({ login: (0, import_chunk_5PP7YP2D.string)(), type: (0, import_chunk_5PP7YP2D.string)().optional() }).nullish(),
  issue_url: (0, import_chunk_5PP7YP2D.string)(),
  /** Gitea gives this for a pull request, and leaves the other empty. */
  pull_request_url: (0, import_chunk_5PP7YP2D.string)().optional()
});
function marked({ body, user, issue_url, pull_request_url = "" }, client) {
  const marker = (0, import_chunk_NW47WEYY.readNoticeMarker)(body ?? "");
  const issue = Number(/\/(\d+)$/.exec(issue_url || pull_request_url)?.[1]);
  const byBot = client.address.graphqlUrl ? user?.type === "Bot" : user?.login === GITEA_ACTIONS;
  return marker && issue > 0 ? { issue, marker, author: user?.login, byBot } : void 0;
}
async function markedComments(client, time2) {
  const since = new Date(time2).toISOString().replace(/\.\d+/, "");
  const read = /* @__PURE__ */ new Map();
  for (let page = 1; page <= MOST_PAGES; page++) {
    const comments = await client.call(
      { needs: "issues: read", reply: (0, import_chunk_5PP7YP2D.array)(comment) },
      (api, common) => api.rest.issues.listCommentsForRepo({ ...common, since, page, per_page: 100, limit: 100 })
    );
    if (comments.every(({ id }) => read.has(id))) return [...read.values()].filter((found) => found !== void 0);
    for (const each of comments) read.set(each.id, marked(each, client));
  }
  throw new import_chunk_RTC4DEY3.Problem(
    `The repository has ${(0, import_chunk_RTC4DEY3.count)(read.size, "comment")} or more in that time, which is too many to read. Give a shorter \`since\`.`
  );
}
var isPublished = ({ ending }) => ending === "complete" || ending === "published";
var isFinished = (pass) => isPublished(pass) || pass.cause === "not-published";
function passesByIssue(passes2) {
  const byNumber = /* @__PURE__ */ new Map();
  for (const pass of passes2) {
    const lists = byNumber.get(pass.issue) ?? [];
    const samePipeline = ({ name }) => !name || !pass.name || name === pass.name;
    const open = lists.find((list) => !list.some(isPublished) && list.every(samePipeline));
    if (open) open.push(pass);
    else byNumber.set(pass.issue, [...lists, [pass]]);
  }
  return [...byNumber.values()].flat();
}
function resumedPass(pass, passes2) {
  if (pass.verdict !== "resume") return void 0;
  const earlier = passes2.slice(0, passes2.indexOf(pass));
  const named = earlier.findLast(({ branch }) => branch !== void 0 && branch === pass.resumed);
  return named ?? earlier.findLast(({ branch }) => branch === void 0 || pass.resumed === void 0);
}
function lineOf(pass, passes2) {
  const resumed = resumedPass(pass, passes2);
  return resumed ? [pass, ...lineOf(resumed, passes2)] : [pass];
}
var timeOf = (passes2) => [...passes2].reduce((sum2, { used = 0 }) => sum2 + used, 0);
function issueTime(last, passes2) {
  const line = lineOf(last, passes2);
  const seenFromStart = (passes2[0]?.number ?? 1) <= 1 && line.at(-1)?.verdict !== "resume";
  const timed = passes2.every(({ used, ending }) => used !== void 0 && ending !== void 0);
  return seenFromStart && timed ? { total: timeOf(passes2), onePass: timeOf(line) } : void 0;
}
function issueHistories(passes2) {
  const worked = passes2.filter(({ verdict, ending }) => verdict !== "stop" && ending !== "nothing-to-do");
  return passesByIssue(worked).flatMap((list) => {
    const last = list.at(-1);
    if (!last) return [];
    const finished = isFinished(last);
    const preserved = timeOf(new Set(list.flatMap((pass) => resumedPass(pass, list) ?? [])));
    return { issue: last.issue, finished, time: finished ? issueTime(last, list) : void 0, preserved };
  });
}
var FEWEST_ISSUES = 10;
var RESERVE = 120;
var MOST_BUDGETS = 8;
var STEPS_IN_MINUTES = [1, 2, 5, 10, 15, 30];
var sum = (values) => values.reduce((total, value) => total + value, 0);
var ascending = (values) => values.toSorted((a, b) => a - b);
var p90 = (values) => ascending(values)[Math.ceil(values.length * 9 / 10) - 1] ?? 0;
function median(values) {
  const middle = ascending(values).slice(Math.ceil(values.length / 2) - 1, Math.floor(values.length / 2) + 1);
  return sum(middle) / middle.length;
}
function tally(rows) {
  const counted = /* @__PURE__ */ new Map();
  for (const row of rows) {
    const key = JSON.stringify(row);
    counted.set(key, { ...row, passes: (counted.get(key)?.passes ?? 0) + 1 });
  }
  return [...counted.values()].sort((a, b) => b.passes - a.passes);
}
var isRefusal = ({ verdict, reason }) => verdict !== "resume" && reason !== "no-checkpoint" && !import_chunk_NW47WEYY.STOPS.some((stop) => stop === reason);
function endingOf({ verdict, reason, ending = "running-or-killed", cause }) {
  return verdict === "stop" ? { ending: "stopped", cause: reason } : { ending, cause: cause ?? null };
}
function asNearMiss({ issue, ending, used, budget }) {
  if (ending === void 0 || ending === "unfinished" || used === void 0 || !budget) return [];
  return (0, import_chunk_WTZCLCI2.nearMiss)(used, budget) ? [{ issue, used, budget }] : [];
}
var budgetFor = (time2) => Math.max(1, Math.ceil((time2 + Math.min(RESERVE, time2)) / 60)) * 60;
function budgetsFor(needs) {
  const most = Math.max(0, ...needs);
  const least = most / MOST_BUDGETS / 60;
  const step = (STEPS_IN_MINUTES.find((minutes2) => minutes2 >= least) ?? Math.ceil(least / 60) * 60) * 60;
  return Array.from({ length: Math.ceil(most / step) }, (_, index) => {
    const budget = (index + 1) * step;
    return { budget, issues: needs.filter((need) => need <= budget).length };
  });
}
function usage(passes2) {
  const tokens = passes2.flatMap((pass) => pass.tokens ?? []);
  const costs = passes2.flatMap((pass) => pass.cost ?? []);
  const total = (part) => sum(tokens.map((used) => used[part]));
  return {
    tokens: tokens.length > 0 ? { input: total("input"), output: total("output"), passes: tokens.length } : null,
    cost: costs.length > 0 ? { dollars: Number(sum(costs).toFixed(4)), passes: costs.length } : null
  };
}
function budgetReport(passes2) {
  const histories = issueHistories(passes2);
  const finished = histories.filter((history) => history.finished).length;
  const times = histories.flatMap(({ time: time2 }) => time2 ?? []);
  const totals = times.map(({ total }) => total);
  const needs = times.map(({ onePass }) => budgetFor(onePass));
  return {
    passes: passes2.length,
    endings: tally(passes2.map(endingOf)),
    refusals: tally(passes2.filter(isRefusal).map(({ reason }) => ({ reason }))),
    nearMisses: passes2.flatMap(asNearMiss),
    issues: { finished, timed: times.length, neverFinished: histories.length - finished },
    agentTime: times.length > 0 ? { median: median(totals), p90: p90(totals) } : null,
    resumes: {
      passes: passes2.filter(({ verdict }) => verdict === "resume").length,
      preserved: sum(histories.map(({ preserved }) => preserved))
    },
    ...usage(passes2),
    budgets: budgetsFor(needs),
    suggestedBudget: times.length >= FEWEST_ISSUES ? p90(needs) : null
  };
}
async function ourPasses(forge, comments) {
  const mayWrite = /* @__PURE__ */ new Map();
  const passes2 = /* @__PURE__ */ new Map();
  for (const { issue, marker, author, byBot } of comments) {
    if (author === void 0 || passes2.has(marker.pass)) continue;
    if (!mayWrite.has(author)) mayWrite.set(author, byBot || await forge.mayWrite(author));
    if (mayWrite.get(author)) passes2.set(marker.pass, { ...marker, issue });
  }
  return [...passes2.values()];
}
async function readReport(forge, period) {
  if (!forge)
    throw (0, import_chunk_RTC4DEY3.badInput)("The report reads the comments on GitHub. Set GITHUB_TOKEN, in a checkout whose `origin` is there.");
  const since = Date.now() - period;
  const comments = await markedComments(forge.api, since);
  const passes2 = await ourPasses(forge, comments);
  return { since: new Date(since).toISOString(), ignored: comments.length - passes2.length, ...budgetReport(passes2) };
}
var MOST_NEAR_MISSES = 10;
var QUIET = "A pass may leave no notice if it changed nothing, published with no gate, or was killed. Such quiet passes are not counted. With `notice: always`, every pass leaves one.";
var number2 = (amount) => amount.toLocaleString("en-US");
var passes = (amount) => (0, import_chunk_RTC4DEY3.count)(amount, "pass", "passes");
var minutes = (seconds) => `${Math.round(seconds / 60)}m`;
var share = (part, whole) => Math.floor(part * 100 / whole);
function time(seconds) {
  if (seconds < 60) return `${Math.round(seconds)}s`;
  return seconds < 10 * 3600 ? minutes(seconds) : `${number2(Math.round(seconds / 3600))}h`;
}
function advice({ suggestedBudget, issues: { timed, neverFinished } }) {
  const unfinished = `${(0, import_chunk_RTC4DEY3.count)(neverFinished, "issue")} never finished`;
  if (suggestedBudget === null) {
    return (0, import_chunk_24EZD4UY.sentences)(
      "**There are too few passes to suggest a budget.**",
      `That takes ${FEWEST_ISSUES} finished issues whose times are known, and there ${timed === 1 ? "is" : "are"} ${timed}.`,
      neverFinished > 0 && `${unfinished}.`
    );
  }
  return (0, import_chunk_24EZD4UY.sentences)(
    `**With ${(0, import_chunk_RTC4DEY3.code)(`budget: ${minutes(suggestedBudget)}`)}, nine in ten finished issues would have needed only one pass.**`,
    `This rests on ${(0, import_chunk_RTC4DEY3.count)(timed, "issue")}.`,
    neverFinished > 0 && `${unfinished}, and may need more.`
  );
}
function figures({ issues, agentTime, resumes, nearMisses, tokens, cost }) {
  const rows = [
    ["Issues finished", String(issues.finished)],
    ["Of those, with times unknown", issues.finished > issues.timed && String(issues.finished - issues.timed)],
    ["Issues never finished", String(issues.neverFinished)],
    ["Agent time per issue, median", agentTime && time(agentTime.median)],
    ["Agent time, 90th percentile", agentTime && time(agentTime.p90)],
    ["Near misses", String(nearMisses.length)],
    ["Resumes", String(resumes.passes)],
    ["Time that resumes preserved", resumes.preserved > 0 && time(resumes.preserved)],
    ["Tokens in", tokens && `${number2(tokens.input)} (${passes(tokens.passes)})`],
    ["Tokens out", tokens && number2(tokens.output)],
    ["Cost", cost && `$${cost.dollars.toFixed(2)} (${passes(cost.passes)})`]
  ];
  return [["Figure", "Value"], ...rows.flatMap(([name, value]) => value ? [[name, value]] : [])];
}
function layOut(report, budgets, draw) {
  const { since, ignored, endings, refusals, nearMisses } = report;
  const from = `since ${since.slice(0, 16).replace("T", " ")} UTC`;
  const strangers = ignored > 0 && `Not counted: ${(0, import_chunk_RTC4DEY3.count)(ignored, "comment")} with a copied marker, or by someone who may not write.`;
  if (report.passes === 0) return (0, import_chunk_24EZD4UY.paragraphs)(`**No pass has left a notice ${from}.**`, strangers, QUIET);
  const section = (title, header, rows) => (0, import_chunk_24EZD4UY.titled)(title, rows.length > 0 && draw([header, ...rows]));
  const latest = nearMisses.slice(-MOST_NEAR_MISSES);
  return (0, import_chunk_24EZD4UY.paragraphs)(
    advice(report),
    (0, import_chunk_24EZD4UY.titled)("Issues that would have finished in one pass", budgets),
    (0, import_chunk_24EZD4UY.titled)(`${passes(report.passes)} ${from}`, draw(figures(report))),
    section(
      "How passes ended",
      ["Ending", "Cause", "Passes"],
      endings.map((row) => [row.ending, row.cause ?? "", String(row.passes)])
    ),
    section(
      "Why saved work was refused",
      ["Reason", "Passes"],
      refusals.map((row) => [row.reason, String(row.passes)])
    ),
    section(
      `${latest.length < nearMisses.length ? "The latest near" : "Near"} misses: passes that used over 80% of their budget`,
      ["Issue", "Used", "Budget"],
      latest.map(({ issue, used, budget }) => [`#${issue}`, time(used), time(budget)])
    ),
    strangers,
    QUIET
  );
}
function chart({ budgets, issues }) {
  return [
    "```mermaid",
    '%%{init: {"xyChart": {"width": 420, "height": 280}, "themeVariables": {"xyChart": {"plotColorPalette": "#2f81f7"}}}}%%',
    "xychart-beta",
    `  x-axis "Budget" [${budgets.map(({ budget }) => `"${minutes(budget)}"`).join(", ")}]`,
    '  y-axis "% of finished issues" 0 --> 100',
    `  bar [${budgets.map((row) => share(row.issues, issues.timed)).join(", ")}]`,
    "```"
  ].join("\n");
}
function columns(rows) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const line = (row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  ");
  return rows.map((row) => `  ${line(row)}`.trimEnd()).join("\n");
}
function renderReportSummary(report) {
  return layOut(report, report.budgets.length > 0 && chart(report), ([header, ...rows]) => (0, import_chunk_24EZD4UY.table)(header, rows));
}
function renderReportText(report) {
  const { timed } = report.issues;
  const rows = report.budgets.map(({ budget, issues }) => [
    minutes(budget),
    String(issues),
    `${share(issues, timed)}%`
  ]);
  return layOut(report, rows.length > 0 && columns([["Budget", "Issues", "Share"], ...rows]), columns);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  readReport,
  renderReportSummary,
  renderReportText
});
