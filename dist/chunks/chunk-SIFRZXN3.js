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
  GitError: () => GitError,
  PrivateRepo: () => PrivateRepo,
  SUBMODULE_MODE: () => SUBMODULE_MODE,
  byPath: () => byPath,
  changesNotIn: () => changesNotIn,
  classifyRefusal: () => classifyRefusal,
  findGit: () => findGit,
  firstUnsafePath: () => firstUnsafePath,
  isMissingObject: () => isMissingObject,
  isNonEmpty: () => isNonEmpty,
  isRegularFile: () => isRegularFile,
  isolated: () => isolated,
  nodeOnPath: () => nodeOnPath,
  pathsOf: () => pathsOf,
  requireVersion: () => requireVersion,
  runGit: () => runGit,
  runScript: () => runScript,
  sameEntry: () => sameEntry,
  startInBackground: () => startInBackground,
  startProgram: () => startProgram,
  touchesSubmodule: () => touchesSubmodule
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_UB6IN6H5 = require("./chunk-UB6IN6H5.js");
var import_chunk_MQYKFKU2 = require("./chunk-MQYKFKU2.js");
var import_chunk_V5M66XOS = require("./chunk-V5M66XOS.js");
var import_chunk_JGZ7KM2E = require("./chunk-JGZ7KM2E.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
var import_node_child_process = require("node:child_process");
var import_node_child_process2 = require("node:child_process");
var import_node_events = require("node:events");
var import_node_fs = require("node:fs");
var import_node_os = require("node:os");
var import_node_path = require("node:path");
var import_node_fs2 = require("node:fs");
var import_node_path2 = require("node:path");
var require_windows = (0, import_chunk_KIZ6KU7F.__commonJS)({
  "node_modules/isexe/windows.js"(exports2, module2) {
    module2.exports = isexe;
    isexe.sync = sync;
    var fs = (0, import_chunk_KIZ6KU7F.__require)("fs");
    function checkPathExt(path, options) {
      var pathext = options.pathExt !== void 0 ? options.pathExt : process.env.PATHEXT;
      if (!pathext) {
        return true;
      }
      pathext = pathext.split(";");
      if (pathext.indexOf("") !== -1) {
        return true;
      }
      for (var i = 0; i < pathext.length; i++) {
        var p = pathext[i].toLowerCase();
        if (p && path.substr(-p.length).toLowerCase() === p) {
          return true;
        }
      }
      return false;
    }
    function checkStat(stat, path, options) {
      if (!stat.isSymbolicLink() && !stat.isFile()) {
        return false;
      }
      return checkPathExt(path, options);
    }
    function isexe(path, options, cb) {
      fs.stat(path, function(er, stat) {
        cb(er, er ? false : checkStat(stat, path, options));
      });
    }
    function sync(path, options) {
      return checkStat(fs.statSync(path), path, options);
    }
  }
});
var require_mode = (0, import_chunk_KIZ6KU7F.__commonJS)({
  "node_modules/isexe/mode.js"(exports2, module2) {
    module2.exports = isexe;
    isexe.sync = sync;
    var fs = (0, import_chunk_KIZ6KU7F.__require)("fs");
    function isexe(path, options, cb) {
      fs.stat(path, function(er, stat) {
        cb(er, er ? false : checkStat(stat, options));
      });
    }
    function sync(path, options) {
      return checkStat(fs.statSync(path), options);
    }
    function checkStat(stat, options) {
      return stat.isFile() && checkMode(stat, options);
    }
    function checkMode(stat, options) {
      var mod = stat.mode;
      var uid = stat.uid;
      var gid = stat.gid;
      var myUid = options.uid !== void 0 ? options.uid : process.getuid && process.getuid();
      var myGid = options.gid !== void 0 ? options.gid : process.getgid && process.getgid();
      var u = parseInt("100", 8);
      var g = parseInt("010", 8);
      var o = parseInt("001", 8);
      var ug = u | g;
      var ret = mod & o || mod & g && gid === myGid || mod & u && uid === myUid || mod & ug && myUid === 0;
      return ret;
    }
  }
});
var require_isexe = (0, import_chunk_KIZ6KU7F.__commonJS)({
  "node_modules/isexe/index.js"(exports2, module2) {
    var fs = (0, import_chunk_KIZ6KU7F.__require)("fs");
    var core;
    if (process.platform === "win32" || global.TESTING_WINDOWS) {
      core = require_windows();
    } else {
      core = require_mode();
    }
    module2.exports = isexe;
    isexe.sync = sync;
    function isexe(path, options, cb) {
      if (typeof options === "function") {
        cb = options;
        options = {};
      }
      if (!cb) {
        if (typeof Promise !== "function") {
          throw new TypeError("callback not provided");
        }
        return new Promise(function(resolve2, reject) {
          isexe(path, options || {}, function(er, is) {
            if (er) {
              reject(er);
            } else {
              resolve2(is);
            }
          });
        });
      }
      core(path, options || {}, function(er, is) {
        if (er) {
          if (er.code === "EACCES" || options && options.ignoreErrors) {
            er = null;
            is = false;
          }
        }
        cb(er, is);
      });
    }
    function sync(path, options) {
      try {
        return core.sync(path, options || {});
      } catch (er) {
        if (options && options.ignoreErrors || er.code === "EACCES") {
          return false;
        } else {
          throw er;
        }
      }
    }
  }
});
var require_which = (0, import_chunk_KIZ6KU7F.__commonJS)({
  "node_modules/which/which.js"(exports2, module2) {
    var isWindows = process.platform === "win32" || process.env.OSTYPE === "cygwin" || process.env.OSTYPE === "msys";
    var path = (0, import_chunk_KIZ6KU7F.__require)("path");
    var COLON = isWindows ? ";" : ":";
    var isexe = require_isexe();
    var getNotFoundError = (cmd) => Object.assign(new Error(`not found: ${cmd}`), { code: "ENOENT" });
    var getPathInfo = (cmd, opt) => {
      const colon = opt.colon || COLON;
      const pathEnv = cmd.match(/\//) || isWindows && cmd.match(/\\/) ? [""] : [
        // windows always checks the cwd first
        ...isWindows ? [process.cwd()] : [],
        ...(opt.path || process.env.PATH || /* istanbul ignore next: very unusual */
        "").split(colon)
      ];
      const pathExtExe = isWindows ? opt.pathExt || process.env.PATHEXT || ".EXE;.CMD;.BAT;.COM" : "";
      const pathExt = isWindows ? pathExtExe.split(colon) : [""];
      if (isWindows) {
        if (cmd.indexOf(".") !== -1 && pathExt[0] !== "")
          pathExt.unshift("");
      }
      return {
        pathEnv,
        pathExt,
        pathExtExe
      };
    };
    var which = (cmd, opt, cb) => {
      if (typeof opt === "function") {
        cb = opt;
        opt = {};
      }
      if (!opt)
        opt = {};
      const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt);
      const found = [];
      const step = (i) => new Promise((resolve2, reject) => {
        if (i === pathEnv.length)
          return opt.all && found.length ? resolve2(found) : reject(getNotFoundError(cmd));
        const ppRaw = pathEnv[i];
        const pathPart = /^".*"$/.test(ppRaw) ? ppRaw.slice(1, -1) : ppRaw;
        const pCmd = path.join(pathPart, cmd);
        const p = !pathPart && /^\.[\\\/]/.test(cmd) ? cmd.slice(0, 2) + pCmd : pCmd;
        resolve2(subStep(p, i, 0));
      });
      const subStep = (p, i, ii) => new Promise((resolve2, reject) => {
        if (ii === pathExt.length)
          return resolve2(step(i + 1));
        const ext = pathExt[ii];
        isexe(p + ext, { pathExt: pathExtExe }, (er, is) => {
          if (!er && is) {
            if (opt.all)
              found.push(p + ext);
            else
              return resolve2(p + ext);
          }
          return resolve2(subStep(p, i, ii + 1));
        });
      });
      return cb ? step(0).then((res) => cb(null, res), cb) : step(0);
    };
    var whichSync = (cmd, opt) => {
      opt = opt || {};
      const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt);
      const found = [];
      for (let i = 0; i < pathEnv.length; i++) {
        const ppRaw = pathEnv[i];
        const pathPart = /^".*"$/.test(ppRaw) ? ppRaw.slice(1, -1) : ppRaw;
        const pCmd = path.join(pathPart, cmd);
        const p = !pathPart && /^\.[\\\/]/.test(cmd) ? cmd.slice(0, 2) + pCmd : pCmd;
        for (let j = 0; j < pathExt.length; j++) {
          const cur = p + pathExt[j];
          try {
            const is = isexe.sync(cur, { pathExt: pathExtExe });
            if (is) {
              if (opt.all)
                found.push(cur);
              else
                return cur;
            }
          } catch (ex) {
          }
        }
      }
      if (opt.all && found.length)
        return found;
      if (opt.nothrow)
        return null;
      throw getNotFoundError(cmd);
    };
    module2.exports = which;
    which.sync = whichSync;
  }
});
var require_path_key = (0, import_chunk_KIZ6KU7F.__commonJS)({
  "node_modules/path-key/index.js"(exports2, module2) {
    "use strict";
    var pathKey = (options = {}) => {
      const environment2 = options.env || process.env;
      const platform = options.platform || process.platform;
      if (platform !== "win32") {
        return "PATH";
      }
      return Object.keys(environment2).reverse().find((key) => key.toUpperCase() === "PATH") || "Path";
    };
    module2.exports = pathKey;
    module2.exports.default = pathKey;
  }
});
var require_resolveCommand = (0, import_chunk_KIZ6KU7F.__commonJS)({
  "node_modules/cross-spawn/lib/util/resolveCommand.js"(exports2, module2) {
    "use strict";
    var path = (0, import_chunk_KIZ6KU7F.__require)("path");
    var which = require_which();
    var getPathKey = require_path_key();
    function getPathExt(env) {
      const key = Object.keys(env).find((name) => name.toUpperCase() === "PATHEXT");
      return key ? env[key] : void 0;
    }
    function resolveCommandAttempt(parsed, withoutPathExt) {
      const env = parsed.options.env || process.env;
      const cwd = process.cwd();
      const hasCustomCwd = parsed.options.cwd != null;
      const shouldSwitchCwd = hasCustomCwd && process.chdir !== void 0 && !process.chdir.disabled;
      if (shouldSwitchCwd) {
        try {
          process.chdir(parsed.options.cwd);
        } catch (err) {
        }
      }
      let resolved;
      try {
        resolved = which.sync(parsed.command, {
          path: env[getPathKey({ env })],
          pathExt: withoutPathExt ? path.delimiter : getPathExt(env)
        });
      } catch (e) {
      } finally {
        if (shouldSwitchCwd) {
          process.chdir(cwd);
        }
      }
      if (resolved) {
        resolved = path.resolve(hasCustomCwd ? parsed.options.cwd : "", resolved);
      }
      return resolved;
    }
    function resolveCommand(parsed) {
      return resolveCommandAttempt(parsed) || resolveCommandAttempt(parsed, true);
    }
    module2.exports = resolveCommand;
  }
});
var require_escape = (0, import_chunk_KIZ6KU7F.__commonJS)({
  "node_modules/cross-spawn/lib/util/escape.js"(exports2, module2) {
    "use strict";
    var metaCharsRegExp = /([()\][!^"`<>&|;, *?])/g;
    var lineBreakRegExp = /[\r\n]/;
    function assertNoLineBreaks(arg) {
      if (lineBreakRegExp.test(arg)) {
        throw new TypeError("The command and its arguments cannot contain line breaks when executed through cmd.exe");
      }
    }
    function escapePercent(arg) {
      return arg.replace(/%/g, "%%cd:~,%");
    }
    function quoteArgument(arg, escapedQuote) {
      let quoted = '"';
      let backslashes = 0;
      for (const char of arg) {
        if (char === "\\") {
          backslashes += 1;
          continue;
        }
        if (char === '"') {
          quoted += "\\".repeat(backslashes * 2) + escapedQuote;
        } else {
          quoted += "\\".repeat(backslashes) + char;
        }
        backslashes = 0;
      }
      return `${quoted}${"\\".repeat(backslashes * 2)}"`;
    }
    function escapeCommand(arg) {
      assertNoLineBreaks(arg);
      return `"${escapePercent(arg)}"`;
    }
    function escapeArgument(arg) {
      arg = `${arg}`;
      assertNoLineBreaks(arg);
      arg = quoteArgument(arg, '\\"');
      arg = escapePercent(arg.replace(metaCharsRegExp, "^$1"));
      return arg;
    }
    function escapeBatchCommand(arg) {
      assertNoLineBreaks(arg);
      return `"${escapePercent(arg)}"`;
    }
    function escapeBatchArgument(arg) {
      arg = `${arg}`;
      assertNoLineBreaks(arg);
      return escapePercent(quoteArgument(arg, '""'));
    }
    module2.exports.command = escapeCommand;
    module2.exports.argument = escapeArgument;
    module2.exports.batchCommand = escapeBatchCommand;
    module2.exports.batchArgument = escapeBatchArgument;
  }
});
var require_shebang_regex = (0, import_chunk_KIZ6KU7F.__commonJS)({
  "node_modules/shebang-regex/index.js"(exports2, module2) {
    "use strict";
    module2.exports = /^#!(.*)/;
  }
});
var require_shebang_command = (0, import_chunk_KIZ6KU7F.__commonJS)({
  "node_modules/shebang-command/index.js"(exports2, module2) {
    "use strict";
    var shebangRegex = require_shebang_regex();
    module2.exports = (string = "") => {
      const match = string.match(shebangRegex);
      if (!match) {
        return null;
      }
      const [path, argument] = match[0].replace(/#! ?/, "").split(" ");
      const binary = path.split("/").pop();
      if (binary === "env") {
        return argument;
      }
      return argument ? `${binary} ${argument}` : binary;
    };
  }
});
var require_readShebang = (0, import_chunk_KIZ6KU7F.__commonJS)({
  "node_modules/cross-spawn/lib/util/readShebang.js"(exports2, module2) {
    "use strict";
    var fs = (0, import_chunk_KIZ6KU7F.__require)("fs");
    var shebangCommand = require_shebang_command();
    function readShebang(command) {
      const size = 150;
      const buffer = Buffer.alloc(size);
      let fd;
      try {
        fd = fs.openSync(command, "r");
        fs.readSync(fd, buffer, 0, size, 0);
      } catch (e) {
      } finally {
        if (fd !== void 0) {
          try {
            fs.closeSync(fd);
          } catch (e) {
          }
        }
      }
      return shebangCommand(buffer.toString());
    }
    module2.exports = readShebang;
  }
});
var require_parse = (0, import_chunk_KIZ6KU7F.__commonJS)({
  "node_modules/cross-spawn/lib/parse.js"(exports2, module2) {
    "use strict";
    var path = (0, import_chunk_KIZ6KU7F.__require)("path");
    var resolveCommand = require_resolveCommand();
    var escape = require_escape();
    var readShebang = require_readShebang();
    var isWin = process.platform === "win32";
    var isExecutableRegExp = /\.(?:com|exe)$/i;
    var isBatchFileRegExp = /\.(?:bat|cmd)$/i;
    var trailingDotsAndSpacesRegExp = /[.\s]+$/;
    function detectShebang(parsed) {
      parsed.file = resolveCommand(parsed);
      const shebang = parsed.file && readShebang(parsed.file);
      if (shebang) {
        parsed.args.unshift(parsed.file);
        parsed.command = shebang;
        return resolveCommand(parsed);
      }
      return parsed.file;
    }
    function isBatchFile(parsed, commandFile) {
      if (commandFile) {
        return isBatchFileRegExp.test(commandFile.replace(trailingDotsAndSpacesRegExp, ""));
      }
      const command = parsed.command.replace(trailingDotsAndSpacesRegExp, "");
      const file = command !== parsed.command ? resolveCommand(Object.assign({}, parsed, { command })) : null;
      return isBatchFileRegExp.test(file || command);
    }
    function parseNonShell(parsed) {
      if (!isWin) {
        return parsed;
      }
      parsed.command = parsed.command.replace(/"/g, "");
      const commandFile = detectShebang(parsed);
      const needsShell = !isExecutableRegExp.test(commandFile);
      if (parsed.options.forceShell || needsShell) {
        parsed.command = path.normalize(parsed.command);
        if (isBatchFile(parsed, commandFile)) {
          parsed.command = escape.batchCommand(commandFile ? path.normalize(commandFile) : parsed.command);
          parsed.args = parsed.args.map((arg) => escape.batchArgument(arg));
        } else {
          parsed.command = escape.command(parsed.command);
          parsed.args = parsed.args.map((arg) => escape.argument(arg));
        }
        const shellCommand = [parsed.command].concat(parsed.args).join(" ");
        parsed.args = ["/d", "/e:on", "/v:off", "/s", "/c", `"${shellCommand}"`];
        parsed.command = process.env.comspec || "cmd.exe";
        parsed.options.windowsVerbatimArguments = true;
      }
      return parsed;
    }
    function parse(command, args, options) {
      if (args && !Array.isArray(args)) {
        options = args;
        args = null;
      }
      args = args ? args.slice(0) : [];
      options = Object.assign({}, options);
      const parsed = {
        command,
        args,
        options,
        file: void 0,
        original: {
          command,
          args
        }
      };
      return options.shell ? parsed : parseNonShell(parsed);
    }
    module2.exports = parse;
  }
});
var require_enoent = (0, import_chunk_KIZ6KU7F.__commonJS)({
  "node_modules/cross-spawn/lib/enoent.js"(exports2, module2) {
    "use strict";
    var isWin = process.platform === "win32";
    function notFoundError(original, syscall) {
      return Object.assign(new Error(`${syscall} ${original.command} ENOENT`), {
        code: "ENOENT",
        errno: "ENOENT",
        syscall: `${syscall} ${original.command}`,
        path: original.command,
        spawnargs: original.args
      });
    }
    function hookChildProcess(cp, parsed) {
      if (!isWin) {
        return;
      }
      const originalEmit = cp.emit;
      cp.emit = function(name, arg1) {
        if (name === "exit") {
          const err = verifyENOENT(arg1, parsed);
          if (err) {
            return originalEmit.call(cp, "error", err);
          }
        }
        return originalEmit.apply(cp, arguments);
      };
    }
    function verifyENOENT(status, parsed) {
      if (isWin && status === 1 && !parsed.file) {
        return notFoundError(parsed.original, "spawn");
      }
      return null;
    }
    function verifyENOENTSync(status, parsed) {
      if (isWin && status === 1 && !parsed.file) {
        return notFoundError(parsed.original, "spawnSync");
      }
      return null;
    }
    module2.exports = {
      hookChildProcess,
      verifyENOENT,
      verifyENOENTSync,
      notFoundError
    };
  }
});
var require_cross_spawn = (0, import_chunk_KIZ6KU7F.__commonJS)({
  "node_modules/cross-spawn/index.js"(exports2, module2) {
    "use strict";
    var cp = (0, import_chunk_KIZ6KU7F.__require)("child_process");
    var parse = require_parse();
    var enoent = require_enoent();
    function spawn3(command, args, options) {
      const parsed = parse(command, args, options);
      const spawned = cp.spawn(parsed.command, parsed.args, parsed.options);
      enoent.hookChildProcess(spawned, parsed);
      return spawned;
    }
    function spawnSync2(command, args, options) {
      const parsed = parse(command, args, options);
      const result = cp.spawnSync(parsed.command, parsed.args, parsed.options);
      result.error = result.error || enoent.verifyENOENTSync(result.status, parsed);
      return result;
    }
    module2.exports = spawn3;
    module2.exports.spawn = spawn3;
    module2.exports.sync = spawnSync2;
    module2.exports._parse = parse;
    module2.exports._enoent = enoent;
  }
});
var SUBMODULE_MODE = "160000";
var sameEntry = (a, b) => a?.mode === b?.mode && a?.id === b?.id;
var isRegularFile = (entry) => entry?.mode.startsWith("100") ?? false;
var isNonEmpty = (entry) => !!entry && !/^(e69de29bb2d1d643|473a0f4c3be8a936)/.test(entry.id);
var touchesSubmodule = ({ before, after }) => before?.mode === SUBMODULE_MODE || after?.mode === SUBMODULE_MODE;
var pathsOf = (items) => items.map(({ path }) => path);
var byPath = (items) => new Map(items.map((item) => [item.path, item]));
function changesNotIn(changes, others) {
  const other = byPath(others);
  return changes.filter(({ path, after }) => !other.has(path) || !sameEntry(other.get(path)?.after, after));
}
function firstUnsafePath(changes) {
  const written = /* @__PURE__ */ new Set();
  for (const { path, after } of changes) {
    if (!(0, import_chunk_JGZ7KM2E.isSafePath)(path) || after && written.has(path)) return path;
    if (after) written.add(path);
  }
  return [...written].find((path) => (0, import_chunk_JGZ7KM2E.foldersOf)(path).some((folder) => written.has(folder)));
}
var import_cross_spawn = (0, import_chunk_KIZ6KU7F.__toESM)(require_cross_spawn(), 1);
function findProgram(name) {
  const file = process.platform === "win32" ? `${name}.exe` : name;
  const folders = (process.env.PATH ?? "").split(import_node_path.delimiter).filter(Boolean);
  return folders.map((folder) => (0, import_node_path.resolve)(folder, file)).find((path) => {
    try {
      (0, import_node_fs.accessSync)(path, import_node_fs.constants.X_OK);
      return true;
    } catch (error) {
      if ((0, import_chunk_V5M66XOS.hasCode)(error, "ENOENT", "ENOTDIR", "EACCES")) return false;
      throw error;
    }
  });
}
async function started(child, program) {
  const id = (0, import_chunk_UB6IN6H5.identify)(child.pid ?? 0);
  const ended = new Promise((settle) => {
    child.once("exit", (status, signal) => {
      settle({ code: signal ? 128 + import_node_os.constants.signals[signal] : status ?? 1, signalled: signal !== null });
    });
  });
  await (0, import_node_events.once)(child, "spawn").catch((error) => {
    const remedy = "Check that it is installed, executable and on PATH, and that its arguments are separate words.";
    throw new import_chunk_V5M66XOS.Problem(`Could not start ${(0, import_chunk_V5M66XOS.code)(program)} (${(0, import_chunk_V5M66XOS.explain)(error)}). ${remedy}`, "notFound");
  });
  return { id, ended, kill: (signal) => child.kill(signal) };
}
function startProgram([program = "", ...args], options) {
  const detached = options.ownGroup && process.platform !== "win32";
  return started(
    (0, import_cross_spawn.default)(program, args, { stdio: "inherit", detached, env: { ...process.env, ...options.env } }),
    program
  );
}
var withoutInputs = () => Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("INPUT_")));
async function runScript(script, cwd) {
  const windows = process.platform === "win32";
  const bash = windows ? void 0 : findProgram("bash");
  const [program, ...args] = bash ? [bash, "-eo", "pipefail", "-c", script] : ["sh", "-ec", script];
  const child = windows ? (0, import_cross_spawn.default)(script.split(/\r?\n/).filter(Boolean).join(" && "), {
    cwd,
    env: withoutInputs(),
    stdio: ["ignore", 2, 2],
    shell: true
  }) : (0, import_cross_spawn.default)(program, args, { cwd, env: withoutInputs(), stdio: ["ignore", 2, 2] });
  return (await (await started(child, program)).ended).code;
}
async function startInBackground(args, cwd, logFile) {
  const log = (0, import_node_fs.openSync)(logFile, "a");
  const child = (0, import_cross_spawn.default)(process.execPath, args, {
    cwd,
    env: withoutInputs(),
    detached: true,
    windowsHide: true,
    stdio: ["ignore", log, log]
  });
  (0, import_node_fs.closeSync)(log);
  const { id } = await started(child, process.execPath);
  child.unref();
  return id;
}
function nodeOnPath() {
  const node = findProgram("node");
  return node ? (0, import_node_child_process2.spawnSync)(node, ["--version"], { encoding: "utf8", timeout: 1e4 }).stdout.trim() : "none";
}
var GitError = class extends import_chunk_V5M66XOS.Problem {
  constructor(command, output, how = "exit") {
    const lines = output.split(/[\r\n]+/).filter((line) => line.trim() && !/^hint:|\d+% \(|, done\.|Total \d/.test(line));
    super(`git ${command} failed: ${(0, import_chunk_V5M66XOS.code)(lines.slice(-4).join(" "), 400)}`);
    this.output = output;
    this.how = how;
  }
  output;
  how;
};
var FROZEN = /^(PATH|HOME|USERPROFILE|XDG_CONFIG_HOME|LD_\w+|DYLD_\w+|(HTTPS?|ALL|NO)_PROXY|SSL_CERT_\w+|CURL_CA_BUNDLE|SSH_AUTH_SOCK|GIT_(SSL_\w+|SSH\w*|ASKPASS|EXEC_PATH|PROXY_\w+))$/i;
function variables(keep) {
  return Object.fromEntries(
    Object.entries(process.env).flatMap(([name, value = ""]) => keep(name) ? [[name, value]] : [])
  );
}
function findGit() {
  const path = findProgram("git");
  if (!path) throw new import_chunk_V5M66XOS.Problem("git is not on PATH. Install git 2.39 or newer before this step.");
  return { path, env: variables((name) => FROZEN.test(name)) };
}
var inherited;
function environment(git, call) {
  inherited ??= variables((name) => !FROZEN.test(name) && !/^(GIT_|INPUT_)/i.test(name));
  const config = [["safe.directory", "*"], ...call.config ?? []];
  return {
    ...inherited,
    ...git.env,
    LC_ALL: "C",
    GIT_TERMINAL_PROMPT: "0",
    GIT_NO_REPLACE_OBJECTS: "1",
    GIT_CONFIG_COUNT: String(config.length),
    ...Object.fromEntries(
      config.flatMap(([key, value], index) => [
        [`GIT_CONFIG_KEY_${index}`, key],
        [`GIT_CONFIG_VALUE_${index}`, value]
      ])
    ),
    ...call.env
  };
}
var isolated = (gitDir) => ({
  GIT_DIR: gitDir,
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_CONFIG_GLOBAL: `${gitDir}/no-global-config`
});
function runGit(git, args, call) {
  const { timeout = 6e4, mostBytes = 256e6, accept = [] } = call;
  const command = args[0] ?? "";
  return new Promise((resolve2, reject) => {
    const child = (0, import_node_child_process.spawn)(git.path, args, { cwd: call.cwd, env: environment(git, call), windowsHide: true });
    const chunks = [];
    let [bytes, stderr] = [0, ""];
    const abandon = (error) => {
      clearTimeout(timer);
      child.kill();
      for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
      child.unref();
      reject(error);
    };
    const timer = setTimeout(() => {
      abandon(new GitError(command, `no answer for ${Math.round(timeout / 1e3)} s`, "timeout"));
    }, timeout);
    child.on("error", abandon);
    child.stdout.on("data", (chunk) => {
      timer.refresh();
      chunks.push(chunk);
      if ((bytes += chunk.length) > mostBytes) abandon(new GitError(command, "too much output", "too-much"));
    });
    child.stderr.setEncoding("utf8").on("data", (text) => {
      timer.refresh();
      stderr = (stderr + text).slice(-2e5);
    });
    child.stdin.on("error", () => void 0).end(call.input);
    child.on("close", (status, signal) => {
      clearTimeout(timer);
      const stdout = Buffer.concat(chunks);
      const refs = command === "push" ? stdout.toString() : "";
      if (status !== null && (status === 0 || accept.includes(status))) resolve2({ stdout, stderr, code: status });
      else reject(new GitError(command, stderr + refs || `exit ${String(status ?? signal)}`));
    });
  });
}
async function requireVersion(git, cwd) {
  const text = (await runGit(git, ["version"], { cwd })).stdout.toString().trim();
  const [major = 0, minor = 0] = /(\d+)\.(\d+)/.exec(text)?.slice(1).map(Number) ?? [];
  if (major < 2 || major === 2 && minor < 39) {
    throw new import_chunk_V5M66XOS.Problem(`${(0, import_chunk_V5M66XOS.code)(text)} is too old. Install git 2.39 or newer before this step, or use a newer image.`);
  }
}
var captures = (text, pattern) => [
  ...new Set([...text.matchAll(pattern)].flatMap((match) => match[1]?.trim() ?? []))
];
var BARRED = [
  [
    /GH013|repository rule violations/i,
    (output, branches) => `a ruleset forbids the push (${(0, import_chunk_V5M66XOS.code)(captures(output, /^remote: +- (.+)$/gm).join(" "))}). Exclude ${branches} from that ruleset, or let the token bypass it`
  ],
  [
    /GH006|protected branch/i,
    (_, branches) => `branch protection forbids the push. Change the rule so that it does not match ${branches}`
  ],
  [
    /returned error: 401|Authentication failed|Invalid username or|could not read (Username|Password)|Permission denied \(/i,
    () => "the remote does not accept the credentials. A token may have expired: App tokens last one hour"
  ],
  [
    /returned error: 40[34]|Permission to .* denied|Write access .* not granted|Repository not found|repository .* not found/i,
    () => "the token may not push to this repository. Give the job `contents: write`"
  ],
  [/does not appear to be a git repository/, () => "the remote is not a git repository. Check the URL of `origin`"],
  [
    /hook declined/i,
    (output, branches) => `the server declined the push (${(0, import_chunk_V5M66XOS.code)(captures(output, /^remote: (?!\w+ \w+: +\d)(.+)$/gm).join(" "), 300)}). Allow ${branches} there`
  ]
];
function classifyRefusal(output, branches) {
  if (/Unable to determine if workflow can be created or updated/.test(output)) return { kind: "transient" };
  if (/refusing to allow .{1,40} to create or update workflow/.test(output)) return { kind: "workflow" };
  if (/GH001|GH009|Push cannot contain secrets/i.test(output)) {
    const paths = [
      ...captures(output, /File (.+) is [\d.]+ [MG]B; this exceeds/g),
      ...captures(output, /^remote: +path: (.+):\d+ *$/gm)
    ];
    if (paths.length > 0) return { kind: "files", paths };
    return {
      kind: "barred",
      advice: "the remote refused a secret or a large file without naming it. Add it to `exclude`"
    };
  }
  if (/\[rejected\].*\((fetch first|non-fast-forward|stale info)\)/.test(output)) return { kind: "moved" };
  if (/shallow update not allowed/.test(output)) return { kind: "orphaned-base" };
  const advise = BARRED.find(([pattern]) => pattern.test(output))?.[1];
  return advise ? { kind: "barred", advice: advise(output, (0, import_chunk_V5M66XOS.code)(branches)) } : { kind: "transient" };
}
var CONFIG = [
  ["core.fsmonitor", "false"],
  ["core.alternateRefsPrefixes", "refs/none"],
  ["core.logAllRefUpdates", "false"],
  ["core.fsync", "none"],
  ["gc.auto", "0"],
  ["maintenance.auto", "false"],
  ["protocol.version", "2"],
  // Ends a transport helper that was left waiting when its git was stopped.
  ["http.lowSpeedLimit", "1"],
  ["http.lowSpeedTime", "90"]
];
var isMissingObject = (error) => error instanceof GitError && /not our ref|unadvertised object|no such remote ref/i.test(error.output);
function worthRetrying(error) {
  const lasting = !(error instanceof GitError) || classifyRefusal(error.output, "").kind !== "transient";
  return lasting || isMissingObject(error) ? void 0 : 0;
}
var PrivateRepo = class {
  constructor(dir, connection, options) {
    this.dir = dir;
    this.connection = connection;
    this.options = options;
    const { url, config, token } = connection.remote;
    this.config = [...config, ...CONFIG, ["remote.origin.url", url]];
    if (token) {
      const basic = Buffer.from(`x-access-token:${token}`).toString("base64");
      this.config.push([`http.${url}.extraheader`, `AUTHORIZATION: basic ${basic}`]);
    }
    if (!(0, import_chunk_MQYKFKU2.statIfPresent)((0, import_node_path2.join)(dir, "HEAD"))) this.create();
  }
  dir;
  connection;
  options;
  config;
  turn = Promise.resolve();
  /** By hand, which spares a process and any template. HEAD comes last, as the sign that the rest is there. */
  create() {
    const { objectFormat, filter, borrowFrom } = this.options;
    for (const folder of ["objects/info", "objects/pack", "refs/have", "info"]) {
      (0, import_node_fs2.mkdirSync)((0, import_node_path2.join)(this.dir, folder), { recursive: true });
    }
    const promisor = filter ? `[remote "origin"]
promisor = true
partialclonefilter = ${filter}
` : "";
    const format = `[core]
repositoryformatversion = 1
[extensions]
objectformat = ${objectFormat}
`;
    (0, import_node_fs2.writeFileSync)((0, import_node_path2.join)(this.dir, "config"), format + promisor);
    if (borrowFrom) (0, import_node_fs2.writeFileSync)((0, import_node_path2.join)(this.dir, "objects/info/alternates"), `${borrowFrom}
`);
    (0, import_node_fs2.writeFileSync)((0, import_node_path2.join)(this.dir, "HEAD"), "ref: refs/heads/unborn\n");
  }
  run(args, call = {}) {
    const env = { ...isolated(this.dir), ...call.env };
    const config = [...this.config, ...call.config ?? []];
    return runGit(this.connection.git, args, { cwd: this.dir, ...call, env, config });
  }
  /** A call that only reads from the remote, and so can be repeated. */
  ask(args, input) {
    return this.connection.retries.retrying((timeout) => this.run(args, { timeout, input }), worthRetrying);
  }
  /** Two fetches at once would fight over the `shallow` file. */
  inTurn(work) {
    const result = this.turn.then(work, work);
    this.turn = result;
    return result;
  }
  async fetch(commits, depth) {
    const { filter } = this.options;
    const options = [`--depth=${depth}`, ...filter ? [`--filter=${filter}`] : [], "--progress", "--no-tags"];
    const quiet = ["--no-write-fetch-head", "--no-recurse-submodules", "--no-auto-maintenance"];
    await this.ask(["fetch", ...options, ...quiet, "--stdin", "origin"], `${commits.join("\n")}
`);
    for (const commit of commits) this.markPresent(commit);
  }
  /** A ref is the proof that a commit arrived whole, and lets later fetches leave out what it has. */
  markPresent(commit) {
    this.setRef(`refs/have/${commit}`, commit);
  }
  has(commit) {
    return (0, import_chunk_MQYKFKU2.readIfPresent)((0, import_node_path2.join)(this.dir, "refs/have", commit))?.trim() === commit;
  }
  setRef(name, commit) {
    (0, import_node_fs2.writeFileSync)((0, import_node_path2.join)(this.dir, name), `${commit}
`);
  }
  /** The commits whose parents git does not look for. */
  boundary() {
    return new Set((0, import_chunk_MQYKFKU2.readIfPresent)((0, import_node_path2.join)(this.dir, "shallow"))?.split("\n").filter(Boolean));
  }
  cutAt(commit) {
    if (!this.boundary().has(commit)) (0, import_node_fs2.appendFileSync)((0, import_node_path2.join)(this.dir, "shallow"), `${commit}
`);
  }
  /** For whoever holds the saver's lock: any lock in here was left by a git that was killed. */
  clearLocks() {
    for (const name of (0, import_chunk_MQYKFKU2.listFolder)(this.dir)) if (name.endsWith(".lock")) (0, import_chunk_MQYKFKU2.remove)((0, import_node_path2.join)(this.dir, name));
  }
};
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  GitError,
  PrivateRepo,
  SUBMODULE_MODE,
  byPath,
  changesNotIn,
  classifyRefusal,
  findGit,
  firstUnsafePath,
  isMissingObject,
  isNonEmpty,
  isRegularFile,
  isolated,
  nodeOnPath,
  pathsOf,
  requireVersion,
  runGit,
  runScript,
  sameEntry,
  startInBackground,
  startProgram,
  touchesSubmodule
});
