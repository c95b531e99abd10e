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
  AGENTS: () => AGENTS,
  Saver: () => Saver,
  agentState: () => agentState,
  checkpointName: () => checkpointName,
  goesOnFrom: () => goesOnFrom,
  holdsMoreThan: () => holdsMoreThan,
  isProgramOf: () => isProgramOf,
  laterAndUnpublished: () => laterAndUnpublished,
  mayBeSwapped: () => mayBeSwapped,
  notSaved: () => notSaved,
  optionally: () => optionally,
  placeSession: () => placeSession,
  readProgress: () => readProgress,
  readSetAside: () => readSetAside,
  readWorkspace: () => readWorkspace,
  recordVerify: () => recordVerify,
  requestSave: () => requestSave,
  restoreConversation: () => restoreConversation,
  restoredOnlyIn: () => restoredOnlyIn,
  save: () => save,
  saveAndTell: () => saveAndTell,
  sealedAndLater: () => sealedAndLater,
  servingSaves: () => servingSaves,
  sessionsOf: () => sessionsOf,
  watchingVerify: () => watchingVerify,
  workToSave: () => workToSave
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_TX4O6S27 = require("./chunk-TX4O6S27.js");
var import_chunk_JI5TLW4E = require("./chunk-JI5TLW4E.js");
var import_chunk_ALHOB73G = require("./chunk-ALHOB73G.js");
var import_chunk_DAUDYQXB = require("./chunk-DAUDYQXB.js");
var import_chunk_M4S3UJXQ = require("./chunk-M4S3UJXQ.js");
var import_chunk_3NWPRLQC = require("./chunk-3NWPRLQC.js");
var import_chunk_MYRB42Q6 = require("./chunk-MYRB42Q6.js");
var import_chunk_TLYWLRHR = require("./chunk-TLYWLRHR.js");
var import_chunk_RMVYMTRI = require("./chunk-RMVYMTRI.js");
var import_chunk_24EZD4UY = require("./chunk-24EZD4UY.js");
var import_chunk_VI634REA = require("./chunk-VI634REA.js");
var import_chunk_5PP7YP2D = require("./chunk-5PP7YP2D.js");
var import_chunk_XQQVUU2G = require("./chunk-XQQVUU2G.js");
var import_chunk_CYGGNZMF = require("./chunk-CYGGNZMF.js");
var import_chunk_IMFA67FB = require("./chunk-IMFA67FB.js");
var import_chunk_OWYEN6GX = require("./chunk-OWYEN6GX.js");
var import_chunk_FZVOAD6O = require("./chunk-FZVOAD6O.js");
var import_chunk_RTC4DEY3 = require("./chunk-RTC4DEY3.js");
var import_node_crypto = require("node:crypto");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var import_promises = require("node:timers/promises");
var import_node_os = require("node:os");
var import_node_path2 = require("node:path");
var import_node_path3 = require("node:path");
var import_node_fs2 = require("node:fs");
var import_node_util = require("node:util");
var import_node_os2 = require("node:os");
var import_node_path4 = require("node:path");
var import_node_os3 = require("node:os");
var import_node_path5 = require("node:path");
var import_node_fs3 = require("node:fs");
var import_node_os4 = require("node:os");
var import_node_path6 = require("node:path");
var import_node_url = require("node:url");
var import_node_crypto2 = require("node:crypto");
var import_node_zlib = require("node:zlib");
var import_node_fs4 = require("node:fs");
var import_node_path7 = require("node:path");
var import_node_path8 = require("node:path");
var import_node_fs5 = require("node:fs");
var isProgramOf = (agent, program) => (0, import_node_path3.basename)(program).replace(/\.(exe|cmd|js)$/i, "") === agent.program;
var hasFlag = (args, ...flags) => args.some((arg) => flags.includes(arg.replace(/=.*/s, "")));
function withFlags({ args, input }, flags) {
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  return { args: args.toSpliced(end, 0, ...flags), input };
}
var commandLine = ({ command }) => process.platform === "win32" ? command.map((word) => `"${word}"`).join(" ") : `${(0, import_chunk_TLYWLRHR.shellWords)(command)} 2>/dev/null || true`;
function hookSettings(hook, events, unit) {
  const hooks = [{ type: "command", command: commandLine(hook), timeout: Math.ceil(hook.timeout / unit) }];
  return { hooks: Object.fromEntries(events.map((event) => [event, [{ hooks }]])) };
}
var Settings = (0, import_chunk_5PP7YP2D.looseObject)({ hooks: (0, import_chunk_5PP7YP2D.record)((0, import_chunk_5PP7YP2D.string)(), (0, import_chunk_5PP7YP2D.array)((0, import_chunk_5PP7YP2D.unknown)())).optional() });
var Group = (0, import_chunk_5PP7YP2D.object)({ hooks: (0, import_chunk_5PP7YP2D.tuple)([(0, import_chunk_5PP7YP2D.object)({ command: (0, import_chunk_5PP7YP2D.string)() })]) });
var OUR_COMMAND = /hook\.js['"]? ['"]?(.+[\\/]checkpoint-resume-\w+[\\/]pass-\w+)/;
function isOursToRemove(group, hook) {
  const command = Group.safeParse(group).data?.hooks[0].command ?? "";
  const folder = OUR_COMMAND.exec(command)?.[1]?.replaceAll(`'\\''`, "'");
  return command === commandLine(hook) || folder !== void 0 && !(0, import_chunk_FZVOAD6O.statIfPresent)(folder);
}
function setHooksIn(file, backup, hook, ours) {
  const path = (0, import_chunk_FZVOAD6O.ifPresent)(() => (0, import_node_fs2.realpathSync)(file)) ?? file;
  const text = (0, import_chunk_FZVOAD6O.readIfPresent)(path);
  const { data: settings } = Settings.safeParse(text?.trim() ? (0, import_chunk_FZVOAD6O.parseJson)(text) : {});
  if (!settings) throw new import_chunk_RTC4DEY3.Problem(`${(0, import_chunk_RTC4DEY3.code)(file)} is not a JSON file of hooks, so it was left as it is. Mend it`);
  const before = settings.hooks ?? {};
  const hooks = Object.keys({ ...before, ...ours }).flatMap((event) => {
    const groups = [...(before[event] ?? []).filter((group) => !isOursToRemove(group, hook)), ...ours[event] ?? []];
    return groups.length > 0 || before[event]?.length === 0 ? [[event, groups]] : [];
  });
  const after = { ...settings, hooks: Object.fromEntries(hooks) };
  if ((0, import_node_util.isDeepStrictEqual)(after.hooks, before)) return;
  if (text !== void 0) (0, import_chunk_FZVOAD6O.createFile)(backup, text);
  const original = (0, import_chunk_FZVOAD6O.readIfPresent)(backup);
  const asItWas = original !== void 0 && (0, import_node_util.isDeepStrictEqual)(after, { hooks: {}, ...(0, import_chunk_FZVOAD6O.parseJson)(original) ?? {} });
  const mode = (0, import_chunk_FZVOAD6O.statIfPresent)(path)?.mode;
  if (!asItWas && (0, import_node_util.isDeepStrictEqual)(after, { hooks: {} })) {
    (0, import_chunk_FZVOAD6O.remove)(path);
    return;
  }
  (0, import_chunk_FZVOAD6O.replaceFile)(path, asItWas ? original : `${JSON.stringify(after, void 0, 2)}
`);
  if (mode !== void 0) (0, import_node_fs2.chmodSync)(path, mode);
}
function* recordsIn(content) {
  for (let start = 0; start < content.length; ) {
    const found = content.indexOf("\n", start);
    const end = found < 0 ? content.length : found;
    const record2 = (0, import_chunk_FZVOAD6O.parseJson)(content.toString("utf8", start, end));
    if (record2 !== void 0) yield record2;
    start = end + 1;
  }
}
var matching = (shape, records) => records.flatMap((record2) => {
  const parsed = shape.safeParse(record2);
  return parsed.success ? [parsed.data] : [];
});
var tokens = (0, import_chunk_5PP7YP2D.number)().catch(0);
var Message = (0, import_chunk_5PP7YP2D.object)({ type: (0, import_chunk_5PP7YP2D.literal)("user"), sessionId: (0, import_chunk_5PP7YP2D.string)(), cwd: (0, import_chunk_5PP7YP2D.string)(), timestamp: (0, import_chunk_5PP7YP2D.string)() });
var Reply = (0, import_chunk_5PP7YP2D.object)({
  type: (0, import_chunk_5PP7YP2D.literal)("assistant"),
  message: (0, import_chunk_5PP7YP2D.object)({
    id: (0, import_chunk_5PP7YP2D.string)(),
    // Errors, and the filler after an interrupted call, are written as replies too.
    model: (0, import_chunk_5PP7YP2D.string)().refine((model) => model !== "<synthetic>"),
    usage: (0, import_chunk_5PP7YP2D.object)({
      input_tokens: tokens,
      cache_creation_input_tokens: tokens,
      cache_read_input_tokens: tokens,
      output_tokens: tokens
    })
  })
});
var Total = (0, import_chunk_5PP7YP2D.object)({
  type: (0, import_chunk_5PP7YP2D.literal)("cost-state"),
  totalCostUSD: (0, import_chunk_5PP7YP2D.number)(),
  modelUsage: (0, import_chunk_5PP7YP2D.record)(
    (0, import_chunk_5PP7YP2D.string)(),
    (0, import_chunk_5PP7YP2D.object)({
      inputTokens: tokens,
      cacheCreationInputTokens: tokens,
      cacheReadInputTokens: tokens,
      outputTokens: tokens
    })
  )
});
var LastWord = (0, import_chunk_5PP7YP2D.union)([
  (0, import_chunk_5PP7YP2D.object)({ attachment: (0, import_chunk_5PP7YP2D.object)({ type: (0, import_chunk_5PP7YP2D.literal)("max_turns_reached") }) }),
  (0, import_chunk_5PP7YP2D.object)({
    type: (0, import_chunk_5PP7YP2D.literal)("assistant"),
    error: (0, import_chunk_5PP7YP2D.string)().optional(),
    apiErrorParams: (0, import_chunk_5PP7YP2D.object)({ rate_limit_info: (0, import_chunk_5PP7YP2D.object)({ resetsAt: (0, import_chunk_5PP7YP2D.number)() }) }).optional().catch(void 0)
  })
]);
var OWN_SESSION = ["--resume", "-r", "--continue", "-c", "--session-id", "--from-pr", "--no-session-persistence"];
var claudeCode = {
  title: "Claude Code",
  program: "claude",
  hasStopHook: true,
  hooksNeed: "`--bare` and `disableAllHooks` turn them off, and the agent needs `CLAUDE_CODE_PLUGIN_DIRS` as we set it",
  home: (env) => env.CLAUDE_CONFIG_DIR ?? (0, import_node_path2.join)((0, import_node_os.homedir)(), ".claude"),
  installHooks({ folder }, hook, env) {
    const plugin = (0, import_node_path2.join)(folder, "plugin");
    const settings = hookSettings(hook, ["PostToolUse", "PostToolUseFailure", "Stop"], import_chunk_RTC4DEY3.SECOND);
    (0, import_chunk_FZVOAD6O.replaceFile)((0, import_node_path2.join)(plugin, ".claude-plugin", "plugin.json"), JSON.stringify({ name: "checkpoint-resume" }));
    (0, import_chunk_FZVOAD6O.replaceFile)((0, import_node_path2.join)(plugin, "hooks", "hooks.json"), JSON.stringify(settings));
    const others = (env.CLAUDE_CODE_PLUGIN_DIRS ?? "").split(import_node_path2.delimiter).filter((path) => path && path !== plugin);
    return { CLAUDE_CODE_PLUGIN_DIRS: [...others, plugin].join(import_node_path2.delimiter) };
  },
  // Entering a worktree moves the file to another project's folder.
  sessionFiles: ({ home }) => (0, import_chunk_CYGGNZMF.filesMatching)((0, import_node_path2.join)(home, "projects"), [/./, /^[\da-f-]{36}\.jsonl$/]),
  beginning(record2, { workspace }) {
    const { data } = Message.safeParse(record2);
    return data && (0, import_chunk_CYGGNZMF.isInside)(data.cwd, workspace) ? { id: data.sessionId, at: Date.parse(data.timestamp) } : void 0;
  },
  restore({ home, workspace }, id, content) {
    const project = workspace.replace(/[^a-z\d]/gi, "-").slice(0, 200);
    return { path: (0, import_chunk_CYGGNZMF.writeSession)((0, import_node_path2.join)(home, "projects", project, `${id}.jsonl`), content) };
  },
  resumeArgs: (_, { id }) => ["--resume", id],
  resume: (call, flags) => hasFlag(call.args, ...OWN_SESSION) ? void 0 : withFlags(call, flags),
  replies: (records) => new Map(
    matching(Reply, records).map(({ message: { id, usage } }) => {
      const input = usage.input_tokens + usage.cache_creation_input_tokens + usage.cache_read_input_tokens;
      return [id, { input, output: usage.output_tokens }];
    })
  ),
  total(records) {
    const total = matching(Total, records).at(-1);
    if (!total) return void 0;
    const usage = { input: 0, output: 0, cost: total.totalCostUSD };
    for (const model of Object.values(total.modelUsage)) {
      usage.input += model.inputTokens + model.cacheCreationInputTokens + model.cacheReadInputTokens;
      usage.output += model.outputTokens;
    }
    return usage;
  },
  ending(records) {
    const last = matching(LastWord, records).at(-1);
    if (!last) return void 0;
    if ("attachment" in last) return { cause: "turn-limit" };
    if (last.error === "authentication_failed" || last.error === "billing_error") return { cause: "auth-failed" };
    if (last.error !== "rate_limit") return void 0;
    const resetsAt = last.apiErrorParams?.rate_limit_info.resetsAt;
    return { cause: "usage-limit", resetsAt: resetsAt && resetsAt * import_chunk_RTC4DEY3.SECOND };
  }
};
var Meta = (0, import_chunk_5PP7YP2D.object)({
  type: (0, import_chunk_5PP7YP2D.literal)("session_meta"),
  // A subagent's `source` is an object.
  payload: (0, import_chunk_5PP7YP2D.object)({ id: (0, import_chunk_5PP7YP2D.string)(), cwd: (0, import_chunk_5PP7YP2D.string)(), timestamp: (0, import_chunk_5PP7YP2D.string)(), source: (0, import_chunk_5PP7YP2D.string)() })
});
var Tokens = (0, import_chunk_5PP7YP2D.object)({ input_tokens: (0, import_chunk_5PP7YP2D.number)(), output_tokens: (0, import_chunk_5PP7YP2D.number)() });
var Count = (0, import_chunk_5PP7YP2D.object)({
  payload: (0, import_chunk_5PP7YP2D.object)({ info: (0, import_chunk_5PP7YP2D.object)({ total_token_usage: Tokens, last_token_usage: Tokens }) })
});
var Window = (0, import_chunk_5PP7YP2D.object)({ used_percent: (0, import_chunk_5PP7YP2D.number)(), resets_at: (0, import_chunk_5PP7YP2D.number)() }).optional().catch(void 0);
var Limits = (0, import_chunk_5PP7YP2D.object)({ payload: (0, import_chunk_5PP7YP2D.object)({ rate_limits: (0, import_chunk_5PP7YP2D.object)({ primary: Window, secondary: Window }) }) });
var TurnEnd = (0, import_chunk_5PP7YP2D.object)({
  payload: (0, import_chunk_5PP7YP2D.object)({ type: (0, import_chunk_5PP7YP2D.literal)("task_complete"), error: (0, import_chunk_5PP7YP2D.object)({ codex_error_info: (0, import_chunk_5PP7YP2D.unknown)() }).nullish() })
});
var TAKES_VALUE = /^(-[cimpsCo]|--(config|enable|disable|env|remote(-auth-token-env)?|image|model|local-provider|profile|sandbox|cd|add-dir|thread-source|cyber-access-program|output-(schema|last-message)|color))$/;
function resume({ args, input }, resumeArgs) {
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  const isWord = (arg, at) => at > end || (arg === "-" || !arg.startsWith("-")) && !TAKES_VALUE.test(args[at - 1] ?? "");
  const [command = "", prompt, ...more] = args.filter(isWord);
  const ownSession = ["resume", "fork", "review"].includes(prompt ?? "") || hasFlag(args, "--ephemeral");
  if (!["exec", "e"].includes(command) || ownSession || more.length > 0) return void 0;
  const commandAt = args.findIndex(isWord);
  const flags = args.filter((arg, at) => at === commandAt || at !== end && !isWord(arg, at));
  return {
    args: [...flags, ...hasFlag(flags, "-C", "--cd") ? resumeArgs.slice(2) : resumeArgs],
    input: [prompt === "-" ? "" : prompt, input].filter(Boolean).join("\n\n")
  };
}
var sessionFiles = ({ home }) => (0, import_chunk_CYGGNZMF.filesMatching)((0, import_node_path4.join)(home, "sessions"), [/^\d+$/, /^\d+$/, /^\d+$/, /^rollout-.*\.jsonl$/]);
function setHooks({ home, folder }, hook, ours) {
  setHooksIn((0, import_node_path4.join)(home, "hooks.json"), (0, import_node_path4.join)(folder, "their-hooks.json"), hook, ours);
}
var codex = {
  title: "Codex",
  program: "codex",
  hasStopHook: true,
  hooksNeed: "Codex skips them unless it is given `--dangerously-bypass-hook-trust`",
  home: (env) => env.CODEX_HOME ?? (0, import_node_path4.join)((0, import_node_os2.homedir)(), ".codex"),
  installHooks(place, hook) {
    setHooks(place, hook, hookSettings(hook, ["PostToolUse", "Stop"], import_chunk_RTC4DEY3.SECOND).hooks);
    return {};
  },
  removeHooks(place, hook) {
    setHooks(place, hook, {});
  },
  sessionFiles,
  beginning(record2, { workspace }) {
    const meta = Meta.safeParse(record2).data?.payload;
    return meta && (0, import_chunk_CYGGNZMF.isInside)(meta.cwd, workspace) ? { id: meta.id, at: Date.parse(meta.timestamp) } : void 0;
  },
  restore(place, id, content) {
    const now = (/* @__PURE__ */ new Date()).toISOString().slice(0, 19).replaceAll(":", "-");
    const path = sessionFiles(place).find((file) => file.endsWith(`-${id}.jsonl`)) ?? (0, import_node_path4.join)(place.home, "sessions", ...now.slice(0, 10).split("-"), `rollout-${now}-${id}.jsonl`);
    return { path: (0, import_chunk_CYGGNZMF.writeSession)(path, content) };
  },
  // Without -C it would go back to the folder of the earlier pass.
  resumeArgs: ({ workspace }, { id }) => ["-C", workspace, "resume", id, "-"],
  resume,
  // A count is repeated when only the limits change, and the running total tells.
  replies: (records) => new Map(
    matching(Count, records).map(({ payload: { info } }) => [
      `${matching(Meta, records.slice(0, 1))[0]?.payload.id ?? ""} ${JSON.stringify(info.total_token_usage)}`,
      { input: info.last_token_usage.input_tokens, output: info.last_token_usage.output_tokens }
    ])
  ),
  ending(records) {
    const error = JSON.stringify(matching(TurnEnd, records).at(-1)?.payload.error?.codex_error_info ?? "");
    if (/"unauthorized"|"http_status_code":401\b/.test(error)) return { cause: "auth-failed" };
    if (!/"usage_limit_exceeded"|"http_status_code":429\b/.test(error)) return void 0;
    const { primary, secondary } = matching(Limits, records).at(-1)?.payload.rate_limits ?? {};
    const resets = [primary, secondary].flatMap((limit) => limit && limit.used_percent >= 100 ? limit.resets_at : []);
    return { cause: "usage-limit", resetsAt: resets.length > 0 ? Math.max(...resets) * import_chunk_RTC4DEY3.SECOND : void 0 };
  }
};
var Header = (0, import_chunk_5PP7YP2D.object)({
  sessionId: (0, import_chunk_5PP7YP2D.string)(),
  projectHash: (0, import_chunk_5PP7YP2D.string)(),
  startTime: (0, import_chunk_5PP7YP2D.string)(),
  kind: (0, import_chunk_5PP7YP2D.literal)("main").optional()
});
var Reply2 = (0, import_chunk_5PP7YP2D.object)({
  id: (0, import_chunk_5PP7YP2D.string)(),
  type: (0, import_chunk_5PP7YP2D.literal)("gemini"),
  tokens: (0, import_chunk_5PP7YP2D.object)({ input: (0, import_chunk_5PP7YP2D.number)(), output: (0, import_chunk_5PP7YP2D.number)(), thoughts: (0, import_chunk_5PP7YP2D.number)().catch(0) })
});
var PREFIX = "checkpoint-resume-";
var extensionOf = ({ home }, { command }) => (0, import_node_path5.join)(home, "extensions", PREFIX + (0, import_chunk_FZVOAD6O.sha256)(command[2]).slice(0, 12));
function removeAbandoned({ home }) {
  for (const extension of (0, import_chunk_FZVOAD6O.listFolder)((0, import_node_path5.join)(home, "extensions")).filter((name) => name.startsWith(PREFIX))) {
    const pass = (0, import_chunk_FZVOAD6O.readIfPresent)((0, import_node_path5.join)(home, "extensions", extension, "pass"));
    if (pass && !(0, import_chunk_FZVOAD6O.statIfPresent)(pass)) (0, import_chunk_FZVOAD6O.remove)((0, import_node_path5.join)(home, "extensions", extension));
  }
}
var gemini = {
  title: "Gemini CLI",
  program: "gemini",
  hasStopHook: true,
  endsOnStderr: true,
  hooksNeed: "they are an extension, which `--extensions` or a setting may have turned off",
  home: (env) => (0, import_node_path5.join)(env.GEMINI_CLI_HOME ?? (0, import_node_os3.homedir)(), ".gemini"),
  // An extension of our own leaves the user's settings file, which may hold comments, as it is.
  installHooks(place, hook) {
    removeAbandoned(place);
    const folder = extensionOf(place, hook);
    const settings = hookSettings(hook, ["AfterTool", "AfterAgent"], 1);
    (0, import_chunk_FZVOAD6O.replaceFile)((0, import_node_path5.join)(folder, "pass"), hook.command[2]);
    (0, import_chunk_FZVOAD6O.replaceFile)((0, import_node_path5.join)(folder, "hooks", "hooks.json"), JSON.stringify(settings));
    (0, import_chunk_FZVOAD6O.replaceFile)((0, import_node_path5.join)(folder, "gemini-extension.json"), JSON.stringify({ name: (0, import_node_path5.basename)(folder), version: "1.0.0" }));
    return {};
  },
  removeHooks(place, hook) {
    (0, import_chunk_FZVOAD6O.remove)(extensionOf(place, hook));
  },
  sessionFiles: ({ home }) => (0, import_chunk_CYGGNZMF.filesMatching)((0, import_node_path5.join)(home, "tmp"), [/./, /^chats$/, /^session-.*\.jsonl$/]),
  beginning(record2, { workspace }) {
    const { data } = Header.safeParse(record2);
    return data?.projectHash === (0, import_chunk_FZVOAD6O.sha256)(workspace) ? { id: data.sessionId, at: Date.parse(data.startTime) } : void 0;
  },
  // It copies this file into a session with a new id.
  restore: ({ folder }, _, content) => ({ path: (0, import_chunk_CYGGNZMF.writeSession)((0, import_node_path5.join)(folder, "carried.jsonl"), content) }),
  resumeArgs: (_, { path }) => ["--session-file", path],
  resume: (call, flags) => hasFlag(call.args, "--resume", "-r", "--session-file", "--session-id") ? void 0 : withFlags(call, flags),
  replies: (records) => new Map(
    matching(Reply2, records).map(({ id, tokens: tokens2 }) => [
      id,
      { input: tokens2.input, output: tokens2.output + tokens2.thoughts }
    ])
  ),
  // With JSON output the exit code is the HTTP status, modulo 256. With text it is 1, and the last line has the status.
  ending(_, exit) {
    if (!exit) return void 0;
    const last = exit.stderr.split("An unexpected critical error occurred").slice(1).at(-1) ?? "";
    const hasStatus = (status) => exit.code === status % 256 || last.includes(`(Status: ${status})`);
    if (exit.code === 53) return { cause: "turn-limit" };
    if (hasStatus(429)) return { cause: "usage-limit" };
    const badKey = hasStatus(400) && /API key (not valid|expired)/.test(exit.stderr);
    return badKey || exit.code === 41 || hasStatus(401) || hasStatus(403) ? { cause: "auth-failed" } : void 0;
  }
};
var byWallClock = (time) => time && Date.now() + time - (0, import_chunk_OWYEN6GX.tick)();
var pluginSource = ({ command, wrapUpAt }, sessions) => `
import { execFile } from 'node:child_process';
import { appendFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';

const { command: [node, ...args], wrapUpAt = Infinity, sessions } = ${JSON.stringify({ command, wrapUpAt: byWallClock(wrapUpAt), sessions })};
const KEPT = /^(session\\.(created|updated|error)|message\\.(part\\.)?(updated|removed))$/;
const fileOf = (id) => join(sessions, id + '.jsonl');
const running = new Set();

function keep({ type, properties }) {
  const { sessionID, info, part, status } = properties;
  if (!KEPT.test(type) && status?.type !== 'retry') return;
  if (type === 'session.created' ? info.parentID : !existsSync(fileOf(sessionID))) return;
  // A running tool repeats all of its output with every new line.
  if (part?.state?.status === 'running') {
    if (running.has(part.id)) return;
    running.add(part.id);
  }
  appendFileSync(fileOf(sessionID), JSON.stringify({ type, ...properties }) + '\\n', { mode: 0o600 });
}

async function onEvent({ event }, client) {
  keep(event);
  const { sessionID, status } = event.properties;
  // It would otherwise sleep through the rest of the pass.
  if (status?.type === 'retry' && status.next > Math.max(wrapUpAt, Date.now() + 60_000)) {
    // An abort alone ends it with 0, as if it had finished.
    process.exitCode = 1;
    await client.session.abort({ path: { id: sessionID } });
  }
}

async function afterTool({ sessionID }, output) {
  const event = { hook_event_name: 'PostToolUse', agent_id: existsSync(fileOf(sessionID)) ? undefined : sessionID };
  const reply = await new Promise((resolve) => {
    const { stdin } = execFile(node, args, { timeout: 10_000 }, (_, stdout) => resolve(stdout));
    stdin.on('error', () => resolve('')).end(JSON.stringify(event));
  });
  if (reply) output.output += '\\n\\n' + JSON.parse(reply).hookSpecificOutput.additionalContext;
}

// A failure here would be the agent's. If nothing gets written, the end of the pass warns of it.
export const CheckpointResume = async ({ client }) => ({
  event: (input) => onEvent(input, client).catch(() => {}),
  'tool.execute.after': (input, output) => afterTool(input, output).catch(() => {}),
});
`;
var Config = (0, import_chunk_5PP7YP2D.looseObject)({ plugin: (0, import_chunk_5PP7YP2D.array)((0, import_chunk_5PP7YP2D.unknown)()).default([]) });
var SessionEvent = (0, import_chunk_5PP7YP2D.object)({
  type: (0, import_chunk_5PP7YP2D._enum)(["session.created", "session.updated"]),
  info: (0, import_chunk_5PP7YP2D.looseObject)({ id: (0, import_chunk_5PP7YP2D.string)(), time: (0, import_chunk_5PP7YP2D.looseObject)({ created: (0, import_chunk_5PP7YP2D.number)() }) })
});
var Message2 = (0, import_chunk_5PP7YP2D.object)({ type: (0, import_chunk_5PP7YP2D.literal)("message.updated"), info: (0, import_chunk_5PP7YP2D.looseObject)({ id: (0, import_chunk_5PP7YP2D.string)() }) });
var Part = (0, import_chunk_5PP7YP2D.object)({ part: (0, import_chunk_5PP7YP2D.looseObject)({ id: (0, import_chunk_5PP7YP2D.string)(), messageID: (0, import_chunk_5PP7YP2D.string)() }) });
var Removal = (0, import_chunk_5PP7YP2D.object)({ messageID: (0, import_chunk_5PP7YP2D.string)(), partID: (0, import_chunk_5PP7YP2D.string)().optional() });
var Step = (0, import_chunk_5PP7YP2D.object)({
  part: (0, import_chunk_5PP7YP2D.object)({
    id: (0, import_chunk_5PP7YP2D.string)(),
    type: (0, import_chunk_5PP7YP2D.literal)("step-finish"),
    cost: (0, import_chunk_5PP7YP2D.number)(),
    tokens: (0, import_chunk_5PP7YP2D.object)({
      input: (0, import_chunk_5PP7YP2D.number)(),
      output: (0, import_chunk_5PP7YP2D.number)(),
      reasoning: (0, import_chunk_5PP7YP2D.number)(),
      cache: (0, import_chunk_5PP7YP2D.object)({ read: (0, import_chunk_5PP7YP2D.number)(), write: (0, import_chunk_5PP7YP2D.number)() })
    })
  })
});
var LastWord2 = (0, import_chunk_5PP7YP2D.union)([
  Step,
  (0, import_chunk_5PP7YP2D.object)({ status: (0, import_chunk_5PP7YP2D.object)({ type: (0, import_chunk_5PP7YP2D.literal)("retry"), message: (0, import_chunk_5PP7YP2D.string)(), next: (0, import_chunk_5PP7YP2D.number)() }) }),
  (0, import_chunk_5PP7YP2D.object)({ error: (0, import_chunk_5PP7YP2D.object)({ name: (0, import_chunk_5PP7YP2D.literal)("ProviderAuthError") }) }),
  (0, import_chunk_5PP7YP2D.object)({ error: (0, import_chunk_5PP7YP2D.object)({ data: (0, import_chunk_5PP7YP2D.object)({ statusCode: (0, import_chunk_5PP7YP2D.number)() }) }) })
]);
var sessionsIn = ({ folder }) => (0, import_node_path6.join)(folder, "sessions");
function exported(records, directory) {
  const removed = new Set(matching(Removal, records).map(({ messageID, partID }) => partID ?? messageID));
  const latest = (versions) => [...new Map(versions.map((version) => [version.id, version])).values()].filter(({ id }) => !removed.has(id));
  const parts = latest(matching(Part, records).map(({ part }) => part));
  return {
    info: { ...matching(SessionEvent, records).at(-1)?.info, directory },
    messages: latest(matching(Message2, records).map(({ info }) => info)).map((info) => ({
      info,
      parts: parts.filter(({ messageID }) => messageID === info.id)
    }))
  };
}
var opencode = {
  title: "OpenCode",
  program: "opencode",
  hasStopHook: false,
  hooksNeed: "`--pure` turns them off, and the agent needs `OPENCODE_CONFIG_CONTENT` as we set it",
  home: (env) => (0, import_node_path6.join)(env.XDG_DATA_HOME ?? (0, import_node_path6.join)((0, import_node_os4.homedir)(), ".local", "share"), "opencode"),
  installHooks(place, hook, env) {
    const { data: config } = Config.safeParse(
      env.OPENCODE_CONFIG_CONTENT ? (0, import_chunk_FZVOAD6O.parseJson)(env.OPENCODE_CONFIG_CONTENT) : {}
    );
    if (!config) throw new import_chunk_RTC4DEY3.Problem("`OPENCODE_CONFIG_CONTENT` is not plain JSON. Remove any comments from it");
    const file = (0, import_node_path6.join)(place.folder, "plugin.mjs");
    (0, import_node_fs3.mkdirSync)(sessionsIn(place), { recursive: true });
    (0, import_chunk_FZVOAD6O.replaceFile)(file, pluginSource(hook, sessionsIn(place)));
    const plugin = [.../* @__PURE__ */ new Set([...config.plugin, (0, import_node_url.pathToFileURL)(file).href])];
    return { OPENCODE_CONFIG_CONTENT: JSON.stringify({ ...config, plugin }) };
  },
  sessionFiles: (place) => (0, import_chunk_CYGGNZMF.filesMatching)(sessionsIn(place), [/\.jsonl$/]),
  beginning(record2) {
    const info = SessionEvent.safeParse(record2).data?.info;
    return info && { id: info.id, at: info.time.created };
  },
  restore(place, id, content) {
    const session = JSON.stringify(exported([...recordsIn(content)], place.workspace));
    const load = ["import", (0, import_chunk_CYGGNZMF.writeSession)((0, import_node_path6.join)(place.folder, "carried.json"), session)];
    return { path: (0, import_chunk_CYGGNZMF.writeSession)((0, import_node_path6.join)(sessionsIn(place), `${id}.jsonl`), content), load };
  },
  resumeArgs: (_, { id }) => ["--session", id],
  resume: (call, flags) => call.args.includes("run") && !hasFlag(call.args, "--session", "-s", "--continue", "-c") ? withFlags(call, flags) : void 0,
  replies: (records) => new Map(
    matching(Step, records).map(({ part: { id, tokens: tokens2, cost } }) => {
      const input = tokens2.input + tokens2.cache.read + tokens2.cache.write;
      return [id, { input, output: tokens2.output + tokens2.reasoning, cost }];
    })
  ),
  ending(records) {
    const last = matching(LastWord2, records).at(-1);
    if (!last || "part" in last) return void 0;
    if ("status" in last) {
      const { message, next } = last.status;
      return /limit|quota|too many requests/i.test(message) ? { cause: "usage-limit", resetsAt: next } : void 0;
    }
    const status = "data" in last.error ? last.error.data.statusCode : 401;
    if (status === 429) return { cause: "usage-limit" };
    return status === 401 || status === 403 ? { cause: "auth-failed" } : void 0;
  }
};
var AGENTS = { "claude-code": claudeCode, codex, gemini, opencode };
function redactLine(line, secrets) {
  const record2 = (0, import_chunk_FZVOAD6O.parseJson)(line);
  if (record2 === void 0) return secrets.redact(line);
  let hidden = 0;
  const hide = (value) => {
    const text = secrets.redact(String(value));
    if (text === String(value)) return value;
    hidden++;
    return text;
  };
  const walk = (value) => {
    if (Array.isArray(value)) return value.map(walk);
    if (typeof value === "string" || typeof value === "number") return hide(value);
    if (typeof value !== "object" || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([key, member]) => [hide(key), walk(member)]));
  };
  const clean = walk(record2);
  return hidden > 0 ? JSON.stringify(clean) : line;
}
function redactLines(lines, secrets) {
  const clean = lines.toString().split("\n").map((line) => line && redactLine(line, secrets));
  return Buffer.from(clean.join("\n"));
}
var SESSION_ID = /^\w[\w-]{7,79}$/;
var OPENING_RECORDS = 50;
var CLOCK_TICK = 50;
function beginningOf(agent, place, content) {
  let read = 0;
  for (const record2 of recordsIn(content)) {
    const beginning = agent.beginning(record2, place);
    if (beginning || ++read === OPENING_RECORDS) return beginning;
  }
  return void 0;
}
function findSessions(agent, place, since, carried) {
  return agent.sessionFiles(place).map((path) => ({ path, written: (0, import_chunk_FZVOAD6O.statIfPresent)(path)?.mtimeMs ?? 0 })).filter(({ written }) => written >= since - CLOCK_TICK).sort((a, b) => a.written - b.written).flatMap(({ path }) => {
    const content = (0, import_chunk_FZVOAD6O.ifPresent)(() => (0, import_node_fs4.readFileSync)(path));
    if (!content) return [];
    if (carried && path.endsWith(`${carried}.jsonl`)) return { id: carried, path, content };
    const beginning = beginningOf(agent, place, content);
    return beginning && beginning.at >= since && SESSION_ID.test(beginning.id) ? { id: beginning.id, path, content } : [];
  });
}
function sum(usages) {
  const add = (key) => usages.reduce((total, usage) => total + (usage[key] ?? 0), 0);
  const priced = usages.some(({ cost }) => cost !== void 0);
  return { input: add("input"), output: add("output"), ...priced && { cost: Math.round(add("cost") * 1e6) / 1e6 } };
}
function spentIn(agent, id, content) {
  const records = [...recordsIn(content)];
  return { id, replies: [...agent.replies(records).keys()], total: agent.total?.(records) };
}
function usageSince(agent, sessions, earlier) {
  const counted = new Set(earlier?.replies);
  const usages = sessions.flatMap(({ id, content }) => {
    const records = [...recordsIn(content)];
    const replies = [...agent.replies(records)].filter(([reply]) => !counted.has(reply));
    for (const [reply] of replies) counted.add(reply);
    if (replies.length === 0) return [];
    const seen = sum(replies.map(([, usage]) => usage));
    const [total, before] = [agent.total?.(records), id === earlier?.id ? earlier.total : void 0];
    const since = (key) => (total?.[key] ?? 0) - (before?.[key] ?? 0);
    const current = total && since("output") >= seen.output;
    return current ? { input: since("input"), output: since("output"), cost: since("cost") } : seen;
  });
  return usages.length > 0 ? sum(usages) : void 0;
}
function goesOnFrom(agent, { id, content }, earlier) {
  if (id === earlier.id) return true;
  const replies = agent.replies([...recordsIn(content)]);
  return earlier.replies.some((reply) => replies.has(reply));
}
var MOST_BYTES = 5e7;
var INDEX = "index.json.age";
var chunkName = (number2) => `${String(number2).padStart(6, "0")}.jsonl.gz.age`;
var Index = (0, import_chunk_5PP7YP2D.object)({
  agent: (0, import_chunk_5PP7YP2D.string)(),
  id: (0, import_chunk_5PP7YP2D.string)().regex(SESSION_ID),
  /** The size of each, once it is opened. */
  chunks: (0, import_chunk_5PP7YP2D.array)((0, import_chunk_5PP7YP2D.int)().min(1)).min(1),
  /** A digest of the last chunk and the seal before it. */
  seal: (0, import_chunk_5PP7YP2D.string)()
});
var digest = (...parts) => parts.reduce((hash, part) => hash.update(part), (0, import_node_crypto2.createHash)("sha256")).digest("hex");
var bytesOf = (index) => index?.chunks.reduce((total, bytes) => total + bytes, 0) ?? 0;
function holds(content, index) {
  let [seal, at] = ["", 0];
  for (const bytes of index.chunks) seal = digest(seal, content.subarray(at, at += bytes));
  return seal === index.seal;
}
async function pack({ key, secrets, agent }, { id, content }, earlier) {
  const tooLarge = new import_chunk_RTC4DEY3.Problem(`it is over the limit of ${MOST_BYTES / 1e6} MB`);
  if (content.length > MOST_BYTES) throw tooLarge;
  const lines = content.subarray(0, content.lastIndexOf("\n") + 1);
  if (lines.length === 0) return { packed: earlier, files: {} };
  const source = { bytes: lines.length, sha256: digest(lines), secrets: digest(JSON.stringify(secrets.forms)) };
  const same = earlier?.index.id === id ? earlier : void 0;
  let kept;
  let added;
  if (same?.source?.secrets === source.secrets && digest(lines.subarray(0, same.source.bytes)) === same.source.sha256) {
    [kept, added] = [same.index, redactLines(lines.subarray(same.source.bytes), secrets)];
  } else {
    const clean = redactLines(lines, secrets);
    kept = same && holds(clean, same.index) ? same.index : void 0;
    added = clean.subarray(bytesOf(kept));
  }
  if (kept && added.length === 0) return { packed: { index: kept, source }, files: {} };
  if (bytesOf(kept) + added.length > MOST_BYTES) throw tooLarge;
  const chunks = [...kept?.chunks ?? [], added.length];
  const index = { agent, id, chunks, seal: digest(kept?.seal ?? "", added) };
  const files = {
    [chunkName(chunks.length)]: await (0, import_chunk_RMVYMTRI.encrypt)(key, (0, import_node_zlib.gzipSync)(added)),
    [INDEX]: await (0, import_chunk_RMVYMTRI.encrypt)(key, Buffer.from(JSON.stringify(index)))
  };
  return { packed: { index, source }, files };
}
var DAMAGED = "it is damaged";
function inflate(chunk, bytes) {
  try {
    return (0, import_node_zlib.gunzipSync)(chunk, { maxOutputLength: bytes });
  } catch (error) {
    if ((0, import_chunk_RTC4DEY3.hasCode)(error, "Z_DATA_ERROR", "Z_BUF_ERROR", "ERR_BUFFER_TOO_LARGE")) throw new import_chunk_RTC4DEY3.Problem(DAMAGED);
    throw error;
  }
}
async function unpack(key, files) {
  const open = async (name) => {
    const file = files.get(name);
    try {
      return file && await (0, import_chunk_RMVYMTRI.decrypt)(key, file);
    } catch (error) {
      if (error instanceof import_chunk_RTC4DEY3.Problem) return void 0;
      throw error;
    }
  };
  const opened = await open(INDEX);
  if (!opened && files.has(INDEX) && files.has(chunkName(1)) && !await open(chunkName(1))) {
    throw new import_chunk_RTC4DEY3.Problem("`encryption-key` does not open it");
  }
  const { data: index } = Index.safeParse(opened && (0, import_chunk_FZVOAD6O.parseJson)(opened.toString()));
  if (!index || bytesOf(index) > MOST_BYTES) throw new import_chunk_RTC4DEY3.Problem(DAMAGED);
  const parts = [];
  for (const [at, bytes] of index.chunks.entries()) {
    const chunk = await open(chunkName(at + 1));
    if (!chunk) throw new import_chunk_RTC4DEY3.Problem(DAMAGED);
    parts.push(inflate(chunk, bytes));
  }
  const content = Buffer.concat(parts);
  if (!holds(content, index)) throw new import_chunk_RTC4DEY3.Problem(DAMAGED);
  return { index, content };
}
async function optionally(log, what, step) {
  try {
    return await step();
  } catch (error) {
    log.warn(`Could not ${what}: ${(0, import_chunk_RTC4DEY3.describeFailure)(error).replace(/\.$/, "")}.`);
    return void 0;
  }
}
var sessionsOf = ({ name, place, since, carried }) => findSessions(AGENTS[name], place, since, carried?.id);
var plausible = (ending) => ending?.cause === "usage-limit" && Math.abs((ending.resetsAt ?? 0) - Date.now()) > 366 * import_chunk_RTC4DEY3.DAY ? { cause: "usage-limit" } : ending;
function readProgress(setup, start) {
  const agent = AGENTS[setup.name];
  const sessions = sessionsOf(setup);
  const session = sessions.at(-1);
  const latest = session ? [...recordsIn(session.content.subarray(start?.bytesBefore[session.id] ?? 0))] : [];
  return {
    session,
    ending: plausible(agent.ending(latest, start?.exit)),
    usage: usageSince(agent, sessions, setup.carried?.spent)
  };
}
function agentState(passFolder) {
  const slot2 = (name) => new import_chunk_FZVOAD6O.StateFile((0, import_node_path7.join)((0, import_chunk_IMFA67FB.agentFolder)(passFolder), name));
  return {
    setup: slot2("setup"),
    latestStart: slot2("latest-start"),
    shelf: slot2("shelf"),
    /** The id of a carried session in which the agent failed before any reply. It travels no further. */
    givenUp: slot2("given-up")
  };
}
async function placeSession({ name, place }, id, content) {
  const agent = AGENTS[name];
  const { path, load } = agent.restore(place, id, content);
  if (load) {
    const env = Object.fromEntries(Object.entries(process.env).filter(([name2]) => !name2.startsWith("INPUT_")));
    const loaded = await (0, import_chunk_TX4O6S27.capture)([agent.program, ...load], { cwd: place.workspace, env, timeout: 2 * import_chunk_RTC4DEY3.MINUTE });
    if (loaded.code !== 0)
      throw new import_chunk_RTC4DEY3.Problem(`${agent.title} did not load it (${(0, import_chunk_RTC4DEY3.code)(loaded.stderr.trim().slice(-200))})`);
  }
  return { id, path };
}
async function restoreConversation({ store }, passFolder, setup, { commit, key }) {
  const entries = [...await store.entries(commit, [`${import_chunk_RMVYMTRI.SESSION}/`])].flatMap(
    ([path, { id, mode }]) => path.startsWith(`${import_chunk_RMVYMTRI.SESSION}/`) && mode === "100644" ? [[path.slice(import_chunk_RMVYMTRI.SESSION.length + 1), id]] : []
  );
  if (entries.length === 0) return void 0;
  if (!key) throw new import_chunk_RTC4DEY3.Problem("`encryption-key` is not set");
  const contents = await store.blobs(entries.map(([, id]) => id));
  const files = new Map(entries.map(([name, id]) => [name, contents.get(id) ?? Buffer.alloc(0)]));
  const { index, content } = await unpack(key, files);
  if (index.agent !== setup.name) throw new import_chunk_RTC4DEY3.Problem(`it was held with ${(0, import_chunk_RTC4DEY3.code)(index.agent)}`);
  const session = await placeSession(setup, index.id, content);
  const state = agentState(passFolder);
  state.shelf.write({ packed: { index }, blobs: Object.fromEntries(entries) });
  state.latestStart.write({ bytesBefore: { [index.id]: content.length } });
  return { ...session, spent: spentIn(AGENTS[setup.name], index.id, content) };
}
async function updateShelf({ store, secrets }, passFolder, key) {
  const state = agentState(passFolder);
  const [setup, shelf, givenUp] = [state.setup.read(), state.shelf.read(), state.givenUp.read()];
  const session = setup && sessionsOf(setup).findLast(({ id }) => id !== givenUp);
  if (!session) return shelf?.packed.index.id === givenUp ? void 0 : shelf;
  secrets.add([key]);
  const { packed, files } = await pack({ key, secrets: secrets.values, agent: setup.name }, session, shelf?.packed);
  if (!packed) return void 0;
  const blobs = { ...shelf?.blobs };
  for (const [name, file] of Object.entries(files)) blobs[name] = await store.write(file);
  state.shelf.write({ packed, blobs });
  return { packed, blobs };
}
async function conversationFiles(means, passFolder, key) {
  if (key === void 0) return [];
  const what = "save the conversation, so the next pass starts a new session";
  const shelf = await optionally(means.log, what, () => updateShelf(means, passFolder, key));
  const names = shelf ? [INDEX, ...shelf.packed.index.chunks.map((_, at) => chunkName(at + 1))] : [];
  return names.flatMap((name) => {
    const id = shelf?.blobs[name];
    return id ? { path: `${import_chunk_RMVYMTRI.SESSION}/${name}`, after: { mode: "100644", id } } : [];
  });
}
function restoredOnlyIn({ restored }, kept) {
  if ((0, import_chunk_RMVYMTRI.changesNotIn)(restored, kept.changes).length < restored.length) return [];
  const changed = (0, import_chunk_RMVYMTRI.byPath)(kept.changes);
  return restored.filter(({ path }) => !changed.has(path));
}
var holdsMoreThan = (place, kept) => (0, import_chunk_RMVYMTRI.changesNotIn)(place.changes, kept.changes).length > 0 || (0, import_chunk_24EZD4UY.missingWork)(place.omissions).some(({ optional }) => !optional);
function selectWork({ workspace, head, committed, setAside }, endedWell) {
  const leftOnDisk = (0, import_chunk_RMVYMTRI.changesNotIn)(workspace.changes, committed);
  const onlyNewFiles = leftOnDisk.every(({ before }) => !before);
  const atBase = workspace.changes.length === 0 || onlyNewFiles && committed.length === 0;
  const adds = (place, to) => (0, import_chunk_RMVYMTRI.changesNotIn)(place.changes, to.changes).length > 0;
  const standsIn = (place) => place.head === head && onlyNewFiles || atBase && !(endedWell && place.overtaken);
  const chosen = setAside.find((place) => adds(place, workspace) && standsIn(place));
  let files = chosen ? {
    base: chosen.base,
    changes: [...(0, import_chunk_RMVYMTRI.byPath)([...chosen.changes, ...leftOnDisk]).values()],
    omissions: [...workspace.omissions, ...chosen.omissions]
  } : workspace;
  const rest = setAside.filter((place) => place !== chosen);
  for (const place of rest.filter(({ base }) => files.base === workspace.base || files.base === base)) {
    files = { ...files, changes: [...files.changes, ...restoredOnlyIn(place, files)] };
  }
  const isReference = (place) => (place === chosen ? adds : holdsMoreThan)(place, files);
  return { files, chosen, others: setAside.filter(isReference) };
}
var SWAPPED = /^(\.claude|\.mcp\.json|\.claude\.json|\.gitmodules|\.ripgreprc|CLAUDE(\.local)?\.md|\.husky)(\/|$)/;
var ORIGINALS = ".claude-pr/";
var isSwapped = (path) => SWAPPED.test(path);
var mayBeSwapped = (path) => isSwapped(path) || path.startsWith(ORIGINALS);
async function withoutSwapped({ pass, store }, { base, changes, omissions }, refs) {
  if (!pass.pull) return { base, changes, omissions };
  const suspects = (0, import_chunk_RMVYMTRI.changesNotIn)(changes, pass.carried.restored).filter(({ path }) => isSwapped(path));
  const swapped = /* @__PURE__ */ new Set();
  for (const tip of suspects.length > 0 ? [pass.pull.baseTip, refs[`refs/remotes/origin/${pass.pull.baseBranch}`]] : []) {
    const theirs = tip && await store.entries(tip, (0, import_chunk_RMVYMTRI.pathsOf)(suspects));
    for (const { path, after } of suspects) if (theirs && (0, import_chunk_RMVYMTRI.sameEntry)(theirs.get(path), after)) swapped.add(path);
  }
  const restored = pass.carried.restored.filter(({ path }) => swapped.has(path));
  const left = [...swapped].filter((path) => !(0, import_chunk_RMVYMTRI.pathsOf)(restored).includes(path));
  return {
    base,
    changes: [...changes.filter(({ path }) => !swapped.has(path) && !path.startsWith(ORIGINALS)), ...restored],
    omissions: [...omissions, ...left.map((path) => ({ path, reason: "swapped" }))]
  };
}
function uncovered({ pass }, changes) {
  if (!changes.some(({ path }) => (0, import_chunk_XQQVUU2G.fileName)(path) === ".gitignore")) return /* @__PURE__ */ new Set();
  const moved = new Set(changes.map(({ before }) => before?.id));
  const restored = (0, import_chunk_RMVYMTRI.byPath)(pass.carried.restored);
  const added = changes.filter(({ path, before, after }) => !before && !moved.has(after?.id) && !restored.has(path));
  const isOld = (path) => ((0, import_chunk_FZVOAD6O.statIfPresent)((0, import_chunk_24EZD4UY.onDisk)(pass.layout.root, path))?.ctimeMs ?? Infinity) < pass.clocks.files;
  return new Set((0, import_chunk_RMVYMTRI.pathsOf)(added).filter(isOld));
}
function agentsOwn(context, all, refs) {
  const { preexisting } = context.pass.start;
  const earlier = (0, import_chunk_RMVYMTRI.byPath)(preexisting.omissions);
  const changes = (0, import_chunk_RMVYMTRI.changesNotIn)(all.changes, preexisting.changes);
  const old = uncovered(context, changes);
  const omissions = [
    ...all.omissions.filter(({ path, stamp }) => !earlier.has(path) || earlier.get(path)?.stamp !== stamp),
    ...[...old].map((path) => ({ path, reason: "once-ignored" }))
  ];
  return withoutSwapped(context, { ...all, changes: changes.filter(({ path }) => !old.has(path)), omissions }, refs);
}
var PULSE = 250;
function changedAt(root, path) {
  const stats = [path, ...(0, import_chunk_XQQVUU2G.foldersOf)(path).reverse(), ""].map((at) => (0, import_chunk_FZVOAD6O.statIfPresent)((0, import_chunk_24EZD4UY.onDisk)(root, at)));
  return stats.find(Boolean)?.ctimeMs ?? Infinity;
}
function effectsOf(root, { running, doubtful }, now, until = Infinity) {
  if (running?.before.base !== now.base) return { changes: [], omissions: [], doubtful };
  const { before, alone } = running;
  const [was, left, omitted] = [(0, import_chunk_RMVYMTRI.byPath)(before.changes), (0, import_chunk_RMVYMTRI.byPath)(now.changes), (0, import_chunk_RMVYMTRI.byPath)(before.omissions)];
  const inTime = ({ path }) => until === Infinity || changedAt(root, path) <= until;
  const differing = [
    ...(0, import_chunk_RMVYMTRI.changesNotIn)(now.changes, before.changes),
    ...before.changes.filter(({ path }) => !left.has(path))
  ];
  const paths = (0, import_chunk_RMVYMTRI.pathsOf)(differing.filter(inTime)).filter((path) => alone || !was.has(path));
  return {
    changes: paths.map((path) => ({ path, was: was.get(path), left: left.get(path) })),
    omissions: now.omissions.filter((omission) => !omitted.has(omission.path) && inTime(omission)),
    doubtful: [.../* @__PURE__ */ new Set([...doubtful, ...alone ? [] : paths])]
  };
}
function recordFor({ pass, files }, now) {
  const record2 = files.verify.read();
  if (!record2?.running) return record2;
  const { runner, before, alone } = record2.running;
  if (before.base !== now.base) return void 0;
  const pulse = (0, import_chunk_FZVOAD6O.statIfPresent)(files.verifyPulse)?.ctimeMs ?? 0;
  const state = (0, import_chunk_24EZD4UY.liveness)(runner);
  if (state === "alive" || state === "out-of-sight" && (0, import_chunk_OWYEN6GX.fileSystemTime)(files.folder) - pulse < 20 * PULSE) {
    return effectsOf(pass.layout.root, record2, now);
  }
  const settled = effectsOf(pass.layout.root, record2, now, alone ? Infinity : pulse + 2 * PULSE);
  files.verify.write(settled);
  return settled;
}
function withoutVerify(context, now) {
  const record2 = recordFor(context, now);
  if (!record2) return now;
  const changes = (0, import_chunk_RMVYMTRI.byPath)(now.changes);
  for (const { path, left, was } of record2.changes) {
    const current = changes.get(path);
    const untouched = current && left ? (0, import_chunk_RMVYMTRI.sameEntry)(current.after, left.after) && current.staged === left.staged : current === left;
    if (!untouched) continue;
    if (was) changes.set(path, was);
    else changes.delete(path);
  }
  const verifys = (0, import_chunk_RMVYMTRI.byPath)(record2.omissions);
  const omissions = now.omissions.filter(({ path, stamp }) => !verifys.has(path) || verifys.get(path)?.stamp !== stamp);
  const doubtful = new Set(record2.doubtful);
  const aside = now.changes.filter(({ path }) => doubtful.has(path) && !changes.has(path));
  const piece = aside.length > 0 ? [{ kind: "verify", origin: "verify", base: now.base, changes: aside, omissions: [] }] : [];
  return { ...now, changes: [...changes.values()], omissions, elsewhere: [...now.elsewhere, ...piece] };
}
async function watchingVerify({ files }, before, alone, run) {
  const beat = () => (0, import_chunk_FZVOAD6O.ifRoom)(() => {
    (0, import_node_fs5.writeFileSync)(files.verifyPulse, "");
  });
  beat();
  const { base, changes, omissions } = before;
  files.verify.write({
    changes: [],
    omissions: [],
    doubtful: files.verify.read()?.doubtful ?? [],
    running: { runner: (0, import_chunk_24EZD4UY.identify)(process.pid), before: { base, changes, omissions }, alone }
  });
  const timer = setInterval(beat, PULSE);
  try {
    return await run();
  } finally {
    clearInterval(timer);
  }
}
function recordVerify({ pass, files }, after) {
  const begun = files.verify.read();
  const record2 = begun?.running ? effectsOf(pass.layout.root, begun, after) : begun;
  if (record2) files.verify.write(record2);
  return record2;
}
async function unlisted({ pass, files, worktree }, seen) {
  const { root } = pass.layout;
  const folders = /* @__PURE__ */ new Set(["", ...seen.changes.flatMap(({ path }) => (0, import_chunk_XQQVUU2G.foldersOf)(path).map((folder) => `${folder}/`))]);
  const special = [...folders].flatMap(
    (folder) => (0, import_chunk_RMVYMTRI.entriesOf)((0, import_node_path8.join)(root, folder)).flatMap((entry) => entry.isFIFO() || entry.isSocket() ? folder + entry.name : [])
  );
  const ignored = await worktree.ignored(special);
  const named = (0, import_chunk_RMVYMTRI.byPath)(seen.omissions);
  return [
    ...special.filter((path) => !ignored.includes(path)).map((path) => ({ path, reason: "special-file" })),
    ...((0, import_chunk_MYRB42Q6.readSaverState)(files).confirmed?.omissions ?? []).filter(
      ({ path, reason }) => reason === "unreadable" && !(0, import_chunk_JI5TLW4E.isReadable)(root, path)
    )
  ].filter(({ path }) => !named.has(path));
}
async function readWorktree(context, other, refs, asking) {
  const head = (await other.checkout.refs()).HEAD;
  if (!head) return void 0;
  const isOwn = (await context.checkout.madeHere()).has(head) || (await other.checkout.madeHere()).has(head);
  const from = isOwn ? (await (0, import_chunk_JI5TLW4E.baseOf)(context, head, refs, asking)).base : head;
  const { base, changes, omissions } = await (0, import_chunk_JI5TLW4E.diffWorkspace)(other, from, { madeEarlier: () => void 0 });
  return { base, changes, omissions };
}
async function readWorktrees(context, refs, asking) {
  const { pass, checkout, checkoutAt, log } = context;
  const found = [];
  for (const folder of checkout.worktrees().filter((path) => !pass.start.worktrees.includes(path))) {
    const [other, origin] = [checkoutAt(folder), (0, import_node_path8.relative)(pass.layout.root, folder).replaceAll(import_node_path8.sep, "/")];
    const read = other && await log.attempt(`read the worktree ${(0, import_chunk_RTC4DEY3.code)(origin)}`, async () => ({
      work: await readWorktree(context, other, refs, asking)
    }));
    const unreadable = {
      base: pass.start.base,
      changes: [],
      omissions: [{ path: origin, reason: "unreadable" }]
    };
    const work = other && (read ? read.work : unreadable);
    if (work) found.push({ ...work, kind: "worktree", origin, checkout: folder });
  }
  return found;
}
async function underWay({ checkout, files }) {
  const operation = await checkout.operationInProgress();
  const hold = "a `checkpoint hold` has not ended by itself (once the files are right, run `checkpoint hold --release`)";
  return [...operation ? [`${operation} is in progress`] : [], ...files.holds.ids().length > 0 ? [hold] : []];
}
async function readRefs(context, asking) {
  try {
    const refs = await context.checkout.refs();
    return { refs, base: await (0, import_chunk_JI5TLW4E.currentBase)(context, refs, asking) };
  } catch (error) {
    return { refs: {}, base: await (0, import_chunk_JI5TLW4E.currentBase)(context, {}, asking), broken: (0, import_chunk_RTC4DEY3.explain)(error) };
  }
}
function readOptions({ pass, remote, store, log }, hashes, asking) {
  const ask = (url, commit) => store.privateRepo.connection.reads.within(import_chunk_JI5TLW4E.LONGEST_ASKING, () => remote.isTipAt(url, commit));
  return {
    pinned: pass.carried.pinned,
    hashes,
    madeEarlier: (folder) => {
      const earlier = pass.start.preexisting.omissions.find(({ path }) => path === folder);
      return earlier && { head: /^\w+(?= )/.exec(earlier.stamp ?? "")?.[0] };
    },
    isTipAt: async (url, commit) => asking !== "never" && (await log.attempt("ask a submodule's remote", () => ask(url, commit)) ?? false)
  };
}
async function readWorkspace(context, { asking, withVerify }) {
  const { checkout, files, store } = context;
  const hashes = new Map(files.hashes.read());
  const remembered = JSON.stringify([...hashes]);
  for (let attempt = 1; ; attempt++) {
    const [busy, reflogStamp] = [await underWay(context), checkout.reflogStamp()];
    const { refs, base, broken } = await readRefs(context, asking);
    const all = await (0, import_chunk_JI5TLW4E.diffWorkspace)(context, base, readOptions(context, hashes, asking));
    store.privateRepo.keepBorrowed();
    const later = broken ? refs : await checkout.refs();
    const moved = later.HEAD !== refs.HEAD || later["refs/stash"] !== refs["refs/stash"];
    if (moved && attempt < 3) continue;
    if (JSON.stringify([...hashes]) !== remembered) files.hashes.write([...hashes]);
    const own = await agentsOwn(context, all, refs);
    const worktrees = (broken ? [] : await readWorktrees(context, refs, asking)).filter(
      (other) => holdsMoreThan(other, all)
    );
    const inside = worktrees.flatMap(
      ({ origin: path }) => (0, import_chunk_XQQVUU2G.isSafePath)(path) ? { path, reason: "worktree" } : []
    );
    const workspace = {
      ...own,
      omissions: [...(0, import_chunk_RMVYMTRI.byPath)([...inside, ...own.omissions, ...await unlisted(context, all)]).values()],
      elsewhere: [
        ...all.elsewhere.filter(({ origin }) => own.omissions.some(({ path }) => (0, import_chunk_XQQVUU2G.isWithin)(origin, path))),
        ...worktrees
      ],
      refs,
      reflogStamp,
      broken,
      busy: [
        .../* @__PURE__ */ new Set([...busy, ...await underWay(context)]),
        ...moved ? ["HEAD kept moving"] : [],
        ...all.unmerged.length > 0 ? [`conflicts in ${(0, import_chunk_RTC4DEY3.codeList)(all.unmerged)} are not resolved and staged`] : []
      ]
    };
    return withVerify ? workspace : withoutVerify(context, workspace);
  }
}
async function followsOn({ checkout }, { head: sealed }, { refs, busy }) {
  const head = refs.HEAD;
  if (busy.length > 0 || !head || !sealed) return false;
  if (head === sealed) return true;
  const [gained, lost, madeHere] = await Promise.all([
    checkout.commits([head], [sealed]),
    checkout.commits([sealed], [head], 1),
    checkout.madeHere()
  ]);
  return lost.length === 0 && gained.every(({ id }) => madeHere.has(id));
}
async function sealedAndLater(context, { work, byVerify }) {
  const { store, log } = context;
  const extended = await log.attempt("look for edits made after the gate", async () => {
    const seen = await readWorkspace(context, { asking: "if-needed" });
    const later = (0, import_chunk_RMVYMTRI.changesNotIn)((0, import_chunk_RMVYMTRI.changesNotIn)(seen.changes, work.changes), byVerify.changes);
    const known = new Set((0, import_chunk_RMVYMTRI.pathsOf)([...work.omissions, ...byVerify.omissions]));
    const omitted = (0, import_chunk_24EZD4UY.missingWork)(seen.omissions).filter(({ path }) => !known.has(path));
    if (later.length === 0 && omitted.length === 0 || !await followsOn(context, work, seen)) return work;
    const { tree } = await store.commit({ tree: work.tree, changes: later });
    const changes = await store.diff(work.base, tree);
    return (0, import_chunk_JI5TLW4E.buildWork)(
      context,
      { base: work.base, changes, omissions: [...work.omissions, ...omitted], elsewhere: work.elsewhere },
      seen.refs.HEAD,
      []
    );
  });
  return extended ?? work;
}
async function laterAndUnpublished({ files, store }, { work }, commit) {
  const later = (0, import_chunk_RMVYMTRI.changesNotIn)((0, import_chunk_MYRB42Q6.readSaverState)(files).confirmed?.changes ?? [], work.changes);
  const published = await store.entries(commit, (0, import_chunk_RMVYMTRI.pathsOf)(later));
  return later.filter(({ path, after }) => !(0, import_chunk_RMVYMTRI.sameEntry)(published.get(path), after));
}
async function findPlaces({ checkout, pass }, { refs, reflogStamp }) {
  const atStart = /* @__PURE__ */ new Set([...Object.values(pass.start.refs), ...pass.start.detached]);
  const isNew = (id) => id !== void 0 && id !== refs.HEAD && !atStart.has(id);
  const stashes = isNew(refs["refs/stash"]) ? await checkout.stashes() : [];
  const older = stashes.findIndex(({ id }) => atStart.has(id));
  const found = stashes.slice(0, older < 0 ? void 0 : older).map((commit, index) => ({
    kind: "stash",
    origin: `stash@{${index}}`,
    commit,
    head: commit.parents[0] ?? commit.id
  }));
  const local = Object.entries(refs).filter(([name]) => name.startsWith("refs/heads/"));
  const branches = local.filter(([, id]) => isNew(id));
  if (branches.length === 0 && reflogStamp !== void 0 && reflogStamp === pass.start.reflogStamp) return found;
  const { madeHere, left } = await checkout.reflog();
  const reached = refs.HEAD ? [refs.HEAD] : [];
  const fetched = Object.entries(refs).flatMap(([name, id]) => name.startsWith("refs/remotes/") ? id : []);
  for (const [origin, head] of branches) {
    const [commit] = await checkout.commits(
      [head],
      madeHere.has(head) ? reached : [...reached, ...fetched, ...checkout.lastFetched()],
      1
    );
    if (commit) found.push({ kind: "branch", origin: origin.slice("refs/heads/".length), commit, head });
  }
  reached.push(...local.map(([, id]) => id));
  for (const head of left.filter(isNew)) {
    const [commit] = await checkout.commits([head], reached, 1);
    if (commit) found.push({ kind: "detached", origin: `detached commit ${(0, import_chunk_RTC4DEY3.shortId)(head)}`, commit, head });
    reached.push(head);
  }
  return found.sort((a, b) => b.commit.committedAt - a.commit.committedAt);
}
async function diffCommit(context, { commit, head }, refs) {
  const { base } = await (0, import_chunk_JI5TLW4E.baseOf)(context, head, refs, "never");
  const changes = await context.store.diff(base, commit);
  return agentsOwn(context, await (0, import_chunk_JI5TLW4E.filterCommitted)(context, base, changes), refs);
}
async function diffPlace(context, { commit, head }, refs) {
  const { store } = context;
  const untracked = commit.id === head ? void 0 : commit.parents[2];
  if (!untracked) return diffCommit(context, { commit: commit.id, head }, refs);
  const changes = await store.diff((await store.commit({})).tree, untracked);
  const whole = await store.commit({ parent: commit.id, changes });
  return diffCommit(context, { commit: whole.commit, head }, refs);
}
async function isOvertaken({ checkout, pass }, place, head) {
  if (!head || head === pass.start.head || !(await checkout.madeHere()).has(head)) return false;
  return (await checkout.commits([head], [place.head], 1)).length > 0;
}
async function readSetAside(context, workspace) {
  const { refs, base, broken } = workspace;
  const wasRestored = (0, import_chunk_RMVYMTRI.byPath)(context.pass.carried.restored);
  const found = [];
  for (const place of broken ? [] : await findPlaces(context, workspace)) {
    const { kind, origin, head } = place;
    const read = found.length < import_chunk_VI634REA.LIMITS.referencePieces ? await context.log.attempt(`read ${(0, import_chunk_RTC4DEY3.code)(origin)}`, () => diffPlace(context, place, refs)) : void 0;
    const held = read ?? { base, changes: [], omissions: [{ path: origin, reason: "unreadable" }] };
    const ofRestored = held.changes.filter(({ path }) => wasRestored.has(path));
    const inBase = await context.store.entries(base, (0, import_chunk_RMVYMTRI.pathsOf)(ofRestored));
    found.push({
      ...held,
      kind,
      origin,
      head,
      overtaken: await isOvertaken(context, place, refs.HEAD),
      restored: ofRestored.filter(({ path, before }) => (0, import_chunk_RMVYMTRI.sameEntry)(inBase.get(path), before))
    });
  }
  return found;
}
var NOBODY = `${import_chunk_RMVYMTRI.SAVER.name} <${import_chunk_RMVYMTRI.SAVER.email}> 0 +0000`;
async function fetchedAmong({ checkout, pass }, gained, floor) {
  const madeHere = await checkout.madeHere();
  if (gained.every(({ id }) => madeHere.has(id))) return /* @__PURE__ */ new Set();
  const remotes = Object.entries(await checkout.refs()).flatMap(
    ([name, id]) => name.startsWith("refs/remotes/") ? id : []
  );
  const onRemote = new Set(
    (await checkout.commits([...remotes, ...checkout.lastFetched(), ...pass.carried.foreign], floor, 1e5)).map(
      ({ id }) => id
    )
  );
  const theirs = /* @__PURE__ */ new Set();
  for (const { id, parents } of gained) {
    if (theirs.has(id) || onRemote.has(id) && !madeHere.has(id))
      for (const commit of [id, ...parents]) theirs.add(commit);
  }
  return theirs;
}
async function pushablePart(context, { id, parents }, base, foreign) {
  const { store, secrets, pass } = context;
  const [own, sinceBase, ...sinceForeign] = await Promise.all(
    [parents[0] ?? base, base, ...foreign].map((from) => store.diff(from, id))
  );
  const [changes = [], fromBase, differing] = [own, (0, import_chunk_RMVYMTRI.byPath)(sinceBase ?? []), sinceForeign.map(import_chunk_RMVYMTRI.byPath)];
  const isPublic = ({ path }) => !fromBase.has(path) || differing.some((paths) => !paths.has(path));
  const novel = changes.flatMap((change) => isPublic(change) ? [] : fromBase.get(change.path) ?? []);
  const kept = await agentsOwn(context, await (0, import_chunk_JI5TLW4E.filterCommitted)(context, base, novel), {});
  const secret = await (0, import_chunk_JI5TLW4E.filesWithSecrets)(store, { ...kept, cleared: [] }, secrets.values);
  const allowed = (0, import_chunk_RMVYMTRI.byPath)(kept.changes.filter((change) => !secret.has(change.path) && !(0, import_chunk_JI5TLW4E.wasDecrypted)(pass, change)));
  return {
    changes: changes.filter((change) => isPublic(change) || allowed.has(change.path)).map(({ path, after }) => ({ path, after })),
    whole: allowed.size === kept.changes.length && (0, import_chunk_24EZD4UY.missingWork)(kept.omissions).length === 0
  };
}
async function checkCommits(context, commits, base, foreign) {
  const { files, secrets, checkout } = context;
  const scannedFor = secrets.values.forms.length;
  const cache = files.series.read();
  const checked = cache?.scannedFor === scannedFor ? cache.commits : {};
  const fresh = commits.filter(({ id }) => !checked[id]);
  if (fresh.length === 0) return checked;
  const described = await checkout.describe(fresh.map(({ id }) => id));
  for (const commit of fresh) {
    const { author = "", committer = "", message = "" } = described.get(commit.id) ?? {};
    const { changes, whole } = await pushablePart(context, commit, base, foreign);
    const sayable = (0, import_chunk_JI5TLW4E.isPerson)(author) && (0, import_chunk_JI5TLW4E.isPerson)(committer) && !await (0, import_chunk_DAUDYQXB.looksSecret)([author, committer, message].join("\n"), secrets.values);
    const wording = sayable ? { author, committer, message } : { author: NOBODY, committer: NOBODY, message: "" };
    checked[commit.id] = { ...wording, changes, ...!(whole && sayable) && { partial: true } };
  }
  files.series.write({ scannedFor, commits: checked });
  return checked;
}
async function readSeries(context, { base }, head) {
  const { pass, checkout } = context;
  const floor = [base, pass.start.head];
  const gained = await checkout.commits([head], floor);
  const theirs = await fetchedAmong(context, gained, floor);
  const own = gained.filter(({ id }) => !theirs.has(id)).reverse();
  const place = new Map(own.map(({ id }, index) => [id, index]));
  const outside = [.../* @__PURE__ */ new Set([head, ...own.flatMap(({ parents }) => parents)])].filter((id) => !place.has(id));
  const foreign = outside.filter((id) => gained.some((commit) => commit.id === id));
  if (foreign.length === 0 && (!pass.settings["keep-commits"] || own.length === 0)) return void 0;
  if (own.length > import_chunk_VI634REA.LIMITS.keptCommits) return foreign.length > 0 ? "lost" : void 0;
  if (foreign.length > 0 && pass.pull && await checkout.mergeBase(head, pass.start.base) !== pass.start.base)
    return "lost";
  const target = (await checkout.commits([base])).map(({ id }) => id);
  const checked = await checkCommits(context, own, base, foreign);
  const commits = [];
  const linkTo = (id) => place.get(id) ?? (foreign.includes(id) || target.includes(id) ? id : pass.start.base);
  for (const { id, parents: ids } of own) {
    const parents = ids.length > 0 ? ids.map(linkTo) : [base];
    const bases = new Set(parents.map((parent) => typeof parent === "string" ? parent : commits[parent]?.base));
    const commit = checked[id];
    if (commit) commits.push({ ...commit, parents, base: target.find((candidate) => bases.has(candidate)) ?? base });
  }
  return { commits, tip: linkTo(head), foreign };
}
async function seriesFor(context, work, { series }) {
  const { head } = work;
  if (!head) return series;
  if (work.commits.length === 0) return void 0;
  const read = await context.log.attempt("read the agent's commits", async () => ({
    series: await readSeries(context, work, head)
  }));
  return read ? read.series : series ?? "lost";
}
async function withMerged({ store }, work, foreign) {
  if (foreign.length === 0 || work.omissions.length === 0 || !work.head) return work;
  const committed = await store.diff(work.base, work.head);
  const theirs = await Promise.all(foreign.map((commit) => store.diff(work.base, commit)));
  const [own, inWork] = [(0, import_chunk_RMVYMTRI.byPath)(theirs.reduce(import_chunk_RMVYMTRI.changesNotIn, committed)), (0, import_chunk_RMVYMTRI.byPath)(work.changes)];
  const isLeftOut = (path) => !inWork.has(path) && !(0, import_chunk_RMVYMTRI.isReserved)(path) && work.omissions.some((omission) => (0, import_chunk_24EZD4UY.covers)(omission, path));
  const merged = (0, import_chunk_RMVYMTRI.byPath)(committed.filter(({ path }) => !own.has(path) && isLeftOut(path)));
  if (merged.size === 0) return work;
  const isUntouched = ({ path, stamp, reason }) => merged.has(path) && (reason === "swapped" || stamp === merged.get(path)?.after?.id);
  const changes = [...work.changes, ...merged.values()];
  return {
    ...work,
    changes,
    tree: await store.overlay(work.base, changes),
    omissions: work.omissions.filter((omission) => !isUntouched(omission))
  };
}
async function encryptSuspected({ key, store, secrets, pass }, work, suspected, { confirmed }) {
  const locked = pass.carried.locked.filter(({ path }) => work.inherited.some((omission) => omission.path === path));
  const changes = suspected.flatMap(({ change }) => change ?? []).slice(0, import_chunk_VI634REA.LIMITS.namedOmissions);
  if (!key || changes.length === 0) return locked;
  const found = await (0, import_chunk_JI5TLW4E.filesWithSecrets)(store, { base: work.base, changes, cleared: [] }, secrets.certain);
  const [earlier, omissionAt] = [(0, import_chunk_RMVYMTRI.byPath)(confirmed?.encrypted ?? []), (0, import_chunk_RMVYMTRI.byPath)(suspected)];
  const encrypted = [];
  for (const change of changes) {
    const { path, before, after } = change;
    const omission = omissionAt.get(path);
    if (!after || !omission || found.get(path) === "known" || new RegExp("\\p{Cs}", "u").test(path)) continue;
    const same = earlier.get(path)?.change?.after?.id === after.id ? earlier.get(path)?.blob : void 0;
    const blob = same ?? await store.write(await (0, import_chunk_RMVYMTRI.encrypt)(key, await store.read(after.id)));
    const { reason, optional } = omission;
    encrypted.push({
      path,
      reason,
      optional,
      mode: after.mode,
      before: before?.id,
      blob,
      change
    });
  }
  return [...encrypted, ...locked];
}
var MOST_SUBJECTS = 50;
async function draftOf(context, read, cause, saver) {
  const { files, pass, log, key } = context;
  const { records, malformed } = files.journal.read();
  if (malformed.length > 0) log.warn(`Malformed journal records were not saved: ${(0, import_chunk_RTC4DEY3.codeList)(malformed)}.`);
  const session = await conversationFiles(context, files.folder, key);
  const series = await seriesFor(context, read, saver);
  const foreign = typeof series === "object" ? series.foreign : [];
  const work = await withMerged(context, read, foreign);
  const secret = await (0, import_chunk_JI5TLW4E.secretChanges)(context, work, saver, foreign);
  const subjects = [...pass.carried.subjects, ...work.commits.map(({ subject }) => subject)].slice(-MOST_SUBJECTS);
  return {
    ...await (0, import_chunk_JI5TLW4E.referenceFor)(context, work, saver),
    work,
    secret,
    encrypted: await encryptSuspected(context, work, [...work.omissions, ...secret], saver),
    series,
    session,
    subjects: await (0, import_chunk_JI5TLW4E.withoutSecretSubjects)(context, subjects),
    journal: records,
    cause,
    at: Date.now()
  };
}
async function beforeRevert(context, work, good, saver) {
  const files = await diffCommit(context, { commit: good, head: good }, {});
  const since = (0, import_chunk_RMVYMTRI.byPath)((0, import_chunk_RMVYMTRI.changesNotIn)(work.changes, saver.lastSettled?.changes ?? []));
  const committed = (0, import_chunk_RMVYMTRI.byPath)([...files.changes, ...await context.store.diff(good, work.head ?? good)]);
  const uncommitted = work.changes.filter(({ path }) => !since.has(path) && !committed.has(path));
  return (0, import_chunk_JI5TLW4E.buildWork)(context, { ...files, changes: [...files.changes, ...uncommitted] }, good, []);
}
async function restoredDraft(context, saver) {
  const { start, carried, number: number2 } = context.pass;
  const head = carried.head ?? start.head;
  const work = await (0, import_chunk_JI5TLW4E.buildWork)(context, { base: start.base, changes: carried.restored, omissions: [] }, head, []);
  const draft = await draftOf(context, work, "resume", saver);
  return { ...draft, journal: draft.journal.filter(({ pass }) => pass < number2) };
}
async function pushedAll({ pass, checkout }, work) {
  return work.base !== pass.start.base && (await checkout.madeHere()).has(work.base);
}
function ancestryOf(series) {
  return typeof series === "object" ? series.foreign.length > 0 ? "kept" : void 0 : series;
}
function allowedSeries({ series }, { withheld, refused }) {
  if (typeof series !== "object") return series;
  if (withheld.includes(import_chunk_RMVYMTRI.COMMITS)) return series.foreign.length > 0 ? "lost" : void 0;
  const commits = series.commits.map((commit) => {
    const changes = commit.changes.filter(({ path }) => !Object.hasOwn(refused, path));
    return changes.length === commit.changes.length ? commit : { ...commit, changes, partial: true };
  });
  return { ...series, commits };
}
async function contentsOf(context, draft, saver) {
  const { work } = draft;
  const allowed = (folder) => !saver.withheld.includes(folder);
  const isRefused = ({ path, after }) => saver.refused[path] === (after?.id ?? "");
  const encrypted = allowed(import_chunk_RMVYMTRI.ENCRYPTED) ? draft.encrypted : [];
  const [secret, carried] = [(0, import_chunk_RMVYMTRI.byPath)(draft.secret), (0, import_chunk_RMVYMTRI.byPath)(encrypted.filter(({ change }) => change))];
  const unkept = allowed(import_chunk_RMVYMTRI.REFERENCE) ? [] : work.elsewhere.map(({ origin }) => ({ path: origin, reason: "set-aside" }));
  const now = {
    changes: work.changes.filter((change) => !secret.has(change.path) && !isRefused(change)),
    omissions: [
      ...[...work.omissions, ...draft.secret].filter(({ path }) => !carried.has(path)),
      ...work.changes.filter(isRefused).map(({ path }) => ({ path, reason: "refused" }))
    ]
  };
  const contents = {
    changes: [...now.changes, ...await (0, import_chunk_JI5TLW4E.lastSavedVersions)(context, work, now, saver)],
    omissions: [...now.omissions, ...draft.omissions, ...unkept, ...work.inherited].map(
      ({ path, reason, optional }) => ({
        path: context.secrets.redact(path),
        reason,
        ...optional && { optional }
      })
    ),
    encrypted,
    reference: draft.reference.map((piece) => allowed(import_chunk_RMVYMTRI.REFERENCE) ? piece : { ...piece, blob: void 0 }),
    series: allowedSeries(draft, saver),
    session: allowed(import_chunk_RMVYMTRI.SESSION) ? draft.session : []
  };
  const wanted = [...(0, import_chunk_24EZD4UY.missingWork)(contents.omissions), ...encrypted].filter(({ optional }) => !optional);
  const parts = [contents.changes, wanted, contents.reference, draft.journal, contents.session];
  const heldWork = context.pass.began.verdict === "resume" || saver.confirmed?.empty === false;
  const bare = parts.every((part) => part.length === 0) && !heldWork && !ancestryOf(contents.series);
  return { ...contents, empty: bare && !(draft.end?.ending === "unfinished" && await pushedAll(context, work)) };
}
function signatureOf({ work, subjects, journal }, { changes, ...rest }) {
  const files = changes.map(({ path, after }) => `${path}\0${after?.mode ?? ""}${after?.id ?? ""}`).sort();
  const encrypted = rest.encrypted.map(({ path, blob, optional }) => [path, blob, optional]);
  return (0, import_chunk_FZVOAD6O.sha256)(JSON.stringify([work.base, files, { ...rest, encrypted }, work.unsettled, subjects, journal]));
}
var BARRED_FOR = 10 * import_chunk_RTC4DEY3.MINUTE;
async function fetchTarget({
  remote,
  store,
  pass
}) {
  const tip = (await remote.heads()).get(pass.target);
  if (tip) await store.fetch([tip]);
  return tip;
}
async function adoptTargetsWorkflows(context, { workflows }) {
  const tip = await fetchTarget(context);
  const folder = tip ? (await context.store.entries(tip, [import_chunk_RMVYMTRI.WORKFLOWS])).get(import_chunk_RMVYMTRI.WORKFLOWS) : void 0;
  if (workflows && (0, import_chunk_RMVYMTRI.sameEntry)(workflows.folder, folder)) {
    throw new import_chunk_RTC4DEY3.Problem("the remote refuses even the target's own workflow files. Use a token with `workflows: write`");
  }
  return { workflows: { folder } };
}
function leaveOut(state, { changes }, named) {
  const paths = named.map((path) => path.replace(import_chunk_RMVYMTRI.PARKED_WORKFLOWS, import_chunk_RMVYMTRI.WORKFLOWS));
  const refused = changes.flatMap(
    ({ path, after }) => paths.includes(path) && state.refused[path] !== (after?.id ?? "") ? [[path, after?.id ?? ""]] : []
  );
  const withheld = [import_chunk_RMVYMTRI.REFERENCE, import_chunk_RMVYMTRI.ENCRYPTED, import_chunk_RMVYMTRI.COMMITS, import_chunk_RMVYMTRI.SESSION].filter(
    (folder) => !state.withheld.includes(folder) && paths.some((path) => (0, import_chunk_XQQVUU2G.isWithin)(path, folder))
  );
  const inManifest = paths.includes(import_chunk_RMVYMTRI.MANIFEST_PATH) && !state.withholdText;
  if (refused.length + withheld.length === 0 && !inManifest) {
    const remedy = paths.includes(import_chunk_RMVYMTRI.MANIFEST_PATH) ? "Every checkpoint has that file, so allow it in the push ruleset" : "Allow that in the push ruleset, or add it to `exclude`";
    throw new import_chunk_RTC4DEY3.Problem(`the remote refuses ${(0, import_chunk_RTC4DEY3.codeList)(named)}. ${remedy}`);
  }
  return {
    refused: { ...state.refused, ...Object.fromEntries(refused) },
    withheld: [...state.withheld, ...withheld],
    ...inManifest && { withholdText: true }
  };
}
function withoutLostHistory({ carried }, { orphaned, confirmed }) {
  const after = confirmed?.commit;
  const tried = orphaned && orphaned.after === after ? orphaned.of : void 0;
  if (tried === "base") throw new import_chunk_RTC4DEY3.Problem("the remote no longer has the commits that the work is built on");
  const hasLine = after !== void 0 || carried.from?.mayBeParent === true;
  return { orphaned: { of: hasLine && !tried ? "line" : "base", after } };
}
async function wayAround(context, refusal, snapshot, state) {
  const { pass, storage } = context;
  switch (refusal.kind) {
    case "moved": {
      const tip = await storage.tipOf(snapshot.branch);
      const landed = state.attempted.find(({ commit }) => commit === tip);
      return landed ? { landed } : { branchSuffix: state.branchSuffix + 1 };
    }
    case "workflow":
      return adoptTargetsWorkflows(context, state);
    case "files":
      return leaveOut(state, snapshot, refusal.paths);
    case "orphaned-base":
      return withoutLostHistory(pass, state);
    case "branch":
    case "barred": {
      const hidden = (0, import_chunk_RMVYMTRI.isHidden)(snapshot.branch);
      if (refusal.kind === "branch" && pass.settings.storage === "auto" && !hidden) {
        const left = state.confirmed ? [{ branch: state.confirmed.branch, commit: state.confirmed.commit }] : [];
        return { movedToRefs: refusal.why, abandoned: [...state.abandoned, ...left] };
      }
      return {
        barred: {
          why: (0, import_chunk_RMVYMTRI.adviceFor)(refusal, pass.settings.name, hidden),
          until: (0, import_chunk_OWYEN6GX.tick)() + (state.barred ? BARRED_FOR : 0)
        }
      };
    }
  }
}
async function workToSave(context, workspace, endedWell = false) {
  const { base, refs, busy } = workspace;
  const head = refs.HEAD;
  const setAside = await readSetAside(context, workspace);
  const committed = setAside.length > 0 && head ? await context.store.diff(base, head) : [];
  const { files, chosen, others } = selectWork({ workspace, head, committed, setAside }, endedWell);
  const elsewhere = [
    ...workspace.elsewhere.filter((place) => place.kind === "submodule" || holdsMoreThan(place, files)),
    ...others
  ];
  return {
    ...await (0, import_chunk_JI5TLW4E.buildWork)(context, { ...files, elsewhere }, chosen?.head ?? head, busy),
    takenFrom: chosen?.origin
  };
}
function redacted({ secrets }, journal) {
  const hide = (key, value) => typeof value === "string" && ["text", "evidence", "rationale"].includes(key) ? secrets.redact(value) : value;
  const records = journal.filter(({ id }) => secrets.redact(id) === id);
  return JSON.parse(JSON.stringify(records, hide));
}
function withoutText(manifest) {
  const journal = manifest.journal.flatMap(
    (record2) => "seq" in record2 ? { ...record2, text: void 0, evidence: void 0 } : []
  );
  return {
    ...manifest,
    subjects: [],
    journal,
    stopped: manifest.stopped && { why: "see its notice", resetsAt: manifest.stopped.resetsAt }
  };
}
function describeSnapshot(context, draft, contents, tree, saver) {
  const { pass, secrets } = context;
  const { work, end } = draft;
  const { settings, host } = pass;
  const omissions = [.../* @__PURE__ */ new Set([...(0, import_chunk_24EZD4UY.missingWork)(contents.omissions), ...contents.omissions])];
  const stillTrue = work.tree === pass.start.tree && end?.stopped?.cause !== "publish-failed" ? pass.carried.verifyOutput : void 0;
  const { cause, why = "", verifyOutput = stillTrue, resetsAt } = end?.stopped ?? {};
  return {
    format: import_chunk_RMVYMTRI.FORMAT,
    repository: host.repository,
    subject: pass.subject,
    target: pass.target,
    base: work.base,
    digest: (0, import_chunk_RMVYMTRI.digestOfWork)(work.base, tree),
    fingerprint: pass.fingerprint,
    pass: {
      id: pass.id,
      number: pass.number,
      startedAt: new Date(pass.startedAt).toISOString(),
      start: pass.began.reason,
      run: host.kind === "workflow" ? host.run : void 0,
      ending: end?.ending,
      cause,
      used: end?.used
    },
    history: pass.history,
    unfinishedBefore: pass.unfinishedBefore,
    savedAt: new Date(draft.at).toISOString(),
    cause: draft.cause,
    settled: work.unsettled.length === 0,
    unsettled: work.unsettled.map(secrets.redact),
    lastSettled: work.unsettled.length > 0 ? saver.lastSettled?.commit : void 0,
    omissions: omissions.slice(0, import_chunk_VI634REA.LIMITS.namedOmissions).map((omission) => ({ ...omission, path: (0, import_chunk_RTC4DEY3.shorten)(omission.path, 300) })),
    moreOmissions: Math.max(0, (0, import_chunk_24EZD4UY.missingWork)(omissions).length - import_chunk_VI634REA.LIMITS.namedOmissions),
    parkedWorkflows: saver.workflows && { deleted: (0, import_chunk_RMVYMTRI.parkWorkflows)(contents.changes).deleted },
    conflicts: work.conflicts,
    subjects: draft.subjects.map((subject) => (0, import_chunk_RTC4DEY3.shorten)(subject, 200)),
    journal: redacted(context, draft.journal),
    empty: contents.empty || void 0,
    line: pass.carried.from?.line,
    refused: pass.unused,
    lastOrder: pass.lastOrder,
    stopped: cause && { why: (0, import_chunk_RTC4DEY3.shorten)(secrets.redact(why), 3e3), verifyOutput, resetsAt },
    continues: settings.continue && host.workflow ? { ...host.workflow, maxPasses: settings["max-passes"] } : void 0,
    reference: contents.reference.map((piece) => ({ ...piece, blob: void 0, digest: void 0, held: void 0 })),
    encrypted: contents.encrypted.map((file) => ({ ...file, blob: void 0, change: void 0 })),
    commits: typeof contents.series === "object" ? "series" : contents.series
  };
}
function checkpointName({ settings, subject, host, start }, { branchSuffix, movedToRefs }) {
  const taken = new Set(start.heads.map(([branch]) => (0, import_chunk_RMVYMTRI.withoutStorage)(branch)));
  let first = 0;
  while (taken.has((0, import_chunk_RMVYMTRI.branchName)(settings.name, subject, host.run, first))) first++;
  return (0, import_chunk_RMVYMTRI.branchName)(
    settings.name,
    subject,
    host.run,
    first + branchSuffix,
    settings.storage === "refs" || movedToRefs !== void 0
  );
}
function parentsOf({ carried }, base, { confirmed, orphaned, bases }) {
  if (orphaned && orphaned.after === confirmed?.commit) return orphaned.of === "base" ? [] : [base];
  const previous = confirmed?.commit ?? (carried.from?.mayBeParent ? carried.from.commit : void 0);
  if (!previous) return [base];
  const reached = confirmed ? bases : [carried.from?.base];
  return reached.includes(base) || orphaned?.of === "base" ? [previous] : [previous, base];
}
function ownFiles({ changes, encrypted, reference, series, session }, { workflows }) {
  const file = (path, id) => ({ path, after: { mode: "100644", id } });
  return [
    ...(0, import_chunk_RMVYMTRI.reservedPaths)().map((path) => ({ path })),
    ...workflows ? [{ path: import_chunk_RMVYMTRI.WORKFLOWS, after: workflows.folder }, ...(0, import_chunk_RMVYMTRI.parkWorkflows)(changes).parked] : [],
    ...reference.flatMap(({ name, blob }) => blob ? file((0, import_chunk_RMVYMTRI.referencePath)(name), blob) : []),
    ...encrypted.map(({ path, blob }) => file((0, import_chunk_RMVYMTRI.encryptedPath)(path), blob)),
    ...typeof series === "object" ? (0, import_chunk_JI5TLW4E.seriesFiles)(series) : [],
    ...session
  ];
}
async function buildSnapshot(context, draft, saver) {
  const { pass, store, log, secrets } = context;
  const { work, at } = draft;
  const contents = await contentsOf(context, draft, saver);
  const { changes, encrypted, reference, omissions, series, empty } = contents;
  const whole = changes.length === work.changes.length && (0, import_chunk_RMVYMTRI.changesNotIn)(changes, work.changes).length === 0;
  const tree = whole ? work.tree : await store.overlay(work.base, changes);
  const manifest = describeSnapshot(context, draft, contents, tree, saver);
  let text = (0, import_chunk_ALHOB73G.writeManifest)(manifest);
  if (saver.withholdText ?? Buffer.byteLength(text) > import_chunk_VI634REA.LIMITS.manifestBytes) {
    log.warn("The agent's notes and commit subjects were left out of the snapshot: they were refused or too large.");
    text = (0, import_chunk_ALHOB73G.writeManifest)(withoutText(manifest));
  }
  const [parent, ...merges] = parentsOf(pass, work.base, saver);
  const own = ownFiles(contents, saver);
  const files = { [import_chunk_RMVYMTRI.MANIFEST_PATH]: text, ...typeof series === "object" && { [import_chunk_RMVYMTRI.SERIES_PATH]: JSON.stringify(series) } };
  const message = (0, import_chunk_RMVYMTRI.markerMessage)(pass.settings.name, pass.subject);
  const { commit } = await store.commit({ parent, merges, tree, changes: own, files, message, at });
  const snapshot = {
    branch: checkpointName(pass, saver),
    commit,
    at,
    base: work.base,
    tree,
    changes,
    encrypted,
    reference,
    omissions,
    settled: manifest.settled,
    empty,
    ancestry: ancestryOf(series),
    signature: signatureOf(draft, contents),
    scannedFor: secrets.values.forms.length
  };
  return {
    snapshot,
    objects: new Set((0, import_chunk_RMVYMTRI.pathsOf)([...changes, ...own]).flatMap((path) => [path, ...(0, import_chunk_XQQVUU2G.foldersOf)(path)])).size
  };
}
async function publishedSince({ checkout, store }, from, work, earlier) {
  if (from === work.base) return /* @__PURE__ */ new Set();
  const [gained, commits, madeHere] = await Promise.all([
    store.diff(from, work.base),
    checkout.commits([work.base], [from]),
    checkout.madeHere()
  ]);
  const absent = (0, import_chunk_RMVYMTRI.byPath)((0, import_chunk_RMVYMTRI.changesNotIn)(earlier, gained));
  const own = await store.pathsChangedBy(commits.filter(({ id }) => madeHere.has(id)));
  return new Set((0, import_chunk_RMVYMTRI.pathsOf)(earlier).filter((path) => !absent.has(path) || own.has(path)));
}
async function vanishedBy(context, work, { lastSettled, vanished }) {
  const { start, carried } = context.pass;
  const last = lastSettled ?? (carried.from && { commit: carried.from.commit, base: start.base, changes: carried.restored, heads: [] });
  if (!last || work.unsettled.length > 0) return vanished;
  const [held, earlier] = [last.changes, vanished?.changes ?? []];
  const published = await publishedSince(context, last.base, work, [...earlier, ...held]);
  const rewound = last.heads.slice(0, -1).some((id) => id === work.head);
  const { fresh, all } = (0, import_chunk_3NWPRLQC.vanishedWork)({ held, rewound, published, vanished: earlier }, work);
  if (all.length === 0) return void 0;
  const most = vanished && fresh.length < Math.min(vanished.size, all.length - fresh.length) ? vanished : { snapshot: last.commit, size: fresh.length };
  return { ...most, changes: all };
}
var PATIENTLY = { most: 3 * import_chunk_RTC4DEY3.MINUTE, then: "fail" };
var MOST_ROUNDS = 12;
var TRUSTED_FOR = 5 * import_chunk_RTC4DEY3.MINUTE;
var SPARE_OBJECTS = 100;
var Saver = class _Saver {
  constructor(context) {
    this.context = context;
    this.state = (0, import_chunk_MYRB42Q6.readSaverState)(context.files);
  }
  context;
  state;
  /** Reading the workspace needs the lock too, as it goes through our copy of the index. */
  static withLock(context, work, waiting = PATIENTLY) {
    const { files, store, secrets } = context;
    return (0, import_chunk_M4S3UJXQ.withLock)(files.lock, waiting, async () => {
      store.privateRepo.clearLocks();
      (0, import_chunk_VI634REA.recallSecrets)(files, secrets);
      try {
        return await work(new _Saver(context));
      } catch (error) {
        store.privateRepo.clearDebris();
        files.hashes.clear();
        throw error;
      }
    });
  }
  remember(news) {
    this.state = { ...this.state, ...news };
    (0, import_chunk_MYRB42Q6.saverFile)(this.context.files.folder).write(this.state);
  }
  /** Saves the work as it stands. It gives the snapshot that holds it, or undefined if there is nothing to hold. */
  async saveCurrent(cause) {
    const { context } = this;
    const { files, key } = context;
    const gate = files.gate.read();
    if (gate?.open) return this.save(await sealedAndLater(context, gate.seal), cause);
    const workspace = await readWorkspace(context, { asking: "if-needed" });
    const session = await conversationFiles(context, files.folder, key);
    const lastSeen = (0, import_chunk_FZVOAD6O.sha256)(JSON.stringify([workspace, files.journal.names(), session]));
    const unchanged = this.state.lastSeen === lastSeen && this.state.attempted.length === 0;
    if (unchanged && cause === "interval" && (!this.state.confirmed || this.sawItLately)) return this.state.confirmed;
    const snapshot = await this.save(await workToSave(context, workspace), cause);
    this.remember({ lastSeen });
    return snapshot;
  }
  /** With an `end`, the snapshot is marked as the pass's last. With the cause `start`, it is made even if it is empty. */
  async save(work, cause, end) {
    const { context } = this;
    if (context.pass.pull?.fork) return void 0;
    if (work.changes.length > 0) this.state = { ...this.state, lastWork: work };
    await (0, import_chunk_JI5TLW4E.learnCredentials)(context, work);
    await this.saveWhatAResumeFallsBackOn(work);
    this.state = { ...this.state, vanished: await vanishedBy(context, work, this.state) };
    const draft = { ...await draftOf(context, work, cause, this.state), end };
    const contents = await contentsOf(context, draft, this.state);
    const { confirmed, attempted } = this.state;
    const counts = cause === "start" || end?.ending === "unfinished" && end.stopped?.cause !== "never-ran";
    if (contents.empty && !counts && !confirmed && attempted.length === 0) return void 0;
    const held = attempted.length === 0 && confirmed?.signature === signatureOf(draft, contents) ? confirmed : void 0;
    if (!held) return this.push(draft);
    if (!end) return cause === "interval" && this.sawItLately || await this.isThere(held) ? held : this.push(draft);
    return this.push(draft).catch(async (error) => {
      if (!await context.log.attempt("look for the last snapshot", () => this.isThere(held))) throw error;
      context.log.warn(`Could not mark the snapshot as the last: ${(0, import_chunk_RTC4DEY3.explain)(error)}.`);
      return held;
    });
  }
  get sawItLately() {
    return (0, import_chunk_OWYEN6GX.tick)() - (this.state.seenAt ?? -Infinity) < TRUSTED_FOR;
  }
  /** Anyone may have deleted our branch since, so "saved" is not said from memory. */
  async isThere({ branch, commit }) {
    const there = await this.context.storage.tipOf(branch) === commit;
    if (there) this.remember({ seenAt: (0, import_chunk_OWYEN6GX.tick)() });
    return there;
  }
  /** An unsettled snapshot is never resumed, so the last good state has to be on the remote before it. */
  async saveWhatAResumeFallsBackOn(work) {
    const { context } = this;
    if (work.unsettled.length > 0 && !this.state.lastSettled && context.pass.began.verdict === "resume") {
      await this.push(await restoredDraft(context, this.state));
    }
    if (work.revert?.good && this.state.goodCommitSaved !== work.revert.id) {
      const good = await beforeRevert(context, work, work.revert.good, this.state);
      await this.push(await draftOf(context, good, "good-commit", this.state));
      this.remember({ goodCommitSaved: work.revert.id });
    }
  }
  /** `draft` is absent for a push from an earlier save, whose answer was lost. */
  confirm(snapshot, draft) {
    const { commit, base, settled, empty } = snapshot;
    const heads = draft?.work.commits.map(({ id }) => id) ?? [];
    this.remember({
      confirmed: snapshot,
      seenAt: (0, import_chunk_OWYEN6GX.tick)(),
      attempted: [],
      barred: void 0,
      bases: [.../* @__PURE__ */ new Set([...this.state.bases, base])],
      ...settled && !empty && { lastSettled: { commit, base, changes: (0, import_chunk_3NWPRLQC.carriedChanges)(snapshot), heads } },
      ...draft && { series: draft.series },
      ...draft?.cause === "resume" && { restoredSaved: true }
    });
    return snapshot;
  }
  /** If git knows no commit that the remote has, it sends every file of the base again. Then the target is fetched first. */
  async write(snapshot, objects) {
    const { context } = this;
    try {
      await context.storage.write(snapshot, 2 * objects + SPARE_OBJECTS);
    } catch (error) {
      if (!(error instanceof import_chunk_RMVYMTRI.GitError) || error.how !== "too-much") throw error;
      const { reads } = context.store.privateRepo.connection;
      await context.log.attempt("fetch the target", () => reads.within(2 * import_chunk_JI5TLW4E.LONGEST_ASKING, () => fetchTarget(context)));
      await context.storage.write(snapshot);
    }
  }
  /** Works around the refusals for which that is safe, and returns only what the remote confirmed. */
  async push(draft) {
    const { context } = this;
    const { store, log } = context;
    const { barred } = this.state;
    if (barred && draft.cause === "interval" && (0, import_chunk_OWYEN6GX.tick)() < barred.until) throw new import_chunk_RTC4DEY3.Problem(barred.why);
    for (let round = 1, failures = 0; ; round++) {
      const { snapshot, objects } = await buildSnapshot(context, draft, this.state);
      const earlier = this.state.attempted.filter(({ commit }) => commit !== snapshot.commit).slice(-4);
      this.remember({ attempted: [...earlier, snapshot] });
      try {
        await this.write(snapshot, objects);
        return this.confirm(snapshot, draft);
      } catch (error) {
        if (!(error instanceof import_chunk_RMVYMTRI.GitError) || round === MOST_ROUNDS) throw error;
        const refusal = (0, import_chunk_RMVYMTRI.classifyRefusal)(error.output);
        if (refusal.kind === "transient") {
          if (await store.privateRepo.connection.writes.pause(++failures)) continue;
          const question = `ask whether the push to ${(0, import_chunk_RTC4DEY3.code)(snapshot.branch)} landed`;
          if (await log.attempt(question, () => this.isThere(snapshot))) return this.confirm(snapshot, draft);
          throw refusal.advice ? new import_chunk_RTC4DEY3.Problem(refusal.advice) : error;
        }
        if (failures === 0) this.remember({ attempted: earlier });
        const way = await wayAround(context, refusal, snapshot, this.state);
        if ("landed" in way) this.confirm(way.landed);
        else this.remember(way);
        if ("barred" in way && way.barred) throw new import_chunk_RTC4DEY3.Problem(way.barred.why);
      }
    }
  }
};
function notSaved({ files }, error) {
  const last = (0, import_chunk_MYRB42Q6.readSaverState)(files).confirmed;
  const safe = last && !last.empty ? `The last good snapshot is ${(0, import_chunk_RTC4DEY3.code)((0, import_chunk_RTC4DEY3.shortId)(last.commit))} on ${(0, import_chunk_RTC4DEY3.code)(last.branch)}.` : "This pass has no earlier snapshot.";
  const problem = new import_chunk_RTC4DEY3.Problem(`The work could not be saved: ${(0, import_chunk_RTC4DEY3.explain)(error).replace(/\.$/, "")}. ${safe}`, "unsaved");
  return Object.assign(problem, { cause: error });
}
async function save(context, cause) {
  try {
    return await Saver.withLock(context, (saver) => saver.saveCurrent(cause));
  } catch (error) {
    throw notSaved(context, error);
  }
}
var POLL = 100;
var TAKEN_WITHIN = 3 * import_chunk_RTC4DEY3.SECOND;
var ANSWERED_WITHIN = 5 * import_chunk_RTC4DEY3.MINUTE;
var slot = ({ files }, name) => new import_chunk_FZVOAD6O.StateFile((0, import_node_path.join)(files.requests, name));
async function saveAndTell(context, cause) {
  const snapshot = await save(context, cause).finally(() => (0, import_chunk_M4S3UJXQ.refreshNotice)(context));
  if (!snapshot) return void 0;
  const { branch, commit, omissions, settled } = snapshot;
  return {
    branch,
    commit,
    omissions,
    settled,
    files: (0, import_chunk_3NWPRLQC.carriedChanges)(snapshot).length,
    state: (0, import_chunk_3NWPRLQC.savedState)(snapshot, context.pass.number)
  };
}
function take({ files }, name, as) {
  return (0, import_chunk_FZVOAD6O.ifPresent)(() => {
    (0, import_node_fs.renameSync)((0, import_node_path.join)(files.requests, name), (0, import_node_path.join)(files.requests, as));
    return true;
  }) ?? false;
}
async function answer(open, services, id) {
  const { log, secrets } = services;
  const known = new Set(log.warnings);
  let result;
  try {
    const saved = await saveAndTell(
      (0, import_chunk_RMVYMTRI.joinPass)(open, services, "steady"),
      slot(open, `${id}.taken`).read() ?? "command"
    );
    result = { saved, warnings: [...log.warnings].filter((warning) => !known.has(warning)) };
  } catch (error) {
    result = { failed: secrets.redact((0, import_chunk_RTC4DEY3.describeFailure)(error)) };
  }
  await log.attempt("answer a request to save", () => {
    slot(open, `${id}.answer`).write(result);
  });
}
async function servingSaves(open, services, work) {
  const serving = /* @__PURE__ */ new Set();
  const timer = setInterval(() => {
    for (const name of (0, import_chunk_FZVOAD6O.listFolder)(open.files.requests).filter((file) => file.endsWith(".ask"))) {
      const id = (0, import_node_path.basename)(name, ".ask");
      if (take(open, name, `${id}.taken`)) serving.add(answer(open, services, id));
    }
  }, POLL);
  try {
    return await work();
  } finally {
    clearInterval(timer);
    await Promise.all(serving);
  }
}
var servers = ({ files }) => {
  const run = files.run.read();
  const all = [files.watchdog.read(), run?.result.state === "running" ? run.runner : void 0];
  return all.filter((id) => id !== void 0).filter((id) => (0, import_chunk_24EZD4UY.liveness)(id) !== "gone");
};
async function askServer(open, cause) {
  const [id, began] = [(0, import_node_crypto.randomUUID)(), (0, import_chunk_OWYEN6GX.tick)()];
  slot(open, `${id}.ask`).write(cause);
  try {
    while ((0, import_chunk_OWYEN6GX.tick)() - began < ANSWERED_WITHIN && servers(open).length > 0) {
      await (0, import_promises.setTimeout)(POLL / 5);
      const answered = slot(open, `${id}.answer`).read();
      if (answered) return answered;
      if ((0, import_chunk_OWYEN6GX.tick)() - began > TAKEN_WITHIN && take(open, `${id}.ask`, `${id}.taken`)) break;
    }
    return void 0;
  } finally {
    for (const ending of ["ask", "taken", "answer"]) slot(open, `${id}.${ending}`).clear();
  }
}
async function requestSave(open, services, cause) {
  const answered = servers(open).length > 0 ? await askServer(open, cause) : void 0;
  if (!answered) return saveAndTell((0, import_chunk_RMVYMTRI.joinPass)(open, services, "steady"), cause);
  if ("failed" in answered) throw new import_chunk_RTC4DEY3.Problem(answered.failed, "unsaved");
  for (const warning of answered.warnings) services.log.warn(warning);
  return answered.saved;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  AGENTS,
  Saver,
  agentState,
  checkpointName,
  goesOnFrom,
  holdsMoreThan,
  isProgramOf,
  laterAndUnpublished,
  mayBeSwapped,
  notSaved,
  optionally,
  placeSession,
  readProgress,
  readSetAside,
  readWorkspace,
  recordVerify,
  requestSave,
  restoreConversation,
  restoredOnlyIn,
  save,
  saveAndTell,
  sealedAndLater,
  servingSaves,
  sessionsOf,
  watchingVerify,
  workToSave
});
