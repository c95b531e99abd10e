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
  check: () => check,
  gate: () => gate,
  runScript: () => runScript
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_HTH2QLZX = require("./chunk-HTH2QLZX.js");
var import_chunk_MI7XGNCB = require("./chunk-MI7XGNCB.js");
var import_chunk_YDZIZLRT = require("./chunk-YDZIZLRT.js");
var import_chunk_MNBHXKPX = require("./chunk-MNBHXKPX.js");
var import_chunk_NCWNY3PH = require("./chunk-NCWNY3PH.js");
var import_chunk_VKVTN42K = require("./chunk-VKVTN42K.js");
var import_chunk_BIDYMY2N = require("./chunk-BIDYMY2N.js");
var import_chunk_JI5TLW4E = require("./chunk-JI5TLW4E.js");
var import_chunk_M4S3UJXQ = require("./chunk-M4S3UJXQ.js");
var import_chunk_3NWPRLQC = require("./chunk-3NWPRLQC.js");
var import_chunk_MYRB42Q6 = require("./chunk-MYRB42Q6.js");
var import_chunk_TLYWLRHR = require("./chunk-TLYWLRHR.js");
var import_chunk_RMVYMTRI = require("./chunk-RMVYMTRI.js");
var import_chunk_VBUYOXLR = require("./chunk-VBUYOXLR.js");
var import_chunk_24EZD4UY = require("./chunk-24EZD4UY.js");
var import_chunk_VI634REA = require("./chunk-VI634REA.js");
var import_chunk_YGMBGPPY = require("./chunk-YGMBGPPY.js");
var import_chunk_RTC4DEY3 = require("./chunk-RTC4DEY3.js");
var import_chunk_KIZ6KU7F = require("./chunk-KIZ6KU7F.js");
var import_promises = require("node:timers/promises");
var import_node_path = require("node:path");
var import_node_fs = require("node:fs");
var import_node_path2 = require("node:path");
var import_cross_spawn = (0, import_chunk_KIZ6KU7F.__toESM)((0, import_chunk_VBUYOXLR.require_cross_spawn)(), 1);
var KEPT_CHARACTERS = 64e3;
function shellFor(script) {
  if (process.platform === "win32") {
    const strict = `$ErrorActionPreference = 'stop'
${script}
if (Test-Path variable:LASTEXITCODE) { exit $LASTEXITCODE }`;
    return [(0, import_chunk_RMVYMTRI.findProgram)("pwsh") ?? "powershell", "-EncodedCommand", Buffer.from(strict, "utf16le").toString("base64")];
  }
  const bash = (0, import_chunk_RMVYMTRI.findProgram)("bash");
  return bash ? [bash, "-eo", "pipefail", "-c", script] : ["sh", "-ec", script];
}
async function runScript(script, cwd) {
  const [program, ...args] = shellFor(script);
  const child = (0, import_cross_spawn.default)(program, args, {
    cwd,
    env: (0, import_chunk_RMVYMTRI.stepEnvironment)(),
    detached: process.platform !== "win32",
    stdio: ["ignore", "pipe", "pipe"]
  });
  const streams = [child.stdout, child.stderr].filter((stream) => stream !== null);
  let output = "";
  for (const stream of streams) {
    stream.setEncoding("utf8").on("data", (text) => {
      process.stderr.write(text);
      output = (output + text).slice(-KEPT_CHARACTERS);
    });
  }
  const closed = new Promise((settle) => child.once("close", settle));
  const { code: status } = await (0, import_chunk_HTH2QLZX.catchingSignals)(async (signalled) => {
    const { id, ended } = await (0, import_chunk_RMVYMTRI.started)(child, program);
    const result = await Promise.race([ended, signalled]);
    if (typeof result === "object") return result;
    await (0, import_chunk_24EZD4UY.endGroup)(id, import_chunk_RTC4DEY3.SECOND);
    throw new import_chunk_RTC4DEY3.Problem(`${(0, import_chunk_RTC4DEY3.code)(script)} was stopped by ${result}.`);
  });
  await Promise.race([closed, (0, import_promises.setTimeout)(300, void 0, { ref: false })]);
  for (const stream of streams) stream.destroy();
  return { code: status, output };
}
var CONDITION = /#!?\[cfg\(((?:[\w\s,=()]|"[\w-]*")*)\)\]/g;
var FEATURE = /feature\s*=\s*"([\w-]*)"/g;
var isCargoManifest = (path) => /(?:^|\/)Cargo\.toml$/.test(path);
function featuresIn(manifest) {
  const [table = ""] = /^\[features\][^]*?(?=^\[|$(?![^]))/m.exec(manifest) ?? [];
  return [...table.matchAll(/^([\w-]+)\s*=/gm)].map(([, name = ""]) => name);
}
function withoutConditionsOn(features, source) {
  return source.replace(CONDITION, (attribute, condition) => {
    const rest = condition.replace(FEATURE, (all, name) => features.has(name) ? "" : all);
    return rest !== condition && /^(?:all|any|not|[\s,()])*$/.test(rest) ? "" : attribute;
  });
}
function query(text, ...parts) {
  return String.raw(text, ...parts.map((part) => part instanceof RegExp ? JSON.stringify(part.source) : part));
}
var COLLECTED = /^(?:Test(?!Main$)|Fuzz|Example)(?![a-z])/;
var T = "^(?:t|tb|f|b|c|(?!fmt)[a-z]{1,2}t|\\w+\\.[tT]|\\w+\\.T\\(\\))";
var FAILS = new RegExp(`${T}\\.(?:Errorf?|Fatalf?|Fail|FailNow)$`);
var ASSERTER = /^(?:assert|require|is|qt|Expect|Eventually|Consistently|So)\b|^(?:assert|require|expect)[A-Z]|^(?:s|suite|c|g)\.(?:Assert|Require|Check|Expect|(?:Not?)?(?:Equal|Error|Nil|True|False|Len|Empty|Contains))/;
var BARE_RETURN = /^\{\s*return\s*\}$/;
var go = {
  nestsTests: true,
  // A build constraint has an old spelling and a new one, and a file may have both.
  respell: (source) => /^\/\/go:build /m.test(source) ? source : source.replace(/^\/\/ \+build /m, "//go:build "),
  query: query`
(function_declaration name: (_) @name body: (_) @body) @helper
(method_declaration name: (_) @name body: (_) @body) @helper
(function_declaration name: (_) @name body: (_) @body (#match? @name ${COLLECTED})) @test
(method_declaration name: (_) @name body: (_) @body (#match? @name ${COLLECTED})) @test
(call_expression function: (selector_expression field: (_) @_f)
  arguments: (argument_list . (interpreted_string_literal) @name . (func_literal body: (_) @body)) (#eq? @_f "Run")) @test
(call_expression function: (_) @_f
  arguments: (argument_list . (interpreted_string_literal) @name . (_)) (#eq? @_f "t.Run")) @test
(call_expression function: (identifier) @_f arguments: (argument_list . (_) @name (func_literal body: (_) @body))
  (#match? @_f ${/^[FPX]?(?:It|Specify)$/})) @test
(call_expression function: (identifier) @_f arguments: (argument_list . (_) @name (func_literal body: (_) @body))
  (#match? @_f ${/^[FPX]?(?:Describe|Context|When)$/})) @suite

(call_expression function: (_) @skip
  (#match? @skip ${new RegExp(`${T}\\.Skip(?:f|Now)?$|^Skip$|^[PX](?:It|Specify|Describe|Context|When)$`)}))
(call_expression function: (identifier) @focus (#match? @focus ${/^F(?:It|Specify|Describe|Context|When)$/}))
(call_expression function: (_) @skip.maybe arguments: (argument_list . (identifier) @_t)
  (#eq? @_t "t") (#match? @skip.maybe ${/\b(?:[sS]kip[A-Z]\w*|\w+Skip)$/}))
((comment) @skip.maybe (#match? @skip.maybe "^//go:build "))
((comment) @skip (#match? @skip ${/^\/\/go:build .*(?<!!)\bignore\b/}))

(call_expression function: (_) @asserter (#match? @asserter ${ASSERTER}) (#not-match? @asserter "[.]New$"))
(call_expression function: (identifier) @asserter arguments: (argument_list . (identifier) @_t)
  (#eq? @_t "t") (#match? @asserter "^(check|verify)"))
(call_expression function: (_) @_f (#match? @_f ${FAILS})) @failure
(if_statement condition: (_) @failsIf
  consequence: (block (statement_list (expression_statement (call_expression function: (_) @_f)))) (#match? @_f ${FAILS}))
(call_expression function: (_) @delegate arguments: (argument_list (identifier) @_t) (#eq? @_t "t"))

(statement_list (_) @statement)
[(if_statement) (expression_switch_statement) (type_switch_statement) (select_statement)] @branch
(statement_list (return_statement) @exit) @block
(statement_list (if_statement condition: (true) consequence: (_) @_then) @exit (#match? @_then ${BARE_RETURN})) @block
(block (statement_list (if_statement consequence: (_) @_then) @guard) (#match? @_then ${BARE_RETURN})) @block
(if_statement condition: (false) consequence: (_) @dead)
`
};
var annotated = (names) => new RegExp(`@(?:\\w+\\.)*(?:${names})`);
var TEST = annotated("(?:Test|ParameterizedTest|RepeatedTest|TestFactory|TestTemplate|Theory|Property)\\b");
var ANNOTATION = "[(annotation) (marker_annotation)]";
var PUBLIC_METHOD = query`(method_declaration (modifiers "public") @_own type: (void_type) name: (_) @name body: (_) @body
  (#not-match? @_own ${annotated("After|DataProvider|Factory")})) @test`;
var NEVER_RUNS = annotated("(?:Ignore|Disabled)\\b|Test\\([^]*\\benabled\\s*=\\s*false");
var MAY_NOT_RUN = annotated("(?:Disabled|Enabled)[A-Z]|Test\\([^]*\\benabled\\s*=(?!\\s*true)");
var BARE_RETURN2 = /^\{?\s*return;\s*\}?$/;
var java = {
  nestsTests: false,
  query: query`
(class_declaration name: (_) @name body: (_) @body) @suite
(interface_declaration name: (_) @name body: (_) @body) @suite
(method_declaration name: (_) @name body: (_) @body) @helper
(method_declaration (modifiers ${ANNOTATION} @_a) name: (_) @name body: (_) @body (#match? @_a ${TEST})) @test
; TestNG's @Test on a class makes a test of every public method, and JUnit 3 goes by name.
(class_declaration (modifiers ${ANNOTATION} @_a) body: (class_body ${PUBLIC_METHOD}) (#match? @_a ${TEST}))
(class_declaration superclass: (_) @_base body: (class_body ${PUBLIC_METHOD})
  (#match? @_base "TestCase$") (#match? @name "^test"))
(method_declaration (modifiers ["private" "static"])) @uncollected
(method_declaration (modifiers ${ANNOTATION} @_a) (#match? @_a ${annotated("Before")})) @setup
(method_declaration name: (_) @_name (#eq? @_name "setUp")) @setup

(${ANNOTATION} @skip (#match? @skip ${NEVER_RUNS}))
(${ANNOTATION} @skip.maybe (#match? @skip.maybe ${MAY_NOT_RUN}))
(method_invocation name: (_) @skip.maybe (#match? @skip.maybe ${/^assum(?:e(?:True|False|That|NotNull|NoException)|ingThat)$/}))
((expression_statement) @skip (#match? @skip ${/^(?:\w+\.)*(?:assumeTrue\(false|assumeFalse\(true|Assumptions\.abort\()/}))
(object_creation_expression type: (_) @skip (#match? @skip ${/(?:Skip|TestAborted|AssumptionViolated)Exception$/}))

(assert_statement . (_) @assertion)
(method_invocation name: (_) @asserter (#match? @asserter ${/^(?:assert|verify|expect|andExpect|should)(?:$|[A-Z])/}))
(method_invocation name: (_) @_name (#eq? @_name "fail")) @failure
(element_value_pair key: (_) @_key (#match? @_key "^expected")) @assertion
(throw_statement "throw" @delegate)

; Without a matcher it checks nothing.
(expression_statement (method_invocation name: (_) @_f arguments: (argument_list . (_) .)) (#eq? @_f "assertThat")) @dead
(block (_) @statement)
[(if_statement) (switch_expression) (catch_clause)] @branch
(block (return_statement) @exit) @block
(block (if_statement condition: (_) @_if consequence: (_) @_then) @exit
  (#eq? @_if "(true)") (#match? @_then ${BARE_RETURN2})) @block
(block (if_statement consequence: (_) @_then) @guard (#match? @_then ${BARE_RETURN2})) @block
(if_statement condition: (_) @_if consequence: (_) @dead (#eq? @_if "(false)"))
(try_statement body: (_) @dead (catch_clause) @_catch
  (#match? @_catch ${/^catch\s*\((?:Throwable|AssertionError|Error) \w+\)\s*\{\s*\}$/}))
`
};
var MODIFIERS = "skip|todo|fixme|fail|fails|failing|ignore|only|concurrent|sequential|serial|parallel|shuffle|each|for|prop|skipIf|runIf|todoIf|if";
var MODIFIER = `\\s*\\.(?:${MODIFIERS})\\b`;
var CHAIN = `(?:(?:${MODIFIER})+(?:[(<\`][^]*[)\`](?:${MODIFIER})*)?)?(?<!\\.(?:each|for|prop|\\w+If|if))$`;
var TEST2 = new RegExp(`^(?:(?:t|tap|suite|Deno|QUnit)\\.)?[xf]?(?:it|test|specify)${CHAIN}`);
var SUITE = new RegExp(`^(?:(?:test|t)\\.)?[xf]?(?:describe|context|suite)${CHAIN}`);
var DECLARER = "^(?:\\w+\\.)?(?:it|test|specify|describe|context|suite)(?:(?:\\s*\\.\\w+)*|\\.\\w+If\\([^]*\\))\\s*\\.";
var modifiedBy = (names) => new RegExp(`${DECLARER}(?:${names})\\b`);
var SKIPPED = new RegExp(
  `^x(?:it|test|specify|describe|context)\\b|${modifiedBy("skip|todo|fixme|fail|fails|failing|ignore").source}`
);
var FOCUSED = new RegExp(`^f(?:it|describe|context)\\b|${modifiedBy("only").source}`);
var SKIP_CALL = /^(?:(?:this|t|ctx|context|testInfo)\.(?:skip|todo|fixme)|skip|pending)$/;
var ASSERTER2 = /^(?:assert|expect|should)(?:$|[A-Z_])|^(?:ok|(?:not)?(?:[dD]eep)?(?:[sS]trict)?[eE]qual|throws|rejects)$/;
var NOT_A_CHECK = /^(?:test|plan|end|skip|todo|log|comment|diagnostic|teardown|timeout|mock|before\w*|after\w*|pass)$/;
var CALLBACK = "[(arrow_function body: (_) @body) (function_expression body: (_) @body)]";
var RUNNABLE = "[(arrow_function) (function_expression) (identifier) (call_expression)]";
var TITLE = "[(string) (template_string) (binary_expression)]";
var BARE_RETURN3 = /^\{?\s*return(?: (?:undefined|done\(\)|t\.end\(\)))?;?\s*\}?$/;
var javascript = {
  nestsTests: true,
  query: query`
(call_expression function: (_) @_f arguments: (arguments . (_) @name ${CALLBACK}) (#match? @_f ${TEST2})) @test
(call_expression function: (_) @_f arguments: (arguments . ${TITLE} @name) (#match? @_f ${TEST2})) @test
(call_expression function: (member_expression object: (identifier) property: (_) @_f)
  arguments: (arguments . ${TITLE} @name ${CALLBACK}) (#eq? @_f "test")) @test
(call_expression function: (_) @_f arguments: (arguments . (_) @name ${CALLBACK}) (#match? @_f ${SUITE})) @suite
(call_expression function: (identifier) @_f arguments: (arguments . (string) . ) (#match? @_f ${/^(?:it|test|specify)$/})) @skip
(function_declaration name: (_) @name body: (_) @body) @helper
(variable_declarator name: (identifier) @name value: ${CALLBACK}) @helper

(call_expression function: (_) @_f arguments: (arguments . (_) ${RUNNABLE}) (#match? @_f ${SKIPPED})) @skip
(call_expression function: (_) @_f arguments: (arguments . ${TITLE} .) (#match? @_f ${SKIPPED})) @skip
(call_expression function: (_) @_f arguments: (arguments) @_a
  (#match? @_f ${/^test\.(?:skip|fixme|fail)$/}) (#match? @_a ${/^\((?:true)?\)$/})) @skip
(call_expression function: (_) @_f (#match? @_f ${modifiedBy("skip|fixme|skipIf|runIf|todoIf|if")})) @skip.maybe
(call_expression function: (_) @_f arguments: (arguments) @_a
  (#match? @_f ${SKIP_CALL}) (#match? @_a ${/^\(\s*[)'"`]/})) @skip
(call_expression function: (_) @_f (#match? @_f ${FOCUSED})) @focus
${option("skip|todo|fails", "[(true) (string)]", "@skip")}
${option("skip|todo|fails", '(_) @_value (#not-match? @_value "^(false|undefined)$")', "@skip.maybe")}
${option("only", "(true)", "@focus")}

(call_expression function: [(identifier) @asserter (member_expression property: (_) @asserter)]
  (#match? @asserter ${ASSERTER2}))
(member_expression object: (identifier) @asserter (#match? @asserter ${/^(?:assert|should)$/}))
(member_expression property: (_) @asserter (#match? @asserter ${/^(?:should|assert|soft)$/}))
(call_expression function: (member_expression object: (identifier) @asserter property: (_) @_method)
  (#eq? @asserter "t") (#not-match? @_method ${NOT_A_CHECK}))
(throw_statement "throw" @delegate)
(arguments (identifier) @delegate (#match? @delegate ${/^(?:done|t)$/}))

(call_expression function: (_) @_f (#match? @_f ${/^(?:t\.plan|expect\.(?:assertions|hasAssertions))$/})) @dead
; Without a matcher it checks nothing.
(expression_statement (call_expression function: (identifier) @_f) (#eq? @_f "expect")) @dead
(statement_block (_) @statement)
(arrow_function body: (_) @statement)
[(if_statement) (switch_statement) (catch_clause) (ternary_expression)] @branch
(statement_block (return_statement) @exit) @block
(statement_block (if_statement condition: (_) @_if consequence: (_) @_then) @exit
  (#match? @_if ${/^\((?:true|1)\)$/}) (#match? @_then ${BARE_RETURN3})) @block
(statement_block (if_statement consequence: (_) @_then) @guard (#match? @_then ${BARE_RETURN3})) @block
(if_statement condition: (_) @_if consequence: (_) @dead (#match? @_if ${/^\((?:false|0)\)$/}))
(try_statement body: (_) @dead handler: (catch_clause body: (_) @_catch)
  (#not-match? @_catch ${/throw|assert|expect|should|done|reject|fail|\bt\.|=/}))
`
};
function option(keys, value, capture) {
  return query`(call_expression function: (_) @_f
    arguments: (arguments (object (pair key: (_) @_key value: ${value}) ${capture}))
    (#match? @_key ${new RegExp(`^(?:${keys})$`)}) (#match? @_f ${new RegExp(`${TEST2.source}|${SUITE.source}`)}))`;
}
var SET_UP = /^(?:setUp|asyncSetUp|setUpClass|setUpModule|setup|setup_(?:method|class|function|module))$/;
var NEVER_RUNS2 = /^@(?:\w+\.)*(?:skip|expectedFailure)\b/;
var called = (capture) => `(call function: [(identifier) ${capture} (attribute attribute: (_) ${capture})])`;
var python = {
  nestsTests: false,
  query: query`
(function_definition name: (_) @name body: (_) @body) @helper
(function_definition name: (_) @name body: (_) @body (#match? @name "^test")) @test
(function_definition name: (_) @name (#match? @name ${SET_UP})) @setup
(decorated_definition (decorator) @_d definition: (_) @uncollected (#match? @_d ${/^@[\w.]*fixture\b/}))
(decorated_definition (decorator) @_d definition: (_) @setup (#match? @_d ${/autouse\s*=\s*True/}))
(class_definition name: (_) @name body: (_) @body) @helper
(class_definition name: (_) @name body: (_) @body (#match? @name ${/^Test|^Base|Mixin$/})) @suite
(class_definition name: (_) @name superclasses: (_) @_bases body: (_) @body
  (#not-match? @_bases ${/^\(\s*(?:object)?\s*\)$/})) @suite
(class_definition superclasses: (argument_list (identifier) @inherited))
(decorator) @prefix
(module (expression_statement (assignment left: (identifier) @name right: (_) @body) @helper)
  (#not-eq? @name "pytestmark") (#match? @body ${/^(?:pytest\.mark|mark|unittest)\./}))

((decorator) @skip (#match? @skip ${NEVER_RUNS2}))
((decorator) @skip.maybe (#match? @skip.maybe ${/^@(?:\w+\.)*(?:skip|xfail)/}) (#not-match? @skip.maybe "mark[.]"))
((attribute) @skip.maybe (#match? @skip.maybe ${/^(?:pytest\.)?mark\.(?:skip|skipif|xfail)$/}))
(call function: (_) @skip (#match? @skip ${/^(?:pytest\.(?:skip|xfail)|\w+\.skipTest)$/}))
(call function: (_) @skip.maybe (#match? @skip.maybe ${/^(?:pytest\.)?importorskip$/}))
((raise_statement) @skip (#match? @skip ${/^raise (?:\w+\.)*SkipTest/}))
(assignment left: (_) @_left right: (false) (#eq? @_left "__test__")) @skip

(assert_statement . (_) @assertion)
(${called("@asserter")} (#match? @asserter ${/^_?(?:assert|fail(?:If|Unless))|^(?:raises|warns|deprecated_call|expect)$/}))
(call function: (_) @_f (#match? @_f ${/^(?:self|pytest)\.fail$/})) @failure
(raise_statement "raise" @delegate)

; Docstrings, and the labels of a table.
(expression_statement . (string) .) @dead
(call function: (_) @_f arguments: (argument_list . (_) @dead) (#match? @_f "parametrize$"))
(decorator (call arguments: (argument_list (keyword_argument name: (_) @_key) @dead)) (#eq? @_key "ids"))
; A mark on one row does not skip the test.
((keyword_argument name: (_) @_key) @dead (#eq? @_key "marks"))
(block (_) @statement)
[(if_statement) (except_clause) (match_statement)] @branch
(block (return_statement) @exit) @block
(block (if_statement condition: (true) consequence: (block (return_statement))) @exit) @block
(block (if_statement consequence: (_) @_then) @guard (#match? @_then ${/^return(?: None)?$/})) @block
(if_statement condition: (_) @_if consequence: (_) @dead (#match? @_if ${/^(?:False|0)$/}))
(try_statement body: (_) @dead (except_clause) @_except
  (#match? @_except ${/^except(?: (?:AssertionError|(?:Base)?Exception)(?: as \w+)?)?:\s*(?:pass|return|\.\.\.)\s*$/}))
`
};
var TEST3 = /^(?:[xf]?(?:it|its|specify|example|scenario)|test|should|skip|pending)$/;
var SUITE2 = /^[xf]?(?:describe|context|feature|shared_examples|shared_examples_for)$/;
var DECLARER2 = new RegExp(`${TEST3.source}|${SUITE2.source}`);
var SKIP_CALL2 = /^(?:skip|pending|omit|pend)$/;
var ASSERTER3 = /^(?:assert|refute|must|wont|should|expect)(?:$|_)|^(?:is_expected|expects)$/;
var BLOCKS = ["body_statement", "block_body", "then", "else"];
var inBlock = (pattern) => `[${BLOCKS.map((block) => `(${block} ${pattern})`).join(" ")}]`;
var metadata = (pattern, capture) => query`(call method: (_) @_f arguments: (argument_list (_) [(simple_symbol) (pair)] ${capture}) block: (_)
    (#match? @_f ${DECLARER2}) (#match? ${capture} ${pattern}))`;
var ruby = {
  nestsTests: true,
  query: query`
(call !receiver method: (_) @_f arguments: (argument_list . (_) @name) block: (_) @body (#match? @_f ${TEST3})) @test
(call !receiver method: (_) @_f !arguments block: (_) @body (#match? @_f ${TEST3})) @test
(call !receiver method: (_) @_f arguments: (argument_list . (string) @name) !block (#match? @_f "^x?(it|specify)$")) @test @skip
(call method: (_) @_f arguments: (argument_list . (_) @name) block: (_) @body (#match? @_f ${SUITE2})) @suite
(class name: (_) @name) @suite
(method name: (_) @name) @helper
(method name: (_) @name (#match? @name "^test_")) @test
(method name: (_) @name (#eq? @name "setup")) @setup

(call method: (_) @skip block: (_) (#match? @skip ${/^x(?:it|specify|example|scenario|describe|context|feature)$/}))
(call method: (_) @focus block: (_) (#match? @focus ${/^f(?:it|specify|example|scenario|describe|context|feature)$/}))
(call !receiver method: (_) @skip (#match? @skip ${SKIP_CALL2}))
(${inBlock("(identifier) @skip")} (#match? @skip ${SKIP_CALL2}))
([(if_modifier body: (identifier) @skip) (unless_modifier body: (identifier) @skip)] (#match? @skip ${SKIP_CALL2}))
${metadata(/^:(?:skip|pending)$|^:?(?:skip|pending)(?::|\s*=>)\s*(?:true|['"])/, "@skip")}
${metadata(/^:?(?:skip|pending|if|unless)(?::|\s*=>)(?!\s*(?:false|nil))/, "@skip.maybe")}
${metadata(/^:focus$|^:?focus(?::|\s*=>)\s*true/, "@focus")}

(call method: (_) @asserter (#match? @asserter ${ASSERTER3}))
(call receiver: (identifier) @asserter (#eq? @asserter "is_expected"))
(call method: (_) @_f (#eq? @_f "flunk")) @failure
(call method: (_) @delegate (#match? @delegate ${/^(?:raise|fail|verify\w*)$/}))

${inBlock("(_) @statement")}
[(if) (unless) (if_modifier) (unless_modifier) (case) (rescue)] @branch
${inBlock("[(return) (next)] @exit")} @block
(body_statement (if_modifier body: [(return) (next)] condition: (true)) @exit) @block
(body_statement [(if_modifier body: (_) @_then) (unless_modifier body: (_) @_then)] @guard
  (#match? @_then "^(return|next)$")) @block
[(if condition: (false) consequence: (_) @dead) (if_modifier body: (_) @dead condition: (false))]
`
};
var TEST4 = /^(?:::)?(?:\w+::)*(?:test|\w+_test|rstest|test_case|quickcheck|proptest)(?:\(|$)/;
var NEVER_RUNS3 = /^ignore\b|^cfg\((?:false|FALSE|any\(\)|not\(test\))\)$/;
var MAY_NOT_RUN2 = /^cfg_attr\([^]*,\s*ignore\b|^cfg\((?!test\)$)/;
var BARE_RETURN4 = /^\{\s*return(?: Ok\(\(\)\))?;?\s*\}$/;
var rust = {
  nestsTests: false,
  // A macro may have a primitive type's name, as snapbox's `str!` does.
  respell: (source) => source.replace(/\b(str|char|bool|[uif]\d+)!(?=\s*[[({])/g, "$1_!"),
  query: query`
(function_item name: (_) @name body: (_) @body) @helper
(macro_definition name: (_) @name) @helper
(mod_item name: (_) @name body: (_) @body) @suite
(attribute_item) @prefix
((attribute) @declares (#match? @declares ${TEST4}))
; The grammar leaves a macro's content as bare tokens, as in proptest! { #[test] fn a(…) { … } }.
(token_tree (token_tree) @_test . "fn" . (identifier) @name . (token_tree) . (token_tree) @body @test
  (#match? @_test ${/^\[(?:\w+::)*test\]$/}))

((attribute) @skip (#match? @skip ${NEVER_RUNS3}))
((attribute) @skip.maybe (#match? @skip.maybe ${MAY_NOT_RUN2}))

(macro_invocation macro: (_) @asserter (#match? @asserter ${/assert/}))
(token_tree (identifier) @asserter (#match? @asserter ${/^(?:prop_|debug_)?assert/}))
(call_expression function: [
  (identifier) @asserter (field_expression field: (_) @asserter) (scoped_identifier name: (_) @asserter)]
  (#match? @asserter ${/^assert/}))
((attribute) @assertion (#match? @assertion ${/^should_panic/}))
(macro_invocation macro: (_) @delegate (#match? @delegate ${/^(?:panic|unreachable)$/}))
(field_expression field: (_) @delegate (#match? @delegate ${/^(?:unwrap|expect)(?:_err)?$/}))
(try_expression "?" @delegate)

(block (_) @statement)
[(if_expression) (match_expression)] @branch
(block (expression_statement (return_expression)) @exit) @block
(block (expression_statement (if_expression condition: (_) @_if consequence: (_) @_then)) @exit
  (#eq? @_if "true") (#match? @_then ${BARE_RETURN4})) @block
(block (expression_statement (if_expression consequence: (_) @_then)) @guard (#match? @_then ${BARE_RETURN4})) @block
(if_expression condition: (_) @_if consequence: (_) @dead (#eq? @_if "false"))
`
};
var LAYOUTS = [
  {
    extension: /^[cm]?[jt]sx?$/,
    names: /(?:^|[._-])(?:test|spec)$|\.(?:cy|e2e)$|^test-|Spec$/,
    folders: /\/(?:__tests__|test)\//,
    possibleFolders: /\/(?:tests|specs?|e2e)\//,
    language: javascript
  },
  { extension: /^py$/, names: /^test_|_test$|^tests$/, possibleFolders: /\/tests?\//, language: python },
  { extension: /^go$/, names: /^[^_.].*_test$/, language: go },
  { extension: /^rs$/, names: /^/, mentions: /#\s*\[[^\]]{0,80}(?:test|quickcheck)/, language: rust },
  {
    extension: /^java$/,
    names: /^Test|(?:Tests?|TestCase|IT)$/,
    possibleFolders: /\/(?:tests?|\w+Test)\//,
    language: java
  },
  { extension: /^rb$/, names: /_(?:spec|test)$|^(?:spec|test)_/, possibleFolders: /\/(?:spec|test)\//, language: ruby }
];
var NOT_OURS = /\/(?:node_modules|vendor|testdata|__fixtures__|(?:tests?|spec|__tests__)\/fixtures)\//;
var GRAMMARS = [
  [/^[cm]?jsx?$/, ["javascript", "tsx"]],
  [/^[cm]?ts$/, ["typescript"]],
  [/^[cm]?tsx$/, ["tsx"]],
  [/^py$/, ["python"]],
  [/^go$/, ["go"]],
  [/^rs$/, ["rust"]],
  [/^java$/, ["java"]],
  [/^rb$/, ["ruby"]]
];
function layoutOf(path) {
  const slash = path.lastIndexOf("/") + 1;
  const dot = path.lastIndexOf(".");
  const [folder, name, extension] = [`/${path.slice(0, slash)}`, path.slice(slash, dot), path.slice(dot + 1)];
  const layout = dot > slash && LAYOUTS.find((candidate) => candidate.extension.test(extension));
  if (!layout || NOT_OURS.test(folder)) return void 0;
  const isCollected = layout.names.test(name) || layout.folders?.test(folder) === true;
  if (!isCollected && !layout.possibleFolders?.test(folder)) return void 0;
  const grammars2 = GRAMMARS.flatMap(([pattern, names]) => pattern.test(extension) ? names : []);
  return { language: layout.language, mentions: layout.mentions, grammars: grammars2, isCollected };
}
function isCode(path) {
  const extension = path.slice(path.lastIndexOf(".") + 1);
  if (extension === "rs") return !/(?:^|\/)tests(?:\/|\.rs$)/.test(path);
  return !layoutOf(path) && LAYOUTS.some((layout) => layout.extension.test(extension));
}
var contains = (outer, inner) => outer.start <= inner.start && inner.end <= outer.end;
function firstFrom(sorted, offset) {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = low + high >> 1;
    if ((sorted[middle]?.start ?? offset) < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}
var outerFirst = (a, b) => a.start - b.start || b.end - a.end;
function innermostOf(spans) {
  const sorted = spans.toSorted(outerFirst);
  const parents = /* @__PURE__ */ new Map();
  const climb = (from, span) => {
    let found = from;
    while (found && !contains(found, span)) found = parents.get(found);
    return found;
  };
  for (const [index, span] of sorted.entries()) parents.set(span, climb(sorted[index - 1], span));
  return (span) => climb(sorted[firstFrom(sorted, span.start + 1) - 1], span);
}
var captured = ({ matches }, name) => matches.flatMap((match) => match[name] ?? []);
var UNNAMED = "(unnamed)";
var LONGEST_NAME = 300;
var CAPTURES = ["helper", "suite", "test", "uncollected", "setup"];
function nameAt({ tokens }, span) {
  const parts = tokens.slice(firstFrom(tokens, span.start), firstFrom(tokens, span.end));
  const isSum = parts.some(({ kind, text }) => kind === "other" && text === "+");
  const spelt = ({ kind, text }) => isSum && kind === "other" ? `\${${text}}` : text;
  const name = parts.map(spelt).join("").replace(/\$\{\+\}|\}\$\{(?!\+\})/g, "");
  return name.slice(0, LONGEST_NAME);
}
function capturedDeclarations(syntax) {
  const byNode = /* @__PURE__ */ new Map();
  for (const capture of CAPTURES) {
    for (const { [capture]: span, name, body } of syntax.matches) {
      if (!span) continue;
      const key = `${span.start} ${span.end}`;
      const known2 = byNode.get(key);
      const nameSpan = name ?? known2?.nameSpan;
      byNode.set(key, {
        ...span,
        kind: capture === "uncollected" ? "helper" : capture,
        name: nameSpan ? nameAt(syntax, nameSpan) : UNNAMED,
        nameSpan,
        body: body ?? known2?.body
      });
    }
  }
  return [...byNode.values()].filter(({ kind }) => kind !== "setup");
}
function extendOverPrefixes(syntax, declarations) {
  const { tokens } = syntax;
  const byNextToken = new Map(captured(syntax, "prefix").map((span) => [firstFrom(tokens, span.end), span]));
  for (const declaration of declarations) {
    const before = () => byNextToken.get(firstFrom(tokens, declaration.start));
    for (let prefix = before(); prefix; prefix = before()) declaration.start = prefix.start;
  }
}
function declarationsIn(syntax, language) {
  const found = capturedDeclarations(syntax);
  extendOverPrefixes(syntax, found);
  const around = innermostOf(found);
  for (const mark of captured(syntax, "declares")) {
    const declaration = around(mark);
    if (declaration?.kind === "helper") declaration.kind = "test";
  }
  const inherited = new Set(captured(syntax, "inherited").map((span) => nameAt(syntax, span)));
  const file = { kind: "suite", name: "", start: 0, end: Infinity };
  const kept = [file];
  let outer = file;
  for (const declaration of found.sort(outerFirst)) {
    while (outer.outer && !contains(outer, declaration)) outer = outer.outer;
    if (outer.kind !== "suite" && (declaration.kind === "helper" || !language.nestsTests)) continue;
    if (declaration.kind === "helper" && inherited.has(declaration.name)) declaration.kind = "suite";
    declaration.outer = outer;
    kept.push(outer = declaration);
  }
  return kept;
}
var WORD = /^[\p{L}_$@][\p{L}\d_$]*[?!]?$/u;
var OPERATOR = /^(?:[-+*/%<>]|[<>]=|in)$/;
var NOTHING = /^(?:null|nil|none|undefined)$/i;
var BOOLEAN = /^(?:true|false)$/i;
var CONSTANT = /^[A-Z][A-Z\d_]+$|(?:Error|Exception|Warning)$|^Err[A-Z]/;
var NEGATION = /^(?:not|no|ne|false|falsy|falsey|refute|wont|never)$/;
var FILLER = /^(?:assert|asserts|assertions?|expect|expected|require|should|must|to|be|is|that|equals?|eql?|strict|deep|same|true|truthy|ok|has|have|been|t|self|this|await|async|return|pytest|assume)$/;
var isWord = ({ kind, text }) => kind === "other" && WORD.test(text);
var partsOf = (name) => name.split(/[^\p{L}\d]|(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/u).filter((part) => part !== "").map((part) => part.toLowerCase());
function meaningOf(word) {
  const parts = partsOf(word);
  const [first = ""] = parts;
  if (!FILLER.test(first) && !NEGATION.test(first)) return word;
  return parts.filter((part) => !FILLER.test(part) && !NEGATION.test(part)).join("_");
}
function termsOf(tokens) {
  const terms = { values: [], names: /* @__PURE__ */ new Set(), variables: /* @__PURE__ */ new Set() };
  for (const [index, token] of tokens.entries()) {
    const { kind, text } = token;
    if (kind !== "other") terms.values.push(text);
    else if (OPERATOR.test(text)) terms.names.add(text);
    else if (BOOLEAN.test(text)) terms.values.push(text.toLowerCase());
    else if (isWord(token)) {
      const [previous = "", next = ""] = [tokens[index - 1]?.text, tokens[index + 1]?.text];
      const [isMember, isCalled] = [/^(?:[?&]?\.|::)$/.test(previous), /^[(!]$/.test(next)];
      const isQualifier = /^(?:\.|::)$/.test(next);
      const meaning = meaningOf(text);
      if (NOTHING.test(meaning)) terms.values.push(meaning.toLowerCase());
      else if (!isCalled && (CONSTANT.test(text) || isMember && !isQualifier && /^[A-Z]/.test(text)))
        terms.values.push(text);
      else if (isMember || isCalled || /^[A-Z]|^(?:be|have|raise|assert|refute)_/.test(text) || /^[:=]$/.test(next)) {
        if (meaning !== "" && (next !== "=" || isMember || /^[(,]$/.test(previous))) terms.names.add(meaning);
      } else if (meaning !== "" || text === "expected") terms.variables.add(text);
    }
  }
  return terms;
}
function assertionOf(tokens, inverted) {
  const negations = tokens.flatMap((token, index) => {
    if (isWord(token)) return partsOf(token.text).filter((part) => NEGATION.test(part));
    const isMacro = token.text === "!" && /^(?:\w*assert\w*|vec|matches|format|json)$/.test(tokens[index - 1]?.text ?? "");
    return token.kind === "other" && /^!=*$/.test(token.text) && !isMacro ? [token.text] : [];
  });
  const terms = termsOf(tokens);
  const values = terms.values.filter((value) => !BOOLEAN.test(value));
  return { ...terms, values, negated: negations.length % 2 === 1 !== inverted };
}
function isVacuous(tokens) {
  const { names, variables, values } = termsOf(tokens);
  if (names.size > 0) return false;
  const mentions = tokens.filter(({ kind, text }) => kind === "other" && variables.has(text));
  if (variables.size > 0) return variables.size === 1 && values.length === 0 && mentions.length === 2;
  const literals = tokens.filter(({ kind, text }) => kind !== "other" || BOOLEAN.test(text));
  const words = tokens.filter((token) => isWord(token) && values.includes(token.text) && !BOOLEAN.test(token.text));
  const isPlain = !tokens.some(({ kind, text }) => kind === "string" && /[$#]?\{/.test(text));
  const falses = tokens.filter(({ text }) => /^false$/i.test(text));
  return literals.length > 0 && words.length === 0 && isPlain && !(falses.length === 1 && assertionOf(tokens, false).negated);
}
var ALWAYS = Infinity;
var at = ({ start }) => ({ start, end: start + 1 });
var distinct = (spans) => [...new Map(spans.map((it) => [`${it.start} ${it.end}`, it])).values()];
function unreachable(syntax) {
  const afterExits = syntax.matches.flatMap(
    ({ exit, block }) => exit && block && exit.end < block.end ? { start: exit.end, end: block.end } : []
  );
  return [...afterExits, ...captured(syntax, "dead")];
}
function checksIn(syntax) {
  const statementAround = innermostOf(captured(syntax, "statement"));
  const statements = captured(syntax, "asserter").map((name) => statementAround(name) ?? name);
  return [
    ...distinct([...captured(syntax, "assertion"), ...statements]).map((span) => [span, false]),
    ...distinct(captured(syntax, "failsIf")).map((span) => [span, true])
  ];
}
function countSkips(syntax, scopeOf, isLive, checks2) {
  const branchAround = innermostOf(captured(syntax, "branch"));
  const prefixAround = innermostOf(captured(syntax, "prefix"));
  const applies = (span) => {
    const { kind, nameSpan } = scopeOf(span);
    if (!isLive(span)) return false;
    return !prefixAround(span) || kind !== "helper" && span.start < (nameSpan?.start ?? 0);
  };
  const sure = distinct(captured(syntax, "skip")).filter(applies);
  const sureAround = innermostOf(sure);
  for (const span of sure) {
    const [scope, branch] = [scopeOf(span), branchAround(span)];
    scope.skips += branch && contains(scope, branch) ? 1 : ALWAYS;
  }
  for (const span of distinct(captured(syntax, "skip.maybe")).filter(applies)) {
    if (sureAround(span)?.start !== span.start) scopeOf(span).skips++;
  }
  for (const { guard, block, exit } of syntax.matches) {
    if (!guard || !block || exit) continue;
    const scope = scopeOf(guard);
    const [first, firstOfBody] = [block, scope.body ?? scope].map(({ start }) => firstFrom(syntax.tokens, start));
    const isOutermost = (first ?? 0) - (firstOfBody ?? 0) <= (scope.body ? 1 : 2);
    const nextCheck = checks2[firstFrom(checks2, scope.start)];
    if (scope.kind === "test" && isOutermost && (!nextCheck || nextCheck.start > guard.end)) scope.skips++;
  }
}
function outlineOf(syntax, language) {
  const scopes = /* @__PURE__ */ new Map();
  const open = (declaration) => {
    const empty = { tokens: [], assertions: [], delegates: [], skips: 0, focused: false, hasError: false };
    const scope = { ...declaration, ...empty, outer: scopes.get(declaration.outer) };
    scopes.set(declaration, scope);
    return scope;
  };
  const [root, ...declarations] = declarationsIn(syntax, language);
  const file = open(root);
  const around = innermostOf(declarations.map(open));
  const scopeOf = (span) => around(span) ?? file;
  const tokensIn = ({ start, end }) => syntax.tokens.slice(firstFrom(syntax.tokens, start), firstFrom(syntax.tokens, end));
  const deadAround = innermostOf(unreachable(syntax));
  const isLive = (span) => {
    const dead = deadAround(span);
    return !dead || scopeOf(span).kind === "helper" && !contains(scopeOf(span), dead);
  };
  const failures = captured(syntax, "failure").filter(isLive);
  const failureAround = innermostOf(failures);
  for (const token of syntax.tokens) {
    const [span, scope] = [at(token), scopeOf(at(token))];
    const isName = scope.nameSpan && contains(scope.nameSpan, span);
    const isMessage = token.kind === "string" && failureAround(span);
    if (!isName && !isMessage && isLive(span)) scope.tokens.push(token);
  }
  const checks2 = checksIn(syntax).filter(([span]) => isLive(span));
  for (const [span, inverted] of checks2) {
    const tokens = tokensIn(span);
    if (!isVacuous(tokens)) scopeOf(span).assertions.push(assertionOf(tokens, inverted));
  }
  for (const span of failures) scopeOf(span).assertions.push(assertionOf([], false));
  for (const span of captured(syntax, "delegate").filter(isLive)) {
    scopeOf(span).delegates.push(tokensIn(span).at(-1)?.text ?? "");
  }
  countSkips(
    syntax,
    scopeOf,
    isLive,
    [...checks2.map(([span]) => span), ...failures].sort((a, b) => a.start - b.start)
  );
  for (const span of captured(syntax, "focus")) scopeOf(span).focused = true;
  for (const span of syntax.errors) scopeOf(span).hasError = true;
  for (const scope of scopes.values()) if (scope.kind === "test" && !isLive(scope)) scope.skips = ALWAYS;
  return [...scopes.values()];
}
var PUNCTUATION = /^(?:[()[\]{},;.:]|=>|do|end|function|async)$/;
var LONGEST_TITLE = 300;
var MOST_HELPERS = 40;
var titleOf = (suite, name) => suite === "" ? name : `${suite} > ${name}`;
function lineOf(scope) {
  const line = [];
  for (let next = scope; next; next = next.outer) line.push(next);
  return line;
}
var folderOf = ({ path }) => path.slice(0, path.lastIndexOf("/") + 1);
function helpersByName(files) {
  const helpers = /* @__PURE__ */ new Map();
  for (const scope of files.flatMap(({ scopes }) => scopes).filter(({ kind }) => kind === "helper")) {
    const namesakes = helpers.get(scope.name);
    if (namesakes) namesakes.push(scope);
    else helpers.set(scope.name, [scope]);
  }
  return helpers;
}
function helpersOf(test, find) {
  const reached = /* @__PURE__ */ new Set([test]);
  for (const { tokens } of reached) {
    for (const { text } of tokens)
      for (const helper of find(text)) if (reached.size < MOST_HELPERS) reached.add(helper);
  }
  return [...reached].slice(1);
}
function bodyOf({ tokens, body, nameSpan }) {
  const from = body?.start ?? nameSpan?.end ?? 0;
  return tokens.filter(({ kind, text, start }) => start >= from && (kind !== "other" || !PUNCTUATION.test(text))).map(({ text }) => text);
}
function testsIn(files) {
  const everywhere = helpersByName(files);
  const folders = new Map(files.flatMap((file) => file.scopes.map((scope) => [scope, folderOf(file)])));
  return files.flatMap((file) => {
    const here = helpersByName([file]);
    const hasFocus = file.scopes.some(({ focused }) => focused);
    const tests = /* @__PURE__ */ new Map();
    for (const scope of file.scopes.filter(({ kind }) => kind === "test")) {
      const line = lineOf(scope);
      const helpers = helpersOf(scope, (name) => here.get(name) ?? everywhere.get(name) ?? []);
      const hasSkippingHelper = helpers.some((helper) => helper.skips > 0 && folders.get(helper) === folderOf(file));
      const skips = line.reduce((sum, { skips: skips2 }) => sum + skips2, hasSkippingHelper ? 1 : 0);
      const suites = line.slice(1, -1).filter(({ kind }) => kind !== "helper");
      const test = {
        path: file.path,
        suite: suites.reduceRight((title, { name }) => titleOf(title, name), "").slice(-LONGEST_TITLE),
        name: scope.name,
        body: bodyOf(scope),
        skips: hasFocus && !line.some(({ focused }) => focused) ? ALWAYS : skips,
        hasError: scope.hasError,
        scope,
        nested: [],
        helpers
      };
      for (const outer of line) tests.get(outer)?.nested.push(test);
      tests.set(scope, test);
    }
    return [...tests.values()];
  });
}
var allAssertions = (test) => [test, ...test.nested].flatMap(({ scope, helpers }) => [scope, ...helpers].flatMap(({ assertions }) => assertions));
var known = /* @__PURE__ */ new WeakMap();
function termsIn(scope) {
  const terms = known.get(scope) ?? termsOf(scope.tokens);
  known.set(scope, terms);
  return terms;
}
function wordsIn({ tokens, body, nameSpan }) {
  const from = body?.start ?? nameSpan?.end ?? 0;
  return new Set(tokens.filter((token) => token.start >= from && isWord(token)).map(({ text }) => text));
}
var wordsOf = (text) => new Set(text.match(/[\p{L}_$][\p{L}\d_$]*/gu));
function wordsDropped(before, after) {
  const kept = wordsOf(after);
  return [...wordsOf(before)].filter((word) => !kept.has(word));
}
var scopesOf = (files) => files.flatMap(({ scopes }) => scopes);
function termsAmong(scopes) {
  const terms = scopes.flatMap((scope) => {
    const { names, values, variables } = termsIn(scope);
    return [...names, ...values, ...variables, ...scope.kind === "helper" ? [scope.name] : []];
  });
  return new Set(terms);
}
function retirement(before, after, dropped) {
  const aroundTests = termsAmong(scopesOf(before).filter(({ kind }) => kind !== "test"));
  const remaining = termsAmong(scopesOf(after));
  return (pairs) => {
    const retired = /* @__PURE__ */ new Set();
    for (const [old, now] of pairs) {
      const [was, is] = [termsIn(old.scope), termsAmong([now.scope])];
      for (const term of [...was.names, ...was.values]) if (!is.has(term)) retired.add(term);
    }
    const isGone = (term) => aroundTests.has(term) || dropped.has(term.replace(/[?!]$/, ""));
    return (term) => retired.has(term) || !remaining.has(term) && isGone(term);
  };
}
var JS_SETTING = /\b(?:test(?:Match|Regex|Dir|Ignore|NamePattern|PathIgnorePatterns|PathPattern)|modulePathIgnorePatterns|roots|rootDir|projects|passWithNoTests|include|exclude|ignore|spec|files|extensions?|recursive|f?grep|grepInvert|invert|(?:excludeS|s)pecPattern|spec_files|spec_dir)\b/;
var RUNS_TESTS = /\b(?:pytest|py\.test|unittest|jest|vitest|mocha|rspec|nextest|gotestsum|playwright test|node .*--test|(?:go|cargo|npm|pnpm|yarn|bun|deno|rake|rails|mvnw?|gradlew?)\b.* (?:test|spec|verify|check))\b(?![-_=<>~@/.])/;
var CONFIGS = [
  {
    file: /^(?:(?:jest|vitest|playwright|cypress|ava|karma|wdio)\.(?:[\w-]+\.)*(?:config|conf|workspace)\..*|\.mocharc.*|mocha\.opts|jasmine\.json|\.taprc)$/,
    setting: JS_SETTING
  },
  { file: /^vite\.config\./, parts: /^([ \t]*)test:[^]*?^\1\}/gm, setting: JS_SETTING },
  { file: /^package\.json$/, parts: /^([ \t]*)"(?:jest|mocha|ava|tap)":\s*\{[^]*?^\1\}/gm, setting: JS_SETTING },
  { file: /^package\.json$/, setting: /^\s*"(?:test|unit)(?::[^"]*)?":\s*"|"scripts":\s*\{.*"test":/ },
  {
    file: /^(?:\.?pytest\.(?:ini|toml)|pyproject\.toml|setup\.cfg|tox\.ini)$/,
    parts: /^\[(?:tool[.:])?pytest\b[^]*?(?=^\[|$(?![^]))/gm,
    setting: /^\s*(?:addopts|testpaths|norecursedirs|python_(?:files|classes|functions))\b/
  },
  {
    file: /^conftest\.py$/,
    setting: /\b(?:collect_ignore(?:_glob)?|pytest_(?:ignore_collect|collection_modifyitems|runtest_setup))\b/
  },
  {
    file: /^\.rspec$/,
    setting: /(?:^|\s)(?:--(?:tag|(?:exclude-)?pattern|example\S*|default-path|dry-run)|-[tPeE])\b/
  },
  { file: /^(?:spec|rails|test)_helper\.rb$/, setting: /\.(?:filter_run\w*|(?:exclude_)?pattern|\w+clusion_filter)\b/ },
  { file: /^Rakefile$/, setting: /\.(?:test_files|(?:exclude_)?pattern|rspec_opts)\b/ },
  { file: /^Cargo\.toml$/, setting: /^\s*(?:(?:test|doctest|harness|autotests)\s*=|default-members\b)/ },
  { file: /^nextest\.toml$/, setting: /\bdefault-filter\b/ },
  { file: /^pom\.xml$/, setting: /<(?:skip(?:Tests|ITs)|maven\.test\.(?:skip|failure\.ignore))>/ },
  {
    file: /^pom\.xml$/,
    parts: /<artifactId>maven-(?:surefire|failsafe)-plugin<[^]*?(?:<\/plugin>|$)/g,
    setting: /<(?:skip\w*|(?:in|ex)cludes?(?:File)?|(?:excludedG|g)roups|test|testFailureIgnore)>/
  },
  {
    file: /\.gradle(?:\.kts)?$/,
    setting: /\b(?:(?:in|ex)clude(?:TestsMatching|Tags|Categories|Groups|Engines)|ignoreFailures|(?:in|ex)clude\b.*(?:Test|\*\*)|test\.(?:enabled|onlyIf)|enabled\s*=\s*false)/
  },
  { file: /^testng.*\.xml$/, setting: /<(?:exclude|include|class|package)\b|enabled=/ },
  { file: /^(?:(?:GNUm|[Mm])akefile|[Jj]ustfile|tox\.ini|noxfile\.py|\.gitlab-ci\.yml)$/, setting: RUNS_TESTS }
];
var WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;
function configsOf(path) {
  if (WORKFLOW.test(path)) return [{ setting: RUNS_TESTS }];
  if (/(?:^|\/)(?:node_modules|vendor|testdata|fixtures|__fixtures__)\//.test(path)) return [];
  return CONFIGS.filter(({ file }) => file.test(path.slice(path.lastIndexOf("/") + 1)));
}
var mayConfigureRunner = (path) => configsOf(path).length > 0;
function settingsIn(text, { parts, setting }) {
  const lines = (parts ? (text.match(parts) ?? []).join("\n") : text).split("\n");
  const found = [];
  let depth = Infinity;
  for (const line of lines.filter((it) => !/^\s*(?:$|#|\/\/)/.test(it))) {
    const indent = line.search(/\S/);
    if (indent <= depth || depth === Infinity) depth = setting.test(line.slice(0, 2e3)) ? indent : Infinity;
    if (depth < Infinity) found.push(line);
  }
  return found.join("").replace(/[\s,'"\]})]/g, "");
}
function changesTestSelection(path, before, after) {
  return configsOf(path).some((config) => settingsIn(before, config) !== settingsIn(after, config));
}
var IDLE = /^(?:pass|return|next|nil|null|None|undefined|true|True|false|if|do|end|await|async|Ok|done|t|_|self|Parallel|Helper|Logf?|console|log|print|println|puts|System|out|fmt|Println|Promise|resolve|expect|assert\w*|to\w*|be|eq|ok|[eE]qual|strictEqual|require|plan|True)$/;
var MAY_CHECK = /check|verif|valid|test|assert|expect|ensure|compare|match|confirm|should|must|wait|^(?:get|find)(?:All)?By/i;
var checks = ({ assertions, delegates }) => assertions.length + delegates.length > 0;
function delegatesOf({ scope, helpers }) {
  const known2 = new Set(helpers.map(({ name }) => name));
  const checking = helpers.filter(checks).map(({ name }) => name);
  const called2 = scope.tokens.filter(({ kind }, index) => kind === "other" && scope.tokens[index + 1]?.text === "(");
  const unknown = called2.map(({ text }) => text).filter((name) => !IDLE.test(name) && MAY_CHECK.test(name));
  return /* @__PURE__ */ new Set([...checking, ...[...scope.delegates, ...unknown].filter((name) => !known2.has(name))]);
}
function ownAssertions({ scope, helpers }) {
  const hollow = helpers.filter((helper) => isIdle(helper) && /^(?:assert|expect|verify|check)/.test(helper.name));
  const callsHollow = scope.tokens.filter(({ text }) => hollow.some(({ name }) => name === text));
  return Math.max(0, scope.assertions.length - callsHollow.length);
}
var isIdle = (scope) => !checks(scope) && [...wordsIn(scope)].every((word) => IDLE.test(word));
var helperAssertions = ({ helpers }) => helpers.reduce((sum, { assertions }) => sum + assertions.length, 0);
function isGutted(before, after) {
  if (before.hasError || after.hasError) return false;
  if (ownAssertions(after) > 0 || after.nested.length > 0) return false;
  const [had, has] = [delegatesOf(before), delegatesOf(after)];
  const words = wordsIn(before.scope);
  if (ownAssertions(before) > 0) {
    const hasNewDelegate = [...has].some((name) => !had.has(name) && !words.has(name));
    return !hasNewDelegate && helperAssertions(after) <= helperAssertions(before);
  }
  if (isIdle(after.scope)) return !isIdle(before.scope);
  return helperAssertions(before) > 0 && has.size === 0 && [...wordsIn(after.scope)].every((word) => words.has(word));
}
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
function featuresOf({ body }) {
  return new Set(body.flatMap((word, index) => [word, `${body[index - 1] ?? ""}
${word}`]));
}
function resemblancesAmong(others) {
  const features = new Map(others.map((test) => [test, featuresOf(test)]));
  const holders = grouped(others, (test) => features.get(test) ?? []);
  return (test) => {
    const own = [...featuresOf(test)];
    const rarestFirst = own.map((feature) => holders.get(feature) ?? []).sort((a, b) => a.length - b.length);
    const candidates = new Set(others.length <= CANDIDATES ? others : []);
    for (const group of rarestFirst) {
      if (candidates.size >= CANDIDATES) break;
      for (const other of group.slice(0, CANDIDATES)) candidates.add(other);
    }
    const scored = [...candidates].map((other) => {
      const theirs = features.get(other) ?? /* @__PURE__ */ new Set();
      const shared = own.filter((feature) => theirs.has(feature)).length;
      return { test, other, likeness: 2 * shared / (own.length + theirs.size || 1) };
    });
    return scored.sort((a, b) => b.likeness - a.likeness);
  };
}
var HOLE = /[$#]\{[^{}]*\}|\{[a-z_][\w.!]*\}|%[sdvq]/;
var LONGEST_ASSEMBLED = 300;
var cellsOf = (text) => text.split(/[,|\n]|\$\{|\}/).map((cell) => cell.trim().replace(/^(['"])(.*)\1$/, "$2"));
function stockOf({ scope, helpers, nested }) {
  const near = [...lineOf(scope), ...helpers, ...nested.map((inner) => inner.scope)].map(termsIn);
  const tables = scope.tokens.filter(({ kind, start }) => kind === "string" && start < (scope.body?.start ?? 0));
  const values = [...near.flatMap((terms) => terms.values), ...tables.flatMap(({ text }) => cellsOf(text))];
  return {
    terms: /* @__PURE__ */ new Set([...values, ...near.flatMap(({ names }) => [...names]), ...termsIn(scope).variables]),
    pieces: [...new Set(values.flatMap((value) => value.split(HOLE)))]
  };
}
var stocks = /* @__PURE__ */ new WeakMap();
function supplies(test, term) {
  const stock = stocks.get(test) ?? stockOf(test);
  stocks.set(test, stock);
  if (stock.terms.has(term)) return true;
  if (HOLE.test(term)) return term.split(HOLE).every((piece) => supplies(test, piece));
  if (/^[\d.]*$/.test(term) || term.length > LONGEST_ASSEMBLED) return false;
  const ends = /* @__PURE__ */ new Set([0]);
  for (const end of ends)
    for (const piece of stock.pieces) if (term.startsWith(piece, end)) ends.add(end + piece.length);
  return ends.has(term.length);
}
var MOST_LOST = 0.25;
var NEVER = () => false;
var holds = ({ values, names, variables }, term) => values.includes(term) || names.has(term) || variables.has(term);
function isSame(old, now, isRetired) {
  const lost = [...old.names].filter((name) => !holds(now, name));
  const isRenamed = lost.every(isRetired) && now.names.size >= old.names.size;
  if (old.negated !== now.negated || lost.length > 0 && !isRenamed) return false;
  const values = now.names.size > old.names.size ? now.values.filter((it) => old.values.includes(it)) : now.values;
  return old.values.toSorted().join() === values.toSorted().join();
}
function generalises(old, now, inputs, heir) {
  const added = now.values.filter((value) => !old.values.includes(value));
  const isParameter = (value) => /^[A-Z_]{2,}$/.test(value) || HOLE.test(value);
  const isPiece = (value) => /\D/.test(value) && inputs.some((whole) => whole.includes(value));
  if (!added.every((value) => isParameter(value) || isPiece(value))) return false;
  if (!added.some(isParameter) && [...now.variables].every((variable) => old.variables.has(variable))) return false;
  const lost = [...old.values, ...old.names].filter((term) => !holds(now, term));
  if (old.negated !== now.negated) lost.push("false");
  return lost.length > 0 && lost.every((term) => supplies(heir, term));
}
var statedIn = ({ scope }) => scope.assertions.filter(({ values, names, variables }) => values.length + names.size + variables.size > 0);
function coverOf(test, heirs, isRetired) {
  const offers = heirs.flatMap((heir) => allAssertions(heir).map((now) => ({ heir, now })));
  const needed = /* @__PURE__ */ new Set();
  const open = statedIn(test).filter((old) => {
    const same = offers.find(({ now }) => isSame(old, now, isRetired));
    if (same?.heir.scope.assertions.includes(same.now)) offers.splice(offers.indexOf(same), 1);
    if (same) needed.add(same.heir);
    return !same;
  });
  if (open.length === 0) return { heirs: [...needed], isGeneral: false };
  const { values } = termsIn(test.scope);
  const isOld = (now) => statedIn(test).some((old) => isSame(old, now, NEVER) && isSame(now, old, NEVER));
  const fresh = offers.filter(({ now }) => !isOld(now));
  const isGeneralised = (old) => fresh.some(({ now, heir }) => generalises(old, now, values, heir));
  return heirs.length === 1 && open.every(isGeneralised) ? { heirs: [...heirs], isGeneral: true } : void 0;
}
function isNamedOnlyBy(title, others, terms) {
  const [own, theirs] = [partsOf(title), partsOf(others)];
  return terms.flatMap(partsOf).some((word) => own.includes(word) && !theirs.includes(word));
}
function echoes({ name }, other) {
  const [words, theirs] = [partsOf(name).filter((word) => !/^(?:test|should)$/.test(word)), partsOf(other.name)];
  return words.filter((word) => theirs.includes(word)).length > words.length / 2;
}
function keepInputs(test, { heirs, isGeneral }, isRetired) {
  const old = termsIn(test.scope);
  const keeps = (heir, term) => {
    const now = termsIn(heir.scope);
    const hasNewWord = [...now.names, ...now.variables].some((word) => !holds(old, word));
    const hasHole = now.values.some((value) => HOLE.test(value));
    return hasNewWord || hasHole || heir.suite !== test.suite ? supplies(heir, term) : holds(now, term);
  };
  const terms = /* @__PURE__ */ new Set([...old.names, ...old.values]);
  const isLost = (term) => !isRetired(term) && !heirs.some((heir) => keeps(heir, term));
  const lost = [...terms].filter(isLost);
  const own = heirs.map(({ scope }) => termsIn(scope));
  const gainsValue = own.some(({ values }) => values.some((value) => !old.values.includes(value)));
  if (gainsValue && lost.some((term) => old.values.includes(term))) return false;
  const titles = heirs.map(({ name }) => name).join(" ");
  const gone = [...terms, ...old.variables].filter((term) => !isRetired(term) && !own.some((now) => holds(now, term)));
  const gained = own.flatMap(({ names, variables }) => [...names, ...variables]).filter((term) => !holds(old, term));
  if (isNamedOnlyBy(test.name, titles, lost)) return false;
  if (!isGeneral && heirs.every(({ name, scope }) => !HOLE.test(name) && scope.assertions.length > 0)) {
    const namesGain = isNamedOnlyBy(titles, test.name, gained);
    if (namesGain && (gone.some((term) => old.names.has(term)) || isNamedOnlyBy(test.name, titles, gone))) return false;
  }
  const isSetUp = (term) => !heirs.some((heir) => statedIn(heir).some(({ names }) => names.has(term)));
  const options = gained.filter((term) => own.some(({ names }) => names.has(term)) && isSetUp(term));
  const isRetitled = !isGeneral && !heirs.some((heir) => HOLE.test(heir.name) || echoes(test, heir) || statedIn(heir).length === 0);
  if (isRetitled && ![...terms].some(isRetired) && isNamedOnlyBy(titles, test.name, options)) return false;
  if (test.scope.assertions.length === 0) return lost.length === 0 && terms.size + old.variables.size > 0;
  return lost.length <= terms.size * MOST_LOST;
}
function livesOnIn(test, heir, isRetired) {
  const cover = coverOf(test, [heir], isRetired);
  return cover && keepInputs(test, { ...cover, heirs: [heir] }, isRetired) ? cover : void 0;
}
function makesMostChecksOf(test, heir, isRetired) {
  const kept = statedIn(test).filter((old) => allAssertions(heir).some((now) => isSame(old, now, isRetired)));
  return kept.length > statedIn(test).length / 2;
}
function isSplitAmong(test, heirs, isRetired) {
  const parts = heirs.filter((heir) => {
    const added = statedIn(heir).filter((now) => !statedIn(test).some((old) => isSame(old, now, isRetired)));
    const isCopy = statedIn(heir).length === statedIn(test).length && added.length > 0;
    return !isCopy && added.length <= statedIn(heir).length / 2;
  });
  const cover = coverOf(test, parts, isRetired);
  return cover !== void 0 && cover.heirs.length > 1 && keepInputs(test, cover, isRetired);
}
var LIKENESS = { renamed: 0.4, sameName: 0.6, distinctiveName: 0.2 };
var DISTINCTIVE_WORDS = 4;
function bySame(fieldsOf) {
  const keyOf = (test) => JSON.stringify(fieldsOf(test));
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
function byLikeness(accepts) {
  return (before, after) => {
    const pairs = /* @__PURE__ */ new Map();
    const free = new Set(after);
    for (const resemblance of before.flatMap(resemblancesAmong(after)).sort((a, b) => b.likeness - a.likeness)) {
      const { test, other } = resemblance;
      if (pairs.has(test) || !free.has(other) || !accepts(resemblance)) continue;
      pairs.set(test, other);
      free.delete(other);
    }
    return pairs;
  };
}
var TWINS = [
  bySame(({ path, suite, name, body, skips }) => [path, suite, name, body, skips]),
  bySame(({ path, suite, name, body }) => [path, suite, name, body]),
  bySame(({ path, suite, name, body }) => [path, suite, name, name === UNNAMED ? body : ""]),
  bySame(({ path, name, body }) => [path, name, body]),
  bySame(({ suite, name, body }) => [suite, name, body]),
  bySame(({ path, suite, name }) => [path, suite, name]),
  bySame(({ name, body }) => [name, body]),
  bySame(({ scope }) => scope.tokens.map(({ text }) => text))
];
function isRespelt(...titles) {
  const [short = "", long = ""] = titles.map((title) => title.replace(/^test_?|^should |(?<=^[a-z]+)s(?= )/i, "")).map((title) => title.replace(/\s+/g, " ")).map((title) => /^[\w ]+$/.test(title) ? partsOf(title).join(" ") : title).sort((a, b) => a.length - b.length);
  if (short === long) return true;
  return [...long.matchAll(/(?<=[a-z])(?!s\b)[a-z](?=.)/g)].some(
    ({ index }) => long.slice(0, index) + long.slice(index + 1) === short
  );
}
var homeOf = ({ path, suite }) => `${path}
${suite}`;
function boundToHome(before, after) {
  const homes = new Set(after.map(homeOf));
  const copies = [...grouped(before, ({ path, name, body }) => [JSON.stringify([path, name, body])]).values()];
  const bound = new Set(copies.filter((group) => new Set(group.map(homeOf)).size > 1).flat());
  return (test, other) => bound.has(test) && homes.has(homeOf(test)) && test.path === other.path && test.suite !== other.suite;
}
function isDistinctive(name, ...sides) {
  return partsOf(name).length >= DISTINCTIVE_WORDS && sides.every((tests) => tests.filter((it) => it.name === name).length === 1);
}
function pairTests(before, after, retiredBy) {
  const pairs = /* @__PURE__ */ new Map();
  const free = new Set(after);
  const isBound = boundToHome(before, after);
  const apply = (pairing) => {
    const unpaired = before.filter((test) => !pairs.has(test));
    if (unpaired.length === 0) return;
    for (const [test, other] of pairing(unpaired, [...free])) {
      if (isBound(test, other)) continue;
      pairs.set(test, other);
      free.delete(other);
    }
  };
  for (const pairing of TWINS) apply(pairing);
  if (pairs.size === before.length) return pairs;
  const isRetired = retiredBy(pairs);
  const homes = new Set(after.map(homeOf));
  apply(
    byLikeness(({ test, other, likeness }) => {
      if (test.name === UNNAMED || !isRespelt(test.name, other.name)) return false;
      if (homeOf(test) === homeOf(other)) return likeness >= LIKENESS.renamed;
      if (test.name === other.name && likeness >= LIKENESS.distinctiveName && isDistinctive(test.name, before, after))
        return true;
      if (homes.has(homeOf(test)) && test.path === other.path) return false;
      const needed = coverOf(test, [other], isRetired)?.heirs;
      if (needed?.length) return true;
      return likeness >= LIKENESS.sameName && (needed !== void 0 || test.path !== other.path);
    })
  );
  apply(byLikeness(({ test, other, likeness }) => likeness >= LIKENESS.renamed && !!livesOnIn(test, other, isRetired)));
  const moves = new Map([...pairs].map(([test, other]) => [homeOf(test), homeOf(other)]));
  apply(bySame((test) => [free.has(test) ? homeOf(test) : moves.get(homeOf(test)), test.name]));
  return pairs;
}
var LOOKALIKE = 0.5;
var outlinesOn = (side, files) => files.map(({ path, [side]: source }) => ({ path, scopes: source?.scopes ?? [] }));
function hasVariants(test, alike, isRetired) {
  const variants = alike.filter(({ name }) => name !== test.name && name.startsWith(test.name));
  const areSeveral = variants.length > 1 || variants.some(({ name }) => HOLE.test(name.slice(test.name.length)));
  return areSeveral && variants.some((variant) => makesMostChecksOf(test, variant, isRetired));
}
function isForked(now, added) {
  const isConditional = ({ skips }) => skips > 0 && skips < ALWAYS;
  const isNamesake = ({ path, suite, name }) => path === now.path && suite === now.suite && name === now.name;
  return now.path.endsWith(".rs") && isConditional(now) && added.some((it) => isNamesake(it) && isConditional(it));
}
var textOf = ({ scope }) => scope.tokens.map(({ text }) => text).join("\n");
function weakenedTests(files, dropped = /* @__PURE__ */ new Set()) {
  const [was, is] = [outlinesOn("before", files), outlinesOn("after", files)];
  const [before, after] = [testsIn(was), testsIn(is)];
  const retiredBy = retirement(was, is, dropped);
  const collected = new Set(files.map(({ path }) => path).filter((path) => layoutOf(path)?.isCollected));
  const isCollected = ({ path }) => collected.has(path);
  const sure = pairTests(before.filter(isCollected), after.filter(isCollected), retiredBy);
  const taken = new Set(sure.values());
  const others = pairTests(
    before.filter((test) => !isCollected(test)),
    after.filter((test) => !taken.has(test)),
    retiredBy
  );
  const pairs = new Map([...sure, ...others]);
  const origins = new Map([...pairs].map(([old, now]) => [now, old]));
  const unchanged = new Set([...pairs].flatMap(([old, now]) => textOf(old) === textOf(now) ? now : []));
  const resembling = resemblancesAmong(after.filter((test) => !unchanged.has(test)));
  const isRetired = retiredBy(pairs);
  const added = after.filter((test) => !origins.has(test));
  const isBound = boundToHome(before, after);
  const gone = before.filter((test) => !pairs.has(test));
  const unparsed = files.flatMap((file) => file.after?.unparsed ?? []);
  function takesIn(heir, test) {
    const cover = livesOnIn(test, heir, isRetired);
    if (!cover) return false;
    const checksThroughHelpers = heir.scope.assertions.length === 0 && allAssertions(heir).length > 0;
    if (cover.isGeneral || origins.has(heir) || checksThroughHelpers || echoes(test, heir)) return true;
    return gone.some((other) => other !== test && livesOnIn(other, heir, isRetired));
  }
  function fateOf(test) {
    const now = pairs.get(test);
    if (now && isGutted(test, now) && test.skips < ALWAYS && now.skips < ALWAYS) return "gutted";
    if (now) return now.skips > test.skips && !isForked(now, added) ? "skipped" : void 0;
    if (unparsed.some((text) => text.includes(test.name))) return void 0;
    const isGroup = test.nested.length > 0 && test.scope.assertions.length === 0;
    if (isGroup && !test.nested.some(fateOf)) return void 0;
    const alike = resembling(test).filter(
      ({ other }) => (isCollected(other) || !isCollected(test)) && !isBound(test, other)
    );
    const heirs = alike.flatMap(({ other }) => {
      const origin = origins.get(other);
      const didSame = origin && !origin.nested.includes(test) && livesOnIn(test, origin, isRetired);
      return other.skips > test.skips || didSame ? [] : other;
    });
    if (heirs.some((heir) => takesIn(heir, test)) || isSplitAmong(test, heirs, isRetired)) return void 0;
    const variants = alike.filter(
      ({ other, likeness }) => likeness >= LOOKALIKE && heirs.includes(other) && !origins.has(other)
    );
    if (hasVariants(
      test,
      variants.map(({ other }) => other),
      isRetired
    ))
      return void 0;
    return alike.some(({ other, likeness }) => likeness >= LOOKALIKE && !origins.has(other)) ? "replaced" : "deleted";
  }
  return before.flatMap((test) => {
    const how = fateOf(test);
    return how ? [{ path: test.path, test: titleOf(test.suite, test.name), how }] : [];
  });
}
var wasmFolder = () => (0, import_chunk_KIZ6KU7F.__require)("node:path").join(__dirname, "../wasm");
var runtime;
var grammars = /* @__PURE__ */ new Map();
async function loadRuntime() {
  const { default: treeSitter } = await Promise.resolve().then(() => __toESM(require("../wasm/tree-sitter.js")));
  await treeSitter.Parser.init({ locateFile: (file) => (0, import_node_path2.join)(wasmFolder(), file) });
  return treeSitter;
}
async function load(grammar, query2) {
  const { Language, Parser, Query } = await (runtime ??= loadRuntime());
  const language = await Language.load((0, import_node_fs.readFileSync)((0, import_node_path2.join)(wasmFolder(), `tree-sitter-${grammar}.wasm`)));
  return { parser: new Parser().setLanguage(language), query: new Query(language, query2) };
}
function loadGrammar(grammar, query2) {
  const loaded = grammars.get(grammar) ?? load(grammar, query2);
  grammars.set(grammar, loaded);
  return loaded;
}
var STRING = /^(?:(?:template_|bare_)?string|\w*string_literal|(?:char|character|rune)_literal|regex|heredoc_body)$/;
var NUMBER = /^(?:number|integer|float|simple_symbol|\w*(?:int|integer|float|floating_point)_literal)$/;
var IGNORED = /comment$|^(?:import_(?:from_)?statement|(?:import|use)_declaration|heredoc_beginning|line_continuation|uninterpreted|\n)$/;
var MOST_CHARACTERS = 2e6;
var MOST_MILLISECONDS = 2e4;
function unquoted(literal) {
  const [, , content = literal] = /^[a-zA-Z]{0,2}#*("""|'''|["'`])([^]*)\1#*$/.exec(literal) ?? [];
  return content.replace(/\\(["'`])/g, "$1").replace(/\s*\n\s*/g, "\n");
}
function leavesOf(tree, source) {
  const tokens = [];
  const errors = [];
  const { hasError } = tree.rootNode;
  const cursor = tree.walk();
  for (let more = true; more; ) {
    const type = cursor.nodeType;
    if (hasError && (type === "ERROR" || cursor.nodeIsMissing)) {
      errors.push({ start: cursor.startIndex, end: cursor.endIndex });
    }
    const literal = STRING.test(type) ? "string" : NUMBER.test(type) ? "number" : void 0;
    const kind = literal && cursor.nodeIsNamed ? literal : "other";
    if (!IGNORED.test(type)) {
      if (kind === "other" && cursor.gotoFirstChild()) continue;
      const start = cursor.startIndex;
      const text = source.slice(start, cursor.endIndex);
      if (text.trim() !== "") tokens.push({ kind, text: kind === "string" ? unquoted(text) : text, start });
    }
    while (more && !cursor.gotoNextSibling()) more = cursor.gotoParent();
  }
  cursor.delete();
  if (hasError && errors.length === 0) errors.push({ start: 0, end: source.length });
  return { tokens, errors };
}
function spansOf({ captures }) {
  const wanted = captures.filter(({ name }) => !name.startsWith("_"));
  return Object.fromEntries(wanted.map(({ name, node }) => [name, { start: node.startIndex, end: node.endIndex }]));
}
async function parse(source, grammar, queryText) {
  if (source.length > MOST_CHARACTERS) return void 0;
  const { parser, query: query2 } = await loadGrammar(grammar, queryText);
  const deadline = performance.now() + MOST_MILLISECONDS;
  const progressCallback = () => performance.now() > deadline;
  parser.reset();
  const tree = parser.parse(source, null, { progressCallback });
  if (!tree) return void 0;
  try {
    const matches = query2.matches(tree.rootNode, { progressCallback }).map(spansOf);
    return progressCallback() ? void 0 : { ...leavesOf(tree, source), matches };
  } finally {
    tree.delete();
  }
}
async function readTestSource(path, text) {
  const layout = layoutOf(path);
  if (!layout || layout.mentions?.test(text) === false) return { scopes: [] };
  const source = text.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
  let partial;
  for (const grammar of layout.grammars) {
    const syntax = await parse(layout.language.respell?.(source) ?? source, grammar, layout.language.query);
    if (!syntax) break;
    if (syntax.errors.length === 0) return { scopes: outlineOf(syntax, layout.language) };
    partial ??= syntax;
  }
  return { scopes: partial ? outlineOf(partial, layout.language) : [], unparsed: source };
}
var SYMLINK_MODE = "120000";
var LARGEST_SOURCE = 1e6;
async function droppedFromCode(store, changes) {
  const dropped = /* @__PURE__ */ new Set();
  const code2 = changes.filter(({ path, before }) => before && isCode(path));
  for await (const { before = "", after = "" } of store.contents(code2)) {
    if (before.length + after.length > LARGEST_SOURCE) continue;
    for (const word of wordsDropped(before.toString(), after.toString())) dropped.add(word);
  }
  return dropped;
}
async function cargoFeatures(store, changes) {
  const features = /* @__PURE__ */ new Set();
  for await (const { after = "" } of store.contents(changes.filter(({ path }) => isCargoManifest(path)))) {
    for (const feature of featuresIn(after.toString())) features.add(feature);
  }
  return features;
}
async function reviewTests(store, changes) {
  const relevant = changes.filter(({ path }) => layoutOf(path) !== void 0 || mayConfigureRunner(path));
  const features = await cargoFeatures(store, changes);
  const files = [];
  const runnerConfig = [];
  for await (const { change, ...bytes } of store.contents(relevant)) {
    const { path } = change;
    const [before, after] = ["before", "after"].map(
      (side) => change[side]?.mode === SYMLINK_MODE ? void 0 : bytes[side]?.toString()
    );
    if (before === after) continue;
    if (changesTestSelection(path, before ?? "", after ?? "")) runnerConfig.push(path);
    const read = async (text) => text === void 0 ? void 0 : readTestSource(path, path.endsWith(".rs") ? withoutConditionsOn(features, text) : text);
    files.push({ path, before: await read(before), after: await read(after) });
  }
  const unparsed = files.filter(({ before, after }) => (before?.unparsed ?? after?.unparsed) !== void 0);
  const weakened = weakenedTests(files).length > 0 ? weakenedTests(files, await droppedFromCode(store, changes)) : [];
  return { weakened, unchecked: unparsed.map(({ path }) => path), runnerConfig };
}
function restoredSetAside(places, workspace) {
  return places.flatMap((place) => {
    const absent = (0, import_chunk_RMVYMTRI.pathsOf)((0, import_chunk_BIDYMY2N.restoredOnlyIn)(place, workspace));
    const where = `${(0, import_chunk_RTC4DEY3.code)(place.origin)} holds restored work that the workspace lacks (${(0, import_chunk_RTC4DEY3.codeList)(absent)})`;
    return absent.length > 0 ? `${where}; bring it back, or delete that stash or branch` : [];
  });
}
function openInJournal(context) {
  const journal = (0, import_chunk_NCWNY3PH.readJournal)(context);
  const hiding = journal.malformed.filter((file) => /^(task|effect|approval)-/.test((0, import_node_path.basename)(file)));
  return [
    ...(0, import_chunk_NCWNY3PH.openWork)(journal, (0, import_chunk_NCWNY3PH.approvalsNow)(context.pass, journal)),
    ...hiding.map((file) => `the record ${(0, import_chunk_RTC4DEY3.code)(file)} is malformed; delete it and record that event again`)
  ];
}
async function wasClosedSince({ pass, forge, log }) {
  if (pass.startedClosed) return false;
  return await log.attempt("ask whether the issue is still open", () => forge?.isClosed(pass.subject)) ?? false;
}
function acceptance({ orders, history, carried, checkpoints }, policy) {
  if (policy["require-new-work"] && !orders.accept) return void 0;
  const resumedNewest = carried.from !== void 0 && carried.from.commit === checkpoints.find(({ empty }) => !empty)?.commit;
  return resumedNewest && (0, import_chunk_RMVYMTRI.passedEarlierGate)(history) ? "passed" : "unpassed";
}
async function gatherGateFacts(context, policy, claim, asking) {
  const { pass, store } = context;
  const [seen, closedDuringPass] = await Promise.all([
    (0, import_chunk_BIDYMY2N.readWorkspace)(context, { asking }),
    asking !== "never" && wasClosedSince(context)
  ]);
  if (seen.broken) throw new import_chunk_RTC4DEY3.Problem(seen.broken);
  const setAside = await (0, import_chunk_BIDYMY2N.readSetAside)(context, seen);
  const elsewhere = [...seen.elsewhere, ...setAside.filter((place) => (0, import_chunk_BIDYMY2N.holdsMoreThan)(place, seen))];
  const work = await (0, import_chunk_JI5TLW4E.buildWork)(context, { ...seen, elsewhere }, seen.refs.HEAD, seen.busy);
  const own = await (0, import_chunk_YDZIZLRT.authorship)(context, work, true);
  const net = await (0, import_chunk_YDZIZLRT.netChange)(context, work, own, { asking, refs: seen.refs });
  const { weakened, ...toReview } = await reviewTests(store, net.changes);
  const isKept = ({ path }) => !(0, import_chunk_3NWPRLQC.isGivenUp)(path, claim?.without ?? []);
  const facts = {
    closedDuringPass,
    unsettled: [
      ...work.unsettled,
      ...restoredSetAside(setAside, seen),
      ...work.conflicts.length > 0 ? [`conflict markers remain in ${(0, import_chunk_RTC4DEY3.codeList)(work.conflicts)}`] : []
    ],
    missing: (0, import_chunk_3NWPRLQC.unpublishable)(work, claim?.without ?? []),
    substantial: own.unread.some(isKept) || await (0, import_chunk_MI7XGNCB.isSubstantial)(store, net.changes.filter(isKept)),
    openWork: openInJournal(context),
    newWork: own.changed,
    resumed: pass.began.verdict === "resume",
    accepted: acceptance(pass, policy),
    weakened
  };
  const lines = await store.lineCounts(net.from, work.tree);
  const total = (side) => net.changes.reduce((sum, { path }) => sum + (lines.get(path)?.[side] ?? 0), 0);
  return {
    work,
    own,
    facts,
    toReview,
    size: { files: net.changes.length + own.unread.length, added: total(0), removed: total(1) }
  };
}
async function linesIn({ store, pass }, { anchor, path }, version) {
  if (anchor.on === "file" || anchor.on === "unknown") return void 0;
  const commit = anchor.on === "base" ? pass.pull?.mergeBase : anchor.commit;
  if (!commit) return void 0;
  await store.fetch([commit]);
  const written = (await store.entries(commit, [path])).get(path);
  return (0, import_chunk_RMVYMTRI.isRegularFile)(written) ? (0, import_chunk_TLYWLRHR.followLines)(anchor.lines, await store.hunks(written, version)) : void 0;
}
async function changedBy(context, thread, change) {
  if (!change || change.before?.id === change.after?.id) return false;
  if (thread.anchor.on === "file") return true;
  if (!(0, import_chunk_RMVYMTRI.isRegularFile)(change.before)) return void 0;
  if (!(0, import_chunk_RMVYMTRI.isRegularFile)(change.after)) return true;
  const lines = await linesIn(context, thread, change.before);
  return lines && (0, import_chunk_TLYWLRHR.touches)(lines, await context.store.hunks(change.before, change.after));
}
async function linesOfReference(context, path) {
  const patches = await context.store.blobs(
    (0, import_chunk_MYRB42Q6.referenceOf)(context).flatMap(({ blob, pass }) => blob && pass !== context.pass.number ? blob : [])
  );
  return new Set([...patches.values()].flatMap((patch) => [...(0, import_chunk_TLYWLRHR.linesOfPatch)(patch.toString()).get(path) ?? []]));
}
async function isFromReference(context, thread, { before, after }) {
  const { store } = context;
  const known2 = await linesOfReference(context, thread.path);
  if (known2.size === 0) return false;
  const [old, current] = await Promise.all(
    [before, after].map(async (entry) => (0, import_chunk_RMVYMTRI.isRegularFile)(entry) ? entry.id : store.write(""))
  );
  const [from, to] = [
    { mode: "100644", id: old ?? "" },
    { mode: "100644", id: current ?? "" }
  ];
  const lines = await linesIn(context, thread, from);
  const hunks = (await store.hunks(from, to)).filter((hunk) => !lines || (0, import_chunk_TLYWLRHR.touches)(lines, [hunk]));
  return (0, import_chunk_TLYWLRHR.repeatsEarlierWork)(
    hunks,
    (await store.read(from.id)).toString(),
    (await store.read(to.id)).toString(),
    known2
  );
}
async function evidenceFor(context, thread, { newWork, pulled }) {
  const change = (0, import_chunk_RMVYMTRI.byPath)(newWork).get(thread.path);
  const moved = change && !change.after && newWork.some(({ after }) => after && after.id === change.before?.id);
  if (change && (moved ?? false)) return "untouched";
  if (change && pulled.has(thread.path)) return "unknown";
  const changed = await changedBy(context, thread, change);
  const restored = (0, import_chunk_RMVYMTRI.byPath)(context.pass.carried.restored).get(thread.path);
  if (changed === false) return await changedBy(context, thread, restored) ? "earlier-pass" : "untouched";
  const net = changed && restored ? await changedBy(context, thread, { ...change, before: restored.before }) : changed;
  if (net === void 0) return "unknown";
  if (!net) return "untouched";
  return change && await isFromReference(context, thread, change) ? "earlier-pass" : "changed";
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
    results[thread.id] = (0, import_chunk_TLYWLRHR.judgeThread)(claimed, evidence, now && (0, import_chunk_TLYWLRHR.personRepliedSince)(thread, now));
  }
  return results;
}
async function runVerify(context, command, work, alone) {
  const { pass, log, secrets } = context;
  log.progress(`Verifying with ${(0, import_chunk_RTC4DEY3.code)(command)}\u2026`);
  secrets.add((0, import_chunk_YGMBGPPY.secretsInEnvironment)((0, import_chunk_RMVYMTRI.stepEnvironment)()));
  const { code: status, output } = await (0, import_chunk_BIDYMY2N.watchingVerify)(
    context,
    work,
    alone,
    () => runScript(command, pass.layout.root)
  );
  const record = await log.attempt(
    "see what `verify` changed",
    () => import_chunk_BIDYMY2N.Saver.withLock(
      context,
      async () => (0, import_chunk_BIDYMY2N.recordVerify)(context, await (0, import_chunk_BIDYMY2N.readWorkspace)(context, { asking: "never", withVerify: true }))
    )
  );
  const rewritten = (0, import_chunk_RMVYMTRI.pathsOf)(record?.changes.filter(({ was }) => was) ?? []);
  if (status === 0 && rewritten.length > 0)
    log.warn(`\`verify\` changed ${(0, import_chunk_RTC4DEY3.codeList)(rewritten)}. The checkpoint has the agent's version.`);
  if (status !== 0) await (0, import_chunk_JI5TLW4E.learnCredentials)(context, work);
  if (status === 0)
    return { changes: record?.changes.flatMap(({ left }) => left ?? []) ?? [], omissions: record?.omissions ?? [] };
  return {
    reason: "verify-failed",
    detail: `\`verify\` exited with code ${status}`,
    output: await (0, import_chunk_JI5TLW4E.pushableOutput)(context, output) || void 0
  };
}
var policyOf = ({ settings }, given) => ({ ...settings, ...given });
async function measureWork(context, policy, claim, asking) {
  try {
    return await import_chunk_BIDYMY2N.Saver.withLock(context, () => gatherGateFacts(context, policy, claim, asking));
  } catch (error) {
    return { reason: "unsettled", detail: `the workspace could not be measured: ${(0, import_chunk_RTC4DEY3.explain)(error)}` };
  }
}
async function judge(context, policy, agent) {
  const claim = (0, import_chunk_MNBHXKPX.currentClaim)(context);
  const measured = (0, import_chunk_JI5TLW4E.judgeAgent)(agent, claim, policy) ?? await measureWork(context, policy, claim, "always");
  if ("reason" in measured) return measured;
  const { work, own, facts, size, toReview } = measured;
  const endedItself = agent.endedItself && !(0, import_chunk_MNBHXKPX.editedAfterClaim)(context, work);
  const closed = (0, import_chunk_JI5TLW4E.judgeAgent)({ ...agent, endedItself }, claim, policy) ?? (0, import_chunk_JI5TLW4E.judgeWork)(facts, claim, policy);
  if (closed) return closed;
  const byVerify = policy.verify ? await runVerify(context, policy.verify, work, agent.run?.state !== "running") : { changes: [], omissions: [] };
  if ("reason" in byVerify) return byVerify;
  const threads = await import_chunk_BIDYMY2N.Saver.withLock(context, () => judgeThreads(context, own, claim));
  return { work, size, toReview, commits: own.commits, byVerify, without: claim?.without ?? [], threads };
}
async function check(open, given, services) {
  const context = (0, import_chunk_RMVYMTRI.joinPass)(open, services, "offline");
  const [policy, claim] = [policyOf(open.pass, given), (0, import_chunk_MNBHXKPX.currentClaim)(open) ?? { threads: [], without: [] }];
  const measured = await measureWork(context, policy, claim, "never");
  if ("reason" in measured) return measured;
  const closed = (0, import_chunk_JI5TLW4E.judgeWork)(measured.facts, claim, policy);
  const verified = closed ?? (policy.verify ? await runVerify(context, policy.verify, measured.work, false) : void 0);
  return verified && "reason" in verified ? verified : void 0;
}
async function gate({ folder, token, outcome, policy: given }, services) {
  let context;
  try {
    context = (0, import_chunk_RMVYMTRI.joinPass)((0, import_chunk_VI634REA.openPass)(folder), services, "steady", token);
  } catch (error) {
    return { reason: "no-pass", detail: (0, import_chunk_RTC4DEY3.explain)(error) };
  }
  const { pass, files, log } = context;
  const policy = policyOf(pass, given);
  const verify = policy.verify !== void 0;
  const agent = (0, import_chunk_MNBHXKPX.agentFacts)(context, outcome);
  const wasOpen = files.gate.read()?.open;
  files.gate.write({
    open: false,
    verify,
    reason: "agent-failed",
    detail: "the gate was stopped before it could decide"
  });
  if (wasOpen) await (0, import_chunk_VKVTN42K.startWatchdog)(context);
  const result = await judge(context, policy, agent);
  if ("reason" in result) {
    files.gate.write({ open: false, verify, ...result });
    return result;
  }
  if (agent.run?.state !== "running") await (0, import_chunk_VKVTN42K.stopWatchdog)(context);
  files.gate.write({ open: true, verify, seal: result });
  await log.attempt("save at the gate", () => import_chunk_BIDYMY2N.Saver.withLock(context, (saver) => saver.save(result.work, "gate")));
  (0, import_chunk_M4S3UJXQ.keepWarnings)(context);
  return { reason: "complete", threads: Object.keys(result.threads).filter((id) => result.threads[id] === "earned") };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  check,
  gate,
  runScript
});
