import { type Language, query } from './language.ts';

const annotated = (names: string) => new RegExp(`@(?:\\w+\\.)*(?:${names})`);
const TEST = annotated('(?:Test|ParameterizedTest|RepeatedTest|TestFactory|TestTemplate|Theory|Property)\\b');
const ANNOTATION = '[(annotation) (marker_annotation)]';
const PUBLIC_METHOD = query`(method_declaration (modifiers "public") @_own type: (void_type) name: (_) @name body: (_) @body
  (#not-match? @_own ${annotated('After|DataProvider|Factory')})) @test`;
const NEVER_RUNS = annotated('(?:Ignore|Disabled)\\b|Test\\([^]*\\benabled\\s*=\\s*false');
const MAY_NOT_RUN = annotated('(?:Disabled|Enabled)[A-Z]|Test\\([^]*\\benabled\\s*=(?!\\s*true)');
const BARE_RETURN = /^\{?\s*return;\s*\}?$/;

export const java: Language = {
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
(method_declaration (modifiers ${ANNOTATION} @_a) (#match? @_a ${annotated('Before')})) @setup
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
  (#eq? @_if "(true)") (#match? @_then ${BARE_RETURN})) @block
(block (if_statement consequence: (_) @_then) @guard (#match? @_then ${BARE_RETURN})) @block
(if_statement condition: (_) @_if consequence: (_) @dead (#eq? @_if "(false)"))
(try_statement body: (_) @dead (catch_clause) @_catch
  (#match? @_catch ${/^catch\s*\((?:Throwable|AssertionError|Error) \w+\)\s*\{\s*\}$/}))
`,
};
