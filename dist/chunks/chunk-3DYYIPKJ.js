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
  EXIT_CODES: () => EXIT_CODES,
  KnownSecrets: () => KnownSecrets,
  Log: () => Log,
  Problem: () => Problem,
  SHORTEST_SECRET: () => SHORTEST_SECRET,
  SecretValues: () => SecretValues,
  badInput: () => badInput,
  code: () => code,
  codeList: () => codeList,
  count: () => count,
  describeFailure: () => describeFailure,
  explain: () => explain,
  fileName: () => fileName,
  findShapes: () => findShapes,
  foldersOf: () => foldersOf,
  hasCode: () => hasCode,
  isSafePath: () => isSafePath,
  isWithin: () => isWithin,
  oneLine: () => oneLine,
  passwordIn: () => passwordIn,
  secretsInEnvironment: () => secretsInEnvironment,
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
function code(text, length = 200) {
  const inert = shorten(oneLine(text), length).replace(/#(?=#\[)|<(?=!--)|-(?=->)|@(?=\w)/g, `$&${BREAK}`);
  const fence = "`".repeat(Math.max(0, ...(inert.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  const pad = inert === "" || fence.length > 1 ? " " : "";
  return `${fence}${pad}${inert}${pad}${fence}`;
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
  stopped: { code: 3, meaning: "The verdict is `stop`. The agent did not run." },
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
var TOKENS = [
  /sk-ant-[a-z]{3,8}\d\d-[\w-]{32,300}/,
  /sk-(?:proj|svcacct|admin|or-v1)-[\w-]{32,300}/,
  /gh[pousr]_[A-Za-z0-9]{36,255}/,
  /ghs_\d{1,12}_eyJ[\w.-]{40,2000}/,
  /github_pat_\w{50,255}/,
  /glpat-[\w-]{20,100}/,
  /(?:AKIA|ASIA)(?![A-Z0-9]{9}EXAMPLE)[A-Z0-9]{16}(?![A-Za-z0-9])/,
  /AIza[\w-]{35}(?![\w-])/,
  /ya29\.[\w-]{50,2000}/,
  /xox[abeprs]-\d[\w-]{20,200}/,
  /[sr]k_live_[A-Za-z0-9]{20,200}/,
  /npm_[A-Za-z0-9]{36}/,
  /pypi-AgE[\w-]{50,500}/,
  /hf_[A-Za-z]{34}(?![A-Za-z])/,
  /xai-[A-Za-z0-9]{60,120}/,
  /gsk_[A-Za-z0-9]{48,60}/,
  /AGE-SECRET-KEY-1[A-Z0-9]{58}/
];
var PRIVATE_KEY = /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----[\w\s+/=\\:,.-]{60,8000}?-----END [A-Z ]{0,30}-----/;
var SHAPES = new RegExp(
  `(?:(?<![A-Za-z0-9])|(?<=\\\\[nrt]))(?:${TOKENS.map(({ source }) => source).join("|")})|${PRIVATE_KEY.source}`,
  "g"
);
var findShapes = (text) => text.match(SHAPES) ?? [];
var hideShapes = (text) => text.replace(SHAPES, "***");
var SHORTEST_SECRET = 4;
var SECRET_VARIABLE = /(TOKEN|SECRET(KEY)?|PASSWORD|PASSWD|PASSPHRASE|APIKEY|(^|_)(CREDENTIALS?|KEY|PAT|AUTH))(_|$)|((^|_|SSH)PASS|_PWD|WEBHOOK(_URL)?)$/i;
var POINTS_AT_SECRET = /_(FILE|PATH|DIR|URL|URI|SOCK|NAME|TYPE|METHOD|HOST|DOMAIN|ENDPOINT|ISSUER|PROVIDER|ID|\d+)$|^CACHE_|_CACHE_/i;
function passwordIn(url) {
  return /^[a-z][\w+.-]*:\/\/[^\s/:@]*:([^\s/@]{8,})@/i.exec(url)?.slice(1) ?? [];
}
function secretsInEnvironment(environment) {
  return Object.entries(environment).flatMap(([name, value = ""]) => {
    const pointer = POINTS_AT_SECRET.test(name) && !/(TOKEN|SECRET|API_?KEY|PASSWORD)_\d+$|WEBHOOK_URL$/i.test(name);
    if (!SECRET_VARIABLE.test(name) || pointer) return passwordIn(value);
    const lines = value.split(/\r?\n/).map((line) => line.trim());
    const isPath = (line) => /^((\/|~\/|\.\/)[a-z._][\w.-]*\/|[A-Za-z]:\\)/.test(line);
    return lines.filter((line) => line.length >= 8 && !isPath(line) && !/^-----|^[a-z]{1,12}$/i.test(line));
  });
}
function base64Forms(value) {
  const bytes = Buffer.from(value);
  return [0, 1, 2].map((skip) => bytes.subarray(skip, skip + Math.floor((bytes.length - skip) / 3) * 3).toString("base64")).filter((form) => form.length >= 12);
}
var SecretValues = class {
  forms;
  constructor(values) {
    const forms = values.filter((value) => value.length >= SHORTEST_SECRET).flatMap((value) => [
      value,
      encodeURIComponent(value),
      JSON.stringify(value).slice(1, -1),
      ...base64Forms(value)
    ]);
    this.forms = [...new Set(forms)];
  }
  foundIn(text) {
    return this.forms.filter((form) => text.includes(form));
  }
  /** Also hides anything shaped like a token. */
  redact(text) {
    const spans = [];
    for (const form of this.forms) {
      for (let at = text.indexOf(form); at >= 0; at = text.indexOf(form, at + 1)) spans.push([at, at + form.length]);
    }
    let [shown, reached] = ["", 0];
    for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
      if (start >= reached) shown += `${text.slice(reached, start)}***`;
      reached = Math.max(reached, end);
    }
    return hideShapes(shown + text.slice(reached));
  }
};
var KnownSecrets = class {
  plain = /* @__PURE__ */ new Set();
  encoded = new SecretValues([]);
  get values() {
    return this.encoded;
  }
  add(values) {
    const before = this.plain.size;
    for (const value of values) this.plain.add(value);
    if (this.plain.size > before) this.encoded = new SecretValues([...this.plain]);
  }
  redact = (text) => this.encoded.redact(text);
};
var Log = class {
  constructor(sink, redact) {
    this.sink = sink;
    this.redact = redact;
  }
  sink;
  redact;
  /** Each is given once, and repeated in the notice. */
  warnings = /* @__PURE__ */ new Set();
  info(text) {
    this.sink.info(this.redact(text));
  }
  progress(text) {
    this.sink.progress(this.redact(text));
  }
  warn(text) {
    const safe = this.redact(text);
    if (!this.warnings.has(safe)) this.sink.warning(safe);
    this.warnings.add(safe);
  }
  error(text) {
    this.sink.error(this.redact(text));
  }
  /** For a step whose failure must not stop the rest: it becomes a warning, and the result is undefined. */
  async attempt(what, step) {
    try {
      return await step();
    } catch (error) {
      this.warn(`Could not ${what}: ${explain(error).replace(/\.$/, "")}.`);
      return void 0;
    }
  }
};
function namesGitFolder(segment) {
  const plain = segment.replace(/[\u200c-\u200f\u202a-\u202e\u206a-\u206f\ufeff]/g, "");
  return /^(\.git|git~1)[. ]*(:|$)/i.test(plain);
}
function isSafePath(path) {
  return path.split("/").every((segment) => segment !== "" && segment !== ".") && path.split(/[/\\]/).every((segment) => segment !== ".." && !namesGitFolder(segment));
}
var isWithin = (path, folder) => path === folder || path.startsWith(`${folder}/`);
function foldersOf(path) {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}
var fileName = (path) => path.slice(path.lastIndexOf("/") + 1);
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  EXIT_CODES,
  KnownSecrets,
  Log,
  Problem,
  SHORTEST_SECRET,
  SecretValues,
  badInput,
  code,
  codeList,
  count,
  describeFailure,
  explain,
  fileName,
  findShapes,
  foldersOf,
  hasCode,
  isSafePath,
  isWithin,
  oneLine,
  passwordIn,
  secretsInEnvironment,
  shortId,
  shorten,
  withoutCommands
});
