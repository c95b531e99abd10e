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
  gate: () => gate
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_MH4ZDGZD = require("./chunk-MH4ZDGZD.js");
var import_chunk_EMGPJH7F = require("./chunk-EMGPJH7F.js");
var import_chunk_TZ34IV6B = require("./chunk-TZ34IV6B.js");
var import_chunk_AM4JKZ53 = require("./chunk-AM4JKZ53.js");
var import_chunk_FEMEMWFO = require("./chunk-FEMEMWFO.js");
var import_chunk_BZHLMBD2 = require("./chunk-BZHLMBD2.js");
var import_chunk_D3EY52JN = require("./chunk-D3EY52JN.js");
var import_chunk_DVGEU4KQ = require("./chunk-DVGEU4KQ.js");
var import_chunk_PWB5IVCE = require("./chunk-PWB5IVCE.js");
var import_chunk_PLE553WU = require("./chunk-PLE553WU.js");
var import_chunk_QSBMPSML = require("./chunk-QSBMPSML.js");
var import_chunk_UDQPZSMS = require("./chunk-UDQPZSMS.js");
var import_chunk_3DYYIPKJ = require("./chunk-3DYYIPKJ.js");
var import_node_path = require("node:path");
var ALWAYS = Infinity;
var BRANCHES = /* @__PURE__ */ new Set(["if", "unless", "case", "switch", "catch", "except", "rescue"]);
var PUNCTUATION = /^[()[\]{},;.:]$/;
var LONGEST_TITLE = 300;
var titleOf = (suite, name) => suite === "" ? name : `${suite} > ${name}`;
function scopesOf({ tokens, blocks, skipsAt }) {
  const starts = new Map(blocks.map((block) => [block.start, block]));
  let scope = {
    kind: "suite",
    name: "",
    start: 0,
    end: Infinity,
    skips: 0,
    title: "",
    body: [],
    hasBranched: false
  };
  const scopes = [scope];
  for (let index = 0; index <= tokens.length; index++) {
    const block = starts.get(index);
    while (scope.outer && scope.end <= index) scope = scope.outer;
    if (block && scope.kind !== "helper") {
      const title = titleOf(scope.title, block.name).slice(-LONGEST_TITLE);
      const inner = { ...block, outer: scope, title, body: [], hasBranched: false };
      scopes.push(inner);
      if (inner.end > index) scope = inner;
    }
    const text = tokens[index]?.text;
    if (text !== void 0 && !PUNCTUATION.test(text)) scope.body.push(text);
    scope.hasBranched ||= BRANCHES.has(text ?? "");
    const skips = skipsAt.get(index) ?? 0;
    scope.skips += scope.hasBranched ? Math.min(skips, 1) : skips;
  }
  return scopes;
}
function testsIn(path, outline) {
  const scopes = scopesOf(outline);
  const hasFocus = scopes.some(({ focused }) => focused);
  for (const scope of scopes) {
    scope.skips += scope.outer?.skips ?? 0;
    scope.focused ||= scope.outer?.focused;
  }
  return scopes.filter(({ kind }) => kind === "test").map(({ outer, name, body, skips, focused }) => ({
    path,
    suite: outer?.title ?? "",
    name: name.slice(0, LONGEST_TITLE),
    body,
    skips: hasFocus && !focused ? ALWAYS : skips
  }));
}
var SLASH_COMMENTS = [/\/\/.*/, /\/\*[^]*?(?:\*\/|$)/];
var HASH_COMMENT = /#.*/;
var TRIPLE_QUOTED = /"""[^]*?(?:(?<!\\)"""|$)/;
var DOUBLE_QUOTED = /"[^"\\\n]*(?:\\[^][^"\\\n]*)*"/;
var SINGLE_QUOTED = /'[^'\\\n]*(?:\\[^][^'\\\n]*)*'/;
var REGEX_LITERAL = /\/(?<=(?:[(,=:[!&|?{;~]|=>|return)\s{0,40}\/)(?:\\.|\[(?:\\.|[^\]\\\n])*\]?|[^/\\\n[])*\/?/;
function lexicon(comments, strings) {
  const any = (patterns) => patterns.map(({ source }) => source).join("|");
  return new RegExp(`(\\s+)|(${any(comments)})|(${any(strings)})|([\\w$\\u00c0-\\uffff]+)|\\\\?[^]`, "g");
}
var OPENERS = /* @__PURE__ */ new Map([
  [")", "("],
  ["]", "["],
  ["}", "{"]
]);
function pairBrackets(tokens) {
  const open = [];
  for (const [index, token] of tokens.entries()) {
    if (token.text === "(" || token.text === "[" || token.text === "{") {
      token.closer = tokens.length;
      open.push(token);
    }
    const opener = OPENERS.get(token.text);
    if (opener === void 0) continue;
    const depth = open.slice(-3).reverse().findIndex(({ text }) => text === opener);
    if (depth >= 0) for (const closed of open.splice(-1 - depth)) closed.closer = index;
  }
}
function normalised(literal) {
  const content = /^["'`]/.test(literal) ? literal.slice(1, -1) : literal;
  return `"${content.replace(/\\(["'`])/g, "$1").replace(/\s+/g, " ")}`;
}
function tokenize(source, words) {
  const tokens = [];
  let indent = 0;
  for (const [text, space, comment, string, word] of source.replace(/^\uFEFF/, "").matchAll(words)) {
    if (space) {
      if (space.includes("\n") || tokens.length === 0) indent = space.length - space.lastIndexOf("\n") - 1;
    } else if (!comment) {
      tokens.push(
        string ? { kind: "string", text: normalised(string), indent } : { kind: word ? "word" : "symbol", text, indent }
      );
      indent = void 0;
    }
  }
  pairBrackets(tokens);
  return tokens;
}
function textAt(tokens, index) {
  return tokens[index]?.text ?? "";
}
function past(tokens, index) {
  return (tokens[index]?.closer ?? index) + 1;
}
function phrase(tokens, start, end) {
  const stretch = tokens.slice(Math.max(start, 0), Math.min(end, start + 60));
  return stretch.map(({ kind, text }) => kind === "string" ? '"' : text.slice(0, 100)).join(" ");
}
function indentedEnds(tokens) {
  const ends = /* @__PURE__ */ new Map();
  const open = [];
  for (const [index, { indent, text }] of tokens.entries()) {
    if (indent === void 0 || OPENERS.has(text)) continue;
    for (let last = open.at(-1); last && last.indent >= indent; last = open.at(-1)) {
      ends.set(last.index, index);
      open.pop();
    }
    open.push({ index, indent });
  }
  for (const { index } of open) ends.set(index, tokens.length);
  return ends;
}
var WORDS = lexicon(SLASH_COMMENTS, [DOUBLE_QUOTED, SINGLE_QUOTED, /`[^`]*`?/]);
var COLLECTED = /^(?:Test(?!Main$)|Fuzz|Example)(?![a-z])/;
var SKIP_CALL = /(?:\b(?:t|tt|tb|f|T \( \))) \. Skip(?:f|Now)? \($/;
var SKIP_HELPER = /^(?:[sS]kip[A-Z]\w*|\w+Skip) \( t\b/;
function buildSkips(source) {
  const header = source.slice(0, Math.max(0, source.search(/^package\s/m)));
  const constraint = /^\/\/(?:go:build| ?\+build) (.*)/m.exec(header)?.[1];
  if (constraint === void 0) return 0;
  return /(?<!!)\bignore\b/.test(constraint) ? ALWAYS : 1;
}
function topLevelFunction(tokens, index) {
  const at = textAt(tokens, index + 1) === "(" ? past(tokens, index + 1) : index + 1;
  let opener = at;
  for (let steps = 0; textAt(tokens, opener) !== "{"; steps++) {
    if (steps > 20) return void 0;
    opener = past(tokens, opener);
  }
  const receiver = at > index + 1 ? `${textAt(tokens, at - 2)}.` : "";
  const name = textAt(tokens, at);
  const kind = COLLECTED.test(name) ? "test" : "helper";
  return { kind, name: receiver + name, start: opener, end: past(tokens, opener), skips: 0 };
}
function subtest(tokens, index) {
  if (phrase(tokens, index - 1, index + 4) !== '. Run ( " ,') return void 0;
  const isLiteral = textAt(tokens, index + 4) === "func";
  if (!isLiteral && textAt(tokens, index - 2) !== "t") return void 0;
  const start = isLiteral ? past(tokens, index + 5) : index + 4;
  return { kind: "test", name: textAt(tokens, index + 2).slice(1), start, end: past(tokens, index + 1), skips: 0 };
}
function outlineGo(source) {
  const tokens = tokenize(source, WORDS);
  const blocks = [];
  const skipsAt = /* @__PURE__ */ new Map([[0, buildSkips(source)]]);
  for (let index = 0; index < tokens.length; index = past(tokens, index)) {
    const block = textAt(tokens, index) === "func" && topLevelFunction(tokens, index);
    if (block) blocks.push(block);
  }
  for (const [index, { text }] of tokens.entries()) {
    if (text === "Run") {
      const block = subtest(tokens, index);
      if (block) blocks.push(block);
    } else if (/skip/i.test(text)) {
      if (SKIP_CALL.test(phrase(tokens, index - 4, index + 2))) skipsAt.set(index, ALWAYS);
      else if (textAt(tokens, index - 1) !== "func" && SKIP_HELPER.test(phrase(tokens, index, index + 3)))
        skipsAt.set(index, 1);
    }
  }
  return { tokens, blocks, skipsAt };
}
var WORDS2 = lexicon(SLASH_COMMENTS, [TRIPLE_QUOTED, DOUBLE_QUOTED, SINGLE_QUOTED]);
var TEST_ANNOTATION = /^(?:Test|ParameterizedTest|RepeatedTest|TestFactory|TestTemplate|Theory|Property)\b/;
var SKIPS_ALWAYS = /^(?:assumeTrue \( false [,)]|assumeFalse \( true [,)]|Assumptions \. abort \(|new (?:Skip|TestAborted|AssumptionViolated)Exception)/;
var SKIPS_SOMETIMES = /^assum(?:e(?:True|False|That|NotNull|NoException)|ingThat) \(/;
function annotationSkips(annotation) {
  if (/^(?:Ignore|Disabled)\b|^Test .*\benabled = false/.test(annotation)) return ALWAYS;
  return /^(?:Disabled|Enabled)[A-Z]|^Test .*\benabled = (?!true)/.test(annotation) ? 1 : 0;
}
function* membersIn(tokens, start, end) {
  let header = { annotations: [], words: [] };
  for (let index = start; index < end; index = past(tokens, index)) {
    const text = textAt(tokens, index);
    if (text === "@") {
      index++;
      while (textAt(tokens, index + 1) === ".") index += 2;
      const name = index;
      if (textAt(tokens, index + 1) === "(") index++;
      header.annotations.push(phrase(tokens, name, past(tokens, index)));
    } else if (text === "{" || text === ";") {
      if (text === "{") yield [header, index];
      header = { annotations: [], words: [] };
    } else header.words.push(text);
  }
}
function methodKind({ annotations, words }, name, implicit) {
  if (name === "setUp" || annotations.some((annotation) => annotation.startsWith("Before"))) return void 0;
  if (words.includes("private") || words.includes("static")) return "helper";
  if (annotations.some((annotation) => TEST_ANNOTATION.test(annotation))) return "test";
  const isPlain = !annotations.some((annotation) => /^(?:After|DataProvider|Factory)/.test(annotation));
  return isPlain && words.includes("public") && words.includes("void") && implicit?.test(name) ? "test" : "helper";
}
function implicitTests({ annotations, words }) {
  if (annotations.some((annotation) => /^Test\b/.test(annotation))) return /^/;
  return words.includes("extends") && words.includes("TestCase") ? /^test/ : void 0;
}
function outlineJava(source) {
  const tokens = tokenize(source, WORDS2);
  const blocks = [];
  const classes = [{ start: 0, end: tokens.length }];
  for (const { start, end, implicit } of classes) {
    for (const [header, opener] of membersIn(tokens, start, end)) {
      const { annotations, words } = header;
      const body = {
        start: opener,
        end: past(tokens, opener),
        skips: annotations.reduce((sum, it) => sum + annotationSkips(it), 0)
      };
      const keyword = words.findIndex((word) => word === "class" || word === "interface");
      const name = words[keyword >= 0 ? keyword + 1 : words.indexOf("(") - 1] ?? "";
      const kind = keyword >= 0 ? "suite" : methodKind(header, name, implicit);
      if (kind) blocks.push({ ...body, kind, name });
      if (kind === "suite") classes.push({ start: opener + 1, end: body.end - 1, implicit: implicitTests(header) });
    }
  }
  const skipsAt = /* @__PURE__ */ new Map();
  for (const [index, { text }] of tokens.entries()) {
    const statement = /^(?:[aA]ssum|new$)/.test(text) ? phrase(tokens, index, index + 4) : "";
    if (SKIPS_ALWAYS.test(statement)) skipsAt.set(index, ALWAYS);
    else if (SKIPS_SOMETIMES.test(statement)) skipsAt.set(index, 1);
  }
  return { tokens, blocks, skipsAt };
}
var TEMPLATE = /`[^`\\]*(?:\\[^][^`\\]*)*`?/;
var NOT_APOSTROPHE = new RegExp(`(?<!\\w)${SINGLE_QUOTED.source}`);
var WORDS3 = lexicon(SLASH_COMMENTS, [DOUBLE_QUOTED, NOT_APOSTROPHE, TEMPLATE, REGEX_LITERAL]);
var DECLARES = /^([xf]?)(?:(describe|context|suite)|it|test|specify)$/;
var SKIPS = /^(?:skip|todo|fixme|fail|fails|failing|ignore)$/;
var CONDITIONS = /^(?:skipIf|runIf|todoIf|if)$/;
var TABLES = /^(?:each|for|prop)$/;
var NEUTRAL = /^(?:only|describe|concurrent|sequential|serial|parallel|shuffle)$/;
var SKIP_CALL2 = /^(?:(?:this|t|ctx|context|testInfo) \. (?:skip|todo|fixme) \(|(?:skip|pending) \( [")])/;
function modifiersFrom(tokens, start) {
  const names = [];
  let index = start;
  while (textAt(tokens, index) === "." && names.length < 8) {
    const name = textAt(tokens, index + 1);
    names.push(name);
    index += 2;
    if (TABLES.test(name) || CONDITIONS.test(name)) {
      const typeArguments = tokens.slice(index, textAt(tokens, index) === "<" ? index + 60 : index);
      index = past(
        tokens,
        index + Math.max(
          0,
          typeArguments.findIndex(({ text }, at) => text === "(" && typeArguments[at - 1]?.text === ">")
        )
      );
    } else if (!SKIPS.test(name) && !NEUTRAL.test(name)) return void 0;
  }
  return textAt(tokens, index) === "(" ? { names, call: index } : void 0;
}
function itemsOf(tokens, opener) {
  const starts = [];
  for (let index = opener + 1; index < past(tokens, opener) - 1; index = past(tokens, index)) {
    if (index === opener + 1 || textAt(tokens, index - 1) === ",") starts.push(index);
  }
  return starts;
}
function optionSkips(option) {
  if (!/^(?:skip|todo|fails)\b(?! : (?:false|undefined)\b)/.test(option)) return 0;
  return /^\w+ : (?:true|") [,}]/.test(option) ? ALWAYS : 1;
}
function bodyStart(tokens, callback) {
  let index = callback;
  while (/^(?:async|function)$/.test(textAt(tokens, index))) index++;
  index = past(tokens, index);
  return phrase(tokens, index, index + 2) === "= >" ? index + 2 : callback;
}
function declaration(tokens, index) {
  const [word, prefix, suite] = DECLARES.exec(textAt(tokens, index)) ?? [];
  if (!word) return void 0;
  const isMethod = textAt(tokens, index - 1) === "." && !/^(?:t|Deno|QUnit)$/.test(textAt(tokens, index - 2));
  const modifiers = isMethod || textAt(tokens, index - 1) === "function" ? void 0 : modifiersFrom(tokens, index + 1);
  if (!modifiers) return void 0;
  const { names, call } = modifiers;
  const end = past(tokens, call) - 1;
  const [title = end, ...rest] = itemsOf(tokens, call);
  const isTitled = tokens[title]?.kind === "string";
  const isSkipped = prefix === "x" || names.some((name) => SKIPS.test(name));
  if (!isTitled && rest.every((at) => tokens[at]?.kind === "string")) {
    return isSkipped ? { skips: title === end || textAt(tokens, title) === "true" ? ALWAYS : 1 } : void 0;
  }
  const callback = rest.find((at) => textAt(tokens, at) !== "{");
  const options = rest.filter((at) => textAt(tokens, at) === "{").flatMap((at) => itemsOf(tokens, at)).map((at) => phrase(tokens, at, at + 4));
  const conditions = names.filter((name) => CONDITIONS.test(name)).length;
  const nameTokens = tokens.slice(title, Math.min((rest[0] ?? end + 1) - 1, title + 20));
  return {
    kind: suite || names.includes("describe") ? "suite" : "test",
    name: nameTokens.map(({ text }) => text.slice(0, 300).replace(/^"|^[+,]$/, "")).join(""),
    start: callback === void 0 ? end : bodyStart(tokens, callback),
    end,
    skips: isSkipped || callback === void 0 ? ALWAYS : options.reduce((sum, option) => sum + optionSkips(option), conditions),
    focused: prefix === "f" || names.includes("only") || options.some((option) => option.startsWith("only : true"))
  };
}
function outlineJavaScript(source) {
  const tokens = tokenize(source, WORDS3);
  const blocks = [];
  const skipsAt = /* @__PURE__ */ new Map();
  for (const [index, { kind }] of tokens.entries()) {
    if (kind !== "word") continue;
    const found = declaration(tokens, index);
    if (found && "kind" in found && (found.kind === "test" || found.start < found.end)) blocks.push(found);
    else if (textAt(tokens, index - 1) !== "." && SKIP_CALL2.test(phrase(tokens, index, index + 4)))
      skipsAt.set(index, ALWAYS);
    else if (found && !("kind" in found)) skipsAt.set(index, found.skips);
  }
  return { tokens, blocks, skipsAt };
}
var WORDS4 = lexicon([HASH_COMMENT], [TRIPLE_QUOTED, /'''[^]*?(?:(?<!\\)'''|$)/, DOUBLE_QUOTED, SINGLE_QUOTED]);
var SKIP_STATEMENT = /^(?:pytest \. (?:skip|xfail) \(|\w+ \. skipTest \(|raise (?:\w+ \. )?SkipTest|__test__ = False)/;
var SET_UP = /^(?:setUp|asyncSetUp|setUpClass|setUpModule|setup|setup_(?:method|class|function|module))$/;
function markSkips(line, aliases) {
  let skips = 0;
  let inArguments = false;
  for (const [index, { text }] of line.entries()) {
    const isMark = !inArguments || phrase(line, index - 2, index) === "mark .";
    if (isMark && /^(?:skip|expectedFailure)$/.test(text)) skips += inArguments ? 1 : ALWAYS;
    else if (isMark && /^(?:skip|xfail)/i.test(text)) skips += 1;
    else if (!inArguments) skips += aliases.get(text) ?? 0;
    inArguments ||= text === "(";
  }
  return skips;
}
function lineEnd(tokens, start) {
  let index = past(tokens, start);
  while (index < tokens.length && tokens[index]?.indent === void 0) index = past(tokens, index);
  return index;
}
function basesOf(tokens, name) {
  const words = phrase(tokens, name + 1, past(tokens, name + 1)).match(/\w+/g) ?? [];
  return words.filter((word) => word !== "object");
}
function outlinePython(source) {
  const tokens = tokenize(source, WORDS4);
  const ends = indentedEnds(tokens);
  const inherited = new Set(tokens.flatMap(({ text }, index) => text === "class" ? basesOf(tokens, index + 1) : []));
  const blocks = [];
  const skipsAt = /* @__PURE__ */ new Map();
  const aliases = /* @__PURE__ */ new Map();
  let decorators = [];
  let functionEnd = 0;
  for (let index = 0; index < tokens.length; index = lineEnd(tokens, index)) {
    const line = tokens.slice(index, lineEnd(tokens, index));
    const first = textAt(tokens, index);
    if (first === "@") {
      decorators.push(line);
      continue;
    }
    const at = index + (first === "async" ? 2 : 1);
    const [keyword, name] = [textAt(tokens, at - 1), textAt(tokens, at)];
    if (first === "pytestmark") skipsAt.set(index, markSkips(line, aliases));
    else if (/^\w+ = pytest \. mark/.test(phrase(line, 0, 5))) aliases.set(first, markSkips(line.slice(2), aliases));
    else if ((keyword === "def" || keyword === "class") && index >= functionEnd) {
      const end = ends.get(index) ?? tokens.length;
      const heads = decorators.map((decorator) => phrase(decorator, 0, 12)).join("\n");
      const isCollected = keyword === "def" ? name.startsWith("test") && !/\bfixture\b/.test(heads) : /^Test|Mixin$/.test(name) || inherited.has(name) || basesOf(tokens, at).length > 0;
      const skips = decorators.reduce((sum, decorator) => sum + markSkips(decorator, aliases), 0);
      const kind = !isCollected ? "helper" : keyword === "def" ? "test" : "suite";
      if (!SET_UP.test(name) && !heads.includes("autouse = True"))
        blocks.push({ kind, name, start: past(tokens, at + 1), end, skips });
      if (keyword === "def") functionEnd = end;
    }
    decorators = [];
  }
  for (const [index, { kind, text }] of tokens.entries()) {
    if (text === "importorskip" && textAt(tokens, index + 1) === "(") skipsAt.set(index, 1);
    else if (kind === "word" && SKIP_STATEMENT.test(phrase(tokens, index, index + 4))) skipsAt.set(index, ALWAYS);
  }
  return { tokens, blocks, skipsAt };
}
var COMMENTS = [HASH_COMMENT, /(?<!.)=begin\b[^]*?(?:\n=end\b|$)/, /(?<!.)__END__\b[^]*/];
var HEREDOC = /<<[~-]?["']?(?<tag>[A-Z][A-Z_\d]{1,40})\b[^]*?(?:\n[ \t]*\k<tag>\b|$)/;
var WORDS5 = lexicon(COMMENTS, [HEREDOC, DOUBLE_QUOTED, SINGLE_QUOTED, REGEX_LITERAL]);
var DECLARES2 = /^([xf]?)(?:(describe|context|feature|shared_examples|shared_examples_for)|it|its|specify|example|scenario|test|should|(skip|pending))$/;
var SKIP_CALL3 = /^(?:skip|pending|omit|pend)(?:$| ["(}\w;])/;
function headerEnd(tokens, start) {
  let index = start + 1;
  for (; index < Math.min(tokens.length, start + 60); index = past(tokens, index)) {
    const [previous, text] = [textAt(tokens, index - 1), textAt(tokens, index)];
    const continues = /^(?:[,:>+]|\\\s)$/.test(previous);
    if (text === "do" || !continues && (text === "{" || tokens[index]?.indent !== void 0)) break;
  }
  return Math.min(index, tokens.length);
}
function metadataSkips(header) {
  if (/, : (?:skip|pending)\b(?! = >)|\b(?:skip|pending) (?::|= >) (?:true|")/.test(header)) return ALWAYS;
  return /\b(?:skip|pending|if|unless) (?::|= >) (?!false|nil)/.test(header) ? 1 : 0;
}
function declaration2(tokens, index, end) {
  const [word, prefix, suite, skipped] = DECLARES2.exec(textAt(tokens, index)) ?? [];
  if (!word) return void 0;
  const start = headerEnd(tokens, index);
  const hasBody = /^(?:do|\{)$/.test(textAt(tokens, start));
  const header = phrase(tokens, index + 1, start);
  if (hasBody ? /^[.=]/.test(header) : skipped || suite || !/^(?:\( )?"/.test(header)) return void 0;
  const title = tokens.slice(index + 1, Math.min(start, index + 20)).map(({ text }) => text.slice(0, 300));
  const name = title.slice(0, title.includes(",") ? title.indexOf(",") : void 0).map((text) => text.replace(/^"|^[()]$/, "")).join("");
  return {
    kind: suite ? "suite" : "test",
    name: name || "(unnamed)",
    start: hasBody ? start + 1 : start - 1,
    end: hasBody ? end : start - 1,
    skips: prefix === "x" || skipped || !hasBody ? ALWAYS : metadataSkips(header),
    focused: prefix === "f" || /, : focus\b|\bfocus : true/.test(header)
  };
}
function definition(tokens, index, end) {
  const [keyword, name] = [textAt(tokens, index), textAt(tokens, index + 1)];
  if (keyword !== "class" && keyword !== "def" || name === "setup") return void 0;
  const kind = keyword === "class" ? "suite" : name.startsWith("test_") ? "test" : "helper";
  return { kind, name, start: index + 2, end, skips: 0 };
}
function statementSkips(tokens, index) {
  const startsStatement = tokens[index]?.indent !== void 0 || /^(?:[{;]|do|then)$/.test(textAt(tokens, index - 1));
  if (!startsStatement) return 0;
  const statement = phrase(tokens, index, headerEnd(tokens, index));
  if (!SKIP_CALL3.test(statement)) return 0;
  return /\b(?:if|unless)\b/.test(statement) ? 1 : ALWAYS;
}
function outlineRuby(source) {
  const tokens = tokenize(source, WORDS5);
  const ends = indentedEnds(tokens);
  const blocks = [];
  const skipsAt = /* @__PURE__ */ new Map();
  for (const [index, { text }] of tokens.entries()) {
    const end = ends.get(index);
    const block = end !== void 0 && (declaration2(tokens, text === "RSpec" ? index + 2 : index, end) ?? definition(tokens, index, end));
    if (block) blocks.push(block);
    else if (SKIP_CALL3.test(text)) skipsAt.set(index, statementSkips(tokens, index));
  }
  return { tokens, blocks, skipsAt };
}
var RAW_STRING = /b?r(?<hashes>#{0,16})"[^]*?(?:"\k<hashes>|$)/;
var CHARACTER = /'(?:[^'\\\n]|\\.[^'\n]{0,8})'/;
var WORDS6 = lexicon(SLASH_COMMENTS, [RAW_STRING, /"[^"\\]*(?:\\[^][^"\\]*)*"?/, CHARACTER]);
var TEST_ATTRIBUTE = /^(?:: : )?(?:\w+ : : )*(?:test|\w+_test|rstest|test_case|quickcheck|proptest)(?: \(|$)/;
function attributeSkips(attribute) {
  if (/^ignore\b|^cfg \( (?:false|FALSE|any \( \)|not \( test \)) \)$/.test(attribute)) return ALWAYS;
  return /^cfg_attr .* , ignore\b|^cfg \((?! test \)$)/.test(attribute) ? 1 : 0;
}
function item(tokens, index, attributes) {
  const isModule = textAt(tokens, index) === "mod";
  if (!isModule && !attributes.some((attribute) => TEST_ATTRIBUTE.test(attribute))) return void 0;
  let opener = index;
  for (let steps = 0; textAt(tokens, opener) !== "{"; steps++) {
    if (steps > 60 || textAt(tokens, opener) === ";") return void 0;
    opener = past(tokens, opener);
  }
  const skips = attributes.reduce((sum, attribute) => sum + attributeSkips(attribute), 0);
  return {
    kind: isModule ? "suite" : "test",
    name: textAt(tokens, index + 1),
    start: opener,
    end: past(tokens, opener),
    skips
  };
}
function outlineRust(source) {
  const tokens = tokenize(source, WORDS6);
  const blocks = [];
  const skipsAt = /* @__PURE__ */ new Map();
  let attributes = [];
  for (let index = 0; index < tokens.length; index++) {
    const text = textAt(tokens, index);
    const opener = index + (textAt(tokens, index + 1) === "!" ? 2 : 1);
    if (text === "#" && textAt(tokens, opener) === "[") {
      const closer = past(tokens, opener) - 1;
      const attribute = phrase(tokens, opener + 1, closer);
      if (opener === index + 1) attributes.push(attribute);
      else skipsAt.set(index, attributeSkips(attribute));
      index = closer;
    } else if (/^(?:fn|mod|[;{}])$/.test(text)) {
      const block = text.length > 1 && item(tokens, index, attributes);
      if (block) blocks.push(block);
      attributes = [];
    }
  }
  return { tokens, blocks, skipsAt };
}
var LAYOUTS = [
  {
    extension: /^[cm]?[jt]sx?$/,
    names: /(?:^|[._-])(?:test|spec)$|\.(?:cy|e2e)$|^test-|Spec$/,
    folders: /\/(?:__tests__|test)\//,
    possibleFolders: /\/(?:tests|specs?|e2e)\//,
    outline: outlineJavaScript
  },
  { extension: /^py$/, names: /^test_|_test$|^tests$/, possibleFolders: /\/tests?\//, outline: outlinePython },
  { extension: /^go$/, names: /^[^_.].*_test$/, outline: outlineGo },
  { extension: /^rs$/, names: /^/, outline: outlineRust },
  {
    extension: /^java$/,
    names: /^Test|(?:Tests?|TestCase|IT)$/,
    possibleFolders: /\/(?:tests?|\w+Test)\//,
    outline: outlineJava
  },
  { extension: /^rb$/, names: /_(?:spec|test)$|^test_/, outline: outlineRuby }
];
var NOT_OURS = /\/(?:node_modules|vendor|testdata|__fixtures__|(?:tests?|spec|__tests__)\/fixtures)\//;
function layoutOf(path) {
  const slash = path.lastIndexOf("/") + 1;
  const dot = path.lastIndexOf(".");
  const [folder, name] = [`/${path.slice(0, slash)}`, path.slice(slash, dot)];
  const layout = dot > slash && LAYOUTS.find(({ extension }) => extension.test(path.slice(dot + 1)));
  if (!layout || NOT_OURS.test(folder)) return void 0;
  const isCollected = layout.names.test(name) || layout.folders?.test(folder) === true;
  return isCollected || layout.possibleFolders?.test(folder) ? { outline: layout.outline, isCollected } : void 0;
}
var LIKENESS = { renamed: 0.8, sameName: 0.6 };
var CANDIDATES = 24;
function grouped(tests, keysOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const test of tests) {
    for (const key of keysOf(test)) {
      const group = groups.get(key);
      if (group) group.push(test);
      else groups.set(key, [test]);
    }
  }
  return groups;
}
function bySame(partsOf) {
  const keyOf = (test) => JSON.stringify(partsOf(test));
  return (before, after) => {
    const waiting = grouped(after.toReversed(), (test) => [keyOf(test)]);
    const pairs = /* @__PURE__ */ new Map();
    for (const test of before) {
      const twin = waiting.get(keyOf(test))?.pop();
      if (twin) pairs.set(test, twin);
    }
    return pairs;
  };
}
function featuresOf({ body }) {
  return new Set(body.flatMap((word, index) => [word, `${body[index - 1] ?? ""}
${word}`]));
}
var byLikeness = (before, after) => {
  const features = new Map(after.map((test) => [test, featuresOf(test)]));
  const holders = grouped(after, (test) => features.get(test) ?? []);
  const scored = before.flatMap((test) => {
    const own = [...featuresOf(test)];
    const rarestFirst = own.map((feature) => holders.get(feature) ?? []).filter((group) => group.length > 0).sort((a, b) => a.length - b.length);
    const candidates = /* @__PURE__ */ new Set();
    for (const group of rarestFirst) {
      if (candidates.size >= CANDIDATES) break;
      for (const other of group.slice(0, CANDIDATES)) candidates.add(other);
    }
    return [...candidates].flatMap((other) => {
      const theirs = features.get(other) ?? /* @__PURE__ */ new Set();
      const likeness = 2 * own.filter((feature) => theirs.has(feature)).length / (own.length + theirs.size);
      return likeness >= (test.name === other.name ? LIKENESS.sameName : LIKENESS.renamed) ? [{ test, other, likeness }] : [];
    });
  });
  const pairs = /* @__PURE__ */ new Map();
  const free = new Set(after);
  for (const { test, other } of scored.sort((a, b) => b.likeness - a.likeness)) {
    if (!pairs.has(test) && free.delete(other)) pairs.set(test, other);
  }
  return pairs;
};
var PAIRINGS = [
  bySame(({ path, suite, name, body, skips }) => [path, suite, name, body, skips]),
  bySame(({ path, suite, name, body }) => [path, suite, name, body]),
  bySame(({ path, name, body }) => [path, name, body]),
  bySame(({ suite, name, body }) => [suite, name, body]),
  bySame(({ path, suite, name }) => [path, suite, name]),
  bySame(({ name, body }) => [name, body]),
  bySame(({ body }) => [body]),
  byLikeness
];
function pairTests(before, after) {
  const pairs = /* @__PURE__ */ new Map();
  const free = new Set(after);
  const apply = (pairing) => {
    const unpaired = before.filter((test) => !pairs.has(test));
    if (unpaired.length === 0) return;
    for (const [test, other] of pairing(unpaired, [...free])) {
      pairs.set(test, other);
      free.delete(other);
    }
  };
  for (const pairing of PAIRINGS) apply(pairing);
  const homeOf = ({ path, suite }) => `${path}
${suite}`;
  const moves = new Map([...pairs].map(([test, other]) => [homeOf(test), homeOf(other)]));
  apply(bySame((test) => [free.has(test) ? homeOf(test) : moves.get(homeOf(test)), test.name]));
  return pairs;
}
function mayHoldTests(path) {
  return layoutOf(path) !== void 0;
}
function testsOn(side, files) {
  return files.flatMap(({ path, [side]: source }) => {
    const layout = layoutOf(path);
    return layout && source !== void 0 ? testsIn(path, layout.outline(source.replaceAll("\r\n", "\n"))) : [];
  });
}
function weakenedTests(files) {
  const [before, after] = [testsOn("before", files), testsOn("after", files)];
  const collected = new Set(files.map(({ path }) => path).filter((path) => layoutOf(path)?.isCollected));
  const isCollected = ({ path }) => collected.has(path);
  const sure = pairTests(before.filter(isCollected), after.filter(isCollected));
  const taken = new Set(sure.values());
  const others = pairTests(
    before.filter((test) => !isCollected(test)),
    after.filter((test) => !taken.has(test))
  );
  return before.flatMap((test) => {
    const now = sure.get(test) ?? others.get(test);
    if (now && now.skips <= test.skips) return [];
    return [{ path: test.path, test: titleOf(test.suite, test.name), how: now ? "skipped" : "deleted" }];
  });
}
async function reviewTests(store, changes) {
  const files = [];
  for await (const { change, before, after } of store.contents(changes.filter(({ path }) => mayHoldTests(path)))) {
    files.push({ path: change.path, before: before?.toString(), after: after?.toString() });
  }
  return { weakened: weakenedTests(files), unchecked: [], runnerConfig: [] };
}
async function restoredSetAside(context, workspace) {
  const places = context.pass.carried.restored.length > 0 ? await (0, import_chunk_DVGEU4KQ.readSetAside)(context, workspace) : [];
  return places.flatMap((place) => {
    const absent = (0, import_chunk_PLE553WU.pathsOf)((0, import_chunk_DVGEU4KQ.restoredOnlyIn)(place, workspace));
    const where = `${(0, import_chunk_3DYYIPKJ.code)(place.label)} holds restored work that the workspace lacks (${(0, import_chunk_3DYYIPKJ.codeList)(absent)})`;
    return absent.length > 0 ? `${where}; bring it back, or delete that stash or branch` : [];
  });
}
function openInJournal(context) {
  const journal = (0, import_chunk_BZHLMBD2.readJournal)(context);
  const hiding = journal.malformed.filter((file) => /^(task|effect|approval)-/.test((0, import_node_path.basename)(file)));
  return [
    ...(0, import_chunk_BZHLMBD2.openWork)(journal, (0, import_chunk_BZHLMBD2.approvalsNow)(context.pass, journal)),
    ...hiding.map((file) => `the record ${(0, import_chunk_3DYYIPKJ.code)(file)} is malformed; delete it and record that event again`)
  ];
}
async function gatherGateFacts(context) {
  const { pass, store } = context;
  const seen = await (0, import_chunk_DVGEU4KQ.readWorkspace)(context, true);
  const work = await (0, import_chunk_PWB5IVCE.buildWork)(context, seen, seen.refs.HEAD, seen.busy);
  const own = await (0, import_chunk_EMGPJH7F.authorship)(context, work, true);
  const net = await (0, import_chunk_EMGPJH7F.netChange)(context, work, own);
  const partial = (0, import_chunk_QSBMPSML.missingWork)(pass.carried.omissions).length > 0;
  const facts = {
    unsettled: [
      ...work.unsettled,
      ...await restoredSetAside(context, seen),
      ...work.conflicts.length > 0 ? [`conflict markers remain in ${(0, import_chunk_3DYYIPKJ.codeList)(work.conflicts)}`] : []
    ],
    substantial: own.unread.length > 0 || await (0, import_chunk_MH4ZDGZD.isSubstantial)(store, net.changes),
    openWork: openInJournal(context),
    newWork: own.newWork.length + own.unread.length > 0,
    resumed: pass.began.verdict === "resume" ? partial ? "partial" : "whole" : "no",
    weakened: (await reviewTests(store, net.changes)).weakened
  };
  const lines = await store.lineCounts(net.from, work.tree);
  const total = (side) => net.changes.reduce((sum, { path }) => sum + (lines.get(path)?.[side] ?? 0), 0);
  return {
    work,
    own,
    facts,
    size: { files: net.changes.length + own.unread.length, added: total(0), removed: total(1) }
  };
}
async function linesIn({ store, pass }, { anchor, path }, version) {
  if (anchor.on === "file" || anchor.on === "unknown") return void 0;
  const commit = anchor.on === "base" ? pass.pull?.mergeBase : anchor.commit;
  if (!commit) return void 0;
  await store.fetch([commit]);
  const written = (await store.entries(commit, [path])).get(path);
  return (0, import_chunk_PLE553WU.isRegularFile)(written) ? (0, import_chunk_FEMEMWFO.followLines)(anchor.lines, await store.hunks(written, version)) : void 0;
}
async function changedBy(context, thread, change) {
  if (!change || change.before?.id === change.after?.id) return false;
  if (thread.anchor.on === "file") return true;
  if (!(0, import_chunk_PLE553WU.isRegularFile)(change.before)) return void 0;
  if (!(0, import_chunk_PLE553WU.isRegularFile)(change.after)) return true;
  const lines = await linesIn(context, thread, change.before);
  return lines && (0, import_chunk_FEMEMWFO.touches)(lines, await context.store.hunks(change.before, change.after));
}
async function evidenceFor(context, thread, { newWork, pulled }) {
  const change = (0, import_chunk_PLE553WU.byPath)(newWork).get(thread.path);
  const moved = change && !change.after && newWork.some(({ after }) => after && after.id === change.before?.id);
  if (change && (moved ?? false)) return "untouched";
  if (change && pulled.has(thread.path)) return "unknown";
  const changed = await changedBy(context, thread, change);
  const restored = (0, import_chunk_PLE553WU.byPath)(context.pass.carried.restored).get(thread.path);
  if (changed === false) return await changedBy(context, thread, restored) ? "earlier-pass" : "untouched";
  const net = changed && restored ? await changedBy(context, thread, { ...change, before: restored.before }) : changed;
  if (net === void 0) return "unknown";
  return net ? "changed" : "untouched";
}
async function judgeThreads(context, work, claim) {
  const { pass, forge, log } = context;
  const open = pass.threads?.filter(({ resolved }) => !resolved) ?? [];
  const live = claim && claim.threads.length > 0 ? await log.attempt("read the review threads", () => forge?.threads(pass.subject).list()) : void 0;
  const results = {};
  for (const thread of open) {
    const now = live?.threads.find(({ id }) => id === thread.id);
    const evidence = await log.attempt("check a review thread's lines", () => evidenceFor(context, thread, work)) ?? "unknown";
    const claimed = claim?.threads.includes(thread.id) ?? false;
    results[thread.id] = (0, import_chunk_FEMEMWFO.judgeThread)(claimed, evidence, now && (0, import_chunk_FEMEMWFO.personRepliedSince)(thread, now));
  }
  return results;
}
async function judge(context, policy, agent) {
  const claim = (0, import_chunk_AM4JKZ53.currentClaim)(context);
  const early = (0, import_chunk_PWB5IVCE.judgeAgent)(agent, claim, policy);
  if (early) return early;
  let measured;
  try {
    measured = await import_chunk_DVGEU4KQ.Saver.withLock(context, () => gatherGateFacts(context));
  } catch (error) {
    return { reason: "unsettled", detail: `the workspace could not be measured: ${(0, import_chunk_3DYYIPKJ.explain)(error)}` };
  }
  const { work, own, facts, size } = measured;
  const endedItself = agent.endedItself && !(0, import_chunk_AM4JKZ53.editedAfterClaim)(context, work);
  const closed = (0, import_chunk_PWB5IVCE.judgeAgent)({ ...agent, endedItself }, claim, policy) ?? (0, import_chunk_PWB5IVCE.judgeWork)(facts, claim, policy);
  if (closed) return closed;
  let byVerify = { changes: [], omissions: [] };
  if (policy.verify) {
    context.log.progress(`Verifying with ${(0, import_chunk_3DYYIPKJ.code)(policy.verify)}\u2026`);
    const status = await (0, import_chunk_PLE553WU.runScript)(policy.verify, context.pass.layout.root);
    if (status !== 0) return { reason: "verify-failed", detail: `${(0, import_chunk_3DYYIPKJ.code)(policy.verify)} exited with code ${status}` };
    byVerify = await import_chunk_DVGEU4KQ.Saver.withLock(context, () => (0, import_chunk_DVGEU4KQ.leftByVerify)(context, work)) ?? byVerify;
  }
  return {
    work,
    size,
    commits: own.commits,
    byVerify,
    threads: await import_chunk_DVGEU4KQ.Saver.withLock(context, () => judgeThreads(context, own, claim))
  };
}
async function gate({ folder, token, outcome, ...request }, services) {
  let context;
  try {
    context = (0, import_chunk_PLE553WU.joinPass)((0, import_chunk_UDQPZSMS.openPass)(folder), services, "steady", token);
  } catch (error) {
    return { reason: "no-pass", detail: (0, import_chunk_3DYYIPKJ.explain)(error) };
  }
  const { pass, files, log } = context;
  const policy = { ...pass.settings, ...request.policy, verify: request.policy.verify ?? pass.settings.verify };
  const agent = (0, import_chunk_AM4JKZ53.agentFacts)(context, outcome);
  const wasOpen = files.gate.read()?.open;
  files.gate.write({ open: false, reason: "unsettled", detail: "the gate was stopped before it could decide" });
  if (wasOpen) await (0, import_chunk_D3EY52JN.startWatchdog)(context);
  const result = await judge(context, policy, agent);
  if ("reason" in result) {
    files.gate.write({ open: false, ...result });
    return result;
  }
  if (agent.run?.state !== "running") await (0, import_chunk_D3EY52JN.stopWatchdog)(context);
  files.gate.write({ open: true, seal: result });
  await import_chunk_DVGEU4KQ.Saver.withLock(context, (saver) => saver.save(result.work, "gate")).catch((error) => {
    log.warn((0, import_chunk_DVGEU4KQ.notSaved)(context, error).message);
  });
  (0, import_chunk_TZ34IV6B.keepWarnings)(context);
  return { reason: "complete", threads: Object.keys(result.threads).filter((id) => result.threads[id] === "earned") };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  gate
});
