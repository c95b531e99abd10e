import { type Language, query } from './language.ts';

const COLLECTED = /^(?:Test(?!Main$)|Fuzz|Example)(?![a-z])/;
const T = '^(?:t|tb|f|b|c|(?!fmt)[a-z]{1,2}t|\\w+\\.[tT]|\\w+\\.T\\(\\))';
const FAILS = new RegExp(`${T}\\.(?:Errorf?|Fatalf?|Fail|FailNow)$`);
const ASSERTER =
  /^(?:assert|require|is|qt|Expect|Eventually|Consistently|So)\b|^(?:assert|require|expect)[A-Z]|^(?:s|suite|c|g)\.(?:Assert|Require|Check|Expect|(?:Not?)?(?:Equal|Error|Nil|True|False|Len|Empty|Contains))/;
const BARE_RETURN = /^\{\s*return\s*\}$/;

export const go: Language = {
  nestsTests: true,
  // A build constraint has an old spelling and a new one, and a file may have both.
  respell: (source) => (/^\/\/go:build /m.test(source) ? source : source.replace(/^\/\/ \+build /m, '//go:build ')),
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
`,
};
