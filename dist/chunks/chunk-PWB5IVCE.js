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
  agentFailure: () => agentFailure,
  baseOf: () => baseOf,
  buildWork: () => buildWork,
  currentBase: () => currentBase,
  diffWorkspace: () => diffWorkspace,
  dirtyWorktrees: () => dirtyWorktrees,
  filterChanges: () => filterChanges,
  hasSecretName: () => hasSecretName,
  isReadable: () => isReadable,
  judgeAgent: () => judgeAgent,
  judgeWork: () => judgeWork,
  markedFiles: () => markedFiles,
  newestShared: () => newestShared
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_NSWVDCNT = require("./chunk-NSWVDCNT.js");
var import_chunk_PLE553WU = require("./chunk-PLE553WU.js");
var import_chunk_QSBMPSML = require("./chunk-QSBMPSML.js");
var import_chunk_UDQPZSMS = require("./chunk-UDQPZSMS.js");
var import_chunk_3DYYIPKJ = require("./chunk-3DYYIPKJ.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
var import_node_path = require("node:path");
var import_node_fs = require("node:fs");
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
    var define = (object, key, value) => {
      Object.defineProperty(object, key, { value });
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
        const literal = this._rules.testLiteral(path);
        return literal.ignored || literal.unignored ? literal : dir;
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
async function isDirty(worktree, folder, gitDir, commit) {
  const env = {
    GIT_WORK_TREE: folder,
    GIT_INDEX_FILE: (0, import_node_path.join)(gitDir, "index"),
    GIT_NO_LAZY_FETCH: "1",
    ...(0, import_chunk_UDQPZSMS.statIfPresent)((0, import_node_path.join)(gitDir, "objects")) && { GIT_ALTERNATE_OBJECT_DIRECTORIES: (0, import_node_path.join)(gitDir, "objects") }
  };
  const onDisk2 = ["ls-files", "--modified", "--others", "--exclude-standard", "--directory", "--no-empty-directory"];
  const staged = ["diff-index", "--cached", "--name-only", commit, "--"];
  const results = await Promise.all(
    [onDisk2, staged].map((ask) => worktree.run(ask, { cwd: folder, env, accept: [128] }))
  );
  return results.some(({ stdout }) => stdout.length > 0) || results[0]?.code !== 0;
}
async function dirtySubmodules(worktree) {
  const { root } = worktree.layout;
  if (!(0, import_chunk_UDQPZSMS.statIfPresent)((0, import_node_path.join)(root, ".gitmodules"))?.isFile()) return [];
  const args = ["config", "--file", ".gitmodules", "--list", "--show-scope", "-z"];
  const declared = (0, import_chunk_PLE553WU.parseConfig)((await worktree.run(args, { accept: [128] })).stdout);
  const dirty = [];
  for (const { value: path } of declared.filter(({ key }) => /^submodule\..*\.path$/.test(key))) {
    const [folder, link] = [(0, import_node_path.join)(root, path), (0, import_node_path.join)(root, path, ".git")];
    const stat = (0, import_chunk_UDQPZSMS.statIfPresent)(link);
    if (!stat) continue;
    const gitDir = stat.isFile() ? (0, import_node_path.resolve)(folder, (0, import_chunk_UDQPZSMS.readIfPresent)(link)?.replace("gitdir:", "").trim() ?? "") : link;
    if (await isDirty(worktree, folder, gitDir, `HEAD:${path}`)) dirty.push(path);
  }
  return dirty;
}
async function dirtyWorktrees(worktree, since, refs) {
  const all = (0, import_node_path.join)(worktree.layout.commonDir, "worktrees");
  const dirty = [];
  for (const gitDir of (0, import_chunk_UDQPZSMS.listFolder)(all).map((name) => (0, import_node_path.join)(all, name))) {
    const link = (0, import_node_path.join)(gitDir, "gitdir");
    if (((0, import_chunk_UDQPZSMS.statIfPresent)(link)?.mtimeMs ?? 0) < since) continue;
    const folder = (0, import_node_path.dirname)((0, import_node_path.resolve)(gitDir, (0, import_chunk_UDQPZSMS.readIfPresent)(link)?.trim() ?? ""));
    if (!(0, import_chunk_UDQPZSMS.statIfPresent)(folder)) continue;
    const head = (0, import_chunk_UDQPZSMS.readIfPresent)((0, import_node_path.join)(gitDir, "HEAD"))?.replace("ref:", "").trim() ?? "";
    const commit = refs[head] ?? head;
    if (!Object.values(refs).includes(commit) || await isDirty(worktree, folder, gitDir, commit)) dirty.push(folder);
  }
  return dirty;
}
var import_ignore = (0, import_chunk_KIZ6KU7F.__toESM)(require_ignore(), 1);
function dependencyFolder(path, environments) {
  return (0, import_chunk_3DYYIPKJ.foldersOf)(path).find(
    (folder) => environments.has(folder) || /^(node_modules|bower_components|__pycache__)$/.test((0, import_chunk_3DYYIPKJ.fileName)(folder))
  );
}
var sum = (files, weigh) => files.reduce((total, file) => total + weigh(file), 0);
function heaviestPart(files, prefix, weigh) {
  const parts = /* @__PURE__ */ new Map();
  for (const file of files) {
    const slash = file.path.indexOf("/", prefix.length);
    const key = slash < 0 ? (0, import_chunk_QSBMPSML.kindOf)(file.path) : file.path.slice(0, slash + 1);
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
    const tooMany = kept.length > import_chunk_UDQPZSMS.LIMITS.changedFiles;
    if (!tooMany && sum(kept, (file) => file.bytes) <= import_chunk_UDQPZSMS.LIMITS.totalBytes) return { kept, omissions };
    const weigh = (file) => tooMany ? 1 : file.bytes;
    const added = kept.filter((file) => file.isNew);
    const pool = sum(added, weigh) * 2 >= sum(kept, weigh) ? added : kept;
    const [path, group] = omissions.length < 50 ? heaviestGroup(pool, weigh) : [import_chunk_QSBMPSML.EVERYWHERE, pool];
    const dropped = new Set(group);
    kept = kept.filter((file) => !dropped.has(file));
    omissions.push({ path, reason: "bulk" });
  }
}
var TEMPLATE = /[._-](example|sample|template|tmpl|tpl|dist|defaults?|schema)([._-][^/]*)?$/i;
var NAMES = [
  /\.env(\.[^/]+)?|[^/]+\.env|\.envrc|\.dev\.vars/,
  /id_(rsa|dsa|ecdsa|ed25519)(_sk)?/,
  /[^/]+\.(p12|pfx|jks|keystore|ppk|kdbx|tfstate(\.backup)?)/,
  /[._]netrc|\.git-credentials|\.pgpass|\.pypirc|\.htpasswd|\.vault-token|\.s3cfg|kubeconfig|master\.key/,
  /\.?credentials(\.(json|ya?ml|toml|ini|csv))?|secrets\.(json|ya?ml|toml)/,
  /(gha-creds-|client_secret|service[-_]?account)[^/]*\.json|application_default_credentials\.json/,
  /\.docker\/config\.json|\.kube\/config|\.codex\/auth\.json|\.gemini\/oauth_creds\.json|gh\/hosts\.yml/
].map(({ source }) => new RegExp(`(^|/)(${source})$`, "i"));
function hasSecretName(path) {
  return NAMES.some((name) => name.test(path)) && !TEMPLATE.test(path);
}
var STAMP_TRUSTED_AFTER = 2e3;
var stampOf = (stat) => stat ? [stat.ino, stat.mode, stat.size, stat.mtimeNs, stat.ctimeNs].join() : "";
function isReadable(root, path) {
  try {
    (0, import_chunk_UDQPZSMS.ifPresent)(() => {
      (0, import_node_fs.accessSync)((0, import_chunk_QSBMPSML.onDisk)(root, path), import_node_fs.constants.R_OK);
    });
    return true;
  } catch (error) {
    if ((0, import_chunk_3DYYIPKJ.hasCode)(error, "EACCES", "EPERM")) return false;
    throw error;
  }
}
function statOf(root, path) {
  try {
    return (0, import_chunk_UDQPZSMS.ifPresent)(() => (0, import_node_fs.lstatSync)((0, import_chunk_QSBMPSML.onDisk)(root, path), { bigint: true }));
  } catch (error) {
    if ((0, import_chunk_3DYYIPKJ.hasCode)(error, "EACCES", "EPERM")) return "closed";
    throw error;
  }
}
async function withoutDependencies({ store }, base, candidates, omissions) {
  const added = (0, import_chunk_PLE553WU.pathsOf)(candidates.filter(({ before }) => !before));
  const environments = new Set(
    added.flatMap((path) => (0, import_chunk_3DYYIPKJ.fileName)(path) === "pyvenv.cfg" ? (0, import_chunk_3DYYIPKJ.foldersOf)(path).slice(-1) : [])
  );
  const folderOf = new Map(added.map((path) => [path, dependencyFolder(path, environments)]));
  const folders = [...new Set(folderOf.values())].filter((folder) => folder !== void 0);
  const vendored = await store.entries(base, folders);
  const installed = new Set(folders.filter((folder) => !vendored.has(folder)));
  for (const path of installed) omissions.push({ path, reason: "dependencies" });
  return candidates.filter(({ path }) => !installed.has(folderOf.get(path) ?? ""));
}
function omissionReason(file, root, excluded) {
  const { path, before, staged, stat } = file;
  if (before?.mode === import_chunk_PLE553WU.SUBMODULE_MODE) return "submodule";
  if (path.endsWith("/") || staged?.mode === import_chunk_PLE553WU.SUBMODULE_MODE) return "nested-repository";
  if ((0, import_chunk_PLE553WU.isReserved)(path) || !(0, import_chunk_3DYYIPKJ.isSafePath)(path)) return "reserved";
  if (excluded(path)) return "excluded";
  if (!before && hasSecretName(path)) return "secret-name";
  if (stat?.isDirectory()) return "nested-repository";
  if (stat && !stat.isFile() && !stat.isSymbolicLink()) return "special-file";
  if (stat?.isFile() && !isReadable(root, path)) return "unreadable";
  return void 0;
}
async function measure(repo, candidates, omissions) {
  const { root } = repo.worktree.layout;
  const rules = repo.exclude.length > 0 ? (0, import_ignore.default)({ ignorecase: false }).add(repo.exclude) : void 0;
  const stored = candidates.flatMap(
    ({ disk, staged }) => disk === "staged" && (0, import_chunk_PLE553WU.isRegularFile)(staged) ? staged.id : []
  );
  const sizes = new Map((await repo.store.info(stored)).map((info) => [info?.id, info?.bytes]));
  return candidates.flatMap((candidate) => {
    const { path, before, staged } = candidate;
    const seen = candidate.disk === "differs" ? statOf(root, path) : void 0;
    const stat = seen === "closed" ? void 0 : seen;
    const disk = candidate.disk === "differs" && !seen ? "gone" : candidate.disk;
    if (!before && (disk === "gone" || disk === "staged" && !staged)) return [];
    const bytes = disk === "staged" ? sizes.get(staged?.id) ?? 0 : Number(stat?.size ?? 0);
    const file = { ...candidate, disk, stat, bytes, isNew: !before };
    const reason = seen === "closed" ? "unreadable" : omissionReason(file, root, (name) => rules?.ignores(name) ?? false);
    if (!reason) return file;
    omissions.push({ path: path.replace(/\/$/, ""), reason, stamp: stat?.isFile() ? stampOf(stat) : staged?.id });
    return [];
  });
}
async function matchesPointer({ store, worktree }, { path, before, stat }) {
  if (!before || !stat?.isFile() || stat.size > import_chunk_UDQPZSMS.LIMITS.fileBytes) return false;
  const pointer = (await store.blobs([before.id])).get(before.id)?.toString("latin1", 0, 300) ?? "";
  if (!pointer.includes(`
size ${stat.size}
`)) return false;
  return pointer.includes(`oid sha256:${(0, import_chunk_UDQPZSMS.sha256)((0, import_node_fs.readFileSync)((0, import_chunk_QSBMPSML.onDisk)(worktree.layout.root, path)))}`);
}
async function withinLimits(repo, files, omissions) {
  const omit = ({ path, stat, staged }, reason) => {
    omissions.push({ path, reason, stamp: stat ? stampOf(stat) : staged?.id });
  };
  for (const file of files) if (file.bytes > import_chunk_UDQPZSMS.LIMITS.fileBytes) omit(file, "too-large");
  const { kept, omissions: bulk } = trimBulk(files.filter(({ bytes }) => bytes <= import_chunk_UDQPZSMS.LIMITS.fileBytes));
  omissions.push(...bulk);
  const present = kept.filter(({ disk, staged, stat }) => disk === "staged" ? (0, import_chunk_PLE553WU.isRegularFile)(staged) : stat?.isFile());
  const filters = await repo.worktree.filters((0, import_chunk_PLE553WU.pathsOf)(present), kept);
  for (const file of present) {
    if (filters.has(file.path) && !await matchesPointer(repo, file)) omit(file, "filtered");
  }
  return kept.filter(({ path }) => !filters.has(path));
}
async function filterChanges(repo, base, candidates, hashes = /* @__PURE__ */ new Map()) {
  const began = Date.now();
  const omissions = [];
  const measured = await measure(repo, await withoutDependencies(repo, base, candidates, omissions), omissions);
  const files = await withinLimits(repo, measured, omissions);
  const remembered = new Map(hashes);
  const recall = ({ path, stat }) => remembered.get(path)?.stamp === stampOf(stat) ? remembered.get(path)?.entry : void 0;
  const unread = files.filter((file) => file.disk === "differs" && !recall(file));
  const seeds = unread.flatMap(({ path, staged, before }) => {
    const entry = staged ?? before;
    return entry ? [[path, entry]] : [];
  });
  const hashed = await repo.worktree.hash((0, import_chunk_PLE553WU.pathsOf)(unread), new Map(seeds));
  hashes.clear();
  const changes = files.flatMap((file) => {
    const { path, before, stat } = file;
    const after = { staged: file.staged, gone: void 0, differs: recall(file) ?? hashed.get(path) }[file.disk];
    if (after && stat && began - Number(stat.ctimeMs) > STAMP_TRUSTED_AFTER) {
      hashes.set(path, { stamp: stampOf(stat), entry: after });
    }
    return (0, import_chunk_PLE553WU.sameEntry)(before, after) ? [] : [{ path, before, after }];
  });
  return { base, changes: changes.sort((a, b) => a.path < b.path ? -1 : 1), omissions };
}
async function captureOnce(repo, base, pinned, hashes) {
  const { store, worktree } = repo;
  const { entries, unreadable } = await worktree.status(base);
  const listed = new Set((0, import_chunk_PLE553WU.pathsOf)(entries));
  for (const path of pinned) if (!listed.has(path)) entries.push({ path, before: "unsaid", disk: "differs" });
  const inBase = await store.entries(base, (0, import_chunk_PLE553WU.pathsOf)(entries.filter(({ before }) => before === "unsaid")));
  const candidates = entries.map(({ before, ...rest }) => ({
    ...rest,
    before: before === "unsaid" ? inBase.get(rest.path) : before
  }));
  const [capture, submodules] = await Promise.all([
    filterChanges(repo, base, candidates, hashes),
    dirtySubmodules(worktree)
  ]);
  const named = new Set((0, import_chunk_PLE553WU.pathsOf)(capture.omissions));
  for (const path of unreadable) capture.omissions.push({ path, reason: "unreadable" });
  for (const path of submodules) if (!named.has(path)) capture.omissions.push({ path, reason: "submodule" });
  return capture;
}
async function diffWorkspace(repo, base, pinned = [], hashes) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await captureOnce(repo, base, pinned, hashes);
    } catch (error) {
      if (attempt === 4 || !(error instanceof import_chunk_PLE553WU.GitError) || error.how !== "exit") throw error;
    }
  }
}
function hitDeadline({ run, pastDeadline, endedItself }) {
  return run ? run.state === "deadline" : pastDeadline && !endedItself;
}
function agentFailure(facts) {
  const { outcome, run } = facts;
  if (hitDeadline(facts)) return "the time budget ran out";
  if (outcome === "cancelled") return "the run was cancelled or the job timed out";
  if (run?.state === "exited" && run.code !== 0) return `the agent exited with code ${run.code}`;
  if (run?.state === "lost" || run?.state === "interrupted") return "the agent was interrupted";
  if (outcome === "skipped") return "the agent was skipped";
  return outcome === "failure" ? "a step failed or timed out" : void 0;
}
var HOW_TO_CLAIM = 'the agent did not run `checkpoint done` in this pass. Give it the briefing as its prompt and let it run the command (for Claude Code: `--allowedTools "Bash(checkpoint:*)"`), or set `require-claim` to `false`';
function judgeAgent(agent, claim, policy) {
  const failure = agentFailure(agent);
  if (failure) return { reason: "agent-failed", detail: failure };
  return policy["require-claim"] && !claim ? { reason: "no-claim", detail: HOW_TO_CLAIM } : void 0;
}
function whyNewWorkIsNeeded(work, claim, policy) {
  if (work.resumed === "no") return "`require-new-work: false` excuses only a resumed pass";
  if (policy["require-new-work"]) return "set `require-new-work: false` and `verify` to accept restored work as it is";
  if (work.resumed === "partial") return "`require-new-work: false` does not cover a checkpoint that left files out";
  if (!claim) return "`require-new-work: false` needs a fresh `checkpoint done`";
  return policy.verify ? void 0 : "`require-new-work: false` needs a `verify` command";
}
function judgeWork(work, claim, policy) {
  if (work.unsettled.length > 0) return { reason: "unsettled", detail: work.unsettled.join("; ") };
  if (!work.substantial) return { reason: "empty-diff", detail: "the net change is nothing, or only whitespace" };
  if (work.openWork.length > 0) return { reason: "open-work", detail: work.openWork.slice(0, 10).join("; ") };
  const needed = work.newWork ? void 0 : whyNewWorkIsNeeded(work, claim, policy);
  if (needed) return { reason: "no-new-work", detail: `this pass changed nothing itself; ${needed}` };
  if (work.weakened.length > 0 && !claim?.testsChanged) {
    const tests = (0, import_chunk_3DYYIPKJ.codeList)(work.weakened.map(({ path, test, how }) => `${test} (${how}, ${path})`));
    const remedy = `restore them, or say why with ${(0, import_chunk_3DYYIPKJ.code)("checkpoint done --tests-changed REASON")}`;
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
  const marked = [];
  for await (const { change, before = "", after = "" } of store.contents(await store.diffWithMarkers(base, tree))) {
    if (addsConflictMarkers(before.toString(), after.toString())) marked.push(change.path);
  }
  return marked;
}
async function buildWork(context, files, head, busy) {
  const { store, checkout, pass } = context;
  const { base, changes, omissions } = files;
  const moved = head !== void 0 && head !== pass.start.head;
  const [tree, commits, unpushed] = await Promise.all([
    store.overlay(base, changes),
    moved ? checkout.commits([head], [pass.start.head]) : [],
    moved ? checkout.commits([head], [pass.start.head, base], 50) : []
  ]);
  const local = await (0, import_chunk_NSWVDCNT.tempCommits)(
    commits,
    async (parent, prefix) => (await checkout.commits([parent])).map(({ id }) => id).find((id) => id.startsWith(prefix))
  );
  const reverts = await (0, import_chunk_NSWVDCNT.standing)(store, [...local, ...pass.pull?.reverts ?? []], tree);
  const from = changes.length > 0 || base !== pass.start.base ? [.../* @__PURE__ */ new Set([base, pass.start.base])] : [];
  const [inWork = [], sinceStart = []] = await Promise.all(from.map((commit) => markedFiles(store, commit, tree)));
  const pushedHere = sinceStart.length > 0 ? await context.checkout.madeHere() : /* @__PURE__ */ new Set();
  const ownPaths = await store.pathsChangedBy(commits.filter(({ id }) => pushedHere.has(id)));
  const marked = [.../* @__PURE__ */ new Set([...inWork, ...sinceStart.filter((path) => ownPaths.has(path))])];
  const stray = marked.filter((path) => !pass.carried.conflicts.includes(path));
  return {
    base,
    changes,
    omissions,
    tree,
    head,
    unsettled: [
      ...busy,
      ...stray.length > 0 ? [`conflict markers were added to ${(0, import_chunk_3DYYIPKJ.codeList)(stray)}`] : [],
      ...reverts.map(import_chunk_PLE553WU.describeStandingRevert)
    ],
    conflicts: marked.filter((path) => pass.carried.conflicts.includes(path)),
    subjects: unpushed.map(({ subject }) => subject).reverse(),
    revert: reverts.findLast(({ id }) => unpushed.some((commit) => commit.id === id))
  };
}
async function newestShared(repo, tip, head, floor) {
  const { checkout, history, store } = repo;
  const adopt = (commit) => {
    store.adopt(commit);
    return commit;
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
    if ((0, import_chunk_PLE553WU.isMissingObject)(error)) return void 0;
    throw error;
  }
}
async function baseOf(context, head, refs) {
  const { pass, files, remote, checkout, store, log } = context;
  const known = files.base.read()?.base ?? pass.start.base;
  if (head === known || pass.pull?.fork) return known;
  const live = await log.attempt("ask the remote where the target stands", async () => {
    const tip = (await remote.heads()).get(pass.target);
    return (tip && await newestShared(context, tip, head, known)) ?? known;
  });
  if (live) return live;
  const lastSeen = refs[`refs/remotes/origin/${pass.target}`];
  const base = (await checkout.commits([head], [known])).find(({ id }) => id === lastSeen)?.id ?? known;
  store.adopt(base);
  return base;
}
async function currentBase(context, refs, fresh) {
  const { files, pass } = context;
  const cached = files.base.read();
  const head = refs.HEAD;
  if (!head) return cached?.base ?? pass.start.base;
  const tracking = refs[`refs/remotes/origin/${pass.target}`] ?? "";
  if (cached?.head === head && cached.tracking === tracking && !fresh) return cached.base;
  const base = await baseOf(context, head, refs);
  if (cached?.head !== head || cached.base !== base || cached.tracking !== tracking)
    files.base.write({ head, base, tracking });
  return base;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  agentFailure,
  baseOf,
  buildWork,
  currentBase,
  diffWorkspace,
  dirtyWorktrees,
  filterChanges,
  hasSecretName,
  isReadable,
  judgeAgent,
  judgeWork,
  markedFiles,
  newestShared
});
