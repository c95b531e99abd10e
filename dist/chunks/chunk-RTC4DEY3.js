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
  DAY: () => DAY,
  EXIT_CODES: () => EXIT_CODES,
  HOUR: () => HOUR,
  MINUTE: () => MINUTE,
  Problem: () => Problem,
  SECOND: () => SECOND,
  badInput: () => badInput,
  code: () => code,
  codeBlock: () => codeBlock,
  codeList: () => codeList,
  count: () => count,
  describeDuration: () => describeDuration,
  describeFailure: () => describeFailure,
  explain: () => explain,
  fenced: () => fenced,
  hasCode: () => hasCode,
  oneLine: () => oneLine,
  parseDuration: () => parseDuration,
  quoteError: () => quoteError,
  shortId: () => shortId,
  shorten: () => shorten,
  withoutCommands: () => withoutCommands
});
module.exports = __toCommonJS(stdin_exports);
var BREAK = "\u200B";
function oneLine(text) {
  return text.replace(
    /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu,
    (character) => character === "\n" ? "\\n" : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`
  );
}
function shorten(text, length) {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(new RegExp("\\p{Cs}$", "u"), "")}\u2026`;
}
var inertly = (text) => text.replace(/#(?=#\[)|<(?=!--|\/?details)|-(?=->)|@(?=\w)/g, `$&${BREAK}`);
function code(text, length = 200) {
  const inert = inertly(shorten(oneLine(text), length));
  const fence = "`".repeat(Math.max(0, ...(inert.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  const pad = inert === "" || fence.length > 1 ? " " : "";
  return `${fence}${pad}${inert}${pad}${fence}`;
}
function fenced(language, raw) {
  const text = raw.replace(/(`{20})`+/g, "$1");
  const fence = "`".repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2) + 1);
  return `${fence}${language}
${text}
${fence}`;
}
function codeBlock(text, language = "text") {
  const lines = text.split(/\r\n?|\n/).map((line) => line.replaceAll("	", "  ").replace(/[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, ""));
  return fenced(language, withoutCommands(inertly(lines.join("\n"))));
}
function codeList(items, most = 5) {
  const shown = items.slice(0, most).map((item) => code(item));
  return shown.join(", ") + (items.length > most ? ` and ${count(items.length - most, "other")}` : "");
}
function count(amount, noun, plural = `${noun}s`) {
  return `${String(amount).replace(/\B(?=(\d{3})+$)/g, ",")} ${amount === 1 ? noun : plural}`;
}
var shortId = (commit) => commit.slice(0, 7);
function withoutCommands(text) {
  return text.replace(/^([^\S\r\n]*)::/gm, "$1\\::").replaceAll("##[", "##\\[");
}
var EXIT_CODES = {
  ok: { code: 0, meaning: "Done." },
  failed: { code: 1, meaning: "The gate is closed, the document is invalid, or the command could not do its job." },
  usage: { code: 2, meaning: "A flag, argument or text was refused. Nothing was changed." },
  stopped: { code: 3, meaning: "The agent was not started. The output says why." },
  unsaved: { code: 4, meaning: "Work could not be saved." },
  noPass: { code: 5, meaning: "The command needs a started pass, and there is none. `gate` reports that as closed." },
  running: { code: 10, meaning: "The task is already running." },
  alreadyDone: { code: 11, meaning: "The task or effect is already done. Do not repeat it." },
  needsRetry: { code: 12, meaning: "The task failed, was interrupted or was dropped. Use `task retry`." },
  uncertain: { code: 13, meaning: "The effect was begun and not confirmed. Check before repeating it." },
  unknownId: { code: 14, meaning: "No such task, effect, note or review thread is open." },
  deadline: { code: 124, meaning: "The agent was stopped at the deadline." },
  notFound: { code: 127, meaning: "The program after `--` could not be started." }
};
var Problem = class extends Error {
  constructor(message, exit = "failed") {
    super(message);
    this.exit = exit;
  }
  exit;
};
var badInput = (message) => new Problem(message, "usage");
var isExpected = (error) => error instanceof Problem || error instanceof Error && "syscall" in error;
var quoteError = (error) => code(error instanceof Error ? error.message : String(error), 400);
function explain(error) {
  if (!isExpected(error)) throw error;
  return error instanceof Problem ? error.message : quoteError(error);
}
function describeFailure(error) {
  if (isExpected(error)) return explain(error);
  const stack = error instanceof Error ? error.stack ?? error.message : String(error);
  return `This is a bug in Checkpoint Resume. Please report it, with this:
${stack}`;
}
function hasCode(error, ...codes) {
  return error instanceof Error && "code" in error && codes.includes(String(error.code));
}
var SECOND = 1e3;
var MINUTE = 60 * SECOND;
var HOUR = 60 * MINUTE;
var DAY = 24 * HOUR;
var UNITS = [
  [/^(s|secs?|seconds?)$/, SECOND],
  [/^(m|mins?|minutes?)$/, MINUTE],
  [/^(h|hrs?|hours?)$/, HOUR],
  [/^(d|days?)$/, DAY],
  [/^(w|wks?|weeks?)$/, 7 * DAY]
];
var NUMBER = String.raw`(?:\d+(?:\.\d+)?|\.\d+)`;
var ISO = new RegExp(`^p((?:${NUMBER}[wd])*)(?:t((?:${NUMBER}[hms])+))?$`);
var PART = new RegExp(`(${NUMBER}) ?([a-z]+)\\.?(?:,? (?:and )?)?`, "gy");
var ACCEPTED = "Write a duration such as 45m, 1h30m, 1.5h, 2700s, 3 days or PT45M.";
function parseDuration(typed) {
  const text = typed.trim().toLowerCase().replace(/\s+/g, " ");
  if (text === "0") return 0;
  if (text.length > 60) throw badInput(ACCEPTED);
  if (new RegExp(`^${NUMBER}$`).test(text)) {
    const readings = `${text} days, ${text} minutes or ${text} seconds`;
    throw badInput(`It has no unit, so it could mean ${readings}. Write ${text}d, ${text}m or ${text}s.`);
  }
  const iso = ISO.exec(text);
  const plain = iso ? `${iso[1] ?? ""}${iso[2] ?? ""}` : text;
  const parts = [...plain.matchAll(PART)];
  if (parts.length === 0 || parts.map(([whole]) => whole).join("") !== plain) throw badInput(ACCEPTED);
  let total = 0;
  let previous = Infinity;
  for (const [, amount, name = ""] of parts) {
    const unit = UNITS.find(([pattern]) => pattern.test(name))?.[1];
    if (unit === void 0 || unit >= previous) throw badInput(ACCEPTED);
    total += Number(amount) * unit;
    previous = unit;
  }
  if (total > 3650 * DAY) throw badInput("The longest duration is 3650 days.");
  return Math.round(total);
}
function describeDuration(milliseconds) {
  let rest = Math.max(0, milliseconds);
  const amounts = Object.entries({ day: DAY, hour: HOUR, minute: MINUTE, second: SECOND }).map(([name, unit]) => {
    const amount = Math.floor(rest / unit);
    rest -= amount * unit;
    return amount > 0 ? count(amount, name) : "";
  });
  const first = amounts.findIndex(Boolean);
  return first < 0 ? "0 seconds" : amounts.slice(first, first + 2).join(" ").trim();
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  DAY,
  EXIT_CODES,
  HOUR,
  MINUTE,
  Problem,
  SECOND,
  badInput,
  code,
  codeBlock,
  codeList,
  count,
  describeDuration,
  describeFailure,
  explain,
  fenced,
  hasCode,
  oneLine,
  parseDuration,
  quoteError,
  shortId,
  shorten,
  withoutCommands
});
