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
  LONGEST_ASKING: () => LONGEST_ASKING,
  agentFailure: () => agentFailure,
  baseOf: () => baseOf,
  buildWork: () => buildWork,
  currentBase: () => currentBase,
  diffWorkspace: () => diffWorkspace,
  filesWithSecrets: () => filesWithSecrets,
  filterCommitted: () => filterCommitted,
  hashFiles: () => hashFiles,
  isPerson: () => isPerson,
  isReadable: () => isReadable,
  judgeAgent: () => judgeAgent,
  judgeWork: () => judgeWork,
  lastSavedVersions: () => lastSavedVersions,
  learnCredentials: () => learnCredentials,
  markedFiles: () => markedFiles,
  newestShared: () => newestShared,
  parseSeries: () => parseSeries,
  patchOf: () => patchOf,
  pushableOutput: () => pushableOutput,
  referenceFor: () => referenceFor,
  sameThroughLfs: () => sameThroughLfs,
  secretChanges: () => secretChanges,
  secretsInDotenv: () => secretsInDotenv,
  seriesFiles: () => seriesFiles,
  storePiece: () => storePiece,
  wasDecrypted: () => wasDecrypted,
  withoutSecretSubjects: () => withoutSecretSubjects
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_DAUDYQXB = require("./chunk-DAUDYQXB.js");
var import_chunk_3NWPRLQC = require("./chunk-3NWPRLQC.js");
var import_chunk_Y5B7E4O5 = require("./chunk-Y5B7E4O5.js");
var import_chunk_RMVYMTRI = require("./chunk-RMVYMTRI.js");
var import_chunk_24EZD4UY = require("./chunk-24EZD4UY.js");
var import_chunk_VI634REA = require("./chunk-VI634REA.js");
var import_chunk_5PP7YP2D = require("./chunk-5PP7YP2D.js");
var import_chunk_YGMBGPPY = require("./chunk-YGMBGPPY.js");
var import_chunk_JVTSDTPX = require("./chunk-JVTSDTPX.js");
var import_chunk_XQQVUU2G = require("./chunk-XQQVUU2G.js");
var import_chunk_FZVOAD6O = require("./chunk-FZVOAD6O.js");
var import_chunk_RTC4DEY3 = require("./chunk-RTC4DEY3.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
var import_node_crypto = require("node:crypto");
var import_node_util = require("node:util");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var import_node_util2 = require("node:util");
var import_node_fs2 = require("node:fs");
var import_node_fs3 = require("node:fs");
var import_node_path2 = require("node:path");
var require_ignore = (0, import_chunk_KIZ6KU7F.__commonJS)({
  "node_modules/ignore/index.js"(exports2, module2) {
    function makeArray(subject) {
      return Array.isArray(subject) ? subject : [subject];
    }
    var UNDEFINED = void 0;
    var EMPTY = "";
    var SPACE = " ";
    var ESCAPE = "\\";
    var REGEX_LITERAL_SPECIAL = /[.*+?()[\]{}^$|\\/]/;
    var BOM = "\uFEFF";
    var REGEX_ANCHORED_GLOBSTAR = /^\/\*{2,}$/;
    var REGEX_REPLACE_LEADING_EXCAPED_EXCLAMATION = /^\\!/;
    var REGEX_REPLACE_LEADING_EXCAPED_HASH = /^\\#/;
    var REGEX_SPLITALL_CRLF = /\r?\n/g;
    var DOUBLE_SLASH = "//";
    var SLASH_CODE = 47;
    var DOT_CODE = 46;
    var SLASH = "/";
    var TMP_KEY_IGNORE = "node-ignore";
    if (typeof Symbol !== "undefined") {
      TMP_KEY_IGNORE = /* @__PURE__ */ Symbol.for("node-ignore");
    }
    var KEY_IGNORE = TMP_KEY_IGNORE;
    var define = (object2, key, value) => {
      Object.defineProperty(object2, key, { value });
      return value;
    };
    var RETURN_FALSE = () => false;
    var POSIX_CLASSES = {
      alnum: "0-9A-Za-z",
      alpha: "A-Za-z",
      blank: " \\t",
      cntrl: "\\x00-\\x1f\\x7f",
      digit: "0-9",
      graph: "!-.0-~",
      lower: "a-z",
      print: " -.0-~",
      punct: "!-.:-@\\[-`{-~",
      // git's `sane-ctype.h` classifies \v and \f as control, not space,
      //   unlike C's `isspace`
      space: " \\t\\n\\r",
      upper: "A-Z",
      xdigit: "0-9A-Fa-f"
    };
    var CLASS_MEMBERS_TO_ESCAPE = "\\]^-[";
    var escapeMember = (char) => CLASS_MEMBERS_TO_ESCAPE.indexOf(char) < 0 ? char : ESCAPE + char;
    var NON_SLASH = "(?!\\/)";
    var classSource = (negated, body) => {
      if (negated) {
        return `[^\\/${body}]`;
      }
      const source = `[${body}]`;
      return new RegExp(source).test("/") ? NON_SLASH + source : source;
    };
    var scanBracket = (pattern, start) => {
      const { length } = pattern;
      let index = start + 1;
      let negated = EMPTY;
      const lead = pattern[index];
      if (lead === "!" || lead === "^") {
        negated = "^";
        index++;
      }
      let body = EMPTY;
      let prev = EMPTY;
      for (; ; ) {
        const char = pattern[index];
        if (char === UNDEFINED) {
          return null;
        }
        if (char === ESCAPE) {
          const escaped = pattern[++index];
          body += escapeMember(escaped);
          prev = escaped;
        } else if (char === "-" && prev && index + 1 < length && pattern[index + 1] !== "]") {
          index++;
          let to = pattern[index];
          if (to === ESCAPE) {
            to = pattern[index += 1];
          }
          if (prev <= to) {
            body += `-${escapeMember(to)}`;
          }
          prev = EMPTY;
        } else if (char === "[" && pattern[index + 1] === ":") {
          const nameStart = index + 2;
          let end = nameStart;
          while (end < length && pattern[end] !== "]") {
            end++;
          }
          if (end === length) {
            return null;
          }
          if (end > nameStart && pattern[end - 1] === ":") {
            const name = pattern.slice(nameStart, end - 1);
            if (!Object.prototype.hasOwnProperty.call(POSIX_CLASSES, name)) {
              return null;
            }
            body += POSIX_CLASSES[name];
            prev = EMPTY;
            index = end;
          } else {
            body += escapeMember("[");
            prev = "[";
            index = nameStart - 2;
          }
        } else {
          body += escapeMember(char);
          prev = char;
        }
        index++;
        if (pattern[index] === "]") {
          return {
            end: index,
            source: classSource(negated, body)
          };
        }
      }
    };
    var NEVER_MATCH = "[]";
    var PLACEHOLDER = "\0";
    var REGEX_RESTORE_PLACEHOLDER = new RegExp(
      `${PLACEHOLDER}(\\d+)${PLACEHOLDER}`,
      "g"
    );
    var TRAILING_WILDCARD = "\uE000";
    var TRAILING_DOUBLESTAR = "\uE001";
    var isReserved2 = (char) => char === PLACEHOLDER || char === TRAILING_WILDCARD || char === TRAILING_DOUBLESTAR;
    var extractBrackets = (pattern) => {
      const sources = [];
      const hold = (source) => `${PLACEHOLDER}${sources.push(source) - 1}${PLACEHOLDER}`;
      const { length } = pattern;
      let out = EMPTY;
      let index = 0;
      while (index < length) {
        const char = pattern[index];
        if (char === ESCAPE) {
          const escaped = pattern[index + 1];
          if (escaped === SLASH && index + 2 === length) {
            out += hold(NEVER_MATCH);
          } else if (escaped === "*" || escaped === "[" || escaped === SPACE) {
            out += pattern.slice(index, index + 2);
          } else {
            out += hold(
              REGEX_LITERAL_SPECIAL.test(escaped) ? ESCAPE + escaped : isReserved2(escaped) ? `[${escaped}]` : escaped
            );
          }
          index += 2;
        } else if (isReserved2(char)) {
          out += hold(`[${char}]`);
          index++;
        } else if (char === "[") {
          const scanned = scanBracket(pattern, index);
          if (scanned === null) {
            out += hold(NEVER_MATCH);
            index = length;
          } else {
            out += hold(scanned.source);
            index = scanned.end + 1;
          }
        } else {
          out += char;
          index++;
        }
      }
      return {
        source: out,
        sources
      };
    };
    var DIRECT = null;
    var REGEX_INNER_SLASH = /\/(?!$)/;
    var WILDCARD = "[^\\/]*";
    var REPLACERS = [
      // Replace (\ ) with ' '
      // Only a space: an escaped tab or other whitespace is already a literal by
      //   the time it reaches here, and a bare tab must be left as one, not turned
      //   into a space.
      // (\ ) -> ' '
      // (\\ ) -> '\\ '
      // (\\\ ) -> '\\ '
      [
        // A run of backslashes is taken whole, from its first one, so no match
        //   ever starts again inside it -- `(\\+?) ` did, which made a long run
        //   quadratic.
        /(\\+)( ?)/g,
        (_, run, space) => space ? run.slice(0, run.length - run.length % 2) + SPACE : run,
        ESCAPE + SPACE
      ],
      // git's wildmatch() reads a run of two or more asterisks as one globstar
      //   whenever the run fills a path segment: it starts the pattern or follows
      //   a `/`, and it ends the pattern or comes before a `/`. A run of two is
      //   already `**`; a longer one is folded into `**` here, so the steps
      //   below only ever have to know `**`.
      // `***/foo` -> `**/foo`, `a/***/b` -> `a/**/b`, `a/***` -> `a/**`
      // git also takes a run beside a literal prefix (`a***/b`) or beside an
      //   escaped slash (`***\/b`) as a globstar, and this does not; the README
      //   lists both, under "A run of asterisks".
      [
        /(^|\/)\*{3,}(?=\/|$)/g,
        (_, start) => `${start}**`,
        "*"
      ],
      // Escape metacharacters
      // which is written down by users but means special for regular expressions.
      // > There are 12 characters with special meanings:
      // > - the backslash \,
      // > - the caret ^,
      // > - the dollar sign $,
      // > - the period or dot .,
      // > - the vertical bar or pipe symbol |,
      // > - the question mark ?,
      // > - the asterisk or star *,
      // > - the plus sign +,
      // > - the opening parenthesis (,
      // > - the closing parenthesis ),
      // > - and the opening square bracket [,
      // > - the opening curly brace {,
      // > These special characters are often called "metacharacters".
      [
        /[\\$.|*+(){^]/g,
        (match) => `\\${match}`
      ],
      [
        // > a question mark (?) matches a single character
        /(?!\\)\?/g,
        () => "[^/]",
        "?"
      ],
      // leading slash
      [
        // > A leading slash matches the beginning of the pathname.
        // > For example, "/*.c" matches "cat-file.c" but not "mozilla-sha1/sha1.c".
        // A leading slash matches the beginning of the pathname
        /^\//,
        () => "^",
        SLASH
      ],
      // replace special metacharacter slash after the leading slash
      [
        /\//g,
        () => "\\/",
        SLASH
      ],
      [
        // > A leading "**" followed by a slash means match in all directories.
        // > For example, "**/foo" matches file or directory "foo" anywhere,
        // > the same as pattern "foo".
        // > "**/foo/bar" matches file or directory "bar" anywhere that is directly
        // >   under directory "foo".
        // Notice that the '*'s have been replaced as '\\*'
        /^\^*(?:\\\*\\\*\\\/)+/,
        // '**/foo' <-> 'foo'
        () => "(?:^|\\/)",
        "*"
      ],
      // starting
      [
        // there will be no leading '/'
        //   (which has been replaced by section "leading slash")
        // If starts with '**', adding a '^' to the regular expression also works
        DIRECT,
        (source, pattern) => {
          if (!source || source[0] === "^" || source[0] === "(") {
            return source;
          }
          const anchor = !REGEX_INNER_SLASH.test(pattern) ? "(?:^|\\/)" : "^";
          return anchor + source;
        }
      ],
      // two globstars
      [
        // Use lookahead assertions so that we could match more than one `'/**'`
        /\\\/\\\*\\\*(?=\\\/|$)/g,
        // Zero, one or several directories
        // should not use '*', or it will be replaced by the next replacer
        // Check if it is not the last `'/**'`
        (_, index, str) => index + 6 < str.length ? str.slice(index + 6) === "\\/" ? "(?:\\/[^\\/]+)+" : "(?:\\/[^\\/]+)*" : `\\/${TRAILING_DOUBLESTAR}`,
        "*"
      ],
      // normal intermediate wildcards
      [
        // Never replace escaped '*'
        // ignore rule '\*' will match the path '*'
        // 'abc.*/' -> go
        // 'abc.*'  -> skip this rule,
        //    coz trailing single wildcard will be handed by [trailing wildcard]
        /(^|[^\\])(?:\\\*)+(?!$)/g,
        // '*.js' matches '.js'
        // '*.js' doesn't match 'abc'
        // 1. An asterisk "*" matches anything except a slash.
        // 2. Other consecutive asterisks are considered regular asterisks
        //    and collapse into one non-slash wildcard run.
        (_, p1) => p1 + WILDCARD,
        "*"
      ],
      // trailing wildcard, held apart from a literal star
      [
        // The step above leaves a trailing `*` alone, so a single `\*` is all that
        //   can be left at the end here, and what stands in front of it says which
        //   kind it is. A wildcard arrives as the escaper wrote it, `\*` with
        //   nothing before it; a literal arrives as the user's own escape, which
        //   the escaper doubled, and then the star's own -- `\\` and then `\*`.
        //   There is no third case: every backslash still reaching the chain is
        //   one `\*`, `\[` or `\ ` carries itself, and each is followed by its
        //   own character, so a longer run can never form. This runs while the
        //   two are still distinct, before the unescape steps below collapse the
        //   literal onto the very `\*` a wildcard leaves behind.
        /(^|[^\\])((?:\\\\)*)\\\*$/,
        (match, p1, p2) => p2 === EMPTY ? p1 + TRAILING_WILDCARD : match,
        "*"
      ],
      [
        // unescape, revert step 3 except for back slash
        // For example, if a user escape a '\\*',
        // after step 3, the result will be '\\\\\\*'
        /\\\\\\(?=[$.|*+(){^])/g,
        () => ESCAPE,
        ESCAPE + ESCAPE
      ],
      [
        // '\\\\' -> '\\'
        /\\\\/g,
        () => ESCAPE,
        ESCAPE + ESCAPE
      ],
      [
        // Every real bracket expression -- POSIX classes included -- has already
        //   been held aside by `extractBrackets`, so the only `[` left in the
        //   pattern is an escaped, literal one.
        // A backslash could only stand at the end of the range if it quoted the
        //   `]`, and `\]` is held aside long before this.
        /\\\[([^\]/]*?)($|\])/g,
        // '\\[bar]' -> '\\\\[bar]'
        (match, range, close) => `\\[${range}${close}`,
        "["
      ],
      // ending
      [
        // 'js' will not match 'js.'
        // 'ab' will not match 'abc'
        DIRECT,
        // WTF!
        // https://git-scm.com/docs/gitignore
        // changes in [2.22.1](https://git-scm.com/docs/gitignore/2.22.1)
        // which re-fixes #24, #38
        // > If there is a separator at the end of the pattern then the pattern
        // > will only match directories, otherwise the pattern can match both
        // > files and directories.
        // 'js*' will not match 'a.js'
        // 'js/' will not match 'a.js'
        // 'js' will match 'a.js' and 'a.js/'
        (source) => {
          const last = source[source.length - 1];
          if (!last || last === TRAILING_WILDCARD || last === TRAILING_DOUBLESTAR) {
            return source;
          }
          return last === SLASH ? `${source}$` : `${source}(?=$|\\/$)`;
        }
      ]
    ];
    var REGEX_REPLACE_TRAILING_WILDCARD = /(^|\\\/)?\uE000$/;
    var MODE_IGNORE = "regex";
    var MODE_CHECK_IGNORE = "checkRegex";
    var UNDERSCORE = "_";
    var replaceTrailingWildcard = (_, p1) => {
      const prefix = p1 ? `${p1}[^/]+` : "[^/]*";
      return `${prefix}(?=$|\\/$)`;
    };
    var REGEX_REPLACE_TRAILING_DOUBLESTAR = /\uE001$/;
    var replaceTrailingDoublestar = () => "[\\s\\S]";
    var separatorAfter = (run, at) => {
      let separator = EMPTY;
      for (let index = at + 1; index < run.length && !run[index].wildcard; index++) {
        separator += run[index].single;
      }
      return separator;
    };
    var pinWildcards = (source) => {
      if (source.indexOf(WILDCARD) < 0) {
        return source;
      }
      const tokens = [];
      const { length } = source;
      let index = 0;
      while (index < length) {
        const char = source[index];
        if (source.startsWith(WILDCARD, index)) {
          tokens.push({ wildcard: true });
          index += WILDCARD.length;
        } else if (char === "[") {
          let end = index + 1;
          if (source[end] === "^") {
            end++;
          }
          if (source[end] === "]") {
            end++;
          }
          while (end < length && source[end] !== "]") {
            end += source[end] === ESCAPE ? 2 : 1;
          }
          end++;
          tokens.push({ single: source.slice(index, end) });
          index = end;
        } else if (char === ESCAPE) {
          tokens.push({ single: source.slice(index, index + 2) });
          index += 2;
        } else if (char === "(") {
          let depth = 0;
          let end = index;
          do {
            if (source[end] === ESCAPE) {
              end++;
            } else if (source[end] === "(") {
              depth++;
            } else if (source[end] === ")") {
              depth--;
            }
            end++;
          } while (end < length && depth > 0);
          if ("*+?".indexOf(source[end]) >= 0) {
            end++;
          }
          tokens.push({ boundary: source.slice(index, end) });
          index = end;
        } else if (char === "^" || char === "$") {
          tokens.push({ boundary: char });
          index++;
        } else {
          tokens.push({ single: char });
          index++;
        }
      }
      let out = EMPTY;
      let run = [];
      const flush = () => {
        let lastWildcard;
        run.forEach((token, at) => {
          if (token.wildcard) {
            lastWildcard = at;
          }
        });
        run.forEach((token, at) => {
          if (!token.wildcard) {
            out += token.single;
            return;
          }
          out += at === lastWildcard ? WILDCARD : `(?:(?!${separatorAfter(run, at)})[^\\/])*`;
        });
        run = [];
      };
      tokens.forEach((token) => {
        if (token.boundary === void 0) {
          run.push(token);
          return;
        }
        flush();
        out += token.boundary;
      });
      flush();
      return out;
    };
    var makeRegexPrefix = (pattern) => {
      if (REGEX_ANCHORED_GLOBSTAR.test(pattern)) {
        pattern = "**";
      }
      const { source, sources } = extractBrackets(pattern);
      const replaced = REPLACERS.reduce(
        // A pass whose matcher finds nothing hands back the very string it was
        //   given, so asking first costs a search and saves a rewrite. Ten of the
        //   fifteen passes never fire for a typical .gitignore line, and between
        //   them they were 45% of this chain.
        (prev, [matcher, replacer, required]) => {
          if (matcher === DIRECT) {
            return replacer(prev, pattern);
          }
          if (required !== UNDEFINED && prev.indexOf(required) < 0) {
            return prev;
          }
          return matcher.test(prev) ? prev.replace(matcher, replacer.bind(pattern)) : prev;
        },
        source
      );
      return sources.length ? replaced.replace(
        REGEX_RESTORE_PLACEHOLDER,
        (match, index) => sources[index]
      ) : replaced;
    };
    var checkSourceOf = (body, prefix) => {
      if (body[body.length - 1] === SLASH) {
        prefix = makeRegexPrefix(body.slice(0, -1));
      }
      const head = prefix.slice(0, -1);
      const last = prefix[prefix.length - 1];
      return last === TRAILING_WILDCARD ? `${head}$` : last === TRAILING_DOUBLESTAR ? head : NEVER_MATCH;
    };
    var matchesBasename = (body) => {
      const index = body.indexOf(SLASH);
      return index < 0 || index === body.length - 1;
    };
    var basenameOf = (path) => {
      const end = path.length - 1;
      const index = path.lastIndexOf(
        SLASH,
        path[end] === SLASH ? end - 1 : end
      );
      return index < 0 ? path : path.slice(index + 1);
    };
    var parentOf = (path) => {
      if (path.charCodeAt(0) === SLASH_CODE || path.indexOf(DOUBLE_SLASH) >= 0) {
        const slices = path.split(SLASH).filter(Boolean);
        slices.pop();
        return slices.length ? slices.join(SLASH) + SLASH : EMPTY;
      }
      const end = path.length - 1;
      const cut = path.lastIndexOf(
        SLASH,
        path.charCodeAt(end) === SLASH_CODE ? end - 1 : end
      );
      return cut < 0 ? EMPTY : path.slice(0, cut + 1);
    };
    var isString = (subject) => typeof subject === "string";
    var checkPattern = (pattern) => pattern && isString(pattern);
    var splitPattern = (pattern) => (pattern[pattern.length - 1] === "\r" ? pattern.slice(0, -1) : pattern).split(REGEX_SPLITALL_CRLF).filter(Boolean);
    var IgnoreRule = class {
      constructor(pattern, mark, body, ignoreCase, negative, prefix) {
        this.pattern = pattern;
        this.mark = mark;
        this.negative = negative;
        define(this, "body", body);
        define(this, "ignoreCase", ignoreCase);
        define(this, "regexPrefix", prefix);
      }
      // Worked out on first use and kept behind an own property, the way `regex`
      //   caches itself in `_regex`. Deciding it in the constructor instead would
      //   add a fourth `defineProperty` to every rule ever built, which cost 4% of
      //   every compile -- including the compiles of rules that are never matched
      //   against anything.
      get _basenameOnly() {
        return define(this, "_basenameOnly", matchesBasename(this.body));
      }
      get regex() {
        const key = UNDERSCORE + MODE_IGNORE;
        if (this[key]) {
          return this[key];
        }
        return this._make(MODE_IGNORE, key);
      }
      get checkRegex() {
        const key = UNDERSCORE + MODE_CHECK_IGNORE;
        if (this[key]) {
          return this[key];
        }
        return this._make(MODE_CHECK_IGNORE, key);
      }
      _make(mode, key) {
        const str = pinWildcards(
          mode === MODE_IGNORE ? this.regexPrefix.replace(REGEX_REPLACE_TRAILING_WILDCARD, replaceTrailingWildcard).replace(REGEX_REPLACE_TRAILING_DOUBLESTAR, replaceTrailingDoublestar) : checkSourceOf(this.body, this.regexPrefix)
        );
        const regex = this.ignoreCase ? new RegExp(str, "i") : new RegExp(str);
        return define(this, key, regex);
      }
    };
    var hasTrailingBackslash = (str) => {
      let count = 0;
      while (str[str.length - count - 1] === ESCAPE) {
        count++;
      }
      return count % 2 === 1;
    };
    var trimEnd = (body, stripLineEnd) => {
      let lineEnd = body.length;
      let end;
      for (; ; ) {
        if (stripLineEnd && body[lineEnd - 1] === "\r") {
          lineEnd--;
        }
        end = lineEnd;
        while (body[end - 1] === SPACE) {
          end--;
        }
        if (!stripLineEnd || body[end - 1] !== "\n") {
          break;
        }
        lineEnd = end - 1;
      }
      if (end === lineEnd) {
        return body.slice(0, lineEnd);
      }
      let backslashes = 0;
      while (body[end - backslashes - 1] === ESCAPE) {
        backslashes++;
      }
      return backslashes % 2 ? body.slice(0, end - 1) + SPACE : body.slice(0, end);
    };
    var createRule = (pattern, mark, ignoreCase, stripLineEnd, stripBOM) => {
      let body = stripBOM && pattern[0] === BOM ? pattern.slice(1) : pattern;
      if (body[0] === "#") {
        return;
      }
      let negative = false;
      if (body[0] === "!") {
        negative = true;
        body = body.slice(1);
      }
      const last = body[body.length - 1];
      if (last === SPACE || stripLineEnd && (last === "\r" || last === "\n")) {
        body = trimEnd(body, stripLineEnd);
      }
      if (!body || hasTrailingBackslash(body)) {
        return;
      }
      body = body.replace(REGEX_REPLACE_LEADING_EXCAPED_EXCLAMATION, "!").replace(REGEX_REPLACE_LEADING_EXCAPED_HASH, "#");
      const regexPrefix = makeRegexPrefix(body);
      return new IgnoreRule(
        pattern,
        mark,
        body,
        ignoreCase,
        negative,
        regexPrefix
      );
    };
    var RuleManager = class {
      constructor(ignoreCase) {
        this._ignoreCase = ignoreCase;
        this._rules = [];
        this._basenameCount = 0;
      }
      _add(pattern, index) {
        if (pattern && pattern[KEY_IGNORE]) {
          this._rules = this._rules.concat(pattern._rules._rules);
          this._basenameCount += pattern._rules._basenameCount;
          this._added = true;
          return;
        }
        const isStr = isString(pattern);
        const raw = isStr ? pattern : pattern.pattern;
        const rule = checkPattern(raw) && createRule(
          raw,
          isStr ? UNDEFINED : pattern.mark,
          this._ignoreCase,
          !this._split,
          this._stripBOM && !index
        );
        if (rule) {
          this._added = true;
          this._rules.push(rule);
          if (matchesBasename(rule.body)) {
            this._basenameCount++;
          }
        }
      }
      // @param {Array<string> | string | Ignore} pattern
      add(pattern) {
        this._added = false;
        this._split = isString(pattern);
        this._stripBOM = !this._split || pattern[0] === BOM;
        makeArray(
          this._split ? splitPattern(pattern) : pattern
        ).forEach(this._add, this);
        if (this._added) {
          this._literalRules = UNDEFINED;
        }
        return this._added;
      }
      // Match the literal 'abc/' for `checkIgnore`, last rule wins. Only a rule
      //   ending in a wildcard can match it (see `checkSourceOf`), so the rest
      //   are left out once, rather than tested or compiled for every path.
      testLiteral(path) {
        const rules = this._literalRules || (this._literalRules = this._rules.filter(
          ({ body }) => body[body.length - (body[body.length - 1] === SLASH ? 2 : 1)] === "*"
        ));
        let ignored = false;
        let unignored = false;
        let matchedRule;
        for (let index = rules.length - 1; index >= 0; index--) {
          const rule = rules[index];
          if (rule.checkRegex.test(path)) {
            ignored = !rule.negative;
            unignored = rule.negative;
            matchedRule = rule.negative ? UNDEFINED : rule;
            break;
          }
        }
        const ret = {
          ignored,
          unignored
        };
        if (matchedRule) {
          ret.rule = matchedRule;
        }
        return ret;
      }
      // Test one single path without recursively checking parent directories
      //
      // - mode `string` either `MODE_IGNORE` or `MODE_CHECK_IGNORE`
      // @returns {TestResult}
      test(path, mode) {
        const rules = this._rules;
        const { length } = rules;
        const shortcut = this._basenameCount * 2 >= length;
        const basename = shortcut ? basenameOf(path) : path;
        for (let index = length - 1; index >= 0; index--) {
          const rule = rules[index];
          if (rule[mode].test(
            shortcut && rule._basenameOnly ? basename : path
          )) {
            const { negative } = rule;
            const ret = {
              ignored: !negative,
              unignored: negative
            };
            if (!negative) {
              ret.rule = rule;
            }
            return ret;
          }
        }
        return {
          ignored: false,
          unignored: false
        };
      }
    };
    var throwError = (message, Ctor) => {
      throw new Ctor(message);
    };
    var checkPath = (path, originalPath, doThrow) => {
      if (!isString(path)) {
        return doThrow(
          `path must be a string, but got \`${originalPath}\``,
          TypeError
        );
      }
      if (!path) {
        return doThrow(`path must not be empty`, TypeError);
      }
      if (checkPath.isNotRelative(path)) {
        const r = "`path.relative()`d";
        return doThrow(
          `path should be a ${r} string, but got "${originalPath}"`,
          RangeError
        );
      }
      return true;
    };
    var isNotRelative = (path) => {
      const first = path.charCodeAt(0);
      if (first === SLASH_CODE) {
        return true;
      }
      if (first !== DOT_CODE) {
        return false;
      }
      if (path.length === 1) {
        return true;
      }
      const second = path.charCodeAt(1);
      if (second === SLASH_CODE) {
        return true;
      }
      if (second !== DOT_CODE) {
        return false;
      }
      return path.length === 2 || path.charCodeAt(2) === SLASH_CODE;
    };
    checkPath.isNotRelative = isNotRelative;
    checkPath.convert = (p) => p;
    var convertPath = (target) => isString(target) && checkPath.convert(target);
    var Ignore = class {
      constructor({
        ignorecase = true,
        ignoreCase = ignorecase,
        allowRelativePaths = false
      } = {}) {
        define(this, KEY_IGNORE, true);
        this._rules = new RuleManager(ignoreCase);
        this._strictPathCheck = !allowRelativePaths;
        this._initCache();
      }
      _initCache() {
        this._ignoreCache = /* @__PURE__ */ Object.create(null);
        this._testCache = /* @__PURE__ */ Object.create(null);
      }
      add(pattern) {
        if (this._rules.add(pattern)) {
          this._initCache();
        }
        return this;
      }
      // legacy
      addPattern(pattern) {
        return this.add(pattern);
      }
      // @returns {TestResult}
      _test(originalPath, cache, path) {
        checkPath(
          path,
          originalPath,
          this._strictPathCheck ? throwError : RETURN_FALSE
        );
        return path ? this._t(path, cache) : {
          ignored: false,
          unignored: false
        };
      }
      checkIgnore(target) {
        const path = convertPath(target);
        if (!path || path.charCodeAt(path.length - 1) !== SLASH_CODE) {
          return this._test(target, this._testCache, path);
        }
        const dir = this._t(path, this._testCache);
        if (dir.ignored) {
          return dir;
        }
        const literal2 = this._rules.testLiteral(path);
        return literal2.ignored || literal2.unignored ? literal2 : dir;
      }
      _t(path, cache) {
        const cached = cache[path];
        if (cached) {
          return cached;
        }
        const parentPath = parentOf(path);
        const parent = parentPath ? this._t(parentPath, cache) : UNDEFINED;
        return cache[path] = parent && parent.ignored ? parent : this._rules.test(path, MODE_IGNORE);
      }
      ignores(path) {
        return this._test(path, this._ignoreCache, convertPath(path)).ignored;
      }
      createFilter() {
        return (path) => !this.ignores(path);
      }
      filter(paths) {
        return makeArray(paths).filter(this.createFilter());
      }
      // @returns {TestResult}
      test(path) {
        return this._test(path, this._testCache, convertPath(path));
      }
    };
    var factory = (options) => new Ignore(options);
    var isPathValid = (path) => checkPath(convertPath(path), path, RETURN_FALSE);
    var setupWindows = () => {
      const makePosix = (str) => /^\\\\\?\\/.test(str) || /["<>|\u0000-\u001F]+/u.test(str) ? str : str.replace(/\\/g, "/");
      checkPath.convert = makePosix;
      const REGEX_TEST_WINDOWS_PATH_ABSOLUTE = /^[a-z]:\//i;
      checkPath.isNotRelative = (path) => REGEX_TEST_WINDOWS_PATH_ABSOLUTE.test(path) || isNotRelative(path);
    };
    if (
      // Detect `process` so that it can run in browsers.
      typeof process !== "undefined" && process.platform === "win32"
    ) {
      setupWindows();
    }
    module2.exports = factory;
    factory.default = factory;
    module2.exports.isPathValid = isPathValid;
    define(module2.exports, /* @__PURE__ */ Symbol.for("setupWindows"), setupWindows);
  }
});
var SEARCH_TIME = 3e3;
var OFFLINE = { env: { GIT_NO_LAZY_FETCH: "1", GIT_ALLOW_PROTOCOL: "none" } };
var searches = /* @__PURE__ */ new WeakMap();
async function blobsInBase(store, base, ids) {
  if (ids.length === 0) return /* @__PURE__ */ new Set();
  const { stdout } = await store.privateRepo.run(["ls-tree", "-r", "--object-only", "--full-tree", base]);
  const all = new Set(stdout.toString().split("\n"));
  return new Set(ids.filter((id) => all.has(id)));
}
async function grep(store, base, lines) {
  const args = ["grep", "--fixed-strings", "--text", "--only-matching", "-h", "-f", "-", base];
  const call = { ...OFFLINE, input: `${lines.join("\n")}
`, accept: [1], timeout: SEARCH_TIME };
  try {
    return (await store.privateRepo.run(args, call)).stdout.toString();
  } catch (error) {
    if (error instanceof import_chunk_RMVYMTRI.GitError && (error.how !== "exit" || /promisor|unable to read/.test(error.output))) return "";
    throw error;
  }
}
async function textsInBase(store, base, texts) {
  const known = searches.get(store) ?? /* @__PURE__ */ new Map();
  searches.set(store, known);
  const wanted = [...new Set(texts)].filter((text) => !known.has(`${base} ${text}`));
  const matches = wanted.length > 0 ? await grep(store, base, wanted) : "";
  for (const text of wanted) known.set(`${base} ${text}`, matches.includes(text));
  return new Set(texts.filter((text) => known.get(`${base} ${text}`)));
}
var EXPRESSION = /\$?\{\{.*?\}\}|\{%.*?%\}|<%.*?%>|\$\{[\w.:/-]+?(?::?\?[^}]*|:?-)?\}|\$\([^()]*\)|\$[A-Z_][A-Z\d_]*\b|<path:[^>]*>|\b(?:op|vault|ref\+\w+):\/\/[^\s"']+/g;
var ASSIGNMENT = /^[\s#-]*(?:export\s+)?["']?([\w./-]+?)["']?\s*(?:=|:(?=[\s"']|$))(.*)$/;
var PUNCTUATION = /^[\s"',|>[\]{}-]*$/;
var DIRENV_COMMAND = /^(use|layout|dotenv\w*|source_\w+|watch_file|PATH_add)\b/;
var DESCRIBING = /* @__PURE__ */ new Set(["apiVersion", "kind", "type", "immutable", "metadata", "spec"]);
var HOLDS_VALUE = /^value$|(password|passwd|pass|pwd|token|secret|(api|access|private)[-_]?key)$/i;
function holdsLiteral(expression) {
  if (/\$\{\w+:?[-=][^}]/.test(expression)) return true;
  return [...expression.matchAll(/(?:\{\{-?|<%=|default|echo|\|\|)\s*\(?["']([^"']+)["']/g)].some(
    ([, literal2 = ""]) => !(0, import_chunk_JVTSDTPX.isPlaceholder)(literal2)
  );
}
function holdsOnlyReferences(text) {
  if ((0, import_chunk_JVTSDTPX.hasGeneratedPart)(text.replaceAll("=", " "))) return false;
  const isManifest = /^apiVersion:/m.test(text) && /^kind:/m.test(text);
  let [section, references] = ["", 0];
  for (const line of text.split(/\r?\n/)) {
    const expressions = line.match(EXPRESSION) ?? [];
    if (expressions.some(holdsLiteral)) return false;
    const rest = line.replace(EXPRESSION, "").replace(/\s#\s.*/, "");
    const [, name, value = rest] = ASSIGNMENT.exec(rest) ?? [];
    if (name !== void 0 && /^\w/.test(line)) section = name;
    const isCommand = DIRENV_COMMAND.test(line);
    if (expressions.length > 0 || isCommand || name?.endsWith("Ref")) references++;
    const isComment = /^\s*#/.test(line) && !HOLDS_VALUE.test(name ?? "");
    const describes = isManifest && DESCRIBING.has(section) && !HOLDS_VALUE.test(name ?? "") && !/:\/\/.*@/.test(value);
    if (!PUNCTUATION.test(value) && !isComment && !isCommand && !describes) return false;
  }
  return references > 0;
}
var LONGEST_TEMPLATE = 64e3;
function marksOf(secret, text, certainty) {
  if (certainty === "suspected" && secret.includes("PRIVATE KEY")) return (0, import_chunk_JVTSDTPX.keyLines)(secret);
  const lines = (within) => within.split("\n").flatMap((line) => line.trim() || []);
  if (certainty === "suspected" || (0, import_chunk_YGMBGPPY.couldBeSecret)(secret)) return lines(secret);
  const around = lines(text).filter((line) => line.includes(secret));
  return around.includes(secret) ? [] : around;
}
async function findInChanges(store, changes, values) {
  const findings = [];
  for await (const { change, before = "", after = "" } of store.contents(changes)) {
    const text = after.toString();
    for (const secret of await (0, import_chunk_DAUDYQXB.findSecrets)(change.path, before.toString(), text, values)) {
      const certainty = values.foundIn(secret).length > 0 ? "known" : "suspected";
      findings.push({ path: change.path, certainty, marks: marksOf(secret, text, certainty) });
    }
  }
  return findings;
}
async function notInBase(store, { base, changes }, findings) {
  if (findings.length === 0) return [];
  const changed = (0, import_chunk_RMVYMTRI.byPath)(changes);
  const blobOf = ({ path }) => changed.get(path)?.after?.id ?? "";
  const copies = await blobsInBase(store, base, findings.map(blobOf));
  const edited = findings.filter((finding) => !copies.has(blobOf(finding)));
  const unseen = new Set(edited.flatMap(({ marks }) => marks));
  const oldSides = unseen.size > 0 ? changes.flatMap(({ path, before }) => before ? { path, before } : []) : [];
  for await (const { before = "" } of store.contents(oldSides)) {
    for (const mark of unseen) if (before.includes(mark)) unseen.delete(mark);
  }
  for (const mark of await textsInBase(store, base, [...unseen])) unseen.delete(mark);
  return edited.filter(({ marks }) => marks.length === 0 || marks.some((mark) => unseen.has(mark)));
}
async function filesWithSecrets(store, scan, values) {
  const replaced = new Set(scan.changes.map(({ before }) => before?.id));
  const fresh = (0, import_chunk_RMVYMTRI.changesNotIn)(scan.changes, scan.cleared).filter(({ after }) => after);
  const unseen = fresh.filter(({ after }) => !replaced.has(after?.id));
  const files = /* @__PURE__ */ new Map();
  for (const { path, certainty } of await notInBase(store, scan, await findInChanges(store, unseen, values))) {
    if (files.get(path) !== "known") files.set(path, certainty);
  }
  for (const { path, before } of fresh) {
    if (!before && values.foundIn(path).length + (0, import_chunk_JVTSDTPX.findShapes)(path).length > 0) files.set(path, "known");
  }
  return files;
}
async function credentialsFiles(store, added, base) {
  const ids = added.flatMap(({ after }) => after?.id ?? []);
  const copies = base === void 0 ? /* @__PURE__ */ new Set() : await blobsInBase(store, base, ids);
  const paths = /* @__PURE__ */ new Set();
  for await (const { change, after = "" } of store.contents(added.filter(({ after: after2 }) => !copies.has(after2?.id)))) {
    if (after.length > LONGEST_TEMPLATE) paths.add(change.path);
    else if (after.toString().trim() !== "" && !holdsOnlyReferences(after.toString())) paths.add(change.path);
  }
  return paths;
}
var HOLDS_SECRET = /(TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|PASS|PWD|(API|ACCESS|SECRET|PRIVATE)_?KEY)$/i;
var PUBLISHED = /PUBLIC|PUBLISHABLE|ANON/i;
var PAIR = /(?<![\w-])([\w-]{1,100})["']?[ \t]*[:=][ \t]*(?:"((?:[^"\\\n]|\\.){0,8000})"|'([^'\n]*)'|([^\s"'[{]\S*))/g;
var OPENSSH_HEADER = "b3BlbnNzaC1rZXktdjE";
var isDotenv = (path) => /^\.env\b|\.env$|^\.envrc$|^\.dev\.vars/i.test((0, import_chunk_XQQVUU2G.fileName)(path));
var captured = (text, pattern) => [...text.matchAll(pattern)].map(([, part = ""]) => part);
function pairsIn(path, text) {
  if (isDotenv(path)) return Object.entries((0, import_node_util2.parseEnv)(text));
  return [...text.matchAll(PAIR)].map(([, name = "", double, single, bare]) => [
    name.replace(/([a-z])([A-Z])/g, "$1_$2").replaceAll("-", "_"),
    double?.replace(/\\(["\\/])/g, "$1") ?? single ?? bare
  ]);
}
function secretsInPairs(path, text) {
  const allAreSecrets = /^secrets\./i.test((0, import_chunk_XQQVUU2G.fileName)(path));
  return pairsIn(path, text).flatMap(([name, value = ""]) => {
    if (value.includes("PRIVATE KEY")) return [];
    if (HOLDS_SECRET.test(name)) return (0, import_chunk_YGMBGPPY.secretsInEnvironment)({ SECRET: value });
    if (!(0, import_chunk_JVTSDTPX.hasGeneratedPart)(value.replaceAll("-", "")) || PUBLISHED.test(name)) return (0, import_chunk_YGMBGPPY.passwordIn)(value);
    return (0, import_chunk_YGMBGPPY.secretsInEnvironment)({ [allAreSecrets && !/[./:]|-.*-/.test(value) ? "SECRET" : name]: value });
  });
}
function unnamedValues(path, text) {
  const name = (0, import_chunk_XQQVUU2G.fileName)(path).toLowerCase();
  if (name.endsWith("netrc")) return captured(text, /\bpassword\s+"?([^\s"]+)/g);
  if (name === ".pgpass") return captured(text, /^(?!#)(?:[^:\n]*:){4}(\S+)/gm);
  if (name === ".htpasswd") return captured(text, /^[^:\n]*:(\S+)/gm);
  if (name === ".git-credentials") return text.split(/\s+/).flatMap(import_chunk_YGMBGPPY.passwordIn);
  return isDotenv(path) ? [] : captured(text.trim(), /^([\w.+/-]+=*)$/g);
}
function secretsInCredentials(path, text) {
  const shapes = (0, import_chunk_JVTSDTPX.findShapes)(text).flatMap((shape) => shape.includes("PRIVATE KEY") ? (0, import_chunk_JVTSDTPX.keyLines)(shape) : shape);
  return [
    ...secretsInPairs(path, text),
    ...unnamedValues(path, text).filter(import_chunk_YGMBGPPY.couldBeSecret),
    ...shapes.filter((shape) => !shape.startsWith(OPENSSH_HEADER))
  ];
}
var TEMPLATE = /[._-](example|sample|template|tmpl|tpl|dist|defaults?|schema)([._-][^/]*)?$/i;
var TEMPLATE_FIRST = /(^|\/)\.?(example|sample|template)[._-][^/]*$/i;
var DESCRIPTION = /\.(d\.[cm]?ts|pyi|md|rst)$/i;
var NAMES = [
  /\.env(\.[^/]+)?|[^/]+\.env|\.envrc|\.dev\.vars/,
  /id_(rsa|dsa|ecdsa|ed25519)(_sk)?/,
  /[^/]+\.(p12|pfx|jks|keystore|ppk|kdbx|tfstate(\.backup)?)/,
  /[._]netrc|\.git-credentials|\.pgpass|\.pypirc|\.htpasswd|\.vault-token|\.s3cfg|kubeconfig|master\.key/,
  /\.?credentials(\.(json|ya?ml|toml|ini|csv))?|secrets\.(json|ya?ml|toml)/,
  /(gha-creds-|client_secret|service[-_]?account)[^/]*\.json|application_default_credentials\.json/,
  /\.docker\/config\.json|\.kube\/config|\.codex\/auth\.json|\.gemini\/oauth_creds\.json|gh\/hosts\.yml/
];
var NAME = new RegExp(`(^|/)(${NAMES.map(({ source }) => source).join("|")})$`, "i");
var isTemplate = (path) => TEMPLATE.test(path) || TEMPLATE_FIRST.test(path);
function hasSecretName(path) {
  return NAME.test(path) && !isTemplate(path) && !DESCRIPTION.test(path);
}
var NOT_OURS = /^(\.git|node_modules|bower_components|__pycache__|site-packages|vendor|Pods|\.yarn|\.pnpm-store)$/;
var LARGEST_FILE = 2e6;
var holdsCredentials = (path) => hasSecretName(path) || /(^|\/)\.npmrc$/.test(path);
function credentialsAndTemplates(root, only) {
  const paths = [];
  const folders = [...only ?? [""]];
  for (const folder of folders) {
    const entries = (0, import_chunk_RMVYMTRI.entriesOf)((0, import_node_path.join)(root, folder));
    if (folder !== "" && entries.some(({ name }) => name === "pyvenv.cfg")) continue;
    for (const entry2 of entries) {
      const path = folder + entry2.name;
      if (!entry2.isDirectory()) {
        if (holdsCredentials(path) || isDotenv(path) && isTemplate(path)) paths.push(path);
      } else if (!only && !NOT_OURS.test(entry2.name)) folders.push(`${path}/`);
    }
  }
  return paths;
}
function textOf(file) {
  try {
    const stat = (0, import_node_fs.statSync)(file);
    return stat.isFile() && stat.size <= LARGEST_FILE ? (0, import_node_fs.readFileSync)(file, "utf8") : "";
  } catch (error) {
    if ((0, import_chunk_RTC4DEY3.hasCode)(error, "ENOENT", "ENOTDIR", "ELOOP", "EACCES", "EPERM")) return "";
    throw error;
  }
}
async function secretsInDotenv(worktree, store, base, { except = [], folders } = {}) {
  const { root } = worktree.layout;
  const paths = credentialsAndTemplates(root, folders).filter((path) => !except.includes(path));
  const read = (path) => textOf((0, import_node_path.join)(root, path));
  const found = paths.filter(holdsCredentials).map((path) => ({ path, values: secretsInCredentials(path, read(path)) })).filter(({ values: values2 }) => values2.length > 0);
  if (found.length === 0) return [];
  const templates = paths.filter((path) => !holdsCredentials(path));
  const tracked = await store.entries(base, [...(0, import_chunk_RMVYMTRI.pathsOf)(found), ...templates]);
  const committed = await store.blobs([...tracked.values()].filter(import_chunk_RMVYMTRI.isRegularFile).map(({ id }) => id));
  const harmless = [...committed.values(), ...templates.filter((path) => !tracked.has(path)).map(read)];
  const values = new Set(found.flatMap(({ values: values2 }) => values2));
  return [...values].filter((value) => !harmless.some((text) => text.includes(value)));
}
var wasDecrypted = ({ carried }, { after }) => carried.decrypted.find(({ id }) => id === after?.id && (0, import_chunk_RMVYMTRI.isNonEmpty)(after));
async function secretChanges({ store, secrets, pass }, work, { confirmed }, merged) {
  const scanned = confirmed?.scannedFor === secrets.values.forms.length ? confirmed.changes : [];
  const cleared = [...(await Promise.all(merged.map((commit2) => store.diff(work.base, commit2)))).flat(), ...scanned];
  const found = await filesWithSecrets(store, { ...work, cleared }, secrets.values);
  return work.changes.flatMap((change) => {
    const { path } = change;
    const { reason, optional } = wasDecrypted(pass, change) ?? {};
    if (!reason && !found.has(path)) return [];
    return { path, reason: reason ?? "secret", optional, change };
  });
}
async function lastSavedVersions(context, work, now, { confirmed }) {
  const current = (0, import_chunk_RMVYMTRI.byPath)(now.changes);
  const kept = (confirmed?.changes ?? []).filter(
    ({ path }) => !current.has(path) && now.omissions.some((omission) => !(0, import_chunk_3NWPRLQC.isStranded)(omission) && (0, import_chunk_24EZD4UY.covers)(omission, path))
  );
  if (!confirmed || kept.length === 0) return [];
  const overtaken = (0, import_chunk_RMVYMTRI.byPath)(await context.store.diff(confirmed.base, work.base));
  const folders = new Set(now.changes.flatMap(({ path, after }) => after ? (0, import_chunk_XQQVUU2G.foldersOf)(path) : []));
  const clashes = (path) => folders.has(path) || (0, import_chunk_XQQVUU2G.foldersOf)(path).some((at) => current.get(at)?.after);
  return kept.filter(({ path }) => !overtaken.has(path) && !clashes(path));
}
async function withoutSecretSubjects({ secrets }, subjects) {
  if (subjects.length === 0 || !await (0, import_chunk_DAUDYQXB.looksSecret)(subjects.join("\n"), secrets.values)) return [...subjects];
  const pushable = subjects.map(async (text) => await (0, import_chunk_DAUDYQXB.looksSecret)(text, secrets.values) ? "(withheld)" : text);
  return Promise.all(pushable);
}
async function pushableOutput({ secrets }, output) {
  let text = secrets.redact((0, import_node_util.stripVTControlCharacters)(output).replaceAll("\0", ""));
  for (const secret of await (0, import_chunk_DAUDYQXB.findSecrets)("output", "", text, secrets.values)) text = text.replaceAll(secret, "***");
  const tail = Buffer.from(text.trimEnd()).subarray(-import_chunk_VI634REA.LIMITS.verifyOutputBytes).toString();
  return tail.replace(/^\ufffd+/, "");
}
async function learnCredentials({ files, log, secrets, store, worktree }, work) {
  const paths = (0, import_chunk_RMVYMTRI.pathsOf)([...work.changes, ...work.omissions.filter(({ change }) => change)]);
  const folders = /* @__PURE__ */ new Set(["", ...paths.flatMap((path) => (0, import_chunk_XQQVUU2G.foldersOf)(path).map((folder) => `${folder}/`))]);
  const found = await log.attempt(
    "read the `.env` files",
    () => secretsInDotenv(worktree, store, work.base, { folders })
  );
  const recorded = new Set((0, import_chunk_VI634REA.recordedSecrets)(files));
  const values = found?.filter((value) => !recorded.has(value)) ?? [];
  secrets.suspect(values);
  if (values.length > 0)
    (0, import_chunk_FZVOAD6O.ifRoom)(() => {
      files.secrets.slot((0, import_node_crypto.randomUUID)()).write({ values, suspected: true });
    });
}
var PATHS_NAMED = 5;
async function storePiece(store, { changes, ...source }, from = store, folder = "") {
  const patch = await from.patch(changes, import_chunk_VI634REA.LIMITS.referenceBytes, folder);
  return {
    ...source,
    files: changes.length,
    paths: changes.slice(0, PATHS_NAMED).map(({ path }) => (0, import_chunk_RTC4DEY3.shorten)(folder + path, 200)),
    bytes: patch?.length ?? 0,
    blob: patch && await store.write(patch)
  };
}
async function scannedPiece(context, place, name) {
  const { pass, store, secrets } = context;
  const { kind, base } = place;
  const from = (place.checkout === void 0 ? void 0 : context.checkoutAt(place.checkout)?.store) ?? store;
  const secret = await filesWithSecrets(from, { base, changes: place.changes, cleared: [] }, secrets.values);
  const changes = place.changes.filter(
    (change) => !secret.has(change.path) && !change.suspected && !wasDecrypted(pass, change)
  );
  const source = { name, kind, origin: secrets.redact(place.origin), pass: pass.number, changes };
  const piece = await storePiece(store, source, from, kind === "submodule" ? `${place.origin}/` : "");
  const leaks = piece.blob !== void 0 && secrets.values.foundIn((await store.read(piece.blob)).toString()).length > 0;
  const blob = leaks ? void 0 : piece.blob;
  const named = kind === "vanished" && {
    files: place.changes.length,
    paths: (0, import_chunk_RMVYMTRI.pathsOf)(place.changes.slice(0, PATHS_NAMED)).map((path) => (0, import_chunk_RTC4DEY3.shorten)(secrets.redact(path), 200))
  };
  const held = kind === "vanished" || kind === "verify" ? void 0 : kind === "submodule" ? [{ path: place.origin }] : changes;
  return {
    piece: { ...piece, ...named, blob: changes.length > 0 ? blob : void 0, held },
    whole: blob !== void 0 && changes.length === place.changes.length
  };
}
function goneSince({ reference, commit: commit2, base }, work) {
  const present = [
    ...work.changes,
    ...work.elsewhere.flatMap(({ changes, kind, origin }) => kind === "submodule" ? { path: origin } : changes),
    ...work.omissions
  ];
  const [paths, contents] = [new Set((0, import_chunk_RMVYMTRI.pathsOf)(present)), new Set(work.changes.map(({ after }) => after?.id))];
  const isGone = ({ path, after }) => !paths.has(path) && !(after && contents.has(after.id));
  return reference.flatMap((piece) => {
    if (!piece.blob || !piece.held?.some(isGone)) return [];
    if (piece.kind === "vanished") return piece;
    return base === work.base ? {
      ...piece,
      kind: "vanished",
      name: `vanished-${piece.pass}-${(0, import_chunk_RTC4DEY3.shortId)(piece.blob)}`,
      origin: commit2,
      digest: void 0
    } : [];
  });
}
async function referenceFor(context, work, { confirmed, vanished }) {
  const { pass, secrets, log } = context;
  const places = [...work.elsewhere];
  if (vanished)
    places.unshift({
      kind: "vanished",
      origin: vanished.snapshot,
      base: work.base,
      changes: vanished.changes,
      omissions: []
    });
  const found = { reference: [], omissions: [] };
  let room = import_chunk_VI634REA.LIMITS.referenceBytes;
  const keep = (piece) => {
    const fits = found.reference.length < import_chunk_VI634REA.LIMITS.referencePieces && piece.bytes <= room;
    if (found.reference.length < import_chunk_VI634REA.LIMITS.referencePieces)
      found.reference.push(fits ? piece : { ...piece, blob: void 0 });
    if (fits) room -= piece.bytes;
    return fits;
  };
  for (const [index, place] of places.entries()) {
    const alike = places.slice(0, index).filter(({ kind }) => kind === place.kind).length;
    const name = `${place.kind}-${pass.number}${alike > 0 ? `-${alike + 1}` : ""}`;
    const digest = (0, import_chunk_FZVOAD6O.sha256)(JSON.stringify([name, place.origin, place.changes, secrets.values.forms.length]));
    const cached = confirmed?.reference.find((piece) => piece.digest === digest);
    const made = cached ? { piece: cached, whole: true } : await log.attempt(`keep ${(0, import_chunk_RTC4DEY3.code)(place.origin)}`, () => scannedPiece(context, place, name));
    const kept = made !== void 0 && keep({ ...made.piece, digest: made.whole ? digest : void 0 });
    const lacking = !kept || !made.whole || (0, import_chunk_24EZD4UY.missingWork)(place.omissions).some(({ optional }) => !optional);
    if (lacking && place.kind !== "vanished") found.omissions.push({ path: place.origin, reason: "set-aside" });
  }
  [...confirmed ? goneSince(confirmed, work) : [], ...pass.carried.reference].forEach(keep);
  return found;
}
function patchOf(store, reference, name) {
  const piece = reference.find((candidate) => candidate.name === name);
  if (piece?.blob) return store.read(piece.blob);
  if (piece)
    throw new import_chunk_RTC4DEY3.Problem(
      `${(0, import_chunk_RTC4DEY3.code)(name)} was too large to keep as a patch, or could not be pushed. It came from ${(0, import_chunk_RTC4DEY3.code)(piece.origin)}.`
    );
  const names = reference.length > 0 ? `The names are ${(0, import_chunk_RTC4DEY3.codeList)(
    reference.map((other) => other.name),
    30
  )}.` : "There is none.";
  throw new import_chunk_RTC4DEY3.Problem(`No earlier work is kept under the name ${(0, import_chunk_RTC4DEY3.code)(name)}. ${names}`, "unknownId");
}
async function newestShared(repo, tip, head, floor) {
  const { checkout, history, store } = repo;
  const adopt = (commit2) => {
    store.adopt(commit2);
    return commit2;
  };
  if (head === tip || head === floor) return adopt(head);
  const local = (await checkout.commits([head])).map(({ id }) => id);
  if (local.includes(tip)) return adopt(tip);
  const shared = await history.search(tip, (ids) => {
    const remote = new Set(ids);
    return local.find((id) => remote.has(id));
  });
  const newest = local.find((id) => id === shared || id === floor);
  if (newest) return adopt(newest);
  try {
    const base = await history.mergeBase(tip, local.at(-1) ?? head);
    if (base) await store.fetch([base]);
    return base;
  } catch (error) {
    if ((0, import_chunk_RMVYMTRI.isMissingObject)(error)) return void 0;
    throw error;
  }
}
var LONGEST_ASKING = 4 * import_chunk_RTC4DEY3.SECOND;
async function baseOf(context, head, refs, asking) {
  const { pass, files, remote, checkout, store, log } = context;
  const known = files.base.read()?.base ?? pass.start.base;
  if (head === known || pass.pull?.fork) return { base: known, sure: true };
  const tracking = refs[`refs/remotes/origin/${pass.target}`];
  const [gained, madeHere, lastSeen] = await Promise.all([
    checkout.commits([head], [known]),
    checkout.madeHere(),
    tracking && tracking !== known ? checkout.mergeBase(head, tracking) : void 0
  ]);
  const guess = gained.find(({ id }) => id === lastSeen)?.id ?? known;
  const beyond = guess === known ? gained : await checkout.commits([head], [guess]);
  const onlyOwn = beyond.every(({ id }) => madeHere.has(id)) && (head === guess || beyond.some(({ parents }) => parents.includes(guess)));
  if (asking !== "always" && onlyOwn) {
    store.adopt(guess);
    return { base: guess, sure: true };
  }
  const ask = async () => {
    const tip = (await remote.heads()).get(pass.target);
    return (tip && await newestShared(context, tip, head, known)) ?? known;
  };
  const bounded = () => store.privateRepo.connection.reads.within(LONGEST_ASKING, ask);
  const live = asking === "never" ? void 0 : await log.attempt("ask the remote where the target stands", asking === "always" ? ask : bounded);
  if (live) return { base: live, sure: true };
  store.adopt(guess);
  return { base: guess, sure: false };
}
async function currentBase(context, refs, asking) {
  const { files, pass } = context;
  const cached = files.base.read();
  const head = refs.HEAD;
  if (!head) return cached?.base ?? pass.start.base;
  const tracking = refs[`refs/remotes/origin/${pass.target}`] ?? "";
  if (cached?.head === head && cached.tracking === tracking && asking !== "always") return cached.base;
  const { base, sure } = await baseOf(context, head, refs, asking);
  if (sure) files.base.write({ head, base, tracking });
  return base;
}
var MOST_FAILURES = 80;
var isFailedRun = (error) => error instanceof import_chunk_RMVYMTRI.GitError && error.how === "exit";
async function storeAsItIs(worktree, path) {
  const file = (0, import_chunk_24EZD4UY.onDisk)(worktree.layout.root, path);
  const stat = (0, import_chunk_FZVOAD6O.statIfPresent)(file);
  if (!stat) return void 0;
  if (!stat.isFile() || stat.size > import_chunk_VI634REA.LIMITS.fileBytes) return "failed";
  try {
    const { stdout } = await worktree.run(["hash-object", "-w", "--no-filters", "--stdin"], {
      input: (0, import_node_fs2.readFileSync)(file)
    });
    return { mode: stat.mode & 64 ? "100755" : "100644", id: stdout.toString().trim() };
  } catch (error) {
    if ((0, import_chunk_RTC4DEY3.hasCode)(error, "ENOENT")) return void 0;
    if (!isFailedRun(error) && !(0, import_chunk_RTC4DEY3.hasCode)(error, "EACCES", "EIO", "EISDIR")) throw error;
    worktree.privateRepo.clearDebris();
    return "failed";
  }
}
async function hashFiles(worktree, paths, known) {
  const result = { hashed: /* @__PURE__ */ new Map(), failed: [] };
  let failures = 0;
  async function hash(some) {
    let misencoded;
    try {
      const hashed = await worktree.hash(some, known);
      for (const path of some) {
        const entry3 = hashed.get(path);
        if (entry3) result.hashed.set(path, entry3);
      }
      return;
    } catch (error) {
      if (!isFailedRun(error) || ++failures > MOST_FAILURES) throw error;
      worktree.privateRepo.clearDebris();
      worktree.privateRepo.clearLocks();
      misencoded = /\bBOM\b|failed to encode|encoding '/.test(error.output);
    }
    const [only = ""] = some;
    if (some.length > 1) {
      await hash(some.slice(0, some.length >> 1));
      await hash(some.slice(some.length >> 1));
      return;
    }
    const entry2 = misencoded ? "failed" : await storeAsItIs(worktree, only);
    if (entry2 === "failed") result.failed.push(only);
    else if (entry2) result.hashed.set(only, entry2);
  }
  await hash(paths);
  return result;
}
function dependencyFolder(path, environments) {
  return (0, import_chunk_XQQVUU2G.foldersOf)(path).find(
    (folder) => environments.has(folder) || /^(node_modules|bower_components|__pycache__)$/.test((0, import_chunk_XQQVUU2G.fileName)(folder))
  );
}
var sum = (files, weigh) => files.reduce((total, file) => total + weigh(file), 0);
function heaviestPart(files, prefix, weigh) {
  const parts = /* @__PURE__ */ new Map();
  for (const file of files) {
    const slash = file.path.indexOf("/", prefix.length);
    const key = slash < 0 ? (0, import_chunk_24EZD4UY.kindOf)(file.path) : file.path.slice(0, slash + 1);
    const part = parts.get(key);
    if (part) part.push(file);
    else parts.set(key, [file]);
  }
  return [...parts].map((part) => ({ part, weight: sum(part[1], weigh) })).reduce((best, next) => next.weight > best.weight ? next : best).part;
}
function heaviestGroup(files, weigh) {
  let [name, group] = heaviestPart(files, "", weigh);
  while (name.endsWith("/")) {
    const [innerName, inner] = heaviestPart(group, name, weigh);
    if (sum(inner, weigh) < 0.8 * sum(group, weigh)) break;
    [name, group] = [innerName, inner];
  }
  return [name.replace(/\/$/, ""), group];
}
function trimBulk(files) {
  let kept = [...files];
  const omissions = [];
  for (; ; ) {
    const tooMany = kept.length > import_chunk_VI634REA.LIMITS.changedFiles;
    if (!tooMany && sum(kept, (file) => file.bytes) <= import_chunk_VI634REA.LIMITS.totalBytes) return { kept, omissions };
    const weigh = (file) => tooMany ? 1 : file.bytes;
    const added = kept.filter((file) => file.isNew);
    const pool = sum(added, weigh) * 2 >= sum(kept, weigh) ? added : kept;
    const [path, group] = omissions.length < 50 ? heaviestGroup(pool, weigh) : [import_chunk_24EZD4UY.EVERYWHERE, pool];
    const dropped = new Set(group);
    kept = kept.filter((file) => !dropped.has(file));
    omissions.push({ path, reason: "bulk" });
  }
}
var LONGEST_POINTER = 1024;
async function lfsPointers(store, entries) {
  const infos = await store.info(entries.filter(import_chunk_RMVYMTRI.isRegularFile).map(({ id }) => id));
  const small = await store.blobs(infos.flatMap((info) => info && info.bytes <= LONGEST_POINTER ? info.id : []));
  return new Map(
    [...small].flatMap(([id, content]) => {
      const digest = /^version https:\S+\n[^]*?oid sha256:([0-9a-f]{64})\n/.exec(content.toString("latin1"))?.[1];
      return digest ? [[id, digest]] : [];
    })
  );
}
async function sameThroughLfs(store, changes) {
  const pointers = await lfsPointers(
    store,
    changes.map(({ before }) => before)
  );
  const same = /* @__PURE__ */ new Set();
  for await (const { change, after } of store.contents(
    changes.filter(({ before }) => pointers.has(before?.id ?? ""))
  )) {
    if (after && (0, import_chunk_FZVOAD6O.sha256)(after) === pointers.get(change.before?.id ?? "")) same.add(change.path);
  }
  return same;
}
var import_ignore = (0, import_chunk_KIZ6KU7F.__toESM)(require_ignore(), 1);
var stampOf = (stat) => stat ? [stat.ino, stat.mode, stat.size, stat.mtimeNs, stat.ctimeNs].join() : "";
var CLOSED = ["EACCES", "EPERM", "ENAMETOOLONG", "ELOOP", "EIO"];
function isReadable(root, path) {
  try {
    (0, import_chunk_FZVOAD6O.ifPresent)(() => {
      (0, import_node_fs3.accessSync)((0, import_chunk_24EZD4UY.onDisk)(root, path), import_node_fs3.constants.R_OK);
    });
    return true;
  } catch (error) {
    if ((0, import_chunk_RTC4DEY3.hasCode)(error, ...CLOSED)) return false;
    throw error;
  }
}
function statOf(root, path) {
  try {
    return (0, import_chunk_FZVOAD6O.ifPresent)(() => (0, import_node_fs3.lstatSync)((0, import_chunk_24EZD4UY.onDisk)(root, path), { bigint: true }));
  } catch (error) {
    if ((0, import_chunk_RTC4DEY3.hasCode)(error, ...CLOSED)) return "closed";
    throw error;
  }
}
var LARGEST_FIXTURE = 50;
async function withoutDependencies({ store }, base, candidates, omissions) {
  const added = (0, import_chunk_RMVYMTRI.pathsOf)(candidates.filter(({ before }) => !before));
  const environments = new Set(
    added.flatMap((path) => (0, import_chunk_XQQVUU2G.fileName)(path) === "pyvenv.cfg" ? (0, import_chunk_XQQVUU2G.foldersOf)(path).slice(-1) : [])
  );
  const folderOf = new Map(added.map((path) => [path, dependencyFolder(path, environments)]));
  const folders = [...new Set(folderOf.values())].filter((folder) => folder !== void 0);
  const vendored = await store.entries(base, folders);
  const isFixture = (folder) => {
    const inside = candidates.filter(({ path }) => folderOf.get(path) === folder);
    return inside.length <= LARGEST_FIXTURE && inside.every(({ staged }) => staged) && (0, import_chunk_XQQVUU2G.foldersOf)(folder).some((name) => /test|fixture|spec/i.test(name));
  };
  const installed = new Set(folders.filter((folder) => !vendored.has(folder) && !isFixture(folder)));
  for (const path of installed) omissions.push({ path, reason: "dependencies" });
  return candidates.filter(({ path }) => !installed.has(folderOf.get(path) ?? ""));
}
var isPlaceholder2 = ({ before, stat }) => !before && !!stat?.isFile() && stat.size === 0n && (stat.mode & 0o222n) === 0n;
function omissionReason(file, root, excluded) {
  const { path, before, staged, stat } = file;
  if (before?.mode === import_chunk_RMVYMTRI.SUBMODULE_MODE || staged?.mode === import_chunk_RMVYMTRI.SUBMODULE_MODE) return "submodule";
  if ((0, import_chunk_RMVYMTRI.isReserved)(path) || !(0, import_chunk_XQQVUU2G.isSafePath)(path)) return "reserved";
  if (excluded(path)) return "excluded";
  if (isPlaceholder2(file)) return "sandbox";
  if (stat && !stat.isFile() && !stat.isSymbolicLink()) return "special-file";
  if (stat?.isFile() && !isReadable(root, path)) return "unreadable";
  return void 0;
}
function leftOut({ path, before, staged, stat }, reason) {
  const stamp = stat?.isFile() ? stampOf(stat) : staged?.id;
  return { path, reason, stamp, ...!before && !staged && hasSecretName(path) && { optional: true } };
}
async function measure(repo, base, all, omissions) {
  const { root } = repo.worktree.layout;
  const candidates = await withoutDependencies(repo, base, all, omissions);
  const rules = repo.exclude.length > 0 ? (0, import_ignore.default)({ ignorecase: false }).add(repo.exclude) : void 0;
  const stored = candidates.flatMap(
    ({ disk, staged }) => disk === "staged" && (0, import_chunk_RMVYMTRI.isRegularFile)(staged) ? staged.id : []
  );
  const sizes = new Map((await repo.store.info(stored)).map((info) => [info?.id, info?.bytes]));
  return candidates.flatMap((candidate) => {
    const { path, before, staged } = candidate;
    const mustLook = candidate.disk === "staged" && !candidate.inCommit && (0, import_chunk_RMVYMTRI.isRegularFile)(staged) && !sizes.get(staged.id);
    const seen = candidate.disk === "differs" || mustLook ? statOf(root, path) : void 0;
    const stat = seen === "closed" || seen?.isDirectory() ? void 0 : seen;
    const disk = stat ? "differs" : candidate.disk === "differs" && seen !== "closed" ? "gone" : candidate.disk;
    if (!before && (disk === "gone" || disk === "staged" && !staged)) return [];
    const bytes = disk === "staged" ? sizes.get(staged?.id) ?? 0 : Number(stat?.size ?? 0);
    const file = { ...candidate, disk, stat, bytes, isNew: !before };
    const reason = seen === "closed" ? "unreadable" : omissionReason(file, root, (name) => rules?.ignores(name) ?? false);
    if (!reason) return file;
    omissions.push(leftOut(file, reason));
    return [];
  });
}
var STAMP_TRUSTED_AFTER = 2e3;
function asOnDisk(root, file) {
  const stat = file.disk === "staged" && !file.inCommit ? statOf(root, file.path) : void 0;
  return stat && stat !== "closed" && stat.isFile() ? { ...file, disk: "differs", stat, bytes: Number(stat.size) } : file;
}
async function withinLimits({ worktree }, files, omissions) {
  const fits = (file) => {
    if (file.bytes > import_chunk_VI634REA.LIMITS.fileBytes) omissions.push(leftOut(file, "too-large"));
    return file.bytes <= import_chunk_VI634REA.LIMITS.fileBytes;
  };
  const { kept, omissions: bulk } = trimBulk(files.filter(fits));
  omissions.push(...bulk);
  const present = kept.filter(({ disk, staged, stat }) => disk === "staged" ? (0, import_chunk_RMVYMTRI.isRegularFile)(staged) : stat?.isFile());
  const filters = await worktree.filters((0, import_chunk_RMVYMTRI.pathsOf)(present), kept);
  return kept.map(
    (file) => filters.has(file.path) ? { ...asOnDisk(worktree.layout.root, file), filter: filters.get(file.path) } : file
  ).filter(fits);
}
async function readFiles({ store, worktree }, files, hashes, began, omissions) {
  const remembered = new Map(hashes);
  const recall = ({ path, stat }) => remembered.get(path)?.stamp === stampOf(stat) ? remembered.get(path)?.entry : void 0;
  const unread = files.filter((file) => file.disk === "differs" && !recall(file));
  const seeds = unread.flatMap(({ path, staged: staged2, before }) => {
    const entry2 = staged2 ?? before;
    return entry2 ? [[path, entry2]] : [];
  });
  const { hashed, failed } = await hashFiles(worktree, (0, import_chunk_RMVYMTRI.pathsOf)(unread), new Map(seeds));
  const staged = unread.filter(
    (file) => file.staged && file.staged.id !== file.before?.id && hashed.get(file.path)?.id === file.staged.id
  );
  const stored = await store.info(staged.map((file) => file.staged?.id ?? ""));
  failed.push(...(0, import_chunk_RMVYMTRI.pathsOf)(staged.filter((_, index) => !stored[index])));
  hashes.clear();
  return files.flatMap((file) => {
    const { path, before, staged: staged2, stat } = file;
    if (failed.includes(path)) {
      omissions.push(leftOut(file, "unreadable"));
      return [];
    }
    const after = { staged: staged2, gone: void 0, differs: recall(file) ?? hashed.get(path) }[file.disk];
    if (after && stat && began - Number(stat.ctimeMs) > STAMP_TRUSTED_AFTER)
      hashes.set(path, { stamp: stampOf(stat), entry: after });
    if ((0, import_chunk_RMVYMTRI.sameEntry)(before, after)) return [];
    return [
      { path, before, after, ...staged2 && !file.inCommit && staged2.id !== before?.id && { staged: staged2.id } }
    ];
  });
}
async function withoutSuspected({ store }, base, changes, files, omissions) {
  const fileAt = (0, import_chunk_RMVYMTRI.byPath)(files);
  const lfs = changes.filter(({ path }) => fileAt.get(path)?.filter === "lfs");
  const [untouched, pointers, credentials] = await Promise.all([
    sameThroughLfs(store, lfs),
    lfsPointers(
      store,
      lfs.map(({ after }) => after)
    ),
    credentialsFiles(
      store,
      changes.filter(({ path, before }) => !before && hasSecretName(path)),
      base
    )
  ]);
  return changes.filter((change) => {
    const { path, after } = change;
    const file = fileAt.get(path);
    if (!file || untouched.has(path)) return false;
    const filtered = file.filter === "lfs" ? pointers.has(after?.id ?? "") : file.filter !== void 0;
    if (!filtered && !credentials.has(path)) return true;
    const hasContent = !filtered || file.filter !== "lfs" && file.disk === "differs";
    omissions.push({
      ...leftOut(file, credentials.has(path) ? "secret-name" : "filtered"),
      stamp: after?.id,
      ...hasContent && { change }
    });
    return false;
  });
}
async function filterChanges(repo, base, candidates, hashes = /* @__PURE__ */ new Map()) {
  const began = repo.worktree.now();
  const omissions = [];
  const files = await withinLimits(repo, await measure(repo, base, candidates, omissions), omissions);
  const changes = await withoutSuspected(
    repo,
    base,
    await readFiles(repo, files, hashes, began, omissions),
    files,
    omissions
  );
  return { base, changes: changes.sort((a, b) => a.path < b.path ? -1 : 1), omissions };
}
function filterCommitted(repo, base, changes) {
  return filterChanges(
    repo,
    base,
    changes.map(({ path, before, after }) => ({ path, before, staged: after, disk: "staged", inCommit: true }))
  );
}
var import_ignore2 = (0, import_chunk_KIZ6KU7F.__toESM)(require_ignore(), 1);
var isPointer = (entry2) => entry2?.mode === import_chunk_RMVYMTRI.SUBMODULE_MODE;
var isRepository = ({ path, before, staged }) => path.endsWith("/") || isPointer(staged) || isPointer(before) && !staged;
async function unpushedIn({ checkout }, head, refs, { isTipAt }, known) {
  if (head === known) return [];
  const remotes = Object.entries(refs).flatMap(([name, id]) => name.startsWith("refs/remotes/origin/") ? id : []);
  const [commits, madeHere, url] = await Promise.all([
    checkout.commits([head], [...remotes, ...known ? [known] : []], import_chunk_VI634REA.LIMITS.keptCommits),
    checkout.madeHere(),
    checkout.originUrl()
  ]);
  const fetched = checkout.lastFetched().includes(head) && !madeHere.has(head);
  return commits.length === 0 || fetched || url !== void 0 && await isTipAt(url, head) ? [] : commits;
}
async function readSubmodule(repo, base, path, listed, options, found) {
  const inner = repo.checkoutAt(path);
  const refs = await inner?.checkout.refs() ?? {};
  const head = refs.HEAD;
  const before = listed ? listed.before : head ? (await repo.store.entries(base, [path])).get(path) : void 0;
  const point = (after) => {
    if (!(0, import_chunk_RMVYMTRI.sameEntry)(before, after)) found.changes.push({ path, before, after });
  };
  if (!inner || !head) {
    if (listed) point(listed.disk === "gone" ? void 0 : listed.staged);
    return;
  }
  if (!listed && !isPointer(before)) return;
  const oldest = (await unpushedIn(inner, head, refs, options, before?.id)).at(-1);
  if (!oldest) point({ mode: import_chunk_RMVYMTRI.SUBMODULE_MODE, id: head });
  const pushed = oldest ? oldest.parents[0] ?? (await inner.store.commit({})).commit : head;
  const { elsewhere, ...edits } = await options.diff(inner, pushed);
  const lacking = edits.omissions.filter((omission) => (0, import_chunk_3NWPRLQC.isStranded)(omission) || (0, import_chunk_24EZD4UY.missingWork)([omission]).length > 0);
  if (!oldest && edits.changes.length + lacking.length === 0) return;
  found.omissions.push({ path, reason: "submodule-edits", stamp: (0, import_chunk_FZVOAD6O.sha256)(JSON.stringify([head, edits])) });
  found.elsewhere.push(
    { ...edits, kind: "submodule", origin: path, checkout: inner.checkout.layout.root },
    ...elsewhere.map((deeper) => ({ ...deeper, origin: `${path}/${deeper.origin}` }))
  );
}
async function readEarlier(repo, path, from, options, found) {
  const inner = repo.checkoutAt(path);
  const head = from ?? (await inner?.checkout.refs())?.HEAD;
  const { base = "", changes = [], omissions = [] } = inner && head ? await options.diff(inner, head) : {};
  const stamp = `${base} ${(0, import_chunk_FZVOAD6O.sha256)(JSON.stringify(changes.flatMap(({ path: file, before, after }) => before ? [file, after] : [])))}`;
  found.omissions.push({ path, reason: "nested-repository", stamp });
  if (changes.length > 0)
    found.elsewhere.push({
      base,
      changes,
      omissions,
      kind: "submodule",
      origin: path,
      checkout: inner?.checkout.layout.root
    });
}
function whyNotRead({ checkout, exclude }, folder) {
  const { root, commonDir } = checkout.layout;
  if (dependencyFolder(`${folder}/`, /* @__PURE__ */ new Set())) return "dependencies";
  if ((0, import_ignore2.default)({ ignorecase: false }).add(exclude).ignores(`${folder}/`)) return "excluded";
  if (new RegExp("\\p{Cs}", "u").test(folder)) return "unreadable";
  return checkout.layoutAt((0, import_node_path2.join)(root, folder))?.gitDir.startsWith((0, import_node_path2.join)(commonDir, "worktrees")) ? "worktree" : void 0;
}
async function readNested(repo, folder, options, found) {
  const [reason, earlier] = [whyNotRead(repo, folder), options.madeEarlier(folder)];
  if (!reason && earlier) return readEarlier(repo, folder, earlier.head, options, found);
  found.omissions.push({ path: folder, reason: reason ?? "nested-repository" });
  if (reason ?? !(0, import_chunk_FZVOAD6O.statIfPresent)((0, import_node_path2.join)(repo.checkout.layout.root, folder))) return;
  for (const path of await repo.worktree.filesInside(folder)) {
    if (path.endsWith("/")) await readNested(repo, path.slice(0, -1), options, found);
    else found.files.push({ path, disk: "differs" });
  }
}
async function readInnerRepositories(repo, base, listed, options) {
  const found = { changes: [], omissions: [], files: [], elsewhere: [] };
  const declared = await repo.worktree.submodules();
  const entries = (0, import_chunk_RMVYMTRI.byPath)(listed.filter(({ path }) => !path.endsWith("/")));
  const folders = listed.flatMap(({ path }) => path.endsWith("/") ? path.slice(0, -1) : []);
  for (const path of /* @__PURE__ */ new Set([...declared, ...entries.keys(), ...folders])) {
    const entry2 = entries.get(path);
    try {
      if (!folders.includes(path) && (declared.includes(path) || isPointer(entry2?.before))) {
        await readSubmodule(repo, base, path, entry2, options, found);
      } else if (entry2?.disk !== "gone") {
        if (isPointer(entry2?.before)) found.changes.push({ path, before: entry2?.before });
        await readNested(repo, path, options, found);
      }
    } catch (error) {
      if (!(error instanceof import_chunk_RMVYMTRI.GitError)) throw error;
      found.omissions.push({ path, reason: "unreadable" });
    }
  }
  return found;
}
var ATTEMPTS = 4;
async function diffOnce(repo, base, options, ownIndex) {
  const { store, worktree } = repo;
  const { pinned = [], hashes, madeEarlier = () => ({}), isTipAt = () => Promise.resolve(false) } = options;
  const { entries, unreadable } = await worktree.status(base, ownIndex);
  const listed = new Set((0, import_chunk_RMVYMTRI.pathsOf)(entries));
  for (const path of pinned) if (!listed.has(path)) entries.push({ path, before: "unsaid", disk: "differs" });
  const inBase = await store.entries(base, (0, import_chunk_RMVYMTRI.pathsOf)(entries.filter(({ before }) => before === "unsaid")));
  const candidates = entries.map(({ before, ...rest }) => ({
    ...rest,
    before: before === "unsaid" ? inBase.get(rest.path) : before
  }));
  const diff = (other, from) => diffWorkspace(other, from, { isTipAt, madeEarlier: () => void 0 });
  const inner = await readInnerRepositories(repo, base, candidates.filter(isRepository), {
    madeEarlier,
    isTipAt,
    diff
  });
  const files = [...(0, import_chunk_RMVYMTRI.byPath)([...inner.files, ...candidates.filter((candidate) => !isRepository(candidate))]).values()];
  const { changes, omissions } = await filterChanges(repo, base, files, hashes);
  return {
    base,
    changes: [...inner.changes, ...changes],
    omissions: [
      ...omissions,
      ...inner.omissions,
      ...unreadable.map((path) => ({ path, reason: "unreadable" }))
    ],
    elsewhere: inner.elsewhere,
    unmerged: (0, import_chunk_RMVYMTRI.pathsOf)(entries.filter(({ unmerged }) => unmerged))
  };
}
async function diffWorkspace(repo, base, options = {}) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await diffOnce(repo, base, options, attempt === ATTEMPTS);
    } catch (error) {
      if (attempt === ATTEMPTS || !(error instanceof import_chunk_RMVYMTRI.GitError) || error.how !== "exit") throw error;
    }
  }
}
function hitDeadline({ run, pastDeadline, endedItself }) {
  return run ? run.state === "deadline" : pastDeadline && !endedItself;
}
function agentFailure(facts) {
  const { outcome, run } = facts;
  if (run?.state === "never-ran")
    return { cause: "never-ran", why: "the agent never ran, as the steps before it used the whole budget" };
  if (hitDeadline(facts)) return { cause: "deadline", why: "the time budget ran out" };
  if (outcome === "cancelled")
    return { cause: "cancelled", why: "the run was cancelled or the job timed out", byJob: true };
  if (run?.state === "exited" && run.code !== 0)
    return { cause: "failed", why: `the agent exited with code ${run.code}` };
  if (run?.state === "lost" || run?.state === "interrupted")
    return { cause: "failed", why: "the agent was interrupted" };
  if (outcome === "skipped") return { cause: "failed", why: "the agent was skipped" };
  return outcome === "failure" ? { cause: "failed", why: "a step failed or timed out", byJob: true } : void 0;
}
var HOW_TO_CLAIM = 'the agent did not run `checkpoint done` in this pass. Give it the briefing as its prompt and let it run the command (for Claude Code: `--allowedTools "Bash(checkpoint:*)"`), or set `require-claim` to `false`';
function judgeAgent(agent, claim, policy) {
  const failure = agentFailure(agent);
  if (failure) return { reason: "agent-failed", detail: failure.why };
  return policy["require-claim"] && !claim ? { reason: "no-claim", detail: HOW_TO_CLAIM } : void 0;
}
function whyNewWorkIsNeeded({ resumed, accepted }, claim, policy) {
  if (!resumed) return "only a resumed pass can do without that";
  if (policy["require-new-work"] && !accepted)
    return "restored work passes as it is only with `/checkpoint accept` or `require-new-work: false`";
  const waived = policy["require-new-work"] && accepted === "passed" && !policy["require-claim"];
  if (!claim && !waived) return "accepting restored work needs a fresh `checkpoint done`";
  return policy.verify !== void 0 || accepted === "passed" ? void 0 : "accepting restored work needs a `verify` command";
}
var REMEDIES = {
  "nested-repository": "is a repository of its own; if you made it, delete its `.git` and `git rm --cached` the folder if it is staged, and otherwise undo your changes there",
  worktree: "is a linked worktree; bring its work into the checkout, then `git worktree remove` it",
  "submodule-edits": "is a submodule with edits or unpushed commits; commit and push them there, or undo them"
};
function describeMissing({ path, reason }) {
  const again = reason === "secret" || reason === "secret-name" ? "write it again, with no secret in it" : "write it again";
  return `${(0, import_chunk_RTC4DEY3.code)(path)} ${REMEDIES[reason] ?? `could not be saved by an earlier pass (${import_chunk_24EZD4UY.OMISSIONS[reason].why}); ${again}`}`;
}
function judgeWork(work, claim, policy) {
  if (work.closedDuringPass) return { reason: "issue-closed", detail: "the issue was closed while this pass ran" };
  if (work.unsettled.length > 0) return { reason: "unsettled", detail: work.unsettled.join("; ") };
  if (work.missing.length > 0) {
    const more = work.missing.length > 10 ? ` (and ${work.missing.length - 10} more)` : "";
    const giveUp = `To go without one, run ${(0, import_chunk_RTC4DEY3.code)("checkpoint done --without PATH")}`;
    return {
      reason: "missing-work",
      detail: `${work.missing.slice(0, 10).map(describeMissing).join(". ")}${more}. ${giveUp}`
    };
  }
  if (!work.substantial) return { reason: "empty-diff", detail: "the net change is nothing, or only whitespace" };
  if (work.openWork.length > 0) return { reason: "open-work", detail: work.openWork.slice(0, 10).join("; ") };
  const needed = work.newWork ? void 0 : whyNewWorkIsNeeded(work, claim, policy);
  if (needed) return { reason: "no-new-work", detail: `this pass changed nothing itself; ${needed}` };
  if (work.weakened.length > 0 && !claim?.testsChanged) {
    const tests = (0, import_chunk_RTC4DEY3.codeList)(work.weakened.map(({ path, test, how }) => `${test} (${how}, ${path})`));
    const remedy = `restore them, or say why with ${(0, import_chunk_RTC4DEY3.code)("checkpoint done --tests-changed REASON")}`;
    return { reason: "tests-weakened", detail: `tests were weakened: ${tests}; ${remedy}` };
  }
  return void 0;
}
var countMarkers = (text, pattern) => text.match(pattern)?.length ?? 0;
function addsConflictMarkers(before, after) {
  return [/^<{7}( |\r?$)/gm, /^>{7}( |\r?$)/gm].some(
    (pattern) => countMarkers(after, pattern) > countMarkers(before, pattern)
  );
}
async function markedFiles(store, base, tree) {
  return gainingMarkers(store, await store.diffWithMarkers(base, tree));
}
async function markedNewFiles({ store, worktree }, changes) {
  const added = changes.filter(({ before, staged }) => !before && staged);
  const conflicted = new Set(added.length > 0 ? await worktree.onceConflicted() : []);
  return gainingMarkers(
    store,
    added.filter(({ path }) => conflicted.has(path))
  );
}
async function gainingMarkers(store, changes) {
  const marked = [];
  for await (const { change, before = "", after = "" } of store.contents(changes)) {
    if (addsConflictMarkers(before.toString(), after.toString())) marked.push(change.path);
  }
  return marked;
}
async function inheritedOmissions({ pass, store }, { omissions }, tree) {
  if ((0, import_chunk_24EZD4UY.missingWork)(pass.carried.omissions).length === 0) return [];
  const written = await store.diff(pass.start.tree, tree);
  return (0, import_chunk_3NWPRLQC.stillMissing)(pass.carried.omissions, (0, import_chunk_RMVYMTRI.pathsOf)([...written, ...(0, import_chunk_24EZD4UY.missingWork)(omissions)]));
}
async function buildWork(context, files, head, busy) {
  const { store, checkout, pass } = context;
  const { base, changes, omissions, elsewhere = [] } = files;
  const moved = head !== void 0 && head !== pass.start.head;
  const [tree, commits, unpushed] = await Promise.all([
    store.overlay(base, changes),
    moved ? checkout.commits([head], [pass.start.head]) : [],
    moved ? checkout.commits([head], [pass.start.head, base]) : []
  ]);
  const local = await (0, import_chunk_Y5B7E4O5.tempCommits)(
    commits,
    async (parent, prefix) => (await checkout.commits([parent])).map(({ id }) => id).find((id) => id.startsWith(prefix))
  );
  const reverts = await (0, import_chunk_Y5B7E4O5.standing)(store, [...local, ...pass.pull?.reverts ?? []], tree);
  const from = changes.length > 0 || base !== pass.start.base ? [.../* @__PURE__ */ new Set([base, pass.start.base])] : [];
  const [inWork = [], sinceStart = []] = await Promise.all(from.map((commit2) => markedFiles(store, commit2, tree)));
  const pushedHere = sinceStart.length > 0 ? await context.checkout.madeHere() : /* @__PURE__ */ new Set();
  const ownPaths = await store.pathsChangedBy(commits.filter(({ id }) => pushedHere.has(id)));
  const marked = [
    .../* @__PURE__ */ new Set([
      ...inWork,
      ...await markedNewFiles(context, changes),
      ...sinceStart.filter((path) => ownPaths.has(path))
    ])
  ];
  const stray = marked.filter((path) => !pass.carried.conflicts.includes(path));
  return {
    base,
    changes,
    omissions,
    tree,
    head,
    unsettled: [
      ...busy,
      ...stray.length > 0 ? [`conflict markers were added to ${(0, import_chunk_RTC4DEY3.codeList)(stray)}`] : [],
      ...reverts.map(import_chunk_RMVYMTRI.describeStandingRevert)
    ],
    conflicts: marked.filter((path) => pass.carried.conflicts.includes(path)),
    commits: unpushed.map(({ id, subject }) => ({ id, subject })).reverse(),
    elsewhere,
    inherited: await inheritedOmissions(context, files, tree),
    revert: reverts.findLast(({ id }) => unpushed.some((commit2) => commit2.id === id))
  };
}
var entry = (0, import_chunk_5PP7YP2D.object)({ mode: (0, import_chunk_5PP7YP2D._enum)(["100644", "100755", "120000", "160000"]), id: import_chunk_RMVYMTRI.objectId });
var person = (0, import_chunk_5PP7YP2D.string)().regex(/^[^<>\n\0]*<[^<>\n\0]*> \d{1,12} [+-]((0\d|1[0-3])\d\d|1400)$/);
var link = (0, import_chunk_5PP7YP2D.union)([(0, import_chunk_5PP7YP2D.int)().min(0), import_chunk_RMVYMTRI.objectId]);
var commit = (0, import_chunk_5PP7YP2D.object)({
  parents: (0, import_chunk_5PP7YP2D.array)(link).min(1),
  /** The newest commit of the target that it holds. */
  base: import_chunk_RMVYMTRI.objectId,
  author: person,
  committer: person,
  message: (0, import_chunk_5PP7YP2D.string)().refine((text) => !text.includes("\0")),
  /** Against its first parent. */
  changes: (0, import_chunk_5PP7YP2D.array)((0, import_chunk_5PP7YP2D.object)({ path: (0, import_chunk_5PP7YP2D.string)().refine(import_chunk_XQQVUU2G.isSafePath), after: entry.optional() })),
  /** Part of it could not be pushed, so it is not given back as a commit of its own. */
  partial: (0, import_chunk_5PP7YP2D.literal)(true).optional()
});
var series = (0, import_chunk_5PP7YP2D.object)({
  /** Parents first. */
  commits: (0, import_chunk_5PP7YP2D.array)(commit).max(import_chunk_VI634REA.LIMITS.keptCommits),
  tip: link,
  /** Commits of other branches that the work merged, or was rebased on. */
  foreign: (0, import_chunk_5PP7YP2D.array)(import_chunk_RMVYMTRI.objectId)
}).refine(({ commits, tip }) => {
  const isBefore = (end) => (to) => typeof to === "string" || to < end;
  return isBefore(commits.length)(tip) && commits.every(({ parents }, index) => parents.every(isBefore(index)));
});
var isPerson = (text) => person.safeParse(text).success;
var parseSeries = (text) => series.safeParse((0, import_chunk_FZVOAD6O.parseJson)(text)).data;
function seriesFiles({ commits }) {
  const ids = commits.flatMap(
    ({ changes }) => changes.flatMap(({ after }) => after && after.mode !== import_chunk_RMVYMTRI.SUBMODULE_MODE ? after.id : [])
  );
  return [...new Set(ids)].map((id) => ({ path: `${import_chunk_RMVYMTRI.COMMITS}/${id}`, after: { mode: "100644", id } }));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  LONGEST_ASKING,
  agentFailure,
  baseOf,
  buildWork,
  currentBase,
  diffWorkspace,
  filesWithSecrets,
  filterCommitted,
  hashFiles,
  isPerson,
  isReadable,
  judgeAgent,
  judgeWork,
  lastSavedVersions,
  learnCredentials,
  markedFiles,
  newestShared,
  parseSeries,
  patchOf,
  pushableOutput,
  referenceFor,
  sameThroughLfs,
  secretChanges,
  secretsInDotenv,
  seriesFiles,
  storePiece,
  wasDecrypted,
  withoutSecretSubjects
});
