'use strict';
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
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
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  EXTENSION: () => EXTENSION,
  FORMAT: () => FORMAT,
  GitError: () => GitError,
  MANIFEST_PATH: () => MANIFEST_PATH,
  NOTICE_MARKER: () => NOTICE_MARKER,
  PARKED_WORKFLOWS: () => PARKED_WORKFLOWS,
  STATUS_PREFIX: () => STATUS_PREFIX,
  SUBMODULE_MODE: () => SUBMODULE_MODE,
  WORKFLOWS: () => WORKFLOWS,
  branchName: () => branchName,
  branchPattern: () => branchPattern,
  byPath: () => byPath,
  changesNotIn: () => changesNotIn,
  classifyRefusal: () => classifyRefusal,
  describeStandingRevert: () => describeStandingRevert,
  digestOfWork: () => digestOfWork,
  entriesOf: () => entriesOf,
  firstUnsafePath: () => firstUnsafePath,
  isCheckpointBranch: () => isCheckpointBranch,
  isDeleted: () => isDeleted,
  isMissing: () => isMissing,
  isMissingObject: () => isMissingObject,
  isNonEmpty: () => isNonEmpty,
  isRegularFile: () => isRegularFile,
  isReserved: () => isReserved,
  isTempSubject: () => isTempSubject,
  joinPass: () => joinPass,
  markerMessage: () => markerMessage,
  markerName: () => markerName,
  mayHaveHappened: () => mayHaveHappened,
  namedGoodCommit: () => namedGoodCommit,
  nodeOnPath: () => nodeOnPath,
  openRepo: () => openRepo,
  parkWorkflows: () => parkWorkflows,
  parseBranch: () => parseBranch,
  parseConfig: () => parseConfig,
  pathsOf: () => pathsOf,
  planDeletions: () => planDeletions,
  pullFactsOf: () => pullFactsOf,
  runScript: () => runScript,
  sameEntry: () => sameEntry,
  startInBackground: () => startInBackground,
  startProgram: () => startProgram,
  touchesSubmodule: () => touchesSubmodule,
  unfinishedPasses: () => unfinishedPasses,
  whyForeign: () => whyForeign,
  whySwept: () => whySwept,
  withRemote: () => withRemote,
  workOf: () => workOf
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_VQIZ3B72 = require("./chunk-VQIZ3B72.js");
var import_chunk_QSBMPSML = require("./chunk-QSBMPSML.js");
var import_chunk_UDQPZSMS = require("./chunk-UDQPZSMS.js");
var import_chunk_UKMTDGQU = require("./chunk-UKMTDGQU.js");
var import_chunk_IWNJNM7M = require("./chunk-IWNJNM7M.js");
var import_chunk_3DYYIPKJ = require("./chunk-3DYYIPKJ.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
var import_node_path = require("node:path");
var import_node_fs = require("node:fs");
var import_node_path2 = require("node:path");
var import_node_child_process = require("node:child_process");
var import_node_child_process2 = require("node:child_process");
var import_node_events = require("node:events");
var import_node_fs2 = require("node:fs");
var import_node_os = require("node:os");
var import_node_path3 = require("node:path");
var import_node_fs3 = require("node:fs");
var import_node_path4 = require("node:path");
var import_node_path5 = require("node:path");
var import_node_fs4 = require("node:fs");
var import_node_path6 = require("node:path");
var import_node_fs5 = require("node:fs");
var import_node_path7 = require("node:path");
var import_node_fs6 = require("node:fs");
var import_node_path8 = require("node:path");
var import_promises = require("node:timers/promises");
var import_promises2 = require("node:timers/promises");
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
        return new Promise(function(resolve3, reject) {
          isexe(path, options || {}, function(er, is) {
            if (er) {
              reject(er);
            } else {
              resolve3(is);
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
      const step = (i) => new Promise((resolve3, reject) => {
        if (i === pathEnv.length)
          return opt.all && found.length ? resolve3(found) : reject(getNotFoundError(cmd));
        const ppRaw = pathEnv[i];
        const pathPart = /^".*"$/.test(ppRaw) ? ppRaw.slice(1, -1) : ppRaw;
        const pCmd = path.join(pathPart, cmd);
        const p = !pathPart && /^\.[\\\/]/.test(cmd) ? cmd.slice(0, 2) + pCmd : pCmd;
        resolve3(subStep(p, i, 0));
      });
      const subStep = (p, i, ii) => new Promise((resolve3, reject) => {
        if (ii === pathExt.length)
          return resolve3(step(i + 1));
        const ext = pathExt[ii];
        isexe(p + ext, { pathExt: pathExtExe }, (er, is) => {
          if (!er && is) {
            if (opt.all)
              found.push(p + ext);
            else
              return resolve3(p + ext);
          }
          return resolve3(subStep(p, i, ii + 1));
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
    module2.exports = (string2 = "") => {
      const match = string2.match(shebangRegex);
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
var import_cross_spawn = (0, import_chunk_KIZ6KU7F.__toESM)(require_cross_spawn(), 1);
function findProgram(name) {
  const file = process.platform === "win32" ? `${name}.exe` : name;
  const folders = (process.env.PATH ?? "").split(import_node_path3.delimiter).filter(Boolean);
  return folders.map((folder) => (0, import_node_path3.resolve)(folder, file)).find((path) => {
    try {
      (0, import_node_fs2.accessSync)(path, import_node_fs2.constants.X_OK);
      return true;
    } catch (error) {
      if ((0, import_chunk_3DYYIPKJ.hasCode)(error, "ENOENT", "ENOTDIR", "EACCES")) return false;
      throw error;
    }
  });
}
async function started(child, program) {
  const id = (0, import_chunk_QSBMPSML.identify)(child.pid ?? 0);
  const ended = new Promise((settle) => {
    child.once("exit", (status, signal) => {
      settle({ code: signal ? 128 + import_node_os.constants.signals[signal] : status ?? 1, signalled: signal !== null });
    });
  });
  await (0, import_node_events.once)(child, "spawn").catch((error) => {
    const remedy = "Check that it is installed, executable and on PATH, and that its arguments are separate words.";
    throw new import_chunk_3DYYIPKJ.Problem(`Could not start ${(0, import_chunk_3DYYIPKJ.code)(program)} (${(0, import_chunk_3DYYIPKJ.explain)(error)}). ${remedy}`, "notFound");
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
async function runScript(script2, cwd) {
  const windows = process.platform === "win32";
  const bash = windows ? void 0 : findProgram("bash");
  const [program, ...args] = bash ? [bash, "-eo", "pipefail", "-c", script2] : ["sh", "-ec", script2];
  const child = windows ? (0, import_cross_spawn.default)(script2.split(/\r?\n/).filter(Boolean).join(" && "), {
    cwd,
    env: withoutInputs(),
    stdio: ["ignore", 2, 2],
    shell: true
  }) : (0, import_cross_spawn.default)(program, args, { cwd, env: withoutInputs(), stdio: ["ignore", 2, 2] });
  return (await (await started(child, program)).ended).code;
}
async function startInBackground(args, cwd, logFile) {
  const log = (0, import_node_fs2.openSync)(logFile, "a");
  const child = (0, import_cross_spawn.default)(process.execPath, args, {
    cwd,
    env: withoutInputs(),
    detached: true,
    windowsHide: true,
    stdio: ["ignore", log, log]
  });
  (0, import_node_fs2.closeSync)(log);
  const { id } = await started(child, process.execPath);
  child.unref();
  return id;
}
function nodeOnPath() {
  const node = findProgram("node");
  return node ? (0, import_node_child_process2.spawnSync)(node, ["--version"], { encoding: "utf8", timeout: 1e4 }).stdout.trim() : "none";
}
var GitError = class extends import_chunk_3DYYIPKJ.Problem {
  constructor(command, output, how = "exit") {
    const lines = output.split(/[\r\n]+/).filter((line2) => line2.trim() && !/^hint:|\d+% \(|, done\.|Total \d/.test(line2));
    super(`git ${command} failed: ${(0, import_chunk_3DYYIPKJ.code)(lines.slice(-4).join(" "), 400)}`);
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
  if (!path) throw new import_chunk_3DYYIPKJ.Problem("git is not on PATH. Install git 2.39 or newer before this step.");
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
  return new Promise((resolve3, reject) => {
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
    child.stderr.setEncoding("utf8").on("data", (text2) => {
      timer.refresh();
      stderr = (stderr + text2).slice(-2e5);
    });
    child.stdin.on("error", () => void 0).end(call.input);
    child.on("close", (status, signal) => {
      clearTimeout(timer);
      const stdout = Buffer.concat(chunks);
      const refs = command === "push" ? stdout.toString() : "";
      if (status !== null && (status === 0 || accept.includes(status))) resolve3({ stdout, stderr, code: status });
      else reject(new GitError(command, stderr + refs || `exit ${String(status ?? signal)}`));
    });
  });
}
async function requireVersion(git, cwd) {
  const text2 = (await runGit(git, ["version"], { cwd })).stdout.toString().trim();
  const [major = 0, minor = 0] = /(\d+)\.(\d+)/.exec(text2)?.slice(1).map(Number) ?? [];
  if (major < 2 || major === 2 && minor < 39) {
    throw new import_chunk_3DYYIPKJ.Problem(`${(0, import_chunk_3DYYIPKJ.code)(text2)} is too old. Install git 2.39 or newer before this step, or use a newer image.`);
  }
}
function unexpected(what, text2) {
  return new import_chunk_3DYYIPKJ.Problem(
    `git printed ${what} that this release cannot read (${(0, import_chunk_3DYYIPKJ.code)(text2, 80)}); check which git is on PATH`
  );
}
function fieldsOf(pattern, text2, what) {
  const match = pattern.exec(text2);
  if (!match) throw unexpected(what, text2);
  return match.slice(1);
}
var linesOf = (output) => output.toString().split("\n").filter(Boolean);
var entry = (mode = "", id = "") => /^0+$/.test(mode) ? void 0 : { mode, id };
function parseDiff(output) {
  const fields = (0, import_chunk_QSBMPSML.splitFields)(output);
  const changes = [];
  for (let index = 0; index < fields.length; index += 2) {
    const [header = "", path] = fields.slice(index, index + 2);
    const [oldMode, newMode, oldId, newId] = fieldsOf(/^:(\d{6}) (\d{6}) (\w+) (\w+) [ADMT]$/, header, "a diff");
    if (path === void 0) throw unexpected("a diff", header);
    changes.push({ path, before: entry(oldMode, oldId), after: entry(newMode, newId) });
  }
  return changes;
}
function parseLineCounts(output) {
  return new Map(
    (0, import_chunk_QSBMPSML.splitFields)(output).map((line2) => {
      const [added, removed, path = ""] = fieldsOf(/^(\d+|-)\t(\d+|-)\t(.+)$/s, line2, "a line count");
      return [path, [Number(added) || 0, Number(removed) || 0]];
    })
  );
}
function parseEntries(output) {
  return new Map(
    (0, import_chunk_QSBMPSML.splitFields)(output).map((line2) => {
      const [mode = "", id = "", path = ""] = fieldsOf(
        /^(\d{6}) (?:\w+ )?(\w{40,64})(?: \d)?\t(.+)$/s,
        line2,
        "an entry"
      );
      return [path, { mode, id }];
    })
  );
}
function parseStatus(output) {
  const entries = /* @__PURE__ */ new Map();
  for (const line2 of (0, import_chunk_QSBMPSML.splitFields)(output)) {
    if (line2.startsWith("? ")) {
      const path = line2.slice(2);
      entries.set(path, { path, before: entries.get(path)?.before, disk: "differs" });
    } else if (line2.startsWith("u ")) {
      const [path = ""] = fieldsOf(/^u (?:\S+ ){9}(.+)$/s, line2, "a status");
      entries.set(path, { path, before: "unsaid", disk: "differs" });
    } else {
      const pattern = /^1 .(.) \S{4} (\d{6}) (\d{6}) \d{6} (\w+) (\w+) (.+)$/s;
      const [disk, headMode, indexMode, headId, indexId, path = ""] = fieldsOf(pattern, line2, "a status");
      entries.set(path, {
        path,
        before: entry(headMode, headId),
        staged: entry(indexMode, indexId),
        disk: disk === "." ? "staged" : disk === "D" ? "gone" : "differs"
      });
    }
  }
  return [...entries.values()];
}
function parseRefs(output) {
  return Object.fromEntries(
    linesOf(output).map((line2) => {
      const [id = "", name = ""] = fieldsOf(/^([0-9a-f]{40,64})[ \t](.+)$/s, line2, "a ref");
      return [name, id];
    })
  );
}
var COMMIT_FORMAT = [
  "--no-commit-header",
  "--encoding=UTF-8",
  "--format=%H%x00%P%x00%ct%x00%ce%x00%an <%ae>%x00%s"
];
function parseCommits(output) {
  return linesOf(output).map((line2) => {
    const fields = line2.split("\0");
    const [id = "", parents = "", time = "", committer = "", author = "", subject = ""] = fields;
    if (fields.length < 6 || !/^[0-9a-f]{40,64}$/.test(id)) throw unexpected("a commit", line2);
    const committedAt = (Number(time) || 0) * 1e3;
    return { id, parents: parents.split(" ").filter(Boolean), committedAt, committer, author, subject };
  });
}
function parseObjectInfo(output) {
  return linesOf(output).map((line2) => {
    if (line2.endsWith(" missing")) return void 0;
    const [id = "", type = "", bytes = "0"] = fieldsOf(/^(\w{40,64}) (\w+)(?: (\d+))?$/, line2, "an object");
    return { id, type, bytes: Number(bytes) };
  });
}
function parseObjects(output) {
  const objects = /* @__PURE__ */ new Map();
  for (let at = 0; at < output.length; ) {
    const start = output.indexOf("\n", at) + 1;
    const header = output.toString("latin1", at, start > 0 ? start - 1 : at + 80);
    const [id = "", bytes] = fieldsOf(/^(\w{40,64}) \w+ (\d+)$/, header, "an object");
    at = start + Number(bytes) + 1;
    if (start === 0 || at > output.length) throw unexpected("an object", header);
    objects.set(id, output.subarray(start, at - 1));
  }
  return objects;
}
function parseMerge(output) {
  const [first = "", ...rest] = (0, import_chunk_QSBMPSML.splitFields)(output);
  const [tree = ""] = fieldsOf(/^([0-9a-f]{40,64})$/, first, "a merge");
  const end = rest.includes("") ? rest.indexOf("") : rest.length;
  const isText = /* @__PURE__ */ new Map();
  for (const line2 of rest.slice(0, end)) {
    const [mode = "", path = ""] = fieldsOf(/^(\d{6}) \w+ [123]\t(.+)$/s, line2, "a conflict");
    isText.set(path, (isText.get(path) ?? true) && mode.startsWith("100"));
  }
  for (let at = end + 1; /^\d{1,4}$/.test(rest[at] ?? ""); at += Number(rest[at]) + 3) {
    const paths = rest.slice(at + 1, at + 1 + Number(rest[at]));
    const type = rest[at + 1 + paths.length] ?? "";
    if (type.startsWith("CONFLICT") && type !== "CONFLICT (contents)")
      for (const path of paths) isText.set(path, false);
  }
  return { tree, conflicts: [...isText].map(([path, text2]) => ({ path, text: text2 })) };
}
function parseHunks(output) {
  const headers = output.toString("latin1").matchAll(/(?:^|\n)@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/g);
  return [...headers].map(([, oldStart, oldCount = "1", newStart, newCount = "1"]) => ({
    oldStart: Number(oldStart),
    oldCount: Number(oldCount),
    newStart: Number(newStart),
    newCount: Number(newCount)
  }));
}
function parseConfig(output) {
  const fields = (0, import_chunk_QSBMPSML.splitFields)(output);
  return fields.flatMap((scope, index) => {
    if (index % 2) return [];
    const [key = "", ...value] = (fields[index + 1] ?? "").split("\n");
    return { scope, key, value: value.length > 0 ? value.join("\n") : "true" };
  });
}
var FILE_KEYS = /^core\.(autocrlf|eol|filemode|symlinks|ignorecase|precomposeunicode|longpaths|excludesfile|attributesfile)$/;
var TRANSPORT_KEYS = /^http\.(.+\.)?(ssl\w+|proxy\w*|schannel\w+|version)$/;
var LOGIN_KEYS = /^(credential\.|http\.|url\.|ssh\.variant$|core\.(sshcommand|askpass)$)/;
async function findCheckout(git, path) {
  const cwd = (0, import_node_path2.resolve)(path);
  const missing = (cause) => (0, import_chunk_3DYYIPKJ.badInput)(`There is no git checkout at ${(0, import_chunk_3DYYIPKJ.code)(cwd)} (${cause}). Run actions/checkout first, or set \`path\`.`);
  if (!(0, import_node_fs.existsSync)(cwd)) throw missing("no such folder");
  const ask = ["--show-toplevel", "--absolute-git-dir", "--git-common-dir", "--show-object-format"];
  const [version, where, settings] = await Promise.allSettled([
    requireVersion(git, cwd),
    runGit(git, ["rev-parse", "--path-format=absolute", ...ask, "HEAD", "--symbolic-full-name", "HEAD"], { cwd }),
    readConfig(git, cwd)
  ]);
  if (version.status === "rejected") throw version.reason;
  if (where.status === "rejected") {
    if (!(where.reason instanceof GitError)) throw where.reason;
    throw missing(/unknown revision/.test(where.reason.output) ? "it has no commit" : where.reason.message);
  }
  if (settings.status === "rejected") throw settings.reason;
  const [root = "", gitDir = "", commonDir = "", objectFormat = "", head = "", ref = ""] = where.value.stdout.toString().split("\n");
  const pick = settings.value;
  const partial = (0, import_chunk_UDQPZSMS.listFolder)((0, import_node_path2.join)(commonDir, "objects", "pack")).some((name) => name.endsWith(".promisor"));
  return {
    layout: { root: (0, import_node_path2.resolve)(root), gitDir, commonDir, objectFormat, partial, fileConfig: pick(FILE_KEYS) },
    head,
    branch: /^refs\/heads\/(.+)/.exec(ref)?.[1],
    originUrl: pick(/^remote\.origin\.url$/)[0]?.[1],
    transportConfig: pick(TRANSPORT_KEYS, false),
    loginConfig: pick(LOGIN_KEYS)
  };
}
async function readConfig(git, cwd) {
  const names = ["GIT_CONFIG_GLOBAL", "GIT_CONFIG_SYSTEM", "GIT_CONFIG_NOSYSTEM"];
  const env = Object.fromEntries(names.flatMap((name) => process.env[name] ? [[name, process.env[name]]] : []));
  const config = parseConfig((await runGit(git, ["config", "--list", "--show-scope", "-z"], { cwd, env })).stdout);
  return (keys, local = true) => config.flatMap(({ scope, key, value }) => keys.test(key) && (local || scope !== "local") ? [[key, value]] : []);
}
async function machineTransport(git, cwd) {
  return (await readConfig(git, cwd))(TRANSPORT_KEYS, false);
}
var OPERATIONS = {
  "rebase-merge": "a rebase",
  "rebase-apply": "a rebase",
  MERGE_HEAD: "a merge",
  CHERRY_PICK_HEAD: "a cherry-pick",
  REVERT_HEAD: "a revert",
  sequencer: "a cherry-pick or revert",
  BISECT_LOG: "a bisect"
};
var MADE_HERE = /^(commit|cherry-pick|revert|am|update by push)\b|^(rebase|pull)[^:]*\((pick|squash|fixup|reword|edit|continue|merge)\)|^(merge|pull)[^:]*: Merge made/;
var Checkout = class {
  constructor(git, layout) {
    this.git = git;
    this.layout = layout;
  }
  git;
  layout;
  async read(args, input) {
    const { root, gitDir } = this.layout;
    if (!(0, import_chunk_UDQPZSMS.statIfPresent)((0, import_node_path2.join)(gitDir, "HEAD"))) throw new import_chunk_3DYYIPKJ.Problem(`the checkout's ${(0, import_chunk_3DYYIPKJ.code)(".git")} is gone`);
    const env = { ...isolated(gitDir), GIT_OPTIONAL_LOCKS: "0", GIT_NO_LAZY_FETCH: "1" };
    return (await runGit(this.git, args, { cwd: root, env, input })).stdout;
  }
  /** By name, `HEAD` included unless it is on a branch with no commit yet. */
  async refs() {
    return parseRefs(await this.read(["show-ref", "--head"]));
  }
  /** Newest first. */
  async commits(tips, notIn = [], most = 5e3) {
    const input = [...tips, ...notIn.map((id) => `^${id}`), ""].join("\n");
    const options = ["--topo-order", `--max-count=${most}`, "--ignore-missing", "--stdin"];
    return parseCommits(await this.read(["rev-list", ...COMMIT_FORMAT, ...options], input));
  }
  /** Newest first. */
  async stashes() {
    return parseCommits(await this.read(["rev-list", ...COMMIT_FORMAT, "--walk-reflogs", "refs/stash", "--"]));
  }
  /** The commits that were made or pushed from this checkout, as opposed to fetched. */
  async madeHere() {
    const log = await this.read(["log", "--walk-reflogs", "--all", "--no-show-signature", "--format=%H %gs"]);
    const entries = log.toString().split("\n");
    return new Set(entries.flatMap((line2) => MADE_HERE.test(line2.replace(/^\w+ /, "")) ? line2.split(" ", 1) : []));
  }
  /** A leftover REBASE_HEAD is not among these: git leaves one behind after a finished rebase. */
  operationInProgress() {
    return Object.entries(OPERATIONS).find(([name]) => (0, import_chunk_UDQPZSMS.statIfPresent)((0, import_node_path2.join)(this.layout.gitDir, name)))?.[1];
  }
};
var RECENT = 256;
var EVERYTHING = 2 ** 31 - 1;
var History = class {
  constructor(privateRepo) {
    this.privateRepo = privateRepo;
  }
  privateRepo;
  get deepened() {
    return (0, import_node_path4.join)(this.privateRepo.dir, "deepened");
  }
  load(tips, everything = false) {
    return this.privateRepo.inTurn(async () => {
      if (everything) (0, import_node_fs3.writeFileSync)(this.deepened, "");
      const wanted = [...new Set(tips)].filter((tip) => everything || !this.privateRepo.has(tip));
      if (wanted.length > 0) await this.privateRepo.fetch(wanted, (0, import_chunk_UDQPZSMS.statIfPresent)(this.deepened) ? EVERYTHING : RECENT);
    });
  }
  isCut(ids) {
    const boundary = this.privateRepo.boundary();
    return ids.some((id) => boundary.has(id));
  }
  async list(args) {
    return parseCommits((await this.privateRepo.run(["rev-list", ...COMMIT_FORMAT, ...args])).stdout);
  }
  /** Applies `find` to the ids of `tip` and its ancestors. */
  async search(tip, find) {
    const ancestors = async () => (await this.privateRepo.run(["rev-list", tip])).stdout.toString().trimEnd().split("\n");
    await this.load([tip]);
    const recent = await ancestors();
    const found = find(recent);
    if (found !== void 0 || !this.isCut(recent)) return found;
    await this.load([tip], true);
    return find(await ancestors());
  }
  /** The full id of an ancestor of `tip`, or of `tip` itself, that starts with `prefix`. */
  async resolve(tip, prefix) {
    return tip.startsWith(prefix) ? tip : this.search(tip, (ids) => ids.find((id) => id.startsWith(prefix)));
  }
  async contains(tip, commit) {
    return await this.resolve(tip, commit) !== void 0;
  }
  /** What `to` has and `from` has not, newest first. */
  async range(from, to) {
    if (from === to) return [];
    await this.load([from, to]);
    const recent = await this.list(["--topo-order", to, `^${from}`]);
    if (!this.isCut(recent.map(({ id }) => id))) return recent;
    await this.load([from, to], true);
    return this.list(["--topo-order", to, `^${from}`]);
  }
  async mergeBase(target, tip) {
    if ((await this.range(target, tip)).length === 0) return tip;
    const { stdout, code: code2 } = await this.privateRepo.run(["merge-base", target, tip], { accept: [1] });
    return code2 === 0 ? stdout.toString().trim() : void 0;
  }
  /** From `tip` down its first parents. */
  async line(tip) {
    await this.load([tip]);
    return this.list(["--first-parent", `--max-count=${RECENT}`, tip]);
  }
  async describe(tips) {
    await this.load(tips);
    const input = `${tips.join("\n")}
`;
    const { stdout } = await this.privateRepo.run(["rev-list", ...COMMIT_FORMAT, "--no-walk", "--stdin"], { input });
    return new Map(parseCommits(stdout).map((commit) => [commit.id, commit]));
  }
};
var SUBMODULE_MODE = "160000";
var sameEntry = (a, b) => a?.mode === b?.mode && a?.id === b?.id;
var isRegularFile = (entry2) => entry2?.mode.startsWith("100") ?? false;
var isNonEmpty = (entry2) => !!entry2 && !/^(e69de29bb2d1d643|473a0f4c3be8a936)/.test(entry2.id);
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
    if (!(0, import_chunk_3DYYIPKJ.isSafePath)(path) || after && written.has(path)) return path;
    if (after) written.add(path);
  }
  return [...written].find((path) => (0, import_chunk_3DYYIPKJ.foldersOf)(path).some((folder) => written.has(folder)));
}
var SAVER = { name: "Checkpoint Resume", email: "checkpoint-resume@noreply.invalid" };
function markerMessage(name, subject) {
  const what = `partial work for ${(0, import_chunk_UKMTDGQU.subjectNoun)(subject)} ${subject.number}`;
  return `checkpoint(${name}): INCOMPLETE \u2014 ${what} (unreviewed, do not merge) [skip ci]
`;
}
function markerName(commitSubject) {
  return /^checkpoint\(([^()\s]+)\): INCOMPLETE —/.exec(commitSubject)?.[1]?.toLowerCase();
}
function branchName(name, subject, run2, fork = 0) {
  const suffix = fork > 0 ? `-${fork + 1}` : "";
  return `${name}/${subject.kind}-${subject.number}-checkpoint-${run2.id}-${run2.attempt}${suffix}`;
}
var branchPattern = (name) => `${name}/*-checkpoint-*`;
function parseBranch(branch) {
  const [, name, kind, number2, rest = ""] = /^([\w./-]+)\/(issue|pr)-([1-9]\d*)-([\w./-]+)$/.exec(branch) ?? [];
  if (!name) return void 0;
  const subject = { kind: kind === "pr" ? "pr" : "issue", number: Number(number2) };
  const named = { name: name.toLowerCase(), subject };
  if (/^checkpoint-\d+-\d+(-\d+)?$/.test(rest)) return { ...named, form: { is: "ours" } };
  const dated = /^(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)$/;
  const startedAt = dated.test(rest) ? Date.parse(rest.replace(dated, "$1-$2-$3T$4:$5:00Z")) : NaN;
  return { ...named, form: Number.isNaN(startedAt) ? { is: "other" } : { is: "dated", startedAt } };
}
var isCheckpointBranch = (branch) => parseBranch(branch)?.form.is === "ours";
var STATUS_PREFIX = "checkpoint/";
var NOTICE_MARKER = "<!-- checkpoint-resume ";
var data = (text2) => `data ${Buffer.byteLength(text2)}
${text2}`;
function script({ parent, tree, changes = [], files = {}, message = "", at = 0 }, mark) {
  return [
    "commit refs/composed",
    `mark :${mark}`,
    `committer ${SAVER.name} <${SAVER.email}> ${Math.floor(at / 1e3)} +0000`,
    data(message),
    ...parent ? [`from ${parent}`] : [],
    ...tree ? [`M 040000 ${tree} ""`] : [],
    // Deletions go first, as a file may be taking the place of a folder.
    ...changes.flatMap(({ path, after }) => after ? [] : `D ${(0, import_chunk_QSBMPSML.quoteName)(path)}`),
    ...changes.flatMap(({ path, after }) => after ? `M ${after.mode} ${after.id} ${(0, import_chunk_QSBMPSML.quoteName)(path)}` : []),
    ...Object.entries(files).map(([path, text2]) => `M 100644 inline ${(0, import_chunk_QSBMPSML.quoteName)(path)}
${data(text2)}`),
    "",
    `get-mark :${mark}`,
    `ls :${mark} ""`,
    // Leaves no ref behind, and no parent for the next commit.
    "reset refs/composed",
    ""
  ].join("\n");
}
async function compose(privateRepo, compositions) {
  const input = `${compositions.map((composition, index) => script(composition, index + 1)).join("\n")}
done
`;
  const { stdout } = await privateRepo.run(["fast-import", "--quiet", "--done"], {
    input,
    config: [["core.ignoreCase", "false"]]
  });
  const composed = [...stdout.toString().matchAll(/^(\w+)\n040000 tree (\w+)/gm)].map(([, commit = "", tree = ""]) => ({
    commit,
    tree
  }));
  if (composed.length !== compositions.length) throw new import_chunk_3DYYIPKJ.Problem("git fast-import did not report its commits");
  return composed;
}
async function treesOf(repo2, names) {
  const { stdout } = await repo2.run(["rev-parse", ...names.map((name) => `${name}^{tree}`)]);
  return stdout.toString().trim().split("\n");
}
async function mergeTrees(repo2, base, onto, work) {
  const [baseTree, ontoTree, workTree] = await treesOf(repo2, [base, onto, work]);
  if (ontoTree && (workTree === baseTree || workTree === ontoTree)) {
    return { tree: ontoTree, conflicts: [], changesNothing: true };
  }
  if (workTree && ontoTree === baseTree) return { tree: workTree, conflicts: [], changesNothing: false };
  const [, ours, theirs] = await compose(repo2, [
    { tree: baseTree },
    { parent: ":1", tree: ontoTree },
    { parent: ":1", tree: workTree }
  ]);
  repo2.setRef("refs/target", ours.commit);
  repo2.setRef("refs/checkpoint", theirs.commit);
  const result = await repo2.run(["merge-tree", "--write-tree", "-z", "target", "checkpoint"], {
    accept: [1]
  });
  const merge = parseMerge(result.stdout);
  if (result.code === 1 && !merge.conflicts[0]) merge.conflicts.push({ path: ".", text: false });
  return { ...merge, changesNothing: result.code === 0 && merge.tree === ontoTree };
}
var BATCH_BYTES = 32e6;
var DIFF = ["diff-tree", "-r", "-z", "--no-renames", "--no-abbrev"];
var asLines = (items) => items.map((item) => `${item}
`).join("");
var hasContent = (entry2) => entry2 !== void 0 && entry2.mode !== SUBMODULE_MODE;
var ObjectStore = class {
  constructor(privateRepo) {
    this.privateRepo = privateRepo;
  }
  privateRepo;
  /** Takes a commit of the workspace as one that the remote has too, so that pushes and fetches stop at it. */
  adopt(commit) {
    this.privateRepo.cutAt(commit);
    this.privateRepo.markPresent(commit);
  }
  fetch(commits) {
    return this.privateRepo.inTurn(async () => {
      const wanted = [...new Set(commits)].filter((commit) => !this.privateRepo.has(commit));
      if (wanted.length > 0) await this.privateRepo.fetch(wanted, 1);
    });
  }
  async commits(ids) {
    const args = ["rev-list", ...COMMIT_FORMAT, "--no-walk", "--stdin"];
    const commits = parseCommits((await this.privateRepo.run(args, { input: asLines(ids) })).stdout);
    return new Map(commits.map((commit) => [commit.id, commit]));
  }
  async diff(from, to, mostBytes) {
    if (from === to) return [];
    return parseDiff((await this.privateRepo.run([...DIFF, from, to], { mostBytes })).stdout);
  }
  /** The edited files in which the number of lines that look like conflict markers changed. */
  async diffWithMarkers(from, to) {
    const args = [...DIFF, "--diff-filter=M", "--pickaxe-regex", "-S^(<{7}|>{7})", from, to];
    return parseDiff((await this.privateRepo.run(args)).stdout);
  }
  /** The paths that these commits changed, each against its parent. */
  async pathsChangedBy(commits) {
    const pairs = commits.flatMap(({ id, parents }) => parents.length === 1 ? `${id} ${parents.join()}` : []);
    if (pairs.length === 0) return /* @__PURE__ */ new Set();
    const args = [...DIFF, "--name-only", "--no-commit-id", "--stdin"];
    return new Set((0, import_chunk_QSBMPSML.splitFields)((await this.privateRepo.run(args, { input: asLines(pairs) })).stdout));
  }
  /** Lines added and removed, by path. */
  async lineCounts(from, to) {
    return parseLineCounts((await this.privateRepo.run([...DIFF, "--numstat", from, to])).stdout);
  }
  async hunks(before, after) {
    if (before.id === after.id) return [];
    const args = ["diff", "--unified=0", "--text", "--no-color", "--no-ext-diff", before.id, after.id];
    return parseHunks((await this.privateRepo.run(args)).stdout);
  }
  /** Files and folders by exact path. */
  async entries(tree, paths) {
    const found = /* @__PURE__ */ new Map();
    for (let start = 0; start < paths.length; start += 100) {
      const args = ["ls-tree", "-z", "-t", "--full-tree", tree, "--", ...paths.slice(start, start + 100)];
      const { stdout } = await this.privateRepo.run(args, { env: { GIT_LITERAL_PATHSPECS: "1" } });
      for (const [path, entry2] of parseEntries(stdout)) found.set(path, entry2);
    }
    return found;
  }
  async info(names) {
    if (names.length === 0) return [];
    const { stdout } = await this.privateRepo.run(["cat-file", "--batch-check"], { input: asLines(names) });
    return parseObjectInfo(stdout);
  }
  async blobs(ids) {
    if (ids.length === 0) return /* @__PURE__ */ new Map();
    const input = asLines([...new Set(ids)]);
    return parseObjects((await this.privateRepo.run(["cat-file", "--batch", "--buffer"], { input })).stdout);
  }
  /** Both sides of each change, a few at a time. A side that is absent, or a submodule, is undefined. */
  async *contents(changes) {
    const idsOf = ({ before, after }) => [before, after].filter(hasContent).map(({ id }) => id);
    const sizes = new Map((await this.info(changes.flatMap(idsOf))).map((info) => [info?.id, info?.bytes ?? 0]));
    for (let start = 0, end = 0; start < changes.length; start = end) {
      for (let bytes = 0; end < changes.length && bytes < BATCH_BYTES; end++) {
        for (const id of changes.slice(end, end + 1).flatMap(idsOf)) bytes += sizes.get(id) ?? 0;
      }
      const batch = changes.slice(start, end);
      const blobs = await this.blobs(batch.flatMap(idsOf));
      const bytesOf = (entry2) => hasContent(entry2) ? blobs.get(entry2.id) : void 0;
      for (const change of batch) yield { change, before: bytesOf(change.before), after: bytesOf(change.after) };
    }
  }
  async commit(composition) {
    return (await compose(this.privateRepo, [composition]))[0];
  }
  /** The tree of `commit` with `changes` made to it. */
  async overlay(commit, changes) {
    return (await this.commit({ parent: commit, changes })).tree;
  }
  /** Brings what `work` changed since `base` onto `onto`. Each is a commit or a tree. */
  merge(base, onto, work) {
    return this.privateRepo.inTurn(() => mergeTrees(this.privateRepo, base, onto, work));
  }
  /** The tree of `commit` with a patch applied, or git's reason why it does not apply. */
  async applyPatch(commit, patch) {
    const env = { GIT_INDEX_FILE: (0, import_node_path5.join)(this.privateRepo.dir, "patch-index") };
    (0, import_chunk_UDQPZSMS.remove)(env.GIT_INDEX_FILE);
    await this.privateRepo.run(["read-tree", commit], { env });
    const args = ["apply", "--cached", "--whitespace=nowarn"];
    const applied = await this.privateRepo.run(args, { env, input: patch, accept: [1, 128] });
    if (applied.code !== 0) return { refused: (0, import_chunk_3DYYIPKJ.code)(applied.stderr.trim()) };
    const tree = (await this.privateRepo.run(["write-tree", "--missing-ok"], { env })).stdout.toString().trim();
    if (!tree) throw new import_chunk_3DYYIPKJ.Problem("git write-tree printed nothing");
    return { tree };
  }
};
var captures = (text2, pattern) => [
  ...new Set([...text2.matchAll(pattern)].flatMap((match) => match[1]?.trim() ?? []))
];
var BARRED = [
  [
    /GH013|repository rule violations/i,
    (output, branches) => `a ruleset forbids the push (${(0, import_chunk_3DYYIPKJ.code)(captures(output, /^remote: +- (.+)$/gm).join(" "))}). Exclude ${branches} from that ruleset, or let the token bypass it`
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
    (output, branches) => `the server declined the push (${(0, import_chunk_3DYYIPKJ.code)(captures(output, /^remote: (?!\w+ \w+: +\d)(.+)$/gm).join(" "), 300)}). Allow ${branches} there`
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
  return advise ? { kind: "barred", advice: advise(output, (0, import_chunk_3DYYIPKJ.code)(branches)) } : { kind: "transient" };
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
    if (!(0, import_chunk_UDQPZSMS.statIfPresent)((0, import_node_path6.join)(dir, "HEAD"))) this.create();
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
      (0, import_node_fs4.mkdirSync)((0, import_node_path6.join)(this.dir, folder), { recursive: true });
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
    (0, import_node_fs4.writeFileSync)((0, import_node_path6.join)(this.dir, "config"), format + promisor);
    if (borrowFrom) (0, import_node_fs4.writeFileSync)((0, import_node_path6.join)(this.dir, "objects/info/alternates"), `${borrowFrom}
`);
    (0, import_node_fs4.writeFileSync)((0, import_node_path6.join)(this.dir, "HEAD"), "ref: refs/heads/unborn\n");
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
    return (0, import_chunk_UDQPZSMS.readIfPresent)((0, import_node_path6.join)(this.dir, "refs/have", commit))?.trim() === commit;
  }
  setRef(name, commit) {
    (0, import_node_fs4.writeFileSync)((0, import_node_path6.join)(this.dir, name), `${commit}
`);
  }
  /** The commits whose parents git does not look for. */
  boundary() {
    return new Set((0, import_chunk_UDQPZSMS.readIfPresent)((0, import_node_path6.join)(this.dir, "shallow"))?.split("\n").filter(Boolean));
  }
  cutAt(commit) {
    if (!this.boundary().has(commit)) (0, import_node_fs4.appendFileSync)((0, import_node_path6.join)(this.dir, "shallow"), `${commit}
`);
  }
  /** For whoever holds the saver's lock: any lock in here was left by a git that was killed. */
  clearLocks() {
    for (const name of (0, import_chunk_UDQPZSMS.listFolder)(this.dir)) if (name.endsWith(".lock")) (0, import_chunk_UDQPZSMS.remove)((0, import_node_path6.join)(this.dir, name));
  }
};
var HEADS = "refs/heads/";
var Remote = class {
  constructor(privateRepo) {
    this.privateRepo = privateRepo;
  }
  privateRepo;
  async heads() {
    const refs = parseRefs((await this.privateRepo.ask(["ls-remote", "--heads", "origin"])).stdout);
    return new Map(Object.entries(refs).map(([ref, id]) => [ref.slice(HEADS.length), id]));
  }
  async defaultBranch() {
    const { stdout } = await this.privateRepo.ask(["ls-remote", "--symref", "origin", "HEAD"]);
    return /^ref: refs\/heads\/(\S+)\tHEAD$/m.exec(stdout.toString())?.[1];
  }
  async send(options, refspec) {
    const args = ["push", "--porcelain", "--progress", "--no-verify", ...options, "origin", refspec];
    await this.privateRepo.connection.retries.once((timeout) => this.privateRepo.run(args, { timeout }));
  }
  /** One attempt: a failed push may have landed, so only the caller can know whether to repeat it. */
  push(commit, branch) {
    return this.send([], `${commit}:${HEADS}${branch}`);
  }
  /** Fails if the remote would not let us push at all. It sends nothing, so rules about content do not show. */
  rehearsePush(commit, branch) {
    return this.send(["--dry-run"], `${commit}:${HEADS}${branch}`);
  }
  async delete(branch, expectedTip) {
    for (let attempt = 1; ; attempt++) {
      try {
        await this.send([`--force-with-lease=${HEADS}${branch}:${expectedTip}`], `:${HEADS}${branch}`);
        return "deleted";
      } catch (error) {
        const tip = (await this.heads()).get(branch);
        if (tip !== expectedTip) return tip ? "moved" : "deleted";
        const transient = error instanceof GitError && classifyRefusal(error.output, "").kind === "transient";
        if (!transient || !await this.privateRepo.connection.retries.pause(attempt)) throw error;
      }
    }
  }
};
var suspiciousAfter = 2e3;
function entriesOf(folder) {
  try {
    return (0, import_node_fs6.readdirSync)(folder, { withFileTypes: true });
  } catch (error) {
    if ((0, import_chunk_3DYYIPKJ.hasCode)(error, "ENOENT", "ENOTDIR", "EACCES")) return [];
    throw error;
  }
}
function release(pipe) {
  suspiciousAfter = 20;
  try {
    (0, import_node_fs6.closeSync)((0, import_node_fs6.openSync)(pipe, import_node_fs6.constants.O_WRONLY | import_node_fs6.constants.O_NONBLOCK));
  } catch (error) {
    if (!(0, import_chunk_3DYYIPKJ.hasCode)(error, "ENXIO", "ENOENT", "EACCES")) throw error;
  }
}
async function releaseUntil(root, done) {
  const pipes = [];
  const pending = [root];
  for (const folder of pending) {
    if (done.aborted) return;
    for (const entry2 of entriesOf(folder)) {
      if (entry2.isDirectory() && entry2.name !== ".git") pending.push((0, import_node_path8.join)(folder, entry2.name));
      else if (entry2.isFIFO() && /^\.git(ignore|attributes|modules)$/.test(entry2.name))
        pipes.push((0, import_node_path8.join)(folder, entry2.name));
    }
    pipes.forEach(release);
    await (0, import_promises.setImmediate)();
  }
  while (pipes.length > 0 && !done.aborted) {
    pipes.forEach(release);
    await (0, import_promises.setTimeout)(10);
  }
}
async function despitePipes(root, work) {
  const done = new AbortController();
  let timer;
  const trouble = new Promise((_, reject) => {
    timer = setTimeout(() => void releaseUntil(root, done.signal).catch(reject), suspiciousAfter);
  });
  try {
    return await Promise.race([work(), trouble]);
  } finally {
    clearTimeout(timer);
    done.abort();
  }
}
var CONFIG2 = [
  ["core.bare", "false"],
  ["core.safecrlf", "false"],
  ["core.splitIndex", "false"],
  // Makes git look at a file that is marked skip-worktree and is on disk all the same.
  ["core.sparseCheckout", "true"],
  ["core.untrackedCache", "true"],
  ["status.showUntrackedFiles", "all"],
  ["index.skipHash", "true"]
];
var indexInfo = (entries) => (0, import_chunk_QSBMPSML.joinFields)([...entries].map(([path, { mode, id }]) => `${mode} ${id}	${path}`));
var Worktree = class {
  constructor(privateRepo, layout, exclude) {
    this.privateRepo = privateRepo;
    this.layout = layout;
    this.exclude = exclude;
  }
  privateRepo;
  layout;
  exclude;
  file(name) {
    return (0, import_node_path7.join)(this.privateRepo.dir, name);
  }
  run(args, call = {}) {
    const { root, fileConfig } = this.layout;
    const env = { GIT_WORK_TREE: root, ...call.env };
    const config = [...fileConfig, ...CONFIG2];
    return despitePipes(root, () => this.privateRepo.run(args, { cwd: root, ...call, env, config }));
  }
  /** Calls in an index that holds only `entries`, which is quick however large the real one is. */
  async smallIndex(name, entries) {
    const env = { GIT_INDEX_FILE: this.file(`${name}-index`) };
    (0, import_chunk_UDQPZSMS.remove)(env.GIT_INDEX_FILE);
    if (entries.size > 0) await this.run(["update-index", "-z", "--index-info"], { env, input: indexInfo(entries) });
    return { env };
  }
  mirror(name, extra = "") {
    const content = `${(0, import_chunk_UDQPZSMS.readIfPresent)((0, import_node_path7.join)(this.layout.commonDir, name)) ?? ""}
${extra}
`;
    if ((0, import_chunk_UDQPZSMS.readIfPresent)(this.file(name)) !== content) (0, import_chunk_UDQPZSMS.replaceFile)(this.file(name), content);
  }
  /** Copies the index if the agent's git has rewritten it, and gives its stamp. Otherwise our copy, and its caches, stay. */
  copyIndex() {
    const { gitDir } = this.layout;
    const source = (0, import_node_path7.join)(gitDir, "index");
    const stat = (0, import_chunk_UDQPZSMS.ifPresent)(() => (0, import_node_fs5.statSync)(source, { bigint: true }));
    const stamp = stat ? [stat.ino, stat.size, stat.mtimeNs, stat.ctimeNs].join() : "none";
    if ((0, import_chunk_UDQPZSMS.readIfPresent)(this.file("index-stamp")) === stamp) return void 0;
    (0, import_chunk_UDQPZSMS.remove)(this.file("index-stamp"));
    (0, import_chunk_UDQPZSMS.remove)(this.file("index"));
    if (!stat) return stamp;
    (0, import_node_fs5.copyFileSync)(source, this.file("index"));
    (0, import_node_fs5.utimesSync)(this.file("index"), stat.mtime, stat.mtime);
    for (const name of (0, import_chunk_UDQPZSMS.listFolder)(gitDir)) {
      if (name.startsWith("sharedindex.")) (0, import_node_fs5.copyFileSync)((0, import_node_path7.join)(gitDir, name), this.file(name));
    }
    return stamp;
  }
  async statusOnce() {
    const [began, before] = [new Date(Date.now() - 50), (0, import_chunk_UDQPZSMS.statIfPresent)(this.file("index"))];
    const result = await this.run(["status", "--porcelain=v2", "-z", "--no-renames", "--ignore-submodules=dirty"]);
    const after = (0, import_chunk_UDQPZSMS.statIfPresent)(this.file("index"));
    if (after && after.mtimeMs !== before?.mtimeMs) (0, import_node_fs5.utimesSync)(this.file("index"), began, began);
    return result;
  }
  /** Every path at which the index or the disk differs from `base`, and the folders that could not be read. */
  async status(base) {
    (0, import_chunk_UDQPZSMS.replaceFile)(this.file("HEAD"), `${base}
`);
    this.mirror("info/exclude", this.exclude.join("\n"));
    this.mirror("info/attributes");
    const stamp = this.copyIndex();
    const [first, assumed] = await Promise.all([this.statusOnce(), stamp ? this.assumedUnchanged() : []]);
    if (assumed.length > 0) {
      await this.run(["update-index", "--no-assume-unchanged", "-z", "--stdin"], { input: (0, import_chunk_QSBMPSML.joinFields)(assumed) });
    }
    const { stdout, stderr } = assumed.length > 0 ? await this.statusOnce() : first;
    if (stamp) (0, import_chunk_UDQPZSMS.replaceFile)(this.file("index-stamp"), stamp);
    const unreadable = [...stderr.matchAll(/could not open directory '(.*)\/'/g)].flatMap((match) => match[1] ?? []);
    return { entries: parseStatus(stdout), unreadable };
  }
  async assumedUnchanged() {
    const { stdout } = await this.run(["ls-files", "-v", "-z"]);
    if (stdout[0] !== "h".charCodeAt(0) && !stdout.includes("\0h ")) return [];
    return (0, import_chunk_QSBMPSML.splitFields)(stdout).flatMap((line2) => line2.startsWith("h ") ? line2.slice(2) : []);
  }
  /** Stores files as `git add` would. The `known` entries decide line ends and modes where the disk cannot. */
  async hash(paths, known) {
    if (paths.length === 0) return /* @__PURE__ */ new Map();
    const index = await this.smallIndex("hash", known);
    await this.run(["update-index", "--add", "--remove", "--replace", "-z", "--stdin"], {
      ...index,
      input: (0, import_chunk_QSBMPSML.joinFields)(paths)
    });
    return parseEntries((await this.run(["ls-files", "--stage", "-z"], index)).stdout);
  }
  /** Writes files as a checkout would, never through a link. */
  async write(entries) {
    if (entries.size > 0)
      await this.run(["checkout-index", "--all", "--force"], await this.smallIndex("write", entries));
  }
  /** The filter on each path that has one, by today's attributes or by those that `changes` replaced. */
  async filters(paths, changes) {
    const filters = /* @__PURE__ */ new Map();
    const ask = async (options, call) => {
      const args = ["check-attr", ...options, "-z", "--stdin", "filter"];
      const fields = (0, import_chunk_QSBMPSML.splitFields)((await this.run(args, { ...call, input: (0, import_chunk_QSBMPSML.joinFields)(paths) })).stdout);
      for (let at = 0; at < fields.length; at += 3) {
        const [path = "", , value = ""] = fields.slice(at, at + 3);
        if (!["unspecified", "unset", "set"].includes(value)) filters.set(path, value);
      }
    };
    if (paths.length === 0) return filters;
    const sparse = (0, import_chunk_UDQPZSMS.statIfPresent)((0, import_node_path7.join)(this.layout.gitDir, "info/sparse-checkout"));
    await ask([], sparse ? {} : await this.smallIndex("attributes", /* @__PURE__ */ new Map()));
    const replaced = changes.flatMap(
      ({ path, before }) => (0, import_chunk_3DYYIPKJ.fileName)(path) === ".gitattributes" && isRegularFile(before) ? [[path, before]] : []
    );
    if (replaced.length > 0) await ask(["--cached"], await this.smallIndex("attributes", new Map(replaced)));
    return filters;
  }
  /** Which of `paths` the ignore rules match, tracked or not. */
  async ignored(paths) {
    if (paths.length === 0) return [];
    const input = (0, import_chunk_QSBMPSML.joinFields)(paths.map((path) => `./${path}`));
    const { stdout } = await this.run(["check-ignore", "--no-index", "-z", "--stdin"], { input, accept: [1] });
    return (0, import_chunk_QSBMPSML.splitFields)(stdout).map((path) => path.slice(2));
  }
  /** Tracked files, and untracked ones that are not ignored. */
  async files() {
    const env = { GIT_INDEX_FILE: (0, import_node_path7.join)(this.layout.gitDir, "index") };
    this.mirror("info/exclude", this.exclude.join("\n"));
    const args = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
    return (0, import_chunk_QSBMPSML.splitFields)((await this.run(args, { env })).stdout);
  }
};
var ApiError = class extends import_chunk_3DYYIPKJ.Problem {
  constructor(message, status, retryAfter) {
    super(message);
    this.status = status;
    this.retryAfter = retryAfter;
  }
  status;
  retryAfter;
  /** The request may or may not have taken effect. */
  get uncertain() {
    return this.status === 0 || this.status >= 500;
  }
};
var isMissing = (error) => hasStatus(error, 404);
var isDeleted = (error) => hasStatus(error, 410);
var mayHaveHappened = (error) => error instanceof ApiError && error.uncertain;
var hasStatus = (error, ...statuses2) => error instanceof ApiError && statuses2.includes(error.status);
var failure = (0, import_chunk_UDQPZSMS.object)({
  message: (0, import_chunk_UDQPZSMS.string)(),
  status: (0, import_chunk_UDQPZSMS.number)().optional(),
  response: (0, import_chunk_UDQPZSMS.object)({ headers: (0, import_chunk_UDQPZSMS.record)((0, import_chunk_UDQPZSMS.string)(), (0, import_chunk_UDQPZSMS.unknown)()).optional() }).optional(),
  errors: (0, import_chunk_UDQPZSMS.array)((0, import_chunk_UDQPZSMS.object)({ type: (0, import_chunk_UDQPZSMS.string)().optional() })).optional()
});
function translate(error, permission) {
  const { message = String(error), status: given = 0, response, errors } = failure.safeParse(error).data ?? {};
  const type = errors?.[0]?.type ?? "";
  const graphql = errors && ({ FORBIDDEN: 403, INSUFFICIENT_SCOPES: 403, NOT_FOUND: 404 }[type] ?? 422);
  const status = graphql ?? (response ? given : 0);
  const said = (0, import_chunk_3DYYIPKJ.code)(message.replace(/ - https?:\S+$/, "").trim(), 160);
  if (status === 429 || type === "RATE_LIMITED" || status === 403 && /rate limit/i.test(message)) {
    const seconds = Number(response?.headers?.["retry-after"] ?? 60);
    return new ApiError(`the API's rate limit was reached (${said})`, 429, (seconds >= 0 ? seconds : 60) * 1e3);
  }
  if (status === 401) return new ApiError(`the API does not accept the token, which may have expired`, status);
  if (status === 403 && !/locked|archived/i.test(message)) {
    return new ApiError(`the token lacks the permission ${(0, import_chunk_3DYYIPKJ.code)(permission)} (${said})`, status);
  }
  return new ApiError(status ? `the API answered ${status} (${said})` : `the API did not answer (${said})`, status);
}
var MOST_PAGES = 50;
var silent = () => void 0;
var Client = class {
  constructor(address, token, retries, loadFetch) {
    this.address = address;
    this.token = token;
    this.retries = retries;
    this.loadFetch = loadFetch;
  }
  address;
  token;
  retries;
  loadFetch;
  octokit;
  async connect() {
    const [{ Octokit }, fetch] = await Promise.all([Promise.resolve().then(() => __toESM(require("./dist-src-DMU5PLTZ.js"))), this.loadFetch?.()]);
    return new Octokit({
      auth: this.token,
      baseUrl: this.address.apiUrl,
      userAgent: "checkpoint-resume",
      request: { fetch },
      // Failures are thrown, and reported by whoever knows what they mean.
      log: { debug: silent, info: silent, warn: silent, error: silent }
    });
  }
  async exchange({ needs, reply, once: once2 }, send) {
    const octokit = await (this.octokit ??= this.connect());
    const { owner, repo: repo2 } = this.address;
    const { data: data2, headers } = await this.retries.retrying(
      (timeout) => send(octokit, { owner, repo: repo2, request: { signal: AbortSignal.timeout(timeout) } }).catch((error) => {
        throw translate(error, needs);
      }),
      (error) => error instanceof ApiError ? error.retryAfter ?? (error.uncertain && !once2 ? 0 : void 0) : void 0
    );
    const parsed = reply.safeParse(data2);
    if (parsed.success) return { value: parsed.data, more: headers?.link?.includes('rel="next"') ?? false };
    throw new ApiError(
      `the API's reply was not as expected at ${(0, import_chunk_3DYYIPKJ.code)(parsed.error.issues[0]?.path.join(".") ?? "")}`,
      0
    );
  }
  async call(request, send) {
    return (await this.exchange(request, send)).value;
  }
  async pages(request, send) {
    const items = [];
    for (let page2 = 1; page2 <= MOST_PAGES; page2++) {
      const { value, more } = await this.exchange(
        request,
        (api, common) => send(api, { ...common, page: page2, per_page: 100 })
      );
      items.push(...value);
      if (!more) return items;
    }
    throw new import_chunk_3DYYIPKJ.Problem(`the API's list is longer than ${MOST_PAGES} pages`);
  }
  graphql(request, query, variables2) {
    const url = this.address.graphqlUrl;
    if (!url) throw new import_chunk_3DYYIPKJ.Problem("this forge has no GraphQL API");
    return this.call(request, async (api, { request: options }) => ({
      data: await api.graphql(query, { ...variables2, baseUrl: url.replace(/\/graphql\/?$/, ""), request: options })
    }));
  }
};
var user = (0, import_chunk_UDQPZSMS.object)({ login: (0, import_chunk_UDQPZSMS.string)(), type: (0, import_chunk_UDQPZSMS.string)().optional() }).nullish();
var instant = (0, import_chunk_UDQPZSMS.string)().transform((text2) => Date.parse(text2)).pipe((0, import_chunk_UDQPZSMS.number)());
var labels = (0, import_chunk_UDQPZSMS.array)((0, import_chunk_UDQPZSMS.object)({ id: (0, import_chunk_UDQPZSMS.number)(), name: (0, import_chunk_UDQPZSMS.string)() })).nullish();
var text = (0, import_chunk_UDQPZSMS.string)().nullish().transform((value) => value ?? "");
var issueFields = (0, import_chunk_UDQPZSMS.object)({ title: (0, import_chunk_UDQPZSMS.string)(), body: text, state: (0, import_chunk_UDQPZSMS.string)(), labels });
var issue = issueFields.extend({ pull_request: (0, import_chunk_UDQPZSMS.object)({}).nullish() });
var comment = (0, import_chunk_UDQPZSMS.object)({
  id: (0, import_chunk_UDQPZSMS.number)(),
  body: text,
  user,
  created_at: instant,
  author_association: (0, import_chunk_UDQPZSMS.string)().optional()
});
var edits = (0, import_chunk_UDQPZSMS.object)({
  repository: (0, import_chunk_UDQPZSMS.object)({
    issue: (0, import_chunk_UDQPZSMS.object)({
      lastEditedAt: instant.nullable(),
      timelineItems: (0, import_chunk_UDQPZSMS.object)({ nodes: (0, import_chunk_UDQPZSMS.array)((0, import_chunk_UDQPZSMS.object)({ createdAt: instant })) })
    })
  })
});
var EDITS = `query Edits($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) {
    issue(number: $number) {
      lastEditedAt
      timelineItems(last: 1, itemTypes: [RENAMED_TITLE_EVENT]) { nodes { ... on RenamedTitleEvent { createdAt } } }
    }
  }
}`;
function issueOf({ title, body, state, labels: given }, isPullRequest) {
  return { title, body, closed: state === "closed", labels: given?.map(({ name }) => name) ?? [], isPullRequest };
}
var Issues = class {
  constructor(client, number2, isPullRequest = false) {
    this.client = client;
    this.number = number2;
    this.scope = isPullRequest ? "pull-requests" : "issues";
  }
  client;
  number;
  scope;
  get write() {
    return { needs: `${this.scope}: write`, reply: (0, import_chunk_UDQPZSMS.unknown)() };
  }
  fetch() {
    return this.client.call(
      { needs: `${this.scope}: read`, reply: issue },
      (api, common) => api.rest.issues.get({ ...common, issue_number: this.number })
    );
  }
  async read() {
    const reply = await this.fetch();
    return issueOf(reply, Boolean(reply.pull_request));
  }
  /** When the title or the body was last edited, or 0. `updated_at` is no use, as every comment moves it. */
  async lastEdited() {
    const { owner, repo: repo2 } = this.client.address;
    const variables2 = { owner, repo: repo2, number: this.number };
    const reply = await this.client.graphql({ needs: "issues: read", reply: edits }, EDITS, variables2);
    const { lastEditedAt, timelineItems } = reply.repository.issue;
    return Math.max(lastEditedAt ?? 0, ...timelineItems.nodes.map(({ createdAt }) => createdAt));
  }
  /** Oldest first. The API's times are in whole seconds. */
  async commentsSince(time) {
    const from = Math.floor(time / 1e3) * 1e3;
    const since = new Date(from - 1e3).toISOString().replace(".000", "");
    const comments = await this.client.pages(
      { needs: `${this.scope}: read`, reply: (0, import_chunk_UDQPZSMS.array)(comment) },
      (api, common) => api.rest.issues.listComments({ ...common, issue_number: this.number, since })
    );
    return comments.filter(({ created_at }) => created_at >= from).map(({ id, body, user: author, created_at, author_association = "" }) => ({
      id,
      body,
      createdAt: created_at,
      author: author?.login ?? "ghost",
      byBot: author?.type === "Bot" || (author?.login.endsWith("[bot]") ?? false),
      mayBeMaintainer: !["NONE", "FIRST_TIMER", "FIRST_TIME_CONTRIBUTOR", "MANNEQUIN"].includes(author_association)
    }));
  }
  async comment(body) {
    const request = { ...this.write, reply: (0, import_chunk_UDQPZSMS.object)({ id: (0, import_chunk_UDQPZSMS.number)() }), once: true };
    const { id } = await this.client.call(
      request,
      (api, common) => api.rest.issues.createComment({ ...common, issue_number: this.number, body })
    );
    return id;
  }
  async editComment(id, body) {
    await this.client.call(
      this.write,
      (api, common) => api.rest.issues.updateComment({ ...common, comment_id: id, body })
    );
  }
  async addLabel(name) {
    await this.client.call(
      this.write,
      (api, common) => api.rest.issues.addLabels({ ...common, issue_number: this.number, labels: [name] })
    );
  }
  async removeLabel(name) {
    const sameName = (label) => label.name.toLowerCase() === name.toLowerCase();
    const key = this.client.address.graphqlUrl ? name : (await this.fetch()).labels?.find(sameName)?.id.toString();
    if (key === void 0) return;
    try {
      await this.client.call(
        this.write,
        (api, common) => api.rest.issues.removeLabel({ ...common, issue_number: this.number, name: key })
      );
    } catch (error) {
      if (!hasStatus(error, 404)) throw error;
    }
  }
};
var side = (0, import_chunk_UDQPZSMS.object)({ ref: (0, import_chunk_UDQPZSMS.string)(), sha: (0, import_chunk_UDQPZSMS.string)(), repo: (0, import_chunk_UDQPZSMS.object)({ full_name: (0, import_chunk_UDQPZSMS.string)() }).nullish() });
var sides = (0, import_chunk_UDQPZSMS.object)({ number: (0, import_chunk_UDQPZSMS.number)(), head: side, base: side });
var pullRequest = (0, import_chunk_UDQPZSMS.object)({ ...issueFields.shape, ...sides.shape });
var statuses = (0, import_chunk_UDQPZSMS.object)({
  statuses: (0, import_chunk_UDQPZSMS.array)((0, import_chunk_UDQPZSMS.object)({ context: (0, import_chunk_UDQPZSMS.string)(), state: (0, import_chunk_UDQPZSMS.string)().optional(), status: (0, import_chunk_UDQPZSMS.string)().optional() })).nullish()
}).transform((reply) => reply.statuses ?? []);
var isFromFork = ({ head, base }) => head.repo?.full_name.toLowerCase() !== base.repo?.full_name.toLowerCase();
var pullFactsOf = (reply) => ({
  headBranch: reply.head.ref,
  headCommit: reply.head.sha,
  baseBranch: reply.base.ref,
  fork: isFromFork(reply)
});
var BARRING_RULES = [
  "creation",
  "update",
  "pull_request",
  "required_signatures",
  "required_deployments",
  "required_status_checks",
  "merge_queue"
];
var Repository = class {
  constructor(client) {
    this.client = client;
  }
  client;
  async pullRequest(number2) {
    const reply = await this.client.call(
      { needs: "pull-requests: read", reply: pullRequest },
      (api, common) => api.rest.pulls.get({ ...common, pull_number: number2 })
    );
    return { ...issueOf(reply, true), pull: pullFactsOf(reply) };
  }
  /** The number of an open pull request whose head is this branch of this repository. */
  async openPullRequestFrom(branch) {
    const pulls = await this.client.pages(
      { needs: "pull-requests: read", reply: (0, import_chunk_UDQPZSMS.array)(sides) },
      (api, common) => api.rest.pulls.list({ ...common, state: "open", head: `${common.owner}:${branch}` })
    );
    return pulls.find((pull) => pull.head.ref === branch && !isFromFork(pull))?.number;
  }
  /** False also when the forge will not say, as Gitea does to a token that is not an administrator's. */
  async mayWrite(username) {
    try {
      const request = { needs: "metadata: read", reply: (0, import_chunk_UDQPZSMS.object)({ permission: (0, import_chunk_UDQPZSMS.string)() }) };
      const { permission } = await this.client.call(
        request,
        (api, common) => api.rest.repos.getCollaboratorPermissionLevel({ ...common, username })
      );
      return ["admin", "write", "owner"].includes(permission);
    } catch (error) {
      if (hasStatus(error, 403, 404)) return false;
      throw error;
    }
  }
  async isRunning({ id, attempt }) {
    const request = { needs: "actions: read", reply: (0, import_chunk_UDQPZSMS.object)({ status: (0, import_chunk_UDQPZSMS.string)().nullable() }) };
    const { status } = await this.client.call(
      request,
      (api, common) => api.rest.actions.getWorkflowRunAttempt({ ...common, run_id: Number(id), attempt_number: attempt })
    );
    return status !== null && status !== "completed";
  }
  async dispatch(workflow, issue2) {
    const { file, ref } = workflow;
    await this.client.call(
      { needs: "actions: write", reply: (0, import_chunk_UDQPZSMS.unknown)(), once: true },
      (api, common) => api.rest.actions.createWorkflowDispatch({ ...common, workflow_id: file, ref, inputs: { issue: String(issue2) } })
    );
  }
  /** The rules that would refuse a snapshot on `branch`, unless the token may bypass them. */
  async barringRules(branch) {
    if (!this.client.address.graphqlUrl) return [];
    try {
      const request = { needs: "metadata: read", reply: (0, import_chunk_UDQPZSMS.array)((0, import_chunk_UDQPZSMS.object)({ type: (0, import_chunk_UDQPZSMS.string)() })) };
      const rules = await this.client.pages(
        request,
        (api, common) => api.rest.repos.getBranchRules({ ...common, branch })
      );
      return [...new Set(rules.map(({ type }) => type))].filter((type) => BARRING_RULES.includes(type));
    } catch (error) {
      if (hasStatus(error, 403, 404)) return [];
      throw error;
    }
  }
  async setStatus(sha, status) {
    await this.client.call(
      { needs: "statuses: write", reply: (0, import_chunk_UDQPZSMS.unknown)() },
      (api, common) => api.rest.repos.createCommitStatus({ ...common, sha, ...status })
    );
  }
  /** The latest status of each context on a commit. Gitea calls the field `status`. */
  async statuses(ref) {
    const all = await this.client.pages(
      { needs: "statuses: read", reply: statuses },
      (api, common) => api.rest.repos.getCombinedStatusForRef({ ...common, ref })
    );
    return all.map(({ context, state, status }) => ({ context, passing: (state ?? status) === "success" }));
  }
};
var THREADS = `query Threads($owner: String!, $repo: String!, $number: Int!, $after: String) {
  viewer { login }
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      headRefOid
      reviewThreads(first: 100, after: $after) {
        pageInfo { hasNextPage endCursor }
        nodes {
          id path isResolved subjectType diffSide startDiffSide line startLine originalLine originalStartLine
          resolvedBy { login }
          opening: comments(first: 1) { nodes { body author { login } originalCommit { oid } } }
          latest: comments(last: 30) { nodes { id author { __typename } } }
        }
      }
    }
  }
}`;
var REPLY = `mutation Reply($id: ID!, $body: String!) {
  addPullRequestReviewThreadReply(input: { pullRequestReviewThreadId: $id, body: $body }) { comment { id } }
}`;
var RESOLVE = `mutation Resolve($id: ID!) { result: resolveReviewThread(input: { threadId: $id }) { thread { isResolved } } }`;
var REOPEN = `mutation Reopen($id: ID!) { result: unresolveReviewThread(input: { threadId: $id }) { thread { isResolved } } }`;
var login = (0, import_chunk_UDQPZSMS.object)({ login: (0, import_chunk_UDQPZSMS.string)() });
var line = (0, import_chunk_UDQPZSMS.number)().nullable();
var nodes = (node) => (0, import_chunk_UDQPZSMS.object)({ nodes: (0, import_chunk_UDQPZSMS.array)(node) });
var thread = (0, import_chunk_UDQPZSMS.object)({
  id: (0, import_chunk_UDQPZSMS.string)(),
  path: (0, import_chunk_UDQPZSMS.string)(),
  isResolved: (0, import_chunk_UDQPZSMS.boolean)(),
  subjectType: (0, import_chunk_UDQPZSMS.string)(),
  diffSide: (0, import_chunk_UDQPZSMS.string)(),
  startDiffSide: (0, import_chunk_UDQPZSMS.string)().nullable(),
  line,
  startLine: line,
  originalLine: line,
  originalStartLine: line,
  resolvedBy: login.nullable(),
  opening: nodes(
    (0, import_chunk_UDQPZSMS.object)({ body: (0, import_chunk_UDQPZSMS.string)(), author: login.nullable(), originalCommit: (0, import_chunk_UDQPZSMS.object)({ oid: (0, import_chunk_UDQPZSMS.string)() }).nullable() })
  ),
  latest: nodes((0, import_chunk_UDQPZSMS.object)({ id: (0, import_chunk_UDQPZSMS.string)(), author: (0, import_chunk_UDQPZSMS.object)({ __typename: (0, import_chunk_UDQPZSMS.string)() }).nullable() }))
});
var page = (0, import_chunk_UDQPZSMS.object)({
  viewer: login,
  repository: (0, import_chunk_UDQPZSMS.object)({
    pullRequest: (0, import_chunk_UDQPZSMS.object)({
      headRefOid: (0, import_chunk_UDQPZSMS.string)(),
      reviewThreads: (0, import_chunk_UDQPZSMS.object)({
        pageInfo: (0, import_chunk_UDQPZSMS.object)({ hasNextPage: (0, import_chunk_UDQPZSMS.boolean)(), endCursor: (0, import_chunk_UDQPZSMS.string)().nullable() }),
        nodes: (0, import_chunk_UDQPZSMS.array)(thread)
      })
    })
  })
});
function anchorOf(node, head) {
  if (node.subjectType === "FILE") return { on: "file" };
  const outdated = node.line === null;
  const [start, last] = outdated ? [node.originalStartLine, node.originalLine] : [node.startLine, node.line];
  if (last === null) return { on: "unknown" };
  const lines = [start !== null && node.startDiffSide === node.diffSide ? start : last, last];
  if (node.diffSide === "LEFT") return outdated ? { on: "unknown" } : { on: "base", lines };
  const commit = outdated ? node.opening.nodes[0]?.originalCommit?.oid : head;
  return commit ? { on: "commit", commit, lines } : { on: "unknown" };
}
var Threads = class {
  constructor(client, number2) {
    this.client = client;
    this.number = number2;
  }
  client;
  number;
  async list() {
    const { owner, repo: repo2 } = this.client.address;
    const threads = [];
    for (let after = null; ; ) {
      const variables2 = { owner, repo: repo2, number: this.number, after };
      const reply = await this.client.graphql({ needs: "pull-requests: read", reply: page }, THREADS, variables2);
      const { headRefOid, reviewThreads } = reply.repository.pullRequest;
      for (const node of reviewThreads.nodes) {
        const [opening] = node.opening.nodes;
        threads.push({
          id: node.id,
          path: node.path,
          resolved: node.isResolved,
          resolvedBy: node.resolvedBy?.login,
          openedBy: opening?.author?.login ?? "ghost",
          excerpt: (0, import_chunk_3DYYIPKJ.shorten)(opening?.body ?? "", 1e3),
          anchor: anchorOf(node, headRefOid),
          comments: node.latest.nodes.map(({ id, author }) => ({ id, byPerson: author?.__typename !== "Bot" }))
        });
      }
      const { hasNextPage, endCursor } = reviewThreads.pageInfo;
      if (!hasNextPage || endCursor === after) return { threads, ourLogin: reply.viewer.login };
      after = endCursor;
    }
  }
  async reply(id, body) {
    await this.client.graphql({ needs: "pull-requests: write", reply: (0, import_chunk_UDQPZSMS.unknown)(), once: true }, REPLY, { id, body });
  }
  /** Fails unless the reply confirms the new state. */
  async setResolved(id, resolved) {
    const reply = (0, import_chunk_UDQPZSMS.object)({ result: (0, import_chunk_UDQPZSMS.object)({ thread: (0, import_chunk_UDQPZSMS.object)({ isResolved: (0, import_chunk_UDQPZSMS.literal)(resolved) }) }) });
    await this.client.graphql({ needs: "contents: write, pull-requests: write", reply }, resolved ? RESOLVE : REOPEN, {
      id
    });
  }
};
var Forge = class extends Repository {
  constructor(api) {
    super(api);
    this.api = api;
  }
  api;
  get hasGraphql() {
    return this.api.address.graphqlUrl !== void 0;
  }
  issue({ kind, number: number2 }) {
    return new Issues(this.api, number2, kind === "pr");
  }
  read(subject) {
    return subject.kind === "pr" ? this.pullRequest(subject.number) : this.issue(subject).read();
  }
  threads({ number: number2 }) {
    return new Threads(this.api, number2);
  }
};
function whyNotDeletable({ onlyOurCommits, headsOpenPullRequest }) {
  if (!onlyOurCommits) return "it holds someone else's commit";
  return headsOpenPullRequest ? "it heads an open pull request" : void 0;
}
function whySwept(closed, age, retention) {
  if (closed) return "closed";
  return age > retention ? "expired" : void 0;
}
function replaces({ omissions }, { restored, inherited: inherited2 }) {
  const fresh = omissions.filter((omission) => !inherited2.some(({ path }) => path === omission.path));
  return !fresh.some((omission) => restored.some(({ path }) => (0, import_chunk_QSBMPSML.covers)(omission, path)));
}
function planDeletions(ending2, facts) {
  const { earlier, superseded, successor, own, unpublished } = facts;
  const listed = (branches, ours = false) => branches.map(({ branch, commit }) => ({ branch, commit, own: ours }));
  const resumed = superseded ? [superseded] : [];
  if (ending2 !== "complete" && ending2 !== "published") {
    return { remove: listed(successor && replaces(successor, facts) ? resumed : []), keep: [] };
  }
  const remove2 = listed(ending2 === "complete" ? earlier : resumed);
  if (unpublished.length === 0) return { remove: [...remove2, ...listed(own, true)], keep: [] };
  const why = `it holds unpublished edits from after the gate, to ${(0, import_chunk_3DYYIPKJ.codeList)(unpublished)}`;
  return { remove: remove2, keep: own.map(({ branch }) => ({ branch, why })) };
}
async function holdsOnlyOurCommits({ history, store }, { branch, commit }, targetTip) {
  const tip = (await (store.privateRepo.has(commit) ? store.commits([commit]) : history.describe([commit]))).get(
    commit
  );
  if (!tip || !markerName(tip.subject)) return false;
  if (isCheckpointBranch(branch)) return tip.committer === SAVER.email;
  return (await history.range(targetTip, commit)).every(
    ({ author }) => author === tip.author || author.includes("[bot]")
  );
}
async function deleteCheckpoint(repo2, checkpoint, options) {
  const [onlyOurCommits, pullRequest2] = await Promise.all([
    options.ownSnapshot === true || holdsOnlyOurCommits(repo2, checkpoint, options.targetTip),
    repo2.forge?.openPullRequestFrom(checkpoint.branch)
  ]);
  const forbidden = whyNotDeletable({ onlyOurCommits, headsOpenPullRequest: pullRequest2 !== void 0 });
  if (forbidden ?? options.dryRun) return forbidden;
  return await repo2.remote.delete(checkpoint.branch, checkpoint.commit) === "moved" ? "it has moved since" : void 0;
}
var MANIFEST_PATH = ".checkpoint/checkpoint.json";
var WORKFLOWS = ".github/workflows";
var PARKED_WORKFLOWS = ".checkpoint/workflows";
function isReserved(path) {
  return path === ".checkpoint" || (0, import_chunk_3DYYIPKJ.isWithin)(path, MANIFEST_PATH) || (0, import_chunk_3DYYIPKJ.isWithin)(path, PARKED_WORKFLOWS);
}
var digestOfWork = (base, workTree) => (0, import_chunk_UDQPZSMS.sha256)(`${base}
${workTree}
`);
function parkWorkflows(work) {
  const edits2 = work.filter(({ path }) => path.startsWith(`${WORKFLOWS}/`));
  return {
    parked: edits2.flatMap(
      ({ path, after }) => after ? { path: PARKED_WORKFLOWS + path.slice(WORKFLOWS.length), after } : []
    ),
    deleted: edits2.flatMap(({ path, after }) => after ? [] : path)
  };
}
function workOf(difference, parkedWorkflows) {
  const work = difference.filter(({ path }) => !isReserved(path));
  if (!parkedWorkflows) return work;
  return [
    ...work.filter(({ path }) => !(0, import_chunk_3DYYIPKJ.isWithin)(path, WORKFLOWS)),
    ...difference.flatMap(
      ({ path, after }) => after && path.startsWith(`${PARKED_WORKFLOWS}/`) ? { path: WORKFLOWS + path.slice(PARKED_WORKFLOWS.length), after } : []
    ),
    ...parkedWorkflows.deleted.map((path) => ({ path }))
  ];
}
var EXTENSION = "io.github.checkpoint-resume";
var FORMAT = 1;
var objectId = (0, import_chunk_UDQPZSMS.string)().regex(/^([0-9a-f]{40}|[0-9a-f]{64})$/);
var digest = (0, import_chunk_UDQPZSMS.string)().regex(/^[0-9a-f]{64}$/);
var run = (0, import_chunk_UDQPZSMS.object)({ id: (0, import_chunk_UDQPZSMS.string)().regex(/^\d{1,20}$/), attempt: (0, import_chunk_UDQPZSMS.int)().min(1) });
var ending = (0, import_chunk_UDQPZSMS._enum)(["unfinished", "complete", "published", "kept", "nothing-to-do"]).optional();
var pastPass = (0, import_chunk_UDQPZSMS.object)({ number: (0, import_chunk_UDQPZSMS.int)().min(1), startedAt: import_chunk_UDQPZSMS.timestamp, start: (0, import_chunk_UDQPZSMS.string)(), ending });
var manifest = (0, import_chunk_UDQPZSMS.object)({
  format: (0, import_chunk_UDQPZSMS.literal)(FORMAT),
  repository: (0, import_chunk_UDQPZSMS.object)({ name: (0, import_chunk_UDQPZSMS.string)(), id: (0, import_chunk_UDQPZSMS.string)().optional() }),
  subject: (0, import_chunk_UDQPZSMS.object)({ kind: (0, import_chunk_UDQPZSMS._enum)(["issue", "pr"]), number: (0, import_chunk_UDQPZSMS.int)() }),
  target: (0, import_chunk_UDQPZSMS.string)(),
  base: objectId,
  digest,
  /** Absent if the issue could not be read when the pass began. */
  fingerprint: digest.optional(),
  /** `run` is absent for a pass outside a workflow. `start` is the reason code of its verdict. */
  pass: pastPass.extend({ id: (0, import_chunk_UDQPZSMS.string)(), run: run.optional() }),
  history: (0, import_chunk_UDQPZSMS.array)(pastPass),
  /** Earlier unfinished passes on the same issue text. */
  unfinishedBefore: (0, import_chunk_UDQPZSMS.int)().min(0),
  savedAt: import_chunk_UDQPZSMS.timestamp,
  cause: (0, import_chunk_UDQPZSMS._enum)(["resume", "interval", "deadline", "command", "hold", "good-commit", "gate", "last"]),
  settled: (0, import_chunk_UDQPZSMS.boolean)(),
  /** On an unsettled snapshot: why, and the newest settled one of the same pass. */
  unsettled: (0, import_chunk_UDQPZSMS.array)((0, import_chunk_UDQPZSMS.string)()),
  lastSettled: objectId.optional(),
  omissions: (0, import_chunk_UDQPZSMS.array)((0, import_chunk_UDQPZSMS.object)({ path: (0, import_chunk_UDQPZSMS.string)(), reason: (0, import_chunk_UDQPZSMS._enum)(Object.keys(import_chunk_QSBMPSML.OMISSIONS)) })),
  /** How many more there are than the list has room for. */
  moreOmissions: (0, import_chunk_UDQPZSMS.int)().min(0),
  parkedWorkflows: (0, import_chunk_UDQPZSMS.object)({ deleted: (0, import_chunk_UDQPZSMS.array)((0, import_chunk_UDQPZSMS.string)()) }).optional(),
  /** Files that still hold the markers that `base-policy: resolve` left. */
  conflicts: (0, import_chunk_UDQPZSMS.array)((0, import_chunk_UDQPZSMS.string)()),
  subjects: (0, import_chunk_UDQPZSMS.array)((0, import_chunk_UDQPZSMS.string)()),
  journal: (0, import_chunk_UDQPZSMS.array)(import_chunk_UDQPZSMS.journalRecord)
});
function parseManifest(text2) {
  const validation = (0, import_chunk_VQIZ3B72.validate)(text2);
  if (validation.result !== "valid") {
    const [first] = validation.errors;
    return { flaw: `its manifest is invalid (${(0, import_chunk_3DYYIPKJ.code)(`${first?.path ?? ""} ${first?.message ?? ""}`.trim())})` };
  }
  const extension = validation.document.extensions?.[EXTENSION];
  const version = (0, import_chunk_UDQPZSMS.object)({ format: (0, import_chunk_UDQPZSMS.number)() }).safeParse(extension).data?.format;
  if (version === void 0) return { flaw: "its manifest was not written by this action" };
  if (version !== FORMAT) return { flaw: `its format version ${version} is unknown to this release` };
  const parsed = manifest.safeParse(extension);
  if (parsed.success) return { manifest: parsed.data };
  return { flaw: `its manifest is invalid at ${(0, import_chunk_3DYYIPKJ.code)(parsed.error.issues[0]?.path.join(".") ?? "")}` };
}
function sameRepository(a, b) {
  if (a.id && b.id) return a.id === b.id;
  const parts = a.name.includes("/") && b.name.includes("/") ? 2 : 1;
  const tail = (name) => name.toLowerCase().split("/").slice(-parts).join("/");
  return tail(a.name) === tail(b.name);
}
function whyForeign(found, { repository, subject, target }) {
  if (!sameRepository(found.repository, repository)) return `it belongs to repository ${(0, import_chunk_3DYYIPKJ.code)(found.repository.name)}`;
  if (found.subject.kind !== subject.kind || found.subject.number !== subject.number) {
    return `it belongs to ${found.subject.kind} ${found.subject.number}`;
  }
  if (target === void 0 || found.target === target) return void 0;
  return `it was made for the branch ${(0, import_chunk_3DYYIPKJ.code)(found.target)}, not ${(0, import_chunk_3DYYIPKJ.code)(target)}`;
}
function unfinishedPasses(found, fingerprint) {
  if (found.fingerprint !== fingerprint) return 0;
  return found.unfinishedBefore + Number((found.pass.ending ?? "unfinished") === "unfinished");
}
var NO_MANIFEST = { flaw: "it has no manifest" };
async function readManifests(store, commits) {
  const infos = await store.info(commits.map((commit) => `${commit}:${MANIFEST_PATH}`));
  if (!infos.some(Boolean)) return infos.map(() => void 0);
  const readable = infos.flatMap(
    (info) => info?.type === "blob" && info.bytes <= import_chunk_UDQPZSMS.LIMITS.manifestBytes ? info.id : []
  );
  const blobs = await store.blobs(readable);
  return infos.map((info) => {
    if (!info) return void 0;
    const text2 = blobs.get(info.id)?.toString();
    if (text2 !== void 0) return parseManifest(text2);
    return {
      flaw: info.type === "blob" ? `its manifest is over ${import_chunk_UDQPZSMS.LIMITS.manifestBytes / 1e6} MB` : "its manifest is no file"
    };
  });
}
async function readSnapshotManifest(store, commit) {
  try {
    await store.fetch([commit]);
  } catch (error) {
    if (isMissingObject(error)) return { flaw: "it names a snapshot that the remote does not have" };
    throw error;
  }
  const [file = NO_MANIFEST] = await readManifests(store, [commit]);
  return file;
}
async function findCheckpoints(store, heads, wanted) {
  const named = [...heads].flatMap(([branch, id]) => {
    const parsed = parseBranch(branch);
    return parsed && wanted(parsed, branch) ? { ...parsed, branch, id } : [];
  });
  if (named.length === 0) return [];
  const ids = named.map(({ id }) => id);
  await store.fetch(ids);
  const [tips, files] = await Promise.all([store.commits(ids), readManifests(store, ids)]);
  return named.flatMap(({ id, ...parsed }, index) => {
    const tip = tips.get(id);
    const marked = markerName(tip?.subject ?? "");
    if (!tip || !marked && parsed.form.is !== "ours") return [];
    const file = files[index] ?? (parsed.form.is === "ours" ? NO_MANIFEST : void 0);
    const manifest2 = file && "manifest" in file ? file.manifest : void 0;
    const startedAt = parsed.form.is === "dated" ? parsed.form.startedAt : tip.committedAt;
    return [
      {
        ...parsed,
        name: marked ?? parsed.name,
        tip,
        editedByHand: !marked,
        file,
        manifest: manifest2,
        startedAt: manifest2 ? Date.parse(manifest2.pass.startedAt) : startedAt,
        savedAt: manifest2 ? Date.parse(manifest2.savedAt) : tip.committedAt
      }
    ];
  }).sort((a, b) => b.startedAt - a.startedAt || b.savedAt - a.savedAt);
}
function openStorage(remoteRepo2) {
  const { store, remote } = remoteRepo2;
  return {
    list: (heads, wanted) => findCheckpoints(store, heads, wanted),
    read: (commit) => readSnapshotManifest(store, commit),
    write: ({ commit, branch }) => remote.push(commit, branch),
    tipOf: async (branch) => (await remote.heads()).get(branch),
    delete: (checkpoint, options) => deleteCheckpoint(remoteRepo2, checkpoint, options)
  };
}
var ATTEMPTS = 3;
var FIRST_PAUSE = 250;
var RetryBudget = class {
  constructor(service, perCall, allowance) {
    this.service = service;
    this.perCall = perCall;
    this.allowance = allowance;
  }
  service;
  perCall;
  allowance;
  async once(call) {
    if (this.allowance <= 0) throw new import_chunk_3DYYIPKJ.Problem(`${this.service} kept failing, so it was not asked again`);
    const began = Date.now();
    try {
      return await call(Math.max(1e3, Math.min(this.perCall, this.allowance)));
    } catch (error) {
      this.allowance -= Math.min(this.perCall, Date.now() - began);
      throw error;
    }
  }
  /** Pauses before another attempt, or gives false if there is to be none. */
  async pause(attempt, atLeast = 0) {
    const pause = Math.max(atLeast, FIRST_PAUSE * attempt);
    if (attempt >= ATTEMPTS || pause >= this.allowance) return false;
    this.allowance -= pause;
    await (0, import_promises2.setTimeout)(pause);
    return true;
  }
  /** `retryAfter` gives the least pause for an error that is worth another attempt, and otherwise undefined. */
  async retrying(call, retryAfter) {
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.once(call);
      } catch (error) {
        const pause = retryAfter(error);
        if (pause === void 0 || !await this.pause(attempt, pause)) throw error;
      }
    }
  }
};
var PACES = {
  steady: { git: [45, 90], api: [10, 25] },
  hurried: { git: [10, 22], api: [4, 9] }
};
function remoteRepo({ folder, host, git, access, pace }, { log, secrets, loadFetch }, layout) {
  const retries = (service, [perCall, inAll]) => new RetryBudget(service, perCall * import_chunk_IWNJNM7M.SECOND, inAll * import_chunk_IWNJNM7M.SECOND);
  const connection = { git, remote: access.remote, retries: retries("the remote", PACES[pace].git) };
  const { objectFormat, partial, commonDir } = layout;
  const objects = new PrivateRepo((0, import_node_path.join)(folder, "objects.git"), connection, {
    objectFormat,
    filter: partial ? "blob:none" : void 0,
    borrowFrom: commonDir && (0, import_node_path.join)(commonDir, "objects")
  });
  const commits = new PrivateRepo((0, import_node_path.join)(folder, "history.git"), connection, { objectFormat, filter: "tree:0" });
  const { token } = access;
  const client = host.forge && token && new Client(host.forge, token, retries("the API", PACES[pace].api), loadFetch);
  const backing = {
    store: new ObjectStore(objects),
    history: new History(commits),
    remote: new Remote(objects),
    forge: client ? new Forge(client) : void 0
  };
  return { log, secrets, host, ...backing, storage: openStorage(backing) };
}
function repo(parts, services, layout, exclude = []) {
  const remote = remoteRepo(parts, services, layout);
  const worktree = new Worktree(remote.store.privateRepo, layout, exclude);
  return { ...remote, checkout: new Checkout(parts.git, layout), worktree, exclude };
}
async function openRepo({ inputs, locate }, folder, services) {
  const git = findGit();
  const found = await findCheckout(git, inputs.path);
  const place = locate({ originUrl: found.originUrl, root: found.layout.root });
  const { host, remoteUrl: url, token } = place;
  const secrets = [...token ? [token] : [], ...(0, import_chunk_3DYYIPKJ.passwordIn)(url), ...inputs.secrets ?? []];
  services.secrets.add(secrets);
  const access = { remote: { url, token, config: token ? found.transportConfig : found.loginConfig }, token };
  const parts = { folder, host, git, access, pace: "steady" };
  return { repo: repo(parts, services, found.layout, inputs.exclude), found, place, git, access, secrets };
}
function joinPass(open, services, pace, token) {
  const { pass, files } = open;
  let access = files.access.read();
  if (!access) throw new import_chunk_3DYYIPKJ.Problem(import_chunk_UDQPZSMS.NO_PASS, "noPass");
  if (token && token !== access.token) {
    access = { remote: { ...access.remote, token }, token };
    files.secrets.slot("later-token").write({ values: [token] });
  }
  services.secrets.add((0, import_chunk_UDQPZSMS.recordedSecrets)(files));
  const parts = { folder: files.folder, host: pass.host, git: pass.git, access, pace };
  return { ...repo(parts, services, pass.layout, pass.settings.exclude), ...open };
}
function withRemote(place, services, work) {
  const { host, remoteUrl: url, token } = place;
  services.secrets.add(token ? [token] : []);
  return (0, import_chunk_UDQPZSMS.withStateFolder)(async (folder) => {
    const git = findGit();
    await requireVersion(git, folder);
    const parts = {
      host,
      git,
      access: { remote: { url, token, config: await machineTransport(git, folder) }, token },
      pace: "steady"
    };
    const open = (objectFormat) => remoteRepo({ ...parts, folder: (0, import_node_path.join)(folder, objectFormat) }, services, { objectFormat, partial: true });
    const heads = await open("sha1").remote.heads();
    const [anyTip] = heads.values();
    return work(open(anyTip?.length === 64 ? "sha256" : "sha1"), heads);
  });
}
var isTempSubject = (subject) => subject.startsWith("TEMP:");
function namedGoodCommit(subject) {
  return /^TEMP: revert .*\bsee ([0-9a-f]{7,64})\b/i.exec(subject)?.[1]?.toLowerCase();
}
function describeStandingRevert({ id, good }) {
  const stands = `the temporary revert ${(0, import_chunk_3DYYIPKJ.code)((0, import_chunk_3DYYIPKJ.shortId)(id))} still stands`;
  return good ? `${stands} (the good commit is ${(0, import_chunk_3DYYIPKJ.code)((0, import_chunk_3DYYIPKJ.shortId)(good))})` : `${stands} and names no good commit among its ancestors, so a person must check what it removed and revert it`;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  EXTENSION,
  FORMAT,
  GitError,
  MANIFEST_PATH,
  NOTICE_MARKER,
  PARKED_WORKFLOWS,
  STATUS_PREFIX,
  SUBMODULE_MODE,
  WORKFLOWS,
  branchName,
  branchPattern,
  byPath,
  changesNotIn,
  classifyRefusal,
  describeStandingRevert,
  digestOfWork,
  entriesOf,
  firstUnsafePath,
  isCheckpointBranch,
  isDeleted,
  isMissing,
  isMissingObject,
  isNonEmpty,
  isRegularFile,
  isReserved,
  isTempSubject,
  joinPass,
  markerMessage,
  markerName,
  mayHaveHappened,
  namedGoodCommit,
  nodeOnPath,
  openRepo,
  parkWorkflows,
  parseBranch,
  parseConfig,
  pathsOf,
  planDeletions,
  pullFactsOf,
  runScript,
  sameEntry,
  startInBackground,
  startProgram,
  touchesSubmodule,
  unfinishedPasses,
  whyForeign,
  whySwept,
  withRemote,
  workOf
});
